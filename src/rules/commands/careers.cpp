#include "rules/commands/careers.h"

#include "core/text.h"
#include "rules/combat/combat_draft.h"
#include "rules/commands/calendar.h"
#include "rules/commands/combat.h"
#include "rules/commands/journal.h"
#include "rules/journal/links.h"
#include "rules/regiment/army_list.h"
#include "rules/regiment/captivity.h"
#include "rules/regiment/fate.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hmr {

namespace {

bool anyInARegiment(const ArmyView& view) {
    return std::ranges::any_of(view.serving(),
                               [&](CharacterId id) { return view.service(id).regiment.has_value(); });
}

std::string dispatchText(const ArmyView& view) {
    const Summer& summer = view.summer();
    std::string text;
    for (const SummerFormation& formation : summer.formations) {
        if (formation.echelon < Echelon::Regiment || !formation.parent ||
            concernsAnyone(summer, formation.id)) {
            text += fmt::format("{}The {} {}.",
                                text.empty()                                                  ? ""
                                : formation.echelon <= Echelon::Division || !formation.parent ? "\n\n"
                                                                                              : " ",
                                asMarkdown(formation.name),
                                exploitText(missionOf(summer, formation), formation.result.value_or(1)));
        }
    }
    text += '\n';
    text += summer.men.empty() ? "" : "\n## Officers and men\n\n";
    for (const Campaigner& man : summer.men) {
        const std::string fate = !man.fate           ? "no return was made"
                                 : man.fate->empty() ? "came through unhurt and unnoticed"
                                                     : fmt::format("{}", fmt::join(*man.fate, "; "));
        text += fmt::format("- [[{}]]: {}.\n", linkName(nameOf(view.roster.at(man.id))), asMarkdown(fate));
    }
    text += summer.fallen.empty() ? "" : "\n## Also killed\n\n";
    for (const std::string& name : summer.fallen) {
        text += fmt::format("- {}\n", asMarkdown(name));
    }
    return text;
}

} // namespace

void inCareers(Campaign& campaign, Context& context, const std::function<void(const CareerDraft&)>& rule) {
    campaign.army.edit([&](Army& army) {
        rule({campaign.roster, army, campaign.clock.now, campaign.rules->character, campaign.rules->regiment,
              context});
    });
    if (*campaign.army != Army{}) {
        requireCampaign(campaign);
    }
}

Command inCareers(std::string label, std::function<void(const CareerDraft&)> rule) {
    return {std::move(label), [rule = std::move(rule)](Campaign& campaign, Context& context) {
                const bool first = !anyInARegiment(armyOf(campaign));
                const Men held = prisonersOf(armyOf(campaign));
                inCareers(campaign, context, rule);
                if (first && campaign.kind == FileKind::Campaign && campaign.army->officers.empty() &&
                    anyInARegiment(armyOf(campaign))) {
                    inCareers(campaign, context, fillArmyList);
                }
                // A man who has died may have been in a fight, or in command of a skirmish.
                inCombat(campaign, context, [&](const CombatDraft& draft) {
                    for (const CharacterId id : prisonersOf(armyOf(campaign))) {
                        if (!contains(held, id)) {
                            leaveWhatIsPrepared(campaign, draft, id);
                        }
                    }
                });
            }};
}

Command editArmy(std::string label, std::function<void(Army&)> change, std::string mergeKey) {
    return {std::move(label),
            [change = std::move(change)](Campaign& campaign, Context&) {
                requireCampaign(campaign);
                campaign.army.edit(change);
            },
            std::move(mergeKey)};
}

Command editService(CharacterId id, std::string label, std::function<void(Service&)> change) {
    return inCareers(std::move(label),
                     [id, change = std::move(change)](const CareerDraft& draft) { draft.edit(id, change); });
}

Command dropCareer(CharacterId id) {
    return inCareers("forget a career", [id](const CareerDraft& draft) {
        draft.roster.edit(id, [](Character& man) { man.service.reset(); });
        forgetCampaigner(draft.army, id);
    });
}

Command passMonthInCaptivity() {
    return {"a month in captivity", [](Campaign& campaign, Context& context) {
                const auto due = [&](CharacterId id) {
                    return monthsDue(*armyOf(campaign).service(id).captivity, campaign.clock.now) > 0;
                };
                if (std::ranges::none_of(prisonersOf(armyOf(campaign)), due)) {
                    const Moment now = campaign.clock.now;
                    passInterval({.minutes = std::max(0, startOfMonth(monthOf(now) + 1).minute - now.minute)})
                        .apply(campaign, context);
                }
                Men men = prisonersOf(armyOf(campaign));
                std::erase_if(men, std::not_fn(due));
                inCareers({}, [&](const CareerDraft& draft) {
                    for (const CharacterId id : men) {
                        endureMonth(draft, id);
                    }
                }).apply(campaign, context);
            }};
}

Command endSummer(NoteId dispatch) {
    return {"end the summer campaign", [dispatch](Campaign& campaign, Context& context) {
                std::string text;
                inCareers(campaign, context, [&](const CareerDraft& draft) {
                    Objections objections;
                    for (const Campaigner& man : draft.summer().men) {
                        addIf(objections, !man.fate, draft.view().nameOf(man.id) + " has not rolled.");
                    }
                    confirmOverride(context, objections);
                    for (const SummerFormation& formation : draft.summer().formations) {
                        if (!formation.result) {
                            fightBattle(draft, formation.id);
                        }
                    }
                    rollListedPromotions(draft);
                    text = dispatchText(draft.view());
                    draft.army.summer.reset();
                    draft.army.lastDispatch = draft.now;
                });
                writeAccount(campaign, dispatch, "Dispatch of " + dateText(campaign.clock.now), text);
                context.note({.kind = {"regiment.dispatch"}, .origin = Origin::Tables});
            }};
}

} // namespace hmr
