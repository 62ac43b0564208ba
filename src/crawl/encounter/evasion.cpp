#include "crawl/encounter/encounter.hpp"
#include "crawl/world/chart.hpp"
#include "crawl/world/open_air.hpp"

/// Getting away in the wilderness, where a pursuit goes by days.
namespace tenfoot {
namespace {

constexpr int longest_flight = 30;

bool gives_cover(const Game& game) { return EnumSet{Terrain::forest, Terrain::jungle}.has(tract_here(game).terrain); }

/// The party lost the first round, and has not yet had one of its own.
bool is_off_guard(const Game& game) {
    const Encounter& encounter = *game.encounter;
    return encounter.plight.has(Plight::ambushed) && encounter.round <= 1 && !encounter.fought && !encounter.chase;
}

/// SRD, Evasion and Pursuit: the few slip away from the many.
int chance_by_numbers(int fleeing, int pursuers) {
    struct Row {
        int most_fleeing;
        std::array<int, 2> most_pursuers;
        std::array<int, 3> percent;
    };
    static constexpr std::array<Row, 4> rows{{{4, {1, 3}, {50, 70, 90}},
                                              {12, {3, 8}, {35, 50, 70}},
                                              {24, {6, 16}, {25, 35, 50}},
                                              {limits::number, {10, 30}, {10, 25, 35}}}};
    const Row& row = *first_where(rows, [&](const Row& one) { return fleeing <= one.most_fleeing; });
    return row.percent[pursuers <= row.most_pursuers[0] ? 0 : pursuers <= row.most_pursuers[1] ? 1 : 2];
}

void get_away(Game& game) {
    game.emit(EvasionEvent{EvasionEvent::succeeded});
    close_encounter(game, game.encounter->chase ? EncounterOutcome::escaped : EncounterOutcome::evaded);
}

/// Nobody sleeps, or minds the way.
void run_for_a_day(Game& game) {
    Encounter& encounter = *game.encounter;
    if (!encounter.chase) encounter.chase = Chase{.gap = nearest_pursuer(game).value_or(0)};
    encounter.chase->round = std::min(encounter.chase->round + 1, longest_flight);
    encounter.plight = {};
    encounter.field = battlefield_here(game);
    leave_the_field(game);

    Journey& journey = *game.journey;
    journey.day = MarchingDay{.began = game.clock, .marched = forced_march};
    journey.days_marched = std::min(journey.days_marched + 1, limits::number);
    const auto rolled = static_cast<HexDirection>(game.dice[Stream::encounter].die(6) - 1);
    const HexSides barred = barred_sides(game);
    const HexDirection heading = nearest_open_side(barred, rolled, 1);
    pass_rounds(game, rounds_per_day, Abed::no);
    if (!anyone_standing(game)) return end_in_defeat(game);
    if (!barred.has(heading)) enter_hex(game, journey.at.toward(heading), journey.reckoned.toward(heading), heading);

    const int days = encounter.chase->round;
    if (tract_here(game).town) {
        game.emit(FlightEvent{FlightEvent::sheltered, days, heading});
        return close_encounter(game, EncounterOutcome::escaped);
    }
    const bool caught = pursuit_speed(game) > party_speed(game) && game.dice[Stream::encounter].die(2) == 1;
    game.emit(FlightEvent{caught ? FlightEvent::caught : FlightEvent::pursued, days, heading});
    if (!caught) return;
    encounter.chase->gap = melee_feet;
    open_battle(game);
}

/// Before any bound.
int chance_at_equal_speed(const Game& game) {
    const auto is_up = [](const Creature& one) { return one.active(); };
    int pursuers = 0;
    for (const Group& group : game.encounter->groups)
        pursuers += group.broken || group.left ? 0 : count_where(monsters_of(game, group), is_up);
    const int fleeing = count_where(game.party(), is_up) + count_where(game.followers(), is_up);
    return chance_by_numbers(fleeing, pursuers) + (gives_cover(game) ? 25 : 0);
}

int chance_of_evading(const Game& game) {
    const std::optional<int> theirs = pursuit_speed(game);
    if (!theirs || (!game.encounter->chase && !would_give_chase(game))) return 100;
    if (game.encounter->monsters_owe_round || is_off_guard(game)) return plain_chance_of_evading(game);
    const int ours = party_speed(game);
    return std::clamp(chance_at_equal_speed(game) + (ours >= 2 * *theirs ? 25 : *theirs >= 2 * ours ? -25 : 0), 5, 100);
}

}  // namespace

int plain_chance_of_evading(const Game& game) {
    if (game.encounter->monsters_owe_round) return 100;
    if (is_off_guard(game)) return gives_cover(game) ? 10 : 0;
    return std::min(chance_at_equal_speed(game), 100);
}

void evade_overland(Game& game) {
    if (const int chance = chance_of_evading(game); chance < 100) {
        const int roll = game.dice[Stream::encounter].die(100);
        game.emit(EvasionRolledEvent{chance, roll, roll <= chance});
        if (roll > chance) {
            game.emit(EvasionEvent{EvasionEvent::pursuit});
            return run_for_a_day(game);
        }
    }
    get_away(game);
}

}  // namespace tenfoot
