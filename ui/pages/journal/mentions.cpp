#include "ui/pages/journal/mentions.h"

#include "rules/campaign/references.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

bool mayDelete(const Campaign& campaign, const Target& target, const QString& name, QWidget& parent) {
    std::vector<std::string> lines = referencesTo(campaign, target);

    lines.push_back(utf8(tr("You can undo this.")));
    return ask(&parent, tr("Delete %1?").arg(name), textsOf(lines).join("\n"),
               {tr("Delete"), tr("Cancel")}) == 0;
}

QWidget* mentionsCard(Session& session, const std::function<std::optional<Target>()>& subject) {
    auto* form = new CampaignForm(session);
    auto* notes = new ActionTable(tr("In the journal"));
    QFrame* frame = card(column({caption(tr("In the journal")), notes}, 2));
    form->setLayout(column({frame}));
    frame->hide();
    // A long journal is too slow to search at every key, so the list is kept while its inputs are the same.
    form->onRefresh([=, &session, searched = Shared<Journal>(),
                     sought = std::pair<std::optional<Target>, std::string>()]() mutable {
        const Campaign& campaign = session.campaign();
        const auto about = subject();
        const Character* man = about && std::holds_alternative<CharacterId>(*about)
                                   ? campaign.roster.find(std::get<CharacterId>(*about))
                                   : nullptr;
        const std::pair wanted(about, man == nullptr ? std::string() : man->name);
        if (searched.sameAs(campaign.journal) && sought == wanted) {
            return;
        }
        searched = campaign.journal;
        sought = wanted;
        Lines lines;
        if (about) {
            for (const Note* each : backlinks(*campaign.journal, *about, directoryOf(campaign))) {
                const auto visit = [&session, id = each->id] { session.visit(id); };
                lines.push_back({idText(each->id), {link(titleOf(*each), visit).aside(nameOf(each->kind))}});
            }
        }
        frame->setVisible(!lines.empty());
        notes->display(std::move(lines));
    });
    return form;
}

} // namespace hmr::ui
