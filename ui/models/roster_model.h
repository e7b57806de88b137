#pragma once

#include "ui/models/keyed_model.h"
#include "ui/models/session.h"

#include <QString>

#include <variant>

namespace hmr::ui {

/// The party, then everyone else, each under its heading.
class RosterModel : public KeyedModel<std::variant<Role, CharacterId>> {
    Q_OBJECT
public:
    RosterModel() : KeyedModel({tr("Character")}) {}

    void refresh(const Session& session, const QString& filter);

private:
    /// The campaign and filter that the rows were built from.

    Shared<Campaign> campaign_;
    QString filter_;
};

/// Returns a badge for whatever most needs the GM's attention about the character, or an empty badge.
Badge conditionOf(const Character& character, const CharacterRules& rules);

} // namespace hmr::ui
