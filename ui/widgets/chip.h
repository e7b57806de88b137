#pragma once

#include "ui/widgets/key_map.h"

#include <QAbstractButton>
#include <QLayout>
#include <QLayoutItem>
#include <QPaintEvent>
#include <QRect>
#include <QSize>
#include <QString>

#include <functional>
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
