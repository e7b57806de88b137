#pragma once

#include "app/platform.h"
#include "rules/campaign/handover.h"
#include "storage/exchange/intake.h"

#include <string>
#include <variant>
#include <vector>

namespace hmr::app {

/// A player's file, a roster or a Foundry export, or a file of house rules.
using Import = std::variant<ImportPlan, storage::Intake, HouseRules>;

/// Works out what a file would bring, from its contents. Errors name the file.
Result<Import> planImport(const Path& path, const Campaign& campaign);

Command takeIn(Import import);

/// Replaces the tables and switches. It is refused if a table is bad, or would break a character.
Command adoptRules(HouseRules house, std::string label, std::string mergeKey = {});

/// A file that holds only the campaign's house rules.
Campaign rulesFile(const Campaign& campaign);

/// What it would do, a line for each thing.
std::vector<std::string> describe(const Import& import, const Campaign& campaign);

} // namespace hmr::app
