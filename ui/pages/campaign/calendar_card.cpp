#include "ui/pages/campaign/cards.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

constexpr int daysInWeek = 7;
constexpr int mostWeeks = 6;

class CalendarCard : public Panel {
public:
    explicit CalendarCard(Session& open)
        : Panel(open), grid_(new ActionTable(tr("Calendar"), tr("Mo Tu We Th Fr Sa Su").split(' '),
                                             std::vector<int>(daysInWeek, 1))) {
        grid_->setGrid();
        const auto turn = [this](const QString& arrow, const QString& name, int by) {
            QPushButton* made = button(arrow, [this, by] {
                offset_ += by;
                refresh();
            });
            made->setAccessibleName(name);
            return made;
        };
        card(column({row({{title_, 1},
                          turn("‹", tr("The month before"), -1),
                          turn("›", tr("The month after"), 1)},
                         4),
                     grid_,
                     note(tr("Click a later day to pass the time until then.")),
                     {}},
                    4),
             this);
    }

protected:
    void refresh() override {
        const Moment now = session().campaign().clock.now;
        if (std::exchange(shownFor_, monthOf(now)) != monthOf(now)) {
            offset_ = 0;
        }
        title_->setText(qt(monthText(month())));
        Lines weeks;
        for (int week = 0; week < mostWeeks && (week == 0 || dayAt(week, 0)); ++week) {
            weeks.push_back({week, {}});
            for (int weekday = 0; weekday < daysInWeek; ++weekday) {
                const auto day = dayAt(week, weekday);
                weeks.back().entries.push_back(day ? dayCell(*day) : ActionCell{});
            }
        }
        grid_->display(std::move(weeks));
    }

private:
    ActionCell dayCell(Moment day) {
        const Moment now = session().campaign().clock.now;
        const bool today = day.dayNumber() == now.dayNumber();
        QStringList tip{qt(dateText(day)) + (today ? tr(", today") : "")};
        int minutes = (day.dayNumber() - now.dayNumber()) * Moment::day;
        for (const Note* each : notesOn(day)) {
            tip << qt(titleOf(*each));
            minutes = *each->date > day && *each->date > now ? each->date->minute - now.minute : minutes;
        }
        tip << historyOn(day);
        ActionCell cell = cellOf({.text = qt(dateText(day)).section(' ', 0, 0) + (tip.size() > 1 ? "•" : ""),
                                  .style = today ? Cell::Style::Strong : Cell::Style::Plain,
                                  .tip = tip.join('\n'),
                                  .heat = today       ? 1.0
                                          : day < now ? 0.2
                                                      : 0.0});
        const auto pass = [this, minutes] { askInterval(session(), *this, minutes); };
        if (tip.size() == 1 && minutes > 0) {
            return std::move(cell).onPress(pass);
        }
        return std::move(cell).onPick([=, this](QMenu& menu) {
            addHeading(menu, qt(dateText(day)));
            for (const QString& event : historyOn(day)) {
                addHeading(menu, event);
            }
            for (const Note* each : notesOn(day)) {
                addItem(menu, qt(titleOf(*each)), [this, id = each->id] { session().visit(id); });
            }
            if (minutes >= 0) {
                addItem(menu, minutes > 0 ? tr("Pass the time until then…") : tr("Let time pass…"), pass);
            }
        });
    }

    int month() const { return monthOf(startOfMonth(monthOf(session().campaign().clock.now) + offset_)); }

    /// Returns the day in a square of the grid, or nothing for a square outside the month.
    std::optional<Moment> dayAt(int week, int weekday) const {
        const Moment first = startOfMonth(month());
        const int days = week * daysInWeek + weekday - weekdayOf(first);
        const Moment day{first.minute + days * Moment::day};
        return days >= 0 && day < startOfMonth(month() + 1) ? std::optional(day) : std::nullopt;
    }

    /// Returns the real war's events on a day that has come.
    QStringList historyOn(Moment day) const {
        const Campaign& campaign = session().campaign();
        if (!campaign.historyShown || day > campaign.clock.now) {
            return {};
        }
        return textsOf(eventsBetween(day, day, *campaign.rules->peninsula), &HistoricEvent::text);
    }

    std::vector<const Note*> notesOn(Moment day) const {
        std::vector<const Note*> notes;
        for (const Shared<Note>& each : session().campaign().journal->notes) {
            if (each->date && each->date->dayNumber() == day.dayNumber()) {
                notes.push_back(&*each);
            }
        }
        return notes;
    }

    ActionTable* grid_;
    QLabel* title_ = caption({});
    /// The month shown, as an offset from the campaign's current month.
    int offset_ = 0;
    int shownFor_ = 0;
};

} // namespace

QWidget* calendarCard(Session& session) {
    return new CalendarCard(session);
}

} // namespace hmr::ui
