#include "ui/widgets/parts.h"

#include "ui/models/text.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QObject>
#include <QPainter>
#include <QPointF>
#include <QSizePolicy>
#include <QTextLine>
#include <QtMath>

#include <algorithm>
#include <utility>

namespace hmr::ui {

QLabel* label(const QString& text) {
    auto* made = new QLabel;
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* paragraph(const QString& text) {
    QLabel* made = label(text);
    made->setWordWrap(true);
    // Otherwise one long word would widen the whole page.
    made->setMinimumWidth(1);
    return made;
}

QLabel* note(const QString& text) {
    QLabel* made = paragraph(text);
    made->setProperty("quiet", true);
    return made;
}

QLabel* caption(const QString& text) {
    QLabel* made = label(text);
    made->setFont(captionFont());
    made->setProperty("quiet", true);
    return made;
}

QLabel* heading(const QString& text, double scale) {
    QLabel* made = label(text);
    made->setFont(headingFont(scale));
    return made;
}

QPushButton* button(const QString& text, const std::function<void()>& pressed) {
    auto* made = new QPushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, made, pressed);
    return made;
}

QPushButton* primary(QPushButton* button) {
    button->setProperty("primary", true);
    return button;
}

QCheckBox* checkBox(const QString& text, const std::function<void(bool)>& clicked) {
    auto* made = new QCheckBox(text);
    QObject::connect(made, &QCheckBox::clicked, made, clicked);
    return made;
}

QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill) {
    auto* made = new QPushButton(text + " ▾");
    made->setAccessibleName(text);
    QObject::connect(made, &QPushButton::clicked, made, [made, fill] { popUpBelow(made, fill); });
    return made;
}

QAction* addItem(QMenu& menu, const QString& text, const std::function<void()>& chosen,
                 std::optional<bool> ticked) {
    QAction* action = menu.addAction(asMenuText(text));
    action->setCheckable(ticked.has_value());
    action->setChecked(ticked.value_or(false));
    QObject::connect(action, &QAction::triggered, action, chosen);
    return action;
}

void giveDigit(QAction* action, int number) {
    const QString digits = QString::number(number);
    QString text = action->text();
    action->setText(text.insert(text.indexOf(digits) + digits.size() - 1, '&'));
}

void addHeading(QMenu& menu, const QString& text) {
    if (!menu.isEmpty()) {
        menu.addSeparator();
    }
    QAction* action = menu.addAction(asMenuText(text));
    action->setEnabled(false);
    action->setFont(captionFont());
}

namespace {

QMenu* filledMenu(QWidget* parent, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    return menu;
}

} // namespace

void popUp(QWidget* parent, const QPoint& place, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = filledMenu(parent, fill);
    menu->popup(place);
    const QList<QAction*> items = menu->actions();
    const auto first = std::ranges::find_if(
        items, [](const QAction* item) { return item->isEnabled() && !item->isSeparator(); });
    // Marking a submenu would open it.
    if (first != items.end() && (*first)->menu() == nullptr) {
        menu->setActiveAction(*first);
    }
}

void popUpBelow(QWidget* anchor, const std::function<void(QMenu&)>& fill) {
    popUp(anchor, anchor->mapToGlobal(anchor->rect().bottomLeft()), fill);
}

