#include "rules/secrets/gate.h"

#include "core/lookup.h"
#include "core/wording.h"
#include "rules/campaign/agenda.h"
#include "rules/campaign/references.h"
#include "rules/campaign/views.h"
#include "rules/character/creation.h"
#include "rules/character/wounds.h"
#include "rules/combat/muster.h"
#include "rules/gambling/pot.h"
#include "rules/journal/links.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <string>
#include <utility>

namespace hmr {

namespace {

/// Builds a view, one part of the campaign at a time.
class Gate {
public:
    Gate(const Campaign& campaign, const Viewer& viewer)
        : campaign_(campaign), viewer_(viewer), rules_(campaign.rules->character) {}

    Campaign view() {
        // The order matters: the fights decide who is in sight, and the roster which rows and links pass.
        view_ = {.kind = campaign_.kind,
                 .name = campaign_.name,
                 .clock = campaign_.clock,
                 .whereabouts = campaign_.whereabouts,
                 .town = campaign_.town,
                 .historyShown = campaign_.historyShown};
        passFight();
        passSkirmish();
        passOwnPlay();
        passRoster();
        view_.rules = campaign_.rules.listingOnly(tablesFor(view_.roster, campaign_.rules));
        passCompanies();
        passJournal();
        view_.log = logForPlayers(campaign_);
        // The companion games are played with both sides' figures in the open.
        view_.army = Army{.officers = campaign_.army->officers};
        view_.battles = campaign_.battles;
        view_.warbands = campaign_.warbands;
        view_.theatre = campaign_.theatre;
        Handover handover;
        std::ranges::copy_if(campaign_.handover->sheets, std::back_inserter(handover.sheets),
                             [&](const ExchangedSheet& each) { return each.id == viewer_.character; });
        view_.handover = std::move(handover);
        view_.pictures = campaign_.pictures;
        dropUnusedPictures(view_);
        return std::move(view_);
    }

private:
    bool seesSheetOf(const Character* character) const {
        return character != nullptr && (character->role == Role::Party || character->id == viewer_.character);
    }

    void passFight() {
        const auto current = combatOf(campaign_);
        if (!current || (!current->fight.begun() && viewer_.revealed != current->fight.id)) {
            return;
        }
        const Fight& fight = current->fight;
        Combat combat{.fights = {{fight.id, fight.name, fight.round, fight.phase}}, .current = fight.id};
        std::vector<Fighter>& fighters = combat.fights.front().fighters;
        for (const Fighter& fighter : fight.fighters) {
            if (fighter.camp == Camp::Ours && seesSheetOf(campaign_.roster.find(fighter.id))) {
                fighters.push_back(fighter);
            } else {
                fighters.push_back({.id = fighter.id,
                                    .camp = fighter.camp,
                                    .mob = fighter.mob
                                               ? std::optional(Mob{fighter.mob->name, fighter.mob->men})
                                               : std::nullopt,
                                    .position = fighter.position,
                                    .cover = fighter.cover,
                                    .mounted = fighter.mounted,
                                    .exposed = fighter.exposed,
                                    .quit = fighter.quit});
            }
            inSight_.insert(fighter.id);
        }
        for (const Fighter& fighter : fight.fighters) {
            if ((fighter.hidden || fight.ground->fog.covers(fighter.position)) &&
                !seesSheetOf(campaign_.roster.find(fighter.id))) {
                forgetFighter(combat, fighter.id);
                inSight_.erase(fighter.id);
            }
        }
        combat.fights.front().ground = clearGround(*fight.ground);
        view_.combat = std::move(combat);
    }

    /// The backdrop passes whole, with the fog that must mask it before it is drawn.
    Ground clearGround(const Ground& whole) const {
        Ground ground{.backdrop = whole.backdrop,
                      .fog = whole.fog.on ? whole.fog : Fog(),
                      .outlook = whole.outlook,
                      .locked = whole.locked};
        for (const Feature& feature : whole.features) {
            const bool area = byId(campaign_.rules->combat.features, feature.kind).area();
            std::ranges::move(clearParts(feature, area, whole.fog), std::back_inserter(ground.features));
        }
        return ground;
    }

