#pragma once

#include "support/table.h"
#include "table/host.h"
#include "table/json.h"

#include <string>

namespace hmr {

/// A campaign with its table open, and no sockets. Each man's phone is named by his place in the party.
class Phones {
public:
    explicit Phones(Campaign campaign);

    const Campaign& campaign() const { return document.campaign(); }

    CharacterId man(int place) const { return campaign().roster.party().at(place)->id; }

    std::string keyOf(int place) { return host.seats().linkKeyOf(man(place)); }

    /// Returns a request that the table's own page could have made.
    static serving::Request request(const std::string& key, const std::string& path,
                                    const serving::Json& body = nullptr);

    serving::Json part(int place, const std::string& name);
    /// Posts with a fresh id, and with the turn that the phone shows.
    serving::Response post(int place, serving::Json body);
    serving::Json menu(int place, const std::string& name);
    /// Makes the menu's first move whose label starts with `label`.
    serving::Response choose(int place, const std::string& name, const std::string& label,
                             const serving::Json& values = serving::Json::array());
    /// Has the GM make the move that Enter would, with the app's dice.
    void proceed(Game game);

    /// Returns every byte that the man's phone could be sent now.
    std::string everythingFor(int place);

    app::Document document;
    app::Play play{document};
    serving::Host host;

private:
    int posts_ = 0;
};

} // namespace hmr
