#include "crawl/wilderness/wilderness.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"

/// Wanderers who are rolled, and yet not met.
namespace tenfoot {
namespace {

bool sees_through(const Effect& veil, const RolledEncounter& met) {
    const MonsterTemplate* kind = met.monsters.empty() ? nullptr : met.monsters.front();
    const bool thinks = !kind || is_intelligent(*kind);
    return (thinks && veil.against.has(Category::intelligent)) || (kind && kind->is.has_any(veil.against));
}

}  // namespace

bool passes_by(Game& game, const RolledEncounter& met) {
    const bool is_nocturnal = !met.monsters.empty() && met.monsters.front()->mechanics.shuns_daylight;
    if (is_nocturnal && game.adventure->period(game.clock) != Period::night) return true;

    const auto is_hidden = [](const Creature& member) { return !member.active() || member.has(Mark::veiled); };
    if (!all_of(game.party(), is_hidden)) return false;
    release_where(game,
                  [&](const Effect& effect) { return effect.marks.has(Mark::veiled) && sees_through(effect, met); });
    const bool unseen = all_of(game.party(), is_hidden);
    game.emit(VeilEvent{unseen ? VeilEvent::passed : VeilEvent::pierced, met.row->name});
    return unseen;
}

}  // namespace tenfoot
