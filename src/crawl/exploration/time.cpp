#include <functional>

#include "crawl/exploration/exploration.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

#include "crawl/encounter/encounter.hpp"

namespace tenfoot {
namespace {

constexpr int turns_before_fatigue = 6;
constexpr int turns_before_fatigue_when_deprived = 3;
constexpr int turns_to_catch_breath = 3;
constexpr EnumArray<RestKind, Rounds> turns_of_rest{{1, 48, turns_per_day}};

void tire(Game& game) {
    const bool deprived =
        any_of(game.party(), [](const Creature& member) { return member.active() && member.has(Mark::deprivation); });
    if (++game.expedition.unrested < (deprived ? turns_before_fatigue_when_deprived : turns_before_fatigue)) return;
    bool tired = false;
    for (const Creature& member : game.party()) {
        if (!member.active() || member.now.marks.has_any({Mark::fatigue, Mark::tireless})) continue;
        const std::array penalties{Modifier{ModifierKind::attack_bonus, -1}, Modifier{ModifierKind::damage_bonus, -1}};
        attach(game, member.id, {.kind = "fatigue", .marks = {Mark::fatigue}, .stacking = Stacking::ignore},
               {.modifiers = penalties});
        tired = true;
    }
    if (tired) game.emit(FatigueEvent{FatigueEvent::gained});
}

/// Nothing counts the turns, so they pass a day at a time: the party eats before the next day's effects.
void pass_quiet_turns(Game& game, std::int64_t turns, Abed abed) {
    const Rounds end = next_turn_boundary(game.clock) + (turns - 1) * rounds_per_turn;
    while (turns > 0 && game.clock < end) {
        pass_rounds(game, std::min(end - game.clock, rounds_per_day - game.clock % rounds_per_day), abed);
    }
}

struct Elapsed {
    std::int64_t turns = 0;
    bool met_wanderers = false;
};

Elapsed elapse(Game& game, std::int64_t turns, Pace pace) {
    const Abed abed = pace == Pace::abed ? Abed::yes : pace == Pace::travelling ? Abed::no : Abed::if_in_town;
    if (pace >= Pace::uneventful || game.mode() != Mode::exploring) {
        pass_quiet_turns(game, turns, abed);
        return {turns};
    }
    // Whoever the party could not get away from does not let it be for long.
    if (is_guarded(game)) {
        meet_residents(game);
        return {0, true};
    }
    Elapsed elapsed;
    while (elapsed.turns < turns && !elapsed.met_wanderers) {
        pass_rounds(game, next_turn_boundary(game.clock) - game.clock, abed);
        ++elapsed.turns;
        if (!leader_of(game)) break;
        if (pace == Pace::working) tire(game);
        const Wandering& wandering = level_here(game).wandering;
        if (!wandering.enabled || ++game.expedition.since_wandering < wandering.interval_turns) continue;
        game.expedition.since_wandering = 0;
        elapsed.met_wanderers = check_for_wanderers(game, pace);
    }
    return elapsed;
}

/// Whether there were any.
template <class Predicate>
bool release_in_marching_order(Game& game, Predicate unwanted) {
    int released = 0;
    for (const Creature& member : game.party()) {
        released +=
            release_where(game, [&](const Effect& effect) { return effect.target == member.id && unwanted(effect); });
    }
    return released > 0;
}

void recover(Game& game, std::int64_t turns_rested) {
    game.expedition.unrested = 0;
    const auto is_fatigue = [](const Effect& effect) { return effect.marks.has(Mark::fatigue); };
    if (release_in_marching_order(game, is_fatigue)) game.emit(FatigueEvent{FatigueEvent::recovered});
    for (Effect& effect : game.effects) {
        if (effect.marks.has(Mark::exhaustion)) effect.keep<kept::Rest>().taken += turns_rested;
    }
    const auto is_rested = [](const Effect& effect) {
        return effect.marks.has(Mark::exhaustion) && effect.keeps<kept::Rest>()->taken >= turns_to_catch_breath;
    };
    if (release_in_marching_order(game, is_rested)) game.emit(ExhaustionEvent{ExhaustionEvent::recovered});
}

/// False if it was broken.
bool lie_down(Game& game, const Rest& command) {
    if (game.outdoors()) {
        const Rounds began = game.clock;
        const bool whole = camp(game, command.kind, command.hidden);
        if (whole) recover(game, std::max<Rounds>(1, (game.clock - began) / rounds_per_turn));
        return whole;
    }
    const Elapsed elapsed =
        elapse(game, turns_of_rest[command.kind], command.kind == RestKind::day ? Pace::abed : Pace::resting);
    if (elapsed.turns > 0) recover(game, elapsed.turns);
    return !elapsed.met_wanderers;
}

void rest_once(Game& game, const Rest& command) {
    game.expedition.odometer = 0;
    if (!lie_down(game, command)) return game.emit(RestedEvent{RestedEvent::interrupted, command.kind});
    if (game.journey) count_rest(game, command.kind);
    for (Creature& member : game.party()) {
        if (command.kind != RestKind::turn && !member.sheet->slept) member.sheet.edit().slept = true;
        if (command.kind == RestKind::day && member.active()) heal_by_resting(game, member);
    }
    for (Creature& follower : game.followers()) {
        if (command.kind == RestKind::day && follower.active() && !follower.is(Category::undead))
            heal_by_resting(game, follower);
    }
    game.emit(RestedEvent{RestedEvent::rested, command.kind});
}

Rejections check(const Game& game, const Rest& command) {
    return command.hidden && game.position() && !is_shut_in(game) ? refuse(Why::rest_nowhere_to_hide) : Rejections{};
}

void apply(Game& game, const Rest& command) {
    const int living = count_where(game.party(), std::mem_fn(&Creature::living));
    const auto reason_to_stop = [&]() -> std::optional<RestEnd> {
        if (game.encounter) return RestEnd::interrupted;
        if (count_where(game.party(), std::mem_fn(&Creature::living)) < living) return RestEnd::death;
        for (const Creature& member : game.party()) {
            if (member.living() && member.sheet->food_days > 0) return RestEnd::food;
            if (member.living() && member.sheet->water_days > 0) return RestEnd::water;
        }
        return std::nullopt;
    };
    rest_once(game, command);
    if (command.days == 1) return;
    int days = 1;
    for (; days < command.days && !reason_to_stop(); ++days) rest_once(game, command);
    if (game.encounter) --days;
    game.emit(
        RestEndedEvent{days < command.days ? *reason_to_stop() : RestEnd::completed, days, command.days, game.clock});
}

}  // namespace

TF_HANDLE(Rest)

std::int64_t pass_turns(Game& game, std::int64_t turns, Pace pace) { return elapse(game, turns, pace).turns; }

void recover_from_delving(Game& game) { recover(game, 0); }

void spend_round(Game& game) {
    if (!game.encounter) return pass_rounds(game, 1);
    if (game.encounter->chase) return run_chase_round(game);
    end_round(game);
}

void spend_turn(Game& game) {
    game.expedition.odometer = 0;
    elapse(game, 1, Pace::working);
}

}  // namespace tenfoot
