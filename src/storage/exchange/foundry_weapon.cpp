#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/arms_tables.h"
#include "rules/character/character.h"
#include "rules/character/skills.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/exchange/foundry_import.h"
#include "storage/exchange/foundry_node.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

namespace hmr::storage {

namespace {

struct FoundryDamage {
    Amount shock;
    Amount killing;
    /// The terms and remarks that our weapons cannot express, as they were written.
    std::vector<std::string> unread;
};

/// Adds a term such as "Width+1 Killing", or returns false. An amount of no type is Shock.
bool addDamageTerm(FoundryDamage& damage, const std::string& written) {
    static const std::regex pattern(
        R"((\+)?(shock|killing)?(?:(w|width)(?:\+(\d\d?))?|(\d\d?))(shock|killing|s|k)?)");
    const std::string term = replaced(lowered(written), " ", "");
    std::smatch match;
    if (!std::regex_match(term, match, pattern) || (match[2].matched && match[6].matched)) {
        return false;
    }
    const std::string type = match.str(2) + match.str(6);
    // The 1 of "Width Killing + 1" may be of either type.
    if (type.empty() && match[1].matched) {
        return false;
    }
    Amount& amount = type.starts_with('k') ? damage.killing : damage.shock;
    const int plus = amount.plus + wholeNumber(match.str(4) + match.str(5)).value_or(0);
    if ((amount.byWidth && match[3].matched) || plus > highestRating) {
        return false;
    }
    amount = {amount.byWidth || match[3].matched, plus};
    return true;
}

/// Reads "Width+1 Killing, 1 Shock", whose terms may also be joined by "+" or "and".
FoundryDamage readFoundryDamage(const std::string& text) {
    constexpr std::size_t longest = 200;
    if (text.size() > longest) {
        return {.unread = {text}};
    }
    static const std::regex remark(R"(\([^)]*\))");
    static const std::regex alternative(R"(/| or )", std::regex::icase);
    static const std::regex joint(R"(;|&| and | plus )", std::regex::icase);
    static const std::regex endOfTerm(R"((\w *(?:shock|killing))(?: +damage)?)", std::regex::icase);

    FoundryDamage damage;
    damage.unread.assign(std::sregex_token_iterator(text.begin(), text.end(), remark), {});
    std::string terms = std::regex_replace(replaced(text, "\u00a0", " "), remark, " ");
    if (std::smatch other; std::regex_search(terms, other, alternative)) {
        damage.unread.emplace_back(trimmed(terms.substr(other.position())));
        terms.resize(other.position());
    }
    std::istringstream stream(std::regex_replace(std::regex_replace(terms, joint, ","), endOfTerm, "$1,"));
    for (std::string term; std::getline(stream, term, ',');) {
        if (!trimmed(term).empty() && !addDamageTerm(damage, term)) {
            damage.unread.emplace_back(trimmed(term));
        }
    }
    return damage;
}

/// A term of the damage that we lack is listed, and kept in the weapon's note.
Json weaponRow(FoundryImport& import, const std::string& name, const SkillId& skill,
               const FoundryNode& written, std::string note) {
    const std::string text = written.text("Width Shock");
    const FoundryDamage damage = readFoundryDamage(text);
    Json row{{"name", name}, {"skills", Json::array({skill.text()})}};
    for (const auto& [type, amount] : {std::pair{"shock", damage.shock}, {"killing", damage.killing}}) {
        if (amount != Amount{}) {
            row[type] = textOf(amount);
        }
    }
    const std::string does =
        textOr(damageText({.shock = damage.shock, .killing = damage.killing}), "no damage");
    if (!damage.unread.empty()) {
        import.leaveOut(fmt::format("“{}” in the damage of the {}, which does {} here",
                                    excerpt(fmt::format("{}", fmt::join(damage.unread, "”, “"))),
                                    excerpt(name), does));
        note = fmt::format("In Foundry: {}{}{}", text, note.empty() ? "" : ". ", note);
    } else if (text.empty()) {
        import.check(fmt::format("the {} does no damage", excerpt(name)));
    }
    row["note"] = note;
    return row;
}

/// Reads "100 yards", "60 ft" or "10/50/100". One figure is the most, and several are the bands.
std::optional<WeaponInfo::Ranges> yardsOfRange(const std::string& range) {
    const auto last = range.find_last_of("0123456789");
    const auto& units = foundryWords().yardsIn;
    const auto unit = last == std::string::npos ? units.end() : units.find(termKey(range.substr(last + 1)));
    if (unit == units.end()) {
        return std::nullopt;
    }
    std::vector<int> bands;
    for (const std::string& word : splitWords(replaced(range.substr(0, last + 1), "/", " "))) {
        const double yards = wholeNumber(word).value_or(0) * unit->second;
        if (yards < 1 || yards > mostYards) {
            return std::nullopt;
        }
        bands.push_back(static_cast<int>(std::lround(yards)));
    }
    if (bands.size() > 3 || !std::ranges::is_sorted(bands)) {
        return std::nullopt;
    }
    return WeaponInfo::Ranges{.close = bands.size() == 3 ? bands[0] : 0,
                              .normal = bands[bands.size() == 3 ? 1 : 0],
                              .most = bands.back()};
}

bool shootsIn(const std::string& range, const std::string& pool) {
    const FoundryWords& words = foundryWords();
    return range.empty() ? std::ranges::any_of(words.shootingPools,
                                               [&](const std::string& word) {
                                                   return nameKey(pool).find(word) != std::string::npos;
                                               })
                         : !contains(words.meleeRanges, termKey(range));
}

void addRangeTo(Json& row, FoundryImport& import, const std::string& name, const FoundryNode& system) {
    const FoundryWords& words = foundryWords();
    const std::string range = system["range"].text();
    auto yards = yardsOfRange(range);
    if (!yards) {
        const auto like = words.rangesLike.find(termKey(range));
        const WeaponInfo& model = byId(standardRulebook()->character.weapons,
                                       like == words.rangesLike.end() ? words.otherRangesLike : like->second);
        yards = model.yards;
        import.leaveOut(
            fmt::format("the range “{}” of the {}, which gives no yards; it has the {}’s {} until "
                        "you set its own in the table of weapons",
                        excerpt(range), excerpt(name), model.name, rangeText(model)));
    }
    row["yards"] = {{"close", yards->close}, {"normal", yards->normal}, {"most", yards->most}};
    const int slow = system["qualities.slow"].number();
    row["reload"] = slow == 0 ? 1 : import.within(slow, 1, dieFaces, "Slow");
    if (slow == 0) {
        import.leaveOut(
            fmt::format("shooting the {} every round, since it takes a round to load here", excerpt(name)));
    }
}

/// Foundry rolls Coordination alone for a pool that names no skill of the wielder's.
SkillId skillOfPool(FoundryImport& import, const std::string& name, const std::string& pool, bool shoots) {
    if (pool.empty() || wholeNumber(pool)) {
        SkillId skill = shoots ? import.skillRolledWith("Weapon: " + name, Stat::Coordination,
                                                        FoundryImport::SkillFor::Anyone)
                               : import.rules().rolls.brawl;
        import.leaveOut(fmt::format("the pool “{}” of the {}, which names no skill; it uses {} here", pool,
                                    excerpt(name), nameOf(SkillRef{skill, {}}, import.rules())));
        return skill;
    }
    const auto known = skillNamed(pool, import.rules());
    return import.skillRolledWith(capitalised(pool),
                                  known ? usualStat(*known, import.rules()) : Stat::Coordination,
                                  FoundryImport::SkillFor::Anyone);
}

} // namespace

WeaponId takeWeapon(FoundryImport& import, const std::string& name, const FoundryNode& system,
                    const std::optional<SkillId>& skill) {
    const auto& weapons = import.campaign.rules->character.weapons;
    const auto known = std::ranges::find_if(
        weapons, [&](const WeaponInfo& info) { return !info.natural && sameName(info.name, name); });
    if (known != weapons.end()) {
        import.leaveOut(
            fmt::format("its own figures and pool for the {}, since the rules have one", excerpt(name)));
        system.markRead();
        return known->id;
    }
    // The app treats every weapon that he carries as equipped.
    system["equipped"].markRead();
    const std::string pool = system["pool"].text();
    const bool shoots = shootsIn(system["range"].text(), pool);
    Json row = weaponRow(import, name, skill ? *skill : skillOfPool(import, name, pool, shoots),
                         system["damage"], system["notes"].prose());
    if (shoots) {
        addRangeTo(row, import, name, system);
    }
    return {import.addRow("weapons", row, "weapon")};
}

WeaponId takeAttack(FoundryImport& import, const std::string& name, const SkillId& skill,
                    const FoundryNode& damage, const std::string& note) {
    Json row = weaponRow(import, name, skill, damage, note);
    row["natural"] = true;
    return {import.addRow("weapons", row, "weapon")};
}

} // namespace hmr::storage
