#include "ui/widgets/fight_map.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/survey.h"
#include "ui/models/text.h"
#include "ui/widgets/ground_sketch.h"
#include "ui/widgets/pictures.h"

#include <QImage>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

/// Returns how far he has got with loading, or none if he has no firearm.
std::optional<double> readinessOf(const CombatView& view, const Fighter& fighter) {
    std::optional<double> best;
    for (const Arm& arm : view.armsOf(fighter)) {
        const WeaponInfo& weapon = view.weaponOf(fighter, arm.id);
        const auto load = fighter.loads.find(arm.id);
        const bool fired =
            fighter.turn.roll && std::ranges::any_of(fighter.actions, [&](const Action& action) {
                return action.strikes() && action.arm == arm.id;
            });
        const double ready = load == fighter.loads.end() ? (fired ? 0 : 1)
                             : load->second.begun
                                 ? 1 - 1.0 * load->second.roundsLeft / std::max(weapon.reload, 1)
                                 : 0;
        if (weapon.yards) {
            best = std::max(best.value_or(0), ready);
        }
    }
    return best;
}

MapToken tokenOf(const CombatView& view, const Fighter& fighter, const Seat* seat) {
    const bool ours = fighter.camp == Camp::Ours;
    const QString name = qt(view.nameOf(fighter));
    // A man who has no key bears his number, or else two letters, which cannot be taken for a key.
    const QString last = name.section(' ', -1);
    const int number = last.toInt();
    MapToken token{.id = qt(toHex(fighter.id.bits)),
                   .at = onMap(fighter.position),
                   .key = seat != nullptr && seat->key != 0 ? QString(QChar(seat->key))
                          : number > 0 && number < 100      ? QString::number(number)
                          : name == qt(strangersName)       ? "?"
                                                            : last.left(1).toUpper() + last.mid(1, 1),
                   .name = fighter.mob ? QString("%1 ×%2").arg(name).arg(fighter.mob->men) : name,
                   .colour = ours ? 0 : 1,
                   .shape = ours ? MapToken::Shape::Round : MapToken::Shape::Square,
                   .ready = readinessOf(view, fighter),
                   .mounted = fighter.mounted,
                   .fallen = !view.standing(fighter),
                   .hidden = view.unseen(fighter)};
    QStringList tip{token.name};
    if (token.ready) {
        tip << (*token.ready >= 1 ? tr("loaded") : *token.ready > 0 ? tr("loading") : tr("empty"));
    }
    if (fighter.mounted) {
        tip << tr("mounted");
    }
    const Character* character = view.characterOf(fighter);
    if (const auto worst = character == nullptr ? std::nullopt : worstWound(*character, view.characters)) {
        token.hurt = worst->maimed ? 1 : (worst->killing + worst->shock / 2.0) / std::max(worst->boxes, 1);
        tip << tr("hurt in the %1").arg(qt(worst->name));
    }
    token.tip = tip.join(", ");
    return token;
}

/// Returns the names of the features. That of a wall, a road or the like stands by its middle.
std::vector<MapMark> namesOf(const std::vector<GroundSketch::Piece>& pieces) {
    std::vector<MapMark> names;
    for (const auto& [feature, look] : pieces) {
        if (feature.name.empty() || feature.points.size() < 2) {
            continue;
        }
        QPolygonF points;
        std::ranges::transform(feature.points, std::back_inserter(points), onMap);
        const QPointF middle = (points[(points.size() - 1) / 2] + points[points.size() / 2]) / 2;
        const QRectF place = look == FeatureKind::Look::House || look == FeatureKind::Look::Wood
                                 ? points.boundingRect()
                                 : QRectF(middle, middle);
        names.push_back(
            {MapMark::Kind::Name, place.topLeft(), place.bottomRight(), qt(oneLine(feature.name))});
    }
    return names;
}

/// Returns the line to his target and, with `bands`, his reach and his weapon's bands.
std::vector<MapMark> marksOf(const CombatView& view, const Fighter& fighter, bool bands) {
    const QPointF at = onMap(fighter.position);
    std::vector<MapMark> marks;
    if (const auto range = rangeOf(view, fighter)) {
        marks.push_back({MapMark::Kind::Line, at, onMap(view.fighter(range->target).position),
                         tr("%1 yd").arg(range->yards), qt(toHex(fighter.id.bits)),
                         qt(toHex(range->target.bits))});
    }
    if (!bands) {
        return marks;
    }
    const int pace = paceOf(view, fighter).total();
    marks.push_back({MapMark::Kind::Disc, at, at + QPointF(pace, 0), tr("moves %1").arg(pace)});
    const WeaponInfo& weapon = view.weaponOf(fighter, armInHand(view, fighter));
    if (const auto& ranges = weapon.yards) {
        for (const int yards : {ranges->close, ranges->normal, ranges->most}) {
            marks.push_back({MapMark::Kind::Ring, at, at + QPointF(yards, 0),
                             tr("%1 to %2").arg(qt(nameOf(bandOf(weapon, yards, view.rules)))).arg(yards)});
        }
    }
    return marks;
}

} // namespace

/// What the backdrop was last painted from.
struct FightMap::Shown {
    FightId fight;
    Shared<Ground> ground;
    std::vector<GroundSketch::Piece> pieces;
    Shared<std::string> bytes;
    /// The picture, and then each halving of it that has been needed.
    std::vector<QImage> sizes;

