#pragma once

#include "ui/widgets/plan_painting.h"
#include "ui/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

#include <optional>
#include <utility>

namespace hmr::ui {

/// Shows a drawing as large as fits.
class PlanView : public QWidget {
public:
    void display(std::optional<Drawing> drawing) {
        drawing_ = std::move(drawing);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (drawing_) {
            QPainter painter(this);
            paintPlan(painter, *drawing_, rect(), textFont(0.9), colours().ink, colours().card);
        }
    }

private:
    std::optional<Drawing> drawing_;
};

} // namespace hmr::ui
