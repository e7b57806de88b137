#include "ui/widgets/key_map.h"

#include "ui/widgets/parts.h"

#include <algorithm>

namespace hmr::ui {

const std::vector<Binding>& keyMap() {
    using K = QKeySequence;
    static const std::vector<Binding> bindings{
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
        {Act::NewOther, Actions::tr("New &other character"), {}},
        {Act::Import, Actions::tr("&Import a player’s file…"), {K("Ctrl+I")}},
        {Act::Export, Actions::tr("&Send to the player as a file…"), {K("Ctrl+Shift+E")}},
        {Act::Duplicate, Actions::tr("D&uplicate"), {K("Ctrl+Shift+D")}},
        {Act::Rebuild, Actions::tr("Open in the &builder"), {}},
        {Act::SwitchRole, Actions::tr("&Move into or out of the party"), {}},
        {Act::Delete, Actions::tr("&Delete"), {}},
        {Act::EditSheet, Actions::tr("&Edit the sheet"), {K("E")}},
        {Act::Find, Actions::tr("&Find a character"), {K("Ctrl+F")}},
        {Act::NextCharacter, Actions::tr("Ne&xt character"), {K("Ctrl+PgDown")}},
        {Act::PreviousCharacter, Actions::tr("&Previous character"), {K("Ctrl+PgUp")}},
        {Act::CampaignPage, Actions::tr("Campaign"), {K("Ctrl+1")}},
        {Act::CharactersPage, Actions::tr("Characters"), {K("Ctrl+2")}},
        {Act::DicePage, Actions::tr("Odds"), {K("Ctrl+0")}},
        {Act::ShowLog, Actions::tr("Show the &log"), {K("Ctrl+L")}},
        {Act::DarkTheme, Actions::tr("&Dark theme"), {K("Ctrl+Shift+T")}},
        {Act::FocusDice, Actions::tr("Go to the dice field"), {K("Ctrl+D")}},
        {Act::Who, Actions::tr("Who rolls"), {K("W")}},
        {Act::Stat, Actions::tr("Stat, or size of pool"), {K("S")}},
        {Act::Skill, Actions::tr("Skill"), {K("K")}},
        {Act::Difficulty, Actions::tr("Difficulty"), {K("D")}},
        {Act::Modifier, Actions::tr("Modifier"), {K("M")}},
        {Act::Advantages, Actions::tr("Advantages"), {K("A")}},
        {Act::Stake, Actions::tr("Stake a Reputation"), {K("R")}},
        {Act::Oppose, Actions::tr("Opposition"), {K("O")}},
        {Act::More, Actions::tr("More ways to roll"), {K("X")}},
        {Act::ChangeResult, Actions::tr("Change the last result"), {K("C")}},
        {Act::Keys, Actions::tr("&Keys and dice"), {K("F1")}},
        {Act::About, Actions::tr("&About"), {}},
    };
    return bindings;
}

QString keyOf(Act act) {
    return std::ranges::find(keyMap(), act, &Binding::act)->keys.value(0).toString(QKeySequence::NativeText);
}

Actions::Actions(QWidget& window) {
    for (const Binding& binding : keyMap()) {
        auto* action = new QAction(binding.text, this);
        action->setShortcuts(binding.keys);
        window.addAction(action);
        actions_[binding.act] = action;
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
