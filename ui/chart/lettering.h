#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace hmr::ui {

/// The names on a map, in pixels. Each takes the first free place, and is left out if there is none.
class Lettering {
public:
    struct Name {
        QString text;
        QFont font;
        QColor ink;
        QRectF box;
        /// A fine line joins the name to this mark, if it had to stand away from it.
        std::optional<QPointF> distantMark = std::nullopt;
    };

    /// Every name is kept inside `room`, unless that is empty.
    explicit Lettering(const QRectF& room = {}) : room_(room) {}

    /// Keeps every later name off a square about this point.
    void reserve(QPointF middle, double radius);
    /// Writes the name next to a mark of this radius. Returns whether there was room.
    bool beside(QPointF mark, double radius, Name name);
    /// Writes the name on the line below or above `block`, which then takes it in. Returns whether there was
    /// room.
    bool adjoining(QRectF& block, Name name);
    /// Writes the name as near the point as there is room, within `reach`.
    bool around(QPointF middle, double reach, Name name);

    const std::vector<Name>& names() const { return names_; }

    /// Each name has a rim of the colour `paper`, which keeps lines from running through it.
    void paint(QPainter& painter, const QRectF& exposed, const QColor& paper) const;

private:
    bool tryAt(QPointF middle, Name& name);

    QRectF room_;
    std::vector<QRectF> taken_;
    std::vector<Name> names_;
};

} // namespace hmr::ui
