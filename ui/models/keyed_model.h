#pragma once

#include "core/lookup.h"
#include "ui/models/cell.h"

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QStringList>
#include <QVariant>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A table of `Cell`s.
class CellModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// `titles` has an entry for each column, even if it is not shown.
    explicit CellModel(QStringList titles) : titles_(std::move(titles)) {}

    virtual const Cell& cell(const QModelIndex& index) const = 0;

    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : countOf(titles_);
    }

    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QStringList titles_;
};

/// A model whose rows have stable keys. `sync` takes the new rows and signals only the differences, so views
/// keep their selection, scroll position and open editor.
template <class Key>
class KeyedModel : public CellModel {
public:
    struct Row {
        Key id;
        std::vector<Cell> cells;
    };

    using CellModel::CellModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : countOf(rows_);
    }

    const Cell& cell(const QModelIndex& index) const override {
        return rows_.at(index.row()).cells.at(index.column());
    }

    Key keyAt(const QModelIndex& index) const { return rows_.at(index.row()).id; }

    QModelIndex indexOf(const Key& key, int column = 0) const {
        const Row* row = findById(rows_, key);
        return row == nullptr ? QModelIndex() : index(static_cast<int>(row - rows_.data()), column);
    }

    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override {
        return role == Qt::EditRole && index.isValid() && submit(keyAt(index), index.column(), value);
    }

    void sync(std::vector<Row> rows) {
        // The rows are nearly always unchanged and in the same order, so skip the common prefix.
        const auto same = std::ranges::mismatch(rows_, rows, {}, &Row::id, &Row::id).in1 - rows_.begin();
        for (int at = countOf(rows_) - 1; at >= same; --at) {
            if (findById(rows, rows_[at].id) != nullptr) {
                continue;
            }
            beginRemoveRows({}, at, at);
            rows_.erase(rows_.begin() + at);
            endRemoveRows();
        }
        for (int at = 0; at < countOf(rows); ++at) {
            rows[at].cells.resize(columnCount());
            place(at, std::move(rows[at]));
        }
    }

protected:
    /// Changes the cells of one row, if it is there.
    void update(Row row) {
        if (const QModelIndex found = indexOf(row.id); found.isValid()) {
            place(found.row(), std::move(row));
        }
    }

    /// Turns an edit into a command. The rows change only when the campaign does.
    virtual bool submit(const Key& /*key*/, int /*column*/, const QVariant& /*value*/) { return false; }

private:
    void place(int at, Row row) {
        const auto old = std::find_if(rows_.begin() + at, rows_.end(),
                                      [&](const Row& other) { return other.id == row.id; });
        if (old == rows_.end()) {
            beginInsertRows({}, at, at);
            rows_.insert(rows_.begin() + at, std::move(row));
            endInsertRows();
            return;
        }
        if (const int from = static_cast<int>(old - rows_.begin()); from != at) {
            beginMoveRows({}, from, from, {}, at);
            std::rotate(rows_.begin() + at, old, old + 1);
            endMoveRows();
        }
        if (rows_[at].cells != row.cells) {
            rows_[at] = std::move(row);
            emit dataChanged(index(at, 0), index(at, columnCount() - 1));
        }
    }

    std::vector<Row> rows_;
};

} // namespace hmr::ui
