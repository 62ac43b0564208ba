#include "play/world.hpp"

#include "play/land.hpp"
#include "play/story.hpp"
#include "play/trimmings.hpp"
#include "support/characters.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/core/treasure.hpp"

namespace tenfoot::test {
namespace {

constexpr std::string_view story = R"({
    "name": "The maze", "town": {"name": "Home", "travel_turns": {"maze": 3}},
    "dungeons": [{"id": "maze", "levels": [{"number": 1, "width": 1, "height": 1, "entrance": [0, 0]}]}],
    "triggers": [{"id": "alarm", "when": {"pattern_type": "flag_set", "key": "alarm"},
                  "consequences": [{"command_type": "spawn_monsters", "template_id": "orc", "count_fixed": 2}]}],
    "quests": [
        {"id": "errand", "name": "The errand", "activation": {"pattern": {"pattern_type": "flag_set", "key": "hired"}},
         "objectives": [{"id": "deed", "hidden": true, "when": {"pattern": {"pattern_type": "flag_set", "key": "deed"}}}]},
        {"id": "finale", "name": "The finale", "concludes_adventure": true,
         "objectives": [{"id": "deed", "when": {"pattern": {"pattern_type": "flag_set", "key": "won"}}}]}]})";

Ruleset random_rules(Chance& chance, Seed seed) {
    Ruleset rules{.encumbrance = chance.any<Encumbrance>(), .xp_award_timing = chance.any<XpAwardTiming>()};
    for (bool* flag :
         {&rules.hp_reroll_at_first_level, &rules.variable_weapon_damage, &rules.individual_initiative,
          &rules.thac0_arithmetic, &rules.weapon_reload, &rules.hd5_counts_as_magical, &rules.magic_item_death_save,
          &rules.deprivation_penalties, &rules.aoe_friendly_fire, &rules.formation_width_limit, &rules.monster_tactics,
          &rules.move_and_attack, &rules.caster_requirements, &rules.count_ammunition, &rules.hauling,
          &rules.retainer_peril_checks, &rules.retainer_adventure_checks}) {
        *flag = chance.one_in(2);
    }
    rules.referee = chance.any<Attendance>();
    rules.companion_control = chance.any<CompanionControl>();
    // By dice of their own, so that a seed that once found a fault on the range track still plays the same game.
    if (Chance field{Dice(seed, "battlefield")}; seed % 3 == 0) {
        rules.combat_mode = CombatMode::tactical;
        rules.tactical_side_turns = field.any<SideTurns>();
        rules.back_stab_engaged_foe = field.one_in(2);
    }
    return rules;
}

Cell random_cell(Chance& chance) { return {chance.between(0, level_width - 1), chance.between(0, level_height - 1)}; }

Transition random_way(Chance& chance, TransitionKind kind, Cell from, int to_level) {
    return {kind, from, {}, "maze", to_level, random_cell(chance), chance.any<Direction>()};
}

Trap random_trap(Chance& chance, TrapKind kind, Cell cell) {
    Trap trap{.kind = kind, .trigger = kind == TrapKind::room ? chance.any<TrapTrigger>() : TrapTrigger::open};
    trap.affects = chance.any<TrapVictims>();
    if (chance.one_in(2)) trap.effect.save = TrapSave{chance.any<SaveCategory>()};
    switch (chance.between(1, kind == TrapKind::room ? 5 : 4)) {
        case 1: trap.effect.damage_dice = 2 * d6; break;
        case 2: trap.effect.kills = true; break;
        case 3: trap.effect.fall_feet = 20; break;
        case 4:
            trap.effect.condition = chance.among({Condition::asleep, Condition::blind, Condition::petrified});
            trap.effect.condition_duration_amount = 2;
            trap.effect.condition_duration_unit = TimeUnit::turn;
            break;
        default: trap.effect.transition = random_way(chance, TransitionKind::chute, cell, 2);
    }
    return trap;
}

