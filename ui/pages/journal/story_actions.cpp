#include "ui/pages/journal/story_actions.h"

#include "app/adventures.h"
#include "rules/secrets/gate.h"
#include "storage/campaign/campaign_file.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/markdown_view.h"

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

namespace hmr::ui {

namespace {

/// Shows the newest note of this kind.
void visitNewest(Session& session, Note::Kind kind) {
    for (const Shared<Note>& note : session.campaign().journal->notes | std::views::reverse) {
        if (note->kind == kind) {
            return session.visit(NoteId(note->id));
        }
    }
}

/// Returns the scene of a challenge that has just been decided, or its mission if it has no scene.
std::optional<NoteId> noteToReturnTo(const Journal& before, const Journal& after) {
    for (const Shared<Note>& note : after.notes) {
        const Note* was = note->mission.begun ? before.find(note->id) : nullptr;
        for (const Challenge& each : note->mission.challenges) {
            const Challenge* old = was == nullptr ? nullptr : findById(was->mission.challenges, each.id);
            if (old != nullptr && !old->won && each.won) {
                const Note* scene = sceneOf(after, each);
                return scene == nullptr ? note->id : scene->id;
            }
        }
    }
    return std::nullopt;
}

/// Puts the first boxed passage of a mission that has just begun on the players' screen and their phones, as
/// the players may read it. It opens no screen that is closed.
void showBriefing(PageContext pageContext, const Journal& before) {
    if (!pageContext.actions[Act::PlayersScreen]->isChecked() && pageContext.tray.phones().empty()) {
        return;
    }
    const Campaign seen = viewFor(pageContext.session.campaign(), Viewer::table());
    for (const Shared<Note>& note : seen.journal->notes) {
        if (const Note* was = before.find(note->id);
            was != nullptr && !was->mission.begun &&
            pageContext.session.campaign().journal->find(note->id)->mission.begun) {
            MarkdownView view;
            view.display(seen, *note);
            if (const auto briefing = view.firstPassage()) {
                emit pageContext.session.handedOut(*briefing);
            }
        }
    }
}

void turnAfter(PageContext pageContext, const MoveId& move, const Journal& before) {
    Session& session = pageContext.session;
    const auto turnTo = [&](Act page) { pageContext.actions[page]->trigger(); };
    if (move.name == "story.roll_mission" || move.name == "story.roll_place") {
        visitNewest(session, move.name == "story.roll_place" ? Note::Kind::Place : Note::Kind::Mission);
    } else if (move.name == "story.roll_person" || move.name == "story.person" ||
               move.name == "story.someone") {
        session.visit(CharacterId(session.campaign().roster.all().back()->id));
    } else if (move.name == "mission.begin") {
        showBriefing(pageContext, before);
    } else if (move.name == "mission.fight") {
        turnTo(Act::CombatPage);
    } else if (move.name == "mission.skirmish") {
        turnTo(Act::SkirmishPage);
    } else if (move.name == "mission.cards") {
        turnTo(Act::CardsPage);
    } else if (move.about.game != Game::Story && &before != &*session.campaign().journal) {
        if (const auto note = noteToReturnTo(before, *session.campaign().journal)) {
            session.visit(*note);
        }
    }
}

} // namespace

void connectStoryActions(PageContext pageContext, QWidget& window) {
    for (const auto& [act, name] : {std::pair(Act::RollMission, "story.roll_mission"),
                                    {Act::RollPerson, "story.roll_person"},
                                    {Act::RollPlace, "story.roll_place"},
                                    {Act::NewPerson, "story.person"},
                                    {Act::Jot, "story.jot"}}) {
        pageContext.actions.on(act, &window, [pageContext, name = name, &window] {
            makeFirstMove(pageContext, {Game::Story}, name, &window);
        });
    }
    QObject::connect(&pageContext.tray, &DiceTray::played, &window,
                     [pageContext](const MoveId& move, const Campaign& before) {
                         turnAfter(pageContext, move, *before.journal);
                     });
}

void addReadyAdventures(QMenu& menu, Session& session) {
    for (storage::Loaded& ready : storage::readyAdventures()) {
        const QString title = qt(titleOf(ready.campaign));
        addItem(menu, title, [&session, file = std::move(ready.campaign)] {
            const auto plan = app::planAdventure(file, session.campaign());
            if (!plan) {
                emit session.noticed(qt(plan.error().text()));
            } else if (session.perform(plan->command)) {
                session.visit(*plan->subject);
            }
        });
    }
}

} // namespace hmr::ui
