#include "ui/pages/dice/dice_bar.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/notation.h"
#include "ui/pages/dice/roll_words.h"
#include "ui/widgets/theme.h"

#include <QFont>
#include <QLineEdit>
#include <QSizePolicy>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace hmr::ui {

namespace {

bool passable(const DiceTray& tray) {
    return tray.driver() != nullptr && tray.driver()->scope() != Scope::Fighting && tray.hopeless();
}

} // namespace

DiceBar::DiceBar(PageContext pageContext, std::map<Scope, QWidget*> drivenChips, QWidget* toDos)
    : session_(pageContext.session), tray_(pageContext.tray),
      roll_(new Chip(tr("Space"), [this] { tray_.rollByApp(); })),
      change_(new Chip(keyOf(Act::ChangeResult),
                       [action = pageContext.actions[Act::ChangeResult]] { action->trigger(); })),
      chips_(new PlanChips(pageContext)), drivenChips_(std::move(drivenChips)) {
    setObjectName("diceBar");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    pool_->setFont(textFont(1.9, QFont::Bold));
    pool_->setObjectName("pool");
    headline_->setObjectName("headline");
    terms_->setObjectName("terms");
    status_->setObjectName("status");
    set_->setFont(textFont(1.4, QFont::Bold));
    problem_->setProperty("problem", true);
    problem_->setObjectName("diceProblem");
    field_->setAccessibleName(tr("Dice"));
    change_->display(tr("Change"));
    rest_->display(tr("Roll the rest"));

    change_->setToolTip(tr("Use another set, reroll, or overrule the dice"));

    QWidget* answer = widgetOf(column({row({field_, roll_, rest_, goOn_, dice_, set_, verdict_, {}}, 6),
                                       row({{status_, 1}, {problem_, 1}, giveUp_, change_}, 6)},
                                      2));
    answer->setMinimumHeight(px(66));
    answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column(
        {toDos, row({{row({pool_, {column({{}, headline_, terms_, {}}, 1), 1}}, 10), 11}, {answer, 10}}, 14),
         choices_, turns_, chips_},
        3));
    for (const auto& [scope, chips] : drivenChips_) {
        layout()->addWidget(chips);
    }
    layout()->setContentsMargins(px(12), px(5), px(12), px(6));

    connect(&tray_, &DiceTray::changed, this, &DiceBar::refresh);
    connect(&tray_, &DiceTray::loaded, field_, qOverload<>(&QWidget::setFocus));
    connect(field_, &QLineEdit::returnPressed, this, &DiceBar::submit);
    connect(field_, &QLineEdit::textChanged, this, &DiceBar::displayStatus);
    connect(field_, &DiceField::rollWanted, &tray_, &DiceTray::rollByApp);
    connect(field_, &DiceField::restWanted, &tray_, &DiceTray::throwTheRest);
    connect(field_, &DiceField::turnWanted, &tray_, &DiceTray::turnBy);
    connect(field_, &DiceField::cancelled, &tray_, &DiceTray::cancel);
    connect(&tray_, &DiceTray::complained, this, &DiceBar::complain);
    pageContext.actions.on(Act::FocusDice, this, [this] { field_->setFocus(); });
    pageContext.actions.on(Act::ChangeResult, this, [this] {
        if (change_->isVisible()) {
            popUpAbove(change_, [this](QMenu& menu) { fillChangeMenu(menu); });
        }
    });
    refresh();
}

void DiceBar::startTyping(const QString& text) {
    field_->setFocus();
    field_->insert(text);
}

void DiceBar::submit() {
    if (field_->text().trimmed().isEmpty() && !tray_.dialogue().choiceWanted()) {
        if (passable(tray_)) {
            tray_.rollByApp();
        } else if (tray_.driver() != nullptr) {
            tray_.driver()->proceed();
        }
        return;
    }
    if (const Status taken = tray_.enter(field_->text()); taken) {
        field_->clear();
    } else if (tray_.driver() != nullptr && tray_.prompt() == nullptr && !tray_.dialogue().choiceWanted()) {
        // Left in the field, they would keep Enter from going on.
        field_->clear();
        complain(qt(taken.error().text()) + " " + tray_.driver()->advice());
    } else {
        field_->selectAll();
        complain(qt(taken.error().text()));
    }
}

