#include "tenfoot/detail/protocol/gates.hpp"

namespace tenfoot {

std::vector<Id> Gate::tolls() const {
    std::vector<Id> units;
    for (const Requirement& demand : demands()) {
        const HasItem* item = std::get_if<HasItem>(&demand);
        if (item && item->consumes) units.push_back(item->item_id);
    }
    return units;
}

void Gate::validate(Faults& faults) const {
    if (condition.has_value() != conditions.empty())
        faults.push_back({.message = "give exactly one of condition and conditions", .code = "invalid_gate"});
}

}  // namespace tenfoot
