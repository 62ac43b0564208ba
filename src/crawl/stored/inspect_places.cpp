#include <tuple>

#include "crawl/stored/inspector.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::stored {
namespace {

constexpr const char* no_such_cell = "the adventure has no such cell";

template <class List>
bool rises_by_index(const List& list) {
    const auto out_of_order = [](const auto& a, const auto& b) { return a.index >= b.index; };
    return std::adjacent_find(list.begin(), list.end(), out_of_order) == list.end();
}

bool are_distinct_below(std::vector<int> indices, std::int64_t count) {
    std::sort(indices.begin(), indices.end());
    return indices.empty() || (indices.back() < count && std::unique(indices.begin(), indices.end()) == indices.end());
}

}  // namespace

bool Inspector::is_real(const Spot& spot) const {
    return spot.level >= 0 && spot.level < std::ssize(adventure_.levels) &&
           adventure_.level(spot.level).contains(spot.cell);
}

bool Inspector::is_real_hex(const Spot& spot) const {
    return spot.level == open_air_level && adventure_.land && adventure_.land->contains(hex_at(spot));
}

const LevelMap* Inspector::map_of(int level) const {
    return first_where(game_.dungeon.maps, [&](const LevelMap& map) { return map.level == level; });
}

bool Inspector::is_feature(int index) const {
    return !is_area(index) && index < std::ssize(adventure_.areas) + std::ssize(adventure_.features);
}

void Inspector::maps() {
    const DungeonState& dungeon = game_.dungeon;
    each("dungeon.maps", dungeon.maps, [&](const LevelMap& map) {
        if (!expect(is_real({map.level, {}}), "level", "the adventure has no such level")) return;
        expect(map_of(map.level) == &map, "level", "has an earlier map");
        const auto real = [&](Cell cell) { return is_real({map.level, cell}); };
        expect(all_of(map.explored, real), "explored", no_such_cell);
        expect(all_of(map.seen, real), "seen", no_such_cell);
    });
    each("dungeon.ways_taken", dungeon.ways_taken,
         [&](const Spot& from) { expect(is_real(from), "cell", no_such_cell); });
    each("dungeon.ways_found", dungeon.ways_found, [&](const Departure& from) {
        expect(is_real(from) && adventure_.level(from.level).hidden_way(from.cell, from.side), "cell",
               "no hidden transition starts there");
    });
    if (!game_.position || !expect(is_real(*game_.position), "position", no_such_cell)) return;
    const LevelMap* map = map_of(game_.position->level);
    expect(map && map->explored.has(game_.position->cell), "position", "is not among the cells explored");
}

void Inspector::doors() {
    const DungeonState& dungeon = game_.dungeon;
    each("dungeon.doors", dungeon.doors,
         [&](const DoorState& door) { expect(is_door(door.index), "index", "the adventure has no such door"); });
    expect(rises_by_index(dungeon.doors), "dungeon.doors", "must be in the order of their indices");
    for (const int index : dungeon.loose_doors) {
        const bool open =
            any_of(dungeon.doors, [&](const DoorState& door) { return door.index == index && door.open; });
        expect(open, "dungeon.loose_doors", "names a door that is not open");
    }
    each("dungeon.openings", dungeon.openings, [&](const Opening& hole) {
        expect(is_real(hole) && is_real({hole.level, hole.cell.toward(hole.side)}), "cell", no_such_cell);
    });
}

void Inspector::sites() {
    const DungeonState& dungeon = game_.dungeon;
    each("dungeon.sites", dungeon.sites, [&](const SiteState& site) {
        expect(is_area(site.index) || is_feature(site.index), "index", "the adventure has no such area or feature");
    });
    expect(rises_by_index(dungeon.sites), "dungeon.sites", "must be in the order of their indices");
    expect(all_of(dungeon.emptied, [&](int index) { return is_feature(index); }), "dungeon.emptied",
           "the adventure has no such feature");
    if (const std::optional<Position>& way = game_.expedition.came_from) {
        expect(is_real(*way), "expedition.came_from", "the adventure has no such cell");
        expect(game_.position && game_.position->level == way->level, "expedition.came_from", "is on another level");
    }
    const std::optional<int>& truce = game_.expedition.truce;
    expect(!truce || is_area(*truce), "expedition.truce", "the adventure has no such area");
}

