#include "core/text.h"
#include "core/typed_date.h"
#include "rules/character/wounds.h"
#include "rules/regiment/career.h"
#include "rules/regiment/month.h"
#include "ui/models/text.h"
#include "ui/pages/campaign/time_dialog.h"
#include "ui/pages/regiment/careers_page.h"
#include "ui/widgets/asking.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <functional>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class CareerTab : public CareerBoard {
public:
    CareerTab(PageContext given, const std::function<void()>& showArmyList)
        : CareerBoard(given), showArmyList_(showArmyList),
          build_(primary(given.actions.button(Act::NewCharacter, tr("Build a character")))),
          regiments_(primary(button(tr("See which regiments would take him"), showArmyList))) {
        setViews(
            column(
                {intro_,
                 note(tr(
                     "A career follows a man’s regiment, commission, pay and social level as the calendar "
                     "passes, and takes him through summer campaigns. Nobody has one unless you begin it.")),
                 row({build_, regiments_, begin_, {}})}),
            row({{card(column({{particulars_, 1},
                               row({movesButton(
                                        tr("More"), [this] { return about(); }, "career.more"),
                                    {}})},
                              4)),
                  5},
                 {column({card(column({stepTitle_, steps_}, 2)),
                          card(column({row({caption(tr("At the month’s end")),
                                            {},
                                            button(tr("Pass the time…"), [this] { passMonth(); })}),
                                       month_},
                                      2)),
                          {card(column({caption(tr("Service record")), {record_, 1}}, 2)), 1}},
                         6),
                  6}},
                8));
    }

