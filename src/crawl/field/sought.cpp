#include "crawl/field/field.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"

/// Those who are met in the open for a reason: quarry, a hoard's guardians, and a castle's patrol.
namespace tenfoot {
namespace {

constexpr int rations_per_hit_die = 5;
constexpr int toll_gp_per_head = 10;

bool is_here(const Game& game, GroupMemory role) {
    return any_of(game.encounter->groups, [&](const Group& group) { return group.memory.has(role); });
}

void butcher_the_kill(Game& game) {
    int rations = 0;
    for (const Creature& foe : game.foes()) {
        if (!foe.living() && foe.is(Category::animal) && group_of(game, foe).memory.has(GroupMemory::quarry))
            rations += rations_per_hit_die * foe.now.hit_dice;
    }
    if (rations == 0) return;
    game.emit(HuntEvent{HuntEvent::butchered, rations});
    add_to_pile(game, {.items = {Item{.base = game.catalog->equipment("rations_standard"), .quantity = rations}}},
                Owner::nobody);
}

}  // namespace

void take_what_was_sought(Game& game, bool won) {
    if (is_here(game, GroupMemory::quarry)) butcher_the_kill(game);
    if (!won || !is_here(game, GroupMemory::guardians)) return;
    const auto lies_here = [&](const BuriedHoard& hoard) { return hoard.at == game.journey->at; };
    if (BuriedHoard* hoard = first_where(game.wilds.edit().hoards, lies_here)) hoard->guardians.reset();
}

int toll_asked(const Game& game) {
    const Encounter& encounter = *game.encounter;
    if (encounter.fought || encounter.chase || !is_here(game, GroupMemory::patrol)) return 0;
    return toll_gp_per_head * count_where(game.party(), [](const Creature& member) { return member.living(); });
}

}  // namespace tenfoot
