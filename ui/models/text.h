#pragma once

#include "core/result.h"
#include "core/wording.h"

#include <QCoreApplication>
#include <QString>

#include <filesystem>
#include <string>
#include <string_view>

namespace hmr::ui {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Translates interface text that is used outside any class.
inline QString tr(const char* text) {
    return QCoreApplication::translate("hmr::ui", text);
}

/// Returns a count with its noun, such as "1 die" or "3 dice".
inline QString countText(int count, const QString& one, const QString& many) {
    return QString::number(count) + ' ' + (count == 1 ? one : many);
}

/// Converts to UTF-8, replacing a lone surrogate with U+FFFD.
std::string utf8(const QString& text);
/// Removes case and accents, so that a search for "ines" finds Inês.
QString folded(const QString& text);

/// Returns the error's text, or an empty string on success.
inline QString causeOf(const Status& status) {
    return status ? QString() : qt(status.error().text());
}

std::filesystem::path pathOf(const QString& text);
QString textOf(const std::filesystem::path& path);

// Qt guesses at markup in tooltips, and reads & in menus and buttons. These keep a user's text as typed.
QString asTip(const QString& text);
QString asMenuText(QString text);

inline Span plain(const QString& text) {
    return {utf8(text)};
}

inline Span strong(const QString& text) {
    return {utf8(text), Span::Style::Strong};
}

inline Span quiet(const QString& text) {
    return {utf8(text), Span::Style::Quiet};
}

using hmr::textOf;

} // namespace hmr::ui
