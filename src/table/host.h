#pragma once

#include "app/play.h"
#include "rules/journal/note.h"
#include "rules/secrets/players_view.h"
#include "table/http.h"
#include "table/seats.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace hmr::serving {

struct TableState;

/// The ground's picture with the fog painted in, and the yards that it covers.
struct MaskedBackdrop {
    Shared<std::string> bytes;
    double width = 0;
    double height = 0;
};

/// What the table needs of the program that holds the campaign.
struct Keeper {
    const app::Document& document;
    const app::Play& play;
    /// Takes a player's step in play.
    std::function<Status(const std::function<Status(app::Play&)>&)> act;
    /// Returns a note's Markdown as a JSON list of blocks.
    std::function<std::string(const std::string&, const Pictures&)> blocksOf;
    std::function<std::optional<MaskedBackdrop>(const Ground&, const Pictures&)> backdropOf;
};

/// The parts of what one phone shows, by name, each as JSON.
using Parts = std::map<std::string, Shared<std::string>>;

/// Answers the phones' requests, and says what each should show. It knows nothing of sockets.
class Host {
public:
    Host(Keeper keeper, Seats::Keys keys);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host();

    /// Sets the one address, with its port, under which requests are answered.
    void setAddress(std::string address) { address_ = std::move(address); }

    const std::string& address() const { return address_; }

    std::string invitationLink() const;
    std::string linkOf(CharacterId who);

    Seats& seats() { return seats_; }

    void setShowing(const Showing& showing);
    void handOut(const Handout& handout);

    /// Returns the seat of whoever holds the key, while its man is of the party.
    std::optional<CharacterId> seatOf(const std::string& key) const;
    /// Returns the key in the request's cookie if it is a seat's or a visitor's, or else an empty string.
    std::string keyIn(const Request& request) const;
    /// True while play waits for a declaration, a roll or a choice from this man.
    bool awaits(CharacterId who);

    Response respond(const Request& request);
    /// Returns none once the key is no longer good.
    std::optional<Parts> partsFor(const std::string& key);

private:
    struct Cache;

    const TableState& state();
    const Campaign& story();
    std::string cookieName() const;
    Response join(const Request& request);
    Response post(const std::string& key, const std::string& body);
    Response picture(CharacterId who, const std::string& name);
    Shared<std::string> handoutsFor(CharacterId who) const;

    Keeper keeper_;
    Seats seats_;
    std::string address_;
    Showing showing_;
    std::unique_ptr<Cache> cache_;
    /// The latest handouts, each with a random name, since a count would tell of those that others were
    /// shown.
    std::deque<std::pair<std::string, Handout>> handouts_;
    /// The round for which each man last settled his declaration.
    std::map<CharacterId, std::string> ready_;
    /// The answers to each seat's latest posts, by the id of each.
    std::map<CharacterId, std::deque<std::pair<std::string, Response>>> answered_;
};

} // namespace hmr::serving
