#include "ui/shell/transfers.h"

#include "core/text.h"
#include "rules/campaign/plain_text.h"
#include "storage/campaign/campaign_file.h"
#include "storage/exchange/roster_csv.h"
#include "ui/pages/character/import_dialog.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFrame>
#include <QGuiApplication>

#include <algorithm>
#include <cstddef>
#include <map>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::ui {

namespace {

Result<std::string> bytesOf(const Campaign& campaign) {
    const auto written = storage::writeCampaign(campaign);
    return written ? Result<std::string>(written->text) : written.error();
}

} // namespace

Transfers::Transfers(Desk desk, Files& files, QWidget& window)
    : session_(desk.session), files_(files), window_(window) {
    const auto title = [this] { return fileNameFor(qt(titleOf(session_.campaign()))); };
    desk.actions.on(Act::Import, this, [this] { import(); });
    desk.actions.on(Act::PasteRoster, this, [this] { paste(); });
    desk.actions.on(Act::Export, this, [this] { exportCharacter(); });
    desk.actions.on(Act::ExportJournal, this, [this] { exportJournal(false); });
    desk.actions.on(Act::ExportGmJournal, this, [this] { exportJournal(true); });
    desk.actions.on(Act::ExportRules, this, [this, title] {
        write(tr("Share the house rules"), title() + ".hmrrules", tr("House rules (*.hmrrules)"),
              [this](const QString&) { return bytesOf(app::rulesFile(session_.campaign())); });
    });
    desk.actions.on(Act::ExportRoster, this, [this, title] {
        // Without the mark, Excel reads UTF-8 as another encoding.
        write(tr("Export the roster"), title() + ".csv", tr("CSV (*.csv)"),
              [this](const QString&) { return "\xEF\xBB\xBF" + storage::writeRoster(session_.campaign()); });
    });
    desk.actions.on(Act::CopyStatBlock, this, [this] {
        QGuiApplication::clipboard()->setText(qt(statBlockOf(*session_.current(), session_.rules())));
        emit session_.noticed(
            tr("%1’s stat block is on the clipboard.").arg(qt(nameOf(*session_.current()))));
    });
}

void Transfers::import(QString path) {
    if (path.isEmpty()) {
        path =
            QFileDialog::getOpenFileName(&window_, tr("Import"), files_.folder(),
                                         tr("Characters, house rules, rosters and Foundry exports (*.hmrchar "
                                            "*.hmrrules *.csv *.tsv *.txt *.json);;All files (*)"));
    }
    if (path.isEmpty()) {
        return;
    }
    if (auto import = app::planImport(pathOf(path), session_.campaign())) {
        review(std::move(*import), QFileInfo(path).fileName());
    } else {
        tell(&window_, tr("Nothing was imported."), qt(import.error().text()));
    }
}

void Transfers::paste() {
    if (auto intake = storage::readRoster(utf8(QGuiApplication::clipboard()->text()), session_.campaign())) {
        review(std::move(*intake), tr("the clipboard"));
    } else {
        tell(&window_, tr("Nothing was pasted."),
             tr("The clipboard: %1.\n\nCopy the rows with their header: name, and any of rank, regiment, "
                "notes, the stats and the skills.")
                 .arg(qt(intake.error().text())));
    }
}

void Transfers::review(app::Import import, const QString& source) {
    if (const auto* character = std::get_if<ImportPlan>(&import)) {
        if (const auto plan = confirmImport(&window_, session_.campaign(), *character);
            plan && session_.perform(importCharacter(*plan))) {
            session_.visit(plan->merged.id);
        }
        return;
    }
    QDialog dialog(&window_);
    dialog.setWindowTitle(tr("Import"));
    std::vector<Span> spans;
    for (const std::string& line : app::describe(import, session_.campaign())) {
        const auto lead = line.find(':') + 1;
        spans.insert(spans.end(), {{(spans.empty() ? "" : "\n") + line.substr(0, lead), Span::Style::Strong},
                                   {oneLine(line.substr(lead))}});
    }
    auto* lines = new SpanLabel;
    lines->setSpans(spans.empty() ? std::vector{quiet(tr("Nothing differs."))} : spans);
    QFrame* preview = card(column({scrolling(column({lines, {}}))}));
    preview->setMinimumSize(px(640), px(300));
    auto* intake = std::get_if<storage::Intake>(&import);
    const auto joins = [this](const Character& character) {
        return character.role == Role::Party && session_.campaign().roster.find(character.id) == nullptr;
    };
    const bool anyJoin = intake != nullptr && std::ranges::any_of(intake->characters, joins);
    auto* party = new QCheckBox(tr("The new characters join the party"));
    party->setChecked(true);
    if (!anyJoin) {
        party->hide();
    }
    const QString lead =
        intake != nullptr
            ? tr("From %1. You can undo this.")
            : tr("The house rules in %1 would take the place of the present ones. You can undo this.");
    const bool taken =
        runDialog(dialog, column({paragraph(lead.arg(source)), {preview, 1}, party}), tr("Import"), [&] {
            for (std::size_t index = 0; anyJoin && !party->isChecked() && index < intake->characters.size();
                 ++index) {
                intake->characters[index].role =
                    joins(intake->characters[index]) ? Role::Other : intake->characters[index].role;
            }
            return causeOf(session_.tryTo(app::takeIn(import)));
        });
    if (taken && intake != nullptr && !(intake->characters.empty() && intake->companies.empty())) {
        session_.visit(intake->characters.empty() ? Target(intake->companies.front().id)
                                                  : intake->characters.front().id);
    }
}

void Transfers::write(const QString& title, const QString& name, const QString& filter,
                      const std::function<Result<std::string>(const QString&)>& bytes) {
    const QString path = files_.askOtherPath(title, name, filter);
    if (path.isEmpty()) {
        return;
    }
    const auto contents = bytes(path);
    if (const Status saved = contents ? app::writeFileSafely(pathOf(path), *contents) : contents.error()) {
        emit session_.noticed(tr("Saved %1.").arg(path));
    } else {
        tell(&window_, tr("The file was not saved."), qt(saved.error().text()));
    }
}

void Transfers::exportCharacter() {
    write(tr("Send to the player, without GM notes"),
          fileNameFor(qt(nameOf(*session_.current()))) + ".hmrchar", tr("Characters (*.hmrchar)"),
          [this, id = session_.current()->id](const QString&) {
              return bytesOf(characterFile(session_.campaign(), id));
          });
}

/// Its pictures go beside it, each named by its hash.
void Transfers::exportJournal(bool secrets) {
    write(tr("Export the journal"), fileNameFor(qt(titleOf(session_.campaign()))) + ".md",
          tr("Markdown (*.md)"), [this, secrets](const QString& path) -> Result<std::string> {
              const Campaign& campaign = session_.campaign();
              std::map<std::string, Shared<std::string>> pictures;
              const std::string markdown = journalMarkdown(
                  campaign, {secrets, [&](const PictureId& id) {
                                 const Shared<std::string>& bytes = campaign.pictures.at(id);
                                 return pictures
                                     .try_emplace(replaced(addressOf(id), ":", "-") +
                                                      (bytes->starts_with("\x89PNG") ? ".png" : ".jpg"),
                                                  bytes)
                                     .first->first;
                             }});
              for (const auto& [name, bytes] : pictures) {
                  if (const Status saved = app::writeFileSafely(pathOf(path).parent_path() / name, *bytes);
                      !saved) {
                      return saved.error();
                  }
              }
              return markdown;
          });
}

} // namespace hmr::ui
