#include "ui/shell/import_dialog.h"

#include "core/names.h"
#include "core/text.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QRadioButton>
#include <QStringList>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::ui {

namespace {

QString orDash(const std::string& text) {
    return text.empty() ? "—" : qt(text);
}

/// The questions stay as they are, and the preview above them follows each answer.
class ImportReview {
public:
    ImportReview(Session& session, const app::ImportSource& source) : session_(session), source_(source) {}

    void run(QWidget& parent, const QString& name) {
        if (!plan_) {
            return tell(&parent, tr("Nothing was imported."), qt(plan_.error().within(utf8(name)).text()));
        }
        if (const Conflict* found = findById(plan_->conflicts, whoIsHe)) {
            const Conflict who = *found;
            const int answer =
                ask(&parent, qt(who.what),
                    tr("Another man is added beside the one who is here, and changes nothing of his."),
                    {qt(who.here), qt(who.file), tr("Cancel")});
            if (answer > 1) {
                return;
            }
            answers_.conflicts.answers[who.id] = answer == 0 ? Version::Here : Version::File;
            plan_ = app::planImport(source_, session_.campaign(), answers_);
        }
        QDialog dialog(&parent);
        dialog.setWindowTitle(tr("Import"));
        lines_ = new SpanLabel;
        table_ =
            new ActionTable(tr("Changes"), {tr("What"), tr("Now"), tr("After the import")}, {26, 37, 37});
        table_->setLeastRowHeight(0);
        QBoxLayout* content = column({card(column({lines_, table_}))});
        if (plan_) {
            addQuestions(*content, *plan_);
        }
        content->addStretch();
        refresh();
        dialog.resize(px(760), px(540));
        const bool taken = runDialog(
            dialog, column({paragraph(tr("From %1. You can undo this.").arg(name)), {scrolling(content), 1}}),
            tr("Import"), [this] {
                return !plan_ ? qt(plan_.error().text())
                       : plan_->unanswered() != nullptr
                           ? tr("Choose first: %1.").arg(qt(plan_->unanswered()->what))
                           : causeOf(session_.tryTo(plan_->command));
            });
        if (taken && plan_->subject) {
            session_.visit(*plan_->subject);
        }
    }

private:
    void refresh() {
        plan_ = app::planImport(source_, session_.campaign(), answers_);
        std::vector<Span> spans;
        for (const std::string& line :
             plan_ ? plan_->lines : std::vector{"Refused: " + plan_.error().text()}) {
            const auto lead = line.find(':') + 1;
            spans.insert(spans.end(),
                         {{(spans.empty() ? "" : "\n") + line.substr(0, lead), Span::Style::Strong},
                          {oneLine(line.substr(lead))}});
        }
        lines_->setSpans(spans.empty() ? std::vector{quiet(tr("Nothing would change."))} : spans);
        Lines rows;
        for (const Change& change : plan_ ? plan_->changes : std::vector<Change>()) {
            rows.push_back({countOf(rows),
                            {bold(change.what), faint(orDash(oneLine(change.before))),
                             words(orDash(oneLine(change.after)))}});
        }
        table_->setHidden(rows.empty());
        table_->display(std::move(rows));
    }

