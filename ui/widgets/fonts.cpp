#include "ui/widgets/fonts.h"

#include <QFontDatabase>
#include <QResource>
#include <QStringList>

namespace hmr::ui {

namespace {

/// Loads the files of one family, and returns the name by which this system knows it.
QString loadFamily(const QStringList& files) {
    QStringList names;
    for (const QString& file : files) {
        names << QFontDatabase::applicationFontFamilies(
            QFontDatabase::addApplicationFontFromData(QResource(":/fonts/" + file).uncompressedData()));
    }
    return names.value(0);
}

} // namespace

QFont fontOf(Face face) {
    // The other faces lack some signs, such as the ballot boxes and the knight.
    static const QString signs = loadFamily({"DejaVuSans.ttf"});
    if (face == Face::Text) {
        static const QString text =
            loadFamily({"Inter-Regular.otf", "Inter-SemiBold.otf", "Inter-Bold.otf", "Inter-Italic.otf"});
        return QFont(QStringList{text, signs});
    }
    if (face == Face::Title) {
        static const QString title = loadFamily({"EBGaramond12-Regular.otf"});
        return QFont(QStringList{title, signs});
    }
    static const QString paper =
        loadFamily({"LinLibertine_R.otf", "LinLibertine_RB.otf", "LinLibertine_RI.otf"});
    return QFont(QStringList{paper, signs});
}

} // namespace hmr::ui
