#include "cli/arguments.h"

#include <QString>
#include <QStringList>
#include <fmt/format.h>

namespace hmr::cli {

Arguments::Arguments(std::span<const std::string> words, const QStringList& valued,
                     const QStringList& flags) {
    for (const QString& name : valued) {
        parser_.addOption({name, {}, "value"});
    }
    for (const QString& name : flags) {
        parser_.addOption(QCommandLineOption(name));
    }
    QStringList line{"hmr"};
    for (const std::string& word : words) {
        line << QString::fromStdString(word);
    }
    if (!parser_.parse(line)) {
        throw UsageError(parser_.errorText().toStdString());
    }
}

std::string Arguments::operand(std::string_view name) const {
    const auto given = optionalOperand(name);
    return given ? *given : throw UsageError(fmt::format("{} is missing", name));
}

std::optional<std::string> Arguments::optionalOperand(std::string_view name) const {
    const QStringList operands = parser_.positionalArguments();
    if (operands.size() > 1) {
        throw UsageError(fmt::format("{}: only one {} is taken", operands[1].toStdString(), name));
    }
    return operands.empty() ? std::nullopt : std::optional(operands.front().toStdString());
}

std::optional<std::string> Arguments::text(const char* option) const {
    return has(option) ? std::optional(parser_.value(option).toStdString()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const char* option, std::uint64_t low,
                                               std::uint64_t high) const {
    if (!has(option)) {
        return std::nullopt;
    }
    bool whole = false;
    const std::uint64_t value = parser_.value(option).toULongLong(&whole);
    if (!whole || value < low || value > high) {
        throw UsageError(
            fmt::format("--{} {}: expected a whole number from {} to {}", option, *text(option), low, high));
    }
    return value;
}

std::string_view version() {
    return HMR_VERSION;
}

} // namespace hmr::cli
