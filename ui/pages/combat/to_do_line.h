#pragma once

#include "rules/combat/fight.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"

#include <QMenu>

#include <vector>

namespace hmr::ui {

/// The rolls and harms that are owed, on every page until they are settled. It takes no room while there are
/// none.
class ToDoLine : public Panel {
    Q_OBJECT
public:
    explicit ToDoLine(PageContext pageContext);

protected:
    void refresh() override;

private:
    void settle(int index);
    void fillMenu(QMenu& menu);

    PageContext pageContext_;
    std::vector<Chip*> chips_;
    Chip* all_;
};

} // namespace hmr::ui
