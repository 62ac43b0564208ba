#include "crawl/encounter/encounter.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/referee/subjects.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"

/// The referee's hand on what monsters think, and where they are.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const SetStance& /*command*/) {
    return game.encounter->chase ? refuse(Why::parley_mid_pursuit) : Rejections{};
}

void apply(Game& game, const SetStance& command) {
    game.encounter->stance_fixed = command.fixed;
    // They would think again at the end of the round, so even an attitude that they had already is told.
    if (game.encounter->stance == command.stance) game.emit(StanceChangedEvent{command.stance});
    take_stance(game, command.stance, StanceCause::parley);
    if (command.stance == Reaction::attacks) open_battle(game);
}

Rejections check(const Game& game, const CheckMorale& command) {
    const Group* group = command.group_id ? find_group(game, *command.group_id) : nullptr;
    if (!command.group_id || (group && is_present(game, *group))) return {};
    return refuse(Why::unknown_target, {{"target", *command.group_id}});
}

void apply(Game& game, const CheckMorale& command) {
    for (Group& group : game.encounter->groups) {
        if (command.group_id.value_or(group.id) != group.id || !is_present(game, group)) continue;
        // Those who are running already have nothing left to lose by it.
        if (group.broken && command.on_failure == Breaking::flee) continue;
        if (stands_firm(game, group, command.modifier)) continue;
        if (command.on_failure == Breaking::surrender) {
            surrender(game, group, GroupSurrenderedEvent::cowed);
            continue;
        }
        group.broken = true;
        // In battle they run in their turn, and can be struck as they go.
        group.left = !game.encounter->battle;
        game.emit(MonsterFledEvent{group.id});
    }
}

bool is_foe_at_hand(const Game& game, Handle handle) {
    return !game[handle].in_party() && !group_of(game, game[handle]).left;
}

struct CapturePlan {
    Handles foes;
    Id captor;
};

Checked<CapturePlan> check(const Game& game, const CaptureFoe& command) {
    TF_TRY(subjects, living_subjects(game, command.target_id));
    // One who has given up is still there to be bound.
    subjects.present.erase_if([&](Handle one) {
        if (game[one].in_party() || !game[one].active()) return true;
        return !is_foe_at_hand(game, one) && !group_of(game, game[one]).memory.has(GroupMemory::surrendered);
    });
    if (subjects.present.empty()) return refuse(Why::unknown_target, {{"target", command.target_id}});
    if (game.followers().size() + subjects.present.size() > most_followers) return refuse(Why::follower_too_many);
    const Creature* captor = first_where(game.party(), takes_orders);
    if (!captor) return refuse(Why::no_living_members);
    return CapturePlan{subjects.present, captor->id};
}

void apply(Game& game, const CapturePlan& plan) {
    for (const Handle handle : plan.foes) {
        Creature& prisoner = game[handle];
        release_where(game, [&](const Effect& effect) {
            const bool is_a_grip = effect.marks.has_any({Mark::for_the_fight, Mark::swallowed, Mark::concentration});
            return effect.source == prisoner.id && is_a_grip;
        });
        add_to_pile(game, prisoner.goods.take(), Owner::nobody);
        refresh(prisoner);
        befriend(game, prisoner, {.master_id = plan.captor, .tie = Tie::captive, .understands = false});
    }
}

struct StockingPlan {
    const Area* area;
};

Checked<StockingPlan> check(const Game& game, const StockArea& command) {
    TF_TRY(area, named_area(game, command.area_id));
    if (!is_unstocked(game, *area)) return refuse(Why::ruling_nobody_to_stock);
    return StockingPlan{area};
}

void apply(Game& game, const StockingPlan& plan) { stock_unseen(game, *plan.area); }

struct RelocationPlan {
    Subjects movers;
    const Area* to = nullptr;  ///< Null if they come to the party, or stay with it.
    std::optional<int> feet;
    std::optional<Tile> square;
};

bool can_be_put_on(const Game& game, const Subjects& movers, Tile square) {
    if (game.mode() != Mode::tactical || movers.area || movers.present.size() != 1) return false;
    const Creature& mover = game[movers.present.front()];
    const Miniature& miniature = miniature_of(game, mover);
    return miniature.station == Station::placed && is_room_for(game, mover, {square, miniature.size});
}

