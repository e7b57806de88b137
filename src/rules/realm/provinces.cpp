#include "rules/realm/provinces.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace hmr {

namespace {

bool mustReroll(const RealmView& view, const Province& province, Bane bane) {
    const Boon boons = boonsOf(&province, view.rules);
    if (bane != Bane::WildGeese && timesIn(&province, bane) > 0) {
        return true;
    }
    switch (bane) {
    case Bane::PoorCavalry:
    case Bane::PoorInfantry: return boons.guards > 0;
    case Bane::LowPopulation: return boons.troops > 0;
    case Bane::Primitive: return boons.artillery > 0;
    case Bane::NoIssue: return isCapital(view, province) && view.citiesOf(province.id).size() == 1;
    default: return false;
    }
}

/// Wild Geese are never rolled again, so the loop always ends.
Bane rollBane(const RealmDraft& draft, const Province& province) {
    for (int tried = 0;; ++tried) {
        ThrowPrompt prompt = realmThrow(province, tried == 0 ? "a disadvantage" : "a disadvantage, again");
        prompt.key.why += std::to_string(tried);
        prompt.dice.sides = baneCount;
        prompt.odds = prospectsOf(prompt.dice, 0, [&](int face) {
            return mustReroll(draft.view(), province, static_cast<Bane>(face - 1)) ? "to roll again"
                                                                                   : "to stand";
        });
        if (const auto bane = static_cast<Bane>(throwFor(draft.context, prompt) - 1);
            !mustReroll(draft.view(), province, bane)) {
            return bane;
        }
    }
}

} // namespace

std::string_view nameOf(Purse purse) {
    return std::array{"Infantry", "Cavalry", "Artillery", "Special"}.at(static_cast<std::size_t>(purse));
}

std::string_view nameOf(Bane bane) {
    return std::array{"Poor Cavalry",      "Poor Infantry",        "Low Population", "Disputed Territory",
                      "Disloyal Minority", "Rebellious Peasantry", "Wild Geese",     "Corrupt Governor",
                      "Brigandage",        "No Noble Issue",       "Small Horses",   "Primitive Industry"}
        .at(static_cast<std::size_t>(bane));
}

std::string effectOf(Bane bane, const RealmFigures& figures) {
    return std::array<std::string, baneCount>{
        "Its cavalry have 1 less morale than was paid for",
        "Its infantry have 1 less morale than was paid for",
        fmt::format("{}% fewer infantry and cavalry points", figures.lowPopulation),
        "Whoever beats you in a war may take it",
        "No militia, and the enemy knows your troops there",
        fmt::format("No militia; each week of war it revolts on {}+", figures.revoltNeeds),
        fmt::format("An enemy may raise {} battalions of exiles", figures.wildGeese.at(0)),
        fmt::format("In a battle its troops lose 1 morale on 1–{}", figures.corruptUpTo),
        "A regiment of light cavalry must be based there",
        "One city has no officer and no daughter",
        "No heavy cavalry",
        fmt::format("{}% fewer artillery points", figures.primitiveIndustry)}
        .at(static_cast<std::size_t>(bane));
}

std::string effectOf(const Boon& boon) {
    std::vector<std::string> parts;
    addIf(parts, boon.troops > 0, fmt::format("{}% more infantry and cavalry points", boon.troops));
    addIf(parts, boon.artillery > 0, fmt::format("{}% more artillery points", boon.artillery));
    addIf(parts, boon.guards > 0,
          counted(boon.guards, "battalion", "battalions") + " may be bought with morale 7");
    addIf(parts, boon.skirmishers, "Skirmishers from infantry points");
    addIf(parts, boon.lightCavalry, "Light cavalry from cavalry points");
    addIf(parts, boon.fortress, "A free fortress");
    return fmt::format("{}", fmt::join(parts, "; "));
}

int timesIn(const Province* province, Bane bane) {
    return province == nullptr ? 0
                               : static_cast<int>(std::ranges::count(province->endowments,
                                                                     std::optional(bane), &Endowment::bane));
}

Boon boonsOf(const Province* province, const RealmRules& rules) {
    if (province == nullptr) {
        return {};
    }
    Boon all{.skirmishers = province->border, .lightCavalry = province->border};
    for (const Endowment& each : province->endowments) {
        const Boon boon = each.boon ? byId(rules.boons, *each.boon) : Boon{};
        all.troops += boon.troops;
        all.artillery += boon.artillery;
        all.guards += boon.guards;
        all.skirmishers = all.skirmishers || boon.skirmishers;
        all.lightCavalry = all.lightCavalry || boon.lightCavalry;
    }
    return all;
}

