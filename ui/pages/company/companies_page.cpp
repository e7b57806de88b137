#include "ui/pages/company/companies_page.h"

#include "core/text.h"
#include "rules/company/fortunes.h"
#include "ui/models/text.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/pages/company/actions_tab.h"
#include "ui/pages/company/holdings_tab.h"
#include "ui/pages/company/muster_tab.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QFrame>
#include <QItemSelectionModel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTabBar>

#include <utility>
#include <vector>

namespace hmr::ui {

CompaniesPage::CompaniesPage(PageContext pageContext, CompanyFocus& focus)
    : TablePage(pageContext, focus), focus_(focus), list_(new CellView(companies_, tr("Companies"))) {
    list_->setScrolling();
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!refreshing_ && index.isValid()) {
                    focus_.select(companies_->keyAt(index));
                }
            });
    QFrame* side = card(column({{list_, 1},
                                row({pageContext.actions.button(Act::NewCompany, tr("New")),
                                     menuButton(tr("More"), [this](QMenu& menu) { fillMenu(menu); })},
                                    4)},
                               4));
    side->layout()->setContentsMargins(px(6), px(8), px(6), px(6));
    side->setFixedWidth(px(168));
    full_ = widgetOf(row({side, {buildCompany(), 1}}, 10));
    empty_ = widgetOf(column(
        {heading(tr("Companies"), 2.1),
         note(tr(
             "In Reign a Company is any body with aims of its own: a light company, a French column, a band "
             "of guerrillas. "
             "It has five Qualities, and acts by the month, helped or hindered by what the characters do.")),
         row({primary(pageContext.actions.button(Act::NewCompany, tr("Found a Company"))), {}}),
         {}}));
    setLayout(row({{empty_, 1}, {full_, 1}}));
}

QWidget* CompaniesPage::buildCompany() {
    name_ = new LiveLine([this](std::string typed) {
        session().perform(renameCompany(focus_.company()->id, std::move(typed), settledName_));
    });
    name_->setObjectName("title");
    name_->setAccessibleName(tr("The Company’s name"));
    name_->setPlaceholderText(tr("An unnamed Company"));
    name_->setFont(headingFont(1.9));
    connect(name_, &QLineEdit::editingFinished, this, [this] { settledName_ = utf8(name_->text()); });
    connect(name_, &QLineEdit::returnPressed, pageContext().actions[Act::FocusDice], &QAction::trigger);
    players_->setToolTip(tr("They roll its dice. The doings of any other Company are logged as secret."));
    connect(players_, &QCheckBox::clicked, this, [this](bool on) {
        session().perform(editCompany(focus_.company()->id, utf8(tr("say whose a Company is")),
                                      [on](Company& company) { company.players = on; }));
    });
    shown_->setToolTip(
        tr("The players may know its name and its lasting Qualities. Its goals, Assets and men stay yours."));
    connect(shown_, &QCheckBox::clicked, this, [this](bool on) {
        session().perform(editCompany(focus_.company()->id, utf8(tr("change who may see a Company")),
                                      [on](Company& company) { company.shown = on; }));
    });
    auto* pages = new LazyStack;
    pages->add([this] { return new ActionsTab(pageContext(), focus_); });
    pages->add([this] { return new HoldingsTab(session(), focus_); });
    pages->add([this] { return new MusterTab(session(), focus_); });
    pages->turnTo(0);
    auto* tabs = new QTabBar;
    for (const QString& title : {tr("Actions"), tr("Assets, goals, Reputations"), tr("Muster roll")}) {
        tabs->addTab(title);
    }
    tabs->setAccessibleName(tr("Parts of the Company"));
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    connect(tabs, &QTabBar::currentChanged, this, [this, pages](int index) {
        pages->turnTo(index);
        focus_.setActing(index == 0);
    });
    return widgetOf(
        column({column({row({{name_, 1}, rules_}), row({tabs, {}, shown_, players_})}, 0), {pages, 1}}, 6));
}

