#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/journal/chronicle.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace hmr {

namespace {

/// An event to tell, and everyone of whom the same is told.
struct Telling {
    const Event* event = nullptr;
    std::vector<Subject> men;
    /// True if the sentence before was of the same several men.
    bool again = false;
    /// True if an earlier sentence told the same kind of thing of the same men.
    bool further = false;
};

/// Gives a line of a service record the word by which it reads as a sentence, if it opens in a known way.
Event withVoice(Event event, const JournalRules& rules) {
    const std::string line = event.words.contains("text") ? event.words.at("text") : "";
    const auto opens = [&](const std::string& words) { return line.starts_with(words); };
    if (std::ranges::any_of(rules.fates, opens)) {
        event.words["fate"] = uncapitalised(line);
    } else if (std::ranges::any_of(rules.deeds, opens)) {
        event.words["deed"] = uncapitalised(line);
    }
    return event;
}

std::vector<Span> sentenceOf(const Event& event, const JournalRules& rules, const Telling& telling = {}) {
    const auto forms = rules.recap.find(event.kind);
    const bool ofSeveral = telling.men.size() > 1;
    for (const std::string& form : forms == rules.recap.end() ? std::vector<std::string>() : forms->second) {
        const std::string phrase = replaced(
            replaced(replaced(form, "{each}", ofSeveral ? " each" : ""), "{was}", ofSeveral ? "were" : "was"),
            "{further}", telling.further ? "a further " : "");
        if (auto spans = wordsFor(withVoice(event, rules), {{event.kind, phrase}});
            std::ranges::count(spans, "?", &Span::text) == 0) {
            return spans;
        }
    }
    return {};
}

bool sameExceptWho(const Event& one, const Event& other) {
    return one.subjects.size() == 1 && other.subjects.size() == 1 &&
           std::tie(one.kind, one.numbers, one.words) == std::tie(other.kind, other.numbers, other.words);
}

/// Returns true for a challenge that was won by a skirmish of the same name, which has just been told.
bool repeatsASkirmish(const Event& event, const std::vector<Telling>& told, const JournalRules& rules) {
    const auto last = std::find_if(told.rbegin(), told.rend(), [&](const Telling& each) {
        return !contains(rules.casualties, each.event->kind);
    });
    return event.kind.text() == "mission.won" && event.words.contains("aim") && last != told.rend() &&
           last->event->words.contains("objective") &&
           sameName(last->event->words.at("objective"), event.words.at("aim"));
}

/// Puts each fight's result before its casualties, and gathers the men of whom the same thing is told.
std::vector<Telling> tellingsOf(const std::vector<const Event*>& events, const JournalRules& rules) {
    std::vector<Telling> told;
    // This many tellings are of scenes that have ended, and keep their own casualties.
    std::ptrdiff_t closed = 0;
    for (const Event* event : events) {
        if (opensAFight(*event)) {
            closed = std::ssize(told);
            continue;
        }
        if (repeatsASkirmish(*event, told, rules)) {
            continue;
        }
        auto place = told.end();
        if (contains(rules.endings, event->kind)) {
            // A challenge that is lost by a roll costs a stake, and never a life.
            const auto isOwn = [&](const EventKind& kind) {
                return contains(rules.casualties, kind) &&
                       (event->kind.text() != "mission.lost" || kind.text().starts_with("reputation."));
            };
            while (place != told.begin() && isOwn((place - 1)->event->kind)) {
                --place;
            }
            // The GM may rule a skirmish's outcome again.
            const Event* before = place == told.begin() ? nullptr : (place - 1)->event;
            if (before != nullptr && before->words.contains("objective") &&
                event->words.contains("objective") &&
                before->words.at("objective") == event->words.at("objective")) {
                place = told.erase(place - 1);
            } else {
                place = std::max(place, told.begin() + closed);
            }
            closed = std::ssize(told) + 1;
        } else if (!told.empty() && told.back().event->kind == event->kind && event->words.contains("time")) {
            // Of several rests in a row, only the last is told.
            told.back().event = event;
            continue;
        } else if (std::ssize(told) > closed && sameExceptWho(*told.back().event, *event)) {
            if (!contains(told.back().men, event->subjects.front())) {
                told.back().men.push_back(event->subjects.front());
            }
            continue;
        }
        told.insert(place, {event, event->subjects.size() == 1 ? event->subjects : std::vector<Subject>()});
    }
    for (std::size_t index = 1; index < told.size(); ++index) {
        told[index].again = told[index].men == told[index - 1].men && told[index].men.size() > 1;
        told[index].further = std::ranges::any_of(std::span(told).first(index), [&](const Telling& earlier) {
            return earlier.event->kind == told[index].event->kind &&
                   std::ranges::all_of(told[index].men,
                                       [&](const Subject& man) { return contains(earlier.men, man); });
        });
    }
    return told;
}

std::string textOf(const Telling& telling, const JournalRules& rules,
                   const std::function<std::string(const Subject&)>& name,
                   const std::function<std::string(std::string_view)>& words) {
    std::string sentence;
    for (const Span& span : sentenceOf(*telling.event, rules, telling)) {
        const auto& subjects = telling.event->subjects;
        const auto subject = std::ranges::find_if(subjects, [&](const Subject& each) {
            return each.name == span.text ||
                   (each.name != strangersName && inMidSentence(each.name) == span.text);
        });
        if (span.style != Span::Style::Strong || subject == subjects.end()) {
            sentence += words(oneLine(span.text));
            continue;
        }
        std::vector<std::string> names;
        std::ranges::transform(telling.men.empty() ? std::vector{*subject} : telling.men,
                               std::back_inserter(names), name);
        sentence += telling.again && sentence.empty() ? "They" : listed(names);
    }
    return sentence;
}

bool retold(const Event& event, const std::vector<Shared<Event>>& all) {
    const auto place = event.words.find(std::string(stoodFor));
    if (place == event.words.end()) {
        return false;
    }
    const auto self = std::ranges::find(all, &event, [](const Shared<Event>& each) { return &*each; });
    return std::any_of(self, all.end(), [&](const Shared<Event>& other) {
        return other->kind.text() == "realm.battle" &&
               contains(other->subjects, Subject{std::nullopt, place->second});
    });
}

std::string linkTo(const Subject& subject, const Directory& directory) {
    const Directory::Entry* entry = subject.id ? directory.find(*subject.id) : directory.named(subject.name);
    const std::string label = linkName(subject.name);
    return entry == nullptr
               ? asMarkdown(oneLine(subject.name))
               : "[[" + (directory.named(label) == entry ? label : entry->name + "|" + label) + "]]";
}

} // namespace

