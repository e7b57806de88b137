#pragma once

#include "ui/pages/board.h"
#include "ui/pages/journal/note_card.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"

#include <QLineEdit>

#include <optional>

namespace hmr::ui {

/// The list of notes, beside the open note.
class JournalPage : public Board {
    Q_OBJECT

public:
    explicit JournalPage(PageContext pageContext);

    void open(NoteId id);
    void add(Note::Kind kind);

    std::optional<NoteId> openNote() const { return open_; }

protected:
    void display() override;

private:
    /// Sets what Enter does while this note is open.
    void leadOnFrom(const Note& note);
    void list();
    void fillNew(QMenu& menu);

    ActionTable* list_ = new ActionTable(tr("Notes"));
    QLineEdit* filter_ = new QLineEdit;
    NoteCard* card_;
    std::optional<NoteId> open_;
    /// The journal as last shown, used to find which note an undo has changed.
    Shared<Journal> seen_;
};

} // namespace hmr::ui
