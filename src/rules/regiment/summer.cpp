#include "rules/regiment/summer.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/regiment/career.h"
#include "rules/regiment/fate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <variant>

namespace hmr {

namespace {

int battleResult(int ability, int die, const RegimentRules& rules) {
    return rules.summer.results.at(ability - 1).at(die - 1);
}

FormationId idOf(const RegimentId& regiment) {
    return {"regiment:" + regiment.text()};
}

std::string ordinal(int number) {
    return fmt::format("{}{}", number, number == 1 ? "st" : number == 2 ? "nd" : number == 3 ? "rd" : "th");
}

void putInOrder(Summer& summer) {
    std::vector<SummerFormation> ordered;
    const std::function<void(const std::optional<FormationId>&)> addUnder =
        [&](const std::optional<FormationId>& parent) {
            for (const SummerFormation& formation : summer.formations) {
                if (formation.parent == parent) {
                    ordered.push_back(formation);
                    addUnder(formation.id);
                }
            }
        };
    addUnder(std::nullopt);
    summer.formations = std::move(ordered);
}

int chooseCount(const CareerDraft& draft, const std::string& what, std::vector<int> counts, int most) {
    std::erase_if(counts, [&](int count) { return count > most; });
    if (counts.size() < 2) {
        return counts.empty() ? most : counts.front();
    }
    ChoicePrompt prompt{.key = {std::nullopt, what},
                        .question = "The Field Marshal chooses how many " + what,
                        .preset = counts.front()};
    for (const int count : counts) {
        prompt.options.push_back({count, count != 1 ? what : what == "armies" ? "army" : "division"});
    }
    return draft.context.choose(prompt);
}

/// His post puts him at a headquarters above his regiment, if there is one.
void placeMen(const CareerDraft& draft, const RegimentId& regiment) {
    const ArmyView view = draft.view();
    const Summer& summer = draft.summer();
    const auto senior = commanderOf(view, byId(view.rules.regiments, regiment));
    for (const CharacterId id : view.serving()) {
        const Service& service = view.service(id);
        if (service.regiment != regiment || service.captivity || findById(summer.men, id) != nullptr) {
            continue;
        }
        const PostInfo* post = service.post ? &byId(view.rules.posts, *service.post) : nullptr;
        const SummerFormation* with = &byId(summer.formations, idOf(regiment));
        while (post != nullptr && with->echelon > post->echelon && with->parent) {
            with = &byId(summer.formations, *with->parent);
        }
        const Office office = post != nullptr && post->echelon == with->echelon &&
                                      (post->office != Office::Line || id != senior)
                                  ? post->office
                              : id == senior ? Office::Commander
                                             : Office::Line;
        assign(draft, id, with->id, office);
    }
}

void addRegiment(const CareerDraft& draft, const RegimentInfo& regiment,
                 const std::optional<FormationId>& parent, std::optional<Operation> mission) {
    draft.summer().formations.push_back({.id = idOf(regiment.id),
                                         .name = regiment.name,
                                         .echelon = Echelon::Regiment,
                                         .parent = parent,
                                         .regiment = regiment.id,
                                         .mission = mission,
                                         .ability = draft.rules.figures.usualAbility});
    placeMen(draft, regiment.id);
}

void organise(const CareerDraft& draft) {
    Summer& summer = draft.summer();
    const RegimentRules& rules = draft.rules;
    std::vector<BrigadeInfo> sent = onOffer(rules.brigades);
    std::erase_if(sent,
                  [&](const BrigadeInfo& brigade) { return !contains(brigade.sentOn, summer.commitment); });
    const int brigades = static_cast<int>(std::ranges::count(sent, false, &BrigadeInfo::frontier));
    const SummerTables::Organisation& options = rules.summer.organisation.at(summer.commitment - 1);
    const int divisions = chooseCount(draft, "divisions", options.divisions, brigades);
    const int armies = chooseCount(draft, "armies", options.armies, divisions);
    const auto numbered = [](std::string_view what, int index) {
        return FormationId{fmt::format("{}:{}", what, index + 1)};
    };
    const int ability = rules.figures.usualAbility;
    for (int army = 0; army < armies; ++army) {
        summer.formations.push_back({.id = numbered("army", army),
                                     .name = ordinal(army + 1) + " Army",
                                     .echelon = Echelon::Army,
                                     .ability = ability});
    }
    for (int division = 0; division < divisions; ++division) {
        summer.formations.push_back({.id = numbered("division", division),
                                     .name = ordinal(division + 1) + " Division",
                                     .echelon = Echelon::Division,
                                     .parent = numbered("army", division * armies / divisions),
                                     .ability = ability});
    }
    int placed = 0;
    for (const BrigadeInfo& brigade : sent) {
        const Operation mission = brigade.missions.at(summer.deployment - 1);
        const FormationId id{"brigade:" + brigade.id.text()};
        if (!brigade.frontier) {
            summer.formations.push_back({.id = id,
                                         .name = brigade.name,
                                         .echelon = Echelon::Brigade,
                                         .parent = numbered("division", placed++ * divisions / brigades),
                                         .mission = mission,
                                         .ability = ability});
        }
        for (const RegimentInfo& regiment : rules.regiments) {
            if (regiment.brigade == brigade.id && !regiment.retired) {
                addRegiment(draft, regiment, brigade.frontier ? std::nullopt : std::optional(id),
                            brigade.frontier ? std::optional(mission) : std::nullopt);
            }
        }
    }
    putInOrder(summer);
}

int ministersDie(const CareerDraft& draft, const std::string& who, const std::string& what,
                 std::vector<Prospect> odds) {
    return throwFor(draft.context, {.key = {std::nullopt, what},
                                    .name = who,
                                    .what = what,
                                    .odds = std::move(odds),
                                    .origin = Origin::Tables});
}

void settle(const CareerDraft& draft, const FormationId& id, int result, Origin origin) {
    SummerFormation& formation = byId(draft.summer().formations, id);
    const bool first = !std::exchange(formation.result, result);
    // The dispatch has the rest.
    if (origin == Origin::Gm || formation.echelon < Echelon::Regiment || concernsAnyone(draft.summer(), id)) {
        draft.context.note({.kind = {"regiment.result"},
                            .subjects = {{std::nullopt, formation.name}},
                            .numbers = {{"result", result}},
                            .sums = {{"ability", effectiveAbility(draft.view(), formation)}},
                            .origin = origin});
    }
    if (first && formation.echelon == Echelon::Regiment) {
        rollListedDeaths(draft, formation);
    }
}

} // namespace

std::string_view nameOf(Operation mission) {
    return std::array{"Siege", "Assault", "Defence", "Field operations"}.at(
        static_cast<std::size_t>(mission));
}

std::string_view exploitText(Operation mission, int result) {
    constexpr std::array<std::array<std::string_view, 6>, 4> exploits{
        {{"took its fortress within the month", "brought its siege to a good end",
          "starved out a garrison at last", "sat all summer before a fortress", "had to raise its siege",
          "lost its trenches and its guns to a sortie"},
         {"carried its assault at the first rush", "stormed the enemy’s works",
          "won a lodgement, and paid for it", "attacked twice, and gained nothing",
          "was thrown back from the breach", "was cut to pieces in the ditch"},
         {"routed the force that was sent against it", "held its ground against every attack",
          "held on, though it was a near thing", "gave up some ground in good order",
          "was driven from its position", "was overrun"},
         {"won a famous victory in the field", "beat the enemy in the field",
          "had the better of the summer’s marching", "fought to no decision", "was beaten in the field",
          "was routed"}}};
    return exploits.at(static_cast<std::size_t>(mission)).at(std::clamp(result, 1, 6) - 1);
}

std::string_view nameOf(Office office) {
    return std::array{"Serving", "Commanding", "Adjutant"}.at(static_cast<std::size_t>(office));
}

Operation missionOf(const Summer& summer, const SummerFormation& formation) {
    if (formation.mission) {
        return *formation.mission;
    }
    if (formation.echelon >= Echelon::Regiment && formation.parent) {
        return missionOf(summer, byId(summer.formations, *formation.parent));
    }
    std::vector<Operation> missions;
    for (const SummerFormation& under : summer.formations) {
        if (under.parent == formation.id && (under.mission || under.echelon < Echelon::Regiment)) {
            missions.push_back(missionOf(summer, under));
        }
    }
    // The senior command comes first, and so breaks a tie.
    const auto most = std::ranges::max_element(
        missions, {}, [&](Operation mission) { return std::ranges::count(missions, mission); });
    return most == missions.end() ? Operation::FieldOperations : *most;
}

const Campaigner* holderOf(const Summer& summer, const FormationId& formation, Office office) {
    const auto found = std::ranges::find_if(
        summer.men, [&](const Campaigner& man) { return man.with == formation && man.office == office; });
    return found == summer.men.end() ? nullptr : &*found;
}

int depthOf(const Summer& summer, const SummerFormation& formation) {
    return formation.parent ? 1 + depthOf(summer, byId(summer.formations, *formation.parent)) : 0;
}

Explained effectiveAbility(const ArmyView& view, const SummerFormation& formation) {
    const Summer& summer = view.summer();
    const CareerFigures& figures = view.rules.figures;
    const auto quarters = [&](Office office, int otherwise) {
        const Campaigner* holder = holderOf(summer, formation.id, office);
        return holder == nullptr ? 4 * otherwise : abilityOf(view, view.roster.at(holder->id)).total();
    };
    const int own = quarters(Office::Commander, formation.ability);
    Explained ability = because("military ability", own / 4, Origin::Tables);
    ability.add("an abler adjutant",
                quarters(Office::Adjutant, formation.adjutantAbility) >= own + 4 * figures.adjutantMargin ? 1
                                                                                                          : 0,
                Origin::Tables);
    for (const SummerFormation* above = &formation; above->parent;) {
        above = &byId(summer.formations, *above->parent);
        if (const auto result = above->result) {
            ability.add(fmt::format("the {} {}", possessive(above->name),
                                    *result <= figures.goodResult ? "success" : "reverse"),
                        *result <= figures.goodResult  ? 1
                        : *result >= figures.badResult ? -1
                                                       : 0,
                        Origin::Tables);
        }
    }
    return heldTo(ability, 1, countOf(view.rules.summer.results), "the end of the scale", Origin::Tables);
}

std::vector<Prospect> resultProspects(int ability, const RegimentRules& rules) {
    std::vector<Prospect> odds = prospectsOf(
        {}, 0, [&](int die) { return fmt::format("for result {}", battleResult(ability, die, rules)); });
    std::ranges::reverse(odds);
    return odds;
}

bool concernsAnyone(const Summer& summer, const FormationId& formation) {
    return std::ranges::count(summer.men, formation, &Campaigner::with) > 0 ||
           std::ranges::any_of(summer.formations, [&](const SummerFormation& under) {
               return under.parent == formation && concernsAnyone(summer, under.id);
           });
}

void planSummer(const CareerDraft& draft, std::optional<int> commitment, std::optional<int> deployment) {
    if (draft.army.summer) {
        throw Refusal("A summer campaign is already under way.");
    }
    const ArmyView view = draft.view();
    const auto whoGoes = [&](int die) {
        const auto going = std::ranges::count_if(view.serving(), [&](CharacterId id) {
            const RegimentInfo* regiment = regimentOf(view.roster.at(id), view.rules);
            return regiment != nullptr && regiment->brigade &&
                   contains(byId(view.rules.brigades, *regiment->brigade).sentOn, die);
        });
        return going == 0 ? "that no character goes"
                          : fmt::format("that {}",
                                        counted(static_cast<int>(going), "character goes", "characters go"));
    };
    Summer summer;
    summer.commitment = commitment ? *commitment
                                   : ministersDie(draft, "The Minister of State", "the force commitment",
                                                  prospectsOf({}, 0, whoGoes));
    summer.deployment =
        deployment ? *deployment : ministersDie(draft, "The Minister of War", "the deployment", {});
    draft.army.summer = summer;
    organise(draft);
    draft.context.note({.kind = {"regiment.summer"},
                        .numbers = {{"commitment", summer.commitment},
                                    {"deployment", summer.deployment},
                                    {"men", countOf(draft.summer().men)}},
                        .origin = commitment || deployment ? Origin::Gm : Origin::Tables});
}

void sendRegiment(const CareerDraft& draft, const RegimentId& regiment, Operation mission) {
    if (findById(draft.summer().formations, idOf(regiment)) != nullptr) {
        throw Refusal("That regiment is already in the field.");
    }
    addRegiment(draft, byId(draft.rules.regiments, regiment), std::nullopt, mission);
}

void attach(Summer& summer, const FormationId& formation, const FormationId& parent) {
    SummerFormation& moved = byId(summer.formations, formation);
    if (byId(summer.formations, parent).echelon >= moved.echelon) {
        throw Refusal("A formation can only be under a larger one.");
    }
    moved.parent = parent;
    putInOrder(summer);
}

void assign(const CareerDraft& draft, CharacterId id, const FormationId& formation, Office office) {
    openRecord(draft, id);
    Summer& summer = draft.summer();
    for (Campaigner& other : summer.men) {
        other.office = other.with == formation && other.office == office ? Office::Line : other.office;
    }
    Campaigner* known = findById(summer.men, id);
    Campaigner& man = known != nullptr ? *known : summer.men.emplace_back(Campaigner{.id = id});
    man.with = byId(summer.formations, formation).id;
    man.office = office;
}

void giveBattalion(const CareerDraft& draft, CharacterId id) {
    Summer& summer = draft.summer();
    const SummerFormation regiment = byId(summer.formations, byId(summer.men, id).with);
    if (regiment.echelon != Echelon::Regiment) {
        throw Refusal("Only a man who is with a regiment can lead a part of it.");
    }
    const FormationId battalion{"battalion:" + toHex(id.bits)};
    std::erase_if(summer.men, [&](const Campaigner& other) { return other.with == battalion; });
    eraseById(summer.formations, battalion);
    const bool horse = regiment.regiment &&
                       byId(draft.rules.regiments, *regiment.regiment).arm == RegimentInfo::Arm::Cavalry;
    summer.formations.push_back(
        {.id = battalion,
         .name = possessive(draft.view().nameOf(id)) + (horse ? " squadron" : " battalion"),
         .echelon = Echelon::Battalion,
         .parent = regiment.id,
         .regiment = regiment.regiment,
         .ability = regiment.ability});
    putInOrder(summer);
    assign(draft, id, battalion, Office::Commander);
}

void fightBattle(const CareerDraft& draft, const FormationId& formation) {
    const Summer& summer = draft.summer();
    const SummerFormation& fighting = byId(summer.formations, formation);
    if (fighting.parent && !byId(summer.formations, *fighting.parent).result) {
        fightBattle(draft, *fighting.parent);
    }
    const Explained ability = effectiveAbility(draft.view(), fighting);
    const ThrowPrompt prompt{.key = {std::nullopt, formation.text()},
                             .name = fighting.name,
                             .what = "its battle result",
                             .odds = resultProspects(ability.total(), draft.rules),
                             .risk = fmt::format("Effective ability {}: {}. Result 1 is the best.",
                                                 ability.total(), ability.sum()),
                             .byApp = !concernsAnyone(summer, formation),
                             .origin = Origin::EnGarde};
    const int die = prompt.byApp ? draft.context.rollPlain(prompt).value : throwFor(draft.context, prompt);
    settle(draft, formation, battleResult(ability.total(), die, draft.rules), Origin::EnGarde);
}

void setResult(const CareerDraft& draft, const FormationId& formation, int result) {
    settle(draft, formation, result, Origin::Gm);
}

} // namespace hmr
