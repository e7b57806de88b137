#pragma once

#include "ui/pages/journal/web_canvas.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QLabel>

namespace hmr::ui {

/// Shows the Reputations that tie people and groups together, as a diagram and as a list.
class WebPage : public Panel {
    Q_OBJECT

public:
    explicit WebPage(Session& open);

protected:
    void refresh() override;

private:
    void list();
    void open(int node);

    WebCanvas* canvas_ = new WebCanvas;
    ActionTable* ties_ = new ActionTable(tr("Ties"));
    QLabel* caption_ = caption({});
    QLabel* empty_;
};

} // namespace hmr::ui
