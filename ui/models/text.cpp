#include "ui/models/text.h"

#include "core/names.h"

#include <QChar>
#include <QDir>
#include <QFileInfo>

namespace hmr::ui {

std::string utf8(const QString& text) {
    QString whole = text;
    for (qsizetype at = 0; at < whole.size(); ++at) {
        if (whole.at(at).isHighSurrogate() && at + 1 < whole.size() && whole.at(at + 1).isLowSurrogate()) {
            ++at;
        } else if (whole.at(at).isSurrogate()) {
            whole[at] = QChar::ReplacementCharacter;
        }
    }
    return whole.toStdString();
}

std::filesystem::path pathOf(const QString& text) {
    return QFileInfo(text).filesystemAbsoluteFilePath();
}

QString textOf(const std::filesystem::path& path) {
    return QDir::toNativeSeparators(qt(path.string()));
}

QString folded(const QString& text) {
    return qt(nameKey(utf8(text)));
}

QString asTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString asMenuText(QString text) {
    constexpr int longest = 80;
    if (text.size() > longest) {
        text = text.left(longest) + "…";
    }
    return text.replace('&', "&&").replace('\t', ' ').replace('\n', ' ');
}

} // namespace hmr::ui
