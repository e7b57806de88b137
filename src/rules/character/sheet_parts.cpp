#include "rules/character/sheet_parts.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>
#include <set>
#include <tuple>
#include <utility>

namespace hmr {

namespace {

/// Lists the parts of two versions of a sheet.
class PartLister {
public:
    PartLister(const Character& a, const Character& b, const CharacterRules& rules)
        : a_(a), b_(b), rules_(rules) {}

    std::vector<SheetPart> all() {
        addParticulars();
        addStatsAndSkills();
        addTraits();
        addReputations();
        addMagic();
        addBelongings();
        addCondition();
        return std::move(parts_);
    }

private:
    using Kind = SheetPart::Kind;
    using Text = std::function<std::string(const Character&)>;

    template <class Get, class Set>
    SheetPart& add(const std::string& name, Kind kind, const Get& get, const Set& set, const Text& text,
                   const std::string& row = {}) {
        return parts_.emplace_back(
            SheetPart{.id = name + row,
                      .name = name,
                      .kind = kind,
                      .text = text,
                      .same = [get](const Character& x, const Character& y) { return get(x) == get(y); },
                      .copy = [get, set](Character& to, const Character& from) { set(to, get(from)); }});
    }

    template <class Value>
    SheetPart& addField(const std::string& name, Kind kind, Value Character::* field, const Text& text) {
        return add(
            name, kind, [field](const Character& c) { return c.*field; },
            [field](Character& c, Value value) { c.*field = std::move(value); }, text);
    }

    SheetPart& addWords(const std::string& name, Kind kind, std::string Character::* field) {
        return addField(name, kind, field, [field](const Character& c) { return c.*field; });
    }

    /// Two additions to the end of a text are both kept.
    void addProse(const std::string& name, Kind kind, std::string Character::* field) {
        addWords(name, kind, field).combine = [field](Character& to, const Character& base,
                                                      const Character& first, const Character& second) {
            if (!(first.*field).starts_with(base.*field) || !(second.*field).starts_with(base.*field)) {
                return false;
            }
            const std::string added = (second.*field).substr((base.*field).size());
            const bool joined = added.starts_with('\n') || added.starts_with(' ') || added.starts_with(',');
            to.*field = (second.*field).starts_with(first.*field) ? second.*field
                        : (first.*field).starts_with(second.*field)
                            ? first.*field
                            : first.*field + (joined ? "" : "\n") + added;
            return true;
        };
    }

    template <class Id, class Table>
    void addChoice(const std::string& name, Kind kind, std::optional<Id> Character::* field,
                   const Table& table) {
        addField(name, kind, field, [field, &table](const Character& c) {
            return c.*field ? byId(table, *(c.*field)).name : "";
        });
    }

    /// Returns the rows of either version, once each.
    template <class Row>
    static std::vector<Row> rowsOf(std::vector<Row> rows, const std::vector<Row>& others) {
        for (const Row& row : others) {
            if (findById(rows, row.id) == nullptr) {
                rows.push_back(row);
            }
        }
        return rows;
    }

    template <class Row, class Id>
    static std::optional<Row> rowIn(const std::vector<Row>& rows, const Id& id) {
        const Row* row = findById(rows, id);
        return row == nullptr ? std::nullopt : std::optional(*row);
    }

    template <class Row, class Id>
    static void putRow(std::vector<Row>& rows, const Id& id, const std::optional<Row>& row) {
        Row* known = findById(rows, id);
        if (!row) {
            eraseById(rows, id);
        } else {
            (known == nullptr ? rows.emplace_back() : *known) = *row;
        }
    }

    template <class Row, class Describe>
    void addRows(const std::string& name, Kind kind, std::vector<Row> Character::* list, Describe describe) {
        for (const Row& row : rowsOf(a_.*list, b_.*list)) {
            const auto get = [list, id = row.id](const Character& c) { return rowIn(c.*list, id); };
            add(
                name, kind, get,
                [list, id = row.id](Character& c, const std::optional<Row>& value) {
                    putRow(c.*list, id, value);
                },
                [get, describe](const Character& c) { return get(c) ? describe(*get(c)) : ""; },
                toHex(row.id.bits));
        }
    }

