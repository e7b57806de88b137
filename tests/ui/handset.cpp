#include "ui/handset.h"

#include "core/ids.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QUrl>
#include <fmt/format.h>

#include <stdexcept>

namespace hmr::ui {

void waitFor(const std::function<bool()>& condition) {
    const QDeadlineTimer deadline(10'000);
    while (!condition()) {
        if (deadline.hasExpired()) {
            throw std::runtime_error("it never happened");
        }
        QCoreApplication::processEvents();
    }
}

std::string answerOn(QTcpSocket& socket) {
    waitFor([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    return socket.readAll().toStdString();
}

Handset::Handset(const QString& link)
    : port_(static_cast<quint16>(QUrl(link).port())), key_(QUrl(link).fragment().toStdString()),
      stream_(dial("GET /events HTTP/1.1\r\n" + headers() + "\r\n")) {
    waitFor([this] { return updates() > 0; });
}

std::string Handset::headers() const {
    return fmt::format("Host: 127.0.0.1:{0}\r\nOrigin: http://127.0.0.1:{0}\r\nCookie: seat{0}={1}\r\n",
                       port_, key_);
}

std::unique_ptr<QTcpSocket> Handset::dial(const std::string& bytes) const {
    auto socket = std::make_unique<QTcpSocket>();
    socket->setProxy(QNetworkProxy::NoProxy);
    socket->connectToHost(QHostAddress::LocalHost, port_);
    socket->waitForConnected();
    socket->write(QByteArray::fromStdString(bytes));
    socket->flush();
    return socket;
}

const serving::Json& Handset::view() {
    while (stream_->canReadLine()) {
        if (const QByteArray line = stream_->readLine(); line.startsWith("data: {")) {
            view_.update(serving::Json::parse(line.mid(6).toStdString()));
            ++updates_;
        }
    }
    return view_;
}

std::string Handset::requestFor(serving::Json post) {
    post.emplace("id", toHex(Id<Handset>::random().bits));
    post.emplace("turn", view().at("turn").at("id"));
    const std::string body = post.dump();
    return fmt::format(
        "POST /act HTTP/1.1\r\n{}Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{}", headers(),
        body.size(), body);
}

std::string Handset::post(const serving::Json& body) {
    return answerOn(*dial(requestFor(body)));
}

} // namespace hmr::ui
