#include "ui/pages/journal/note_card.h"

#include "core/text.h"
#include "core/typed_date.h"
#include "rules/campaign/references.h"
#include "rules/commands/journal.h"
#include "rules/journal/links.h"
#include "ui/pages/journal/mentions.h"
#include "ui/pages/journal/note_view.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QLineEdit>
#include <QPixmap>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace hmr::ui {

NoteCard::NoteCard(PageContext pageContext)
    : session_(pageContext.session), edit_(chipFor(pageContext.actions, Act::EditNote, tr("Edit"))),
      body_(editor(&Note::body,
                   tr("Write in Markdown: # heading, **bold**, - list. Type [[ to link to a note, a "
                      "person, a fight or a rule. Start a line with > to box it for reading aloud. A "
                      "roll such as Sense + Sight, Difficulty 5 can be clicked."))),
      secrets_(editor(&Note::secrets, tr("What the players do not know."))), view_(noteView(pageContext)),
      mission_(new MissionTable(pageContext)),
      arrive_(button(
          tr("The party is here"),
          [this, pageContext] { makeFirstMove(pageContext, {Game::Story, id_}, "story.arrive", this); })),
      pin_(new Chip(keyOf(Act::PinNote), [this] { emit session_.pinned(id_); })) {
    pin_->display(tr("Pin"));
    missionSide_ = scrolling(column({mission_}));
    missionSide_->setFixedWidth(px(350));
    editors_ =
        widgetOf(column({{labelled(tr("Text"), body_), 3}, {labelled(tr("For the GM alone"), secrets_), 2}}));
    editors_->hide();
    card(column({header(), withheld_, {row({{editors_, 1}, {view_, 1}, missionSide_}, 12), 1}}, 8), this);
    whileVisible(pageContext.actions, Act::EditNote, this, [this] { setEditing(editors_->isHidden()); });
}

void NoteCard::edit(const QString& label, const std::function<void(Note&)>& change) {
    session_.perform(editNote(id_, utf8(label), change));
}

LiveText* NoteCard::editor(Passage Note::* part, const QString& hint) {
    LiveText* made = linkText(
        [this, part](std::string typed) { session_.perform(writeNote(id_, part, std::move(typed))); },
        [this] { return textsOf(directoryOf(session_.campaign()).entries(), &Directory::Entry::name); });
    made->setPlaceholderText(hint);
    return made;
}

QLayout* NoteCard::header() {
    title_ = new LiveLine(
        [this](std::string typed) { session_.perform(renameNote(id_, std::move(typed), settledTitle_)); });
    title_->setObjectName("title");
    title_->setAccessibleName(tr("Title"));
    title_->setPlaceholderText(tr("Untitled"));
    title_->setFont(headingFont(1.9));
    connect(title_, &QLineEdit::editingFinished, this, [this] { settledTitle_ = utf8(title_->text()); });
    connect(title_, &QLineEdit::returnPressed, body_, qOverload<>(&QWidget::setFocus));
    kind_ = new Choice([this](int index) {
        edit(tr("change a note’s kind"), [index](Note& changed) { changed.kind = allNoteKinds.at(index); });
    });
    kind_->setAccessibleName(tr("Kind"));
    connect(shown_, &QCheckBox::clicked, this, [this](bool on) {
        edit(tr("change who may see a note"), [on](Note& changed) { changed.shown = on; });
    });
    connect(done_, &QCheckBox::clicked, this,
            [this](bool on) { edit(tr("mark a note done"), [on](Note& changed) { changed.done = on; }); });
    date_ = button({}, [this] { askDate(); });
    return column({row({{title_, 1}, pin_, edit_}),
                   row({kind_,
                        date_,
                        done_,
                        shown_,
                        {},
                        arrive_,
                        menuButton(tr("Pictures"), [this](QMenu& menu) { fillPictures(menu); }),
                        button(tr("Delete"), [this] { remove(); })})},
                  4);
}

