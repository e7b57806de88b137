#include "ui/pages/journal/note_view.h"

#include "core/text.h"
#include "rules/campaign/journal_commands.h"

#include <string>

namespace hmr::ui {

MarkdownView* noteView(PageContext pageContext) {
    Session& session = pageContext.session;
    auto* view = new MarkdownView;
    QObject::connect(view, &MarkdownView::followed, &session, [&session](const Piece& link) {
        if (link.target) {
            session.visit(*link.target);
        } else if (const auto id = NoteId::random();
                   session.perform(addNote(id, Note::Kind::Other, std::string(trimmed(link.text))))) {
            session.visit(id);
        }
    });
    QObject::connect(view, &MarkdownView::called, &session, [pageContext](const CalledRoll& roll) {
        pageContext.tray.load(
            planFor(roll, pageContext.session.campaign().roster, pageContext.session.rules()));
    });
    QObject::connect(view, &MarkdownView::handedOut, &session, &Session::handedOut);
    return view;
}

} // namespace hmr::ui
