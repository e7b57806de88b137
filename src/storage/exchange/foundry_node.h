#pragma once

#include "storage/exchange/intake.h"
#include "storage/tables/sources.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

/// A place in a Foundry export, which may hold nothing. A value of the wrong type throws `Refusal`.
class FoundryNode {
public:
    FoundryNode(const Json* json, std::string place) : json_(json), place_(std::move(place)) {}

    /// Down a path such as "attributes.body.value".
    FoundryNode operator[](std::string_view path) const;

    bool absent() const { return json_ == nullptr || json_->is_null(); }

    bool isObject() const { return json_ != nullptr && json_->is_object(); }

    bool isText() const { return json_ != nullptr && json_->is_string(); }

    int number(int otherwise = 0) const;
    bool flag() const;

    /// Without any HTML.
    std::string text() const;

    /// An object's members, or a list's items.
    std::vector<std::pair<std::string, FoundryNode>> children() const;

    [[noreturn]] void fail(const std::string& cause) const;

private:
    const Json* json_;
    std::string place_;
};

/// What has been taken in so far, and the rules that it has added to.
class FoundryImport {
public:
    explicit FoundryImport(const Campaign& campaign)
        : intake{.house = campaign.rules.house()}, rules_(campaign.rules) {}

    const CharacterRules& rules() const { return rules_->character; }

    const RulesInForce& inForce() const { return rules_; }

    /// Notes what had no place here, under the name of whatever it came with.
    void leaveOut(const std::string& what) { intake.leftOut.push_back(owner + ": " + what); }

    /// The value held to the range, with a note if that changed it.
    int within(int value, int low, int high, const std::string& what);

    /// Adds a row to one of the campaign's tables, and returns its id.
    std::string addRow(std::string_view table, Json row, std::string_view what);

    /// One of ours with that name, or else a new one.
    WeaponId weapon(const std::string& name, const FoundryNode& system, std::string_view damageKey,
                    bool natural);

    Intake intake;
    std::string owner;

private:
    RulesInForce rules_;
};

/// Defined beside the items that a character carries.
void takeCharacter(FoundryImport& import, const FoundryNode& actor);

} // namespace hmr::storage
