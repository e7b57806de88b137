#include "core/text.h"
#include "rules/campaign/agenda.h"
#include "rules/character/make_roll.h"
#include "rules/character/roll_setup.h"
#include "rules/character/wounds.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/cannon.h"
#include "rules/combat/infection.h"
#include "rules/combat/overrides.h"
#include "rules/combat/wounding.h"
#include "rules/dice/notation.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

Roll typedDice(const std::string& text, const std::string& place) {
    const auto roll = parseRoll(text);
    if (!roll) {
        throw Refusal(roll.error().within(place).text());
    }
    return *roll;
}

void addWounding(const MoveList& list, const Character& patient) {
    constexpr int mostDamage = 99;
    const CharacterRules& rules = list.campaign().rules->character;
    const Field weapon{.name = "Weapon", .preset = 0, .options = listOf(rules.weapons, &WeaponInfo::name)};
    const auto weapons = listOf(rules.weapons, &WeaponInfo::id);
    list.add("care.strike", "Wound with a weapon…",
             [who = patient.id, weapons](const Arguments& given) {
                 const auto sets = typedDice(given.get<std::string>(1), "The set that hit").sets();
                 if (sets.empty()) {
                     throw Refusal("With no set, it misses.");
                 }
                 return with(strikeWith, who, weapons.at(given.get<int>()), sets.front());
             })
        .asking({weapon, {"The set that hit", "27"}})
        .previewed()
        .undo("wound a man");
    const auto& body = bodyOf(patient, rules);
    const Field place{"Location", 0, 0, 0, listOf(body, [](const auto& each) { return each.part.name; })};
    const auto places = listOf(body, &LocationInfo::id);
    list.add("care.hurt", "A fall, a fire or the like…",
             [who = patient.id, places](const Arguments& given) {
                 return with(hurt, who, places.at(given.get<int>()),
                             Wound{given.get<int>(1), given.get<int>(2)});
             })
        .asking({place, {"Shock", 0, 0, mostDamage}, {"Killing", 0, 0, mostDamage, {}, true}})
        .previewed()
        .undo("wound a man");
    addCannon(list, patient.id);
}

/// Adds a move for each man who could make the roll.
void addHelpers(const MoveList& list, const Named& named,
                const std::function<RollPlan(const Character&)>& planFor,
                const std::function<Command(const RollPlan&)>& command, const std::string& purpose,
                const std::string& risk) {
    const Campaign& campaign = list.campaign();
    for (const auto& helper : campaign.roster.all()) {
        if (helper->role == Role::Retired ||
            whyUnfit(*helper, Requirement::Present, campaign.rules->character)) {
            continue;
        }
        const RollPlan plan = planFor(*helper);
        const RollPrompt prompt = setUp(campaign.roster, plan, campaign.rules->character).side.prompt;
        list.add({named.id.name.c_str(), named.id.detail, helper->id},
                 prompt.name + ", " + textOf(prompt.pool),
                 [command](const Arguments& given) { return command(given.get<RollPlan>()); })
            .planned(plan, purpose, risk)
            .rolls()
            .by(playerOf(campaign, helper->id))
            .needs(helper->id);
    }
}

void rouse(const CombatDraft& draft, CharacterId patient, const RollPlan& plan) {
    if (makeRoll(draft.roster, plan, draft.characters, draft.context).width > 0) {
        revive(draft, patient);
    }
}

/// Returns true if he bleeds fast, and neither a fight nor a to-do will ask him to roll for it.
bool mayStanch(const Campaign& campaign, const Character& patient) {
    const auto fight = combatOf(campaign);
    const bool fighting =
        fight && fight->fight.begun() && findById(fight->fight.fighters, patient.id) != nullptr;
    return !fighting && !dead(patient, campaign.rules->character) &&
           std::ranges::any_of(patient.condition.bleeds, [&](const Bleed& bleed) {
               return bleed.rate != BleedRate::Hour &&
                      std::ranges::count(campaign.combat->toDos, std::optional(bleed.id), &ToDo::bleed) == 0;
           });
}

