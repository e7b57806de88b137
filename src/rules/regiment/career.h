#pragma once

#include "rules/character/advancement.h"
#include "rules/regiment/army_list.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

enum class Rise { Purchase, Seniority, Merit };

/// His career, or the one that he would begin with.
Service careerOf(const ArmyView& view, const Character& man);
/// In quarters.
Explained abilityOf(const ArmyView& view, const Character& man);
/// "4¼".
std::string abilityText(int quarters);
int yearsServed(const Service& service, Moment now);
bool inTheRanks(const Character& man, const CharacterRules& rules);
/// His next rank, commissioned or not.
std::optional<RankId> nextRank(const ArmyView& view, const Character& man);

Objections objectionsToApplying(const ArmyView& view, const Character& man, const RegimentInfo& regiment);
/// To his having that commission, however he comes by it.
Objections objectionsToHolding(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                               const Grade& grade);
/// The commissions that can be bought on entry, and the objections to his buying one.
std::vector<const Grade*> gradesOnEntry(const RegimentInfo& regiment, const RegimentRules& rules);
Objections objectionsToEntering(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                                const Grade& grade);
Objections objectionsToPaying(const ArmyView& view, const Character& man, int crowns);
Objections objectionsToRising(const ArmyView& view, const Character& man, Rise way);
Objections objectionsToPost(const ArmyView& view, const Character& man, const PostInfo& post);

/// Does nothing if he has one.
void beginCareer(const CareerDraft& draft, CharacterId id);
/// For a man whom events overtake: if he has no career, he gets a record and nothing more.
void openRecord(const CareerDraft& draft, CharacterId id);
/// Rolls for admission, and then offers the commissions that can be bought on entry.
void applyTo(const CareerDraft& draft, CharacterId id, const RegimentId& regiment);
/// The GM puts him in it, at his present rank.
void placeIn(const CareerDraft& draft, CharacterId id, const RegimentId& regiment);
void resign(const CareerDraft& draft, CharacterId id);
void rise(const CareerDraft& draft, CharacterId id, Rise way);
/// With no question asked. `how` completes the line in his record.
void promote(const CareerDraft& draft, CharacterId id, const RankId& rank, const std::string& how,
             Origin origin);
void appoint(const CareerDraft& draft, CharacterId id, const std::optional<PostId>& post);
void buyHorses(const CareerDraft& draft, CharacterId id, int horses);
void changeAbility(const CareerDraft& draft, CharacterId id, int quarters);
void study(const CareerDraft& draft, CharacterId id);

} // namespace hmr
