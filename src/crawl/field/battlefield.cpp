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

[[gnu::cold]] const Creature* target_from_within(const Game& game, const Group& group, const Creature& member) {
    const Effect* inside = find_effect(game, member.id, Mark::swallowed);
    if (!inside) return first_in_sight(game, group, member);
    return first_where(monsters_of(game, group),
                       [&](const Creature& one) { return one.active() && one.id == inside->source; });
}

}  // namespace

RangeTrack battlefield_here(const Game& game) {
    return {game.rules.formation_width_limit ? battle_width(game) : limits::number};
}

void place_group(Game& game, const Group& group, int feet) {
    for (Creature& monster : monsters_of(game, group)) monster.feet = feet;
}

void move_group(Game& game, const Group& group, int feet) {
    place_group(game, group, std::min(feet, 100 * limits::number));
    game.emit(GroupMovedEvent{group.id, feet_to(game, group)});
}

int encounter_rate(const Game& game, const Creature& member) { return exploring_rate(game, member) / 3; }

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
    for (Creature& other : game.party()) {
        if (other.handle != member.handle && !line_is_held) other.feet += ahead;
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
    if (foremost == 0 || foremost == limits::number) return;
    for (Creature& member : game.party()) member.feet = std::max(0, member.feet - foremost);
    for (const Group& group : game.encounter->groups) {
        if (!group.left) move_group(game, group, feet_to(game, group) + foremost);
    }
}

bool is_in_melee(const Game& game, const Creature& member) {
    return in_front_rank(game, member) && any_of(game.encounter->groups, [&](const Group& group) {
               return in_reach(game, group) && is_present(game, group);
           });
}

bool is_barred(const Game& game, const Group& group) {
    if (group.memory.has(GroupMemory::shut_out)) return true;
    const std::optional<Battle>& battle = game.encounter->battle;
    if (!is_walled(group) || !battle || !battle->wall) return false;
    return !battle->wall->element || first_of(game, group).now.hit_dice < 4;
}

Rank party_ranks(const Game& game, int ranks) {
    Rank members;
    std::int64_t places = std::int64_t{ranks} * rank_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet >= std::int64_t{10} * ranks) continue;
        if (places-- > 0 && !member.has(Mark::swallowed)) members.push_back(&member);
    }
    return members;
}

Rank every_rank(const Game& game) { return party_ranks(game, limits::number); }

Rank front_rank(const Game& game) {
    Rank members;
    int places = rank_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet > 0 || member.has(Mark::swallowed)) continue;
        members.push_back(&member);
        if (holds_a_place(member) && --places == 0) break;
    }
    return members;
}

Rank visible_front_rank(const Game& game, const Creature& foe) {
    const auto is_no_mark = [&](const Creature* member) { return !can_see(foe, *member) || !member->active(); };
    Rank members = front_rank(game);
    members.erase_if(is_no_mark);
    if (!members.empty()) return members;
    members = every_rank(game);
    members.erase_if(is_no_mark);
    members.truncate(static_cast<std::size_t>(rank_width(game)));
    return members;
}

const Creature* target_in(const Game& game, const Group& group, const Creature& member) {
    if (member.has(Mark::swallowed)) [[unlikely]]
        return target_from_within(game, group, member);
    return first_in_sight(game, group, member);
}

Rank footprint(const Game& game, const Group& group, int span_feet) {
    Rank caught;
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.living()) caught.push_back(&monster);
    }
    if (game.rules.aoe_friendly_fire && in_reach(game, group) && !game.encounter->chase)
        caught.append(front_rank(game));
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
