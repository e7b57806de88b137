#include "storage/tables/amend.h"

#include "core/text.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/checker.h"
#include "storage/tables/sources.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

constexpr std::size_t mostOwnRows = 1000;

void checkPackage(Checker& check, const Package& package, const std::string& place,
                  const CharacterRules& rules) {
    for (const auto& [skill, level] : package.skills) {
        check.known(rules.skills, skill.skill, place + ".skills");
        const SkillInfo* info = findById(rules.skills, skill.skill);
        check.require(info == nullptr || info->listed == SkillInfo::Listed::Named || skill.speciality.empty(),
                      place + ".skills",
                      fmt::format("“{}” takes no speciality", excerpt(skill.skill.text())));
    }
    check.allKnown(rules.advantages, std::views::keys(package.advantages), place + ".advantages");
}

void checkArms(Checker& check, const CharacterRules& rules) {
    for (const WeaponInfo& weapon : rules.weapons) {
        const std::string place = placeOf("weapons", weapon);
        check.require(!weapon.skills.empty(), place + ".skills", "a weapon needs at least one skill");
        check.require(weapon.yards.has_value() == (weapon.reload > 0), place + ".reload",
                      "a weapon with a range takes at least a round to load, and one without takes none");
        check.allKnown(rules.skills, weapon.skills, place + ".skills");
        check.known(rules.weapons, weapon.afoot, place + ".afoot");
    }
    for (const ArmourInfo& piece : rules.armour) {
        check.known(rules.body, piece.location, placeOf("armour", piece) + ".location");
    }
    for (const TroopInfo& troop : rules.troops) {
        check.allKnown(rules.weapons, troop.weapons, placeOf("troops", troop) + ".weapons");
        check.allKnown(rules.armour, troop.armour, placeOf("troops", troop) + ".armour");
    }
}

void checkCover(Checker& check, const CombatRules& combat, const CharacterRules& rules) {
    for (const FeatureKind& kind : combat.features) {
        check.allKnown(rules.body, kind.hides, placeOf("features", kind) + ".hides");
    }
    check.allKnown(rules.body, combat.movement.lyingHides, "movement.figures.lying_hides");
    check.allKnown(rules.body, combat.movement.crouchingHides, "movement.figures.crouching_hides");
}

void checkTraits(Checker& check, const CharacterRules& rules) {
    for (const AdvantageInfo& info : rules.advantages) {
        const std::string place = placeOf("advantages", info);
        check.require(
            !info.costs.empty() && countOf(info.costs) <= highestRating && std::ranges::is_sorted(info.costs),
            place + ".costs",
            fmt::format("expected 1 to {} costs, one for each level, that never fall", highestRating));
        for (const Bonus& bonus : info.bonuses) {
            check.allKnown(rules.skills, bonus.skills, place + ".bonuses");
        }
        check.allKnown(rules.body, std::views::keys(info.boxes), place + ".boxes");
    }
    check.require(byId(rules.skills, rules.rolls.language).listed == SkillInfo::Listed::Named,
                  "skills.language.listed", "a language needs a speciality");
    check.require(!rules.creation.budgets.empty(), "costs.figures.budgets", "expected at least one budget");
}

void checkMakers(Checker& check, const CharacterRules& rules) {
    for (const TemplateInfo& info : rules.templates) {
        const std::string place = placeOf("templates", info);
        check.known(rules.nations, info.nation, place + ".nation");
        check.known(rules.ranks, info.station.rank, place + ".station.rank");
        check.known(rules.troops, info.station.troop, place + ".station.troop");
        checkPackage(check, info.package, place + ".package", rules);
    }
    for (const CreatureInfo& info : rules.creatures) {
        const std::string place = placeOf("creatures", info);
        checkPackage(check, info.package, place + ".package", rules);
        check.allKnown(rules.weapons, info.weapons, place + ".weapons");
        check.allKnown(rules.skills, info.master, place + ".master");
        check.require(std::ranges::count(info.body, LocationInfo::Kind::Torso, &LocationInfo::kind) == 1,
                      place + ".body", "exactly one location must be the torso");
        check.each(info.body, place + ".body", [&](const LocationInfo& location, const std::string& at) {
            check.require(!location.heights.empty(), at + ".heights", "expected at least one height");
        });
    }
    for (const Career& career : rules.oneRoll.careers) {
        for (const LifeStep& step : career.steps) {
            checkPackage(check, step.package, "the careers of one-roll creation", rules);
        }
    }
    for (const auto& events : rules.oneRoll.events) {
        for (const LifeStep& step : events) {
            checkPackage(check, step.package, "the events of one-roll creation", rules);
        }
    }
}

