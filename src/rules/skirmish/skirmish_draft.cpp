#include "rules/skirmish/skirmish_draft.h"

namespace hmr {

const Skirmisher* SkirmishView::commander() const {
    return skirmish.commander && standing(*skirmish.commander) ? &man(*skirmish.commander) : nullptr;
}

const WeaponInfo& SkirmishView::enemyWeapon(const Skirmisher& man) const {
    const bool shooting = byId(characters.weapons, man.weapon).yards.has_value();
    return byId(characters.weapons,
                man.enemyWeapon.value_or(shooting ? skirmish.terms.ranged : skirmish.terms.melee));
}

void SkirmishDraft::require(Skirmish::Stage stage) const {
    if (skirmish.stage != stage) {
        throw Refusal(skirmish.stage < stage ? "The skirmish has not come to that yet."
                                             : "The skirmish is past that.");
    }
}

} // namespace hmr
