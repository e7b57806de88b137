#include "ui/pages/character/sheet_view.h"

#include "rules/character/points.h"
#include "rules/journal/mission_text.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/journal/mentions.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QString>
#include <QStringList>

#include <optional>

namespace hmr::ui {

namespace {
constexpr int sideWidth = 262;
constexpr int xpTab = 4;
constexpr int magicTab = 5;
constexpr int conditionTab = 6;

/// A person made from a stock kind has no budget, and his card has all the pools that matter.
bool madeFromKind(const Character& man) {
    return man.role != Role::Party && man.persona && !(*man.persona)->kind.empty();
}
} // namespace

SheetView::SheetView(PageContext pageContext)
    : CharacterPanel(pageContext.session), pageContext_(pageContext) {
    name_->setObjectName("characterName");
    about_->setFont(textFont(0.9));
    pages_->add([this] { return playTab(); });
    pages_->add([this] { return traitsEditor(session()); });
    pages_->add([this] { return reputationsPage(session()); });
    pages_->add([this] {
        return scrolling(column({identityForm(session()),
                                 belongingsForm(session()),
                                 progressForm(session(), false),
                                 {notesForm(session()), 1},
                                 mentionsCard(session(), [this] {
                                     return session().current() == nullptr ? std::optional<Target>()
                                                                           : session().current()->id;
                                 })}));
    });
    pages_->add([this] { return advancementTab(session()); });
    pages_->add([this] { return magicEditor(pageContext_); });
    pages_->add([this] {
        return scrolling(row({{column({woundsCard(pageContext_), {}}), 1},
                              {column({standingCard(pageContext_), warningsCard(session()), {}}), 1}}));
    });
    connect(tabs_, &QTabBar::currentChanged, pages_, &LazyStack::turnTo);

    QAction* editing = pageContext.actions[Act::EditSheet];
    auto* edit = new Chip(keyOf(Act::EditSheet), [editing] { editing->trigger(); });
    const auto showEditing = [edit](bool on) { edit->display(on ? tr("Editing") : tr("Edit"), on); };
    showEditing(editing->isChecked());
    connect(editing, &QAction::toggled, this, showEditing);
    pageContext.actions.on(Act::EditSheet, this, [this] { tabs_->setCurrentIndex(0); });

    QBoxLayout* header =
        row({portraitView(session(), 50),
             {column({row({{name_, 1}, points_, xp_, edit}, 6), row({{about_, 1}, tabs_}, 0)}, 0), 1}},
            10);
    side_ = scrolling(
        column({{woundsCard(pageContext_), 100}, standingCard(pageContext), warningsCard(session()), {}}, 6));
    side_->setFixedWidth(px(sideWidth));
    setLayout(row({{column({header, {pages_, 1}}, 6), 1}, side_}, 10));
    pages_->turnTo(0);
}

void SheetView::spendXp() {
    tabs_->setCurrentIndex(xpTab);
    QWidget* tab = pages_->turnTo(xpTab);
    tab->findChild<QLineEdit*>()->clear();
    tab->setFocus();
}

QWidget* SheetView::playTab() {
    QAction* editing = pageContext_.actions[Act::EditSheet];
    QWidget* skills = skillsGrid(pageContext_, false);
    QLabel* hint = note(
        tr("Click a dot, or use Left and Right, to set a rating. Right-click a skill for its Master Die."));
    QWidget* person = personCard(pageContext_);
    QWidget* tab = scrolling(
        column({hint, person, skills, armsCard(pageContext_, false), traitsCard(session()), {}}, 6));
    const auto follow = [=, this] {
        const bool on = editing->isChecked();
        const Character* man = session().current();
        const bool other = man != nullptr && man->role == Role::Other && !man->creature;
        person->setVisible(!on && (other || (man != nullptr && man->persona && man->role != Role::Party)));
        skills->setVisible(on || man == nullptr || !madeFromKind(*man));
        hint->setVisible(on);
    };
    follow();
    connect(editing, &QAction::toggled, this, follow);
    connect(&session(), &Session::changed, this, follow);
    return tab;
}

void SheetView::display(const Character& character) {
    name_->setText(qt(fullName(character, rules())));
    QStringList about{tr("Purse %1").arg(qt(textOf(character.purse))),
                      madeFromKind(character) ? qt(kindOf(character, rules())) : QString(""),
                      qt(character.regiment)};
    about.removeAll(QString(""));
    about_->setText(about.join(" · "));
    if (madeFromKind(character)) {
        points_->setBadge({});
    } else {
        showPoints(*points_, character, rules());
    }
    tabs_->setTabVisible(magicTab,
                         rules().witchery.kind != Witchery::Kind::None || *character.magic != Magician{});
    const Explained xp = experience(character);
    xp_->setBadge({character.xp.empty() ? "" : tr("%1 XP").arg(xp.total()),
                   xp.total() < 0 ? Tone::Warning : Tone::Neutral},
                  qt(xp.reasons()));
}

void SheetView::resizeEvent(QResizeEvent* event) {
    CharacterPanel::resizeEvent(event);
    // With the log open, or a large font, the side cards become one more tab.
    const bool narrow = width() < px(880);
    side_->setVisible(!narrow);
    if (narrow && tabs_->count() == conditionTab) {
        tabs_->addTab(tr("Condition"));
    } else if (!narrow) {
        tabs_->removeTab(conditionTab);
    }
}

} // namespace hmr::ui
