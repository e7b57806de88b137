#pragma once

#include "ui/widgets/panel.h"

namespace hmr::ui {

/// Makes a drop-down of the presets for skirmish rules, which the form refreshes.
QWidget* presetChoice(Session& session, CampaignForm& form);

/// Lists every house rule by topic, with the rule that applies while it is off.
QWidget* houseRulesCard(Session& session);

/// Returns a sentence describing each of the two presets.
QString presetsInWords();

} // namespace hmr::ui
