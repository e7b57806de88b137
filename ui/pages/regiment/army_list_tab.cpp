#include "core/text.h"
#include "rules/regiment/career.h"
#include "rules/regiment/reports.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/regiment/careers_page.h"
#include "ui/widgets/requests.h"

#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::ui {

namespace {

class ArmyListTab : public CareerBoard {
public:
    explicit ArmyListTab(PageContext given) : CareerBoard(given) {
        setLayout(
            row({{card(column(
                      {{regiments_, 1},
                       row({button(tr("Add or change a regiment"), [this] { editTable(*this, "regiments"); }),
                            {}})},
                      4)),
                  1},
                 {card(column({name_,
                               about_,
                               ranks_,
                               {officers_, 1},
                               row({apply_,
                                    place_,
                                    {},
                                    menuButton(tr("Officers"), [this](QMenu& menu) { fillOfficers(menu); })},
                                   4)},
                              4)),
                  1}},
                8));
    }

private:
    void display() override {
        const Character* man = session().current();
        if (man != nullptr && std::exchange(shownFor_, man->id) != man->id) {
            chosen_ = firstFor(*man);
        }
        const RegimentInfo* open = findById(tables().regiments, chosen_);
        const RegimentInfo& regiment = open != nullptr ? *open : tables().regiments.front();
        chosen_ = regiment.id;
        showRegiments(man);
        name_->setText(qt(regiment.name));
        const auto named = [&](const std::optional<RegimentId>& other) {
            return other ? qt(byId(tables().regiments, *other).name) : tr("none");
        };
        about_->setSpans({quiet(tr("Friend ")),
                          plain(named(regiment.friendly)),
                          quiet(tr(" · enemy ")),
                          plain(named(regiment.enemy)),
                          quiet(tr(" · weapon ")),
                          {lowered(regiment.weapon)},
                          quiet(tr("\nAdmission ")),
                          {admissionText(regiment)},
                          quiet(tr("\nOn campaign, it changes the numbers needed for death, mention, "
                                   "promotion and plunder by ")),
                          {textOf(regiment.modifiers)},
                          quiet(regiment.note.empty() ? "" : "\n" + qt(regiment.note))});
        showRanks(regiment);
        const bool free = man != nullptr && regimentOf(*man, tables()) != &regiment;
        apply_->setEnabled(free);
        place_->setEnabled(free);
        if (free) {
            suggest(tr("%1 applies to the %2").arg(qt(view().nameOf(man->id)), qt(regiment.name)),
                    [this] { enlist("career.apply"); });
        }
        suggest(tr("Pick a regiment to see its prices and its officers."));
    }

    /// Returns the man's own regiment, or else the first that might take him.
    RegimentId firstFor(const Character& man) const {
        if (const RegimentInfo* own = regimentOf(man, tables())) {
            return own->id;
        }
        for (const RegimentInfo& regiment : tables().regiments) {
            if (!regiment.retired && objectionsToApplying(view(), man, regiment).empty()) {
                return regiment.id;
            }
        }
        return chosen_;
    }

    void showRegiments(const Character* man) {
        Lines lines;
        const auto list = [&](const QString& title, const std::function<bool(const RegimentInfo&)>& belongs) {
            lines.push_back(section(title));
            for (const RegimentInfo& regiment : tables().regiments) {
                if (!regiment.retired && belongs(regiment)) {
                    lines.push_back({regiment.id.text(), entriesFor(regiment, man), [this, id = regiment.id] {
                                         chosen_ = id;
                                         refresh();
                                     }});
                }
            }
            dropEmptySection(lines);
        };
        for (const BrigadeInfo& brigade : tables().brigades) {
            list(qt(brigade.name), [&](const RegimentInfo& regiment) {
                return !brigade.frontier && regiment.brigade == brigade.id;
            });
        }
        list(tr("Other corps"), [&](const RegimentInfo& regiment) {
            return !regiment.brigade || byId(tables().brigades, *regiment.brigade).frontier;
        });
        regiments_->display(std::move(lines));
        regiments_->turnTo(chosen_.text());
    }

    std::vector<ActionCell> entriesFor(const RegimentInfo& regiment, const Character* man) const {
        if (man == nullptr) {
            return {words(regiment.name)};
        }
        if (regimentOf(*man, tables()) == &regiment) {
            return {bold(regiment.name), bold(tr("His own"))};
        }
        const auto needs = admissionNeeds(regiment, careerOf(view(), *man).level);
        if (!needs) {
            return {faint(regiment.name),
                    faint(tr("No")).tip(objectionsToApplying(view(), *man, regiment).front()),
                    faint(tr("Needs level %1").arg(regiment.leastLevel))};
        }
        ActionCell best = faint(tr("No commission"));
        for (const Grade* grade : gradesOnEntry(regiment, tables())) {
            if (objectionsToEntering(view(), *man, regiment, *grade).empty()) {
                const Explained price = priceFromEnsign(*grade, regiment, tables());
                best = words(grade->name)
                           .aside(price.total() == 0 ? tr("free") : QString::number(price.total()))
                           .explained(price);
            }
        }
        return {
            words(regiment.name),
            regiment.vetted
                ? words(tr("GM"))
                : words(percent(chanceOfAtLeast({}, *needs))).aside(*needs > 1 ? tr("%1+").arg(*needs) : ""),
            best};
    }