void Inspector::attempts() {
    const std::vector<Attempt>& tried = game_.dungeon.attempts;
    each("dungeon.attempts", tried, [&](const Attempt& attempt) {
        const bool on_door = attempt.what == Try::listen || attempt.what == Try::pick_lock;
        const bool on_feature = EnumSet{Try::inspect, Try::disarm, Try::decipher}.has(attempt.what);
        const bool real = on_door      ? is_door(attempt.index)
                          : on_feature ? is_feature(attempt.index)
                                       : is_real({attempt.index, attempt.cell});
        expect(real, "index", "the adventure has no such door, feature or cell");
    });
    const auto before = [](const Attempt& a, const Attempt& b) {
        return std::tie(a.what, a.index, a.cell.x, a.cell.y) < std::tie(b.what, b.index, b.cell.x, b.cell.y);
    };
    expect(std::is_sorted(tried.begin(), tried.end(), before), "dungeon.attempts",
           "must be in the order of kind, index, column and row");
}

void Inspector::piles(std::string_view field, const std::vector<Pile>& list, bool on_hexes) {
    each(field, list, [&](const Pile& pile) {
        expect(on_hexes ? is_real_hex(pile) : is_real(pile), "cell", no_such_cell);
        expect(find_pile(list, pile) == &pile, "cell", "has an earlier pile");
        expect(!pile.goods.empty(), "goods", "must not be empty");
        goods("goods.items", pile.goods);
    });
}

void Inspector::floors() {
    piles("dungeon.piles", game_.dungeon.piles, false);
    each("dungeon.caches", game_.dungeon.caches, [&](const Cache& cache) {
        expect(is_real(cache), "cell", no_such_cell);
        expect(!cache.guarded_by || keyed_lines(*cache.guarded_by) > 0, "guarded_by", "the area has no monsters");
        goods("goods.items", cache.goods);
    });
}

void Inspector::story() {
    const Story& story = game_.story;
    const std::int64_t quests = std::ssize(adventure_.quests);
    constexpr const char* stray = "names something twice, or something that the adventure lacks";
    expect(are_distinct_below(story.activated.values(), quests), "story.activated", stray);
    expect(are_distinct_below(story.completed.values(), quests), "story.completed", stray);
    expect(are_distinct_below(story.failed.values(), quests), "story.failed", stray);
    expect(!story.homeward || story.completed.has(*story.homeward), "story.homeward", "that quest is not complete");
    const std::optional<RumourTable>& rumours = adventure_.town.rumours;
    const std::int64_t rows = adventure_.land ? rumours_a_town * std::ssize(adventure_.land->towns)
                              : rumours       ? std::ssize(rumours->rows)
                                              : 0;
    expect(are_distinct_below(story.rumours.values(), rows), "story.rumours", stray);
    expect(all_of(story.flag_rounds.entries, [&](const auto& set) { return set.value <= game_.clock; }),
           "story.flag_rounds", "a flag cannot have been set in the future");
    expect(story.opened <= game_.clock, "story.opened", "is later than the clock");
    expect(story.left <= game_.clock, "story.left", "is later than the clock");
    expect(story.defeat.empty() || game_.ending == Ending::game_over, "story.defeat", "the game is not over");
    expect(are_distinct_below(story.revealed.values(), static_cast<int>(adventure_.objectives.size())),
           "story.revealed", stray);
    expect(are_distinct_below(story.achieved.values(), static_cast<int>(adventure_.objectives.size())),
           "story.achieved", stray);
}

}  // namespace tenfoot::stored
