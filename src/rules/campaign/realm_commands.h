#pragma once

#include "rules/campaign/command.h"
#include "rules/realm/week.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

RealmView theatreOf(const Campaign& campaign);
Command inRealms(std::string label, std::function<void(const RealmDraft&)> rule, std::string mergeKey = {});
/// Drops whatever was on an area that it removes.
Command editAtlas(std::string label, std::function<void(Atlas&)> change, std::string mergeKey = {});
/// With no picture, the map has none.
Command setMapPicture(std::optional<PictureId> picture, const Shared<std::string>& bytes);
/// A battle's result goes in the journal, as that note.
Command realmTask(const RealmTask& task, NoteId note);
/// Each realm's army list, and each battlefield that has been drawn.
Report realmPapers(const Campaign& campaign);
Report battlefieldPapers(const Campaign& campaign);

} // namespace hmr
