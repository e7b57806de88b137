#include "ui/chart/chart.h"

#include "rules/commands/realms.h"
#include "rules/realm/ships.h"
#include "rules/war/travel.h"
#include "ui/models/text.h"
#include "ui/widgets/pictures.h"

#include <QLineF>

#include <algorithm>
#include <utility>

namespace hmr::ui {

QPointF Chart::centreOf(int index) const {
    const Area& area = atlas_->areas.at(index);
    return QPoint(area.x, area.y);
}

QPolygonF Chart::landAround(QPointF centre) const {
    // A port may lie a few miles off the coast as it is drawn.
    for (const QPointF inland : {QPointF(), QPointF(6, 0), QPointF(-6, 0), QPointF(0, -6), QPointF(0, 6)}) {
        for (const QPolygonF& land : atlas_->peninsula ? engraving_->lands() : QList<QPolygonF>()) {
            if (land.containsPoint(centre + inland, Qt::OddEvenFill)) {
                return land;
            }
        }
    }
    constexpr int sides = 12;
    QPolygonF round;
    for (int side = 0; side < sides; ++side) {
        round << centre + QLineF::fromPolar(atlas_->peninsula ? 25 : 82, 360.0 * side / sides).p2();
    }
    return round;
}

void Chart::survey() {
    network_ = Network(*atlas_);
    plots_.clear();
    bounds_ = onPeninsula() ? Engraving::sheet() : pictureRect_;
    QList<QPolygonF> lands;
    for (int index = 0; index < countOf(atlas_->areas); ++index) {
        lands << landAround(centreOf(index));
    }
    for (int index = 0; index < lands.size(); ++index) {
        const QPointF centre = centreOf(index);
        const QRectF reach = lands[index].boundingRect();
        Plot plot{lands[index], std::vector<std::optional<int>>(lands[index].size())};
        for (int other = 0; other < lands.size(); ++other) {
            const QPointF towards = centreOf(other) - centre;
            // No area reaches over a frontier.
            if (towards.isNull() || (atlas_->peninsula ? lands.at(other) != lands.at(index)
                                                       : !reach.contains(centre + towards / 2))) {
                continue;
            }
            // Whatever is nearer to the other is cut off.
            const auto past = [&](QPointF point) {
                return QPointF::dotProduct(point - centre - towards / 2, towards);
            };
            Plot kept;
            for (qsizetype corner = 0; corner < plot.outline.size(); ++corner) {
                const QPointF from = plot.outline[corner];
                const QPointF to = plot.outline[(corner + 1) % plot.outline.size()];
                if (past(from) <= 0) {
                    kept.outline << from;
                    kept.across.push_back(plot.across[corner]);
                }
                if ((past(from) <= 0) != (past(to) <= 0)) {
                    kept.outline << from + (to - from) * past(from) / (past(from) - past(to));
                    kept.across.push_back(past(from) <= 0 ? other : plot.across[corner]);
                }
            }
            plot = std::move(kept);
        }
        plot.box = plot.outline.boundingRect();
        bounds_ |= onPeninsula() ? QRectF() : plot.box;
        plots_.push_back(std::move(plot));
    }
}

void Chart::addAreas(Features& features, const RealmView& view) const {
    for (const Area& area : atlas_->areas) {
        features.spots.push_back({.at = QPoint(area.x, area.y),
                                  .name = qt(area.name),
                                  .city = area.city,
                                  .capital = area.starred,
                                  .fortress = view.isFortress(area),
                                  .port = area.port != Port::None,
                                  .besieged = findById(view.theatre.sieges, area.id) != nullptr,
                                  .terrain = area.terrain});
    }
    for (const Ship& ship : view.theatre.ships) {
        if (ship.area && afloat(ship, view.rules.figures)) {
            features.spots.at(network_.places.at(*ship.area)).ships = true;
        }
    }
    for (const Province& province : view.theatre.provinces) {
        QPointF sum;
        int count = 0;
        for (const Area& area : atlas_->areas) {
            if (area.province == province.id) {
                sum += QPoint(area.x, area.y);
                ++count;
            }
        }
        if (count > 0) {
            features.regions.push_back({Region::Kind::Province, qt(titleOf(province)), sum / count});
        }
    }
}

void Chart::addTowns(Features& features, const Campaign& campaign) {
    const Peninsula& peninsula = *campaign.rules->peninsula;
    const std::vector<const HistoricEvent*> recent = recentHistory(campaign);
    for (const Town& town : peninsula.towns) {
        Spot& spot = features.spots.emplace_back(Spot{.at = pointOnMap(town.at),
                                                      .name = qt(town.name),
                                                      .city = town.kind <= Town::Kind::City,
                                                      .capital = town.kind == Town::Kind::Capital,
                                                      .fortress = town.kind == Town::Kind::Fortress});
        for (const Shared<Note>& note : campaign.journal->notes) {
            if (note->town == town.id) {
                spot.flags << qt(titleOf(*note));
            }
        }
        for (const HistoricEvent* event : recent) {
            if (event->town == town.id) {
                spot.flags << qt(dateText(event->date));
            }
        }
    }
}

void Chart::placeTokens(const Campaign& campaign) {
    const RealmView view = theatreOf(campaign);
    tokens_.clear();
    supply_.clear();
    const auto lines = atlas_->areas.empty() ? std::vector<std::vector<Supply::Stage>>() : supplyLines(view);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const FieldArmy& army = view.theatre.armies[index];
        int strength = 0;
        for (const Corps* corps : view.corpsOf(army.id)) {
            strength += strengthOf(*corps);
        }
        QPolygonF& supply = supply_.emplace_back();
        for (const Supply::Stage& stage : lines[index]) {
            supply << *placeOf(stage.area);
        }
        tokens_.push_back({.id = qt(toHex(army.id.bits)),
                           .at = *placeOf(army.area),
                           .key = QString::number(strength) + (supply.isEmpty() ? "!" : ""),
                           .colour = view.realm(army.realm).colour,
                           .shape = MapToken::Shape::Square,
                           .tip = qt(titleOf(army) + ", of " + titleOf(view.realm(army.realm)))});
    }
    if (subject_ == Subject::Towns && campaign.town) {
        const Town& town = byId(campaign.rules->peninsula->towns, *campaign.town);
        tokens_.push_back({.id = "party",
                           .at = pointOnMap(town.at),
                           .key = "P",
                           .ready = 1,
                           .tip = qt("The party, at " + town.name)});
    }
    // The pieces of one place stand in a row above it.
    for (auto token = tokens_.begin(); token != tokens_.end(); ++token) {
        const auto before = std::count_if(tokens_.begin(), token, [&](const MapToken& other) {
            return QLineF(other.at, token->at).length() < 2;
        });
        token->offset = QPointF(9 + 27 * static_cast<double>(before), -17) * px(100 * tokenSize) / 100;
    }
}

