#include "crawl/field/battlefield.hpp"

#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {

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
        if (member.living() && places-- > 0 && !member.has(Mark::swallowed)) members.push_back(&member);
    }
    return members;
}

Rank visible_front_rank(const Game& game) {
    Rank members = party_ranks(game, 1);
    members.erase_if([](const Creature* member) { return member->has(Condition::invisible); });
    return members;
}

const Creature* target_in(const Game& game, const Group& group, const Creature& member) {
    const Effect* inside = member.has(Mark::swallowed) ? find_effect(game, member.id, Mark::swallowed) : nullptr;
    int places = inside ? limits::number : rank_width(game);
    for (const Creature& monster : monsters_of(game, group)) {
        if (!monster.living()) continue;
        if (inside ? monster.id == inside->source : can_see(member, monster)) return &monster;
        if (--places == 0) break;
    }
    return nullptr;
}

Rank footprint(const Game& game, const Group& group, int span_feet) {
    Rank caught;
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.living()) caught.push_back(&monster);
    }
    if (game.rules.aoe_friendly_fire && in_reach(game, group) && !game.encounter->chase)
        caught.append(party_ranks(game, 1));
    const auto ranks = static_cast<std::size_t>(std::max(0, ranks_covered(span_feet)));
    caught.truncate(ranks * static_cast<std::size_t>(rank_width(game)));
    return caught;
}

int cover_of(const Game& game, const Creature& member) {
    const auto shields = [&](const Creature& other) {
        return other.has(Mark::shields_rank) && other.living() && &other != &member;
    };
    if (!any_of(game.party(), shields)) return 0;
    const auto rank_of = [&](const Creature& one) {
        int ahead = 0;
        for (const Creature& other : game.party()) {
            if (other.handle == one.handle) break;
            if (other.living()) ++ahead;
        }
        return ahead / rank_width(game);
    };
    return any_of(game.party(),
                  [&](const Creature& other) { return shields(other) && rank_of(other) == rank_of(member); });
}

Creatures edit_all(Game& game, const Rank& rank) {
    Creatures creatures;
    for (const Creature* creature : rank) creatures.push_back(&game[creature->handle]);
    return creatures;
}

}  // namespace tenfoot
