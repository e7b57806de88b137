#include "ui/shell/launch.h"

#include "app/system.h"
#include "cli/arguments.h"
#include "core/text.h"
#include "storage/campaign/rulebook_file.h"
#include "ui/print/jobs.h"
#include "ui/print/printing.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QLoggingCategory>
#include <QPageSize>
#include <QSettings>
#include <QStandardPaths>
#include <QString>
#include <QTimer>
#include <QTranslator>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <future>
#include <iostream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

constexpr std::string_view help = R"(His Majesty's Reign: a campaign manager for the Napoleonic tabletop game

Usage:
  his-majestys-reign [FILE]
      Opens the window, with a campaign (.hmr) or a character (.hmrchar).
  his-majestys-reign --table ADDRESS:PORT FILE
      Opens the window with its table open to phones. Port 0 takes any free one.
      It prints a line for each of the party: his name, a tab, and his seat's link.
  his-majestys-reign --print WHAT --out FILE.pdf [--paper a4|letter] [FILE]
      Prints with no display. WHAT is one of:
        sheets      the party's character sheets
        blank       a blank character sheet
        gm-screen   two pages of the rules in force
        party       a summary of the party
        companies   the Companies that the players know; gm-companies has them all
        army-list   the regiments and their officers
        brigades    each battle's brigade cards, and the quick sheet
        warbands    each warband's list
        realms      each realm's leaders, provinces and forces
        map         the Peninsula and the realms, with the party and the armies
        battlefields
                    each battlefield plan that has been drawn
        tracker     a blank skirmish tracker
        adventures  each open mission, as a booklet
        fight       the fight or skirmish on the table
        journal     the notes that the players may read; gm-journal has them all
  his-majestys-reign --help | --version

Exit codes: 0 done, 1 a bad file, 2 bad usage.
)";

int complain(const std::string& message, int code) {
    std::cerr << "his-majestys-reign: " << oneLine(message) << '\n';
    return code;
}

int print(const cli::Arguments& arguments, char** argv) {
    const std::string what = arguments.text("print").value_or("");
    const std::string paper = lowered(arguments.text("paper").value_or("a4"));
    const std::string out = arguments.text("out").value_or("");
    const auto file = arguments.optionalOperand("FILE");
    const PrintJob* job = what.empty() ? nullptr : findById(printJobs(), what);
    if (job == nullptr) {
        std::vector<std::string_view> names;
        for (const PrintJob& each : printJobs()) {
            names.insert(names.end(), each.id.empty() ? 0 : 1, each.id);
        }
        throw cli::UsageError(fmt::format("--print {}: expected one of {}", what, fmt::join(names, ", ")));
    }
    if (paper != "a4" && paper != "letter") {
        throw cli::UsageError(fmt::format("--paper {}: expected a4 or letter", paper));
    }
    if (out.empty()) {
        throw cli::UsageError("--print needs --out FILE.pdf");
    }
    if (job->needsFile && !file) {
        throw cli::UsageError(fmt::format("--print {} needs a FILE to print from", what));
    }
    if (std::error_code ignored;
        file && std::filesystem::equivalent(app::pathFrom(*file), app::pathFrom(out), ignored)) {
        throw cli::UsageError(fmt::format("--out {}: that is the file being printed", out));
    }

    Campaign campaign = newCampaign(storage::standardRulebook(), 0);
    if (file) {
        auto opened = app::openFile(app::pathFrom(*file));
        if (!opened) {
            return complain(opened.error().text(), cli::badFile);
        }
        campaign = std::move(opened->loaded.campaign);
    }
#ifdef Q_OS_LINUX
    // Windows and macOS always have a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // Qt's remarks on the locale and the desktop mean nothing without a window.
    QLoggingCategory::setFilterRules("*.warning=false");
    int argc = 1;
    const QGuiApplication application(argc, argv);
    const Report report = paperOf(*job, campaign);
    if (report.sheets.empty()) {
        return complain(file.value_or("") + (what == "sheets" || what == "party"
                                                 ? ": characters: there is nobody to print"
                                                 : ": " + what + ": there is nothing to print"),
                        cli::badFile);
    }
    const Status written = writePdf(report, paper == "a4" ? QPageSize::A4 : QPageSize::Letter, qt(out));
    return written ? 0 : complain(written.error().text(), cli::badFile);
}

