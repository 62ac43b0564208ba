#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/stocking.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot {

std::shared_ptr<const Adventure> stocked_warren(int rooms, Seed seed) {
    // Rooms of two cells by two lie in rows of eight, off corridors that a spine joins at their west ends.
    constexpr int in_a_row = 8;
    const int rows = (rooms + in_a_row - 1) / in_a_row;
    Level level{.number = 1, .width = 2 * in_a_row + 1, .height = 3 * rows, .entrance = Cell{0, 0}};
    const auto join = [&](Cell cell, Direction side, Edge edge = {EdgeKind::open}) {
        level.edges.entries.push_back({edge_key(cell, side), std::move(edge)});
    };
    for (int y = 1; y < level.height; ++y) join({0, y}, Direction::north);

    Dice dice(seed, "warren");
    for (int room = 0; room < rooms; ++room) {
        const int x = 1 + 2 * (room % in_a_row);
        const int y = 1 + 3 * (room / in_a_row);
        for (const int column : {x, x + 1}) {
            join({column, y - 1}, Direction::west);
            join({column, y + 1}, Direction::north);
        }
        for (const int row : {y, y + 1}) join({x + 1, row}, Direction::west);
        join({x, y}, Direction::north, {EdgeKind::door, Door{.stuck = dice.die(6) == 1}});

        StockedRoom stock = stock_room(1, *Catalog::standard(), dice);
        Area& area = level.areas.emplace_back();
        area.id = std::to_string(room + 1);
        area.cells = {{x, y}, {x + 1, y}, {x, y + 1}, {x + 1, y + 1}};
        area.encounter = std::move(stock.encounter);
        area.treasure = std::move(stock.treasure);
    }
    return make_adventure(
        {.name = "A stocked warren", .town = {"Town"}, .dungeons = {{.id = "warren", .levels = {level}}}});
}

std::uint64_t behaviour_hash(int threads) {
    std::uint64_t hash = 0;
    const auto play = [&](const Scenario& scenario, std::int64_t runs) {
        hash = std::rotl(hash, 7);
        simulate(scenario, {.runs = runs, .threads = threads, .digests = &hash});
    };
    Ruleset optional_rules{
        .encumbrance = Encumbrance::detailed, .individual_initiative = true, .monster_tactics = true};
    for (const MonsterTemplate* kind : Catalog::standard()->monsters()) {
        play({.level = std::max(1, kind->hit_dice.count),
              .rules = optional_rules,
              .monsters = SpawnMonsters{.template_id = kind->id, .count_dice = d4},
              .bot = [] { return make_bot(BotKind::reckless); }},
             2);
    }
    play({.monsters = SpawnMonsters{.template_id = "goblin", .count_dice = 2 * d4}}, 300);
    play({.adventure = stocked_warren(8, 1), .level = 3}, 32);
    return hash;
}

}  // namespace tenfoot