void addHealing(const MoveList& list, const Character& patient) {
    const Campaign& campaign = list.campaign();
    const CharacterId who = patient.id;
    const std::string name = shortName(patient, campaign.rules->character);
    if (mayStanch(campaign, patient)) {
        list.add("care.stanch", "Vigor, until the bleeding stops", with<CombatDraft>(bleedUntilStopped, who))
            .undo("call for Vigor against bleeding");
    }
    for (const auto& [care, title] : {std::pair{Care::Dress, "Healing, to remove Shock"},
                                      {Care::Mend, "Healing, to turn a Killing to Shock"},
                                      {Care::Recover, "Vigor, to shake off Shock"}}) {
        const Care kind = care;
        if ((kind != Care::Dress || !festers(patient.condition)) &&
            std::ranges::none_of(patient.wounds, [&](const auto& wound) {
                return (kind == Care::Mend ? wound.second.killing : wound.second.shock) > 0;
            })) {
            continue;
        }
        const auto objection = objectionTo(kind, patient, campaign.clock);
        const std::string text = title + (objection ? " (" + *objection + ")" : "");
        const std::string purpose = fmt::format("for {} wounds", possessive(name));
        const std::string risk =
            kind == Care::Mend ? "A set turns one Killing to Shock." : "A set removes its width in Shock.";
        if (kind == Care::Recover) {
            list.add("care.recover", text,
                     [=](const Arguments& given) { return giveCare(kind, who, given.get<RollPlan>()); })
                .planned(carePlan(campaign, kind, who), purpose, risk)
                .rolls()
                .by(playerOf(campaign, who));
        } else {
            addHelpers(
                list.submenu(text), {"care.heal", kind},
                [&](const Character& helper) { return carePlan(campaign, kind, helper.id); },
                [=](const RollPlan& plan) { return giveCare(kind, who, plan); }, purpose, risk);
        }
    }
    if (patient.condition.collapse != Collapse::None) {
        const CharacterRules& rules = campaign.rules->character;
        addHelpers(
            list.submenu("Revive"), "care.revive",
            [&](const Character& helper) {
                const SkillRef skill =
                    revivingSkill(helper, patient.condition.collapse, rules, campaign.rules->combat);
                return RollPlan{.roller = rollerFor(helper.id, skill, rules)};
            },
            [who](const RollPlan& plan) { return inCombat("revive a man", with(rouse, who, plan)); },
            "to revive " + name, "Any set serves.");
    }
}

Added addRuling(const MoveList& list, CharacterId who, const Named& named, const std::string& text,
                const std::string& logged, const std::function<void(Condition&)>& change) {
    return list
        .add(named, text,
             [=](const CombatDraft& draft) {
                 Condition condition = draft.roster.at(who).condition;
                 change(condition);
                 setCondition(draft, who, condition, logged);
             })
        .undo("rule him " + logged);
}

void addStateRulings(const MoveList& list, const Character& character) {
    const CharacterRules& rules = list.campaign().rules->character;
    const Condition& now = character.condition;
    const CharacterId who = character.id;
    if (deathUnconfirmed(character, rules)) {
        addVerdictOnDeath(list, who, "Confirm the death", true);
    }
    if (now.infected) {
        addRuling(list, who, "care.infection", "The infection clears", "free of infection",
                  [](Condition& c) { c.infected = false; });
    }
    const MoveList life = list.submenu("Life and death");
    for (const std::optional<bool> dead : {std::optional<bool>(), {false}, {true}}) {
        const std::string text = !dead ? "As the boxes say" : *dead ? "Dead" : "Alive";
        addRuling(life, who, {"care.life", dead}, text, lowered(text), [dead](Condition& c) {
            c.ruledDead = dead;
        }).ticked(now.ruledDead == dead);
    }
    const MoveList collapse = list.submenu("Collapse");
    for (const Collapse state : {Collapse::None, Collapse::Screaming, Collapse::Unconscious}) {
        const std::string text =
            std::array{"On his feet", "Screaming", "Unconscious"}.at(static_cast<std::size_t>(state));
        addRuling(collapse, who, {"care.collapse", state}, text, lowered(text), [state](Condition& c) {
            c.collapse = state;
        }).ticked(now.collapse == state);
    }
    const MoveList bleeding = list.submenu("Bleeding");
    if (!now.bleeds.empty()) {
        addRuling(bleeding, who, "care.staunch", "Stops", "no longer bleeding",
                  [](Condition& c) { c.bleeds.clear(); });
    }
    for (const BleedRate rate : {BleedRate::Hour, BleedRate::Minute, BleedRate::Round}) {
        addRuling(bleeding, who, {"care.bleed", rate}, fmt::format("Starts, every {}", nameOf(rate)),
                  fmt::format("bleeding every {}", nameOf(rate)),
                  [rate, since = list.campaign().clock.now](Condition& c) {
                      c.bleeds.push_back({BleedId::random(), rate, since});
                  });
    }
    const MoveList maimed = list.submenu("Maimed");
    for (const LocationInfo& limb : bodyOf(character, rules)) {
        if (limb.kind == LocationInfo::Kind::Limb) {
            const bool lost = now.maimed.contains(limb.id);
            addRuling(maimed, who, {"care.maim", limb.id}, limb.part.name,
                      (lost ? "not maimed in the " : "maimed in the ") + limb.part.name,
                      [id = limb.id](Condition& c) {
                          if (c.maimed.erase(id) == 0) {
                              c.maimed[id] = {};
                          }
                      })
                .ticked(lost);
        }
    }
    for (const auto& [limb, maiming] : now.maimed) {
        if (const std::string& name = byId(bodyOf(character, rules), limb).part.name; maiming.infectionRisk) {
            addRuling(list, who, {"care.treat", limb}, fmt::format("The {} is properly treated", name),
                      "past the risk of infection in the " + name,
                      [id = limb](Condition& c) { c.maimed[id].infectionRisk = false; });
        }
    }
    for (const Arm& arm : character.arms) {
        if (const WeaponInfo& weapon = byId(rules.weapons, arm.weapon); weapon.fragile) {
            list.add({"care.blade", arm.id}, fmt::format("The {} is broken", weapon.name),
                     with(setBroken, character.id, arm.id, !arm.broken))
                .ticked(arm.broken)
                .undo("break or mend a blade");
        }
    }
}

} // namespace

