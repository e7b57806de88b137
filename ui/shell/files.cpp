#include "ui/shell/files.h"

#include "core/lookup.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QByteArray>
#include <QDate>
#include <QDateTime>
#include <QDialog>
#include <QFile>
#include <QFileDialog>
#include <QFileInfo>
#include <QIODevice>
#include <QStringList>
#include <QTimer>

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

namespace hmr::ui {

namespace {

constexpr int entriesKeptFromArchive = 500;

/// Past this share of a limit on files, the log should be archived.
constexpr double nearlyFull = 0.75;

QString timeOf(const app::Backup& backup) {
    return QDateTime::fromSecsSinceEpoch(std::chrono::system_clock::to_time_t(backup.taken))
        .toString("d MMM yyyy, HH:mm:ss");
}

QString filterFor(bool playersFile) {
    return playersFile ? Files::tr("Characters (*.hmrchar)") : Files::tr("Campaigns (*.hmr)");
}

} // namespace

Files::Files(QWidget& window, Session& session, NoticeBar& notices, QSettings& settings,
             const app::Path& stateFolder)
    : window_(window), session_(session), notices_(notices), settings_(settings),
      recoveryRoot_(stateFolder / "recovery"), backups_(stateFolder / "backups"), recovery_(recoveryRoot_) {
    // A crash can leave the settings' lock without its owner's name, and Qt would wait 30 seconds for that.
    if (QFile lock(settings.fileName() + ".lock"); lock.exists() && lock.size() == 0) {
        lock.remove();
    }
    connect(&session, &Session::changed, this, [this] { recovery_.follow(session_.document()); });
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, [this] {
        const auto failure = recovery_.failure();
        if (!std::exchange(recoveryFailing_, failure.has_value()) && failure) {
            notices_.warn(tr("Unsaved work is not protected against a crash, so save often. %1")
                              .arg(qt(failure->text())));
        }
    });
    watch->start(std::chrono::seconds(1));
}

void Files::start(const QString& path) {
    const auto files = recent();
    if (!path.isEmpty()) {
        open(path);
    } else if (!files.empty() && files.front().trouble.isEmpty()) {
        if (const Status loaded = load(files.front().path); !loaded) {
            notices_.warn(qt(loaded.error().text()));
        }
    }
    QStringList troubles;
    for (const RecentFile& file : files) {
        if (!file.trouble.isEmpty()) {
            troubles << tr("%1 is %2").arg(QFileInfo(file.path).fileName(), file.trouble);
        }
    }
    if (path.isEmpty() && !troubles.isEmpty()) {
        notices_.warn(tr("Among the recent files, %1. Opening one offers its backup, if it has one.")
                          .arg(troubles.join("; ")),
                      tr("Forget them"), [this] { forgetTroubledFiles(settings_); });
    }
    offerRecovery();
}

void Files::offerRecovery() {
    for (app::Abandoned& work : app::Abandoned::find(recoveryRoot_)) {
        auto document = work.restore();
        const auto discard = [&] {
            if (const Status kept = work.discard(backups_); !kept) {
                notices_.warn(tr("The work could not be set aside, and will be offered again. %1")
                                  .arg(qt(kept.error().text())));
            }
        };
        if (!document) {
            if (ask(&window_, tr("Some unsaved work cannot be read."), qt(document.error().text()),
                    {tr("Discard it"), tr("Leave it")}) == 0) {
                discard();
            }
            continue;
        }
        const int answer =
            ask(&window_, tr("Recover your unsaved work?"),
                tr("The app closed without saving “%1”. Your changes were kept. If you discard them, "
                   "they stay under File > Open a backup for 30 days.")
                    .arg(qt(titleOf(document->campaign()))),
                {tr("Recover"), tr("Discard"), tr("Ask next time")});
        if (answer == 1) {
            discard();
        }
        if (answer != 0) {
            continue;
        }
        session_.open(std::move(*document));
        // The old copy goes only once this window has made its own.
        recovery_.flush();
        if (!recovery_.failure()) {
            work.remove();
        }
        return;
    }
}

bool Files::mayClose() {
    if (const app::Pending* waiting = session_.play().pending(Viewer::gm());
        waiting != nullptr && waiting->begun()) {
        if (ask(&window_, tr("Close without finishing “%1”?").arg(qt(waiting->attempt.command.label)),
                tr("It is waiting in the dice bar, and has not been entered."),
                {tr("Give it up"), tr("Go back")}) != 0) {
            return false;
        }
        static_cast<void>(session_.play([](app::Play& play) {
            play.cancel(Viewer::gm());
            return ok();
        }));
    }
    if (!session_.document().dirty()) {
        return true;
    }
    const int answer = ask(&window_, tr("Save the changes to “%1”?").arg(qt(titleOf(session_.campaign()))),
                           tr("If you discard them, they stay under File > Open a backup for 30 days."),
                           {tr("Save"), tr("Discard"), tr("Cancel")});
    if (answer != 1) {
        return answer == 0 && save();
    }
    const auto& origin = session_.document().origin();
    const Status kept =
        backups_.keepDiscarded(origin ? std::optional(origin->path) : std::nullopt, session_.campaign());
    return kept || ask(&window_, tr("The changes could not be set aside."), qt(kept.error().text()),
                       {tr("Lose them"), tr("Cancel")}) == 0;
}

