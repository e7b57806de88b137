#include "rules/character/merge.h"

#include "core/lookup.h"
#include "core/names.h"
#include "rules/character/advancement.h"
#include "rules/character/points.h"
#include "rules/character/sheet_parts.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Entries = std::vector<XpEntry>;

/// Gives the played version's id to each row that was made on both sides, and returns those rows.
template <class Row, class Alike>
std::vector<Row> matchRows(const std::vector<Row>& played, std::vector<Row>& home, std::vector<Row>& base,
                           Alike alike) {
    std::vector<Row> matched;
    for (Row& row : home) {
        const auto twin = std::ranges::find_if(played, [&](const Row& other) {
            return findById(home, other.id) == nullptr && findById(base, other.id) == nullptr &&
                   alike(row, other);
        });
        if (twin == played.end() || findById(played, row.id) != nullptr) {
            continue;
        }
        if (Row* earlier = findById(base, row.id)) {
            earlier->id = twin->id;
        }
        row.id = twin->id;
        matched.push_back(row);
    }
    return matched;
}

class SheetMerge {
public:
    SheetMerge(SheetVersions versions, Conflicts& conflicts, const CharacterRules& rules)
        : base_(std::move(versions.base)), played_(std::move(versions.played)),
          home_(std::move(versions.home)), playedIs_(versions.playedIs), conflicts_(conflicts), rules_(rules),
          merged_(played_) {}

    Character run() {
        matchTwins();
        // The ledger is merged by entry first. A part that both sides changed then settles its own entries.
        std::erase_if(merged_.xp, [&](const XpEntry& entry) {
            return isOld(entry) && findById(home_.xp, entry.id) == nullptr;
        });
        for (const XpEntry& entry : home_.xp) {
            if (!isOld(entry) && findById(played_.xp, entry.id) == nullptr) {
                merged_.xp.push_back(entry);
            }
        }
        for (const SheetPart& part : partsOf(played_, home_, rules_)) {
            if (base_) {
                mergeWithBase(part, *base_);
            } else {
                mergeWithoutBase(part);
            }
        }
        if (playedIs_ == Version::Here) {
            askAboutLostAwards();
            askAboutDebt();
        }
        for (Problem& problem : merged_.problems) {
            if (const Problem* paid = findById(played_.problems, problem.id)) {
                problem.paidIn = paid->paidIn;
            }
        }
        merged_.stage = std::max(played_.stage, home_.stage);
        fitWounds(merged_, rules_);
        return std::move(merged_);
    }

private:
    using Kind = SheetPart::Kind;

    bool isOld(const XpEntry& entry) const {
        return base_ ? findById(base_->xp, entry.id) != nullptr
                     : findById(played_.xp, entry.id) != nullptr && findById(home_.xp, entry.id) != nullptr;
    }

    static bool paysFor(const XpEntry& entry, const SheetPart& part) {
        return entry.amount <= 0 && part.boughtBy && part.boughtBy(purchaseIn(entry));
    }

    Entries newPurchases(const Character& side, const SheetPart& part) const {
        Entries entries;
        std::ranges::copy_if(side.xp, std::back_inserter(entries),
                             [&](const XpEntry& entry) { return !isOld(entry) && paysFor(entry, part); });
        return entries;
    }

    void matchTwins() {
        Character none;
        Character& base = base_ ? *base_ : none;
        matchRows(played_.problems, home_.problems, base.problems, [](const Problem& a, const Problem& b) {
            return a.kind == b.kind && sameName(a.detail, b.detail);
        });
        home_.magic.edit([&](Magician& home) {
            base.magic.edit([&](Magician& earlier) {
                matchRows(played_.magic->spells, home.spells, earlier.spells,
                          [](const Spell& a, const Spell& b) { return sameName(a.name, b.name); });
            });
        });
        const auto twins =
            matchRows(played_.reputations, home_.reputations, base.reputations,
                      [](const Reputation& a, const Reputation& b) {
                          return sameParty(a, b) || (a.kind == b.kind && sameName(a.party, b.party) &&
                                                     sameName(a.nature, b.nature));
                      });
        // The ledger does not name a new Reputation, so each twin cancels one such purchase from home.
        auto playedEntries = played_.xp;
        for (const Reputation& twin : twins) {
            const auto began = [&](const XpEntry& entry) {
                return !isOld(entry) && purchaseIn(entry) == newReputationPurchase(twin.kind);
            };
            const auto first = std::ranges::find_if(playedEntries, began);
            const auto second = std::ranges::find_if(home_.xp, began);
            if (first != playedEntries.end() && second != home_.xp.end()) {
                playedEntries.erase(first);
                home_.xp.erase(second);
            }
        }
    }

    /// Makes the part, and what the ledger says of it, as one side has them.
    void take(const SheetPart& part, const Character& side) {
        if (!part.same(merged_, side)) {
            part.copy(merged_, side);
        }
        std::erase_if(merged_.xp, [&](const XpEntry& entry) {
            return paysFor(entry, part) && findById(side.xp, entry.id) == nullptr;
        });
        for (const XpEntry& entry : side.xp) {
            if (paysFor(entry, part) && findById(merged_.xp, entry.id) == nullptr) {
                merged_.xp.push_back(entry);
            }
        }
    }

