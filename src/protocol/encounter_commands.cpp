#include "tenfoot/detail/protocol/encounter_commands.hpp"

namespace tenfoot {

void Parley::validate(Faults& faults) const {
    if (ask == Ask::surrender && (offer_gp > 0 || offer_rations > 0))
        faults.push_back(
            {.path = "ask", .message = "no gift goes with a demand for surrender", .code = "invalid_value"});
}

void Evade::validate(Faults& faults) const {
    if (!through && (spike || door_spell))
        faults.push_back({.path = "through", .message = "missing; which door is barred?"});
    if (spike && door_spell) faults.push_back({.message = "give at most one of spike and door_spell"});
    if (door_spell.has_value() != caster_id.has_value())
        faults.push_back({.message = "give both door_spell and caster_id, or neither"});
}

void SpawnMonsters::validate(Faults& faults) const {
    first_group().validate(faults);
    if (stance_fixed && !stance) faults.push_back({.path = "stance_fixed", .message = "it needs a stance"});
    if (more_groups.empty()) return;
    std::int64_t most = first_group().count().most();
    for (const KeyedMonster& line : more_groups) most += std::max<std::int64_t>(1, line.count().most());
    if (most > limits::monsters) {
        faults.push_back({.path = "more_groups", .message = "a spawn is limited to 1,000 monsters", .code = "limit"});
    }
}

void SpawnNpcParty::validate(Faults& faults) const {
    if (count_dice && count_fixed) faults.push_back({.message = "give at most one of count_dice and count_fixed"});
}

}  // namespace tenfoot
