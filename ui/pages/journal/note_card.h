#pragma once

#include "ui/pages/journal/mission_table.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QFrame>
#include <QLayout>
#include <QMenu>
#include <QPushButton>

#include <functional>
#include <string>

namespace hmr::ui {

/// One note, to read or to write.
class NoteCard : public QFrame {
    Q_OBJECT

public:
    explicit NoteCard(PageContext pageContext);

    void display(const Note& note);

    /// Opens or closes the editors. An untitled note opens with the cursor in its title.
    void setEditing(bool editing);

    bool editing() const { return !editors_->isHidden(); }

    void remove();

private:
    const Note& note() const { return *session_.campaign().journal->find(id_); }

    void edit(const QString& label, const std::function<void(Note&)>& change);
    LiveText* editor(Passage Note::* part, const QString& hint);
    QLayout* header();
    void askDate();
    void askPicture(Passage Note::* part);
    void fillPictures(QMenu& menu);

    Session& session_;
    NoteId id_;
    /// The note's title before the current edit began.
    std::string settledTitle_;
    LiveLine* title_ = nullptr;
    Choice* kind_ = nullptr;
    QCheckBox* shown_ = new QCheckBox(tr("Shown to the players"));
    QLabel* withheld_ = ui::note();
    QCheckBox* done_ = new QCheckBox(tr("Done"));
    QPushButton* date_ = nullptr;
    Chip* edit_;
    LiveText* body_;
    LiveText* secrets_;
    QWidget* editors_ = nullptr;
    MarkdownView* view_;
    MissionTable* mission_;
    QWidget* missionSide_ = nullptr;
    QPushButton* arrive_;
    Chip* pin_;
};

} // namespace hmr::ui
