#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {

void shed_unbearable_loads(Game& game) {
    for (const Handle bearer : std::exchange(game.loose_ends.loads, {})) {
        if (!game.in_town()) shed_excess(game, game[bearer]);
    }
}

void pass_rounds(Game& game, Rounds rounds, Abed abed) {
    TF_ASSERT(rounds >= 0);
    for (Effect& effect : game.effects) {
        if (!effect.marks.has(Mark::bed_rest) || !effect.expires) continue;
        if (abed == Abed::no || (abed == Abed::if_in_town && !game.in_town())) *effect.expires += rounds;
    }
    const Rounds first_day = game.clock / rounds_per_day;
    run_effects(game, rounds);
    if (game.adventure->provides.has_any({Provides::twilight, Provides::alarms}))
        ring_alarms(game, game.clock - rounds);
    if (!game.loose_ends.loads.empty()) shed_unbearable_loads(game);
    for (Rounds days = game.clock / rounds_per_day - first_day; days > 0; --days) take_provisions(game);
}

}  // namespace tenfoot