std::string draftRecap(const Log& log, int session, const Directory& directory, const JournalRules& rules) {
    const std::vector<Shared<Event>> all = newestIn(log, {.session = session}, log.size());
    std::vector<const Event*> events;
    for (const Shared<Event>& event : all) {
        // A numbered enemy is in no directory, and is only counted in his fight's toll.
        const auto named = [&](const Subject& subject) {
            return subject.known == Subject::Known::Wholly ||
                   (subject.id && directory.find(*subject.id) != nullptr);
        };
        if (opensAFight(*event) ||
            (!sentenceOf(*event, rules).empty() && !retold(*event, all) &&
             (!contains(rules.casualties, event->kind) || std::ranges::all_of(event->subjects, named)))) {
            events.push_back(&*event);
        }
    }
    // The day comes first, even if something was played before the session was started.
    std::ranges::stable_partition(
        events, [](const Event* event) { return event->kind.text() == "campaign.session"; });
    std::string recap;
    int sentences = 0;
    for (const Telling& telling : tellingsOf(events, rules)) {
        // A paragraph has more than one sentence, unless it is the last.
        const bool fresh = sentences > 1 && contains(rules.scenes, telling.event->kind);
        sentences = fresh ? 1 : sentences + 1;
        recap += (recap.empty() ? ""
                  : fresh       ? "\n\n"
                                : " ") +
                 textOf(
                     telling, rules, [&](const Subject& subject) { return linkTo(subject, directory); },
                     asMarkdown);
    }
    return textOr(recap, "The log has nothing to tell of this game session. Write what happened here.") +
           '\n';
}

std::string lastHappenings(const Log& log, const JournalRules& rules,
                           const std::function<bool(const Event&)>& wanted) {
    constexpr int mostEntries = 300;
    constexpr std::size_t mostSentences = 4;
    std::vector<const Event*> events;
    for (int index = log.size() - 1; index >= std::max(0, log.size() - mostEntries); --index) {
        const Event& event = *log.at(index);
        if (event.visibility == Visibility::Everyone && contains(rules.landmarks, event.kind) &&
            wanted(event) && !sentenceOf(event, rules).empty()) {
            // A fight's dead are all told, however many they are.
            if (events.size() >= mostSentences && !contains(rules.casualties, event.kind)) {
                break;
            }
            events.insert(events.begin(), &event);
        }
    }
    std::string text;
    for (const Telling& telling : tellingsOf(events, rules)) {
        text += (text.empty() ? "" : " ") + textOf(telling, rules, &Subject::name,
                                                   [](std::string_view words) { return std::string(words); });
    }
    return text;
}

} // namespace hmr