/// The window's text is one list, whichever class says it.
class OurWords : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* text, const char* comment,
                      int count) const override {
        return QTranslator::translate("hmr::ui", text, comment, count);
    }
};

/// Qt's own words and ours, in the user's language, if they are installed.
void translate(QCoreApplication& application) {
    const auto install = [](QTranslator* words, const QString& name, const QString& folder) {
        if (words->load(QLocale(), name, "_", folder)) {
            QCoreApplication::installTranslator(words);
        }
    };
    install(new QTranslator(&application), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(new OurWords(&application), "his-majestys-reign",
            QStandardPaths::locate(QStandardPaths::AppDataLocation, "translations",
                                   QStandardPaths::LocateDirectory));
}

struct Endpoint {
    QHostAddress address;
    quint16 port = 0;
};

Endpoint endpointIn(const std::string& text) {
    const QStringList parts = qt(text).split(':');
    bool numbered = false;
    const Endpoint endpoint{QHostAddress(parts.front()), parts.back().toUShort(&numbered)};
    if (parts.size() != 2 || !numbered || endpoint.address.isNull() ||
        endpoint.address == QHostAddress::AnyIPv4) {
        throw cli::UsageError(fmt::format(
            "--table {}: expected one address of this computer and a port, such as 192.168.1.20:18090",
            text));
    }
    return endpoint;
}

/// Prints the seats' links, and returns the exit code if the table cannot be opened.
std::optional<int> openTable(MainWindow& window, const Endpoint& endpoint) {
    if (const Status opened = window.table().open(endpoint.address, endpoint.port); !opened) {
        return complain("--table: " + opened.error().text(), cli::badFile);
    }
    for (const Character* man : window.session().campaign().roster.party()) {
        std::cout << oneLine(nameOf(*man)) << '\t' << utf8(window.table().linkOf(man->id)) << '\n';
    }
    std::cout.flush();
    return std::nullopt;
}

int openWindow(const cli::Arguments& arguments, char** argv) {
    if (arguments.has("out") || arguments.has("paper")) {
        throw cli::UsageError("--out and --paper go with --print");
    }
    const QString path = qt(arguments.optionalOperand("FILE").value_or(""));
    const auto endpoint =
        arguments.has("table") ? std::optional(endpointIn(*arguments.text("table"))) : std::nullopt;
    if (endpoint && path.isEmpty()) {
        throw cli::UsageError("--table needs a FILE to play");
    }
    if (const auto opened = endpoint ? std::optional(app::openFile(pathOf(path))) : std::nullopt;
        opened && !*opened) {
        return complain(opened->error().text(), cli::badFile);
    }
    // The rules' tables are read while Qt finds the display and the fonts.
    const auto tables = std::async(std::launch::async, [] { storage::standardRulebook(); });
    int argc = 1;
    QApplication application(argc, argv);
    QApplication::setApplicationName("his-majestys-reign");
    QApplication::setApplicationDisplayName("His Majesty’s Reign");
    QApplication::setDesktopFileName("his-majestys-reign");
    translate(application);
    chooseFont();
    QSettings settings(QSettings::IniFormat, QSettings::UserScope, "his-majestys-reign", "settings");
    tables.wait();
    MainWindow window(settings, app::stateFolder());
    window.show();
    QTimer::singleShot(0, &window, [&] {
        window.start(path);
        if (const auto failed = endpoint ? openTable(window, *endpoint) : std::nullopt) {
            QApplication::exit(*failed);
        }
    });
    return QApplication::exec();
}

} // namespace

int launch(int argc, char** argv) {
    app::useConsole();
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        const cli::Arguments arguments(words, {"print", "out", "paper", "table"}, {"help", "h", "version"});
        if (arguments.has("help") || arguments.has("h")) {
            std::cout << help;
        } else if (arguments.has("version")) {
            std::cout << "his-majestys-reign " << cli::version() << '\n';
        } else {
            if (arguments.has("print") && arguments.has("table")) {
                throw cli::UsageError("--table does not go with --print");
            }
            return arguments.has("print") ? print(arguments, argv) : openWindow(arguments, argv);
        }
        return 0;
    } catch (const cli::UsageError& error) {
        return complain(fmt::format("{} (see --help)", error.what()), cli::badUsage);
    }
}

} // namespace hmr::ui
