#pragma once

#include "ui/pages/combat/ground_tools.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/fight_map.h"

#include <QFrame>
#include <QShortcut>

#include <functional>

namespace hmr::ui {

/// The GM's map of the fight, with the chips that move men on it and that change the ground.
class GroundCard : public QFrame {
    Q_OBJECT

public:
    explicit GroundCard(PageContext pageContext);

    void display();

    /// True while the GM wants the map in place of the rows.
    bool enlarged() const { return enlarged_; }

signals:
    void enlargedChanged();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    /// Has the action's key run this while the card is in sight.
    void on(Act act, const std::function<void()>& run);
    Chip* toolChip(Act act, const QString& text, const std::function<void()>& run);
    QLayout* orderChips();
    QLayout* toolChips();
    void connectMap();
    void fillGroups(QMenu& menu);
    void fillContext(QMenu& menu, const QString& token, const QPointF& place);

    std::vector<FighterId> menOf(const QStringList& tokens) const;
    /// Puts the selected men so far from where they are.
    void place(const QPointF& offset);
    /// Orders the selected men so much further than they are already going.
    void sendFurther(const QPointF& offset);
    /// Makes the move that takes the selected men, in their present order, to this place.
    void bring(const char* move, const QPointF& place);
    void moveMen(const char* move, const std::function<QPointF(const Fighter&)>& goalOf);

    PageContext pageContext_;
    FightMap* map_ = new FightMap(FightMap::Reader::Gm);
    GroundTools* tools_;
    QLabel* hint_ = label();
    QShortcut* escape_ = new QShortcut(Qt::Key_Escape, this);
    Chip* enlarge_ = nullptr;
    bool enlarged_ = false;
};

} // namespace hmr::ui
