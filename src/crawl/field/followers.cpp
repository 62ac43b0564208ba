#include "crawl/field/followers.hpp"

#include "crawl/field/field.hpp"
#include "tenfoot/core/monsters.hpp"

namespace tenfoot {
namespace {

void take_into_service(Game& game, Creature& monster, Bond bond) {
    game.roster.change_role(monster.handle, bond.mount_id.empty() ? Role::follower : Role::animal);
    monster.sheet.edit().bond = std::move(bond);
    game.allied = true;
    report_follower(game, FollowerEvent::joined, monster);
}

}  // namespace

void befriend(Game& game, Creature& foe, Bond bond) {
    Group& group = group_of(game, foe);
    if (group.members.size() > 1) {
        group.members.erase_if([&](Handle member) { return member == foe.handle; });
    } else {
        group.left = true;
        add_to_pile(game, group.treasure.take(), Owner::nobody);
    }
    foe.feet = 0;
    bond.uncounted = !foe.sheet->counted;
    take_into_service(game, foe, std::move(bond));
}

Creature& call_follower(Game& game, const MonsterTemplate& kind, Bond bond, std::optional<int> hit_dice, Text name) {
    Creature& monster = spawn_monster(game, kind);
    CreatureSheet& sheet = monster.sheet.edit();
    sheet.name = std::move(name);
    sheet.counted = true;
    if (hit_dice && *hit_dice != monster.now.hit_dice) {
        sheet.drained_hit_dice = kind.hit_dice.count - *hit_dice;
        monster.hp = monster.max_hp = game.dice[Stream::monster_spawn].roll(*hit_dice * d8);
        refresh(monster);
    }
    take_into_service(game, monster, std::move(bond));
    start_regenerating(game, monster);
    return monster;
}

void forget_emptied_groups(Game& game) {
    Encounter::Groups& groups = game.encounter->groups;
    groups.erase_if([&](const Group& group) { return first_of(game, group).in_party(); });
    for (const Group& group : groups) {
        for (Creature& foe : monsters_of(game, group)) foe.group = place_of(game, group);
    }
}

Text follower_name(const Game& game, const Creature& follower) {
    if (follower.kind && !follower.sheet->name.empty()) return follower.sheet->name;
    int place = 0, namesakes = 0;
    for (const Creature& other : game.followers()) {
        namesakes += other.apparent_name() == follower.apparent_name() ? 1 : 0;
        if (other.handle == follower.handle) place = namesakes;
    }
    return place > 1 ? Text(follower.apparent_name().str() + ' ' + std::to_string(place)) : follower.apparent_name();
}

void report_follower(const Game& game, FollowerEvent::Code code, const Creature& follower) {
    if (!game.reports<FollowerEvent>()) return;
    const Bond& bond = *follower.sheet->bond;
    game.emit(FollowerEvent{code, follower.id, follower_name(game, follower), bond.master_id, bond.tie});
}

}  // namespace tenfoot
