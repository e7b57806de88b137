#pragma once

#include "rules/battle/units.h"

#include <QPaintEvent>
#include <QWidget>

#include <vector>

namespace hmr::ui {

/// Draws both armies by brigades, with each unit in its formation and its lost figures hollow.
class BrigadesView : public QWidget {
    Q_OBJECT

public:
    BrigadesView();

    void display(const Battle& battle);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Battle battle_;
};

/// Returns where each of the unit's figures stands, in figures' widths from the middle of its front.
std::vector<QPointF> formationOf(const Unit& unit);

} // namespace hmr::ui
