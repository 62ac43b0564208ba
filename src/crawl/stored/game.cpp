#include <unordered_map>

#include "crawl/field/battlefield.hpp"
#include "crawl/stored/records.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"

/// A whole game, to and from its stored form.
namespace tenfoot::stored {
namespace {

template <class Range>
std::vector<Creature> store_each(const Range& creatures) {
    std::vector<Creature> stored;
    stored.reserve(creatures.size());
    for (const tenfoot::Creature& creature : creatures) stored.push_back(store(creature));
    return stored;
}

// These have the same fields in both forms, so one function serves both ways.

template <class To, class From>
To convert_dungeon(From from) {
    return {.maps = std::move(from.maps),
            .doors = std::move(from.doors),
            .loose_doors = std::move(from.loose_doors),
            .sites = std::move(from.sites),
            .emptied = std::move(from.emptied),
            .attempts = std::move(from.attempts),
            .piles = std::move(from.piles),
            .caches = std::move(from.caches),
            .openings = std::move(from.openings),
            .ways_taken = std::move(from.ways_taken),
            .ways_found = std::move(from.ways_found)};
}

template <class To, class From>
To convert_expedition(const From& from) {
    return {.odometer = from.odometer,
            .unrested = from.unrested,
            .since_wandering = from.since_wandering,
            .noise = from.noise,
            .shrieked = from.shrieked,
            .conjured = from.conjured,
            .truce = from.truce,
            .worth_cp = from.worth_cp,
            .wages_cp = from.wages_cp,
            .monster_xp = from.monster_xp,
            .came_from = from.came_from,
            .studied_until = from.studied_until,
            .taught_until = from.taught_until};
}

template <class To, class From>
To convert_story(From from) {
    return {.flags = std::move(from.flags),
            .fired = std::move(from.fired),
            .journal = std::move(from.journal),
            .activated = std::move(from.activated),
            .completed = std::move(from.completed),
            .revealed = std::move(from.revealed),
            .achieved = std::move(from.achieved),
            .failed = std::move(from.failed),
            .flag_rounds = std::move(from.flag_rounds),
            .homeward = from.homeward,
            .defeat = from.defeat,
            .rumours = std::move(from.rumours),
            .asked_around = from.asked_around,
            .opened = from.opened,
            .left = from.left,
            .won = from.won,
            .lost = from.lost};
}

template <class To, class From>
To convert_encounter(const From& from) {
    To to{.kind = from.kind,
          .area = from.area,
          .stance = from.stance,
          .opened = from.opened,
          .round = from.round,
          .deadline = from.deadline,
          .monsters_owe_round = from.monsters_owe_round,
          .chase = from.chase,
          .fought = from.fought,
          .loosed = from.loosed,
          .gifts_gp = from.gifts_gp,
          .stance_fixed = from.stance_fixed,
          .plight = from.plight};
    if (const auto& battle = from.battle)
        to.battle = {battle->round, battle->party_free_round, battle->engagements,
                     battle->wall,  battle->summons,          battle->mustered};
    return to;
}

template <class To, class From>
To convert_group(const From& from) {
    return {.id = from.id,
            .label = from.label,
            .broken = from.broken,
            .left = from.left,
            .line = from.line,
            .morale = from.morale,
            .memory = from.memory,
            .steed = from.steed};
}

Encounter store_encounter(const tenfoot::Game& game) {
    auto stored = convert_encounter<Encounter>(*game.encounter);
    std::unordered_map<Handle, int> places;
    for (const tenfoot::Creature& foe : game.foes()) places.emplace(foe.handle, static_cast<int>(places.size()));
    for (const tenfoot::Group& group : game.encounter->groups) {
        Group& kept = stored.groups.emplace_back(convert_group<Group>(group));
        for (const Handle member : group.members) kept.members.push_back(places.at(member));
        kept.distance = group.members.empty() ? 0 : first_of(game, group).feet;
        kept.treasure = *group.treasure;
    }
    if (on_grid(game) || board_of(game).supplied) stored.board = store_board(game);
    return stored;
}

void restore_encounter(tenfoot::Game& game, Encounter stored) {
    game.encounter = convert_encounter<tenfoot::Encounter>(stored);
    game.encounter->field = battlefield_here(game);
    for (Group& kept : stored.groups) {
        tenfoot::Group& group = game.encounter->groups.emplace_back(convert_group<tenfoot::Group>(kept));
        group.treasure = std::move(kept.treasure);
        for (const int place : kept.members) {
            tenfoot::Creature& foe = game.foes()[static_cast<std::size_t>(place)];
            enlist(game, group, foe);
            foe.feet = kept.distance;
        }
    }
}

Lair store(const tenfoot::Lair& lair) {
    Lair stored{.area = lair.area, .spot = lair.spot, .parted = lair.parted, .stance = lair.stance};
    stored.absent_until = lair.absent_until;
    stored.stance_fixed = lair.stance_fixed;
    stored.unseen = lair.unseen;
    for (const tenfoot::Effect& effect : lair.effects) stored.effects.push_back(stored::store(effect));
    for (const tenfoot::SurvivingLine& line : lair.lines)
        stored.lines.push_back({line.line, store_each(line.monsters), line.treasure, line.label});
    return stored;
}

tenfoot::Lair restore(Lair stored, const Catalog& catalog) {
    tenfoot::Lair lair{.area = stored.area, .spot = stored.spot, .parted = stored.parted, .stance = stored.stance};
    lair.absent_until = stored.absent_until;
    lair.stance_fixed = stored.stance_fixed;
    lair.unseen = stored.unseen;
    for (Effect& effect : stored.effects) lair.effects.push_back(stored::restore(std::move(effect), catalog));
    for (SurvivingLine& kept : stored.lines) {
        tenfoot::SurvivingLine& line =
            lair.lines.emplace_back(tenfoot::SurvivingLine{kept.line, {}, std::move(kept.treasure), kept.label});
        for (Creature& monster : kept.monsters) line.monsters.push_back(restore(std::move(monster)));
    }
    return lair;
}

}  // namespace

Game store(const tenfoot::Game& game) {
    Game stored{.rules = game.rules,
                .clock = game.clock,
                .dice = game.dice,
                .ids = {game.ids.last, *game.ids.brought},
                .party = store_each(game.party()),
                .foes = store_each(game.foes()),
                .dungeon = convert_dungeon<DungeonState>(*game.dungeon),
                .expedition = convert_expedition<Expedition>(game.expedition),
                .story = convert_story<Story>(*game.story),
                .ending = game.ending,
                .columns = game.columns,
                .founders = game.founders,
                .bank = *game.bank,
                .company = store_company(game)};
    for (const tenfoot::Effect& effect : game.effects) stored.effects.push_back(store(effect));
    if (const Position* position = game.position()) stored.position = *position;
    stored.outdoors = game.outdoors();
    stored.journey = game.journey;
    if (game.journey) stored.wilds = store_wilds(game);
    stored.town_id = game.town_id;
    for (const TownState& town : *game.other_towns) stored.other_towns.push_back(store(town));
    if (game.encounter) stored.encounter = store_encounter(game);
    for (const tenfoot::Lair& lair : *game.lairs) stored.lairs.push_back(store(lair));
    return stored;
}

tenfoot::Game restore(Game stored, std::shared_ptr<const Adventure> adventure, std::shared_ptr<const Catalog> catalog) {
    tenfoot::Game game(std::move(catalog), stored.dice.seed, stored.rules);
    game.adventure = std::move(adventure);
    game.clock = stored.clock;
    game.columns = stored.columns;
    game.dice = stored.dice;
    game.ids = {stored.ids.last, std::move(stored.ids.brought)};
    for (Creature& member : stored.party) game.add_member(restore(std::move(member)));
    for (Creature& foe : stored.foes) game.add_foe(restore(std::move(foe)));
    for (Effect& effect : stored.effects) game.effects.push_back(restore(std::move(effect), *game.catalog));
    if (stored.position) game.location = *stored.position;
    if (stored.outdoors) game.location = Outdoors{};
    game.journey = stored.journey;
    if (stored.wilds) game.wilds = restore(std::move(*stored.wilds), *game.adventure->land);
    game.town_id = stored.town_id;
    for (OtherTown& town : stored.other_towns) game.other_towns.edit().push_back(restore(std::move(town)));
    game.dungeon = convert_dungeon<tenfoot::DungeonState>(std::move(stored.dungeon));
    game.expedition = convert_expedition<tenfoot::Expedition>(stored.expedition);
    game.story = convert_story<tenfoot::Story>(std::move(stored.story));
    std::optional<Board> board = stored.encounter ? std::move(stored.encounter->board) : std::nullopt;
    if (stored.encounter) restore_encounter(game, std::move(*stored.encounter));
    for (Lair& lair : stored.lairs) game.lairs.edit().push_back(restore(std::move(lair), *game.catalog));
    restore_company(game, std::move(stored.company));
    if (board) restore_board(game, std::move(*board));
    game.ending = stored.ending;
    game.founders = stored.founders;
    game.bank = std::move(stored.bank);
    return game;
}

}  // namespace tenfoot::stored

tenfoot::Faults tenfoot::check_game(const Game& game) { return stored::inspect(stored::store(game), *game.adventure); }
