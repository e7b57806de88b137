#pragma once

#include "ui/pages/journal/mission_table.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/panel.h"

#include <optional>

namespace hmr::ui {

/// One note, kept beside every page.
class PinnedNote : public Panel {
    Q_OBJECT

public:
    explicit PinnedNote(PageContext pageContext);

    /// Returns the pinned note, or null if there is none or it has been deleted.
    const Note* note() const { return id_ ? session().campaign().journal->find(*id_) : nullptr; }

    void pin(std::optional<NoteId> id);

signals:
    void pinChanged();

protected:
    void refresh() override;

private:
    void build();

    PageContext pageContext_;
    std::optional<NoteId> id_;
    ElidedLabel* title_ = nullptr;
    QTabBar* tabs_ = nullptr;
    MarkdownView* view_ = nullptr;
    MissionTable* mission_ = nullptr;
    QWidget* challenges_ = nullptr;
};

} // namespace hmr::ui
