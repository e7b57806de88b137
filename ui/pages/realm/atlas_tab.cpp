#include "storage/campaign/rulebook_file.h"
#include "ui/chart/map_view.h"
#include "ui/pages/realm/realm_board.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QWidget>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace hmr::ui {
namespace {

class AtlasTab : public RealmBoard {
public:
    explicit AtlasTab(const RealmPageContext& given) : RealmBoard(given) {
        tools_->setAccessibleName(tr("Tool"));
        tools_->setMinimumWidth(px(190));
        tools_->display({tr("Choose and pan"), tr("Add and move areas"), tr("Link by land"),
                         tr("Link by river"), tr("Paint a province")},
                        0);
        setViews(
            column({note(tr("Duke, Elector, King is a campaign for several players, fought on a map of "
                            "provinces. Start from ours, or draw your own, over a picture if you like.")),
                    row({primary(button(tr("Use the map of Iberia"), [this] { useIberia(); })),
                         button(tr("Draw a map"),
                                [this] {
                                    addArea({});
                                    tools_->setCurrentIndex(static_cast<int>(Tool::Areas));
                                    use(Tool::Areas);
                                }),
                         {}})}),
            row({{card(column({row({tools_,
                                    menuButton(tr("Picture"), [this](QMenu& menu) { fillPicture(menu); }),
                                    {},
                                    button(tr("Whole map"), [this] { map_->showWhole(); })},
                                   4),
                               {map_, 1}},
                              4)),
                  13},
                 {card(column({{form_, 1}, mapKey()})), 7}},
                6));
        connect(map_, &MapView::clicked, this, &AtlasTab::click);
        connect(map_, &MapView::drawn, this, &AtlasTab::drag);
        connect(map_, &MapView::painted, this, &AtlasTab::paint);
        connect(map_, &MapView::stepped, this, [this](AreaId id) { area().turnTo(id); });
        connect(map_, &MapView::entered, this, [this] { form_->editAt(tr("Area"), 1); });
    }

private:
    enum class Tool { Choose, Areas, Land, River, Province };

    /// A click that is nearer than this to an area selects it, and adds none.
    static constexpr int tooNear = 40;

    void use(Tool tool) {
        tool_ = tool;
        map_->setDragging(tool == Tool::Choose     ? MapView::Dragging::Pans
                          : tool == Tool::Province ? MapView::Dragging::Paints
                                                   : MapView::Dragging::Draws);
        refresh();
    }

    void useIberia() {
        session().perform(pruneTheatre(utf8(tr("use the map of Iberia")), [](Theatre& changed) {
            const Theatre iberia = storage::iberianTheatre();
            changed.atlas = iberia.atlas;
            changed.provinces = iberia.provinces;
        }));
    }

    /// A new area is in the province of the selected area, and is linked to those near it.
    void addArea(QPoint place) {
        const Area* last = area().row();
        const Area added{AreaId::random(), utf8(tr("Area %1").arg(view().atlas().areas.size() + 1)),
                         last != nullptr ? last->province : std::nullopt, place.x(), place.y()};
        session().perform(editAtlas(utf8(tr("add an area")), [added](Atlas& atlas) {
            const double near = atlas.peninsula ? 75 : 140;
            for (const Area& other : atlas.areas) {
                if (std::hypot(other.x - added.x, other.y - added.y) < near) {
                    atlas.ways.push_back({other.id, added.id});
                }
            }
            atlas.areas.push_back(added);
        }));
        area().turnTo(added.id);
        form_->editAt(tr("Area"), 1);
    }

    void click(std::optional<AreaId> id, QPoint place) {
        if (tool_ == Tool::Areas &&
            (!id || (QPoint(view().area(*id).x, view().area(*id).y) - place).manhattanLength() >
                        tooNear / (view().atlas().peninsula ? 3 : 1))) {
            return addArea(place);
        }
        if (id) {
            area().turnTo(*id);
        }
    }

    void paint(const std::vector<AreaId>& stroke) {
        if (const auto province = area().row()->province) {
            session().perform(editAtlas(utf8(tr("paint a province")), [=](Atlas& atlas) {
                for (const AreaId id : stroke) {
                    byId(atlas.areas, id).province = province;
                }
            }));
        }
        area().turnTo(stroke.back());
    }

