#pragma once

#include "ui/models/text.h"

#include <QStringList>

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace hmr::ui {

/// A text parameter that accepts a Qt string, a standard string or a number.
struct Words {
    Words(QString given) : text(std::move(given)) {}

    Words(const std::string& given) : text(qt(given)) {}

    Words(std::string_view given) : text(qt(given)) {}

    Words(int given) : text(QString::number(given)) {}

    QString text;
};

/// Returns the text that `wordsOf` gives for each row.
template <class WordsOf = std::identity>
QStringList textsOf(const auto& rows, const WordsOf& wordsOf = {}) {
    QStringList texts;
    for (const auto& each : rows) {
        texts << Words(std::invoke(wordsOf, each)).text;
    }
    return texts;
}

QStringList namesOf(const auto& values) {
    return textsOf(values, [](const auto& value) { return nameOf(value); });
}

/// Returns the index of the row that has this value, or the number of rows if none has.
template <class Projection = std::identity>
int indexIn(const auto& rows, const auto& value, Projection projection = {}) {
    return static_cast<int>(std::ranges::find(rows, value, projection) - std::ranges::begin(rows));
}

} // namespace hmr::ui
