#include "core/text.h"
#include "rules/play/move_list.h"
#include "rules/regiment/fate.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

namespace hmr {

namespace {

void addTakingTheField(const MoveList& list, const ArmyView& view) {
    constexpr int monthsInAYear = 12;
    const auto last = view.army.lastDispatch;
    const bool again = last && monthOf(*last) / monthsInAYear == monthOf(view.now) / monthsInAYear;
    list.add("career.take_field", "Take the field",
             [](const Arguments& given) {
                 const auto chosen = [&](int field) {
                     return given.get<int>(field) == 0 ? std::nullopt : std::optional(given.get<int>(field));
                 };
                 return with(planSummer, chosen(0), chosen(1));
             })
        .asking({{"Commitment, or 0 to roll", 0, 0, DiceSpec{}.sides},
                 {"Deployment, or 0 to roll", 0, 0, DiceSpec{}.sides}})
        .objectingIf(again, "This year’s summer campaign has been fought.");
}

void addSummerSequence(const MoveList& list, const ArmyView& view) {
    const Summer& summer = view.summer();
    for (const SummerFormation& formation : summer.formations) {
        if (!formation.result && concernsAnyone(summer, formation.id)) {
            list.add({"career.result", formation.id}, "The battle result of the " + formation.name,
                     with<CareerDraft>(fightBattle, formation.id))
                .due();
        }
    }
    for (const Campaigner& man : summer.men) {
        if (!man.fate) {
            list.add({"career.fate", man.id},
                     possessive(view.nameOf(man.id)) + " four rolls. Declare his conduct first",
                     with(meetFate, man.id))
                .undo(possessive(view.nameOf(man.id)) + " campaign")
                .objecting(objectionsToServing(list.campaign(), man.id))
                .due();
        }
    }
    list.add("career.dispatch", "Write the dispatch",
             [](const Arguments&) { return endSummer(NoteId::random()); })
        .due();
    list.add("career.abandon", "Abandon", [](const CareerDraft& draft) { draft.army.summer.reset(); })
        .undo("abandon a campaign")
        .ruling("The summer campaign", "abandoned");
}

void addSummerFormationMoves(const MoveList& list, const Summer& summer, const SummerFormation& formation) {
    const FormationId& id = formation.id;
    const MoveList results = list.named("career.results");
    results.add("career.result", "Roll for it", with<CareerDraft>(fightBattle, id))
        .undo("a battle result")
        .objectingIf(formation.result.has_value(), "It has its result already.");
    const MoveList ruled = results.section("By the GM’s ruling");
    for (int result = 1; result <= DiceSpec{}.sides; ++result) {
        ruled
            .add({"career.rule_result", result}, fmt::format("Result {}", result),
                 with(setResult, id, result))
            .undo("rule a battle result")
            .digit(result);
    }
    const MoveList parents = list.section("Under the");
    for (const SummerFormation& other : summer.formations) {
        if (static_cast<int>(other.echelon) + 1 == static_cast<int>(formation.echelon)) {
            parents
                .add(
                    {"career.attach", other.id}, other.name,
                    [id, parent = other.id](const CareerDraft& draft) { attach(draft.summer(), id, parent); })
                .undo("move a formation")
                .ticked(formation.parent == other.id)
                .ruling(formation.name, "under the " + other.name);
        }
    }
}

void addPostings(const MoveList& list, const ArmyView& view, CharacterId id, const Objections& objections) {
    for (const Office office : {Office::Line, Office::Commander, Office::Adjutant}) {
        const MoveList places = list.submenu(std::string(nameOf(office)));
        for (const SummerFormation& formation : view.summer().formations) {
            places
                .add({"career.assign", id, office, formation.id}, formation.name,
                     with<CareerDraft>(assign, id, formation.id, office))
                .undo("post a man")
                .objecting(objections)
                .ruling(view.nameOf(id));
        }
    }
}

std::string conductWithOdds(std::optional<Stance> stance, int conduct, const RegimentRules& rules) {
    if (!stance) {
        return conductText(conduct);
    }
    stance->conduct = conduct;
    const Fortunes fortunes = fortunesOf(*stance, rules);
    const auto chance = [&](const std::optional<Explained>& needs) {
        return percent(chanceOfEarning(needs, conduct, rules));
    };
    return fmt::format("{}: dies {}, mention {}, promotion {}, plunder {}{}", conductText(conduct),
                       percent(chanceOfDying(fortunes, stance->player, rules)), chance(fortunes.mention),
                       chance(fortunes.promotion), chance(fortunes.crowns),
                       conduct > 0 ? "; seen " + percent(chanceOfBeingSeen(conduct, rules)) : "");
}

void addCampaignerMoves(const MoveList& list, const ArmyView& view, const Campaigner& man) {
    constexpr int mostPointsOffered = 6;
    const CharacterId id = man.id;
    const auto stance = stanceOf(view, man);
    for (int conduct = -mostPointsOffered; !man.fate && conduct <= mostPointsOffered; ++conduct) {
        list.add({"career.conduct", conduct}, conductWithOdds(stance, conduct, view.rules),
                 [=](const CareerDraft& draft) { byId(draft.summer().men, id).conduct = conduct; })
            .undo("declare his conduct")
            .ticked(conduct == man.conduct);
    }
    const Objections rolled = man.fate ? Objections{"He has had his rolls for this campaign."} : Objections{};
    const Objections committed = stance && !man.fate ? Objections{"His battle has been fought."} : rolled;
    const MoveList places = list.named("career.places");
    addPostings(places, view, id, committed);
    if (byId(view.summer().formations, man.with).echelon == Echelon::Regiment) {
        places.add("career.battalion", "Give him a battalion or squadron", with(giveBattalion, id))
            .objecting(rolled)
            .ruling(view.nameOf(id));
    }
    places
        .add("career.leave_home", "Leave him at home",
             [id](const CareerDraft& draft) { forgetCampaigner(draft.army, id); })
        .objecting(committed)
        .ruling(view.nameOf(id));
}

void addReinforcements(const MoveList& list, const ArmyView& view) {
    const Summer& summer = view.summer();
    for (const CharacterId id : view.serving()) {
        if (findById(summer.men, id) == nullptr) {
            addPostings(list.submenu(view.nameOf(id)), view, id, objectionsToServing(list.campaign(), id));
        }
    }
    const MoveList regiments = list.section();
    for (const RegimentInfo& regiment : onOffer(view.rules.regiments)) {
        if (std::ranges::count(summer.formations, std::optional(regiment.id), &SummerFormation::regiment) >
            0) {
            continue;
        }
        const MoveList missions = regiments.submenu(regiment.name);
        for (const Operation mission : allOperations) {
            missions
                .add({"career.send", regiment.id, mission}, std::string(nameOf(mission)),
                     with(sendRegiment, regiment.id, mission))
                .undo("send a regiment")
                .ruling(regiment.name, "sent, for " + lowered(nameOf(mission)));
        }
    }
}

} // namespace

void summerMoves(const MovesWanted& wanted) {
    const ArmyView view = armyOf(wanted.campaign);
    if (const auto list = wanted.about("summer")) {
        (view.army.summer ? addSummerSequence : addTakingTheField)(*list, view);
    }
    if (!view.army.summer) {
        return;
    }
    if (const auto list = wanted.about("reinforcements")) {
        addReinforcements(*list, view);
    }
    wanted.aboutEach(view.summer().formations, addSummerFormationMoves, view.summer(), "formation");
    wanted.aboutEach(view.summer().men, addCampaignerMoves, view, "campaigner");
}

} // namespace hmr
