#pragma once

#include "app/recovery.h"
#include "ui/models/recent_files.h"
#include "ui/models/session.h"
#include "ui/shell/notice_bar.h"

#include <QObject>
#include <QSettings>
#include <QString>
#include <QWidget>

#include <vector>

namespace hmr::ui {

/// Implements the File menu, including the confirmations that prevent lost work.
class Files : public QObject {
    Q_OBJECT
public:
    /// Backups and recovery live under `stateFolder`.
    Files(QWidget& window, Session& session, NoticeBar& notices, QSettings& settings,
          const app::Path& stateFolder);

    /// Opens `path`, or else the last file, and offers whatever a crash left behind.
    void start(const QString& path);

    /// Returns false if the user would rather keep the current file open.
    bool mayClose();
    bool replaceWith(Campaign campaign);
    void chooseAndOpen();
    void open(const QString& path);
    void chooseBackup();
    bool save();
    bool saveAs();
    void archiveLog();
    /// Saves a file other than the open one, and backs up any file that it replaces.
    Status saveOther(const app::Path& path, const Campaign& file) const;
    QString folder() const;

    /// Warns the user if another program has written to the open file.
    void checkDisk();

    /// Discards the recovery data. Call this when the user closes the window on purpose.
    void close();

    std::vector<RecentFile> recent() const { return recentFiles(settings_); }

private:
    Status load(const QString& path);
    void offerBackup(const QString& path, const Error& error);
    void openBackup(const app::Backup& backup);
    bool saveTo(const QString& path);
    void offerRecovery();

    QWidget& window_;
    Session& session_;
    NoticeBar& notices_;
    QSettings& settings_;
    app::Path recoveryRoot_;
    app::Backups backups_;
    app::Recovery recovery_;
    bool recoveryFailing_ = false;
};

} // namespace hmr::ui
