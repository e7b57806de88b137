#include "ui/models/fight_forecast_model.h"

#include "rules/commands/combat.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace hmr::ui {

namespace {

constexpr int fightRuns = 1'000;
/// Fewer runs than this make too rough a figure to show.
constexpr int fewestFightRuns = 20;
constexpr int eagerLookMs = 12;
constexpr int idleLookMs = 150;

} // namespace

FightForecastModel::FightForecastModel() {
    connect(&timer_, &QTimer::timeout, this, &FightForecastModel::collect);
}

std::optional<CombatView> FightForecastModel::view() const {
    if (!asked_) {
        return std::nullopt;
    }
    const auto& start = std::get<Engagement>(asked_->game);
    return CombatView{asked_->roster, start.fight, asked_->rules->character, asked_->rules->combat,
                      start.clock};
}

bool FightForecastModel::covers(const app::Scenario& scenario) const {
    if (!asked_ || asked_->rules != scenario.rules) {
        return false;
    }
    const auto& was = std::get<Engagement>(asked_->game);
    const auto& now = std::get<Engagement>(scenario.game);
    if (now.fight.phase == Phase::Declare) {
        return was == now && asked_->roster == scenario.roster;
    }
    // A man whose set has taken effect may have moved by it.
    const auto unmoved = [](const Fighter& before, const Fighter& after) {
        return before.id == after.id && before.camp == after.camp &&
               (before.position == after.position || before.turn.acted != after.turn.acted ||
                before.turn.moved != after.turn.moved);
    };
    return std::tie(was.fight.id, was.fight.round, was.fight.ground) ==
               std::tie(now.fight.id, now.fight.round, now.fight.ground) &&
           std::ranges::equal(was.fight.fighters, now.fight.fighters, unmoved);
}

void FightForecastModel::follow(const Campaign& campaign) {
    const auto table = combatOf(campaign);
    std::optional<app::Scenario> scenario;
    if (table && strengthOf(*table, Camp::Ours) > 0 && strengthOf(*table, Camp::Theirs) > 0) {
        std::vector<Shared<Character>> men;
        for (const Fighter& fighter : table->fight.fighters) {
            if (!fighter.mob) {
                men.push_back(campaign.roster.hold(fighter.id));
            }
        }
        scenario = {Roster(std::move(men)), engagementOf(*table, campaign.combat->toDos), campaign.rules,
                    fightRuns};
        if (covers(*scenario)) {
            return;
        }
    }
    retire();
    asked_ = std::move(scenario);
    forecast_ = {};
    even_ = {};
    if (asked_) {
        start(*asked_, strengthOf(*table, Camp::Theirs));
        timer_.start(eagerLookMs);
    }
    emit sharpened();
}

void FightForecastModel::pause() {
    if (forecaster_) {
        retire();
        asked_.reset();
    }
}

void FightForecastModel::start(app::Scenario scenario, int enemies) {
    enemies_ = enemies;
    // One seed serves every question, so that the same fight always shows the same figures.
    forecaster_ = std::make_unique<app::Forecaster>(std::vector{std::move(scenario)}, 0, 1);
}

void FightForecastModel::retire() {
    if (forecaster_) {
        forecaster_->cancel();
        retired_.push_back(std::move(forecaster_));
    }
}

void FightForecastModel::collect() {
    std::erase_if(retired_, [](const auto& forecaster) { return forecaster->idle(); });
    if (!forecaster_) {
        if (retired_.empty()) {
            timer_.stop();
        }
        return;
    }
    const bool finished = forecaster_->finished();
    const Forecast sofar = forecaster_->sofar().front();
    if (sofar.runs < fewestFightRuns) {
        return;
    }
    timer_.setInterval(idleLookMs);
    const bool searching = forecast_.runs == fightRuns;
    if (!searching) {
        forecast_ = sofar;
    }
    if (finished || (!searching && sofar.runs == fightRuns)) {
        retire();
        even_.record(enemies_, sofar);
        if (const auto enemies = even_.next()) {
            start(app::againstEnemies(*asked_, *enemies), *enemies);
        }
    }
    if (!searching || !forecaster_) {
        emit sharpened();
    }
}

} // namespace hmr::ui
