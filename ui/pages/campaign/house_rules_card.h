#pragma once

#include "rules/campaign/house_rules.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <utility>
#include <vector>

namespace hmr::ui {

/// Picks how skirmishes are run.
class PresetChoice : public Choice {
    Q_OBJECT

public:
    explicit PresetChoice(Session& session);
};

/// Every switch, by topic, with what holds while it is off.
class HouseRulesCard : public Panel {
    Q_OBJECT

public:
    explicit HouseRulesCard(Session& open);

protected:
    void refresh() override;

private:
    QBoxLayout* group(const QString& title, std::initializer_list<Switch::Topic> topics);

    std::vector<std::pair<QCheckBox*, bool HouseRules::*>> boxes_;
};

/// The two presets, a plain sentence for each.
QString presetsInWords();

} // namespace hmr::ui
