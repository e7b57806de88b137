#include "core/text.h"
#include "rules/campaign/web.h"
#include "rules/commands/journal.h"
#include "ui/models/condition_cell.h"
#include "ui/models/text.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/pages.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCursor>
#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>
#include <QPushButton>
#include <QResizeEvent>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

constexpr int webColumns = 3;
constexpr int headingHeight = 26;
constexpr int leastPitch = 34;

int columnOf(const Web::Node& node) {
    return static_cast<int>(node.kind);
}

/// The web as a picture: people, the party and groups in three columns, with a line for each Reputation.
class WebCanvas : public QWidget {
public:
    WebCanvas(std::function<void(int)> chosen, std::function<void()> litChanged)
        : chosen_(std::move(chosen)), litChanged_(std::move(litChanged)) {}

    void display(Web web) {
        web_ = std::move(web);
        while (buttons_.size() < web_.nodes.size()) {
            QPushButton* made = button({}, [this, node = countOf(buttons_)] { chosen_(node); });
            made->setParent(this);
            made->installEventFilter(this);
            buttons_.push_back(made);
        }
        std::array<int, webColumns> counts{};
        for (std::size_t node = 0; node < buttons_.size(); ++node) {
            buttons_[node]->setVisible(node < web_.nodes.size());
            if (node < web_.nodes.size()) {
                ++counts.at(columnOf(web_.nodes[node]));
                buttons_[node]->setAccessibleName(qt(web_.nodes[node].name));
                buttons_[node]->setToolTip(asTip(qt(web_.nodes[node].name)));
                buttons_[node]->setFont(textFont(
                    1, web_.nodes[node].kind == Web::Node::Kind::Party ? QFont::DemiBold : QFont::Normal));
            }
        }
        if (lit_ >= countOf(web_.nodes)) {
            lit_.reset();
        }
        setMinimumHeight(px(headingHeight + leastPitch * std::ranges::max(counts)));
        arrange();
    }

    const Web& web() const { return web_; }

    /// The node under the mouse or with the focus, whose ties stand out.
    std::optional<int> lit() const { return lit_; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(captionFont());
        painter.setPen(colours().quiet);
        const QRect top(px(34), 0, width() - px(68), px(headingHeight));
        painter.drawText(top, Qt::AlignVCenter | Qt::AlignLeft, tr("People"));
        painter.drawText(top, Qt::AlignCenter, tr("The party"));
        painter.drawText(top, Qt::AlignVCenter | Qt::AlignRight, tr("Groups"));
        for (const Web::Tie& tie : web_.ties) {
            paintTie(painter, tie);
        }
        for (const Web::Tie& tie : web_.ties) {
            if (const Badge badge = badgeOf(tie.reputation); !badge.text.isEmpty()) {
                painter.setOpacity(!lit_ || lit_ == tie.holder || lit_ == tie.with ? 1 : 0.2);
                QRect place({}, badgeSize(badge.text));
                place.moveCenter(pathOf(tie).pointAtPercent(0.5).toPoint());
                paintBadge(painter, place, badge);
            }
        }
    }

    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn ||
            event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
            const auto node = static_cast<int>(std::ranges::find(buttons_, watched) - buttons_.begin());
            const bool coming = event->type() == QEvent::Enter || event->type() == QEvent::FocusIn;
            lit_ = coming && node < countOf(web_.nodes) ? std::optional(node)
                   : lit_ == node                       ? std::nullopt
                                                        : lit_;
            update();
            litChanged_();
        }
        return false;
    }

