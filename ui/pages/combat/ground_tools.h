#pragma once

#include "rules/combat/combat_view.h"
#include "ui/models/session.h"
#include "ui/widgets/map_canvas.h"

#include <QMenu>

#include <functional>
#include <optional>

namespace hmr::ui {

/// Turns gestures on the map into edits of the fight's ground.
class GroundTools : public QObject {
    Q_OBJECT

public:
    GroundTools(Session& session, MapCanvas& map);

    /// Hands the mouse to a tool for one gesture or, if `lasting`, until it is put away.
    void take(const QString& hint, MapTool tool, bool lasting = false);
    void putAway();

    /// Says how to use the active tool. It is empty if there is none.
    const QString& hint() const { return hint_; }

    void takeRuler();
    void takePointer();
    void fillDrawMenu(QMenu& menu);
    void fillPictureMenu(QMenu& menu);
    void fillFogMenu(QMenu& menu);
    /// Offers to edit or erase the feature at this place, if there is one.
    void fillFeatureMenu(QMenu& menu, const QPointF& place);

    /// Lays a picture or a Universal VTT file under the fight, or says why it cannot.
    void layPicture(const QString& path);

signals:
    void changed();

private:
    CombatView view() const;
    const Ground& ground() const;
    std::optional<int> featureAt(const QPointF& place) const;
    void takeFeaturePicker(const QString& hint, const std::function<void(int)>& use);
    void takePen(const FeatureKind& kind);
    void takeBrush(bool clear);
    void takeScale();
    void editFeature(int index);

    Session& session_;
    MapCanvas& map_;
    QString hint_;
    MapMark ruler_;
};

} // namespace hmr::ui
