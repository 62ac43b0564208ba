#include "base/suggest.hpp"
#include "sim/runner.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot {
namespace {

template <class Range, class Name>
[[noreturn]] void throw_unknown(const std::string& what, const Id& id, const Range& known, Name name) {
    NearestName nearest(id.view());
    for (const auto& one : known) nearest.offer(name(one).view());
    throw ContentValidationError(
        Faults{{.message = "there is no " + what + " " + quote(id.view()), .suggestion = nearest.suggestion()}});
}

void check_monster(const Catalog& catalog, const Id& id) {
    if (catalog.monster(id)) return;
    throw_unknown("monster", id, catalog.monsters(), [](const MonsterTemplate* kind) -> const Id& { return kind->id; });
}

/// The areas of a dungeon that its entrance leads to, through no secret door, lock or gate, and nothing that is
/// avoided.
std::vector<const Area*> plainly_reachable(const Dungeon& dungeon, const Avoidance& avoided) {
    std::vector<const Area*> areas;
    std::vector<CellSet> visited(dungeon.levels.size());
    std::vector<std::pair<const Level*, Cell>> frontier;
    const auto visit = [&](const Level* level, Cell cell) {
        if (!level || level->dungeon != &dungeon || avoided.covers(*level, cell)) return;
        if (visited[static_cast<std::size_t>(level - dungeon.levels.data())].add(cell))
            frontier.emplace_back(level, cell);
    };
    const auto take = [&](const Transition* way) {
        if (way && !way->requires_ && !avoided.has(way)) visit(way->to_level, way->to_position);
    };
    visit(dungeon.first_level, dungeon.first_level->entrance.value_or(Cell{}));
    while (!frontier.empty()) {
        const auto [level, cell] = frontier.back();
        frontier.pop_back();
        const Square& square = level->at(cell);
        if (square.area && !contains(areas, square.area)) areas.push_back(square.area);
        take(square.stairs);
        for (const Border& border : square.borders.values) {
            const Door* door = border.door;
            const bool plain =
                door && door->kind != DoorKind::secret && !door->locked && !door->requires_ && !avoided.has(door);
            take(border.passage);
            if (!border.passage && border.beyond && (border.open || plain)) visit(level, border.beyond->cell);
        }
    }
    return areas;
}

void list_what_there_is(Stage& stage) {
    const auto tried = [&](const auto* thing) { return stage.tries(*thing->level) && !stage.avoided.has(thing); };
    for (const Area* area : stage.adventure->areas) {
        if (tried(area)) stage.areas.push_back(area);
    }
    for (const Feature* feature : stage.adventure->features) {
        if (tried(feature) && feature->kind == FeatureKind::treasure_cache) stage.caches.push_back(feature);
    }
    for (const Door* door : stage.adventure->doors) {
        if (tried(door) && door->kind == DoorKind::secret) stage.secret_doors.push_back(door);
    }
}

}  // namespace

void Scenario::play_as(BotKind kind) {
    bot = [kind] { return make_bot(kind); };
    bot_name = name_of(kind);
}

Stage::Stage(const Scenario& scenario) : Scenario(scenario) {
    if (!adventure) adventure = plain_room();
    if (!catalog) catalog = adventure->catalog;
    if (!bot) play_as(BotKind::careful);
    avoided = Avoidance(*adventure, avoid);
    if (adventure->dungeons.empty() && dungeon.empty()) {
        has_goal = any_of(adventure->quests, [](const Quest& quest) { return quest.concludes_adventure; });
        if (monsters || !has_goal)
            throw ContentValidationError("that takes a dungeon, or a quest that concludes the adventure");
        return;
    }
    first_dungeon = dungeon.empty() ? &adventure->dungeons.front() : find_by_id(adventure->dungeons, dungeon);
    if (!first_dungeon) {
        throw_unknown("dungeon", dungeon, adventure->dungeons, [](const Dungeon& one) -> const Id& { return one.id; });
    }
    if (monsters) {
        check_monster(*catalog, monsters->template_id);
        for (const KeyedMonster& line : monsters->more_groups) check_monster(*catalog, line.template_id);
        return;
    }
    has_goal = any_of(adventure->quests, [](const Quest& quest) { return quest.concludes_adventure; });
    if (!has_goal) {
        dungeon = first_dungeon->id;
        must_enter = plainly_reachable(*first_dungeon, avoided);
    }
    list_what_there_is(*this);
}

bool Stage::tries(const Level& floor) const {
    return !monsters && (dungeon.empty() || floor.dungeon == first_dungeon) && !avoided.has(&floor);
}

Game Stage::new_game_on(Seed seed) const {
    Game game = new_game(adventure, party.empty() ? ready_party_for(*adventure, seed, classes, level) : party, seed,
                         rules, catalog);
    for (int hired = 0; hired < retainers && hire_a_fighter(game);) ++hired;
    return game;
}

}  // namespace tenfoot
