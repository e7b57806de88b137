#include "rules/commands/calendar.h"

#include "core/autopilot.h"
#include "core/text.h"
#include "rules/character/make_roll.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/combat_draft.h"
#include "rules/combat/healing.h"
#include "rules/combat/infection.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"
#include "rules/commands/careers.h"
#include "rules/commands/combat.h"
#include "rules/commands/companies.h"
#include "rules/company/fortunes.h"
#include "rules/dice/throws.h"
#include "rules/regiment/month.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

void sayTime(const CombatDraft& draft, std::string_view kind, Origin origin) {
    draft.say(
        kind, {},
        {.words = {{"time", textOf(draft.clock.now)}, {"day", dateText(draft.clock.now)}}, .origin = origin});
}

void rollEvery(ToDo::Kind kind, const CombatDraft& draft) {
    while (true) {
        tidyUp(draft);
        const auto due = std::ranges::find(draft.combat.toDos, kind, &ToDo::kind);
        if (due == draft.combat.toDos.end()) {
            return;
        }
        rollToDo(draft, due->id, *planFor(*due, draft.roster, draft.characters));
    }
}

int widthOf(const CombatDraft& draft, CharacterId who, const SkillId& skill) {
    return makeRoll(draft.roster, {.roller = rollerFor(who, {skill, {}}, draft.characters)}, draft.characters,
                    draft.context)
        .width;
}

/// Returns the party's best healer who is on his feet. Anyone outside the party must heal himself.
std::optional<CharacterId> healerFor(const CombatDraft& draft, const Character& patient) {
    std::optional<CharacterId> best;
    int most = 0;
    for (const auto& other : draft.roster.all()) {
        const bool near = patient.role == Role::Party ? other->role == Role::Party : other->id == patient.id;
        const int dice = near && canAct(*other, draft.characters)
                             ? sheetPool(*other, {draft.rules.skills.heal, {}}, draft.characters).dice
                             : 0;
        if (dice > most) {
            most = dice;
            best = other->id;
        }
    }
    return best;
}

bool needsNursing(const Character& man, const CharacterRules& rules) {
    return (!man.wounds.empty() || festers(man.condition)) && man.role != Role::Enemy && !dead(man, rules);
}

/// Rolls a day's Healing for each hurt man, which mends Killing while there is any, and then his own Vigor.
void nurse(const CombatDraft& draft, const std::vector<CharacterId>& onDuty) {
    for (const auto& before : std::vector(draft.roster.all())) {
        if (!needsNursing(*before, draft.characters) || !before->condition.bleeds.empty() ||
            contains(onDuty, before->id)) {
            continue;
        }
        const bool deep = totalWounds(*before).killing > 0;
        const Care care = deep ? Care::Mend : Care::Dress;
        if (const auto healer = healerFor(draft, *before);
            healer && !objectionTo(care, *before, draft.clock)) {
            applyCare(draft, care, before->id, widthOf(draft, *healer, draft.rules.skills.heal));
        }
        if (!objectionTo(Care::Recover, draft.roster.at(before->id), draft.clock)) {
            applyCare(draft, Care::Recover, before->id,
                      widthOf(draft, before->id, draft.characters.rolls.bleeding.skill));
        }
        if (before->condition.collapse != Collapse::None) {
            revive(draft, before->id);
        }
    }
}

/// The dice are too many to log, so each man gets one line.
void passRolling(const CombatDraft& draft, const Interval& interval) {
    const Roster before = draft.roster;
    Autopilot autopilot(seedFrom(draft.context, "time"));
    const CombatDraft quiet{draft.roster,     draft.combat, draft.clock,
                            draft.characters, draft.rules,  autopilot};
    const auto anyHurt = [&] {
        return std::ranges::any_of(draft.roster.all(),
                                   [&](const auto& man) { return needsNursing(*man, draft.characters); });
    };
    int left = interval.minutes;
    for (; left >= Moment::day && interval.resting && anyHurt(); left -= Moment::day) {
        rest(quiet, 1, interval.onDuty);
        rollEvery(ToDo::Kind::Bleeding, quiet);
        nurse(quiet, interval.onDuty);
        rollEvery(ToDo::Kind::Infection, quiet);
    }
    passTime(quiet, left);
    rollEvery(ToDo::Kind::Bleeding, quiet);
    rollEvery(ToDo::Kind::Infection, quiet);
    for (const auto& was : before.all()) {
        const std::string then = describeCondition(*was, draft.characters);
        const Character& man = draft.roster.at(was->id);
        const std::string now = describeCondition(man, draft.characters);
        if (now != then) {
            draft.say(!dead(man, draft.characters)   ? "campaign.fared"
                      : man.condition.bleeds.empty() ? "campaign.died_of_infection"
                                                     : "campaign.bled_to_death",
                      {was->id},
                      {.words = {{"now", now}},
                       .origin = Origin::Ours,
                       .visibility = was->role == Role::Party ? Visibility::Everyone : Visibility::GmOnly});
        }
        if (left < interval.minutes && was->role == Role::Party && !dead(man, draft.characters) &&
            totalWounds(*was).killing > 0 && totalWounds(man).killing == totalWounds(*was).killing) {
            draft.say("campaign.unmended", {was->id}, {.origin = Origin::Ours});
        }
    }
}

