#pragma once

#include "rules/campaign/web.h"
#include "ui/widgets/chip.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QResizeEvent>

#include <optional>
#include <vector>

namespace hmr::ui {

/// The web as a picture: people, the party and groups in three columns, with a line for each Reputation.
class WebCanvas : public QWidget {
    Q_OBJECT

public:
    void display(Web web);

    const Web& web() const { return web_; }

    /// The node under the mouse or with the focus, whose ties stand out.
    std::optional<int> lit() const { return lit_; }

signals:
    void chosen(int node);
    void litChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();
    QPainterPath pathOf(const Web::Tie& tie) const;
    /// Returns the y coordinate of the gap between the party's names that is nearest to `wanted`.
    double gapNear(double wanted) const;
    void paintTie(QPainter& painter, const Web::Tie& tie) const;

    Web web_;
    std::vector<QPushButton*> buttons_;
    std::optional<int> lit_;
};

} // namespace hmr::ui
