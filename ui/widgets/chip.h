#pragma once

#include "ui/widgets/key_map.h"

#include <QAbstractButton>
#include <QLayout>
#include <QLayoutItem>
#include <QMenu>
#include <QPaintEvent>
#include <QRect>
#include <QSize>
#include <QString>

#include <functional>
#include <limits>
#include <memory>
#include <vector>

namespace hmr::ui {

/// A small button with its key shown beside it. It is tinted while what it sets is in force.
class Chip : public QAbstractButton {
    Q_OBJECT
public:
    Chip(QString key, const std::function<void()>& pressed);

    /// Shows `text` literally. A `marked` chip is bold and tinted, so that colour is not the only sign.
    void display(const QString& text, bool marked = false);
    void setKey(const QString& key);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString key_;
    QString text_;
    bool marked_ = false;
};

/// A chip that shows the action's key, and triggers it.
Chip* chipFor(const Actions& actions, Act act, const QString& text);

/// Has the action call `run` whenever it is triggered while the widget is visible.
void whileVisible(const Actions& actions, Act act, QWidget* widget, const std::function<void()>& run);

/// Makes a chip whose action opens a menu above it.
Chip* menuChip(const Actions& actions, Act act, const QString& text, const std::function<void(QMenu&)>& fill);

/// Keeps a varying number of chips at the end of a layout, which owns it.
class ChipList : public QObject {
public:
    struct Entry {
        QString text;
        bool marked = false;
        std::function<void()> pressed;
        QString tip;
        /// What to type for this entry, shown as a key.
        QString key;
    };

    /// The first chip shows `key`. Entries beyond `most` have no chip.
    explicit ChipList(QLayout* layout, QString key = {}, int most = std::numeric_limits<int>::max())
        : QObject(layout), layout_(layout), key_(std::move(key)), most_(most) {}

    void display(std::vector<Entry> entries);
    /// Does what the entry does, if there is one.
    void press(int index) const;

private:
    QLayout* layout_;
    QString key_;
    int most_;
    std::vector<Entry> entries_;
    std::vector<Chip*> chips_;
};

/// Lays widgets out like words, starting a new line when one is full.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(int gap);

    void addItem(QLayoutItem* item) override { items_.emplace_back(item); }

    int count() const override { return static_cast<int>(items_.size()); }

    QLayoutItem* itemAt(int index) const override { return index < count() ? items_[index].get() : nullptr; }

    QLayoutItem* takeAt(int index) override;

    bool hasHeightForWidth() const override { return true; }

    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }

    QSize sizeHint() const override { return minimumSize(); }

    QSize minimumSize() const override;
    void setGeometry(const QRect& rect) override;

private:
    int arrange(const QRect& rect, bool move) const;
    std::vector<std::unique_ptr<QLayoutItem>> items_;
};

} // namespace hmr::ui