void checkStory(Checker& check, const Rulebook& book) {
    const StoryTables& story = book.story;
    const CharacterRules& rules = book.character;
    for (const PersonKind& kind : story.kinds) {
        const std::string place = placeOf("kinds", kind);
        check.allKnown(rules.nations, kind.nations, place + ".nations");
        check.known(rules.ranks, kind.rank, place + ".rank");
        check.allKnown(rules.weapons, kind.weapons, place + ".weapons");
        checkPackage(check, kind.package, place + ".package", rules);
    }
    for (const Site& site : story.sites) {
        check.known(book.combat.grounds, site.ground, placeOf("sites", site) + ".ground");
    }
    for (const Plot& plot : story.plots) {
        const std::string place = placeOf("plots", plot);
        check.known(story.sites, plot.site, place + ".site");
        check.known(rules.templates, plot.enemy, place + ".enemy");
        for (const Plot::Part& part : {plot.patron, plot.other, plot.foe}) {
            check.known(story.kinds, part.kind, place);
            check.known(rules.nations, part.nation, place);
        }
        for (const Plot::Scene& scene : plot.scenes) {
            const auto roll = readCalledRoll(scene.roll, rules);
            check.require(scene.kind != Challenge::Kind::Roll || roll, place + ".scenes",
                          roll ? "" : roll.error().text());
        }
    }
    const StoryFigures& figures = story.figures;
    check.require(!figures.days.empty() && !figures.xp.empty() && !figures.pay.empty() &&
                      !figures.portugueseVillages.empty() && !figures.spanishVillages.empty(),
                  "story.figures", "each list needs at least one entry");
}

/// The reader knows a row only by its place in the list.
std::string named(const std::string& place, const TableSource& source, const std::vector<std::string>& ids) {
    const auto close = place.find(']');
    const auto index = place.starts_with('[') ? wholeNumber(place.substr(1, close - 1)) : std::nullopt;
    return index ? fmt::format("{}.{}{}", source.id, excerpt(ids.at(*index)), place.substr(close + 1))
                 : fmt::format("{}.{}.{}", source.id, figuresRow, place);
}

Status amend(Rulebook& book, const TableSource& source, const TableEdits& edits) {
    const std::vector<std::string> ids = rowIdsOf(source, edits);
    const bool figures = printedTable(source).is_object();
    if (ids.size() > (figures ? 1 : mostOwnRows)) {
        return Error{std::string(source.id), figures
                                                 ? fmt::format("its only row is “{}”", figuresRow)
                                                 : fmt::format("a table holds at most {} rows", mostOwnRows)};
    }
    Json table = Json::array();
    for (const std::string& id : ids) {
        Json row = rowInForce(source, edits, id);
        if (!row.is_object() || id.empty() || id.find(':') != std::string::npos) {
            return Error{fmt::format("{}.{}", source.id, excerpt(id)),
                         "expected an object, under an id with no colon"};
        }
        Json shown = row;
        shown.erase("hidden");
        if (source.kind == TableSource::Kind::Attributed && shown != printedRow(source, id)) {
            row["origin"] = "gm";
        }
        if (!figures) {
            row["id"] = id;
        }
        if (source.kind == TableSource::Kind::Quoted) {
            for (const auto& [key, printed] : printedTable(source).items()) {
                if (!row.contains(key) || row[key].size() != printed.size()) {
                    return Error{fmt::format("{}.{}.{}", source.id, figuresRow, key),
                                 "expected " + counted(countOf(printed), "number", "numbers")};
                }
            }
            quote(book, source.id, row);
        }
        table.push_back(std::move(row));
    }
    const auto unread =
        Reader::run((figures ? table.front() : table).dump(), [&](Reader& io) { source.read(io, book); });
    if (!unread) {
        return Error{named(unread.error().place, source, ids), unread.error().cause};
    }
    return unread->empty() ? ok() : Error{named(unread->front(), source, ids), "no such field"};
}

Result<Shared<Rulebook>> amended(const TableEdits& edits) {
    if (edits.empty()) {
        return standardRulebook();
    }
    Rulebook book = *standardRulebook();
    for (const auto& [table, rows] : edits) {
        const TableSource* source = findById(tableSources(), table);
        if (source == nullptr) {
            return Error{excerpt(table), "no such table can be changed"};
        }
        if (const Status done = amend(book, *source, edits); !done) {
            return done.error();
        }
    }
    Checker check;
    checkArms(check, book.character);
    checkCover(check, book.combat, book.character);
    checkTraits(check, book.character);
    checkMakers(check, book.character);
    checkStory(check, book);
    checkTables(check, book.warband);
    checkTables(check, book.regiment, book.character);
    if (const Status sound = check.status(); !sound) {
        return sound.error();
    }
    return Shared<Rulebook>(std::move(book));
}

} // namespace

Result<RulesInForce> rulesFrom(HouseRules house) {
    const auto book = amended(house.tables);
    if (!book) {
        return Error{"tables." + book.error().place, book.error().cause};
    }
    return RulesInForce(*book, std::move(house));
}

} // namespace hmr::storage