void NoteCard::setEditing(bool editing) {
    editors_->setVisible(editing);
    edit_->display(editing ? tr("Editing") : tr("Edit"), editing);
    if (!editing) {
        view_->setFocus();
    } else if (title_->text().isEmpty()) {
        title_->setFocus();
    } else {
        body_->setFocus();
    }
}

void NoteCard::display(const Note& note) {
    const Campaign& campaign = session_.campaign();
    if (std::exchange(id_, note.id) != note.id || !title_->hasFocus()) {
        settledTitle_ = note.title;
    }
    title_->display(note.title);
    kind_->display(namesOf(allNoteKinds), static_cast<int>(note.kind));
    shown_->setChecked(note.shown);
    done_->setChecked(note.done);
    done_->setVisible(note.kind != Note::Kind::Recap &&
                      (note.date || note.done || note.kind == Note::Kind::Mission));
    date_->setText(
        note.date
            ? (note.kind == Note::Kind::Recap ? QString("%1") : tr("Due %1")).arg(qt(dateText(*note.date)))
            : tr("Give it a date…"));
    const Directory directory = directoryOf(campaign);
    body_->display(textOf(bodyOf(note, directory), directory));
    const auto titles = titlesWithheld(note, directory);
    withheld_->setVisible(!titles.empty());
    withheld_->setText(tr("The players read “…” for the links to %1. Show those notes, or give each link "
                          "other words: [[title|words]].")
                           .arg(qt(fmt::format("“{}”", fmt::join(titles, "”, “")))));
    secrets_->display(textOf(note.secrets, directory));
    view_->display(campaign, note);
    arrive_->setVisible(note.kind == Note::Kind::Place && !session_.playersFile());
    const Note* mission = note.kind == Note::Kind::Mission ? &note : missionPlayedIn(*campaign.journal, note);
    missionSide_->setVisible(mission != nullptr);
    if (mission != nullptr) {
        mission_->display(*mission);
    }
}

void NoteCard::askDate() {
    QDialog dialog(this);
    auto* field = new QLineEdit(
        qt(isoText(note().date.value_or(Moment{session_.campaign().clock.now.dayNumber() * Moment::day})))
            .remove(" 00:00"));
    field->setMinimumWidth(px(340));
    field->selectAll();
    const auto typed = [field] { return readMoment(utf8(field->text())); };
    if (runDialog(dialog,
                  column({labelled(tr("The day that it falls due"), field),
                          ui::note(tr("It is shown on the Campaign page. A time may follow, as in 1809-05-15 "
                                      "05:00. Leave it empty for no date."))},
                         4),
                  tr("OK"), [&] {
                      return typed() || field->text().trimmed().isEmpty() ? QString()
                                                                          : qt(typed().error().text());
                  })) {
        edit(tr("date a note"), [date = typed() ? std::optional(*typed()) : std::nullopt](Note& changed) {
            changed.date = date;
        });
    }
}

void NoteCard::askPicture(Passage Note::* part) {
    if (const auto picture = choosePicture(this, tr("Choose a picture"), PictureSize::Page,
                                           tr("The picture was not added."))) {
        session_.perform(addPicture(id_, part, picture->id, picture->bytes, picture->name));
    }
}

void NoteCard::fillPictures(QMenu& menu) {
    addItem(menu, tr("Add a picture…"), [this] { askPicture(&Note::body); });
    addItem(menu, tr("Add one to the GM’s part…"), [this] { askPicture(&Note::secrets); });
    int number = 0;
    for (const PictureId& picture : note().pictures) {
        const Shared<std::string> bytes = session_.campaign().pictures.at(picture);
        addHeading(menu, tr("Picture %1").arg(++number));
        addItem(menu, tr("Show it on the players’ screen"), [this, bytes] {
            emit session_.handedOut({.picture = bytes});
        })->setIcon(QPixmap::fromImage(decodePicture(*bytes)));
        addItem(menu, tr("Remove it"), [this, picture] { session_.perform(removePicture(id_, picture)); });
    }
}

void NoteCard::remove() {
    if (mayDelete(session_.campaign(), id_, qt(titleOf(note())), *this)) {
        session_.perform(deleteNote(id_));
    }
}

} // namespace hmr::ui
