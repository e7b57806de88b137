#pragma once

#include "core/wording.h"
#include "rules/journal/chronicle.h"

#include <QAbstractListModel>
#include <QModelIndex>
#include <QSize>
#include <QVariant>

#include <deque>
#include <vector>

namespace hmr::ui {

/// A list of log entries, oldest first. Each entry's text is built once, when the entry is added.
class LogModel : public QAbstractListModel {
    Q_OBJECT
public:
    struct Entry {
        Shared<Event> event;
        std::vector<Span> words;
        /// The view's cache of this entry's size, which is costly to measure.
        mutable QSize measured;
    };

    void sync(const std::vector<Shared<Event>>& events, const Phrases& phrases);

    const Entry& entry(int row) const { return entries_.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    void drop(int from, int to);

    std::deque<Entry> entries_;
};

} // namespace hmr::ui
