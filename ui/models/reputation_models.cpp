#include "ui/models/reputation_models.h"

#include "core/text.h"
#include "rules/campaign/handover.h"
#include "rules/character/roll_preview.h"
#include "rules/character/skills.h"

#include <QString>
#include <QStringList>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

void StandingModel::refresh(const Character& character, const Session& session) {
    const CharacterRules& rules = session.rules();
    std::vector<Row> rows;
    for (const ReputationKind kind : reputationKinds) {
        rows.push_back(
            {kind,
             {{.text = kind == ReputationKind::Personal ? tr("Personal Reputations") : tr("Institutional"),
               .style = Cell::Style::Section}}});
        for (const Reputation& reputation : character.reputations) {
            if (reputation.kind != kind) {
                continue;
            }
            Cell shown{.text = qt(titleOf(reputation)),
                       .below = qt(reputation.party),
                       .pips = Pips{reputation.rating, reputation.damaged, reputation.rating},
                       .tip = tr("Click to stake it, repair it or harm it.")};
            if (reputation.gone()) {
                shown.style = Cell::Style::Quiet;
                shown.badge = {tr("Lost"), Tone::Bad};
            } else if (reputation.damaged > 0) {
                const RollSetup repair =
                    setUp(session.campaign().roster, repairPlan(character, reputation.id, rules), rules);
                const Pool& pool = repair.side.prompt.pool;
                shown.aside = shown.below;
                shown.below = tr("Repair: %1 at Difficulty %2, %3")
                                  .arg(qt(textOf(pool)), QString::number(repair.check.difficulty),
                                       qt(percent(chance(pool, repair.check.difficulty))));
                if (reputation.inCrisis()) {
                    shown.badge = {tr("Crisis"), Tone::Warning};
                }
            }
            rows.push_back({reputation.id, {shown}});
        }
    }
    sync(std::move(rows));
}

void ReputationsModel::refresh(const Character& character) {
    const bool personal = kind_ == ReputationKind::Personal;
    QStringList parties;
    if (personal) {
        for (const auto& other : session_.campaign().roster.all()) {
            if (other->id != character.id) {
                parties << qt(nameOf(*other));
            }
        }
    } else {
        for (const std::string& group : knownGroups(session_.campaign())) {
            parties << qt(group);
        }
    }
    std::vector<Row> rows;
    for (const Reputation& reputation : character.reputations) {
        if (reputation.kind != kind_) {
            continue;
        }
        const int room = std::max(reputation.rating, session_.rules().reputation.mostDice);
        rows.push_back({reputation.id,
                        {{.text = qt(reputation.nature),
                          .style = Cell::Style::Strong,
                          .editHint = personal ? tr("Beloved, detested, owed a life…")
                                               : tr("Trusted, feared, laughed at…")},
                         {.text = qt(reputation.party),
                          .badge = {reputation.person ? tr("In the campaign") : ""},
                          .editHint = personal ? tr("Name one person") : tr("A regiment, a family, a mess…"),
                          .suggestions = parties},
                         {.text = reputation.gone()       ? tr("Lost")
                                  : reputation.gifted > 0 ? tr("Free")
                                                          : "",
                          .style = Cell::Style::Quiet,
                          .pips = Pips{reputation.rating, reputation.damaged, room, true},
                          .tip = tr("No higher than %1.").arg(qt(nameOf(capStat(kind_))))},
                         {.text = tr("Remove"), .style = Cell::Style::Link}}});
    }
    sync(std::move(rows));
}

bool ReputationsModel::submit(const ReputationId& key, int column, const QVariant& value) {
    const Character* character = session_.current();
    if (character == nullptr) {
        return false;
    }
    if (column == Dice) {
        return session_.perform(setReputationRating(character->id, key, value.toInt()));
    }
    if (column == Party) {
        return session_.perform(setReputationParty(character->id, key, utf8(value.toString())));
    }
    return session_.edit(
        tr("word a Reputation"),
        [key, text = utf8(value.toString())](Character& holder, const CharacterRules&) {
            byId(holder.reputations, key).nature = text;
        },
        toHex(key.bits) + "nature");
}

} // namespace hmr::ui
