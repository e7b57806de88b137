#include "ui/pages/character/import_dialog.h"

#include "core/names.h"
#include "core/text.h"
#include "rules/campaign/commands.h"
#include "rules/character/points.h"
#include "rules/character/warnings.h"
#include "ui/models/text.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QString>
#include <QStringList>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

QWidget* changesTable(const std::vector<Change>& changes) {
    auto* model = new KeyedModel<int>({tr("What"), tr("Here"), tr("In the file")});
    std::vector<KeyedModel<int>::Row> rows;
    const auto shown = [](const std::string& text) { return text.empty() ? "—" : qt(text); };
    rows.reserve(changes.size());
    for (const Change& change : changes) {
        rows.push_back({countOf(rows),
                        {{.text = qt(change.what), .style = Cell::Style::Strong},
                         {.text = shown(change.before), .style = Cell::Style::Quiet},
                         {.text = shown(change.after)}}});
    }
    model->sync(std::move(rows));
    auto* view = new CellView(model, tr("Changes"), {26, 37, 37});
    view->showHeader();
    view->setScrolling();
    view->setMinimumHeight(px(std::min(240, 30 + 20 * countOf(changes))));
    return card(column({view}));
}

/// The first answer leaves it as the player wrote it. The plan follows each change of answer.
QWidget* partyQuestion(const Campaign& campaign, ImportPlan& plan, ReputationId id) {
    const Reputation reputation = byId(plan.merged.reputations, id);
    std::vector<Subject> parties{{std::nullopt, reputation.party}};
    QStringList names{reputation.party.empty() ? tr("Nobody yet")
                                               : tr("As written: %1").arg(qt(reputation.party))};
    const Character* named = personNamed(campaign, reputation.party, plan.merged.id);
    int guess = 0;
    if (reputation.kind == ReputationKind::Personal) {
        for (const auto& other : campaign.roster.all()) {
            if (other->id == plan.merged.id) {
                continue;
            }
            guess = &*other == named ? countOf(parties) : guess;
            parties.push_back({other->id, nameOf(*other)});
            names << qt(fullName(*other, campaign.rules->character));
        }
    } else {
        for (const std::string& group : knownGroups(campaign)) {
            guess = sameName(group, reputation.party) ? countOf(parties) : guess;
            parties.push_back({std::nullopt, group});
            names << qt(group);
        }
    }
    const auto answer = [&plan, id, parties](int index) {
        nameParty(plan, id, parties.at(index).name, parties.at(index).id);
    };
    auto* choice = new Choice(answer);
    choice->display(names, guess);
    answer(guess);
    choice->setAccessibleName(qt(titleOf(reputation)));
    return widgetOf(row({{paragraph(qt(fmt::format("“{}” ({}, {}d)", titleOf(reputation),
                                                   nameOf(reputation.kind), reputation.rating))),
                          1},
                         {choice, 1}}));
}

} // namespace

std::optional<ImportPlan> confirmImport(QWidget* parent, const Campaign& campaign, ImportPlan plan) {
    const CharacterRules& rules = campaign.rules->character;
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Import a player’s file"));
    auto* name = new ElidedLabel;
    name->setFont(headingFont(1.8));
    name->setText(qt(fullName(plan.merged, rules)));
    const QString summary = !plan.known ? tr("New to this campaign, at %1 of %2 points.")
                                              .arg(pointsSpent(plan.merged, rules).total())
                                              .arg(plan.merged.budget)
                            : plan.changes.empty() ? tr("Already here, and the file changes nothing.")
                            : campaign.kind == FileKind::Character
                                ? tr("The file changes these:")
                                : tr("Already in this campaign. Your GM notes, wounds, XP awards and the "
                                     "harm to Reputations are kept. The file changes these:");
    QBoxLayout* content = column({paragraph(summary)});
    if (!plan.changes.empty()) {
        content->addWidget(changesTable(plan.changes));
    }
    if (!plan.newReputations.empty()) {
        content->addWidget(caption(tr("Whom does each new Reputation name?")));
    }
    for (const ReputationId id : plan.newReputations) {
        content->addWidget(partyQuestion(campaign, plan, id));
    }
    std::map<ReputationId, QCheckBox*> keep;
    for (const ReputationId id : plan.missingReputations) {
        keep[id] = new QCheckBox(asMenuText(
            tr("Keep “%1”, which the file lacks").arg(qt(titleOf(byId(plan.merged.reputations, id))))));
        keep[id]->setChecked(true);
        content->addWidget(keep[id]);
    }
    for (const Warning& warning : warningsFor(plan.merged, rules)) {
        content->addWidget(note("• " + qt(warning.text)));
    }
    content->addStretch();
    dialog.resize(px(720), px(plan.changes.empty() ? 320 : 500));
    if (!runDialog(dialog, column({name, {scrolling(content), 1}}), tr("Import"))) {
        return std::nullopt;
    }
    std::erase_if(plan.merged.reputations,
                  [&](const Reputation& r) { return keep.contains(r.id) && !keep.at(r.id)->isChecked(); });
    return plan;
}

} // namespace hmr::ui
