#pragma once

#include "ui/widgets/parts.h"

#include <QAction>
#include <QKeySequence>
#include <QList>
#include <QObject>
#include <QPushButton>
#include <QString>
#include <QWidget>

#include <functional>
#include <map>
#include <vector>

namespace hmr::ui {

/// Where a key works. Letters mean one thing while the dice bar holds an ordinary roll, and another in each
/// game. `Seated` covers fights, skirmishes and cards.
enum class Scope { Always, Rolling, Seated, Fighting, Skirmishing, Gambling, Governing };

/// Everything that has a key or a place in the menus.
enum class Act {
    NewCampaign,
    NewPlayersFile,
    Open,
    OpenSample,
    Save,
    SaveAs,
    RestoreBackup,
    ArchiveLog,
    Print,
    Quit,
    Undo,
    Redo,
    NewCharacter,
    NewOther,
    Import,
    Export,
    ExportParty,
    PasteRoster,
    ExportRoster,
    ExportJournal,
    ExportGmJournal,
    ExportRules,
    ExportGmRules,
    CopyStatBlock,
    RulesPage,
    PageRules,
    Duplicate,
    Rebuild,
    SwitchRole,
    Absent,
    ShowCharacter,
    Retire,
    Delete,
    EditSheet,
    Find,
    NextCharacter,
    PreviousCharacter,
    CampaignPage,
    CharactersPage,
    CombatPage,
    SkirmishPage,
    CardsPage,
    JournalPage,
    CompaniesPage,
    WebPage,
    Companions,
    PeninsulaMap,
    CareersPage,
    BattlesPage,
    WarbandsPage,
    RealmsPage,
    Onward,
    Search,
    Sitting,
    PassTime,
    AwardXp,
    SpendXp,
    Merciful,
    Pay,
    NewNote,
    EditNote,
    PinNote,
    Jot,
    RollMission,
    RollPerson,
    RollPlace,
    NewPerson,
    NewCompany,
    PlayersScreen,
    OpenTable,
    GrantRequest,
    RevealFight,
    HidePicture,
    DicePage,
    ShowLog,
    DarkTheme,
    FocusDice,
    Who,
    Stat,
    Skill,
    Difficulty,
    Modifier,
    Advantages,
    Stake,
    Oppose,
    More,
    ChangeResult,
    ToDo,
    AllToDos,
    Fire,
    Melee,
    Load,
    FixBayonet,
    Aim,
    Dodge,
    Parry,
    Move,
    Charge,
    TakeCover,
    Flee,
    Surrender,
    GoTo,
    SelectMen,
    OrderAll,
    PlaceWest,
    PlaceEast,
    PlaceNorth,
    PlaceSouth,
    SendWest,
    SendEast,
    SendNorth,
    SendSouth,
    Draw,
    Ground,
    Fog,
    Ruler,
    Pointer,
    EnlargeMap,
    FitMap,
    ZoomIn,
    ZoomOut,
    OtherAction,
    AlsoAction,
    RowStake,
    RowAdvantages,
    RowModifier,
    Overrule,
    ChangeSet,
    SkipSet,
    ApplyAll,
    AddRow,
    SkipRounds,
    Cannon,
    TableMenu,
    Begin,
    Fight,
    Lead,
    Rally,
    Cover,
    Steady,
    Obstacle,
    TakeOver,
    Orders,
    EnemyDice,
    CardStake,
    Cheat,
    Keys,
    About
};

struct Binding {
    Act act;
    QString text;
    QList<QKeySequence> keys;
    Scope scope = Scope::Always;

    bool liveIn(Scope now) const {
        return scope == Scope::Always || scope == now ||
               (scope == Scope::Seated && now != Scope::Rolling && now != Scope::Governing);
    }
};

/// The one key map. A plain letter works whenever no text is being typed; digits always type dice.
const std::vector<Binding>& keyMap();

/// Returns the key to show beside the action, such as "Ctrl+S", or an empty string if it has none.
QString keyOf(Act act);
/// Returns the key as this system's keyboards name it: "Ctrl+S" is "⌘S" on macOS.
QString nameOfKey(const QKeySequence& key);

/// The window's actions. Pages and menus share them, so each key has one owner.
class Actions : public QObject {
    Q_OBJECT
public:
    explicit Actions(QWidget& window);

    QAction* operator[](Act act) const { return actions_.at(act); }

    void on(Act act, const QObject* context, const std::function<void()>& run) const;

    /// Enables the shortcuts that work in this scope, and removes the others.
    void setScope(Scope scope);

    Scope scope() const { return scope_; }

    /// A button that triggers the action.
    QPushButton* button(Act act, const QString& text = {}) const;

private:
    std::map<Act, QAction*> actions_;
    Scope scope_ = Scope::Always;
};

} // namespace hmr::ui
