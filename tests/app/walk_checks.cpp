#include "app/walk_checks.h"

#include "rules/campaign/views.h"
#include "rules/character/wounds.h"
#include "rules/combat/fighter_pool.h"
#include "rules/secrets/gate.h"
#include "rules/skirmish/duties.h"
#include "support/catch.h"
#include "support/secrets.h"
#include "support/table.h"

#include <algorithm>

namespace hmr::app {

namespace {

/// Returns the words that moves have written for the players, in the log and on the party's sheets.
std::string writtenForPlayers(const Campaign& campaign) {
    const Campaign view = viewFor(campaign, Viewer::table());
    std::string words = wordsSince(view, 0);
    for (const Character* man : view.roster.party()) {
        for (const auto& line : man->service ? (*man->service)->record : Service().record) {
            words += line.text;
        }
        for (const XpEntry& entry : man->xp) {
            words += entry.reason;
        }
    }
    return words;
}

} // namespace

std::string wordsSince(const Campaign& campaign, int entries) {
    std::string words;
    for (int entry = entries; entry < campaign.log.size(); ++entry) {
        words += plainText(wordsFor(*campaign.log.at(entry), campaign.rules->phrases));
    }
    return words;
}

void checkGate(const Campaign& campaign) {
    const auto changed = outputsForPlayers(withSecretsChanged(campaign));
    for (const auto& [name, output] : outputsForPlayers(campaign)) {
        const std::string& other = changed.at(name);
        const auto at = std::ranges::mismatch(output, other).in1 - output.begin();
        INFO(name << ", after: " << output.substr(std::max<std::ptrdiff_t>(0, at - 80), 80));
        REQUIRE(other.substr(at, 200) == output.substr(at, 200));
    }
    const Campaign view = viewFor(campaign, Viewer::table());
    const auto fight = combatOf(view);
    const auto skirmish = skirmishOf(view);
    for (const Character* man : view.roster.party()) {
        const Fighter* fighter = fight ? findById(fight->fight.fighters, man->id) : nullptr;
        if (fighter != nullptr && fighter->camp == Camp::Ours && canAct(*man, rules()) &&
            rollNeed(*fight, *fighter) != RollNeed::None &&
            *fighter == combatOf(campaign)->fighter(man->id)) {
            INFO(poolOf(*fight, *fighter).terms.sum()
                 << " for " << poolOf(*combatOf(campaign), *fighter).terms.sum());
            REQUIRE(textOf(poolOf(*fight, *fighter)) == textOf(poolOf(*combatOf(campaign), *fighter)));
        }
        const Skirmisher* skirmisher = skirmish ? findById(skirmish->skirmish.men, man->id) : nullptr;
        if (skirmisher != nullptr && canAct(*man, rules())) {
            const auto whole = skirmishOf(campaign);
            const Duty duty = dutyOf(*whole, *skirmisher).value_or(Duty::Act);
            REQUIRE(dutyOf(*skirmish, *skirmisher).value_or(Duty::Act) == duty);
            REQUIRE(textOf(poolOf(*skirmish, *skirmisher, duty)) ==
                    textOf(poolOf(*whole, *skirmisher, duty)));
        }
    }
}

void checkNames(const Campaign& before, const Campaign& after) {
    const auto secret = [](const Character* man) {
        return man != nullptr && !knownToPlayers(*man) && man->role != Role::Enemy;
    };
    const std::string words = writtenForPlayers(after);
    for (const auto& man : after.roster.all()) {
        const std::string name(surnameOf(nameOf(*man)));
        if (const auto at = words.find(name);
            at != std::string::npos && secret(&*man) && secret(before.roster.find(man->id))) {
            INFO(words.substr(at - std::min<std::size_t>(at, 80), 160));
            REQUIRE(writtenForPlayers(before).find(name) != std::string::npos);
        }
    }
}

} // namespace hmr::app
