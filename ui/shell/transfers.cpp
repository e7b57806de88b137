#include "ui/shell/transfers.h"

#include "app/adventures.h"
#include "core/text.h"
#include "rules/papers/plain_text.h"
#include "storage/exchange/roster_csv.h"
#include "ui/shell/import_dialog.h"
#include "ui/widgets/asking.h"

#include <QClipboard>
#include <QDateTime>
#include <QFileDialog>
#include <QFileInfo>
#include <QGuiApplication>

#include <map>
#include <utility>

namespace hmr::ui {

namespace {

SentAt sentNow() {
    return {utf8(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs))};
}

} // namespace

Transfers::Transfers(PageContext pageContext, Files& files, QWidget& window)
    : session_(pageContext.session), files_(files), window_(window) {
    pageContext.actions.on(Act::Import, this, [this] { import(); });
    pageContext.actions.on(Act::PasteRoster, this, [this] { paste(); });
    pageContext.actions.on(Act::Export, this, [this] { exportCharacter(); });
    pageContext.actions.on(Act::ExportParty, this, [this] { exportParty(); });
    pageContext.actions.on(Act::ExportJournal, this, [this] { exportJournal(Viewer::table()); });
    pageContext.actions.on(Act::ExportGmJournal, this, [this] { exportJournal(Viewer::gm()); });
    pageContext.actions.on(Act::ExportRules, this, [this] { exportRules(Viewer::table()); });
    pageContext.actions.on(Act::ExportGmRules, this, [this] { exportRules(Viewer::gm()); });
    connect(&session_, &Session::adventureWanted, this, [this](NoteId mission) {
        const Campaign file = app::adventureFile(session_.campaign(), mission);
        write(tr("Export the adventure, with its secrets"), fileNameFor(qt(file.name)) + ".hmradv",
              tr("Adventures (*.hmradv)"),
              [&](const app::Path& path) { return files_.saveOther(path, file); });
    });
    pageContext.actions.on(Act::ExportRoster, this, [this] {
        // Without the mark, Excel reads UTF-8 as another encoding.
        write(tr("Export the roster"), nameFor(Viewer::gm(), ".csv"), tr("CSV (*.csv)"),
              [this](const app::Path& path) {
                  return app::writeOutput(path, "\xEF\xBB\xBF" + storage::writeRoster(session_.campaign()));
              });
    });
    pageContext.actions.on(Act::CopyStatBlock, this, [this] {
        const CharacterId id = session_.current()->id;
        QGuiApplication::clipboard()->setText(qt(
            statBlockOf(viewFor(session_.campaign(), Viewer::playerOf(id)).roster.at(id), session_.rules())));
        emit session_.noticed(
            tr("The stat block of %1 is on the clipboard.").arg(qt(nameOf(*session_.current()))));
    });
}

void Transfers::import(QString path) {
    if (path.isEmpty()) {
        path = QFileDialog::getOpenFileName(
            &window_, tr("Import"), files_.folder(),
            tr("Characters, adventures, house rules, rosters and Foundry exports (*.hmrchar *.hmradv "
               "*.hmrrules *.csv *.tsv *.txt *.json);;All files (*)"));
    }
    if (path.isEmpty()) {
        return;
    }
    if (const auto import = app::readImport(pathOf(path), session_.campaign())) {
        reviewImport(window_, session_, *import, QFileInfo(path).fileName());
    } else {
        tell(&window_, tr("Nothing was imported."), qt(import.error().text()));
    }
}

void Transfers::paste() {
    if (auto intake = storage::readRoster(utf8(QGuiApplication::clipboard()->text()), session_.campaign())) {
        reviewImport(window_, session_, std::move(*intake), tr("the clipboard"));
    } else {
        tell(&window_, tr("Nothing was pasted."),
             tr("The clipboard: %1.\n\nCopy the rows with their header: name, and any of rank, regiment, "
                "notes, the stats and the skills.")
                 .arg(qt(intake.error().text())));
    }
}

QString Transfers::nameFor(const Viewer& reader, const QString& extension) const {
    return fileNameFor(qt(titleOf(session_.campaign()))) +
           (reader.kind == Viewer::Kind::Gm ? tr(", for the GM alone") : "") + extension;
}

void Transfers::write(const QString& title, const QString& name, const QString& filter,
                      const std::function<Status(const app::Path&)>& save) {
    const QString path =
        askSavePath(&window_, title, files_.folder() + "/" + name, filter, QFileInfo(name).suffix());
    if (path.isEmpty()) {
        return;
    }
    if (const Status saved = save(pathOf(path))) {
        emit session_.noticed(tr("Saved %1.").arg(path));
    } else {
        tell(&window_, tr("The file was not saved."), qt(saved.error().text()));
    }
}

void Transfers::exportCharacter() {
    write(tr("Send to the player, without GM notes"),
          fileNameFor(qt(nameOf(*session_.current()))) + ".hmrchar", tr("Characters (*.hmrchar)"),
          [this, id = session_.current()->id](const app::Path& path) {
              return files_.saveOther(path, characterFile(session_.campaign(), id, sentNow()));
          });
}

/// The files are named by the campaign's date, and numbered if need be, so that none replaces another.
void Transfers::exportParty() {
    const QString folder =
        QFileDialog::getExistingDirectory(&window_, tr("A folder for the party’s files"), files_.folder());
    if (folder.isEmpty()) {
        return;
    }
    const Campaign campaign = session_.campaign();
    QStringList failures;
    for (const Character* member : campaign.roster.party()) {
        const QString stem =
            folder + "/" + fileNameFor(qt(nameOf(*member))) + ", " + qt(dateText(campaign.clock.now));
        QString path = stem + ".hmrchar";
        for (int number = 2; QFileInfo::exists(path); ++number) {
            path = QString("%1 (%2).hmrchar").arg(stem, QString::number(number));
        }
        if (const Status saved =
                files_.saveOther(pathOf(path), characterFile(campaign, member->id, sentNow()));
            !saved) {
            failures << qt(saved.error().text());
        }
    }
    if (failures.empty()) {
        emit session_.noticed(
            tr("Saved %1 in %2.")
                .arg(countText(countOf(campaign.roster.party()), tr("file"), tr("files")), folder));
    } else {
        tell(&window_, tr("Some files were not saved."), failures.join('\n'));
    }
}

void Transfers::exportRules(const Viewer& reader) {
    write(tr("Share the house rules"), nameFor(reader, ".hmrrules"), tr("House rules (*.hmrrules)"),
          [&](const app::Path& path) {
              return files_.saveOther(path, app::rulesFile(viewFor(session_.campaign(), reader)));
          });
}

/// Its pictures go beside it, each named by its hash.
void Transfers::exportJournal(const Viewer& reader) {
    write(
        tr("Export the journal"), nameFor(reader, ".md"), tr("Markdown (*.md)"), [&](const app::Path& path) {
            const Campaign& campaign = session_.campaign();
            std::map<std::string, Shared<std::string>> pictures;
            Status saved = app::writeOutput(path, journalMarkdown(campaign, reader, [&](const PictureId& id) {
                                                const Shared<std::string>& bytes = campaign.pictures.at(id);
                                                const std::string name =
                                                    replaced(addressOf(id), ":", "-") +
                                                    (bytes->starts_with("\x89PNG") ? ".png" : ".jpg");
                                                return pictures.try_emplace(name, bytes).first->first;
                                            }));
            for (const auto& [name, bytes] : pictures) {
                saved = saved ? app::writeOutput(path.parent_path() / name, *bytes) : saved;
            }
            return saved;
        });
}

} // namespace hmr::ui
