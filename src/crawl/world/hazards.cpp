#include "core/webs.hpp"
#include "crawl/world/surroundings.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

/// Burning oil and webs.
namespace tenfoot {
namespace {

bool is_hazard(const Effect& effect) { return effect.marks.has_any({Mark::burning_oil, Mark::web}); }

void suffer_hazard(Game& game, const Effect& hazard, Creature& victim) {
    if (hazard.marks.has(Mark::burning_oil)) {
        const Blow flames{.keys = {DamageKey::fire}, .element = Element::fire, .oil = true};
        if (!absorbs(game, victim, flames))
            roll_damage(game, victim, d8, game.encounter ? Stream::effects : Stream::exploration, flames);
        return;
    }
    attach(game, victim.id,
           {.kind = "web", .condition = Condition::entangled, .marks = {Mark::web}, .stacking = Stacking::ignore},
           {.duration = time_to_break_free(victim),
            .level = hazard.caster_level.value_or(0),
            .dispellable = hazard.caster_level.has_value()});
}

}  // namespace

bool is_hazardous(const Game& game) { return any_of(game.effects, is_hazard); }

std::optional<Mark> hazard_on(const Game& game, const Id& place) {
    const Effect* hazard =
        first_where(game.effects, [&](const Effect& effect) { return is_hazard(effect) && effect.target == place; });
    if (!hazard) return std::nullopt;
    return hazard->marks.has(Mark::web) ? Mark::web : Mark::burning_oil;
}

void suffer_cell(Game& game, const Creatures& victims) {
    if (is_hazardous(game)) suffer_place(game, cell_ref_here(game), victims);
}

void suffer_place(Game& game, const Id& here, const Creatures& victims) {
    std::vector<Effect> hazards;  // Copies, since they add to the ledger.
    for (const Effect& effect : game.effects) {
        if (is_hazard(effect) && effect.target == here) hazards.push_back(effect);
    }
    for (const Effect& hazard : hazards) {
        for (Creature* victim : victims) {
            if (victim->active()) suffer_hazard(game, hazard, *victim);
        }
    }
}

}  // namespace tenfoot
