#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <string>

namespace hmr {

void inCareers(Campaign& campaign, Context& context, const std::function<void(const CareerDraft&)>& rule);
Command inCareers(std::string label, std::function<void(const CareerDraft&)> rule);

Command editArmy(std::string label, std::function<void(Army&)> change, std::string mergeKey = {});
Command editService(CharacterId id, std::string label, std::function<void(Service&)> change);
/// Forgets his career and its record. He keeps his rank.
Command dropCareer(CharacterId id);
/// Rolls each prisoner's oldest month that is due. If none is, time first passes to the month's end.
Command passMonthInCaptivity();
/// Ends the summer campaign. The app rolls any missing result, and the dispatch goes in the journal.
Command endSummer(NoteId dispatch);

} // namespace hmr
