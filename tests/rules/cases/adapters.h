#pragma once

#include "storage/tables/sources.h"

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <string>

namespace hmr {

using Json = nlohmann::json;

/// Adapters by rule name. Each builds a case's input, calls the same code as the app, and returns the answer.
/// An adapter implements no rule itself.
using Adapters = std::map<std::string, std::function<Json(const Json& given)>>;

void addDiceAdapters(Adapters& adapters);
void addCharacterAdapters(Adapters& adapters);
void addCombatAdapters(Adapters& adapters);

void addSkirmishAdapters(Adapters& adapters);
void addCompanyAdapters(Adapters& adapters);
void addCompanionAdapters(Adapters& adapters);

/// Returns the faces as a player would type them all.
inline std::string typedFaces(const Json& faces) {
    std::string text = "/";
    for (const int face : faces) {
        text += std::to_string(face % 10);
    }
    return text;
}

} // namespace hmr
