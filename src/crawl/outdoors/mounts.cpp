#include "crawl/outdoors/outdoors.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

/// Getting on and off. SRD, Mounts; and Wilderness Adventuring, Flying Mounts.
namespace tenfoot {
namespace {

constexpr int hit_dice_to_lift_a_human = 6, hit_dice_to_lift_the_small = 3;

struct Saddle {
    Handle rider;
    Handle steed;
};
using Saddles = SmallVector<Saddle, 8>;

bool is_built_to_bear(const Creature& steed, const Creature& rider) {
    if (steed.role == Role::animal) return true;
    if (!steed.kind || steed.is(Category::person) || steed.is(Category::undead)) return false;
    if (steed.kind->mechanics.bears_rider) return true;
    return steed.is(Category::flying) &&
           steed.now.hit_dice >= (rider.character_class->small ? hit_dice_to_lift_the_small : hit_dice_to_lift_a_human);
}

Rejections check_seat(const Game& game, const Creature& rider, const Creature& steed) {
    const Bond& bond = *steed.sheet->bond;
    const Param animal{"animal", steed.id}, who{"character", rider.id};
    if (!is_at_hand(game, steed)) return refuse(Why::follower_outside, {{"character", steed.id}});
    if (!steed.can_move() || !bond.understands || !is_built_to_bear(steed, rider))
        return refuse(Why::mount_unfit, {animal, who});
    if (!bond.rider_id.empty() || !bond.team_id.empty()) return refuse(Why::mount_taken, {animal});
    const Encumbrance rule = game.rules.encumbrance;
    if (steed.role == Role::animal &&
        load_of(steed, rule) + weight_in_the_saddle(game, rider) > load_limit(steed, rule))
        return refuse(Why::mount_overloaded, {animal, who});
    return {};
}

int rate_under(const Game& game, const Creature& rider, const Creature& steed) {
    return steed.role == Role::animal ? laden_rate(steed, game.rules.encumbrance, weight_in_the_saddle(game, rider))
                                      : rate_of_steed(game, steed);
}

/// Null if each would be slower than walking.
const Creature* fastest_free(const Game& game, const Creature& rider, const Saddles& taken) {
    const Creature* best = nullptr;
    for (const Creature& steed : game.followers()) {
        const bool is_taken = any_of(taken, [&](const Saddle& seat) { return seat.steed == steed.handle; });
        if (is_taken || !check_seat(game, rider, steed).empty()) continue;
        const int rate = rate_under(game, rider, steed);
        if (best ? rate > rate_under(game, rider, *best) : rate >= rider.now.movement) best = &steed;
    }
    return best;
}

Checked<Saddles> check(const Game& game, const MountAnimal& command) {
    if (!game.journey) return refuse(Why::map_none);
    SmallVector<const Creature*, 8> riders;
    if (command.character_id) {
        TF_TRY(rider, known_member(game, *command.character_id));
        if (!rider->able()) return refuse(Why::member_incapacitated, {{"character", rider->id}});
        riders.push_back(rider);
    } else {
        for (const Creature& member : game.party()) {
            if (!member.able() || mount_kept_for(game, member)) continue;
            // The slowest are seated first, since the party goes at their pace.
            const auto rate = [](const Creature* one) { return one->now.movement; };
            riders.push_back(&member);
            std::rotate(std::ranges::upper_bound(riders.begin(), riders.end() - 1, rate(&member), {}, rate),
                        riders.end() - 1, riders.end());
        }
    }
    Saddles seats;
    if (command.animal_id && !riders.empty()) {
        const Creature* steed = find_by_id(game.followers(), *command.animal_id);
        if (!steed) return refuse(Why::unknown_member, {{"character", *command.animal_id}});
        TF_REQUIRE(check_seat(game, *riders.front(), *steed));
        seats.push_back({riders.front()->handle, steed->handle});
        return seats;
    }
    for (const Creature* rider : riders) {
        if (const Creature* steed = fastest_free(game, *rider, seats)) seats.push_back({rider->handle, steed->handle});
    }
    if (seats.empty()) return refuse(Why::mount_none_free);
    return seats;
}

void unseat(Game& game, Creature& steed) {
    const Id rider = std::exchange(steed.sheet.edit().bond->rider_id, {});
    game.emit(RidingEvent{RidingEvent::dismounted, rider, steed.id});
}

void apply(Game& game, const Saddles& seats) {
    for (const auto& [rider, steed] : seats) {
        if (const Creature* old = mount_kept_for(game, game[rider])) unseat(game, game[old->handle]);
        game[steed].sheet.edit().bond->rider_id = game[rider].id;
        game.emit(RidingEvent{RidingEvent::mounted, game[rider].id, game[steed].id});
    }
}

bool is_meant(const Dismount& command, const Creature& steed) {
    const Id& rider = steed.sheet->bond->rider_id;
    return !rider.empty() && command.character_id.value_or(rider) == rider &&
           command.animal_id.value_or(steed.id) == steed.id;
}

Rejections check(const Game& game, const Dismount& command) {
    if (command.character_id) TF_REQUIRE(known_member(game, *command.character_id).rejections());
    const bool any = any_of(game.followers(), [&](const Creature& steed) { return is_meant(command, steed); });
    return any ? Rejections{} : refuse(Why::mount_not_riding);
}

void apply(Game& game, const Dismount& command) {
    for (Creature& steed : game.followers()) {
        if (is_meant(command, steed)) unseat(game, steed);
    }
}

}  // namespace

TF_HANDLE(MountAnimal)
TF_HANDLE(Dismount)

void free_lost_riders_mounts(Game& game) {
    for (Creature& steed : game.followers()) {
        const Id& rider = steed.sheet->bond->rider_id;
        if (!rider.empty() && !find_by_id(game.party(), rider)) steed.sheet.edit().bond->rider_id = {};
    }
}

}  // namespace tenfoot
