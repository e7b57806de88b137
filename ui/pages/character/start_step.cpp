#include "rules/character/creation.h"
#include "rules/character/one_roll.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/dice_field.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QString>

#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace hmr::ui {

namespace {

/// Returns the choices of event that a life offers, each with the one taken as its preset.
std::vector<ChoicePrompt> eventChoices(const Dialogue* life) {
    std::vector<ChoicePrompt> choices;
    if (life == nullptr) {
        return choices;
    }
    for (const auto& [prompt, answer] : life->given()) {
        if (const auto* choice = std::get_if<ChoicePrompt>(&prompt)) {
            choices.emplace_back(*choice).preset = std::get<int>(answer);
        }
    }
    return choices;
}

class StartStep : public CharacterPanel {
public:
    StartStep(Session& open, std::function<void()> done) : CharacterPanel(open), done_(std::move(done)) {
        setLayout(row({{templates(), 6}, {oneRoll(), 5}}));
    }

protected:
    void display(const Character& character) override {
        listTemplates(character);
        const Dialogue* life = lastLife();
        const Roll roll = life == nullptr ? Roll{} : std::get<Roll>(life->given().front().second);
        dice_->display(roll, roll.sets().empty() ? std::nullopt : std::optional(roll.sets().front()));
        dice_->setVisible(life != nullptr);
        const std::vector<ChoicePrompt> offers = eventChoices(life);
        std::vector<Span> spans;
        for (const QString& line : qt(character.history).split('\n', Qt::SkipEmptyParts)) {
            const qsizetype lead = line.indexOf(").") + 2;
            spans.insert(spans.end(), {strong(line.left(lead)), plain(line.mid(lead) + "\n")});
        }
        if (spans.empty()) {
            spans = {quiet(
                tr("Let the dice write a life. Each set is a career, and each other die something that "
                   "happened "
                   "along the way. It always comes to %1 points, and you can change any of it afterwards.")
                    .arg(rules().creation.budgets.front().points))};
        }
        if (!offers.empty()) {
            spans.push_back(quiet(tr("\nYou may roll again, or swap the event that an unmatched die gave:")));
        }
        life_->setSpans(spans);

        for (int offer = countOf(swapFields_); offer < countOf(offers); ++offer) {
            swapFields_.push_back(new Choice([this, offer](int value) { swapEvent(offer, value); }));
            swaps_->addWidget(swapFields_.back(), offer / 2, offer % 2);
        }
        for (int offer = 0; offer < countOf(swapFields_); ++offer) {
            swapFields_[offer]->setVisible(offer < countOf(offers));
            if (offer < countOf(offers)) {
                swapFields_[offer]->setAccessibleName(qt(offers[offer].question));
                swapFields_[offer]->display(textsOf(offers[offer].options, &Option::label),
                                            offers[offer].preset);
            }
        }
    }

private:
    QWidget* templates() {
        templates_->setScrolling();
        setFocusProxy(templates_);
        return card(column({heading(tr("From a template"), 1.55),
                            {templates_, 1},
                            button(tr("Start from nothing"),
                                   [this] {
                                       session().edit(tr("start from nothing"), startAfresh);
                                       done_();
                                   })},
                           2));
    }

    QWidget* oneRoll() {
        field_->setAccessibleName(tr("Your own dice"));
        field_->setPlaceholderText(tr("or type yours"));
        field_->setFixedWidth(px(160));
        field_->setToolTip(tr("Every die, with 0 for 10, then Enter"));
        problem_->setProperty("problem", true);
        connect(field_, &QLineEdit::returnPressed, this, [this] { rollLife(true); });
        connect(field_, &DiceField::rollWanted, this, [this] { rollLife(false); });
        QPushButton* roll =
            primary(button(tr("Roll %1 dice").arg(rules().oneRoll.dice), [this] { rollLife(false); }));
        auto* ways = new FlowLayout(8);
        ways->addWidget(roll);
        ways->addWidget(field_);
        return card(column({heading(tr("By one roll"), 1.55),
                            ways,
                            problem_,
                            {scrolling(column({row({dice_, {}}), life_, swaps_, {}}, 4)), 1}},
                           4));
    }

    void rollLife(bool typed) {
        const Character& character = *session().current();
        const MoveId move{{Game::Person, character.id}, "person.one_roll"};
        const AnswerKey key = oneRollPrompt(character, rules()).key;
        const QString text = field_->text().trimmed();
        const Status made = session().play([&](app::Play& play) {
            if (Status started = play.start(Viewer::gm(), move); !started) {
                return started;
            }
            Status answered =
                typed ? play.answer(Viewer::gm(), key, utf8(text.startsWith('/') ? text : '/' + text))
                      : play.roll(Viewer::gm(), key);
            if (!answered) {
                play.cancel(Viewer::gm());
            }
            return answered;
        });
        problem_->setText(made ? "" : qt(made.error().text()));
        if (made) {
            field_->clear();
        }
    }

    void swapEvent(int offer, int value) {
        const std::vector<ChoicePrompt> offers = eventChoices(lastLife());
        if (offer < countOf(offers)) {
            problem_->setText(causeOf(session().play(
                [&](app::Play& play) { return play.amend(Viewer::gm(), offers[offer].key, value); })));
        }
    }

    void listTemplates(const Character& character) {
        Lines lines;
        for (const TemplateInfo& info : onOffer(rules().templates)) {
            Character made = character;
            applyTemplate(made, info, rules());
            const bool taken = made.stats == character.stats && made.skills == character.skills &&
                               (character.rank || !made.rank);
            const auto take = [this, taken, id = info.id] {
                if (taken) {
                    done_();
                    return;
                }
                session().edit(tr("start from a template"),
                               [id](Character& changed, const CharacterRules& tables) {
                                   applyTemplate(changed, byId(tables.templates, id), tables);
                               });
            };
            lines.push_back(
                {info.id.text(),
                 {bold(info.name).aside(taken ? tr("✓ chosen") : "").below(info.about).onPress(take)}});
        }
        templates_->display(std::move(lines));
    }

    /// Returns the dialogue of the last step if that step rolled this character's life, and otherwise null.
    const Dialogue* lastLife() const {
        const app::Pending* last = session().play().last();
        const MoveId move{{Game::Person, session().current()->id}, "person.one_roll"};
        return last != nullptr && last->move.id == move ? &last->attempt.dialogue : nullptr;
    }

    std::function<void()> done_;
    ActionTable* templates_ = new ActionTable(tr("Templates"));
    DiceField* field_ = new DiceField;
    DiceRow* dice_ = new DiceRow;
    QLabel* problem_ = paragraph();
    SpanLabel* life_ = new SpanLabel;
    QGridLayout* swaps_ = new QGridLayout;
    std::vector<Choice*> swapFields_;
};

} // namespace

QWidget* startStep(Session& session, std::function<void()> done) {
    return new StartStep(session, std::move(done));
}

} // namespace hmr::ui
