#include "core/text.h"
#include "rules/character/people.h"
#include "rules/play/move_list.h"
#include "rules/skirmish/terms.h"
#include "rules/story/challenges.h"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Kind = Challenge::Kind;

Pick<CharacterId> pickOfMen(const Campaign& campaign, Role role, std::string name, std::string none,
                            std::optional<CharacterId> now) {
    Pick<CharacterId> pick(std::move(name), std::move(none));
    for (const auto& man : campaign.roster.all()) {
        if (man->role == role || man->id == now) {
            pick.offer(man->id, shortName(*man, campaign.rules->character), man->id == now);
        }
    }
    return pick;
}

Added addPlaying(const MoveList& list, const Note& note, const Challenge& challenge) {
    const Campaign& campaign = list.campaign();
    if (challenge.kind != Kind::Roll) {
        const char* name = challenge.kind == Kind::Fight      ? "mission.fight"
                           : challenge.kind == Kind::Skirmish ? "mission.skirmish"
                                                              : "mission.cards";
        return list.add({name, challenge.id}, challenge.title,
                        inCampaign("take up a challenge", takeUpChallenge, note.id, challenge.id));
    }
    const RollPlan plan = challenge.roll ? planFor(*challenge.roll, campaign.roster,
                                                   campaign.rules->character, note.mission.owner)
                                         : RollPlan();
    return list
        .add({"mission.roll", challenge.id}, challenge.title,
             [id = note.id, which = challenge.id](const Arguments& given) {
                 return inCampaign("roll for a challenge", rollForChallenge, id, which,
                                   given.get<RollPlan>());
             })
        .planned(plan, "to " + uncapitalised(challenge.title),
                 challenge.decisive ? "The mission turns on it." : "It counts towards the mission.")
        .anyRoller()
        .rolls();
}

/// Adds the form that writes a challenge, which is a new one unless the mission has its id.
Added addForm(const MoveList& list, const Named& named, std::string label, NoteId id, const Challenge& now) {
    const Campaign& campaign = list.campaign();
    Pick<FightId> fights("The fight", "A new one, when they come to it");
    for (const Fight& each : campaign.combat->fights) {
        fights.offer(each.id, each.name, each.id == now.fight);
    }
    Pick<SkirmishId> skirmishes("The skirmish", "A new one, when they come to it");
    for (const Skirmish& each : campaign.skirmishes->all) {
        if (each.stage != Skirmish::Stage::Over || each.id == now.skirmish) {
            skirmishes.offer(each.id, titleOf(each), each.id == now.skirmish);
        }
    }
    Pick<NoteId> scenes("The note to read before it", "None");
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (note->kind != Note::Kind::Mission && (note->kind != Note::Kind::Recap || note->id == now.scene)) {
            scenes.offer(note->id, titleOf(*note), note->id == now.scene);
        }
    }
    const auto opponents = pickOfMen(campaign, Role::Other, "Against", "A stranger", now.opponent);
    const Field roll{"The roll",
                     now.roll ? textOf(*now.roll, campaign.rules->character) : "Sense + Sight, Difficulty 3"};
    return list
        .add(named, std::move(label),
             [=, rules = campaign.rules](const Arguments& given) {
                 Challenge written = now;
                 written.title = capitalised(std::string(trimmed(given.get<std::string>())));
                 written.decisive = given.get<int>(2) == 1;
                 written.scene = scenes.ids.at(given.get<int>(3));
                 if (now.kind == Kind::Roll) {
                     const auto read = readCalledRoll(given.get<std::string>(1), rules->character);
                     if (!read) {
                         throw Refusal(read.error().within("The roll").text());
                     }
                     written.roll = *read;
                 } else if (now.kind == Kind::Fight) {
                     written.fight = fights.ids.at(given.get<int>(1));
                 } else if (now.kind == Kind::Skirmish) {
                     written.skirmish = skirmishes.ids.at(given.get<int>(1));
                 } else {
                     written.opponent = opponents.ids.at(given.get<int>(1));
                 }
                 return editMission(id, "write a challenge", [written](Mission& mission) {
                     if (Challenge* old = findById(mission.challenges, written.id)) {
                         *old = written;
                     } else {
                         mission.challenges.emplace_back(written).id = ChallengeId::random();
                         requireRoom(mission.challenges);
                     }
                 });
             })
        .asking({{"They must…", now.title, 1},
                 std::array{roll, fights.field, skirmishes.field, opponents.field}.at(
                     static_cast<std::size_t>(now.kind)),
                 {.name = "Decisive: the mission fails unless they win this one",
                  .preset = now.decisive ? 1 : 0,
                  .yesOrNo = true},
                 scenes.field});
}

void addChallenge(const MoveList& list, const Note& note, const Challenge& challenge) {
    if (!challenge.won) {
        addPlaying(list.named("mission.play"), note, challenge);
    }
    const MoveList more = list.named("mission.more");
    for (const std::optional<bool> won : {std::optional(true), {false}, {}}) {
        more.add({"mission.decide", won},
                 !won   ? "Not yet"
                 : *won ? "Won"
                        : "Lost",
                 inCampaign("rule on a challenge", ruleOnChallenge, note.id, challenge.id, won))
            .ticked(challenge.won == won);
    }
    const MoveList changes = more.section();
    addForm(changes, "mission.change", "Change it…", note.id, challenge);
    if (const auto place = &challenge - note.mission.challenges.data(); place > 0) {
        changes.add("mission.earlier", "Move it up",
                    editMission(note.id, "move a challenge", [place](Mission& mission) {
                        std::swap(mission.challenges.at(place), mission.challenges.at(place - 1));
                    }));
    }
    changes.add("mission.remove", "Remove it",
                editMission(note.id, "remove a challenge",
                            [id = challenge.id](Mission& mission) { eraseById(mission.challenges, id); }));
}

