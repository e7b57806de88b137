#include "ui/models/finder.h"

#include "rules/character/advantages.h"
#include "rules/character/spellcraft.h"
#include "rules/skirmish/terms.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

/// The log is long, and so is searched only for a query that could narrow it.
constexpr int leastForLog = 3;
/// Rough costs in microseconds, and what one advance may spend. They are counted and not timed, so that every
/// machine behaves alike.
constexpr int costToAdd = 40;
constexpr int costToAddEntry = 6;
constexpr int costOfAdvance = 600;

QStringList wordsOf(const QString& query) {
    return folded(query).simplified().split(' ', Qt::SkipEmptyParts);
}

bool hasAll(const QString& text, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
}

} // namespace

bool hasWords(const QString& foldedText, const QString& query) {
    return hasAll(foldedText, wordsOf(query));
}

Finder::Finder(Shared<Campaign> campaign)
    : campaign_(std::move(campaign)), directory_(directoryOf(*campaign_)) {}

int Finder::addNext() {
    int index = added_++;
    const auto from = [&](const auto& rows, const auto& make) {
        const bool among = index >= 0 && index < countOf(rows);
        if (among) {
            make(rows[index]);
        }
        index -= countOf(rows);
        return among;
    };
    if (from(campaign_->roster.all(), [&](const auto& character) { addCharacter(*character); }) ||
        from(campaign_->journal->notes,
             [&](const auto& note) {
                 add(titleOf(*note), qt(nameOf(note->kind)),
                     textOf(note->body, directory_) + " " + textOf(note->secrets, directory_),
                     Target(note->id));
             }) ||
        from(*campaign_->companies, [&](const Company& company) { addCompany(company); }) ||
        from(campaign_->combat->fights,
             [&](const Fight& fight) { add(fight.name, tr("Fight"), {}, Target(fight.id)); }) ||
        from(campaign_->skirmishes->all, [&](const Skirmish& skirmish) {
            add(titleOf(skirmish), tr("Skirmish"), skirmish.terms.enemy, Target(skirmish.id));
        })) {
        return costToAdd;
    }
    const int entry = campaign_->log.size() - 1 - index;
    if (entry < 0 || !withLog_) {
        --added_;
        return 0;
    }
    const Event& event = *campaign_->log.at(entry);
    const QString text = qt(plainText(wordsFor(event, campaign_->rules->phrases)));
    items_.push_back({{text, tr("Log, session %1").arg(event.session), {}, Logged{entry}}, {}, folded(text)});
    return costToAddEntry;
}

void Finder::add(const std::string& name, const QString& kind, const std::string& text, Place place) {
    static const QRegularExpression markup(R"(\[\[|\]\]|\*+|!\[|\]\(picture:\w+\)|(^|\n)[#>]+)");
    const QString context = qt(text).remove(markup).simplified();
    items_.push_back({{qt(name), kind, context, place}, folded(qt(name)), folded(qt(name) + " " + context)});
}

void Finder::addCharacter(const Character& character) {
    const CharacterRules& rules = campaign_->rules->character;
    std::vector<std::string> words{character.regiment, character.notes, character.gmNotes,
                                   character.history,  character.kit,   describeMagic(character, rules)};
    if (character.persona) {
        const Persona& persona = **character.persona;
        words.insert(words.end(), {persona.kind, persona.look, persona.manner, persona.want, persona.secret});
    }
    for (const Reputation& reputation : character.reputations) {
        words.push_back(titleOf(reputation) + ", with " + reputation.party + ".");
    }
    for (const Advantage& advantage : character.advantages) {
        words.push_back(nameOf(advantage, rules) + " " + advantage.detail);
    }
    for (const Problem& problem : character.problems) {
        words.push_back(nameOf(problem, rules));
    }
    add(fullName(character, rules), character.creature ? tr("Creature") : tr("Character"),
        fmt::format("{}", fmt::join(words, " ")), Target(character.id));
    for (const Spell& spell : character.magic->spells) {
        add(titleOf(spell), tr("Spell"),
            shortName(character, rules) + ": " + spell.effect + " " + spell.method, Target(character.id));
    }
}

void Finder::addCompany(const Company& company) {
    std::vector<std::string> words;
    for (const Asset& asset : company.assets) {
        words.push_back(asset.name + " " + asset.when);
    }
    for (const Goal& goal : company.goals) {
        words.push_back(goal.text);
    }
    for (const Reputation& reputation : company.reputations) {
        words.push_back(titleOf(reputation) + ", with " + reputation.party);
    }
    for (const Member& member : company.members) {
        words.push_back(member.name + " " + member.remarks);
    }
    add(titleOf(company), tr("Company"), fmt::format("{}", fmt::join(words, "; ")), Target(company.id));
}

void Finder::seek(const QString& query, int most) {
    words_ = wordsOf(query);
    withLog_ = query.trimmed().size() >= leastForLog;
    most_ = most;
    next_ = 0;
    byName_.clear();
    byText_.clear();
}

void Finder::consider(const Item& item) {
    constexpr int lead = 24;
    constexpr int length = 140;
    if (!item.foldedName.isEmpty() && hasAll(item.foldedName, words_)) {
        byName_.emplace_back(item.found).context.clear();
    } else if (countOf(byText_) < most_ && !words_.isEmpty() && hasAll(item.foldedText, words_)) {
        QString& context = byText_.emplace_back(item.found).context;
        const qsizetype near = item.foldedText.indexOf(words_.last()) - item.foldedName.size() - 1 - lead;
        const qsizetype from =
            near <= 0 ? 0 : context.lastIndexOf(' ', std::min(near, context.size() - 1)) + 1;
        context = (from > 0 ? "…" : "") + context.mid(from, length);
    }
}

bool Finder::advance() {
    for (int spent = 0; spent < costOfAdvance; ++spent) {
        if (next_ == items_.size()) {
            const int cost = addNext();
            if (cost == 0) {
                return false;
            }
            spent += cost;
        }
        const Item& item = items_[next_];
        const bool logged = std::holds_alternative<Logged>(item.found.place);
        if (countOf(byName_) >= most_ ||
            (logged && (!withLog_ || countOf(byName_) + countOf(byText_) >= most_))) {
            return false;
        }
        consider(item);
        ++next_;
    }
    return true;
}

std::vector<Finder::Found> Finder::found() const {
    std::vector<Found> all = byName_;
    all.insert(all.end(), byText_.begin(),
               byText_.begin() + std::min(countOf(byText_), most_ - countOf(all)));
    return all;
}

} // namespace hmr::ui
