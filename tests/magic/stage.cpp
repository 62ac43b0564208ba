#include "magic/stage.hpp"

#include <deque>
#include <sstream>

#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

struct Script final : DiceScript {
    struct Die {
        int sides;
        int face;
    };
    std::deque<Die> dice;
    std::string strays;

    explicit Script(std::string_view text) {
        std::istringstream words{std::string(text)};
        for (std::string word; words >> word;) {
            // Not `parse_dice`, since a choice among targets is a die of any size.
            const std::size_t d = word.find('d');
            const Die die{std::stoi(word.substr(d + 1)), std::stoi(word.substr(word.find('=') + 1))};
            dice.insert(dice.end(), d == 0 ? 1 : std::stoul(word), die);
        }
    }

    std::optional<int> face(int sides) override {
        if (dice.empty() || dice.front().sides != sides) {
            strays += " d" + std::to_string(sides);
            // A tie that is rolled again must not go on for ever.
            return strays.size() < 200 ? std::optional(sides) : std::nullopt;
        }
        const int next = dice.front().face;
        dice.pop_front();
        return next;
    }
};

/// For setting the stage.
struct Loaded final : DiceScript {
    std::optional<int> face(int sides) override { return sides; }
};

std::string pair_of(Cell cell) { return '[' + std::to_string(cell.x) + ',' + std::to_string(cell.y) + ']'; }

std::optional<Id> first_group_unless(const Game& game, const std::vector<Id>& targets) {
    return targets.empty() ? std::optional(game.encounter->groups.front().id) : std::nullopt;
}

}  // namespace

Creature companion(const Id& class_id, std::initializer_list<Id> gear, int level) {
    Creature character = average(class_id, level);
    character.hp = character.max_hp = 100;
    Scene workshop;
    for (const Id& id : gear) {
        Item& item = stow(character.goods.edit(), item_of(id));
        const MagicItem* magic = item.magic;
        if (magic && magic->charges_rolled && magic->fixed_charges != 0)
            item.enchantment.edit().charges = magic->fixed_charges.value_or(5);
        // What starts to work on being put on needs a game to start in.
        const bool waits = magic && (magic->on_equip || magic->shifts_alignment || stores_spells(*magic));
        if (const Checked<Slot> slot = check_equip(character, item); slot && !waits)
            move_to_slot(workshop, character, item, *slot);
    }
    refresh(character);
    return provided(character);
}

Creature bearer(const Id& class_id, std::initializer_list<Id> gear, int level) {
    Creature character = companion(class_id, gear, level);
    character.id = ada;
    return character;
}

Creature caster(int level, std::initializer_list<Id> spells, std::initializer_list<Id> gear) {
    const bool divine = shipped().spell(*spells.begin())->list == SpellList::cleric;
    Creature character = bearer(divine ? "cleric" : "magic_user", gear, level);
    for (const Id& id : spells) {
        const Spell* spell = shipped().spell(id);
        character.sheet.edit().memorized.push_back({spell});
        if (!divine && spell->reversed_name) character.sheet.edit().memorized.push_back({spell, true});
    }
    return character;
}

Creature with_scroll(Creature reader, std::initializer_list<Id> spells) {
    Item& scroll = stow(reader.goods.edit(), item_of("spell_scroll_" + std::to_string(spells.size())));
    scroll.instance_id = "scroll";
    Enchantment& writing = scroll.enchantment.edit();
    for (const Id& id : spells) writing.spells.push_back(shipped().spell(id));
    writing.spell_list = writing.spells.front()->list;
    refresh(reader);
    return reader;
}

Creature aligned(Alignment alignment, Creature character) {
    character.alignment = alignment;
    return character;
}

std::string room_at(Cell cell, const std::string& contents) {
    return R"("areas": [{"id": "room", "cells": [)" + pair_of(cell) + "], " + contents + "}]";
}

std::string den_at(Cell cell, const Id& monster) {
    return room_at(cell,
                   R"("encounter": {"monsters": [{"template_id": ")" + monster.str() + R"(", "count_fixed": 1}]})");
}

