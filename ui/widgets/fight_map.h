#pragma once

#include "rules/campaign/campaign.h"
#include "rules/combat/combat_view.h"
#include "rules/play/move.h"
#include "ui/widgets/map_canvas.h"

#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

/// Shows a fight on its ground, in yards. It draws all that it is given, so the players' screen must give it
/// a view that has passed the gate.
class FightMap : public MapCanvas {
    Q_OBJECT

public:
    /// The GM sees through the fog. The players' map is read-only, has solid fog and larger tokens, and fits
    /// the view that the GM has set for them.
    enum class Reader { Gm, Players };

    explicit FightMap(Reader reader);
    ~FightMap() override;

    /// `seats` give the tokens their keys, and may be empty. For `selectedMan` it draws the line to his
    /// target and, with `bands`, his weapon's bands, his reach and his chance against each enemy. A token's
    /// id is `toHex(fighter.id.bits)`.
    void display(const CombatView& view, const Pictures& pictures, const std::vector<Seat>& seats,
                 std::optional<FighterId> selectedMan = {}, bool bands = true);

private:
    struct Shown;

    Reader reader_;
    std::unique_ptr<Shown> shown_;
};

} // namespace hmr::ui
