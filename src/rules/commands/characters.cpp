#include "rules/commands/characters.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/creation.h"
#include "rules/character/make_roll.h"
#include "rules/character/one_roll.h"
#include "rules/character/people.h"
#include "rules/commands/combat.h"
#include "rules/commands/companies.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace hmr {

namespace {

Subject subjectIn(const Campaign& campaign, CharacterId id) {
    return subjectOf(campaign.roster.at(id), campaign.rules->character);
}

void changeAndLog(Campaign& campaign, CharacterId id, ReputationId reputation, ReputationCause cause,
                  const std::function<void(Reputation&)>& change, Context& context) {
    changeReputation(campaign.roster, id, reputation, cause, change, campaign.rules->character,
                     [&](Event event) { context.note(std::move(event)); });
}

} // namespace

Command renameCampaign(std::string name) {
    return {"rename the campaign",
            [name = std::move(name)](Campaign& campaign, Context&) { campaign.name = name; },
            "campaign.name"};
}

Command setHouseRules(HouseRules house) {
    return {"change a house rule", [house = std::move(house)](Campaign& campaign, Context& context) {
                for (const Switch& each : switches) {
                    if (house.*each.on != campaign.rules.house().*each.on) {
                        context.note({.kind = {house.*each.on ? "campaign.rule_on" : "campaign.rule_off"},
                                      .words = {{"rule", std::string(each.name)}},
                                      .origin = Origin::Gm});
                    }
                }
                campaign.rules = campaign.rules.with(house);
            }};
}

Command editWitchery(std::function<void(Witchery&)> change, std::string field) {
    return {"change the campaign’s magic",
            [change = std::move(change)](Campaign& campaign, Context&) {
                HouseRules house = campaign.rules.house();
                change(house.witchery);
                campaign.rules = campaign.rules.with(std::move(house));
            },
            std::move(field)};
}

Command trimLog(int keep, std::string archiveName) {
    return {"archive the log", [keep, name = std::move(archiveName)](Campaign& campaign, Context& context) {
                context.note({.kind = {"campaign.archived"},
                              .numbers = {{"entries", std::max(0, campaign.log.size() - keep)}},
                              .words = {{"file", name}},
                              .origin = Origin::Ours});
                campaign.log = campaign.log.newest(keep);
            }};
}

Command addCharacter(CharacterId id, Role role) {
    return {"new character", [=](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                Character character = newCharacter(id, campaign.rules->character);
                character.role = role;
                campaign.roster.put(std::move(character));
            }};
}

Command addCreature(CharacterId id, CreatureId kind) {
    return {"new creature", [id, kind](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.roster.put(newCreature(id, byId(campaign.rules->character.creatures, kind),
                                                campaign.rules->character));
            }};
}

Command duplicateCharacter(CharacterId original, CharacterId copy) {
    return {"duplicate a character", [=](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                Character character = campaign.roster.at(original);
                character.id = copy;
                character.shown = false;
                character.role = character.role == Role::Enemy ? Role::Other : character.role;
                character.name = nameOf(character) + " (copy)";
                campaign.roster.put(std::move(character));
            }};
}

Command removeCharacter(CharacterId id) {
    return {"delete a character", [=](Campaign& campaign, Context& context) {
                requireCampaign(campaign);
                context.note({.kind = {"character.removed"},
                              .subjects = {subjectIn(campaign, id)},
                              .origin = Origin::Gm,
                              .visibility = Visibility::GmOnly});
                untie(campaign, id);
                campaign.handover.edit([&](Handover& handover) { eraseById(handover.sheets, id); });
                inCombat(campaign, context, [&](const CombatDraft& draft) { draft.roster.remove(id); });
            }};
}

Command editCharacter(CharacterId id, std::string label, CharacterEdit edit, std::string_view field) {
    return {std::move(label),
            [id, edit = std::move(edit)](Campaign& campaign, Context&) {
                campaign.roster.edit(
                    id, [&](Character& character) { edit(character, campaign.rules->character); });
            },
            field.empty() ? "" : toHex(id.bits) + std::string(field)};
}

Command rollCharacter(CharacterId id) {
    return {"one-roll creation", [=](Campaign& campaign, Context& context) {
                campaign.roster.edit(id, [&](Character& character) {
                    createByOneRoll(character, campaign.rules->character, context);
                });
            }};
}

