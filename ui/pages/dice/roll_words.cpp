#include "ui/pages/dice/roll_words.h"

#include "core/text.h"
#include "rules/dice/notation.h"
#include "ui/models/text.h"

#include <QString>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>

namespace hmr::ui {

namespace {

QString fixedText(const Pool& pool) {
    QString text;
    for (int face = 1; face <= dieFaces; ++face) {
        if (const auto dice = std::ranges::count(pool.fixed, face); dice > 0) {
            text += (dice == 1 ? tr(", with a die fixed at %1") : tr(", with %1 fixed at %2").arg(dice))
                        .arg(face);
        }
    }
    return text;
}

QString contestWords(Contest contest) {
    return std::array{tr(" against %1, by height"), tr(" against %1, by width"), tr(" past %1"),
                      tr(" past %1, if in time")}
        .at(static_cast<std::size_t>(contest));
}

} // namespace

std::vector<Span> headlineOf(const RollPrompt& prompt) {
    std::vector spans{strong(qt(prompt.name + ": " + prompt.what)), plain(". ")};
    const Prospect first =
        prompt.odds.empty() ? Prospect{chance(prompt.pool, 1), utf8(tr("for a set"))} : prompt.odds.front();
    spans.insert(spans.end(), {strong(qt(percent(first.chance))), plain(" " + qt(first.of))});
    for (std::size_t index = 1; index < prompt.odds.size(); ++index) {
        spans.push_back(quiet(qt(", " + percent(prompt.odds[index].chance) + " " + prompt.odds[index].of)));
    }
    if (prompt.sets > 1) {
        spans.push_back(
            quiet(tr(", %1 for one for each action").arg(qt(percent(chance(prompt.pool, 1, prompt.sets))))));
    }
    for (const int face : prompt.odds.empty() ? std::set(prompt.pool.fixed.begin(), prompt.pool.fixed.end())
                                              : std::set<int>()) {
        spans.push_back(
            quiet(tr(", %1 for a set of %2s").arg(qt(percent(chanceOfCall(prompt.pool, face)))).arg(face)));
    }
    return spans;
}

std::vector<Span> termsOf(const RollPrompt& prompt) {
    std::vector<Span> spans = spansOf(prompt.pool.terms);
    spans.insert(spans.end(), {quiet(fixedText(prompt.pool) + (prompt.pool.terms.terms.empty() ? "" : ". ")),
                               {fmt::format("{}", fmt::join(prompt.risks, " "))}});
    return spans;
}

std::vector<Span> headlineOf(const RollPreview& preview, const QString& purpose) {
    const RollSetup& setup = preview.setup;
    const bool bare = !setup.side.prompt.key.who;
    QString terms = setup.check.difficulty > 1 ? tr(" at Difficulty %1").arg(setup.check.difficulty) : "";
    if (!purpose.isEmpty()) {
        terms.prepend(" " + purpose);
    }
    if (setup.rival && setup.check.contest) {
        terms += contestWords(*setup.check.contest).arg(qt(textOf(setup.rival->prompt.pool)));
    }
    std::vector spans{strong(bare ? tr("Any roll") : qt(setup.side.prompt.name + ", " + setup.side.what)),
                      plain(terms + ": "), strong(qt(percent(preview.odds.win)))};
    if (setup.check.actions > 1 && !setup.rival) {
        spans.push_back(quiet(tr(" for every action, %1 for at least one")
                                  .arg(qt(percent(preview.odds.win + preview.odds.tie)))));
    } else if (setup.check.contest && dynamic(*setup.check.contest)) {
        spans.push_back(quiet(tr(" to win, %1 to tie").arg(qt(percent(preview.odds.tie)))));
    }
    if (setup.check.called) {
        spans.push_back(quiet(tr(", and %1 for the called %2")
                                  .arg(qt(percent(chanceOfCall(setup.side.prompt.pool, *setup.check.called))))
                                  .arg(*setup.check.called)));
    }
    if (preview.unstaked) {
        spans.push_back(quiet(tr(" (%1 without the Reputation)").arg(qt(percent(*preview.unstaked)))));
    }
    return spans;
}

std::vector<Span> termsOf(const RollPreview& preview) {
    const RollPrompt& prompt = preview.setup.side.prompt;
    const bool unadorned = !prompt.key.who && prompt.pool.terms.terms.size() == 1;
    std::vector spans =
        unadorned ? std::vector{quiet(tr("Click a skill on a sheet to load its pool, or set one up below"))}
                  : spansOf(prompt.pool.terms);
    spans.push_back(quiet(fixedText(prompt.pool) + ". "));
    for (const std::string& risk : prompt.risks) {
        spans.push_back({risk + " "});
    }
    if (preview.disavowal) {
        spans.push_back(plain(tr("Disavowing %1. ").arg(qt(*preview.disavowal))));
    }
    if (!preview.costs.empty()) {
        spans.push_back(plain(tr("Failure %1. ").arg(textsOf(preview.costs).join(", and "))));
    }
    if (const auto& risk = preview.repairRisk) {
        spans.insert(spans.end(),
                     {plain(tr("If he keeps trying, he has a ")), strong(qt(percent(risk->losesAll))),
                      plain(tr(" chance of losing the whole Reputation, and %1 of losing at least a die.")
                                .arg(qt(percent(risk->losesSome))))});
    }
    return spans;
}

std::vector<Span> headlineOf(const ThrowPrompt& prompt) {
    std::vector spans{strong(qt(prompt.name + ": " + prompt.what)), plain(". ")};
    for (const Prospect& prospect : prompt.odds) {
        spans.insert(spans.end(), {plain(&prospect == prompt.odds.data() ? "" : ", "),
                                   strong(qt(percent(prospect.chance))), plain(" " + qt(prospect.of))});
    }
    return spans;
}

std::vector<Span> termsOf(const ThrowPrompt& prompt) {
    std::vector<Span> spans;
    const auto add = [&](const QString& lead, const Explained& sum) {
        if (!sum.terms.empty()) {
            spans.push_back(plain(lead));
            // The lead has the total, so a lone modifier needs no figure of its own.
            std::ranges::move(sum.terms.size() == 1 && &sum != &prompt.count
                                  ? std::vector<Span>{{sum.terms.front().label, Span::Style::Quiet, true}}
                                  : spansOf(sum),
                              std::back_inserter(spans));
            spans.push_back(quiet(". "));
        }
    };
    add(tr("Dice: "), prompt.count);
    add(tr("Needs %1: ").arg(prompt.needs.total()), prompt.needs);
    add(tr("Adds %1: ").arg(qt(withSign(prompt.added.total()))), prompt.added);
    spans.push_back({prompt.risk});
    return spans;
}

QString typedFor(const ChoicePrompt& choice, int value) {
    return QString::number(choice.measured ? value / 10 : value);
}

std::vector<Span> setsHint() {
    return {strong("27"),       quiet(tr(" is 2×7,  ")),   strong("30"), quiet(tr(" is 3×10,  ")),
            strong("27 31"),    quiet(tr(" two sets,  ")), strong("-"),  quiet(tr(" no set,  ")),
            strong("/1137779"), quiet(tr(" every die"))};
}

const Event* decidingEvent(const std::vector<Event>& events) {
    const auto found = std::find_if(events.rbegin(), events.rend(),
                                    [](const Event& event) { return event.roll.has_value(); });
    return found == events.rend() ? nullptr : &*found;
}

Badge verdictOf(const Event& event) {
    const auto outcome = outcomeOf(event);
    if (!outcome) {
        return {};
    }
    if (*outcome == Outcome::Success) {
        return {tr("Success"), Tone::Good};
    }
    return failed(*outcome) ? Badge{tr("Failure"), Tone::Bad}
                            : Badge{*outcome == Outcome::Tie ? tr("Tie") : tr("In part"), Tone::Warning};
}

std::vector<Span> summaryOf(const std::vector<Event>& events, const Phrases& phrases, bool wholeParty) {
    std::vector<Span> spans;
    const Event* deciding = decidingEvent(events);
    if (deciding == nullptr) {
        // The bar has little room, so it shows only the last events, which give the result.
        constexpr std::size_t lineLetters = 60;
        const bool brief = events.size() > 1 &&
                           plainText(wordsFor(events.at(events.size() - 2), phrases)).size() <= lineLetters &&
                           plainText(wordsFor(events.back(), phrases)).size() <= lineLetters;
        return linesFor({events.end() - std::min(brief ? 2 : 1, countOf(events)), events.end()}, phrases);
    }
    // The dice and the badge already tell the roll, so what followed from it has the room.
    const bool followed = deciding != &events.back();
    for (const Event& event : events) {
        if (wholeParty && event.roll) {
            const Badge verdict = verdictOf(event);
            spans.insert(spans.end(), {{event.subjects.front().name, Span::Style::Strong},
                                       plain(": " +
                                             (verdict.tone == Tone::Good && event.roll->used
                                                  ? qt(textOf(*event.roll->used))
                                                  : verdict.text.toLower()) +
                                             ".  ")});
        } else if (!event.roll || (&event == deciding && !followed)) {
            std::ranges::copy(wordsFor(event, phrases), std::back_inserter(spans));
            spans.push_back(plain(" "));
        } else if (&event != deciding) {
            spans.push_back(
                quiet(qt(fmt::format("{}: {}. ", event.subjects.front().name, setsText(event.roll->roll)))));
        }
    }
    return spans;
}

} // namespace hmr::ui
