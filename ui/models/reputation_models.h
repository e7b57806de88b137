#pragma once

#include "ui/models/keyed_model.h"
#include "ui/models/session.h"

#include <QVariant>

#include <variant>

namespace hmr::ui {

/// A character's Reputations as they stand in play, with the odds of repairing the damaged ones.
class StandingModel : public KeyedModel<std::variant<ReputationKind, ReputationId>> {
    Q_OBJECT
public:
    StandingModel() : KeyedModel({tr("Reputation")}) {}

    void refresh(const Character& character, const Session& session);
};

/// A character's Reputations of one kind, with editable wording and ratings.
class ReputationsModel : public KeyedModel<ReputationId> {
    Q_OBJECT
public:
    enum Column { Nature, Party, Dice, Remove };

    ReputationsModel(Session& session, ReputationKind kind)
        : KeyedModel({tr("What they think"),
                      kind == ReputationKind::Personal ? tr("Which person") : tr("Which group"), tr("Dice"),
                      ""}),
          session_(session), kind_(kind) {}

    void refresh(const Character& character);

protected:
    bool submit(const ReputationId& key, int column, const QVariant& value) override;

private:
    Session& session_;
    ReputationKind kind_;
};

} // namespace hmr::ui
