#pragma once

#include "rules/campaign/commands.h"
#include "rules/campaign/company_commands.h"
#include "rules/campaign/references.h"
#include "ui/models/text.h"

#include <QCoreApplication>

#include <string>
#include <variant>
#include <vector>

namespace hmr::ui {

/// Finds words anywhere in a campaign, whatever their case or accents.
class Finder {
    Q_DECLARE_TR_FUNCTIONS(Finder)

public:
    /// A place in the log, for an entry that is found there.
    struct Logged {
        int entry = 0;
    };

    using Place = std::variant<Target, FightId, SkirmishId, Logged>;

    struct Found {
        QString name;
        QString kind;
        /// The words around the match, if it was not in the name.
        QString context;
        Place place;
    };

    explicit Finder(Shared<Campaign> campaign);

    /// Those with every word of the query, matches in names first.
    std::vector<Found> find(const QString& query, int most);

private:
    struct Item {
        Found found;
        QString foldedName;
        QString foldedText;
    };

    void add(const std::string& name, const QString& kind, const std::string& text, Place place);
    void addCharacter(const Character& character);
    void addCompany(const Company& company);
    void addLog();

    Shared<Campaign> campaign_;
    std::vector<Item> items_;
    bool hasLog_ = false;
};

/// Whether folded text has every word of a query.
bool hasWords(const QString& foldedText, const QString& query);

} // namespace hmr::ui