    void join(AreaId from, AreaId to, bool river) {
        session().perform(
            editAtlas(utf8(tr("change a link")), [=](Atlas& atlas) { toggleWay(atlas, from, to, river); }));
    }

    void move(AreaId id, QPoint place) {
        session().perform(editAtlas(utf8(tr("move an area")), [=](Atlas& atlas) {
            byId(atlas.areas, id).x = place.x();
            byId(atlas.areas, id).y = place.y();
        }));
    }

    void drag(AreaId from, std::optional<AreaId> to, QPoint place) {
        if (tool_ == Tool::Areas) {
            move(from, place);
        } else if (to && to != from) {
            join(from, *to, tool_ == Tool::River);
        }
        area().turnTo(from);
    }

    template <class Value>
    std::function<void(Value)> changing(AreaId id, Value Area::* member) const {
        return [=, this](const Value& value) {
            session().perform(editAtlas(
                utf8(tr("change an area")), [=](Atlas& atlas) { byId(atlas.areas, id).*member = value; },
                std::is_same_v<Value, std::string> ? typingIn(id, "name") : ""));
        };
    }

    void fillPicture(QMenu& menu) {
        addItem(menu, tr("Draw over a picture…"), [this] {
            if (const auto picture = choosePicture(this, tr("A picture of the map"), PictureSize::Page,
                                                   tr("The map is unchanged."))) {
                session().perform(setMapPicture(picture->id, picture->bytes));
            }
        });
        if (!view().atlas().picture) {
            return;
        }
        addItem(menu, tr("Its size…"), [this] {
            if (const auto typed =
                    askNumber(this, tr("The picture’s size"), tr("Width, where areas are about 100 apart"),
                              view().atlas().pictureWidth, 100, mostOnMap)) {
                session().perform(editAtlas(utf8(tr("size the map’s picture")),
                                            [width = *typed](Atlas& atlas) { atlas.pictureWidth = width; }));
            }
        });
        addItem(menu, tr("Remove it"), [this] { session().perform(setMapPicture(std::nullopt, {})); });
    }

    void fillProvinces(QMenu& menu, AreaId id) {
        addItem(menu, tr("A new province"), [this, id] {
            session().perform(editTheatre(
                utf8(tr("new province")), [id, province = ProvinceId::random()](Theatre& changed) {
                    changed.provinces.push_back({province, byId(changed.atlas->areas, id).name});
                    changed.atlas.edit([&](Atlas& atlas) { byId(atlas.areas, id).province = province; });
                }));
            form_->editAt(tr("Its name"), 1);
        });
        addItem(menu, tr("None"), [this, id] { changing(id, &Area::province)(std::nullopt); });
        menu.addSeparator();
        addRows(menu, rowsWhere(theatre().provinces, [](const Province&) { return true; }),
                changing(id, &Area::province), view().area(id).province);
    }

    ActionCell linksOf(const Area& from, bool river) {
        QStringList names;
        for (const Area* other : neighboursOf(view().atlas(), from.id)) {
            if (wayBetween(view().atlas(), from.id, other->id)->river == river) {
                names << qt(titleOf(*other));
            }
        }
        return pick(names.isEmpty() ? tr("Nowhere") : names.join(", "),
                    [this, id = from.id, river](QMenu& menu) {
                        const auto toggle = [=, this](AreaId to) { join(id, to, river); };
                        for (const Area* other : neighboursOf(view().atlas(), id)) {
                            addItem(
                                menu, qt(titleOf(*other)), [toggle, to = other->id] { toggle(to); },
                                wayBetween(view().atlas(), id, other->id)->river == river);
                        }
                        addAreas(*menu.addMenu(tr("Another")), toggle,
                                 [id](const Area& other) { return other.id != id; });
                    })
            .tip(names.join(", "));
    }