    void passSkirmish() {
        const Skirmishes& all = *campaign_.skirmishes;
        const Skirmish* whole = all.current ? findById(all.all, *all.current) : nullptr;
        if (whole == nullptr || whole->stage == Skirmish::Stage::Setup) {
            return;
        }
        Skirmish skirmish{.id = whole->id,
                          .terms = whole->terms,
                          .stage = whole->stage,
                          .round = whole->round,
                          .men = whole->men,
                          .commander = whole->commander,
                          .orderDice = whole->orderDice,
                          .ordersFrom = whole->ordersFrom,
                          .marks = whole->marks,
                          .finaleRoll = whole->finaleRoll,
                          .ending = whole->ending};
        for (const Skirmisher& man : skirmish.men) {
            inSight_.insert(man.id);
        }
        view_.skirmishes = Skirmishes{{std::move(skirmish)}, whole->id};
    }

    /// A player knows what his own man owes. At cards he sees who sits with him, their best sets and their
    /// winnings. The table sees as much, and is not told that one of the party cheats.
    void passOwnPlay() {
        for (const ToDo& toDo : campaign_.combat->toDos) {
            if (toDo.who == viewer_.character) {
                view_.combat.edit([&](Combat& combat) { combat.toDos.push_back(toDo); });
            }
        }
        const CardTable& whole = *campaign_.cards;
        const auto own = [&](const Gambler& gambler) {
            return viewer_.character ? gambler.id == viewer_.character
                                     : seesSheetOf(campaign_.roster.find(gambler.id));
        };
        if (std::ranges::none_of(whole.seats, own)) {
            return;
        }
        CardTable table{.stake = whole.stake, .handsPlayed = whole.handsPlayed};
        for (const Gambler& gambler : whole.seats) {
            const auto best = gambler.roll ? handOf(*gambler.roll).set : std::nullopt;
            table.seats.push_back(
                gambler.id == viewer_.character
                    ? gambler
                    : Gambler{.id = gambler.id,
                              .stranger = gambler.stranger ? std::optional(Stranger{gambler.stranger->name})
                                                           : std::nullopt,
                              .sittingOut = gambler.sittingOut,
                              .roll = gambler.roll ? std::optional(Roll::called(best ? std::vector{*best}
                                                                                     : std::vector<Set>()))
                                                   : std::nullopt,
                              .top = gambler.top,
                              .share = gambler.share,
                              .total = gambler.total});
            if (Gambler& seat = table.seats.back(); own(gambler)) {
                seat.bonuses = gambler.bonuses;
                seat.stake = gambler.stake;
                seat.hindrance = gambler.hindrance;
                seat.modifier = gambler.modifier;
            }
            inSight_.insert(gambler.id);
        }
        view_.cards = std::move(table);
    }

    std::vector<Reputation> passing(std::vector<Reputation> reputations) const {
        for (Reputation& reputation : reputations) {
            if (reputation.person && !knownToPlayers(campaign_.roster.at(*reputation.person))) {
                reputation.person.reset();
            }
            if (reputation.company && !knownToPlayers(byId(*campaign_.companies, *reputation.company))) {
                reputation.company.reset();
            }
        }
        return reputations;
    }

    Character sheetOf(const Character& man) const {
        Character sheet{.id = man.id,
                        .name = man.name,
                        .role = man.role,
                        .absent = man.absent,
                        .stage = man.stage,
                        .budget = man.budget,
                        .sex = man.sex,
                        .nation = man.nation,
                        .nativeLanguage = man.nativeLanguage,
                        .rank = man.rank,
                        .troop = man.troop,
                        .regiment = man.regiment,
                        .stats = man.stats,
                        .skills = man.skills,
                        .advantages = man.advantages,
                        .problems = man.problems,
                        .reputations = passing(man.reputations),
                        .arms = man.arms,
                        .armour = man.armour,
                        .kit = man.kit,
                        .purse = man.purse,
                        .wounds = man.wounds,
                        .condition = man.condition,
                        .xp = man.xp,
                        .grants = man.grants,
                        .portrait = man.portrait,
                        .history = man.history,
                        .notes = man.notes,
                        .magic = man.magic,
                        .creature = man.creature,
                        .service = man.service};
        // Until the GM confirms a death, the last fatal box reads as Shock and the man as unconscious.
        for (const LocationInfo& location : bodyOf(man, rules_)) {
            if (const Wound wound = woundAt(man, location.id);
                deathUnconfirmed(man, rules_) && location.kind != LocationInfo::Kind::Limb &&
                wound.killing >= boxesAt(man, location, rules_)) {
                setWound(sheet, location.id, {1, wound.killing - 1}, rules_);
                sheet.condition.collapse = Collapse::Unconscious;
            }
        }
        return sheet;
    }