    void showRanks(const RegimentInfo& regiment) {
        Lines ranks;
        Lines officers;
        for (const Grade* grade : ladderOf(regiment, tables())) {
            const Commission terms = commissionOf(*grade, regiment);
            const std::vector<Holder> holders = holdersOf(view(), regiment.id, grade->id);
            const std::string& name = byId(rules().ranks, rankFor(*grade, regiment)).name;
            const Explained price = priceFromEnsign(*grade, regiment, tables());
            if (terms.price) {
                ranks.push_back(
                    {grade->id.text(),
                     {bold(name), words(terms.level),
                      words(*terms.price)
                          .aside(price.terms.size() > 1 ? tr("%1 in all").arg(price.total()) : "")
                          .explained(price),
                      words(terms.pay), words(terms.status),
                      grade->places ? words(tr("%1 of %2")
                                                .arg(std::max(0, *grade->places - countOf(holders)))
                                                .arg(*grade->places))
                                    : faint(tr("Any"))}});
            }
            Lines these;
            for (const Holder& holder : holders) {
                these.push_back(lineFor(holder, name));
            }
            officers.insert(officers.begin(), these.begin(), these.end());
        }
        if (officers.empty()) {
            officers.push_back({tr("None"), {faint(tr("Nobody yet"))}});
        }
        ranks_->display(std::move(ranks));
        officers_->display(std::move(officers));
    }

    ActionTable::Line lineFor(const Holder& holder, const std::string& rank) {
        const ActionCell since = faint(monthText(monthOf(holder.ranked)));
        if (const auto* id = std::get_if<CharacterId>(&holder.id)) {
            const auto& post = view().service(*id).post;
            return {
                toHex(id->bits),
                {words(rank), bold(holder.name).aside(post ? byId(tables().posts, *post).name : ""), since}};
        }
        const OfficerId id = std::get<OfficerId>(holder.id);
        return {toHex(id.bits),
                {movesCell(rank, {Game::Careers, "officer", id}, {}),
                 written(holder.name, tr("His name"),
                         [this, id](const std::string& name) {
                             session().perform(editArmy(
                                 utf8(tr("name an officer")),
                                 [id, name](Army& army) { byId(army.officers, id).name = name; },
                                 toHex(id.bits)));
                         })
                     .badge(holder.declines ? tr("Declines") : "", Tone::Neutral),
                 since}};
    }

    About about() const { return {Game::Careers, "regiment", chosen_}; }

    void fillOfficers(QMenu& menu) {
        addMoves(menu, pageContext(), about(), "career.fill");
        addHeading(menu, tr("Add one by name"));
        for (const Grade* grade : ladderOf(byId(tables().regiments, chosen_), tables())) {
            addItem(menu, qt(grade->name),
                    [this, officer = ListedOfficer{
                               OfficerId::random(), {}, chosen_, grade->id, campaign().clock.now}] {
                        session().perform(editArmy(utf8(tr("add an officer")), [officer](Army& army) {
                            army.officers.push_back(officer);
                        }));
                        officers_->editAt(toHex(officer.id.bits), 1);
                    });
        }
    }

    void enlist(const char* how) { play({about(), how, session().current()->id}); }

    RegimentId chosen_;
    std::optional<CharacterId> shownFor_;
    ActionTable* regiments_ =
        addTable(tr("Regiments"), {tr("Regiment"), tr("His chance"), tr("He can afford")}, {52, 19, 29});
    ElidedLabel* name_ = new ElidedLabel(1.55);
    SpanLabel* about_ = new SpanLabel(7);
    ActionTable* ranks_ = addTable(
        tr("Commissions"), {tr("Rank"), tr("Level"), tr("Crowns"), tr("Pay"), tr("Status"), tr("Vacant")},
        {31, 10, 25, 8, 12, 14}, true);
    ActionTable* officers_ = addTable(tr("Officers"), {tr("Officer"), "", tr("Seniority")}, {31, 41, 28});
    QPushButton* apply_ = primary(button(tr("Apply"), [this] { enlist("career.apply"); }));
    QPushButton* place_ = button(tr("Place him, with no roll"), [this] { enlist("career.place"); });
};

} // namespace

QWidget* armyListTab(PageContext pageContext) {
    return new ArmyListTab(pageContext);
}

} // namespace hmr::ui
