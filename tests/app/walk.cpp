#include "app/walk.h"

#include "app/play.h"
#include "app/walk_checks.h"
#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/commands/combat.h"
#include "rules/commands/ground.h"
#include "rules/commands/handover.h"
#include "rules/commands/skirmishes.h"
#include "rules/secrets/gate.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

namespace {

RollPlan randomPlan(const Campaign& campaign, const Character& character, DiceSource& dice) {
    RollPlan plan{.roller = rollerFor(character.id, {dice.pick(rules().skills).id, {}}, rules()),
                  .contest = static_cast<Contest>(dice.below(4)),
                  .wholeParty = dice.below(8) == 0};
    if (!character.reputations.empty()) {
        if (dice.below(2) == 0) {
            plan = repairPlan(character, dice.pick(character.reputations).id, rules());
        }
        plan.roller.stake = Stake{dice.pick(character.reputations).id, dice.below(5)};
        if (dice.below(4) == 0) {
            plan.roller.hindrance = Hindrance{dice.pick(character.reputations).id, dice.below(2) == 0};
        }
    }
    if (dice.below(3) == 0) {
        plan.rival = rollerFor(dice.pick(campaign.roster.all())->id, {{"influence"}, {}}, rules());
    }
    plan.roller.modifier = dice.below(9) - 4;
    return plan;
}

std::vector<Point> randomPoints(int count, DiceSource& dice) {
    std::vector<Point> points;
    for (int made = 0; made < count; ++made) {
        const int east = dice.below(70) - 10;
        points.push_back({east, dice.below(30) - 15});
    }
    return points;
}

Arguments randomArguments(const Campaign& campaign, const Move& move, DiceSource& dice) {
    Arguments arguments = move.presets();
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        const Field& field = move.fields[index];
        const int most = field.yesOrNo ? 1 : field.options.empty() ? field.most : countOf(field.options) - 1;
        Argument& argument = arguments[index];
        if (std::holds_alternative<int>(argument) && dice.below(4) > 0) {
            argument = field.least + dice.below(1 + (dice.below(5) == 0 ? most - field.least
                                                                        : std::min(most - field.least, 6)));
        } else if (auto* men = std::get_if<std::vector<CharacterId>>(&argument);
                   men != nullptr && move.id.about == About(Game::Fight, "men")) {
            for (const Seat& seat : seatsAt(campaign, Game::Fight)) {
                if (dice.below(3) == 0) {
                    men->push_back(seat.id);
                }
            }
        } else if (std::holds_alternative<std::vector<Point>>(argument)) {
            argument = randomPoints(countOf(arguments.get<std::vector<CharacterId>>()), dice);
        } else if (std::holds_alternative<Money>(argument)) {
            argument = Money{dice.below(60)};
        } else if (std::holds_alternative<std::string>(argument) &&
                   (field.least > 0 || move.id.name == "story.jot")) {
            argument = "João <b>";
        } else if (const auto* plan = std::get_if<RollPlan>(&argument); plan != nullptr && plan->roller.who) {
            RollPlan other = randomPlan(campaign, campaign.roster.at(*plan->roller.who), dice);
            argument = tidied(campaign.roster,
                              move.id.name == "table.roll" || move.id.name == "edge" ? other : *plan,
                              campaign.rules->character);
        }
    }
    return arguments;
}

/// Plays the move to its end, or now and then gives it up. The GM answers at random, and allows what he is
/// asked to. Returns whether the move was finished.
bool playOut(Document& document, const Viewer& viewer, const MoveId& id, const Arguments& arguments,
             std::uint64_t seed) {
    DiceSource dice(seed);
    Play play(document);
    Status going = play.start(viewer, id, arguments);
    while (going && play.pending(viewer) != nullptr) {
        const Prompt prompt = dice.pick(play.promptsFor(Viewer::gm()));
        const auto* choice = std::get_if<ChoicePrompt>(&prompt);
        if (dice.below(60) == 0) {
            play.cancel(viewer);
            return false;
        }
        // Players often call only that they have no set.
        const bool called = std::holds_alternative<RollPrompt>(prompt) && dice.below(3) == 0;
        going =
            called ? play.answer(Viewer::gm(), answerKeyOf(prompt), dice.below(2) == 0 ? "-" : "30")
            : choice == nullptr
                ? play.roll(Viewer::gm(), answerKeyOf(prompt))
                : play.answer(
                      Viewer::gm(), choice->key,
                      std::to_string(
                          (choice->objection ? choice->options.back() : dice.pick(choice->options)).value /
                          (choice->measured ? 10 : 1)));
    }
    return static_cast<bool>(going);
}

/// Picks moves from those on offer: often the one that is due, and otherwise one that has seldom been made.
class Picker {
public:
    /// `haste` is how many moves in ten are the one that is due.
    Picker(const std::vector<Game>& games, Coverage& coverage, int haste)
        : games_(games), coverage_(coverage), haste_(haste) {}