    /// Adds some words of a row that both versions have.
    template <class Row, class Id>
    void addDetail(const std::string& name, std::vector<Row> Character::* list, const Id& id,
                   std::string Row::* field, const std::string& key) {
        if (findById(a_.*list, id) == nullptr || findById(b_.*list, id) == nullptr) {
            return;
        }
        const auto get = [=](const Character& c) { return rowIn(c.*list, id).value_or(Row{}).*field; };
        add(
            name, Kind::Written, get,
            [=](Character& c, std::string words) { byId(c.*list, id).*field = std::move(words); }, get, key);
    }

    /// Returns a test for the purchases of a name with a level after it, such as "Parry 3".
    static std::function<bool(std::string_view)> levelsOf(std::string name) {
        return [name = std::move(name) + " "](std::string_view purchase) {
            return purchase.starts_with(name) && wholeNumber(purchase.substr(name.size()));
        };
    }

    template <class Set>
    void addLevel(const std::string& name, const std::function<int(const Character&)>& level,
                  const Set& set) {
        SheetPart& part = add(name, Kind::Built, level, set, [level](const Character& c) {
            return level(c) == 0 ? "" : std::to_string(level(c));
        });
        part.level = level;
        part.boughtBy = levelsOf(name);
    }

    void addParticulars() {
        // The GM's calendar runs a career, and with it a man's rank and regiment.
        const Kind station = a_.service ? Kind::Played : Kind::Built;
        addWords("Name", Kind::Written, &Character::name);
        addField("Sex", Kind::Built, &Character::sex,
                 [](const Character& c) { return c.sex == Sex::Male ? "Man" : "Woman"; });
        addChoice("Nation", Kind::Built, &Character::nation, rules_.nations);
        addWords("Native language", Kind::Built, &Character::nativeLanguage);
        addChoice("Rank", station, &Character::rank, rules_.ranks);
        addChoice("Troop type", Kind::Built, &Character::troop, rules_.troops);
        addWords("Regiment", station, &Character::regiment);
        addField("Service record", station, &Character::service, [](const Character& c) {
            return c.service ? counted(countOf((*c.service)->record), "entry", "entries") : "";
        });
        addField("Budget", Kind::Built, &Character::budget,
                 [](const Character& c) { return std::to_string(c.budget); });
        addRows("Free points", Kind::Owned, &Character::grants,
                [](const Grant& grant) { return fmt::format("{}: {}", grant.points, grant.reason); });
        addField("Portrait", Kind::Written, &Character::portrait, [](const Character& c) {
            return c.portrait ? "picture " + c.portrait->text().substr(0, 6) : "";
        });
        addProse("History", Kind::Written, &Character::history);
        addProse("Notes", Kind::Written, &Character::notes);
    }

    void addStatsAndSkills() {
        for (const Stat stat : allStats) {
            addLevel(
                std::string(nameOf(stat)), [stat](const Character& c) { return c.stat(stat); },
                [stat](Character& c, int level) { setStat(c, stat, level); });
        }
        std::set<SkillRef> listed;
        for (const Character* version : {&a_, &b_}) {
            for (const Training& training : version->skills) {
                if (listed.insert({training.ref.skill, nameKey(training.ref.speciality)}).second) {
                    addSkill(training.ref);
                }
            }
        }
    }

    void addSkill(const SkillRef& ref) {
        const CharacterRules& rules = rules_;
        addLevel(
            nameOf(ref, rules), [ref](const Character& c) { return trainingIn(c, ref).level; },
            [ref, &rules](Character& c, int level) { setLevel(c, ref, level, rules); });
        const std::string name = "Master Die in " + nameOf(ref, rules);
        const auto master = [ref](const Character& c) { return trainingIn(c, ref).master; };
        SheetPart& part = add(
            name, Kind::Built, master,
            [ref, &rules](Character& c, bool has) { train(c, {ref, trainingIn(c, ref).level, has}, rules); },
            [master](const Character& c) { return master(c) ? "yes" : ""; });
        part.level = master;
        part.boughtBy = [name](std::string_view purchase) { return purchase == name; };
    }

