#include "crawl/encounter/encounter.hpp"
#include "crawl/world/handler.hpp"

/// Going up again to those who have let the party be.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const ApproachGroup&) {
    const Area* area = area_here(game);
    const auto is_calm_here = [&](const Lair& lair) {
        const bool is_here =
            lair.spot ? lair.spot->level == area->level->index && area->level->at(lair.spot->cell).area == area
                      : lair.area == area->index && is_at_home(game, *area);
        return is_here && lair.stance >= Reaction::indifferent && !lair.unseen && game.clock >= lair.absent_until;
    };
    if (!area || game.expedition.truce != area->index || !any_of(*game.lairs, is_calm_here))
        return refuse(Why::approach_nobody);
    return check_hands(game);
}

void apply(Game& game, const ApproachGroup&) {
    game.expedition.truce.reset();
    meet_residents(game, true);
}

}  // namespace

TF_HANDLE(ApproachGroup)

}  // namespace tenfoot
