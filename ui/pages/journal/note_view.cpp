#include "ui/pages/journal/note_view.h"

#include "core/text.h"
#include "rules/commands/journal.h"
#include "ui/widgets/parts.h"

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
    QObject::connect(
        view, &MarkdownView::audienceWanted, view,
        [pageContext, view](const Handout& handout, const QPoint& place) {
            popUp(view, place, [&](QMenu& menu) {
                const auto offer = [&](const QString& text, std::optional<CharacterId> to) {
                    addItem(
                        menu, text,
                        [&open = pageContext.session, shown = Handout{handout.text, handout.picture, to}] {
                            emit open.handedOut(shown);
                        });
                };
                offer(tr("Show everybody"), std::nullopt);
                for (const Character* man : pageContext.session.campaign().roster.party()) {
                    if (pageContext.tray.phones().contains(man->id)) {
                        offer(tr("Show only %1").arg(qt(shortName(*man, pageContext.session.rules()))),
                              man->id);
                    }
                }
            });
        });
    return view;
}

} // namespace hmr::ui
