#include "table/host.h"

#include "core/text.h"
#include "rules/commands/combat.h"
#include "table/seat.h"
#include "table/view_json.h"

#include <QFile>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr::serving {

namespace {

Shared<std::string> partOf(const Json& json) {
    return textOf(json);
}

/// The page's files are all in one folder, so a path with another slash is none of them.
Response pageFile(const std::string& path) {
    static const std::map<std::string, std::string> types{{".html", "text/html; charset=utf-8"},
                                                          {".css", "text/css; charset=utf-8"},
                                                          {".js", "text/javascript; charset=utf-8"},
                                                          {".svg", "image/svg+xml"},
                                                          {".woff2", "font/woff2"}};
    const std::string name = path == "/" ? "/index.html" : path;
    const auto type = types.find(name.substr(std::min(name.rfind('.'), name.size())));
    QFile file(":/phone" + QString::fromStdString(name));
    if (name.rfind('/') != 0 || type == types.end() || !file.open(QFile::ReadOnly)) {
        return refusal(HttpStatus::NotFound, "There is no such page.");
    }
    return {.body = file.readAll().toStdString(), .type = type->second};
}

Response imageOf(const Shared<std::string>& bytes) {
    return {.body = *bytes, .type = bytes->starts_with("\x89PNG") ? "image/png" : "image/jpeg"};
}

Json lobbyJson(const Campaign& seen, const Seats::Visitor& visitor) {
    Json men = Json::array();
    for (const Character* man : seen.roster.party()) {
        men.push_back(
            {{"id", toHex(man->id.bits)},
             {"name", fullName(*man, seen.rules->character) + (knownDead(*man) ? ", who is dead" : "")},
             {"asked", visitor.wants == man->id}});
    }
    return {{"men", std::move(men)}, {"number", visitor.number}};
}

} // namespace

/// Each part is kept with what it was made from, and is made again only when that changes.
struct Host::Cache {
    std::shared_ptr<const TableState> state;
    Shared<std::string> scene;
    Shared<std::string> ground;
    std::optional<Ground> groundDrawn;
    std::optional<MaskedBackdrop> backdrop;
    int grounds = 0;
    std::map<CharacterId, std::pair<Shared<Character>, Shared<std::string>>> sheets;
    /// The players' view with its journal, and the campaign that it was made from.
    std::optional<std::pair<Campaign, Shared<Campaign>>> story;
    Shared<std::string> storyPart;
};

Host::Host(Keeper keeper, Seats::Keys keys)
    : keeper_(std::move(keeper)), seats_(std::move(keys)), cache_(std::make_unique<Cache>()) {}

Host::~Host() = default;

std::string Host::invitationLink() const {
    return fmt::format("http://{}/#{}", address_, seats_.invitation());
}

std::string Host::linkOf(CharacterId who) {
    return fmt::format("http://{}/#{}", address_, seats_.linkKeyOf(who));
}

void Host::setShowing(const Showing& showing) {
    if (showing.first != showing_.first || showing.revealed != showing_.revealed) {
        showing_ = showing;
        cache_->state.reset();
    }
}

void Host::handOut(const Handout& handout) {
    constexpr std::size_t mostKept = 12;
    handouts_.emplace_front(toHex(Id<Handout>::random().bits), handout);
    handouts_.resize(std::min(handouts_.size(), mostKept));
}

const TableState& Host::state() {
    Cache& cache = *cache_;
    const Shared<Campaign>& now = keeper_.document.snapshot();
    if (cache.state && cache.state->whole.sameAs(now)) {
        return *cache.state;
    }
    if (!cache.state || &cache.state->whole->rules->character != &now->rules->character) {
        cache.sheets.clear();
    }
    cache.state = std::make_shared<const TableState>(now, showing_);
    const PlayersView& screen = cache.state->screen;
    cache.scene = partOf(sceneJson(screen));
    const auto ground = screen.scene == Showing::Scene::Fight
                            ? std::optional(*combatOf(screen.seen)->fight.ground)
                            : std::nullopt;
    if (std::exchange(cache.groundDrawn, ground) != ground || cache.ground->empty()) {
        cache.backdrop =
            ground && ground->backdrop ? keeper_.backdropOf(*ground, screen.seen.pictures) : std::nullopt;
        cache.ground = partOf(groundJson(
            screen, cache.backdrop ? Json{{"address", fmt::format("/picture/ground?{}", ++cache.grounds)},
                                          {"box",
                                           {ground->backdrop->x, ground->backdrop->y, cache.backdrop->width,
                                            cache.backdrop->height}}}
                                   : Json()));
    }
    return *cache.state;
}

