#include "ui/pages/realm/chart.h"

#include "rules/realm/ships.h"
#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QLineF>
#include <QPainter>

#include <map>
#include <utility>

namespace hmr::ui {
namespace {

/// How far an area's ground reaches where it has no neighbour.
constexpr double reach = 82;
constexpr int sides = 12;
constexpr QSizeF counterSize(30, 19);
/// A longer name takes two lines, so that it does not run into its neighbour's.
constexpr double nameWidth = 90;
/// Below this scale names cannot be read, and are left out.
constexpr double legible = 0.4;

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QFont mapFont(int pixels, QFont::Weight weight) {
    QFont font = textFont(1, weight);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintTerrain(QPainter& painter, Terrain terrain, QPointF at) {
    painter.setPen(QPen(colours().quiet, 1.2));
    painter.setBrush(Qt::NoBrush);
    for (const double along : {-11.0, 0.0, 11.0}) {
        const QPointF foot = at + QPointF(along, along == 0 ? -2 : 0);
        switch (terrain) {
        case Terrain::Clear: return;
        case Terrain::Forest:
            painter.drawEllipse(foot - QPointF(0, 7), 3.5, 3.5);
            painter.drawLine(foot, foot - QPointF(0, 3.5));
            break;
        case Terrain::Marsh:
            painter.drawLine(foot - QPointF(4, 0), foot + QPointF(4, 0));
            painter.drawLine(foot, foot - QPointF(0, 5));
            break;
        case Terrain::Hills: painter.drawArc(QRectF(foot - QPointF(5, 4), QSizeF(10, 8)), 0, 180 * 16); break;
        case Terrain::Mountains: painter.setBrush(colours().quiet); [[fallthrough]];
        case Terrain::Highlands:
            painter.drawPolygon(QPolygonF{foot - QPointF(5, 0), foot - QPointF(0, 9), foot + QPointF(5, 0)});
        }
    }
}

} // namespace

QPointF Chart::centreOf(int index) const {
    const Area& area = atlas_->areas.at(index);
    return QPoint(area.x, area.y);
}

void Chart::survey() {
    network_ = Network(*atlas_);
    plots_.clear();
    bounds_ = {};
    for (int index = 0; index < countOf(atlas_->areas); ++index) {
        const QPointF centre = centreOf(index);
        Plot plot{.across = std::vector<std::optional<int>>(sides)};
        for (int side = 0; side < sides; ++side) {
            plot.outline << centre + QLineF::fromPolar(reach, 360.0 * side / sides).p2();
        }
        for (int other = 0; other < countOf(atlas_->areas); ++other) {
            const QPointF towards = centreOf(other) - centre;
            if (towards.isNull() || QPointF::dotProduct(towards, towards) > 4 * reach * reach) {
                continue;
            }
            // Cuts off whatever is nearer to the other.
            const auto past = [&](QPointF point) {
                return QPointF::dotProduct(point - centre - towards / 2, towards);
            };
            Plot kept;
            for (qsizetype corner = 0; corner < plot.outline.size(); ++corner) {
                const QPointF from = plot.outline[corner];
                const QPointF to = plot.outline[(corner + 1) % plot.outline.size()];
                if (past(from) <= 0) {
                    kept.outline << from;
                    kept.across.push_back(plot.across[corner]);
                }
                if ((past(from) <= 0) != (past(to) <= 0)) {
                    kept.outline << from + (to - from) * past(from) / (past(from) - past(to));
                    kept.across.push_back(past(from) <= 0 ? other : plot.across[corner]);
                }
            }
            plot = std::move(kept);
        }
        bounds_ |= plot.outline.boundingRect();
        plots_.push_back(std::move(plot));
    }
}

bool Chart::follow(const RealmView& view) {
    const bool redrawn = !(atlas_ == view.theatre.atlas);
    atlas_ = view.theatre.atlas;
    if (redrawn) {
        survey();
    }
    const auto colourOf = [&](std::optional<RealmId> realm) {
        return realm ? std::optional(view.realm(*realm).colour) : std::nullopt;
    };
    std::vector<Standing> standings;
    for (const Area& area : atlas_->areas) {
        standings.push_back({colourOf(view.ownerOf(area)), colourOf(view.holderOf(area)),
                             view.isFortress(area), findById(view.theatre.sieges, area.id) != nullptr});
    }
    for (const Ship& ship : view.theatre.ships) {
        if (ship.area && afloat(ship, view.rules.figures)) {
            ++standings.at(network_.places.at(*ship.area)).ships;
        }
    }
    counters_.clear();
    std::map<AreaId, int> stacked;
    const auto lines = supplyLines(view);
    for (const FieldArmy& army : view.theatre.armies) {
        const int level = stacked[army.area]++;
        Counter counter{
            army.id,
            {*placeOf(army.area) + QPointF(12, -12 - level * (counterSize.height() + 2)), counterSize},
            view.realm(army.realm).colour};
        for (const Corps* corps : view.corpsOf(army.id)) {
            counter.strength += strengthOf(*corps);
        }
        for (const Supply::Stage& stage : lines.at(counters_.size())) {
            counter.supply << *placeOf(stage.area);
        }
        counters_.push_back(std::move(counter));
    }
    return std::exchange(standings_, standings) != standings || redrawn;
}

std::optional<QPointF> Chart::placeOf(AreaId id) const {
    const auto found = network_.places.find(id);
    return found == network_.places.end() ? std::nullopt : std::optional(centreOf(found->second));
}

std::optional<AreaId> Chart::areaAt(QPointF place) const {
    for (int index = 0; index < countOf(plots_); ++index) {
        if (plots_[index].outline.containsPoint(place, Qt::OddEvenFill)) {
            return atlas_->areas[index].id;
        }
    }
    return std::nullopt;
}

std::optional<FieldArmyId> Chart::armyAt(QPointF place) const {
    for (const Counter& counter : counters_) {
        if (counter.box.contains(place)) {
            return counter.id;
        }
    }
    return std::nullopt;
}

std::optional<AreaId> Chart::beside(AreaId id, QPointF direction) const {
    std::optional<AreaId> best;
    double least = 0;
    for (int index = 0; index < countOf(plots_); ++index) {
        const QPointF towards = centreOf(index) - placeOf(id).value_or(QPointF());
        const double ahead = QPointF::dotProduct(towards, direction);
        if (const double cost = ahead + 2 * (towards - ahead * direction).manhattanLength();
            ahead > 0 && (!best || cost < least)) {
            best = atlas_->areas[index].id;
            least = cost;
        }
    }
    return best;
}

void Chart::paintMarks(QPainter& painter, int index) const {
    const Area& area = atlas_->areas[index];
    const Standing& standing = standings_[index];
    const QPointF at = centreOf(index);
    painter.setPen(QPen(colours().ink, 1.5));
    painter.setBrush(colours().card);
    if (standing.fortress) {
        QPolygonF star;
        for (int point = 0; point < 10; ++point) {
            star << at + QLineF::fromPolar(point % 2 == 0 ? 12 : 7.5, 90 + 36 * point).p2();
        }
        painter.drawPolygon(star);
    }
    painter.setBrush(area.starred ? colours().gold : area.city ? colours().ink : colours().card);
    painter.drawEllipse(at, area.city ? 4.5 : 2.5, area.city ? 4.5 : 2.5);
    if (standing.besieged) {
        painter.setPen(QPen(colours().accent, 3, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 17, 17);
    }
    if (painter.transform().m11() < legible) {
        return;
    }
    paintTerrain(painter, area.terrain, at - QPointF(0, 17));
    if (area.port != Port::None || standing.ships > 0) {
        const QPointF keel = at - QPointF(21, -5);
        painter.setPen(QPen(colours().blue, 1.4));
        painter.setBrush(standing.ships > 0 ? QBrush(colours().blue) : Qt::NoBrush);
        painter.drawChord(QRectF(keel - QPointF(6, 7), QSizeF(12, 8)), 0, -180 * 16);
        painter.drawPolygon(QPolygonF{keel - QPointF(0, 4), keel - QPointF(0, 13), keel + QPointF(5, -5)});
    }
    painter.setFont(mapFont(15, area.city ? QFont::DemiBold : QFont::Normal));
    painter.setPen(colours().ink);
    painter.drawText(QRectF(at + QPointF(-nameWidth / 2, 11), QSizeF(nameWidth, 0)),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(qt(area.name), Qt::ElideRight, 120));
}

void Chart::paintGround(QPainter& painter, const QRectF& exposed, bool overPicture) const {
    const QRectF near = exposed.adjusted(-reach, -reach, reach, reach);
    std::vector<int> shown;
    for (int index = 0; index < countOf(plots_); ++index) {
        if (near.contains(centreOf(index))) {
            shown.push_back(index);
        }
    }
    QList<QLineF> bounds;
    QList<QLineF> borders;
    painter.setPen(Qt::NoPen);
    for (const int index : shown) {
        const Plot& plot = plots_[index];
        const auto fill = [&](const QBrush& brush) {
            painter.setBrush(brush);
            painter.drawPolygon(plot.outline);
        };
        const Standing& standing = standings_[index];
        if (!overPicture) {
            fill(colours().card);
        }
        if (standing.owner) {
            fill(faded(realmColour(*standing.owner), 60));
        }
        if (standing.holder && standing.holder != standing.owner) {
            fill({faded(realmColour(*standing.holder), 170), Qt::BDiagPattern});
        }
        for (qsizetype corner = 0; corner < plot.outline.size(); ++corner) {
            const std::optional<int> other = plot.across[corner];
            if (other <= index) {
                (other && atlas_->areas[*other].province == atlas_->areas[index].province ? bounds : borders)
                    << QLineF(plot.outline[corner], plot.outline[(corner + 1) % plot.outline.size()]);
            }
        }
    }
    QList<QLineF> roads;
    QList<QLineF> rivers;
    for (int index = 0; index < countOf(plots_); ++index) {
        for (const Network::Step& step : network_.steps[index]) {
            const QLineF line(centreOf(index), centreOf(step.to));
            if (step.to < index &&
                QRectF(line.p1(), line.p2()).normalized().adjusted(-3, -3, 3, 3).intersects(exposed)) {
                (step.river ? rivers : roads) << line;
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [lines, pen] : {std::pair{bounds, QPen(colours().line, 0)},
                                     {roads, QPen(faded(colours().quiet, 130), 0, Qt::DashLine)},
                                     {borders, QPen(colours().quiet, 1.6)},
                                     {rivers, QPen(faded(colours().blue, 150), 3.5)}}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
    for (const int index : shown) {
        paintMarks(painter, index);
    }
}

void Chart::paintTint(QPainter& painter, const std::vector<AreaId>& areas) const {
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colours().gold, 70));
    for (const AreaId id : areas) {
        if (const auto found = network_.places.find(id); found != network_.places.end()) {
            painter.drawPolygon(plots_[found->second].outline);
        }
    }
}

void Chart::paintForces(QPainter& painter, std::optional<AreaId> area,
                        std::optional<FieldArmyId> army) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (area && placeOf(*area)) {
        const int place = network_.places.at(*area);
        std::vector<AreaId> province;
        for (const Area& each : atlas_->areas) {
            if (each.province && each.province == atlas_->areas[place].province) {
                province.push_back(each.id);
            }
        }
        paintTint(painter, province);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colours().ink, 3));
        painter.drawPolygon(plots_.at(place).outline);
    }
    for (const Counter& counter : counters_) {
        painter.setPen(
            QPen(realmColour(counter.colour), counter.id == army ? 5 : 3, Qt::DotLine, Qt::RoundCap));
        painter.drawPolyline(counter.supply);
    }
    painter.setFont(mapFont(14, QFont::Bold));
    for (const Counter& counter : counters_) {
        painter.setPen(counter.id == army ? QPen(colours().ink, 3) : QPen(colours().card, 1));
        painter.setBrush(realmColour(counter.colour));
        painter.drawRoundedRect(counter.box, 2, 2);
        painter.setPen(colours().onChart);
        painter.drawText(counter.box, Qt::AlignCenter,
                         QString::number(counter.strength) + (counter.supply.isEmpty() ? "!" : ""));
    }
}

} // namespace hmr::ui
