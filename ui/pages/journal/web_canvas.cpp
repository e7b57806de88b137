#include "ui/pages/journal/web_canvas.h"

#include "core/text.h"
#include "ui/models/condition_cell.h"
#include "ui/models/text.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QPolygonF>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <utility>

namespace hmr::ui {

namespace {

constexpr int columns = 3;
constexpr int headingHeight = 26;
constexpr int leastPitch = 34;

int columnOf(const Web::Node& node) {
    return static_cast<int>(node.kind);
}

} // namespace

void WebCanvas::display(Web web) {
    web_ = std::move(web);
    while (buttons_.size() < web_.nodes.size()) {
        QPushButton* made = button({}, [this, node = countOf(buttons_)] { emit chosen(node); });
        made->setParent(this);
        made->installEventFilter(this);
        buttons_.push_back(made);
    }
    std::array<int, columns> counts{};
    for (std::size_t node = 0; node < buttons_.size(); ++node) {
        buttons_[node]->setVisible(node < web_.nodes.size());
        if (node < web_.nodes.size()) {
            ++counts.at(columnOf(web_.nodes[node]));
            buttons_[node]->setAccessibleName(qt(web_.nodes[node].name));
            buttons_[node]->setToolTip(asTip(qt(web_.nodes[node].name)));
            buttons_[node]->setFont(textFont(
                1, web_.nodes[node].kind == Web::Node::Kind::Party ? QFont::DemiBold : QFont::Normal));
        }
    }
    if (lit_ >= countOf(web_.nodes)) {
        lit_.reset();
    }
    setMinimumHeight(px(headingHeight + leastPitch * std::ranges::max(counts)));
    arrange();
}

void WebCanvas::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void WebCanvas::arrange() {
    const int wide = std::min(px(168), width() / 4);
    const int margin = px(34);
    std::array<int, columns> placed{};
    for (std::size_t node = 0; node < web_.nodes.size(); ++node) {
        const int column = columnOf(web_.nodes[node]);
        const auto fellows =
            static_cast<int>(std::ranges::count(web_.nodes, web_.nodes[node].kind, &Web::Node::kind));
        QPushButton* made = buttons_[node];
        const int high = made->sizeHint().height();
        const int middle = px(headingHeight) +
                           (height() - px(headingHeight)) * (2 * placed.at(column)++ + 1) / (2 * fellows);
        made->setText(asMenuText(made->fontMetrics().elidedText(qt(oneLine(web_.nodes[node].name)),
                                                                Qt::ElideRight, wide - px(30))));
        made->setGeometry(margin + (width() - 2 * margin - wide) * column / (columns - 1), middle - high / 2,
                          wide, high);
    }
    update();
}

bool WebCanvas::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn ||
        event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        const auto node = static_cast<int>(std::ranges::find(buttons_, watched) - buttons_.begin());
        const bool coming = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
        lit_ = coming && node < countOf(web_.nodes) ? std::optional(node)
               : lit_ == node                       ? std::nullopt
                                                    : lit_;
        update();
        emit litChanged();
    }
    return false;
}

double WebCanvas::gapNear(double wanted) const {
    const auto party =
        static_cast<double>(std::ranges::count(web_.nodes, Web::Node::Kind::Party, &Web::Node::kind));
    const double pitch = (height() - px(headingHeight + 6)) / std::max(1.0, party);
    return px(headingHeight + 3) + std::round((wanted - px(headingHeight)) / pitch) * pitch;
}

/// Between columns it is an S; within one it is a loop at the side. The two ways between a pair run apart.
QPainterPath WebCanvas::pathOf(const Web::Tie& tie) const {
    const QRectF from = buttons_.at(tie.holder)->geometry();
    const QRectF to = buttons_.at(tie.with)->geometry();
    const int column = columnOf(web_.nodes[tie.holder]);
    const int across = columnOf(web_.nodes[tie.with]) - column;
    const double outward = across > 0 || (across == 0 && column != 0) ? 1 : -1;
    const double inward = across == 0 ? outward : -outward;
    const QPointF start(outward > 0 ? from.right() : from.left(), from.center().y() - px(5));
    const QPointF end((inward > 0 ? to.right() : to.left()) + inward * px(7), to.center().y() + px(5));
    const double reach =
        across == 0 ? std::min<double>(px(column == 1 ? 90 : 38), px(24) + std::abs(end.y() - start.y()) / 4)
                    : std::abs(end.x() - start.x()) / 2;
    QPainterPath path(start);
    if (std::abs(across) == 2) {
        // It must not seem to touch any of the party on its way.
        const double level = gapNear((start.y() + end.y()) / 2);
        const QPointF half(outward * from.width() / 2, 0);
        const QPointF middle(width() / 2.0, level);
        const QPointF pull = QPointF((middle - half).x() - start.x(), 0) / 2;
        path.cubicTo(start + pull, middle - half - pull, middle - half);
        path.lineTo(middle + half);
        path.cubicTo(middle + half + pull, end - pull, end);
        return path;
    }
    path.cubicTo(start + QPointF(outward * reach, 0), end + QPointF(inward * reach, 0), end);
    return path;
}

void WebCanvas::paintTie(QPainter& painter, const Web::Tie& tie) const {
    const Reputation& reputation = tie.reputation;
    const Colours& c = colours();
    const QColor ink = reputation.gone()        ? c.quiet
                       : reputation.inCrisis()  ? c.accent
                       : reputation.damaged > 0 ? c.onWarning
                                                : c.blue;
    const QPainterPath path = pathOf(tie);
    const bool party = web_.nodes[tie.holder].kind == Web::Node::Kind::Party ||
                       web_.nodes[tie.with].kind == Web::Node::Kind::Party;
    painter.setOpacity(!lit_ ? (party || reputation.damaged > 0 ? 0.85 : 0.35)
                       : lit_ == tie.holder || lit_ == tie.with ? 1
                                                                : 0.13);
    painter.strokePath(path, QPen(ink, 0.6 + 0.7 * reputation.rating,
                                  reputation.gone()        ? Qt::DotLine
                                  : reputation.damaged > 0 ? Qt::DashLine
                                                           : Qt::SolidLine,
                                  Qt::FlatCap));
    const QPointF tip = path.currentPosition();
    const double way = tip.x() < buttons_.at(tie.with)->geometry().center().x() ? 1 : -1;
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(
        QPolygonF({tip + QPointF(way * px(7), 0), tip + QPointF(-way, -px(4)), tip + QPointF(-way, px(4))}));
}

void WebCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(captionFont());
    painter.setPen(colours().quiet);
    const QRect top(px(34), 0, width() - px(68), px(headingHeight));
    painter.drawText(top, Qt::AlignVCenter | Qt::AlignLeft, tr("People"));
    painter.drawText(top, Qt::AlignCenter, tr("The party"));
    painter.drawText(top, Qt::AlignVCenter | Qt::AlignRight, tr("Groups"));
    for (const Web::Tie& tie : web_.ties) {
        paintTie(painter, tie);
    }
    for (const Web::Tie& tie : web_.ties) {
        if (const Badge badge = badgeOf(tie.reputation); !badge.text.isEmpty()) {
            painter.setOpacity(!lit_ || lit_ == tie.holder || lit_ == tie.with ? 1 : 0.2);
            QRect place({}, badgeSize(badge.text));
            place.moveCenter(pathOf(tie).pointAtPercent(0.5).toPoint());
            paintBadge(painter, place, badge);
        }
    }
}

} // namespace hmr::ui
