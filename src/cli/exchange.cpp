#include "cli/exchange.h"

#include "app/document.h"
#include "app/files.h"
#include "app/importing.h"
#include "cli/arguments.h"
#include "core/text.h"
#include "rules/campaign/plain_text.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/exchange/roster_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <utility>
#include <vector>

namespace hmr::cli {

Result<std::string> importInto(std::span<const std::string> words) {
    const Arguments arguments(words, {"--into"}, {});
    const std::string& source = arguments.operand("SOURCE");
    const auto into = arguments.text("--into");
    if (!into) {
        throw UsageError("--into FILE is missing");
    }
    Campaign campaign = newCampaign(storage::standardRulebook(), entropy());
    if (std::error_code ignored; std::filesystem::exists(*into, ignored)) {
        auto opened = app::openFile(*into);
        if (!opened) {
            return opened.error();
        }
        if (!opened->loaded.warnings.empty() || opened->loaded.campaign.kind == FileKind::Rules) {
            return Error{*into, opened->loaded.warnings.empty()
                                    ? "it holds only house rules"
                                    : opened->loaded.warnings.front() + " It is left as it was."};
        }
        campaign = std::move(opened->loaded.campaign);
    } else if (const auto own = app::openFile(source);
               own && own->loaded.campaign.kind == FileKind::Character) {
        campaign.rules = own->loaded.campaign.rules;
    }
    auto import = app::planImport(source, campaign);
    if (!import) {
        return import.error();
    }
    std::vector<std::string> lines = app::describe(*import, campaign);
    app::Document document(campaign);
    if (const Status taken = document.perform(app::takeIn(std::move(*import))); !taken) {
        return taken.error().within(source);
    }
    if (const auto saved = app::saveFile(*into, document.campaign()); !saved) {
        return saved.error();
    }
    std::ranges::transform(lines, lines.begin(), oneLine);
    return lines.empty() ? "Nothing differs." : fmt::format("{}", fmt::join(lines, "\n"));
}

Result<std::string> exportFrom(std::span<const std::string> words) {
    const Arguments arguments(words, {"--as"}, {"--gm-notes"});
    const std::string& file = arguments.operand("FILE");
    const std::string form = lowered(arguments.text("--as").value_or(""));
    if (form != "csv" && form != "markdown" && form != "text") {
        throw UsageError("--as: expected csv, markdown or text");
    }
    if (arguments.has("--gm-notes") && form != "markdown") {
        throw UsageError("--gm-notes goes with --as markdown");
    }
    const auto opened = app::openFile(file);
    if (!opened) {
        return opened.error();
    }
    const Campaign& campaign = opened->loaded.campaign;
    std::string text = form == "csv" ? storage::writeRoster(campaign)
                       : form == "markdown"
                           ? journalMarkdown(campaign, {.secrets = arguments.has("--gm-notes")})
                           : "";
    for (const auto& character : campaign.roster.all()) {
        if (form == "text" && character->role != Role::Enemy) {
            text += (text.empty() ? "" : "\n") + statBlockOf(*character, campaign.rules->character);
        }
    }
    // The program ends its output with a line feed of its own.
    return text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
}

} // namespace hmr::cli
