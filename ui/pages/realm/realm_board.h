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

    /// What a click does: starts the rule as a command.
    std::function<void()> ordering(const QString& label, const Rule& rule) const;

    /// What an edit does: sets one member of one row.
    template <class Row, class Value>
    std::function<void(Value)> setting(std::vector<Row> Theatre::* rows, decltype(Row::id) id,
                                       Value Row::* member, const QString& label) const {
        return [=, this](const Value& value) {
            session().perform(inRealms(
                utf8(label), [=](const RealmDraft& draft) { byId(draft.theatre.*rows, id).*member = value; },
                std::is_same_v<Value, std::string> ? typingIn(id, utf8(label)) : ""));
        };
    }

    /// Deletes a row, and whatever depended on it.
    template <class Row>
    std::function<void()> removing(std::vector<Row> Theatre::* rows, const Row& row) const {
        return ordering(tr("remove %1").arg(qt(titleOf(row))), [rows, id = row.id](const RealmDraft& draft) {
            eraseById(draft.theatre.*rows, id);
            draft.tidy();
        });
    }

    /// An item for each of the rows.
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

    /// An item for each area that is wanted, under its province.
    void addAreas(QMenu& menu, const std::function<void(AreaId)>& chosen,
                  const std::function<bool(const Area&)>& wanted = {}) const;
    /// What a tab shows until there is a realm.
    QLayout* noRealm();
    /// Shows that if there is none, and says whether it did.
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

/// What the map's signs mean.
QLabel* mapKey();
/// Objections, a line each.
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
