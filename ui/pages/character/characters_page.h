#pragma once

#include "ui/models/roster_model.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"

#include <QFrame>
#include <QLineEdit>
#include <QModelIndex>

namespace hmr::ui {

/// The roster beside one character's sheet, or his builder.
class CharactersPage : public Panel {
    Q_OBJECT
public:
    explicit CharactersPage(PageContext pageContext);
    void find();

protected:
    void refresh() override;

private:
    void pick(const QModelIndex& index);

    RosterModel* model_ = new RosterModel;
    CellView* list_;
    QLineEdit* filter_ = new QLineEdit;
    QFrame* roster_;
    LazyStack* faces_ = new LazyStack;
    bool refreshing_ = false;
};

} // namespace hmr::ui
