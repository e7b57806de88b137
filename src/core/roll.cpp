#include "core/roll.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

namespace hmr {

std::string textOf(Set set) {
    return fmt::format("{}×{}", set.width, set.height);
}

Roll::Roll(const std::vector<int>& faces, Source source) : source_(source) {
    for (const int face : faces) {
        add(face);
    }
}

Roll Roll::called(const std::vector<Set>& sets) {
    Roll roll;
    for (const Set set : sets) {
        for (int die = 0; die < set.width; ++die) {
            roll.add(set.height);
        }
    }
    return roll;
}

Roll Roll::with(int face, int dice) const {
    Roll more = *this;
    more.counts_.at(face - 1) = static_cast<std::uint8_t>(count(face) + dice);
    return more;
}

Sets Roll::setsByHeight() const {
    Sets sets;
    // Which faces match cannot be predicted, so each is written down, and kept only if it is a set.
    for (int face = dieFaces; face >= 1; --face) {
        sets.sets_[sets.size_] = {counts_[face - 1], face};
        sets.size_ += counts_[face - 1] > 1 ? 1 : 0;
    }
    return sets;
}

Sets Roll::sets() const {
    Sets sets = setsByHeight();
    if (sets.size() > 1) {
        std::ranges::sort(sets, std::greater{});
    }
    return sets;
}

std::vector<int> Roll::waste() const {
    std::vector<int> waste;
    for (int face = 1; face <= dieFaces; ++face) {
        if (count(face) == 1) {
            waste.push_back(face);
        }
    }
    return waste;
}

std::vector<int> Roll::faces() const {
    std::vector<int> faces;
    for (int face = 1; face <= dieFaces; ++face) {
        faces.insert(faces.end(), count(face), face);
    }
    return faces;
}

int Roll::top() const {
    int face = dieFaces;
    while (face > 0 && count(face) == 0) {
        --face;
    }
    return face;
}

std::string setsText(const Roll& roll) {
    std::string text;
    for (const Set set : roll.sets()) {
        text += (text.empty() ? "" : ", ") + textOf(set);
    }
    return text.empty() ? "no set" : text;
}

std::string textOf(const Pool& pool) {
    return pool.master && pool.wiggle == 0 ? fmt::format("{}d+MD", pool.dice - 1)
                                           : fmt::format("{}d", pool.dice);
}

} // namespace hmr