    void addTraits() {
        const CharacterRules& rules = rules_;
        for (const Advantage& advantage : rowsOf(a_.advantages, b_.advantages)) {
            const AdvantageId id = advantage.id;
            const std::string& name = byId(rules.advantages, id).name;
            const auto level = [id](const Character& c) { return advantageLevel(c, id); };
            SheetPart& part = add(
                "Advantage", Kind::Built, level,
                [advantage](Character& c, int to) {
                    Advantage row = rowIn(c.advantages, advantage.id).value_or(advantage);
                    row.level = to;
                    putRow(c.advantages, row.id, to > 0 ? std::optional(row) : std::nullopt);
                },
                [id, &rules](const Character& c) {
                    const auto row = rowIn(c.advantages, id);
                    return row ? nameOf(*row, rules) + (row->detail.empty() ? "" : ": " + row->detail) : "";
                },
                id.text());
            part.level = level;
            part.boughtBy = [name](std::string_view purchase) {
                return purchase == name || levelsOf(name)(purchase);
            };
            addDetail(name + ", in words", &Character::advantages, id, &Advantage::detail, id.text());
        }
        for (const Problem& problem : rowsOf(a_.problems, b_.problems)) {
            const auto get = [id = problem.id](const Character& c) {
                const auto row = rowIn(c.problems, id);
                return row ? std::optional(Problem{id, row->kind, row->detail}) : std::nullopt;
            };
            add(
                "Problem", Kind::Built, get,
                [id = problem.id](Character& c, const std::optional<Problem>& row) {
                    putRow(c.problems, id, row);
                },
                [get, &rules](const Character& c) {
                    const auto row = get(c);
                    return !row ? ""
                                : nameOf(*row, rules) +
                                      (row->kind && !row->detail.empty() ? ": " + row->detail : "");
                },
                toHex(problem.id.bits));
        }
    }

    /// A Reputation's dice are those that were paid for, so that a die bought at home and one lost in play
    /// both count.
    void addReputations() {
        for (const Reputation& reputation : rowsOf(a_.reputations, b_.reputations)) {
            const ReputationId id = reputation.id;
            const std::string key = toHex(id.bits);
            const auto row = [id](const Character& c) { return rowIn(c.reputations, id); };
            const auto dice = [row](const Character& c) {
                return row(c) ? row(c)->rating + row(c)->lost : -1;
            };
            SheetPart& part = add(
                fmt::format("{} Reputation", nameOf(reputation.kind)), Kind::Built, dice,
                [reputation](Character& c, int to) {
                    Reputation changed = rowIn(c.reputations, reputation.id).value_or(reputation);
                    changed.setRating(std::clamp(to - changed.lost, 0, highestRating));
                    putRow(c.reputations, changed.id, to >= 0 ? std::optional(changed) : std::nullopt);
                },
                [row](const Character& c) {
                    const auto held = row(c);
                    return !held ? ""
                                 : fmt::format("{} {}{}, with {}", titleOf(*held), held->rating,
                                               held->damaged > 0 ? fmt::format(" ({} damaged)", held->damaged)
                                                                 : "",
                                               held->party);
                },
                key);
            part.level = [dice](const Character& c) { return std::max(0, dice(c)); };
            part.boughtBy = [titles = std::pair(titleOf(reputation), titleOf(row(b_).value_or(reputation)))](
                                std::string_view purchase) {
                return levelsOf("“" + titles.first + "”")(purchase) ||
                       levelsOf("“" + titles.second + "”")(purchase);
            };
            addDetail("A Reputation’s words", &Character::reputations, id, &Reputation::nature, key);
            addDetail("“" + titleOf(reputation) + "” is with", &Character::reputations, id,
                      &Reputation::party, key);
            if (row(a_) && row(b_)) {
                addHarm(reputation);
            }
        }
    }

    void addHarm(const Reputation& reputation) {
        const auto harm = [id = reputation.id](const Character& c) {
            const Reputation row = rowIn(c.reputations, id).value_or(Reputation{});
            return std::tuple(row.damaged, row.lost, row.gifted);
        };
        add(
            "Harm to “" + titleOf(reputation) + "”", Kind::Played, harm,
            [id = reputation.id](Character& c, const std::tuple<int, int, int>& to) {
                Reputation& row = byId(c.reputations, id);
                const int dice = row.rating + row.lost;
                std::tie(row.damaged, row.lost, row.gifted) = to;
                row.setRating(std::clamp(dice - row.lost, 0, highestRating));
            },
            [harm](const Character& c) {
                return fmt::format("{} damaged, {} lost", std::get<0>(harm(c)), std::get<1>(harm(c)));
            },
            toHex(reputation.id.bits));
    }