private:
    About about() const { return {Game::Careers, session().current()->id}; }

    void display() override {
        const Character* man = session().current();
        if (showEmpty(man == nullptr || !man->service)) {
            intro_->setText(man == nullptr ? tr("A career needs a character.")
                                           : tr("%1 has no career yet.").arg(qt(fullName(*man, rules()))));
            build_->setVisible(man == nullptr);
            regiments_->setVisible(man != nullptr);
            begin_->setVisible(man != nullptr);
            return suggest(tr("see the Army List"), showArmyList_);
        }
        const Service& service = *serviceOf(*man);
        Lines lines = standing(*man, service);
        std::ranges::move(means(*man, service), std::back_inserter(lines));
        particulars_->display(std::move(lines));
        showSteps(*man);
        showMonth(*man, service);
        lines.clear();
        for (int index = countOf(service.record) - 1; index >= 0; --index) {
            lines.push_back(
                {index,
                 {faint(dateText(service.record[index].on)), words(service.record[index].text).wrapped()}});
        }
        record_->display(std::move(lines));
        suggest(service.regiment ? tr("let the month pass") : tr("apply to a regiment"),
                service.regiment ? [this] { passMonth(); } : showArmyList_);
    }

    void passMonth() { askRestOfMonth(session(), *this); }

    template <class Value>
    std::function<void(Value)> setting(CharacterId id, Value Service::* member) {
        return [this, id, member](Value value) {
            session().perform(editService(id, utf8(tr("change a career")),
                                          [=](Service& service) { service.*member = value; }));
        };
    }

    ActionCell date(CharacterId id, const Service& service, Moment Service::* member) {
        return parsed(isoText(service.*member).substr(0, 10),
                      [set = setting(id, member)](const QString& text) {
                          const auto moment = readMoment(utf8(text.trimmed()));
                          if (moment) {
                              set(*moment);
                          }
                          return moment ? QString() : qt(moment.error().cause);
                      });
    }

    Lines standing(const Character& man, const Service& service) {
        const CharacterId id = man.id;
        const RegimentInfo* regiment = regimentOf(man, tables());
        const Explained ability = abilityOf(view(), man);
        const auto named = [&](const std::optional<RegimentId>& other) {
            return other ? qt(byId(tables().regiments, *other).name) : tr("None");
        };
        Lines lines{field(tr("Regiment"), link(named(service.regiment), showArmyList_))};
        if (regiment != nullptr) {
            lines.insert(lines.end(), {field(tr("Its friend"), words(named(regiment->friendly))),
                                       field(tr("Its enemy"), words(named(regiment->enemy)))});
        }
        lines.insert(
            lines.end(),
            {field(tr("Rank"), movesCell(man.rank ? qt(byId(rules().ranks, *man.rank).name) : tr("None"),
                                         about(), "career.rank")
                                   .badge(service.captivity    ? tr("Prisoner")
                                          : dead(man, rules()) ? tr("Dead")
                                                               : "",
                                          Tone::Bad)),
             field(tr("Post"),
                   movesCell(service.post ? qt(byId(tables().posts, *service.post).name) : tr("None"),
                             about(), "career.post")),
             field(tr("Social level"), figure(service.level, 1, 99, setting(id, &Service::level))),
             field(tr("Military ability"),
                   parsed(abilityText(ability.total()),
                          [this, id](const QString& text) { return setAbility(id, text); })
                       .aside(service.abilityQuarters ? "" : ability.terms.front().label)),
             field(tr("Serving since"), date(id, service, &Service::entered)
                                            .aside(countText(yearsServed(service, campaign().clock.now),
                                                             tr("year"), tr("years")))),
             field(tr("Seniority from"), date(id, service, &Service::ranked)),
             field(tr("Lets juniors buy"), tick(service.declines, setting(id, &Service::declines)))});
        if (regiment != nullptr && regiment->arm == RegimentInfo::Arm::Naval) {
            lines.push_back(field(tr("His ship’s bonus"),
                                  figure(service.shipBonus, -20, 20, setting(id, &Service::shipBonus))
                                      .aside(tr("to his death number"))));
        }
        return lines;
    }

    QString setAbility(CharacterId id, QString text) {
        bool read = false;
        const double ability =
            text.replace("¼", ".25").replace("½", ".5").replace("¾", ".75").replace(',', '.').toDouble(&read);
        if (!read || std::isnan(ability) || ability < 1 || ability > 100) {
            return tr("expected a number from 1 to 100, such as 4 or 4.5");
        }
        setting(id, &Service::abilityQuarters)(qRound(ability * 4));
        return {};
    }

    Lines means(const Character& man, const Service& service) {
        const CharacterId id = man.id;
        const int lacking = horsesLacking(man, tables());
        Lines lines{
            field(tr("Purse"), link(textOf(man.purse),
                                    [this, id, purse = man.purse] {
                                        askMoney(this, tr("His purse"), purse, [&](Money amount) {
                                            return session().tryTo(editCharacter(
                                                id, utf8(tr("change a purse")),
                                                [amount](Character& changed, const CharacterRules&) {
                                                    changed.purse = amount;
                                                }));
                                        });
                                    })
                                   .aside(countText(crownsOf(man), tr("crown"), tr("crowns")))),
            field(tr("Draws pay, pays costs"),
                  tick(!service.dormant, [set = setting(id, &Service::dormant)](bool on) { set(!on); })),
            field(tr("Private income"), figure(service.allowance, 0, 9999, setting(id, &Service::allowance))
                                            .aside(tr("crowns a month"))),
            field(tr("Status in society"),
                  figure(service.standing, -999, 999, setting(id, &Service::standing))
                      .aside(tr("a month, from clubs and friends"))),
            field(tr("Lives lavishly"), tick(service.lavish, setting(id, &Service::lavish))),
            field(tr("Horses"),
                  figure(service.horses, 0, 99, setting(id, &Service::horses))
                      .badge(lacking > 0 ? tr("He lacks %1").arg(lacking) : "", Tone::Warning))};
        if (lacking > 0) {
            lines.push_back(field(
                {}, link(tr("Buy them, for %1").arg(qt(crownsText(lacking * tables().figures.horsePrice))),
                         playing({about(), "career.horses", "lacking"}))));
        }
        return lines;
    }

    void showSteps(const Character& man) {
        const auto rank = dead(man, rules()) ? std::nullopt : nextRank(view(), man);
        stepTitle_->setText(rank ? tr("His next step: %1").arg(qt(byId(rules().ranks, *rank).name))
                                 : tr("No step is open to him"));
        const Grade* grade = gradeOf({.rank = rank}, tables());
        const int price =
            grade == nullptr ? 0 : commissionOf(*grade, *regimentOf(man, tables())).price.value_or(0);
        Lines lines;
        for (const auto& [way, name, terms] :
             {std::tuple{Rise::Purchase, tr("By purchase"), qt(crownsText(price))},
              {Rise::Seniority, tr("By seniority"), tr("He is next in line")},
              {Rise::Merit, tr("For merit"), tr("By the GM’s ruling")}}) {
            if (rank) {
                const Objections objections = objectionsToRising(view(), man, way);
                lines.push_back({name,
                                 {link(name, playing({about(), "career.rise", way})),
                                  objections.empty() ? words(terms)
                                                     : bold(tr("Barred"))
                                                           .below(objections.front())
                                                           .tip(textsOf(objections).join('\n'))}});
            }
        }
        steps_->display(std::move(lines));
    }

    void showMonth(const Character& man, const Service& service) {
        if (dead(man, rules())) {
            return month_->setSpans({quiet(tr("He is dead, and has no more pay or costs."))});
        }
        if (service.dormant) {
            return month_->setSpans(
                {quiet(tr("He has only a record. His purse and his level are left alone until he joins a "
                          "regiment, or you let his pay and costs run."))});
        }
        if (service.captivity || !contains(view().serving(), man.id)) {
            return month_->setSpans({quiet(tr("His pay and his standing wait until he is back."))});
        }
        const MonthsAccount account = accountOf(view(), man);
        std::vector<Span> spans;
        const auto add = [&](const QString& lead, const Explained& sum) {
            spans.push_back(strong(lead + "  "));
            std::ranges::move(spansOf(sum), std::back_inserter(spans));
            spans.push_back(plain("\n"));
        };
        add(tr("%1 crowns").arg(qt(withSign(account.crowns.total()))), account.crowns);
        add(tr("Status %1").arg(account.status.total()), account.status);
        const int level = account.level.total();
        spans.push_back(strong((level > service.level   ? tr("He rises to level %1.  ")
                                : level < service.level ? tr("He falls to level %1.  ")
                                                        : tr("He stays at level %1.  "))
                                   .arg(level)));
        if (account.level.terms.size() > 1) {
            std::ranges::move(spansOf(account.level), std::back_inserter(spans));
            spans.push_back(quiet(". "));
        }
        spans.push_back(
            quiet(tr("Status %1 holds his level, and %2 raises it.").arg(account.holds).arg(account.raises)));
        month_->setSpans(std::move(spans));
        month_->setExplanation(qt(account.level.reasons()));
    }

    std::function<void()> showArmyList_;
    QPushButton* build_;
    QPushButton* regiments_;
    QLabel* intro_ = paragraph();
    QPushButton* begin_ =
        button(tr("Begin a career with no regiment"), [this] { play({about(), "career.begin"}); });
    ActionTable* particulars_ = addTable(tr("Career"), {}, {35, 65});
    QLabel* stepTitle_ = caption({});
    ActionTable* steps_ = addTable(tr("Promotion"), {}, {22, 78}, true);
    SpanLabel* month_ = new SpanLabel(6);
    ActionTable* record_ = addTable(tr("Service record"), {}, {30, 70});
};

} // namespace

QWidget* careerTab(PageContext pageContext, const std::function<void()>& showArmyList) {
    return new CareerTab(pageContext, showArmyList);
}

} // namespace hmr::ui
