#include "ui/widgets/chip.h"

#include "core/lookup.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QFont>
#include <QFontMetrics>
#include <QPainter>
#include <QPoint>
#include <QRectF>
#include <QSizePolicy>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

QFont chipFont(bool marked) {
    return textFont(0.92, marked ? QFont::DemiBold : QFont::Normal);
}

} // namespace

Chip::Chip(QString key, const std::function<void()>& pressed) : key_(std::move(key)) {
    // Clicking one leaves the focus in the dice field, ready for the roll.
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, pressed);
}

void Chip::display(const QString& text, bool marked) {
    if (text == accessibleName() && marked == marked_) {
        return;
    }
    constexpr int surelyFits = 20;
    text_ = text.size() <= surelyFits
                ? text
                : QFontMetrics(chipFont(marked)).elidedText(text, Qt::ElideMiddle, px(260));
    marked_ = marked;
    setAccessibleName(text);
    setAccessibleDescription(marked ? tr("In force") : "");
    updateGeometry();
    update();
}

void Chip::setKey(const QString& key) {
    if (std::exchange(key_, key) != key) {
        updateGeometry();
        update();
    }
}

QSize Chip::sizeHint() const {
    return {QFontMetrics(chipFont(marked_)).horizontalAdvance(text_) + px(17) +
                (key_.isEmpty() ? 0 : keyCapWidth(key_) + px(3)),
            px(23)};
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? colours().blue : underMouse() ? colours().quiet : colours().line);
    painter.setBrush(marked_ ? colours().warning : colours().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), px(6), px(6));
    int left = px(8);
    if (!key_.isEmpty()) {
        paintKeyCap(painter, {px(5), height() / 2}, key_);
        left = px(10) + keyCapWidth(key_);
    }
    painter.setFont(chipFont(marked_));
    painter.setPen(!isEnabled() ? colours().quiet : marked_ ? colours().onWarning : colours().ink);
    painter.drawText(rect().adjusted(left, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text_);
}

Chip* chipFor(const Actions& actions, Act act, const QString& text) {
    auto* chip = new Chip(keyOf(act).replace("Shift+", "⇧"), [action = actions[act]] { action->trigger(); });
    chip->setToolTip(actions[act]->text().remove('&'));
    chip->display(text);
    return chip;
}

void whileVisible(const Actions& actions, Act act, QWidget* widget, const std::function<void()>& run) {
    actions.on(act, widget, [widget, run] {
        if (widget->isVisible()) {
            run();
        }
    });
}

Chip* menuChip(const Actions& actions, Act act, const QString& text,
               const std::function<void(QMenu&)>& fill) {
    Chip* chip = chipFor(actions, act, text);
    whileVisible(actions, act, chip, [chip, fill] { popUpAbove(chip, fill); });
    return chip;
}

void ChipList::display(std::vector<Entry> entries) {
    entries_ = std::move(entries);
    for (int index = countOf(chips_); index < std::min(countOf(entries_), most_); ++index) {
        layout_->addWidget(chips_.emplace_back(new Chip({}, [this, index] { press(index); })));
    }
    for (int index = 0; index < countOf(chips_); ++index) {
        chips_[index]->setVisible(index < countOf(entries_));
        if (index < countOf(entries_)) {
            chips_[index]->display(entries_[index].text, entries_[index].marked);
            chips_[index]->setKey(index == 0 && !key_.isEmpty() ? key_ : entries_[index].key);
            chips_[index]->setAccessibleName((entries_[index].key + " " + entries_[index].text).trimmed());
            chips_[index]->setToolTip(entries_[index].tip);
        }
    }
}

void ChipList::press(int index) const {
    // The function is copied, since it may display the list afresh.
    if (index < countOf(entries_)) {
        std::function(entries_[index].pressed)();
    }
}

FlowLayout::FlowLayout(int gap) {
    setContentsMargins({});
    QLayout::setSpacing(px(gap));
}

QLayoutItem* FlowLayout::takeAt(int index) {
    if (index >= count()) {
        return nullptr;
    }
    QLayoutItem* item = items_[index].release();
    items_.erase(items_.begin() + index);
    return item;
}

QSize FlowLayout::minimumSize() const {
    QSize size(0, 0);
    for (const auto& item : items_) {
        size = size.expandedTo(item->minimumSize());
    }
    return size;
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect& rect, bool move) const {
    QPoint at = rect.topLeft();
    int depth = 0;
    for (const auto& item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        const QSize size = item->sizeHint();
        if (at.x() > rect.left() && at.x() + size.width() > rect.right() + 1) {
            at = {rect.left(), at.y() + depth + spacing()};
            depth = 0;
        }
        if (move) {
            item->setGeometry({at, size});
        }
        at.rx() += size.width() + spacing();
        depth = std::max(depth, size.height());
    }
    return at.y() + depth - rect.top();
}

} // namespace hmr::ui
