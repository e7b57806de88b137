#include "rules/commands/handover.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/merge.h"
#include "rules/character/people.h"
#include "rules/character/sheet_parts.h"
#include "rules/secrets/gate.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace hmr {

namespace {

using Sheets = std::vector<ExchangedSheet>;

/// Each side remembers this many versions of a man.
constexpr int versionsKept = 8;

/// Returns the sheet without what ties it to one campaign.
Character detached(Character character) {
    character.gmNotes.clear();
    character.persona.reset();
    character.role = Role::Party;
    character.absent = false;
    character.shown = false;
    for (Reputation& reputation : character.reputations) {
        reputation.person.reset();
        reputation.company.reset();
    }
    return character;
}

Sheets sheetsOf(const Campaign& campaign, CharacterId id) {
    Sheets sheets = campaign.handover->sheets;
    std::erase_if(sheets, [&](const ExchangedSheet& each) { return each.id != id; });
    sheets.erase(sheets.begin(), sheets.end() - std::min(countOf(sheets), versionsKept));
    return sheets;
}

void remember(Handover& handover, ExchangedSheet version) {
    std::erase_if(handover.sheets, [&](const ExchangedSheet& each) {
        return each.id == version.id && each.lineage.includes(version.lineage) &&
               version.lineage.includes(each.lineage);
    });
    if (std::ranges::count(handover.sheets, version.id, &ExchangedSheet::id) >= versionsKept) {
        handover.sheets.erase(std::ranges::find(handover.sheets, version.id, &ExchangedSheet::id));
    }
    handover.sheets.push_back(std::move(version));
}

/// Returns the newest version that both lineages include. Files that crossed in the post leave two, neither
/// of which includes the other, and those are merged.
std::optional<Character> sharedVersion(const Sheets& known, const Lineage& a, const Lineage& b,
                                       const CharacterRules& rules) {
    Sheets newest;
    for (const ExchangedSheet& each : known) {
        const auto covers = [&](const ExchangedSheet& other) { return other.lineage.includes(each.lineage); };
        if (each.lineage != Lineage{} && a.includes(each.lineage) && b.includes(each.lineage) &&
            std::ranges::none_of(newest, covers)) {
            std::erase_if(newest,
                          [&](const ExchangedSheet& other) { return each.lineage.includes(other.lineage); });
            newest.push_back(each);
        }
    }
    if (newest.empty()) {
        return std::nullopt;
    }
    std::ranges::stable_sort(newest, std::greater{},
                             [](const ExchangedSheet& each) { return each.lineage.sent; });
    Character sheet = *newest.front().sheet;
    Lineage lineage = newest.front().lineage;
    for (auto other = newest.begin() + 1; other != newest.end() && !lineage.includes(other->lineage);
         ++other) {
        Conflicts unanswered;
        sheet = mergeSheets({sharedVersion(known, lineage, other->lineage, rules), sheet, *other->sheet},
                            unanswered, rules);
        lineage.add(other->lineage);
    }
    return sheet;
}

/// Returns whoever the file is most likely to be: by id, by an earlier file of his, or by name.
const Character* likelyMatch(const Campaign& campaign, const Campaign& file, const Character& his) {
    const Character* sameId = campaign.roster.find(his.id);
    if (campaign.kind == FileKind::Character) {
        const Character& ours = *campaign.roster.all().front();
        const bool wasOurs = std::ranges::any_of(
            file.handover->sheets, [&](const ExchangedSheet& each) { return each.sheet->id == ours.id; });
        return wasOurs ? &ours : sameId;
    }
    if (sameId != nullptr && sameName(sameId->name, his.name)) {
        return sameId;
    }
    const Character* found = sameId;
    for (const ExchangedSheet& each : campaign.handover->sheets) {
        const Character* holder = campaign.roster.find(each.id);
        if (holder != nullptr && each.sheet->id == his.id &&
            (sameId == nullptr || (holder != sameId && file.handover->lineage.includes(each.lineage)) ||
             sameName(each.sheet->name, his.name))) {
            found = holder;
        }
    }
    return found != nullptr ? found
                            : onlyPersonNamed(campaign.roster, his.name, his.id, campaign.rules->character);
}

/// Finds what the two sides last shared, and which of them has the newer state of play.
SheetVersions versionsOf(const Campaign& campaign, const Character& ours, const Campaign& file,
                         const Character& his) {
    const bool atTable = campaign.kind == FileKind::Campaign;
    const Lineage& theirs = file.handover->lineage;
    Sheets known = sheetsOf(campaign, ours.id);
    Lineage mine = campaign.handover->lineage;
    for (const ExchangedSheet& each : known) {
        mine.add(each.lineage);
    }
    // A campaign includes every file that was ever sent from it, and so need not remember them.
    if (atTable && his.id == ours.id) {
        mine.sent = std::max(mine.sent, theirs.sent);
    }
    std::ranges::copy(sheetsOf(file, his.id), std::back_inserter(known));
    known.push_back({his.id, theirs, his});
    if (!atTable) {
        known.push_back({ours.id, mine, ours});
    }
    auto base = sharedVersion(known, mine, theirs, campaign.rules->character);
    return atTable || theirs.sent < mine.sent || (theirs.sent == mine.sent && base)
               ? SheetVersions{std::move(base), ours, his, Version::Here}
               : SheetVersions{std::move(base), his, ours, Version::File};
}

/// Asks whether the file holds this man, unless that is plain. The answer is none if he was not asked.
std::optional<Version> askWho(const Campaign& campaign, const Character& ours, const Character& his,
                              const std::optional<Character>& base, Conflicts& conflicts) {
    const bool renamed = !sameName(ours.name, his.name) && !trimmed(ours.name).empty() &&
                         !(base && sameName(base->name, his.name));
    const bool stranger = ours.id != his.id &&
                          std::ranges::none_of(sheetsOf(campaign, ours.id), [&](const ExchangedSheet& each) {
                              return each.sheet->id == his.id;
                          });
    if (!renamed && (!stranger || campaign.kind == FileKind::Character)) {
        return std::nullopt;
    }
    return conflicts
        .settle({.id = std::string(whoIsHe),
                 .what = stranger
                             ? fmt::format("Is this the {} who is already here, or another?", nameOf(ours))
                             : fmt::format("Is {} renamed {}, or is this another man?", nameOf(ours),
                                           nameOf(his)),
                 .here = "Another man",
                 .file = stranger ? "The same man" : "Renamed"})
        .value_or(Version::Here);
}

} // namespace

