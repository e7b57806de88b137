#include "ui/models/recent_files.h"

#include "ui/models/text.h"

#include <QByteArray>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QStandardPaths>
#include <QStringList>

#include <algorithm>

namespace hmr::ui {

namespace {

constexpr int mostRecent = 8;

/// Looks only at the file's end, so that a long list of large files does not slow the start.
QString troubleWith(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        return tr("missing");
    }
    if (!file.open(QIODevice::ReadOnly)) {
        return tr("unreadable");
    }
    if (file.size() == 0) {
        return tr("empty");
    }
    file.seek(std::max<qint64>(0, file.size() - 64));
    const QByteArray end = file.readAll().replace('\0', "").trimmed();
    return end.endsWith('}') && !end.endsWith("\t}") ? QString() : tr("damaged");
}

} // namespace

std::vector<RecentFile> recentFiles(const QSettings& settings) {
    std::vector<RecentFile> files;
    for (const QString& path : settings.value("recent").toStringList()) {
        files.push_back({path, troubleWith(path)});
    }
    return files;
}

void rememberFile(QSettings& settings, const QString& path) {
    const QFileInfo file(path);
    QStringList paths = settings.value("recent").toStringList();
    paths.removeAll(file.absoluteFilePath());
    paths.prepend(file.absoluteFilePath());
    settings.setValue("recent", paths.mid(0, mostRecent));
    settings.setValue("folder", file.absolutePath());
    settings.sync();
}

void forgetTroubledFiles(QSettings& settings) {
    QStringList sound;
    for (const RecentFile& file : recentFiles(settings)) {
        if (file.trouble.isEmpty()) {
            sound << file.path;
        }
    }
    settings.setValue("recent", sound);
}

QString lastFolder(const QSettings& settings) {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return settings.value("folder", QFileInfo::exists(documents) ? documents : QDir::homePath()).toString();
}

} // namespace hmr::ui
