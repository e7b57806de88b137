#pragma once

#include "app/document.h"
#include "app/play.h"
#include "rules/commands/characters.h"
#include "rules/journal/note.h"
#include "ui/models/text.h"

#include <QObject>
#include <QPointF>
#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace hmr::ui {

/// Wraps the open document for Qt, and tracks the selected character. Every change goes through this class.
class Session : public QObject {
    Q_OBJECT
public:
    explicit Session(app::Document document) : document_(std::move(document)) {}

    const app::Document& document() const { return document_; }

    const Campaign& campaign() const { return document_.campaign(); }

    const CharacterRules& rules() const { return campaign().rules->character; }

    bool playersFile() const { return campaign().kind == FileKind::Character; }

    /// Returns the selected character, or null if there is none. The pointer lasts until the next change.
    const Character* current() const;
    void select(CharacterId id);

    /// Asks the window to show whatever a link can lead to.
    void visit(const Target& target) { emit visited(target); }

    void open(app::Document document);

    /// Runs a command that needs no dice from the table. A refusal is shown, and changes nothing.
    bool perform(Command command);

    /// Works like `perform`, but returns a refusal for the caller to show.
    Status tryTo(Command command);

    /// Edits the current character.
    bool edit(const QString& label, CharacterEdit change, std::string_view field = {});
    bool edit(const QString& label, const std::function<void(Character&)>& change,
              std::string_view field = {});

    const app::Play& play() const { return play_; }

    /// Takes a step in play, such as starting a move or answering its prompt.
    Status play(const std::function<Status(app::Play&)>& step);

    void undo();
    void redo();
    Result<app::Stored> saveAs(const app::Path& path, const app::Backups& backups);

signals:
    /// The campaign, its file or the selection has changed.
    void changed();
    /// Another document has taken this one's place. `changed` follows.
    void opened();
    void noticed(const QString& message);
    void visited(const hmr::Target& target);

    /// The GM is showing this to the players.
    void handedOut(const hmr::Handout& handout);
    /// The GM wants this battle on the Battles page, which is already shown.
    void battleWanted(const hmr::BattleId& battle);
    /// The GM wants this note beside every page.
    void pinned(const hmr::NoteId& note);
    /// The GM wants this mission as a file of its own.
    void adventureWanted(const hmr::NoteId& mission);
    /// The GM has pointed at this place, in yards, on the fight's map.
    void pointed(const QPointF& place);

private:
    void showWhoChanged(const Campaign& before);

    app::Document document_;
    app::Play play_{document_};
    std::optional<CharacterId> selected_;
};

} // namespace hmr::ui