bool raisesMilitia(const Province* province) {
    return timesIn(province, Bane::Disloyal) + timesIn(province, Bane::Rebellious) == 0;
}

bool isCapital(const RealmView& view, const Province& province) {
    const auto capital = province.realm ? view.realm(*province.realm).capital : std::nullopt;
    return capital && view.area(*capital).province == province.id;
}

bool hasDesert(const RealmView& view, std::optional<ProvinceId> id) {
    return id && std::ranges::any_of(view.areasOf(*id),
                                     [&](const Area* area) { return isDesert(view.atlas(), *area); });
}

Explained yieldOf(const RealmView& view, const Province& province, Purse purse) {
    const RealmFigures& figures = view.rules.figures;
    const auto kind = static_cast<std::size_t>(purse);
    const bool small = countOf(view.areasOf(province.id)) <= figures.smallAreas;
    Explained points;
    addOurs(points, small ? "a small province" : "a province",
            (small ? figures.smallPoints : figures.provincePoints).at(kind));
    addOurs(points, "its cities", countOf(view.citiesOf(province.id)) * figures.cityPoints.at(kind));
    const auto scale = [&](std::string_view why, int change, Origin origin) {
        points.add(why,
                   static_cast<int>(std::int64_t{points.total()} * (100 + change) / 100) - points.total(),
                   origin);
    };
    const Boon boons = boonsOf(&province, view.rules);
    if (purse <= Purse::Cavalry) {
        scale("its advantages", boons.troops, Origin::Ours);
        scale("a Military Border", province.border ? -figures.borderShare : 0, Origin::Ours);
        scale(nameOf(Bane::LowPopulation),
              timesIn(&province, Bane::LowPopulation) > 0 ? -figures.lowPopulation : 0,
              Origin::DukeElectorKing);
    } else if (purse == Purse::Artillery) {
        scale("its advantages", boons.artillery, Origin::Ours);
        scale(nameOf(Bane::Primitive),
              timesIn(&province, Bane::Primitive) > 0 ? -figures.primitiveIndustry : 0,
              Origin::DukeElectorKing);
    }
    return points;
}

void takeBoon(const RealmDraft& draft, ProvinceId id, const BoonId& boon) {
    Province& province = draft.province(id);
    const Boon& taken = byId(draft.rules.boons, boon);
    Objections objections;
    addIf(objections, province.border, "A Military Border has no other advantages.");
    addIf(objections, std::ranges::count(province.endowments, std::optional(boon), &Endowment::boon) > 0,
          fmt::format("It has {} already.", taken.name));
    confirmOverride(draft.context, objections);
    const bool free =
        isCapital(draft.view(), province) &&
        std::ranges::none_of(province.endowments, [](const Endowment& each) { return !each.bane; });
    province.endowments.push_back({boon});
    if (free) {
        return draft.say("realm.free_boon", {titleOf(province), taken.name});
    }
    const Bane bane = rollBane(draft, province);
    province.endowments.back().bane = bane;
    draft.say(
        "realm.boon", {titleOf(province), taken.name, std::string(nameOf(bane))},
        {.words = {{"effect", effectOf(bane, draft.rules.figures)}}, .origin = Origin::DukeElectorKing});
}

void setBorder(const RealmDraft& draft, ProvinceId id, bool border) {
    if (border && !draft.province(id).endowments.empty()) {
        confirmOverride(draft.context, {"A Military Border has no other advantages or disadvantages."});
    }
    draft.province(id).border = border;
}

void cede(const RealmDraft& draft, ProvinceId id, std::optional<RealmId> to) {
    Province& province = draft.province(id);
    const RealmView view = draft.view();
    if (province.realm == to) {
        return;
    }
    if (province.realm && isCapital(view, province)) {
        draft.realm(*province.realm).capital.reset();
        std::erase_if(province.endowments, [](const Endowment& each) { return !each.bane; });
    }
    if (province.realm && to) {
        draft.say("realm.ceded",
                  {titleOf(province), titleOf(view.realm(*province.realm)), titleOf(view.realm(*to))});
    }
    const bool first = to && view.provincesOf(*to).empty();
    province.realm = to;
    province.rebels = province.rebelWins = 0;
    for (const Area* area : view.areasOf(id)) {
        draft.theatre.crossed.erase(area->id);
        if (first && area->city && (area->starred || !view.realm(*to).capital)) {
            draft.realm(*to).capital = area->id;
        }
    }
    std::erase_if(draft.theatre.sieges, [&](const Siege& siege) {
        return view.area(siege.id).province == id && !view.foes(siege.besieger, to);
    });
}

} // namespace hmr
