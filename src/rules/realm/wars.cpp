#include "rules/realm/wars.h"

#include "core/text.h"
#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/stations.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace hmr {

namespace {

void dismissGeese(const RealmDraft& draft, RealmId holder, RealmId from) {
    if (dismiss(draft, [&](const Corps& corps) {
            return corps.levy == Levy::WildGeese && corps.realm == holder && corps.foreign == from;
        })) {
        draft.say("realm.geese_leave", {titleOf(draft.realm(holder)), titleOf(draft.realm(from))});
    }
}

/// Whoever else keeps the victim's exiles must join in, or lose them.
void declareWar(const RealmDraft& draft, RealmId victim) {
    const RealmView view = draft.view();
    for (const Realm& holder : draft.theatre.realms) {
        const bool keeps = std::ranges::any_of(draft.theatre.corps, [&](const Corps& corps) {
            return corps.levy == Levy::WildGeese && corps.realm == holder.id && corps.foreign == victim;
        });
        if (keeps && !view.foes(holder.id, victim) &&
            draft.confirms(
                toHex(holder.id.bits),
                fmt::format("{} stays out of this war, and so loses its Wild Geese", titleOf(holder)))) {
            dismissGeese(draft, holder.id, victim);
        }
    }
}

void endWar(const RealmDraft& draft, RealmId first, RealmId second) {
    const RealmView view = draft.view();
    const int answer = askGm(draft.context, {std::nullopt, "victor"}, "The war was won by",
                             {"Neither", titleOf(view.realm(first)), titleOf(view.realm(second))});
    if (answer > 1) {
        const RealmId victor = answer == 2 ? first : second;
        const RealmId loser = answer == 2 ? second : first;
        draft.say("realm.war_won", {titleOf(view.realm(victor)), titleOf(view.realm(loser))},
                  {.origin = Origin::Gm});
        dismissGeese(draft, victor, loser);
        for (const Province* province : view.provincesOf(loser)) {
            if (province->rebels > 0) {
                const auto duchy = RealmId::random();
                draft.theatre.realms.push_back(newRealm(view, duchy, "Duchy of " + titleOf(*province)));
                cede(draft, province->id, duchy);
            } else if (timesIn(province, Bane::Disputed) > 0 &&
                       draft.confirms(toHex(province->id.bits),
                                      fmt::format("{} takes the disputed {}", titleOf(view.realm(victor)),
                                                  titleOf(*province)))) {
                cede(draft, province->id, victor);
            }
        }
    }
    for (const RealmId id : {first, second}) {
        std::erase_if(draft.theatre.crossed, [&](const auto& last) {
            return last.second == id && view.ownerOf(view.area(last.first)) == (id == first ? second : first);
        });
        draft.realm(id).treatyBreaker = false;
        if (!view.atWar(id)) {
            draft.realm(id).invadedAt.reset();
            draft.realm(id).calledMilitia = false;
            if (dismiss(draft, [&](const Corps& corps) {
                    return corps.realm == id && corps.levy == Levy::Militia;
                })) {
                draft.say("realm.militia_leave", {titleOf(draft.realm(id))}, {.origin = Origin::Ours});
            }
            if (const int held = countOf(
                    rowsWhere(draft.theatre.corps,
                              [&](const Corps& corps) { return corps.realm == id && corps.captured; }));
                held > 0) {
                draft.say("realm.still_held", {titleOf(draft.realm(id))},
                          {.numbers = {{"units", held}}, .origin = Origin::Ours});
            }
        }
    }
    std::erase_if(draft.theatre.sieges, [&](const Siege& siege) {
        return !view.foes(siege.besieger, view.holderOf(view.area(siege.id))) &&
               (siege.besieger == first || siege.besieger == second);
    });
}

/// Asks where a beaten army goes. The preset is its own fortress, or else friendly ground. An army that
/// leaves the area moves no further this week.
void fallBack(const RealmDraft& draft, const FieldArmy& army) {
    const RealmView view = draft.view();
    const auto friendly = [&](const Area* area) { return view.friends(army.realm, view.holderOf(*area)); };
    const Area& here = view.area(army.area);
    const bool sheltered = view.isFortress(here) && friendly(&here);
    const std::vector<const Area*> near = neighboursOf(view.atlas(), here.id);
    std::vector<std::string> answers{sheltered ? "The fortress" : "It stays"};
    for (const Area* area : near) {
        answers.push_back(titleOf(*area));
    }
    const auto safe = std::ranges::find_if(near, friendly);
    const std::string question = titleOf(army) + " falls back to";
    const int answer = askGm(draft.context, {std::nullopt, toHex(army.id.bits)}, question, answers,
                             sheltered || safe == near.end() ? 1 : static_cast<int>(safe - near.begin()) + 2);
    if (answer > 1) {
        arrive(draft, army.id, near.at(answer - 2)->id);
        draft.army(army.id).marches = std::max(army.marches, 2);
    }
}

void addRebels(const RealmDraft& draft, Province& province) {
    province.rebels = std::min(
        mostInTally, province.rebels + throwFor(draft.context, realmThrow(province, "battalions of rebels")));
    draft.say("realm.revolt", {titleOf(province)},
              {.words = {{"rebels", rebelsText(province)}}, .origin = Origin::DukeElectorKing});
}

const char* changeText(Footing before, Footing after) {
    if (after == Footing::War) {
        return "went to war";
    }
    if (before == Footing::War) {
        return after == Footing::Allied ? "made peace, and became allies" : "made peace";
    }
    return after == Footing::Allied ? "became allies" : "ended their alliance";
}

} // namespace

