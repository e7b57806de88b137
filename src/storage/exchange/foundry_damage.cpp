#include "storage/exchange/foundry_damage.h"

#include "core/text.h"
#include "rules/character/character.h"

#include <cstddef>
#include <regex>
#include <sstream>

namespace hmr::storage {

namespace {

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

} // namespace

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

} // namespace hmr::storage
