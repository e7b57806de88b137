#include "ui/widgets/key_map.h"

#include "ui/widgets/parts.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hmr::ui {

namespace {

using K = QKeySequence;

std::vector<Binding> windowKeys() {
    return {
        {Act::NewCampaign, Actions::tr("&New campaign"), {K("Ctrl+N")}},
        {Act::NewPlayersFile, Actions::tr("New &character, with no campaign"), {K("Ctrl+Alt+N")}},
        {Act::Open, Actions::tr("&Open…"), {K("Ctrl+O")}},
        {Act::OpenSample, Actions::tr("Open the sa&mple campaign"), {}},
        {Act::Save, Actions::tr("&Save"), {K("Ctrl+S")}},
        {Act::SaveAs, Actions::tr("Save &as…"), {K("Ctrl+Shift+S")}},
        {Act::RestoreBackup, Actions::tr("Open a &backup…"), {}},
        {Act::ArchiveLog, Actions::tr("Archive the older &log…"), {}},
        {Act::Print, Actions::tr("&Print…"), {K("Ctrl+P")}},
        {Act::Quit, Actions::tr("&Quit"), {K("Ctrl+Q")}},
        {Act::Undo, Actions::tr("&Undo"), {K("Ctrl+Z")}},
        {Act::Redo, Actions::tr("&Redo"), {K("Ctrl+Shift+Z"), K("Ctrl+Y")}},
        {Act::NewCharacter, Actions::tr("&New member of the party"), {K("Ctrl+Shift+N")}},
        {Act::NewOther, Actions::tr("New &other character, in the builder"), {}},
        {Act::Import,
         Actions::tr("&Import a player’s file, an adventure, house rules or a roster…"),
         {K("Ctrl+I")}},
        {Act::Export, Actions::tr("&Send to the player as a file…"), {K("Ctrl+Shift+E")}},
        {Act::PasteRoster, Actions::tr("Paste rows from a spreadsheet…"), {K("Ctrl+Shift+V")}},
        {Act::ExportParty, Actions::tr("Send the &whole party their files…"), {}},
        {Act::ExportRoster, Actions::tr("Export the roster as CSV, for the GM…"), {}},
        {Act::ExportJournal, Actions::tr("Export the journal as Markdown…"), {}},
        {Act::ExportGmJournal, Actions::tr("Export the journal with GM notes…"), {}},
        {Act::ExportRules, Actions::tr("Share the house rules with the players…"), {}},
        {Act::ExportGmRules, Actions::tr("Share the house rules and creatures with a GM…"), {}},
        {Act::CopyStatBlock, Actions::tr("&Copy as a stat block"), {K("Ctrl+Shift+C")}},
        {Act::Duplicate, Actions::tr("D&uplicate"), {K("Ctrl+Shift+D")}},
        {Act::Rebuild, Actions::tr("Open in the &builder"), {}},
        {Act::SwitchRole, Actions::tr("&Move into or out of the party"), {}},
        {Act::Absent, Actions::tr("&Absent this evening"), {}},
        {Act::ShowCharacter, Actions::tr("S&hown to the players"), {}},
        {Act::Retire, Actions::tr("&Retire from play"), {}},
        {Act::Delete, Actions::tr("&Delete"), {}},
        {Act::EditSheet, Actions::tr("&Edit the sheet"), {K("E")}, Scope::Rolling},
        {Act::Find, Actions::tr("&Find a character"), {K("Ctrl+F")}},
        {Act::NextCharacter, Actions::tr("Ne&xt character"), {K("Ctrl+PgDown")}},
        {Act::PreviousCharacter, Actions::tr("&Previous character"), {K("Ctrl+PgUp")}},
        {Act::CampaignPage, Actions::tr("Campaign"), {K("Ctrl+1")}},
        {Act::CharactersPage, Actions::tr("Characters"), {K("Ctrl+2")}},
        {Act::CombatPage, Actions::tr("Combat"), {K("Ctrl+3")}},
        {Act::SkirmishPage, Actions::tr("Skirmish"), {K("Ctrl+4")}},
        {Act::CardsPage, Actions::tr("Cards"), {K("Ctrl+5")}},
        {Act::JournalPage, Actions::tr("Journal"), {K("Ctrl+6")}},
        {Act::CompaniesPage, Actions::tr("Companies"), {K("Ctrl+7")}},
        {Act::PeninsulaMap, Actions::tr("Map of the Peninsula"), {}},
        {Act::Companions, Actions::tr("Companion games"), {}},
        {Act::CareersPage, Actions::tr("Careers"), {K("Ctrl+8")}},
        {Act::BattlesPage, Actions::tr("Battles"), {K("Ctrl+B")}},
        {Act::WarbandsPage, Actions::tr("Warbands"), {K("Ctrl+Shift+B")}},
        {Act::RealmsPage, Actions::tr("Realms"), {K("Ctrl+M")}},
        {Act::WebPage, Actions::tr("The web of Reputations"), {K("Ctrl+R")}},
        {Act::Search, Actions::tr("Search, or run a command…"), {K("Ctrl+K")}},
        {Act::Sitting, Actions::tr("Start or end the game session"), {K("Ctrl+G")}},
        {Act::PassTime, Actions::tr("Let time pass…"), {K("Ctrl+T")}},
        {Act::AwardXp, Actions::tr("Award XP…"), {}},
        {Act::SpendXp, Actions::tr("Spend XP"), {K("Ctrl+U")}},
        {Act::Merciful, Actions::tr("Play skirmishes by the Merciful house rules"), {}},
        {Act::Pay, Actions::tr("Pay, or share loot…"), {}},
        {Act::NewNote, Actions::tr("New note"), {K("Ctrl+J")}},
        {Act::EditNote, Actions::tr("Edit the note, or stop"), {K("Ctrl+E")}},
        {Act::PinNote, Actions::tr("Pin the note beside every page, or unpin it"), {K("F3")}},
        {Act::Jot, Actions::tr("Jot a line in the log…"), {K("F2")}},
        {Act::RollMission, Actions::tr("Roll a mission"), {K("Ctrl+Shift+M")}},
        {Act::RollPerson, Actions::tr("Roll a person"), {}},
        {Act::RollPlace, Actions::tr("Roll a place"), {}},
        {Act::NewPerson, Actions::tr("New p&erson, of any kind…"), {K("Ctrl+Shift+O")}},
        {Act::NewCompany, Actions::tr("New Company"), {}},
        {Act::PlayersScreen, Actions::tr("Players’ screen"), {K("Ctrl+Shift+P")}},
        {Act::OpenTable, Actions::tr("Open the table to phones…"), {K("Ctrl+Shift+L")}},
        {Act::GrantRequest, Actions::tr("Do the first thing that the phones are waiting for"), {K("F4")}},
        {Act::RevealFight, Actions::tr("Show the players the fight before it begins"), {}},
        {Act::HidePicture, Actions::tr("Take the picture or text off the players’ screen"), {}},
        {Act::RulesPage, Actions::tr("Rules"), {K("Ctrl+9")}},
        {Act::DicePage, Actions::tr("Odds"), {K("Ctrl+0")}},
        {Act::ShowLog, Actions::tr("Show the &log"), {K("Ctrl+L")}},
        {Act::DarkTheme, Actions::tr("&Dark theme"), {K("Ctrl+Shift+T")}},
    };
}

std::vector<Binding> playKeys() {
    return {
        {Act::FocusDice, Actions::tr("Go to the dice field"), {K("Ctrl+D")}},
        {Act::Who, Actions::tr("Who rolls"), {K("W")}, Scope::Rolling},
        {Act::Stat, Actions::tr("Stat, or size of pool"), {K("S")}, Scope::Rolling},
        {Act::Skill, Actions::tr("Skill"), {K("K")}, Scope::Rolling},
        {Act::Difficulty, Actions::tr("Difficulty"), {K("D")}, Scope::Rolling},
        {Act::Modifier, Actions::tr("Modifier"), {K("M")}, Scope::Rolling},
        {Act::Advantages, Actions::tr("Advantages"), {K("A")}, Scope::Rolling},
        {Act::Stake, Actions::tr("Stake a Reputation"), {K("R")}, Scope::Rolling},
        {Act::Oppose, Actions::tr("Opposition"), {K("O")}, Scope::Rolling},
        {Act::More, Actions::tr("More ways to roll"), {K("X")}, Scope::Rolling},
        {Act::ChangeResult, Actions::tr("Change the last result"), {K("C")}},
        {Act::ToDo, Actions::tr("Settle the first to-do"), {K("T")}},
        {Act::AllToDos, Actions::tr("Settle or waive any to-do"), {K("U")}},
        {Act::Fire, Actions::tr("Fire, then the target’s key"), {K("F")}, Scope::Fighting},
        {Act::Melee, Actions::tr("Melee, then the target’s key"), {K("B")}, Scope::Fighting},
        {Act::Load, Actions::tr("Load"), {K("L")}, Scope::Fighting},
        {Act::FixBayonet, Actions::tr("Fix or unfix the bayonet"), {K("X")}, Scope::Fighting},
        {Act::Aim, Actions::tr("Aim"), {K("I")}, Scope::Fighting},
        {Act::Dodge, Actions::tr("Dodge"), {K("D")}, Scope::Fighting},
        {Act::Parry, Actions::tr("Parry"), {K("P")}, Scope::Fighting},
        {Act::Move, Actions::tr("Move"), {K("V")}, Scope::Fighting},
        {Act::OtherAction, Actions::tr("Any other action, or a called shot"), {K("O")}, Scope::Fighting},
        {Act::AlsoAction, Actions::tr("Add another action"), {K("W")}, Scope::Fighting},
        {Act::ChangeSet, Actions::tr("Change the next set"), {K("E")}, Scope::Fighting},
        {Act::SkipSet, Actions::tr("Skip the next set"), {K("S")}, Scope::Fighting},
        {Act::ApplyAll,
         Actions::tr("Apply every set that needs no more dice"),
         {K("Shift+Return"), K("Shift+Enter")},
         Scope::Fighting},
        {Act::SkipRounds, Actions::tr("Skip rounds until someone is loaded"), {K("Z")}, Scope::Fighting},
        {Act::Cannon, Actions::tr("Ball, grape or shell"), {K("K")}, Scope::Fighting},
        {Act::RowStake, Actions::tr("Stake a Reputation"), {K("R")}, Scope::Seated},
        {Act::RowAdvantages, Actions::tr("Advantages"), {K("A")}, Scope::Seated},
        {Act::RowModifier, Actions::tr("Modifier"), {K("M")}, Scope::Seated},
        {Act::Overrule, Actions::tr("The GM’s rulings on this row"), {K("G")}, Scope::Seated},
        {Act::AddRow, Actions::tr("Add someone"), {K("N")}, Scope::Seated},
        {Act::TableMenu, Actions::tr("End it, or put it aside"), {K("Q")}, Scope::Seated},
        {Act::Begin,
         Actions::tr("Begin the skirmish, or go on in the builder"),
         {K("Ctrl+Return"), K("Ctrl+Enter")}},
        {Act::Fight, Actions::tr("Fight: weapon and attacks"), {K("F")}, Scope::Skirmishing},
        {Act::Lead, Actions::tr("Lead"), {K("L")}, Scope::Skirmishing},
        {Act::Rally, Actions::tr("Rally"), {K("Y")}, Scope::Skirmishing},
        {Act::Cover, Actions::tr("See to orders"), {K("V")}, Scope::Skirmishing},
        {Act::Steady, Actions::tr("Steady, if shaken"), {K("S")}, Scope::Skirmishing},
        {Act::Obstacle, Actions::tr("An obstacle, for stakes"), {K("B")}, Scope::Skirmishing},
        {Act::TakeOver, Actions::tr("Take over a comrade’s dice"), {K("H")}, Scope::Skirmishing},
        {Act::Orders, Actions::tr("Hand out the order dice"), {K("O")}, Scope::Skirmishing},
        {Act::EnemyDice, Actions::tr("Type the enemy’s dice"), {K("E")}, Scope::Skirmishing},
        {Act::CardStake, Actions::tr("Agree the stake"), {K("S")}, Scope::Gambling},
        {Act::Cheat, Actions::tr("Cheat, or stop"), {K("X")}, Scope::Gambling},
        {Act::Onward, Actions::tr("Next step, phase or week"), {K("N")}, Scope::Governing},
        {Act::PageRules, Actions::tr("This page’s &rules"), {K("F1")}},
        {Act::Keys, Actions::tr("&Keys and dice"), {K("Shift+F1")}},
        {Act::About, Actions::tr("&About"), {}},
    };
}

std::vector<Binding> groundKeys() {
    return {
        {Act::Charge, Actions::tr("Charge, then the target’s key"), {K("H")}, Scope::Fighting},
        {Act::TakeCover, Actions::tr("Take cover"), {K("J")}, Scope::Fighting},
        {Act::Flee, Actions::tr("Flee"), {K("Shift+F")}, Scope::Fighting},
        {Act::Surrender, Actions::tr("Surrender"), {K("Y")}, Scope::Fighting},
        {Act::GoTo, Actions::tr("Move to the place that you click"), {K("Shift+V")}, Scope::Fighting},
        {Act::SelectMen, Actions::tr("Select a group of men"), {K("Shift+A")}, Scope::Fighting},
        {Act::OrderAll, Actions::tr("Give the selected men one order"), {K("Shift+O")}, Scope::Fighting},
        {Act::PlaceWest, Actions::tr("Put him five yards west"), {K("Shift+Left")}, Scope::Fighting},
        {Act::PlaceEast, Actions::tr("Put him five yards east"), {K("Shift+Right")}, Scope::Fighting},
        {Act::PlaceNorth, Actions::tr("Put him five yards north"), {K("Shift+Up")}, Scope::Fighting},
        {Act::PlaceSouth, Actions::tr("Put him five yards south"), {K("Shift+Down")}, Scope::Fighting},
        {Act::SendWest, Actions::tr("Order him five yards further west"), {K("Alt+Left")}, Scope::Fighting},
        {Act::SendEast, Actions::tr("Order him five yards further east"), {K("Alt+Right")}, Scope::Fighting},
        {Act::SendNorth, Actions::tr("Order him five yards further north"), {K("Alt+Up")}, Scope::Fighting},
        {Act::SendSouth, Actions::tr("Order him five yards further south"), {K("Alt+Down")}, Scope::Fighting},
        {Act::Draw, Actions::tr("Draw or erase on the map"), {K("Shift+D")}, Scope::Fighting},
        {Act::Ground, Actions::tr("A ready ground, or a picture"), {K("Shift+G")}, Scope::Fighting},
        {Act::Fog, Actions::tr("Fog, and the players’ view"), {K("Shift+S")}, Scope::Fighting},
        {Act::Ruler, Actions::tr("Measure on the map"), {K("Shift+R")}, Scope::Fighting},
        {Act::Pointer, Actions::tr("Point on the players’ screen"), {K("Shift+P")}, Scope::Fighting},
        {Act::EnlargeMap,
         Actions::tr("Enlarge the map, or bring back the rows"),
         {K("Shift+M")},
         Scope::Fighting},
        {Act::FitMap, Actions::tr("Fit the map to the fight"), {K("Home")}, Scope::Fighting},
        {Act::ZoomIn, Actions::tr("Zoom in"), {K("PgUp")}, Scope::Fighting},
        {Act::ZoomOut, Actions::tr("Zoom out"), {K("PgDown")}, Scope::Fighting},
    };
}

} // namespace

