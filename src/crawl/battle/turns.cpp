#include "crawl/battle/grid.hpp"
#include "crawl/battle/round.hpp"

/// A side's turn. Whoever gave them, orders are carried out by one loop.
namespace tenfoot {
namespace {

inline Phase step_of(const Game& game, const Order& order) {
    switch (order.kind) {
        case Tactic::close:
        case Tactic::withdraw:
        case Tactic::retreat: return Phase::movement;
        case Tactic::attack: return is_shot(game, order) ? Phase::missiles : Phase::melee;
        case Tactic::throw_:
        case Tactic::shoot: return Phase::missiles;
        case Tactic::cast:
        case Tactic::use_item:
        case Tactic::turn_undead:
        case Tactic::drink:
        case Tactic::breath: return Phase::spells;
        case Tactic::melee:
        case Tactic::devour:
        case Tactic::brace:
        case Tactic::hide:
        case Tactic::give:
        case Tactic::wake:
        case Tactic::ready:
        case Tactic::brandish:
        case Tactic::hold: break;
    }
    return Phase::melee;
}

/// The party keeps together, so it takes along any who would not go by themselves.
bool can_lead_a_move(const Creature& actor) {
    return actor.in_party() ? actor.able() : is_free_to_act(actor) && actor.can_move();
}

[[gnu::noinline]] void cast_as_ordered(Game& game, const Order& order) {
    Creature& caster = game[order.actor];
    if (!order.declared) return foe_casts(game, order);
    if (!caster.living()) return;
    if (caster.this_round.has(Moment::disrupted)) return lose_declared_spell(game, caster, *order.declared);
    if (is_free_to_act(caster) && !caster.has(Mark::no_spells)) cast_declared(game, caster, *order.declared);
}

[[gnu::cold, gnu::noinline]] void give_as_ordered(Game& game, const Order& order) {
    const GiveItems gift = gift_of(*order.declared);
    if (check_giving(game, gift).empty()) give(game, gift);
}

[[gnu::noinline]] void do_other_than_attack(Game& game, const Round& round, const Order& order, bool& moved) {
    Creature& actor = game[order.actor];
    const bool is_free = is_free_to_act(actor);
    switch (order.kind) {
        case Tactic::attack:
        case Tactic::throw_:
        case Tactic::melee:
        case Tactic::shoot:
        case Tactic::hold:
        case Tactic::brace: break;
        case Tactic::close:
        case Tactic::withdraw:
        case Tactic::retreat:
            if (!moves_band(game, round, order)) {
                if (is_free && actor.can_move()) move_alone(game, order);
            } else if (can_lead_a_move(actor) && !std::exchange(moved, true)) {
                move_band(game, round, order);
            }
            break;
        case Tactic::hide:
            if (is_free) hide(game, actor);
            break;
        case Tactic::give:
            if (is_free) give_as_ordered(game, order);
            break;
        case Tactic::wake:
            if (is_free) shake_awake(game, actor, order.declared->targets.front());
            break;
        case Tactic::ready:
            if (is_free) ready(game, actor, order.declared->item_id.value_or(Id{}));
            break;
        case Tactic::brandish:
            if (is_free) brandish(game, order);
            break;
        case Tactic::cast: cast_as_ordered(game, order); break;
        case Tactic::use_item:
            if (is_free) use_declared(game, actor, *order.declared);
            break;
        case Tactic::turn_undead:
            if (is_free) turn_the_undead(game, actor);
            break;
        case Tactic::drink:
            if (const Item* potion = is_free ? healing_potion_of(actor) : nullptr) drink(game, actor, *potion);
            break;
        case Tactic::breath:
            if (is_free) loose_breath(game, round, actor);
            break;
        case Tactic::devour:
            if (is_free) devour(game, actor);
            break;
    }
}

/// `moved` is whether the actor's band has moved this turn, which it does once for all.
inline void perform(Game& game, const Round& round, const Order& order, bool& moved) {
    if (order.kind == Tactic::attack || order.kind == Tactic::throw_) {
        if (is_free_to_act(game[order.actor])) attack_group(game, round, order);
    } else if (order.kind == Tactic::melee || order.kind == Tactic::shoot) {
        if (is_free_to_act(game[order.actor])) attack_creature(game, round, order);
    } else if (order.kind == Tactic::hold || order.kind == Tactic::brace) {
        return;
    } else {
        do_other_than_attack(game, round, order, moved);
    }
    settle_aftermath(game);
}

bool is_due(const Order& order, bool slow) { return order.slow == slow && order.kind != Tactic::hold; }

/// Carries out those of one band's orders whose weapons are, or are not, slow.
[[gnu::noinline]] void carry_out(Game& game, const Round& round, std::span<const Order> orders, bool slow) {
    bool moved = false;
    for (const Order& order : orders) {
        if (is_due(order, slow)) perform(game, round, order, moved);
    }
}

/// The same, a step at a time. The last step takes whatever is left.
[[gnu::noinline]] void carry_out_in_sequence(Game& game, const Round& round, std::span<const Order> orders, bool slow) {
    SmallVector<const Order*, 12> waiting;
    for (const Order& order : orders) {
        if (is_due(order, slow)) waiting.push_back(&order);
    }
    bool moved = false;
    for (const Phase step : values_of<Phase>) {
        for (const Order*& order : waiting) {
            // A move may turn a throw into a blow, so each order's step is asked when that step comes.
            if (!order || (step != Phase::melee && step_of(game, *order) != step)) continue;
            perform(game, round, *std::exchange(order, nullptr), moved);
        }
    }
}

void take_party_turn(Game& game, const Round& round) {
    SmallVector<const Order*, 8> confused;
    bool anyone_closes = false, all_strike = true;
    for (const Order& order : round.party_orders) {
        Creature& actor = game[order.actor];
        note_disruption(actor);
        if (actor.has(Condition::confused)) confused.push_back(&order);
        anyone_closes = anyone_closes || order.closes;
        all_strike = all_strike && order.kind == Tactic::attack && !order.may_fly;
    }
    for (const Order& order : anyone_closes ? std::span<const Order>(round.party_orders) : std::span<const Order>()) {
        if (order.closes && is_free_to_act(game[order.actor]) && game[order.actor].can_move()) move_alone(game, order);
    }
    if (all_strike) {
        carry_out(game, round, round.party_orders, false);
    } else {
        carry_out_in_sequence(game, round, round.party_orders, false);
    }

    // The confused come last. Any who see clearly then do as they were told, unless the chance has gone by.
    for (const Order* order : confused) {
        Creature& member = game[order->actor];
        if (!member.has(Condition::confused) || !act_confused(game, round, member)) continue;
        const bool spell_lost = order->kind == Tactic::cast && member.this_round.has(Moment::disrupted);
        if (!spell_lost && step_of(game, *order) != Phase::movement) carry_out(game, round, {order, 1}, false);
    }
}

/// A policy is not trusted: each of the group's own may act once, if it passes the check.
[[gnu::noinline]] void ask_policy(Game& game, ActionPolicy& policy, const Group& group, Dice& dice, Orders& orders) {
    Orders chosen;
    policy.choose(game, group, dice, chosen);
    for (const Order& one : chosen) {
        Order order{one.actor, one.kind, one.target, one.routine, one.spell, one.mode, one.to};
        const auto has_acted = [&](const Order& earlier) { return earlier.actor == order.actor; };
        if (!contains(group.members, order.actor) || any_of(orders, has_acted)) continue;
        if (check_order(game, order).empty()) orders.push_back(order);
    }
}

/// Those declared before initiative, or else chosen now.
void gather_orders(Game& game, Round& round, const Group& group, Orders& orders) {
    Round::Intent* intent = first_where(round.intents, [&](const auto& one) { return one.group == group.id; });
    if (!intent) return choose_orders(game, group, orders);
    orders = std::move(intent->orders);
    // Since they chose, some may have been won over, or spirited out of the group.
    orders.erase_if([&](const Order& order) {
        const Creature& actor = game[order.actor];
        return actor.group != place_of(game, group) || (actor.has(Condition::charmed) && order.kind != Tactic::close);
    });
}

/// The confused roll for what they do, and any who see clearly choose for themselves.
void sort_out_confusion(Game& game, const Round& round, const Group& group, Orders& orders) {
    // By place, since a blow may split a monster and so lengthen the list.
    for (std::size_t place = 0; place < group.members.size(); ++place) {
        Creature& foe = game[group.members[place]];
        if (!foe.has(Condition::confused) || !act_confused(game, round, foe)) continue;
        if (any_of(orders, [&](const Order& order) { return order.actor == foe.handle; })) continue;
        Dice& dice = game.dice[Stream::monster_action];
        orders.push_back(foe.kind ? choose_for_monster(game, group, foe, dice)
                                  : choose_for_adventurer(game, group, foe, dice));
    }
}

void hold_back_slow_weapons(const Game& game, Round& round, Orders& orders) {
    for (Order& order : orders) {
        if ((order.kind != Tactic::melee && order.kind != Tactic::shoot) || game[order.actor].kind) continue;
        const Item* weapon = weapon_for(game, order);
        order.slow = weapon && weapon->has(WeaponQuality::slow);
        if (order.slow) round.slow_orders.push_back(order);
    }
}

void hold_back_late_blows(Round& round, Orders& orders) {
    for (Order& order : orders) {
        if (order.kind != Tactic::melee) continue;
        order.blows = Blows::all_but_last;
        Order& late = round.slow_orders.emplace_back(order);
        late.blows = Blows::last;
        late.slow = true;
    }
}

/// The group moves up if any of it means to strike from further off. Whoever is then still short does nothing.
void close_to_strike(Game& game, const Round& round, const Group& group, Orders& orders) {
    const auto must_close = [&](const Order& order) {
        const Creature& foe = game[order.actor];
        return order.kind == Tactic::melee && !in_reach(game, group) && !(foe.kind && foe.kind->mechanics.blink);
    };
    const Order* leader = first_where(
        orders, [&](const Order& order) { return must_close(order) && can_lead_a_move(game[order.actor]); });
    if (leader) {
        move_band(game, round, *leader);
        orders.erase_if([](const Order& order) { return order.kind == Tactic::close; });
    }
    orders.erase_if(must_close);
}

void take_group_turn(Game& game, Round& round, int place) {
    // 1. Morale, and flight.
    const MonsterTemplate* kind = first_of(game, group_at(game, place)).kind;
    if (!round.monsters_free) test_morale(game, group_at(game, place));
    if (kind && game.rules.monster_tactics && follow_instincts(game, group_at(game, place))) return;
    if (take_flight(game, place)) return;

    // 2. What they do just by being there.
    Group& group = group_at(game, place);
    if (kind && kind->mechanics.any) {
        if (kind->mechanics.senses_unseen) use_senses(game, group);
        const auto is_an_odd_one = [&](const Creature& foe) { return foe.kind != kind && acts_by_presence(foe); };
        if (acts_by_presence(first_of(game, group)) || any_of(monsters_of(game, group), is_an_odd_one)) {
            exert_presence(game, group);
            exert_gaze(game, round, group);
            exert_auras(game, group);
        }
    }

    // 3. Their orders.
    Orders orders;
    if (on_grid(game)) {
        manoeuvre(game, round, place, orders);
    } else {
        gather_orders(game, round, group, orders);
    }
    if (!game.effects.empty()) sort_out_confusion(game, round, group_at(game, place), orders);
    const Group& same = group_at(game, place);
    if (blows_follow_moves(game) && !in_reach(game, same)) close_to_strike(game, round, same, orders);
    const bool was_there = on_grid(game) || in_reach(game, same);
    if (was_there && !game.effects.empty()) suffer_the_ground(game, same);
    if (!kind) hold_back_slow_weapons(game, round, orders);
    if (kind && kind->mechanics.late_blow) hold_back_late_blows(round, orders);
    carry_out(game, round, orders, false);
    if (!was_there && !game.effects.empty()) suffer_the_ground(game, group_at(game, place));
    if (round.monsters_first) blink_away(game, orders);
}

bool declares_early(const Game& game, const Group& group) {
    const auto has_spells = [](const Creature& monster) { return !monster.sheet->memorized.empty(); };
    return is_adventurers(game, group) || (game.rules.monster_tactics && any_of(monsters_of(game, group), has_spells));
}

[[gnu::noinline]] void declare_spells(Game& game, Round& round, const Group& group) {
    Orders& orders = round.intents.emplace_back(Round::Intent{group.id}).orders;
    choose_orders(game, group, orders);
    for (const Order& order : orders) {
        if (order.kind == Tactic::cast)
            game.emit(SpellDeclaredEvent{game[order.actor].id, order.spell->id, order.mode->reversed});
    }
}

}  // namespace

void choose_orders(Game& game, const Group& group, Orders& orders) {
    Dice& dice = game.dice[Stream::monster_action];
    if (ActionPolicy* policy = policy_of(game, group)) return ask_policy(game, *policy, group, dice, orders);
    if (is_adventurers(game, group)) return choose_as_adventurers(game, group, dice, orders);
    choose_scripted(game, group, dice, orders);
}

void take_turn_of(Game& game, Round& round, int group_place) { take_group_turn(game, round, group_place); }

void carry_out_now(Game& game, const Round& round, const Order& order) {
    carry_out(game, round, {&order, 1}, order.slow);
}

Phase phase_of(const Game& game, const Order& order) { return step_of(game, order); }

void declare_foes_spells(Game& game, Round& round) {
    for (const Group& group : game.encounter->groups) {
        if (!group.left && declares_early(game, group)) declare_spells(game, round, group);
    }
}

void take_turn(Game& game, Round& round, Side side) {
    TF_ASSERT(!on_grid(game));
    if (game.rules.move_and_attack) dress_line(game);
    if (side == Side::party) return take_party_turn(game, round);
    if (round.party_free) return;
    for (const Round::Intent& intent : round.intents) {
        for (const Order& order : intent.orders) note_disruption(game[order.actor]);
    }
    // Groups that split off during the turn do not act in it.
    const auto groups = static_cast<int>(game.encounter->groups.size());
    for (int place = 0; place < groups; ++place) {
        if (is_present(game, group_at(game, place))) take_group_turn(game, round, place);
    }
}

void take_slow_turns(Game& game, Round& round) {
    carry_out_in_sequence(game, round, round.party_orders, true);
    round.slow_orders.erase_if([&](const Order& order) {
        const Creature& foe = game[order.actor];
        if (foe.in_party()) return true;
        const bool falls_short = order.kind == Tactic::melee && !in_reach(game, group_of(game, foe));
        return falls_short || foe.has(Condition::charmed) || group_of(game, foe).left;
    });
    carry_out(game, round, round.slow_orders, true);
}

}  // namespace tenfoot
