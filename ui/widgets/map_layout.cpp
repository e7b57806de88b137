#include "ui/widgets/map_layout.h"

#include <QLineF>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

namespace hmr::ui {

namespace {

/// Returns the places for a label, best first. The best is on the side away from `middle`.
std::array<QRectF, 4> labelPlaces(const TokenItem& token, bool named, double middle) {
    const QSizeF size = token.labelSize(named);
    const double gap = token.radius() + 3;
    const QRectF right({gap, -std::floor(size.height() / 2)}, size);
    const QRectF left = right.translated(-2 * gap - size.width(), 0);
    const QRectF below({-std::floor(size.width() / 2), gap}, size);
    const bool west = token.x() < middle;
    return {west ? left : right, west ? right : left, below, below.translated(0, -2 * gap - size.height())};
}

/// Draws up the points that coincide in files from north to south. Further files stand away from the middle.
QPolygonF inFiles(const QPolygonF& points, double gap, int deepest) {
    const double middle = points.boundingRect().center().x();
    QPolygonF spread;
    for (auto point = points.begin(); point != points.end(); ++point) {
        const auto count = static_cast<double>(points.count(*point));
        const double files = std::ceil(count / std::max<double>(deepest, std::floor(std::sqrt(count))));
        const auto depth = static_cast<int>(std::ceil(count / files));
        const std::div_t at = std::div(static_cast<int>(std::count(points.begin(), point, *point)), depth);
        spread << *point +
                      QPointF(point->x() < middle ? -at.quot : at.quot, at.rem - (depth - 1) / 2.0) * gap;
    }
    return spread;
}

} // namespace

QPolygonF fannedOut(QPolygonF points, double gap, int deepest) {
    points = inFiles(points, gap, deepest);
    const QPolygonF places = points;
    constexpr int mostPasses = 48;
    constexpr double goldenAngle = 2.39996;
    bool crowded = true;
    for (int pass = 0; crowded && pass < mostPasses; ++pass) {
        crowded = false;
        QPointF* const all = points.data();
        for (qsizetype one = 0; one < points.size(); ++one) {
            for (qsizetype other = one + 1; other < points.size(); ++other) {
                // Two points part along the line between their true places, and so never change sides.
                const QPointF truly = places[other] - places[one];
                const double distance = std::sqrt(QPointF::dotProduct(truly, truly));
                const double angle = goldenAngle * static_cast<double>(other);
                const QPointF way =
                    distance > 0.01 ? truly / distance : QPointF(std::sin(angle), std::cos(angle));
                const QPointF apart = all[other] - all[one];
                const double along = QPointF::dotProduct(apart, way);
                const double asideSquared = QPointF::dotProduct(apart, apart) - along * along;
                if (asideSquared + std::max(along, 0.0) * along >= (gap - 1) * (gap - 1)) {
                    continue;
                }
                // Pushing a little too far settles a long file in far fewer passes.
                const QPointF push =
                    way * (std::sqrt(gap * gap - asideSquared) - along) * (pass == 0 ? 0.5 : 0.75);
                all[one] -= push;
                all[other] += push;
                crowded = true;
            }
        }
    }
    return points;
}

void placeLabels(const std::vector<TokenItem*>& tokens, const QRectF& room) {
    std::vector<QRectF> taken;
    double middle = 0;
    for (const TokenItem* token : tokens) {
        const QPointF corner(token->radius(), token->radius());
        taken.emplace_back(token->pos() - corner, token->pos() + corner);
        middle += token->x() / static_cast<double>(tokens.size());
    }
    taken.resize(2 * tokens.size());
    std::vector<bool> named(tokens.size());
    // Every note is placed first, and then grows into a name where there is room.
    for (const bool naming : {false, true}) {
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            QRectF& own = taken[tokens.size() + index];
            for (QRectF place : labelPlaces(*tokens[index], naming, middle)) {
                place.translate(tokens[index]->pos());
                const auto collides = [&](const QRectF& other) {
                    return &other != &own && other.intersects(place);
                };
                if (!place.isEmpty() && room.contains(place) && std::ranges::none_of(taken, collides)) {
                    own = place;
                    named[index] = naming;
                    break;
                }
            }
        }
    }
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const QRectF& place = taken[tokens.size() + index];
        tokens[index]->setLabel(place.isEmpty() ? QRectF() : place.translated(-tokens[index]->pos()),
                                named[index]);
    }
}

QPolygonF simplified(const QPolygonF& stroke, double tolerance) {
    if (stroke.size() < 3) {
        return stroke;
    }
    const QPointF chord = stroke.back() - stroke.front();
    const double squared = std::max(QPointF::dotProduct(chord, chord), 1e-9);
    const auto offset = [&](const QPointF& point) {
        const double share =
            std::clamp(QPointF::dotProduct(point - stroke.front(), chord) / squared, 0.0, 1.0);
        return QLineF(point, stroke.front() + chord * share).length();
    };
    const auto furthest = std::ranges::max_element(stroke, {}, offset);
    if (offset(*furthest) <= tolerance) {
        return QPolygonF({stroke.front(), stroke.back()});
    }
    const qsizetype split = furthest - stroke.begin();
    return simplified(stroke.first(split + 1), tolerance) + simplified(stroke.mid(split), tolerance).mid(1);
}

} // namespace hmr::ui
