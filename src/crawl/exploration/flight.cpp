#include "crawl/encounter/encounter.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Running from an encounter, perhaps through a door that is then shut and barred by the ordinary commands.
namespace tenfoot {

TF_DECLARE_HANDLER(CloseDoor)
TF_DECLARE_HANDLER(WedgeDoor)
TF_DECLARE_HANDLER(CastSpell)

namespace {

const Power* barring_mode(const Spell* spell) {
    return spell ? first_where(spell->modes, [](const Power& mode) { return mode.deed == Deed::bar_door; }) : nullptr;
}

CastSpell casting_of(const Evade& command, const Power& mode) {
    return {*command.caster_id,
            *command.door_spell,
            mode.mode,
            mode.reversed,
            {"door:" + std::string(name_of(*command.through))}};
}

[[gnu::cold]] Rejections check_door(const Game& game, const Evade& command) {
    const Direction side = *command.through;
    if (game.outdoors()) return refuse(Why::evade_door_not_open);
    TF_TRY(door, door_toward(game, side));
    if (!clear_way(game, level_here(game), square_here(game), side)) return refuse(Why::evade_door_not_open);
    TF_REQUIRE(check_in_mode(game, CloseDoor{side}));
    if (command.spike) return check_in_mode(game, WedgeDoor{side});
    if (!command.door_spell) return {};
    const Power* mode = barring_mode(game.catalog->spell(*command.door_spell));
    if (!mode) return refuse(Why::evade_not_a_door_spell, {{"spell", *command.door_spell}});
    Game shut = game;
    swing_shut(shut, *door);
    return check_in_mode(shut, casting_of(command, *mode));
}

Rejections check(const Game& game, const Evade& command) {
    TF_REQUIRE(check_evading(game, command));
    return command.through ? check_door(game, command) : Rejections{};
}

void apply(Game& game, const Evade& command) {
    if (command.through) {
        const Position& here = *game.position();
        game.expedition.came_from = {{here.level, here.cell.toward(*command.through)}, opposite(*command.through)};
    }
    evade(game, command);
    // Pursuers open a door that is only shut.
    if (!command.through || !game.loose_ends.flight || game.mode() != Mode::exploring) return;
    game.loose_ends.bolted = true;
    run(game, CloseDoor{*command.through});
    if (command.spike) run(game, WedgeDoor{*command.through});
    if (command.door_spell) run(game, casting_of(command, *barring_mode(game.catalog->spell(*command.door_spell))));
}

}  // namespace

TF_HANDLE(Evade)

std::vector<Evade> flights_by_a_door(const Game& game) {
    std::vector<Evade> flights;
    if (!game.position()) return flights;
    for (const Direction side : values_of<Direction>) {
        const Door* door = known_door(game, side);
        if (!door || !game.dungeon->state_of(*door).open) continue;
        flights.push_back({.through = side});
        flights.push_back({.through = side, .spike = true});
        for (const Creature& member : game.party()) {
            const MemorizedSpell* held =
                first_where(member.sheet->memorized, [](const MemorizedSpell& one) { return barring_mode(one.spell); });
            if (held && takes_orders(member))
                flights.push_back({.through = side, .door_spell = held->spell->id, .caster_id = member.id});
        }
    }
    return flights;
}

}  // namespace tenfoot
