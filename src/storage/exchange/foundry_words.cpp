#include "storage/campaign/rulebook_file.h"
#include "storage/character/character_fields.h"
#include "storage/exchange/foundry_node.h"
#include "storage/reader.h"

namespace hmr::storage {

const FoundryWords& foundryWords() {
    static const FoundryWords all = [] {
        FoundryWords words;
        readData("character/foundry.json", [&](Reader& io) {
            io.need("melee_ranges", words.meleeRanges);
            io.need("shooting_pools", words.shootingPools);
            io.need("ranges_like", words.rangesLike);
            io.need("other_ranges_like", words.otherRangesLike);
            io.need("yards_in", words.yardsIn);
            io.need("creature_stats", words.creatureStats);
            io.need("creature_skill_stats", words.creatureSkillStats);
            io.need("html_inline", words.htmlInline);
            io.need("html_cells", words.htmlCells);
            io.need("html_lines", words.htmlLines);
            io.need("bookkeeping", words.bookkeeping);
        });
        return words;
    }();
    return all;
}

} // namespace hmr::storage
