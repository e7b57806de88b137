#pragma once

#include "table/server.h"
#include "ui/pages/page_context.h"
#include "ui/shell/broadcast.h"

#include <QSettings>
#include <QTimer>
#include <QWidget>

#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

/// Opens the campaign to the players' phones, and remembers their seats from one evening to the next.
class PhoneTable : public QObject {
    Q_OBJECT

public:
    PhoneTable(PageContext pageContext, Broadcast& broadcast, QSettings& settings);
    ~PhoneTable() override;

    /// With no port, it takes the one that it had last time if that is free. With 0, it takes any.
    Status open(const QHostAddress& address, std::optional<quint16> port = {},
                const serving::Limits& limits = {});
    void close();

    QHostAddress lastAddress() const { return QHostAddress(settings_.value("table/address").toString()); }

    bool isOpen() const { return server_ != nullptr; }

    /// True if the table has been open for half a minute, and no phone has reached it.
    bool unreached() const { return isOpen() && !server_->reached() && !patience_.isActive(); }

    // These need an open table.
    serving::Host& host() { return *host_; }

    /// Returns the men whose phones are awake and connected.
    std::set<CharacterId> present() const { return server_->present(); }

    QString linkOf(CharacterId who);
    /// Returns the visitors who have asked for the seat of a man who is on the roster, oldest first.
    std::vector<serving::Seats::Visitor> seatRequests() const;
    void seat(const std::string& visitor);
    void refuse(const std::string& visitor);
    void unseat(CharacterId who);

    Broadcast& broadcast() { return broadcast_; }

    PageContext pageContext() const { return pageContext_; }

signals:
    /// The table has opened or closed, someone has come or gone, or play has moved on.
    void changed();

private:
    QString settingsKey() const;
    void remember();
    void follow();
    Status act(const std::function<Status(app::Play&)>& step);

    PageContext pageContext_;
    Broadcast& broadcast_;
    QSettings& settings_;
    std::unique_ptr<serving::Host> host_;
    std::unique_ptr<serving::Server> server_;
    QTimer soon_;
    QTimer patience_;
    QString rememberedUnder_;
    /// An open dialog or menu may point into a campaign that a phone has since replaced.
    std::vector<Shared<Campaign>> heldForDialog_;
};

/// Asks whether to open the table if it is closed, and then shows its code and its seats.
void showTable(PhoneTable& table, QWidget& parent);

/// Makes a line that shows, while the table is open, whom the GM is waiting for and who is waiting for him.
QWidget* tableBar(PhoneTable& table);

} // namespace hmr::ui