/// Tells the GM of each open note whose day has gone by since this one began.
void sayWhatFellDue(const Campaign& campaign, Context& context, int firstDay) {
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (isAwaited(*note) && note->date->dayNumber() >= firstDay &&
            note->date->dayNumber() < campaign.clock.now.dayNumber()) {
            context.note({.kind = {"campaign.overdue"},
                          .words = {{"title", titleOf(*note)}, {"day", dateText(*note->date)}},
                          .origin = Origin::Ours,
                          .visibility = Visibility::GmOnly});
        }
    }
}

} // namespace

Command passInterval(const Interval& interval) {
    const auto pass = [interval](const CombatDraft& draft) {
        if (interval.appRolls) {
            passRolling(draft, interval);
        } else if (interval.resting) {
            rest(draft, interval.minutes / Moment::day, interval.onDuty);
            passTime(draft, interval.minutes % Moment::day);
        } else {
            passTime(draft, interval.minutes);
        }
        std::vector<std::string> working;
        for (const Character* man : draft.roster.party()) {
            addIf(working, contains(interval.onDuty, man->id), shortName(*man, draft.characters));
        }
        sayTime(draft, interval.resting ? "campaign.rested" : "campaign.time", Origin::Ours);
        if (interval.resting && !working.empty()) {
            draft.say("campaign.on_duty", {}, {.words = {{"men", listed(working)}}, .origin = Origin::Ours});
        }
    };
    return {interval.resting ? "rest" : "let time pass", [pass](Campaign& campaign, Context& context) {
                const int firstDay = campaign.clock.now.dayNumber();
                inCombat(campaign, context, pass);
                sayWhatFellDue(campaign, context, firstDay);
            }};
}

Command setDate(Moment now) {
    return {"correct the date", [now](Campaign& campaign, Context& context) {
                if (std::exchange(campaign.clock.now, now) == now) {
                    return;
                }
                inCombat(campaign, context, [&](const CombatDraft& draft) {
                    for (const auto& character : std::vector(draft.roster.all())) {
                        if (character->condition.bleeds.empty()) {
                            continue;
                        }
                        draft.roster.edit(character->id, [&](Character& bleeding) {
                            for (Bleed& bleed : bleeding.condition.bleeds) {
                                bleed.since = now;
                            }
                        });
                    }
                    sayTime(draft, "campaign.time", Origin::Gm);
                });
            }};
}

void turnMonths(Campaign& campaign, Moment before, Context& context) {
    if (campaign.historyShown && campaign.clock.now.dayNumber() > before.dayNumber()) {
        for (const HistoricEvent* event :
             eventsBetween(later(before, Moment::day), campaign.clock.now, *campaign.rules->peninsula)) {
            context.note({.kind = {"war.history"},
                          .words = {{"day", dateText(event->date)}, {"text", event->text}},
                          .origin = Origin::Ours});
        }
    }
    for (int month = monthOf(before); month < monthOf(campaign.clock.now) && !campaign.companies->empty();
         ++month) {
        inCompanies(campaign, context, endMonth);
    }
    for (int month = monthOf(before) + 1;
         month <= monthOf(campaign.clock.now) && !armyOf(campaign).serving().empty(); ++month) {
        inCareers(campaign, context, [&](CareerDraft draft) {
            draft.now = startOfMonth(month);
            settleMonth(draft);
        });
    }
}

} // namespace hmr
