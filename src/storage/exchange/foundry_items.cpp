#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "storage/exchange/foundry_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace hmr::storage {

namespace {

template <class Rows>
auto* rowCalled(const Rows& rows, const std::string& name) {
    const auto found = std::ranges::find_if(rows, [&](const auto& row) { return sameName(row.name, name); });
    return found == rows.end() ? nullptr : &*found;
}

/// What he had before the import is not added a second time.
void addToKit(Character& character, const Character& before, const std::string& thing) {
    if (nameKey(", " + before.kit + ",").find(nameKey(", " + thing + ",")) == std::string::npos) {
        character.kit += (character.kit.empty() ? "" : ", ") + thing;
    }
}

/// Our armour covers one location, so each location that the item protects becomes a piece.
std::vector<ArmourId> armourPiecesOf(FoundryImport& import, const std::string& name,
                                     const FoundryNode& system) {
    const int rating = import.within(system["ar"].number(1), 0, highestRating, "AR");
    const std::string weight = nameKey(system["armorWeight"].text());
    const bool medium = !weight.empty() && weight != "light";
    if (medium && weight != "medium") {
        import.leaveOut(fmt::format("the weight “{}” of the {}, which is taken as medium", excerpt(weight),
                                    excerpt(name)));
    }
    std::vector<ArmourId> pieces;
    for (const auto& [theirs, ours] : foundryLocations) {
        if (!system["protectedLocations"][theirs].flag()) {
            continue;
        }
        const auto& all = import.campaign.rules->character.armour;
        const auto known = std::ranges::find_if(all, [&](const ArmourInfo& piece) {
            return sameName(piece.name, name) && piece.location.text() == ours;
        });
        if (known != all.end() && (known->rating != rating || known->medium != medium)) {
            import.leaveOut(
                fmt::format("its own figures for the {}, since the rules have one", excerpt(name)));
        }
        const Json row{{"name", name}, {"location", ours}, {"rating", rating}, {"medium", medium}};
        pieces.push_back(known != all.end() ? known->id : ArmourId{import.addRow("armour", row, "armour")});
    }
    return pieces;
}

void takeArmour(FoundryImport& import, Character& character, const Character& before, const std::string& name,
                const FoundryNode& system) {
    const auto pieces = armourPiecesOf(import, name, system);
    if (pieces.empty()) {
        import.leaveOut(fmt::format("the armour “{}”, which covers nothing", excerpt(name)));
        return;
    }
    if (system["equipped"].absent()) {
        import.check(
            fmt::format("the export does not say whether he wears the {}; he does here", excerpt(name)));
    } else if (!system["equipped"].flag()) {
        addToKit(character, before, name + " (not worn)");
        return;
    }
    const auto& all = import.rules().armour;
    bool overlaps = false;
    for (const ArmourId& piece : pieces) {
        if (!contains(character.armour, piece)) {
            overlaps = overlaps || std::ranges::any_of(character.armour, [&](const ArmourId& worn) {
                           return byId(all, worn).location == byId(all, piece).location;
                       });
            character.armour.push_back(piece);
        }
    }
    if (overlaps) {
        import.leaveOut(fmt::format(
            "adding the {} to his other armour, since only the best piece counts here", excerpt(name)));
    }
}

void takeAdvantage(FoundryImport& import, Character& character, const std::string& name,
                   const FoundryNode& system) {
    const int cost = import.within(system["cost"].number(1), 0, mostPoints, "a cost of");
    const AdvantageInfo* known = rowCalled(import.rules().advantages, name);
    if (known == nullptr) {
        const Json row{{"name", name}, {"costs", {cost}}, {"effect", system["effect"].prose()}};
        const AdvantageId id{import.addRow("advantages", row, "Advantage")};
        setAdvantage(character, id, 1, import.rules());
        return;
    }
    const int level =
        std::max(1, static_cast<int>(std::ranges::upper_bound(known->costs, cost) - known->costs.begin()));
    if (costOf(*known, level) != cost) {
        import.leaveOut(fmt::format("the cost of {} for {}, which costs {} here", cost, known->name,
                                    costOf(*known, level)));
    }
    setAdvantage(character, known->id, level, import.rules());
}

void takeProblem(FoundryImport& import, Character& character, const std::string& name,
                 const FoundryNode& system) {
    Problem problem{.id = decltype(Problem::id)::random(), .detail = system["effect"].prose()};
    if (const ProblemInfo* known = rowCalled(import.rules().problems, name)) {
        problem.kind = known->id;
    } else {
        problem.detail = name + (problem.detail.empty() ? "" : ": " + problem.detail);
    }
    if (std::ranges::none_of(character.problems, [&](const Problem& had) {
            return had.kind == problem.kind && had.detail == problem.detail;
        })) {
        character.problems.push_back(problem);
    }
}

void takeSpell(FoundryImport& import, Character& character, const std::string& name,
               const FoundryNode& system) {
    if (rowCalled(character.magic->spells, name) != nullptr) {
        import.leaveOut(fmt::format("its own figures for the spell “{}”, since he has one", excerpt(name)));
        system.markRead();
        return;
    }
    const std::string duration = system["duration"].text();
    const std::string effect = system["effect"].prose();
    const Spell spell{
        .id = SpellId::random(),
        .name = name,
        .effect = std::string(
            trimmed(duration.empty() ? effect : fmt::format("{} (Duration: {})", effect, duration))),
        .intensity = import.within(system["intensity"].number(1), 1, dieFaces, "an Intensity of")};
    character.magic.edit([&](Magician& magic) {
        magic.tradition = magic.tradition == Tradition::None ? Tradition::Sorcerer : magic.tradition;
        magic.spells.push_back(spell);
    });
}

} // namespace

void takeItems(FoundryImport& import, Character& character, const FoundryNode& items,
               const std::map<std::string, SkillId>& weaponSkills) {
    const Character before = character;
    std::vector<Arm> unmatched = character.arms;
    for (const auto& [key, item] : items.children()) {
        const std::string type = termKey(item["type"].text());
        const std::string name = textOr(item["name"].text(), "Unnamed");
        const FoundryNode system = item["system"];
        if (type == "weapon") {
            const auto own = weaponSkills.find(termKey(system["pool"].text()));
            const WeaponId weapon = takeWeapon(
                import, name, system, own == weaponSkills.end() ? std::nullopt : std::optional(own->second));
            if (const auto had = std::ranges::find(unmatched, weapon, &Arm::weapon); had != unmatched.end()) {
                unmatched.erase(had);
            } else {
                character.arms.push_back({ArmId::random(), weapon});
            }
        } else if (type == "armor") {
            takeArmour(import, character, before, name, system);
        } else if (type == "advantage") {
            takeAdvantage(import, character, name, system);
        } else if (type == "problem") {
            takeProblem(import, character, name, system);
        } else if (type == "gear") {
            const int quantity = system["quantity"].number(1);
            addToKit(character, before, name + (quantity == 1 ? "" : fmt::format(" ({})", quantity)));
        } else if (type == "spell") {
            takeSpell(import, character, name, system);
        } else {
            import.leaveOut(fmt::format("the {} “{}”", textOr(excerpt(type), "item"), excerpt(name)));
            item.markRead();
            continue;
        }
        import.leaveOutUnread(item, name);
    }
}

} // namespace hmr::storage
