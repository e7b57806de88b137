#pragma once

#include "ui/models/log_model.h"
#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace hmr::ui {

/// The log, newest last.
class LogPanel : public Panel {
    Q_OBJECT
public:
    explicit LogPanel(Session& open);

protected:
    void refresh() override;

private:
    static constexpr int pageOfEntries = 100;

    LogModel* model_ = new LogModel;
    QListView* list_ = new QListView;
    QLabel* empty_;
    QPushButton* earlier_;
    int most_ = pageOfEntries;
    int size_ = -1;
};

} // namespace hmr::ui
