#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

Command inRealms(std::string label, std::function<void(const RealmDraft&)> rule, std::string mergeKey = {});
Command editTheatre(std::string label, std::function<void(Theatre&)> change, std::string mergeKey = {});
/// Makes an edit that removes things, and drops whatever depended on them.
Command pruneTheatre(std::string label, std::function<void(Theatre&)> change);
Command addRealm(RealmId id);
/// Sets the name of a city's officer or daughter.
Command nameInFamily(AreaId city, std::string Family::* who, std::string name);
/// Edits the map, and drops whatever was on any area that the edit removes.
Command editAtlas(std::string label, std::function<void(Atlas&)> change, std::string mergeKey = {});
/// Sets the map's background picture, or removes it if `picture` is none.
Command setMapPicture(std::optional<PictureId> picture, const Shared<std::string>& bytes);

} // namespace hmr