bool Chart::follow(const Campaign& campaign) {
    const RealmView view = theatreOf(campaign);
    const Peninsula& peninsula = *campaign.rules->peninsula;
    // A map of the GM's own has no place among the real towns.
    const Shared<Atlas> atlas =
        subject_ == Subject::Realms || view.atlas().peninsula ? view.theatre.atlas : Shared<Atlas>();
    const bool redrawn = !engraving_ || !(atlas_ == atlas);
    if (!engraving_) {
        engraving_.emplace(peninsula);
    }
    if (atlas_->picture != atlas->picture) {
        picture_ = atlas->picture ? decodePicture(*campaign.pictures.at(*atlas->picture)) : QImage();
    }
    atlas_ = atlas;
    pictureRect_ = picture_.isNull()
                       ? QRectF()
                       : QRectF({}, QSizeF(picture_.size()) * atlas->pictureWidth / picture_.width());
    if (redrawn) {
        survey();
    }
    Features features;
    const auto colourOf = [&](std::optional<RealmId> realm) {
        return realm ? std::optional(view.realm(*realm).colour) : std::nullopt;
    };
    for (const Area& area : atlas_->areas) {
        features.tenures.push_back({colourOf(view.ownerOf(area)), colourOf(view.holderOf(area))});
    }
    subject_ == Subject::Realms ? addAreas(features, view) : addTowns(features, campaign);
    for (const auto& [kind, forms] :
         {std::pair{Region::Kind::Country, &peninsula.countries}, {Region::Kind::Sea, &peninsula.seas}}) {
        for (const Landform& form : *forms) {
            const QPointF at = pointOnMap(form.label);
            if (onPeninsula() && (subject_ == Subject::Towns || !areaAt(at))) {
                features.regions.push_back({kind, qt(form.name), at});
            }
        }
    }
    placeTokens(campaign);
    for (const MapToken& token : tokens_) {
        features.pieces.emplace_back(token.at, token.offset);
    }
    // The pieces matter to the ground only while it has names that must keep clear of them.
    features_.pieces = legible(letteredFor_.first) ? features_.pieces : features.pieces;
    const bool changed = redrawn || features != features_;
    features_ = std::move(features);
    letteredFor_.first = changed ? 0 : letteredFor_.first;
    return changed;
}

std::optional<QPointF> Chart::placeOf(AreaId id) const {
    const auto found = network_.places.find(id);
    return found == network_.places.end() ? std::nullopt : std::optional(centreOf(found->second));
}

std::optional<AreaId> Chart::areaAt(QPointF place) const {
    for (int index = 0; index < countOf(plots_); ++index) {
        if (plots_[index].outline.containsPoint(place, Qt::OddEvenFill)) {
            return atlas_->areas[index].id;
        }
    }
    return std::nullopt;
}

std::optional<AreaId> Chart::beside(AreaId id, QPointF direction) const {
    std::optional<AreaId> best;
    double least = 0;
    for (int index = 0; index < countOf(plots_); ++index) {
        const QPointF towards = centreOf(index) - placeOf(id).value_or(QPointF());
        const double ahead = QPointF::dotProduct(towards, direction);
        if (const double cost = ahead + 2 * (towards - ahead * direction).manhattanLength();
            ahead > 0 && (!best || cost < least)) {
            best = atlas_->areas[index].id;
            least = cost;
        }
    }
    return best;
}

} // namespace hmr::ui
