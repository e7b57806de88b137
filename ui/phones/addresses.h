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

/// Returns the index of the address to offer. It is the one used last time if the computer still has it,
/// unless that is loopback, which no phone can reach.
int firstChoice(const std::vector<LocalAddress>& addresses, const QHostAddress& last);

} // namespace hmr::ui
