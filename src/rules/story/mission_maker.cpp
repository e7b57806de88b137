#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/advantages.h"
#include "rules/character/wounds.h"
#include "rules/story/maker.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// Writes one rolled mission into the campaign.
class MissionMaker {
public:
    MissionMaker(Campaign& campaign, Context& context)
        : campaign_(campaign), tables_(campaign.rules->story), maker_(campaign, context, "a mission"),
          plot_(maker_.rowFor(tables_.plots)), village_(maker_.village()) {}

    void make() {
        const int width = maker_.sets().front().width;
        const auto byWidth = [&](const auto& figures) {
            return figures.at(std::min(width - 2, countOf(figures) - 1));
        };
        patron_ = cast("{patron}", plot_.patron);
        other_ = cast("{other}", plot_.other);
        foe_ = cast("{foe}", plot_.foe);
        const NoteId place = maker_.addPlace(byId(tables_.sites, plot_.site), village_,
                                             {maker_.line(tables_.placeLines, StoryLine::Use::Loose)});
        const std::string title = campaign_.journal->find(place)->title;
        // The link has words of its own, so that the players can read it while the place's note is secret.
        slots_.emplace_back("{site}", linkTo(place, title, uncapitalised(title)));
        mission_ = {.goal = replaced(plot_.goal, "{village}", village_),
                    .place = uncapitalised(title),
                    .reward = {.xp = byWidth(tables_.figures.xp), .money = byWidth(tables_.figures.pay)}};

        std::string secrets = plot_.truth + "\n\n" + hook();
        for (const Plot::Scene& scene : plot_.scenes) {
            if (scene.width <= width) {
                const std::string more = addChallenge(scene);
                secrets += fmt::format("\n\n### {}. {}\n\n{}{}", mission_.challenges.size(), scene.name,
                                       scene.text, more);
            }
        }
        // The decisive fight and any one other challenge achieve it, so that one bad roll does not end the
        // evening.
        mission_.toWin = 2;
        mission_.toLose = countOf(mission_.challenges) - 1;
        secrets += listUnder("Complications", maker_.looseLines(tables_.missionLines));
        secrets += listUnder("Rumours, for next time", rumours());
        Note note{.id = NoteId::random(),
                  .kind = Note::Kind::Mission,
                  .title = replaced(plot_.name, "{village}", village_),
                  .body = passageOf("> " + plot_.briefing),
                  .secrets = passageOf(secrets),
                  .date = later(Moment{campaign_.clock.now.dayNumber() * Moment::day},
                                byWidth(tables_.figures.days) * Moment::day),
                  .mission = mission_,
                  .town = campaign_.town};
        maker_.report(note.title);
        campaign_.journal.edit([&](Journal& journal) { journal.notes.emplace_back(std::move(note)); });
    }

private:
    static std::string listUnder(std::string_view heading, const std::vector<std::string>& lines) {
        std::string text = lines.empty() ? "" : fmt::format("\n\n### {}\n", heading);
        for (const std::string& line : lines) {
            text += "\n- " + line;
        }
        return text;
    }

    std::string linkTo(const Target& target, const std::string& name, const std::string& label = {}) {
        links_.push_back({linkName(name), target});
        return "[[" + linkName(name) + (label.empty() ? "" : "|" + linkName(label)) + "]]";
    }

    CharacterId cast(const std::string& slot, const Plot::Part& part) {
        const CharacterId id = maker_.addPerson(byId(tables_.kinds, part.kind), {.nation = part.nation});
        slots_.emplace_back(slot, linkTo(id, fullName(campaign_.roster.at(id), campaign_.rules->character)));
        return id;
    }

    Passage passageOf(std::string text) const {
        for (const auto& [slot, words] : slots_) {
            text = replaced(text, slot, words);
        }
        return rewritten({.links = links_}, replaced(text, "{village}", village_), directoryOf(campaign_));
    }

