#include "rules/secrets/gate.h"
#include "storage/campaign/campaign_file.h"

#include <QByteArray>
#include <QCryptographicHash>

#include <algorithm>
#include <optional>
#include <utility>

namespace hmr::storage {

namespace {

/// Format 1 did not say which game session an entry belongs to, but it logged the start of each.
Log withSessions(const Log& log, int last) {
    const auto begun = [](const Event& event) {
        return event.kind.text() == "campaign.session" && event.numbers.contains("session")
                   ? std::optional(std::clamp(event.numbers.at("session"), 1, mostPoints))
                   : std::nullopt;
    };
    int session = last;
    for (int index = log.size() - 1; index >= 0; --index) {
        session = std::max(1, begun(*log.at(index)).value_or(session + 1) - 1);
    }
    Log stamped;
    for (int index = 0; index < log.size(); ++index) {
        Event event = *log.at(index);
        event.session = session = begun(event).value_or(session);
        stamped.append(std::move(event));
    }
    return stamped;
}

/// Format 3 did not record whom the players knew, so the roster as it stands must say. It also logged as
/// open a Company's roll against the players', whose subjects have no ids.
Log withSecrecy(const Campaign& campaign) {
    const auto isRival = [&](const Subject& subject) {
        return std::ranges::any_of(*campaign.companies, [&](const Company& company) {
            return !subject.id && !company.players && titleOf(company) == subject.name;
        });
    };
    Log stamped;
    for (int index = 0; index < campaign.log.size(); ++index) {
        const Event& old = *campaign.log.at(index);
        Event event = asLogged(old, campaign, campaign);
        event.session = old.session;
        if (std::ranges::any_of(event.subjects, isRival)) {
            event.visibility = Visibility::GmOnly;
        }
        stamped.append(std::move(event));
    }
    return stamped;
}

/// An older player's file has no revision. One is made from its text, so that it is the same on both sides.
RevisionId revisionOf(std::string_view text) {
    const QByteArray hash = QCryptographicHash::hash(QByteArrayView(text), QCryptographicHash::Md5);
    return {idFromHex(hash.toHex().toStdString()).value_or(IdBits{})};
}

} // namespace

void migrate(Campaign& campaign, int format, std::string_view text) {
    if (format < 2) {
        campaign.log = withSessions(campaign.log, campaign.clock.session);
    }
    if (format < 4) {
        campaign.log = withSecrecy(campaign);
        if (campaign.kind == FileKind::Character) {
            campaign.handover = Handover{.lineage = {.revisions = {revisionOf(text)}}};
        }
    }
}

} // namespace hmr::storage
