#include "app/walk.h"
#include "rules/campaign/references.h"
#include "rules/character/spellcraft.h"
#include "rules/commands/calendar.h"
#include "rules/commands/companies.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/finale.h"
#include "rules/story/session_end.h"
#include "support/table.h"

#include <optional>
#include <string>
#include <string_view>

namespace hmr::app {

namespace {

Command randomNoteCommand(const Campaign& campaign, DiceSource& dice) {
    const Directory directory = directoryOf(campaign);
    if (campaign.journal->notes.empty() || dice.below(6) == 0) {
        return addNote(NoteId::random(), dice.pick(allNoteKinds), "Note");
    }
    const Note& note = *dice.pick(campaign.journal->notes);
    const std::string name = dice.pick(directory.entries()).name;
    const PictureId picture{std::string(64, dice.pick(std::string_view("abc")))};
    switch (dice.below(7)) {
    case 0: return deleteNote(note.id);
    case 1: return renameNote(note.id, name + "s", note.title);
    case 2: return addPicture(note.id, &Note::secrets, picture, std::string("picture"), name);
    case 3: return removePicture(note.id, picture);
    default: return writeNote(note.id, &Note::body, textOf(note.body, directory) + "[[" + name + "]]");
    }
}

Command randomCompanyCommand(const Campaign& campaign, DiceSource& dice) {
    const CompanyId id = dice.pick(*campaign.companies).id;
    const Character& man = *dice.pick(campaign.roster.all());
    switch (dice.below(10)) {
    case 0: return deleteCompany(id);
    case 1: return renameCompany(id, dice.below(2) == 0 ? "Guards" : "Rifles", "");
    case 2:
        return setReputationParty(
            man.id, man.reputations.empty() ? ReputationId{} : man.reputations.back().id, "Guards");
    case 3:
    case 4:
        return editCompany(id, "holdings", [reputation = ReputationId::random()](Company& company) {
            company.reputations = {{.id = reputation, .kind = ReputationKind::Institutional, .rating = 2}};
            company.carried = Carried{"victory", 2};
        });
    case 5:
        return inSkirmish("a victory",
                          [](const SkirmishDraft& draft) { decide(draft, Ending::Victory, Origin::Gm); });
    case 6: return setUpSkirmish(SkirmishId::random());
    default:
        return editCompany(id, "edit",
                           [quality = dice.pick(allQualities), level = dice.below(7)](Company& company) {
                               company.qualities[quality].lasting = level;
                           });
    }
}

} // namespace

Command randomCampaignEdit(const Campaign& campaign, DiceSource& dice) {
    const int pick = dice.below(24);
    if (pick < 2 || campaign.companies->size() < 2 || campaign.roster.all().empty()) {
        return addCompany(CompanyId::random());
    }
    const Character& man = *dice.pick(campaign.roster.all());
    switch (pick) {
    case 2:
        return campaign.clock.sitting == Clock::Sitting::Open
                   ? endSession({.xp = {{man.id, 2}}}, NoteId::random())
                   : startSession();
    case 3: return passInterval({dice.below(40) * Moment::day, dice.below(2) == 0, dice.below(2) == 0});
    case 4:
        return buyAdvance(man.id, dice.pick(offersFor(man, rules())).id,
                          dice.below(2) == 0 ? std::optional("luck") : std::nullopt);
    case 5:
        return learnSpell(man.id, adapted(dice.pick(rules().magic.spells), man, SpellId::random(), rules()),
                          {});
    case 6:
        return man.magic->spells.empty()
                   ? startSession()
                   : rollDice({.roller = casting(man, dice.pick(man.magic->spells), rules())}, "cast");
    case 7: return pay({.amount = {dice.below(500) - 100}, .divided = true, .shares = {{man.id, 1}}});
    case 8: return addCreature(CharacterId::random(), dice.pick(rules().creatures).id);
    case 9:
        return editWitchery([kind = dice.pick(allWitcheries)](Witchery& witchery) { witchery.kind = kind; });
    default: return pick < 15 ? randomNoteCommand(campaign, dice) : randomCompanyCommand(campaign, dice);
    }
}

} // namespace hmr::app
