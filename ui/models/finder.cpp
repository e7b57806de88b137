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

Finder::Finder(Shared<Campaign> campaign) : campaign_(std::move(campaign)) {
    const Directory directory = directoryOf(*campaign_);
    for (const auto& character : campaign_->roster.all()) {
        addCharacter(*character);
    }
    for (const Shared<Note>& note : campaign_->journal->notes) {
        add(titleOf(*note), qt(nameOf(note->kind)),
            textOf(note->body, directory) + " " + textOf(note->secrets, directory), Target(note->id));
    }
    for (const Company& company : *campaign_->companies) {
        addCompany(company);
    }
    for (const Fight& fight : campaign_->combat->fights) {
        add(fight.name, tr("Fight"), {}, fight.id);
    }
    for (const Skirmish& skirmish : campaign_->skirmishes->all) {
        add(titleOf(skirmish), tr("Skirmish"), skirmish.terms.enemy, skirmish.id);
    }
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

void Finder::addLog() {
    const Log& log = campaign_->log;
    for (int index = log.size() - 1; index >= 0; --index) {
        const Event& event = *log.at(index);
        const QString text = qt(plainText(wordsFor(event, campaign_->rules->phrases)));
        items_.push_back(
            {{text, tr("Log, session %1").arg(event.session), {}, Logged{index}}, {}, folded(text)});
    }
}

std::vector<Finder::Found> Finder::find(const QString& query, int most) {
    constexpr int lead = 24;
    constexpr int length = 140;
    const QStringList words = wordsOf(query);
    if (query.trimmed().size() >= leastForLog && !std::exchange(hasLog_, true)) {
        addLog();
    }
    std::vector<Found> found;
    for (const bool byName : {true, false}) {
        for (auto item = items_.begin(); item != items_.end() && countOf(found) < most; ++item) {
            const bool named = !item->foldedName.isEmpty() && hasAll(item->foldedName, words);
            if (named != byName || (!named && (words.isEmpty() || !hasAll(item->foldedText, words)))) {
                continue;
            }
            QString& context = found.emplace_back(item->found).context;
            const qsizetype near = named ? 0 : folded(context).indexOf(words.last()) - lead;
            const qsizetype from = near <= 0 ? 0 : context.lastIndexOf(' ', near) + 1;
            context = named ? QString() : (from > 0 ? "…" : "") + context.mid(from, length);
        }
    }
    return found;
}

} // namespace hmr::ui
