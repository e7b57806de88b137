#include "core/text.h"
#include "rules/character/roll_preview.h"
#include "ui/pages/pages.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QString>
#include <QStringList>
#include <QTabBar>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class OddsPage : public Panel {
public:
    explicit OddsPage(PageContext pageContext) : Panel(pageContext.session), tray_(pageContext.tray) {
        QStringList titles{tr("Pool")};
        for (int column = 1; column <= dieFaces; ++column) {
            titles << QString::number(column);
        }
        chart_ = new ActionTable(tr("Odds"), titles, std::vector<int>(titles.size(), 1));
        chart_->setGrid();
        kind_->setExpanding(false);
        connect(kind_, &QTabBar::currentChanged, this, &OddsPage::refresh);
        connect(master_, &QCheckBox::toggled, this, &OddsPage::refresh);
        setLayout(column({scrolling(
            column({row({heading(tr("The odds"), 2.1), {}, master_}),
                    kind_,
                    card(column({about_, chart_})),
                    note(tr("These are exact, not sampled. Click one to load that roll. A set is two or more "
                            "dice of one face: its width is how many, and its height is the face.")),
                    {}}))}));
    }

protected:
    void refresh() override {
        const std::pair wanted(kind_->currentIndex(), master_->isChecked());
        if (std::exchange(shown_, wanted) == wanted) {
            return;
        }
        about_->setText(std::array{
            tr("The chance of a set at least as high as the Difficulty, which runs across the top."),
            tr("The chance of beating the pool across the top with the higher set. Width breaks a tie."),
            tr("The chance of beating the pool across the top with the wider set. Height breaks a tie."),
            tr("The chance that a set survives the gobble dice of the pool across the top, with timing "
               "ignored.")}
                            .at(wanted.first));
        Lines lines;
        for (int dice = 2; dice <= rules().dice.mostDice; ++dice) {
            lines.push_back(
                {dice, {cellOf({.text = tr("%1d").arg(dice), .style = Cell::Style::Strong, .heat = 0})}});
            lines.back().pressed = [this, dice] { tray_.load(planAt(dice, 1)); };
            for (int column = 1; column <= dieFaces; ++column) {
                const Odds odds = previewRoll({}, planAt(dice, column), rules()).odds;
                const Cell cell{.text = qt(percent(odds.win)),
                                .tip = tr("Succeeds %1%, ties %2%")
                                           .arg(odds.win * 100, 0, 'f', 2)
                                           .arg(odds.tie * 100, 0, 'f', 2),
                                .heat = odds.win};
                lines.back().entries.push_back(
                    cellOf(cell).onPress([=, this] { tray_.load(planAt(dice, column)); }));
            }
        }
        chart_->display(std::move(lines));
    }

private:
    RollPlan planAt(int dice, int column) const {
        RollPlan plan{.roller = {.dice = dice, .master = master_->isChecked()}};
        if (kind_->currentIndex() == 0) {
            plan.difficulty = column;
        } else {
            plan.rival = Roller{.dice = column};
            plan.contest =
                std::array{Contest::ByHeight, Contest::ByWidth, Contest::Block}.at(kind_->currentIndex() - 1);
        }
        return plan;
    }

    DiceTray& tray_;
    ActionTable* chart_ = nullptr;
    QTabBar* kind_ = tabBar(tr("Kind of roll"), {tr("By Difficulty"), tr("Contest by height"),
                                                 tr("Contest by width"), tr("Past a block")});
    QCheckBox* master_ = new QCheckBox(tr("One of them is a Master Die"));
    QLabel* about_ = note();
    /// The settings that the chart was last computed for.
    std::optional<std::pair<int, bool>> shown_;
};

} // namespace

QWidget* oddsPage(PageContext pageContext) {
    return new OddsPage(pageContext);
}

} // namespace hmr::ui
