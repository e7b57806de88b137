#include "rules/character/advantages.h"
#include "rules/commands/sessions.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QPushButton>

#include <optional>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

class TraitsEditor : public CharacterPanel {
public:
    explicit TraitsEditor(Session& open) : CharacterPanel(open) {
        advantages_->setScrolling();
        advantages_->setLeastRowHeight(0);
        problems_->hideHeader();
        QPushButton* add = menuButton(tr("Add a Problem"), [this](QMenu& menu) {
            for (const ProblemInfo& info : onOffer(rules().problems)) {
                addItem(menu, qt(info.name), [this, id = info.id] { addProblem(id); });
            }
            addItem(menu, tr("One of your own"), [this] { addProblem(std::nullopt); });
        });
        setLayout(column(
            {{card(column({advantages_})), 1},
             card(column(
                 {row({caption(tr("Problems")),
                       {note(tr("Optional. They give no points, but pay XP when they cause trouble.")), 1},
                       add}),
                  problems_},
                 2))}));
    }

protected:
    void display(const Character& character) override {
        Lines advantages;
        for (const Origin origin : {Origin::Gm, Origin::Article, Origin::Reign}) {
            advantages.push_back(section(origin == Origin::Gm        ? tr("This campaign’s own")
                                         : origin == Origin::Article ? tr("His Majesty’s Reign")
                                                                     : tr("From Reign")));
            for (const AdvantageInfo& info : rules().advantages) {
                const Origin under =
                    info.origin == Origin::Gm || info.origin == Origin::Article ? info.origin : Origin::Reign;
                if (under == origin && (!info.retired || advantageLevel(character, info.id) > 0)) {
                    advantages.push_back(advantageLine(character, info));
                }
            }
            dropEmptySection(advantages);
        }
        advantages_->display(std::move(advantages));
        problems_->display(character.problems,
                           [&](const Problem& each) { return problemLine(character, each); });
    }

private:
    void addProblem(const std::optional<ProblemId>& kind) {
        session().edit(tr("add a Problem"),
                       [problem = Problem{.id = decltype(Problem::id)::random(), .kind = kind}](
                           Character& character) { character.problems.push_back(problem); });
    }

    ActionTable::Line advantageLine(const Character& character, const AdvantageInfo& info) {
        const auto set = [this, id = info.id, name = qt(info.name)](int to) {
            session().edit(tr("change %1").arg(name),
                           [id, to](Character& changed, const CharacterRules& tables) {
                               setAdvantage(changed, id, to, tables);
                           });
        };
        const auto writeIn = [this, id = info.id, name = qt(info.name)](const std::string& text) {
            session().edit(
                tr("write in %1").arg(name),
                [id, text](Character& changed) { byId(changed.advantages, id).detail = text; }, id.text());
        };
        const Advantage* held = findById(character.advantages, info.id);
        const int level = held == nullptr ? 0 : held->level;
        const Cell::Style style = level > 0 ? Cell::Style::Plain : Cell::Style::Quiet;
        const std::string effect = effectOf(Advantage{info.id}, rules());
        const QStringList costs = textsOf(info.costs);
        const QString cost = level > 0          ? QString::number(costOf(info, level))
                             : costs.size() > 3 ? costs.front() + "–" + costs.back()
                                                : costs.join(", ");
        const Cell name{.text = qt(info.name),
                        .style = level > 0 ? Cell::Style::Strong : Cell::Style::Plain,
                        .pips = Pips{.filled = level, .room = countOf(info.costs)},
                        .tip = tr("Rule: %1").arg(qt(nameOf(info.origin)))};
        ActionTable::Line line(
            info.id.text(),
            {cellOf(name).onRate(set), words(cost, style),
             words(effect.empty() ? tr("Agree its effect with the GM, and write it in") : qt(effect), style)
                 .badge(info.origin == Origin::Unconfirmed ? tr("Unconfirmed") : "", Tone::Neutral)});
        if (held != nullptr) {
            const QString hint = info.asks.empty() ? tr("A note, if you like") : qt(info.asks);
            line.entries.push_back(written(held->detail, hint, writeIn, Cell::Style::Plain));
        }
        line.pressed = std::bind_front(set, level > 0 ? 0 : 1);
        return line;
    }

    ActionTable::Line problemLine(const Character& character, const Problem& problem) {
        const auto id = problem.id;
        const int xp = rules().creation.problemXp;
        const auto reword = [this, id](const std::string& text) {
            session().edit(
                tr("describe a Problem"),
                [id, text](Character& changed) { byId(changed.problems, id).detail = text; }, toHex(id.bits));
        };
        const auto payXp = [this, claim = Claim{character.id, id}] {
            session().perform(award({.claims = {claim}}));
        };
        const auto remove = [this, id] {
            session().edit(tr("remove a Problem"),
                           [id](Character& changed) { eraseById(changed.problems, id); });
        };
        const auto fill = [=](QMenu& menu) {
            addItem(menu, tr("It caused real trouble: pay %1 XP").arg(xp), payXp);
            addItem(menu, tr("Remove"), remove);
        };
        ActionCell name = problem.kind ? bold(nameOf(problem, rules())).onPick(fill)
                                       : written(problem.detail, tr("What is the trouble?"), reword);
        ActionTable::Line line(
            idText(id),
            {std::move(name).aside(effectOf(problem, rules())),
             character.stage == Stage::Building ? ActionCell{} : link(tr("Pay %1 XP").arg(xp), payXp),
             link(tr("Remove"), remove)});
        line.removed = remove;
        line.menu = fill;
        return line;
    }

    ActionTable* advantages_ = new ActionTable(
        tr("Advantages"), {tr("Advantage"), tr("Points"), tr("What it does"), tr("Written in")},
        {26, 8, 43, 23});
    ActionTable* problems_ = new ActionTable(tr("Problems"), {tr("Problem")}, {76, 12, 12});
};

} // namespace

QWidget* traitsEditor(Session& session) {
    return new TraitsEditor(session);
}

} // namespace hmr::ui
