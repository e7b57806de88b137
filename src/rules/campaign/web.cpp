#include "rules/campaign/web.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/character/people.h"
#include "rules/character/wounds.h"
#include "rules/company/company.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <variant>

namespace hmr {

namespace {

class Weaver {
public:
    explicit Weaver(const Campaign& campaign) : campaign_(campaign), directory_(directoryOf(campaign)) {}

    Web weave() {
        for (const Character* member : campaign_.roster.party()) {
            nodeFor(*member);
        }
        for (const auto& character : campaign_.roster.all()) {
            for (const Reputation& reputation : character->reputations) {
                if (onStrength(character->role) && isPlaceholder(reputation, campaign_.rules->character)) {
                    web_.placeholders.push_back({character->id, reputation});
                } else if (onStrength(character->role)) {
                    tie(nodeFor(*character), reputation);
                }
            }
        }
        for (const Company& company : *campaign_.companies) {
            for (const Reputation& reputation : company.reputations) {
                tie(place({Web::Node::Kind::Group, titleOf(company), company.id}), reputation);
            }
        }
        untangle();
        return web_;
    }

private:
    int place(Web::Node node) {
        const auto found = std::ranges::find_if(web_.nodes, [&](const Web::Node& other) {
            return other.target == node.target && other.kind == node.kind &&
                   (node.target || sameName(other.name, node.name));
        });
        if (found != web_.nodes.end()) {
            return static_cast<int>(found - web_.nodes.begin());
        }
        web_.nodes.push_back(std::move(node));
        return countOf(web_.nodes) - 1;
    }

    int nodeFor(const Character& character) {
        return place({character.role == Role::Party ? Web::Node::Kind::Party : Web::Node::Kind::Person,
                      shortName(character, campaign_.rules->character) +
                          (dead(character, campaign_.rules->character) ? " †" : ""),
                      character.id});
    }

    void tie(int holder, const Reputation& reputation) {
        const Directory::Entry* named = directory_.named(reputation.party);
        named = named != nullptr && std::holds_alternative<RuleId>(named->id) ? nullptr : named;
        const auto target = reputation.person    ? Target(*reputation.person)
                            : reputation.company ? Target(*reputation.company)
                            : named == nullptr   ? std::optional<Target>()
                                                 : named->id;
        const auto* person = target ? std::get_if<CharacterId>(&*target) : nullptr;
        const bool group = reputation.kind == ReputationKind::Institutional ||
                           (target && std::holds_alternative<CompanyId>(*target));
        const int with = person != nullptr ? nodeFor(campaign_.roster.at(*person))
                                           : place({group ? Web::Node::Kind::Group : Web::Node::Kind::Person,
                                                    textOr(reputation.party, "Nobody yet"), target});
        web_.ties.push_back({holder, with, reputation});
    }

    /// Each goes to the average level of those that it is tied to, beginning from the party.
    void untangle() {
        const int count = countOf(web_.nodes);
        const auto party = std::ranges::count(web_.nodes, Web::Node::Kind::Party, &Web::Node::kind);
        std::vector<double> level(count, static_cast<double>(party));
        std::iota(level.begin(), level.begin() + party, 0);
        for (int pass = 0; pass < 3; ++pass) {
            std::vector<std::pair<double, int>> sums(count);
            for (const Web::Tie& tie : web_.ties) {
                for (const auto& [end, other] : {std::pair{tie.holder, tie.with}, {tie.with, tie.holder}}) {
                    sums[end] = {sums[end].first + level[other], sums[end].second + 1};
                }
            }
            for (auto node = party; node < count; ++node) {
                level[node] = sums[node].second == 0 ? level[node] : sums[node].first / sums[node].second;
            }
        }
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int node) { return level[node]; });
        std::vector<int> placeOf(count);
        std::vector<Web::Node> nodes;
        for (const int node : order) {
            placeOf[node] = countOf(nodes);
            nodes.push_back(web_.nodes[node]);
        }
        web_.nodes = std::move(nodes);
        for (Web::Tie& tie : web_.ties) {
            tie.holder = placeOf[tie.holder];
            tie.with = placeOf[tie.with];
        }
    }

    const Campaign& campaign_;
    Directory directory_;
    Web web_;
};

} // namespace

Web webOf(const Campaign& campaign) {
    return Weaver(campaign).weave();
}

} // namespace hmr
