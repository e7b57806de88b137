#pragma once

#include "rules/character/advancement.h"
#include "rules/regiment/army_list.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

enum class Rise { Purchase, Seniority, Merit };

/// Returns his career, or the one that he would begin with.
Service careerOf(const ArmyView& view, const Character& man);
/// Returns his military ability, in quarter points.
Explained abilityOf(const ArmyView& view, const Character& man);
/// Returns the ability as text, such as "4¼".
std::string abilityText(int quarters);
int yearsServed(const Service& service, Moment now);
bool inTheRanks(const Character& man, const CharacterRules& rules);
/// Returns his next rank, commissioned or not.
std::optional<RankId> nextRank(const ArmyView& view, const Character& man);

Objections objectionsToApplying(const ArmyView& view, const Character& man, const RegimentInfo& regiment);
/// Returns the objections to this man holding this commission, however he would obtain it.
Objections objectionsToHolding(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                               const Grade& grade);
/// These functions return the commissions that can be bought on entry, and the objections to buying one.
std::vector<const Grade*> gradesOnEntry(const RegimentInfo& regiment, const RegimentRules& rules);
Objections objectionsToEntering(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                                const Grade& grade);
Objections objectionsToPaying(const ArmyView& view, const Character& man, int crowns);
Objections objectionsToRising(const ArmyView& view, const Character& man, Rise way);

/// Begins a career for the character, unless he already has one.
void beginCareer(const CareerDraft& draft, CharacterId id);
/// Gives a man with no career a service record only, for when he is captured or sent to war.
void openRecord(const CareerDraft& draft, CharacterId id);
/// Rolls for admission, and then offers the commissions that can be bought on entry.
void applyTo(const CareerDraft& draft, CharacterId id, const RegimentId& regiment);
/// Places the man in the regiment at his present rank, as a ruling by the GM.
void placeIn(const CareerDraft& draft, CharacterId id, const RegimentId& regiment);
void resign(const CareerDraft& draft, CharacterId id);
void rise(const CareerDraft& draft, CharacterId id, Rise way);
/// Promotes the man without any checks. `how` completes the line in his record.
void promote(const CareerDraft& draft, CharacterId id, const RankId& rank, const std::string& how,
             Origin origin);
void appoint(const CareerDraft& draft, CharacterId id, const std::optional<PostId>& post);
void buyHorses(const CareerDraft& draft, CharacterId id, int horses);
void changeAbility(const CareerDraft& draft, CharacterId id, int quarters);
void study(const CareerDraft& draft, CharacterId id);

} // namespace hmr
