#include "table/seat.h"

#include "core/text.h"
#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "rules/commands/combat.h"
#include "rules/commands/skirmishes.h"
#include "rules/dice/answers.h"
#include "rules/secrets/players_view.h"
#include "table/view_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <utility>

namespace hmr::serving {

namespace {

Error tooLate() {
    return {"", "That is no longer being asked. Look again."};
}

std::string digestOf(const std::string& text) {
    return fmt::format("{:x}", std::hash<std::string>()(text));
}

/// A rule's refusal may name what the player cannot see.
Status inPlainWords(const Status& status) {
    return status ? status : Error{"", "That cannot be done now. Ask the GM."};
}

} // namespace

TableState::TableState(Shared<Campaign> campaign, const Showing& showing)
    : whole(std::move(campaign)), revealed(showing.revealed),
      screen(playersViewOf(*whole, {showing.first, showing.revealed})),
      due(app::rollsDue(*whole, screen.scene)) {}

std::string TableState::round() const {
    const auto fight = combatOf(screen.seen);
    const auto skirmish = skirmishOf(screen.seen);
    return (fight ? idText(fight->fight.id) + idText(fight->fight.round) : "") +
           (skirmish ? idText(skirmish->skirmish.id) + idText(skirmish->skirmish.round) : "") +
           idText(screen.seen.cards->handsPlayed);
}

Seat::Seat(const TableState& state, const app::Play& play, CharacterId who)
    : state_(state), viewer_{Viewer::Kind::Player, who, state.revealed}, who_(who),
      turn_(app::turnOf(play, viewer_, state.due)),
      waitingForGm_(!turn_ && play.pending(viewer_) != nullptr) {
    const auto scene = state.screen.scene;
    AnnouncedRoll roll = turn_ ? app::rollIn(*turn_, who, *state.whole) : AnnouncedRoll{who};
    if (roll.plan && roll.plan->rival && roll.plan->rival->who) {
        const Character* rival = state.screen.seen.roster.find(*roll.plan->rival->who);
        blind_ = rival == nullptr || rival->role != Role::Party;
        roll.plan->rival = blind_ ? std::nullopt : roll.plan->rival;
    }
    const bool ofScene =
        turn_ ? scene && turn_->attempt.move.id.about.game == app::gameOf(*scene) : declaring();
    if (!roll.plan && ofScene && scene == Showing::Scene::Cards) {
        // Only his own view has the dice that he cheats with.
        Campaign brief = *state.whole;
        brief.log = {};
        brief.journal = {};
        rolling_ = rollingOf(viewFor(brief, viewer_), roll, scene);
    } else if (roll.plan || ofScene) {
        rolling_ = rollingOf(state.screen.seen, roll, scene);
    }
}

bool Seat::declaring() const {
    const auto fight =
        state_.screen.scene == Showing::Scene::Fight ? combatOf(state_.screen.seen) : std::nullopt;
    const Fighter* fighter = fight ? findById(fight->fight.fighters, who_) : nullptr;
    return fighter != nullptr && fight->fight.phase == Phase::Declare && fight->standing(*fighter);
}

std::string Seat::turnId() const {
    return digestOf((turn_ ? turn_->identity() : state_.round()) +
                    (rolling_ ? rolling_->pool + rolling_->what : ""));
}

std::vector<Seat::Extra> Seat::extras() const {
    std::vector<Extra> extras;
    if (!rolling_ || (turn_ && !std::holds_alternative<RollPrompt>(turn_->prompt))) {
        return extras;
    }
    const Campaign& seen = state_.screen.seen;
    const Roller& now = rolling_->roller;
    for (const BonusOffer& offer : bonusesFor(seen.roster, now, seen.rules->character)) {
        Roller roller = now;
        const bool on = std::erase(roller.bonuses, offer.ref) > 0;
        roller.bonuses.insert(roller.bonuses.end(), on ? 0 : 1, offer.ref);
        extras.push_back(
            {fmt::format("{}: {}d when {}", offer.name, withSign(offer.dice), offer.when), on, roller});
    }
    const auto repairing = turn_ && turn_->attempt.move.plan() != nullptr
                               ? turn_->attempt.arguments.get<RollPlan>().repair
                               : std::nullopt;
    for (const Reputation& reputation : seen.roster.at(who_).reputations) {
        for (int dice = 1; dice <= stakeable(reputation, now, repairing); ++dice) {
            const Stake stake{reputation.id, dice};
            Roller roller = now;
            roller.stake = now.stake == stake ? std::nullopt : std::optional(stake);
            extras.push_back({fmt::format("Stake “{}”, with {}: +{}d", titleOf(reputation),
                                          inMidSentence(reputation.party), dice),
                              now.stake == stake, roller});
        }
    }
    return extras;
}

Json Seat::askJson() const {
    if (!turn_) {
        return nullptr;
    }
    const auto* choice = std::get_if<ChoicePrompt>(&turn_->prompt);
    Json ask{
        {"question", ""},
        {"options", Json::array()},
        {"faces", Json::array()},
        {"optional", !awaited()},
        {"cancel", turn_->started && turn_->attempt.viewer.character == who_ && !turn_->attempt.begun()}};
    if (choice == nullptr) {
        return ask;
    }
    ask["question"] = withNamesKnown(choice->question, *state_.whole);
    for (const Option& option : choice->options) {
        ask["options"].push_back({{"value", std::to_string(option.value)},
                                  {"label", withNamesKnown(option.label, *state_.whole)}});
    }
    for (const auto& [prompt, given] : turn_->attempt.attempt.dialogue.given()) {
        if (std::holds_alternative<RollPrompt>(prompt) && answerKeyOf(prompt).who == who_) {
            ask["faces"] = std::get<Roll>(given).faces();
        }
    }
    return ask;
}

Json Seat::turnJson(bool ready) const {
    Json turn{{"id", turnId()},          {"ask", askJson()},         {"pool", nullptr},
              {"extras", Json::array()}, {"buttons", buttonsJson()}, {"declaring", declaring() && !turn_},
              {"ready", ready},          {"waiting", waitingForGm_}};
    turn["news"] = gainsAndLossesOf(state_.screen.seen, who_);
    if (rolling_) {
        turn["pool"] = {{"dice", rolling_->pool},
                        {"what", rolling_->what},
                        {"reasons", rolling_->reasons.sum()},
                        {"odds", blind_           ? "Opposed"
                                 : rolling_->odds ? percent(rolling_->odds->chance) + " " + rolling_->odds->of
                                                  : "Odds unknown"},
                        {"terms", rolling_->terms},
                        {"risk", rolling_->stake}};
    }
    for (const Extra& extra : extras()) {
        turn["extras"].push_back({{"label", extra.label}, {"on", extra.on}});
    }
    return turn;
}

Status Seat::start(app::Play& play, const MoveId& id, const Arguments& arguments) const {
    if (const app::Pending* own = play.pending(viewer_); own != nullptr && own->begun()) {
        return Error{"", "Finish your roll first."};
    }
    if (play.start(viewer_, id, arguments)) {
        return ok();
    }
    // The same move is tried on his own view, whose refusal can name nothing that he does not know.
    app::Document seen(viewFor(*state_.whole, viewer_));
    const Status tried = app::Play(seen).start(viewer_, id, arguments);
    return tried ? inPlainWords(Error{}) : tried;
}

Status Seat::answer(const Json& post, app::Play& play) const {
    const bool byApp = post.at("do") == "roll";
    const std::string text = byApp ? "" : post.at("text").get<std::string>();
    if (!turn_ || (byApp && std::holds_alternative<ChoicePrompt>(turn_->prompt))) {
        return tooLate();
    }
    if (const auto read = parseAnswer(turn_->prompt, text); !byApp && !read) {
        return read.error();
    }
    const AnswerKey& key = answerKeyOf(turn_->prompt);
    const Status started = turn_->started ? ok() : start(play, turn_->attempt.move.id, {});
    return !started ? started
                    : inPlainWords(byApp ? play.roll(viewer_, key) : play.answer(viewer_, key, text));
}

Status Seat::bring(const Json& post, app::Play& play) const {
    const std::vector<Extra> offered = extras();
    const auto extra = std::ranges::find(offered, post.at("extra").get<std::string>(), &Extra::label);
    if (extra == offered.end()) {
        return tooLate();
    }
    if (!turn_ || turn_->attempt.move.plan() == nullptr) {
        return start(play, {{app::gameOf(*state_.screen.scene), who_}, "edge"},
                     {RollPlan{.roller = extra->roller}});
    }
    const Status started = turn_->started ? ok() : start(play, turn_->attempt.move.id, {});
    return !started ? started : inPlainWords(play.bring(viewer_, extra->roller.bonuses, extra->roller.stake));
}

Status Seat::rollSkill(const Json& post, app::Play& play) const {
    const Campaign& seen = state_.screen.seen;
    for (const Stat stat : allStats) {
        for (const SkillRef& skill : listedSkills(seen.roster.at(who_), stat, seen.rules->character)) {
            if (post.at("skill") == skillKey(skill)) {
                return start(play, {{Game::Table, who_}, "table.roll"},
                             {RollPlan{.roller = rollerFor(who_, skill, seen.rules->character)}});
            }
        }
    }
    return tooLate();
}

Status Seat::carryOut(const Json& post, app::Play& play) const {
    const auto& verb = post.at("do");
    if (verb == "make" || verb == "skill") {
        return verb == "make" ? make(post, play) : rollSkill(post, play);
    }
    if (post.at("turn") != turnId()) {
        return tooLate();
    }
    if (verb == "answer" || verb == "roll") {
        return answer(post, play);
    }
    if (verb == "bring") {
        return bring(post, play);
    }
    if (verb == "cancel" && turn_ && askJson().at("cancel") == true) {
        play.cancel(viewer_);
        return ok();
    }
    return verb == "ready" && declaring() ? ok() : tooLate();
}

std::string Seat::tokenOf(const Move& move) const {
    return digestOf(move.id.about.subject + move.id.name + move.id.detail + move.label + state_.round());
}

} // namespace hmr::serving
