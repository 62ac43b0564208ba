#include "crawl/wilderness/wilderness.hpp"
#include "tenfoot/core/effects.hpp"

/// Camps, and the rest that the road asks for.
namespace tenfoot {
namespace {

constexpr Rounds nights_sleep = 8 * rounds_per_hour;
constexpr int days_before_weariness = 6;

Rounds length_of(const Game& game, RestKind kind) {
    if (kind == RestKind::turn) return next_turn_boundary(game.clock) - game.clock;
    if (kind == RestKind::day) return rounds_per_day;
    return std::max(nights_sleep, game.adventure->next_twilight(game.clock, Twilight::dawn) - game.clock);
}

}  // namespace

bool camp(Game& game, RestKind kind, bool hidden) {
    const Doing doing = kind == RestKind::turn ? Doing::waiting : hidden ? Doing::hiding : Doing::camping;
    const bool whole = spend_hours(game, length_of(game, kind), doing, kind == RestKind::day ? Abed::yes : Abed::no);
    // What the dark hid on coming here, the morning shows.
    if (whole && kind != RestKind::turn) survey(game);
    return whole;
}

void count_rest(Game& game, RestKind kind) {
    Journey& journey = *game.journey;
    if (kind == RestKind::night && journey.day) journey.day->slept = true;
    if (kind == RestKind::night) feel_the_road(game);
    if (kind != RestKind::day) return;
    journey.day.reset();
    journey.days_marched = 0;
    const int eased = release_where(game, [](const Effect& effect) { return effect.marks.has(Mark::road_weary); });
    if (std::exchange(journey.overmarched, false) || eased > 0) game.emit(RestOwedEvent{RestOwedEvent::taken});
}

void feel_the_road(Game& game) {
    if (game.journey->days_marched < days_before_weariness) return;
    bool wearied = false;
    for (const Creature& member : game.party()) {
        if (!member.active() || member.now.marks.has_any({Mark::road_weary, Mark::tireless})) continue;
        const std::array penalties{Modifier{ModifierKind::attack_bonus, -1}, Modifier{ModifierKind::damage_bonus, -1}};
        attach(game, member.id, {.kind = "road_weariness", .marks = {Mark::road_weary}, .stacking = Stacking::ignore},
               {.modifiers = penalties});
        wearied = true;
    }
    if (wearied) game.emit(RestOwedEvent{RestOwedEvent::owed});
}

}  // namespace tenfoot
