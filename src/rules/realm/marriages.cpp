#include "rules/realm/marriages.h"

#include "rules/realm/nobility.h"
#include "rules/realm/stations.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr int usualGrade = 2;
constexpr int bestGrade = 4;

bool isPrincess(const RealmView& view, AreaId city) {
    const auto owner = view.ownerOf(view.area(city));
    return owner && view.realm(*owner).capital == city && !dignityOf(view, view.realm(*owner)).peers.empty();
}

/// Returns the suitor who wins the groom. Those who tie roll again.
AreaId contest(const RealmDraft& draft, std::vector<AreaId> suitors) {
    const RealmView view = draft.view();
    for (int round = 0; suitors.size() > 1; ++round) {
        std::map<int, std::vector<AreaId>> byScore;
        for (const AreaId city : suitors) {
            ThrowPrompt prompt = realmThrow(view.area(city), "her suit");
            prompt.name = brideOf(view, city);
            prompt.what += round > 0 ? " again, after a tie" : "";
            prompt.key.why += std::to_string(round);
            prompt.added = charmOf(view, city);
            prompt.odds =
                byScore.empty()
                    ? std::vector<Prospect>{{chanceOfBeating(prompt.added.total() -
                                                             charmOf(view, suitors[1]).total()),
                                             "to beat " + brideOf(view, suitors[1])}}
                    : prospectsOf({}, prompt.added.total(), [best = byScore.rbegin()->first](int score) {
                          return score > best ? "to lead" : score < best ? "to lose" : "to tie";
                      });
            const int score = throwFor(draft.context, prompt);
            byScore[score].push_back(city);
        }
        suitors = byScore.rbegin()->second;
    }
    return suitors.front();
}

AreaId askRivals(const RealmDraft& draft, AreaId bride) {
    const RealmView view = draft.view();
    std::vector<const Family*> rivals = rowsWhere(draft.theatre.families, [&](const Family& family) {
        const auto owner = view.ownerOf(view.area(family.id));
        return family.grade && owner && owner != view.ownerOf(view.area(bride)) &&
               findById(draft.theatre.marriages, family.id) == nullptr;
    });
    std::vector suitors{bride};
    while (const Family* rival = askWhich(
               draft.context, {std::nullopt, fmt::format("rival {}", rivals.size())}, "A rival for his hand",
               "No more", rivals, [&](const Family& family) { return brideOf(view, family.id); })) {
        suitors.push_back(rival->id);
        std::erase(rivals, rival);
    }
    return contest(draft, suitors);
}

} // namespace

std::string brideOf(const RealmView& view, AreaId city) {
    const std::string name = familyOf(view, city).daughter;
    return fmt::format("{} {}of {}", isPrincess(view, city) ? "Princess" : "Duchess",
                       name.empty() ? "" : name + " ", titleOf(view.area(city)));
}

Explained charmOf(const RealmView& view, AreaId city) {
    const auto owner = view.ownerOf(view.area(city));
    Explained charm;
    addStated(charm, "her figure’s grade", familyOf(view, city).grade.value_or(usualGrade));
    addStated(charm, "a princess", isPrincess(view, city) ? 1 : 0);
    addOurs(charm, "a broken treaty",
            owner && view.realm(*owner).treatyBreaker ? -view.rules.figures.brokenTreaty : 0);
    return charm;
}

Objections faultsInGrades(const RealmView& view) {
    const auto painted =
        rowsWhere(view.theatre.families, [](const Family& family) { return family.grade.has_value(); });
    Objections faults;
    addIf(
        faults,
        2 * std::ranges::count_if(painted, [](const Family* family) { return *family->grade > usualGrade; }) >
            countOf(painted),
        "No more than half of all the figures may be graded above 2, so grade the plainer ones first.");
    for (const Realm& realm : view.theatre.realms) {
        addIf(faults,
              std::ranges::count_if(painted,
                                    [&](const Family* family) {
                                        return family->grade == bestGrade &&
                                               view.ownerOf(view.area(family->id)) == realm.id;
                                    }) > 1,
              titleOf(realm) + " may have only one figure of grade 4.");
    }
    return faults;
}

void setGrade(const RealmDraft& draft, AreaId city, std::optional<int> grade) {
    const int before = std::exchange(draft.family(city).grade, grade).value_or(usualGrade);
    confirmOverride(draft.context,
                    grade.value_or(usualGrade) > before ? faultsInGrades(draft.view()) : Objections{});
}

void propose(const RealmDraft& draft, AreaId bride, AreaId groom) {
    const RealmView view = draft.view();
    const Area& seat = view.area(groom);
    const auto to = view.ownerOf(seat);
    if (!view.ownerOf(view.area(bride)) || findById(draft.theatre.marriages, bride) != nullptr) {
        throw Refusal("She is married already, or of no realm.");
    }
    Objections objections;
    addIf(objections, !familyOf(view, bride).grade, "Her figure must first be painted and graded.");
    addIf(objections, bride == groom, "She must marry the nobleman of another city.");
    addIf(objections, std::ranges::count(draft.theatre.marriages, groom, &Marriage::groom) > 0,
          "He is married already.");
    addIf(objections, seat.province && !contains(seatsOf(view, *view.province(seat.province)), &seat),
          titleOf(seat) + " has no nobleman.");
    confirmOverride(draft.context, objections);
    bride = to ? bride : askRivals(draft, bride);
    Marriage match{bride, groom, *view.ownerOf(view.area(bride)), to};
    if (to && to != match.from) {
        const int answer = askGm(draft.context, {std::nullopt, "consent"},
                                 fmt::format("The {} is offered to the nobleman of {}. {}",
                                             brideOf(view, bride), titleOf(seat), titleOf(view.realm(*to))),
                                 {"Accepts, for a battalion", "Accepts, for cavalry", "Refuses"});
        if (answer == 3) {
            return draft.say("realm.refused", {titleOf(view.realm(*to)), brideOf(view, bride)});
        }
        match.dowry = CorpsId::random();
        draft.theatre.corps.push_back({.id = *match.dowry,
                                       .realm = *to,
                                       .name = titleOf(view.area(bride)) + " dowry",
                                       .branch = answer == 1 ? Branch::Line : Branch::MediumCavalry,
                                       .levy = Levy::Dowry,
                                       .morale = std::max(Corps{}.morale, draft.rules.figures.dowry.at(1)),
                                       .strength = draft.rules.figures.dowry.at(0),
                                       .guns = answer == 1,
                                       .foreign = match.from});
    }
    draft.theatre.marriages.push_back(match);
    draft.say("realm.married", {brideOf(view, bride), titleOf(seat)});
}

void breakTreaty(const RealmDraft& draft, AreaId bride, RealmId breaker) {
    Marriage& match = byId(draft.theatre.marriages, bride);
    match.broken = true;
    draft.realm(breaker).treatyBreaker = true;
    if (match.to == breaker) {
        dismiss(draft, [dowry = std::exchange(match.dowry, std::nullopt)](const Corps& corps) {
            return corps.id == dowry;
        });
    }
    draft.say("realm.broke", {titleOf(draft.realm(breaker)), brideOf(draft.view(), bride)},
              {.origin = Origin::Ours});
}

} // namespace hmr
