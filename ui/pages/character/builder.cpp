#include "rules/character/points.h"
#include "rules/character/warnings.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/tab_order.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QStringList>
#include <QTabBar>

#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

class Builder : public CharacterPanel {
public:
    explicit Builder(PageContext pageContext)
        : CharacterPanel(pageContext.session), pageContext_(pageContext),
          back_(button(tr("Back"), [this] { turnTo(steps_->currentIndex() - 1); })),
          next_(primary(button({}, [this] {
              if (steps_->currentIndex() < lastStep()) {
                  turnTo(steps_->currentIndex() + 1);
              } else {
                  finish();
              }
          }))) {
        const CreationRules& costs = rules().creation;
        addStep(tr("Start"),
                tr("A template is the quickest way: it is a whole, legal soldier that you can then make your "
                   "own. Or let the dice make him, or press Next and spend every point yourself."),
                [this] { return startStep(session(), [this] { turnTo(1); }); });
        addStep(
            tr("Who"),
            tr("Give a name and a place in the army. Rank is free: agree it with the GM, since a party wants "
               "about one officer and one sergeant."),
            [this] {
                QWidget* identity = identityForm(session());
                QWidget* page = scrolling(column({identity, {notesForm(session()), 1}}));
                page->setFocusProxy(identity);
                return page;
            });
        addStep(
            tr("Skills"),
            tr("You roll a stat plus a skill in dice, and hope for a match: 4 dice succeed half the time, 6 "
               "dice "
               "five times in six. Click the dots. A stat costs %1 a level and a skill %2; 2 is ordinary.")
                .arg(costs.statCost)
                .arg(costs.skillCost),
            [pageContext] { return scrolling(column({skillsGrid(pageContext, true), {}})); });
        addStep(tr("Advantages"),
                tr("Most cost 1 point and add a die or two in the right situation. Click one to take it, and "
                   "again to give it up. Two or three is usual."),
                [this] { return traitsEditor(session()); });
        addStep(
            tr("Reputations"),
            tr("Say whose good opinion, or hatred, drives you. You have free dice equal to Charm for people "
               "and Command for groups. Click the words to change them."),
            [this] { return reputationsPage(session()); });
        addStep(
            tr("Kit"),
            tr("A troop type brings its usual arms. Add or change what you like: none of this costs points."),
            [this, pageContext] {
                return scrolling(column({armsCard(pageContext, true), belongingsForm(session()), {}}));
            });
        addStep(
            tr("Magic"),
            tr("Magic is rare, and most soldiers have none. A spell costs a point for each XP of its price, "
               "so a beginner has only a few dice in one or two."),
            [pageContext] { return magicEditor(pageContext); });
        steps_->setExpanding(false);
        steps_->setElideMode(Qt::ElideRight);
        connect(steps_, &QTabBar::currentChanged, this, &Builder::turnTo);
        next_->setToolTip(keyOf(Act::Begin));
        whileVisible(pageContext.actions, Act::Begin, this, [this] { next_->click(); });

        QWidget* side =
            widgetOf(column({{scrolling(column({card(column({guide_})),
                                                card(column({row({caption(tr("Points")), {}, points_}),
                                                             spent_, progressForm(session(), true), legal_},
                                                            6)),
                                                warningsCard(session()),
                                                {}},
                                               6)),
                              1},
                             row({back_, {next_, 1}}, 6),
                             note(tr("%1 goes to the next step.").arg(keyOf(Act::Begin)))}));
        side->setFixedWidth(px(250));
        setLayout(row({{column({name_, steps_, {pages_, 1}}, 4), 1}, side}, 10));
        turnTo(0);
    }

protected:
    void display(const Character& character) override {
        steps_->setTabVisible(steps_->count() - 1, rules().witchery.kind != Witchery::Kind::None ||
                                                       *character.magic != Magician{});
        next_->setText(steps_->currentIndex() < lastStep() ? tr("Next") : tr("Finish"));
        // A template would replace the work on a character who is already begun, so he opens past that step.
        if (std::exchange(building_, character.id) != character.id) {
            turnTo(pointsSpent(character, rules()).total() == 0 ? 0 : 1);
        }
        name_->setText(character.name.empty() ? tr("A new character") : qt(fullName(character, rules())));
        showPoints(*points_, character, rules());
        const std::string sum = pointsSpent(character, rules()).sum();
        spent_->setSpans({sum.empty() ? quiet(tr("Nothing spent yet.")) : quiet(qt(sum))});
        legal_->setVisible(warningsFor(character, rules()).empty());
    }

    /// Enter in a field of the second step, such as the name, goes to the next step.
    void keyPressEvent(QKeyEvent* event) override {
        if (steps_->currentIndex() == 1 &&
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
            next_->click();
        } else {
            CharacterPanel::keyPressEvent(event);
        }
    }

private:
    void addStep(const QString& title, const QString& advice, std::function<QWidget*()> build) {
        steps_->addTab(QString("%1  %2").arg(steps_->count() + 1).arg(title));
        advice_ << advice;
        pages_->add(std::move(build));
    }

    void turnTo(int step) {
        steps_->setCurrentIndex(step);
        QWidget* page = pages_->turnTo(step);
        if (isVisible() && !steps_->hasFocus()) {
            if (page->focusProxy() != nullptr) {
                page->setFocus();
            } else {
                focusFirstIn(*page);
            }
        }
        guide_->setText(advice_.at(step));
        back_->setEnabled(step > 0);
        next_->setText(step < lastStep() ? tr("Next") : tr("Finish"));
    }

    void finish() {
        const bool player = session().playersFile();
        session().edit(tr("finish the character"), [](Character& character) {
            character.stage = character.role == Role::Party ? Stage::Ready : Stage::InPlay;
        });
        pageContext_.actions[Act::FocusDice]->trigger();
        if (player) {
            emit session().noticed(
                tr("Done. Print the sheet with %1, and save with %2 to make the file for your GM.")
                    .arg(keyOf(Act::Print), keyOf(Act::Save)));
        }
    }

    /// Returns the index of the last step, which is the magic step only in a campaign that has magic.
    int lastStep() const { return steps_->count() - (steps_->isTabVisible(steps_->count() - 1) ? 1 : 2); }

    PageContext pageContext_;
    QTabBar* steps_ = tabBar(tr("Steps"));
    LazyStack* pages_ = new LazyStack;
    QStringList advice_;
    std::optional<CharacterId> building_;
    ElidedLabel* name_ = new ElidedLabel(2.1);
    QLabel* guide_ = paragraph();
    BadgeLabel* points_ = new BadgeLabel;
    SpanLabel* spent_ = new SpanLabel;
    QLabel* legal_ = paragraph(tr("✓ Everything is within the rules."));
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace

QWidget* characterBuilder(PageContext pageContext) {
    return new Builder(pageContext);
}

} // namespace hmr::ui
