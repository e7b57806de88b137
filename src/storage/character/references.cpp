#include "storage/character/references.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "storage/character/character_fields.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace hmr::storage {

namespace {

/// Keeps the first fault that it is shown.
class Checker {
public:
    void require(bool met, const std::string& place, const std::string& cause) {
        if (!met && !error_) {
            error_ = Error{place, cause};
        }
    }

    template <class Table, class Tag>
    void known(const Table& table, const Key<Tag>& id, const std::string& place) {
        require(findById(table, id) != nullptr, place,
                fmt::format("“{}” is not in the rules", excerpt(id.text)));
    }

    template <class Table, class Tag>
    void known(const Table& table, const std::optional<Key<Tag>>& id, const std::string& place) {
        if (id) {
            known(table, *id, place);
        }
    }

    /// Visits each row with its place, and requires that no two have the same identity.
    template <class Rows, class Identity, class Visit>
    void each(const Rows& rows, std::string_view name, Identity identity, Visit visit) {
        std::set<std::remove_cvref_t<decltype(identity(rows.front()))>> seen;
        for (std::size_t index = 0; index < rows.size() && !error_; ++index) {
            const std::string place = fmt::format("{}[{}]", name, index);
            require(seen.insert(identity(rows[index])).second, place, "this is listed twice");
            visit(rows[index], place);
        }
    }

    Status status() const { return error_ ? Status(*error_) : ok(); }

private:
    std::optional<Error> error_;
};

} // namespace

Status checkReferences(const Character& character, const std::set<CharacterId>& everyone,
                       const CharacterRules& rules) {
    Checker check;
    const auto idOf = [](const auto& row) { return row.id; };
    for (const Stat stat : allStats) {
        check.require(character.stats.contains(stat), "stats",
                      fmt::format("“{}” is missing", Form<Stat>::store(stat)));
    }
    check.known(rules.nations, character.nation, "nation");
    check.known(rules.ranks, character.rank, "rank");
    check.known(rules.troops, character.troop, "troop");
    check.each(
        character.skills, "skills",
        [](const Training& t) { return SkillRef{t.ref.skill, lowered(trimmed(t.ref.speciality))}; },
        [&](const Training& training, const std::string& place) {
            check.known(rules.skills, training.ref.skill, place);
            const SkillInfo* info = findById(rules.skills, training.ref.skill);
            check.require(info == nullptr || info->listed == SkillInfo::Listed::Named ||
                              training.ref.speciality.empty(),
                          place, "this skill takes no speciality");
        });
    check.each(character.advantages, "advantages", idOf,
               [&](const Advantage& advantage, const std::string& place) {
                   check.known(rules.advantages, advantage.id, place);
                   const AdvantageInfo* info = findById(rules.advantages, advantage.id);
                   check.require(info == nullptr || advantage.level <= countOf(info->costs), place,
                                 "the Advantage has no such level");
               });
    check.each(character.problems, "problems", idOf, [&](const Problem& problem, const std::string& place) {
        check.known(rules.problems, problem.kind, place);
    });
    check.each(character.reputations, "reputations", idOf,
               [&](const Reputation& reputation, const std::string& place) {
                   check.require(!reputation.person || everyone.contains(*reputation.person),
                                 place + ".person", "no character has this id");
               });
    check.each(character.arms, "arms", idOf, [&](const Arm& arm, const std::string& place) {
        check.known(rules.weapons, arm.weapon, place);
    });
    check.each(
        character.armour, "armour", [](const ArmourId& id) { return id; },
        [&](const ArmourId& id, const std::string& place) { check.known(rules.armour, id, place); });
    check.each(character.xp, "xp", idOf, [](const XpEntry&, const std::string&) {});
    for (const auto& [location, wound] : character.wounds) {
        check.known(rules.body, location, "wounds");
        if (!check.status()) {
            break;
        }
        const int boxes = boxesAt(character, byId(rules.body, location), rules);
        check.require(wound.shock + wound.killing <= boxes, "wounds." + location.text,
                      fmt::format("more wounds than its {} boxes", boxes));
    }
    return check.status();
}

} // namespace hmr::storage
