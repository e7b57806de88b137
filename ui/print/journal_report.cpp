#include "ui/print/journal_report.h"

#include "core/text.h"
#include "rules/campaign/plain_text.h"
#include "rules/campaign/references.h"
#include "rules/journal/markdown.h"
#include "ui/print/markdown_blocks.h"

#include <string>
#include <vector>

namespace hmr::ui {

Report journalReport(const Campaign& campaign) {
    const Directory directory = directoryOf(campaign);
    std::vector<Report::Block> blocks;
    const auto addPassage = [&](const Passage& passage) {
        addMarkdown(blocks, markdownOf(passage, directory), campaign.pictures);
    };
    for (const Note* note : notesByKind(*campaign.journal)) {
        blocks.emplace_back(
            Report::Heading{std::string(nameOf(note->kind)) + (note->shown ? "" : ", for the GM alone"),
                            note->date ? dateText(*note->date) : ""});
        blocks.emplace_back(Report::Paragraph{{{titleOf(*note), Span::Style::Strong}}});
        addPassage(note->body);
        if (!trimmed(note->secrets.text).empty()) {
            blocks.emplace_back(Report::Paragraph{{{"For the GM alone", Span::Style::Strong}}, true});
            addPassage(note->secrets);
        }
    }
    const Report::Sheet sheet{.title = titleOf(campaign),
                              .subtitle = "The journal",
                              .brand = std::string(brand),
                              .bands = {{{1, blocks}}}};
    return {"Journal", blocks.empty() ? std::vector<Report::Sheet>() : std::vector{sheet}};
}

} // namespace hmr::ui
