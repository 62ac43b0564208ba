#include "crawl/battle/grid.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"

/// A round on the grid, which may stop for the players at any turn of theirs.
namespace tenfoot {
namespace {

GridRound& edit_round(Game& game) { return *edit_board(game).round; }

bool takes_part(const Game& game, const Creature& one) {
    return one.active() && one.role != Role::animal && is_on_field(game, one);
}

bool is_a_slow_weapon(const Item& item) {
    return item.slot == Slot::wielded && item.base && item.has(WeaponQuality::slow);
}

/// Nobody has to declare a slow weapon that they have in hand.
bool may_strike_late(const Game& game, const Creature& member) {
    const TacticalDeclaration* declared = declaration_of(game, member);
    if (declared && (declared->is_magic() || declared->move == Disengagement::retreat)) return false;
    return any_of(member.goods->items, [&](const Item& item) {
        return is_a_slow_weapon(item) && (!declared || declared->weapon_id.value_or(item.handle()) == item.handle());
    });
}

bool has_a_late_blow(const Game& game, const Creature& member) {
    const auto shoots = [](const Item& item) { return is_a_slow_weapon(item) && item.has(WeaponQuality::missile); };
    const bool has_a_shot = any_of(member.goods->items, shoots) && !is_in_melee(game, member);
    return !(has_a_shot ? enemies_in_sight(game, member) : enemies_beside(game, member)).empty();
}

/// Those of the far wilderness come on by stages.
void draw_nearer(Game& game) {
    for (const Group& group : game.encounter->groups) {
        const Creature& first = first_of(game, group);
        if (group.left || first.feet <= open_grid_feet || miniature_of(game, first).station != Station::waiting)
            continue;
        place_group(game, group,
                    std::max(open_grid_feet, first.feet - feet_in_a_yard * closing_rate(game, group, first)));
        game.emit(GroupMovedEvent{group.id, first.feet});
    }
}

void add_companions_spells(const Game& game, std::vector<TacticalDeclaration>& declarations) {
    for (const Creature& ally : game.party()) {
        if (ally.controller == Controller::players || !ally.able() || !takes_part(game, ally) ||
            can_only_run(game, ally))
            continue;
        if (any_of(declarations, [&](const TacticalDeclaration& one) { return one.character_id == ally.id; })) continue;
        BattleDeclaration words;
        if (own_order(game, ally, words).kind == Tactic::cast)
            declarations.push_back({.character_id = ally.id, .spell_id = words.spell_id});
    }
}

void heed_declarations(Game& game, const std::vector<TacticalDeclaration>& declarations) {
    for (Creature& member : game.party()) member.this_round.add(Moment::attacking);
    for (const TacticalDeclaration& declared : declarations) {
        Creature& member = *game.find(declared.character_id);
        if (declared.is_magic() || declared.move) member.this_round.remove(Moment::attacking);
        if (declared.move)
            member.this_round.add(declared.move == Disengagement::retreat ? Moment::retreating : Moment::withdrawing);
        if (declared.brace) member.this_round.add(Moment::braced);
        if (declared.spell_id && !declared.item_id)
            game.emit(SpellDeclaredEvent{member.id, *declared.spell_id, declared.reversed});
        if (declared.gaze_defense) guard_eyes(game, member, *declared.gaze_defense);
    }
}

void order_turns(Game& game) {
    Orders contestants;
    GridTurn late{.slow = true};
    for (const auto band : {game.party(), game.followers()}) {
        for (const Creature& one : band) {
            if (!takes_part(game, one)) continue;
            contestants.push_back({one.handle});
            if (may_strike_late(game, one)) late.ids.push_back(one.id);
        }
    }
    std::vector<GridTurn> turns = roll_turns(game, {.party_orders = contestants});
    GridRound& round = edit_round(game);
    round.monsters_first = !turns.empty() && turns.front().side == Side::monsters;
    if (game.encounter->battle->party_free_round)
        std::erase_if(turns, [](const GridTurn& turn) { return turn.side == Side::monsters; });
    if (!late.ids.empty()) turns.push_back(std::move(late));
    round.turns = std::move(turns);
}

void forget_declaration(Game& game, const Creature& member) {
    std::erase_if(edit_round(game).declarations,
                  [&](const TacticalDeclaration& one) { return one.character_id == member.id; });
}

/// What has befallen a member since the declarations may leave them nothing to decide.
void come_to_turn(Game& game, Creature& member) {
    member.this_round.remove(Moment::shows_symbol);
    edit_miniature(game, member).busy_with = {};
    note_disruption(member);
    const TacticalDeclaration* declared = declaration_of(game, member);
    if (declared && declared->is_magic() && can_only_run(game, member)) {
        game.emit(DeclarationDroppedEvent{member.id});
        forget_declaration(game, member);
    } else if (declared && declared->spell_id && !declared->item_id && member.this_round.has(Moment::disrupted)) {
        lose_declared_spell(game, member, {.spell_id = declared->spell_id, .reversed = declared->reversed});
        finish(game, member, Finished::round);
    }
    if (member.has(Condition::confused) && !act_confused(game, round_on_grid(game), member))
        finish(game, member, Finished::round);
}

void begin_party_turn(Game& game) {
    GridTurn& turn = edit_round(game).turns.front();
    turn.begun = true;
    const bool slow = turn.slow, is_first = !turn.slow && !turn.delayed;
    for (const Id& id : std::vector(turn.ids)) {
        Creature* member = game.find(id);
        if (!member || !member->in_party() || !takes_part(game, *member)) continue;
        if (is_first) come_to_turn(game, *member);
        if (slow && !has_a_late_blow(game, *member)) std::erase(edit_round(game).turns.front().ids, id);
        if (member->able() && contains(present_turn(game)->ids, id))
            game.emit(TacticalTurnEvent{TacticalTurnEvent::started, id});
    }
}

void take_unbidden_turn(Game& game, Creature& ally) {
    if (!is_free_to_act(ally) || !takes_part(game, ally)) return;
    const bool can_go = check_footing(game, ally).empty();
    if (can_only_run(game, ally)) {
        if (can_go) make_move(game, round_on_grid(game), ally, make_for_an_exit(game, ally).value_or(Move{}));
        return;
    }
    BattleDeclaration words;
    Order order = own_order(game, ally, words);
    if (order.kind == Tactic::hold && can_go && has_quarry(game, ally)) {
        make_move(game, round_on_grid(game), ally, seek_battle(game, ally));
        order = own_order(game, ally, words);
    }
    const bool must_wait = order.slow && !present_turn(game)->slow && strikes_late(game, ally);
    if (order.kind != Tactic::hold && !must_wait && is_free_to_act(ally)) act_on_grid(game, order);
}

bool waits_for_players(const Game& game) {
    const GridTurn* turn = present_turn(game);
    return turn && turn->side == Side::party && turn->begun && any_of(turn->ids, [&](const Id& id) {
               const Creature* one = game.find(id);
               return one && awaits_players(game, *one);
           });
}

void forget_the_round(Game& game) {
    for (const auto band : game.bands()) {
        for (Creature& one : band) {
            Miniature& miniature = edit_miniature(game, one);
            // A hiding place is given up by moving, and a crossbow that was not shot has been wound.
            if (std::exchange(miniature.spent, 0) > 0) leave_hiding(one);
            if (!one.this_round.has(Moment::acted)) one.memory.remove(Memory::reloading);
            one.this_round =
                one.this_round.has(Moment::shows_symbol) ? EnumSet{Moment::shows_symbol} : EnumSet<Moment>{};
        }
    }
    edit_board(game).round.reset();
    game.encounter->battle->party_free_round = false;
}

void close_round(Game& game) {
    game.emit(TacticalRoundEvent{TacticalRoundEvent::ended, game.encounter->battle->round});
    forget_the_round(game);
    if (game.outdoors()) draw_nearer(game);
    measure_gaps(game);
    if (ends_with_the_round(game) || ends_for_want_of_a_fight(game)) return;
    tidy_board(game);
    look_about(game);
}

}  // namespace

void come_on_to_the_grid(Game& game) {
    const Group* nearest = nearest_group(game);
    if (!nearest || (game.outdoors() && feet_to(game, *nearest) > open_grid_feet && !board_of(game).supplied)) return;
    deploy(game);
}

void open_grid_round(Game& game, std::vector<TacticalDeclaration> declarations, bool monsters_free) {
    Battle& battle = *game.encounter->battle;
    game.emit(TacticalRoundEvent{TacticalRoundEvent::opened, ++battle.round});
    bring_on_the_waiting(game);
    ++edit_board(game).quiet_rounds;
    if (game.allied && !monsters_free) add_companions_spells(game, declarations);
    if (!monsters_free) heed_declarations(game, declarations);

    Round theirs;
    if (!battle.party_free_round) declare_foes_spells(game, theirs);
    GridRound& round = edit_board(game).round.emplace();
    round.declarations = std::move(declarations);
    for (const Round::Intent& intent : theirs.intents) {
        for (const Order& order : intent.orders) {
            if (order.kind == Tactic::cast) round.foe_orders.push_back(to_keep(game, order));
        }
    }
    round.monsters_free = round.monsters_first = monsters_free;
    if (monsters_free) {
        round.turns.push_back({Side::monsters});
        for (const Group& group : game.encounter->groups) round.turns.back().ids.push_back(group.id);
    } else {
        order_turns(game);
    }
    play_on(game);
}

void play_on(Game& game) {
    while (board_of(game).round && !waits_for_players(game)) {
        const GridTurn* turn = present_turn(game);
        if (turn && turn->side == Side::party && !turn->begun) {
            begin_party_turn(game);
            continue;
        }
        if (ends_battle(game)) return;
        if (!present_turn(game)) return close_round(game);
        const GridTurn taken = *present_turn(game);
        edit_round(game).before_moves.clear();
        if (taken.side == Side::monsters) take_foes_turn(game, taken);
        for (const Id& id : taken.side == Side::party ? std::span(taken.ids) : std::span<const Id>()) {
            if (Creature* ally = game.find(id); ally && ally->in_party()) take_unbidden_turn(game, *ally);
        }
        std::vector<GridTurn>& turns = edit_round(game).turns;
        turns.erase(turns.begin());
        if (!turns.empty() && turns.front().side == Side::party && ends_battle(game)) return;
    }
}

Round round_on_grid(const Game& game) {
    const std::optional<GridRound>& round = board_of(game).round;
    return {.party_free = game.encounter->battle->party_free_round,
            .monsters_free = round && round->monsters_free,
            .monsters_first = round && round->monsters_first};
}

bool awaits_players(const Game& game, const Creature& creature) {
    return creature.in_party() && takes_orders(creature) && is_clear_headed(creature) && is_on_field(game, creature) &&
           !(creature.has(Mark::possessed) && master_of(creature));
}

bool strikes_late(const Game& game, const Creature& member) {
    return any_of(board_of(game).round->turns,
                  [&](const GridTurn& turn) { return turn.slow && contains(turn.ids, member.id); });
}

void act_on_grid(Game& game, const Order& order) {
    Creature& member = game[order.actor];
    const bool was_winding = member.memory.has(Memory::reloading);
    member.memory.remove(Memory::reloading);
    if (!was_winding) member.this_round.add(Moment::acted);
    note_disruption(member);
    commit_to(game, order);
    finish(game, member, Finished::round);
    if (phase_of(game, order) == Phase::spells) edit_board(game).quiet_rounds = 0;
    settle_aftermath(game);
    carry_out_now(game, round_on_grid(game), order);
}

void finish(Game& game, const Creature& member, Finished how_far) {
    GridRound& round = edit_round(game);
    for (GridTurn& turn : how_far == Finished::round ? std::span(round.turns) : std::span(round.turns).first(1)) {
        if (turn.side == Side::party) std::erase(turn.ids, member.id);
        if (turn.acting == member.id) turn.acting = {};
    }
    round.before_moves.clear();
    if (how_far == Finished::round) forget_declaration(game, member);
}

}  // namespace tenfoot