void popUpAbove(QWidget* anchor, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = filledMenu(anchor, fill);
    menu->popup(anchor->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    if (menu->defaultAction() != nullptr) {
        menu->setActiveAction(menu->defaultAction());
    }
}

namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing) {
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(px(spacing));
    for (const Item& item : items) {
        if (item.widget != nullptr) {
            layout->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            layout->addLayout(item.layout, item.stretch);
        } else {
            layout->addStretch(item.stretch);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing) {
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QWidget* widgetOf(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QFrame* card(QLayout* layout, QFrame* frame) {
    frame = frame == nullptr ? new QFrame : frame;
    frame->setProperty("card", true);
    layout->setContentsMargins(px(10), px(8), px(10), px(8));
    frame->setLayout(layout);
    return frame;
}

QFrame* card(QWidget* filling) {
    return card(column({{filling, 1}}));
}

QFrame* sideCard(std::initializer_list<Item> items, int width) {
    QFrame* side = card(column(items, 4));
    side->layout()->setContentsMargins(px(6), px(8), px(6), px(6));
    side->setFixedWidth(px(width));
    return side;
}

QScrollArea* scrolling(QLayout* layout) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(new QWidget);
    area->widget()->setObjectName("scrolled");
    // The contents come last, because Qt restyles them each time that they or their parent move.
    area->widget()->setLayout(layout);
    return area;
}

QTabBar* tabBar(const QString& name, const QStringList& titles) {
    auto* tabs = new QTabBar;
    for (const QString& title : titles) {
        tabs->addTab(title);
    }
    tabs->setAccessibleName(name);
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

QBoxLayout* labelled(const QString& name, QWidget* field) {
    field->setAccessibleName(name);
    return column({caption(name), field}, 3);
}

SpanLabel::SpanLabel(int mostLines) : mostLines_(mostLines) {
    setMouseTracking(true);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SpanLabel::setSpans(std::vector<Span> spans) {
    if (spans == spans_) {
        return;
    }
    spans_ = std::move(spans);
    layouts_.clear();
    setAccessibleName(text());
    updateGeometry();
    update();
}

QString SpanLabel::text() const {
    return qt(plainText(spans_));
}

const QTextLayout& SpanLabel::laidOut(int width) const {
    constexpr std::size_t mostKept = 8;
    if (layouts_.size() > mostKept) {
        layouts_.clear();
    }
    std::unique_ptr<QTextLayout>& layout = layouts_[width];
    if (!layout) {
        layout = layOut(spans_, screenInk(), width);
    }
    return *layout;
}

int SpanLabel::heightForWidth(int width) const {
    const QTextLayout& layout = laidOut(width);
    return qCeil(layout.lineAt(std::min(layout.lineCount(), mostLines_) - 1).rect().bottom());
}

QSize SpanLabel::minimumSizeHint() const {
    return {px(60), fontMetrics().height()};
}

bool SpanLabel::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::StyleChange) {
        layouts_.clear();
    } else if (event->type() == QEvent::ToolTip) {
        const bool cut = laidOut(width()).lineCount() > mostLines_;
        setToolTip(asTip(((cut ? text() + "\n" : "") + explanation_).trimmed()));
    }
    return QWidget::event(event);
}

const Span* SpanLabel::termAt(const QPointF& place) const {
    const QTextLayout* layout = &laidOut(width());
    const int lines = std::min(layout->lineCount(), mostLines_);
    const QPointF inside =
        place - QPointF(0, std::max(0.0, (height() - layout->lineAt(lines - 1).rect().bottom()) / 2));
    for (int index = 0; index < lines; ++index) {
        const QTextLine line = layout->lineAt(index);
        qsizetype letter = line.naturalTextRect().contains(inside)
                               ? line.xToCursor(inside.x(), QTextLine::CursorOnCharacter)
                               : -1;
        for (auto span = spans_.begin(); span != spans_.end() && letter >= 0; ++span) {
            letter -= qt(span->text).size();
            if (letter < 0) {
                return span->term && window()->parentWidget() == nullptr ? &*span : nullptr;
            }
        }
    }
    return nullptr;
}

void SpanLabel::mouseMoveEvent(QMouseEvent* event) {
    setCursor(termAt(event->position()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void SpanLabel::mouseReleaseEvent(QMouseEvent* event) {
    if (const Span* span = termAt(event->position())) {
        lookUp(*this, span->text);
    }
}

void SpanLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QTextLayout* layout = &laidOut(width());
    const int lines = std::min(layout->lineCount(), mostLines_);
    const QPointF corner(0, std::max(0.0, (height() - layout->lineAt(lines - 1).rect().bottom()) / 2));
    for (int line = 0; line < lines; ++line) {
        layout->lineAt(line).draw(&painter, corner);
    }
    if (lines < layout->lineCount()) {
        painter.drawText(rect(), Qt::AlignRight | Qt::AlignBottom, "…");
    }
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

ElidedLabel::ElidedLabel(double scale) : ElidedLabel() {
    setFont(headingFont(scale));
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

void BadgeLabel::setBadge(const Badge& badge, const QString& tip) {
    setAccessibleName(badge.text);
    setToolTip(asTip(tip));
    setFixedSize(badgeSize(badge.text));
    setVisible(!badge.text.isEmpty());
    if (std::exchange(badge_, badge) != badge) {
        update();
    }
}

void BadgeLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBadge(painter, rect(), badge_);
}

} // namespace hmr::ui
