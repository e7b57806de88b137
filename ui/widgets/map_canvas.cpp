#include "ui/widgets/map_canvas.h"

#include "ui/widgets/map_layout.h"
#include "ui/widgets/theme.h"

#include <QResizeEvent>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

constexpr double leastMapScale = 0.01;
constexpr double mostMapScale = 120;

} // namespace

MapCanvas::MapCanvas(QString unit, double tokenSize) : unit_(std::move(unit)), tokenSize_(tokenSize) {
    setScene(new QGraphicsScene(this));
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);
    setAccessibleName(tr("Map"));
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    pulse_.setDuration(2400);
    pulse_.setStartValue(0.0);
    pulse_.setEndValue(3.0);
    connect(&pulse_, &QVariantAnimation::valueChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&pulse_, &QVariantAnimation::finished, viewport(), qOverload<>(&QWidget::update));
}

void MapCanvas::setTokenSize(double size) {
    if (std::exchange(tokenSize_, size) != size) {
        for (TokenItem* item : tokens_) {
            item->setSize(size);
        }
        arrange();
    }
}

void MapCanvas::setBackdrop(Backdrop backdrop) {
    backdrop_ = std::move(backdrop);
    painted_ = {};
    viewport()->update();
}

void MapCanvas::setTokens(const std::vector<MapToken>& tokens) {
    if (std::ranges::equal(tokens_, tokens, {}, &TokenItem::token)) {
        return;
    }
    std::vector<TokenItem*> spare = std::exchange(tokens_, {});
    for (const MapToken& token : tokens) {
        const auto kept =
            std::ranges::find(spare, token.id, [](const TokenItem* item) { return item->token().id; });
        if (kept == spare.end()) {
            scene()->addItem(tokens_.emplace_back(new TokenItem(tokenSize_)));
        } else {
            tokens_.push_back(*kept);
            spare.erase(kept);
        }
        if (tokens_.back()->token() != token) {
            tokens_.back()->setToken(token);
        }
    }
    qDeleteAll(spare);
    arrange();
}

void MapCanvas::setMarks(std::vector<MapMark> marks) {
    if (marks != marks_) {
        marks_ = std::move(marks);
        viewport()->update();
    }
}

void MapCanvas::setRinged(const QString& id) {
    for (TokenItem* item : tokens_) {
        item->setRinged(item->token().id == id);
    }
}

void MapCanvas::setHome(const QRectF& area) {
    if (std::exchange(home_, area) != area && atHome_ && !(isInteractive() && visibleArea().contains(area))) {
        fit();
    }
}

void MapCanvas::fit() {
    const double margin = roaming_ ? 0 : px(28 * tokenSize_);
    // The names of the outermost tokens stand beside them.
    const double sides = roaming_ ? 0 : std::min<double>(px(190 * tokenSize_), viewport()->width() / 3.0);
    atHome_ = true;
    look(home_.center(), std::min((viewport()->width() - sides) / std::max(home_.width(), 1.0),
                                  (viewport()->height() - margin) / std::max(home_.height(), 1.0)));
}

void MapCanvas::zoomBy(double factor) {
    zoomAbout(pixelOf(middle_), factor);
}

void MapCanvas::zoomAbout(const QPointF& pixel, double factor) {
    const double scale = std::clamp(scale_ * factor, leastMapScale, mostMapScale);
    const QPointF fixed = placeOf(pixel);
    atHome_ = false;
    look(fixed + (middle_ - fixed) * scale_ / scale, scale);
}

void MapCanvas::look(const QPointF& middle, double scale) {
    middle_ = middle;
    scale_ = std::clamp(scale, leastMapScale, mostMapScale);
    painted_ = {};
    arrange();
}

void MapCanvas::bringIntoView(const QPointF& place) {
    if (!visibleArea().contains(place)) {
        atHome_ = false;
        look(place, scale_);
    }
}

QRectF MapCanvas::visibleArea() const {
    return {placeOf({0, 0}), placeOf(QRectF(viewport()->rect()).bottomRight())};
}

QPointF MapCanvas::pixelOf(const QPointF& place) const {
    return (place - middle_) * scale_ + QRectF(viewport()->rect()).center();
}

QPointF MapCanvas::placeOf(const QPointF& pixel) const {
    return (pixel - QRectF(viewport()->rect()).center()) / scale_ + middle_;
}

void MapCanvas::arrange() {
    rests_.clear();
    for (const TokenItem* item : tokens_) {
        rests_ << pixelOf(item->token().at) + item->token().offset;
    }
    const double gap = tokens_.empty() ? 1 : 2 * tokens_.front()->radius() + 1;
    rests_ = fannedOut(rests_, gap, std::clamp(static_cast<int>(viewport()->height() / gap) - 1, 1, 7));
    for (qsizetype index = 0; index < rests_.size(); ++index) {
        tokens_[index]->setPos(rests_[index].toPoint());
    }
    placeLabels(tokens_, viewport()->rect());
    viewport()->update();
}

void MapCanvas::setReadOnly() {
    setInteractive(false);
    setAcceptDrops(false);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void MapCanvas::setTool(std::optional<MapTool> tool) {
    tool_ = std::move(tool);
    gesture_ = Gesture::None;
    viewport()->setCursor(tool_ ? Qt::CrossCursor : Qt::ArrowCursor);
    arrange();
}

void MapCanvas::pointAt(const QPointF& place) {
    pointer_ = place;
    pulse_.stop();
    pulse_.start();
}

QStringList MapCanvas::selection() const {
    QStringList ids;
    for (const TokenItem* item : tokens_) {
        if (item->isSelected()) {
            ids << item->token().id;
        }
    }
    return ids;
}

void MapCanvas::select(const QStringList& ids) {
    for (TokenItem* item : tokens_) {
        item->setSelected(ids.contains(item->token().id));
    }
}

void MapCanvas::resizeEvent(QResizeEvent* event) {
    setSceneRect(viewport()->rect());
    QGraphicsView::resizeEvent(event);
    // The map must not shift under the mouse when a pick changes the height of the page.
    if (gesture_ != Gesture::None) {
        const QSizeF grown = event->size() - event->oldSize();
        look(middle_ + QPointF(grown.width(), grown.height()) / (2 * scale_), scale_);
    } else if (atHome_) {
        fit();
    } else {
        look(middle_, scale_);
    }
}

void MapCanvas::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        painted_ = {};
        for (TokenItem* item : tokens_) {
            item->update();
        }
    }
}

} // namespace hmr::ui
