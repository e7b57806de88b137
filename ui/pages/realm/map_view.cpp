#include "ui/pages/realm/map_view.h"

#include "rules/campaign/realm_commands.h"
#include "ui/models/text.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QGraphicsScene>
#include <QLineF>
#include <QScrollBar>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hmr::ui {
namespace {

constexpr double leastScale = 0.02;
constexpr double mostScale = 4;
constexpr double zoomStep = 1.25;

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

QString captionOf(const RealmView& view, std::optional<AreaId> area) {
    const Area* here = area ? findById(view.atlas().areas, *area) : nullptr;
    const Province* province = here == nullptr ? nullptr : view.province(here->province);
    if (province == nullptr) {
        return {};
    }
    return MapView::tr("Province of %1").arg(qt(titleOf(*province))) +
           (province->realm ? "  ·  " + qt(titleOf(view.realm(*province->realm))) : "");
}

} // namespace

MapView::MapView() {
    setScene(new QGraphicsScene(-mostOnMap, -mostOnMap, 2 * mostOnMap, 2 * mostOnMap, this));
    setAccessibleName(tr("Map"));
    setCacheMode(CacheBackground);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setMinimumSize(px(120), px(90));
    province_->setObjectName("mapCaption");
    province_->setAttribute(Qt::WA_TransparentForMouseEvents);
    province_->setMaximumWidth(px(400));
    setLayout(column({{}, row({{}, province_})}));
}

void MapView::display(const Campaign& campaign, std::optional<AreaId> area, std::optional<FieldArmyId> army) {
    const Atlas& atlas = *campaign.theatre->atlas;
    const bool wasEmpty = chart_.bounds().isEmpty();
    const bool repictured = std::exchange(pictureId_, atlas.picture) != atlas.picture;
    if (repictured) {
        picture_ = atlas.picture ? decodePicture(*campaign.pictures.at(*atlas.picture)) : QImage();
    }
    pictureRect_ = picture_.isNull()
                       ? QRectF()
                       : QRectF({}, QSizeF(picture_.size()) * atlas.pictureWidth / picture_.width());
    if (chart_.follow(theatreOf(campaign))) {
        resetCachedContent();
    }
    if (repictured || (wasEmpty && atlas.areas.size() > 1)) {
        fit();
    }
    area_ = area;
    army_ = army;
    province_->setText(captionOf(theatreOf(campaign), area));
    province_->setVisible(!province_->text().isEmpty());
    viewport()->update();
}

void MapView::fit() {
    const QRectF all = chart_.bounds() | pictureRect_;
    resetTransform();
    if (!all.isEmpty()) {
        const double factor =
            std::clamp(std::min(viewport()->width() / all.width(), viewport()->height() / all.height()),
                       leastScale, 1.0);
        scale(factor, factor);
    }
    centerOn(all.center());
    fitted_ = true;
}

void MapView::zoom(double factor) {
    const double allowed = std::clamp(transform().m11() * factor, leastScale, mostScale) / transform().m11();
    scale(allowed, allowed);
    fitted_ = false;
}

QPoint MapView::pointOf(AreaId id) const {
    return mapFromScene(chart_.placeOf(id).value_or(QPointF()));
}

void MapView::brush(QPoint from, QPoint to) {
    // A quick hand crosses whole areas between one report of the mouse and the next.
    constexpr double stride = 4;
    const QLineF line(from, to);
    const int steps = static_cast<int>(line.length() / stride) + 1;
    for (int step = 1; step <= steps; ++step) {
        const auto area = chart_.areaAt(mapToScene(line.pointAt(1.0 * step / steps).toPoint()));
        if (area && !contains(grip_->stroke, *area)) {
            grip_->stroke.push_back(*area);
            viewport()->update();
        }
    }
}

void MapView::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - pixels.y());
    fitted_ = false;
}

void MapView::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, colours().sea);
    if (!picture_.isNull()) {
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(pictureRect_, picture_);
        QColor veil = colours().card;
        veil.setAlpha(110);
        painter->fillRect(pictureRect_, veil);
    }
    chart_.paintGround(*painter, exposed, !picture_.isNull());
}

void MapView::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    if (painting()) {
        chart_.paintTint(*painter, grip_->stroke);
    }
    chart_.paintForces(*painter, pulling() ? chart_.areaAt(mapToScene(grip_->last)) : area_, army_);
    if (pulling()) {
        painter->setPen(QPen(colours().ink, 3, Qt::DashLine));
        painter->drawLine(mapToScene(grip_->start), mapToScene(grip_->last));
    }
}

void MapView::mousePressEvent(QMouseEvent* event) {
    const QPointF place = mapToScene(event->pos());
    grip_ = Grip{event->pos(), event->pos(), chart_.areaAt(place),
                 dragging_ == Dragging::Marches ? chart_.armyAt(place) : std::nullopt};
    if (event->button() != Qt::LeftButton) {
        grip_ = Grip{event->pos(), event->pos(), {}, {}, true};
    }
    if (painting()) {
        brush(event->pos(), event->pos());
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (!grip_) {
        return;
    }
    grip_->moved =
        grip_->moved || (event->pos() - grip_->start).manhattanLength() >= QApplication::startDragDistance();
    const QPoint step = event->pos() - std::exchange(grip_->last, event->pos());
    if (painting()) {
        brush(event->pos() - step, event->pos());
    } else if (pulling()) {
        viewport()->update();
    } else if (grip_->moved) {
        panBy(step);
    }
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    const bool pulled = pulling();
    const std::optional<Grip> grip = std::exchange(grip_, std::nullopt);
    if (!grip) {
        return;
    }
    const QPointF place = mapToScene(event->pos());
    const QPoint onMap(std::clamp(qRound(place.x()), -mostOnMap, mostOnMap),
                       std::clamp(qRound(place.y()), -mostOnMap, mostOnMap));
    const std::optional<AreaId> area = chart_.areaAt(place);
    viewport()->update();
    if (grip->army) {
        emit armyChosen(*grip->army);
        if (pulled && area) {
            emit armyDragged(*grip->army, *area);
        }
    } else if (!grip->stroke.empty()) {
        emit painted(grip->stroke);
    } else if (pulled) {
        emit dragged(*grip->area, area, onMap);
    } else if (!grip->moved) {
        emit clicked(area, onMap);
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    const QPoint at = event->position().toPoint();
    const QPointF held = mapToScene(at);
    zoom(std::pow(zoomStep, event->angleDelta().y() / 120.0));
    panBy(at - mapFromScene(held));
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const QPointF direction = directionOf(key); !direction.isNull()) {
        if (const auto next = chart_.beside(area_.value_or(AreaId{}), direction)) {
            ensureVisible(QRectF(*chart_.placeOf(*next), QSizeF()), px(30), px(30));
            emit stepped(*next);
        }
    } else if (key == Qt::Key_Home) {
        fit();
    } else if (zooms(key)) {
        zoom(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (area_ && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit entered(*area_);
    } else {
        event->ignore();
    }
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (fitted_) {
        fit();
    }
}

bool MapView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && zooms(static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        resetCachedContent();
    }
    return QGraphicsView::event(event);
}

} // namespace hmr::ui
