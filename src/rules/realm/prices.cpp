#include "rules/realm/prices.h"

#include "core/text.h"
#include "rules/realm/ships.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hmr {

namespace {

enum OptionCost : std::size_t { Detachable, Heavy, Lances, SkirmishOnly, PoorlyTrained, Horse };

constexpr int plainMorale = 4;
constexpr int gunsFrom = 5;
constexpr int eliteMorale = 6;

int byMorale(const std::vector<int>& prices, int morale) {
    return prices.at(std::min(morale, eliteMorale) - plainMorale);
}

void addDiscounts(Explained& price, const Corps& corps, int each) {
    addStated(price, "poorly trained", corps.poorlyTrained ? -each : 0);
    addStated(price, "no elites", corps.noElites ? -each : 0);
}

void takeShare(Explained& price, std::string_view why, int parts) {
    addStated(price, why, (price.total() + parts - 1) / parts - price.total());
}

Explained footPrice(const Corps& corps, const RealmFigures& figures) {
    Explained price;
    if (corps.branch != Branch::Line) {
        const int morale = isEngineers(corps) ? std::min(corps.morale, gunsFrom) : corps.morale;
        addStated(price, "a skirmish stand",
                  (morale - figures.skirmisherCost.at(0)) * figures.skirmisherCost.at(1) * corps.strength);
        addOurs(price, "high morale", (corps.morale - morale) * figures.engineerPremium);
        addDiscounts(price, corps, figures.discounts.at(1));
        return price;
    }
    const int size = corps.strength + figures.battalionCost.at(1);
    addStated(price, "a battalion", (corps.morale - figures.battalionCost.at(0)) * size);
    addStated(price, "shock troops", corps.shock ? size : 0);
    addDiscounts(price, corps, figures.discounts.at(0));
    addStated(price, "detachable skirmishers",
              corps.detachable ? corps.strength * figures.optionCost.at(Detachable) : 0);
    takeShare(price, "a garrison", corps.reserve ? figures.reserveShares.at(0) : 1);
    addOurs(price, "battalion guns", corps.guns ? figures.battalionGuns : 0);
    return price;
}

int horsePremium(const Corps& corps, const RealmFigures& figures) {
    return corps.levy == Levy::Bought && corps.branch == Branch::Battery && corps.horse
               ? corps.strength * figures.optionCost.at(Horse)
               : 0;
}

Purse purseOf(const Corps& corps, const Boon& boons) {
    if (isEngineers(corps) || (corps.branch == Branch::Skirmishers && !boons.skirmishers) ||
        (corps.branch == Branch::LightCavalry && !boons.lightCavalry)) {
        return Purse::Special;
    }
    return isFoot(corps) ? Purse::Infantry : isHorse(corps) ? Purse::Cavalry : Purse::Artillery;
}

std::pair<int, int> strengthsOf(Branch branch) {
    return std::array{std::pair{2, 3}, std::pair{1, 1}, std::pair{2, 3}, std::pair{2, 3}, std::pair{1, 3},
                      std::pair{1, 2}, std::pair{1, 1}, std::pair{1, 1}, std::pair{1, 1}}
        .at(static_cast<std::size_t>(branch));
}

void addProvinceFaults(Objections& faults, const RealmView& view, const Province& province) {
    const Account special = accountsOf(view, province).at(Purse::Special);
    addIf(faults, special.spent.total() > special.yield.total(),
          fmt::format("{} is {} short, with all its special points spent.", titleOf(province),
                      counted(special.spent.total() - special.yield.total(), "point", "points")));
    const auto guards = std::ranges::count_if(view.theatre.corps, [&](const Corps& corps) {
        return corps.home == province.id && corps.realm == province.realm && corps.branch == Branch::Line &&
               corps.morale > eliteMorale;
    });
    const int allowed = boonsOf(&province, view.rules).guards;
    addIf(faults, guards > allowed,
          allowed == 0 ? fmt::format("Morale 7 needs Guards, which {} has not.", titleOf(province))
                       : fmt::format("{} may have {} of Guards.", titleOf(province),
                                     counted(allowed, "battalion", "battalions")));
    addIf(
        faults,
        timesIn(&province, Bane::Brigandage) > 0 &&
            std::ranges::none_of(view.theatre.corps,
                                 [&](const Corps& corps) {
                                     return corps.policing == province.id && corps.realm == province.realm &&
                                            corps.branch == Branch::LightCavalry && !corps.skirmishOnly &&
                                            strengthOf(corps) > 0;
                                 }),
        fmt::format("{} needs regular light cavalry based there, against its brigands.", titleOf(province)));
    std::ranges::copy(faultsInYards(view, province), std::back_inserter(faults));
}

} // namespace

