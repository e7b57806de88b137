#include "ui/pages/character/characters_page.h"

#include "ui/pages/character/builder.h"
#include "ui/pages/character/sheet_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QItemSelectionModel>
#include <QLabel>
#include <QMenu>
#include <QPoint>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QShortcut>
#include <QWidget>

#include <variant>

namespace hmr::ui {

namespace {

enum Face { Empty, Sheet, Building };

QWidget* emptyFace(const Actions& actions) {
    QLabel* text = note(CharactersPage::tr("This page holds the party and everyone they meet. Build a "
                                           "soldier here, or take in the file that a player built at home."));
    text->setFixedWidth(px(400));
    return widgetOf(
        row({{},
             column({{},
                     heading(CharactersPage::tr("Nobody has enlisted yet"), 2.1),
                     text,
                     row({primary(actions.button(Act::NewCharacter, CharactersPage::tr("Build a character"))),
                          actions.button(Act::Import, CharactersPage::tr("Import a file…")),
                          {}}),
                     {}},
                    10),
             {}}));
}

} // namespace

CharactersPage::CharactersPage(PageContext pageContext)
    : Panel(pageContext.session), list_(new CellView(model_, tr("Roster"))) {
    const Actions& actions = pageContext.actions;
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the roster"));
    connect(filter_, &QLineEdit::textChanged, this, &CharactersPage::refresh);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        pick(model_->index(1, 0));
        filter_->clear();
        list_->setFocus();
    });
    connect(&session(), &Session::opened, filter_, &QLineEdit::clear);
    auto* escape = new QShortcut(Qt::Key_Escape, filter_, nullptr, nullptr, Qt::WidgetShortcut);
    connect(escape, &QShortcut::activated, filter_, &QLineEdit::clear);
    connect(escape, &QShortcut::activated, actions[Act::FocusDice], &QAction::trigger);
    list_->setScrolling();
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &CharactersPage::pick);
    connect(list_, &CellView::deleteWanted, actions[Act::Delete], &QAction::trigger);
    const auto fillMore = [&actions](QMenu& menu) {
        for (const Act act : {Act::Print, Act::Export, Act::CopyStatBlock, Act::Duplicate, Act::Rebuild,
                              Act::SwitchRole, Act::Absent, Act::ShowCharacter, Act::Retire, Act::Delete}) {
            menu.addAction(actions[act]);
        }
    };
    connect(list_, &CellView::menuWanted, this,
            [this, fillMore](const QModelIndex& index, const QPoint& place) {
                pick(index);
                popUp(this, place, fillMore);
            });
    QPushButton* add = menuButton(tr("New"), [this, &actions](QMenu& menu) {
        for (const Act act : {Act::NewCharacter, Act::NewOther, Act::Import, Act::PasteRoster}) {
            menu.addAction(actions[act]);
        }
        QMenu* creatures = menu.addMenu(tr("A creature"));
        for (const CreatureInfo& kind : onOffer(rules().creatures)) {
            addItem(*creatures, qt(kind.name), [this, kind = kind.id] {
                if (const auto id = CharacterId::random(); session().perform(addCreature(id, kind))) {
                    session().select(id);
                }
            });
        }
    });
    roster_ = card(column({filter_, {list_, 1}, row({add, menuButton(tr("More"), fillMore)}, 4)}, 4));
    roster_->layout()->setContentsMargins(px(6), px(8), px(6), px(6));
    roster_->setFixedWidth(px(168));

    faces_->add([&actions] { return emptyFace(actions); });
    faces_->add([pageContext] { return new SheetView(pageContext); });
    faces_->add([pageContext] { return new Builder(pageContext); });
    setLayout(row({roster_, {faces_, 1}}, 10));
}

void CharactersPage::find() {
    filter_->setFocus();
    filter_->selectAll();
}

void CharactersPage::pick(const QModelIndex& index) {
    if (refreshing_ || !index.isValid()) {
        return;
    }
    if (const auto key = model_->keyAt(index); std::holds_alternative<CharacterId>(key)) {
        session().select(std::get<CharacterId>(key));
    }
}

void CharactersPage::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const Character* current = session().current();
    model_->refresh(session(), filter_->text());
    if (current != nullptr) {
        list_->setCurrentIndex(model_->indexOf(current->id));
    }
    roster_->setVisible(current != nullptr && !session().playersFile());
    faces_->turnTo(current == nullptr ? Empty : current->stage == Stage::Building ? Building : Sheet);
}

} // namespace hmr::ui
