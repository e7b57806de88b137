#pragma once

#include "core/lookup.h"
#include "ui/models/cell.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QStringList>
#include <QVariant>

#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

/// The model inside an `ActionTable`. Its rows have stable keys, and `sync` signals only the differences, so
/// the view keeps its selection, scroll position and open editor.
class KeyedModel : public QAbstractTableModel {
    Q_OBJECT
public:
    struct Row {
        QString id;
        std::vector<Cell> cells;
    };

    /// Turns edited text into a command. The rows change only when the campaign does.
    using Submit = std::function<bool(const QModelIndex&, const QString&)>;

    /// `titles` has an entry for each column, even if it is not shown.
    KeyedModel(QStringList titles, Submit submit) : titles_(std::move(titles)), submit_(std::move(submit)) {}

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : countOf(rows_);
    }

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : countOf(titles_);
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    const Cell& cell(const QModelIndex& index) const {
        return rows_.at(index.row()).cells.at(index.column());
    }

    QString keyAt(const QModelIndex& index) const { return rows_.at(index.row()).id; }

    QModelIndex indexOf(const QString& key, int column = 0) const;
    void sync(std::vector<Row> rows);
    /// Puts the row at this place, moving it there or inserting it if need be.
    void place(int at, Row row);

private:
    QStringList titles_;
    Submit submit_;
    std::vector<Row> rows_;
};

} // namespace hmr::ui
