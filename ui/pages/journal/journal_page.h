#pragma once

#include "ui/pages/journal/note_card.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QLineEdit>

#include <optional>

namespace hmr::ui {

/// The list of notes, beside the open note.
class JournalPage : public Panel {
    Q_OBJECT

public:
    explicit JournalPage(PageContext pageContext);

    void open(NoteId id);
    void add(Note::Kind kind);

protected:
    void refresh() override;

private:
    void list();

    ActionTable* list_ = new ActionTable(tr("Notes"));
    QLineEdit* filter_ = new QLineEdit;
    NoteCard* card_;
    QWidget* empty_ = nullptr;
    QWidget* full_ = nullptr;
    std::optional<NoteId> open_;
    /// The journal as last shown, used to find which note an undo has changed.
    Shared<Journal> seen_;
};

} // namespace hmr::ui
