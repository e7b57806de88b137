#include "rules/play/realm_moves.h"

#include "core/text.h"
#include "rules/realm/marriages.h"
#include "rules/realm/nobility.h"
#include "rules/realm/prices.h"
#include "rules/realm/provinces.h"
#include "rules/realm/ships.h"
#include "rules/realm/stations.h"
#include "rules/realm/wars.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <optional>

namespace hmr {

namespace {

void listProvincesToTake(const MoveList& list, const RealmView& view, const Realm& realm) {
    const auto offer = [&](const MoveList& place, const Province& province) {
        return place
            .add({"realm.take_province", province.id}, titleOf(province), with(cede, province.id, realm.id))
            .undo("a province changes hands");
    };
    for (const Province& province : view.theatre.provinces) {
        if (!province.realm) {
            constexpr std::size_t mostNamed = 5;
            std::vector<std::string> areas;
            for (const Area* area : view.areasOf(province.id)) {
                addIf(areas, areas.size() < mostNamed, titleOf(*area));
            }
            offer(list, province).aside(fmt::format("{}", fmt::join(areas, ", ")));
        }
    }
    for (const Realm& other : view.theatre.realms) {
        if (other.id != realm.id) {
            const MoveList ceded = list.section("Ceded by " + titleOf(other));
            for (const Province* province : view.provincesOf(other.id)) {
                offer(ceded, *province);
            }
        }
    }
}

void listFootings(const MoveList& list, const RealmView& view, RealmId realm, RealmId other) {
    for (const Footing footing : {Footing::Peace, Footing::Allied, Footing::War}) {
        list.add({"realm.footing", footing}, std::string(nameOf(footing)),
                 with(setFooting, realm, other, footing))
            .undo("war and peace")
            .ticked(footing == view.footing(realm, other));
    }
}

void listProvince(const MoveList& list, const RealmView& view, const Province& province) {
    const ProvinceId id = province.id;
    const MoveList own = list.named("realm.province");
    const MoveList boons = own.section("Take an advantage");
    for (const Boon& boon : onOffer(view.rules.boons)) {
        boons
            .add({"realm.advantage", boon.id}, boon.name + ": " + lowered(effectOf(boon)),
                 with(takeBoon, id, boon.id))
            .undo("take an advantage");
    }
    const MoveList rest = own.section();
    rest.add("realm.border", "A Military Border", with(setBorder, id, !province.border))
        .ticked(province.border);
    rest.add("realm.give_up", "Give it up", with(cede, id, std::optional<RealmId>()))
        .ruling(titleOf(province), "it is in no realm")
        .undo("give up a province");
    for (const Branch branch : allBranches) {
        list.add({"realm.buy", branch}, std::string(nameOf(branch)),
                 [id, branch](const RealmDraft& draft) { buyCorps(draft, CorpsId::random(), id, branch); })
            .aside(counted(priceOf(plainCorps(branch), list.campaign().rules->realm.figures).total(), "point",
                           "points"))
            .undo("buy a unit");
    }
    for (int masts = 1; masts <= mostMasts; ++masts) {
        list.add({"realm.build", masts}, std::string(rateOf(masts)),
                 [id, masts](const RealmDraft& draft) {
                     const Ship ship = newShip(draft.view(), ShipId::random(), draft.province(id), masts);
                     muster(draft, ship.realm, [&] { draft.theatre.ships.push_back(ship); });
                     draft.say("realm.built", {titleOf(ship), titleOf(draft.province(id))});
                 })
            .aside(counted(masts, "mast", "masts"))
            .undo("build a ship");
    }
}

void listEndowment(const MoveList& list, const Province& province, int index) {
    const MoveList word = list.section("By the GM’s ruling");
    const auto changing = [id = province.id](const std::function<void(std::vector<Endowment>&)>& how) {
        return editTheatre("change an advantage",
                           [id, how](Theatre& theatre) { how(byId(theatre.provinces, id).endowments); });
    };
    for (int face = 0; face <= baneCount; ++face) {
        const auto bane = face < baneCount ? std::optional(static_cast<Bane>(face)) : std::nullopt;
        word.add({"realm.disadvantage", bane}, bane ? std::string(nameOf(*bane)) : "No disadvantage",
                 changing([index, bane](auto& all) { all.at(index).bane = bane; }))
            .ruling(titleOf(province),
                    "an advantage is paid for by " + std::string(bane ? nameOf(*bane) : "nothing"));
    }
    word.add("realm.remove_advantage", "Remove the advantage too",
             changing([index](auto& all) { all.erase(all.begin() + index); }))
        .ruling(titleOf(province), "an advantage is removed, with its disadvantage");
}

void listFamily(const MoveList& list, const RealmView& view, AreaId city) {
    list.add("realm.advance", "Make him the most senior", with<RealmDraft>(hmr::advance, city))
        .undo("advance a noble");
    for (const std::optional<int> grade : {std::optional<int>(), {2}, {3}, {4}}) {
        list.add({"realm.grade", grade}, grade ? std::to_string(*grade) : "Not painted",
                 with(setGrade, city, grade))
            .aside(grade == 2   ? "plain"
                   : grade == 3 ? "fine: at most half may be above 2"
                   : grade == 4 ? "the best: one to a realm"
                                : "")
            .ticked(grade == familyOf(view, city).grade)
            .undo("grade a figure");
    }
    if (findById(view.theatre.marriages, city) == nullptr) {
        for (const bool neutral : {false, true}) {
            addAreaMoves(
                list.named("realm.propose")
                    .section(neutral ? "A neutral nobleman, for whom rivals may roll"
                                     : "A realm’s nobleman, who may refuse"),
                "realm.propose",
                [&](const Area& area) { return area.city && !view.ownerOf(area) == neutral; },
                [city](AreaId groom) { return with(propose, city, groom); }, "a proposal");
        }
    }
}

void listTreaty(const MoveList& list, const RealmView& view, const Marriage& match) {
    const AreaId id = match.id;
    const std::string name = "The treaty of " + brideOf(view, id);
    if (!match.broken) {
        list.add("realm.sign", "Signed", marking(&Theatre::marriages, id, &Marriage::sealed, !match.sealed))
            .ticked(match.sealed)
            .ruling(name, match.sealed ? "not signed" : "signed")
            .undo("sign a treaty");
        for (const auto party :
             {std::optional(match.from), match.to == match.from ? std::nullopt : match.to}) {
            if (party) {
                list.add({"realm.break_treaty", party}, titleOf(view.realm(*party)) + " breaks it",
                         with(breakTreaty, id, *party))
                    .objectingIf(!match.sealed, "The treaty has not been signed.")
                    .undo("break a treaty");
            }
        }
    }
    list.add("realm.annul", "Annul the marriage",
             [id, dowry = match.dowry](const RealmDraft& draft) {
                 dismiss(draft, [&](const Corps& corps) { return corps.id == dowry; });
                 eraseById(draft.theatre.marriages, id);
             })
        .ruling(name);
}

} // namespace

void addAreaMoves(const MoveList& list, const char* name, const std::function<bool(const Area&)>& wanted,
                  const std::function<Effect(AreaId)>& effect, const std::string& undo) {
    const Theatre& theatre = *list.campaign().theatre;
    std::map<std::optional<ProvinceId>, std::vector<const Area*>> byProvince;
    for (const Area* area : rowsWhere(theatre.atlas->areas, wanted)) {
        byProvince[area->province].push_back(area);
    }
    const auto offer = [&](const MoveList& place, std::optional<ProvinceId> province) {
        for (const Area* area : byProvince[province]) {
            place.add({name, area->id}, titleOf(*area), effect(area->id)).undo(undo);
        }
    };
    for (const Province& province : theatre.provinces) {
        offer(list.submenu(titleOf(province)), province.id);
    }
    offer(list, std::nullopt);
}

void realmMoves(const MovesWanted& wanted) {
    const RealmView view = theatreOf(wanted.campaign);
    realmWarMoves(wanted);
    if (wanted.only == About(Game::Realms)) {
        return;
    }
    realmForceMoves(wanted);
    for (const Realm& realm : view.theatre.realms) {
        if (const auto list = wanted.about(realm.id)) {
            listProvincesToTake(*list, view, realm);
        }
        for (const Realm& other : view.theatre.realms) {
            if (const auto list = wanted.about(realm.id, other.id); list && other.id != realm.id) {
                listFootings(*list, view, realm.id, other.id);
            }
        }
    }
    for (const Province& province : view.theatre.provinces) {
        if (const auto list = wanted.about(province.id); list && province.realm) {
            listProvince(*list, view, province);
        }
        for (int index = 0; index < countOf(province.endowments); ++index) {
            if (const auto list = wanted.about(province.id, index)) {
                listEndowment(*list, province, index);
            }
        }
    }
    for (const Area& area : view.atlas().areas) {
        if (const auto list = area.city ? wanted.about("family", area.id) : std::nullopt;
            list && view.ownerOf(area) && contains(seatsOf(view, *view.province(area.province)), &area)) {
            listFamily(*list, view, area.id);
        }
    }
    wanted.aboutEach(view.theatre.marriages, listTreaty, view, "treaty");
}

} // namespace hmr