    /// Where purchases alone took both sides up from one level, the higher stands and each step is paid once.
    bool mergePurchases(const SheetPart& part) {
        const Entries atTable = newPurchases(played_, part);
        const Entries atHome = newPurchases(home_, part);
        if (part.same(played_, home_)) {
            if (!atTable.empty()) {
                take(part, played_);
            }
            return true;
        }
        if (!part.level || atHome.empty() ||
            part.level(played_) - countOf(atTable) != part.level(home_) - countOf(atHome)) {
            return false;
        }
        if (atHome.size() > atTable.size()) {
            part.copy(merged_, home_);
        }
        for (std::size_t step = 0; step < std::min(atTable.size(), atHome.size()); ++step) {
            eraseById(merged_.xp, atHome[step].id);
        }
        return true;
    }

    /// If `playedStands`, the difference is only shown, and the user need not answer.
    void ask(const SheetPart& part, bool playedStands) {
        const bool here = playedIs_ == Version::Here;
        const auto answer =
            conflicts_.settle({.id = part.id,
                               .what = part.name,
                               .here = part.text(here ? played_ : home_),
                               .file = part.text(here ? home_ : played_),
                               .preset = playedStands ? std::optional(playedIs_) : std::nullopt});
        take(part, !answer ? (base_ ? *base_ : played_) : answer == playedIs_ ? played_ : home_);
    }

    /// The GM took these back after he sent the file, or else his campaign is an older copy.
    void askAboutLostAwards() {
        for (const XpEntry& entry : home_.xp) {
            if (entry.amount > 0 && findById(merged_.xp, entry.id) == nullptr &&
                conflicts_.settle({toHex(entry.id.bits), "XP", "",
                                   fmt::format("{:+}: {}", entry.amount, entry.reason), Version::Here}) ==
                    Version::File) {
                merged_.xp.push_back(entry);
            }
        }
    }

    /// The two sides may have spent the same XP on different things.
    void askAboutDebt() {
        const int left = experience(merged_).total();
        if (left >= 0 || experience(played_).total() < 0) {
            return;
        }
        std::vector<SheetPart> parts = partsOf(played_, home_, rules_);
        std::vector<std::string> bought;
        std::erase_if(parts, [&](const SheetPart& part) { return newPurchases(home_, part).empty(); });
        for (const XpEntry& entry : merged_.xp) {
            if (findById(played_.xp, entry.id) == nullptr &&
                std::ranges::any_of(parts, [&](const SheetPart& part) { return paysFor(entry, part); })) {
                bought.push_back(entry.reason);
            }
        }
        if (!bought.empty() &&
            conflicts_.settle({"debt", fmt::format("There is too little XP for {}", fmt::join(bought, ", ")),
                               "not bought", fmt::format("bought, with a debt of {} XP", -left)}) ==
                Version::Here) {
            for (const SheetPart& part : parts) {
                take(part, played_);
            }
        }
    }

    void mergeWithBase(const SheetPart& part, const Character& base) {
        // To delete a row that the other side has touched in any way is a conflict.
        const auto changed = [&](const Character& side, const Character& other) {
            return !part.same(base, side) || (part.text(other).empty() && part.text(base) != part.text(side));
        };
        if (part.same(played_, home_)) {
            mergePurchases(part);
        } else if (!changed(home_, played_)) {
            // The campaign may be an older copy than the one that sent the file, so the GM is shown this too.
            if (playedIs_ == Version::Here) {
                ask(part, true);
            }
        } else if (part.kind == Kind::Played) {
            ask(part, true);
        } else if (!changed(played_, home_)) {
            part.copy(merged_, home_);
        } else if (!mergePurchases(part) && !(part.combine && part.combine(merged_, base, played_, home_))) {
            ask(part, false);
        }
    }

    void mergeWithoutBase(const SheetPart& part) {
        if (mergePurchases(part)) {
            return;
        }
        const bool lacked = part.text(played_).empty();
        const bool boughtAtHome = !newPurchases(home_, part).empty();
        if (lacked && (part.kind == Kind::Written || (boughtAtHome && !part.level))) {
            part.copy(merged_, home_);
            return;
        }
        // A man who has not been played has nothing to stand on, and his player may have rebuilt him.
        const bool unplayed = played_.stage != Stage::InPlay && newPurchases(played_, part).empty();
        const bool doubtful =
            part.kind == Kind::Written
                ? !part.text(home_).empty() && !sameName(part.text(played_), part.text(home_))
            : part.kind == Kind::Built ? boughtAtHome || (unplayed && !part.text(home_).empty())
                                       : part.kind == Kind::Owned && played_.stage == Stage::Building;
        ask(part, !doubtful);
    }

    std::optional<Character> base_;
    Character played_;
    Character home_;
    Version playedIs_;
    Conflicts& conflicts_;
    const CharacterRules& rules_;
    Character merged_;
};

} // namespace

Character mergeSheets(SheetVersions versions, Conflicts& conflicts, const CharacterRules& rules) {
    return SheetMerge(std::move(versions), conflicts, rules).run();
}

} // namespace hmr
