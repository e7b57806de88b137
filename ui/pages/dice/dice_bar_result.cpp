#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/answers.h"
#include "rules/dice/notation.h"
#include "ui/pages/dice/dice_bar.h"
#include "ui/pages/dice/roll_words.h"

#include <map>
#include <optional>

// The dice bar's right half: what is typed, the last result, and the ways to change it.

namespace hmr::ui {

namespace {

/// A game with rows shows its own results, except those of a planned roll.
bool toldInBar(const app::Pending& made) {
    return made.move.plan() != nullptr || !contains(seatedGames, made.move.id.about.game);
}

bool ofWholeParty(const app::Pending& made) {
    return made.move.plan() != nullptr && made.arguments.get<RollPlan>().wholeParty;
}

/// Returns the preset's label if that is a word or two, and otherwise its number.
QString usualAnswerTo(const ChoicePrompt& choice) {
    constexpr int mostLetters = 12;
    const auto usual = std::ranges::find(choice.options, choice.preset, &Option::value);
    return usual == choice.options.end() || choosesFace(choice) || countOf(usual->label) > mostLetters
               ? typedFor(choice, choice.preset)
               : "“" + qt(usual->label) + "”";
}

} // namespace

void DiceBar::displayResult() {
    const app::Pending* result = tray_.result();
    const auto* choice = tray_.promptFor<ChoicePrompt>();
    const bool told = result != nullptr && !ofWholeParty(*result) && toldInBar(*result);
    const Event* shown = told ? decidingEvent(result->attempt.dialogue.events()) : nullptr;
    Roll roll = shown != nullptr ? shown->roll->roll : Roll();
    const std::optional<Set> used = shown != nullptr ? shown->roll->used : std::nullopt;
    if (choice != nullptr) {
        for (const auto& [asked, given] : tray_.currentAttempt()->attempt.dialogue.given()) {
            if (std::holds_alternative<Roll>(given) && answerKeyOf(asked).who == choice->key.who &&
                choice->key.why.starts_with(answerKeyOf(asked).why)) {
                roll = std::get<Roll>(given);
            }
        }
    }
    dice_->display(roll, used);
    set_->setText(used ? qt(textOf(*used)) : "");
    verdict_->setBadge(shown == nullptr ? Badge{} : verdictOf(*shown));
    change_->setVisible(result != nullptr && !amendmentsTo(*result, session_.campaign()).empty());
    roll_->display(choice != nullptr && choice->objection ? tr("Leave it")
                   : choice != nullptr                    ? tr("Take %1").arg(usualAnswerTo(*choice))
                   : tray_.hopeless()                     ? tr("Pass")
                                                          : tr("Roll"));
    roll_->setEnabled(tray_.prompt() != nullptr);
}

void DiceBar::displayStatus() {
    problem_->hide();
    status_->show();
    // Typed dice are never thrown away by the button beside them.
    const bool typing = !field_->text().trimmed().isEmpty();
    const bool leads =
        tray_.prompt() == nullptr && (tray_.next() != nullptr || (tray_.stage() && tray_.stage()->go));
    goOn_->display(typing ? tr("Take it") : tr("Go on"), true);
    goOn_->setVisible(typing || leads);
    roll_->setVisible(goOn_->isHidden());
    const auto* roll = tray_.promptFor<RollPrompt>();
    field_->setPlaceholderText(tray_.prompt() == nullptr                    ? ""
                               : tray_.promptFor<ChoicePrompt>() != nullptr ? tr("a number")
                               : roll == nullptr                            ? tr("type the dice")
                               : turns_->isHidden()                         ? tr("type the sets")
                                                                            : qt(roll->name));
    status_->setSpans(status());
}

std::vector<Span> DiceBar::status() const {
    const Phrases& phrases = session_.campaign().rules->phrases;
    const Prompt* prompt = tray_.prompt();
    const auto* choice = std::get_if<ChoicePrompt>(prompt);
    const auto* roll = std::get_if<RollPrompt>(prompt);
    const auto* dice = std::get_if<ThrowPrompt>(prompt);
    if (const auto typed =
            prompt == nullptr || choice != nullptr ? Error{} : parseAnswer(*prompt, utf8(field_->text()))) {
        const auto warning =
            roll == nullptr ? std::nullopt : countWarning(std::get<Roll>(*typed), roll->pool);
        return {{(roll == nullptr ? textOf(std::get<DiceResult>(*typed), dice->dice)
                                  : setsText(std::get<Roll>(*typed))) +
                 ". "},
                strong(warning ? tr("That is %1. ").arg(qt(*warning)) : ""),
                quiet(tr("Enter takes it."))};
    }
    if (choice != nullptr && (tray_.planning() || (!choice->objection && !pool_->text().isEmpty()))) {
        return {strong(qt(choice->question) + (choice->objection ? tr(" Allow it? ") : ". ")),
                quiet(tr("Type a number, or press Enter for %1.").arg(choice->preset))};
    }
    if ((choice != nullptr && tray_.result() == nullptr) || dice != nullptr) {
        const auto& events = tray_.currentAttempt()->attempt.dialogue.events();
        return {quiet((events.empty() ? "" : qt(plainText(wordsFor(events.back(), phrases))) + " ") +
                      (choice == nullptr  ? (events.empty() ? qt(typingHint(dice->dice)) : "")
                       : !tray_.waiting() ? tr("Type a number.")
                                          : (events.empty() ? tr("Type a number, or press Enter for %1.")
                                                            : tr("Press Enter for %1."))
                                                .arg(typedFor(*choice, choice->preset))))};
    }
    // A roll that is only next in line has not yet been put to its player.
    const bool unasked = roll != nullptr && roll->key.who && tray_.phones().contains(*roll->key.who) &&
                         !tray_.waiting() && !tray_.seatedGame() && tray_.next() != nullptr &&
                         tray_.next()->rolls;
    const QString ask = unasked ? tr("Press Enter to ask his phone for the next roll.") : QString();
    if (const app::Pending* result = tray_.result(); result != nullptr && field_->text().isEmpty() &&
                                                     !result->attempt.dialogue.events().empty() &&
                                                     toldInBar(*result)) {
        std::vector<Span> told = summaryOf(result->attempt.dialogue.events(), phrases, ofWholeParty(*result));
        told.push_back(quiet(unasked ? " " + ask : ask));
        return told;
    }
    if (unasked) {
        return {quiet(ask)};
    }
    if (tray_.hopeless()) {
        return {quiet(tr("So few dice can make no set, unless something adds to them. Enter passes."))};
    }
    if (const Move* next = tray_.next();
        next != nullptr && !next->rolls && !tray_.waiting() && roll != nullptr) {
        return {quiet(tr("Press Enter to %1.").arg(qt(uncapitalised(next->label))))};
    }
    return roll != nullptr ? setsHint()
                           : std::vector{quiet(tray_.seatedGame()
                                                   ? QString()
                                                   : tr("When this page needs a roll, type the dice here."))};
}

void DiceBar::fillChangeMenu(QMenu& menu) {
    constexpr int mostInOneMenu = 12;
    const std::vector<app::Amendment> all = amendmentsTo(*tray_.result(), session_.campaign());
    std::map<std::string, QMenu*> groups;
    for (const app::Amendment& each : all) {
        QMenu*& group = groups[each.question];
        if (group == nullptr) {
            const bool nested = countOf(all) > mostInOneMenu && groups.size() > 1 && !each.question.empty();
            group = nested ? menu.addMenu(asMenuText(qt(each.question))) : &menu;
        }
        addItem(*group, qt(each.label), [this, each] {
            tray_.amend(each.key, each.value);
            field_->setFocus();
        });
    }
}

} // namespace hmr::ui
