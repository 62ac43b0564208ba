#include "combat/fight.hpp"

#include "habits/grid_orders.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot::test {

std::optional<int> Luck::face(int sides) {
    if (sides == 6 && !d6s.empty()) {
        const int next = d6s.front();
        d6s.erase(d6s.begin());
        return next;
    }
    if (sides == 20 && !d20s.empty()) {
        std::ranges::rotate(d20s, d20s.begin() + 1);
        return d20s.back();
    }
    return others == 0 ? std::nullopt : std::optional(std::min(others, sides));
}

Creature hero(const Id& class_id, std::initializer_list<Id> gear) {
    Creature character = average(class_id, 3);
    character.hp = character.max_hp = 100;
    Scene workshop;
    for (const Id& id : gear) {
        Item& item = stow(character.goods.edit(), item_of(id));
        if (item.magic && item.magic->charges_rolled && item.magic->fixed_charges != 0)
            item.enchantment.edit().charges = 5;
        if (item.magic && item.magic->uses) item.enchantment.edit().uses = 5;
        // What starts to work on being put on needs a game to start in.
        const Checked<Slot> slot = check_equip(character, item);
        if (slot && !(item.magic && item.magic->on_equip)) move_to_slot(workshop, character, item, *slot);
    }
    refresh(character);
    return provided(character);
}

Creature caster(const Id& class_id, int level, std::initializer_list<Id> spells, bool reversed) {
    Creature character = average(class_id, level);
    character.hp = character.max_hp = 100;
    for (const Id& id : spells) character.sheet.edit().memorized.push_back({shipped().spell(id), reversed});
    return provided(character);
}

Creature named(const Id& id, Creature character) {
    character.id = id;
    return character;
}

Creature with_scroll(Creature reader, const Id& spell) {
    Item& scroll = stow(reader.goods.edit(), item_of("spell_scroll_1"));
    scroll.instance_id = "scroll";
    scroll.identified = true;
    scroll.enchantment.edit().spells = {shipped().spell(spell)};
    scroll.enchantment.edit().spell_list = scroll.enchantment->spells.front()->list;
    return reader;
}

BattleDeclaration attacks(const Id& who, std::optional<Id> weapon) {
    return {who, Action::attack, first_group, std::move(weapon)};
}

BattleDeclaration moves(const Id& who, BattleMove move) {
    return {.character_id = who, .action = Action::move, .target_group_id = first_group, .move = move};
}

BattleDeclaration casts(const Id& who, const Id& spell, const Text& mode, std::vector<Id> targets) {
    const std::optional<Id> group = targets.empty() ? std::optional(first_group) : std::nullopt;
    return {who, Action::cast, group, {}, spell, mode, false, std::move(targets)};
}

BattleDeclaration uses(const Id& who, const Id& item, std::vector<Id> targets) {
    const std::optional<Id> group = targets.empty() ? std::optional(first_group) : std::nullopt;
    return {who, Action::use_item, group, {}, {}, {}, false, std::move(targets), {}, item};
}

BattleDeclaration reversed(BattleDeclaration order) {
    order.reversed = true;
    return order;
}

Fight::Fight(std::vector<Creature> party, const Ruleset& rules)
    : Fight(Setting{.party = std::move(party), .rules = rules}) {}

static Setting on_the_battlefield(Setting setting) {
    if (Fight::battlefield == CombatMode::abstract) return setting;
    setting.rules.combat_mode = Fight::battlefield;
    setting.rules.tactical_side_turns = SideTurns::combatants;
    return setting;
}

Fight::Fight(Setting setting) : Delve(on_the_battlefield(std::move(setting))) {
    light_torch(Id(game().party().front().id));
}

std::string Fight::act(const CommandRef& command) {
    session.follow(&luck);
    std::string told = roll(command);
    session.follow(nullptr);
    return told;
}

std::string Fight::act(const CommandRef& command, const Script& script) {
    began_ = game().clock;
    ExactDice dice(script);
    session.follow(&dice);
    std::string told = roll(command);
    session.follow(nullptr);
    return told;
}

std::string Fight::meet(const Id& monster, int count, int feet, Reaction stance) {
    // Monsters have all their hit points, so that a blow or two leaves them standing.
    const int others = std::exchange(luck.others, 8);
    std::string told = act(SpawnMonsters{monster, {}, count, feet, stance, true, true});
    luck.others = others;
    return told;
}

std::string Fight::engage(const Id& monster, int count, int feet) {
    return meet(monster, count, feet, Reaction::attacks);
}

void Fight::engage_adventurers(int class_roll, int feet) {
    struct OneClass : DiceScript {
        int roll = 0;
        std::optional<int> face(int sides) override {
            return sides == 8 ? roll : sides == 6 ? 4 : sides == 100 ? 100 : 1;
        }
    } dice;
    dice.roll = class_roll;
    session.follow(&dice);
    roll(SpawnNpcParty{Tier::basic, 2 * d2, feet});
    session.follow(nullptr);
    act(EngageBattle{});
}

