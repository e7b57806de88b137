#include "ui/print/journal_report.h"

#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/journal/markdown.h"
#include "rules/journal/mission_text.h"
#include "rules/papers/plain_text.h"
#include "ui/print/markdown_blocks.h"

#include <string>
#include <vector>

namespace hmr::ui {

void addNoteText(std::vector<Report::Block>& blocks, const Note& note, const Campaign& campaign,
                 const Directory& directory, bool forGm) {
    if (note.kind == Note::Kind::Mission) {
        addMarkdown(blocks,
                    missionMarkdown(note.mission, *campaign.journal, campaign.roster,
                                    campaign.rules->character, forGm),
                    {});
    }
    addMarkdown(blocks, markdownOf(note.body, directory), campaign.pictures);
    if (!trimmed(note.secrets.text).empty()) {
        blocks.emplace_back(Report::Paragraph{{{"For the GM alone", Span::Style::Strong}}, true});
        addMarkdown(blocks, markdownOf(note.secrets, directory), campaign.pictures);
    }
}

Report journalReport(const Campaign& campaign, bool forGm) {
    const Directory directory = directoryOf(campaign);
    std::vector<Report::Block> blocks;
    for (const Note* note : notesByKind(*campaign.journal)) {
        blocks.emplace_back(
            Report::Heading{std::string(nameOf(note->kind)) + (note->shown ? "" : ", for the GM alone"),
                            note->date ? dateText(*note->date) : ""});
        blocks.emplace_back(Report::Paragraph{{{titleOf(*note), Span::Style::Strong}}});
        addNoteText(blocks, *note, campaign, directory, forGm);
    }
    const Report::Sheet sheet{.title = titleOf(campaign),
                              .subtitle = "The journal",
                              .brand = std::string(brand),
                              .bands = {{{1, blocks}}}};
    return {"Journal", blocks.empty() ? std::vector<Report::Sheet>() : std::vector{sheet}};
}

} // namespace hmr::ui
