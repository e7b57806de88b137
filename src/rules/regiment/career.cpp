#include "rules/regiment/career.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/skills.h"
#include "rules/regiment/bridge.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <variant>
#include <vector>

namespace hmr {

namespace {

Objections objectionsToPost(const ArmyView& view, const Character& man, const PostInfo& post) {
    Objections objections;
    if (post.leastGrade &&
        stepOf(gradeOf(man, view.rules), view.rules) < stepOf(*post.leastGrade, view.rules)) {
        objections.push_back(
            fmt::format("It is a post for a {} or above.", byId(view.rules.grades, *post.leastGrade).name));
    }
    const RegimentInfo* ours = regimentOf(man, view.rules);
    for (const CharacterId other : view.serving()) {
        const RegimentInfo* theirs = regimentOf(view.roster.at(other), view.rules);
        const bool same = ours != nullptr && theirs != nullptr &&
                          (ours == theirs || (post.echelon <= Echelon::Brigade && ours->brigade &&
                                              ours->brigade == theirs->brigade));
        addIf(objections,
              other != man.id && same && post.office != Office::Line && view.service(other).post == post.id,
              view.nameOf(other) + " holds that post.");
    }
    return objections;
}

constexpr int monthsInYear = 12;

constexpr std::string_view academyLine = "Three weeks at the military academy";

std::string refusalBy(const RegimentInfo& regiment) {
    return "Refused by the " + regiment.name;
}

bool recordedSince(const Service& service, std::string_view text, Moment since) {
    return std::ranges::any_of(
        service.record, [&](const ServiceEntry& entry) { return entry.text == text && entry.on >= since; });
}

const RegimentInfo& ownRegiment(const ArmyView& view, const Character& man) {
    const RegimentInfo* regiment = regimentOf(man, view.rules);
    if (regiment == nullptr) {
        throw Refusal(view.nameOf(man.id) + " is in no regiment.");
    }
    return *regiment;
}

bool admitted(const CareerDraft& draft, const Character& man, const RegimentInfo& regiment) {
    const ArmyView view = draft.view();
    if (const auto commander = commanderOf(view, regiment);
        commander && view.roster.at(*commander).role == Role::Party) {
        return askGm(draft.context, {commander, "admits " + toHex(man.id.bits)},
                     fmt::format("{} commands it, and so decides", view.nameOf(*commander)),
                     {"He takes him", "He refuses"}) == 1;
    }
    if (regiment.vetted) {
        return draft.askAbout(man.id, "vetted", "Whether he meets its requirements is for the GM to say",
                              {"He does", "He does not"}) == 1;
    }
    const int level = std::max(serviceOf(man)->level, regiment.leastLevel);
    ThrowPrompt prompt = draft.throwOf(man.id, "admission to the " + regiment.name);
    prompt.key.why = "admission to " + regiment.id.text();
    prompt.needs = because(fmt::format("social level {} needs", level), *admissionNeeds(regiment, level),
                           Origin::Tables);
    return regiment.admission.empty() || throwAgainst(draft.context, prompt);
}

Objections objectionsToBuying(const ArmyView& view, const Character& man, int crowns) {
    Objections objections = objectionsToPaying(view, man, crowns);
    addIf(objections, inTheRanks(man, view.characters), "A man rises from the ranks only for merit.");
    return objections;
}

void enter(const CareerDraft& draft, CharacterId id, const RegimentInfo& regiment, const std::string& how,
           Origin origin) {
    draft.edit(id, [&](Service& service) {
        service.regiment = regiment.id;
        service.post.reset();
    });
    draft.roster.edit(id, [&](Character& man) { man.regiment = regiment.name; });
    draft.record(id, fmt::format("{} the {}", how, regiment.name), origin);
}

/// Returns the commission that he chooses on entry, or null if he stays as he is.
const Grade* chooseCommission(const CareerDraft& draft, const Character& man, const RegimentInfo& regiment) {
    const ArmyView view = draft.view();
    const auto objections = [&](const Grade& grade) {
        return objectionsToEntering(view, man, regiment, grade);
    };
    const Grade* held = gradeOf(man, view.rules);
    std::vector<const Grade*> grades{nullptr};
    std::vector<std::string> answers{held == nullptr ? "With no commission"
                                                     : "Keeping his rank, by the GM’s ruling"};
    for (const Grade* grade : gradesOnEntry(regiment, view.rules)) {
        const int price = priceFromEnsign(*grade, regiment, view.rules).total();
        grades.push_back(grade);
        answers.push_back(fmt::format("{}, {}{}", grade->name,
                                      price == 0 ? "free" : counted(price, "crown", "crowns"),
                                      objections(*grade).empty() ? "" : " (against the rules)"));
    }
    const bool ensign = grades.size() > 1 && held == nullptr && objections(*grades[1]).empty();
    const Grade* chosen = grades.at(
        askGm(draft.context, {man.id, "entry"}, "He is admitted, and may enter", answers, ensign ? 2 : 1) -
        1);
    if (chosen != nullptr) {
        confirmOverride(draft.context, objections(*chosen));
    }
    return chosen;
}

} // namespace

bool inTheRanks(const Character& man, const CharacterRules& rules) {
    return !man.rank || byId(rules.ranks, *man.rank).rankClass == RankClass::Enlisted ||
           byId(rules.ranks, *man.rank).rankClass == RankClass::Nco;
}

Service careerOf(const ArmyView& view, const Character& man) {
    if (const Service* service = serviceOf(man)) {
        return *service;
    }
    int years = 0;
    for (int step = 0; step <= stepOf(gradeOf(man, view.rules), view.rules); ++step) {
        years = std::max(years, view.rules.grades[step].years);
    }
    const CareerFigures& figures = view.rules.figures;
    return {.level = inTheRanks(man, view.characters) ? figures.rankerLevel : figures.gentlemanLevel,
            .entered = years == 0 ? view.now : startOfMonth(monthOf(view.now) - years * monthsInYear),
            .ranked = view.now};
}

Explained abilityOf(const ArmyView& view, const Character& man) {
    if (const Service* service = serviceOf(man); service != nullptr && service->abilityQuarters) {
        return because("military ability", *service->abilityQuarters, Origin::Tables);
    }
    const int dice = man.stat(Stat::Knowledge) + trainingIn(man, {view.rules.names.tactics, {}}).level;
    return because("half his Knowledge + Tactics", (dice + 1) / 2 * 4, Origin::Ours);
}

std::string abilityText(int quarters) {
    return std::to_string(quarters / 4) + std::array{"", "¼", "½", "¾"}.at(quarters % 4);
}

int yearsServed(const Service& service, Moment now) {
    return std::max(0, monthOf(now) - monthOf(service.entered)) / monthsInYear;
}

std::optional<RankId> nextRank(const ArmyView& view, const Character& man) {
    const RegimentInfo* regiment = regimentOf(man, view.rules);
    if (regiment == nullptr) {
        return std::nullopt;
    }
    if (inTheRanks(man, view.characters)) {
        const auto place = [&](const RankId& rank) { return &byId(view.characters.ranks, rank); };
        for (const RankId& rank : view.rules.names.ranks) {
            if (!man.rank || place(rank) > place(*man.rank)) {
                return rank;
            }
        }
    }
    const Grade* above = gradeAbove(gradeOf(man, view.rules), *regiment, view.rules);
    return above == nullptr ? std::nullopt : std::optional(rankFor(*above, *regiment));
}

Objections objectionsToApplying(const ArmyView& view, const Character& man, const RegimentInfo& regiment) {
    Objections objections;
    const Service service = careerOf(view, man);
    addIf(objections, !admissionNeeds(regiment, service.level),
          fmt::format("The {} takes nobody below social level {}, and his is {}.", regiment.name,
                      regiment.leastLevel, service.level));
    addIf(objections, service.regiment == regiment.id, "He is in it already.");
    addIf(objections, recordedSince(service, refusalBy(regiment), startOfMonth(monthOf(view.now))),
          "It has refused him already this month.");
    addIf(objections, service.captivity.has_value(), "He is a prisoner.");
    return objections;
}

Objections objectionsToHolding(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                               const Grade& grade) {
    Objections objections;
    const Service service = careerOf(view, man);
    addIf(objections, !hasVacancy(view, regiment.id, grade),
          fmt::format("There is no vacancy for a {}.", grade.name));
    if (const int level = commissionOf(grade, regiment).level; service.level < level) {
        objections.push_back(
            fmt::format("Its {}s need social level {}, and his is {}.", grade.name, level, service.level));
    }
    if (const int years = yearsServed(service, view.now); years < grade.years) {
        objections.push_back(
            fmt::format("A {} needs {} years’ service, and he has {}.", grade.name, grade.years, years));
    }
    return objections;
}

std::vector<const Grade*> gradesOnEntry(const RegimentInfo& regiment, const RegimentRules& rules) {
    std::vector<const Grade*> grades = ladderOf(regiment, rules);
    std::erase_if(grades,
                  [&](const Grade* grade) { return stepOf(grade, rules) > rules.figures.entrySteps; });
    return grades;
}

Objections objectionsToEntering(const ArmyView& view, const Character& man, const RegimentInfo& regiment,
                                const Grade& grade) {
    Objections objections = objectionsToHolding(view, man, regiment, grade);
    std::ranges::copy(objectionsToBuying(view, man, priceFromEnsign(grade, regiment, view.rules).total()),
                      std::back_inserter(objections));
    return objections;
}

Objections objectionsToPaying(const ArmyView& view, const Character& man, int crowns) {
    return crowns <= 0 || crownsOf(man) >= crowns
               ? Objections{}
               : Objections{fmt::format("It costs {}, and {} has {}.", crownsText(crowns),
                                        view.nameOf(man.id), textOf(man.purse))};
}

Objections objectionsToRising(const ArmyView& view, const Character& man, Rise way) {
    const RegimentInfo& regiment = ownRegiment(view, man);
    const auto rank = nextRank(view, man);
    const Grade* grade = gradeOf({.rank = rank}, view.rules);
    if (grade == nullptr) {
        return way == Rise::Purchase ? Objections{"That rank is not for sale."} : Objections{};
    }
    Objections objections = objectionsToHolding(view, man, regiment, *grade);
    const Grade* held = gradeOf(man, view.rules);
    if (way == Rise::Purchase) {
        const auto price = commissionOf(*grade, regiment).price;
        std::ranges::copy(price ? objectionsToBuying(view, man, *price)
                                : Objections{"That rank is not for sale."},
                          std::back_inserter(objections));
    } else if (way == Rise::Seniority && held == nullptr) {
        objections.emplace_back("A man with no commission has no seniority.");
    }
    for (const Holder& holder : way == Rise::Merit || held == nullptr
                                    ? std::vector<Holder>()
                                    : holdersOf(view, regiment.id, held->id)) {
        if (holder.id == decltype(holder.id)(man.id)) {
            break;
        }
        if (way == Rise::Seniority || !holder.declines) {
            objections.push_back(fmt::format("{} is senior, and is offered it first.", holder.name));
            break;
        }
    }
    addIf(objections, view.service(man.id).captivity.has_value(), "He is a prisoner.");
    return objections;
}

void openRecord(const CareerDraft& draft, CharacterId id) {
    if (!draft.roster.at(id).service) {
        beginCareer(draft, id);
        draft.edit(id, [](Service& service) { service.dormant = true; });
    }
}

void beginCareer(const CareerDraft& draft, CharacterId id) {
    Service service = careerOf(draft.view(), draft.roster.at(id));
    if (serviceOf(draft.roster.at(id)) == nullptr) {
        // His connections and his private means keep him at the level that he was born to.
        service.standing = service.level;
        service.allowance = inTheRanks(draft.roster.at(id), draft.characters)
                                ? 0
                                : draft.rules.figures.livingCost * service.level;
    }
    service.dormant = false;
    draft.roster.edit(id, [&](Character& man) { man.service = service; });
}

void applyTo(const CareerDraft& draft, CharacterId id, const RegimentId& regiment) {
    const RegimentInfo& info = byId(draft.rules.regiments, regiment);
    beginCareer(draft, id);
    const Shared<Character> man = draft.roster.hold(id);
    confirmOverride(draft.context, objectionsToApplying(draft.view(), *man, info));
    if (!admitted(draft, *man, info)) {
        return draft.record(id, refusalBy(info));
    }
    const Grade* grade = chooseCommission(draft, *man, info);
    const bool keepsRank = grade == nullptr && gradeOf(*man, draft.rules) != nullptr;
    enter(draft, id, info, "Joined", keepsRank ? Origin::Gm : Origin::Tables);
    if (grade != nullptr) {
        const int price = priceFromEnsign(*grade, info, draft.rules).total();
        draft.credit(id, -price);
        promote(draft, id, rankFor(*grade, info),
                price == 0 ? "on entry" : "by purchase, for " + crownsText(price), Origin::Tables);
    }
    offerReputation(draft, id);
}

void placeIn(const CareerDraft& draft, CharacterId id, const RegimentId& regiment) {
    beginCareer(draft, id);
    enter(draft, id, byId(draft.rules.regiments, regiment), "Placed in", Origin::Gm);
    offerReputation(draft, id);
}

void resign(const CareerDraft& draft, CharacterId id) {
    draft.record(id, "Left the " + ownRegiment(draft.view(), draft.roster.at(id)).name);
    draft.edit(id, [](Service& service) {
        service.regiment.reset();
        service.post.reset();
    });
    draft.roster.edit(id, [](Character& man) { man.regiment.clear(); });
}

void promote(const CareerDraft& draft, CharacterId id, const RankId& rank, const std::string& how,
             Origin origin) {
    draft.roster.edit(id, [&](Character& man) { man.rank = rank; });
    draft.edit(id, [&](Service& service) {
        service.ranked = draft.now;
        service.declines = false;
    });
    draft.record(id, fmt::format("{}, {}", byId(draft.characters.ranks, rank).name, how), origin);
}

void rise(const CareerDraft& draft, CharacterId id, Rise way) {
    const ArmyView view = draft.view();
    const Shared<Character> man = draft.roster.hold(id);
    const RegimentInfo& regiment = ownRegiment(view, *man);
    const auto rank = nextRank(view, *man);
    if (!rank) {
        throw Refusal("There is no higher rank.");
    }
    confirmOverride(draft.context, objectionsToRising(view, *man, way));
    if (way != Rise::Purchase) {
        return promote(draft, id, *rank, way == Rise::Merit ? "for merit" : "by seniority",
                       way == Rise::Merit ? Origin::Gm : Origin::Article);
    }
    const Grade* grade = gradeOf({.rank = rank}, view.rules);
    const int price = grade == nullptr ? 0 : commissionOf(*grade, regiment).price.value_or(0);
    draft.credit(id, -price);
    promote(draft, id, *rank, price == 0 ? "without purchase" : "by purchase, for " + crownsText(price),
            Origin::Tables);
}

void appoint(const CareerDraft& draft, CharacterId id, const std::optional<PostId>& post) {
    if (draft.view().service(id).post == post) {
        return;
    }
    const PostInfo* info = post ? &byId(draft.rules.posts, *post) : nullptr;
    if (info != nullptr) {
        confirmOverride(draft.context, objectionsToPost(draft.view(), draft.roster.at(id), *info));
    }
    draft.edit(id, [&](Service& service) { service.post = post; });
    draft.record(id, info == nullptr ? "Gave up his post" : "Appointed " + lowered(info->name), Origin::Gm);
}

void buyHorses(const CareerDraft& draft, CharacterId id, int horses) {
    constexpr int fullStable = 99;
    const int price = horses * draft.rules.figures.horsePrice;
    confirmOverride(draft.context, objectionsToPaying(draft.view(), draft.roster.at(id), price));
    draft.credit(id, -price);
    draft.edit(id, [&](Service& service) { service.horses = std::min(fullStable, service.horses + horses); });
    draft.say("regiment.horses", id,
              {.numbers = {{"horses", horses}},
               .words = {{"price", crownsText(price)}},
               .origin = Origin::EnGarde});
}

void changeAbility(const CareerDraft& draft, CharacterId id, int quarters) {
    constexpr int least = 4;
    constexpr int most = 400;
    const int was = abilityOf(draft.view(), draft.roster.at(id)).total();
    if (const int now = std::clamp(was + quarters, least, most); now != was) {
        draft.edit(id, [&](Service& service) { service.abilityQuarters = now; });
        draft.record(id,
                     fmt::format("Military ability {} to {}", now > was ? "rose" : "fell", abilityText(now)));
    }
}

void study(const CareerDraft& draft, CharacterId id) {
    const CareerFigures& figures = draft.rules.figures;
    constexpr int course = 21 * Moment::day;
    Objections objections;
    addIf(objections, abilityOf(draft.view(), draft.roster.at(id)).total() >= 4 * figures.academyBelow,
          fmt::format("The academy teaches only those whose ability is below {}.", figures.academyBelow));
    addIf(objections, recordedSince(draft.view().service(id), academyLine, {draft.now.minute - course + 1}),
          "His last three weeks there are not over.");
    confirmOverride(draft.context, objections);
    draft.record(id, std::string(academyLine));
    changeAbility(draft, id, figures.academyQuarters);
}

} // namespace hmr
