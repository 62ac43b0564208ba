#include "crawl/field/battlefield.hpp"

#include "crawl/world/surroundings.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"

namespace tenfoot {

namespace {

const Creature* first_in_sight(const Game& game, const Group& group, const Creature& member) {
    return first_where(monsters_of(game, group),
                       [&](const Creature& one) { return one.active() && can_see(member, one); });
}

[[gnu::cold, gnu::noinline]] const Creature* target_from_within(const Game& game, const Group& group,
                                                                const Creature& member) {
    const Effect* inside = find_effect(game, member.id, Mark::swallowed);
    if (!inside) return first_in_sight(game, group, member);
    return first_where(monsters_of(game, group),
                       [&](const Creature& one) { return one.active() && one.id == inside->source; });
}

Rank first_rank(const Game& game) {
    Rank members;
    int places = party_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet > 0 || member.has(Mark::swallowed)) continue;
        members.push_back(&member);
        if (holds_a_place(member) && --places == 0) break;
    }
    if (game.allied) members.append(followers_in_front(game));
    return members;
}

}  // namespace

RangeTrack battlefield_here(const Game& game) {
    constexpr int abreast_in_the_open = 3;
    const int scale = game.outdoors() && !on_grid(game) ? feet_in_a_yard : 1;
    if (game.encounter->plight.has(Plight::ringed)) return {limits::number, limits::number, scale};
    const int room = game.outdoors() ? abreast_in_the_open : battle_width(game);
    const int abreast = game.rules.formation_width_limit ? room : limits::number;
    return {abreast, std::min(abreast, game.columns.value_or(abreast)), scale};
}

const Group* nearest_group(const Game& game) {
    const Group* nearest = nullptr;
    for (const Group& group : game.encounter->groups) {
        if (is_present(game, group) && (!nearest || feet_to(game, group) < feet_to(game, *nearest))) nearest = &group;
    }
    return nearest;
}

void place_group(Game& game, const Group& group, int feet) {
    for (Creature& monster : monsters_of(game, group)) monster.feet = feet;
}

[[gnu::noinline]] void move_group(Game& game, const Group& group, int feet) {
    if (on_grid(game)) return grid::move_group(game, group, feet);
    place_group(game, group, std::min(feet, 100 * limits::number));
    game.emit(GroupMovedEvent{group.id, feet_to(game, group)});
}

int encounter_rate(const Game& game, const Creature& member) {
    return on_this_ground(game, exploring_rate(game, member) / 3);
}

void advance(Game& game, Creature& member, const Group& group) {
    const int stride = std::min(feet_to_close(game, member, group), encounter_rate(game, member));
    if (stride == 0) return;
    game.emit(MemberMovedEvent{MemberMovedEvent::advanced, member.id, stride});
    const int ahead = stride - std::min(stride, member.feet);
    member.feet -= stride - ahead;
    if (ahead == 0) return;
    // Those who are holding off another group keep their places.
    const bool line_is_held = any_of(
        game.encounter->groups, [&](const Group& other) { return is_present(game, other) && in_reach(game, other); });
    for (const Lineup<Roster> band : {game.party(), game.followers()}) {
        for (Creature& other : band) {
            if (other.handle != member.handle && !line_is_held) other.feet += ahead;
        }
    }
    move_group(game, group, feet_to(game, group) - ahead);
}

void fall_back(Game& game, Creature& member, int feet) {
    member.feet = std::min(member.feet + feet, limits::number);
    game.emit(MemberMovedEvent{MemberMovedEvent::fell_back, member.id, feet});
}

void dress_line(Game& game) {
    int foremost = limits::number;
    for (const Creature& member : game.party()) {
        if (member.able() && !member.has(Mark::swallowed)) foremost = std::min(foremost, member.feet);
    }
    if (foremost == 0) return;
    for (const Creature& follower : game.followers()) {
        if (follower.role == Role::follower && follower.able() && !follower.has(Mark::swallowed))
            foremost = std::min(foremost, follower.feet);
    }
    if (foremost == 0 || foremost == limits::number) return;
    for (const Lineup<Roster> band : {game.party(), game.followers()}) {
        for (Creature& one : band) one.feet = std::max(0, one.feet - foremost);
    }
    for (const Group& group : game.encounter->groups) {
        if (!group.left) move_group(game, group, feet_to(game, group) + foremost);
    }
}

