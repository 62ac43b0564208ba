#include "tenfoot/detail/protocol/ruling_commands.hpp"

#include "tenfoot/catalog/treasure_tables.hpp"

namespace tenfoot {

void MoveCreature::validate(Faults& faults) const {
    if (distance_feet.has_value() + area_id.has_value() + square.has_value() != 1)
        faults.push_back({.message = "give exactly one of distance_feet, area_id and square"});
}

void SetCharacter::validate(Faults& faults) const {
    if (ability.has_value() != score.has_value()) faults.push_back({.message = "give ability and score together"});
    if (!ability && !score && !level && !xp && !max_hp && !alignment && !name)
        faults.push_back({.message = "give something to change"});
}

void PlaceHoard::validate(Faults& faults) const {
    constexpr std::size_t most_types = 100;
    const std::size_t things = item_ids.size() + gems_gp.size();
    if (treasure_types.empty() && things == 0 && coins.count() == 0)
        faults.push_back({.message = "give treasure_types, coins, item_ids or gems_gp"});
    if (treasure_types.size() > most_types || things > limits::items_granted)
        faults.push_back({.message = "past the limit of 100 types and 10,000 things", .code = "limit"});
    for (const Text& letter : treasure_types) {
        if (!treasure_type(letter.view()))
            return faults.push_back({.path = "treasure_types", .message = "expected capitals from A to V"});
    }
}

void InventItem::validate(Faults& faults) const {
    if (item.has_value() == magic_item.has_value())
        faults.push_back({.message = "give exactly one of item and magic_item"});
}

}  // namespace tenfoot
