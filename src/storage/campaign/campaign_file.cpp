#include "storage/campaign/campaign_file.h"

#include "rules/commands/careers.h"
#include "rules/commands/realms.h"
#include "storage/battle/battle_fields.h"
#include "storage/character/character_fields.h"
#include "storage/checker.h"
#include "storage/combat/combat_fields.h"
#include "storage/company/company_fields.h"
#include "storage/embedded.h"
#include "storage/gambling/gambling_fields.h"
#include "storage/journal/journal_fields.h"
#include "storage/limits.h"
#include "storage/log/log_fields.h"
#include "storage/reader.h"
#include "storage/realm/theatre_fields.h"
#include "storage/regiment/army_fields.h"
#include "storage/skirmish/skirmish_fields.h"
#include "storage/tables/amend.h"
#include "storage/warband/warband_fields.h"

#include <QByteArray>
#include <QRegularExpression>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <tuple>
#include <type_traits>
#include <utility>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<FileKind> = "campaign character house_rules adventure";

/// A seed is stored as text, since a JSON number cannot be trusted with 64 bits.
template <>
struct Form<std::uint64_t> {
    using Stored = std::string;

    static Stored store(std::uint64_t seed) { return fmt::format("{:016x}", seed); }

    static Result<std::uint64_t> load(const Stored& text) {
        const auto bits = idFromHex(text + text);
        return bits ? Result<std::uint64_t>(bits->low) : Error{"", "expected 16 hexadecimal digits"};
    }
};

template <>
struct Form<Pictures> {
    using Stored = std::map<std::string, std::string>;

    static Stored store(const Pictures& pictures) {
        Stored stored;
        for (const auto& [id, bytes] : pictures) {
            stored[id.text()] = QByteArray::fromStdString(*bytes).toBase64().toStdString();
        }
        return stored;
    }

    static Result<Pictures> load(const Stored& stored) {
        Pictures pictures;
        for (const auto& [id, text] : stored) {
            // Recovery names a file after each picture, so the name must be a hash and nothing else.
            if (id.size() != 64 || id.find_first_not_of("0123456789abcdef") != std::string::npos) {
                return Error{excerpt(id), "expected a picture’s name of 64 hexadecimal digits"};
            }
            const auto bytes = QByteArray::fromBase64Encoding(QByteArray::fromStdString(text),
                                                              QByteArray::AbortOnBase64DecodingErrors);
            if (!bytes) {
                return Error{id, "the picture is not valid Base64"};
            }
            if (static_cast<std::size_t>(bytes.decoded.size()) > mostPictureBytes) {
                return Error{id,
                             fmt::format("the picture is larger than {} MiB", mostPictureBytes / mebibyte)};
            }
            pictures.emplace(PictureId{id}, bytes.decoded.toStdString());
        }
        return pictures;
    }
};

template <>
struct Form<RowPatch> {
    using Stored = RawJson;

    static Stored store(const RowPatch& patch) { return {patch.json}; }

    static Result<RowPatch> load(Stored raw) { return RowPatch{std::move(raw.text)}; }
};

void describe(auto& io, Is<HouseRules> auto& house) {
    for (const Switch& each : switches) {
        io.field(each.key, house.*each.on);
    }
    io.field("magic", house.witchery);
    io.field("tables", house.tables);
}

template <>
struct Form<RulesInForce> {
    using Stored = HouseRules;

    static Stored store(const RulesInForce& rules) { return rules.house(); }

    static Result<RulesInForce> load(Stored house) { return rulesFrom(std::move(house)); }
};

