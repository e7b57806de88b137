#pragma once

#include "rules/commands/realms.h"
#include "rules/play/move.h"
#include "support/table.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr {

/// The map of Iberia, with Portugal and Spain at peace on it and no forces.
class Iberia : public Table {
public:
    using Rule = std::function<void(const RealmDraft&)>;

    Iberia();

    void order(const Rule& rule, const std::vector<std::string>& typed = {}) {
        play(inRealms("order", rule), typed);
    }

    std::string objection(const Rule& rule) { return refusal(inRealms("order", rule)); }

    RealmView view() const { return theatreOf(campaign()); }

    const Area& area(const std::string& name) const;
    const Province& province(const std::string& name) const;

    const Corps& corps(CorpsId id) const { return byId(view().theatre.corps, id); }

    /// Adds a unit from the province named `home`, without paying for it.
    CorpsId raise(const std::string& home, Corps corps = {});
    /// Forms an army in the area named `at`, from all the realm's units that are not yet in one.
    FieldArmyId field(RealmId realm, const std::string& at);
    void afflict(const std::string& name, Bane bane);
    void goToWar();
    /// This week's tasks, in words.
    std::string tasks() const;
    /// Returns the first of this week's tasks whose label has these words.
    MoveId task(const std::string& words) const;

    void attend(const std::string& words, const std::vector<std::string>& typed = {}) {
        make(task(words), typed);
    }

    /// Enters a battle's result with no losses. `victor` counts the realms that are there from 1.
    void settle(const std::string& place, int victor, const std::vector<std::string>& typed = {}) {
        const MoveId id = task("result of the battle of " + place);
        Arguments given;
        for (const Move& move : moves(id.about)) {
            given.resize(move.id == id ? move.fields.size() : given.size(), 0);
        }
        given.at(0) = victor;
        make(id, typed, given);
    }

    MoveId march(FieldArmyId army, const std::string& to) const {
        return {{Game::Realms, army}, "realm.march", area(to).id};
    }

    static MoveId nextWeek() { return {Game::Realms, "realm.next_week"}; }

    const RealmId portugal = RealmId::random();
    const RealmId spain = RealmId::random();
};

} // namespace hmr
