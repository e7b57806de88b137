#include "ui/models/keyed_model.h"

#include "ui/models/text.h"

#include <QRegularExpression>
#include <QSet>
#include <QString>

#include <algorithm>
#include <utility>

namespace hmr::ui {

QVariant KeyedModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& shown = cell(index);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return shown.text;
    }
    // Long text is elided in its row, so the tip always has all of it.
    if (role == Qt::ToolTipRole) {
        return asTip(QStringList{shown.text + " " + shown.aside, shown.below, shown.tip}
                         .filter(QRegularExpression("\\S"))
                         .join('\n'));
    }
    if (role != Qt::AccessibleTextRole) {
        return {};
    }
    QStringList spoken{shown.text, shown.aside};
    if (shown.pips) {
        spoken << (shown.pips->damaged > 0
                       ? tr("%1, of which %2 damaged").arg(shown.pips->filled).arg(shown.pips->damaged)
                       : QString::number(shown.pips->filled));
    }
    spoken << shown.trailing << shown.badge.text << shown.below;
    spoken.removeAll(QString());
    return spoken.join(", ");
}

QVariant KeyedModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles_.value(section) : QVariant();
}

Qt::ItemFlags KeyedModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || cell(index).style == Cell::Style::Section) {
        return {};
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (cell(index).editHint ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool KeyedModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    return role == Qt::EditRole && index.isValid() && submit_(index, value.toString());
}

QModelIndex KeyedModel::indexOf(const QString& key, int column) const {
    const Row* row = findById(rows_, key);
    return row == nullptr ? QModelIndex() : index(static_cast<int>(row - rows_.data()), column);
}

void KeyedModel::sync(std::vector<Row> rows) {
    // The rows are nearly always unchanged and in the same order, so skip the common prefix.
    const auto same = std::ranges::mismatch(rows_, rows, {}, &Row::id, &Row::id).in1 - rows_.begin();
    QSet<QString> staying;
    std::for_each(rows.begin() + same, rows.end(), [&](const Row& row) { staying << row.id; });
    for (int at = countOf(rows_) - 1; at >= same; --at) {
        if (!staying.contains(rows_[at].id)) {
            beginRemoveRows({}, at, at);
            rows_.erase(rows_.begin() + at);
            endRemoveRows();
        }
    }
    for (int at = 0; at < countOf(rows); ++at) {
        place(at, std::move(rows[at]));
    }
}

void KeyedModel::place(int at, Row row) {
    const auto old = std::ranges::find(rows_.begin() + at, rows_.end(), row.id, &Row::id);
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
    const Row before = std::exchange(rows_[at], std::move(row));
    for (int column = 0; column < countOf(before.cells); ++column) {
        if (before.cells[column] != rows_[at].cells.at(column)) {
            emit dataChanged(index(at, column), index(at, column));
        }
    }
}

} // namespace hmr::ui
