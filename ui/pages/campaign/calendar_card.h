#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>

#include <optional>
#include <vector>

namespace hmr::ui {

/// A month of the campaign, with today and the dated notes. Choosing a later day lets time pass until then.
class CalendarCard : public Panel {
    Q_OBJECT

public:
    explicit CalendarCard(Session& open);

protected:
    void refresh() override;

private:
    ActionCell dayCell(Moment day);
    int month() const;

    /// Returns the day in a square of the grid, or nothing for a square outside the month.
    std::optional<Moment> dayAt(int week, int weekday) const;
    std::vector<const Note*> notesOn(Moment day) const;

    ActionTable* grid_;
    QLabel* title_ = caption({});
    /// The month shown, as an offset from the campaign's current month.
    int offset_ = 0;
    int shownFor_ = 0;
};

} // namespace hmr::ui
