#include "rules/play/move_list.h"
#include "rules/regiment/captivity.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

namespace hmr {

namespace {

/// Returns those of the eligible men who were chosen, each once.
Men chosenAmong(Men eligible, const Men& chosen) {
    std::erase_if(eligible, [&](CharacterId id) { return !contains(chosen, id); });
    return eligible;
}

/// Runs the rule, after putting to the GM whatever forbids these men to act.
Command attemptedBy(Men men, std::function<void(const CareerDraft&)> rule) {
    return {{}, [men = std::move(men), rule = std::move(rule)](Campaign& campaign, Context& context) {
                Objections objections;
                for (const CharacterId id : men) {
                    std::ranges::copy(objectionsToActing(campaign, id, Requirement::Awake),
                                      std::back_inserter(objections));
                }
                confirmOverride(context, objections);
                inCareers({}, rule).apply(campaign, context);
            }};
}

void addBidsForFreedom(const MoveList& list, const ArmyView& view, const Men& held) {
    const bool owed = std::ranges::any_of(
        held, [&](CharacterId id) { return monthsDue(*view.service(id).captivity, view.now) > 0; });
    list.add("career.captive_month",
             owed ? "Roll for the month that has passed"
                  : "Let the month pass, unless he tries something first",
             passMonthInCaptivity())
        .due();
    list.add("career.escape", "Escape",
             [held](const Arguments& given) {
                 const Men men = chosenAmong(held, given.get<Men>());
                 return attemptedBy(men, with<CareerDraft>(escape, men));
             })
        .undo("an escape")
        .asking({{"Prisoners", held}});
    list.add("career.rescue", "Rescue",
             [held, free = menAtLiberty(view)](const Arguments& given) {
                 const Men rescuers = chosenAmong(free, given.get<Men>(1));
                 return attemptedBy(rescuers, with<CareerDraft>(rescue, chosenAmong(held, given.get<Men>(0)),
                                                                rescuers, given.get<int>(2) == 1));
             })
        .undo("a rescue")
        .asking({{"Prisoners", held},
                 {"Rescuers", menAtLiberty(view)},
                 {.name = "They plan an escape too", .preset = 0, .most = 1, .yesOrNo = true}});
}

void addPrisonerMoves(const MoveList& list, const ArmyView& view, CharacterId id) {
    const MoveList paidBy = list.section("Paid by");
    Men payers = menAtLiberty(view);
    payers.push_back(id);
    for (const CharacterId payer : payers) {
        paidBy
            .add({"career.ransom", payer},
                 fmt::format("{}, who has {}", view.nameOf(payer), textOf(view.roster.at(payer).purse)),
                 with<CareerDraft>(ransom, id, payer))
            .undo("a ransom");
    }
    list.add("career.treachery", "Turn traitor", with(turnTraitor, id)).undo("treachery").needs(id);
    list.add("career.release", "Set free", with<CareerDraft>(release, id, "Set free", Origin::Gm))
        .undo("free a prisoner");
}

} // namespace

void captivityMoves(const MovesWanted& wanted) {
    const ArmyView view = armyOf(wanted.campaign);
    const Men held = prisonersOf(view);
    if (const auto list = wanted.about("captivity")) {
        if (!held.empty()) {
            addBidsForFreedom(*list, view, held);
        }
        for (const CharacterId id : menAtLiberty(view)) {
            list->add({"career.capture", id}, fullName(view.roster.at(id), view.characters),
                      with<CareerDraft>(capture, id, Origin::Gm))
                .undo("take a prisoner");
        }
    }
    for (const CharacterId id : held) {
        if (const auto list = wanted.about("prisoner", id)) {
            addPrisonerMoves(*list, view, id);
        }
    }
}

} // namespace hmr
