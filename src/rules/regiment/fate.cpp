#include "rules/regiment/fate.h"

#include "core/autopilot.h"
#include "core/lookup.h"
#include "core/text.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/career.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr DiceSpec twoDice{2};

void modify(Fortunes& fortunes, std::string_view label, const FourModifiers& modifiers,
            Origin origin = Origin::Tables) {
    fortunes.death.add(label, modifiers.death, origin);
    fortunes.mention.add(label, modifiers.mention, origin);
    if (fortunes.promotion) {
        fortunes.promotion->add(label, modifiers.promotion, origin);
    }
    if (fortunes.crowns) {
        fortunes.crowns->add(label, modifiers.crowns, origin);
    }
}

const BattleFortune& fortuneOf(const Stance& stance, const RegimentRules& rules) {
    return rules.summer.fortunes.at(stance.mission).at(stance.result - 1);
}

Fortunes listedFortunes(const CareerDraft& draft, const SummerFormation& regiment) {
    return fortunesOf({.mission = missionOf(draft.summer(), regiment),
                       .result = *regiment.result,
                       .regiment = &byId(draft.rules.regiments, *regiment.regiment),
                       .player = false},
                      draft.rules);
}

/// One man's campaign, as it is rolled.
class Ordeal {
public:
    Ordeal(const CareerDraft& draft, const Campaigner& man, const Stance& stance)
        : draft_(draft), id_(man.id), commands_(man.office == Office::Commander), stance_(stance),
          fortunes_(fortunesOf(stance, draft.rules)) {}

    std::vector<std::string> run() {
        if (!survives()) {
            return {"killed in action"};
        }
        if (commands_) {
            answerForResult();
        }
        if (mentionAllowed_ && reaches("a mention", fortunes_.mention)) {
            mention(draft_, id_, "for the campaign");
            fate_.emplace_back("mentioned in dispatches");
        }
        if (promotionAllowed_ && fortunes_.promotion && reaches("promotion", *fortunes_.promotion)) {
            takePromotion();
        }
        if (plunderAllowed_ && fortunes_.crowns && reaches("plunder", *fortunes_.crowns)) {
            takePlunder();
        }
        return fate_;
    }

private:
    bool reaches(const std::string& what, const Explained& needs) const {
        ThrowPrompt prompt = draft_.throwOf(id_, what, 2);
        prompt.needs = needs;
        return throwAgainst(draft_.context, prompt);
    }

    /// Writes the text in his record and in the dispatch.
    void befalls(const std::string& text, Origin origin = Origin::Tables) {
        draft_.record(id_, text, origin);
        fate_.push_back(uncapitalised(text));
    }

    bool survives() {
        const int needs = fortunes_.death.total();
        ThrowPrompt prompt = draft_.throwOf(id_, "death", 2);
        prompt.needs = fortunes_.death;
        prompt.odds = prospectsOf(twoDice, 0, [&](int total) {
            return total < needs                      ? "to be safe"
                   : total == needs && stance_.player ? "for an even chance of life"
                                                      : "to be killed";
        });
        const int total = needs > twoDice.most() ? 0 : throwAt(draft_.context, prompt);
        if (total < needs) {
            if (stance_.conduct > 0) {
                answerForPoltroonery();
            }
            return true;
        }
        plunderAllowed_ = false;
        if (total == needs && stance_.player &&
            draft_.evenChance(id_, "survival, after rolling exactly his number for death")) {
            diceWithDeath();
            return true;
        }
        fate_.emplace_back("wounded, and given up for dead");
        return !kill(draft_, id_, "Killed in action");
    }

    void diceWithDeath() {
        constexpr std::array faces{"horse killed",     "wounded",  "infected wound",
                                   "permanent injury", "captured", "captured"};
        ThrowPrompt prompt = draft_.throwOf(id_, "Dicing with Death");
        prompt.odds = prospectsOf({}, 0, [&](int face) { return faces.at(face - 1); });
        switch (throwFor(draft_.context, prompt)) {
        case 1:
            befalls(draft_.view().service(id_).horses > 0 ? "Had a horse killed under him"
                                                          : "Had a narrow escape");
            return draft_.edit(id_,
                               [](Service& service) { service.horses = std::max(0, service.horses - 1); });
        case 2: woundInAction(draft_, id_); return befalls("Wounded");
        case 3:
            woundInAction(draft_, id_);
            infect(draft_, id_);
            return befalls("Wounded, and the wound infected");
        case 4:
            woundInAction(draft_, id_);
            return befalls("Wounded, and maimed: " + maimInAction(draft_, id_));
        default: capture(draft_, id_, Origin::Tables); fate_.emplace_back("taken prisoner");
        }
    }

