#pragma once

#include "rules/battle/battle_rules.h"
#include "storage/form.h"
#include "storage/reader.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Mettle> = "guard veteran regular conscript";

inline void describe(Reader& io, PowerInfo& info) {
    describeRow(io, info);
    io.need("figures_per_die", info.figuresPerDie, {1, 12});
    io.field("infantry_morale", info.infantryMorale, {-5, 5});
    io.field("line_melee", info.lineMelee, {-5, 5});
    io.field("dragoon_melee", info.dragoonMelee, {-5, 5});
    io.field("loses_ties", info.losesTies);
    io.field("recall", info.recall, {0, 6});
    io.field("drops_into_line", info.dropsIntoLine, {0, 6});
    io.field("line_on_failure", info.lineOnFailure);
    io.field("ordre_mixte", info.ordreMixte);
    io.field("masse", info.masse);
    io.need("usual_mettle", info.usualMettle);
    io.need("usual_size", info.usualSize, {1, 99});
}

void describe(auto& io, Is<BattleFigures> auto& figures) {
    io.need("column_move", figures.columnMove, {0, 99});
    io.need("line_move", figures.lineMove, {0, 99});
    io.need("square_move", figures.squareMove, {0, 99});
    io.need("mixte_move", figures.mixteMove, {0, 99});
    io.need("light_cavalry", figures.lightCavalry, {0, 99});
    io.need("heavy_cavalry", figures.heavyCavalry, {0, 99});
    io.need("gun_moves", figures.gunMoves, {0, 99});
    io.need("general_move", figures.generalMove, {0, 99});
    io.need("command_range", figures.commandRange, {1, 99});
    io.need("musket_range", figures.musketRange, {1, 99});
    io.need("musket_needs", figures.musketNeeds, {2, 6});
    io.need("fire_shares", figures.fireShares, {1, 12});
    io.need("dense_target", figures.denseTarget, {0, 5});
    io.need("open_target", figures.openTarget, {0, 5});
    io.need("bands", figures.bands, {1, 99});
    io.need("band_needs", figures.bandNeeds, {2, 6});
    io.need("gunners_per_die", figures.gunnersPerDie, {1, 12});
    io.need("heavy_dice", figures.heavyDice, {0, 12});
    io.need("spill_inches", figures.spillInches, {0, 99});
    io.need("spill_needs", figures.spillNeeds, {2, 6});
    io.need("arc", figures.arc, {0, 180});
    io.need("support_inches", figures.supportInches, {0, 99});
    io.need("morale", figures.morale, {1, 6});
    io.need("morale_penalties", figures.moralePenalties, {0, 5});
    io.need("general_morale", figures.generalMorale, {0, 5});
    io.need("shot_back", figures.shotBack, {0, 99});
    io.need("halt_at", figures.haltAt, {0, 99});
    io.need("failing_to_stand", figures.failingToStand, {0, 99});
    io.need("failing_beaten", figures.failingBeaten, {0, 99});
    io.need("melee_needs", figures.meleeNeeds, {2, 6});
    io.need("melee_figures", figures.meleeFigures, {1, 12});
    io.need("melee_bonuses", figures.meleeBonuses, {0, 5});
    io.need("melee_penalties", figures.meleePenalties, {0, 5});
    io.need("unbidden_inches", figures.unbiddenInches, {0, 99});
    io.need("pursuit_dice", figures.pursuitDice, {1, 9});
    io.need("heroic_needs", figures.heroicNeeds, {1, 6});
    io.need("nonsense_needs", figures.nonsenseNeeds, {1, 6});
    io.need("retire_dice", figures.retireDice, {1, 9});
    io.need("captured_dice", figures.capturedDice, {1, 30});
    io.need("cavalry_size", figures.cavalrySize, {1, 99});
    io.need("battery_size", figures.batterySize, {1, 99});
    io.need("men_per_figure", figures.menPerFigure, {1, 999});
    io.need("frontage", figures.frontage, {1, 99});
    io.need("breaks_at", figures.breaksAt, {1, 100});
    io.need("skirmish_modifiers", figures.skirmishModifiers, {-5, 5});
}

} // namespace hmr::storage
