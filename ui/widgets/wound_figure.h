#pragma once

#include "core/figure.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPoint>
#include <QSize>
#include <QWidget>

namespace hmr::ui {

/// The wound figure, marked by clicking its boxes or with the arrow keys.
class WoundFigure : public QWidget {
    Q_OBJECT
public:
    WoundFigure();
    void setFigure(Figure figure);
    QPoint centreOf(int part, int box) const;
    QSize sizeHint() const override;

signals:
    void marked(int part, int shock, int killing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void describe();

    Figure figure_;
    int current_ = 0;
};

} // namespace hmr::ui
