#include "ui/pages/company/companies_page.h"

#include "ui/models/text.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/pages/game_page.h"
#include "ui/pages/journal/mentions.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QFrame>
#include <QLineEdit>

#include <utility>

namespace hmr::ui {

CompaniesPage::CompaniesPage(PageContext pageContext) : Board(pageContext) {
    list_->setScrolling();
    connect(&pageContext.tray, &DiceTray::turned, this, &CompaniesPage::turnAction);
    connect(&pageContext.tray, &DiceTray::played, this, [this](const MoveId& move) {
        if (move.name == "company.act") {
            picked_.change(&VenturePlan::dropHelp);
        }
    });
    QFrame* side = sideCard({{list_, 1},
                             row({pageContext.actions.button(Act::NewCompany, tr("New")),
                                  menuButton(tr("More"), [this](QMenu& menu) { fillMenu(menu); })},
                                 4)},
                            168);
    QLayout* full = row({side, {buildCompany(), 1}}, 10);
    QLayout* empty = column(
        {heading(tr("Companies"), 2.1),
         note(tr(
             "In Reign a Company is any body with aims of its own: a light company, a French column, a band "
             "of guerrillas. "
             "It has five Qualities, and acts by the month, helped or hindered by what the characters do.")),
         row({primary(pageContext.actions.button(Act::NewCompany, tr("Found a Company"))), {}}),
         {}});
    setPlainViews(empty, full);
}

QWidget* CompaniesPage::buildCompany() {
    name_ = new LiveLine([this](std::string typed) {
        session().perform(renameCompany(picked_.company()->id, std::move(typed), settledName_));
    });
    name_->setObjectName("title");
    name_->setAccessibleName(tr("The Company’s name"));
    name_->setPlaceholderText(tr("An unnamed Company"));
    name_->setFont(headingFont(1.9));
    connect(name_, &QLineEdit::editingFinished, this, [this] { settledName_ = utf8(name_->text()); });
    connect(name_, &QLineEdit::returnPressed, pageContext().actions[Act::FocusDice], &QAction::trigger);
    players_->setToolTip(tr("They roll its dice. The doings of any other Company are logged as secret."));
    connect(players_, &QCheckBox::clicked, this, [this](bool on) {
        session().perform(editCompany(picked_.company()->id, utf8(tr("say whose a Company is")),
                                      [on](Company& company) { company.players = on; }));
    });
    shown_->setToolTip(
        tr("The players may know its name and its lasting Qualities. Its goals, Assets and men stay yours."));
    connect(shown_, &QCheckBox::clicked, this, [this](bool on) {
        session().perform(editCompany(picked_.company()->id, utf8(tr("change who may see a Company")),
                                      [on](Company& company) { company.shown = on; }));
    });
    auto* pages = new LazyStack;
    pages->add([this] { return actionsTab(pageContext(), picked_); });
    pages->add([this] { return holdingsTab(pageContext(), picked_); });
    pages->add([this] { return musterTab(pageContext(), picked_); });
    pages->turnTo(0);
    connect(tabs_, &QTabBar::currentChanged, this, [this, pages](int index) {
        pages->turnTo(index);
        refresh();
    });
    return widgetOf(
        column({column({row({{name_, 1}, rules_}), row({tabs_, {}, shown_, players_})}, 0), {pages, 1}}, 6));
}

void CompaniesPage::add() {
    if (const auto id = CompanyId::random(); session().perform(addCompany(id))) {
        select(id);
        name_->setFocus();
    }
}

void CompaniesPage::turnAction(int step) {
    if (isVisible() && acting()) {
        const auto& actions = campaign().rules->company.actions;
        picked_.change([&](VenturePlan& plan) {
            const auto now = &byId(actions, plan.action) - actions.data();
            plan.turnTo(actions.at((now + step + countOf(actions)) % countOf(actions)).id);
        });
    }
}

void CompaniesPage::offerAction() {
    if (!acting()) {
        return releaseDice();
    }
    const VenturePlan plan = picked_.plan();
    if (const auto setup = setupOf(companiesOf(campaign()), plan); !setup) {
        return suggest(qt(setup.error().text()));
    }
    offerRoll({{Game::Company, picked_.company()->id}, "company.act", plan.action},
              {ventureOf(plan, campaign().rules->company)});
}

void CompaniesPage::fillMenu(QMenu& menu) {
    const Company& company = *picked_.company();
    const CompanyId id = company.id;
    addItem(menu, tr("Pass the time to the month’s end…"), [this] { askRestOfMonth(session(), *this); });
    addMoves(menu, pageContext(), Game::Company);
    menu.addSeparator();
    addMoves(menu, pageContext(), {Game::Company, id}, "company.fortunes");
    addItem(menu, tr("Delete it…"), [this, id, name = qt(titleOf(company))] {
        if (mayDelete(campaign(), id, name, *this)) {
            session().perform(deleteCompany(id));
        }
    });
}

void CompaniesPage::display() {
    const Company* open = picked_.company();
    showEmpty(open == nullptr);
    Lines lines;
    for (const Company& company : *campaign().companies) {
        const bool standing = company.fate == Company::Fate::Standing;
        lines.push_back({toHex(company.id.bits),
                         {words(titleOf(company), !standing         ? Cell::Style::Quiet
                                                  : company.players ? Cell::Style::Strong
                                                                    : Cell::Style::Plain)
                              .below(countText(sizeOf(company), tr("point"), tr("points")))
                              .badge(standing ? "" : nameOf(company.fate), Tone::Bad)},
                         [this, id = company.id] { select(id); }});
    }
    list_->display(std::move(lines));
    offerAction();
    if (open == nullptr) {
        return;
    }
    list_->turnTo(toHex(open->id.bits));
    if (!name_->hasFocus() || utf8(name_->text()) != open->name) {
        settledName_ = open->name;
    }
    name_->display(open->name);
    players_->setChecked(open->players);
    shown_->setChecked(open->shown);
    shown_->setHidden(open->players);
    showHouseRules(*rules_, campaign().rules.house(), {Switch::Topic::Company});
}

} // namespace hmr::ui