    void answerForPoltroonery() {
        const std::vector<int>& bands = draft_.rules.figures.poltrooneryBands;
        ThrowPrompt prompt = draft_.throwOf(id_, "who saw his poltroonery");
        prompt.added.add("poltroonery beyond one point", stance_.conduct - 1, Origin::Tables);
        prompt.odds = prospectsOf({}, prompt.added.total(), [&](int total) {
            return std::array{"unnoticed", "disgraced", "court-martialled"}.at(bandOf(total, bands));
        });
        const int band = bandOf(throwFor(draft_.context, prompt), bands);
        plunderAllowed_ = false;
        if (band == 0) {
            return;
        }
        mentionAllowed_ = promotionAllowed_ = false;
        if (band == 1) {
            draft_.edit(id_, [](Service& service) { service.level = std::max(1, service.level - 1); });
        }
        befalls(band == 1 ? "Seen to hang back, which cost him a social level"
                          : "Sent for court martial, for poltroonery");
        disgrace(draft_, id_);
    }

    void answerForResult() {
        const CareerFigures& figures = draft_.rules.figures;
        const int result = stance_.result;
        const bool general = stance_.with <= Echelon::Brigade;
        const bool colonel = stance_.with <= Echelon::Regiment;
        if ((result == 6 && colonel) || (result == 5 && general)) {
            promotionAllowed_ = false;
            befalls("Sent for court martial, for gross incompetence");
        } else if (result == 1 || (result == 2 && general)) {
            befalls("Earned an attempt at a title");
        }
        const int ability = abilityOf(draft_.view(), draft_.roster.at(id_)).total();
        int change = result == 6 && colonel ? -4 : 0;
        if (ability < 4 * (figures.learningLimit - result)) {
            change += 4;
        } else if (ability >= 4 * figures.seasonedAbility && result <= countOf(figures.seasonedQuarters)) {
            change += figures.seasonedQuarters[result - 1];
        }
        changeAbility(draft_, id_, change);
    }

    void takePromotion() {
        const ArmyView view = draft_.view();
        const Character& man = draft_.roster.at(id_);
        const auto rank = nextRank(view, man);
        const Grade* grade = gradeOf({.rank = rank}, view.rules);
        Objections objections =
            grade == nullptr ? Objections{} : objectionsToHolding(view, man, *stance_.regiment, *grade);
        addIf(objections, grade != nullptr && inTheRanks(man, view.characters),
              "A commission from the ranks needs the GM’s ruling.");
        if (rank && (objections.empty() ||
                     draft_.askAbout(id_, "promotion",
                                     fmt::format("He has earned a step. {} It becomes a mention",
                                                 fmt::join(objections, " ")),
                                     {"A mention", "Promote him anyway"}) == 2)) {
            promote(draft_, id_, *rank, "for his conduct in the field",
                    objections.empty() ? Origin::Tables : Origin::Gm);
            fate_.push_back("promoted " + lowered(byId(view.characters.ranks, *rank).name));
        } else {
            mention(draft_, id_, "in place of a promotion");
            fate_.emplace_back("mentioned in place of a promotion");
        }
    }

    void takePlunder() {
        const BattleFortune& fortune = fortuneOf(stance_, draft_.rules);
        ThrowPrompt prompt = draft_.throwOf(
            id_, fmt::format("plunder, at {} crowns a pip", fortune.plunderTimes), fortune.plunderDice);
        prompt.origin = Origin::EnGarde;
        const int crowns = throwFor(draft_.context, prompt) * fortune.plunderTimes;
        draft_.credit(id_, crowns);
        befalls("Took plunder worth " + crownsText(crowns), Origin::EnGarde);
    }