std::string cache_at(int x, const std::string& contents) {
    return R"("features": [{"id": "chest", "kind": "treasure_cache", "cell": )" + pair_of({x, 0}) + ", " + contents +
           "}]";
}

std::string door_at(int x, const std::string& members) {
    return R"("edges": {")" + std::to_string(x) + R"(,0:west": {"kind": "door", "door": {)" + members + "}}}";
}

std::string trap_at(int x) {
    return room_at({x, 0}, R"("trap": {"kind": "room", "trigger": "enter", "effect": {"damage_dice": "1d6"}})");
}

std::string magic_at(int x) { return cache_at(x, R"("magic_item_ids": ["sword_plus_1"])"); }

std::string secret_door_at(int x) { return door_at(x + 1, R"("kind": "secret")"); }

std::string ogre_at(int x) { return den_at({x, 1}); }

BattleDeclaration attack_by(const Id& who) { return {who, Action::attack, "group-0001"}; }

struct Stage::Puppeteer final : ActionPolicy {
    std::optional<Order> next;
    Text name() const override { return "puppeteer"; }
    void choose(const Game&, const Group&, Dice&, Orders& orders) override {
        if (const std::optional<Order> order = std::exchange(next, std::nullopt)) orders.push_back(*order);
    }
};

Stage::Stage(std::vector<Creature> party, std::string level, Lighting lighting)
    : Stage(Setting{.level = std::move(level), .party = std::move(party)}, lighting) {}

Stage::Stage(Setting setting, Lighting lighting)
    : Delve(std::move(setting)), puppeteer_(std::make_shared<Puppeteer>()) {
    session.policies().set({}, puppeteer_);
    if (lighting == torchlit) light_torch(Id(game().party().front().id));
}

std::string Stage::run(const CommandRef& command, std::string_view dice) {
    Script script(dice);
    session.follow(&script);
    std::string told = roll(command);
    session.follow(nullptr);
    EXPECT_TRUE(script.strays.empty() && script.dice.empty())
        << script.dice.size() << " left of \"" << dice << "\", and unscripted:" << script.strays << ", in: " << told;
    return told;
}

std::string Stage::pass(Rounds rounds, std::string_view dice) {
    return run(AdvanceTime{rounds, TimeUnit::round}, dice);
}

void Stage::meet(const Id& monster, int count, int feet) {
    Loaded dice;
    session.follow(&dice);
    roll(SpawnMonsters{monster, {}, count, feet, Reaction::indifferent, true, true});
    session.follow(nullptr);
}

void Stage::fight(const Id& monster, int count, int feet, std::vector<KeyedMonster> others) {
    Loaded dice;
    session.follow(&dice);
    roll(SpawnMonsters{monster, {}, count, feet, Reaction::attacks, true, true, true, std::move(others)});
    session.follow(nullptr);
    ASSERT_EQ(game().mode(), Mode::battle);
}

void Stage::fight_adventurers(int class_roll) {
    struct Novices final : DiceScript {
        int roll = 0;
        std::optional<int> face(int sides) override {
            return sides == 8 ? roll : sides == 6 ? 4 : sides == 100 ? 100 : 1;
        }
    } dice;
    dice.roll = class_roll;
    session.follow(&dice);
    roll(SpawnNpcParty{Tier::basic, 2 * d2, melee_feet});
    roll(EngageBattle{});
    session.follow(nullptr);
}

void Stage::unleash_foes() { session.policies().set({}, nullptr); }

std::string Stage::round(std::vector<BattleDeclaration> orders, std::string_view dice) {
    ResolveBattleRound command;
    for (const Creature& member : game().party()) {
        if (!member.able() || member.has(Mark::captivated)) continue;
        const auto* given = first_where(orders, [&](const auto& order) { return order.character_id == member.id; });
        command.declarations.push_back(given ? *given : BattleDeclaration{member.id});
    }
    for (const BattleDeclaration& order : orders) {
        if (find_by_id(game().followers(), order.character_id)) command.declarations.push_back(order);
    }
    const bool is_refused =
        any_of(orders, [&](const auto& order) { return !check_declaration(game(), order).empty(); });
    const std::string initiative = is_refused ? "" : command.declarations.empty() ? "d6=6 " : "d6=1 d6=6 ";
    return run(command, initiative + std::string(dice));
}

