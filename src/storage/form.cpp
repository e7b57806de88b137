#include "storage/form.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <vector>

namespace hmr::storage {

namespace {

std::vector<std::string_view> split(std::string_view names) {
    std::vector<std::string_view> words;
    for (const auto word : std::views::split(names, ' ')) {
        words.emplace_back(word.begin(), word.end());
    }
    return words;
}

} // namespace

Result<int> indexOfName(std::string_view names, const std::string& name) {
    const auto words = split(names);
    const auto found = std::ranges::find(words, std::string_view(name));
    if (found == words.end()) {
        return Error{"", fmt::format("“{}” is not one of {}", excerpt(name), fmt::join(words, ", "))};
    }
    return static_cast<int>(found - words.begin());
}

std::string nameAtIndex(std::string_view names, int index) {
    return std::string(split(names).at(index));
}

std::string excerpt(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length > 0 && length < text.size() &&
           (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
        --length;
    }
    return oneLine(std::string(text.substr(0, length))) + (length < text.size() ? "…" : "");
}

} // namespace hmr::storage
