#pragma once

#include "core/log.h"
#include "core/wording.h"

#include <QAbstractListModel>
#include <QModelIndex>
#include <QSize>
#include <QVariant>

#include <deque>
#include <vector>

namespace hmr::ui {

/// The newest part of the log. It looks only at the entries that it shows, however long the log is.
class LogModel : public QAbstractListModel {
    Q_OBJECT
public:
    struct Entry {
        Shared<Event> event;
        std::vector<Span> words;
        /// Kept for the view, which finds it costly to work out.
        mutable QSize measured;
    };

    void sync(const Log& log, const Phrases& phrases, int most);

    const Entry& entry(int row) const { return entries_.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override;

private:
    void drop(int from, int to);

    std::deque<Entry> entries_;
    /// The place in the log of the first entry.
    int first_ = 0;
};

} // namespace hmr::ui