bool is_in_melee(const Game& game, const Creature& member) {
    if (on_grid(game)) return !engaged_with(game, member).empty();
    return in_front_rank(game, member) && any_of(game.encounter->groups, [&](const Group& group) {
               return in_reach(game, group) && is_present(game, group);
           });
}

[[gnu::noinline]] bool is_barred(const Game& game, const Group& group) {
    if (group.memory.has(GroupMemory::shut_out)) return true;
    const std::optional<Battle>& battle = game.encounter->battle;
    if (!is_walled(group) || !battle || !battle->wall) return false;
    return !battle->wall->element || first_of(game, group).now.hit_dice < 4;
}

Rank followers_in_front(const Game& game) {
    Rank followers;
    for (const Creature& follower : game.followers()) {
        const bool fights = follower.role == Role::follower && follower.living() && !follower.has(Mark::swallowed);
        if (fights && in_front_rank(game, follower)) followers.push_back(&follower);
    }
    return followers;
}

Rank party_ranks(const Game& game, int ranks) {
    Rank members;
    std::int64_t places = std::int64_t{ranks} * party_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet >= std::int64_t{10} * ranks) continue;
        if (places-- > 0 && !member.has(Mark::swallowed)) members.push_back(&member);
    }
    // Animals are behind the last rank.
    std::int64_t among_foes = std::int64_t{ranks} * rank_width(game);
    for (const Creature& one : game.followers()) {
        if (!one.living() || one.has(Mark::swallowed) || one.feet >= std::int64_t{10} * ranks || !is_at_hand(game, one))
            continue;
        if ((one.role == Role::animal ? places : among_foes)-- > 0) members.push_back(&one);
    }
    return members;
}

Rank every_rank(const Game& game) {
    Rank all = party_ranks(game, limits::number);
    if (on_grid(game)) all.erase_if([&](const Creature* one) { return !is_on_field(game, *one); });
    return all;
}

Rank front_rank(const Game& game, const Group& group) {
    return on_grid(game) ? grid::front_rank(game, group) : first_rank(game);
}

Rank visible_front_rank(const Game& game, const Creature& foe, int range_feet) {
    if (on_grid(game)) return grid::visible_front_rank(game, foe, range_feet);
    const auto is_no_mark = [&](const Creature* member) { return !can_see(foe, *member) || !member->active(); };
    Rank members = first_rank(game);
    members.erase_if(is_no_mark);
    if (!members.empty()) return members;
    members = every_rank(game);
    members.erase_if(is_no_mark);
    members.truncate(static_cast<std::size_t>(party_width(game)));
    return members;
}

const Creature* target_in(const Game& game, const Group& group, const Creature& member, Handle named) {
    if (member.has(Mark::swallowed)) [[unlikely]]
        return target_from_within(game, group, member);
    return on_grid(game) ? grid::target_in(game, group, member, named) : first_in_sight(game, group, member);
}

Rank footprint(const Game& game, const Group& group, int span_feet) {
    Rank caught;
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.living()) caught.push_back(&monster);
    }
    if (game.rules.aoe_friendly_fire && in_reach(game, group) && !game.encounter->chase)
        caught.append(front_rank(game, group));
    const auto ranks = static_cast<std::size_t>(std::max(0, ranks_covered(span_feet)));
    caught.truncate(ranks * static_cast<std::size_t>(rank_width(game)));
    return caught;
}

Creatures edit_all(Game& game, const Rank& rank) {
    Creatures creatures;
    for (const Creature* creature : rank) creatures.push_back(&game[creature->handle]);
    return creatures;
}

}  // namespace tenfoot
