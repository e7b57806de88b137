#include "rules/regiment/career_draft.h"

#include "core/text.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace hmr {

namespace {

constexpr int crown = 5 * Money::shilling;

} // namespace

const Service* serviceOf(const Character& character) {
    return character.service ? &**character.service : nullptr;
}

int crownsOf(const Character& character) {
    return character.purse.pence / crown;
}

std::string crownsText(int crowns) {
    return fmt::format("{} ({})", counted(crowns, "crown", "crowns"), textOf(Money{crowns * crown}));
}

const Service& ArmyView::service(CharacterId id) const {
    const Service* found = serviceOf(roster.at(id));
    if (found == nullptr) {
        throw Refusal(nameOf(id) + " has no career.");
    }
    return *found;
}

std::vector<CharacterId> ArmyView::serving() const {
    std::vector<CharacterId> men;
    for (const auto& man : roster.all()) {
        if (man->service && onStrength(man->role) && !dead(*man, characters)) {
            men.push_back(man->id);
        }
    }
    return men;
}

const Summer& ArmyView::summer() const {
    if (!army.summer) {
        throw Refusal("No summer campaign is under way.");
    }
    return *army.summer;
}

Summer& CareerDraft::summer() const {
    view().summer();
    return *army.summer;
}

void CareerDraft::edit(CharacterId id, const std::function<void(Service&)>& change) const {
    Service service = view().service(id);
    change(service);
    roster.edit(id, [&](Character& man) { man.service = std::move(service); });
}

void CareerDraft::say(std::string_view kind, CharacterId id, Event event) const {
    event.kind = {std::string(kind)};
    event.subjects = {subjectOf(roster.at(id), characters)};
    context.note(std::move(event));
}

void CareerDraft::record(CharacterId id, const std::string& text, Origin origin) const {
    edit(id, [&](Service& service) { service.record.push_back({now, text}); });
    say("regiment.recorded", id, {.words = {{"text", text}}, .origin = origin});
}

void CareerDraft::credit(CharacterId id, int crowns) const {
    roster.edit(id, [&](Character& man) {
        man.purse.pence = static_cast<int>(std::clamp<std::int64_t>(
            man.purse.pence + std::int64_t{crowns} * crown, -Money::most, Money::most));
    });
}

ThrowPrompt CareerDraft::throwOf(CharacterId id, const std::string& what, int dice) const {
    return {
        .key = {id, what}, .name = view().nameOf(id), .what = what, .dice = {dice}, .origin = Origin::Tables};
}

int CareerDraft::askAbout(CharacterId id, const std::string& why, std::string question,
                          const std::vector<std::string>& answers, int preset) const {
    return askGm(context, {std::nullopt, toHex(id.bits) + why}, std::move(question), answers, preset);
}

bool CareerDraft::evenChance(CharacterId id, const std::string& what) const {
    ThrowPrompt prompt = throwOf(id, what);
    prompt.needs = because("an even chance, on", rules.figures.evenChance, Origin::Ours);
    return throwAgainst(context, prompt);
}

} // namespace hmr
