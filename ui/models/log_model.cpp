#include "ui/models/log_model.h"

#include "core/lookup.h"
#include "ui/models/text.h"

#include <set>

namespace hmr::ui {

void LogModel::drop(int from, int to) {
    if (from >= to) {
        return;
    }
    beginRemoveRows({}, from, to - 1);
    entries_.erase(entries_.begin() + from, entries_.begin() + to);
    endRemoveRows();
}

void LogModel::sync(const std::vector<Shared<Event>>& events, const Phrases& phrases) {
    std::set<const Event*> wanted;
    for (const Shared<Event>& event : events) {
        wanted.insert(&*event);
    }
    for (int end = rowCount(); end > 0; --end) {
        int from = end;
        while (from > 0 && !wanted.contains(&*entries_[from - 1].event)) {
            --from;
        }
        drop(from, end);
        end = from;
    }
    for (int at = 0; at < countOf(events); ++at) {
        int end = at;
        while (end < countOf(events) && (at == rowCount() || !events[end].sameAs(entries_[at].event))) {
            ++end;
        }
        if (end == at) {
            continue;
        }
        beginInsertRows({}, at, end - 1);
        for (; at < end; ++at) {
            entries_.insert(entries_.begin() + at, {events[at], wordsFor(*events[at], phrases)});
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
