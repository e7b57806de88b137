#include "bench/bench.h"
#include "core/lookup.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLoggingCategory>

#include <exception>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main(int argc, char** argv) {
    try {
        if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        const std::vector<std::string> chosen(argv + 1, argv + argc);
        QLoggingCategory::setFilterRules("default.warning=false");
        const QApplication application(argc, argv);
        hmr::ui::chooseFont();
        std::cout << "| What | | Baseline | | Ratio |\n|---|---:|---|---:|---:|\n";
        for (const auto& [name, bench] : {std::pair{"odds", &hmr::benchOdds},
                                          {"forecast", &hmr::benchForecast},
                                          {"fight", &hmr::benchFightForecast},
                                          {"files", &hmr::benchFiles},
                                          {"start", &hmr::benchStart},
                                          {"keys", &hmr::benchKeys},
                                          {"drag", &hmr::benchDragging},
                                          {"map", &hmr::benchMap},
                                          {"phones", &hmr::benchPhones}}) {
            if (chosen.empty() || hmr::contains(chosen, name)) {
                bench();
            }
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
