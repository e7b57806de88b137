#pragma once

#include <QHostAddress>
#include <QString>

#include <vector>

namespace hmr::ui {

struct LocalAddress {
    QHostAddress address;
    /// The address and what it belongs to, such as "192.168.1.20 (Wi-Fi)".
    QString name;
    int rank = 0;
};

/// Returns this computer's addresses, with the one that phones are likeliest to reach first.
std::vector<LocalAddress> localAddresses();

/// Returns a rank for an adapter's address. The lower it is, the likelier that the room's phones share its
/// network.
int rankOfAdapter(const QString& name, bool wireless, const QHostAddress& address);

} // namespace hmr::ui
