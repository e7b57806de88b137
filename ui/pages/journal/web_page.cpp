#include "ui/pages/journal/web_page.h"

#include "core/text.h"
#include "rules/commands/journal.h"
#include "ui/models/condition_cell.h"
#include "ui/pages/journal/web_canvas.h"
#include "ui/pages/move_form.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/theme.h"

#include <QCursor>
#include <QFrame>
#include <QLabel>
#include <QMenu>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

class WebPage : public Panel {
public:
    explicit WebPage(PageContext pageContext)
        : Panel(pageContext.session), pageContext_(pageContext),
          empty_(note(
              tr("Nobody has a Reputation yet. Give a character one, on his sheet, and it appears here."))) {
        ties_->setScrolling();
        connect(canvas_, &WebCanvas::chosen, this, &WebPage::open);
        connect(canvas_, &WebCanvas::litChanged, this, &WebPage::list);
        caption_->setWordWrap(true);
        QFrame* side = card(column({caption_, {ties_, 1}}, 4));
        side->setFixedWidth(px(290));
        setLayout(row(
            {{column({heading(tr("The web of Reputations"), 2.0),
                      note(tr(
                          "An arrow runs from a man to those with whom he has a Reputation: thicker for more "
                          "dice, "
                          "dashed if damaged. Point at a name to pick out its ties, and click to go there.")),
                      empty_,
                      {card(column({scrolling(column({canvas_}))})), 1}},
                     4),
              1},
             side},
            10));
    }

protected:
    void refresh() override {
        canvas_->display(webOf(session().campaign()));
        empty_->setVisible(canvas_->web().ties.empty());
        list();
    }

private:
    void list() {
        const Web& web = canvas_->web();
        const auto lit = canvas_->lit();
        caption_->setText(lit ? qt(web.nodes.at(*lit).name) : tr("Every Reputation, the damaged first"));
        Lines lines;
        for (int index = 0; index < countOf(web.ties); ++index) {
            const auto& [holder, with, reputation] = web.ties[index];
            if (!lit || lit == holder || lit == with) {
                const Cell tie{
                    .text = qt(titleOf(reputation)),
                    .below = tr("%1, with %2").arg(qt(web.nodes[holder].name), qt(web.nodes[with].name)),
                    .pips = Pips{reputation.rating, reputation.damaged, reputation.rating},
                    .badge = reputation.inCrisis() || reputation.gone() ? badgeOf(reputation) : Badge{}};
                lines.push_back({index, {cellOf(tie).onPress([this, node = holder] { open(node); })}});
            }
        }
        std::ranges::stable_partition(
            lines, [](const ActionTable::Line& line) { return line.entries.front().cell.pips->damaged > 0; });
        lines.push_back(section(tr("With nobody in particular yet")));
        for (const auto& [holder, reputation] : lit ? decltype(web.placeholders)() : web.placeholders) {
            const About about(Game::Story, holder, reputation.id);
            lines.push_back(
                {about.subject,
                 {link(tr("Make “%1” someone…").arg(qt(textOr(reputation.party, titleOf(reputation)))),
                       [this, about] { makeFirstMove(pageContext_, about, "story.someone", this); })
                      .below(shortName(session().campaign().roster.at(holder), rules()) + ": " +
                             titleOf(reputation))}});
        }
        dropEmptySection(lines);
        ties_->display(std::move(lines));
    }

    void open(int node) {
        const Web::Node chosen = canvas_->web().nodes.at(node);
        if (chosen.target) {
            return session().visit(*chosen.target);
        }
        popUp(this, QCursor::pos(), [&](QMenu& menu) {
            addHeading(menu, tr("So far only a name"));
            addItem(menu, tr("Start a note on %1").arg(qt(chosen.name)), [this, chosen] {
                const auto id = NoteId::random();
                if (session().perform(addNote(
                        id, chosen.kind == Web::Node::Kind::Person ? Note::Kind::Person : Note::Kind::Other,
                        chosen.name))) {
                    session().visit(id);
                }
            });
            for (const Web::Tie& tie : canvas_->web().ties) {
                if (const Web::Node& holder = canvas_->web().nodes[tie.holder]; tie.with == node) {
                    addItem(menu, tr("Go to %1").arg(qt(holder.name)),
                            [this, target = *holder.target] { session().visit(target); });
                }
            }
        });
    }

    PageContext pageContext_;
    WebCanvas* canvas_ = new WebCanvas;
    ActionTable* ties_ = new ActionTable(tr("Ties"));
    QLabel* caption_ = caption({});
    QLabel* empty_;
};

} // namespace

QWidget* webPage(PageContext pageContext) {
    return new WebPage(pageContext);
}

} // namespace hmr::ui
