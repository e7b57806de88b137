#include "bench/bench.h"

#include "app/document.h"
#include "rules/character/roll_setup.h"
#include "rules/commands/characters.h"
#include "rules/commands/journal.h"
#include "storage/campaign/campaign_file.h"

#include <QCoreApplication>
#include <QProcess>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <stdexcept>
#include <utility>

namespace hmr {

double timeOf(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(std::ceil(share * countOf(values))) - 1);
}

double timeOf(int runs, const std::function<void()>& work) {
    std::vector<double> times(runs);
    std::ranges::generate(times, [&] { return timeOf(work); });
    return quantile(times, 0.5);
}

void report(std::string_view what, double figure, std::string_view baseline, double baselineFigure,
            std::string_view unit) {
    const auto shown = [&](double value) {
        return unit == "µs" && baselineFigure >= 1000 && value >= 1000
                   ? fmt::format("{:.1f} ms", value / 1000)
                   : fmt::format("{:.0f} {}", value, unit);
    };
    fmt::print("| {} | {} | {} | {} | {:.2f} |\n", what, shown(figure), baseline, shown(baselineFigure),
               figure / baselineFigure);
    std::fflush(stdout);
}

void must(const Status& done) {
    if (!done) {
        throw std::logic_error(done.error().text());
    }
}

void use(double result) {
    if (result < 0) {
        throw std::logic_error("a benchmark computed nonsense");
    }
}

const Campaign& usualCampaign(int times) {
    static std::map<int, Campaign> made;
    if (made.contains(times)) {
        return made.at(times);
    }
    Campaign campaign = storage::sampleCampaign();
    campaign.diceSeed = 1809;
    // Pictures would flatter the ratios, since they cost so little to read.
    campaign.journal.edit([&](Journal& journal) {
        const std::vector<Shared<Note>> sample = std::exchange(journal.notes, {});
        for (int index = 0; index < 200 * times; ++index) {
            Note note = *sample.at(index % sample.size());
            note.id = index < countOf(sample) ? note.id : NoteId::random();
            note.title += index < countOf(sample) ? "" : fmt::format(" {}", index);
            note.pictures.clear();
            journal.notes.emplace_back(std::move(note));
        }
    });
    dropUnusedPictures(campaign);
    for (int index = countOf(campaign.roster.all()); index < 50 * times; ++index) {
        Character extra = *campaign.roster.all().at(index % 5);
        extra.id = CharacterId::random();
        extra.name += std::to_string(index);
        extra.role = Role::Other;
        campaign.roster.put(std::move(extra));
    }
    // Half of a log is rolls, and the rest is what followed from them.
    while (campaign.log.size() < 5000 * times) {
        const CharacterId who = campaign.roster.all().at(campaign.log.size() % 5)->id;
        const Command command =
            campaign.log.size() % 2 == 0
                ? rollDice({.roller = rollerFor(who, {{"inspire"}, {}}, campaign.rules->character)}, "")
                : awardXp(who, 1, "good conduct");
        const auto rehearsal = rehearse(campaign, command, Dialogue(campaign.log.size()));
        campaign.log.append(rehearsal->events.at(0));
    }
    return made[times] = campaign;
}

Child runChild(const std::string& program, const std::vector<std::string>& arguments, int runs) {
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    std::vector<double> times;
    std::vector<double> sizes;
    for (int run = 0; run < runs; ++run) {
        QProcess child;
        times.push_back(timeOf([&] {
            child.start(QCoreApplication::applicationDirPath() + "/" + QString::fromStdString(program),
                        words);
            child.waitForReadyRead();
        }));
        sizes.push_back(child.readAll().trimmed().toDouble());
        if (!child.waitForFinished() || sizes.back() <= 0) {
            throw std::logic_error(program + " gave no figure");
        }
    }
    return {quantile(times, 0.5), quantile(sizes, 0.5)};
}

} // namespace hmr