    std::optional<Move> pick(const Campaign& campaign, DiceSource& dice) {
        // To list every subject's moves is slow, so the subjects are kept for a few steps.
        if (age_++ % 6 == 0 || offered_.empty()) {
            survey(campaign, dice.pick(games_));
        }
        if (offered_.empty()) {
            return std::nullopt;
        }
        for (const Move& move : movesFor(campaign, Viewer::gm(), latest_)) {
            offered_[move.id.name] = {latest_};
        }
        if (!leading_.empty() && dice.below(10) < haste_) {
            const std::vector<Move> moves = movesFor(campaign, Viewer::gm(), dice.pick(leading_));
            if (const auto due = std::ranges::find(moves, Due::Now, &Move::due); due != moves.end()) {
                latest_ = due->row ? About(due->id.about.game, *due->row) : latest_;
                return *due;
            }
        }
        const auto weight = [&](const auto& named) {
            const auto made = coverage_.made.find(named.first);
            return made == coverage_.made.end() ? dice.below(1 + coverage_.tried[named.first])
                                                : made->second + dice.below(40);
        };
        std::vector<int> weights;
        std::ranges::transform(offered_, std::back_inserter(weights), weight);
        const auto named = std::next(offered_.begin(), std::ranges::min_element(weights) - weights.begin());
        latest_ = dice.pick(named->second);
        std::vector<Move> moves = movesFor(campaign, Viewer::gm(), latest_);
        std::erase_if(moves, [&](const Move& move) { return move.id.name != named->first; });
        return moves.empty() ? std::nullopt : std::optional(dice.pick(moves));
    }

private:
    void survey(const Campaign& campaign, Game game) {
        offered_.clear();
        leading_.clear();
        std::set<std::string> ids;
        for (const Move& move : everyMove(campaign, Viewer::gm(), game)) {
            if (const std::string id = move.id.about.subject + move.id.name + move.id.detail;
                !ids.insert(id).second) {
                FAIL("two moves are " << id);
            }
            offered_[move.id.name].push_back(move.id.about);
            if (move.due == Due::Now) {
                leading_.push_back(move.id.about);
            }
            for (const Group* group = move.group.get(); group != nullptr; group = group->parent.get()) {
                coverage_.groups.insert(group->name);
            }
        }
    }

    const std::vector<Game>& games_;
    Coverage& coverage_;
    std::map<std::string, std::vector<About>> offered_;
    std::vector<About> leading_;
    int haste_;
    About latest_;
    int age_ = 0;
};

/// Returns a step to take on a document: a move, by its player if he may make it, or else a plain edit.
std::function<bool(Document&)> stepFor(const Campaign& campaign, const std::optional<Move>& move,
                                       const RandomEdit& edit, DiceSource& dice) {
    if (!move) {
        Command command = edit(campaign, dice);
        // Each is to be a step of its own, even two like edits in a row.
        command.mergeKey.clear();
        return [command](Document& document) { return static_cast<bool>(document.perform(command)); };
    }
    const bool byPlayer =
        move->actor && dice.below(2) == 0 &&
        std::ranges::count(movesFor(campaign, Viewer::playerOf(*move->actor), move->id.about), move->id,
                           &Move::id) > 0;
    return [viewer = byPlayer ? Viewer::playerOf(*move->actor) : Viewer::gm(), id = move->id,
            arguments = randomArguments(campaign, *move, dice), seed = dice.below(1'000'000)](
               Document& document) { return playOut(document, viewer, id, arguments, seed); };
}

} // namespace

Command randomGroundEdit(const Campaign& campaign, DiceSource& dice) {
    const std::vector<Point> points = randomPoints(2 + dice.below(3), dice);
    const int number = dice.below(4);
    switch (dice.below(10)) {
    case 0: return eraseFeature(number);
    case 1: return setFeatureCover(number, std::vector{dice.pick(rules().body).id});
    case 2:
        return setBackdrop(Backdrop{{std::string(64, 'd')}, -0.5, number / 3.0, 0.07}, std::string("plan"));
    case 3: return setFog(number == 0);
    case 4:
    case 5: return paintFog(points, dice.below(12), number > 0);
    case 6: return setOutlook(Outlook{points[0], points[1]});
    case 7: return lockOutlook(number == 0);
    default: return drawFeature(dice.pick(campaign.rules->combat.features).id, points);
    }
}

