#include "core/text.h"
#include "rules/campaign/agenda.h"
#include "rules/company/fortunes.h"
#include "ui/pages/company/company_panel.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {
namespace {

/// A Company's five Qualities, and what this month has done to them.
class QualitiesCard : public CompanyPanel {
public:
    QualitiesCard(PageContext given, PickedCompany& company) : CompanyPanel(given, company) {
        card(column({table_, state_, {}}, 4), this);
    }

private:
    ActionTable::Line lineFor(Quality quality, const Rating& level) {
        const int change = level.now() - level.lasting;
        const Pips pips{.filled = level.lasting,
                        .room = std::max(level.lasting, companyRules().highestQuality)};
        const auto set = [this, quality](int lasting) {
            edit(
                tr("set %1").arg(qt(nameOf(quality))),
                [=](Company& company) {
                    company.qualities[quality].lasting = std::clamp(lasting, 0, highestRating);
                },
                nameOf(quality));
        };
        return {
            nameOf(quality),
            {cellOf({.text = qt(nameOf(quality)), .style = Cell::Style::Strong, .pips = pips}).onRate(set),
             bold(level.now())
                 .aside(change == 0 ? "" : "(" + withSign(change) + ")")
                 .tip(tr("%1 for good, +%2 won last month, −%3 used this month. Click to rule otherwise.")
                          .arg(level.lasting)
                          .arg(level.boost)
                          .arg(level.used))
                 .onPick(movesAbout(quality))}};
    }

    void display(const Company& company) override {
        Lines lines;
        std::vector<Span> state;
        for (const Quality quality : allQualities) {
            const Rating level = company.rating(quality);
            lines.push_back(lineFor(quality, level));
            if (level.nextBoost > 0) {
                state.push_back(
                    plain(tr("+%1 %2 next month. ").arg(level.nextBoost).arg(qt(nameOf(quality)))));
            }
        }
        table_->display(std::move(lines));
        for (const std::string& warning : warningsFor(company, companyRules())) {
            state.push_back(strong(qt(warning) + " "));
        }
        if (company.raised) {
            state.push_back(plain(tr("It has had this month’s lasting raise. ")));
        }
        const Moment now = session().campaign().clock.now;
        state.push_back(quiet(tr("%1 in all; to found one, each player assigns a point. Each use lowers a "
                                 "Quality until the month ends, which the calendar does %2.")
                                  .arg(countText(sizeOf(company), tr("point"), tr("points")),
                                       qt(daysFrom(now, startOfMonth(monthOf(now) + 1))))));
        state_->setSpans(state);
    }

    ActionTable* table_ = new ActionTable(tr("Qualities"), {tr("Quality"), tr("Now")}, {72, 28});
    SpanLabel* state_ = new SpanLabel;
};

} // namespace

QWidget* qualitiesCard(PageContext pageContext, PickedCompany& picked) {
    return new QualitiesCard(pageContext, picked);
}

} // namespace hmr::ui
