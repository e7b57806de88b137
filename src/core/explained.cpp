#include "core/explained.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <cstdlib>

namespace hmr {

std::string_view nameOf(Origin origin) {
    switch (origin) {
    case Origin::Article: return "His Majesty’s Reign";
    case Origin::Reign: return "Reign";
    case Origin::Unconfirmed: return "Reign, unconfirmed";
    case Origin::Ours: return "this app’s ruling";
    case Origin::Gm: return "the GM’s ruling";
    case Origin::Tables: return "the military tables";
    case Origin::EnGarde: return "En Garde!";
    case Origin::LeBaton: return "Le Baton";
    case Origin::InterArma: return "Inter Arma";
    case Origin::DukeElectorKing: return "Duke, Elector, King";
    }
    return {};
}

void Explained::append(std::string_view label, int value, Origin origin) {
    terms.push_back({std::string(label), value, origin});
}

std::string Explained::sum() const {
    std::string text;
    for (const Term& term : terms) {
        if (term.value < 0) {
            text += text.empty() ? "− " : " − ";
        } else if (!text.empty()) {
            text += " + ";
        }
        text += fmt::format("{} {}", term.label, std::abs(term.value));
    }
    return text;
}

std::string Explained::reasons() const {
    std::vector<std::string> lines;
    lines.reserve(terms.size());
    for (const Term& term : terms) {
        lines.push_back(fmt::format("{} {} ({})", withSign(term.value), term.label, nameOf(term.origin)));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace hmr
