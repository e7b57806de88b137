#include "core/lookup.h"
#include "core/names.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "storage/character/character_fields.h"
#include "storage/exchange/foundry_import.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

/// Foundry's value counts the special die, and so does our rating. It lists every skill, so 0 changes
/// nothing.
void takeSkill(FoundryImport& import, Character& character, const SkillRef& skill, const FoundryNode& node,
               std::string_view key = "value") {
    const std::string name = nameOf(skill, import.rules());
    const Training training{skill, import.within(node[key].number(), 0, highestRating, name),
                            node["master"].flag()};
    if (training.level > 0 || training.master) {
        train(character, training, import.rules());
    }
    if (node["expert"].flag()) {
        import.leaveOut(fmt::format("the Expert Die in {}, which characters cannot have here", name));
    }
}

void takeSkills(FoundryImport& import, Character& character, const FoundryNode& skills) {
    for (const auto& [key, node] : skills.children()) {
        const auto skill = key == "languageNative"
                               ? SkillRef{import.rules().rolls.language, character.nativeLanguage}
                               : skillNamed(key, import.rules());
        if (skill) {
            takeSkill(import, character, *skill, node);
        }
    }
}

/// Returns the skills that his weapons use, by the key of their labels. A weapon cannot name a speciality or
/// a stat, so each of those is a skill of its own that goes with the stat that Foundry rolls.
std::map<std::string, SkillId> takeCustomSkills(FoundryImport& import, Character& character,
                                                const FoundryNode& actor) {
    std::set<std::string> pools;
    for (const auto& [key, item] : actor["items"].children()) {
        if (termKey(item["type"].text()) == "weapon") {
            pools.insert(termKey(item["system.pool"].text()));
        }
    }
    std::map<std::string, SkillId> weaponSkills;
    for (const auto& [key, node] : actor["system.customSkills"].children()) {
        const std::string label = node["customLabel"].text();
        const auto stat = statNamed(node["attribute"].text());
        auto skill = skillNamed(label, import.rules());
        if (label.empty() || (!skill && !stat)) {
            import.leaveOut(fmt::format("the skill “{}” at {}, which lacks a name or a stat", excerpt(label),
                                        node["value"].number()));
            node.markRead();
            continue;
        }
        const bool wielded = pools.contains(termKey(label));
        if (wielded || !skill) {
            skill = SkillRef{import.skillRolledWith(label, stat ? *stat : usualStat(*skill, import.rules()),
                                                    FoundryImport::SkillFor::Anyone),
                             {}};
        }
        if (wielded) {
            weaponSkills[termKey(label)] = skill->skill;
        }
        if (const Stat usual = usualStat(*skill, import.rules()); stat && stat != usual) {
            import.leaveOut(fmt::format("{} as the stat for {}, which goes with {} here", nameOf(*stat),
                                        excerpt(label), nameOf(usual)));
        }
        takeSkill(import, character, *skill, node);
    }
    return weaponSkills;
}

void takeSorcery(FoundryImport& import, Character& character, const FoundryNode& esoterica) {
    takeSkill(import, character, {import.rules().rolls.sorcery, {}}, esoterica, "sorcery");
    if (const std::string status = esoterica["attunementStatus"].text();
        !status.empty() && status != "none") {
        import.leaveOut(fmt::format("his {} attunement", excerpt(status)));
    }
    const std::string name = esoterica["schoolName"].text();
    if (name.empty()) {
        return;
    }
    std::vector<School>& schools = import.intake.house.witchery.schools;
    auto school =
        std::ranges::find_if(schools, [&](const School& each) { return sameName(each.name, name); });
    if (school == schools.end()) {
        const auto stat = statNamed(esoterica["schoolStat"].text());
        if (!stat) {
            import.check(fmt::format("the school “{}” names no stat; it uses Knowledge here", excerpt(name)));
        }
        school = schools.insert(school, {SchoolId::random(), name, esoterica["schoolDomain"].prose(),
                                         esoterica["schoolMethod"].prose(), stat.value_or(Stat::Knowledge)});
        import.intake.additions.push_back(name + " (school)");
    }
    character.magic.edit([&](Magician& magic) {
        magic.tradition = Tradition::Sorcerer;
        magic.school = school->id;
    });
}

