#pragma once

#include "ui/widgets/panel.h"

#include <QLabel>
#include <QListView>
#include <QMenu>
#include <QPushButton>

namespace hmr::ui {

class LogModel;

/// The log, newest last.
class LogPanel : public Panel {
    Q_OBJECT
public:
    explicit LogPanel(Session& open);

    void setFilter(LogFilter filter);

protected:
    void refresh() override;

private:
    static constexpr int pageOfEntries = 100;

    void offerRules(const QModelIndex& index);
    void fillFilter(QMenu& menu);
    QString filterText() const;

    LogFilter filter_;
    QLabel* filtered_;
    LogModel* model_;
    QListView* list_ = new QListView;
    QLabel* empty_;
    QPushButton* earlier_;
    int most_ = pageOfEntries;
    int size_ = -1;
};

} // namespace hmr::ui
