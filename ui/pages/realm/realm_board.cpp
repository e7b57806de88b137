#include "ui/pages/realm/realm_board.h"

#include "ui/widgets/theme.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hmr::ui {

std::function<void(int)> RealmBoard::numbering(CorpsId id, const char* name) {
    return [this, id, name](int number) { play({{Game::Realms, id}, name, number}); };
}

void RealmBoard::addAreas(QMenu& menu, const std::function<void(AreaId)>& chosen,
                          const std::function<bool(const Area&)>& wanted) const {
    const auto areasIn = [&](std::optional<ProvinceId> id) {
        return rowsWhere(view().atlas().areas,
                         [&](const Area& each) { return each.province == id && (!wanted || wanted(each)); });
    };
    for (const Province& province : theatre().provinces) {
        if (const auto areas = areasIn(province.id); !areas.empty()) {
            addRows(*menu.addMenu(qt(titleOf(province)).replace('&', "&&")), areas, chosen);
        }
    }
    addRows(menu, areasIn(std::nullopt), chosen);
}

QLayout* RealmBoard::noRealm() {
    return column(
        {note(tr("Each player rules a realm: some provinces of the map, and the forces that they pay for.")),
         row({primary(button(tr("New realm"), [this] { foundRealm(); })), {}})});
}

bool RealmBoard::lacksRealm() {
    if (realm_.row() == nullptr) {
        suggest(tr("a new realm"), [this] { foundRealm(); });
    }
    return showEmpty(realm_.row() == nullptr);
}

void RealmBoard::foundRealm() {
    const auto id = RealmId::random();
    session().perform(addRealm(id));
    realm_.turnTo(id);
    if (auto* form = findChild<ActionTable*>("realm form")) {
        form->editAt(tr("Name"), 1);
    }
}

std::vector<Span> faultSpans(const Objections& faults) {
    return {{fmt::format("{}", fmt::join(faults, " ")), Span::Style::Strong}};
}

QLabel* mapKey() {
    QLabel* key = note(tr(
        "A large dot is a city, gold for a capital. A star is a fortress, and a boat, close up, a port. Dots "
        "are links by land, and thick blue lines by river. The selected province is tinted gold. Hatched "
        "ground is held by an invader. An army’s "
        "counter shows its strength, and its dotted line its supply."));
    key->setFont(textFont(0.9));
    return key;
}

} // namespace hmr::ui
