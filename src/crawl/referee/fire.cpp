#include "crawl/referee/subjects.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"
#include "tenfoot/detail/protocol/ruling_events.hpp"

/// A room on fire. Each of its cells burns as a pool of oil does.
namespace tenfoot {
namespace {

constexpr std::size_t most_burning_cells = 400;

struct FirePlan {
    const SetAlight* command;
    const Area* area;  ///< Null for just the party's cell.
};

Checked<FirePlan> check(const Game& game, const SetAlight& command) {
    FirePlan plan{&command, area_here(game)};
    if (command.area_id) {
        TF_TRY(area, named_area(game, *command.area_id));
        plan.area = area;
    }
    if (!plan.area && game.in_town()) return refuse(Why::not_in_dungeon);
    if (plan.area && plan.area->cells.size() > most_burning_cells) return refuse(Why::ruling_too_large);
    return plan;
}

void kindle(Game& game, const Area* area, int turns) {
    std::vector<Id> cells;
    if (!area) cells.push_back(cell_ref_here(game));
    for (const Cell cell : area ? std::span(area->cells) : std::span<const Cell>())
        cells.push_back(area->level->cell_ref(cell));
    // It is told once, and not for each cell.
    Events* const events = std::exchange(game.events, nullptr);
    for (const Id& cell : cells) {
        release_marked(game, cell, {Mark::burning_oil});
        if (turns > 0)
            attach(game, cell, {.kind = "fire", .marks = {Mark::burning_oil}},
                   {.duration = lasting(turns, TimeUnit::turn)});
    }
    game.events = events;
}

Subjects caught_in_fire(const Game& game, const FirePlan& plan) {
    Subjects caught = plan.area ? monsters_in(game, *plan.area) : Subjects{};
    if (plan.area != area_here(game) || plan.command->spares_party) return caught;
    for (const Creature& member : game.party()) caught.present.push_back(member.handle);
    for (const Creature& follower : game.followers()) {
        if (is_at_hand(game, follower)) caught.present.push_back(follower.handle);
    }
    return caught;
}

void apply(Game& game, const FirePlan& plan) {
    const SetAlight& command = *plan.command;
    kindle(game, plan.area, command.turns);
    game.emit(FireEvent{command.turns > 0 ? FireEvent::lit : FireEvent::quenched, plan.area ? plan.area->name : Text()},
              plan.area == area_here(game) ? Visibility::player : Visibility::referee);
    if (command.turns == 0) return;
    if (plan.area && is_inhabited(game, *plan.area)) game.dungeon.edit().record(*plan.area, Fact::alerted);
    const Blow flames{.keys = {DamageKey::fire}, .element = Element::fire};
    rule_on(game, caught_in_fire(game, plan), [&](Creature& victim) {
        if (victim.active() && !absorbs(game, victim, flames))
            roll_damage(game, victim, command.dice.value_or(d8), Stream::adjudication, flames);
    });
}

}  // namespace

TF_HANDLE(SetAlight)

}  // namespace tenfoot
