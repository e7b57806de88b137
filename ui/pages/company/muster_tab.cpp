#include "ui/pages/company/muster_tab.h"

#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/company/muster_roll.h"
#include "ui/models/text.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

using Style = Cell::Style;

MusterTab::MusterTab(Session& open, CompanyFocus& focus)
    : CompanyPanel(open, focus), members_(new EditableModel<MemberId>(
                                     {tr("Rank"), tr("Name"), tr("Remarks"), "", ""},
                                     [this](MemberId id, int column, const QVariant& value) {
                                         return edit(
                                             tr("write in the muster roll"),
                                             [id, column, text = utf8(value.toString())](Company& company) {
                                                 (column == Name ? byId(company.members, id).name
                                                                 : byId(company.members, id).remarks) = text;
                                             },
                                             toHex(id.bits) + std::to_string(column));
                                     })),
      view_(new CellView(members_, tr("Muster roll"), {17, 26, 31, 15, 11})) {
    view_->showHeader();
    view_->setScrolling();
    connect(view_, &CellView::chosen, this, [this](const QModelIndex& index) {
        choose(index, view_->viewport()->mapToGlobal(view_->visualRect(index).bottomLeft()));
    });
    connect(view_, &CellView::deleteWanted, this,
            [this](const QModelIndex& index) { remove(members_->keyAt(index)); });
    card(column({row({{strength_, 1},
                      menuButton(tr("Add"), [this](QMenu& menu) { fillAdd(menu); }),
                      menuButton(tr("Muster a full company"), [this](QMenu& menu) { fillMuster(menu); })}),
                 {view_, 1}},
                4),
         this);
}

void MusterTab::fillAdd(QMenu& menu) {
    const CompanyId id = focus().company()->id;
    const auto enrolling = [&](const QString& text, const std::vector<CharacterId>& men) {
        addItem(menu, text, [this, id, men] {
            session().perform(
                inCompanies(utf8(tr("add to the muster roll")), [id, men](const CompanyDraft& draft) {
                    for (const CharacterId who : men) {
                        enrol(draft, id, who);
                    }
                }));
        });
    };
    addItem(menu, tr("A name, with no sheet"), [this] {
        const Member member{.id = MemberId::random(),
                            .rank = companyRules().establishment.back().ranks.front()};
        if (edit(tr("add to the muster roll"),
                 [member](Company& company) { company.members.push_back(member); })) {
            view_->setCurrentIndex(members_->indexOf(member.id, Name));
            view_->edit(view_->currentIndex());
        }
    });
    std::vector<CharacterId> party;
    for (const Character* man : session().campaign().roster.party()) {
        party.push_back(man->id);
    }
    enrolling(tr("The whole party"), party);
    menu.addSeparator();
    for (const auto& character : session().campaign().roster.all()) {
        if (character->role != Role::Enemy &&
            std::ranges::count(focus().company()->members, std::optional(character->id),
                               &Member::character) == 0) {
            enrolling(qt(fullName(*character, rules())), {character->id});
        }
    }
}

void MusterTab::fillMuster(QMenu& menu) {
    addHeading(menu, tr("Fill every empty place, with"));
    for (const NationInfo& nation : rules().nations) {
        addItem(menu, tr("%1 names").arg(qt(nation.name)),
                [this, id = focus().company()->id, from = nation.id] {
                    session().perform(
                        inCompanies(utf8(tr("muster a company")),
                                    [id, from](const CompanyDraft& draft) { muster(draft, id, from); }));
                });
    }
}

void MusterTab::remove(MemberId id) {
    edit(tr("strike a man from the roll"), [id](Company& company) {
        std::erase_if(company.members, [&](const Member& member) { return member.id == id; });
    });
}

void MusterTab::choose(const QModelIndex& index, const QPoint& place) {
    const CompanyId company = focus().company()->id;
    const Member member = byId(focus().company()->members, members_->keyAt(index));
    if (index.column() == Remove) {
        return remove(member.id);
    }
    if (index.column() != Rank && member.character) {
        return session().visit(*member.character);
    }
    popUp(this, place, [&](QMenu& menu) {
        for (const TemplateInfo& kind :
             index.column() == Rank ? std::vector<TemplateInfo>() : onOffer(rules().templates)) {
            addItem(menu, qt(kind.name), [this, company, member, kind = kind.id] {
                session().perform(promoteMember(company, member.id, CharacterId::random(), kind));
            });
        }
        for (const RankInfo& rank : index.column() == Rank ? rules().ranks : std::vector<RankInfo>()) {
            addItem(menu, qt(rank.name), [this, member, id = rank.id] {
                if (member.character) {
                    session().perform(editCharacter(
                        *member.character, utf8(tr("change a rank")),
                        [id](Character& character, const CharacterRules&) { character.rank = id; }));
                } else {
                    edit(tr("change a rank"),
                         [member, id](Company& changed) { byId(changed.members, member.id).rank = id; });
                }
            });
        }
    });
}

void MusterTab::display(const Company& company) {
    const Roster& roster = session().campaign().roster;
    std::vector<KeyedModel<MemberId>::Row> rows;
    std::map<RankClass, int> classes;
    for (const Member& member : musterRoll(company, roster, rules())) {
        const RankInfo* rank = member.rank ? &byId(rules().ranks, *member.rank) : nullptr;
        const bool fallen = member.character && dead(roster.at(*member.character), rules());
        classes[rank == nullptr ? RankClass::Enlisted : rank->rankClass] += fallen ? 0 : 1;
        rows.push_back(
            {member.id,
             {{.text = rank == nullptr ? tr("No rank") : qt(rank->name), .style = Style::Link},
              {.text = qt(member.name),
               .style = member.character ? Style::Strong : Style::Plain,
               .badge = {fallen ? tr("Dead") : "", Tone::Bad},
               .editHint = member.character ? std::nullopt : std::optional(tr("His name"))},
              {.text = qt(member.remarks), .editHint = "…"},
              {.text = member.character ? tr("Open sheet") : tr("Give a sheet"), .style = Style::Link},
              {.text = tr("Remove"), .style = Style::Link}}});
    }
    strength_->setText(rows.empty()
                           ? tr("Nobody is on the roll yet.")
                           : tr("%1 on the roll. Living: %2, %3 and %4.")
                                 .arg(rows.size())
                                 .arg(countText(classes[RankClass::Officer], tr("officer"), tr("officers")),
                                      countText(classes[RankClass::Nco], tr("NCO"), tr("NCOs")),
                                      countText(classes[RankClass::Enlisted] + classes[RankClass::Volunteer],
                                                tr("man"), tr("men"))));
    members_->sync(std::move(rows));
}

} // namespace hmr::ui
