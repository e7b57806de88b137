#pragma once

#include "rules/campaign/house_rules.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QCheckBox>

#include <utility>
#include <vector>

namespace hmr::ui {

/// A drop-down of the presets for skirmish rules.
class PresetChoice : public Choice {
    Q_OBJECT

public:
    explicit PresetChoice(Session& session);
};

/// Lists every house rule by topic, with the rule that applies while it is off.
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

/// Returns a sentence describing each of the two presets.
QString presetsInWords();

} // namespace hmr::ui
