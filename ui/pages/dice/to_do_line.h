#pragma once

#include "rules/combat/fight.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"

#include <QMenu>

#include <vector>

namespace hmr::ui {

/// Shows the pending rolls and harms on every page until they are settled. It is hidden while there are none.
class ToDoLine : public Panel {
    Q_OBJECT
public:
    explicit ToDoLine(PageContext pageContext);

protected:
    void refresh() override;

private:
    PageContext pageContext_;
    std::vector<Move> due_;
    std::vector<Chip*> chips_;
    Chip* all_;
};

} // namespace hmr::ui
