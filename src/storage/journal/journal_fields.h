#pragma once

#include "rules/journal/chronicle.h"
#include "rules/journal/note.h"
#include "storage/character/character_fields.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Note::Kind> = "mission person place other recap";

template <>
inline constexpr std::string_view enumNames<Challenge::Kind> = "roll fight skirmish cards";

/// A link's target is stored as one id, under the name of its kind.
template <>
struct Form<Target> {
    using Stored = std::map<std::string, std::string>;
    static constexpr std::string_view kinds = "note character company fight skirmish rule";

    static Stored store(const Target& target) {
        return {{nameAtIndex(kinds, static_cast<int>(target.index())),
                 std::visit([]<class Kind>(const Kind& id) { return Form<Kind>::store(id); }, target)}};
    }

    static Result<Target> load(const Stored& stored) {
        const auto index = indexOfName(kinds, stored.size() == 1 ? stored.begin()->first : "");
        if (!index) {
            return index.error();
        }
        const std::array<Target, std::variant_size_v<Target>> blanks{NoteId(),  CharacterId(), CompanyId(),
                                                                     FightId(), SkirmishId(),  RuleId()};
        return std::visit(
            [&]<class Kind>(const Kind&) {
                const auto id = Form<Kind>::load(stored.begin()->second);
                return id ? Result<Target>(Target(*id)) : id.error();
            },
            blanks.at(*index));
    }
};

void describe(auto& io, Is<CalledRoll> auto& roll) {
    io.need("stat", roll.stat);
    io.need("skill", roll.skill);
    io.need("difficulty", roll.difficulty, {1, dieFaces});
}

void describe(auto& io, Is<Challenge> auto& challenge) {
    io.need("id", challenge.id);
    io.need("kind", challenge.kind);
    io.need("title", challenge.title);
    io.field("roll", challenge.roll);
    io.field("fight", challenge.fight);
    io.field("skirmish", challenge.skirmish);
    io.field("opponent", challenge.opponent);
    io.field("scene", challenge.scene);
    io.field("decisive", challenge.decisive);
    io.field("dealt", challenge.dealt);
    io.field("won", challenge.won);
}

void describe(auto& io, Is<Stakes> auto& stakes) {
    io.field("xp", stakes.xp, {-mostPoints, mostPoints});
    io.field("money", stakes.money);
    io.field("dice", stakes.dice, {-highestRating, highestRating});
    io.field("with", stakes.party);
    io.field("person", stakes.person);
    io.field("nature", stakes.nature);
    io.field("holder", stakes.holder);
    io.field("personal", stakes.personal);
}

void describe(auto& io, Is<Mission> auto& mission) {
    io.field("owner", mission.owner);
    io.field("goal", mission.goal);
    io.field("place", mission.place);
    io.field("challenges", mission.challenges);
    io.field("to_win", mission.toWin, {1, 99});
    io.field("to_lose", mission.toLose, {1, 99});
    io.field("reward", mission.reward);
    io.field("penalty", mission.penalty);
    io.field("begun", mission.begun);
    io.field("achieved", mission.achieved);
}

void describe(auto& io, Is<Link> auto& link) {
    io.need("written", link.written);
    io.need("to", link.target);
}

void describe(auto& io, Is<Passage> auto& passage) {
    io.need("text", passage.text);
    io.field("links", passage.links);
}

void describe(auto& io, Is<Note> auto& note) {
    io.need("id", note.id);
    io.need("kind", note.kind);
    io.need("title", note.title);
    // The file marks the notes that are not shown, and so one without the mark is shown.
    bool gmOnly = std::is_const_v<std::remove_reference_t<decltype(note)>> && !note.shown;
    io.field("gm_only", gmOnly);
    if constexpr (requires { note.shown = true; }) {
        note.shown = !gmOnly;
    }
    io.field("date", note.date);
    io.field("done", note.done);
    io.field("body", note.body);
    io.field("secrets", note.secrets);
    io.field("pictures", note.pictures);
    io.field("mission", note.mission);
    io.field("town", note.town);
}

template <>
struct Form<Journal> {
    using Stored = std::vector<Shared<Note>>;

    static Stored store(const Journal& journal) { return journal.notes; }

    static Result<Journal> load(Stored notes) { return Journal{std::move(notes)}; }
};

void describe(auto& io, Is<JournalRules::Topic> auto& topic) {
    io.need("name", topic.name);
    io.need("prefixes", topic.prefixes);
}

void describe(auto& io, Is<JournalRules> auto& rules) {
    io.need("session_xp", rules.sessionXp, aRating);
    io.need("recap", rules.recap);
    io.need("scenes", rules.scenes);
    io.need("endings", rules.endings);
    io.need("casualties", rules.casualties);
    io.need("fates", rules.fates);
    io.need("deeds", rules.deeds);
    io.need("landmarks", rules.landmarks);
    io.need("topics", rules.topics);
    io.need("results", rules.results);
    io.need("without_dice", rules.withoutDice);
    io.need("gains_and_losses", rules.gainsAndLosses);
}

} // namespace hmr::storage