Campaign characterFile(const Campaign& campaign, CharacterId id, const SentAt& now) {
    const Campaign view = viewFor(campaign, Viewer::playerOf(id));
    Campaign file{
        .kind = FileKind::Character, .rules = view.rules, .clock = view.clock, .pictures = view.pictures};
    const Character sheet = detached(view.roster.at(id));
    Handover handover{.lineage = campaign.handover->lineage, .sheets = sheetsOf(view, id)};
    for (const ExchangedSheet& each : handover.sheets) {
        handover.lineage.add(each.lineage);
    }
    if (campaign.kind == FileKind::Campaign) {
        handover.lineage.sent = now;
        remember(handover, {id, handover.lineage, sheet});
    }
    file.handover = std::move(handover);
    file.roster.put(sheet);
    dropUnusedPictures(file);
    return file;
}

SheetImport planSheetImport(const Campaign& campaign, const Campaign& file, Conflicts& conflicts) {
    const Character& his = *file.roster.all().front();
    SheetImport plan{
        .merged = his, .pictures = file.pictures, .handover = *campaign.handover, .clock = campaign.clock};
    const Character* ours = likelyMatch(campaign, file, his);
    if (ours != nullptr) {
        SheetVersions versions = versionsOf(campaign, *ours, file, his);
        // A player takes the GM's ruling for who he is.
        const auto who = file.handover->lineage.sent > campaign.handover->lineage.sent &&
                                 campaign.kind == FileKind::Character
                             ? std::nullopt
                             : askWho(campaign, *ours, his, versions.base, conflicts);
        if (who == Version::Here) {
            plan.merged.id = campaign.roster.find(his.id) == nullptr ? his.id : CharacterId::random();
            ours = nullptr;
        } else {
            if (who && ours->id == his.id) {
                versions.played.name = his.name;
            }
            plan.replaces = ours->id;
            plan.clock = versions.playedIs == Version::File ? file.clock : campaign.clock;
            plan.merged = mergeSheets(std::move(versions), conflicts, campaign.rules->character);
            plan.merged.gmNotes = ours->gmNotes;
            plan.merged.persona = ours->persona;
        }
    }
    if (campaign.kind == FileKind::Character) {
        plan.handover.lineage.add(file.handover->lineage);
        for (ExchangedSheet& each : plan.handover.sheets) {
            each.id = plan.merged.id;
        }
        for (const ExchangedSheet& each : sheetsOf(file, his.id)) {
            remember(plan.handover, {plan.merged.id, each.lineage, each.sheet});
        }
    }
    remember(plan.handover, {plan.merged.id, file.handover->lineage, detached(his)});
    for (Reputation& reputation : plan.merged.reputations) {
        const Reputation* known = ours == nullptr ? nullptr : findById(ours->reputations, reputation.id);
        if (known == nullptr || known->party != reputation.party) {
            reputation.person.reset();
            reputation.company.reset();
            plan.newReputations.insert(plan.newReputations.end(), campaign.kind == FileKind::Campaign ? 1 : 0,
                                       reputation.id);
        }
    }
    return plan;
}

Command importCharacter(SheetImport plan) {
    return {"import a character", [plan = std::move(plan)](Campaign& campaign, Context& context) {
                const CharacterRules& rules = campaign.rules->character;
                const int changes =
                    plan.replaces
                        ? countOf(changesBetween(campaign.roster.at(*plan.replaces), plan.merged, rules))
                        : 0;
                if (campaign.kind == FileKind::Character) {
                    if (!plan.replaces) {
                        throw Refusal("That is a different character. Start a campaign to hold both.");
                    }
                    campaign.roster = {};
                }
                campaign.pictures.insert(plan.pictures.begin(), plan.pictures.end());
                campaign.roster.put(plan.merged);
                campaign.handover = plan.handover;
                campaign.clock = plan.clock;
                dropUnusedPictures(campaign);
                if (changes > 0 || !plan.replaces) {
                    context.note({.kind = {plan.replaces ? "character.updated" : "character.imported"},
                                  .subjects = {subjectOf(plan.merged, rules)},
                                  .numbers = {{"changes", changes}},
                                  .origin = Origin::Ours});
                }
            }};
}

std::vector<std::string> knownGroups(const Campaign& campaign) {
    std::set<std::string> groups;
    for (const Company& company : *campaign.companies) {
        groups.insert(titleOf(company));
    }
    for (const auto& character : campaign.roster.all()) {
        for (const Reputation& reputation : character->reputations) {
            if (reputation.kind == ReputationKind::Institutional && !trimmed(reputation.party).empty()) {
                groups.insert(reputation.party);
            }
        }
    }
    return {groups.begin(), groups.end()};
}

} // namespace hmr
