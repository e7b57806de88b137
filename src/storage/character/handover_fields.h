#pragma once

#include "rules/character/lineage.h"
#include "storage/character/character_fields.h"

namespace hmr::storage {

void describe(auto& io, Is<ExchangedSheet> auto& exchanged) {
    io.need("id", exchanged.id);
    io.field("sent", exchanged.lineage.sent);
    io.field("revisions", exchanged.lineage.revisions);
    io.need("sheet", exchanged.sheet);
}

void describe(auto& io, Is<Handover> auto& handover) {
    io.field("sent", handover.lineage.sent);
    io.field("revisions", handover.lineage.revisions);
    io.field("sheets", handover.sheets);
}

} // namespace hmr::storage