std::string Stage::cast(const Id& spell, std::string_view mode, std::vector<Id> targets, std::string_view dice) {
    const bool reversed = mode.starts_with('~');
    const Text name = mode.substr(reversed ? 1 : 0);
    if (game().mode() != Mode::battle) return run(CastSpell{ada, spell, name, reversed, std::move(targets)}, dice);
    return round({{ada, Action::cast, first_group_unless(game(), targets), {}, spell, name, reversed, targets}}, dice);
}

std::string Stage::use(const Id& item, std::string_view mode, std::vector<Id> targets, std::string_view dice) {
    const std::optional<Text> name = mode.empty() ? std::nullopt : std::optional<Text>(mode);
    if (game().mode() != Mode::battle) return run(UseItem{ada, item, {}, {}, name, std::move(targets)}, dice);
    return round({{ada, Action::use_item, first_group_unless(game(), targets), {}, {}, name, false, targets, {}, item}},
                 dice);
}

std::string Stage::attack(std::string_view dice, const Id& who) {
    return round({{who, Action::attack, game().encounter->groups.front().id}}, dice);
}

void Stage::foe_will(Tactic tactic, const Id& target, int routine) {
    puppeteer_->next =
        Order{game().foes().front().handle, tactic, target.empty() ? Handle::nobody : member(target).handle, routine};
}

std::string Stage::foe_attacks(const Id& victim, std::string_view dice) {
    foe_will(Tactic::melee, victim);
    return round({}, dice);
}

int Stage::save_bonus(const Id& who, SaveCategory category) {
    run(CallSave{who, category}, "d20=20");
    return saving_throw().modifier;
}

const Item& Stage::item(const Id& handle, const Id& owner) const {
    const Item* found = find_item(*member(owner).goods, handle);
    if (!found) throw std::logic_error(owner.str() + " has no " + handle.str());
    return *found;
}

int Stage::others_that_are(Condition condition) const {
    const auto is_so = [&](const Creature& one) { return one.has(condition); };
    return count_where(game().foes(), is_so) + count_where(game().followers(), is_so);
}

Rounds Stage::span_of(const Text& kind, const Id& target) const {
    const Effect* effect = find_effect(game(), target, kind);
    return !effect ? 0 : effect->expires ? *effect->expires - effect->attached : endless;
}

bool Stage::lists(const CommandRef& command) const {
    return any_of(legal_moves(game()).commands,
                  [&](const Command& legal) { return to_json(legal) == to_json(command); });
}

bool Stage::lists(const BattleDeclaration& order) const {
    const auto spelt = [](const BattleDeclaration& one) { return to_json(ResolveBattleRound{{one}}); };
    return any_of(legal_orders(game(), order.character_id),
                  [&](const auto& legal) { return spelt(legal) == spelt(order); });
}

void Stage::resume(Game game) {
    session = Session(std::move(game));
    session.policies().set({}, puppeteer_);
}

void Stage::reload() {
    wire::ReadContext context;
    resume(read_state(wire::parse(write_state(game())), game(), context));
}

int Stage::damage_to(const Id& target) const {
    int total = 0;
    for (const DamageDealtEvent& wound : all<DamageDealtEvent>()) total += wound.target_id == target ? wound.amount : 0;
    return total;
}

std::string Stage::sensed() const {
    const std::vector<SensedEvent> reports = all<SensedEvent>();
    if (reports.empty()) return "no report";
    std::string text;
    for (const Sensation& one : reports.back().findings) {
        text += (text.empty() ? "" : " ") + one.what.str();
        if (one.ref) text += ':' + one.ref->str();
        if (one.x) text += '@' + std::to_string(*one.x);
    }
    return text;
}

}  // namespace tenfoot::test