    Lines linesFor(const Area& here) {
        const AreaId id = here.id;
        const Province* province = view().province(here.province);
        const bool desert = isDesert(view().atlas(), here);
        Lines lines{field(tr("Area"), written(here.name, tr("The area’s name"), changing(id, &Area::name))),
                    field(tr("Province"), pick(province != nullptr ? qt(titleOf(*province)) : tr("None"),
                                               [this, id](QMenu& menu) { fillProvinces(menu, id); }))};
        if (province != nullptr) {
            lines.push_back(field(tr("Its name"), written(province->name, tr("The province’s name"),
                                                          setting(&Theatre::provinces, province->id,
                                                                  &Province::name, tr("name a province")))));
        }
        lines.insert(
            lines.end(),
            {field(tr("Terrain"), oneOf(here.terrain, allTerrains, changing(id, &Area::terrain))),
             field(tr("Desert"),
                   pick(desert ? tr("Yes") : tr("No"),
                        [set = changing(id, &Area::desert), now = here.desert](QMenu& menu) {
                            for (const auto& [text, word] :
                                 {std::pair{tr("By the rule"), std::optional<bool>()},
                                  {tr("Yes"), true},
                                  {tr("No"), false}}) {
                                addItem(menu, text, [set, value = word] { set(value); }, word == now);
                            }
                        })
                       .aside(here.desert ? tr("by the GM’s ruling") : tr("by the rule"))
                       .tip(tr("Clear ground with no city, and no river or forest beside it."))),
             field(tr("Coast"), tick(here.coast, changing(id, &Area::coast))),
             field(tr("City"), tick(here.city, changing(id, &Area::city))),
             field(tr("Provincial capital"), tick(here.starred, changing(id, &Area::starred))),
             field(tr("Port"), oneOf(here.port, allPorts, changing(id, &Area::port))),
             field(tr("Fortress"),
                   tick(here.fortress, changing(id, &Area::fortress))
                       .aside(!here.fortress && view().isFortress(here) ? tr("but its realm has one here")
                                                                        : "")),
             field(tr("By land to"), linksOf(here, false)), field(tr("By river to"), linksOf(here, true)),
             field(tr("East"), figure(here.x, -mostOnMap, mostOnMap, changing(id, &Area::x))),
             field(tr("South"), figure(here.y, -mostOnMap, mostOnMap, changing(id, &Area::y))),
             field(tr("More"), pick(tr("Add or remove"), [this, id](QMenu& menu) { fillMore(menu, id); }))});
        return lines;
    }

    void fillMore(QMenu& menu, AreaId id) {
        const Area& here = view().area(id);
        addItem(menu, tr("Add an area to the east"),
                [this, place = QPoint(std::min(mostOnMap, here.x + 100), here.y)] { addArea(place); });
        addItem(menu, tr("Remove this area"), [this, id] {
            session().perform(
                editAtlas(utf8(tr("remove an area")), [id](Atlas& atlas) { eraseById(atlas.areas, id); }));
        });
        if (const Province* province = view().province(here.province)) {
            addItem(
                menu, tr("Remove its province"),
                [this, command = removal(&Theatre::provinces, *province)] { session().perform(command); });
        }
    }

    void display() override {
        const Area* here = area().row();
        map_->display(campaign(), here != nullptr ? std::optional(here->id) : std::nullopt);
        if (showEmpty(here == nullptr)) {
            return suggest(tr("use the map of Iberia"), [this] { useIberia(); });
        }
        form_->display(linesFor(*here));
        if (tool_ == Tool::Province && !here->province) {
            suggest(tr("The selected area has no province to paint with. Give it one in the list."));
        }
        suggest(std::array{tr("Click an area to change it. When the map will do, go to “Realm”."),
                           tr("Click to add an area, or drag one to move it."),
                           tr("Drag from one area to another to link them, or to part them."),
                           tr("Drag from one area to another to run a river between them."),
                           tr("Click or drag over areas to add them to the selected area’s province.")}
                    .at(static_cast<std::size_t>(tool_)));
    }

    Tool tool_ = Tool::Choose;
    Choice* tools_ = new Choice([this](int index) { use(static_cast<Tool>(index)); });
    MapView* map_ = new MapView;
    ActionTable* form_ = addTable(tr("Area"), {}, {38, 62});
};

} // namespace

QWidget* atlasTab(const RealmPageContext& pageContext) {
    return new AtlasTab(pageContext);
}

} // namespace hmr::ui
