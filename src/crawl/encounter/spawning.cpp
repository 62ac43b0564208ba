#include "crawl/encounter/encounter.hpp"
#include "crawl/world/chart.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/stocking.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// Where an encounter's monsters come from: the referee, an area's key, or a wandering table.
namespace tenfoot {
namespace {

[[gnu::noinline]] void roll_monster_spells(Game& game, Creature& monster, const mechanic::Spells& spells) {
    Dice& dice = game.dice[Stream::monster_action];
    if (spells.percent < 100 && dice.die(100) > spells.percent) return;
    for (std::size_t level = 0; level < spells.slots.size(); ++level) {
        SmallVector<const Spell*, 4> known;
        for (const Spell* spell : game.catalog->spells(SpellList::magic_user, static_cast<int>(level) + 1)) {
            if (any_of(spell->modes, [](const Power& mode) { return mode.tactical; })) known.push_back(spell);
        }
        for (int slot = 0; slot < spells.slots[level] && !known.empty(); ++slot) {
            monster.sheet.edit().memorized.push_back({known[dice.pick(known.size())]});
        }
    }
}

Group& add_line(Game& game, const KeyedMonster& line, Stream stream, std::optional<Alignment> alignment = {}) {
    const MonsterTemplate& kind = *game.catalog->monster(line.template_id);
    Group& group = add_group(game, kind.seen_as().label());
    const int count = line.count_dice ? game.dice[stream].roll(*line.count_dice) : line.count_fixed.value_or(1);
    for (int made = 0; made < std::max(1, count); ++made) add_monster(game, group, kind, alignment);
    for (std::size_t i = 0; line.hit_points && i < line.hit_points->size(); ++i) {
        Creature& monster = game[group.members[i]];
        monster.hp = monster.max_hp = (*line.hit_points)[i];
    }
    return group;
}

void roll_what_they_carry(Game& game, Group& group) {
    const Tier tier = tier_of(game);
    for (Creature& monster : monsters_of(game, group)) {
        if (Goods own = roll_carried_treasure(game, *monster.kind, tier); !own.empty()) monster.goods = std::move(own);
    }
    Goods shared = roll_group_treasure(game, *first_of(game, group).kind, tier);
    if (!shared.empty()) group.treasure = std::move(shared);
}

void add_adventurers(Game& game, const Text& label, Tier kind, int count, const LedParty* led = nullptr) {
    NpcParty party = led ? roll_npc_party(game, *led) : roll_npc_party(game, kind, std::max(1, count));
    Group& group = add_group(game, label);
    group.treasure = std::move(party.treasure);
    NpcPartySpawnedEvent report{.party_kind = kind, .alignment = party.alignment};
    for (Creature& adventurer : party.members) {
        report.npc_ids.push_back(adventurer.id);
        report.class_ids.push_back(adventurer.character_class->id);
        report.levels.push_back(adventurer.level);
        enlist(game, group, game.add_foe(std::move(adventurer)));
    }
    game.emit(std::move(report));
}

/// The last of a large enough band is its chief.
const MonsterTemplate& rank_of(const Game& game, const MonsterTemplate& kind, int band) {
    const auto* chief = first_where(kind.mechanics.has_chief,
                                    [&](const mechanic::HasChief& one) { return one.band && band >= *one.band; });
    const MonsterTemplate* leader = chief && game.rules.monster_tactics ? game.catalog->monster(chief->id) : nullptr;
    return leader ? *leader : kind;
}

void add_wanderers(Game& game, const RolledEncounter& roll) {
    const auto band = static_cast<int>(roll.monsters.size());
    const MonsterTemplate* usual = roll.monsters.front();
    const bool alike = all_of(roll.monsters, [&](const MonsterTemplate* kind) { return kind == usual; });
    const MonsterTemplate* form = game.rules.monster_tactics && alike ? &roll_form(game, *usual) : usual;
    Group& group = add_group(game, form == usual ? roll.row->name : form->seen_as().label());
    for (const MonsterTemplate* const& rolled : roll.monsters) {
        const MonsterTemplate& kind = form == usual ? *rolled : *form;
        add_monster(game, group, &rolled == &roll.monsters.back() ? rank_of(game, kind, band) : kind);
    }
    toughen_males(game, group);

    roll_what_they_carry(game, group);
    for (Creature& monster : monsters_of(game, group)) {
        if (monster.kind->mechanics.has_gold)
            add_coins(monster.goods.edit().coins, roll_travelling_gold(game, *monster.kind));
    }
    if (game.rules.monster_tactics) add_retinue(game, 0, Met::wandering);
}

/// Takes a lair off the list.
Lair vacate(Game& game, const Lair& lair) {
    const std::ptrdiff_t index = &lair - game.lairs->data();
    std::vector<Lair>& lairs = game.lairs.edit();
    Lair vacated = std::move(lairs[static_cast<std::size_t>(index)]);
    lairs.erase(lairs.begin() + index);
    return vacated;
}

Rejections check_room_for_encounter(const Game& game) {
    if (game.encounter) return refuse(Why::encounter_in_progress);
    return game.in_town() ? refuse(Why::not_in_dungeon) : Rejections{};
}

Rejections check_known_monster(const Game& game, const Id& id) {
    return game.catalog->monster(id) ? Rejections{} : refuse(Why::unknown_monster, {{"template", id}});
}

Rejections check(const Game& game, const SpawnMonsters& command) {
    TF_REQUIRE(check_known_monster(game, command.template_id));
    for (const KeyedMonster& line : command.more_groups) TF_REQUIRE(check_known_monster(game, line.template_id));
    const bool may_join = game.encounter && game.rules.monster_tactics && std::ssize(game.foes()) < limits::monsters;
    return may_join ? Rejections{} : check_room_for_encounter(game);
}

void spawn_line(Game& game, const KeyedMonster& line) {
    Group& group = add_line(game, line, Stream::encounter);
    group.line = game.encounter->area ? 0 : place_of(game, group);
    if (game.outdoors()) group.steed = steed_for(*first_of(game, group).kind, tract_here(game).terrain, *game.catalog);
    if (!game.reports<MonstersSpawnedEvent>()) return;
    MonstersSpawnedEvent report{line.template_id};
    for (const Creature& monster : monsters_of(game, group)) report.monster_ids.push_back(monster.id);
    game.emit(std::move(report));
}

/// The groups from this place on join the encounter, and take the side and the stance of those who are there.
[[gnu::cold]] void bring_in(Game& game, int first, std::optional<int> distance) {
    const int feet = distance ? *distance : roll_distance(game);
    for (int place = first; place < std::ssize(game.encounter->groups); ++place)
        join_encounter(game, group_at(game, place), feet);
}

void apply(Game& game, const SpawnMonsters& command) {
    const int first = game.encounter ? static_cast<int>(game.encounter->groups.size()) : 0;
    if (!game.encounter) game.encounter.emplace();
    spawn_line(game, command.first_group());
    for (const KeyedMonster& line : command.more_groups) spawn_line(game, line);
    for (int line = 0; command.retinue && line <= std::ssize(command.more_groups); ++line)
        add_retinue(game, first + line, Met::in_lair);
    if (first > 0) return bring_in(game, first, command.distance_feet);
    open_encounter(game, {command.distance_feet, command.stance,
                          command.monsters_aware || command.aware || !command.monsters_roll_surprise,
                          command.party_aware, false, command.stance_fixed});
}

Rejections check(const Game& game, const SpawnNpcParty& /*command*/) { return check_room_for_encounter(game); }

void apply(Game& game, const SpawnNpcParty& command) {
    const Tier kind = command.party_kind;
    game.encounter.emplace();
    add_adventurers(game, kind == Tier::basic ? "Basic Adventurers" : "Expert Adventurers", kind,
                    command.count_fixed
                        ? *command.count_fixed
                        : game.dice[Stream::encounter].roll(command.count_dice.value_or(npc_party_size(kind))));
    open_encounter(game, {.distance = command.distance_feet});
}

}  // namespace

[[gnu::noinline, gnu::flatten]] void add_monster(Game& game, Group& group, const MonsterTemplate& kind,
                                                 std::optional<Alignment> alignment) {
    Creature& monster = spawn_monster(game, kind, alignment);
    enlist(game, group, monster);
    if (game.rules.monster_tactics && kind.mechanics.spells) roll_monster_spells(game, monster, *kind.mechanics.spells);
}

void stock_lair(Game& game, const Area& area) {
    const KeyedEncounter& key = *area.encounter;
    const auto first = static_cast<int>(game.encounter->groups.size());
    for (std::size_t line = 0; line < key.monsters.size(); ++line) {
        Group& group = add_line(game, key.monsters[line], Stream::wandering, key.alignment);
        group.line = static_cast<int>(line);
        if (key.carried_treasure) roll_what_they_carry(game, group);
    }
    for (int line = 0; key.retinue && line < std::ssize(key.monsters); ++line)
        add_retinue(game, first + line, Met::in_lair);
    roll_lair_hoard(game, area);
}

namespace {

[[gnu::noinline]] void meet_any_who_are_in(Game& game, bool in_sight) {
    const Area* area = area_here(game);
    const Lair* lair = lair_here(game);
    bool keyed =
        lair ? lair->area.has_value() : area && is_inhabited(game, *area) && game.expedition.truce != area->index;
    if (keyed && !is_at_home(game, *area)) {
        game.expedition.truce = area->index;  // They stay out for this visit.
        keyed = false;
        lair = nullptr;
    }
    if (!lair && !keyed && !(area && runaways_here(game))) return;

    Meeting meeting;
    game.encounter.emplace();
    if (keyed) {
        game.encounter->kind = EncounterKind::keyed;
        game.encounter->area = area->index;
        const KeyedEncounter& key = *area->encounter;
        meeting = {.stance = key.stance,
                   .monsters_ready = key.aware || game.dungeon->holds(*area, Fact::alerted),
                   .party_ready = key.party_aware || game.dungeon->holds(*area, Fact::heard),
                   .stance_fixed = key.stance_fixed};
        if (key.distance_feet) meeting.distance = std::min(*key.distance_feet, sight_line_feet(game));
    }
    if (lair) {
        if (lair->stance) meeting.stance = lair->stance;
        rouse(game, vacate(game, *lair));
    } else if (keyed) {
        stock_lair(game, *area);
    }
    while (const Lair* found = area ? runaways_here(game) : nullptr) {
        // They stand with whoever lives here, and have told them what is coming.
        Lair runaways = vacate(game, *found);
        for (SurvivingLine& line : runaways.lines) line.line = 0;
        if (!meeting.stance_fixed)
            meeting.stance = std::min(meeting.stance.value_or(Reaction::hostile), Reaction::hostile);
        meeting.monsters_ready = true;
        rouse(game, std::move(runaways));
    }
    if (in_sight) meeting.monsters_ready = meeting.party_ready = true;
    open_encounter(game, meeting);
}

}  // namespace

void meet_residents(Game& game, bool in_sight) {
    const Area* area = area_here(game);
    const bool may_be_anyone = (area && (is_inhabited(game, *area) || runaways_here(game))) || lair_here(game);
    if (may_be_anyone && !game.encounter && leader_of(game)) meet_any_who_are_in(game, in_sight);
}

void bring_in_residents(Game& game, const Area& area) {
    const Lair* lair = first_where(*game.lairs, [&](const Lair& one) { return one.area == area.index; });
    const std::optional<Reaction> stance = lair && lair->stance ? lair->stance : area.encounter->stance;
    if (!is_at_home(game, area) || game.expedition.truce == area.index || (lair && game.clock < lair->absent_until) ||
        stance >= Reaction::indifferent || std::ssize(game.foes()) >= limits::monsters)
        return;
    Encounter& encounter = *game.encounter;
    const auto first = static_cast<int>(encounter.groups.size());
    if (lair) rouse(game, vacate(game, *lair));
    if (!lair) stock_lair(game, area);
    bring_in(game, first, board_of(game).met_at_feet);

    // Whoever outlives the fight will be found in one room: that of the first who had one.
    const bool is_first_home = !encounter.area;
    for (Group& group : encounter.groups) {
        if ((place_of(game, group) < first) == is_first_home) group.line = 0;
    }
    if (!is_first_home) return game.dungeon.edit().record(area, Fact::resolved);
    encounter.kind = EncounterKind::keyed;
    encounter.area = area.index;
}

void open_wandering_encounter(Game& game, const RolledEncounter& roll, const Meeting& meeting) {
    if (!roll.npc_party && roll.monsters.empty()) return;
    game.encounter = Encounter{.kind = EncounterKind::wandering};
    if (roll.npc_party) {
        // The row names only the leader.
        add_adventurers(game, roll.led ? "High-Level Adventurers" : roll.row->name, *roll.npc_party, roll.count,
                        roll.led);
    } else {
        add_wanderers(game, roll);
    }
    // Guards and leaders ride with the rest.
    for (Group& group : game.encounter->groups) {
        if (first_of(game, group).is(Category::person)) group.steed = roll.steed;
    }
    open_encounter(game, meeting);
}

TF_HANDLE(SpawnMonsters)
TF_HANDLE(SpawnNpcParty)

}  // namespace tenfoot
