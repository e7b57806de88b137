#pragma once

#include "rules/campaign/realm_commands.h"
#include "ui/pages/board.h"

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
    using Rule = std::function<void(const RealmDraft&)>;

    RealmView view() const { return theatreOf(campaign()); }

    const Theatre& theatre() const { return *campaign().theatre; }

    const RealmFigures& figures() const { return campaign().rules->realm.figures; }

    const Picked<Realm>& realm() const { return realm_; }

    const Picked<Area>& area() const { return area_; }

    /// Returns a callback that starts the rule as a command.
    std::function<void()> ordering(const QString& label, const Rule& rule) const;

    /// Returns a callback that sets one member of one row.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Theatre::* rows, decltype(Row::id) id,
                                       Value Row::* member, const QString& label) const {
        return [=, this](const Value& value) {
            session().perform(inRealms(
                utf8(label), [=](const RealmDraft& draft) { byId(draft.theatre.*rows, id).*member = value; },
                std::is_same_v<Value, std::string> ? typingIn(id, utf8(label)) : ""));
        };
    }

    /// Returns a callback that deletes a row and whatever depends on it.
    template <class Row>
    std::function<void()> removing(std::vector<Row> Theatre::* rows, const Row& row) const {
        return ordering(tr("remove %1").arg(qt(titleOf(row))), [rows, id = row.id](const RealmDraft& draft) {
            eraseById(draft.theatre.*rows, id);
            draft.tidy();
        });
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
    void addRealm();

private:
    Picked<Realm> realm_;
    Picked<Area> area_;
};

template <class Row>
std::vector<const Row*> everyOne(const std::vector<Row>& rows) {
    return rowsWhere(rows, [](const Row&) { return true; });
}

/// Makes the map's legend.
QLabel* mapKey();
/// Formats the objections, one to a line.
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
