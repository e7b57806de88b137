#include "ui/phones/addresses.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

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
    std::vector<std::pair<int, LocalAddress>> ranked;
    for (const QNetworkInterface& adapter : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                adapter.flags().testFlag(QNetworkInterface::IsRunning)) {
                const QString name = adapter.humanReadableName();
                ranked.emplace_back(
                    rankOfAdapter(name, adapter.type() == QNetworkInterface::Wifi, entry.ip()),
                    LocalAddress{entry.ip(), QString("%1 (%2)").arg(entry.ip().toString(), name)});
            }
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& each) { return each.first; });
    std::vector<LocalAddress> addresses;
    std::ranges::transform(ranked, std::back_inserter(addresses),
                           [](const auto& each) { return each.second; });
    return addresses;
}

} // namespace hmr::ui
