#pragma once

#include "core/drawing.h"
#include "rules/realm/realm_draft.h"

#include <array>
#include <string_view>
#include <vector>

namespace hmr {

inline constexpr std::array allEarthworks{Earthwork::Trench, Earthwork::FieldWorks, Earthwork::Redoubt};

enum class SiegeFight { Sortie, Storm, Bombardment };

std::string_view nameOf(Earthwork work);
std::string_view nameOf(SiegeFight fight);

/// Returns the besiegers' units, or the defenders'.
std::vector<const Corps*> corpsAt(const RealmView& view, const Siege& siege, bool besiegers);
/// Returns the points that these units' work parties dig in a day.
Explained diggingOf(const std::vector<const Corps*>& side, const RealmFigures& figures);
double inchesOf(const Siege& siege, Earthwork work, const RealmFigures& figures);
int breachesOf(const Siege& siege, const RealmFigures& figures);
int embrasuresOf(const Siege& siege, const RealmFigures& figures);
Explained fortressDice(const RealmView& view, const Siege& siege);

void laySiege(const RealmDraft& draft, FieldArmyId id);
/// Passes one day of the siege: the besiegers dig, and the defenders mend.
void passSiegeDay(const RealmDraft& draft, AreaId area);
/// Passes the days that the siege has left this week.
void passSiegeWeek(const RealmDraft& draft, AreaId area);
/// Rolls the fight's length, and marks the work parties that it catches.
void fightAtSiege(const RealmDraft& draft, AreaId area, SiegeFight fight);
/// Ends the siege. If the fortress has `fallen`, the garrison is lost.
void endSiege(const RealmDraft& draft, AreaId area, bool fallen);
/// Raises every siege that has no besiegers left.
void raiseAbandonedSieges(const RealmDraft& draft);

/// Draws the wall with its breaches, and the besiegers' works at the length that has been dug.
Drawing siegePlan(const RealmView& view, const Siege& siege);

} // namespace hmr
