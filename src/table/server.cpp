#include "table/server.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace hmr::serving {

struct Server::Connection {
    QTcpSocket* socket = nullptr;
    std::string from;
    QTimer* deadline = nullptr;
    RequestReader reader;
    bool answered = false;
    /// The key of a stream, and the parts that it has been sent.
    std::optional<std::string> key;
    Parts sent;

    void write(const std::string& bytes) const {
        socket->write(bytes.data(), static_cast<qint64>(bytes.size()));
        socket->flush();
    }

    /// The connection is forgotten later, so that a caller can go on through the list.
    void cutOff() {
        key.reset();
        answered = true;
        socket->abort();
    }
};

Server::Server(Host& host, std::function<void()> changed, const Limits& limits)
    : host_(host), changed_(std::move(changed)), limits_(limits) {
    clock_.start();
    listener_.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&listener_, &QTcpServer::newConnection, &listener_, [this] { accept(); });
    QObject::connect(&heartbeat_, &QTimer::timeout, &listener_, [this] { beat(); });
    heartbeat_.start(limits_.heartbeat);
}

Server::~Server() {
    for (const Connection& connection : connections_) {
        connection.socket->disconnect();
    }
}

Status Server::listen(const QHostAddress& address, quint16 port) {
    const std::string name = address.toString().toStdString();
    if (!listener_.listen(address, port)) {
        return Error{fmt::format("{}:{}", name, port), listener_.errorString().toStdString()};
    }
    host_.setAddress(fmt::format("{}:{}", name, listener_.serverPort()));
    return ok();
}

void Server::accept() {
    while (QTcpSocket* socket = listener_.nextPendingConnection()) {
        const std::string from = socket->peerAddress().toString().toStdString();
        if (countOf(connections_) >= limits_.connections ||
            std::ranges::count(connections_, from, &Connection::from) >= limits_.connectionsFromOne) {
            socket->write(QByteArray::fromStdString(
                bytesOf(refusal(HttpStatus::Busy, "The table has too many connections."))));
            socket->flush();
            socket->deleteLater();
            continue;
        }
        const auto place = connections_.emplace(connections_.end());
        place->socket = socket;
        place->from = from;
        place->deadline = new QTimer(socket);
        socket->setReadBufferSize(RequestReader::mostHeader + RequestReader::mostBody + 1);
        socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, place] { read(*place); });
        QObject::connect(place->deadline, &QTimer::timeout, socket, [place] { place->cutOff(); });
        QObject::connect(
            socket, &QTcpSocket::disconnected, socket,
            [this, place, socket] {
                const bool streamed = !place->sent.empty();
                place->deadline->stop();
                socket->disconnect();
                socket->deleteLater();
                connections_.erase(place);
                if (streamed) {
                    changed_();
                }
            },
            Qt::QueuedConnection);
        place->deadline->start(limits_.timeToAsk);
    }
}

bool Server::allows(const std::string& requester, const Limits::Rate& rate) {
    constexpr std::size_t mostRequesters = 1024;
    if (allowances_.size() >= mostRequesters && !allowances_.contains(requester)) {
        allowances_.erase(
            std::ranges::min_element(allowances_, {}, [](const auto& each) { return each.second.at; }));
    }
    const qint64 now = clock_.elapsed();
    Allowance& allowance = allowances_.try_emplace(requester, Allowance{rate.burst, now}).first->second;
    allowance.left = std::min(
        rate.burst,
        allowance.left + rate.perSecond * static_cast<double>(now - std::exchange(allowance.at, now)) / 1000);
    const bool allowed = allowance.left >= 1;
    allowance.left -= allowed ? 1 : 0;
    return allowed;
}

void Server::read(Connection& connection) {
    if (connection.answered) {
        // Whatever follows a request is left unread, and a stream has nothing more to say.
        return;
    }
    const auto status = connection.reader.read(connection.socket->readAll().toStdString());
    if (!status) {
        return;
    }
    connection.answered = true;
    if (*status != HttpStatus::Ok) {
        return send(connection,
                    refusal(*status, *status == HttpStatus::TooLarge ? "That is too long."
                                                                     : "That request is not understood."));
    }
    const Request request = connection.reader.request();
    const std::string key = host_.keyIn(request);
    const bool costly = request.method != "GET" || request.path.find('.') == std::string::npos;
    if (!allows(connection.from, limits_.fromOneAddress) ||
        (costly && !key.empty() && !allows(key, limits_.ofOneKey))) {
        return send(connection, refusal(HttpStatus::TooMany, "Too much at once. Wait a moment."));
    }
    const Response response = host_.respond(request);
    const bool acted = request.path == "/act" && !key.empty();
    if (acted) {
        publish();
    }
    send(connection, response);
    if (acted || response.stream) {
        changed_();
    }
}

void Server::send(Connection& connection, const Response& response) {
    connection.write(bytesOf(response));
    if (!response.stream) {
        connection.deadline->start(limits_.timeToReceive);
        return connection.socket->disconnectFromHost();
    }
    connection.deadline->stop();
    if (std::ranges::count(connections_, response.stream, &Connection::key) >= limits_.streamsOfOneKey) {
        std::ranges::find(connections_, response.stream, &Connection::key)->cutOff();
    }
    connection.key = response.stream;
    update(connection);
}

void Server::update(Connection& connection) {
    const auto parts = host_.partsFor(*connection.key);
    if (!parts || connection.socket->bytesToWrite() > limits_.unreadBytes) {
        return connection.cutOff();
    }
    std::string changes;
    for (const auto& [name, json] : *parts) {
        if (Shared<std::string>& sent = connection.sent[name]; sent != json) {
            changes += fmt::format("{}\"{}\":{}", changes.empty() ? "" : ",", name, *json);
            sent = json;
        }
    }
    if (!changes.empty()) {
        connection.write("event: view\ndata: {" + changes + "}\n\n");
    }
}

void Server::publish() {
    for (Connection& connection : connections_) {
        if (connection.key) {
            update(connection);
        }
    }
}

void Server::beat() {
    for (const Connection& connection : connections_) {
        if (connection.key) {
            connection.write("event: beat\ndata: 1\n\n");
        }
    }
}

std::set<CharacterId> Server::present() const {
    std::set<CharacterId> men;
    for (const Connection& connection : connections_) {
        if (const auto who = connection.key ? host_.seatOf(*connection.key) : std::nullopt) {
            men.insert(*who);
        }
    }
    return men;
}

} // namespace hmr::serving