void DiceBar::complain(const QString& message) {
    problem_->setText(message);
    problem_->show();
    status_->hide();
}

void DiceBar::refresh() {
    const bool driven = tray_.driver() != nullptr;
    chips_->setVisible(!driven && !tray_.carrying());
    rest_->setVisible(tray_.dialogue().throwWanted().has_value());
    giveUp_->display(tray_.carrying() ? tr("Give up") : tr("Later"));
    giveUp_->setVisible(tray_.carrying() || tray_.purpose());

    for (const auto& [scope, chips] : drivenChips_) {
        chips->setVisible(driven && tray_.driver()->scope() == scope);
    }
    if (tray_.carrying()) {
        displayCarried();
    } else if (driven) {
        displayDriven();
    } else {
        const Roster& roster = session_.campaign().roster;
        const RollPreview preview = previewRoll(roster, tray_.planInHand(), session_.rules());
        displayPreview(preview);
        chips_->display(preview.setup);
        displayTurns(plansOf(roster, tray_.plan(), session_.rules()));
    }
    displayChoices();
    displayResult();
    displayStatus();
}

void DiceBar::displayCarried() {
    turns_->hide();
    const auto& wanted = tray_.dialogue().throwWanted();
    const auto& choice = tray_.dialogue().choiceWanted();
    pool_->setText(wanted ? qt(textOf(wanted->dice)) : choice && choice->objection ? "!" : "");
    pool_->setToolTip({});
    headline_->setSpans(
        wanted ? headlineOf(*wanted)
               : std::vector{strong(!choice             ? ""
                                    : choice->objection ? tr("The rules do not allow that, but the GM may.")
                                                        : qt(choice->question) + ":")});
    headline_->setExplanation({});
    terms_->setSpans(wanted ? termsOf(*wanted)
                            : std::vector{plain(choice && choice->objection ? qt(choice->question) : "")});
    terms_->setExplanation(wanted ? qt(fmt::format("{}\n{}\n{}", wanted->count.reasons(),
                                                   wanted->needs.reasons(), wanted->added.reasons()))
                                  : "");
}

/// What has just happened in the command that is being carried, and what to type next.
QString DiceBar::carriedStatus() const {
    const Dialogue& dialogue = tray_.dialogue();
    const auto& wanted = dialogue.throwWanted();
    if (wanted) {
        if (const auto typed = parseThrow(utf8(field_->text()), wanted->dice)) {
            return tr("%1. Enter takes it.").arg(qt(textOf(*typed, wanted->dice)));
        }
    }
    const QString last =
        dialogue.events().empty()
            ? ""
            : qt(plainText(wordsFor(dialogue.events().back(), session_.campaign().rules->phrases))) + " ";
    return last + (wanted ? typingHint(wanted->dice)
                   : dialogue.choiceWanted()
                       ? tr("Type a number, or press Enter for %1.")
                             .arg(typedFor(*dialogue.choiceWanted(), dialogue.choiceWanted()->preset))
                       : "");
}

void DiceBar::displayDriven() {
    turns_->hide();
    if (const auto& choice = tray_.dialogue().choiceWanted()) {
        // A choice that follows a roll leaves that roll's pool in sight.
        if (!tray_.underWay()) {
            pool_->clear();
            headline_->setSpans({strong(qt(choice->question))});
            terms_->setSpans({});
        }
        return;
    }
    const RollPrompt* prompt = tray_.prompt();
    pool_->setText(prompt == nullptr ? "" : qt(textOf(prompt->pool)));
    headline_->setSpans(prompt == nullptr ? std::vector{strong(tray_.driver()->headline())}
                                          : headlineOf(*prompt));
    terms_->setSpans(prompt == nullptr ? std::vector<Span>{} : termsOf(*prompt));
    const QString reasons = prompt == nullptr ? "" : qt(prompt->pool.terms.reasons());
    pool_->setToolTip(asTip(reasons));
    terms_->setExplanation(reasons);
    headline_->setExplanation({});
}

