#pragma once

#include <QSettings>
#include <QString>

#include <vector>

namespace hmr::ui {

struct RecentFile {
    QString path;
    /// Why it will probably not open, if that is plain at a glance.
    QString trouble;
};

/// Newest first.
std::vector<RecentFile> recentFiles(const QSettings& settings);

/// Also makes its folder the one that file dialogs start in.
void rememberFile(QSettings& settings, const QString& path);
void forgetTroubledFiles(QSettings& settings);

} // namespace hmr::ui