void addTerms(const MoveList& list, const Note& note) {
    constexpr int mostChallenges = 99;
    const Mission& now = note.mission;
    const auto owners = pickOfMen(list.campaign(), Role::Party, "Whose mission", "The party’s", now.owner);
    list.add("mission.terms", "The goal, and the wins needed…",
             [id = note.id, ids = owners.ids](const Arguments& given) {
                 return editMission(id, "change a mission", [=](Mission& mission) {
                     const auto count = [&](std::size_t index) {
                         return given.get<int>(index) == 0 ? std::nullopt
                                                           : std::optional(given.get<int>(index));
                     };
                     mission.goal = capitalised(std::string(trimmed(given.get<std::string>())));
                     mission.place = trimmed(given.get<std::string>(1));
                     mission.owner = ids.at(given.get<int>(2));
                     mission.toWin = count(3);
                     mission.toLose = count(4);
                 });
             })
        .asking({{"The goal is to…", now.goal},
                 {"Where it takes them", now.place},
                 owners.field,
                 {"Wins that achieve it", now.toWin.value_or(0), 0, mostChallenges},
                 {"Losses that fail it", now.toLose.value_or(0), 0, mostChallenges, {}, true}})
        .aside("With 0, they must win more than half of the challenges.");
}

void setStakes(Campaign& campaign, Context& context, NoteId id, bool reward,
               std::optional<CharacterId> holder, const Arguments& given) {
    const int sign = reward ? 1 : -1;
    const std::string party(trimmed(given.get<std::string>(4)));
    if (given.get<int>(2) != 0 && party.empty()) {
        throw Refusal("Say whom the Reputation is with.");
    }
    const Character* person = onlyPersonNamed(campaign.roster, party, {}, campaign.rules->character);
    const Stakes stakes{sign * given.get<int>(),
                        Money{sign * given.get<Money>(1).pence},
                        sign * given.get<int>(2),
                        party,
                        person == nullptr ? std::nullopt : std::optional(person->id),
                        reward ? given.get<std::string>(5) : "",
                        holder,
                        reward && given.get<int>(6) == 1};
    editMission(id, {}, [&](Mission& mission) {
        (reward ? mission.reward : mission.penalty) = stakes;
    }).apply(campaign, context);
}

void addStakes(const MoveList& list, const Note& note, bool reward) {
    const Campaign& campaign = list.campaign();
    const Stakes& now = reward ? note.mission.reward : note.mission.penalty;
    const int sign = reward ? 1 : -1;
    const auto holders = pickOfMen(campaign, Role::Party, "Whose Reputation", "Each man’s", now.holder);
    std::vector<Field> fields{
        {reward ? "XP for each man" : "XP that each man loses", sign * now.xp, 0, mostPoints},
        {reward ? "Money to share" : "Money that they pay", Money{sign * now.money.pence}},
        {reward ? "Dice of Reputation" : "Dice of Reputation damaged", sign * now.dice, 0, highestRating},
        holders.field,
        {"With whom", now.person ? nameOf(campaign.roster.at(*now.person)) : now.party}};
    fields.at(3).beside = true;
    if (reward) {
        fields.push_back({"What they think of him, if it is new", now.nature});
        fields.push_back({.name = "It is with one person, and not a group",
                          .preset = now.personal || now.person ? 1 : 0,
                          .yesOrNo = true});
    }
    list.add(reward ? "mission.reward" : "mission.penalty", reward ? "The reward…" : "The penalty…",
             [=, id = note.id](const Arguments& given) {
                 return inCampaign("change a mission’s stakes", setStakes, id, reward,
                                   holders.ids.at(given.get<int>(3)), given);
             })
        .asking(std::move(fields));
}

void addMission(const MoveList& list, const Note& note) {
    const Mission& mission = note.mission;
    const auto verdict = verdictOn(mission);
    const auto settling = [&](bool achieved, Origin origin) {
        return inCampaign(achieved ? "reward a mission" : "end a failed mission", settleMission, note.id,
                          achieved, origin);
    };
    if (!mission.achieved && !note.done) {
        if (verdict) {
            list.add("mission.settle",
                     *verdict                      ? "End it as achieved, and give the reward"
                     : mission.penalty == Stakes{} ? "End it as failed"
                                                   : "End it as failed, and apply the penalty",
                     settling(*verdict, Origin::Ours))
                .due();
        } else if (!mission.begun && !mission.challenges.empty()) {
            list.add("mission.begin", "Begin, and show the briefing",
                     inCampaign("begin a mission", beginMission, note.id))
                .due();
        } else if (const Challenge* next = nextChallenge(mission)) {
            addPlaying(list, note, *next).due();
        }
    }
    const MoveList more = list.named("mission.whole");
    addTerms(more, note);
    const MoveList added = more.submenu("Add a challenge").named("mission.additions");
    for (const Kind kind : allChallengeKinds) {
        addForm(added, {"mission.add", kind}, std::string(nameOf(kind)) + "…", note.id, {.kind = kind});
    }
    addStakes(more, note, true);
    addStakes(more, note, false);
    const MoveList rulings = more.section();
    for (const bool achieved : mission.achieved ? std::vector<bool>() : std::vector{true, false}) {
        rulings.add({"mission.rule", achieved}, achieved ? "Rule it achieved" : "Rule it failed",
                    settling(achieved, Origin::Gm));
    }
}

} // namespace

void missionMoves(const MovesWanted& wanted, const Note& note) {
    if (const auto list = wanted.about(note.id)) {
        addMission(*list, note);
    }
    wanted.aboutEach(note.mission.challenges, addChallenge, note, note.id);
}

} // namespace hmr
