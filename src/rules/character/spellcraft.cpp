#include "rules/character/spellcraft.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/skills.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>

namespace hmr {

std::string_view nameOf(Witchery::Kind kind) {
    return std::array{"No magic", "Faerie magic", "Spirit summoning", "Faerie and spirits", "Reign’s sorcery"}
        .at(static_cast<std::size_t>(kind));
}

std::string_view describe(Witchery::Kind kind) {
    return std::array{
        "The war as it was. Characters have no spells.",
        "High magicians work through rituals and sacred objects, and folk magicians through charms.",
        "Summoners call on an archon or a daemon, and the greater the spirit, the worse its demands.",
        "High magic, folk magic and summoning, with the spirits as the strangest folk of Faerie.",
        "Sorcerers follow schools of your own making, with the skills Sorcery and Counterspell."}
        .at(static_cast<std::size_t>(kind));
}

std::string_view nameOf(Tradition tradition) {
    return std::array{"No magic", "High magic", "Folk magic", "Summoner", "Sorcerer"}.at(
        static_cast<std::size_t>(tradition));
}

std::vector<Tradition> traditionsOf(Witchery::Kind kind) {
    using enum Tradition;
    switch (kind) {
    case Witchery::Kind::Faerie: return {None, High, Folk};
    case Witchery::Kind::Spirits: return {None, Summoner};
    case Witchery::Kind::Both: return {None, High, Folk, Summoner};
    case Witchery::Kind::Sorcery: return {None, Sorcerer};
    case Witchery::Kind::None: break;
    }
    return {None};
}

std::string_view methodOf(Tradition tradition) {
    return std::array{"How it is worked", "Its ritual", "The charm, and what it needs",
                      "What the spirit asks for it", "How it is worked"}
        .at(static_cast<std::size_t>(tradition));
}

std::string titleOf(const School& school) {
    return textOr(school.name, "An unnamed school");
}

const School* schoolOf(const Character& character, const CharacterRules& rules) {
    return character.magic->school ? findById(rules.witchery.schools, *character.magic->school) : nullptr;
}

std::string describeMagic(const Character& character, const CharacterRules& rules) {
    const Magician& magic = *character.magic;
    const auto clause = [](std::string_view lead, const std::string& text) {
        return trimmed(text).empty() ? "" : std::string(lead) + text;
    };
    const School* school = schoolOf(character, rules);
    switch (magic.tradition) {
    case Tradition::High: return "High magic" + clause(". Sacred object: ", magic.sacredObject);
    case Tradition::Folk: return "Folk magic";
    case Tradition::Summoner:
        return fmt::format("Summons {}{}{}", magic.daemon ? "a daemon" : "an archon",
                           clause(", ", magic.spirit), clause(". Its demands: ", magic.demands));
    case Tradition::Sorcerer:
        return school == nullptr
                   ? "A sorcerer of no school"
                   : fmt::format("{}, cast with {}{}{}", titleOf(*school), nameOf(school->stat),
                                 clause(". Domain: ", school->domain), clause(". Method: ", school->method));
    case Tradition::None: break;
    }
    return {};
}

bool offered(const SkillInfo& skill, const CharacterRules& rules) {
    return !skill.retired && (!skill.sorcery || rules.witchery.kind == Witchery::Kind::Sorcery);
}

Spell blankSpell(const Character& character, SpellId id) {
    if (character.magic->tradition == Tradition::Sorcerer) {
        return {.id = id, .intensity = 1};
    }
    return {.id = id, .powers = {Power{}}, .normal = 2};
}

Spell adapted(Spell sample, const Character& character, SpellId id, const CharacterRules& rules) {
    sample.id = id;
    if (character.magic->tradition != Tradition::Sorcerer) {
        return sample;
    }
    return {.id = id,
            .name = sample.name,
            .effect = sample.effect,
            .method = sample.method,
            .powers = attacksWith(sample) ? std::vector<Power>{{Power::Kind::Attacks}} : std::vector<Power>{},
            .intensity =
                std::clamp(priceOf(sample, rules.magic).xp / rules.magic.xpPerIntensity, 1, dieFaces)};
}

Roller casting(const Character& character, const Spell& spell, const CharacterRules& rules) {
    Roller roller{.who = character.id, .spell = spell.id};
    if (spell.intensity) {
        const School* school = schoolOf(character, rules);
        roller.skill = SkillRef{rules.rolls.sorcery, {}};
        roller.stat = school == nullptr ? usualStat(*roller.skill, rules) : school->stat;
    }
    return roller;
}

std::string needsOf(const Character& character, const Spell& spell) {
    const Magician& magic = *character.magic;
    std::vector<std::string> needs;
    const auto add = [&](std::string_view lead, std::string_view text) {
        text = trimmed(text);
        if (!text.empty()) {
            needs.push_back(fmt::format("{}{}{}", lead, text, text.ends_with('.') ? "" : "."));
        }
    };
    add("", spell.method);
    add("Sacred object: ", magic.tradition == Tradition::High ? magic.sacredObject : "");
    add("The spirit’s demands: ", magic.tradition == Tradition::Summoner ? magic.demands : "");
    return fmt::format("{}", fmt::join(needs, " "));
}

} // namespace hmr
