#pragma once

#include "rules/character/roll_preview.h"
#include "ui/pages/dice/plan_chips.h"
#include "ui/widgets/dice_field.h"
#include "ui/widgets/parts.h"

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QString>
#include <QWidget>

#include <map>
#include <vector>

namespace hmr::ui {

/// The bar under every page: the pool, its terms, the odds and the risk, then the dice and what came of them.
class DiceBar : public QFrame {
    Q_OBJECT
public:
    explicit DiceBar(PageContext pageContext);

    /// Returns what the letter keys now mean.
    Scope scope() const;

    /// Takes a digit that was typed somewhere else.
    void startTyping(const QString& text);
    /// Takes what is typed, or with nothing typed goes on.
    void submit();

private:
    void refresh();
    void displayPreview(const RollPreview& preview);
    void displayPrompt();
    void displayChoices();
    void complain(const QString& message);
    void displayTurns(const std::vector<RollPlan>& plans);
    void displayResult();
    void displayStatus();
    std::vector<Span> status() const;

    void fillChangeMenu(QMenu& menu);

    Session& session_;
    DiceTray& tray_;
    QLabel* pool_ = label();
    SpanLabel* headline_ = new SpanLabel(2);
    SpanLabel* terms_ = new SpanLabel(3);
    DiceField* field_ = new DiceField;
    Chip* roll_;
    Chip* rest_ = new Chip(tr("Shift+Space"), [this] { tray_.rollTheRest(); });
    Chip* goOn_ = new Chip(tr("Enter"), [this] { submit(); });
    Chip* giveUp_ = new Chip(tr("Esc"), [this] { tray_.cancel(); });
    DiceRow* dice_ = new DiceRow;
    QLabel* set_ = label();
    BadgeLabel* verdict_ = new BadgeLabel;
    Chip* change_;
    SpanLabel* status_ = new SpanLabel(3);
    QLabel* problem_ = paragraph();
    PlanChips* chips_;
    std::map<Scope, QWidget*> rowChips_;
    QWidget* choices_ = widgetOf(new FlowLayout(4));
    ChipList* choiceChips_ = new ChipList(choices_->layout());
    QWidget* turns_ = widgetOf(new FlowLayout(4));
    ChipList* turnChips_ = new ChipList(turns_->layout(), "↑↓");
    Game typingFor_ = Game::Table;
};

} // namespace hmr::ui
