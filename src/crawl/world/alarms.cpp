#include <map>

#include "crawl/world/world.hpp"

/// The hours and the spans of time that triggers and quests wait for.
namespace tenfoot {
namespace {

/// Ten years may pass in one command. After so many, what recurs is not told again in it.
constexpr int most_rung = 5'000;

using Chimes = std::multimap<Rounds, Event>;

void ring_twilight(Game& game, Rounds before, Twilight moment, Chiming chiming, Chimes& chimes) {
    if (chiming == Chiming::latest) before = std::max(before, game.clock - rounds_per_day);
    const Rounds first = game.adventure->next_twilight(before, moment);
    for (Rounds at = first; at <= game.clock && game.just_rung++ < most_rung; at += rounds_per_day)
        chimes.emplace(at, DawnDuskEvent{moment, at});
}

void ring_alarm(Game& game, Rounds before, const Alarm& alarm, Chiming chiming, Chimes& chimes) {
    const Rounds* set = game.story->flag_rounds.find(alarm.since_flag);
    if (!set && !alarm.since_flag.empty()) return;
    const Rounds start = set ? *set : game.story->opened;
    const Rounds span = alarm.turns * rounds_per_turn;
    for (std::int64_t time = (before - start) / span + 1; start + time * span <= game.clock; ++time) {
        if (time > 1 && (!alarm.repeats || game.just_rung++ >= most_rung)) return;
        if (time > 1 && chiming == Chiming::latest) time = (game.clock - start) / span;
        const Rounds at = start + time * span;
        chimes.emplace(at, TimeElapsedEvent{alarm.turns, alarm.since_flag, time, at});
    }
}

}  // namespace

void ring_alarms(Game& game, Rounds before, Chiming chiming) {
    Chimes chimes;
    if (game.adventure->provides.has(Provides::twilight)) {
        for (const Twilight moment : values_of<Twilight>) ring_twilight(game, before, moment, chiming, chimes);
    }
    for (const Alarm& alarm : game.adventure->alarms) ring_alarm(game, before, alarm, chiming, chimes);
    for (const auto& [at, chime] : chimes) {
        if (const auto* twilight = chime.as<DawnDuskEvent>()) game.emit(*twilight);
        if (const auto* elapsed = chime.as<TimeElapsedEvent>()) game.emit(*elapsed);
    }
}

}  // namespace tenfoot
