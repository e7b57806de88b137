#include "ui/chart/chart.h"
#include "ui/widgets/map_layout.h"

#include <QLineF>
#include <QPainter>
#include <QPainterPath>

#include <utility>

namespace hmr::ui {

namespace {

QFont chartFont(double size, bool italic = false, QFont::Weight weight = QFont::Normal) {
    QFont font = headingFont(1);
    font.setPixelSize(px(size));
    font.setWeight(weight);
    font.setItalic(italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QFont spacedOut(QFont font, double gap) {
    font.setLetterSpacing(QFont::AbsoluteSpacing, gap);
    return font;
}

QString cutShort(const QString& name) {
    constexpr int mostLetters = 26;
    return name.size() > mostLetters ? name.left(mostLetters - 1) + u'…' : name;
}

void paintTerrain(QPainter& painter, Terrain terrain, QPointF at, const QColor& ink) {
    painter.setPen(QPen(ink, 1.2));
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
        case Terrain::Mountains: painter.setBrush(ink); [[fallthrough]];
        case Terrain::Highlands:
            painter.drawPolygon(QPolygonF{foot - QPointF(5, 0), foot - QPointF(0, 9), foot + QPointF(5, 0)});
        }
    }
}

} // namespace

bool Chart::legible(double pixel) const {
    return pixel < (onPeninsula() ? 2.2 : 2.6);
}

const Lettering& Chart::lettering(double pixel, const Colours& inks) const {
    if (std::exchange(letteredFor_, {pixel, inks.sepia}) == std::pair(pixel, inks.sepia)) {
        return lettering_;
    }
    lettering_ =
        Lettering(onPeninsula() ? QRectF({}, bounds_.size() / pixel).adjusted(5, 5, -5, -5) : QRectF());
    if (!legible(pixel)) {
        return lettering_;
    }
    const auto radiusOf = [](const Spot& spot) {
        return px(spot.fortress || spot.besieged ? 6.5 : spot.city ? 4 : 2.5);
    };
    QPolygonF pieces;
    for (const auto& [at, offset] : features_.pieces) {
        pieces << at / pixel + offset;
    }
    for (const QPointF& piece : fannedOut(pieces, 2 * px(12 * tokenSize) + 1)) {
        lettering_.reserve(piece, px(11 * tokenSize));
    }
    for (const Spot& spot : features_.spots) {
        lettering_.reserve(spot.at / pixel, radiusOf(spot));
    }
    std::vector<std::pair<const Spot*, QRectF>> flagged;
    const auto nameSpots = [&](const auto& wanted) {
        for (const Spot& spot : features_.spots) {
            if (!wanted(spot)) {
                continue;
            }
            Lettering::Name name{cutShort(spot.name),
                                 spot.city ? chartFont(13, false, QFont::Bold)
                                           : chartFont(12, !spot.fortress),
                                 spot.flags.empty() ? inks.sepia : inks.redInk};
            bool named = lettering_.beside(spot.at / pixel, radiusOf(spot), name);
            // A city's name, or a pinned town's, steps past a token that stands beside it.
            if (!named && (spot.city || !spot.flags.empty())) {
                name.distantMark = spot.at / pixel;
                named = lettering_.beside(spot.at / pixel, radiusOf(spot) + px(14), name);
            }
            if (named && !spot.flags.empty()) {
                flagged.emplace_back(&spot, lettering_.names().back().box);
            }
        }
    };
    // The names are given room in the order of their importance.
    const auto great = [](const Spot& spot) { return spot.city || spot.fortress || !spot.flags.empty(); };
    nameSpots(great);
    for (const Region& region : features_.regions) {
        const bool province = region.kind == Region::Kind::Province;
        const bool sea = region.kind == Region::Kind::Sea;
        lettering_.around(region.at / pixel, px(province ? 70 : 30),
                          {sea ? region.name : cutShort(region.name).toUpper(),
                           spacedOut(chartFont(province ? 10
                                               : sea    ? 15
                                                        : 14,
                                               sea, sea ? QFont::Normal : QFont::Bold),
                                     province ? 0.6
                                     : sea    ? 1
                                              : 3),
                           sea ? inks.water.darker(220)
                               : faded(province ? inks.redInk : inks.sepia, province ? 220 : 150)});
    }
    // A note or a date touches its town's name, so that it is not read as another town's.
    for (auto& [spot, block] : flagged) {
        for (const QString& flag : spot->flags) {
            lettering_.adjoining(block, {cutShort(flag), chartFont(11, true), inks.redInk});
        }
    }
    nameSpots([&](const Spot& spot) { return !great(spot); });
    return lettering_;
}

/// The spot is painted about the origin, in pixels.
void Chart::paintSpot(QPainter& painter, const Spot& spot, bool detailed, const Colours& inks) {
    painter.setPen(QPen(spot.flags.empty() ? inks.sepia : inks.redInk, 0.99));
    painter.setBrush(inks.parchment);
    if (spot.fortress) {
        QPolygonF star;
        for (int point = 0; point < 10; ++point) {
            star << QLineF::fromPolar(point % 2 == 0 ? 7 : 4.2, 90 + 36 * point).p2();
        }
        painter.drawPolygon(star);
    }
    painter.setBrush(!spot.flags.empty() ? inks.redInk
                     : spot.capital      ? inks.gold
                     : spot.city         ? inks.sepia
                                         : inks.parchment);
    const double radius = spot.city || !spot.flags.empty() ? 3 : 1.8;
    painter.drawEllipse(QPointF(), radius, radius);
    if (spot.besieged) {
        painter.setPen(QPen(inks.redInk, 2, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 10, 10);
    }
    if (!detailed) {
        return;
    }
    painter.scale(0.55, 0.55);
    paintTerrain(painter, spot.terrain, {0, -13}, faded(inks.sepia, 110));
    if (spot.port || spot.ships) {
        const QPointF keel(-19, 5);
        painter.setPen(QPen(inks.water.darker(190), 1.4));
        painter.setBrush(spot.ships ? painter.pen().brush() : Qt::NoBrush);
        painter.drawChord(QRectF(keel - QPointF(6, 7), QSizeF(12, 8)), 0, -180 * 16);
        painter.drawPolygon(QPolygonF{keel - QPointF(0, 4), keel - QPointF(0, 13), keel + QPointF(5, -5)});
    }
}

void Chart::paintPlots(QPainter& painter, const QRectF& exposed, double pixel, const Colours& inks) const {
    const bool realms = subject_ == Subject::Realms;
    QList<QLineF> bounds;
    QList<QLineF> borders;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    for (int index = 0; index < countOf(plots_); ++index) {
        const Plot& plot = plots_[index];
        if (!plot.box.intersects(exposed)) {
            continue;
        }
        const auto fill = [&](const QBrush& brush) {
            painter.setBrush(brush);
            painter.drawPolygon(plot.outline);
        };
        const auto [owner, holder] = features_.tenures[index];
        if (picture_.isNull() && !onPeninsula()) {
            fill(inks.parchment);
        }
        if (owner) {
            fill(faded(realmColour(*owner), realms ? 30 : 16));
        }
        if (holder && holder != owner) {
            QBrush hatching(faded(realmColour(*holder), realms ? 130 : 60), Qt::BDiagPattern);
            hatching.setTransform(QTransform::fromScale(pixel, pixel));
            fill(hatching);
        }
        for (qsizetype corner = 0; realms && corner < plot.outline.size(); ++corner) {
            const std::optional<int> other = plot.across[corner];
            if (other ? *other < index || !plots_[*other].box.intersects(exposed) : !onPeninsula()) {
                (other && atlas_->areas[*other].province == atlas_->areas[index].province ? bounds : borders)
                    << QLineF(plot.outline[corner], plot.outline[(corner + 1) % plot.outline.size()]);
            }
        }
    }
    QList<QLineF> roads;
    QList<QLineF> rivers;
    for (int index = 0; realms && index < countOf(plots_); ++index) {
        for (const Network::Step& step : network_.steps[index]) {
            const QLineF line(centreOf(index), centreOf(step.to));
            if (step.to < index &&
                QRectF(line.p1(), line.p2()).normalized().adjusted(-3, -3, 3, 3).intersects(exposed)) {
                (step.river ? rivers : roads) << line;
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [lines, pen] : {std::pair{bounds, QPen(faded(inks.sepia, 36), 0.99 * pixel)},
                                     {roads, QPen(faded(inks.sepia, 95), 0.99 * pixel, Qt::DotLine)},
                                     {borders, QPen(faded(inks.redInk, 125), 0.99 * pixel)},
                                     {rivers, QPen(faded(inks.water.darker(150), 130), 2.2 * pixel)}}) {
        painter.setPen(pen);
        painter.drawLines(lines);
    }
}

void Chart::paintGround(QPainter& painter, const QRectF& exposed, double pixel, const Colours& inks) const {
    painter.save();
    painter.fillRect(exposed.adjusted(-pixel, -pixel, pixel, pixel),
                     onPeninsula() ? inks.card : seaColour(inks));
    if (onPeninsula()) {
        engraving_->paintLand(painter, pixel, inks);
    }
    if (!picture_.isNull() && subject_ == Subject::Realms) {
        painter.drawImage(pictureRect_, picture_);
        painter.fillRect(pictureRect_, faded(inks.parchment, 110));
    }
    paintPlots(painter, exposed, pixel, inks);
    if (onPeninsula()) {
        engraving_->paintFeatures(painter, exposed, pixel, inks);
    }
    painter.scale(pixel, pixel);
    const QTransform inPixels = painter.transform();
    const QRectF seen(exposed.topLeft() / pixel, exposed.size() / pixel);
    const double size = px(100) / 100.0;
    const QRectF near = seen.marginsAdded(QMarginsF(20, 20, 20, 20) * size);
    for (const Spot& spot : features_.spots) {
        if (const QPointF at = spot.at / pixel; near.contains(at)) {
            painter.setTransform(QTransform(size, 0, 0, size, at.x(), at.y()) * inPixels);
            paintSpot(painter, spot, onPeninsula() ? pixel < 0.8 : legible(pixel), inks);
        }
    }
    painter.setTransform(inPixels);
    lettering(pixel, inks).paint(painter, seen, faded(inks.parchment, 170));
    painter.restore();
}

void Chart::paintOverlay(QPainter& painter, double pixel, const Colours& inks, std::optional<AreaId> area,
                         const QString& army) const {
    if (area && placeOf(*area)) {
        const int place = network_.places.at(*area);
        const auto province = atlas_->areas[place].province;
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(inks.gold, 55));
        for (int index = 0; province && index < countOf(plots_); ++index) {
            if (atlas_->areas[index].province == province) {
                painter.drawPolygon(plots_[index].outline);
            }
        }
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(inks.sepia, 2 * pixel, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
        // The outline breaks where it would cross one of the names that were painted with the ground.
        const QRectF near = plots_.at(place).box.marginsAdded(QMarginsF(2, 2, 2, 2) * pixel);
        QPainterPath clear;
        clear.addRect(near);
        for (const Lettering::Name& name : lettering_.names()) {
            if (const QRectF box(name.box.topLeft() * pixel, name.box.size() * pixel); box.intersects(near)) {
                clear.addRect(box);
            }
        }
        painter.save();
        painter.setClipPath(clear, Qt::IntersectClip);
        painter.drawPolygon(plots_.at(place).outline);
        painter.restore();
    }
    for (qsizetype index = 0; subject_ == Subject::Realms && index < supply_.size(); ++index) {
        const MapToken& token = tokens_[index];
        painter.setPen(QPen(realmColour(token.colour), (token.id == army ? 3.5 : 2.2) * pixel, Qt::DotLine,
                            Qt::FlatCap));
        painter.drawPolyline(supply_[index]);
    }
}

} // namespace hmr::ui