Added addVerdictOnDeath(const MoveList& list, CharacterId who, const std::string& label, bool dies) {
    return addRuling(list, who, {"care.confirm_death", who, dies}, label, dies ? "dead" : "alive",
                     [dies](Condition& c) {
                         c.ruledDead = dies;
                         c.collapse = dies ? c.collapse : Collapse::Unconscious;
                     });
}

void addCannon(const MoveList& list, std::optional<CharacterId> first) {
    const Campaign& campaign = list.campaign();
    const CombatRules::Cannon& cannon = campaign.rules->combat.cannon;
    std::vector<Field> fields{{"Shot", 0}};
    fields.front().options = {"A ball: 1 die for the location",
                              fmt::format("Grape or canister: {} dice", cannon.grapeDice)};
    for (const auto& gun : cannon.guns) {
        fields.front().options.push_back(fmt::format("A shell from a {}: {} dice", gun.name, gun.dice));
    }
    std::vector<std::pair<CharacterId, std::string>> men;
    if (const auto view = combatOf(campaign);
        view && (!first || findById(view->fight.fighters, *first) != nullptr)) {
        for (const Fighter& fighter : view->fight.fighters) {
            if (!view->finished(fighter)) {
                men.emplace_back(fighter.id, view->nameOf(fighter));
            }
        }
    } else {
        for (const auto& character : campaign.roster.all()) {
            if (character->role == Role::Party || character->id == first) {
                men.emplace_back(character->id, shortName(*character, campaign.rules->character));
            }
        }
    }
    for (const auto& [id, name] : men) {
        fields.push_back({.name = name, .preset = id == first ? 1 : 0, .yesOrNo = true});
        fields.push_back({.name = possessive(name) + " dice", .preset = "", .beside = true});
    }
    list.add("care.cannon", "Cannon…",
             [men](const Arguments& given) {
                 const int shot = given.get<int>();
                 Cannonade fire{.shot = static_cast<Shot>(std::min(shot, 2)), .gun = std::max(0, shot - 2)};
                 for (std::size_t index = 0; index < men.size(); ++index) {
                     const std::string typed(
                         trimmed(replaced(given.get<std::string>(2 * index + 2), "/", "")));
                     if (given.get<int>(2 * index + 1) == 0) {
                         continue;
                     }
                     fire.targets.push_back(men[index].first);
                     if (!typed.empty()) {
                         fire.typed[men[index].first] = typedDice('/' + typed, men[index].second);
                     }
                 }
                 return with(fireCannon, fire);
             })
        .asking(std::move(fields))
        .aside("Tick who is in its way. Type every die against him, or the app rolls them.")
        .previewed()
        .undo("cannon fire");
}

void addCare(const MoveList& outer, const Character& patient) {
    const MoveList list = outer.named("care");
    const Campaign& campaign = list.campaign();
    const MoveList healing = list.section();
    addHealing(healing, patient);
    if (mayDull(patient, campaign.clock.session, campaign.rules->character)) {
        healing
            .add("care.dull",
                 fmt::format("Call the sword bayonet dulled this session: {} XP",
                             campaign.rules->combat.dulledXp),
                 with(dullBayonet, patient.id))
            .by(playerOf(campaign, patient.id))
            .undo("dull a bayonet");
    }
    addWounding(list.section(), patient);
    addStateRulings(list.section("The GM"), patient);
}

} // namespace hmr
