#pragma once

#include "rules/campaign/command.h"
#include "rules/gambling/play.h"
#include "rules/skirmish/skirmish_draft.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

/// A command that runs a rule on the skirmish that is on the table.
Command inSkirmish(std::string label, std::function<void(const SkirmishDraft&)> rule,
                   std::string mergeKey = {});
/// The skirmish on the table, if there is one. It refers into `campaign`.
std::optional<SkirmishView> skirmishOf(const Campaign& campaign);
Command setUpSkirmish(SkirmishId id);
/// Puts that one on the table, or with none puts the present one aside.
Command takeUpSkirmish(std::optional<SkirmishId> id);
Command deleteSkirmish(SkirmishId id);
/// What Enter does now, named for the undo menu.
Command proceedInSkirmish(const Campaign& campaign);

/// A command that runs a rule on the card table.
Command atCards(std::string label, std::function<void(const GamblingDraft&)> rule, std::string mergeKey = {});
CardView cardsOf(const Campaign& campaign);

} // namespace hmr
