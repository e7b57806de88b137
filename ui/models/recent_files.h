#pragma once

#include <QSettings>
#include <QString>

#include <vector>

namespace hmr::ui {

struct RecentFile {
    QString path;
    /// The reason that the file will probably not open, if a quick check finds one.
    QString trouble;
};

/// Returns the recent files, newest first.
std::vector<RecentFile> recentFiles(const QSettings& settings);

/// Adds the file to the recent list, and makes file dialogs start in its folder.
void rememberFile(QSettings& settings, const QString& path);
void forgetTroubledFiles(QSettings& settings);

/// Returns the folder of the last file that was opened or saved, or at first the user's documents.
QString lastFolder(const QSettings& settings);

} // namespace hmr::ui