const Campaign& Host::story() {
    const Shared<Campaign>& now = keeper_.document.snapshot();
    if (!cache_->story || !cache_->story->second->journal.sameAs(now->journal)) {
        Campaign brief = *now;
        brief.log = {};
        cache_->storyPart =
            partOf(storyJson(cache_->story.emplace(viewFor(brief, Viewer::table()), now).first));
    }
    return cache_->story->first;
}

std::optional<CharacterId> Host::seatOf(const std::string& key) const {
    const auto who = seats_.seatOf(key);
    const Character* man = who ? keeper_.document.campaign().roster.find(*who) : nullptr;
    return man != nullptr && man->role == Role::Party ? who : std::nullopt;
}

bool Host::awaits(CharacterId who) {
    const Seat seat(state(), keeper_.play, who);
    return seat.awaited() || (seat.declaring() && ready_[who] != state().round());
}

Shared<std::string> Host::handoutsFor(CharacterId who) const {
    Json shown = Json::array();
    for (const auto& [name, handout] : handouts_) {
        if (handout.to.value_or(who) == who) {
            shown.push_back({{"id", name},
                             {"text", handout.text},
                             {"picture", handout.picture ? "/picture/" + name : ""},
                             {"alone", handout.to.has_value()}});
        }
    }
    return partOf(shown);
}

std::optional<Parts> Host::partsFor(const std::string& key) {
    const auto who = seatOf(key);
    if (const Seats::Visitor* visitor = who ? nullptr : seats_.visitor(key)) {
        return Parts{{"lobby", partOf(lobbyJson(state().screen.seen, *visitor))}};
    }
    if (!who) {
        return std::nullopt;
    }
    const TableState& now = state();
    const auto& all = now.whole->roster.all();
    const Shared<Character>& man = *std::ranges::find(all, *who, [](const auto& each) { return each->id; });
    auto& [drawn, sheet] = cache_->sheets[*who];
    if (!drawn.sameAs(man)) {
        drawn = man;
        Json json = sheetJson(now.screen.seen.roster.at(*who), now.screen.seen.rules->character);
        json["id"] = toHex(who->bits);
        sheet = partOf(json);
    }
    story();
    return Parts{{"lobby", std::string("null")},
                 {"sheet", sheet},
                 {"scene", cache_->scene},
                 {"ground", cache_->ground},
                 {"turn", partOf(Seat(now, keeper_.play, *who).turnJson(ready_[*who] == now.round()))},
                 {"story", cache_->storyPart},
                 {"shown", handoutsFor(*who)}};
}

/// A browser sends a host's cookies to all its ports.
std::string Host::cookieName() const {
    return "seat" + address_.substr(address_.rfind(':') + 1);
}

std::string Host::keyIn(const Request& request) const {
    const std::string cookies = "; " + request.cookies;
    const std::string start = "; " + cookieName() + '=';
    const std::size_t at = cookies.find(start);
    const std::size_t from = at + start.size();
    const std::string key =
        at == std::string::npos ? "" : cookies.substr(from, cookies.find(';', from) - from);
    return seatOf(key) || seats_.visitor(key) != nullptr ? key : "";
}

Response Host::join(const Request& request) {
    constexpr int ninetyDays = 90 * 24 * 60 * 60;
    const auto offered = Json::parse(request.body).at("key").get<std::string>();
    std::string key = seatOf(offered) ? offered : keyIn(request);
    if (key.empty() && offered == seats_.invitation()) {
        key = seats_.admit();
    }
    return key.empty()
               ? refusal(HttpStatus::Forbidden,
                         "This phone has no seat at this table. Scan the GM’s code, and pick your man.")
               : Response{.body = "{}",
                          .cookie = fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict",
                                                cookieName(), key, ninetyDays)};
}

