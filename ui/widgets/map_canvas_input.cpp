#include "ui/widgets/map_canvas.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QMouseEvent>
#include <QTimer>
#include <QWheelEvent>

#include <cmath>
#include <utility>

namespace hmr::ui {

TokenItem* MapCanvas::tokenAt(const QPointF& pixel) const {
    return dynamic_cast<TokenItem*>(scene()->itemAt(pixel, {}));
}

void MapCanvas::wheelEvent(QWheelEvent* event) {
    zoomAbout(event->position(), std::pow(1.0015, event->angleDelta().y()));
}

void MapCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void MapCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button()) {
        return;
    }
    TokenItem* token = tokenAt(event->position());
    trail_ = QPolygonF({placeOf(event->position())});
    moved_ = false;
    grabbed_ = token == nullptr ? QString() : token->token().id;
    if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ControlModifier)) {
        gesture_ = Gesture::Pan;
    } else if (tool_) {
        gesture_ = Gesture::Tool;
    } else if (token == nullptr) {
        gesture_ = roaming_ ? Gesture::Pan : Gesture::Band;
    } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        token->setSelected(!token->isSelected());
        emit selected();
    } else {
        gesture_ = Gesture::Drag;
        if (!token->isSelected()) {
            select({grabbed_});
            emit picked(grabbed_);
        }
    }
}

void MapCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (gesture_ == Gesture::None) {
        return;
    }
    const QPointF travel = event->position() - pixelOf(trail_.front());
    moved_ = moved_ || travel.manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (!moved_) {
        return;
    }
    if (gesture_ == Gesture::Pan) {
        return panBy(travel.toPoint());
    }
    trail_ << placeOf(event->position());
    for (qsizetype index = 0; gesture_ == Gesture::Drag && index < rests_.size(); ++index) {
        if (tokens_[index]->isSelected()) {
            tokens_[index]->setPos((rests_[index] + travel).toPoint());
        }
    }
    viewport()->update();
}

void MapCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        mouseMoveEvent(event);
        finishGesture(std::exchange(gesture_, Gesture::None), *event);
        viewport()->update();
    }
}

/// A lone token lands where it is seen to, even if it had been fanned out from its place.
QPointF MapCanvas::dragOffset() const {
    const QList<QGraphicsItem*> held = scene()->selectedItems();
    const auto* lone = held.size() == 1 ? dynamic_cast<TokenItem*>(held.front()) : nullptr;
    return lone != nullptr ? placeOf(lone->pos()) - lone->token().at : trail_.back() - trail_.front();
}

void MapCanvas::finishGesture(Gesture gesture, const QMouseEvent& event) {
    using Trace = MapTool::Trace;
    if (gesture == Gesture::Pan && !moved_ && event.button() == Qt::RightButton) {
        emit menuWanted(grabbed_, trail_.front(), event.globalPosition().toPoint());
    } else if (gesture == Gesture::Pan && !moved_ && event.button() == Qt::LeftButton) {
        emit tapped(trail_.front());
    } else if (gesture == Gesture::Drag && moved_) {
        emit dragged(selection(), dragOffset());
        arrange();
    } else if (gesture == Gesture::Drag) {
        select({grabbed_});
        emit picked(grabbed_);
    } else if (gesture == Gesture::Band) {
        const QRectF band = QRectF(pixelOf(trail_.front()), pixelOf(trail_.back())).normalized();
        const bool adding = event.modifiers().testFlag(Qt::ShiftModifier);
        for (TokenItem* item : tokens_) {
            item->setSelected(band.contains(item->pos()) || (adding && item->isSelected()));
        }
        emit selected();
    } else if (gesture == Gesture::Tool && tool_) {
        // The tool is copied, since it may put itself away.
        const MapTool tool = *tool_;
        if (tool.trace == Trace::Click) {
            tool.done(QPolygonF({trail_.back()}));
        } else if (tool.trace == Trace::Brush || (tool.trace == Trace::Trail && moved_)) {
            tool.done(trail_);
        } else if (moved_) {
            tool.done(QPolygonF({trail_.front(), trail_.back()}));
        } else {
            emit tapped(trail_.front());
        }
    }
}

void MapCanvas::dragEnterEvent(QDragEnterEvent* event) {
    dragMoveEvent(event);
}

void MapCanvas::dragMoveEvent(QDragMoveEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

/// The signal waits, so that a dialog does not hold up the program that the file came from.
void MapCanvas::dropEvent(QDropEvent* event) {
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { emit fileDropped(path); });
}

} // namespace hmr::ui