ResolveBattleRound Fight::round_of(const std::vector<BattleDeclaration>& orders) const {
    ResolveBattleRound command;
    for (const Creature& member : game().party()) {
        if (!member.able() || member.has(Mark::captivated)) continue;
        const auto* given = first_where(orders, [&](const auto& order) { return order.character_id == member.id; });
        command.declarations.push_back(given ? *given : BattleDeclaration{member.id});
    }
    return command;
}

std::string Fight::play_round(const std::vector<BattleDeclaration>& orders, const Script& script, Side first) {
    const ResolveBattleRound command = round_of(orders);
    if (!session.check(command).empty()) return act(command, script);
    const Script initiative{{d6, first == Side::party ? 6 : 1}, {d6, first == Side::party ? 1 : 6}};
    return act(command, initiative + script);
}

std::string Fight::round(std::vector<BattleDeclaration> orders, Side first) {
    const std::array initiative{first == Side::party ? 6 : 1, first == Side::party ? 1 : 6};
    luck.d6s.insert(luck.d6s.begin(), initiative.begin(), initiative.end());
    std::string told = game().mode() == Mode::tactical ? round_on_grid(orders) : act(round_of(orders));
    luck.d6s.clear();
    return told;
}

void Fight::follow_on_grid(const BattleDeclaration& order, const std::function<bool(const CommandRef&)>& send) {
    const auto grid = [&] { return *PlayerView(game()).encounter()->tactical(); };
    const std::optional<TacticalAction> action = action_for(order);
    if (action && (send(TakeTacticalAction{*action}) || result.rejections.front().why == Why::action_slow_weapon))
        return;
    const auto way = order.action == Action::hold ? std::nullopt : grid().way_to(order.character_id, Goal::melee);
    if (way && send(way->move) && action && game().mode() == Mode::tactical) send(TakeTacticalAction{*action});
}

std::string Fight::round_on_grid(const std::vector<BattleDeclaration>& orders) {
    Events events;
    session.follow(&luck);
    const auto send = [&](const CommandRef& command) {
        result = session.execute(command);
        std::ranges::move(result.events, std::back_inserter(events));
        return result.accepted();
    };
    const auto waiting = [&] {
        return game().mode() == Mode::tactical ? PlayerView(game()).encounter()->tactical()->to_act() : MemberIds();
    };
    send(declarations_for(PlayerView(game()), {orders}));
    for (MemberIds ready = waiting(); !ready.empty(); ready = waiting()) {
        const auto* order = first_where(orders, [&](const auto& one) { return contains(ready, one.character_id); });
        if (order) follow_on_grid(*order, send);
        if (!order) send(EndTacticalTurn{});
        if (order && contains(waiting(), order->character_id)) send(EndTacticalTurn{order->character_id});
    }
    session.follow(nullptr);
    result = {.events = std::move(events)};
    return check_and_tell();
}

void Fight::confer(const Id& target, Mark mark) {
    Game marked = game();
    attach(marked, target, {.kind = name_of(mark), .marks = {mark}});
    session = Session(marked);
}

bool Fight::bears(const Id& target, const Text& kind) const { return find_effect(game(), target, kind) != nullptr; }

std::vector<AttackRolledEvent> Fight::attacks_by(const Id& attacker) const {
    std::vector<AttackRolledEvent> made = all<AttackRolledEvent>();
    std::erase_if(made, [&](const AttackRolledEvent& attack) { return attack.attacker_id != attacker; });
    return made;
}

Rounds Fight::lasts(const Text& kind) const {
    for (const EffectAttachedEvent& effect : all<EffectAttachedEvent>()) {
        if (effect.kind == kind) return effect.expires_round ? *effect.expires_round - began_ : -1;
    }
    return 0;
}

int Fight::damage_to(const Id& target) const {
    int total = 0;
    for (const DamageDealtEvent& wound : all<DamageDealtEvent>()) total += wound.target_id == target ? wound.amount : 0;
    return total;
}

std::string wandering(const Id& monster, int count) {
    std::string rows;
    for (int roll = 1; roll <= 20; ++roll) {
        rows += (roll > 1 ? "," : "") + (R"({"name": "Band", "roll": )" + std::to_string(roll)) +
                R"(, "count_fixed": )" + std::to_string(count) + R"(, "entry": {"kind": "monster", "monster_ids": [")" +
                monster.str() + R"("]}})";
    }
    return R"("wandering": {"chance_in_six": 6, "interval_turns": 1,
                            "table": {"id": "t", "label": "T", "min_level": 1, "rows": [)" +
           rows + "]}}";
}

Fight haunted_by(const Id& monster, int count, const Ruleset& rules) {
    return Fight(Setting{.level = wandering(monster, count), .party = {hero("fighter")}, .rules = rules});
}

std::string den_of(const Id& monster, int count, std::string_view more) {
    return R"("edges": {"0,1:north": {"kind": "open"}}, "areas": [{"id": "den", "cells": [[0, 1]], "encounter": {)" +
           std::string(more) + R"(, "hoard": false, "monsters": [{"template_id": ")" + monster.str() +
           R"(", "count_fixed": )" + std::to_string(count) + "}]}}]";
}

}  // namespace tenfoot::test
