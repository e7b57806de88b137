#include "ui/models/log_model.h"

#include "ui/models/text.h"

#include <algorithm>

namespace hmr::ui {

void LogModel::drop(int from, int to) {
    if (from >= to) {
        return;
    }
    beginRemoveRows({}, from, to - 1);
    entries_.erase(entries_.begin() + from, entries_.begin() + to);
    endRemoveRows();
}

void LogModel::sync(const Log& log, const Phrases& phrases, int most) {
    int kept = 0;
    while (kept < rowCount() && first_ + kept < log.size() &&
           entries_[kept].event.sameAs(log.at(first_ + kept))) {
        ++kept;
    }
    drop(kept, rowCount());
    const int first = std::max(0, log.size() - most);
    const int stale = std::clamp(first - first_, 0, rowCount());
    drop(0, stale);
    first_ = entries_.empty() ? first : first_ + stale;
    const auto entryAt = [&](int index) { return Entry{log.at(index), wordsFor(*log.at(index), phrases)}; };
    if (first < first_) {
        beginInsertRows({}, 0, first_ - first - 1);
        while (first_ > first) {
            entries_.push_front(entryAt(--first_));
        }
        endInsertRows();
    }
    if (first_ + rowCount() < log.size()) {
        beginInsertRows({}, rowCount(), log.size() - first_ - 1);
        while (first_ + rowCount() < log.size()) {
            entries_.push_back(entryAt(first_ + rowCount()));
        }
        endInsertRows();
    }
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Entry& shown = entry(index.row());
    const auto& roll = shown.event->roll;
    if (role == Qt::DisplayRole) {
        return qt(plainText(shown.words) + (roll ? " " + textOf(*roll) : ""));
    }
    if (role != Qt::ToolTipRole) {
        return {};
    }
    return asTip(tr("Rule: %1").arg(qt(nameOf(shown.event->origin))) +
                 (roll ? "\n" + qt(roll->pool.terms.reasons()) : ""));
}

} // namespace hmr::ui