    /// Of anyone else they know the name, the rank and the regiment, and whether he is up, down or screaming.
    Character outlineOf(const Character& man) const {
        Character outline = newCharacter(man.id, rules_);
        outline.stage = Stage::InPlay;
        outline.name = strangersName;
        outline.role = Role::Enemy;
        outline.rank.reset();
        if (knownToPlayers(man) || man.role == Role::Enemy) {
            outline.name = man.name;
            outline.role = man.role;
            outline.shown = man.shown;
            outline.rank = man.rank;
        }
        if (knownToPlayers(man) && man.service) {
            outline.service = Service{.regiment = (*man.service)->regiment,
                                      .ranked = (*man.service)->ranked,
                                      .dormant = (*man.service)->dormant};
        }
        if (inSight_.contains(man.id) && !canAct(man, rules_)) {
            const bool heard = man.condition.collapse == Collapse::Screaming && !dead(man, rules_);
            outline.condition = {.collapse = heard ? Collapse::Screaming : Collapse::Unconscious,
                                 .ruledDead = knownDead(man)};
        }
        return outline;
    }

    void passRoster() {
        std::vector<Shared<Character>> known;
        for (const auto& character : campaign_.roster.all()) {
            if (seesSheetOf(&*character)) {
                known.emplace_back(sheetOf(*character));
            } else if (knownToPlayers(*character) || inSight_.contains(character->id)) {
                known.emplace_back(outlineOf(*character));
            }
        }
        view_.roster = Roster(std::move(known));
    }

    /// The players see all of their own Company, and the name and lasting Qualities of one that is shown.
    void passCompanies() {
        Companies known;
        for (const Company& company : *campaign_.companies) {
            if (!knownToPlayers(company)) {
                continue;
            }
            Company& seen = known.emplace_back(Company{.id = company.id,
                                                       .name = company.name,
                                                       .players = company.players,
                                                       .shown = company.shown,
                                                       .fate = company.fate});
            for (const auto& [quality, rating] : company.qualities) {
                seen.qualities[quality] = company.players ? rating : Rating{rating.lasting};
            }
            if (company.players) {
                seen.carried = company.carried;
                seen.assets = company.assets;
                seen.goals = company.goals;
                seen.reputations = passing(company.reputations);
                std::ranges::copy_if(
                    company.members, std::back_inserter(seen.members), [&](const Member& member) {
                        return !member.character || knownToPlayers(campaign_.roster.at(*member.character));
                    });
            }
        }
        view_.companies = std::move(known);
    }

    /// The players know a shown mission's goal, and the challenges that they have already met.
    Mission missionSoFar(const Mission& whole) const {
        Mission mission{.goal = whole.goal, .begun = whole.begun, .achieved = whole.achieved};
        if (whole.owner && view_.roster.find(*whole.owner) != nullptr) {
            mission.owner = whole.owner;
        }
        for (const Challenge& each : whole.challenges) {
            if (each.won) {
                mission.challenges.push_back(
                    {.id = each.id, .kind = each.kind, .title = each.title, .won = each.won});
            }
        }
        return mission;
    }

    void passJournal() {
        if (campaign_.journal->notes.empty()) {
            return;
        }
        const Directory directory = directoryOf(campaign_);
        Journal journal;
        for (const Shared<Note>& note : campaign_.journal->notes) {
            if (!note->shown) {
                continue;
            }
            Note seen{.id = note->id,
                      .kind = note->kind,
                      .title = note->title,
                      .body = withoutSecretLinks(note->body, directory),
                      .shown = true,
                      .date = note->date,
                      .done = note->done,
                      .mission = missionSoFar(note->mission),
                      .town = note->town};
            std::ranges::copy_if(note->pictures, std::back_inserter(seen.pictures),
                                 [&](const PictureId& picture) {
                                     return seen.body.text.find(addressOf(picture)) != std::string::npos;
                                 });
            journal.notes.emplace_back(std::move(seen));
        }
        view_.journal = std::move(journal);
    }

    const Campaign& campaign_;
    const Viewer& viewer_;
    const CharacterRules& rules_;
    std::set<CharacterId> inSight_;
    Campaign view_;
};

} // namespace

Campaign viewFor(const Campaign& campaign, const Viewer& viewer) {
    return viewer.kind == Viewer::Kind::Gm ? campaign : Gate(campaign, viewer).view();
}

} // namespace hmr
