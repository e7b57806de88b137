#include "rules/character/skills.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

bool sameSkill(const SkillRef& a, const SkillRef& b) {
    return a.skill == b.skill && sameName(a.speciality, b.speciality);
}

const Training* findTraining(const Character& character, const SkillRef& ref) {
    const auto found =
        std::ranges::find_if(character.skills, [&](const Training& t) { return sameSkill(t.ref, ref); });
    return found == character.skills.end() ? nullptr : &*found;
}

/// Reads "Language: French", "Language (French)" or "Student of Law".
std::optional<SkillRef> specialityNamed(std::string_view name, const CharacterRules& rules) {
    const auto of = lowered(name).find(" of ");
    for (const auto cut : {name.find_first_of(":("), of == std::string::npos ? of : of + 3}) {
        if (cut == std::string::npos) {
            continue;
        }
        const std::string lead = termKey(name.substr(0, cut));
        std::string_view speciality = name.substr(cut + 1);
        speciality.remove_suffix(name[cut] == '(' && speciality.ends_with(')') ? 1 : 0);
        for (const SkillInfo& skill : rules.skills) {
            if (skill.listed == SkillInfo::Listed::Named && !trimmed(speciality).empty() &&
                (lead == termKey(skill.name) || lead == termKey(skill.id.text()))) {
                return SkillRef{skill.id, std::string(trimmed(speciality))};
            }
        }
    }
    return std::nullopt;
}

} // namespace

std::string nameOf(const SkillRef& ref, const CharacterRules& rules) {
    const std::string& name = byId(rules.skills, ref.skill).name;
    return ref.speciality.empty()
               ? name
               : fmt::format("{}{} {}", name, name.ends_with(" of") ? "" : ":", ref.speciality);
}

std::optional<SkillRef> skillNamed(std::string_view name, const CharacterRules& rules) {
    name = trimmed(name);
    const std::string key = termKey(name);
    std::optional<SkillRef> respelt;
    for (const SkillInfo& skill : rules.skills) {
        if (skill.listed == SkillInfo::Listed::Named || key.empty()) {
            continue;
        }
        if (key == termKey(skill.name) || key == termKey(skill.id.text())) {
            return SkillRef{skill.id, {}};
        }
        if ("weapon" + key == termKey(skill.id.text()) ||
            std::ranges::any_of(skill.spellings,
                                [&](const std::string& each) { return termKey(each) == key; })) {
            respelt = SkillRef{skill.id, {}};
        }
    }
    return respelt ? respelt : specialityNamed(name, rules);
}

std::optional<Stat> statNamed(std::string_view name) {
    const std::string key = termKey(name);
    const auto found = std::ranges::find(allStats, key, [](Stat stat) { return termKey(nameOf(stat)); });
    return found == allStats.end() ? std::nullopt : std::optional(*found);
}

Stat usualStat(const SkillRef& ref, const CharacterRules& rules) {
    return byId(rules.skills, ref.skill).stat;
}

Training trainingIn(const Character& character, const SkillRef& ref) {
    const Training* found = findTraining(character, ref);
    return found == nullptr ? Training{ref} : *found;
}

void train(Character& character, Training training, const CharacterRules& rules) {
    training.level = std::clamp(training.level, 0, highestRating);
    forget(character, training.ref);
    const bool listedAnyway = byId(rules.skills, training.ref.skill).listed == SkillInfo::Listed::Always ||
                              isNativeLanguage(character, training.ref, rules);
    if (training.level == 0 && !training.master && listedAnyway) {
        return;
    }
    const auto place = std::ranges::lower_bound(character.skills, training.ref, {}, &Training::ref);
    character.skills.insert(place, std::move(training));
}

void setLevel(Character& character, const SkillRef& ref, int level, const CharacterRules& rules) {
    Training training = trainingIn(character, ref);
    training.level = level;
    train(character, std::move(training), rules);
}

void forget(Character& character, const SkillRef& ref) {
    std::erase_if(character.skills, [&](const Training& t) { return sameSkill(t.ref, ref); });
}

void setStat(Character& character, Stat stat, int level) {
    character.stats[stat] = std::clamp(level, 1, highestRating);
}

bool isNativeLanguage(const Character& character, const SkillRef& ref, const CharacterRules& rules) {
    return ref.skill == rules.rolls.language && sameName(ref.speciality, character.nativeLanguage);
}

bool hasMasterDie(const Character& character, const SkillRef& ref, const CharacterRules& rules) {
    return trainingIn(character, ref).master || isNativeLanguage(character, ref, rules);
}

std::vector<SkillRef> listedSkills(const Character& character, Stat stat, const CharacterRules& rules) {
    std::vector<SkillRef> listed;
    for (const SkillInfo& skill : rules.skills) {
        if (skill.stat != stat) {
            continue;
        }
        if (skill.listed == SkillInfo::Listed::Always && !skill.retired) {
            listed.push_back({skill.id, {}});
            continue;
        }
        const bool native = skill.id == rules.rolls.language && !trimmed(character.nativeLanguage).empty();
        if (native) {
            listed.push_back({skill.id, character.nativeLanguage});
        }
        for (const Training& training : character.skills) {
            if (training.ref.skill == skill.id &&
                !(native && isNativeLanguage(character, training.ref, rules))) {
                listed.push_back(training.ref);
            }
        }
    }
    return listed;
}

PoolDraft skillDraft(const Character& character, Stat stat, const std::optional<SkillRef>& ref,
                     const CharacterRules& rules) {
    PoolDraft draft;
    draft.base.add(nameOf(stat), character.stat(stat), Origin::Reign);
    if (ref) {
        const Training* training = findTraining(character, *ref);
        if (training != nullptr && ref->speciality.empty()) {
            draft.base.add(byId(rules.skills, ref->skill).name, training->level, Origin::Reign);
        } else if (training != nullptr) {
            draft.base.add(nameOf(*ref, rules), training->level, Origin::Reign);
        }
        draft.master = (training != nullptr && training->master) || isNativeLanguage(character, *ref, rules);
        if (character.creature) {
            const auto& expert = byId(rules.creatures, *character.creature).expert;
            draft.expert = expert.contains(ref->skill) ? std::optional(expert.at(ref->skill)) : std::nullopt;
        }
    }
    return draft;
}

Pool sheetPool(const Character& character, const SkillRef& ref, const CharacterRules& rules) {
    return settle(skillDraft(character, usualStat(ref, rules), ref, rules), rules.dice);
}

Pool occasionPool(const Character& character, const StatAndSkill& roll, std::string_view occasion,
                  const CharacterRules& rules) {
    PoolDraft draft = skillDraft(character, roll.stat, SkillRef{roll.skill, {}}, rules);
    for (const Advantage& advantage : character.advantages) {
        const AdvantageInfo& info = byId(rules.advantages, advantage.id);
        for (const Bonus& bonus : info.bonuses) {
            if (bonus.occasion == occasion) {
                draft.modifiers.add(info.name, bonus.diceAt(advantage.level), info.origin);
            }
        }
    }
    return settle(std::move(draft), rules.dice);
}

const StatAndSkill& repairRoll(ReputationKind kind, const CharacterRules& rules) {
    return kind == ReputationKind::Personal ? rules.rolls.personalRepair : rules.rolls.institutionalRepair;
}

} // namespace hmr
