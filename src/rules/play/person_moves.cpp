#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/roll_setup.h"
#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "rules/commands/sessions.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hmr {

namespace {

void addReputation(const MoveList& list, const Character& character, const Reputation& reputation) {
    const CharacterRules& rules = list.campaign().rules->character;
    const CharacterId who = character.id;
    if (reputation.damaged > 0) {
        list.add(
                "reputation.repair", "Repair it: see the odds first",
                [](const Arguments& given) { return rollDice(given.get<RollPlan>(), "repair a Reputation"); })
            .planned(repairPlan(character, reputation.id, rules))
            .rolls()
            .by(playerOf(list.campaign(), who))
            .needs(who);
    }
    const MoveList gm = list.named("rulings").section("The GM");
    if (reputation.sound() > 0) {
        gm.add("reputation.breach",
               fmt::format("A breach of honour: damage {}d", rules.reputation.breachHarm),
               breachHonour(who, {reputation.id}));
    }
    const auto all = listOf(character.reputations, &Reputation::id);
    gm.add("reputation.breach_all", "A breach of honour to every Reputation", breachHonour(who, all));
    gm.submenu("Set the damaged dice")
        .numbers("reputation.damage", {0, reputation.rating}, reputation.damaged,
                 [&](int dice) { return setReputationDamage(who, reputation.id, dice); });
}

void addPerson(const MoveList& list, const Character& character) {
    constexpr int mostBoxes = 99;
    addCare(list, character);
    for (const LocationInfo& location : bodyOf(character, list.campaign().rules->character)) {
        const Wound now = woundAt(character, location.id);
        list.add({"care.mark", location.id}, "Mark the " + location.part.name,
                 [who = character.id, part = location.id](const Arguments& given) {
                     return markWound(who, part, {given.get<int>(0), given.get<int>(1)});
                 })
            .asking({{"Shock", now.shock, 0, mostBoxes}, {"Killing", now.killing, 0, mostBoxes}});
    }
    list.add("person.one_roll", "Make him by one roll", rollCharacter(character.id)).rolls();
}

bool underFire(const Campaign& campaign, CharacterId who) {
    const auto fight = combatOf(campaign);
    const auto skirmish = skirmishOf(campaign);
    return (fight && fight->fight.begun() && findById(fight->fight.fighters, who) != nullptr) ||
           (skirmish && skirmish->skirmish.stage != Skirmish::Stage::Setup &&
            findById(skirmish->skirmish.men, who) != nullptr);
}

/// Returns a sentence on what an Advantage would do once it is bought, or nothing for any other offer.
std::string effectOf(const Offer& offer, const Character& man, const CharacterRules& rules) {
    const auto* id = std::get_if<AdvantageId>(&offer.id);
    const std::string effect =
        id == nullptr ? "" : effectOf(Advantage{.id = *id, .level = advantageLevel(man, *id) + 1}, rules);
    return effect.empty() ? "" : capitalised(effect) + ". ";
}

/// A player buys only what he can afford and the rules allow, and only between fights.
void addOwnAffairs(const MoveList& outer, const Character& man) {
    const MoveList list = outer.by(playerOf(outer.campaign(), man.id));
    list.add("person.notes", "Write his notes…",
             [who = man.id](const Arguments& given) {
                 return editCharacter(
                     who, "write a man’s notes",
                     [text = given.get<std::string>()](Character& changed, const CharacterRules&) {
                         changed.notes = text;
                     });
             })
        .asking({{"Notes", man.notes}});
    if (underFire(list.campaign(), man.id)) {
        return;
    }
    const std::array groups{list.submenu("A stat"), list.submenu("A skill"), list.submenu("A Master Die"),
                            list.submenu("An Advantage"), list.submenu("A Reputation")};
    const int xp = experience(man).total();
    int place = 0;
    for (const Offer& offer : offersFor(man, list.campaign().rules->character)) {
        if (++place; !offer.objection && offer.cost.total() <= xp) {
            groups.at(std::min(offer.id.index(), groups.size() - 1))
                .add({"person.buy", place}, offer.name, buyAdvance(man.id, offer.id, {}))
                .aside(fmt::format("{} XP", offer.cost.total()))
                .confirming(fmt::format("{}It costs {} of your {} XP.",
                                        effectOf(offer, man, list.campaign().rules->character),
                                        offer.cost.total(), xp));
        }
    }
}

} // namespace

void personMoves(const MovesWanted& wanted) {
    for (const auto& character : wanted.campaign.roster.all()) {
        if (const auto list = wanted.about(character->id)) {
            addPerson(*list, *character);
        }
        if (const auto list =
                character->role == Role::Party ? wanted.about(character->id, "own") : std::nullopt) {
            addOwnAffairs(*list, *character);
        }
        for (const Reputation& reputation : character->reputations) {
            if (const auto list = wanted.about(character->id, reputation.id); list && !reputation.gone()) {
                addReputation(*list, *character, reputation);
            }
        }
    }
}

} // namespace hmr
