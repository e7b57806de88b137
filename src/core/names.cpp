#include "core/names.h"

#include "core/text.h"
#include "unicode/fold.h"

#include <algorithm>
#include <utility>

namespace hmr {

std::string nameKey(std::string_view name) {
    std::string key(name);
    for (const std::string_view apostrophe : {"’", "‘", "ʼ", "´", "`"}) {
        key = replaced(std::move(key), apostrophe, "'");
    }
    return foldUnicode(replaced(replaced(std::move(key), "“", "\""), "”", "\""));
}

bool sameName(std::string_view a, std::string_view b) {
    return a == b || nameKey(a) == nameKey(b);
}

std::string termKey(std::string_view term) {
    // A name is tried against every spelling of every rank, and those need no Unicode tables.
    const bool ascii = std::ranges::all_of(term, [](unsigned char c) { return c >= ' ' && c <= '~'; });
    std::string key =
        ascii ? lowered(term) : replaced(replaced(nameKey(oneLine(std::string(term))), "‐", ""), "–", "");
    std::erase_if(
        key, [](char c) { return c == ' ' || c == '.' || c == '-' || c == '_' || c == ':' || c == '/'; });
    return key;
}

} // namespace hmr