std::string_view nameOf(Calibre calibre) {
    return std::array{"Mortars", "Very light", "Light", "Field", "Heavy", "Siege"}.at(
        static_cast<std::size_t>(calibre));
}

std::vector<CorpsOption> optionsFor(Branch branch) {
    const CorpsOption poor{&Corps::poorlyTrained, "Poorly trained"};
    const CorpsOption plain{&Corps::noElites, "No elites"};
    switch (branch) {
    case Branch::Line:
        return {{&Corps::guns, "Battalion guns"},
                {&Corps::shock, "Shock"},
                {&Corps::detachable, "Detachable skirmishers"},
                poor,
                plain,
                {&Corps::reserve, "Garrison"}};
    case Branch::Skirmishers: return {poor, plain};
    case Branch::MediumCavalry:
    case Branch::HeavyCavalry: return {poor};
    case Branch::LightCavalry:
        return {{&Corps::lances, "Lances"}, {&Corps::skirmishOnly, "Skirmish only"}, poor};
    case Branch::Battery:
        return {{&Corps::horse, "Horse artillery"}, {&Corps::reserve, "Fortress guns"}, poor};
    default: return {};
    }
}

std::string optionsText(const Corps& corps) {
    std::vector<std::string> parts;
    addIf(parts, corps.branch == Branch::Battery || corps.branch == Branch::NavalBattery,
          std::string(nameOf(corps.calibre)));
    for (const CorpsOption& option : optionsFor(corps.branch)) {
        addIf(parts, corps.*option.flag, parts.empty() ? std::string(option.name) : lowered(option.name));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

Explained priceOf(const Corps& corps, const RealmFigures& figures) {
    if (corps.levy != Levy::Bought) {
        return {};
    }
    if (isFoot(corps) || isEngineers(corps)) {
        return footPrice(corps, figures);
    }
    Explained price;
    const auto option = [&](std::string_view name, bool has, OptionCost cost) {
        addStated(price, name, has ? corps.strength * figures.optionCost.at(cost) : 0);
    };
    if (corps.branch == Branch::LightCavalry) {
        addStated(price, "light cavalry",
                  (corps.morale - figures.lightCavalryCost.at(0)) * figures.lightCavalryCost.at(1) *
                      corps.strength);
        option("lances", corps.lances, Lances);
        option("skirmish only", corps.skirmishOnly, SkirmishOnly);
    } else if (isHorse(corps)) {
        addOurs(price, "a cavalry regiment", byMorale(figures.cavalryCost, corps.morale) * corps.strength);
        option("heavy horses", corps.branch == Branch::HeavyCavalry, Heavy);
    } else {
        const bool naval = corps.branch == Branch::NavalBattery;
        addOurs(price, "a battery",
                byMorale(figures.artilleryCost, naval ? plainMorale : corps.morale) * corps.strength);
        addStated(price, "weight of guns",
                  figures.calibreCost.at(static_cast<std::size_t>(corps.calibre)) * corps.strength);
        addStated(price, "high morale", naval && corps.morale > plainMorale ? figures.navalPremium : 0);
    }
    option("poorly trained", corps.poorlyTrained, PoorlyTrained);
    takeShare(price, "fortress guns", corps.reserve ? figures.reserveShares.at(1) : 1);
    addStated(price, "horse artillery, in cavalry points", horsePremium(corps, figures));
    return price;
}

std::map<Purse, Account> accountsOf(const RealmView& view, const Province& province) {
    std::map<Purse, Account> accounts;
    const Boon boons = boonsOf(&province, view.rules);
    for (const Corps& corps : view.theatre.corps) {
        // Points stay spent when a province changes hands, for as long as their units exist.
        if (corps.home == province.id) {
            const int premium = horsePremium(corps, view.rules.figures);
            addStated(accounts[purseOf(corps, boons)].spent, titleOf(corps),
                      priceOf(corps, view.rules.figures).total() - premium);
            addStated(accounts[Purse::Cavalry].spent, titleOf(corps), premium);
        }
    }
    for (const Purse purse : allPurses) {
        Account& account = accounts[purse];
        account.yield = yieldOf(view, province, purse);
        const int over =
            purse == Purse::Special ? 0 : std::max(0, account.spent.total() - account.yield.total());
        addStated(accounts[Purse::Special].spent, "topping up " + lowered(nameOf(purse)), over);
    }
    return accounts;
}

Objections faultsOf(const RealmView& view, const Corps& corps) {
    const auto [least, most] = strengthsOf(corps.branch);
    const bool line = corps.branch == Branch::Line;
    const int best = line ? eliteMorale + 1 : corps.branch == Branch::NavalBattery ? gunsFrom : eliteMorale;
    const std::vector<int>& dowry = view.rules.figures.dowry;
    Objections faults;
    addIf(faults, corps.strength < least || corps.strength > most,
          least == most ? fmt::format("its strength is {}", least)
                        : fmt::format("its strength is from {} to {}", least, most));
    addIf(faults, corps.morale > best, fmt::format("its morale is at most {}", best));
    addIf(faults, line && corps.levy == Levy::Bought && corps.morale >= gunsFrom && !corps.guns,
          "morale 5 and above must have battalion guns");
    addIf(faults, corps.shock && corps.morale < eliteMorale, "shock needs morale 6");
    addIf(faults,
          corps.branch == Branch::HeavyCavalry && timesIn(view.province(corps.home), Bane::SmallHorses) > 0,
          "its province has small horses");
    addIf(faults,
          corps.horse &&
              (corps.reserve || (corps.calibre != Calibre::Light && corps.calibre != Calibre::Field)),
          "only light and field batteries can be horse artillery");
    addIf(faults, corps.levy == Levy::Dowry && (corps.strength > dowry.at(0) || corps.morale > dowry.at(1)),
          fmt::format("a dowry has at most strength {} and morale {}", dowry.at(0), dowry.at(1)));
    for (std::string& fault : faults) {
        fault = fmt::format("{}: {}.", titleOf(corps), fault);
    }
    return faults;
}

Objections faultsInForces(const RealmView& view, RealmId id) {
    Objections faults;
    int battalions = 0;
    int elite = 0;
    for (const Corps& corps : view.theatre.corps) {
        if (corps.realm == id) {
            std::ranges::copy(faultsOf(view, corps), std::back_inserter(faults));
            battalions += corps.branch == Branch::Line && corps.levy != Levy::Militia ? 1 : 0;
            elite += corps.branch == Branch::Line && corps.morale >= eliteMorale ? 1 : 0;
        }
    }
    addIf(faults, elite > battalions / view.rules.figures.eliteShare,
          fmt::format("Only 1 battalion in {} may have morale 6 or more.", view.rules.figures.eliteShare));
    for (const Province* province : view.provincesOf(id)) {
        addProvinceFaults(faults, view, *province);
    }
    for (const Ship& ship : view.theatre.ships) {
        addIf(faults, ship.realm == id && roomIn(view, ship).total() < 0,
              titleOf(ship) + " is overloaded. Put some of its guns ashore, on the Ships tab.");
    }
    return faults;
}

void muster(const RealmDraft& draft, RealmId id, const std::function<void()>& change) {
    const Objections before = faultsInForces(draft.view(), id);
    change();
    Objections fresh = faultsInForces(draft.view(), id);
    std::erase_if(fresh, [&](const std::string& fault) { return contains(before, fault); });
    confirmOverride(draft.context, fresh);
}

Corps plainCorps(Branch branch) {
    return {.branch = branch,
            .strength = strengthsOf(branch).first,
            .calibre = branch == Branch::NavalBattery ? Calibre::Heavy : Calibre::Light};
}

void buyCorps(const RealmDraft& draft, CorpsId id, ProvinceId home, Branch branch) {
    const Province& province = draft.province(home);
    if (!province.realm) {
        throw Refusal("That province is in no realm.");
    }
    const auto alike = std::ranges::count_if(draft.theatre.corps, [&](const Corps& other) {
        return other.home == home && other.branch == branch;
    });
    Corps corps = plainCorps(branch);
    corps.id = id;
    corps.realm = *province.realm;
    corps.name = fmt::format("{} {} {}", titleOf(province), lowered(nameOf(branch)), alike + 1);
    corps.home = home;
    muster(draft, corps.realm, [&] { draft.theatre.corps.push_back(corps); });
}

void setMorale(Corps& corps, int morale) {
    corps.morale = morale;
    corps.guns = corps.guns || (corps.branch == Branch::Line && morale >= gunsFrom);
}

} // namespace hmr
