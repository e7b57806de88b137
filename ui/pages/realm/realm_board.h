#pragma once

#include "rules/commands/realms.h"
#include "ui/pages/game_page.h"
#include "ui/pages/move_menu.h"

#include <QLayout>
#include <QMenu>
#include <QWidget>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hmr::ui {

/// What the tabs of the Realms page share.
struct RealmPageContext {
    PageContext pageContext;
    Picked<Realm> realm;
    Picked<Area> area;
};

/// One tab of the Realms page.
class RealmBoard : public Board {
public:
    explicit RealmBoard(const RealmPageContext& given)
        : Board(given.pageContext), realm_(given.realm), area_(given.area) {}

protected:
    RealmView view() const { return theatreOf(campaign()); }

    const Theatre& theatre() const { return *campaign().theatre; }

    const RealmFigures& figures() const { return campaign().rules->realm.figures; }

    const Picked<Realm>& realm() const { return realm_; }

    const Picked<Area>& area() const { return area_; }

    /// Returns a callback that makes the unit's move of this name for a number.
    std::function<void(int)> numbering(CorpsId id, const char* name);

    /// Returns a callback that sets one member of one row.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Theatre::* rows, decltype(Row::id) id,
                                       Value Row::* member, const QString& label) const {
        return [=, this](const Value& value) {
            session().perform(editTheatre(
                utf8(label), [=](Theatre& changed) { byId(changed.*rows, id).*member = value; },
                std::is_same_v<Value, std::string> ? typingIn(id, utf8(label)) : ""));
        };
    }

    /// Returns a command that deletes a row and whatever depends on it.
    template <class Row>
    static Command removal(std::vector<Row> Theatre::* rows, const Row& row) {
        return pruneTheatre(utf8(tr("remove %1").arg(qt(titleOf(row)))),
                            [rows, id = row.id](Theatre& changed) { eraseById(changed.*rows, id); });
    }

    /// Adds a menu item for each row, ticking the row `now`.
    template <class Row>
    static void addRows(QMenu& menu, const std::vector<const Row*>& rows,
                        const std::function<void(decltype(Row::id))>& chosen,
                        std::optional<decltype(Row::id)> now = {}) {
        for (const Row* row : rows) {
            addItem(
                menu, qt(titleOf(*row)), [chosen, id = row->id] { chosen(id); },
                now ? std::optional(row->id == now) : std::nullopt);
        }
    }

    /// Adds a menu item for each area that `wanted` accepts, grouped by province.
    void addAreas(QMenu& menu, const std::function<void(AreaId)>& chosen,
                  const std::function<bool(const Area&)>& wanted = {}) const;
    /// Makes the layout that a tab shows until there is a realm.
    QLayout* noRealm();
    /// Returns whether there is no realm, and shows the empty or full layout to match.
    bool lacksRealm();
    void foundRealm();

private:
    Picked<Realm> realm_;
    Picked<Area> area_;
};

/// Makes the map's legend.
QLabel* mapKey();
/// Formats the objections as one paragraph in bold.
std::vector<Span> faultSpans(const Objections& faults);

QWidget* weekTab(const RealmPageContext& pageContext);
QWidget* atlasTab(const RealmPageContext& pageContext);
QWidget* realmTab(const RealmPageContext& pageContext);
QWidget* forcesTab(const RealmPageContext& pageContext);
QWidget* shipsTab(const RealmPageContext& pageContext);
QWidget* marriagesTab(const RealmPageContext& pageContext);
QWidget* siegesTab(const RealmPageContext& pageContext);
QWidget* battlefieldTab(const RealmPageContext& pageContext);

} // namespace hmr::ui
