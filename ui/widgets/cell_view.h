#pragma once

#include "ui/models/keyed_model.h"

#include <QContextMenuEvent>
#include <QFocusEvent>
#include <QKeyEvent>
#include <QModelIndex>
#include <QMouseEvent>
#include <QPoint>
#include <QResizeEvent>
#include <QSize>
#include <QString>
#include <QTableView>

#include <functional>
#include <vector>

namespace hmr::ui {

/// A table of cells, worked a row at a time. Pips are set by clicking or with Left and Right, text is edited
/// with a click or Enter, and anything else that is clicked or entered is `chosen`.
class CellView : public QTableView {
    Q_OBJECT
public:
    /// `weights` share the width among the columns. The view owns the model.
    CellView(CellModel* model, const QString& name, std::vector<int> weights = {1});

    void showHeader();

    /// Makes the view scroll within the height that it is given. By default it is as tall as its rows.
    void setScrolling();

    /// Makes a digit set a row's pips and move to the next row with pips, for typing down a column.
    void setTypingDown() { typingDown_ = true; }

    void setLeastRowHeight(int height);

    /// Returns the height needed to show every row.
    int fullHeight() const;
    QPoint pipCentre(const QModelIndex& index, int pip) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void chosen(const QModelIndex& index);
    void menuWanted(const QModelIndex& index, const QPoint& globalPlace);
    void deleteWanted(const QModelIndex& index);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();
    void fitRange(int first, int last);
    QModelIndex inCurrentRow(const std::function<bool(const Cell&)>& wanted) const;

    std::vector<int> weights_;
    int leastRowHeight_ = 0;
    bool scrolling_ = false;
    bool typingDown_ = false;
    bool secondClick_ = false;
};

} // namespace hmr::ui
