#include "ui/pages/journal/mentions.h"

#include "rules/campaign/references.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

Mentions::Mentions(Session& open, std::function<std::optional<Target>()> subject)
    : Panel(open), subject_(std::move(subject)) {
    frame_ = card(column({caption(tr("In the journal")), notes_}, 2));
    setLayout(column({frame_}));
    frame_->hide();
}

void Mentions::refresh() {
    const Campaign& campaign = session().campaign();
    const auto subject = subject_();
    const Character* man = subject && std::holds_alternative<CharacterId>(*subject)
                               ? campaign.roster.find(std::get<CharacterId>(*subject))
                               : nullptr;
    const std::string name = man == nullptr ? "" : man->name;
    if (journal_.sameAs(campaign.journal) && about_ == subject && name_ == name) {
        return;
    }
    journal_ = campaign.journal;
    about_ = subject;
    name_ = name;
    Lines lines;
    if (subject) {
        for (const Note* note : backlinks(*campaign.journal, *subject, directoryOf(campaign))) {
            lines.push_back({idText(note->id), {link(titleOf(*note), [this, id = note->id] {
                                                    session().visit(id);
                                                }).aside(nameOf(note->kind))}});
        }
    }
    frame_->setVisible(!lines.empty());
    notes_->display(std::move(lines));
}

bool mayDelete(const Campaign& campaign, const Target& target, const QString& name, QWidget& parent) {
    std::vector<std::string> lines = referencesTo(campaign, target);

    lines.push_back(utf8(Mentions::tr("You can undo this.")));
    return ask(&parent, Mentions::tr("Delete %1?").arg(name), qt(fmt::format("{}", fmt::join(lines, "\n"))),
               {Mentions::tr("Delete"), Mentions::tr("Cancel")}) == 0;
}

} // namespace hmr::ui