Response Host::post(const std::string& key, const std::string& body) {
    constexpr std::size_t mostRemembered = 64;
    constexpr std::size_t longestId = 64;
    const Json post = Json::parse(body);
    const auto who = seatOf(key);
    if (!who) {
        const auto party = state().screen.seen.roster.party();
        const auto wanted = std::ranges::find(party, post.at("who").get<std::string>(),
                                              [](const Character* man) { return toHex(man->id.bits); });
        seats_.ask(key, wanted == party.end() ? std::nullopt : std::optional((*wanted)->id));
        return {.body = "{}"};
    }
    if (post.at("do") == "list") {
        return {.body =
                    textOf(Seat(state(), keeper_.play, *who).menuJson(post.at("menu").get<std::string>()))};
    }
    if (post.at("do") == "read") {
        for (const Shared<Note>& note : story().journal->notes) {
            if (post.at("note") == toHex(note->id.bits)) {
                return {.body = keeper_.blocksOf(noteMarkdown(*note, story()), story().pictures)};
            }
        }
        return refusal(HttpStatus::NotFound, "That note has gone.");
    }
    const std::string id = post.at("id").get<std::string>().substr(0, longestId);
    auto& answered = answered_[*who];
    if (const auto again = std::ranges::find(answered, id, [](const auto& each) { return each.first; });
        again != answered.end()) {
        return again->second;
    }
    // The step changes the campaign, and the seat must go on reading the state that the post was made in.
    state();
    const auto before = cache_->state;
    const Seat seat(*before, keeper_.play, *who);
    const Status done = keeper_.act([&](app::Play& play) -> Status {
        try {
            return seat.carryOut(post, play);
        } catch (const Json::exception&) {
            return Error{"", "That request is not understood."};
        }
    });
    if (done && seat.declaring() &&
        (post.at("do") == "ready" ||
         (post.at("do") == "make" && post.at("menu").get<std::string>().starts_with("fight.")))) {
        ready_[*who] = before->round();
    }
    answered.resize(std::min(answered.size(), mostRemembered - 1));
    return answered
        .emplace_front(id, done ? Response{.body = "{}"} : refusal(HttpStatus::Conflict, done.error().text()))
        .second;
}

Response Host::picture(CharacterId who, const std::string& name) {
    state();
    if (name == "ground" && cache_->backdrop) {
        return imageOf(cache_->backdrop->bytes);
    }
    for (const auto& [id, handout] : handouts_) {
        if (handout.picture && handout.to.value_or(who) == who && name == id) {
            return imageOf(*handout.picture);
        }
    }
    for (const Shared<Note>& note : story().journal->notes) {
        for (const PictureId& id : note->pictures) {
            if (addressOf(id) == "picture:" + name) {
                return imageOf(story().pictures.at(id));
            }
        }
    }
    return refusal(HttpStatus::NotFound, "There is no such picture.");
}

Response Host::respond(const Request& request) {
    constexpr std::string_view pictures = "/picture/";
    const bool posted = request.method == "POST" && (request.path == "/join" || request.path == "/act");
    // Another site's page can make a browser call this one, but cannot make it lie in these headers.
    if (request.host != address_ || (posted && (request.origin != "http://" + address_ ||
                                                !request.contentType.starts_with("application/json")))) {
        return refusal(HttpStatus::Forbidden, "Only the table’s own page may ask that.");
    }
    if (!posted && request.method != "GET") {
        return refusal(HttpStatus::NotFound, "There is no such page.");
    }
    if (!posted && request.path != "/events" && !request.path.starts_with(pictures)) {
        return pageFile(request.path);
    }
    try {
        const std::string key = keyIn(request);
        if (request.path == "/join") {
            return join(request);
        }
        if (key.empty() || (request.path.starts_with(pictures) && !seatOf(key))) {
            return refusal(HttpStatus::Forbidden, "You have no seat at this table. Scan the GM’s code.");
        }
        return posted                      ? post(key, request.body)
               : request.path == "/events" ? Response{.type = "text/event-stream", .stream = key}
                                           : picture(*seatOf(key), request.path.substr(pictures.size()));
    } catch (const Json::exception&) {
        return refusal(HttpStatus::BadRequest, "That request is not understood.");
    }
}

} // namespace hmr::serving
