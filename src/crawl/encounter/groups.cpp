#include "crawl/encounter/groups.hpp"

#include "tenfoot/protocol/battle_events.hpp"

namespace tenfoot {
namespace {

int through_mud(const Group& group, int rate) { return group.memory.has(GroupMemory::mired) ? rate / 10 : rate; }

}  // namespace

bool all_frightened(const Game& game, const Group& group) {
    return all_of(monsters_of(game, group),
                  [](const Creature& monster) { return !monster.living() || monster.frightened(); });
}

const Group* find_group(const Game& game, const Id& id) {
    const Group* group = game.encounter ? find_by_id(game.encounter->groups, id) : nullptr;
    return group && !group->left ? group : nullptr;
}

const Group& group_of(const Game& game, const Creature& monster) {
    const auto place = static_cast<int>(&monster - game.foes.data());
    return *first_where(game.encounter->groups, [&](const Group& group) { return contains(group.members, place); });
}

int running_speed(const Game& game, const Group& group, Gait gait) {
    if (const MonsterTemplate* kind = first_of(game, group).kind) return through_mud(group, kind->speed);
    int slowest = limits::number;
    for (const Creature& adventurer : monsters_of(game, group)) {
        if (gait == Gait::pursuing || adventurer.living()) {
            slowest = std::min(slowest, adventurer.now.movement[game.rules.encumbrance]);
        }
    }
    return through_mud(group, slowest);
}

int closing_rate(const Game& game, const Group& group, const Creature& leader) {
    return through_mud(group,
                       leader.kind ? leader.kind->encounter_rate : leader.now.movement[game.rules.encumbrance] / 3);
}

bool is_barred(const Game& game, const Group& group) {
    if (group.memory.has(GroupMemory::shut_out)) return true;
    const std::optional<Battle>& battle = game.encounter->battle;
    if (!is_walled(group) || !battle || !battle->wall) return false;
    return !battle->wall->element || first_of(game, group).now.hit_dice < 4;
}

void move_group(Game& game, Group& group, int distance) {
    group.distance = std::min(distance, 100 * limits::number);
    game.emit(GroupMovedEvent{group.id, group.distance});
}

Group& split_off(Game& game, Group& group, const Creatures& leaving) {
    Group part{.id = game.ids.next(IdPrefix::group),
               .label = group.label,
               .distance = group.distance,
               .line = group.line,
               .memory = group.memory};
    for (const Creature* monster : leaving) part.members.push_back(static_cast<int>(monster - game.foes.data()));
    group.members.erase_if([&](int place) { return contains(part.members, place); });
    return game.encounter->groups.emplace_back(std::move(part));
}

}  // namespace tenfoot
