
#include "core/names.h"
#include "core/text.h"
#include "rules/character/make_roll.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "rules/commands/sessions.h"
#include "rules/story/challenges.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// Returns the owner, or else those of the party who are present. The dead gain and lose nothing.
std::vector<CharacterId> menOf(const Mission& mission, const Campaign& campaign) {
    std::vector<CharacterId> men;
    for (const Character* man :
         mission.owner ? std::vector{&campaign.roster.at(*mission.owner)} : campaign.roster.present()) {
        if (!knownDead(*man)) {
            men.push_back(man->id);
        }
    }
    return men;
}

std::optional<ReputationId> reputationAtStake(const Character& man, const Stakes& stakes) {
    const auto held = std::ranges::find_if(man.reputations, [&](const Reputation& each) {
        return !each.gone() &&
               (stakes.person ? each.person == stakes.person : sameName(each.party, stakes.party));
    });
    return held == man.reputations.end() ? std::nullopt : std::optional(held->id);
}

/// Returns how many of the dice could not be given, because the Reputation can go no higher.
int raiseReputation(Campaign& campaign, CharacterId who, const Stakes& stakes, Context& context) {
    const CharacterRules& rules = campaign.rules->character;
    auto id = reputationAtStake(campaign.roster.at(who), stakes);
    if (!id) {
        const Reputation fresh{.id = id.emplace(ReputationId::random()),
                               .kind = stakes.person || stakes.personal ? ReputationKind::Personal
                                                                        : ReputationKind::Institutional,
                               .nature = textOr(stakes.nature, "Did good service"),
                               .party =
                                   stakes.person ? nameOf(campaign.roster.at(*stakes.person)) : stakes.party,
                               .person = stakes.person};
        campaign.roster.edit(who, [&](Character& man) { man.reputations.push_back(fresh); });
    }
    const Character& man = campaign.roster.at(who);
    const int most = std::min(rules.reputation.mostDice, man.stat(capStat(byId(man.reputations, *id).kind)));
    int left = stakes.dice;
    changeReputation(
        campaign.roster, who, *id, ReputationCause::Reward,
        [&](Reputation& reputation) {
            const int mended = std::min(left, reputation.damaged);
            const int raised = std::clamp(most - reputation.rating, 0, left - mended);
            reputation.damaged -= mended;
            reputation.rating += raised;
            reputation.gifted += raised;
            left -= mended + raised;
        },
        rules, [&](Event event) { context.note(std::move(event)); });
    return left;
}

void land(Campaign& campaign, const Stakes& stakes, const std::vector<CharacterId>& men,
          const std::string& reason, Context& context) {
    Awards awards{.reason = reason};
    Awards instead{.reason = reason + ", in place of a Reputation that can rise no higher"};
    Payment payment{.amount = stakes.money, .divided = true, .reason = reason};
    for (const CharacterId who : men) {
        awards.xp[who] = stakes.xp;
        payment.shares.emplace_back(who, 1);
    }
    for (const CharacterId who : stakes.holder ? std::vector{*stakes.holder} : men) {
        if (knownDead(campaign.roster.at(who)) || who == stakes.person) {
            continue;
        }
        if (stakes.dice > 0) {
            instead.xp[who] = raiseReputation(campaign, who, stakes, context);
        } else if (const auto held = reputationAtStake(campaign.roster.at(who), stakes);
                   held && stakes.dice < 0) {
            changeReputation(
                campaign.roster, who, *held, ReputationCause::Penalty,
                [&](Reputation& reputation) { harm(reputation, -stakes.dice); }, campaign.rules->character,
                [&](Event event) { context.note(std::move(event)); });
        }
    }
    if (!men.empty()) {
        pay(payment).apply(campaign, context);
    }
    award(awards).apply(campaign, context);
    award(instead).apply(campaign, context);
}

} // namespace

void settleMission(Campaign& campaign, Context& context, NoteId id, bool achieved, Origin origin) {
    campaign.journal.edit([&](Journal& journal) {
        journal.edit(id, [&](Note& note) {
            note.mission.achieved = achieved;
            note.done = true;
        });
    });
    const Note note = *campaign.journal->find(id);
    if (campaign.whereabouts.empty() && achieved && note.shown && !trimmed(note.mission.place).empty()) {
        campaign.whereabouts = inMidSentence(std::string(trimmed(note.mission.place)));
        campaign.town = note.town ? note.town : campaign.town;
    }
    for (const Challenge& challenge : note.mission.challenges) {
        if (const Note* scene = sceneOf(*campaign.journal, challenge);
            scene != nullptr && isAwaited(*scene)) {
            campaign.journal.edit([&](Journal& journal) {
                journal.edit(*challenge.scene, [](Note& played) { played.done = true; });
            });
        }
    }
    tellOf(note,
           {.kind = {achieved ? "mission.achieved" : "mission.failed"},
            .words = {{"title", titleOf(note)}},
            .origin = origin},
           context);
    land(campaign, achieved ? note.mission.reward : note.mission.penalty, menOf(note.mission, campaign),
         note.shown ? titleOf(note) : "a mission", context);
}

} // namespace hmr
