#include "ui/phones/addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <algorithm>

namespace hmr::ui {

int rankOfAdapter(const QString& name, bool wireless, const QHostAddress& address) {
    static const QRegularExpression madeUp(
        R"(^(docker|br-|veth|virbr|tun|tap|utun|wg|zt)|vbox|virtual|vmnet|vmware|vethernet|vpn|tailscale)",
        QRegularExpression::CaseInsensitiveOption);
    const auto within = [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    };
    if (address.isLoopback()) {
        return 4;
    }
    if (name.contains(madeUp) || within("192.168.56.0/24") || address.isLinkLocal()) {
        return 3;
    }
    return !within("10.0.0.0/8") && !within("172.16.0.0/12") && !within("192.168.0.0/16") ? 2
           : wireless                                                                     ? 0
                                                                                          : 1;
}

std::vector<LocalAddress> localAddresses() {
    std::vector<LocalAddress> addresses;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                adapter.flags().testFlag(QNetworkInterface::IsRunning)) {
                const QString name = adapter.humanReadableName();
                addresses.push_back(
                    {entry.ip(), QString("%1 (%2)").arg(entry.ip().toString(), name),
                     rankOfAdapter(name, adapter.type() == QNetworkInterface::Wifi, entry.ip())});
            }
        }
    }
    std::ranges::stable_sort(addresses, {}, &LocalAddress::rank);
    return addresses;
}

int firstChoice(const std::vector<LocalAddress>& addresses, const QHostAddress& last) {
    const auto found = std::ranges::find(addresses, last, &LocalAddress::address);
    return found == addresses.end() || last.isLoopback() ? 0 : static_cast<int>(found - addresses.begin());
}

} // namespace hmr::ui