Command setPortrait(CharacterId id, std::optional<PictureId> picture, Shared<std::string> bytes) {
    return {"change the portrait", [id, picture, bytes = std::move(bytes)](Campaign& campaign, Context&) {
                if (picture) {
                    campaign.pictures.try_emplace(*picture, bytes);
                }
                campaign.roster.edit(id, [&](Character& character) { character.portrait = picture; });
                dropUnusedPictures(campaign);
            }};
}

Command awardXp(CharacterId id, int amount, const std::string& reason) {
    const XpEntry entry{decltype(XpEntry::id)::random(), std::clamp(amount, -mostPoints, mostPoints),
                        textOr(reason, "the GM’s ruling")};
    return {"award XP", [=](Campaign& campaign, Context& context) {
                if (entry.amount == 0) {
                    return;
                }
                campaign.roster.edit(id, [&](Character& character) { character.xp.push_back(entry); });
                context.note({.kind = {entry.amount > 0 ? "character.xp_gained" : "character.xp_spent"},
                              .subjects = {subjectIn(campaign, id)},
                              .numbers = {{"xp", std::abs(entry.amount)}},
                              .words = {{"reason", entry.reason}},
                              .origin = Origin::Gm});
            }};
}

Command grantPoints(CharacterId id, int points, const std::string& reason) {
    const Grant grant{decltype(Grant::id)::random(), std::clamp(points, -mostPoints, mostPoints),
                      textOr(reason, "the GM’s reasons")};
    return {"grant free points", [=](Campaign& campaign, Context& context) {
                if (grant.points == 0) {
                    return;
                }
                campaign.roster.edit(id, [&](Character& character) { character.grants.push_back(grant); });
                context.note({.kind = {"character.granted"},
                              .subjects = {subjectIn(campaign, id)},
                              .numbers = {{"points", grant.points}},
                              .words = {{"reason", grant.reason}},
                              .origin = Origin::Gm});
            }};
}

Command rollDice(RollPlan plan, std::string label) {
    return {std::move(label), [plan = std::move(plan)](Campaign& campaign, Context& context) {
                makeRoll(campaign.roster, plan, campaign.rules->character, context);
            }};
}

Command breachHonour(CharacterId id, std::vector<ReputationId> reputations) {
    return {"breach of honour",
            [id, reputations = std::move(reputations)](Campaign& campaign, Context& context) {
                const int dice = campaign.rules->character.reputation.breachHarm;
                for (const ReputationId reputation : reputations) {
                    changeAndLog(
                        campaign, id, reputation, ReputationCause::Breach,
                        [&](Reputation& r) { harm(r, dice); }, context);
                }
            }};
}

Command setReputationDamage(CharacterId id, ReputationId reputation, int damaged) {
    return {"set a Reputation’s damage", [=](Campaign& campaign, Context& context) {
                changeAndLog(
                    campaign, id, reputation, ReputationCause::Override,
                    [&](Reputation& r) { r.damaged = std::clamp(damaged, 0, r.rating); }, context);
            }};
}

Command setReputationRating(CharacterId id, ReputationId reputation, int rating) {
    return editCharacter(
        id, "rate a Reputation",
        [=](Character& character, const CharacterRules&) {
            byId(character.reputations, reputation).setRating(std::clamp(rating, 1, highestRating));
        },
        toHex(reputation.bits));
}

Command setReputationParty(CharacterId id, ReputationId reputation, std::string party) {
    return {"say whom a Reputation is with",
            [id, reputation, party = std::move(party)](Campaign& campaign, Context&) {
                const Character* person =
                    onlyPersonNamed(campaign.roster, party, id, campaign.rules->character);
                const Company* company = companyNamed(campaign, party);
                campaign.roster.edit(id, [&](Character& character) {
                    Reputation& changed = byId(character.reputations, reputation);
                    changed.party = party;
                    changed.company = company != nullptr && changed.kind == ReputationKind::Institutional
                                          ? std::optional(company->id)
                                          : std::nullopt;
                    changed.person = person != nullptr && changed.kind == ReputationKind::Personal
                                         ? std::optional(person->id)
                                         : std::nullopt;
                });
            },
            toHex(reputation.bits) + "party"};
}

} // namespace hmr
