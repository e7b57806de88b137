#include "rules/regiment/captivity.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/career.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>

namespace hmr {

namespace {

enum class Escape { Free, Foiled, Tortured, Killed };
enum class Rescue { Unseen, Discovered, CalledOff, Alarmed, Ambushed };
enum class Treachery { Spy, Ignored, Killed };

const Captivity& captivityOf(const ArmyView& view, CharacterId id) {
    const Service& service = view.service(id);
    if (!service.captivity) {
        throw Refusal(view.nameOf(id) + " is not a prisoner.");
    }
    return *service.captivity;
}

/// A month that has ended could make a prisoner ill or kill him, so it comes before anything that he tries.
Objections monthsUnrolled(const ArmyView& view, const Men& prisoners) {
    Objections objections;
    for (const CharacterId id : prisoners) {
        addIf(objections, monthsDue(captivityOf(view, id), view.now) > 0,
              view.nameOf(id) + " has a month of captivity to roll for first.");
    }
    return objections;
}

ThrowPrompt groupThrow(const ArmyView& view, const Men& men, const std::string& what) {
    if (men.empty()) {
        throw Refusal("Nobody is chosen for " + what + ".");
    }
    std::vector<std::string> names;
    for (const CharacterId id : men) {
        names.push_back(view.nameOf(id));
    }
    return {.key = {men.front(), what},
            .name = fmt::format("{}", fmt::join(names, ", ")),
            .what = what,
            .dice = {2},
            .origin = Origin::Tables};
}

/// Returns " by" and the names of those helpers whom the players know, since they read a service record.
std::string byKnown(const ArmyView& view, const Men& helpers) {
    std::vector<std::string> names;
    for (const CharacterId id : helpers) {
        addIf(names, knownToPlayers(view.roster.at(id)), view.nameOf(id));
    }
    return names.empty() ? "" : " by " + listed(names);
}

/// A group has its worst rank's modifier.
void addRank(Explained& added, const ArmyView& view, const Men& prisoners) {
    int worst = -1;
    for (const CharacterId id : prisoners) {
        const int step = stepOf(gradeOf(view.roster.at(id), view.rules), view.rules);
        worst = std::max(worst, step >= stepOf(view.rules.names.colonel, view.rules)        ? 1
                                : step > stepOf(view.rules.names.lastSubaltern, view.rules) ? 0
                                                                                            : -1);
    }
    added.add(worst > 0 ? "a colonel or above" : "a private or subaltern", worst, Origin::Tables);
}

void addStrength(Explained& added, const ArmyView& view, const Men& men) {
    const CareerFigures& figures = view.rules.figures;
    const auto strong = std::ranges::count_if(
        men, [&](CharacterId id) { return view.roster.at(id).stat(Stat::Body) >= figures.strongBody; });
    added.add("strong men", -std::min(static_cast<int>(strong), figures.mostCounted), Origin::Tables);
}

void giveOdds(ThrowPrompt& prompt, const std::vector<int>& bands, const std::vector<std::string>& outcomes) {
    prompt.odds = prospectsOf(prompt.dice, prompt.added.total(),
                              [&](int total) { return outcomes.at(bandOf(total, bands)); });
    prompt.risk = "Low is good.";
}

/// Rolls one man's risk of death or capture in a rescue, and returns whether he lives.
bool runGauntlet(const CareerDraft& draft, CharacterId id, Rescue outcome) {
    const CareerFigures& figures = draft.rules.figures;
    const int death = figures.rescueDeaths.at(static_cast<std::size_t>(outcome));
    const int taken = outcome == Rescue::Ambushed ? figures.ambushCapture : death;
    ThrowPrompt prompt = draft.throwOf(id, "death in the rescue", 2);
    prompt.needs = because("the rescue’s death roll", death, Origin::Tables);
    prompt.odds = prospectsOf(prompt.dice, 0, [&](int total) {
        return total >= death ? "to be killed" : total >= taken ? "to be taken" : "to be safe";
    });
    const int total = throwAt(draft.context, prompt);
    if (total >= taken && total < death) {
        capture(draft, id, Origin::Tables);
    }
    return total < death || !kill(draft, id, "Killed in a rescue");
}

} // namespace

Men prisonersOf(const ArmyView& view) {
    Men men = view.serving();
    std::erase_if(men, [&](CharacterId id) { return !view.service(id).captivity; });
    return men;
}

Men menAtLiberty(const ArmyView& view) {
    Men men;
    for (const auto& man : view.roster.all()) {
        if (onStrength(man->role) && !dead(*man, view.characters) && !isPrisoner(*man)) {
            men.push_back(man->id);
        }
    }
    return men;
}

int monthsDue(const Captivity& captivity, Moment now) {
    return std::max(0, monthOf(now) - monthOf(captivity.since) - captivity.months);
}

int ransomOf(const Service& service, const RegimentRules& rules) {
    return service.level * rules.figures.ransomPerLevel;
}

ThrowPrompt escapeThrow(const ArmyView& view, const Men& prisoners) {
    ThrowPrompt prompt = groupThrow(view, prisoners, "an escape");
    prompt.added.add("escaping together", prisoners.size() > 1 ? -1 : 0, Origin::Tables);
    addStrength(prompt.added, view, prisoners);
    addRank(prompt.added, view, prisoners);
    const auto ill =
        std::ranges::count_if(prisoners, [&](CharacterId id) { return captivityOf(view, id).ill; });
    prompt.added.add("illness", std::min(static_cast<int>(ill), view.rules.figures.mostCounted),
                     Origin::Tables);
    giveOdds(prompt, view.rules.figures.escapeBands, {"free", "foiled", "tortured", "killed"});
    return prompt;
}

ThrowPrompt rescueThrow(const ArmyView& view, const Men& prisoners, const Men& rescuers, bool planned) {
    const CareerFigures& figures = view.rules.figures;
    ThrowPrompt prompt = groupThrow(view, rescuers, "a rescue");
    prompt.added.add("a strong party", countOf(rescuers) >= figures.manyRescuers ? -1 : 0, Origin::Tables);
    const bool able = std::ranges::any_of(rescuers, [&](CharacterId id) {
        return abilityOf(view, view.roster.at(id)).total() >= 4 * figures.seasonedAbility;
    });
    prompt.added.add("an able leader", able ? -1 : 0, Origin::Tables);
    addStrength(prompt.added, view, rescuers);
    prompt.added.add("an escape planned too", planned ? -1 : 0, Origin::Tables);
    addRank(prompt.added, view, prisoners);
    giveOdds(prompt, figures.rescueBands,
             {"rescued unseen", "rescued, but discovered", "called off", "alarm raised", "ambushed"});
    return prompt;
}

ThrowPrompt treacheryThrow(const ArmyView& view, CharacterId id) {
    ThrowPrompt prompt = groupThrow(view, {id}, "an offer to turn traitor");
    prompt.dice = {};
    prompt.visibility = Visibility::GmOnly;
    const bool notable = view.service(id).level >= view.rules.figures.notableLevel ||
                         stepOf(gradeOf(view.roster.at(id), view.rules), view.rules) >=
                             stepOf(view.rules.names.fieldOfficer, view.rules);
    prompt.added.add("a man of consequence", notable ? -1 : 0, Origin::Tables);
    giveOdds(prompt, view.rules.figures.treacheryBands, {"taken on as a spy", "ignored", "killed"});
    prompt.risk += " The players’ screen will not show it.";
    return prompt;
}

Objections objectionsToEscaping(const ArmyView& view, const Men& prisoners) {
    Objections objections = monthsUnrolled(view, prisoners);
    for (const CharacterId id : prisoners) {
        addIf(objections, captivityOf(view, id).tried, view.nameOf(id) + " has tried already this month.");
        addIf(objections, captivityOf(view, id).ill && prisoners.size() == 1,
              view.nameOf(id) + " is too ill to escape alone.");
    }
    return objections;
}

void capture(const CareerDraft& draft, CharacterId id, Origin origin) {
    openRecord(draft, id);
    draft.edit(id, [&](Service& service) { service.captivity = {.since = draft.now}; });
    draft.record(id, "Taken prisoner", origin);
}

void release(const CareerDraft& draft, CharacterId id, const std::string& how, Origin origin) {
    draft.edit(id, [](Service& service) { service.captivity.reset(); });
    draft.record(id, how, origin);
}

void endureMonth(CareerDraft draft, CharacterId id) {
    const CareerFigures& figures = draft.rules.figures;
    Captivity captivity = captivityOf(draft.view(), id);
    ++captivity.months;
    // A month that is rolled for late keeps its own date.
    draft.now = std::min(draft.now, startOfMonth(monthOf(captivity.since) + captivity.months));
    captivity.tried = captivity.rescueFailed = false;
    ThrowPrompt prompt =
        draft.throwOf(id, fmt::format("illness in month {} of his captivity", captivity.months));
    prompt.needs = because("illness on", figures.illnessOn, Origin::Tables);
    if (!captivity.ill && throwAgainst(draft.context, prompt)) {
        captivity.ill = true;
        draft.record(id, "Fell seriously ill in captivity");
    }
    draft.edit(id, [&](Service& service) { service.captivity = captivity; });
    if (captivity.months >= figures.captiveMonths &&
        (draft.evenChance(id, "release, or else execution") || !kill(draft, id, "Executed in captivity"))) {
        release(draft, id, "Released");
    }
}

void ransom(const CareerDraft& draft, CharacterId id, CharacterId payer) {
    const ArmyView view = draft.view();
    confirmOverride(draft.context, monthsUnrolled(view, {id}));
    const int crowns = ransomOf(view.service(id), view.rules);
    confirmOverride(draft.context, objectionsToPaying(view, view.roster.at(payer), crowns));
    draft.credit(payer, -crowns);
    draft.say("regiment.pays_ransom", payer,
              {.words = {{"amount", crownsText(crowns)}},
               .origin = Origin::Tables,
               .visibility = Visibility::GmOnly});
    const std::string by = byKnown(view, {payer});
    const std::string paid = crownsText(crowns) + (by.empty() ? "" : ", paid" + by);
    if (draft.evenChance(id, "release on a ransom")) {
        release(draft, id, "Ransomed for " + paid);
    } else {
        draft.record(id, "Kept prisoner, despite a ransom of " + paid);
    }
}

void escape(const CareerDraft& draft, const Men& prisoners) {
    confirmOverride(draft.context, objectionsToEscaping(draft.view(), prisoners));
    const auto outcome = static_cast<Escape>(bandOf(
        throwFor(draft.context, escapeThrow(draft.view(), prisoners)), draft.rules.figures.escapeBands));
    for (const CharacterId id : prisoners) {
        draft.edit(id, [](Service& service) { service.captivity->tried = true; });
        switch (outcome) {
        case Escape::Free: release(draft, id, "Escaped"); break;
        case Escape::Foiled: draft.record(id, "Failed in an attempt to escape"); break;
        case Escape::Tortured: torture(draft, id); break;
        case Escape::Killed: kill(draft, id, "Caught escaping, and killed"); break;
        }
    }
}

void rescue(const CareerDraft& draft, const Men& prisoners, const Men& rescuers, bool planned) {
    if (prisoners.empty()) {
        throw Refusal("Nobody is chosen to be rescued.");
    }
    const ThrowPrompt prompt = rescueThrow(draft.view(), prisoners, rescuers, planned);
    Objections objections = monthsUnrolled(draft.view(), prisoners);
    for (const CharacterId id : prisoners) {
        addIf(objections, captivityOf(draft.view(), id).rescueFailed,
              fmt::format("A rescue of {} has failed this month.", draft.view().nameOf(id)));
    }
    confirmOverride(draft.context, objections);
    const auto outcome =
        static_cast<Rescue>(bandOf(throwFor(draft.context, prompt), draft.rules.figures.rescueBands));
    bool saved = false;
    for (const CharacterId id : prisoners) {
        if (outcome > Rescue::Discovered) {
            draft.edit(id, [](Service& service) { service.captivity->rescueFailed = true; });
            draft.record(id, outcome == Rescue::CalledOff ? "A rescue was called off"
                             : outcome == Rescue::Alarmed ? "A rescue raised the alarm, and failed"
                                                          : "His rescuers were ambushed");
        } else if (runGauntlet(draft, id, outcome)) {
            release(draft, id, "Rescued" + byKnown(draft.view(), rescuers));
            saved = true;
        }
    }
    for (const CharacterId id : rescuers) {
        // A man with no career is given one only if there is something to record.
        const bool had = draft.roster.at(id).service.has_value();
        openRecord(draft, id);
        if (runGauntlet(draft, id, outcome) && saved && outcome == Rescue::Unseen) {
            mention(draft, id, "for a rescue");
        }
        if (!had && draft.view().service(id).record.empty()) {
            draft.roster.edit(id, [](Character& man) { man.service.reset(); });
        }
    }
}

void turnTraitor(const CareerDraft& draft, CharacterId id) {
    confirmOverride(draft.context, monthsUnrolled(draft.view(), {id}));
    switch (static_cast<Treachery>(bandOf(throwFor(draft.context, treacheryThrow(draft.view(), id)),
                                          draft.rules.figures.treacheryBands))) {
    case Treachery::Spy:
        // His sheet is printed for all to see.
        release(draft, id, "Released");
        draft.say("regiment.spy", id, {.origin = Origin::Tables, .visibility = Visibility::GmOnly});
        draft.roster.edit(id, [&](Character& man) {
            man.gmNotes += fmt::format("{}A spy for the enemy since {}.", man.gmNotes.empty() ? "" : "\n",
                                       dateText(draft.now));
        });
        break;
    case Treachery::Ignored:
        draft.say("regiment.ignored", id, {.origin = Origin::Tables, .visibility = Visibility::GmOnly});
        break;
    case Treachery::Killed: kill(draft, id, "Killed by his captors"); break;
    }
}

} // namespace hmr