    QRectF pictureArea() const {
        const auto& backdrop = ground->backdrop;
        return !backdrop || sizes.empty() ? QRectF()
                                          : QRectF({backdrop->x, backdrop->y},
                                                   QSizeF(sizes.front().size()) * backdrop->yardsPerPixel);
    }

    void paint(const GroundSketch& sketch, bool solidFog) {
        sketch.paper();
        if (const QRectF place = pictureArea(); !place.isEmpty()) {
            const double wanted =
                std::max(8.0, place.width() / sketch.pixel * sketch.painter.device()->devicePixelRatioF());
            std::size_t level = 0;
            for (; sizes[level].width() > 2 * wanted && sizes[level].height() > 1; ++level) {
                if (level + 1 == sizes.size()) {
                    sizes.push_back(sizes.back().scaled(sizes.back().size() / 2, Qt::IgnoreAspectRatio,
                                                        Qt::SmoothTransformation));
                }
            }
            sketch.painter.drawImage(place, sizes[level]);
        }
        sketch.features(pieces);
        if (ground->fog.on) {
            sketch.fog(ground->fog, solidFog);
        }
    }

    /// Returns the area that holds the men and the picture, and the features that are near the men.
    QRectF extent(const std::vector<Fighter>& fighters) const {
        QPolygonF points;
        for (const Fighter& fighter : fighters) {
            points << onMap(fighter.position);
        }
        const QRectF men = points.boundingRect();
        const double spare = std::max(6.0, (40 - men.width()) / 2);
        points.clear();
        for (const GroundSketch::Piece& piece : pieces) {
            std::ranges::transform(piece.feature.points, std::back_inserter(points), onMap);
        }
        return men.adjusted(-spare, -6, spare, 6) | (points.boundingRect() & men.adjusted(-30, -16, 30, 16)) |
               pictureArea();
    }
};

FightMap::FightMap(Reader reader) : MapCanvas(tr("yd")), reader_(reader), shown_(std::make_unique<Shown>()) {
    if (reader == Reader::Players) {
        setReadOnly();
    }
}

FightMap::~FightMap() = default;

void FightMap::display(const CombatView& view, const Pictures& pictures, const std::vector<Seat>& seats,
                       std::optional<FighterId> selectedMan, bool bands) {
    const Ground& ground = *view.fight.ground;
    std::vector<GroundSketch::Piece> pieces;
    for (const Feature& feature : ground.features) {
        if (const FeatureKind* kind = findById(view.rules.features, feature.kind)) {
            pieces.push_back({feature, kind->look});
        }
    }
    const auto picture = ground.backdrop ? pictures.find(ground.backdrop->picture) : pictures.end();
    const Shared<std::string> bytes = picture == pictures.end() ? Shared<std::string>() : picture->second;
    const bool newPicture = std::exchange(shown_->bytes, bytes) != bytes;
    const bool newFight = std::exchange(shown_->fight, view.fight.id) != view.fight.id;
    if (newPicture) {
        shown_->sizes = {decodePicture(*bytes)};
    }
    if (newFight || newPicture || shown_->ground != view.fight.ground || shown_->pieces != pieces) {
        shown_->ground = view.fight.ground;
        shown_->pieces = std::move(pieces);
        setBackdrop([this](QPainter& painter, const QRectF& area, double pixel) {
            shown_->paint({painter, area, pixel}, reader_ == Reader::Players);
        });
    }

    const Fighter* held = selectedMan ? findById(view.fight.fighters, *selectedMan) : nullptr;
    const bool acting = held != nullptr && view.standing(*held);
    std::vector<MapMark> marks = namesOf(shown_->pieces);
    if (acting) {
        std::ranges::move(marksOf(view, *held, bands), std::back_inserter(marks));
    }
    std::vector<MapToken> tokens;
    for (const Fighter& fighter : view.fight.fighters) {
        tokens.push_back(tokenOf(view, fighter, findById(seats, fighter.id)));
        if (acting && bands && fighter.camp != held->camp && view.standing(fighter) &&
            (reader_ == Reader::Gm || !ground.fog.liesBetween(held->position, fighter.position))) {
            tokens.back().note = qt(percent(chanceToHit(view, *held, armInHand(view, *held), fighter)));
        }
        if (const auto goal = held != nullptr ? destinationOf(view, fighter) : std::nullopt) {
            // An arrow goes first, so that it is drawn under every caption.
            marks.insert(marks.begin(),
                         {MapMark::Kind::Arrow, onMap(fighter.position), onMap(*goal), {}, tokens.back().id});
        }
    }
    const auto& outlook = ground.outlook;
    const QRectF framed = outlook ? QRectF(onMap(outlook->northWest), onMap(outlook->southEast)) : QRectF();
    if (outlook && reader_ == Reader::Gm) {
        marks.push_back({MapMark::Kind::Frame, framed.topLeft(), framed.bottomRight(),
                         ground.locked ? tr("players’ view, locked") : tr("players’ view")});
    }
    setTokens(tokens);
    setMarks(std::move(marks));
    setRinged(held != nullptr ? qt(toHex(held->id.bits)) : QString());
    setHome(outlook && reader_ == Reader::Players ? framed : shown_->extent(view.fight.fighters));
    if (newFight || newPicture) {
        fit();
    }
}

} // namespace hmr::ui