private:
    void arrange() {
        int longest = 0;
        for (const Web::Node& node : web_.nodes) {
            longest = std::max(longest, textWidth(qt(node.name), textFont(1, QFont::DemiBold)));
        }
        const int wide = std::min(std::max(px(168), longest + px(30)), width() / 4);
        const int margin = px(34);
        std::array<int, webColumns> placed{};
        for (std::size_t node = 0; node < web_.nodes.size(); ++node) {
            const int column = columnOf(web_.nodes[node]);
            const auto fellows =
                static_cast<int>(std::ranges::count(web_.nodes, web_.nodes[node].kind, &Web::Node::kind));
            QPushButton* made = buttons_[node];
            const int high = made->sizeHint().height();
            const int middle = px(headingHeight) +
                               (height() - px(headingHeight)) * (2 * placed.at(column)++ + 1) / (2 * fellows);
            made->setText(asMenuText(made->fontMetrics().elidedText(qt(oneLine(web_.nodes[node].name)),
                                                                    Qt::ElideRight, wide - px(30))));
            made->setGeometry(margin + (width() - 2 * margin - wide) * column / (webColumns - 1),
                              middle - high / 2, wide, high);
        }
        update();
    }

    /// A tie is an S between columns, and a loop at the side within one. The two ties of a pair run apart.
    QPainterPath pathOf(const Web::Tie& tie) const {
        const QRectF from = buttons_.at(tie.holder)->geometry();
        const QRectF to = buttons_.at(tie.with)->geometry();
        const int column = columnOf(web_.nodes[tie.holder]);
        const int across = columnOf(web_.nodes[tie.with]) - column;
        const double outward = across > 0 || (across == 0 && column != 0) ? 1 : -1;
        const double inward = across == 0 ? outward : -outward;
        const QPointF start(outward > 0 ? from.right() : from.left(), from.center().y() - px(5));
        const QPointF end((inward > 0 ? to.right() : to.left()) + inward * px(7), to.center().y() + px(5));
        const double reach = across == 0 ? std::min<double>(px(column == 1 ? 90 : 38),
                                                            px(24) + std::abs(end.y() - start.y()) / 4)
                                         : std::abs(end.x() - start.x()) / 2;
        QPainterPath path(start);
        if (std::abs(across) == 2) {
            // The line passes between the names of the party, so that it does not seem to touch one.
            const double level = gapNear((start.y() + end.y()) / 2);
            const QPointF half(outward * from.width() / 2, 0);
            const QPointF middle(width() / 2.0, level);
            const QPointF pull = QPointF((middle - half).x() - start.x(), 0) / 2;
            path.cubicTo(start + pull, middle - half - pull, middle - half);
            path.lineTo(middle + half);
            path.cubicTo(middle + half + pull, end - pull, end);
            return path;
        }
        path.cubicTo(start + QPointF(outward * reach, 0), end + QPointF(inward * reach, 0), end);
        return path;
    }

    /// Returns the y coordinate of the gap between the party's names that is nearest to `wanted`.
    double gapNear(double wanted) const {
        const auto party =
            static_cast<double>(std::ranges::count(web_.nodes, Web::Node::Kind::Party, &Web::Node::kind));
        const double pitch = (height() - px(headingHeight + 6)) / std::max(1.0, party);
        return px(headingHeight + 3) + std::round((wanted - px(headingHeight)) / pitch) * pitch;
    }

    void paintTie(QPainter& painter, const Web::Tie& tie) const {
        const Reputation& reputation = tie.reputation;
        const Colours& c = colours();
        const QColor ink = reputation.gone()        ? c.quiet
                           : reputation.inCrisis()  ? c.accent
                           : reputation.damaged > 0 ? c.onWarning
                                                    : c.blue;
        const QPainterPath path = pathOf(tie);
        const bool party = web_.nodes[tie.holder].kind == Web::Node::Kind::Party ||
                           web_.nodes[tie.with].kind == Web::Node::Kind::Party;
        painter.setOpacity(!lit_ ? (party || reputation.damaged > 0 ? 0.85 : 0.35)
                           : lit_ == tie.holder || lit_ == tie.with ? 1
                                                                    : 0.13);
        painter.strokePath(path, QPen(ink, 0.6 + 0.7 * reputation.rating,
                                      reputation.gone()        ? Qt::DotLine
                                      : reputation.damaged > 0 ? Qt::DashLine
                                                               : Qt::SolidLine,
                                      Qt::FlatCap));
        const QPointF tip = path.currentPosition();
        const double way = tip.x() < buttons_.at(tie.with)->geometry().center().x() ? 1 : -1;
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF(
            {tip + QPointF(way * px(7), 0), tip + QPointF(-way, -px(4)), tip + QPointF(-way, px(4))}));
    }

    std::function<void(int)> chosen_;
    std::function<void()> litChanged_;
    Web web_;
    std::vector<QPushButton*> buttons_;
    std::optional<int> lit_;
};

class WebPage : public Panel {
public:
    explicit WebPage(PageContext pageContext)
        : Panel(pageContext.session), pageContext_(pageContext),
          empty_(note(
              tr("Nobody has a Reputation yet. Give a character one, on his sheet, and it appears here."))) {
        ties_->setScrolling();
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
                    .badge = reputation.inCrisis() || reputation.gone() ? badgeOf(reputation) : Badge{},
                    .wraps = true};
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
                             titleOf(reputation))
                      .wrapped()}});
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
    WebCanvas* canvas_ = new WebCanvas([this](int node) { open(node); }, [this] { list(); });
    ActionTable* ties_ = new ActionTable(tr("Ties"));
    QLabel* caption_ = caption({});
    QLabel* empty_;
};

} // namespace

QWidget* webPage(PageContext pageContext) {
    return new WebPage(pageContext);
}

} // namespace hmr::ui