std::string_view nameOf(Footing footing) {
    return std::array{"At peace", "Allied", "At war"}.at(static_cast<std::size_t>(footing));
}

void setFooting(const RealmDraft& draft, RealmId realm, RealmId other, Footing footing) {
    const RealmView view = draft.view();
    const Footing before = view.footing(realm, other);
    if (realm == other || before == footing) {
        return;
    }
    std::erase_if(draft.theatre.pacts, [&](const Pact& pact) {
        return std::minmax(pact.first, pact.second) == std::minmax(realm, other);
    });
    draft.theatre.pacts.push_back({realm, other, footing});
    draft.say("realm.footing", {titleOf(view.realm(realm)), titleOf(view.realm(other))},
              {.words = {{"footing", lowered(nameOf(footing))}, {"change", changeText(before, footing)}},
               .origin = Origin::Gm});
    if (before == Footing::War) {
        endWar(draft, realm, other);
    }
    if (footing == Footing::War) {
        declareWar(draft, other);
    } else if (footing == Footing::Allied) {
        dismissGeese(draft, realm, other);
        dismissGeese(draft, other, realm);
    }
}

int geeseLeft(const RealmView& view, RealmId from) {
    int left = 0;
    for (const Province* province : view.provincesOf(from)) {
        left += timesIn(province, Bane::WildGeese) * view.rules.figures.wildGeese.at(0);
    }
    return left - countOf(rowsWhere(view.theatre.corps, [&](const Corps& corps) {
               return corps.levy == Levy::WildGeese && corps.foreign == from;
           }));
}

void raiseGeese(const RealmDraft& draft, RealmId realm, RealmId from) {
    const RealmView view = draft.view();
    const std::vector<int>& geese = draft.rules.figures.wildGeese;
    const std::string name = titleOf(view.realm(from));
    Objections objections;
    addIf(objections, !view.foes(realm, from),
          fmt::format("Only a realm at war with {} may raise its Wild Geese.", name));
    addIf(objections, geeseLeft(view, from) < geese.at(0), fmt::format("{} has no more Wild Geese.", name));
    confirmOverride(draft.context, objections);
    for (int number = 1; number <= geese.at(0); ++number) {
        draft.theatre.corps.push_back({.id = CorpsId::random(),
                                       .realm = view.realm(realm).id,
                                       .name = fmt::format("{} exiles {}", name, number),
                                       .levy = Levy::WildGeese,
                                       .morale = std::max(Corps{}.morale, geese.at(2)),
                                       .strength = geese.at(1),
                                       .foreign = from});
    }
    draft.say("realm.geese", {titleOf(view.realm(realm)), name});
}

