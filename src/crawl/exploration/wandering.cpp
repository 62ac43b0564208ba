#include "crawl/exploration/exploration.hpp"
#include "tenfoot/core/stocking.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
bool is_shut_in(const Game& game) {
    const Area* area = area_here(game);
    if (!area) return false;
    const Level& level = level_here(game);
    return all_of(area->cells, [&](Cell cell) {
        const Square& square = level.at(cell);
        const auto leads_out = [&](Direction side) {
            const Square* beyond = clear_way(game, level, square, side);
            return beyond && beyond->area != area;
        };
        return square.area != area || (!leaves_level(game, level, square) && !any_of(values_of<Direction>, leads_out));
    });
}

namespace {

/// SRD, Dungeon Adventuring: monsters open any door that is not spiked shut or under a spell.
bool is_sealed_in(const Game& game) {
    const auto binds = [](const Effect& effect) {
        return effect.marks.has_any({Mark::portal_held, Mark::wizard_locked});
    };
    const auto is_spiked = [](const DoorState& door) { return door.wedged && !door.open; };
    if (!any_of(game.effects, binds) && !any_of(game.dungeon->doors, is_spiked)) return false;
    const Level& level = level_here(game);
    for (const Reached& reached : flood(game, [](Reached) { return true; })) {
        if (leaves_level(game, level, *reached.square)) return false;
        for (const Direction side : values_of<Direction>) {
            const Door* door = reached.square->borders[side].door;
            if (!door || !is_known(game, *door) || clear_way(game, level, *reached.square, side)) continue;
            if (!is_spellbound(game, *door) && !is_spiked(game.dungeon->state_of(*door))) return false;
        }
    }
    return true;
}

int wandering_chance(const Game& game, Pace pace) {
    int chance = level_here(game).wandering.chance_in_six;
    if (game.expedition.noise) ++chance;
    if (any_of(game.party(), [](const Creature& each) { return each.living() && each.has(Mark::continual_light); }))
        ++chance;
    if (pace != Pace::working && is_shut_in(game)) --chance;
    return std::clamp(chance, 0, 6);
}

}  // namespace

bool check_for_wanderers(Game& game, Pace pace) {
    const Level& level = level_here(game);
    const bool sealed = is_sealed_in(game);
    WanderingCheckEvent result{.chance = sealed ? 0 : wandering_chance(game, pace)};
    game.expedition.noise = false;
    if (std::exchange(game.expedition.shrieked, false) && !sealed && level.wandering.chance_in_six > 0) {
        result.encounter = true;
    } else if (result.chance > 0) {
        result.roll = game.dice[Stream::wandering].die(6);
        result.encounter = result.roll <= result.chance;
    }
    game.emit(result);
    if (!result.encounter) return false;

    const EncounterTable& table =
        level.wandering.table ? *level.wandering.table : game.catalog->encounter_table(level.number);
    const RolledEncounter met = roll_encounter(table, *game.catalog, game.dice[Stream::wandering]);
    if (!met.npc_party && met.monsters.empty()) return false;
    if (met.row->requires_ && !holds(game, *met.row->requires_)) return false;
    open_wandering_encounter(game, met);
    return true;
}

}  // namespace tenfoot
