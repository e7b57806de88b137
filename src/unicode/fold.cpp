#include "unicode/fold.h"

#include <QString>

namespace hmr {

std::string foldUnicode(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))
        .normalized(QString::NormalizationForm_KD)
        .removeIf([](QChar letter) {
            return letter.category() == QChar::Mark_NonSpacing || letter.category() == QChar::Other_Format;
        })
        .toCaseFolded()
        .simplified()
        .toStdString();
}

} // namespace hmr