Checked<RelocationPlan> check(const Game& game, const MoveCreature& command) {
    TF_TRY(movers, living_subjects(game, command.target_id));
    RelocationPlan plan{movers, nullptr, command.distance_feet, command.square};
    if (plan.square) {
        if (!can_be_put_on(game, movers, *plan.square)) return refuse(Why::ruling_no_room);
        return plan;
    }
    if (command.area_id) {
        TF_TRY(area, named_area(game, *command.area_id));
        if (area != area_here(game)) plan.to = area;
    }
    if (!plan.to && game.in_town()) return refuse(Why::not_in_dungeon);
    for (const Handle mover : movers.present) {
        if (game[mover].in_party()) {
            const bool stands_apart = game.mode() == Mode::battle && game.rules.move_and_attack && plan.feet;
            if (!stands_apart) return refuse(Why::ruling_party_stays_together);
        } else if (!is_foe_at_hand(game, mover)) {
            return refuse(Why::unknown_target, {{"target", command.target_id}});
        }
    }
    return plan;
}

void put_on_square(Game& game, const Creature& mover, Tile square) {
    set_down(game, mover, square);
    // Taking back an earlier move would undo the ruling.
    if (std::optional<GridRound>& round = edit_board(game).round) round->before_moves.clear();
    find_lamps(game);
    look_about(game);
    report_placed(game, mover, false);
}

void shift_ally(Game& game, Creature& ally, int feet) {
    const int back = feet - std::exchange(ally.feet, feet);
    game.emit(
        MemberMovedEvent{back > 0 ? MemberMovedEvent::fell_back : MemberMovedEvent::advanced, ally.id, std::abs(back)});
    dress_line(game);
}

/// A group keeps together, so one who goes alone makes another.
void shift_foes(Game& game, const Handles& foes, int feet) {
    for (int place = 0, groups = static_cast<int>(game.encounter->groups.size()); place < groups; ++place) {
        Group& group = group_at(game, place);
        Creatures going;
        for (Creature& monster : monsters_of(game, group)) {
            if (contains(foes, monster.handle)) going.push_back(&monster);
        }
        if (going.empty()) continue;
        const bool all_go = std::ssize(going) == count_living(game, group);
        move_group(game, all_go ? group : split_off(game, group, going), std::max(feet, melee_feet));
    }
}

void bring_to_the_party(Game& game, Lair band, std::optional<int> feet) {
    const bool opens = !game.encounter;
    const std::optional<Reaction> stance = band.stance;
    if (opens) game.encounter.emplace();
    const std::size_t others = game.encounter->groups.size();
    rouse(game, std::move(band));
    if (opens) return open_encounter(game, {.distance = feet, .stance = stance, .monsters_ready = true});
    const int distance = feet ? *feet : roll_distance(game);
    for (Group& group : std::span(game.encounter->groups).subspan(others)) join_encounter(game, group, distance);
}

void lodge(Game& game, Lair band, const Area& area) {
    const auto is_there = [&](const Lair& lair) {
        return lair.spot && game.adventure->level(lair.spot->level).at(lair.spot->cell).area == &area;
    };
    // As runaways do, they stand with whoever is there already.
    band.unseen = is_inhabited(game, area) || any_of(*game.lairs, is_there);
    const Cell* cell = first_where(area.cells, [&](Cell one) { return area.level->at(one).area == &area; });
    band.spot = Spot{area.level->index, cell ? *cell : area.cells.front()};
    name_the_absent(game, band);
    game.lairs.edit().push_back(std::move(band));
}

void apply(Game& game, RelocationPlan& plan) {
    if (plan.square) return put_on_square(game, game[plan.movers.present.front()], *plan.square);
    if (plan.to) return lodge(game, send_off(game, plan.movers), *plan.to);
    const Handles present = std::exchange(plan.movers.present, {});
    if (!present.empty() && game[present.front()].in_party())
        return shift_ally(game, game[present.front()], *plan.feet);
    if (!present.empty()) shift_foes(game, present, plan.feet ? *plan.feet : roll_distance(game));
    if (Lair band = send_off(game, plan.movers); !band.lines.empty())
        bring_to_the_party(game, std::move(band), plan.feet);
}

}  // namespace

TF_HANDLE(SetStance)
TF_HANDLE(CheckMorale)
TF_HANDLE(CaptureFoe)
TF_HANDLE(StockArea)
TF_HANDLE(MoveCreature)

}  // namespace tenfoot
