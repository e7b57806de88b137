#include "rules/secrets/gate.h"
#include "rules/war/travel.h"
#include "ui/chart/map_picture.h"
#include "ui/chart/map_view.h"
#include "ui/pages/board.h"
#include "ui/pages/campaign/cards.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/requests.h"

#include <QLineF>
#include <QPushButton>

#include <algorithm>
#include <span>

namespace hmr::ui {

namespace {

class MapTab : public Board {
public:
    explicit MapTab(PageContext given) : Board(given) {
        towns_->setAccessibleName(tr("Town"));
        QLabel* credits = note(qt(peninsula().credits));
        credits->setFont(textFont(0.8));
        setLayout(row({{card(map_), 13},
                       {card(column({row({{towns_, 1},
                                          movesButton(
                                              tr("Pin a note"), [this] { return about(); }, "war.pins")},
                                         4),
                                     {lines_, 1},
                                     war_,
                                     history_,
                                     row({button(tr("Show the players"), [this] { showPlayers(); }),
                                          button(tr("Print"), [this] { printPaper(*this, "map"); }),
                                          button(tr("Whole map"), [this] { map_->showWhole(); }),
                                          {}},
                                         4),
                                     credits},
                                    4)),
                        7}},
                      6));
        connect(map_, &MapView::clicked, this,
                [this](std::optional<AreaId> /*area*/, QPoint place) { chooseNear(place); });
        connect(map_, &MapView::partyDragged, this, [this](QPoint place) {
            chooseNear(place);
            if (town().id != campaign().town) {
                play({about(), "war.march"});
            }
        });
    }

private:
    const Peninsula& peninsula() const { return *campaign().rules->peninsula; }

    /// Returns the selected town, which is the party's until another is chosen.
    const Town& town() const {
        return byId(peninsula().towns,
                    chosen_.value_or(campaign().town.value_or(peninsula().towns.front().id)));
    }

    About about() const { return {Game::War, town().id}; }

    std::vector<const Town*> byName() const {
        std::vector<const Town*> towns = rowsWhere(peninsula().towns, [](const Town&) { return true; });
        std::ranges::sort(towns, {}, &Town::name);
        return towns;
    }

    void choose(const Town& wanted) {
        chosen_ = wanted.id;
        map_->bringIntoView(pointOnMap(wanted.at));
        refresh();
    }

    void chooseNear(QPointF place) {
        choose(*std::ranges::min_element(peninsula().towns, {}, [&](const Town& each) {
            return QLineF(place, pointOnMap(each.at)).length();
        }));
    }

    void showPlayers() const {
        emit session().handedOut(
            {.picture = mapPicture(viewFor(campaign(), Viewer::table()), Chart::Subject::Towns)});
    }

    void display() override {
        releaseDice();
        const Town& here = town();
        const std::vector<const Town*> towns = byName();
        towns_->display(textsOf(towns, &Town::name), indexIn(towns, &here));
        map_->display(campaign());
        const QPointF at = pointOnMap(here.at);
        std::vector<MapMark> marks{{MapMark::Kind::Ring, at, at + QPointF(8, 0)}};
        Lines lines{section(campaign().town
                                ? (campaign().whereabouts == byId(peninsula().towns, *campaign().town).name
                                       ? tr("The party is at %1")
                                       : tr("The party’s last town was %1"))
                                      .arg(qt(byId(peninsula().towns, *campaign().town).name))
                                : tr("The party is not on the map yet"))};
        if (campaign().town && campaign().town != here.id) {
            const Town& from = byId(peninsula().towns, *campaign().town);
            const int miles = milesByRoad(from, here, peninsula());
            marks.push_back({MapMark::Kind::Arrow, pointOnMap(from.at), at});
            lines.push_back(
                {tr("March"),
                 {link(tr("March to %1…").arg(qt(here.name)), playing({about(), "war.march"}))
                      .aside(tr("%1 miles, %2")
                                 .arg(miles)
                                 .arg(countText(daysToMarch(miles, peninsula()), tr("day"), tr("days"))))}});
        }
        lines.push_back(
            {tr("Place"),
             {campaign().town == here.id ? faint(tr("Click another town, or drag the party to it."))
                                         : link(tr("Put the party at %1 now").arg(qt(here.name)),
                                                playing({about(), "war.place"}))}});
        if (!campaign().theatre->armies.empty()) {
            lines.push_back(
                {tr("Armies"), {faint(tr("A square is an army from Realms, with its strength.")).wrapped()}});
        }
        addNotes(lines);
        showHistory();
        lines_->display(std::move(lines));
        map_->setMarks(std::move(marks));
    }

    void addNotes(Lines& lines) {
        lines.push_back(section(tr("Pinned to the map")));
        for (const Shared<Note>& each : campaign().journal->notes) {
            if (each->town) {
                lines.push_back(
                    {toHex(each->id.bits), {link(titleOf(*each), [this, id = each->id] {
                                                session().visit(id);
                                            }).aside(byId(peninsula().towns, *each->town).name)}});
            }
        }
        dropEmptySection(lines);
    }

    void showHistory() {
        const QString toggle =
            campaign().historyShown ? tr("Hide its events") : tr("Show its events as their days come");
        war_->display({section(tr("The real war")),
                       {tr("History"), {link(toggle, playing({Game::War, "war.show_history"}))}}});
        constexpr std::size_t mostTold = 3;
        const std::vector<const HistoricEvent*> events = recentHistory(campaign());
        QStringList told;
        for (const HistoricEvent* event : std::span(events).last(std::min(mostTold, events.size()))) {
            told << qt(dateText(event->date) + ": " + event->text);
        }
        history_->setText(told.join('\n'));
    }

    ActionTable* war_ = addTable(tr("The real war"), {}, {1}, true);
    QLabel* history_ = paragraph();
    std::optional<TownId> chosen_;
    MapView* map_ = new MapView(Chart::Subject::Towns);
    Choice* towns_ = new Choice([this](int index) { choose(*byName().at(index)); });
    ActionTable* lines_ = addTable(tr("On the map"), {}, {1});
};

} // namespace

QWidget* campaignMap(PageContext pageContext) {
    return new MapTab(pageContext);
}

} // namespace hmr::ui
