#pragma once

#include "core/clock.h"
#include "core/ids.h"
#include "rules/character/service.h"
#include "rules/regiment/regiment_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

using OfficerId = Id<struct OfficerTag>;
using FormationId = Key<struct FormationTag>;

/// An officer who is only a name on the Army List.
struct ListedOfficer {
    OfficerId id;
    std::string name;
    RegimentId regiment;
    GradeId grade;
    Moment ranked;
    bool declines = false;

    bool operator==(const ListedOfficer&) const = default;
};

struct SummerFormation {
    FormationId id;
    std::string name;
    Echelon echelon = Echelon::Army;
    std::optional<FormationId> parent;
    std::optional<RegimentId> regiment;
    /// The formation's own mission. If none, it takes its brigade's, or that of most of its commands.
    std::optional<Operation> mission;
    /// The abilities of the commander and his adjutant, used while no character holds those posts.
    int ability = 1;
    int adjutantAbility = 0;
    /// The battle result, where 1 is the best.
    std::optional<int> result;

    bool operator==(const SummerFormation&) const = default;
};

struct Campaigner {
    CharacterId id;
    FormationId with;
    Office office = Office::Line;
    /// Points of poltroonery, or of reckless bravery if negative.
    int conduct = 0;
    /// What befell him, once he has rolled: "mentioned in dispatches".
    std::optional<std::vector<std::string>> fate;

    bool operator==(const Campaigner&) const = default;
};

struct Summer {
    int commitment = 1;
    int deployment = 1;
    /// The formations, each listed after its parent.
    std::vector<SummerFormation> formations;
    std::vector<Campaigner> men;
    /// The listed officers who fell.
    std::vector<std::string> fallen;

    bool operator==(const Summer&) const = default;
};

struct Army {
    std::vector<ListedOfficer> officers;
    std::optional<Summer> summer;
    /// When the last summer campaign ended.
    std::optional<Moment> lastDispatch;

    bool operator==(const Army&) const = default;
};

inline void forgetCampaigner(Army& army, CharacterId id) {
    if (army.summer) {
        std::erase_if(army.summer->men, [&](const Campaigner& man) { return man.id == id; });
    }
}

} // namespace hmr