void CompaniesPage::add() {
    if (const auto id = CompanyId::random(); session().perform(addCompany(id))) {
        focus_.select(id);
        name_->setFocus();
    }
}

void CompaniesPage::setFate(Company::Fate fate) {
    session().perform(inCompanies(utf8(tr("change a Company’s fate")), [id = focus_.company()->id,
                                                                        fate](const CompanyDraft& draft) {
        draft.company(id).fate = fate;
        draft.say("company.fate", {id}, {.words = {{"fate", lowered(nameOf(fate))}}, .origin = Origin::Gm});
    }));
}

void CompaniesPage::fillMenu(QMenu& menu) {
    const Company& company = *focus_.company();
    const CompanyId id = company.id;
    const Moment now = session().campaign().clock.now;
    addItem(menu, tr("Pass the time to the month’s end…"),
            [this, minutes = startOfMonth(monthOf(now) + 1).minute - now.minute] {
                askInterval(session(), *this, minutes);
            });
    addItem(menu, tr("End the Companies’ month now, leaving the date"),
            [this] { session().perform(inCompanies(utf8(tr("end the month")), endMonth)); });
    menu.addSeparator();
    QMenu* merging = menu.addMenu(tr("Take in another"));
    QMenu* conquering = menu.addMenu(tr("Rule that it conquers"));
    for (const Company& other : *session().campaign().companies) {
        if (other.id == id || other.fate != Company::Fate::Standing) {
            continue;
        }
        addItem(*merging, qt(titleOf(other)), [this, id, taken = other.id] {
            session().perform(
                inCompanies(utf8(tr("merge two Companies")),
                            [id, taken](const CompanyDraft& draft) { merge(draft, id, taken); }));
        });
        addItem(*conquering,
                tr("%1, raising its %2 lowest").arg(qt(titleOf(other))).arg(spoilsOf(company, other)),
                [this, id, loser = other.id] {
                    session().perform(
                        inCompanies(utf8(tr("a conquest")), [id, loser](const CompanyDraft& draft) {
                            conquer(draft, id, loser, Origin::Gm);
                        }));
                });
    }
    merging->setEnabled(!merging->isEmpty());
    conquering->setEnabled(!conquering->isEmpty());
    const bool standing = company.fate == Company::Fate::Standing;
    addItem(menu, standing ? tr("Dissolve it") : tr("Restore it"),
            [this, standing] { setFate(standing ? Company::Fate::Dissolved : Company::Fate::Standing); });
    addItem(menu, tr("Delete it…"), [this, id, name = qt(titleOf(company))] {
        if (mayDelete(session().campaign(), id, name, *this)) {
            session().perform(deleteCompany(id));
        }
    });
}

void CompaniesPage::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const Company* open = focus_.company();
    empty_->setVisible(open == nullptr);
    full_->setVisible(open != nullptr);
    std::vector<KeyedModel<CompanyId>::Row> rows;
    for (const Company& company : *session().campaign().companies) {
        const bool standing = company.fate == Company::Fate::Standing;
        rows.push_back({company.id,
                        {{.text = qt(titleOf(company)),
                          .style = !standing         ? Cell::Style::Quiet
                                   : company.players ? Cell::Style::Strong
                                                     : Cell::Style::Plain,
                          .below = countText(sizeOf(company), tr("point"), tr("points")),
                          .badge = {standing ? "" : qt(nameOf(company.fate)), Tone::Bad}}}});
    }
    companies_->sync(std::move(rows));
    if (open == nullptr) {
        return;
    }
    list_->setCurrentIndex(companies_->indexOf(open->id));
    if (!name_->hasFocus() || utf8(name_->text()) != open->name) {
        settledName_ = open->name;
    }
    name_->display(open->name);
    players_->setChecked(open->players);
    shown_->setChecked(open->shown);
    shown_->setHidden(open->players);
    showHouseRules(*rules_, session().campaign().rules.house(), {Switch::Topic::Company});
}

} // namespace hmr::ui
