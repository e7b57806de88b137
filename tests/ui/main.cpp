#include "support/runner.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLocale>
#include <QLoggingCategory>
#include <QStandardPaths>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QLoggingCategory::setFilterRules("default.warning=false");
    // Numbers and text must come out the same where a comma is the decimal point.
    QLocale::setDefault(QLocale::German);
    QStandardPaths::setTestModeEnabled(true);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    int qtArguments = 1;
    const QApplication application(qtArguments, argv);
    hmr::ui::chooseFont();
    return hmr::runTests(argc, argv);
}
