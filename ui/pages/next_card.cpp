#include "ui/pages/next_card.h"

#include "core/text.h"
#include "rules/character/roll_preview.h"
#include "rules/character/wounds.h"
#include "rules/combat/to_dos.h"
#include "ui/models/text.h"
#include "ui/widgets/theme.h"

namespace hmr::ui {

namespace {

/// Returns a badge for each of the graver things that the events tell of.
std::vector<Badge> badgesFor(const std::vector<Event>& events) {
    std::vector<Badge> badges;
    for (const auto& [kind, badge] : {std::pair{"combat.dead", Badge{tr("Killed"), Tone::Bad}},
                                      {"combat.maimed", {tr("Maimed"), Tone::Bad}},
                                      {"combat.knocked_out", {tr("Unconscious"), Tone::Bad}},
                                      {"combat.limb_useless", {tr("Limb useless"), Tone::Bad}},
                                      {"combat.bleeding", {tr("Bleeding"), Tone::Bad}},
                                      {"combat.collapse_due", {tr("Collapse roll"), Tone::Warning}},
                                      {"combat.covered", {tr("Stopped by cover"), Tone::Good}}}) {
        if (std::ranges::count(events, std::string(kind),
                               [](const Event& each) { return each.kind.text(); }) > 0) {
            badges.push_back(badge);
        }
    }
    return badges;
}

} // namespace

void addNewRolls(std::vector<Span>& lines, const Campaign& before, const Campaign& after) {
    for (const ToDo& toDo : after.combat->toDos) {
        const auto plan = planFor(toDo, after.roster, after.rules->character);
        if (plan && findById(before.combat->toDos, toDo.id) == nullptr) {
            const RollPreview preview = previewRoll(after.roster, *plan, after.rules->character);
            lines.push_back(
                quiet((lines.empty() ? "" : "\n") +
                      tr("Then: %1, %2, %3.")
                          .arg(qt(describe(toDo, after.roster, after.rules->character)),
                               qt(textOf(preview.setup.side.prompt.pool)), qt(percent(preview.odds.win)))));
        }
    }
}

NextCard::NextCard(PageContext pageContext, const std::vector<Chip*>& chips, QLayout* more)
    : pageContext_(pageContext), enter_(new Chip(tr("Enter"), [this] { pageContext_.tray.proceed(); })) {
    title_->setFont(textFont(1.2, QFont::DemiBold));
    title_->setObjectName("nextTitle");
    lines_->setObjectName("step");
    figure_->setMinimumSize(px(120), px(60));
    figure_->setMaximumHeight(px(240));
    // Beside wrapped text, Qt would give the figure its whole preferred height, and cut the words above.
    QSizePolicy steady(QSizePolicy::Preferred,
                       more == nullptr ? QSizePolicy::Preferred : QSizePolicy::Ignored);
    steady.setRetainSizeWhenHidden(more == nullptr);
    figure_->setSizePolicy(steady);
    QBoxLayout* buttons = row({enter_}, 4);
    for (Chip* chip : chips) {
        buttons->addWidget(chip);
    }
    buttons->addStretch();
    // At the top, the buttons stay under the mouse when the dice bar grows.
    top_ = row({buttons, caption_}, 4);
    QBoxLayout* beside = row({{figure_, 1}}, 8);
    if (more != nullptr) {
        beside->addLayout(more, 1);
    }
    QBoxLayout* badges = row({}, 4);
    for (BadgeLabel*& badge : badges_) {
        badges->addWidget(badge = new BadgeLabel);
    }
    badges->addStretch();
    parts_ = row(
        {{column({top_, {scrolling(column({title_, badges, lines_, {}}, 5)), 1}}, 3), 5}, {beside, 2}}, 10);
    card(parts_, this);
    connect(figure_, &WoundFigure::marked, this, [this](int part, int shock, int killing) {
        if (const Session& open = pageContext_.session; marking_) {
            const LocationId location =
                bodyOf(open.campaign().roster.at(*marking_), open.rules()).at(part).id;
            pageContext_.tray.start({{Game::Person, *marking_}, "care.mark", location}, {shock, killing});
        }
    });
}

void NextCard::setUpright(bool upright) {
    parts_->setDirection(upright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    top_->setDirection(parts_->direction());
}

void NextCard::shareRoom(int figureShare) {
    parts_->setStretch(1, parts_->direction() == QBoxLayout::TopToBottom ? figureShare : 2);
}

void NextCard::showHeading(const QString& caption, const QString& verb, const QString& title,
                           std::vector<Badge> badges) {
    badges.resize(badges_.size());
    for (std::size_t index = 0; index < badges.size(); ++index) {
        badges_.at(index)->setBadge(badges[index]);
    }
    const Move* next = pageContext_.tray.next();
    caption_->setText(caption);
    enter_->display(verb);
    enter_->setVisible(next != nullptr && !next->rolls);
    title_->setText(title);
    title_->setVisible(!title.isEmpty());
}

void NextCard::showFigure(const Roster& roster, std::optional<CharacterId> who) {
    const Character* character = who ? roster.find(*who) : nullptr;
    figure_->setVisible(character != nullptr);
    if (character != nullptr) {
        figure_->setFigure(figureOf(*character, pageContext_.session.rules()));
    }
}

void NextCard::showNext(const QString& caption, const QString& verb, std::optional<CharacterId> hurt,
                        const QString& lead) {
    const Campaign& campaign = pageContext_.session.campaign();
    const auto rehearsal = rehearse(campaign, pageContext_.tray.next()->command({}),
                                    pageContext_.session.document().attempt({}).dialogue);
    marking_.reset();
    shareRoom(3);
    if (!rehearsal) {
        showHeading(caption, verb, qt(rehearsal.error().text()));
        return lines_->setSpans({});
    }
    std::vector<Event> events = rehearsal->events;
    QString title = lead;
    if (title.isNull() && !events.empty()) {
        // A charge is headed by its blow, and not by the run that comes first.
        const bool run = events.size() > 1 && events.front().kind.text() == "combat.marches" &&
                         events.at(1).kind != events.front().kind;
        const auto chief = events.begin() + (run ? 1 : 0);
        title = qt(plainText(wordsFor(*chief, campaign.rules->phrases)));
        events.erase(chief);
    }
    showHeading(caption, verb, title, badgesFor(rehearsal->events));
    std::vector<Span> lines = linesFor(events, campaign.rules->phrases);
    addNewRolls(lines, campaign, rehearsal->after);
    lines_->setSpans(lines);
    showFigure(rehearsal->after.roster, hurt);
}

void NextCard::showMan(const QString& caption, const QString& verb, const QString& title,
                       const QString& advice) {
    const Move* next = pageContext_.tray.next();
    if (next != nullptr && next->plan() != nullptr && next->row == pageContext_.tray.row()) {
        showHeading(tr("Before anyone acts"), verb, qt(next->label));
        const bool byPhone =
            std::ranges::any_of(pageContext_.session.play().allPending(), [&](const app::Pending& each) {
                return each.viewer.character && each.viewer.character == next->row && each.begun();
            });
        lines_->setSpans(
            {plain(qt(next->risk) + " "),
             quiet(byPhone ? tr("His player has rolled, and is choosing on his phone.")
                           : tr("Type the dice, or press Space for the app’s. To waive it, press %1.")
                                 .arg(keyOf(Act::AllToDos)))});
    } else {
        showHeading(caption, verb, title);
        lines_->setSpans({quiet(advice)});
    }
    shareRoom(5);
    marking_ = pageContext_.tray.row();
    showFigure(pageContext_.session.campaign().roster, marking_);
}

} // namespace hmr::ui
