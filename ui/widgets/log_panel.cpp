#include "ui/widgets/log_panel.h"

#include "core/lookup.h"
#include "core/wording.h"
#include "rules/dice/notation.h"
#include "rules/journal/chronicle.h"
#include "ui/models/text.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QModelIndex>
#include <QPainter>
#include <QRect>
#include <QScrollBar>
#include <QSize>
#include <QString>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QVariant>
#include <QtMath>

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A list of log entries, oldest first. Each entry's text is built once, when the entry is added.
class LogModel : public QAbstractListModel {
public:
    struct Entry {
        Shared<Event> event;
        std::vector<Span> words;
        /// The view's cache of this entry's size, which is costly to measure.
        mutable QSize measured;
    };

    void sync(const std::vector<Shared<Event>>& events, const Phrases& phrases) {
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

    const Entry& entry(int row) const { return entries_.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(entries_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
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

private:
    void drop(int from, int to) {
        if (from >= to) {
            return;
        }
        beginRemoveRows({}, from, to - 1);
        entries_.erase(entries_.begin() + from, entries_.begin() + to);
        endRemoveRows();
    }

    std::deque<Entry> entries_;
};

namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(const LogModel& model, QListView* view)
        : QStyledItemDelegate(view), model_(model), view_(view) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        const LogModel::Entry& entry = model_.entry(index.row());
        const int width = view_->viewport()->width();
        // The view asks for every row's height whenever one is added.
        if (entry.measured.width() != width) {
            entry.measured = {width,
                              qCeil(layOut(spansOf(entry), screenInk(), width)->boundingRect().height()) +
                                  footHeight(*entry.event) + px(9)};
        }
        return entry.measured;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const LogModel::Entry& entry = model_.entry(index.row());
        const Event& event = *entry.event;
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            painter->fillRect(option.rect, colours().selected);
        }
        const auto layout = layOut(spansOf(entry), screenInk(), option.rect.width());
        layout->draw(painter, option.rect.topLeft());
        QRect foot(option.rect.left(), option.rect.top() + qCeil(layout->boundingRect().height()) + px(2),
                   option.rect.width(), px(22));
        if (const QString mark = markOf(event); !mark.isEmpty()) {
            const QRect badge(foot.topLeft(), badgeSize(mark));
            paintBadge(*painter, badge, {mark, Tone::Warning});
            foot.setLeft(badge.right() + px(6));
        }
        if (event.roll) {
            paintDice(*painter, foot, event.roll->roll, event.roll->used);
        }
    }

private:
    static QString markOf(const Event& event) {
        if (event.byPlayer) {
            return LogPanel::tr("By phone");
        }
        if (event.visibility == Visibility::GmOnly) {
            return LogPanel::tr("Secret");
        }
        return event.origin == Origin::Gm ? LogPanel::tr("GM’s ruling") : QString();
    }

    static int footHeight(const Event& event) {
        return (event.roll && event.roll->roll.size() > 0) || !markOf(event).isEmpty() ? px(24) : 0;
    }

    static std::vector<Span> spansOf(const LogModel::Entry& entry) {
        std::vector<Span> spans = entry.words;
        if (const auto& record = entry.event->roll) {
            const auto warning = countWarning(record->roll, record->pool);
            spans.push_back(
                {"\n" + textOf(*record) + (warning ? " (" + *warning + ")" : ""), Span::Style::Quiet});
        }
        return spans;
    }

    const LogModel& model_;
    QListView* view_;
};

} // namespace

LogPanel::LogPanel(Session& open)
    : Panel(open), filtered_(paragraph()), model_(new LogModel), empty_(note()),
      earlier_(button(tr("Show earlier entries"), [this] {
          most_ *= 2;
          refresh();
      })) {
    model_->setParent(this);
    list_->setObjectName("log");
    list_->setAccessibleName(tr("Log"));
    list_->setModel(model_);
    list_->setItemDelegate(new EntryDelegate(*model_, list_));
    // Word wrap makes the view measure its rows again whenever its width changes, as when a scroll bar
    // appears.
    list_->setWordWrap(true);
    connect(list_, &QListView::activated, this, &LogPanel::offerRules);
    connect(list_, &QListView::clicked, this, &LogPanel::offerRules);
    list_->setSelectionMode(QListView::NoSelection);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    // Rows grow when they wrap again, and a reader who was at the end should stay there.
    QScrollBar* bar = list_->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, this, [bar, end = 0](int /*least*/, int most) mutable {
        if (bar->value() >= std::exchange(end, most)) {
            bar->setValue(most);
        }
    });
    QPushButton* filter = menuButton(tr("Filter"), [this](QMenu& menu) { fillFilter(menu); });
    filter->setObjectName("slight");
    filter->setAccessibleName(tr("Filter the log"));
    filtered_->setProperty("problem", true);
    card(column({row({caption(tr("Log")), {}, filter}), filtered_, empty_, earlier_, {list_, 1}}, 6), this);
    setFixedWidth(px(290));
    connect(&open, &Session::opened, this, [this] {
        most_ = pageOfEntries;
        size_ = -1;
        filter_ = {};
    });
}

