#pragma once

#include "table/host.h"

#include <QElapsedTimer>
#include <QHostAddress>
#include <QTcpServer>
#include <QTimer>

#include <chrono>
#include <functional>
#include <list>
#include <map>
#include <set>
#include <string>

namespace hmr::serving {

/// Past any of these, the answer is a quick refusal or a closed connection.
struct Limits {
    /// A requester may make `burst` requests at once, and `perSecond` after that.
    struct Rate {
        double burst = 0;
        double perSecond = 0;
    };

    int connections = 160;
    int connectionsFromOne = 48;
    int streamsOfOneKey = 3;
    std::chrono::milliseconds timeToAsk{5000};
    std::chrono::milliseconds timeToReceive{30000};
    std::chrono::milliseconds heartbeat{10000};
    /// A phone that has this many bytes of events unread is cut off, and starts afresh when it wakes.
    qint64 unreadBytes = qint64{512} * 1024;
    Rate fromOneAddress{200, 40};
    Rate ofOneKey{60, 6};
};

/// Carries requests to a `Host`, and keeps each phone's stream up to date. It never waits for a socket.
class Server {
public:
    /// `changed` is called after anything that a phone does, and when one comes or goes.
    Server(Host& host, std::function<void()> changed, const Limits& limits = {});
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    Status listen(const QHostAddress& address, quint16 port);

    quint16 port() const { return listener_.serverPort(); }

    /// True once any request has arrived.
    bool reached() const { return !allowances_.empty(); }

    /// Returns the men whose phones are connected.
    std::set<CharacterId> present() const;

    /// Sends each stream the parts that have changed.
    void publish();

private:
    struct Connection;

    struct Allowance {
        double left = 0;
        qint64 at = 0;
    };

    void accept();
    void read(Connection& connection);
    void send(Connection& connection, const Response& response);
    void update(Connection& connection);
    void beat();
    bool allows(const std::string& requester, const Limits::Rate& rate);

    Host& host_;
    std::function<void()> changed_;
    Limits limits_;
    std::list<Connection> connections_;
    std::map<std::string, Allowance> allowances_;
    QElapsedTimer clock_;
    QTimer heartbeat_;
    QTcpServer listener_;
};

} // namespace hmr::serving