    void addQuestions(QBoxLayout& content, const app::ImportPlan& plan) {
        for (const bool asked : {true, false}) {
            bool headed = false;
            for (const Conflict& conflict : plan.conflicts) {
                if (conflict.id == whoIsHe || conflict.preset.has_value() == asked) {
                    continue;
                }
                if (!std::exchange(headed, true)) {
                    content.addWidget(
                        caption(asked ? tr("The two sides disagree. Which stands?")
                                      : tr("These differ, and stay as marked unless you say otherwise")));
                }
                content.addWidget(conflictQuestion(conflict));
            }
        }
        if (!plan.newReputations.empty()) {
            content.addWidget(caption(tr("Whom does each new Reputation name?")));
        }
        for (const Reputation& reputation : plan.newReputations) {
            content.addWidget(partyQuestion(reputation, std::get<CharacterId>(*plan.subject)));
        }
        const auto* intake = std::get_if<storage::Intake>(&source_);
        if (intake != nullptr && std::ranges::any_of(intake->characters, [this](const Character& character) {
                return character.role == Role::Party &&
                       session_.campaign().roster.find(character.id) == nullptr;
            })) {
            auto* party = new QCheckBox(tr("The new characters join the party"));
            party->setChecked(true);
            QObject::connect(party, &QCheckBox::toggled, party, [this](bool on) {
                answers_.joinParty = on;
                refresh();
            });
            content.insertWidget(0, party);
        }
    }

    QWidget* conflictQuestion(const Conflict& conflict) {
        QBoxLayout* layout = row({{paragraph(qt(conflict.what)), 26}});
        for (const Version version : {Version::Here, Version::File}) {
            const bool here = version == Version::Here;
            auto* choice = new QRadioButton(here ? tr("Here:") : tr("In the file:"));
            QLabel* value = paragraph(orDash(here ? conflict.here : conflict.file));
            choice->setAccessibleName(
                (here ? tr("%1 as it is here") : tr("%1 as in the file")).arg(qt(conflict.what)));
            choice->setAccessibleDescription(value->text());
            choice->setChecked(conflict.answer == version);
            QObject::connect(choice, &QRadioButton::toggled, choice,
                             [this, id = conflict.id, version](bool on) {
                                 if (on) {
                                     answers_.conflicts.answers[id] = version;
                                     refresh();
                                 }
                             });
            layout->addLayout(row({choice, {value, 1}}, 2), 37);
        }
        return card(layout);
    }

    /// The first answer leaves it as the player wrote it.
    QWidget* partyQuestion(const Reputation& reputation, CharacterId holder) {
        const Campaign& campaign = session_.campaign();
        std::vector<Subject> parties{{std::nullopt, reputation.party}};
        QStringList names{reputation.party.empty() ? tr("Nobody yet")
                                                   : tr("As written: %1").arg(qt(reputation.party))};
        int guess = 0;
        if (reputation.kind == ReputationKind::Personal) {
            for (const auto& other : campaign.roster.all()) {
                if (other->id == holder) {
                    continue;
                }
                guess = other->id == reputation.person ? countOf(parties) : guess;
                // The name goes back on the player's sheet, so that of someone not yet shown stays out of it.
                parties.push_back({other->id, knownToPlayers(*other) ? nameOf(*other) : reputation.party});
                names << qt(fullName(*other, campaign.rules->character));
            }
        } else {
            for (const std::string& group : knownGroups(campaign)) {
                guess = sameName(group, reputation.party) ? countOf(parties) : guess;
                parties.push_back({std::nullopt, group});
                names << qt(group);
            }
        }
        answers_.parties[reputation.id] = parties.at(guess);
        auto* choice = new Choice([this, id = reputation.id, parties](int index) {
            answers_.parties[id] = parties.at(index);
            refresh();
        });
        choice->display(names, guess);
        choice->setAccessibleName(qt(titleOf(reputation)));
        return widgetOf(row({{paragraph(qt(fmt::format("“{}” ({}, {}d)", titleOf(reputation),
                                                       nameOf(reputation.kind), reputation.rating))),
                              1},
                             {choice, 1}}));
    }

    Session& session_;
    const app::ImportSource& source_;
    app::ImportAnswers answers_;
    Result<app::ImportPlan> plan_ = app::planImport(source_, session_.campaign());
    SpanLabel* lines_ = nullptr;
    ActionTable* table_ = nullptr;
};

} // namespace

void reviewImport(QWidget& parent, Session& session, const app::ImportSource& source, const QString& name) {
    ImportReview(session, source).run(parent, name);
}

} // namespace hmr::ui
