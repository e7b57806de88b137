#include "ui/pages/journal/journal_page.h"

#include "rules/commands/journal.h"
#include "ui/models/finder.h"
#include "ui/pages/journal/story_actions.h"

#include <QFrame>
#include <QMenu>

#include <algorithm>
#include <utility>

namespace hmr::ui {

JournalPage::JournalPage(PageContext pageContext)
    : Board(pageContext), card_(new NoteCard(pageContext)), seen_(pageContext.session.campaign().journal) {
    const auto fill = [this](QMenu& menu) { fillNew(menu); };
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the notes"));
    connect(filter_, &QLineEdit::textChanged, this, &JournalPage::refresh);
    list_->setScrolling();
    QFrame* side = sideCard({filter_, {list_, 1}, row({menuButton(tr("New"), fill), {}})}, 236);
    QLayout* full = row({side, {card_, 1}}, 10);
    QLayout* empty =
        column({heading(tr("Journal"), 2.1),
                note(tr("Notes on missions, people and places, with pictures and links between "
                        "them. Each has a part that is for the GM alone.")),
                row({primary(pageContext.actions.button(Act::RollMission)), menuButton(tr("New"), fill), {}}),
                {}});
    setPlainViews(empty, full);
}

void JournalPage::fillNew(QMenu& menu) {
    for (const Note::Kind kind : allNoteKinds) {
        if (kind != Note::Kind::Recap) {
            addItem(menu, qt(nameOf(kind)), [this, kind] { add(kind); });
        }
    }
    menu.addSeparator();
    for (const Act act : {Act::RollMission, Act::RollPerson, Act::RollPlace}) {
        menu.addAction(pageContext().actions[act]);
    }
    addReadyAdventures(*menu.addMenu(tr("A ready adventure")), session());
}

void JournalPage::open(NoteId id) {
    open_ = id;
    seen_ = session().campaign().journal;
    filter_->clear();
    refresh();
    const Note& note = *campaign().journal->find(id);
    const bool blank = note.body.text.empty() && note.secrets.text.empty() && note.mission == Mission{};
    if (blank || card_->editing()) {
        card_->setEditing(blank);
    }
}

void JournalPage::add(Note::Kind kind) {
    if (const auto id = NoteId::random(); session().perform(addNote(id, kind, {}))) {
        open(id);
    }
}

void JournalPage::display() {
    const Shared<Journal> journal = session().campaign().journal;
    const Shared<Journal> before = std::exchange(seen_, journal);
    // A note that an undo has brought back, or the only one that it has changed, is turned to.
    const auto added = [&](const Shared<Note>& note) { return before->find(note->id) == nullptr; };
    const auto changed = [&](const Shared<Note>& note) { return before->find(note->id) != &*note; };
    if (!journal.sameAs(before) && std::ranges::count_if(journal->notes, added) == 1) {
        open_ = (*std::ranges::find_if(journal->notes, added))->id;
    } else if (!journal.sameAs(before) && std::ranges::count_if(journal->notes, changed) == 1 &&
               (!open_ || before->find(*open_) == journal->find(*open_))) {
        const Note& note = **std::ranges::find_if(journal->notes, changed);
        // A scene shows its mission's challenges, and so stays open when they change.
        const Note* open = open_ ? journal->find(*open_) : nullptr;
        open_ = open != nullptr && missionPlayedIn(*journal, *open) == &note ? *open_ : note.id;
    }
    if (!open_ || journal->find(*open_) == nullptr) {
        open_ = journal->notes.empty() ? std::nullopt : std::optional(journal->notes.front()->id);
    }
    showEmpty(!open_);
    list();
    if (open_) {
        list_->turnTo(idText(*open_));
        card_->display(*journal->find(*open_));
        leadOnFrom(*journal->find(*open_));
    } else {
        releaseDice();
    }
}

/// A scene has rolls of its own, so there a challenge takes no dice until Enter is pressed.
void JournalPage::leadOnFrom(const Note& note) {
    const Journal& journal = *campaign().journal;
    const Note* mission = missionPlayedIn(journal, note);
    const Note& played = mission == nullptr ? note : *mission;
    const std::vector<Move> due = dueMoves(campaign(), Viewer::gm(), {Game::Story, played.id});
    if (const Note* scene = nextScene(journal, played); scene != nullptr && scene != &note) {
        suggest(tr("Read “%1”").arg(qt(titleOf(*scene))), [this, id = scene->id] { open(id); });
    } else if (due.empty()) {
        releaseDice();
    } else if (mission != nullptr) {
        suggest(qt(due.front().label), [this, move = due.front().id, id = mission->id] {
            if (play(move) && campaign().journal->find(id)->done) {
                open(id);
            }
        });
    } else {
        follow({Game::Story, note.id});
    }
}

void JournalPage::list() {
    const QStringList headings{tr("Missions"), tr("People"), tr("Places"), tr("Notes"), tr("Recaps")};
    const QString wanted = filter_->text().trimmed();
    Lines lines;
    for (const Note::Kind kind : allNoteKinds) {
        lines.push_back(section(headings.at(static_cast<int>(kind))));
        for (const Shared<Note>& note : session().campaign().journal->notes) {
            if (note->kind == kind &&
                (wanted.isEmpty() ||
                 hasWords(folded(qt(note->title + " " + note->body.text + " " + note->secrets.text)),
                          wanted))) {
                const auto choose = [this, id = note->id] {
                    open_ = id;
                    refresh();
                };
                lines.push_back(
                    {idText(note->id),
                     {(note->mission.achieved == false ? faint(titleOf(*note)).badge(tr("Failed"), Tone::Bad)
                       : note->done                    ? faint(titleOf(*note)).badge(tr("Done"), Tone::Good)
                                    : words(titleOf(*note)).badge(note->shown ? "" : tr("GM"), Tone::Warning))
                          .below(kind == Note::Kind::Recap && note->date ? dateText(*note->date) : "")
                          .wrapped()},
                     choose});
                lines.back().removed = [this] { card_->remove(); };
            }
        }
        dropEmptySection(lines);
    }
    list_->display(std::move(lines));
}

} // namespace hmr::ui
