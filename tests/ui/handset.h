#pragma once

#include "table/json.h"

#include <QByteArray>
#include <QString>
#include <QTcpSocket>

#include <functional>
#include <memory>
#include <string>

namespace hmr::ui {

/// Handles the window's events until the condition holds, and throws if it has not within ten seconds.
void waitFor(const std::function<bool()>& condition);

/// A phone that speaks to the table over loopback, without a browser.
class Handset {
public:
    /// Opens the stream of the seat that the link is for.
    explicit Handset(const QString& link);

    /// Returns the view, with every event that has come so far.
    const serving::Json& view();

    int updates() {
        view();
        return updates_;
    }

    /// Opens a connection, and sends the bytes.
    std::unique_ptr<QTcpSocket> dial(const std::string& bytes) const;
    std::string requestFor(serving::Json post);
    /// Posts, and returns the whole answer.
    std::string post(const serving::Json& body);

    bool connected() const { return stream_->state() == QAbstractSocket::ConnectedState; }

private:
    std::string headers() const;

    quint16 port_;
    std::string key_;
    std::unique_ptr<QTcpSocket> stream_;
    serving::Json view_ = serving::Json::object();
    int updates_ = 0;
};

/// Returns all that the table sends before it closes the connection.
std::string answerOn(QTcpSocket& socket);

} // namespace hmr::ui
