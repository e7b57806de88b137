#pragma once

#include "rules/campaign/campaign.h"
#include "rules/realm/supply.h"
#include "ui/chart/engraving.h"
#include "ui/chart/lettering.h"
#include "ui/widgets/map_token.h"

#include <QImage>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

namespace hmr::ui {

/// Lays out and paints a campaign's map. Each of the realms' areas covers the land nearer to its centre than
/// to any other.
class Chart {
public:
    /// The realms' areas may be on a map of the GM's own. The towns are always on the Peninsula.
    enum class Subject { Realms, Towns };

    explicit Chart(Subject subject) : subject_(subject) {}

    /// Returns whether what `paintGround` draws has changed.
    bool follow(const Campaign& campaign);

    QRectF bounds() const { return bounds_; }

    bool onPeninsula() const { return subject_ == Subject::Towns || atlas_->peninsula; }

    /// The armies, whose ids are theirs in hexadecimal, and the party.
    const std::vector<MapToken>& tokens() const { return tokens_; }

    std::optional<AreaId> areaAt(QPointF place) const;
    std::optional<QPointF> placeOf(AreaId id) const;
    /// Returns the nearest area in the given direction from the area `id`.
    std::optional<AreaId> beside(AreaId id, QPointF direction) const;

    /// Returns the names as they are laid out when a pixel is this long.
    const Lettering& lettering(double pixel, const Colours& inks) const;

    // Each of these paints in the map's units, in which `pixel` is the length of a pixel.
    void paintGround(QPainter& painter, const QRectF& exposed, double pixel, const Colours& inks) const;
    /// Paints the supply lines, and marks an area and its province.
    void paintOverlay(QPainter& painter, double pixel, const Colours& inks, std::optional<AreaId> area = {},
                      const QString& army = {}) const;

    static constexpr double tokenSize = 0.8;

private:
    struct Plot {
        QPolygonF outline;
        /// For each edge, indexed by its first corner: the neighbouring area, if there is one.
        std::vector<std::optional<int>> across;
        QRectF box;
    };

    /// The colours of the realms that own and hold an area.
    struct Tenure {
        std::optional<int> owner;
        std::optional<int> holder;
        bool operator==(const Tenure&) const = default;
    };

    /// A town, or the middle of an area.
    struct Spot {
        QPointF at;
        QString name;
        bool city = false;
        bool capital = false;
        bool fortress = false;
        bool port = false;
        bool besieged = false;
        bool ships = false;
        Terrain terrain = Terrain::Clear;
        /// The notes that are pinned here, and the real war's recent events, in brief.
        QStringList flags;
        bool operator==(const Spot&) const = default;
    };

    /// The name of a province, a country or a sea.
    struct Region {
        enum class Kind { Province, Country, Sea };

        Kind kind = Kind::Province;
        QString name;
        QPointF at;
        bool operator==(const Region&) const = default;
    };

    /// Everything that decides the ground's look, apart from the atlas.
    struct Features {
        std::vector<Tenure> tenures;
        std::vector<Spot> spots;
        std::vector<Region> regions;
        /// The place and offset of each token, which names keep clear of.
        std::vector<std::pair<QPointF, QPointF>> pieces;
        bool operator==(const Features&) const = default;
    };

    void survey();
    /// Returns the land that an area would cover if it had no neighbours.
    QPolygonF landAround(QPointF centre) const;
    QPointF centreOf(int index) const;
    void addAreas(Features& features, const RealmView& view) const;
    static void addTowns(Features& features, const Campaign& campaign);
    void placeTokens(const Campaign& campaign);
    void paintPlots(QPainter& painter, const QRectF& exposed, double pixel, const Colours& inks) const;
    static void paintSpot(QPainter& painter, const Spot& spot, bool detailed, const Colours& inks);
    /// Returns whether the spots are far enough apart for names and small marks.
    bool legible(double pixel) const;

    Subject subject_;
    Shared<Atlas> atlas_;
    Network network_{Atlas()};
    std::optional<Engraving> engraving_;
    QImage picture_;
    QRectF pictureRect_;
    std::vector<Plot> plots_;
    Features features_;
    std::vector<MapToken> tokens_;
    /// Each army's line to the city that feeds it, in the order of the tokens.
    QList<QPolygonF> supply_;
    QRectF bounds_;
    mutable Lettering lettering_;
    /// The length of a pixel and the ink for which the lettering was laid out.
    mutable std::pair<double, QColor> letteredFor_;
};

} // namespace hmr::ui
