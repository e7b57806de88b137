#pragma once

#include "rules/campaign/references.h"
#include "rules/commands/characters.h"
#include "rules/commands/companies.h"
#include "rules/journal/links.h"
#include "ui/models/text.h"

#include <QCoreApplication>

#include <cstddef>
#include <deque>
#include <string>
#include <variant>
#include <vector>

namespace hmr::ui {

/// Finds words anywhere in a campaign, whatever their case or accents.
class Finder {
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    /// The index of a matching log entry.
    struct Logged {
        int entry = 0;
    };

    using Place = std::variant<Target, Logged>;

    struct Found {
        QString name;
        QString kind;
        /// The words around the match, if it was not in the name.
        QString context;
        Place place;
    };

    explicit Finder(Shared<Campaign> campaign);

    /// Starts a new search for at most `most` items that contain every word of the query.
    void seek(const QString& query, int most);
    /// Searches a little further, so that typing never waits on the search. Returns false when finished.
    bool advance();
    /// Returns the results so far, with matches in names first.
    std::vector<Found> found() const;

private:
    struct Item {
        Found found;
        QString foldedName;
        QString foldedText;
    };

    void add(const std::string& name, const QString& kind, const std::string& text, Place place);
    void addCharacter(const Character& character);
    void addCompany(const Company& company);
    /// Indexes the next item of the campaign. Returns a measure of the work done, or 0 if no item is left.
    int addNext();
    void consider(const Item& item);

    Shared<Campaign> campaign_;
    Directory directory_;
    /// The items indexed so far. Log entries come last.
    std::deque<Item> items_;
    int added_ = 0;
    QStringList words_;
    bool withLog_ = false;
    int most_ = 0;
    std::size_t next_ = 0;
    std::vector<Found> byName_;
    std::vector<Found> byText_;
};

/// Whether folded text has every word of a query.
bool hasWords(const QString& foldedText, const QString& query);

} // namespace hmr::ui
