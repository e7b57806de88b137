#include "ui/pages/dice/dice_bar.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/answers.h"
#include "rules/dice/notation.h"
#include "ui/pages/dice/roll_words.h"
#include "ui/pages/dice/row_chips.h"
#include "ui/widgets/theme.h"

#include <QFont>
#include <QLineEdit>
#include <QSizePolicy>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

std::string objectionsText(const Move& move) {
    return move.objections.empty() ? "" : fmt::format("{} ", fmt::join(move.objections, " "));
}

} // namespace

DiceBar::DiceBar(PageContext pageContext)
    : session_(pageContext.session), tray_(pageContext.tray),
      roll_(new Chip(tr("Space"), [this] { tray_.rollByApp(); })),
      change_(menuChip(pageContext.actions, Act::ChangeResult, tr("Change"),
                       [this](QMenu& menu) { fillChangeMenu(menu); })),
      chips_(new PlanChips(pageContext)),
      rowChips_{{Scope::Fighting, rowChips(pageContext, Game::Fight)},
                {Scope::Skirmishing, rowChips(pageContext, Game::Skirmish)},
                {Scope::Gambling, rowChips(pageContext, Game::Cards)}} {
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
    rest_->display(tr("Roll the rest"));

    change_->setToolTip(tr("Use another set, reroll, or overrule the dice"));

    QWidget* answer = widgetOf(column({row({field_, roll_, rest_, goOn_, dice_, set_, verdict_, {}}, 6),
                                       row({{status_, 1}, {problem_, 1}, giveUp_, change_}, 6)},
                                      2));
    answer->setMinimumHeight(px(66));
    answer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(
        column({toDoLine(pageContext),
                row({{row({pool_, {column({{}, headline_, terms_, {}}, 1), 1}}, 10), 11}, {answer, 10}}, 14),
                choices_, turns_, chips_},
               3));
    for (const auto& [scope, chips] : rowChips_) {
        layout()->addWidget(chips);
    }
    layout()->setContentsMargins(px(12), px(5), px(12), px(6));

    connect(&tray_, &DiceTray::changed, this, &DiceBar::refresh);
    connect(&tray_, &DiceTray::loaded, field_, qOverload<>(&QWidget::setFocus));
    connect(field_, &QLineEdit::returnPressed, this, &DiceBar::submit);
    connect(field_, &QLineEdit::textChanged, this, &DiceBar::displayStatus);
    connect(field_, &DiceField::rollWanted, &tray_, &DiceTray::rollByApp);
    connect(field_, &DiceField::restWanted, &tray_, &DiceTray::rollTheRest);
    connect(field_, &DiceField::turnWanted, &tray_, &DiceTray::turnBy);
    connect(field_, &DiceField::cancelled, &tray_, &DiceTray::cancelOrClear);
    connect(&tray_, &DiceTray::complained, this, &DiceBar::complain);
    connect(&tray_, &DiceTray::overtaken, this, [this] {
        if (!field_->text().isEmpty()) {
            field_->clear();
            complain(tr("A phone got there first, so what you had typed is cleared."));
        }
    });
    pageContext.actions.on(Act::ApplyAll, this, [this] { tray_.applyAllSets(); });
    pageContext.actions.on(Act::FocusDice, this, [this] { field_->setFocus(); });
    refresh();
}

void DiceBar::startTyping(const QString& text) {
    field_->setFocus();
    field_->insert(text);
}

Scope DiceBar::scope() const {
    const auto game = tray_.seatedGame();
    return !tray_.stage() || (tray_.planning() && (tray_.waiting() || !game)) ? Scope::Rolling
           : game == Game::Fight                                              ? Scope::Fighting
           : game == Game::Skirmish                                           ? Scope::Skirmishing
           : game == Game::Cards                                              ? Scope::Gambling
                                                                              : Scope::Governing;
}

