#pragma once

#include "core/ids.h"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr::serving {

/// Says who may sit where. A key is a secret that a phone keeps in a cookie, or that a link carries.
class Seats {
public:
    /// For each man, the key of his link and then those of the phones that the GM has seated.
    using Keys = std::map<CharacterId, std::vector<std::string>>;

    /// Someone who has the invitation, but no seat.
    struct Visitor {
        std::string key;
        /// A number that his phone shows, by which the GM can tell him from another.
        int number = 0;
        std::optional<CharacterId> wants;
    };

    explicit Seats(Keys keys = {});

    const Keys& keys() const { return keys_; }

    const std::string& invitation() const { return invitation_; }

    const std::deque<Visitor>& visitors() const { return visitors_; }

    const Visitor* visitor(const std::string& key) const;
    std::optional<CharacterId> seatOf(const std::string& key) const;
    std::string linkKeyOf(CharacterId who);

    /// Returns a new visitor's key. Once there are too many, the oldest is forgotten.
    std::string admit();
    void ask(const std::string& key, std::optional<CharacterId> who);
    /// Gives the visitor the seat that he has asked for, in place of any other phone but the link's.
    void seat(const std::string& key);

    /// Withdraws every key to this seat, its link's too.
    void unseat(CharacterId who) { keys_.erase(who); }

private:
    Keys keys_;
    std::string invitation_;
    std::deque<Visitor> visitors_;
    int admitted_ = 0;
};

} // namespace hmr::serving