Command randomCommand(const Campaign& campaign, DiceSource& dice) {
    if (campaign.roster.all().size() < 2) {
        return addCharacter(CharacterId::random(), Role::Party);
    }
    const Character& character = *dice.pick(campaign.roster.all());
    const CharacterId id = character.id;
    const int number = dice.below(14) - 2;
    const auto edit = [id](CharacterEdit change) { return editCharacter(id, "edit", std::move(change)); };
    const ReputationId reputation =
        character.reputations.empty() ? ReputationId{} : dice.pick(character.reputations).id;
    switch (dice.below(19)) {
    case 0: return duplicateCharacter(id, CharacterId::random());
    case 1: return removeCharacter(id);
    case 2: return setAbsent(id, number < 0);
    case 3:
        return edit([&info = dice.pick(rules().templates)](Character& c, const CharacterRules& r) {
            applyTemplate(c, info, r);
        });
    case 4:
        return edit([number, stat = dice.pick(allStats)](Character& c, const CharacterRules&) {
            setStat(c, stat, number);
        });
    case 5:
        return edit([number, skill = dice.pick(rules().skills).id](Character& c, const CharacterRules& r) {
            setLevel(c, {skill, {}}, number, r);
        });
    case 6:
        return edit(
            [number, advantage = dice.pick(rules().advantages).id](Character& c, const CharacterRules& r) {
                setAdvantage(c, advantage, number - 2, r);
            });
    case 7:
        return edit([troop = dice.pick(rules().troops).id](Character& c, const CharacterRules& r) {
            setTroop(c, troop, r);
        });
    case 8:
        return edit([name = suggestName(character, dice, rules())](Character& c, const CharacterRules&) {
            c.name = name;
        });
    case 9:
        return edit(
            [weapon = dice.pick(std::array{"smallsword", "sword_bayonet_unfixed", "pistol"})](
                Character& c, const CharacterRules&) { c.arms.push_back({ArmId::random(), {weapon}}); });
    case 10: return awardXp(id, number, "luck");
    case 11:
        return setPortrait(id, PictureId{std::string(64, dice.pick(std::string_view("abc")))},
                           std::string("picture"));
    case 12: return setReputationRating(id, reputation, number);
    case 14: return setReputationParty(id, reputation, dice.pick(campaign.roster.all())->name);
    case 16: return setHouseRules({.masterDieLast = number % 2 == 0});
    case 18:
        return edit([number](Character& c, const CharacterRules&) {
            c.role = c.role == Role::Party && number % 2 == 0 ? Role::Other : c.role;
            c.shown = number % 3 == 0;
        });
    case 17: {
        Conflicts conflicts;
        return importCharacter(planSheetImport(campaign, characterFile(campaign, id, {"1"}), conflicts));
    }
    default: return grantPoints(id, number, "luck");
    }
}

void walk(std::uint64_t seed, int steps, const std::vector<Game>& games, const RandomEdit& edit,
          Coverage& coverage) {
    INFO("seed " << seed);
    DiceSource dice(seed);
    Character spy = soldier("officer", "Quixano");
    spy.role = Role::Other;
    Table table(
        {soldier("sergeant", "Maguire"), soldier("volunteer", "Fane"), soldier("officer", "Ashworth"), spy});
    std::vector<std::string> saved{bytesOf(table.campaign())};
    Campaign reopened = table.campaign();
    Picker picker(games, coverage, seed % 2 == 0 ? 3 : 8);
    for (int step = 0; step < steps; ++step) {
        const Shared<Campaign> before = table.document.snapshot();
        const auto move = dice.below(5) == 0 ? std::nullopt : picker.pick(*before, dice);
        const std::string name = move ? move->id.name : "an edit";
        INFO("step " << step << ", " << name);
        const auto take =
            stepFor(*before, move, before->roster.all().size() < 2 ? randomCommand : edit, dice);
        ++coverage.tried[name];
        if (take(table.document)) {
            ++coverage.made[name];
        }
        if (table.document.snapshot().sameAs(before)) {
            continue;
        }

        // Carrying on from the file must go just as carrying on in memory did.
        Document resumed(reopened);
        take(resumed);
        REQUIRE(wordsSince(resumed.campaign(), before->log.size()) ==
                wordsSince(table.campaign(), before->log.size()));

        saved.push_back(bytesOf(table.campaign()));
        const auto reread = storage::readCampaign(saved.back());
        INFO((reread ? "" : reread.error().text()));
        REQUIRE(reread);
        reopened = reread->campaign;
        REQUIRE(reopened == table.campaign());
        if (move) {
            checkNames(*before, reopened);
        }
        if (step % 25 == 0) {
            checkGate(reopened);
        }
        for (const auto& character : reopened.roster.all()) {
            for (const FigurePart& part : figureOf(*character, rules())) {
                REQUIRE(part.shock + part.killing <= part.boxes);
            }
        }
    }
    CHECK(countOf(saved) > steps / 3);
    for (int step = countOf(saved) - 2; step >= 0; --step) {
        table.document.undo();
        REQUIRE((bytesOf(table.campaign()) == saved[step]));
    }
    CHECK_FALSE(table.document.dirty());
    while (table.document.history().redoLabel()) {
        table.document.redo();
    }
    CHECK(bytesOf(table.campaign()) == saved.back());
    for (int entry = 0; entry < table.campaign().log.size(); ++entry) {
        const Event& event = *table.campaign().log.at(entry);
        INFO(event.kind.text());
        CHECK(table.campaign().rules->phrases.contains(event.kind));
        CHECK(plainText(wordsFor(event, table.campaign().rules->phrases)).find('?') == std::string::npos);
    }
}

} // namespace hmr::app
