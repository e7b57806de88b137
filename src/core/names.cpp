#include "core/names.h"

#include "core/text.h"
#include "unicode/fold.h"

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

} // namespace hmr
