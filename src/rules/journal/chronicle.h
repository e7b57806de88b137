#pragma once

#include "core/event.h"
#include "core/ids.h"
#include "core/log.h"
#include "core/wording.h"
#include "rules/journal/links.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

// Reading the log back.

struct JournalRules {
    /// A filter for the log, which matches events by the prefix of their kind.
    struct Topic {
        std::string name;
        std::vector<std::string> prefixes;
        bool operator==(const Topic&) const = default;
    };

    /// The XP that the app suggests for one game session.
    int sessionXp = 0;
    /// How a recap tells each kind of event. It takes the first sentence for which the event has the words.
    /// `{further}` marks an event that follows another of its kind about the same men.
    std::map<EventKind, std::vector<std::string>> recap;
    /// The events that begin a paragraph, that end a fight, and that are told after the fight they happened
    /// in.
    std::vector<EventKind> scenes;
    std::vector<EventKind> endings;
    std::vector<EventKind> casualties;
    /// The openings of lines in a service record that follow "he was", and of those that follow "he".
    std::vector<std::string> fates;
    std::vector<std::string> deeds;
    /// The events that say where the party left off.
    std::vector<EventKind> landmarks;
    std::vector<Topic> topics;
    /// The events worth showing as the last result on the players' screen.
    std::vector<EventKind> results;
    /// The results after which the last dice are no longer shown.
    std::vector<EventKind> withoutDice;
    /// What a man's own phone tells him of each kind of event. It never gives the GM's reason for an award.
    Phrases gainsAndLosses;
};

struct LogFilter {
    std::optional<CharacterId> who;
    std::optional<JournalRules::Topic> topic;
    std::optional<int> session;
    /// The place in the log of the last entry to show.
    std::optional<int> upTo;

    bool matches(const Event& event) const;
    bool operator==(const LogFilter&) const = default;
};

/// Returns true for the event with which a fight or a skirmish begins.
bool opensAFight(const Event& event);

/// Returns the newest `most` entries that match, oldest first.
std::vector<Shared<Event>> newestIn(const Log& log, const LogFilter& filter, int most);

/// Escapes the text so that Markdown shows it literally.
std::string asMarkdown(std::string_view text);

/// The end of a game that stood for a battle of the realms has that battle's place in a word of this name. A
/// recap that tells the realms' result leaves the game's out.
constexpr std::string_view stoodFor = "stood_for";

/// Returns Markdown that tells a game session in order, in sentences to read aloud. Names become links.
std::string draftRecap(const Log& log, int session, const Directory& directory, const JournalRules& rules);

/// Returns the last few things that happened in the story, as plain text. It is empty if the log has none.
std::string lastHappenings(const Log& log, const JournalRules& rules,
                           const std::function<bool(const Event&)>& wanted);

} // namespace hmr
