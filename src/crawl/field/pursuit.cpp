#include "crawl/field/field.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/encumbrance.hpp"

/// Who would follow a party that ran, and how fast it could.
namespace tenfoot {

int party_speed(const Game& game) {
    if (const int flying = game.outdoors() ? flying_rate(game) : 0; flying > 0) return flying;
    int slowest = limits::number;
    bool anyone_able = false;
    for (const Creature& member : game.party()) {
        if (!member.living()) continue;
        if (member.has(Condition::entangled)) return 0;
        anyone_able = anyone_able || member.able();
        slowest = std::min(slowest, exploring_rate(game, member));
    }
    for (const Creature& animal : game.followers()) {
        if (animal.active() && marches_along(game, animal)) slowest = std::min(slowest, rate_of_steed(game, animal));
    }
    return anyone_able ? slowest : 0;
}

bool pursues(const Game& game, const Group& group) {
    return !group.broken && !group.left && !is_barred(game, group) && running_speed(game, group, Gait::pursuing) > 0 &&
           any_of(monsters_of(game, group),
                  [](const Creature& monster) { return monster.can_move() && !monster.frightened(); });
}

std::optional<int> nearest_pursuer(const Game& game) {
    std::optional<int> nearest;
    for (const Group& group : game.encounter->groups) {
        if (pursues(game, group)) nearest = std::min(nearest.value_or(feet_to(game, group)), feet_to(game, group));
    }
    return nearest;
}

std::optional<int> pursuit_speed(const Game& game) {
    std::optional<int> fastest;
    for (const Group& group : game.encounter->groups) {
        if (pursues(game, group)) fastest = std::max(fastest.value_or(0), running_speed(game, group, Gait::pursuing));
    }
    return fastest;
}

bool outruns_pursuit(const Game& game) { return party_speed(game) > pursuit_speed(game); }

}  // namespace tenfoot
