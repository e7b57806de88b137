#include "ui/pages/combat/ground_tools.h"

#include "rules/commands/combat.h"
#include "rules/commands/ground.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/ground_sketch.h"
#include "ui/widgets/map_layout.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QLineEdit>

#include <algorithm>
#include <iterator>
#include <utility>

namespace hmr::ui {

namespace {

std::vector<Point> wholeYards(const QPolygonF& places) {
    std::vector<Point> points;
    std::ranges::transform(places, std::back_inserter(points), onGround);
    points.erase(std::unique(points.begin(), points.end()), points.end());
    return points;
}

Outlook outlookOf(const QRectF& area) {
    return {onGround(area.normalized().topLeft()), onGround(area.normalized().bottomRight())};
}

double yardsIn(const MapCanvas& map, int pixels) {
    return map.placeOf(QPoint(px(pixels), 0)).x() - map.placeOf({0, 0}).x();
}

/// Works like `addItem`, and underlines the first letter that no other item of the menu has.
QAction* addLettered(QMenu& menu, const QString& name, const std::function<void()>& chosen,
                     std::optional<bool> ticked = {}) {
    QAction* item = addItem(menu, name, chosen, ticked);
    QString text = item->text();
    for (qsizetype at = 0; at < text.size(); ++at) {
        const auto has = [&](const QAction* other) {
            return other->text().contains(QString('&') + text[at], Qt::CaseInsensitive);
        };
        if (text[at].isLetter() && std::ranges::none_of(menu.actions(), has)) {
            item->setText(text.insert(at, '&'));
            break;
        }
    }
    return item;
}

} // namespace

GroundTools::GroundTools(Session& session, MapCanvas& map) : QObject(&map), session_(session), map_(map) {
    connect(&map, &MapCanvas::fileDropped, this, &GroundTools::layPicture);
    connect(&session, &Session::pointed, &map, &MapCanvas::pointAt);
    connect(&session, &Session::opened, this, &GroundTools::putAway);
}

CombatView GroundTools::view() const {
    return combatOf(session_.campaign()).value();
}

const Ground& GroundTools::ground() const {
    return *view().fight.ground;
}

void GroundTools::take(const QString& hint, MapTool tool, bool lasting) {
    tool.done = [this, lasting, done = std::move(tool.done)](const QPolygonF& places) {
        if (!lasting) {
            putAway();
        }
        done(places);
    };
    map_.setTool(std::move(tool));
    hint_ = hint;
    emit changed();
}

void GroundTools::putAway() {
    if (!std::exchange(hint_, {}).isEmpty()) {
        map_.setTool({});
        emit changed();
    }
}

void GroundTools::takeRuler() {
    const auto measure = [this](const QPolygonF& ends) {
        std::vector<MapMark> marks = map_.marks();
        std::erase(marks, ruler_);
        ruler_ = {MapMark::Kind::Line, ends.front(), ends.back(),
                  tr("%1 yd").arg(qRound(QLineF(ends.front(), ends.back()).length()))};
        marks.insert(marks.begin(), ruler_);
        map_.setMarks(std::move(marks));
    };
    take(tr("Drag to measure."), {MapTool::Trace::Line, measure}, true);
}

void GroundTools::takePointer() {
    take(tr("Click to point, here and on the players’ screen."),
         {MapTool::Trace::Click, [this](const QPolygonF& place) { emit session_.pointed(place.front()); }},
         true);
}

void GroundTools::takePen(const FeatureKind& kind) {
    const bool boxed = kind.look == FeatureKind::Look::House;
    const QString hint = boxed         ? tr("Drag from corner to corner of the %1.")
                         : kind.area() ? tr("Drag around the %1, or from corner to corner.")
                                       : tr("Drag along the line of the %1.");
    take(hint.arg(qt(kind.name).toLower()),
         {boxed ? MapTool::Trace::Box : MapTool::Trace::Trail, [this, id = kind.id](const QPolygonF& stroke) {
              session_.perform(
                  drawFeature(id, wholeYards(simplified(stroke, std::max(0.7, yardsIn(map_, 5))))));
          }});
}

/// A line is preferred to an area, since a wall may run through a wood.
std::optional<int> GroundTools::featureAt(const QPointF& place) const {
    std::optional<int> found;
    double nearest = std::max(1.5, yardsIn(map_, 9));
    for (int index = 0; index < countOf(ground().features); ++index) {
        const Feature& feature = ground().features[index];
        const FeatureKind* kind = findById(view().rules.features, feature.kind);
        const bool area = kind != nullptr && kind->area();
        const double distance =
            QLineF(place, onMap(nearestOn(feature.points, area, onGround(place)))).length();
        if (distance <= nearest) {
            found = index;
            nearest = distance;
        } else if (!found && area && encloses(feature.points, onGround(place))) {
            found = index;
        }
    }
    return found;
}

void GroundTools::takeFeaturePicker(const QString& hint, const std::function<void(int)>& use) {
    take(hint, {MapTool::Trace::Click, [this, use](const QPolygonF& place) {
                    if (const auto index = featureAt(place.front())) {
                        return use(*index);
                    }
                    emit session_.noticed(tr("Nothing is drawn there."));
                }});
}

void GroundTools::editFeature(int index) {
    const Feature feature = ground().features.at(index);
    const FeatureKind kind = byId(view().rules.features, feature.kind);
    QDialog dialog(map_.window());
    dialog.setWindowTitle(tr("Cover of the %1").arg(qt(kind.name).toLower()));
    auto* name = new QLineEdit(qt(feature.name));
    QBoxLayout* form = column({labelled(tr("Name on the map"), name), caption(tr("It hides a man’s"))}, 5);
    const std::vector<LocationId> before = feature.hides.value_or(kind.hides);
    std::vector<std::pair<LocationId, QCheckBox*>> boxes;
    for (const LocationInfo& location : view().characters.body) {
        QCheckBox* box =
            boxes.emplace_back(location.id, new QCheckBox(asMenuText(qt(location.part.name)))).second;
        box->setChecked(contains(before, location.id));
        form->addWidget(box);
    }
    if (!runDialog(dialog, form, tr("OK"))) {
        return;
    }
    std::vector<LocationId> hides;
    for (const auto& [location, box] : boxes) {
        if (box->isChecked()) {
            hides.push_back(location);
        }
    }
    if (const std::string typed = utf8(name->text().trimmed()); typed != feature.name) {
        session_.perform(nameFeature(index, typed));
    }
    if (!std::ranges::is_permutation(hides, before)) {
        session_.perform(setFeatureCover(
            index, std::ranges::is_permutation(hides, kind.hides) ? std::nullopt : std::optional(hides)));
    }
}

void GroundTools::fillDrawMenu(QMenu& menu) {
    for (const FeatureKind& kind : view().rules.features) {
        if (QString name = qt(kind.name); !kind.retired) {
            addLettered(menu, name.replace(0, 1, name.left(1).toUpper()), [this, kind] { takePen(kind); });
        }
    }
    menu.addSeparator();
    addLettered(menu, tr("Erase one"), [this] {
        takeFeaturePicker(tr("Click what is to be erased."),
                          [this](int index) { session_.perform(eraseFeature(index)); });
    });
    addLettered(menu, tr("Cover and name of one…"), [this] {
        takeFeaturePicker(tr("Click a wall, or anything else that is drawn."),
                          [this](int index) { editFeature(index); });
    });
}

void GroundTools::fillFeatureMenu(QMenu& menu, const QPointF& place) {
    if (const auto found = featureAt(place)) {
        const int index = *found;
        const QString kind = qt(byId(view().rules.features, ground().features.at(index).kind).name).toLower();
        addItem(menu, tr("Cover and name of the %1…").arg(kind), [this, index] { editFeature(index); });
        addItem(menu, tr("Erase the %1").arg(kind), [this, index] { session_.perform(eraseFeature(index)); });
    }
}

void GroundTools::takeBrush(bool clear) {
    const int radius = std::max(1, qRound(yardsIn(map_, 24)));
    take(clear ? tr("Paint the fog away.") : tr("Paint the fog back."),
         {MapTool::Trace::Brush,
          [this, radius, clear](const QPolygonF& stroke) {
              session_.perform(paintFog(wholeYards(simplified(stroke, radius / 8.0)), radius, clear));
          },
          2.0 * radius},
         true);
}

void GroundTools::fillFogMenu(QMenu& menu) {
    const auto performing = [this](const Command& command) {
        return [this, command] { session_.perform(command); };
    };
    const Ground& now = ground();
    const Outlook mine = outlookOf(map_.visibleArea());
    addLettered(menu, tr("Fog"), performing(setFog(!now.fog.on)), now.fog.on);
    addLettered(menu, tr("Paint it away"), [this] { takeBrush(true); });
    addLettered(menu, tr("Bring it back"), [this] { takeBrush(false); })->setEnabled(now.fog.on);
    addLettered(menu, tr("Cover everything"), performing(coverWithFog()));
    addHeading(menu, tr("The players’ view"));
    addLettered(menu, tr("Drag a frame"), [this] {
        take(tr("Drag a frame around what the players are to see."),
             {MapTool::Trace::Box, [this](const QPolygonF& corners) {
                  session_.perform(setOutlook(outlookOf({corners.front(), corners.back()})));
              }});
    })->setEnabled(!now.locked);
    addLettered(menu, tr("Same as mine"), performing(setOutlook(mine)))->setEnabled(!now.locked);
    addLettered(menu, tr("Whatever they can see"), performing(setOutlook({})), !now.outlook)
        ->setEnabled(!now.locked);
    addLettered(menu, tr("Locked"), performing(lockOutlook(!now.locked, mine)), now.locked);
}

} // namespace hmr::ui