void DiceBar::displayChoices() {
    const auto& choice = tray_.dialogue().choiceWanted();
    const int count = choice ? countOf(choice->options) : 0;
    choices_->setVisible(count > 0);
    for (int index = countOf(choiceChips_); index < count; ++index) {
        choiceChips_.push_back(new Chip({}, [this, index] {
            const ChoicePrompt& asked = *tray_.dialogue().choiceWanted();
            field_->setText(typedFor(asked, asked.options.at(index).value));
            submit();
        }));
        choices_->layout()->addWidget(choiceChips_.back());
    }
    for (int index = 0; index < countOf(choiceChips_); ++index) {
        choiceChips_[index]->setVisible(index < count);
        if (index >= count) {
            continue;
        }
        const Option& option = choice->options[index];
        choiceChips_[index]->display(count == dieFaces && !tray_.carrying()
                                         ? qt(option.label)
                                         : typedFor(*choice, option.value) +
                                               (choice->measured ? "″  " : "  ") + qt(option.label),
                                     option.value == choice->preset);
    }
}

void DiceBar::displayPreview(const RollPreview& preview) {
    const RollSetup& setup = preview.setup;
    pool_->setText(qt(textOf(setup.side.prompt.pool)));
    const auto& purpose = tray_.purpose();
    headline_->setSpans(headlineOf(preview, purpose ? purpose->title : ""));
    std::vector<Span> terms = termsOf(preview);
    if (purpose) {
        terms.push_back(plain(purpose->risk));
    }
    terms_->setSpans(terms);
    const QString reasons = qt(setup.side.prompt.pool.terms.reasons());
    pool_->setToolTip(asTip(reasons));
    terms_->setExplanation(reasons + (setup.rival ? "\n\n" + qt(setup.rival->prompt.name + ":\n" +
                                                                setup.rival->prompt.pool.terms.reasons())
                                                  : ""));
    headline_->setExplanation(
        setup.difficulty.terms.empty() ? "" : tr("Difficulty:\n%1").arg(qt(setup.difficulty.reasons())));
}

void DiceBar::displayTurns(const std::vector<RollPlan>& plans) {
    std::vector<std::pair<RollPrompt, QString>> turns;
    for (const RollPlan& plan : plans) {
        const RollSetup setup = setUp(session_.campaign().roster, plan, session_.rules());
        turns.emplace_back(setup.side.prompt,
                           setup.rival ? ""
                                       : ", " + qt(percent(oddsOf(setup.check, setup.side.prompt.pool).win)));
        if (setup.rival) {
            turns.emplace_back(setup.rival->prompt, setup.rival->prompt.byApp ? tr(", the app’s roll") : "");
        }
    }
    turns_->setVisible(turns.size() > 1);
    for (int index = countOf(turnChips_); index < countOf(turns); ++index) {
        turnChips_.push_back(new Chip(index == 0 ? "↑↓" : "", [this, index] {
            tray_.turnTo(turnKeys_.at(index));
            field_->setFocus();
        }));
        turns_->layout()->addWidget(turnChips_.back());
    }
    turnKeys_.clear();
    for (int index = 0; index < countOf(turnChips_); ++index) {
        turnChips_[index]->setVisible(index < countOf(turns));
        if (index >= countOf(turns)) {
            continue;
        }
        const auto& [prompt, odds] = turns[index];
        turnKeys_.push_back(prompt.key);
        const auto given = tray_.dialogue().rolls().find(prompt.key);
        const bool waiting = given == tray_.dialogue().rolls().end();
        turnChips_[index]->display(
            qt(prompt.name) + ": " + (waiting ? qt(textOf(prompt.pool)) + odds : qt(setsText(given->second))),
            tray_.prompt() != nullptr && tray_.prompt()->key == prompt.key);
    }
}

