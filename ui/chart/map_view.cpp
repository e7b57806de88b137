#include "ui/chart/map_view.h"

#include "ui/models/text.h"

#include <QLineF>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace hmr::ui {
namespace {

QPointF directionOf(int key) {
    return {key == Qt::Key_Right  ? 1.0
            : key == Qt::Key_Left ? -1.0
                                  : 0.0,
            key == Qt::Key_Down ? 1.0
            : key == Qt::Key_Up ? -1.0
                                : 0.0};
}

bool zooms(int key) {
    return key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus || key == Qt::Key_Home;
}

QPoint withinMap(const QPointF& place) {
    return {std::clamp(qRound(place.x()), -mostOnMap, mostOnMap),
            std::clamp(qRound(place.y()), -mostOnMap, mostOnMap)};
}

} // namespace

MapView::MapView(Chart::Subject subject) : MapCanvas({}, Chart::tokenSize), chart_(subject) {
    setRoaming();
    setFocusPolicy(Qt::StrongFocus);
    setAcceptDrops(false);
    setMinimumSize(px(120), px(90));
    connect(this, &MapCanvas::tapped, this,
            [this](const QPointF& place) { emit clicked(chart_.areaAt(place), withinMap(place)); });
    connect(this, &MapCanvas::picked, this, [this](const QString& id) {
        if (const auto army = armyOfToken(id)) {
            const QPointF place = std::ranges::find(chart_.tokens(), id, &MapToken::id)->at;
            emit clicked(chart_.areaAt(place), withinMap(place));
            emit armyChosen(*army);
        }
    });
    connect(this, &MapCanvas::dragged, this,
            [this](const QStringList& ids, const QPointF& offset) { drop(ids.value(0), offset); });
}

std::optional<FieldArmyId> MapView::armyOfToken(const QString& id) const {
    const auto army = std::ranges::find(armies_, utf8(id), [](FieldArmyId each) { return toHex(each.bits); });
    return army == armies_.end() ? std::nullopt : std::optional(*army);
}

void MapView::drop(const QString& id, const QPointF& offset) {
    const auto token = std::ranges::find(chart_.tokens(), id, &MapToken::id);
    if (token == chart_.tokens().end()) {
        return;
    }
    const QPointF place = token->at + offset;
    if (const auto army = armyOfToken(id); !army) {
        emit partyDragged(withinMap(place));
    } else if (const auto area = chart_.areaAt(place)) {
        emit armyDragged(*army, *area);
    }
}

void MapView::display(const Campaign& campaign, std::optional<AreaId> area, std::optional<FieldArmyId> army) {
    const bool wasOnPeninsula = chart_.onPeninsula();
    if (chart_.follow(campaign)) {
        setBackdrop([this](QPainter& painter, const QRectF& exposed, double pixel) {
            chart_.paintGround(painter, exposed, pixel, colours());
        });
    }
    armies_.clear();
    std::ranges::transform(campaign.theatre->armies, std::back_inserter(armies_), &FieldArmy::id);
    area_ = area;
    army_ = army ? qt(toHex(army->bits)) : QString();
    setUnit(chart_.onPeninsula() ? tr("miles") : QString());
    setTokens(chart_.tokens());
    setRinged(army_);
    // The view does not refit itself while the user is drawing on the map.
    const auto picture = campaign.theatre->atlas->picture;
    if (std::exchange(picture_, picture) != picture || chart_.onPeninsula() != wasOnPeninsula) {
        showWhole();
    } else if (dragging_ == Dragging::Pans) {
        setHome(whole());
    }
    viewport()->update();
}

QRectF MapView::whole() const {
    // A map of a few areas is not blown up to fill the window.
    QRectF least(0, 0, 640, 440);
    least.moveCenter(chart_.bounds().center());
    return chart_.bounds() | least;
}

void MapView::showWhole() {
    setHome(whole());
    fit();
}

void MapView::setDragging(Dragging dragging) {
    dragging_ = dragging;
    const MapTool line{MapTool::Trace::Line, [this](const QPolygonF& ends) {
                           if (const auto from = chart_.areaAt(ends.front())) {
                               emit drawn(*from, chart_.areaAt(ends.back()), withinMap(ends.back()));
                           }
                       }};
    const MapTool paintbrush{MapTool::Trace::Brush, [this](const QPolygonF& trail) { brush(trail); }, 14};
    setTool(dragging == Dragging::Pans ? std::nullopt
                                       : std::optional(dragging == Dragging::Draws ? line : paintbrush));
}

void MapView::brush(const QPolygonF& trail) {
    std::vector<AreaId> areas;
    for (qsizetype index = 0; index < trail.size(); ++index) {
        // A fast stroke can cross a whole area between two mouse events.
        const QLineF line(trail[std::max<qsizetype>(0, index - 1)], trail[index]);
        for (int step = 0, steps = qRound(line.length() / 4) + 1; step <= steps; ++step) {
            if (const auto area = chart_.areaAt(line.pointAt(1.0 * step / steps));
                area && !contains(areas, *area)) {
                areas.push_back(*area);
            }
        }
    }
    if (!areas.empty()) {
        emit painted(areas);
    }
}

QPoint MapView::pointOf(AreaId id) const {
    return pixelOf(chart_.placeOf(id).value_or(QPointF())).toPoint();
}

void MapView::drawBackground(QPainter* painter, const QRectF& exposed) {
    MapCanvas::drawBackground(painter, exposed);
    const double scale = pixelOf({1, 0}).x() - pixelOf({0, 0}).x();
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(pixelOf({0, 0}));
    painter->scale(scale, scale);
    chart_.paintOverlay(*painter, 1 / scale, colours(), area_, army_);
    painter->restore();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    constexpr double zoomStep = 1.25;
    const int key = event->key();
    if (const QPointF direction = directionOf(key); !direction.isNull()) {
        if (const auto next = chart_.beside(area_.value_or(AreaId{}), direction)) {
            bringIntoView(*chart_.placeOf(*next));
            emit stepped(*next);
        }
    } else if (key == Qt::Key_Home) {
        showWhole();
    } else if (zooms(key)) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (area_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit entered(*area_);
    } else {
        event->ignore();
    }
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && zooms(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    return MapCanvas::event(event);
}

} // namespace hmr::ui