const std::vector<Binding>& keyMap() {
    static const std::vector<Binding> bindings = [] {
        std::vector<Binding> all = windowKeys();
        std::ranges::move(playKeys(), std::back_inserter(all));
        std::ranges::move(groundKeys(), std::back_inserter(all));
        return all;
    }();
    return bindings;
}

QString keyOf(Act act) {
    return nameOfKey(std::ranges::find(keyMap(), act, &Binding::act)->keys.value(0));
}

QString nameOfKey(const QKeySequence& key) {
    return key.toString(QKeySequence::NativeText).replace("Return", "Enter");
}

Actions::Actions(QWidget& window) {
    for (const Binding& binding : keyMap()) {
        auto* action = new QAction(binding.text, this);
        window.addAction(action);
        actions_[binding.act] = action;
    }
    setScope(Scope::Rolling);
}

void Actions::setScope(Scope scope) {
    if (std::exchange(scope_, scope) == scope) {
        return;
    }
    for (const Binding& binding : keyMap()) {
        actions_.at(binding.act)->setShortcuts(binding.liveIn(scope) ? binding.keys : QList<QKeySequence>{});
    }
}

void Actions::on(Act act, const QObject* context, const std::function<void()>& run) const {
    connect(actions_.at(act), &QAction::triggered, context, run);
}

QPushButton* Actions::button(Act act, const QString& text) const {
    QAction* action = actions_.at(act);
    QPushButton* made =
        ui::button(text.isEmpty() ? action->text().remove('&') : text, [action] { action->trigger(); });
    made->setToolTip(keyOf(act));
    return made;
}

} // namespace hmr::ui