    const CareerDraft& draft_;
    CharacterId id_;
    bool commands_;
    Stance stance_;
    Fortunes fortunes_;
    bool mentionAllowed_ = true;
    bool promotionAllowed_ = true;
    bool plunderAllowed_ = true;
    std::vector<std::string> fate_;
};

/// Logs what befalls a listed officer, if he serves with a character. The rest would bury the party's news.
void noteOfRegiment(const CareerDraft& draft, const SummerFormation& regiment, Event event) {
    if (concernsAnyone(draft.summer(), regiment.id)) {
        draft.context.note(std::move(event));
    }
}

} // namespace

Fortunes fortunesOf(const Stance& stance, const RegimentRules& rules) {
    const BattleFortune& base = fortuneOf(stance, rules);
    const std::string battle =
        fmt::format("{} at result {}:", lowered(nameOf(stance.mission)), stance.result);
    const bool naval = stance.regiment != nullptr && stance.regiment->arm == RegimentInfo::Arm::Naval;
    Fortunes fortunes{because(battle, base.death, Origin::EnGarde),
                      because(battle, base.mention, Origin::EnGarde)};
    if (stance.post == nullptr || !stance.post->noPromotion) {
        fortunes.promotion = because(battle, base.promotion, Origin::EnGarde);
    }
    if (base.crowns && !naval) {
        fortunes.crowns = because(battle, *base.crowns, Origin::EnGarde);
    }
    if (const auto command = rules.summer.commands.find(stance.with);
        command != rules.summer.commands.end()) {
        modify(fortunes, "at headquarters", command->second);
    } else if (stance.regiment != nullptr) {
        const FourModifiers& own = stance.regiment->modifiers;
        modify(fortunes, "his regiment", stance.player ? own : FourModifiers{.promotion = own.promotion});
        fortunes.death.add("his ship", naval ? stance.shipBonus : 0, Origin::Gm);
    }
    if (stance.grade != nullptr && stance.player) {
        modify(fortunes, "his rank",
               naval ? stance.grade->navalModifiers.value_or(stance.grade->modifiers)
                     : stance.grade->modifiers);
    }
    if (stance.post != nullptr) {
        modify(fortunes, "his post", stance.post->modifiers);
    }
    for (const CommanderEffect& effect : rules.summer.effects) {
        if (stance.margin && effect.battalion == (stance.with == Echelon::Battalion) &&
            (effect.margin > 0 ? *stance.margin >= effect.margin : *stance.margin <= effect.margin)) {
            modify(fortunes, effect.margin > 0 ? "outdoing his superior" : "failing his superior",
                   effect.modifiers);
        }
    }
    if (const int conduct = stance.conduct; conduct < 0) {
        modify(fortunes, "reckless bravery", {conduct, conduct, conduct, conduct}, Origin::Ours);
    } else if (conduct > 0) {
        fortunes.death.add("poltroonery", conduct, Origin::EnGarde);
        fortunes.crowns.reset();
    }
    return fortunes;
}

std::optional<Stance> stanceOf(const ArmyView& view, const Campaigner& man) {
    const Summer& summer = view.summer();
    const SummerFormation& with = byId(summer.formations, man.with);
    if (!with.result) {
        return std::nullopt;
    }
    const Character& character = view.roster.at(man.id);
    const Service service = careerOf(view, character);
    const int superior = with.parent ? byId(summer.formations, *with.parent).result.value_or(0) : 0;
    return Stance{.mission = missionOf(summer, with),
                  .result = *with.result,
                  .regiment = regimentOf(character, view.rules),
                  .grade = gradeOf(character, view.rules),
                  .post = service.post ? &byId(view.rules.posts, *service.post) : nullptr,
                  .with = with.echelon,
                  .margin = man.office == Office::Commander && superior > 0
                                ? std::optional(superior - *with.result)
                                : std::nullopt,
                  .shipBonus = service.shipBonus,
                  .conduct = man.conduct,
                  .player = character.role == Role::Party};
}