    /// Ties the mission to one man's Reputation or Problem, and stakes his Reputation on it.
    std::string hook() {
        const CharacterRules& rules = campaign_.rules->character;
        std::vector<std::pair<const Character*, const Reputation*>> reputations;
        std::vector<std::pair<const Character*, const Problem*>> problems;
        for (const Character* man : campaign_.roster.together()) {
            for (const Reputation& each : man->reputations) {
                if (!dead(*man, rules) && !each.gone() && !trimmed(each.party).empty()) {
                    reputations.emplace_back(man, &each);
                }
            }
            for (const Problem& each : man->problems) {
                if (!dead(*man, rules)) {
                    problems.emplace_back(man, &each);
                }
            }
        }
        Stakes& reward = mission_.reward;
        reward = {reward.xp, reward.money,        1, nameOf(campaign_.roster.at(patron_)),
                  patron_,   "Did what was asked"};
        const int choices = countOf(reputations) + countOf(problems);
        if (choices == 0) {
            return "**The hook.** {patron} does not forget a service, and each man stands to gain a "
                   "Reputation by it.";
        }
        const int chosen = maker_.dice().below(choices);
        const bool byName = chosen < countOf(reputations);
        const Character& man =
            byName ? *reputations[chosen].first : *problems[chosen - countOf(reputations)].first;
        reward.holder = man.id;
        slots_.emplace_back("{man}", linkTo(man.id, shortName(man, rules)));
        if (!byName) {
            return fmt::format("**The hook.** {{man}} has the Problem “{}”. {}",
                               asMarkdown(nameOf(*problems[chosen - countOf(reputations)].second, rules)),
                               maker_.line(tables_.missionLines, StoryLine::Use::ProblemHook));
        }
        const Reputation& held = *reputations[chosen].second;
        reward = {reward.xp, reward.money, 1, held.party, held.person, held.nature, man.id};
        mission_.penalty = {.dice = -1, .party = held.party, .person = held.person, .holder = man.id};
        slots_.emplace_back("{party}", asMarkdown(oneLine(inMidSentence(held.party))));
        return fmt::format("**The hook.** {} At stake is his Reputation, “{}”.",
                           maker_.line(tables_.missionLines, StoryLine::Use::ReputationHook),
                           asMarkdown(oneLine(titleOf(held))));
    }

    /// Returns what the note should add to the scene's own words.
    std::string addChallenge(const Plot::Scene& scene) {
        Challenge& challenge =
            mission_.challenges.emplace_back(Challenge{.id = ChallengeId::random(),
                                                       .kind = scene.kind,
                                                       .title = scene.name,
                                                       .decisive = &scene == &plot_.scenes.back()});
        const auto odds = [](const std::optional<double>& chance) {
            return chance ? fmt::format(" When this was rolled, the forecast gave the party {}.",
                                        percent(*chance))
                          : "";
        };
        if (scene.kind == Challenge::Kind::Fight) {
            const std::string name = "The affair at " + village_;
            const auto fight = prepareFight(campaign_, plot_, name, foe_, maker_.dice().nextSeed());
            challenge.fight = fight.id;
            return fmt::format("\n\n{} is ready: {{foe}}{}.{} It is sized to kill few of them, so add men if "
                               "you want an even fight.",
                               linkTo(fight.id, name, "The fight"),
                               fight.size == 0 ? " alone" : " and " + counted(fight.size, "man", "men"),
                               odds(fight.chance));
        }
        if (scene.kind == Challenge::Kind::Skirmish) {
            const auto skirmish = prepareSkirmish(campaign_, scene.name, maker_.dice().nextSeed());
            challenge.skirmish = skirmish.id;
            return fmt::format("\n\n{} is ready, at Difficulty {}.{}",
                               linkTo(skirmish.id, scene.name, "The skirmish"), skirmish.size,
                               odds(skirmish.chance));
        }
        if (scene.kind == Challenge::Kind::Cards) {
            challenge.opponent = scene.text.find("{foe}") == std::string::npos ? other_ : foe_;
        } else {
            challenge.roll = *readCalledRoll(scene.roll, campaign_.rules->character);
        }
        return {};
    }

    std::vector<std::string> rumours() {
        std::vector<std::string> heard;
        for (const Set set : maker_.sets()) {
            std::vector<Plot> plots = onOffer(tables_.plots);
            std::erase_if(plots,
                          [&](const Plot& each) { return each.height != set.height || each.rumour.empty(); });
            if (set != maker_.sets().front() && !plots.empty()) {
                heard.push_back(maker_.dice().pick(plots).rumour);
            }
        }
        return heard;
    }

    Campaign& campaign_;
    const StoryTables& tables_;
    Maker maker_;
    Plot plot_;
    std::string village_;
    CharacterId patron_;
    CharacterId other_;
    CharacterId foe_;
    Mission mission_;
    /// What stands for each `{slot}` in the tables' words, and where those links lead.
    std::vector<std::pair<std::string, std::string>> slots_;
    std::vector<Link> links_;
};

} // namespace

Command rollMission() {
    return {"roll a mission",
            [](Campaign& campaign, Context& context) { MissionMaker(campaign, context).make(); }};
}

} // namespace hmr
