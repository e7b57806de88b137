#include "rules/story/jotting.h"

#include "core/text.h"
#include "rules/dice/resolve.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

std::string asSentence(std::string_view typed) {
    const std::string text = capitalised(std::string(trimmed(typed)));
    const bool ended = std::ranges::any_of(std::array{".", "!", "?", "…", "”", "\"", "’", ")"},
                                           [&](const char* end) { return text.ends_with(end); });
    return ended ? text : text + '.';
}

std::string asAim(std::string_view typed) {
    std::string aim = uncapitalised(std::string(trimmed(typed)));
    aim.erase(0, aim.starts_with("to ") ? 3 : 0);
    return aim.erase(aim.find_last_not_of('.') + 1);
}

} // namespace

std::vector<int> rollsWithoutAim(const Campaign& campaign) {
    constexpr int mostEntries = 24;
    std::vector<int> rolls;
    for (int index = campaign.log.size() - 1; index >= std::max(0, campaign.log.size() - mostEntries);
         --index) {
        const Event& event = *campaign.log.at(index);
        if (event.words.contains("aim") || event.session != campaign.clock.session) {
            break;
        }
        if (event.kind.text().starts_with("dice.") && outcomeOf(event) && !event.subjects.empty()) {
            rolls.push_back(index);
        }
    }
    return rolls;
}

Command jot(Jotting jotting) {
    return {"jot a line", [jotting = std::move(jotting)](Campaign& campaign, Context& context) {
                requireCampaign(campaign);
                if (trimmed(jotting.line + jotting.aim + jotting.place + jotting.secret).empty()) {
                    throw Refusal("Write something in one of the fields.");
                }
                if (jotting.roll && !trimmed(jotting.aim).empty()) {
                    const Shared<Event> roll = campaign.log.at(*jotting.roll);
                    context.note(
                        {.kind = {failed(outcomeOf(*roll).value()) ? "story.failed" : "story.managed"},
                         .subjects = {roll->subjects.front()},
                         .words = {{"aim", asAim(jotting.aim)}},
                         .origin = Origin::Ours,
                         .visibility = roll->visibility});
                }
                if (const std::string place(trimmed(jotting.place)); !place.empty()) {
                    campaign.whereabouts = inMidSentence(place);
                    context.note({.kind = {"story.arrived"},
                                  .words = {{"place", campaign.whereabouts}},
                                  .origin = Origin::Ours});
                }
                for (const auto& [line, visibility] :
                     {std::pair{jotting.line, Visibility::Everyone}, {jotting.secret, Visibility::GmOnly}}) {
                    if (!trimmed(line).empty()) {
                        context.note({.kind = {"story.jotted"},
                                      .words = {{"line", asSentence(line)}},
                                      .origin = Origin::Ours,
                                      .visibility = visibility});
                    }
                }
            }};
}

} // namespace hmr
