#include "rules/story/session_end.h"

#include "core/lookup.h"
#include "rules/campaign/agenda.h"
#include "rules/campaign/references.h"
#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "rules/commands/journal.h"
#include "rules/journal/chronicle.h"
#include "rules/secrets/gate.h"
#include "rules/story/challenges.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace hmr {

namespace {

constexpr std::string_view sessionEnded = "campaign.session_ended";
constexpr std::string_view untoldDeath = "campaign.death_untold";

/// Passes events on, and keeps a copy: the recap tells of some that are not in the log yet.
class Overhearing final : public Context {
public:
    Overhearing(Context& context, const Campaign& campaign)
        : context_(context), campaign_(campaign), log_(campaign.log) {}

    void expect(std::span<const RollPrompt> prompts) override { context_.expect(prompts); }

    Roll roll(const RollPrompt& prompt) override { return context_.roll(prompt); }

    DiceResult rollPlain(const ThrowPrompt& prompt) override { return context_.rollPlain(prompt); }

    int choose(const ChoicePrompt& prompt) override { return context_.choose(prompt); }

    void note(Event event) override {
        log_.append(asLogged(event, campaign_, campaign_));
        context_.note(std::move(event));
    }

    const Log& log() const { return log_; }

private:
    Context& context_;
    const Campaign& campaign_;
    Log log_;
};

/// Returns the session's events, after the deaths that came too late for the last recap. Only a man's latest
/// death is kept, since the GM must have waived any other.
Log eventsToTell(const Log& log, int session, const std::vector<EventKind>& deaths) {
    std::vector<Event> events;
    const auto add = [&](const Event& event) {
        if (contains(deaths, event.kind)) {
            std::erase_if(events, [&](const Event& earlier) {
                return contains(deaths, earlier.kind) &&
                       std::ranges::equal(earlier.subjects, event.subjects, {}, &Subject::id, &Subject::id);
            });
        }
        events.push_back(event);
    };
    bool late = false;
    for (const Shared<Event>& event : newestIn(log, {.session = session - 1}, log.size())) {
        late = late || event->kind.text() == sessionEnded;
        if (late && (event->kind.text() == untoldDeath || contains(deaths, event->kind))) {
            add({.kind = {"campaign.had_died"}, .subjects = event->subjects, .session = session});
        }
    }
    for (const Shared<Event>& event : newestIn(log, {.session = session}, log.size())) {
        add(*event);
    }
    Log told;
    for (Event& event : events) {
        told.append(std::move(event));
    }
    return told;
}

} // namespace

Command endSession(Awards awards, NoteId recap) {
    return {"end the game session",
            [awarding = award(std::move(awards)), recap](Campaign& campaign, Context& context) {
                requireCampaign(campaign);
                Overhearing overheard(context, campaign);
                // A hand that is half played keeps its dice for next time.
                if (campaign.cards->handsPlayed > 0 &&
                    std::ranges::none_of(campaign.cards->seats,
                                         [](const Gambler& each) { return each.roll.has_value(); })) {
                    closeCards(campaign, overheard);
                }
                awarding.apply(campaign, overheard);
                const int session = campaign.clock.session;
                Campaign told = campaign;
                told.log = eventsToTell(overheard.log(), session, campaign.rules->disclosure.deaths);
                told = viewFor(told, Viewer::table());
                writeAccount(campaign, recap, fmt::format("Game session {}", session),
                             draftRecap(told.log, session, directoryOf(told), told.rules->journal));
                // It is made from the players' own view, so it is the one note that starts shown.
                campaign.journal.edit(
                    [&](Journal& journal) { journal.edit(recap, [](Note& note) { note.shown = true; }); });
                campaign.clock.sitting = Clock::Sitting::Ended;
                saySession(campaign, context, sessionEnded);
                for (const Character* man : campaign.roster.party()) {
                    if (deathUnconfirmed(*man, campaign.rules->character)) {
                        context.note({.kind = {std::string(untoldDeath)},
                                      .subjects = {subjectOf(*man, campaign.rules->character)},
                                      .origin = Origin::Ours,
                                      .visibility = Visibility::GmOnly});
                    }
                }
            }};
}

std::string whereTheyLeftOff(const Campaign& campaign) {
    const auto diedInTheParty = [&](const Subject& subject) {
        const Character* man = subject.id ? campaign.roster.find(*subject.id) : nullptr;
        return subject.known == Subject::Known::Wholly && man != nullptr && knownDead(*man);
    };
    return lastHappenings(campaign.log, campaign.rules->journal, [&](const Event& event) {
        return !contains(campaign.rules->disclosure.deaths, event.kind) ||
               std::ranges::all_of(event.subjects, diedInTheParty);
    });
}

} // namespace hmr
