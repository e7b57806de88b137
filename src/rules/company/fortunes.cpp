#include "rules/company/fortunes.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

Event about(Quality quality, int rating, Origin origin) {
    return {.numbers = {{"rating", rating}},
            .words = {{"quality", std::string(nameOf(quality))}},
            .origin = origin};
}

template <class Rows>
void takeIn(Rows& ours, const Rows& theirs) {
    for (const auto& row : theirs) {
        if (findById(ours, row.id) == nullptr) {
            ours.push_back(row);
        }
    }
}

} // namespace

Company newCompany(CompanyId id, const CompanyRules& rules) {
    return {.id = id, .qualities = {{Quality::Sovereignty, {.lasting = rules.leastSovereignty}}}};
}

void raise(const CompanyDraft& draft, CompanyId id, Quality quality, Origin origin) {
    int& lasting = draft.company(id).qualities[quality].lasting;
    if (lasting < draft.rules.highestQuality) {
        draft.say("company.raised", {id}, about(quality, ++lasting, origin));
    }
}

void takeQuality(const CompanyDraft& draft, CompanyId target, Quality quality,
                 std::optional<CompanyId> attacker, bool seizing) {
    Company& company = draft.company(target);
    Rating& rating = company.qualities[quality];
    if (draft.rules.attacksWearDown && rating.now() > 1) {
        ++rating.used;
        return draft.say("company.worn", {target}, about(quality, rating.now(), Origin::Unconfirmed));
    }
    if (rating.lasting == 0) {
        return draft.say("company.nothing_to_take", {target}, about(quality, 0, Origin::Ours));
    }
    const bool hadMore = attacker && rating.lasting > draft.company(*attacker).rating(quality).lasting;
    company.lost = std::min(company.lost + 1, mostPoints);
    draft.say("company.lowered", {target}, about(quality, --rating.lasting, Origin::Reign));
    if (seizing && hadMore) {
        raise(draft, *attacker, quality, Origin::Reign);
    }
    if (attacker && rating.lasting == 0 && overrun(company) && company.fate == Company::Fate::Standing) {
        conquer(draft, *attacker, target, Origin::Reign);
    }
}

bool overrun(const Company& company) {
    const auto gone = [&](Quality quality) { return company.rating(quality).lasting == 0; };
    return std::ranges::count_if(allQualities, gone) >= 2 &&
           (gone(Quality::Territory) || gone(Quality::Sovereignty));
}

int spoilsOf(const Company& victor, const Company& loser) {
    const int size = sizeOf(loser) + loser.lost;
    return size >= sizeOf(victor) ? 2 : 2 * size > sizeOf(victor) ? 1 : 0;
}

void conquer(const CompanyDraft& draft, CompanyId victor, CompanyId loser, Origin origin) {
    const int spoils = spoilsOf(draft.company(victor), draft.company(loser));
    draft.company(loser).fate = Company::Fate::Conquered;
    draft.say("company.conquered", {victor, loser}, {.numbers = {{"spoils", spoils}}, .origin = origin});
    std::vector<Quality> open(allQualities.begin(), allQualities.end());
    const auto lasting = [&](Quality quality) { return draft.company(victor).rating(quality).lasting; };
    std::erase_if(open, [&](Quality quality) { return lasting(quality) >= draft.rules.highestQuality; });
    for (int taken = 0; taken < spoils && !open.empty(); ++taken) {
        ChoicePrompt choice{.key = {std::nullopt, fmt::format("spoils.{}", taken)},
                            .question = fmt::format(
                                "{} conquers {}, and raises {}", titleOf(draft.company(victor)),
                                titleOf(draft.company(loser)), taken == 0 ? "a Quality" : "another Quality"),
                            .preset = static_cast<int>(std::ranges::min(open, {}, lasting)) + 1};
        for (const Quality quality : open) {
            choice.options.push_back({static_cast<int>(quality) + 1,
                                      fmt::format("{} to {}", nameOf(quality), lasting(quality) + 1)});
        }
        const auto chosen = static_cast<Quality>(draft.context.choose(choice) - 1);
        std::erase(open, chosen);
        raise(draft, victor, chosen, Origin::Reign);
    }
}

void merge(const CompanyDraft& draft, CompanyId into, CompanyId other) {
    if (into == other) {
        throw Refusal("A Company cannot merge with itself.");
    }
    Company& company = draft.company(into);
    Company& taken = draft.company(other);
    for (const Quality quality : allQualities) {
        int& ours = company.qualities[quality].lasting;
        const int theirs = taken.rating(quality).lasting;
        ours = ours == theirs && ours < draft.rules.highestQuality ? ours + 1 : std::max(ours, theirs);
    }
    std::vector<std::string> qualities;
    for (const auto& [quality, rating] : company.qualities) {
        qualities.push_back(fmt::format("{} {}", nameOf(quality), rating.lasting));
    }
    takeIn(company.assets, taken.assets);
    takeIn(company.goals, taken.goals);
    takeIn(company.reputations, taken.reputations);
    std::erase_if(taken.members, [&](const Member& member) {
        return member.character &&
               std::ranges::count(company.members, member.character, &Member::character) > 0;
    });
    takeIn(company.members, std::exchange(taken.members, {}));
    company.raised = company.raised || taken.raised;
    company.players = company.players || taken.players;
    taken.fate = Company::Fate::Merged;
    draft.say(
        "company.merged", {into, other},
        {.words = {{"qualities", fmt::format("{}", fmt::join(qualities, ", "))}}, .origin = Origin::Reign});
}

void endMonth(const CompanyDraft& draft) {
    for (Company& company : draft.companies) {
        if (company.fate != Company::Fate::Standing) {
            continue;
        }
        const Company before = company;
        for (auto& [quality, rating] : company.qualities) {
            rating = {.lasting = rating.lasting, .boost = rating.nextBoost};
        }
        company.raised = false;
        company.lost = 0;
        if (company.rating(Quality::Sovereignty).lasting == 0) {
            company.fate = Company::Fate::Dissolved;
            draft.say("company.dissolved", {company.id}, {.origin = Origin::Reign});
        } else if (company.qualities != before.qualities) {
            draft.say("company.month", {company.id}, {.origin = Origin::Reign});
        }
    }
}

void carry(const CompanyDraft& draft, CompanyId id, const std::string& from, int outcome) {
    const int dice = draft.rules.skirmishDice.at(outcome);
    draft.company(id).carried = Carried{from, dice};
    draft.say("company.carried", {id},
              {.words = {{"from", from}, {"dice", withSign(dice)}}, .origin = Origin::Ours});
}

std::vector<std::string> warningsFor(const Company& company, const CompanyRules& rules) {
    if (company.fate != Company::Fate::Standing ||
        company.rating(Quality::Sovereignty).lasting >= rules.leastSovereignty) {
        return {};
    }
    return {"With no Sovereignty it will dissolve at the month’s end."};
}

} // namespace hmr
