#include "rules/commands/command.h"

#include <utility>

namespace hmr {

Result<Rehearsal> rehearse(const Campaign& campaign, const Command& command, Dialogue dialogue) {
    Campaign draft = campaign;
    dialogue.takeDefaults();
    try {
        dialogue.run([&](Context& context) { command.apply(draft, context); });
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
    return Rehearsal{std::move(draft), dialogue.events()};
}

} // namespace hmr