double chanceOfDying(const Fortunes& fortunes, bool player, const RegimentRules& rules) {
    const double met = chanceOfAtLeast(twoDice, fortunes.death.total());
    const double exact = met - chanceOfAtLeast(twoDice, fortunes.death.total() + 1);
    return player ? met - exact * chanceOfAtLeast({}, rules.figures.evenChance) : met;
}

double chanceOfBeingSeen(int poltroonery, const RegimentRules& rules) {
    return chanceOfAtLeast({}, rules.figures.poltrooneryBands.front() + 1 - (poltroonery - 1));
}

double chanceOfEarning(const std::optional<Explained>& needs, int conduct, const RegimentRules& rules) {
    const double unseen = conduct > 0 ? 1 - chanceOfBeingSeen(conduct, rules) : 1;
    return needs ? unseen * chanceOfAtLeast(twoDice, needs->total()) : 0;
}

std::string conductText(int conduct) {
    return conduct == 0 ? "His duty"
                        : fmt::format("{} {}", conduct > 0 ? "Poltroonery" : "Bravery", std::abs(conduct));
}

void meetFate(const CareerDraft& draft, CharacterId id) {
    openRecord(draft, id);
    const Campaigner man = byId(draft.summer().men, id);
    if (man.fate) {
        throw Refusal("He has had his rolls for this campaign.");
    }
    if (!byId(draft.summer().formations, man.with).result) {
        fightBattle(draft, man.with);
    }
    const Stance stance = *stanceOf(draft.view(), man);
    draft.record(id,
                 fmt::format("Served with the {}, which {}", byId(draft.summer().formations, man.with).name,
                             exploitText(stance.mission, stance.result)));
    byId(draft.summer().men, id).fate = Ordeal(draft, man, stance).run();
}

void rollListedDeaths(const CareerDraft& draft, const SummerFormation& regiment) {
    if (std::ranges::count(draft.army.officers, regiment.regiment, &ListedOfficer::regiment) == 0) {
        return;
    }
    const int needs = listedFortunes(draft, regiment).death.total();
    DiceSource dice(seedFrom(draft.context, "deaths in " + regiment.id.text()));
    for (const ListedOfficer& officer : std::vector(draft.army.officers)) {
        if (const int total = throwWith(twoDice, dice).value;
            officer.regiment == regiment.regiment && total >= needs) {
            const std::string who = fmt::format("{} {}, {}", byId(draft.rules.grades, officer.grade).name,
                                                officer.name, regiment.name);
            draft.summer().fallen.push_back(who);
            std::erase(draft.army.officers, officer);
            noteOfRegiment(draft, regiment,
                           {.kind = {"regiment.fell"},
                            .subjects = {{std::nullopt, who}},
                            .numbers = {{"total", total}, {"needs", needs}},
                            .origin = Origin::Tables});
        }
    }
}

void rollListedPromotions(const CareerDraft& draft) {
    if (draft.army.officers.empty()) {
        return;
    }
    DiceSource dice(seedFrom(draft.context, "promotions"));
    std::ranges::stable_sort(draft.army.officers, {}, [&](const ListedOfficer& officer) {
        return std::pair(-stepOf(officer.grade, draft.rules), officer.ranked);
    });
    for (const SummerFormation& regiment : draft.summer().formations) {
        if (regiment.echelon != Echelon::Regiment || !regiment.regiment || !regiment.result) {
            continue;
        }
        const int needs = listedFortunes(draft, regiment).promotion->total();
        for (ListedOfficer& officer : draft.army.officers) {
            const Grade* above = gradeAbove(&byId(draft.rules.grades, officer.grade),
                                            byId(draft.rules.regiments, officer.regiment), draft.rules);
            if (officer.regiment == regiment.regiment && above != nullptr && above->places &&
                hasVacancy(draft.view(), officer.regiment, *above) &&
                throwWith(twoDice, dice).value >= needs) {
                officer.grade = above->id;
                officer.ranked = draft.now;
                noteOfRegiment(draft, regiment,
                               {.kind = {"regiment.promoted"},
                                .subjects = {{std::nullopt, officer.name}},
                                .words = {{"grade", above->name}, {"regiment", regiment.name}},
                                .origin = Origin::Tables});
            }
        }
    }
}

} // namespace hmr
