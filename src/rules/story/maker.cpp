#include "rules/story/maker.h"

#include "core/autopilot.h"
#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/people.h"
#include "rules/character/skills.h"

#include <fmt/format.h>

#include <array>
#include <iterator>
#include <utility>

namespace hmr {

namespace {

using Use = StoryLine::Use;

constexpr int mostTries = 30;

RollPrompt promptToMake(const std::string& what, int dice) {
    return {.key = {std::nullopt, "make"},
            .name = "One roll",
            .pool = {.dice = dice},
            .what = what,
            .risks = {fmt::format("The dice decide what is made. Press Space to have the app roll them, or "
                                  "roll {} yourself and type / and every face.",
                                  dice)}};
}

NationId countryOf(const Roster& roster, DiceSource& dice) {
    const std::array countries{NationId{"portuguese"}, NationId{"spanish"}};
    const auto natives = [&](const NationId& nation) {
        return std::ranges::count_if(
            roster.all(), [&](const auto& man) { return man->role == Role::Other && man->nation == nation; });
    };
    return natives(countries[0]) == natives(countries[1]) ? dice.pick(countries)
                                                          : std::ranges::max(countries, {}, natives);
}

std::vector<std::string> linesOf(const std::vector<StoryLine>& table, Use use, int face,
                                 const std::string& of) {
    std::vector<std::string> lines;
    for (const StoryLine& each : table) {
        if (!each.retired && each.use == use && (face == 0 || each.face == face) &&
            (each.of.empty() || each.of == of)) {
            // A line written for this kind is likelier than one that suits anybody. A loose die's are offered
            // by name.
            lines.insert(lines.end(), each.of.empty() || face != 0 ? 1 : 6, each.name);
        }
    }
    return lines;
}

/// Returns a name whose surname nobody in the campaign has, if one comes up.
std::string freshNameFor(const Character& person, const PersonKind& kind, const Campaign& campaign,
                         DiceSource& dice) {
    const CharacterRules& rules = campaign.rules->character;
    const NationInfo& nation = byId(rules.nations, person.nation.value());
    std::string surname;
    const auto taken = [&](const Shared<Character>& other) { return other->name.ends_with(surname); };
    for (int tries = 0;
         tries == 0 || (tries < mostTries && std::ranges::any_of(campaign.roster.all(), taken)); ++tries) {
        surname = dice.pick(nation.surnames);
    }
    const std::string& given = dice.pick(person.sex == Sex::Male ? nation.men : nation.women);
    return replaced(replaced(textOr(kind.style, "{given} {surname}"), "{given}", given), "{surname}",
                    surname);
}

} // namespace

Maker::Maker(Campaign& campaign, Context& context, const std::optional<std::string>& what)
    : campaign_(campaign), context_(context),
      prompt_(promptToMake(what.value_or(""), campaign.rules->story.figures.dice)),
      roll_(what ? throwOneRoll(prompt_, context) : OneRoll()),
      dice_(seedFrom(context, fmt::format("names.{}", roll_.rerolls))),
      country_(countryOf(campaign.roster, dice_)) {
    requireCampaign(campaign);
}

int Maker::choose(const std::string& why, int face, const std::vector<std::string>& names) {
    if (names.empty()) {
        throw Refusal(fmt::format("The table for {} has nothing for a {}. Add a row on the Rules page.",
                                  prompt_.what, face));
    }
    return entryFor({std::nullopt, fmt::format("make.{}.{}.{}", roll_.rerolls, why, face)}, face, names,
                    dice_.below(countOf(names)), context_);
}

std::string Maker::line(const std::vector<StoryLine>& table, Use use, const std::string& of) {
    const std::vector<std::string> lines = linesOf(table, use, 0, of);
    return lines.empty() ? "" : dice_.pick(lines);
}

std::string Maker::degree(const std::vector<StoryLine>& table) {
    for (int width = sets().front().width; width > 1; --width) {
        if (const auto lines = linesOf(table, Use::Degree, width, {}); !lines.empty()) {
            return dice_.pick(lines);
        }
    }
    return {};
}

std::vector<std::string> Maker::looseLines(const std::vector<StoryLine>& table, const std::string& of) {
    std::vector<std::string> chosen;
    for (const int face : roll_.roll.waste()) {
        if (const auto lines = linesOf(table, Use::Loose, face, of); !lines.empty()) {
            chosen.push_back(lines.at(choose("loose", face, lines)));
        }
    }
    return chosen;
}

CharacterId Maker::addPerson(const PersonKind& kind, const PersonWanted& wanted, int betterBy) {
    const CharacterRules& rules = campaign_.rules->character;
    const std::vector<StoryLine>& lines = campaign_.rules->story.personLines;
    Character person = newCharacter(CharacterId::random(), rules);
    person.role = Role::Other;
    person.stage = Stage::InPlay;
    person.sex = wanted.sex.value_or(kind.sex.value_or(dice_.below(2) == 0 ? Sex::Male : Sex::Female));
    setNation(person, wanted.nation.value_or(kind.nations.empty() ? country_ : dice_.pick(kind.nations)),
              rules);
    const RankedName typed = splitRank(wanted.name, rules);
    person.name = textOr(typed.name, freshNameFor(person, kind, campaign_, dice_));
    person.rank = typed.rank ? typed.rank : kind.rank;
    person.purse = kind.purse;
    addPackage(person, kind.package, rules);
    for (Training& training : person.skills) {
        training.level =
            std::max(training.level, std::min(training.level + betterBy, rules.creation.limitInPlay));
    }
    for (const WeaponId& weapon : kind.weapons) {
        person.arms.push_back({ArmId::random(), issuedFor(weapon, person, rules)});
    }
    // Two people in one evening should not look alike.
    const auto fresh = [&](Use use, std::string Persona::* part) {
        std::string text;
        const auto taken = [&](const Shared<Character>& other) {
            return other->persona && (**other->persona).*part == text;
        };
        for (int tries = 0;
             tries == 0 || (tries < mostTries && std::ranges::any_of(campaign_.roster.all(), taken));
             ++tries) {
            text = line(lines, use, kind.id.text());
        }
        return text;
    };
    person.persona =
        Persona{kind.name, fresh(Use::Look, &Persona::look), fresh(Use::Manner, &Persona::manner),
                fresh(Use::Want, &Persona::want), fresh(Use::Secret, &Persona::secret)};
    campaign_.roster.put(person);
    return person.id;
}

std::string Maker::village() {
    const StoryFigures& figures = campaign_.rules->story.figures;
    const auto& all = country_.text() == "spanish" ? figures.spanishVillages : figures.portugueseVillages;
    std::vector<std::string> unused;
    std::ranges::copy_if(all, std::back_inserter(unused), [&](const std::string& name) {
        return std::ranges::none_of(campaign_.journal->notes,
                                    [&](const Shared<Note>& note) { return note->title.ends_with(name); });
    });
    return dice_.pick(unused.empty() ? all : unused);
}

NoteId Maker::addPlace(const Site& site, const std::string& village,
                       const std::vector<std::string>& details) {
    const std::string view = line(campaign_.rules->story.placeLines, Use::Look, site.id.text());
    Note note{.id = NoteId::random(),
              .kind = Note::Kind::Place,
              .title = capitalised(replaced(site.name, "{village}", village)),
              .body = {view.empty() ? "" : "> " + view}};
    for (const std::string& detail : details) {
        note.secrets.text += detail.empty() ? "" : "- " + detail + '\n';
    }
    note.secrets.text += fmt::format("\nFor a fight here, use the ready ground “{}”.",
                                     byId(campaign_.rules->combat.grounds, site.ground).name);
    campaign_.journal.edit([&](Journal& journal) { journal.notes.emplace_back(note); });
    return note.id;
}

void Maker::report(const std::string& made) const {
    context_.note({.kind = {"story.made"},
                   .words = {{"what", fmt::format("{}: {}", prompt_.what, made)}},
                   .roll = RollRecord{.pool = prompt_.pool, .roll = roll_.roll, .used = sets().front()},
                   .origin = Origin::Ours,
                   .visibility = Visibility::GmOnly});
}

Command makePerson(PersonWanted wanted) {
    return {"make a person", [wanted = std::move(wanted)](Campaign& campaign, Context& context) {
                Maker maker(campaign, context, std::nullopt);
                std::vector<PersonKind> kinds = onOffer(campaign.rules->story.kinds);
                std::erase_if(kinds, [&](const PersonKind& kind) {
                    return wanted.kind ? kind.id != wanted.kind
                                       : (wanted.sex && kind.sex && kind.sex != wanted.sex) ||
                                             (wanted.nation && !kind.nations.empty() &&
                                              !contains(kind.nations, *wanted.nation));
                });
                if (kinds.empty()) {
                    throw Refusal("The table has no such kind of person. Add one on the Rules page.");
                }
                const CharacterId id = maker.addPerson(maker.dice().pick(kinds), wanted);
                if (const auto& held = wanted.reputation) {
                    // He is now on a sheet, so the players know his name.
                    campaign.roster.edit(id, [&](Character& person) { person.shown = true; });
                    campaign.roster.edit(held->first,
                                         [&, name = campaign.roster.at(id).name](Character& holder) {
                                             Reputation& reputation = byId(holder.reputations, held->second);
                                             reputation.party = name;
                                             reputation.person = id;
                                         });
                }
            }};
}

Command rollPerson() {
    return {"roll a person", [](Campaign& campaign, Context& context) {
                const StoryTables& tables = campaign.rules->story;
                Maker maker(campaign, context, "a person");
                const PersonKind kind = maker.rowFor(tables.kinds);
                const CharacterId id = maker.addPerson(kind, {}, maker.sets().front().width - 2);
                std::string notes = maker.degree(tables.personLines);
                for (const std::string& line : maker.looseLines(tables.personLines, kind.id.text())) {
                    notes += '\n' + line;
                }
                campaign.roster.edit(id, [&](Character& person) { person.gmNotes = trimmed(notes); });
                maker.report(fullName(campaign.roster.at(id), campaign.rules->character));
            }};
}

Command rollPlace() {
    return {"roll a place", [](Campaign& campaign, Context& context) {
                const StoryTables& tables = campaign.rules->story;
                Maker maker(campaign, context, "a place");
                const Site site = maker.rowFor(tables.sites);
                const std::string village = maker.village();
                const std::string degree = maker.degree(tables.placeLines);
                std::vector<std::string> details = maker.looseLines(tables.placeLines, site.id.text());
                details.insert(details.begin(), degree);
                const NoteId id = maker.addPlace(site, village, details);
                maker.report(campaign.journal->find(id)->title);
            }};
}

} // namespace hmr