void LogPanel::offerRules(const QModelIndex& index) {
    const Event& event = *model_->entry(index.row()).event;
    std::vector<Term> terms = event.roll ? event.roll->pool.terms.terms : std::vector<Term>();
    for (const auto& [name, sum] : event.sums) {
        terms.insert(terms.end(), sum.terms.begin(), sum.terms.end());
    }
    if (QApplication::activePopupWidget() != nullptr) {
        return;
    }
    popUp(this, list_->viewport()->mapToGlobal(list_->visualRect(index).bottomLeft()), [&](QMenu& menu) {
        addItem(menu, tr("Open its rule"), [this, kind = event.kind.text()] { lookUp(*this, kind); });
        for (const Term& term : terms) {
            addItem(menu, tr("The rule for “%1”").arg(qt(term.label)),
                    [this, label = term.label] { lookUp(*this, label); });
        }
    });
}

void LogPanel::setFilter(LogFilter filter) {
    filter_ = std::move(filter);
    size_ = -1;
    refreshWhenSeen();
}

void LogPanel::fillFilter(QMenu& menu) {
    const Campaign& campaign = session().campaign();
    const auto toggle = [this]<class Value>(QMenu& in, const QString& text,
                                            std::optional<Value> LogFilter::* part, const Value& value) {
        LogFilter changed = filter_;
        changed.*part = filter_.*part == value ? std::nullopt : std::optional(value);
        addItem(in, text, [this, changed] { setFilter(changed); }, filter_.*part == value);
    };
    addItem(menu, tr("Everything"), [this] { setFilter({}); }, filter_ == LogFilter{});
    QMenu* men = menu.addMenu(tr("One &man"));
    for (const auto& character : campaign.roster.all()) {
        toggle(*men, qt(shortName(*character, rules())), &LogFilter::who, character->id);
    }
    men->setEnabled(!men->isEmpty());
    QMenu* topics = menu.addMenu(tr("One &kind"));
    for (const JournalRules::Topic& topic : campaign.rules->journal.topics) {
        toggle(*topics, qt(topic.name), &LogFilter::topic, topic);
    }
    QMenu* sessions = menu.addMenu(tr("One &game session"));
    for (int number = campaign.clock.session; number >= 1; --number) {
        toggle(*sessions, tr("Session %1").arg(number), &LogFilter::session, number);
    }
}

QString LogPanel::filterText() const {
    QStringList parts;
    if (filter_.who) {
        const Character* man = session().campaign().roster.find(*filter_.who);
        parts << (man == nullptr ? tr("someone deleted") : qt(shortName(*man, rules())));
    }
    if (filter_.topic) {
        parts << qt(filter_.topic->name);
    }
    if (filter_.session) {
        parts << tr("game session %1").arg(*filter_.session);
    }
    if (filter_.upTo) {
        parts << tr("as far as the entry that was found");
    }
    return parts.isEmpty() ? QString() : tr("Only: %1").arg(parts.join(" · "));
}

void LogPanel::refresh() {
    const Log& log = session().campaign().log;
    std::vector<Shared<Event>> events = newestIn(log, filter_, most_ + 1);
    earlier_->setVisible(countOf(events) > most_);
    events.erase(events.begin(), events.end() - std::min(countOf(events), most_));
    model_->sync(events, session().campaign().rules->phrases);
    filtered_->setText(filterText());
    filtered_->setVisible(filter_ != LogFilter{});
    empty_->setText(log.size() == 0
                        ? tr("Every roll is recorded here with its pool, and so is all that follows from it.")
                        : tr("No entry matches."));
    empty_->setVisible(events.empty());
    if (std::exchange(size_, log.size()) != log.size()) {
        QTimer::singleShot(0, list_, &QListView::scrollToBottom);
    }
}

} // namespace hmr::ui
