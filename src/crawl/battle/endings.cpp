#include "crawl/battle/grid.hpp"
#include "crawl/battle/round.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

[[gnu::noinline]] bool come_to_an_end(Game& game) {
    if (on_grid(game)) tidy_board(game);
    if (!anyone_standing(game)) {
        end_in_defeat(game);
        return true;
    }
    if (!any_present(game)) {
        game.emit(BattleEndedEvent{BattleEndedEvent::victory});
        if (on_grid(game)) gather_on_the_leader(game);
        close_encounter(game, EncounterOutcome::victory);
        return true;
    }
    if (on_grid(game)) return ends_in_flight(game);
    const Encounter::Groups& groups = game.encounter->groups;
    const bool walled_off = any_of(groups, is_walled) && all_of(groups, [&](const Group& group) {
                                return !is_present(game, group) || is_barred(game, group);
                            });
    if (walled_off) break_off(game);
    return walled_off;
}

bool is_plainly_on(const Game& game) {
    const auto fights_on = [&](const Group& group) { return !is_walled(group) && is_present(game, group); };
    return !on_grid(game) && anyone_standing(game) && any_of(game.encounter->groups, fights_on);
}

}  // namespace

bool ends_battle(Game& game) {
    settle_aftermath(game);
    return !is_plainly_on(game) && come_to_an_end(game);
}

[[gnu::noinline]] void break_off(Game& game) {
    game.emit(BattleEndedEvent{BattleEndedEvent::fled});
    const std::optional<int> gap = nearest_pursuer(game);
    if (!gap) return close_encounter(game, EncounterOutcome::evaded);
    if (outruns_pursuit(game) && !game.outdoors()) return close_encounter(game, EncounterOutcome::escaped);
    for (Creature& member : game.party()) member.feet = 0;
    for (Creature& follower : game.followers()) follower.feet = 0;

    Encounter& encounter = *game.encounter;
    for (Group& group : encounter.groups) {
        if (is_barred(game, group)) group.memory.add(GroupMemory::shut_out);
        group.memory.remove(GroupMemory::walled);
    }
    release_where(
        game, [](const Effect& effect) { return effect.marks.has(Mark::concentration) || effect.tick == Tick::fog; });
    encounter.battle.reset();
    encounter.chase = Chase{.gap = *gap};
}

}  // namespace tenfoot
