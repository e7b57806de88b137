#pragma once

#include "rules/regiment/career_draft.h"

#include <string>
#include <vector>

namespace hmr {

using Men = std::vector<CharacterId>;

Men prisonersOf(const ArmyView& view);
/// Returns everyone alive and in play who is not a prisoner, with or without a career.
Men menAtLiberty(const ArmyView& view);
/// Returns the months that have ended since he was taken, and are not yet rolled for.
int monthsDue(const Captivity& captivity, Moment now);
int ransomOf(const Service& service, const RegimentRules& rules);

// These functions return each throw with its modifiers and the odds of every outcome. Low is good.
ThrowPrompt escapeThrow(const ArmyView& view, const Men& prisoners);
ThrowPrompt rescueThrow(const ArmyView& view, const Men& prisoners, const Men& rescuers, bool planned);
ThrowPrompt treacheryThrow(const ArmyView& view, CharacterId id);
Objections objectionsToEscaping(const ArmyView& view, const Men& prisoners);

void capture(const CareerDraft& draft, CharacterId id, Origin origin);
/// Frees a prisoner. `how` is the line in his record.
void release(const CareerDraft& draft, CharacterId id, const std::string& how,
             Origin origin = Origin::Tables);
/// Rolls a month of captivity: illness and, after the last month, release or execution.
void endureMonth(CareerDraft draft, CharacterId id);
void ransom(const CareerDraft& draft, CharacterId id, CharacterId payer);
void escape(const CareerDraft& draft, const Men& prisoners);
/// Rolls a rescue attempt. `planned` is true if the prisoners have also planned an escape.
void rescue(const CareerDraft& draft, const Men& prisoners, const Men& rescuers, bool planned);
void turnTraitor(const CareerDraft& draft, CharacterId id);

} // namespace hmr