Feature random_feature(Chance& chance, const Id& id, Cell cell) {
    Feature feature;
    feature.id = id;
    feature.kind = chance.one_in(2) ? FeatureKind::treasure_cache : chance.any<FeatureKind>();
    if (feature.kind == FeatureKind::construction_trick) return feature;
    if (chance.one_in(4)) feature.climb_feet = chance.among({10, 40, 250});
    if (chance.one_in(3))
        feature.inscription = Inscription{chance.among({"common", "elvish", "forgotten"}), "Turn back."};
    if (feature.kind != FeatureKind::treasure_cache) return feature;
    feature.coins.gp = chance.between(0, 3'000);
    feature.item_ids = {chance.among(shipped().equipment())->id};
    feature.magic_item_ids = {chance.among(shipped().magic_items())->id};
    feature.valuables = {{ValuableKind::gem, {}, 100, 1}};
    if (chance.one_in(2)) feature.trap = random_trap(chance, TrapKind::treasure, cell);
    return feature;
}

Area random_room(Chance& chance, Cell corner) {
    const std::string place = std::to_string(corner.x) + std::to_string(corner.y);
    Area room;
    room.id = "room" + place;
    room.cells = {corner, {corner.x + 1, corner.y}, {corner.x, corner.y + 1}, {corner.x + 1, corner.y + 1}};
    room.features = {random_feature(chance, "thing" + place, corner)};
    if (chance.one_in(3)) room.trap = random_trap(chance, TrapKind::room, corner);
    if (chance.one_in(4)) room.treasure = AreaTreasureSpec{.unguarded = true};
    if (chance.one_in(2)) return room;
    room.encounter.emplace();
    for (int lines = chance.between(1, 2); lines > 0; --lines) {
        room.encounter->monsters.push_back({chance.among(shipped().monsters())->id, d4});
    }
    return room;
}

Edge random_edge(Chance& chance) {
    if (!chance.one_in(3)) return {chance.one_in(6) ? EdgeKind::wall : EdgeKind::open};
    return {EdgeKind::door, Door{.kind = chance.one_in(5) ? DoorKind::secret : DoorKind::normal,
                                 .stuck = chance.one_in(4),
                                 .locked = chance.one_in(4)}};
}

Level random_level(Chance& chance, int number) {
    Level level{.number = number, .width = level_width, .height = level_height};
    for (int y = 0; y < level_height; ++y) {
        for (int x = 0; x < level_width; ++x) {
            if (x > 0) level.edges.entries.push_back({edge_key({x, y}, Direction::west), random_edge(chance)});
            if (y > 0) level.edges.entries.push_back({edge_key({x, y}, Direction::north), random_edge(chance)});
            if (x % 2 == 0 && y % 2 == 0 && !chance.one_in(3)) level.areas.push_back(random_room(chance, {x, y}));
        }
    }
    // A trap that is set off by opening needs a door. This edge borders the room, whichever row it is in.
    for (const Area& room : level.areas) {
        if (room.trap) level.edges[edge_key({room.cells.front().x, 2}, Direction::north)] = {EdgeKind::door, Door{}};
    }
    level.entrance = random_cell(chance);
    const TransitionKind stairs = number == 1 ? TransitionKind::stairs_down : TransitionKind::stairs_up;
    level.transitions = {random_way(chance, stairs, random_cell(chance), 3 - number)};
    level.wandering.chance_in_six = chance.between(0, 2);
    return level;
}

void teach_anything(Chance& chance, Creature& caster) {
    const CharacterClass& calling = *caster.character_class;
    caster.sheet.edit().memorized.clear();
    caster.sheet.edit().spell_book.clear();
    for (int level = 1; level <= highest_spell_level; ++level) {
        for (int slot = calling.at(caster.level).slots(level); slot > 0; --slot) {
            const Spell* spell = chance.among(shipped().spells(*calling.spell_list, level));
            caster.sheet.edit().memorized.push_back(
                {spell, calling.spell_book && spell->reversed_name && chance.one_in(2)});
            if (calling.spell_book && !contains(caster.sheet->spell_book, spell))
                caster.sheet.edit().spell_book.push_back(spell);
        }
    }
}

}  // namespace

Creature random_character(Chance& chance, const std::string& name, int level) {
    const CharacterClass& calling = *chance.among(shipped().classes());
    Creature character = roll_ready_character(calling, name, level, shipped(), chance.dice);
    // A sturdy party sees more of what each monster can do.
    character.hp = character.max_hp *= chance.among({1, 3, 6});
    if (calling.spell_list) teach_anything(chance, character);
    carry(character, chance.among({"oil_flask", "holy_water", "iron_spikes"}), 3);

    Scene workshop(chance.dice.next());
    for (int count = chance.between(0, 6); count > 0; --count) {
        Item item = make_magic_item(workshop, *chance.among(shipped().magic_items()), Tier::expert);
        item.instance_id = name + "-item-" + std::to_string(count);
        item.identified = !chance.one_in(3);
        const Item& stowed = stow(character.goods.edit(), std::move(item));
        // What starts to work on being put on is left for play to put on.
        const Checked<Slot> slot = check_equip(character, stowed);
        if (slot && !stowed.magic->on_equip) move_to_slot(workshop, character, stowed, *slot);
    }
    refresh(character);
    return character;
}

PlaceParty random_placing(Chance& chance) {
    return {{Whereabouts::dungeon, "maze", chance.between(1, 2), random_cell(chance), Direction::north}};
}

Game random_game(Chance& chance, Seed seed) {
    wire::ReadContext context;
    AdventureSpec spec = *read_adventure(wire::parse(story), context);
    spec.dungeons.front().levels = {random_level(chance, 1), random_level(chance, 2)};
    add_random_story(chance, spec);
    add_random_trimmings(chance, spec);
    if (seed % 3 == 2) add_random_land(chance, spec);

    const int level = 1 + static_cast<int>(seed % 14);
    std::vector<Creature> party;
    for (int size = chance.between(1, 7); size > 0; --size) {
        party.push_back(random_character(chance, "hero" + std::to_string(size), level));
    }
    return new_game(make_adventure(spec), std::move(party), seed, random_rules(chance, seed));
}

SetBattlefield random_field(Chance& chance) {
    Battlefield field{
        chance.among({2, 3, 8, 20}), chance.among({1, 2, 9}), {chance.between(-3, 3), chance.between(-3, 3)}};
    const Tile first = field.origin, last = first + Tile{field.width - 1, field.height - 1};
    const auto anywhere = [&] { return Tile{chance.between(first.x, last.x), chance.between(first.y, last.y)}; };
    for (int features = chance.between(0, field.width); features > 0; --features) {
        if (const Tile pillar = anywhere(); pillar != first && pillar != last) field.blocked.push_back(pillar);
        field.walls.push_back(TileEdge{anywhere(), chance.any<Direction>()}.name());
        field.cover.push_back({anywhere(), chance.between(1, 4)});
        field.exits.push_back(TileEdge{{anywhere().x, first.y}, Direction::north}.name());
    }
    return {field, first, last};
}

}  // namespace tenfoot::test
