#pragma once

#include "rules/commands/careers.h"
#include "support/table.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr {

/// A test campaign of men with careers, indexed from 0 in the order in which they were added.
class Mess : public Table {
public:
    using Typed = std::vector<std::string>;

    /// Adds a long-serving man, with Body 3, military ability 4 and 1,000 crowns.
    CharacterId add(const std::string& rank, const std::string& regiment, int level = 9);

    void order(const std::function<void(const CareerDraft&)>& rule, const Typed& typed = {}) {
        play(inCareers("order", rule), typed);
    }

    std::string objection(const std::function<void(const CareerDraft&)>& rule) {
        return refusal(inCareers("order", rule));
    }

    void change(int man, const std::function<void(Service&)>& how) {
        play(editService((*this)[man].id, "change", how));
    }

    const Service& service(int man = 0) const { return *serviceOf((*this)[man]); }

    ArmyView view() const { return armyOf(campaign()); }
};

} // namespace hmr
