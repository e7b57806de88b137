#pragma once

#include "core/wording.h"
#include "ui/models/cell.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QEvent>
#include <QFrame>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPoint>
#include <QPushButton>
#include <QScrollArea>
#include <QSize>
#include <QString>
#include <QStringList>
#include <QTabBar>
#include <QTextLayout>
#include <QWidget>

#include <functional>
#include <initializer_list>
#include <limits>
#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

// The small pieces that pages are built from. No label here ever reads its text as markup.

QLabel* label(const QString& text = {});
QLabel* paragraph(const QString& text = {});
QLabel* note(const QString& text = {});
QLabel* caption(const QString& text);
QLabel* heading(const QString& text, double scale);
QPushButton* button(const QString& text, const std::function<void()>& pressed);
QPushButton* primary(QPushButton* button);
QCheckBox* checkBox(const QString& text, const std::function<void(bool)>& clicked);

/// A button whose menu is filled afresh each time it opens.
QPushButton* menuButton(const QString& text, const std::function<void(QMenu&)>& fill);
QAction* addItem(QMenu& menu, const QString& text, const std::function<void()>& chosen,
                 std::optional<bool> ticked = {});

/// Lets a digit pick the item, as in the dice field: 0 is 10.
void giveDigit(QAction* action, int number);

void addHeading(QMenu& menu, const QString& text);
void popUp(QWidget* parent, const QPoint& place, const std::function<void(QMenu&)>& fill);
void popUpBelow(QWidget* anchor, const std::function<void(QMenu&)>& fill);
void popUpAbove(QWidget* anchor, const std::function<void(QMenu&)>& fill);

/// One thing in a row or column: a widget or a layout with its stretch, or empty space that stretches.
struct Item {
    Item(QWidget* content, int weight = 0) : widget(content), stretch(weight) {}

    Item(QLayout* content, int weight = 0) : layout(content), stretch(weight) {}

    Item() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

QBoxLayout* row(std::initializer_list<Item> items, int spacing = 8);
QBoxLayout* column(std::initializer_list<Item> items, int spacing = 8);
QWidget* widgetOf(QLayout* layout);

/// Styles `frame`, or a new frame if it is null, as a card that holds the layout.
QFrame* card(QLayout* layout, QFrame* frame = nullptr);
QFrame* card(QWidget* filling);
/// Makes the narrow card that holds the list at the side of a page.
QFrame* sideCard(std::initializer_list<Item> items, int width);
QScrollArea* scrolling(QLayout* layout);

/// Makes a flat row of tabs. `name` is for a screen reader.
QTabBar* tabBar(const QString& name, const QStringList& titles = {});

/// Puts a caption above a field, and makes the caption the field's name for a screen reader.
QBoxLayout* labelled(const QString& name, QWidget* field);

/// Text in several styles, wrapped to the width. Text beyond `mostLines` is cut, and shown in the tooltip.
class SpanLabel : public QWidget {
    Q_OBJECT
public:
    explicit SpanLabel(int mostLines = std::numeric_limits<int>::max());
    void setSpans(std::vector<Span> spans);

    void setExplanation(const QString& text) { explanation_ = text; }

    QString text() const;

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override;

    QSize sizeHint() const override { return minimumSizeHint(); }

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Returns the span at `place` if it names a rules term that can be looked up, and otherwise null.
    const Span* termAt(const QPointF& place) const;

    const QTextLayout& laidOut(int width) const;

    std::vector<Span> spans_;
    /// Text layouts cached by width, since Qt asks for the same few widths repeatedly.
    mutable std::map<int, std::unique_ptr<QTextLayout>> layouts_;
    QString explanation_;
    int mostLines_;
};

/// A one-line label that ends in an ellipsis when its text does not fit.
class ElidedLabel : public QLabel {
    Q_OBJECT
public:
    ElidedLabel();
    /// Makes a heading of this size.
    explicit ElidedLabel(double scale);

protected:
    void paintEvent(QPaintEvent* event) override;
};

class BadgeLabel : public QWidget {
    Q_OBJECT
public:
    /// Shows the badge, or hides the widget if the badge has no text.
    void setBadge(const Badge& badge, const QString& tip = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Badge badge_;
};

} // namespace hmr::ui
