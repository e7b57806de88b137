#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/links.h"
#include "rules/journal/note.h"

#include <QContextMenuEvent>
#include <QImage>
#include <QKeyEvent>
#include <QResizeEvent>
#include <QString>
#include <QTextBrowser>
#include <QTextCharFormat>
#include <QUrl>

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr::ui {

/// Shows a note. It takes no HTML, opens nothing outside the campaign, and shows only the campaign's
/// pictures.
class MarkdownView : public QTextBrowser {
    Q_OBJECT

public:
    MarkdownView();

    void display(const Campaign& campaign, const Note& note);

    /// Returns the note's first boxed passage, if it has one.
    const std::optional<Handout>& firstPassage() const { return firstPassage_; }

    QVariant loadResource(int type, const QUrl& name) override;

signals:
    /// The user has followed a link. The link has no target if nothing in the campaign has its name.
    void followed(const Piece& link);
    /// The user has clicked a roll that the note calls for.
    void called(const hmr::CalledRoll& roll);
    /// The user has clicked a picture, or the link under a boxed passage.
    void handedOut(const hmr::Handout& handout);
    /// The user has right-clicked one of those.
    void audienceWanted(const hmr::Handout& handout, const QPoint& place);

protected:
    /// Tab leaves the view, and Left and Right move from link to link.
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void render();
    void restyle();
    void markRolls();
    void markHandouts();
    /// Returns the format of a link that does this when it is clicked.
    QTextCharFormat linkTo(std::function<void()> act, const QString& tip);

    std::optional<NoteId> shown_;
    /// The note, the GM's part, and the notes that link to it.
    std::array<std::string, 3> parts_;
    std::vector<Piece> links_;
    std::vector<std::function<void()>> acts_;
    std::map<QString, Handout> handouts_;
    std::optional<Handout> firstPassage_;
    std::optional<RulesInForce> rules_;
    Pictures pictures_;
    std::map<PictureId, QImage> decoded_;
    int renderedWidth_ = 0;
};

} // namespace hmr::ui