void DiceBar::submit() {
    const QString text = field_->text();
    if (text.trimmed().isEmpty() &&
        (tray_.promptFor<ChoicePrompt>() == nullptr || (!tray_.waiting() && !tray_.seatedGame()))) {
        return tray_.proceed();
    }
    field_->clear();
    if (const Status taken = tray_.enter(text); !taken) {
        // Dice that nothing wants are not put back, since they would keep Enter from going on.
        field_->setText(tray_.prompt() == nullptr ? "" : text);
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
    // Dice typed for one game must not go to the roll of another page.
    const Game game =
        tray_.currentAttempt() == nullptr ? Game::Table : tray_.currentAttempt()->move.id.about.game;
    if (std::exchange(typingFor_, game) != game) {
        field_->clear();
    }
    chips_->setVisible(scope() == Scope::Rolling && tray_.planning());
    for (const auto& [keys, chips] : rowChips_) {
        chips->setVisible(scope() == keys);
    }
    rest_->setVisible(tray_.promptFor<ThrowPrompt>() != nullptr);
    giveUp_->setVisible(tray_.waiting());
    giveUp_->display(tray_.waiting() && !tray_.currentAttempt()->begun() && tray_.planning() ? tr("Later")
                     : tray_.promptFor<ChoicePrompt>() != nullptr                            ? tr("Cancel")
                                                                                             : tr("Give up"));
    if (tray_.planning()) {
        const Roster& roster = session_.campaign().roster;
        const RollPreview preview = previewRoll(roster, tray_.currentPlan(), session_.rules());
        displayPreview(preview);
        chips_->display(preview.setup);
        displayTurns(plansOf(roster, tray_.plan(), session_.rules()));
    } else {
        turns_->hide();
        displayPrompt();
    }
    displayChoices();
    displayResult();
    displayStatus();
}

void DiceBar::displayPrompt() {
    const Prompt* prompt = tray_.prompt();
    const auto* choice = std::get_if<ChoicePrompt>(prompt);
    // A choice that follows a roll leaves that roll's pool in sight.
    if (choice != nullptr && !choice->objection) {
        for (const auto& given : tray_.currentAttempt()->attempt.dialogue.given()) {
            // The dice that seed the app's own suggestion are nobody's roll, and have no name.
            const auto* rolled = std::get_if<RollPrompt>(&given.first);
            if (rolled != nullptr && !rolled->name.empty() && choice->key.why.starts_with(rolled->key.why)) {
                prompt = &given.first;
            }
        }
    }
    QString size;
    QString reasons;
    std::vector<Span> terms;
    if (const auto* roll = std::get_if<RollPrompt>(prompt)) {
        size = qt(textOf(roll->pool));
        reasons = qt(roll->pool.terms.reasons());
        headline_->setSpans(headlineOf(*roll));
        terms = termsOf(*roll);
    } else if (const auto* dice = std::get_if<ThrowPrompt>(prompt)) {
        size = qt(textOf(dice->dice));
        reasons =
            qt(dice->count.reasons() + '\n' + dice->needs.reasons() + '\n' + dice->added.reasons()).trimmed();
        headline_->setSpans(headlineOf(*dice));
        terms = termsOf(*dice);
    } else if (choice != nullptr) {
        size = choice->objection ? "!" : "";
        headline_->setSpans({strong(choice->objection ? tr("The rules do not allow that, but the GM may.")
                                                      : qt(choice->question) + ":")});
        terms = {plain(choice->objection ? qt(choice->question) : "")};
    } else {
        const auto& stage = tray_.stage();
        headline_->setSpans({strong(tray_.next() != nullptr ? tr("Next: %1").arg(qt(tray_.next()->label))
                                    : !stage                ? ""
                                    : stage->go             ? tr("Next: %1").arg(stage->hint)
                                                            : stage->hint)});
    }
    if (choice == nullptr && prompt != nullptr && tray_.currentAttempt()->move.rolls) {
        terms.insert(terms.begin(), {objectionsText(tray_.currentAttempt()->move), Span::Style::Strong});
    }
    pool_->setText(size);
    pool_->setToolTip(asTip(reasons));
    headline_->setExplanation({});
    terms_->setSpans(terms);
    terms_->setExplanation(reasons);
}

void DiceBar::displayChoices() {
    const auto* choice = tray_.promptFor<ChoicePrompt>();
    std::vector<ChipList::Entry> chips;
    for (const Option& option : choice == nullptr ? std::vector<Option>() : choice->options) {
        const QString typed = typedFor(*choice, option.value);
        chips.push_back({.text = (choice->measured ? typed + "″ " : "") + qt(option.label),
                         .marked = option.value == choice->preset,
                         .pressed =
                             [this, typed] {
                                 field_->setText(typed);
                                 submit();
                             },
                         .key = choosesFace(*choice) || choice->measured ? "" : typed});
    }
    choices_->setVisible(!chips.empty());
    choiceChips_->display(std::move(chips));
}

void DiceBar::displayPreview(const RollPreview& preview) {
    const RollSetup& setup = preview.setup;
    pool_->setText(qt(textOf(setup.side.prompt.pool)));
    const Move& move = tray_.currentAttempt()->move;
    headline_->setSpans(headlineOf(preview, qt(move.purpose)));
    std::vector<Span> terms = termsOf(preview);
    terms.insert(terms.begin(), {objectionsText(move), Span::Style::Strong});
    terms.push_back({move.risk});
    // A fight's own keys stand where the Advantages would be offered.
    const Roller roller = tray_.currentPlan().roller;
    if (scope() != Scope::Rolling &&
        std::ranges::any_of(bonusesFor(session_.campaign().roster, roller, session_.rules()),
                            [&](const BonusOffer& offer) { return !contains(roller.bonuses, offer.ref); })) {
        terms.push_back(strong(tr(" An Advantage may help: press %1.").arg(keyOf(Act::RowAdvantages))));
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
    std::vector<ChipList::Entry> turns;
    const auto add = [&](const RollPrompt& prompt, const QString& odds) {
        QString state = qt(textOf(prompt.pool)) + odds;
        for (const auto& [asked, given] : tray_.currentAttempt()->attempt.dialogue.given()) {
            state = answerKeyOf(asked) == prompt.key ? qt(setsText(std::get<Roll>(given))) : state;
        }
        turns.push_back({qt(prompt.name) + ": " + state, answerKeyOf(*tray_.prompt()) == prompt.key,
                         [this, key = prompt.key] {
                             tray_.turnTo(key);
                             field_->setFocus();
                         }});
    };
    for (const RollPlan& plan : plans) {
        const RollSetup setup = setUp(session_.campaign().roster, plan, session_.rules());
        add(setup.side.prompt,
            setup.rival ? "" : ", " + qt(percent(oddsOf(setup.check, setup.side.prompt.pool).win)));
        if (setup.rival) {
            add(setup.rival->prompt, setup.rival->prompt.byApp ? tr(", the app’s roll") : "");
        }
    }
    turns_->setVisible(turns.size() > 1);
    turnChips_->display(std::move(turns));
}

} // namespace hmr::ui
