#include "crawl/world/open_air.hpp"
#include "tenfoot/core/encumbrance.hpp"

/// Who is on what. A member keeps a mount through towns and dungeons, and is on it only in the open.
namespace tenfoot {

bool goes_below(const Creature& animal) { return mount_of(animal)->goes_below && animal.sheet->bond->team_id.empty(); }

const Creature* mount_kept_for(const Game& game, const Creature& member) {
    return first_where(game.followers(), [&](const Creature& one) { return one.sheet->bond->rider_id == member.id; });
}

[[gnu::noinline]] const Creature* charger_of(const Game& game, const Creature& member) {
    const Creature* steed = steed_of(game, member);
    return steed && mount_of(*steed) && mount_of(*steed)->charger ? steed : nullptr;
}

[[gnu::noinline]] int rate_of_steed(const Game& game, const Creature& steed) {
    if (steed.role == Role::animal) return marching_rate(game, steed, share_out_bodies(game));
    return std::max(steed.kind->speed, flying_speed(*steed.kind));
}

const Vehicle* vehicle_of(const Creature& follower) {
    return find_by_id(transport().vehicles, follower.sheet->bond->vehicle_id);
}

}  // namespace tenfoot
