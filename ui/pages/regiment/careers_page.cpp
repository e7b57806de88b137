#include "ui/pages/regiment/careers_page.h"

namespace hmr::ui {

namespace {

QWidget* manChooser(Session& session) {
    return makeChooser(
        session, tr("Whose career"),
        [&session] {
            ChooserOptions options;
            for (const auto& man : session.campaign().roster.all()) {
                options.current = &*man == session.current() ? countOf(options.names) : options.current;
                options.names << qt(fullName(*man, session.rules()));
            }
            return options;
        },
        [&session](int index) { session.select(session.campaign().roster.all().at(index)->id); });
}

} // namespace

CareersPage::CareersPage(PageContext pageContext)
    : GamePage(tr("Careers"), "careers", "army-list", manChooser(pageContext.session)) {
    addTab(
        tr("His career"),
        [this, pageContext] { return careerTab(pageContext, [this] { turnTo(ArmyList); }); }, "sheet");
    addTab(tr("Army List"), [pageContext] { return armyListTab(pageContext); });
    addTab(tr("Summer campaign"), [pageContext] { return summerTab(pageContext); });
    addTab(tr("Captivity"), [pageContext] { return captivityTab(pageContext); });
}

} // namespace hmr::ui
