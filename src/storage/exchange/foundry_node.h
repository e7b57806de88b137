#pragma once

#include "rules/character/keys.h"
#include "storage/tables/sources.h"

#include <map>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

namespace hmr::storage {

/// A place in a Foundry export, which may hold nothing. A value of the wrong type throws `Refusal`. Reading a
/// value marks it, so that whatever nothing has read can be listed.
class FoundryNode {
public:
    struct Marks {
        std::unordered_set<const Json*> read;
        /// The lists whose items have been looked at.
        std::unordered_set<const Json*> opened;
    };

    FoundryNode(const Json* json, std::string place, Marks& marks)
        : json_(json), place_(std::move(place)), marks_(&marks) {}

    /// Goes down a path such as "attributes.body.value".
    FoundryNode operator[](std::string_view path) const;

    bool absent() const { return json_ == nullptr || json_->is_null(); }

    bool isObject() const { return json_ != nullptr && json_->is_object(); }

    bool isText() const { return json_ != nullptr && json_->is_string(); }

    int number(int otherwise = 0) const;
    bool flag() const;
    std::string text(std::string_view otherwise = "") const;

    /// Returns a long text without its HTML. Anything else in angle brackets stays.
    std::string prose() const;

    /// Returns an object's members, or a list's items.
    std::vector<std::pair<std::string, FoundryNode>> children() const;

    /// Marks this value and everything in it as read.
    void markRead() const { marks_->read.insert(json_); }

    /// Describes each field in this value that holds something and has not been read, such as "qualities.area
    /// 2".
    std::vector<std::string> unread() const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    void addUnread(const Json& json, const std::string& path, std::vector<std::string>& fields) const;

    const Json* json_;
    std::string place_;
    Marks* marks_;
};

/// The words and usual figures of Foundry's Reign system, from `data/character/foundry.json`.
struct FoundryWords {
    std::vector<std::string> meleeRanges;
    /// A weapon with no range counts as a missile weapon if its pool contains one of these words.
    std::vector<std::string> shootingPools;
    /// A range that is only a word borrows the yards of one of our weapons.
    std::map<std::string, WeaponId> rangesLike;
    WeaponId otherRangesLike;
    /// The yards in each unit of length.
    std::map<std::string, double> yardsIn;
    /// The default stats for a creature whose export gives none.
    std::map<Stat, int> creatureStats;
    /// The stat for each creature skill that our rules lack. A skill that is not listed goes with Body.
    std::map<std::string, Stat> creatureSkillStats;
    std::vector<std::string> htmlInline;
    std::vector<std::string> htmlCells;
    std::vector<std::string> htmlLines;
    /// These fields mean something only to Foundry itself, and are not listed as left out.
    std::vector<std::string> bookkeeping;
};

const FoundryWords& foundryWords();

} // namespace hmr::storage