    void addMagic() {
        add(
            "Magic", Kind::Built,
            [](const Character& c) {
                Magician tradition = *c.magic;
                tradition.spells.clear();
                return tradition;
            },
            [](Character& c, Magician tradition) {
                tradition.spells = c.magic->spells;
                c.magic = std::move(tradition);
            },
            [&rules = rules_](const Character& c) { return describeMagic(c, rules); });
        for (const Spell& spell : rowsOf(a_.magic->spells, b_.magic->spells)) {
            const auto get = [id = spell.id](const Character& c) { return rowIn(c.magic->spells, id); };
            add(
                "Spell", Kind::Built, get,
                [id = spell.id](Character& c, const std::optional<Spell>& row) {
                    c.magic.edit([&](Magician& magic) { putRow(magic.spells, id, row); });
                },
                [get](const Character& c) {
                    const auto known = get(c);
                    return !known ? ""
                                  : fmt::format("{}, {}: {} {} {}", titleOf(*known), diceText(*known),
                                                powersText(*known), known->effect, known->method);
                },
                toHex(spell.id.bits))
                .boughtBy = [titles = std::pair(titleOf(spell), titleOf(get(b_).value_or(spell)))](
                                std::string_view purchase) {
                const auto title = purchase.substr(0, purchase.rfind(" at "));
                return title != purchase && (title == titles.first || title == titles.second);
            };
        }
    }

    void addBelongings() {
        const CharacterRules& rules = rules_;
        addRows("Weapon", Kind::Owned, &Character::arms, [&rules](const Arm& arm) {
            return byId(rules.weapons, arm.weapon).name + (arm.broken     ? ", broken"
                                                           : arm.dulledIn ? ", dulled"
                                                                          : "");
        });
        std::set<ArmourId> pieces(a_.armour.begin(), a_.armour.end());
        pieces.insert(b_.armour.begin(), b_.armour.end());
        for (const ArmourId& piece : pieces) {
            const auto worn = [piece](const Character& c) { return contains(c.armour, piece); };
            add(
                "Armour", Kind::Owned, worn,
                [piece](Character& c, bool wears) {
                    std::erase(c.armour, piece);
                    c.armour.insert(c.armour.end(), wears ? 1 : 0, piece);
                },
                [worn, name = byId(rules.armour, piece).name](const Character& c) {
                    return worn(c) ? name : "";
                },
                piece.text());
        }
        addProse("Kit", Kind::Owned, &Character::kit);
        addField("Purse", Kind::Owned, &Character::purse, [](const Character& c) { return textOf(c.purse); })
            .combine = [](Character& to, const Character& base, const Character& first,
                          const Character& second) {
            const int pence = first.purse.pence + second.purse.pence - base.purse.pence;
            to.purse.pence = std::abs(pence) <= Money::most ? pence : to.purse.pence;
            return to.purse.pence == pence;
        };
    }

    void addCondition() {
        add(
            "Wounds", Kind::Played,
            [](const Character& c) { return std::tuple(c.creature, c.wounds, c.condition); },
            [](Character& c, const auto& state) { std::tie(c.creature, c.wounds, c.condition) = state; },
            [&rules = rules_](const Character& c) { return describeCondition(c, rules); });
    }

    const Character& a_;
    const Character& b_;
    const CharacterRules& rules_;
    std::vector<SheetPart> parts_;
};

} // namespace

std::vector<SheetPart> partsOf(const Character& a, const Character& b, const CharacterRules& rules) {
    return PartLister(a, b, rules).all();
}

std::vector<Change> changesBetween(const Character& before, const Character& after,
                                   const CharacterRules& rules) {
    std::vector<Change> changes;
    for (const SheetPart& part : partsOf(before, after, rules)) {
        if (!part.same(before, after)) {
            changes.push_back({part.name, part.text(before), part.text(after)});
        }
    }
    const auto addEntries = [&](const Character& having, const Character& lacking,
                                std::string Change::* side) {
        for (const XpEntry& entry : having.xp) {
            if (findById(lacking.xp, entry.id) == nullptr) {
                changes.emplace_back(Change{.what = "XP"}).*side =
                    fmt::format("{:+}: {}", entry.amount, entry.reason);
            }
        }
    };
    addEntries(before, after, &Change::before);
    addEntries(after, before, &Change::after);
    return changes;
}

} // namespace hmr
