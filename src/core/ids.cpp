#include "core/ids.h"

#include <fmt/format.h>

#include <charconv>
#include <mutex>
#include <random>
#include <unordered_map>

namespace hmr {

Symbol::Symbol(const std::string& text) {
    static std::mutex mutex;
    static std::unordered_map<std::string, Entry> entries;
    const std::scoped_lock lock(mutex);
    entry_ =
        text.empty() ? &empty : &entries.try_emplace(text, Entry{text, entries.size() + 1}).first->second;
}

std::uint64_t entropy() {
    // The device is slow, so it only seeds: with twice the bits that an id has.
    thread_local std::mt19937_64 engine = [] {
        std::random_device device;
        std::seed_seq seeds{device(), device(), device(), device(), device(), device(), device(), device()};
        return std::mt19937_64(seeds);
    }();
    return engine();
}

std::string toHex(IdBits bits) {
    return fmt::format("{:016x}{:016x}", bits.high, bits.low);
}

std::optional<IdBits> idFromHex(std::string_view text) {
    const auto half = [](std::string_view digits, std::uint64_t& value) {
        const char* begin = digits.data();
        const char* end = begin + digits.size();
        return std::from_chars(begin, end, value, 16).ptr == end;
    };
    IdBits bits;
    if (text.size() != 32 || !half(text.substr(0, 16), bits.high) || !half(text.substr(16), bits.low)) {
        return std::nullopt;
    }
    return bits;
}

} // namespace hmr