void callMilitia(const RealmDraft& draft, RealmId id) {
    const RealmView view = draft.view();
    const RealmFigures& figures = draft.rules.figures;
    Realm& realm = draft.realm(id);
    const auto at = realm.invadedAt ? realm.invadedAt : realm.capital;
    if (!at) {
        throw Refusal("It has not been invaded, and has no capital for its militia to muster in.");
    }
    const Province* province = view.province(view.area(*at).province);
    Objections objections;
    addIf(objections, !realm.invadedAt || realm.calledMilitia,
          realm.calledMilitia ? "It has had its militia in this war." : "It has not been invaded.");
    addIf(objections, !raisesMilitia(province), "The province’s people will not serve.");
    confirmOverride(draft.context, objections);
    realm.calledMilitia = true;
    const int dice =
        figures.militiaDice.at(0) + (province != nullptr && province->border ? figures.militiaDice.at(1) : 0);
    const int rolled =
        dice == 0 ? 0 : throwFor(draft.context, realmThrow(realm, "battalions of militia", dice));
    ChoicePrompt swaps{.key = {std::nullopt, fmt::format("landwehr of {}", rolled)},
                       .question = "How many battalions of Landwehr, at two of militia each"};
    for (int count = 0; 2 * count <= rolled; ++count) {
        swaps.options.push_back(
            {count, fmt::format("{} Landwehr and {} militia", count == 0 ? "No" : std::to_string(count),
                                rolled - 2 * count)});
    }
    const int landwehr = draft.context.choose(swaps);
    FieldArmy& army = formArmy(draft, FieldArmyId::random(), id, *at);
    army.name = "Militia of " + titleOf(view.area(*at));
    army.leader.reset();
    for (int number = 1; number <= rolled - landwehr; ++number) {
        draft.theatre.corps.push_back(
            {.id = CorpsId::random(),
             .realm = id,
             .name = fmt::format("{} {}", number <= landwehr ? "Landwehr" : "Militia", number),
             .home = view.area(*at).province,
             .levy = Levy::Militia,
             .morale = std::max(Corps{}.morale, figures.militia.at(1)),
             .strength = figures.militia.at(0),
             .poorlyTrained = number <= landwehr,
             .army = army.id});
    }
    draft.say("realm.militia", {titleOf(realm)},
              {.numbers = {{"militia", rolled - 2 * landwehr}, {"landwehr", landwehr}},
               .origin = Origin::DukeElectorKing});
}

void rollRevolt(const RealmDraft& draft, ProvinceId id) {
    Province& province = draft.province(id);
    province.rolledRevolt = true;
    ThrowPrompt prompt = realmThrow(province, "a revolt");
    prompt.needs =
        because(nameOf(Bane::Rebellious), draft.rules.figures.revoltNeeds, Origin::DukeElectorKing);
    if (throwAgainst(draft.context, prompt)) {
        addRebels(draft, province);
    }
}

std::string rebelsText(const Province& province) {
    return fmt::format("{} of militia, with {}{}", counted(province.rebels, "battalion", "battalions"),
                       counted(1 + province.rebelWins, "brigade commander", "brigade commanders"),
                       province.rebelWins > 0 ? " and an army commander" : "");
}

void fightRebels(const RealmDraft& draft, ProvinceId id) {
    Province& province = draft.province(id);
    province.rebelsFought = true;
    if (askGm(draft.context, {std::nullopt, "rebels"}, "The rebels of " + titleOf(province),
              {"Were crushed", "Won"}) == 1) {
        province.rebels = province.rebelWins = 0;
        return draft.say("realm.crushed", {titleOf(province)});
    }
    province.rebelWins = std::min(mostInTally, province.rebelWins + 1);
    addRebels(draft, province);
}

std::vector<const Province*> suspectsIn(const RealmView& view, AreaId area) {
    return rowsWhere(view.theatre.provinces, [&](const Province& province) {
        return !province.cheated && timesIn(&province, Bane::Corrupt) > 0 &&
               std::ranges::any_of(view.theatre.corps, [&](const Corps& corps) {
                   return corps.home == province.id && corps.army && view.army(*corps.army).area == area;
               });
    });
}

void rollCorruption(const RealmDraft& draft, ProvinceId id) {
    Province& province = draft.province(id);
    ThrowPrompt prompt = realmThrow(province, "honest supplies");
    prompt.needs =
        because(nameOf(Bane::Corrupt), draft.rules.figures.corruptUpTo + 1, Origin::DukeElectorKing);
    prompt.risk = "Otherwise its troops have 1 less morale in this battle.";
    province.cheated = !throwAgainst(draft.context, prompt);
}

void settleBattle(const RealmDraft& draft, AreaId area, std::optional<RealmId> winner) {
    const RealmView view = draft.view();
    const Realm* victor = winner ? &view.realm(*winner) : nullptr;
    for (const FieldArmy* army : view.armiesIn(area)) {
        for (const Corps* corps : view.corpsOf(army->id)) {
            if (corps->home) {
                draft.province(*corps->home).cheated.reset();
            }
        }
        if (victor != nullptr && view.foes(victor->id, army->realm) && !view.corpsOf(army->id).empty()) {
            fallBack(draft, *army);
        }
    }
    for (const FieldArmy* army : view.armiesIn(area)) {
        if (victor != nullptr && army->realm == victor->id) {
            arrive(draft, army->id, area);
        }
    }
    draft.theatre.fought.push_back(area);
    const std::string result = victor == nullptr ? "A draw" : "A victory for " + titleOf(*victor);
    draft.say("realm.battle", {titleOf(view.area(area))},
              {.words = {{"result", result}, {"outcome", uncapitalised(result)}}, .origin = Origin::Gm});
    eraseById(draft.theatre.meetings, area);
}

} // namespace hmr
