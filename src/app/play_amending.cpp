#include "app/play.h"
#include "rules/dice/answers.h"

#include <utility>

// How the GM changes the last step after it has been made.

namespace hmr::app {

std::vector<Amendment> amendmentsTo(const Pending& made, const Campaign& campaign) {
    std::vector<Amendment> amendments;
    const bool party = made.move.plan() != nullptr && made.arguments.get<RollPlan>().wholeParty;
    for (const auto& [prompt, given] : made.attempt.dialogue.given()) {
        const auto* choice = std::get_if<ChoicePrompt>(&prompt);
        if (choice == nullptr || choice->asked != ChoicePrompt::Asked::Afterwards) {
            continue;
        }
        const Character* whose = party && choice->key.who ? campaign.roster.find(*choice->key.who) : nullptr;
        const std::string name = whose == nullptr ? "" : shortName(*whose, campaign.rules->character) + ": ";
        for (const Option& option : choice->options) {
            if (option.value != std::get<int>(given)) {
                // Of two choices that offer the same thing, such as rolling again, the later one stands.
                std::erase_if(amendments,
                              [&](const Amendment& each) { return each.label == name + option.label; });
                amendments.push_back({name + option.label, choice->key, option.value, choice->question});
            }
        }
    }
    for (const auto& [prompt, given] : made.attempt.dialogue.given()) {
        if (const std::string dice = diceText(prompt, given); !dice.empty()) {
            amendments.push_back({"Type over " + dice, answerKeyOf(prompt), std::nullopt});
        }
    }
    return amendments;
}

const Pending* Play::last() const {
    return last_ && last_->second.sameAs(document_.snapshot()) && document_.last() != nullptr ? &last_->first
                                                                                              : nullptr;
}

Status Play::amend(const Viewer& viewer, const AnswerKey& key, std::optional<int> value) {
    if (last() == nullptr || viewer.kind != Viewer::Kind::Gm ||
        (pending(viewer) != nullptr && pending(viewer)->begun())) {
        return Error{"", "That step cannot be changed now."};
    }
    Pending changed = *last();
    changed.viewer = viewer;
    changed.amending = true;
    changed.earlier.clear();
    changed.answeredAt = document_.snapshot();
    for (const auto& [prompt, given] : last()->attempt.dialogue.given()) {
        if (answerKeyOf(prompt) == key && value) {
            changed.attempt.dialogue.answer(prompt, *value);
        } else if (answerKeyOf(prompt) == key) {
            changed.attempt.dialogue.reopen(key);
            changed.attempt.command.apply = [apply = changed.attempt.command.apply,
                                             dice = diceText(prompt, given)](Campaign& campaign,
                                                                             Context& context) {
                context.note({.kind = {"play.retyped"}, .words = {{"dice", dice}}, .origin = Origin::Gm});
                apply(campaign, context);
            };
        }
    }
    return advance(std::move(changed));
}

} // namespace hmr::app