/// A Foundry id is sixteen letters and digits.
bool isFoundryId(const std::string& text) {
    constexpr std::size_t length = 16;
    return text.size() == length &&
           std::ranges::all_of(text, [](unsigned char c) { return std::isalnum(c) != 0; });
}

void takeBiography(FoundryImport& import, Character& character, const FoundryNode& biography) {
    const Character before = character;
    for (const auto& [key, node] : biography.children()) {
        const std::string text = node.prose();
        if (text.empty()) {
            continue;
        }
        if (key == "company" && isFoundryId(text)) {
            import.leaveOut("the link to his company");
        } else if (key == "company") {
            character.regiment = text;
        } else {
            const auto field = key == "secrets"   ? &Character::gmNotes
                               : key == "history" ? &Character::history
                                                  : &Character::notes;
            const std::string line = field == &Character::notes ? fmt::format("{}: {}", key, text) : text;
            if ((before.*field).find(line) == std::string::npos) {
                character.*field += ((character.*field).empty() ? "" : "\n") + line;
            }
        }
    }
}

/// A known character's wounds and XP are what play has made them, so only a new one takes these.
void takeWoundsAndXp(FoundryImport& import, Character& character, const FoundryNode& system) {
    for (const auto& [theirs, ours] : foundryLocations) {
        takeWound(import, character, {std::string(ours)}, system["health"][theirs]);
    }
    if (const int xp = import.within(system["xp.value"].number(), -mostPoints, mostPoints, "XP of");
        xp != 0) {
        character.xp.push_back({decltype(XpEntry::id)::random(), xp, "Brought from Foundry"});
    }
}

} // namespace

void takeWound(FoundryImport& import, Character& character, const LocationId& location,
               const FoundryNode& node) {
    const Wound wound{node["shock"].number(), node["killing"].number()};
    setWound(character, location, wound, import.rules());
    if (woundAt(character, location) != wound) {
        import.leaveOut(fmt::format("the wounds that do not fit in the {}",
                                    byId(bodyOf(character, import.rules()), location).part.name));
    }
}

void takeCharacter(FoundryImport& import, const FoundryNode& actor) {
    constexpr int usualRating = 2;
    const FoundryNode system = actor["system"];
    const auto meant = import.people.meant(actor["name"].text(), std::nullopt, import.intake);
    if (!meant) {
        actor["name"].fail(meant.error().cause);
    }
    Character character = *meant;
    if (findById(import.intake.characters, character.id) != nullptr) {
        actor["name"].fail(
            fmt::format("{} is in the file twice; rename one, or remove it", excerpt(nameOf(character))));
    }
    const bool fresh = import.campaign.roster.find(character.id) == nullptr;
    if (system["isGMC"].flag() && fresh) {
        character.role = Role::Other;
    }
    for (const Stat stat : allStats) {
        const int level = system["attributes"][Form<Stat>::store(stat)]["value"].number(
            fresh ? usualRating : character.stat(stat));
        setStat(character, stat, import.within(level, 1, highestRating, std::string(nameOf(stat))));
    }
    takeSkills(import, character, system["skills"]);
    const auto weaponSkills = takeCustomSkills(import, character, actor);
    takeSorcery(import, character, system["esoterica"]);
    takeItems(import, character, actor["items"], weaponSkills);
    takeBiography(import, character, system["biography"]);
    if (fresh) {
        takeWoundsAndXp(import, character, system);
    }
    for (const auto& [key, move] : system["customMoves"].children()) {
        import.leaveOut(fmt::format("the move “{}”", excerpt(move["name"].text())));
        move.markRead();
    }
    if (const int wealth = system["wealth.value"].number(); wealth != 0) {
        import.leaveOut(fmt::format("Wealth {}, which is no sum of money", wealth));
    }
    import.intake.characters.push_back(std::move(character));
}

} // namespace hmr::storage
