#include "ui/phones/phone_table.h"

#include "ui/models/words.h"
#include "ui/phones/note_blocks.h"
#include "ui/shell/fog_mask.h"

#include <QApplication>
#include <QBuffer>
#include <QCryptographicHash>
#include <QImageReader>

#include <chrono>
#include <utility>

namespace hmr::ui {

namespace {

std::optional<serving::MaskedBackdrop> maskedBackdrop(const Ground& ground, const Pictures& pictures) {
    const Pictures masked = FogMask().masked(ground, pictures);
    if (masked.empty()) {
        return std::nullopt;
    }
    QByteArray bytes = QByteArray::fromStdString(*masked.begin()->second);
    QBuffer stored(&bytes);
    const QSizeF yards = QSizeF(QImageReader(&stored).size()) * ground.backdrop->yardsPerPixel;
    return serving::MaskedBackdrop{masked.begin()->second, yards.width(), yards.height()};
}

} // namespace

PhoneTable::PhoneTable(PageContext pageContext, Broadcast& broadcast, QSettings& settings)
    : pageContext_(pageContext), broadcast_(broadcast), settings_(settings) {
    soon_.setSingleShot(true);
    patience_.setSingleShot(true);
    const auto followSoon = [this] {
        if (isOpen()) {
            soon_.start(0);
        }
    };
    connect(&soon_, &QTimer::timeout, this, &PhoneTable::follow);
    connect(&patience_, &QTimer::timeout, this, &PhoneTable::changed);
    connect(&pageContext.tray, &DiceTray::changed, this, followSoon);
    connect(&broadcast, &Broadcast::sceneChanged, this, followSoon);
    connect(&pageContext.session, &Session::opened, this, &PhoneTable::close);
    connect(&pageContext.session, &Session::handedOut, this, [this](const Handout& handout) {
        if (isOpen()) {
            host_->handOut(handout);
            follow();
            emit pageContext_.session.noticed(handout.to ? tr("It is on his phone alone.")
                                                         : tr("It is on the players’ phones."));
        }
    });
}

PhoneTable::~PhoneTable() = default;

/// Seats belong to the file, so that two campaigns made from the sample do not share them.
QString PhoneTable::settingsKey() const {
    const auto& origin = pageContext_.session.document().origin();
    return origin ? "seats/" +
                        QCryptographicHash::hash(textOf(origin->path).toUtf8(), QCryptographicHash::Sha256)
                            .toHex()
                            .left(24)
                  : QString();
}

Status PhoneTable::open(const QHostAddress& address, std::optional<quint16> port,
                        const serving::Limits& limits) {
    constexpr quint16 usualPort = 18090;
    close();
    Session& session = pageContext_.session;
    if (session.playersFile()) {
        return Error{"", utf8(tr("A player’s file has no table. Open the GM’s campaign."))};
    }
    serving::Seats::Keys keys;
    const QVariantMap stored =
        settingsKey().isEmpty() ? QVariantMap() : settings_.value(settingsKey()).toMap();
    for (const Character* man : session.campaign().roster.party()) {
        for (const QString& key : stored.value(qt(toHex(man->id.bits))).toStringList()) {
            keys[man->id].push_back(utf8(key));
        }
    }
    auto host = std::make_unique<serving::Host>(
        serving::Keeper{session.document(), session.play(), [this](const auto& step) { return act(step); },
                        noteBlocks, maskedBackdrop},
        std::move(keys));
    auto server = std::make_unique<serving::Server>(*host, [this] { soon_.start(0); }, limits);
    Status listening =
        server->listen(address, port.value_or(settings_.value("table/port", usualPort).value<quint16>()));
    listening = listening || port ? listening : server->listen(address, 0);
    if (listening) {
        settings_.setValue("table/port", server->port());
        settings_.setValue("table/address", address.toString());
        host_ = std::move(host);
        server_ = std::move(server);
        patience_.start(std::chrono::seconds(30));
        follow();
    }
    return listening;
}

void PhoneTable::close() {
    if (isOpen()) {
        server_.reset();
        host_.reset();
        heldForDialog_.clear();
        broadcast_.invite({});
        pageContext_.tray.setPhones({});
        emit changed();
    }
}

void PhoneTable::remember() {
    QVariantMap stored;
    for (const auto& [who, keys] : host_->seats().keys()) {
        stored[qt(toHex(who.bits))] = textsOf(keys);
    }
    if (rememberedUnder_ = settingsKey(); !rememberedUnder_.isEmpty()) {
        settings_.setValue(rememberedUnder_, stored);
        settings_.sync();
    }
}

QString PhoneTable::linkOf(CharacterId who) {
    QString link = qt(host_->linkOf(who));
    remember();
    return link;
}

std::vector<serving::Seats::Visitor> PhoneTable::seatRequests() const {
    std::vector<serving::Seats::Visitor> asking;
    for (const serving::Seats::Visitor& visitor : host_->seats().visitors()) {
        if (visitor.wants && pageContext().session.campaign().roster.find(*visitor.wants) != nullptr) {
            asking.push_back(visitor);
        }
    }
    return asking;
}

void PhoneTable::seat(const std::string& visitor) {
    host_->seats().seat(visitor);
    remember();
    follow();
}

void PhoneTable::refuse(const std::string& visitor) {
    host_->seats().ask(visitor, std::nullopt);
    follow();
}

void PhoneTable::unseat(CharacterId who) {
    host_->seats().unseat(who);
    remember();
    follow();
}

Status PhoneTable::act(const std::function<Status(app::Play&)>& step) {
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr) {
        heldForDialog_.push_back(pageContext_.session.document().snapshot());
    } else {
        heldForDialog_.clear();
    }
    return pageContext_.tray.serve(step);
}

void PhoneTable::follow() {
    if (!isOpen()) {
        return;
    }
    if (settingsKey() != rememberedUnder_) {
        remember();
    }
    host_->setShowing(broadcast_.showing());
    server_->publish();
    // A player whose phone is asleep is still expected to roll on it.
    std::set<CharacterId> men = server_->present();
    for (const CharacterId who : pageContext_.tray.phones()) {
        if (host_->seats().keys().contains(who) &&
            pageContext_.session.campaign().roster.find(who) != nullptr) {
            men.insert(who);
        }
    }
    pageContext_.tray.setPhones(std::move(men));
    emit changed();
}

} // namespace hmr::ui
