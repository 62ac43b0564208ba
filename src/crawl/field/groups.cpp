#include "crawl/field/groups.hpp"

#include "crawl/world/open_air.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

namespace tenfoot {
namespace {

int through_mud(const Group& group, int rate) { return group.memory.has(GroupMemory::mired) ? rate / 10 : rate; }

int speed_of(const Game& game, const MonsterTemplate& kind, Gait gait) {
    const std::optional<mechanic::SwiftForm>& form = kind.mechanics.swift_form;
    const bool takes_it = form && game.rules.monster_tactics && (form->pursues || gait == Gait::fleeing);
    const int speed = game.outdoors() ? std::max(kind.speed, flying_speed(kind)) : kind.speed;
    return takes_it ? std::max(speed, form->rate_feet) : speed;
}

}  // namespace

bool is_blood_spilt(const Game& game) {
    const auto bleeds = [](const Creature& one) { return one.active() && one.hp < one.max_hp; };
    return any_of(game.party(), bleeds) || any_of(game.foes(), bleeds);
}

bool all_frightened(const Game& game, const Group& group) {
    return all_of(monsters_of(game, group),
                  [](const Creature& monster) { return !monster.living() || monster.frightened(); });
}

int running_speed(const Game& game, const Group& group, Gait gait) {
    if (const MonsterTemplate* kind = group.steed ? group.steed : first_of(game, group).kind)
        return through_mud(group, speed_of(game, *kind, gait));
    int slowest = limits::number;
    for (const Creature& adventurer : monsters_of(game, group)) {
        if (gait == Gait::pursuing || adventurer.living()) {
            slowest = std::min<int>(slowest, adventurer.now.movement);
        }
    }
    return through_mud(group, slowest);
}

int closing_rate(const Game& game, const Group& group, const Creature& leader) {
    const MonsterTemplate* legs = group.steed ? group.steed : leader.kind;
    int rate = legs ? legs->encounter_rate : leader.now.movement / 3;
    if (legs && game.outdoors()) rate = std::max(rate, flying_speed(*legs) / 3);
    return through_mud(group, rate * game.encounter->field.scale);
}

Group& split_off(Game& game, Group& group, const Creatures& leaving) {
    TF_ASSERT(!leaving.empty() && leaving.size() < group.members.size());
    group.members.erase_if([&](Handle member) { return contains(leaving, &game[member]); });
    Group& part = game.encounter->groups.emplace_back(Group{.id = game.ids.next(IdPrefix::group),
                                                            .label = group.label,
                                                            .line = group.line,
                                                            .memory = group.memory,
                                                            .steed = group.steed});
    for (Creature* monster : leaving) enlist(game, part, *monster);
    return part;
}

}  // namespace tenfoot
