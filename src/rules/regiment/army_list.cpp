#include "rules/regiment/army_list.h"

#include "core/autopilot.h"
#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/creation.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

const Grade* gradeOf(const Character& man, const RegimentRules& rules) {
    const auto found = std::ranges::find_if(rules.grades, [&](const Grade& grade) {
        return man.rank && (man.rank == grade.rank || man.rank == grade.navalRank);
    });
    return found == rules.grades.end() ? nullptr : &*found;
}

const RegimentInfo* regimentOf(const Character& man, const RegimentRules& rules) {
    const Service* service = serviceOf(man);
    return service != nullptr && service->regiment ? &byId(rules.regiments, *service->regiment) : nullptr;
}

int stepOf(const Grade* grade, const RegimentRules& rules) {
    return grade == nullptr ? -1 : static_cast<int>(grade - rules.grades.data());
}

int stepOf(const GradeId& grade, const RegimentRules& rules) {
    return stepOf(&byId(rules.grades, grade), rules);
}

std::vector<const Grade*> ladderOf(const RegimentInfo& regiment, const RegimentRules& rules) {
    std::vector<const Grade*> ladder;
    for (const Grade& grade : rules.grades) {
        if (!grade.retired && (regiment.arm != RegimentInfo::Arm::Naval || grade.navalRank)) {
            ladder.push_back(&grade);
        }
    }
    return ladder;
}

const Grade* gradeAbove(const Grade* grade, const RegimentInfo& regiment, const RegimentRules& rules) {
    for (const Grade* step : ladderOf(regiment, rules)) {
        if (stepOf(step, rules) > stepOf(grade, rules)) {
            return step;
        }
    }
    return nullptr;
}

const RankId& rankFor(const Grade& grade, const RegimentInfo& regiment) {
    return regiment.arm == RegimentInfo::Arm::Naval && grade.navalRank ? *grade.navalRank : grade.rank;
}

Commission commissionOf(const Grade& grade, const RegimentInfo& regiment) {
    const auto from = [&](const std::vector<int>& figures) {
        return figures.empty() ? std::nullopt
                               : std::optional(figures.at(std::min(regiment.column, countOf(figures)) - 1));
    };
    return {from(grade.level).value_or(1), from(grade.price), from(grade.pay).value_or(0),
            from(grade.status).value_or(0)};
}

Explained priceFromEnsign(const Grade& grade, const RegimentInfo& regiment, const RegimentRules& rules) {
    Explained price;
    for (const Grade* step : ladderOf(regiment, rules)) {
        if (stepOf(step, rules) <= stepOf(&grade, rules)) {
            price.add(step->name, commissionOf(*step, regiment).price.value_or(0), Origin::Tables);
        }
    }
    return price;
}

std::optional<int> admissionNeeds(const RegimentInfo& regiment, int level) {
    const int above = level - regiment.leastLevel;
    if (above < 0) {
        return std::nullopt;
    }
    return regiment.admission.empty()
               ? 1
               : (above % 2 == 0 ? regiment.admission.front() : regiment.admission.back()) - above / 2;
}

int horsesLacking(const Character& man, const RegimentRules& rules) {
    const Grade* grade = gradeOf(man, rules);
    const RegimentInfo* regiment = regimentOf(man, rules);
    if (grade == nullptr || regiment == nullptr || regiment->arm == RegimentInfo::Arm::Naval) {
        return 0;
    }
    const int least = regiment->arm == RegimentInfo::Arm::Cavalry ? rules.figures.cavalryHorses : 0;
    return std::max(0, std::max(grade->horses, least) - serviceOf(man)->horses);
}

std::vector<Holder> holdersOf(const ArmyView& view, const RegimentId& regiment, const GradeId& grade) {
    std::vector<Holder> holders;
    for (const ListedOfficer& officer : view.army.officers) {
        if (officer.regiment == regiment && officer.grade == grade) {
            holders.push_back({officer.id, officer.name, officer.ranked, officer.declines});
        }
    }
    for (const CharacterId id : view.serving()) {
        const Character& man = view.roster.at(id);
        const Service& service = *serviceOf(man);
        if (const Grade* held = gradeOf(man, view.rules);
            service.regiment == regiment && held != nullptr && held->id == grade) {
            holders.push_back({id, nameOf(man), service.ranked, service.declines});
        }
    }
    std::ranges::stable_sort(holders, {}, &Holder::ranked);
    return holders;
}

std::optional<CharacterId> commanderOf(const ArmyView& view, const RegimentInfo& regiment) {
    std::optional<CharacterId> commander;
    for (const Grade* grade : ladderOf(regiment, view.rules)) {
        if (const auto holders = holdersOf(view, regiment.id, grade->id);
            grade->places == 1 && !holders.empty()) {
            const auto* id = std::get_if<CharacterId>(&holders.front().id);
            commander = id == nullptr ? std::nullopt : std::optional(*id);
        }
    }
    return commander;
}

bool hasVacancy(const ArmyView& view, const RegimentId& regiment, const Grade& grade) {
    return !grade.places || countOf(holdersOf(view, regiment, grade.id)) < *grade.places;
}

std::string textOf(const FourModifiers& modifiers) {
    const auto one = [](int value) { return value == 0 ? "0" : withSign(value); };
    return fmt::format("{}/{}/{}/{}", one(modifiers.death), one(modifiers.mention), one(modifiers.promotion),
                       one(modifiers.crowns));
}

void fillRegiment(const CareerDraft& draft, const RegimentId& regiment) {
    constexpr int daysOfSeniority = 1500;
    DiceSource dice(seedFrom(draft.context, "officers of " + regiment.text()));
    int spare = 1;
    for (const Grade* grade : ladderOf(byId(draft.rules.regiments, regiment), draft.rules)) {
        if (!grade->places) {
            continue;
        }
        const int wanted = *grade->places - std::exchange(spare, 0);
        for (int held = countOf(holdersOf(draft.view(), regiment, grade->id)); held < wanted; ++held) {
            draft.army.officers.push_back(
                {.id = OfficerId::random(),
                 .name = suggestName({.nation = draft.rules.names.nation}, dice, draft.characters),
                 .regiment = regiment,
                 .grade = grade->id,
                 .ranked = {
                     std::max(0, draft.now.minute - (1 + dice.below(daysOfSeniority)) * Moment::day)}});
        }
    }
}

void fillArmyList(const CareerDraft& draft) {
    for (const RegimentInfo& regiment : onOffer(draft.rules.regiments)) {
        fillRegiment(draft, regiment.id);
    }
}

} // namespace hmr
