#pragma once

#include "ui/models/keyed_model.h"

#include <QEvent>
#include <QFontMetrics>
#include <QModelIndex>
#include <QObject>
#include <QPainter>
#include <QRect>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QWidget>

namespace hmr::ui {

/// Paints and edits a `KeyedModel`'s cells.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    static int heightOf(const Cell& cell, int width);
    /// Returns the width at which nothing in the cell is cut short.
    static int widthOf(const Cell& cell);
    /// Returns the least width in which the cell can wrap without breaking a word.
    static int narrowestOf(const Cell& cell);

    /// Returns the rectangle of the cell's pips, including the empty ones.
    static QRect pipsRect(const Cell& cell, const QRect& rect);

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void commitEditor();
};

const Cell& cellAt(const QModelIndex& index);

/// Shortens the text to fit, but keeps a number at its end, which is all that tells numbered men apart.
QString elided(const QString& text, const QFontMetrics& metrics, int width);

} // namespace hmr::ui
