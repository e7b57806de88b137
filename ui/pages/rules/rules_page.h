#pragma once

#include "ui/pages/page_context.h"
#include "ui/pages/rules/reference_tab.h"
#include "ui/widgets/parts.h"

#include <QTabBar>

#include <string>

namespace hmr::ui {

/// The reference, the tables' editor and the switches.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    explicit RulesPage(PageContext pageContext);

    /// Shows the reference tab, and returns it.
    ReferenceTab& reference();
    void editTable(const std::string& table);

private:
    QTabBar* tabs_ = tabBar(tr("Parts of the rules"), {tr("Reference"), tr("Tables"), tr("Switches")});
    ReferenceTab* reference_;
};

} // namespace hmr::ui
