#include "crawl/battle/round.hpp"

#include "crawl/battle/grid.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

void start_afresh(Game& game) {
    for (Creature& member : game.party()) {
        member.this_round = {};
        member.memory.remove(Memory::reloading);
    }
    for (Creature& foe : game.foes()) foe.this_round = {};
}

}  // namespace

bool ends_with_the_round(Game& game) {
    // It was still on after the last blow, and only an effect could end it since.
    const bool has_effects = !game.effects.empty() || game.rules.deprivation_penalties;
    pass_rounds(game, 1);
    if (!game.encounter->battle->summons.empty()) answer_summons(game);
    return has_effects && ends_battle(game);
}

[[gnu::noinline]] void guard_eyes(Game& game, Creature& member, GazeDefense defense) {
    const bool mirror = defense == GazeDefense::mirror;
    if (mirror) member.this_round.add(Moment::holds_mirror);
    const std::array penalty{
        Modifier{.kind = ModifierKind::attack_bonus, .value = mirror ? -1 : -4, .from_item = true}};
    attach(game, member.id,
           mirror ? EffectSpec{.kind = "mirror", .marks = {Mark::for_the_fight}}
                  : EffectSpec{"averted_eyes", Condition::averted_eyes, {Mark::for_the_fight}},
           {.duration = lasting(1, TimeUnit::round), .modifiers = penalty});
}

namespace {

[[gnu::always_inline]] inline void commit(Game& game, const Order& order) {
    Creature& member = game[order.actor];
    const BattleDeclaration& declared = *order.declared;
    if (order.kind == Tactic::attack) member.this_round.add(Moment::attacking);
    if (order.kind == Tactic::retreat) member.this_round.add(Moment::retreating);
    if (order.kind == Tactic::brace) member.this_round.add(Moment::braced);
    if (order.kind != Tactic::hold && !declared.back_stab) leave_hiding(member);
    if (declared.action == Action::cast && !on_grid(game)) [[unlikely]] {
        game.emit(SpellDeclaredEvent{member.id, declared.spell_id.value_or(Id{}), declared.reversed});
    }
    if (order.kind == Tactic::brandish && order.group < 0) member.this_round.add(Moment::shows_symbol);
    if (const std::optional<GazeDefense> defense = defense_of(declared)) guard_eyes(game, member, *defense);
    if (declared.action == Action::hold) {
        if (member.has(Mark::stinger)) release_marked(game, member.id, {Mark::stinger});
    } else if (!game.effects.empty() && !(order.kind == Tactic::withdraw && member.has(Mark::half_speed))) {
        // SRD, Conjure Elemental: its master may move at half speed.
        break_concentration(game, member);
    }
}

Checked<Orders> check(const Game& game, const ResolveBattleRound& command) {
    return check_orders(game, command.declarations);
}

void apply(Game& game, Orders& orders) {
    Battle& battle = *game.encounter->battle;
    std::vector<BattleDeclaration> dictated;
    if (game.allied || any_of(game.effects, [](const Effect& effect) { return effect.marks.has(Mark::possessed); }))
        dictated = complete_orders(game, orders);
    Round round{.party_orders = orders,
                .retreating = all_move(orders, Tactic::retreat),
                .party_free = std::exchange(battle.party_free_round, false)};

    // 1. Declarations.
    start_afresh(game);
    game.emit(BattleRoundEvent{++battle.round});
    for (const Order& order : orders) commit(game, order);
    settle_aftermath(game);
    if (!round.party_free) declare_foes_spells(game, round);

    // 2 and 3. Initiative, and each side's turn.
    round.monsters_first = monsters_win_initiative(game, round);
    for (const bool monsters : {round.monsters_first, !round.monsters_first}) {
        take_turn(game, round, monsters ? Side::monsters : Side::party);
        if (ends_battle(game)) return;
    }

    // 4. Slow weapons.
    if (!round.slow_orders.empty() || any_of(orders, [](const Order& order) { return order.slow; })) {
        take_slow_turns(game, round);
        if (ends_battle(game)) return;
    }

    // 5. Time.
    if (!ends_with_the_round(game) && round.retreating) break_off(game);
}

}  // namespace

void commit_to(Game& game, const Order& order) { commit(game, order); }

void open_battle(Game& game, bool monsters_free_round) {
    TF_ASSERT(game.encounter && !game.encounter->battle);
    Encounter& encounter = *game.encounter;
    if (const std::optional<Chase> chase = std::exchange(encounter.chase, std::nullopt)) {
        for (Group& group : encounter.groups) {
            if (pursues(game, group)) place_group(game, group, std::max(melee_feet, chase->gap));
        }
    }
    encounter.fought = true;
    encounter.battle = Battle{.party_free_round = std::exchange(encounter.monsters_owe_round, false)};
    if (game.allied && any_of(game.party(), [](const Creature& member) { return member.role == Role::retainer; }))
        encounter.battle->mustered = count_where(game.party(), std::mem_fn(&Creature::able));
    game.emit(BattleStartedEvent{});
    start_afresh(game);
    if (game.rules.combat_mode == CombatMode::tactical) come_on_to_the_grid(game);

    for (Group& group : encounter.groups) {
        group.morale = {};
        group.memory.remove(GroupMemory::may_charge);
        if (!is_present(game, group)) continue;
        const MonsterTemplate* kind = first_of(game, group).kind;
        if (kind && kind->true_kind && startles_party(game, group)) monsters_free_round = true;
        if (kind && kind->morale == craven_morale) {
            group.left = true;
            game.emit(MonsterFledEvent{group.id});
        } else if (kind && kind->mechanics.any) {
            const bool has_room =
                kind->mechanics.swoop
                    ? encounter.plight.has(Plight::ambushed) && encounter.round <= 1
                    : (on_grid(game) ? feet_for(open_cost(board_of(game).monster_anchor - board_of(game).party_anchor))
                                     : feet_to(game, group)) >= charging_distance;
            if (has_room) group.memory.add(GroupMemory::may_charge);
            shriek(game, group, ShriekWhen::battle);
            exert_presence(game, group);
        }
    }
    if (ends_battle(game) || !monsters_free_round) return;

    if (on_grid(game)) return open_grid_round(game, {}, true);
    Round round{.monsters_free = true, .monsters_first = true};
    take_turn(game, round, Side::monsters);
    take_slow_turns(game, round);
    encounter.battle->round = 1;
    ends_with_the_round(game);
}

TF_HANDLE(ResolveBattleRound)

}  // namespace tenfoot
