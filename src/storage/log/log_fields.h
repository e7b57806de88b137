#pragma once

#include "core/log.h"
#include "storage/form.h"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Origin> =
    "article reign unconfirmed ours gm tables en_garde le_baton inter_arma duke_elector_king";
template <>
inline constexpr std::string_view enumNames<Visibility> = "everyone gm_only";
template <>
inline constexpr std::string_view enumNames<Subject::Known> = "wholly by_name by_sight";
template <>
inline constexpr std::string_view enumNames<Roll::Source> = "called typed app";

constexpr Bounds anyNumber{-1'000'000'000, 1'000'000'000};
constexpr Bounds aFace{1, dieFaces};

/// A roll's faces are saved as they are typed, a digit each with 0 for 10, which keeps a long log small.
struct StoredRoll {
    std::string faces;
    Roll::Source source = Roll::Source::CalledSets;
};

void describe(auto& io, Is<StoredRoll> auto& roll) {
    io.need("faces", roll.faces);
    io.need("source", roll.source);
}

template <>
struct Form<Roll> {
    using Stored = StoredRoll;

    static Stored store(const Roll& roll) {
        Stored stored{.source = roll.source()};
        for (const int face : roll.faces()) {
            stored.faces += static_cast<char>('0' + face % dieFaces);
        }
        return stored;
    }

    static Result<Roll> load(const Stored& stored) {
        if (stored.faces.size() > mostDiceInRoll ||
            stored.faces.find_first_not_of("0123456789") != std::string::npos) {
            return Error{"", fmt::format("expected up to {} digits as its faces", mostDiceInRoll)};
        }
        Roll roll({}, stored.source);
        for (const char digit : stored.faces) {
            roll.add(digit == '0' ? dieFaces : digit - '0');
        }
        return roll;
    }
};

void describe(auto& io, Is<Set> auto& set) {
    io.need("width", set.width, {0, mostDiceInRoll});
    io.need("height", set.height, aFace);
}

void describe(auto& io, Is<Term> auto& term) {
    io.need("label", term.label);
    io.need("value", term.value, {-1'000'000, 1'000'000});
    io.need("origin", term.origin);
}

template <>
struct Form<Explained> {
    using Stored = std::vector<Term>;

    static Stored store(const Explained& sum) { return sum.terms; }

    static Result<Explained> load(Stored terms) { return Explained{std::move(terms)}; }
};

void describe(auto& io, Is<RollRecord> auto& record) {
    io.need("dice", record.pool.dice, {0, mostDiceInRoll});
    io.field("master", record.pool.master);
    io.field("fixed", record.pool.fixed, aFace);
    io.field("wiggle", record.pool.wiggle, {0, dieFaces});
    io.field("terms", record.pool.terms.terms);
    io.need("difficulty", record.difficulty, {1, 100});
    io.need("rolled", record.roll);
    io.field("used", record.used);
}

void describe(auto& io, Is<Subject> auto& subject) {
    io.field("id", subject.id);
    io.need("name", subject.name);
    io.field("known", subject.known);
}

void describe(auto& io, Is<Event> auto& event) {
    io.need("kind", event.kind);
    io.field("subjects", event.subjects);
    io.field("numbers", event.numbers, anyNumber);
    io.field("words", event.words);
    io.field("sums", event.sums);
    io.field("roll", event.roll);
    io.need("origin", event.origin);
    io.field("visibility", event.visibility);
    io.field("session", event.session);
    io.field("by_player", event.byPlayer);
}

template <>
struct Form<Log> {
    using Stored = std::vector<Shared<Event>>;

    static Stored store(const Log& log) {
        Stored events;
        events.reserve(log.size());
        for (int index = 0; index < log.size(); ++index) {
            events.push_back(log.at(index));
        }
        return events;
    }

    static Result<Log> load(Stored events) {
        Log log;
        for (Shared<Event>& event : events) {
            log.append(std::move(event));
        }
        return log;
    }
};

} // namespace hmr::storage
