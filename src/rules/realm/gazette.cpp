#include "rules/realm/gazette.h"

#include "core/text.h"
#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/prices.h"
#include "rules/realm/ships.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

namespace hmr {

namespace {

Report::Cell numberCell(int number) {
    return cellOf(std::to_string(number));
}

Report::Table unitsTable(const RealmView& view, const std::vector<const Corps*>& units) {
    Report::Table table{.columns = {{"Unit", 4.2},
                                    {"", 4.6},
                                    {"With", 3},
                                    {"Morale", 1.6},
                                    {"Strength", 1.6},
                                    {"Points", 1.1, true}},
                        .ruled = true};
    for (const Corps* corps : units) {
        const std::string options = optionsText(*corps);
        const int morale = moraleOf(view, *corps).total();
        table.rows.push_back({cellOf(titleOf(*corps), Span::Style::Strong),
                              cellOf(kindOf(view, *corps) + (options.empty() ? "" : ": " + lowered(options))),
                              cellOf(stationOf(view, *corps)),
                              morale == corps->morale
                                  ? numberCell(morale)
                                  : cellOf(fmt::format("{}, now {}", corps->morale, morale)),
                              {.boxes = corps->strength, .crossed = corps->strength - strengthOf(*corps)},
                              numberCell(priceOf(*corps, view.rules.figures).total())});
    }
    return table;
}

void addProvince(std::vector<Report::Block>& blocks, const RealmView& view, const Province& province) {
    std::vector<std::string> points;
    for (const auto& [purse, account] : accountsOf(view, province)) {
        points.push_back(
            fmt::format("{} {} of {}", lowered(nameOf(purse)), account.spent.total(), account.yield.total()));
    }
    std::vector<std::string> traits;
    addIf(traits, !province.governor.empty(), "Governor " + province.governor);
    addIf(traits, province.border, "A Military Border");
    for (const Endowment& each : province.endowments) {
        addIf(traits, each.boon.has_value(), each.boon ? byId(view.rules.boons, *each.boon).name : "");
        addIf(traits, each.bane.has_value(),
              each.bane ? fmt::format("{} ({})", nameOf(*each.bane),
                                      lowered(effectOf(*each.bane, view.rules.figures)))
                        : "");
    }
    traits.push_back(fmt::format("Points spent†: {}.", fmt::join(points, ", ")));
    blocks.insert(blocks.end(), {Report::Heading{titleOf(province), {}},
                                 Report::Paragraph{{{fmt::format("{}", fmt::join(traits, ". "))}}}});
    if (const auto units = rowsWhere(
            view.theatre.corps,
            [&](const Corps& corps) { return corps.realm == province.realm && corps.home == province.id; });
        !units.empty()) {
        blocks.emplace_back(unitsTable(view, units));
    }
}

Report::Table shipsTable(const RealmView& view, const std::vector<const Ship*>& ships) {
    Report::Table table{
        .columns =
            {{"Ship", 3}, {"", 2}, {"Batteries", 1.3}, {"Sailors", 1.1}, {"Hull†", 4.4}, {"Rigging†", 3}},
        .ruled = true};
    for (const Ship* ship : ships) {
        table.rows.push_back(
            {cellOf(titleOf(*ship), Span::Style::Strong),
             cellOf(std::string(rateOf(ship->masts)) +
                    (afloat(*ship, view.rules.figures) ? "" : ", " + conditionOf(view, *ship))),
             numberCell(batteriesOf(view, *ship).total()),
             numberCell(sailorsOf(view, *ship).total()),
             {.boxes = hullOf(*ship, view.rules.figures), .crossed = ship->hull},
             {.boxes = riggingOf(*ship, view.rules.figures), .crossed = ship->rigging}});
    }
    return table;
}

} // namespace

std::string stationOf(const RealmView& view, const Corps& corps) {
    return strengthOf(corps) == 0 ? (corps.captured ? "Prisoners" : "Destroyed")
           : corps.army           ? titleOf(view.army(*corps.army))
           : corps.ship           ? titleOf(byId(view.theatre.ships, *corps.ship))
           : corps.policing       ? "Policing " + titleOf(*view.province(corps.policing))
                                  : "At home";
}

std::string kindOf(const RealmView& view, const Corps& corps) {
    switch (corps.levy) {
    case Levy::Militia: return corps.poorlyTrained ? "Landwehr" : "Militia";
    case Levy::WildGeese: return "Wild Geese";
    case Levy::Dowry:
        return fmt::format("{}, from {}", nameOf(corps.branch),
                           corps.foreign ? titleOf(view.realm(*corps.foreign)) : "a dowry");
    default: return std::string(nameOf(corps.branch));
    }
}

Report::Sheet realmSheet(const RealmView& view, const Realm& realm) {
    std::vector<Report::Block> blocks;
    for (const Objections& faults : {faultsOf(view, realm), faultsInForces(view, realm.id)}) {
        for (const std::string& fault : faults) {
            blocks.emplace_back(entryOf("Not legal", fault));
        }
    }
    Report::Table leaders{.columns = {{"", 1}, {"", 1}}};
    for (const Commander& commander : commandersOf(view, realm.id)) {
        leaders.rows.push_back(
            {cellOf(commander.name, Span::Style::Strong), cellOf(std::string(commander.command))});
    }
    blocks.insert(blocks.end(), {Report::Heading{"Commanders", {}}, leaders});
    const auto provinces = view.provincesOf(realm.id);
    for (const Province* province : provinces) {
        addProvince(blocks, view, *province);
    }
    if (const auto others = rowsWhere(view.theatre.corps,
                                      [&](const Corps& corps) {
                                          return corps.realm == realm.id &&
                                                 !contains(provinces, view.province(corps.home));
                                      });
        !others.empty()) {
        blocks.insert(blocks.end(), {Report::Heading{"Other troops", {}}, unitsTable(view, others)});
    }
    if (const auto ships =
            rowsWhere(view.theatre.ships, [&](const Ship& ship) { return ship.realm == realm.id; });
        !ships.empty()) {
        blocks.insert(blocks.end(),
                      {Report::Heading{"The navy", counted(marinesOf(view, realm.id), "company of marines",
                                                           "companies of marines")},
                       shipsTable(view, ships)});
    }
    return {.title = titleOf(realm),
            .subtitle = dignityOf(view, realm).name,
            .brand = "Duke, Elector, King",
            .summary = fmt::format("Week {}", view.theatre.week),
            .bands = {{{1, blocks}}},
            .footer = "† The game’s own tables are lost, and these figures are this app’s, or your table’s"};
}

Report::Table endowmentsTable(const RealmRules& rules) {
    Report::Table table{.columns = {{"d12", 0.6}, {"", 2.6}, {"Effect", 6}}, .ruled = true};
    for (const Boon& boon : onOffer(rules.boons)) {
        table.rows.push_back({{}, cellOf(boon.name, Span::Style::Strong), cellOf(effectOf(boon) + "†")});
    }
    for (int face = 1; face <= baneCount; ++face) {
        const auto bane = static_cast<Bane>(face - 1);
        table.rows.push_back({numberCell(face), cellOf(std::string(nameOf(bane)), Span::Style::Strong),
                              cellOf(effectOf(bane, rules.figures))});
    }
    return table;
}

} // namespace hmr
