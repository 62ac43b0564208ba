#include "crawl/exploration/exploration.hpp"
#include "crawl/tactics/tactics.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/crawl/legal.hpp"

/// A member's action. But for doors and bodies, it becomes an ordinary order.
namespace tenfoot {
namespace {

constexpr std::pair<TacticalDeed, Action> ordinary_deeds[] = {{TacticalDeed::attack, Action::attack},
                                                              {TacticalDeed::hide, Action::hide},
                                                              {TacticalDeed::hold, Action::hold},
                                                              {TacticalDeed::cast, Action::cast},
                                                              {TacticalDeed::use_item, Action::use_item},
                                                              {TacticalDeed::turn_undead, Action::turn_undead},
                                                              {TacticalDeed::give_item, Action::give_item},
                                                              {TacticalDeed::wake, Action::wake},
                                                              {TacticalDeed::ready_item, Action::ready_item}};

struct ActionPlan {
    const TacticalAction* action = nullptr;
    Order order;  ///< It has yet to be pointed at `words`.
    BattleDeclaration words;
    std::optional<Phase> phase;
    const Item* fire = nullptr;  ///< What a body is burnt with.
};

bool works_a_door(const TacticalAction& action) {
    return action.action == TacticalDeed::open_door || action.action == TacticalDeed::close_door;
}

Threshold threshold_of(const Game& game, const Creature& member, Direction side) {
    return {base_of(game, member).at.cell(), side};
}

Rejections check_door_action(const Game& game, const Creature& member, const TacticalAction& action) {
    if (!action.door_side) return refuse(Why::action_no_target, {{"character", member.id}});
    const Miniature& own = miniature_of(game, member);
    const TileEdge edge{own.at, *action.door_side};
    if (own.station != Station::placed || !door_at(game, edge))
        return refuse(Why::door_no_door, {{"direction", edge.side}});
    const Threshold threshold = threshold_of(game, member, edge.side);
    if (action.action == TacticalDeed::open_door) return check_opening(game, threshold);
    TF_REQUIRE(check_closing(game, threshold));
    const auto is_astride = [&](Tile tile) {
        const Creature* one = occupant_at(game, ground_of(game).place_of(tile));
        const Tile beyond = tile + step_of(edge.side);
        return one && beyond.cell() != threshold.cell && base_of(game, *one).nearest_to(beyond) == beyond;
    };
    return base_of(threshold.cell).any(is_astride) ? refuse(Why::action_doorway_blocked) : Rejections{};
}

void work_door(Game& game, const Creature& member, const TacticalAction& action) {
    const Threshold threshold = threshold_of(game, member, *action.door_side);
    if (action.action == TacticalDeed::close_door) return close_door(game, threshold);
    open_door(game, threshold, &member);
    const Door& door = *level_here(game).at(threshold.cell).borders[threshold.side].door;
    const Area* beyond = level_here(game).at(threshold.cell.toward(threshold.side)).area;
    if (beyond && stands_open(game, door) && is_inhabited(game, *beyond))
        game.dungeon.edit().record(*beyond, Fact::alerted);
}

/// One that would rise again, which the action is aimed at; or null.
const Creature* body_named(const Game& game, const TacticalAction& action) {
    const bool strikes = action.action == TacticalDeed::attack || action.action == TacticalDeed::use_item;
    const Creature* foe =
        strikes && action.targets.size() == 1 ? find_by_id(game.foes(), action.targets.front()) : nullptr;
    return foe && !foe->living() && will_rise(*foe) && is_spotted(game, *foe) ? foe : nullptr;
}

/// SRD, Troll: a torch will do from beside it, and burning oil from as far as it can be thrown.
Checked<const Item*> check_burning(const Game& game, const Creature& member, const Creature& body,
                                   const TacticalAction& action) {
    const bool is_thrown = action.action == TacticalDeed::use_item;
    const Item* fire = find_item(*member.goods, (is_thrown ? action.item_id : action.weapon_id).value_or(Id{}));
    const auto has_flame = [](const Creature& one) { return one.living() && one.has(Mark::flame); };
    const bool burns =
        is_thrown ? fire && fire->is(ItemTrait::oil) && any_of(game.party(), has_flame) : has_flame(member);
    if (!burns) return refuse(Why::light_no_flame, {{"character", member.id}});
    if (!perceives(game, member, body))
        return refuse(Why::target_unseen, {{"character", member.id}, {"target", body.id}});
    TF_REQUIRE(check_blow(game, member, body, is_thrown ? fire : nullptr));
    return is_thrown ? fire : nullptr;
}

void burn(Game& game, Creature& member, Creature& body, const Item* oil) {
    if (oil) game.emit(ItemConsumedEvent{member.id, take(game, member, *oil, 1).kind_id()});
    announce(game, body, "burnt");
    body.sheet.edit().death = {.permanent = true};
}

Checked<ActionPlan> check(const Game& game, const TakeTacticalAction& command) {
    const TacticalAction& action = command.action;
    TF_TRY(member, check_turn(game, action.character_id));
    ActionPlan plan{&action, {member->handle}, declaration_for(action)};
    if (action.action == TacticalDeed::hold) return plan;
    // Whoever runs may still open a door.
    const bool runs = can_only_run(game, *member) || member->this_round.has(Moment::retreating);
    if (runs && !works_a_door(action)) return refuse(Why::action_only_runs, {{"character", member->id}});

    if (works_a_door(action)) {
        if (!member->is_member()) return refuse(Why::declaration_not_obeyed, {{"character", member->id}});
        TF_REQUIRE(check_door_action(game, *member, action));
        plan.phase = Phase::movement;
    } else if (const Creature* body = member->controller == Controller::players ? body_named(game, action) : nullptr) {
        TF_TRY(fire, check_burning(game, *member, *body, action));
        plan.order.target = body->handle;
        plan.fire = fire;
    } else {
        if (member->controller != Controller::players) TF_REQUIRE(check_obedience(game, *member, plan.words));
        plan.order = order_for(game, *member, plan.words);
        TF_REQUIRE(check_order(game, plan.order));
        if (plan.order.slow && !present_turn(game)->slow)
            return refuse(Why::action_slow_weapon, {{"character", member->id}, {"item", plan.order.weapon}});
        plan.phase = phase_for(game, plan.order);
    }
    if (plan.phase) TF_REQUIRE(check_phase(game, *member, *plan.phase));
    return plan;
}

void apply(Game& game, ActionPlan& plan) {
    Creature& member = game[plan.order.actor];
    if (plan.phase && has_phases(game)) edit_board(game).round->turns.front().phase = *plan.phase;
    const bool burns = plan.order.kind == Tactic::hold && plan.order.target != Handle::nobody;
    if (works_a_door(*plan.action)) work_door(game, member, *plan.action);
    if (burns) burn(game, member, game[plan.order.target], plan.fire);
    if (burns || works_a_door(*plan.action)) leave_hiding(member);
    plan.order.declared = &plan.words;
    act_on_grid(game, plan.order);
    game.emit(TacticalTurnEvent{TacticalTurnEvent::ended, member.id});
    play_on(game);
}

}  // namespace

BattleDeclaration declaration_for(const TacticalAction& action) {
    const auto* deed = first_where(ordinary_deeds, [&](const auto& pair) { return pair.first == action.action; });
    return {.character_id = action.character_id,
            .action = deed ? deed->second : Action::hold,
            .weapon_id = action.weapon_id,
            .spell_id = action.spell_id,
            .spell_mode = action.spell_mode,
            .reversed = action.reversed,
            .targets = action.targets,
            .item_id = action.item_id,
            .back_stab = action.back_stab,
            .ammunition_id = action.ammunition_id,
            .subdue = action.subdue,
            .on_grid = &action};
}

std::optional<Phase> phase_for(const Game& game, const Order& order) {
    const Phase phase = phase_of(game, order);
    return phase != Phase::melee || order.group >= 0 ? std::optional(phase) : std::nullopt;
}

std::optional<TacticalAction> action_for(const BattleDeclaration& declared) {
    const auto* deed = first_where(ordinary_deeds, [&](const auto& pair) { return pair.second == declared.action; });
    if (!deed) return std::nullopt;
    const bool at_group = declared.targets.empty() && declared.target_group_id;
    return TacticalAction{.character_id = declared.character_id,
                          .action = deed->first,
                          .targets = at_group ? std::vector{*declared.target_group_id} : declared.targets,
                          .weapon_id = declared.weapon_id,
                          .ammunition_id = declared.ammunition_id,
                          .back_stab = declared.back_stab,
                          .subdue = declared.subdue,
                          .spell_id = declared.spell_id,
                          .spell_mode = declared.spell_mode,
                          .reversed = declared.reversed,
                          .item_id = declared.item_id};
}

TF_HANDLE(TakeTacticalAction)

}  // namespace tenfoot