void Files::close() {
    recovery_.clear();
    recovery_.flush();
}

bool Files::replaceWith(Campaign campaign) {
    if (!mayClose()) {
        return false;
    }
    session_.open(app::Document(std::move(campaign)));
    return true;
}

QString Files::folder() const {
    return lastFolder(settings_);
}

void Files::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        &window_, tr("Open"), folder(), tr("Campaigns and characters (*.hmr *.hmrchar);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void Files::open(const QString& path) {
    if (!mayClose()) {
        return;
    }
    if (const Status loaded = load(path); !loaded) {
        offerBackup(path, loaded.error());
    }
}

Status Files::load(const QString& path) {
    auto opened = app::openFile(pathOf(path));
    if (!opened) {
        return opened.error();
    }
    if (opened->loaded.campaign.kind == FileKind::Rules) {
        return Error{
            utf8(path),
            "it holds only house rules; take them into a campaign or a character with File > Import"};
    }
    if (opened->loaded.campaign.kind == FileKind::Adventure) {
        return Error{utf8(path), "it holds one adventure; take it into a campaign with File > Import"};
    }
    app::FileLock::tidyBeside(pathOf(path));
    const Status kept = backups_.keepOpened(pathOf(path), opened->bytes);
    const auto& unknown = opened->loaded.unknownFields;
    rememberFile(settings_, path);
    session_.open(app::Document(
        std::move(opened->loaded.campaign),
        unknown.empty() ? std::optional(app::FileOrigin{pathOf(path), app::fingerprintOf(opened->bytes)})
                        : std::nullopt));
    if (!unknown.empty()) {
        notices_.warn(
            tr("This is a copy of %1, which has %2 that this version does not understand, such as %3. "
               "Saving will ask for another name.")
                .arg(QFileInfo(path).fileName(), countText(countOf(unknown), tr("field"), tr("fields")),
                     qt(unknown.front())));
    } else if (!kept) {
        notices_.warn(tr("No backup could be made. %1").arg(qt(kept.error().text())));
    }
    return ok();
}

void Files::offerBackup(const QString& path, const Error& error) {
    const QString message = tr("“%1” could not be opened.").arg(QFileInfo(path).fileName());
    const QString detail = tr("%1.\n\nThe file has been left as it is.").arg(qt(error.text()));
    const auto backup = backups_.newestSound(pathOf(path));
    if (!backup) {
        tell(&window_, message, detail);
    } else if (ask(&window_, message,
                   detail + " " + tr("There is a sound backup from %1.").arg(timeOf(*backup)),
                   {tr("Open the backup"), tr("Cancel")}) == 0) {
        openBackup(*backup);
    }
}

void Files::openBackup(const app::Backup& backup) {
    auto opened = app::openFile(backup.path);
    if (!opened) {
        tell(&window_, tr("That backup could not be opened."), qt(opened.error().text()));
        return;
    }
    session_.open(
        app::Document(std::move(opened->loaded.campaign), std::nullopt, app::Document::Start::Unsaved));
    notices_.warn(
        tr("This is a copy of the backup from %1. Saving will ask where to put it.").arg(timeOf(backup)));
}

void Files::chooseBackup() {
    const auto& origin = session_.document().origin();
    std::vector<app::Backup> backups = origin ? backups_.of(origin->path) : std::vector<app::Backup>{};
    std::erase_if(backups,
                  [](const app::Backup& backup) { return backup.reason != app::Backup::Reason::Routine; });
    std::ranges::copy(backups_.setAside(), std::back_inserter(backups));
    std::ranges::stable_sort(backups, std::greater{}, &app::Backup::taken);
    if (backups.empty()) {
        emit session_.noticed(
            tr("There are no backups yet. One is made each time a file is opened or saved."));
        return;
    }
    QStringList times;
    for (const app::Backup& backup : backups) {
        const QString name = textOf(backup.original.filename());
        times << (backup.reason == app::Backup::Reason::Routine ? timeOf(backup)
                  : backup.reason == app::Backup::Reason::Overwritten
                      ? tr("%1 · overwritten in %2").arg(timeOf(backup), name)
                      : tr("%1 · discarded from %2").arg(timeOf(backup), name));
    }
    QDialog dialog(&window_);
    dialog.setWindowTitle(tr("Open a backup"));
    auto* choice = new Choice([](int) {});
    choice->display(times, 0);
    choice->setMinimumWidth(px(460));
    if (runDialog(dialog,
                  column({labelled(tr("As it was at"), choice),
                          note(tr("It opens as a copy, and your file stays as it is. Overwritten and "
                                  "discarded work, from any file, is kept for 30 days."))}),
                  tr("Open")) &&
        mayClose()) {
        openBackup(backups.at(choice->currentIndex()));
    }
}