namespace {

void describeBody(auto& io, Is<Campaign> auto& campaign) {
    io.need("kind", campaign.kind);
    io.field("name", campaign.name);
    io.need("house_rules", campaign.rules);
    if (campaign.kind == FileKind::Rules) {
        return;
    }
    io.need("dice_seed", campaign.diceSeed);
    io.field("clock", campaign.clock);
    io.field("whereabouts", campaign.whereabouts);
    io.field("town", campaign.town);
    io.field("history_shown", campaign.historyShown);
    io.need("characters", campaign.roster);
    io.field("combat", campaign.combat);
    io.field("skirmishes", campaign.skirmishes);
    io.field("cards", campaign.cards);
    io.field("companies", campaign.companies);
    io.field("journal", campaign.journal);
    io.field("army", campaign.army);
    io.field("battles", campaign.battles);
    io.field("warbands", campaign.warbands);
    io.field("theatre", campaign.theatre);
    io.field("handover", campaign.handover);
    io.need("log", campaign.log);
    io.field("pictures", campaign.pictures);
}

Loaded readSample(const std::string& name) {
    auto loaded = readCampaign(embeddedFile("samples/" + name));
    if (!loaded) {
        throw std::logic_error(loaded.error().within(name).text());
    }
    return std::move(*loaded);
}

void checkPicture(Checker& check, const Campaign& campaign, const std::optional<PictureId>& picture,
                  const std::string& place) {
    check.require(!picture || campaign.pictures.contains(*picture), place, "the file has no such picture");
}

/// A link whose target has gone is no fault: it leads nowhere.
void checkJournal(Checker& check, const Campaign& campaign) {
    check.each(
        campaign.journal->notes, "journal", [](const Shared<Note>& note) { return note->id; },
        [&](const Shared<Note>& note, const std::string& place) {
            for (const PictureId& picture : note->pictures) {
                checkPicture(check, campaign, picture, place + ".pictures");
            }
            check.among(campaign.rules->peninsula->towns, note->town, place + ".town");
            const Mission& mission = note->mission;
            check.someone(campaign.roster, mission.owner, place + ".mission.owner");
            for (const Stakes& stakes : {mission.reward, mission.penalty}) {
                check.someone(campaign.roster, stakes.person, place + ".mission");
                check.someone(campaign.roster, stakes.holder, place + ".mission");
            }
            check.eachOnce(mission.challenges, place + ".mission.challenges",
                           [&](const Challenge& challenge, const std::string& at) {
                               check.someone(campaign.roster, challenge.opponent, at + ".opponent");
                               check.among(campaign.combat->fights, challenge.fight, at + ".fight");
                               check.among(campaign.skirmishes->all, challenge.skirmish, at + ".skirmish");
                               check.require(!challenge.scene ||
                                                 campaign.journal->find(*challenge.scene) != nullptr,
                                             at + ".scene", "nothing has this id");
                               if (challenge.roll) {
                                   check.known(campaign.rules->character.skills, challenge.roll->skill.skill,
                                               at + ".roll.skill");
                               }
                           });
        });
    check.among(campaign.rules->peninsula->towns, campaign.town, "town");
    check.each(campaign.rules.house().witchery.schools, "house_rules.magic.schools");
}

} // namespace

Status checkReferences(const Campaign& campaign) {
    const auto& characters = campaign.roster.all();
    if (campaign.kind == FileKind::Character && characters.size() != 1) {
        return Error{"characters", "a player’s file holds exactly one character"};
    }
    std::set<CharacterId> everyone;
    for (const auto& character : characters) {
        if (!everyone.insert(character->id).second) {
            return Error{fmt::format("characters[{}].id", everyone.size()), "two characters have this id"};
        }
    }
    Checker check;
    for (std::size_t index = 0; index < characters.size() && check.status(); ++index) {
        const Character& character = *characters[index];
        const std::string place = fmt::format("characters[{}].", index);
        if (const Status sound = checkReferences(character, everyone, campaign.rules->character); !sound) {
            return Error{place + sound.error().place, sound.error().cause};
        }
        for (const Reputation& reputation : character.reputations) {
            check.require(!reputation.company ||
                              findById(*campaign.companies, *reputation.company) != nullptr,
                          place + "reputations", "no Company has this id");
        }
        checkPicture(check, campaign, character.portrait, place + "portrait");
    }
    checkPicture(check, campaign, campaign.theatre->atlas->picture, "theatre.atlas.picture");
    for (int index = 0; index < countOf(campaign.combat->fights); ++index) {
        if (const auto& backdrop = campaign.combat->fights[index].ground->backdrop) {
            checkPicture(check, campaign, backdrop->picture,
                         fmt::format("combat.fights[{}].ground.backdrop.picture", index));
        }
    }
    checkCombat(check, campaign);
    checkSkirmishes(check, campaign);
    checkCards(check, campaign);
    checkCompanies(check, campaign);
    checkArmy(check, armyOf(campaign));
    checkBattles(check, *campaign.battles, campaign.rules->battle);
    checkWarbands(check, *campaign.warbands, campaign.rules->warband);
    checkTheatre(check, theatreOf(campaign));
    checkJournal(check, campaign);
    return check.status();
}

