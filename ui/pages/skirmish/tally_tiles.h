#pragma once

#include "rules/skirmish/skirmish_draft.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/tile.h"

namespace hmr::ui {

/// The commander's round, his two tallies, and the finale as it stands.
class TallyTiles : public QWidget {
    Q_OBJECT

public:
    explicit TallyTiles(PageContext pageContext);

    void display(const SkirmishView& view);

private:
    void displayCommander(const SkirmishView& view);

    Tile* commander_ = nullptr;
    Tile* next_ = nullptr;
    Tile* last_ = nullptr;
    Tile* finale_ = nullptr;
};

} // namespace hmr::ui
