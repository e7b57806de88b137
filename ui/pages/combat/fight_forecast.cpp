#include "core/text.h"
#include "ui/models/fight_forecast_model.h"
#include "ui/pages/combat/combat_page.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QHideEvent>
#include <QShowEvent>
#include <QTimer>
#include <QWidget>
#include <QWidgetAction>

#include <utility>

namespace hmr::ui {

namespace {

/// Each man's chances, the even fight and the tactics.
class FightForecastDetails : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FightForecast)

public:
    explicit FightForecastDetails(const FightForecastModel& model) : model_(model) {
        setFixedWidth(px(430));
        outcomes_->setFocusPolicy(Qt::NoFocus);
        setLayout(column(
            {caption_, outcomes_, even_, fates_,
             note(tr("The app plays the table’s own rules on this ground, with plain tactics in place of the "
                     "declarations. A man fires if he can, and loads while no foe is within a move of him; "
                     "otherwise he closes and strikes. Nobody aims, dodges, charges, takes cover, casts, "
                     "stakes a Reputation, flees or is revived, so good players should do better."))},
            6));
        layout()->setContentsMargins(px(10), px(8), px(10), px(8));
        connect(&model, &FightForecastModel::sharpened, this, [this] { display(); });
        display();
    }

private:
    void display() {
        const auto view = model_.view();
        if (!view) {
            return;
        }
        const Forecast& found = model_.forecast();
        const auto share = [&](int count) { return found.runs == 0 ? "…" : qt(percent(found.share(count))); };
        caption_->setText(tr("%1 against %2, from round %3: %L4 fights")
                              .arg(strengthOf(*view, Camp::Ours))
                              .arg(strengthOf(*view, Camp::Theirs))
                              .arg(view->fight.round)
                              .arg(found.runs));
        const QString odds = tr("%1 victory, %2 undecided after %3 rounds, %4 defeat")
                                 .arg(share(found.wins), share(found.stalemates),
                                      QString::number(mostForecastRounds), share(found.losses()));
        const Chances chances{found.share(found.wins), found.share(found.stalemates)};
        outcomes_->display({{QString("outcomes"),
                             {found.runs == 0 ? faint(QString("…"))
                                              : cellOf({.text = odds, .tip = odds, .chances = chances})}}});
        even_->setText(model_.even() != nullptr ? qt(model_.even()->text())
                                                : tr("Looking for an even fight…"));
        Lines lines;
        for (const Character* man : menAtRisk(*view)) {
            const Forecast::Fate fate = found.runs == 0 ? Forecast::Fate{} : found.fates.at(lines.size());
            lines.push_back({toHex(man->id.bits),
                             {words(distinctName(*man, view->roster, view->characters)),
                              bold(share(fate.dead)), words(share(fate.maimed))}});
        }
        fates_->display(std::move(lines));
    }

    const FightForecastModel& model_;
    QLabel* caption_ = caption({});
    ActionTable* outcomes_ = new ActionTable(tr("Victory, undecided and defeat"));
    QLabel* even_ = label();
    ActionTable* fates_ =
        new ActionTable(tr("Each man’s chances"), {tr("Man"), tr("Killed"), tr("Lives, maimed")}, {5, 2, 3});
};

class FightForecast : public Panel {
public:
    explicit FightForecast(Session& given) : Panel(given) {
        // The forecast waits until the key's own repaint is done, and for the last of a run of keys.
        constexpr int settleMs = 25;
        settling_.setSingleShot(true);
        settling_.setInterval(settleMs);
        connect(&settling_, &QTimer::timeout, this, [this] { model_.follow(session().campaign()); });
        connect(&model_, &FightForecastModel::sharpened, this, [this] { display(); });
        line_->setObjectName("fightForecast");
        line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        details_->display(tr("Forecast"));
        details_->setToolTip(tr("Each man’s chances, and the tactics that the forecast supposes"));
        setLayout(row({details_, {line_, 1}}, 6));
        display();
    }

private:
    void refresh() override { settling_.start(); }

    void showEvent(QShowEvent* event) override {
        Panel::showEvent(event);
        settling_.start();
    }

    void hideEvent(QHideEvent* event) override {
        Panel::hideEvent(event);
        settling_.stop();
        model_.pause();
    }

    void display() {
        const Forecast& found = model_.forecast();
        details_->setEnabled(model_.view().has_value());
        if (found.runs == 0) {
            return line_->setSpans({quiet(model_.view() ? "…" : tr("needs a man standing on each side"))});
        }
        std::vector spans{strong(tr("%1 to win").arg(qt(percent(found.share(found.wins)))))};
        if (found.stalemates * 100 >= found.runs) {
            spans.push_back(plain(tr(", %1 undecided").arg(qt(percent(found.share(found.stalemates))))));
        }
        if (!found.fates.empty()) {
            spans.push_back(plain(tr(" · %1 of the men killed, %2 maimed")
                                      .arg(qt(percent(found.killed())), qt(percent(found.maimed())))));
        }
        if (const EvenFight* even = model_.even(); even != nullptr) {
            spans.push_back(quiet(" · " + qt(even->text())));
        }
        line_->setSpans(std::move(spans));
    }

    void showDetails() {
        popUpBelow(details_, [this](QMenu& menu) {
            auto* item = new QWidgetAction(&menu);
            item->setDefaultWidget(new FightForecastDetails(model_));
            menu.addAction(item);
        });
    }

    FightForecastModel model_;
    QTimer settling_;
    Chip* details_ = new Chip({}, [this] { showDetails(); });
    SpanLabel* line_ = new SpanLabel(1);
};

} // namespace

QWidget* fightForecast(PageContext pageContext) {
    return new FightForecast(pageContext.session);
}

} // namespace hmr::ui
