#include "ui/pages/rules/rules_page.h"

#include "ui/pages/campaign/house_rules_card.h"
#include "ui/pages/rules/tables_tab.h"
#include "ui/widgets/lazy_stack.h"

namespace hmr::ui {

RulesPage::RulesPage(PageContext pageContext) : reference_(new ReferenceTab(pageContext.session)) {
    auto* pages = new LazyStack;
    pages->add([this] { return reference_; });
    pages->add([pageContext] { return new TablesTab(pageContext.session); });
    pages->add([pageContext] { return scrolling(column({houseRulesCard(pageContext.session), {}})); });
    pages->turnTo(0);
    connect(tabs_, &QTabBar::currentChanged, pages, &LazyStack::turnTo);
    setLayout(column({row({heading(tr("Rules"), 2.0),
                           tabs_,
                           {},
                           pageContext.actions.button(Act::Keys),
                           pageContext.actions.button(Act::ExportRules, tr("Share house rules…")),
                           pageContext.actions.button(Act::Import, tr("Import…"))},
                          10),
                      {pages, 1}},
                     6));
}

ReferenceTab& RulesPage::reference() {
    tabs_->setCurrentIndex(0);
    return *reference_;
}

void RulesPage::editTable(const std::string& table) {
    tabs_->setCurrentIndex(1);
    findChild<TablesTab*>()->turnTo(table);
}

} // namespace hmr::ui
