#pragma once

#include "ui/models/keyed_model.h"
#include "ui/models/session.h"

#include <QVariant>

#include <variant>

namespace hmr::ui {

using ProblemRow = decltype(Problem::id);
using ArmRow = std::variant<ArmId, ArmourId>;

/// Every Advantage in the rules, with the character's level in it.
class AdvantagesModel : public KeyedModel<std::variant<Origin, AdvantageId>> {
    Q_OBJECT
public:
    explicit AdvantagesModel(Session& session)
        : KeyedModel({tr("Advantage"), tr("Points"), tr("What it does"), tr("Written in")}),
          session_(session) {}

    void refresh(const Character& character);

protected:
    bool submit(const std::variant<Origin, AdvantageId>& key, int column, const QVariant& value) override;

private:
    Session& session_;
};

class ProblemsModel : public KeyedModel<ProblemRow> {
    Q_OBJECT
public:
    enum Column { Name, Pay, Remove };

    explicit ProblemsModel(Session& session) : KeyedModel({tr("Problem"), "", ""}), session_(session) {}

    void refresh(const Character& character);

protected:
    bool submit(const ProblemRow& key, int column, const QVariant& value) override;

private:
    Session& session_;
};

class ArmsModel : public KeyedModel<ArmRow> {
    Q_OBJECT
public:
    ArmsModel() : KeyedModel({tr("Weapon"), tr("Pool"), tr("Damage"), tr("Yards"), tr("Reload"), ""}) {}

    void refresh(const Character& character, const CharacterRules& rules, bool editing);
};

} // namespace hmr::ui
