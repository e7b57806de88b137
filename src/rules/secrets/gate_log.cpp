#include "core/lookup.h"
#include "core/text.h"
#include "core/wording.h"
#include "rules/campaign/references.h"
#include "rules/campaign/views.h"
#include "rules/character/creation.h"
#include "rules/secrets/gate.h"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// The longest names go first, since one may hold another and its remainder would then be left to read.
std::string withoutNames(std::string words, std::vector<std::string> names) {
    std::ranges::sort(names, std::greater(), [](const std::string& name) { return name.size(); });
    for (const std::string& name : names) {
        words = replaced(words, name, strangersName);
    }
    const std::string stranger(strangersName);
    return replaced(words, " " + stranger, " " + inMidSentence(stranger));
}

bool ofThePartyAlone(const Event& event) {
    return std::ranges::count(event.subjects, Subject::Known::Wholly, &Subject::known) ==
           countOf(event.subjects);
}

bool passes(const Event& event, const Campaign& campaign) {
    const DisclosureRules& open = campaign.rules->disclosure;
    const auto confirmed = [&](const Subject& subject) {
        const Character* man = subject.id ? campaign.roster.find(*subject.id) : nullptr;
        return man == nullptr || knownDead(*man);
    };
    if (event.visibility != Visibility::Everyone ||
        (contains(open.deaths, event.kind) && !std::ranges::all_of(event.subjects, confirmed))) {
        return false;
    }
    return contains(open.inSight, event.kind) ||
           (contains(open.ofTheParty, event.kind) && ofThePartyAlone(event));
}

/// What a man rolled for may name someone unseen, so his dice pass as an event of their own.
void passDice(const Event& event, const Campaign& campaign, Log& log) {
    if (event.roll && event.visibility == Visibility::Everyone && !event.subjects.empty() &&
        event.subjects.front().id && contains(campaign.rules->disclosure.dice, event.kind) &&
        ofThePartyAlone(event)) {
        log.append(Event{.kind = {"dice.rolled"},
                         .subjects = {event.subjects.front()},
                         .roll = RollRecord{.roll = event.roll->roll, .used = event.roll->used},
                         .session = event.session});
    }
}

} // namespace

Log logForPlayers(const Campaign& campaign) {
    Log log;
    for (int index = 0; index < campaign.log.size(); ++index) {
        const Event& event = *campaign.log.at(index);
        passDice(event, campaign, log);
        if (!passes(event, campaign)) {
            continue;
        }
        Event seen{.kind = event.kind,
                   .subjects = event.subjects,
                   .numbers = event.numbers,
                   .words = event.words,
                   .sums = event.sums,
                   .origin = event.origin,
                   .session = event.session};
        std::vector<std::string> unknown;
        for (Subject& subject : seen.subjects) {
            if (subject.known == Subject::Known::BySight && !subject.name.empty()) {
                unknown.push_back(subject.name);
                subject = {std::nullopt, std::string(strangersName), subject.known};
            }
        }
        for (auto& [key, words] : seen.words) {
            words = withoutNames(words, unknown);
        }
        log.append(std::move(seen));
    }
    return log;
}

std::string withNamesKnown(std::string words, const Campaign& campaign) {
    std::vector<std::string> unknown;
    for (const auto& man : campaign.roster.all()) {
        if (!knownToPlayers(*man) && man->role != Role::Enemy) {
            unknown.push_back(shortName(*man, campaign.rules->character));
        }
    }
    return withoutNames(std::move(words), std::move(unknown));
}

Event asLogged(Event event, const Campaign& before, const Campaign& after) {
    event.session = after.clock.session;
    for (Subject& subject : event.subjects) {
        if (!subject.id) {
            continue;
        }
        const Character* was = before.roster.find(*subject.id);
        const Character* man = was != nullptr ? was : after.roster.find(*subject.id);
        // A mob has an id, but is on no roster.
        subject.known = man == nullptr || man->role == Role::Enemy ? Subject::Known::ByName
                        : man->role == Role::Party                 ? Subject::Known::Wholly
                        : man->shown                               ? Subject::Known::ByName
                                                                   : Subject::Known::BySight;
    }
    return event;
}

} // namespace hmr