void DiceBar::displayResult() {
    const Dialogue* result = tray_.result();
    const auto& choice = tray_.dialogue().choiceWanted();
    const Event* shown =
        result == nullptr || tray_.plan().wholeParty ? nullptr : decidingEvent(result->events());
    Roll roll;
    std::optional<Set> used;
    if (shown != nullptr && shown->roll) {
        roll = shown->roll->roll;
        used = shown->roll->used;
    }
    for (const auto& [key, given] : tray_.dialogue().rolls()) {
        if (choice && key.who == choice->key.who && choice->key.why.starts_with(key.why)) {
            roll = given;
        }
    }
    dice_->display(roll, used);
    set_->setText(used ? qt(textOf(*used)) : "");
    verdict_->setBadge(shown == nullptr ? Badge{} : verdictOf(*shown));
    change_->setVisible(result != nullptr && (!result->offers().empty() || !result->thrown().empty()));
    roll_->display(choice            ? tr("Take %1").arg(typedFor(*choice, choice->preset))
                   : passable(tray_) ? tr("Pass")
                                     : tr("Roll"));
    roll_->setEnabled(choice || tray_.prompt() != nullptr || tray_.carrying());
}

void DiceBar::displayStatus() {
    problem_->hide();
    status_->show();
    // Typed dice are never thrown away by the button beside them.
    const bool typing = !field_->text().trimmed().isEmpty();
    goOn_->display(typing ? tr("Take it") : tr("Go on"), true);
    goOn_->setVisible(typing || (tray_.driver() != nullptr && tray_.driver()->leads()));
    roll_->setVisible(goOn_->isHidden());
    const RollPrompt* prompt = tray_.prompt();
    field_->setPlaceholderText(tray_.dialogue().choiceWanted() ? tr("a number")
                               : tray_.carrying()              ? tr("type the dice")
                               : prompt == nullptr             ? ""
                               : turns_->isHidden()            ? tr("type the sets")
                                                               : qt(prompt->name));
    if (tray_.carrying()) {
        status_->setSpans({quiet(carriedStatus())});
    } else if (const auto& choice = tray_.dialogue().choiceWanted()) {
        status_->setSpans({strong(qt(choice->question) + ". "),
                           quiet(tr("Type its number, or press Enter for %1.").arg(choice->preset))});
    } else if (const auto typed = parseRoll(utf8(field_->text())); typed && prompt != nullptr) {
        const auto warning = countWarning(*typed, prompt->pool);
        status_->setSpans({plain(qt(setsText(*typed)) + ". "),
                           strong(warning ? tr("That is %1. ").arg(qt(*warning)) : ""),
                           quiet(tr("Enter takes it."))});
    } else if (tray_.result() != nullptr && field_->text().isEmpty() && !tray_.result()->events().empty()) {
        status_->setSpans(
            summaryOf(tray_.result()->events(), session_.campaign().rules->phrases, tray_.plan().wholeParty));
    } else if (passable(tray_)) {
        status_->setSpans(
            {quiet(tr("So few dice can make no set, unless something adds to them. Enter passes."))});
    } else if (const QString advice = tray_.driver() == nullptr ? "" : tray_.driver()->advice();
               !advice.isEmpty()) {
        status_->setSpans({quiet(advice)});
    } else {
        status_->setSpans(typingHint());
    }
}

void DiceBar::fillChangeMenu(QMenu& menu) {
    if (tray_.result() == nullptr) {
        return;
    }
    for (const auto& [prompt, thrown] : tray_.result()->thrown()) {
        addItem(
            menu,
            tr("Type over %1, %2: %3").arg(qt(prompt.name), qt(prompt.what), qt(textOf(thrown, prompt.dice))),
            [this, key = prompt.key] {
                tray_.rethrow(key);
                field_->setFocus();
            });
    }
    for (const ChoicePrompt& offer : tray_.result()->offers()) {
        const Character* whose = offer.key.who ? session_.campaign().roster.find(*offer.key.who) : nullptr;
        const QString name =
            whose != nullptr && tray_.plan().wholeParty ? qt(shortName(*whose, session_.rules())) + ": " : "";
        for (const Option& option : offer.options) {
            if (option.value == offer.preset) {
                continue;
            }
            addItem(menu, name + qt(option.label), [this, key = offer.key, value = option.value] {
                tray_.revise(key, value);
                field_->setFocus();
            });
        }
    }
}

} // namespace hmr::ui