bool Files::save() {
    const auto origin = session_.document().origin();
    if (!origin) {
        return saveAs();
    }
    if (session_.document().changedOnDisk()) {
        const int answer = ask(&window_, tr("Something else has changed this file."),
                               tr("%1 is not as it was when it was opened or saved here. If you overwrite "
                                  "it, the other version is kept among the backups for 30 days.")
                                   .arg(textOf(origin->path)),
                               {tr("Save under another name"), tr("Overwrite"), tr("Cancel")});
        if (answer != 1) {
            return answer == 0 && saveAs();
        }
    }
    return saveTo(textOf(origin->path));
}

bool Files::saveAs() {
    const QString suffix = session_.playersFile() ? "hmrchar" : "hmr";
    QString suggested = folder() + "/" + fileNameFor(qt(titleOf(session_.campaign())));
    // A copy must not be offered the place of the file that it came from.
    while (!session_.document().origin() && QFileInfo::exists(suggested + "." + suffix)) {
        suggested += tr(" (copy)");
    }
    const QString path = askSavePath(&window_, tr("Save as"), suggested + "." + suffix,
                                     filterFor(session_.playersFile()), suffix);
    const QString name = QFileInfo(path).completeBaseName();
    if (!session_.playersFile() && session_.campaign().name.empty() && !name.isEmpty() &&
        name != qt(titleOf(session_.campaign()))) {
        session_.perform(renameCampaign(utf8(name)));
    }
    return !path.isEmpty() && saveTo(path);
}

bool Files::saveTo(const QString& path) {
    const auto saved = session_.saveAs(pathOf(path), backups_);
    if (!saved) {
        const QString detail = tr("%1.\n\nYour work is still open here, and the file is as it was.")
                                   .arg(qt(saved.error().text()));
        return ask(&window_, tr("It could not be saved."), detail,
                   {tr("Save somewhere else"), tr("Cancel")}) == 0 &&
               saveAs();
    }
    rememberFile(settings_, path);
    if (saved->fullness > nearlyFull) {
        notices_.warn(tr("This file is nearing the largest that the app can open."),
                      tr("Archive the older log"), [this] { archiveLog(); });
    } else if (saved->backupError) {
        notices_.warn(tr("Saved, but no backup could be made. %1").arg(qt(saved->backupError->text())));
    }
    return true;
}

void Files::checkDisk() {
    const auto origin = session_.document().origin();
    if (origin && session_.document().changedOnDisk()) {
        notices_.warn(tr("Something else has changed this file since it was opened or saved here."),
                      tr("Open that version"), [this, path = textOf(origin->path)] { open(path); });
    }
}

void Files::archiveLog() {
    const Campaign& campaign = session_.campaign();
    if (campaign.log.size() <= entriesKeptFromArchive) {
        emit session_.noticed(
            tr("The log is short. Archiving keeps the newest %1 entries, and moves any before "
               "them to another file.")
                .arg(entriesKeptFromArchive));
        return;
    }
    const QString name = fileNameFor(qt(titleOf(campaign))) +
                         tr(" log to %1.hmr").arg(QDate::currentDate().toString(Qt::ISODate));
    const QString path =
        askSavePath(&window_, tr("Archive the older log"), folder() + "/" + name, filterFor(false), "hmr");
    if (path.isEmpty()) {
        return;
    }
    Campaign archive{.name = titleOf(campaign) + " (archive)", .rules = campaign.rules};
    for (int index = 0; index < campaign.log.size() - entriesKeptFromArchive; ++index) {
        archive.log.append(campaign.log.at(index));
    }
    if (const auto saved = saveOther(pathOf(path), archive)) {
        session_.perform(trimLog(entriesKeptFromArchive, utf8(QFileInfo(path).fileName())));
    } else {
        tell(&window_, tr("The log was not archived."), qt(saved.error().text()));
    }
}

Status Files::saveOther(const app::Path& path, const Campaign& file) const {
    if (const auto& origin = session_.document().origin();
        origin && QFileInfo(origin->path) == QFileInfo(path)) {
        return Error{path.string(), "that is the file that is open; choose another name"};
    }
    const auto stored = app::store(path, file, backups_);
    return stored ? ok() : stored.error();
}

} // namespace hmr::ui