Result<Loaded> readCampaign(std::string_view text, const Pictures& held) {
    Loaded loaded;
    const auto unread = Reader::run(text, [&](Reader& io) {
        io.need("format", loaded.format, {1, std::numeric_limits<int>::max()});
        if (loaded.format > currentFormat) {
            return;
        }
        describeBody(io, loaded.campaign);
        io.noteUnread();
    });
    if (!unread) {
        return unread.error();
    }
    if (loaded.format > currentFormat) {
        return Error{"format", fmt::format("it was saved in format {} by a newer version, and this one reads "
                                           "up to format {}; update the app to open it",
                                           loaded.format, currentFormat)};
    }
    migrate(loaded.campaign, loaded.format, text);
    loaded.campaign.pictures.insert(held.begin(), held.end());
    if (const Status sound = checkReferences(loaded.campaign); !sound) {
        return sound.error();
    }
    dropUnusedPictures(loaded.campaign);
    loaded.unknownFields = *unread;
    return loaded;
}

Result<Written> writeCampaign(const Campaign& campaign) {
    return Writer::run([&](Writer& io) {
        io.need("format", currentFormat);
        describeBody(io, campaign);
    });
}

Status checkRanges(const Campaign& before, const Campaign& after) {
    const auto written = Writer::run([&](Writer& io) {
        const auto ifChanged = [&](const auto& was, const auto& now) {
            if (!now.sameAs(was)) {
                io.need("", now);
            }
        };
        const auto eachChanged = [&](const auto& were, const auto& now) {
            for (std::size_t index = 0; index < now.size(); ++index) {
                ifChanged(index < were.size() ? were[index] : std::remove_cvref_t<decltype(now[index])>(),
                          now[index]);
            }
        };
        io.need("", after.clock);
        eachChanged(before.roster.all(), after.roster.all());
        eachChanged(before.journal->notes, after.journal->notes);
        std::apply([&](auto... topics) { (ifChanged(before.*topics, after.*topics), ...); },
                   std::tuple(&Campaign::combat, &Campaign::skirmishes, &Campaign::cards,
                              &Campaign::companies, &Campaign::army, &Campaign::battles, &Campaign::warbands,
                              &Campaign::theatre));
        for (int index = before.log.size(); index < after.log.size(); ++index) {
            io.need("", after.log.at(index));
        }
    });
    return written ? ok() : written.error();
}

std::optional<FileKind> kindOfFile(std::string_view text) {
    int format = 0;
    std::string kind;
    if (!Reader::run(text, [&](Reader& io) {
            io.need("format", format, {1, std::numeric_limits<int>::max()});
            io.field("kind", kind);
        })) {
        return std::nullopt;
    }
    const auto known = Form<FileKind>::load(kind);
    return known ? *known : FileKind::Campaign;
}

Result<Campaign> withFreshIds(const Campaign& campaign) {
    const auto written = writeCampaign(campaign);
    if (!written) {
        return written.error();
    }
    // Every id is saved as the same kind of string, so none can be missed.
    static const QRegularExpression anId("(?<=\")[0-9a-f]{32}(?=\")");
    QString text = QString::fromStdString(written->text);
    std::map<QString, QString> fresh;
    for (const QRegularExpressionMatch& match : anId.globalMatch(QString(text))) {
        const auto id =
            fresh.try_emplace(match.captured(), QString::fromStdString(toHex(NoteId::random().bits))).first;
        text.replace(match.capturedStart(), match.capturedLength(), id->second);
    }
    auto loaded = readCampaign(text.toStdString());
    return loaded ? Result<Campaign>(std::move(loaded->campaign)) : loaded.error();
}

std::vector<Loaded> readyAdventures() {
    return {readSample("the-paymasters-widow.hmradv"), readSample("a-night-at-san-telmo.hmradv")};
}

Campaign sampleCampaign() {
    Campaign sample = readSample("peninsula-1809.hmr").campaign;
    sample.diceSeed = entropy();
    return sample;
}

} // namespace hmr::storage
