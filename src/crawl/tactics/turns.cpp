#include "crawl/tactics/tactics.hpp"
#include "crawl/world/handler.hpp"

/// Whose turn it is, moving in it, and ending it.
namespace tenfoot {
namespace {

struct MovePlan {
    const Creature* mover = nullptr;
    Move move;
};

Checked<MovePlan> check(const Game& game, const MoveCombatant& command) {
    TF_TRY(mover, check_turn(game, command.character_id));
    TF_REQUIRE(check_setting_out(game, *mover));
    TF_TRY(move, check_move(game, *mover, command));
    return MovePlan{mover, std::move(move)};
}

void apply(Game& game, const MovePlan& plan) {
    Creature& mover = game[plan.mover->handle];
    const Miniature before = miniature_of(game, mover);
    const bool can_be_undone = make_move(game, round_on_grid(game), mover, plan.move);
    GridRound& round = *edit_board(game).round;
    if (can_be_undone) round.before_moves.push_back(before);
    if (!can_be_undone) round.before_moves.clear();
    if (!has_phases(game)) round.turns.front().acting = mover.id;
    if (!is_on_field(game, mover) || !mover.able()) finish(game, mover, Finished::round);
    play_on(game);
}

Rejections check(const Game& game, const TakeBackMove& /*command*/) {
    const std::optional<GridRound>& round = board_of(game).round;
    const Miniature* before = round && !round->before_moves.empty() ? &round->before_moves.back() : nullptr;
    const Creature* mover = before ? game.find(before->id) : nullptr;
    // A ruling may have come between.
    const bool can = mover && mover->can_move() && miniature_of(game, *mover).station == Station::placed &&
                     is_room_for(game, *mover, base_of(*before));
    return can ? Rejections{} : refuse(Why::path_none_to_take_back);
}

void apply(Game& game, const TakeBackMove& /*command*/) {
    GridRound& round = *edit_board(game).round;
    const Miniature before = round.before_moves.back();
    round.before_moves.pop_back();
    if (before.spent == 0) round.turns.front().acting = {};
    Creature& mover = *game.find(before.id);
    set_down(game, mover, before.at);
    edit_miniature(game, mover) = before;
    if (feet_for(before.spent) < charging_distance) mover.this_round.remove(Moment::charged);
    game.emit(CombatantPlacedEvent{CombatantPlacedEvent::taken_back, before.id, before.at, before.facing});
}

struct EndingPlan {
    Rank members;
    bool delay = false;
};

Checked<EndingPlan> check(const Game& game, const EndTacticalTurn& command) {
    const GridTurn* turn = present_turn(game);
    if (!turn) return refuse(Why::round_not_open);
    if (command.delay && !game.rules.individual_initiative) return refuse(Why::turn_delay_side_initiative);
    EndingPlan plan{.delay = command.delay};
    if (command.character_id) {
        TF_TRY(member, check_turn(game, *command.character_id));
        plan.members.push_back(member);
    }
    for (const Id& id : command.character_id ? std::span<const Id>() : std::span(turn->ids)) {
        if (const Creature* one = game.find(id); one && awaits_players(game, *one)) plan.members.push_back(one);
    }
    const auto has_moved = [&](const Creature* one) { return miniature_of(game, *one).spent > 0; };
    if (command.delay && (turn->delayed || turn->slow || any_of(plan.members, has_moved)))
        return refuse(Why::turn_cannot_delay);
    return plan;
}

void apply(Game& game, const EndingPlan& plan) {
    for (const Creature* member : plan.members) {
        game.emit(TacticalTurnEvent{plan.delay ? TacticalTurnEvent::delayed : TacticalTurnEvent::ended, member->id});
        finish(game, *member, Finished::turn);
        if (!plan.delay) {
            const BattleDeclaration hold{member->id};
            commit_to(game, order_for(game, *member, hold));
            continue;
        }
        std::vector<GridTurn>& turns = edit_board(game).round->turns;
        turns.insert(std::ranges::find_if(turns, &GridTurn::slow), {.ids = {member->id}, .delayed = true});
    }
    play_on(game);
}

Rejections check(const Game& game, const SetBattlefield& /*command*/) {
    if (game.rules.combat_mode != CombatMode::tactical) return refuse(Why::field_not_wanted);
    return on_grid(game) && game.encounter->battle->round > 0 ? refuse(Why::field_too_late) : Rejections{};
}

void apply(Game& game, const SetBattlefield& command) {
    game.encounter->board = Board{{command.battlefield, {}, command.party_anchor, command.monster_anchor}};
    if (on_grid(game)) deploy(game);
}

}  // namespace

Checked<const Creature*> check_turn(const Game& game, const Id& id) {
    const GridTurn* turn = present_turn(game);
    if (!turn) return refuse(Why::round_not_open);
    const Creature* one = game.find(id);
    if (!one || !one->in_party()) return refuse(Why::unknown_member, {{"character", id}});
    if (one->controller != Controller::players && !obeys(game, *one))
        return refuse(Why::declaration_not_obeyed, {{"character", id}});
    if (!one->able()) return refuse(Why::member_incapacitated, {{"character", id}});
    const auto is_theirs = [&](const GridTurn& later) { return later.side == Side::party && contains(later.ids, id); };
    if (!is_theirs(*turn) || !is_on_field(game, *one))
        return refuse(any_of(board_of(game).round->turns, is_theirs) ? Why::turn_not_theirs : Why::turn_finished,
                      {{"character", id}});
    if (one->controller == Controller::players ? !awaits_players(game, *one) : !is_clear_headed(*one))
        return refuse(Why::member_incapacitated, {{"character", id}});
    // One who has fallen in the middle of a turn holds nobody up.
    const Creature* acting = turn->acting.empty() || turn->acting == id ? nullptr : game.find(turn->acting);
    if (acting && awaits_players(game, *acting))
        return refuse(Why::turn_not_theirs, {{"character", id}, {"acting", acting->id}});
    return one;
}

Rejections check_phase(const Game& game, const Creature& member, Phase phase) {
    const Phase now = present_turn(game)->phase;
    return phase < now ? refuse(Why::phase_passed, {{"character", member.id}, {"phase", phase}, {"current", now}})
                       : Rejections{};
}

Rejections check_setting_out(const Game& game, const Creature& mover) {
    TF_REQUIRE(check_phase(game, mover, Phase::movement));
    if (present_turn(game)->slow)
        return refuse(Why::phase_passed, {{"character", mover.id}, {"phase", Phase::movement}});
    return check_footing(game, mover);
}

bool settle_on_grid(Game& game) {
    if (!on_grid(game)) come_on_to_the_grid(game);
    if (ends_battle(game)) return true;
    if (on_grid(game)) play_on(game);
    return !game.encounter || !game.encounter->battle;
}

TF_HANDLE(MoveCombatant)
TF_HANDLE(TakeBackMove)
TF_HANDLE(EndTacticalTurn)
TF_HANDLE(SetBattlefield)

}  // namespace tenfoot
