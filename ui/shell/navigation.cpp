#include "ui/shell/navigation.h"

#include "ui/pages/campaign/cards.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QFont>
#include <QKeySequence>
#include <QLabel>
#include <QPaintEvent>
#include <QPainter>
#include <QRect>
#include <QSizePolicy>
#include <QString>
#include <QWidget>

#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class PageButton : public QAbstractButton {
public:
    PageButton(QAction* action, const QString& text) : action_(action) {
        setText(text);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setMinimumHeight(px(17));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::toggled, this, qOverload<>(&QWidget::update));
    }

    QSize sizeHint() const override { return {px(100), px(29)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        const bool here = action_->isChecked() && action_->actionGroup() != nullptr;
        if (here || underMouse() || hasFocus()) {
            painter.fillRect(rect(), here ? c.accent : c.navy.lighter(160));
        }
        painter.setPen(here ? c.onAccent : c.onNavy);
        if (hasFocus()) {
            painter.drawRect(rect().adjusted(1, 1, -2, -2));
        }
        const QRect inside = rect().adjusted(px(13), 0, -px(10), 0);
        painter.setFont(textFont(1, here ? QFont::DemiBold : QFont::Normal));
        painter.drawText(inside, Qt::AlignVCenter, text() + (action_->isChecked() && !here ? "  ✓" : ""));
        painter.setFont(textFont(0.78));
        painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight,
                         nameOfKey(action_->shortcut()).replace("Shift+", "⇧"));
    }

private:
    QAction* action_;
};

} // namespace

Navigation::Navigation(const Session& session, const Actions& actions, QWidget* clock) {
    setObjectName("navigation");
    setFixedWidth(px(138));
    QLabel* title = heading(tr("His Majesty’s\nReign"), 1.55);
    title->setObjectName("brand");
    title->setContentsMargins(0, px(8), 0, px(10));
    QBoxLayout* list = column({title}, 0);
    const auto add = [&](const QString& name, std::initializer_list<std::pair<Act, QString>> pages) {
        QLabel* head = label(name);
        head->setFont(captionFont());
        head->setContentsMargins(0, px(14), 0, px(4));
        list->addWidget(head);
        std::vector<std::pair<Act, QWidget*>> buttons;
        for (const auto& [act, text] : pages) {
            list->addWidget(
                buttons
                    .emplace_back(act,
                                  new PageButton(actions[act], text.isEmpty() ? actions[act]->text() : text))
                    .second);
        }
        const auto follow = [&session, &actions, head, buttons] {
            bool any = false;
            for (const auto& [act, button] : buttons) {
                const bool shown = actions[act]->isEnabled() &&
                                   (actions[act]->isChecked() || pageInUse(act, session.campaign()));
                button->setVisible(shown);
                any = any || shown;
            }
            head->setVisible(any && !head->text().isEmpty());
        };
        connect(&session, &Session::changed, this, follow);
        for (const auto& [act, button] : buttons) {
            connect(actions[act], &QAction::changed, this, follow);
        }
        follow();
    };
    setLayout(list);
    add({}, {{Act::CampaignPage, {}}, {Act::CharactersPage, {}}});
    add(tr("At the table"), {{Act::CombatPage, {}}, {Act::SkirmishPage, {}}, {Act::CardsPage, {}}});
    add(tr("The story"), {{Act::JournalPage, {}}, {Act::CompaniesPage, {}}, {Act::WebPage, tr("The web")}});
    add(tr("Companions"), {{Act::CareersPage, {}},
                           {Act::BattlesPage, {}},
                           {Act::WarbandsPage, {}},
                           {Act::RealmsPage, {}},
                           {Act::Companions, tr("More games…")}});
    add(tr("Reference"), {{Act::RulesPage, {}}, {Act::DicePage, {}}});
    list->addStretch();
    list->addWidget(clock);
    add({}, {{Act::Search, tr("Search")}, {Act::ShowLog, tr("Log")}});
    layout()->setContentsMargins(0, 0, 0, px(8));
}

} // namespace hmr::ui
