#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"

#include <QPushButton>
#include <QWidget>

namespace hmr::ui {

/// A mission's goal, challenges and stakes, each of which is played or changed from here.
class MissionTable : public QWidget {
    Q_OBJECT

public:
    explicit MissionTable(PageContext pageContext);

    void display(const Note& note);

private:
    ActionTable::Line lineOf(const Challenge& challenge) const;
    /// Returns a function that makes the subject's first move of this name, or in the group of this name.
    std::function<void()> making(const About& about, const char* name) const;
    void fillMore(QMenu& menu) const;

    PageContext pageContext_;
    NoteId id_;
    QLabel* goal_ = paragraph();
    QLabel* progress_ = note();
    ActionTable* challenges_ = new ActionTable(tr("Challenges"), {}, {7, 2});
    QLabel* reward_ = note();
    QLabel* penalty_ = note();
    QPushButton* due_;
};

} // namespace hmr::ui
