#include "rules/commands/sessions.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/rerolls.h"
#include "rules/combat/overrides.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>

namespace hmr {

namespace {

Purchase purchaseOf(Campaign& campaign, CharacterId who, Context& context,
                    std::optional<std::string> free = {}) {
    return {campaign.roster, who, campaign.rules->character, context, std::move(free)};
}

} // namespace

void saySession(const Campaign& campaign, Context& context, std::string_view kind) {
    Event event{.kind = {std::string(kind)},
                .numbers = {{"session", campaign.clock.session}},
                .words = {{"time", textOf(campaign.clock.now)}, {"day", dateText(campaign.clock.now)}},
                .origin = Origin::Ours};
    if (!campaign.whereabouts.empty()) {
        event.words["place"] = campaign.whereabouts;
    }
    context.note(std::move(event));
}

int sessionToPlay(const Clock& clock) {
    return std::min(clock.session + (clock.sitting == Clock::Sitting::Ended ? 1 : 0), mostPoints);
}

Command startSession() {
    return {"start a game session", [](Campaign& campaign, Context& context) {
                campaign.clock.session = sessionToPlay(campaign.clock);
                campaign.clock.sitting = Clock::Sitting::Open;
                renewRerolls(campaign.roster);
                saySession(campaign, context, "campaign.session");
            }};
}

std::vector<ClaimOffer> claimsOf(const Campaign& campaign, const Character& character) {
    const CharacterRules& rules = campaign.rules->character;
    std::vector<ClaimOffer> offers;
    for (const Problem& problem : character.problems) {
        offers.push_back({{character.id, problem.id},
                          nameOf(problem, rules),
                          rules.creation.problemXp,
                          problem.paidIn == campaign.clock.session});
    }
    if (std::ranges::any_of(character.arms,
                            [&](const Arm& arm) { return byId(rules.weapons, arm.weapon).dulls; })) {
        offers.push_back({{character.id, std::nullopt},
                          "A dulled sword bayonet",
                          campaign.rules->combat.dulledXp,
                          !mayDull(character, campaign.clock.session, rules)});
    }
    return offers;
}

Command award(Awards awards) {
    return {"award XP", [awards = std::move(awards)](Campaign& campaign, Context& context) {
                for (const auto& character : std::vector(campaign.roster.all())) {
                    if (awards.xp.contains(character->id)) {
                        awardXp(character->id, awards.xp.at(character->id), awards.reason)
                            .apply(campaign, context);
                    }
                }
                for (const Claim& claim : awards.claims) {
                    if (claim.problem) {
                        payProblem(purchaseOf(campaign, claim.who, context), *claim.problem,
                                   campaign.clock.session);
                    } else {
                        inCombat(campaign, context,
                                 [&](const CombatDraft& draft) { dullBayonet(draft, claim.who); });
                    }
                }
            }};
}

Command buyAdvance(CharacterId who, Advance what, std::optional<std::string> free) {
    const char* label = free ? "grant something free" : "spend XP";
    return {label,
            [who, what = std::move(what), free = std::move(free)](Campaign& campaign, Context& context) {
                advance(purchaseOf(campaign, who, context, free), what);
            }};
}

Command learnSpell(CharacterId who, Spell spell, std::optional<std::string> free) {
    return {"learn a spell",
            [who, spell = std::move(spell), free = std::move(free)](Campaign& campaign, Context& context) {
                learn(purchaseOf(campaign, who, context, free), spell);
            }};
}

Result<std::vector<Money>> payoutsOf(const Payment& payment) {
    std::int64_t whole = 0;
    for (const auto& [who, shares] : payment.shares) {
        whole += shares;
    }
    if (whole == 0) {
        return Error{"", "Nobody has a share."};
    }
    const std::int64_t pence = std::abs(payment.amount.pence);
    const std::int64_t divisor = payment.divided ? whole : 1;
    std::vector<Money> payouts;
    std::int64_t spare = payment.divided ? pence : 0;
    for (const auto& [who, shares] : payment.shares) {
        const std::int64_t part = pence * shares / divisor;
        if (part > Money::most) {
            return Error{"", "That is more than a purse holds."};
        }
        payouts.push_back({static_cast<int>(part)});
        spare -= payment.divided ? part : 0;
    }
    // Spare pence go by largest remainder, and then down the list.
    std::vector<std::size_t> order(payouts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) {
        return pence * payment.shares[index].second % divisor;
    });
    for (std::int64_t index = 0; index < spare; ++index) {
        ++payouts[order.at(index)].pence;
    }
    for (Money& payout : payouts) {
        payout.pence *= payment.amount.pence < 0 ? -1 : 1;
    }
    return payouts;
}

Command pay(Payment payment) {
    const char* label = payment.divided ? "share out the loot" : "pay the party";
    return {label, [payment = std::move(payment)](Campaign& campaign, Context& context) {
                const auto payouts = payoutsOf(payment);
                if (!payouts) {
                    throw Refusal(payouts.error().text());
                }
                for (std::size_t index = 0; index < payouts->size(); ++index) {
                    const int pence = (*payouts)[index].pence;
                    if (pence == 0) {
                        continue;
                    }
                    campaign.roster.edit(payment.shares[index].first, [&](Character& character) {
                        if (std::abs(character.purse.pence + pence) > Money::most) {
                            throw Refusal(fmt::format("That would take {} purse past {}.",
                                                      possessive(nameOf(character)),
                                                      textOf(Money{Money::most})));
                        }
                        character.purse.pence += pence;
                        context.note({.kind = {pence > 0 ? "character.paid" : "character.charged"},
                                      .subjects = {subjectOf(character, campaign.rules->character)},
                                      .words = {{"amount", textOf(Money{std::abs(pence)})},
                                                {"reason", trimmed(payment.reason).empty()
                                                               ? (payment.divided ? "a share" : "pay")
                                                               : payment.reason}},
                                      .origin = Origin::Ours});
                    });
                }
            }};
}

} // namespace hmr
