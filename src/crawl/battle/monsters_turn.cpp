#include "crawl/battle/round.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/working.hpp"

namespace tenfoot {
namespace {

void choose_actions(Game& game, const Group& group, MonsterActions& actions) {
    Dice& dice = game.dice[Stream::monster_action];
    ActionPolicy* policy = game.policies ? game.policies->find(group.id) : nullptr;
    if (!policy) {
        return is_adventurers(game, group) ? choose_as_adventurers(game, group, dice, actions)
                                           : choose_scripted(game, group, dice, actions);
    }
    policy->choose(game, group, dice, actions);
    // A policy is not trusted: each of the group's own may act once, and strike only from within reach.
    Rank acted;
    actions.erase_if([&](const MonsterAction& action) {
        const auto is_actor = [&](const Creature& monster) { return &monster == action.actor; };
        if (!any_of(monsters_of(game, group), is_actor) || contains(acted, action.actor)) return true;
        const bool blinks = action.actor->kind && action.actor->kind->mechanics.blink;
        if (action.kind == Tactic::melee && !group.in_reach() && !blinks) return true;
        acted.push_back(action.actor);
        return false;
    });
}

bool declares_early(const Game& game, const Group& group) {
    return is_adventurers(game, group) ||
           (game.rules.monster_tactics &&
            any_of(monsters_of(game, group), [](const Creature& monster) { return !monster.memorized.empty(); }));
}

/// Whatever is strong enough to cross a wall of fire or ice is hurt by it.
void cross_wall(Game& game, Group& group) {
    group.memory.remove(GroupMemory::walled);
    const Blow blow{.keys = {DamageKey::magic}, .element = game.encounter->battle->wall->element, .spell = true};
    const Categories tender =
        blow.element == Element::fire ? Categories{Category::undead, Category::frosty} : Categories{Category::fiery};
    for (Creature& monster : monsters_of(game, group)) {
        if (!monster.living() || absorbs(game, monster, blow)) continue;
        roll_damage(game, monster, {1, 6, 0, monster.now.is.has_any(tender) ? 2 : 1}, Stream::magic, blow);
    }
}

void close_in(Game& game, Group& group, const Creature& leader) {
    if (is_barred(game, group)) return;
    if (is_walled(group)) cross_wall(game, group);
    move_group(game, group, std::max(melee_feet, group.distance - closing_rate(game, group, leader)));
}

void loose_breath(Game& game, const Group& group, Creature& monster) {
    if (!monster.kind || !monster.kind->mechanics.breath || is_walled(group)) return;
    const mechanic::Breath& breath = *monster.kind->mechanics.breath;
    if ((breath.uses && monster.uses_today >= *breath.uses) || (breath.feet && group.distance >= *breath.feet)) return;
    Rank victims;
    if (breath.shape != BreathShape::single) {
        const int feet = breath.feet.value_or(10);
        const int span = breath.shape == BreathShape::cone ? feet - group.distance : breath.span_feet.value_or(feet);
        victims = party_ranks(game, ranks_covered(span));
    } else if (const Rank front = visible_front_rank(game); !front.empty()) {
        victims.push_back(front[game.dice[Stream::monster_action].pick(front.size())]);
    }
    breathe(game, monster, breath, edit_all(game, victims));
}

void devour(Game& game, const Creature& monster) {
    if (!monster.kind || !monster.kind->mechanics.devour) return;
    if (any_of(game.party, [](const Creature& member) { return member.able(); })) return;
    Creature* meal =
        first_where(game.party, [](const Creature& one) { return one.active() && one.has(Condition::paralysed); });
    if (!meal) return;
    announce(game, monster, "devour", meal);
    kill(game, *meal);
}

void drink_healing(Game& game, Creature& adventurer) {
    if (const Item* potion = healing_potion_of(adventurer)) drink(game, adventurer, *potion);
}

bool strikes_last(const Group& group, const MonsterAction& action) {
    const Item* weapon = action.actor->kind ? nullptr : weapon_for(group, action);
    return weapon && weapon->base->fights->qualities.has(WeaponQuality::slow);
}

void carry_out(Game& game, Round& round, Group& group, const MonsterActions& actions) {
    bool moved = false;
    for (const MonsterAction& action : actions) {
        if (action.kind == Tactic::hold) continue;
        Creature& actor = game.edit(*action.actor);
        if (action.kind == Tactic::cast) foe_casts(game, group, action);
        if (is_clear_headed(actor) && !actor.frightened()) {
            switch (action.kind) {
                case Tactic::close:
                    if (actor.can_move() && !std::exchange(moved, true)) close_in(game, group, actor);
                    break;
                case Tactic::melee:
                case Tactic::shoot:
                    strikes_last(group, action) ? round.slow_actions.push_back(action)
                                                : foe_attacks(game, round, group, action);
                    break;
                case Tactic::breath: loose_breath(game, group, actor); break;
                case Tactic::drink: drink_healing(game, actor); break;
                case Tactic::devour: devour(game, actor); break;
                case Tactic::cast:
                case Tactic::hold: break;
            }
        }
        take_stock(game);
    }
}

/// The confused roll for what they do, and any who see clearly choose for themselves.
void sort_out_confusion(Game& game, const Round& round, const Group& group, MonsterActions& actions) {
    for (std::size_t i = 0; i < group.members.size(); ++i) {
        Creature& foe = game.foes[static_cast<std::size_t>(group.members[i])];
        if (!foe.has(Condition::confused) || !act_confused(game, round, foe)) continue;
        if (any_of(actions, [&](const MonsterAction& action) { return action.actor == &foe; })) continue;
        Dice& dice = game.dice[Stream::monster_action];
        actions.push_back(foe.kind ? choose_for_monster(game, group, foe, dice)
                                   : choose_for_adventurer(game, group, foe, dice));
    }
}

void blink_away(Game& game, Group& group, const MonsterActions& actions) {
    const MonsterAction* blinker = first_where(actions, [](const MonsterAction& action) {
        return action.kind == Tactic::melee && action.actor->kind && action.actor->kind->mechanics.blink &&
               action.actor->can_move();
    });
    if (!blinker) return;
    announce(game, *blinker->actor, "blink");
    move_group(game, group, 10 * game.dice[Stream::monster_action].die(4));
}

void take_group_turn(Game& game, Round& round, std::size_t index) {
    if (!round.monsters_free) test_morale(game, game.encounter->groups[index]);
    if (take_flight(game, index)) return;

    Group& group = game.encounter->groups[index];
    if (const MonsterTemplate* kind = first_of(game, group).kind; kind && kind->mechanics.any) {
        exert_presence(game, group);
        exert_gaze(game, round, group);
        exert_auras(game, group);
    }
    MonsterActions actions;
    if (Round::Intent* intent = first_where(round.intents, [&](const auto& one) { return one.group == group.id; })) {
        actions = std::move(intent->actions);
        // Since they chose, some may have been won over, or spirited out of the group.
        actions.erase_if([&](const MonsterAction& action) {
            return &group_of(game, *action.actor) != &group ||
                   (action.actor->has(Condition::charmed) && action.kind != Tactic::close);
        });
    } else {
        choose_actions(game, group, actions);
    }
    sort_out_confusion(game, round, group, actions);
    carry_out(game, round, group, actions);
    if (round.monsters_first) blink_away(game, group, actions);
}

}  // namespace

void declare_foes_spells(Game& game, Round& round) {
    for (const Group& group : game.encounter->groups) {
        if (group.left || !declares_early(game, group)) continue;
        MonsterActions& actions = round.intents.emplace_back(Round::Intent{group.id}).actions;
        choose_actions(game, group, actions);
        for (const MonsterAction& action : actions) {
            if (action.kind != Tactic::cast || !action.spell || !action.mode) continue;
            game.emit(SpellDeclaredEvent{action.actor->id, action.spell->id, action.mode->reversed});
        }
    }
}

void take_monsters_turn(Game& game, Round& round) {
    if (round.party_free) return;
    for (const Round::Intent& intent : round.intents) {
        for (const MonsterAction& action : intent.actions) {
            if (action.actor->this_round.has(Moment::struck))
                game.edit(*action.actor).this_round.add(Moment::disrupted);
        }
    }
    // Groups that split off during the turn do not act in it.
    const std::size_t groups = game.encounter->groups.size();
    for (std::size_t index = 0; index < groups; ++index) {
        if (is_present(game, game.encounter->groups[index])) take_group_turn(game, round, index);
    }
}

}  // namespace tenfoot
