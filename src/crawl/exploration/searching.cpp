#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

using Finds = std::vector<Text>;

void reveal_secret_doors(Game& game, Finds& finds) {
    for (const Direction side : values_of<Direction>) {
        const Door* door = square_here(game).borders[side].door;
        if (!door || is_known(game, *door)) continue;
        discover_door(game, *door);
        finds.emplace_back("secret_door:" + std::string(name_of(side)));
    }
}

void reveal_hidden_things(Game& game, Finds& finds) {
    const auto reveal = [&](const Transition* way) {
        if (!way || known_way(game, way)) return;
        game.dungeon.edit().ways_found.push_back(departure_of(*way));
        finds.emplace_back(way->side ? "passage:" + std::string(name_of(*way->side))
                                     : "transition:" + std::string(name_of(way->kind)));
    };
    reveal(square_here(game).stairs);
    for (const Border& border : square_here(game).borders.values) reveal(border.passage);
    for (const Feature* feature : features_here(game)) {
        if (!feature->hidden || is_apparent(game, *feature)) continue;
        game.dungeon.edit().record(*feature, Fact::noticed);
        finds.emplace_back("cache:" + feature->id.str());
    }
}

void reveal_room_traps(Game& game, const Creature& searcher, Finds& finds) {
    const auto reveal = [&](const Area& area, std::optional<Direction> side) {
        if (!find_trap(game, area, searcher.id, side)) return;
        finds.emplace_back("room_trap:" + area.id.str() + (side ? ':' + std::string(name_of(*side)) : ""));
    };
    const Square& square = square_here(game);
    if (square.area) reveal(*square.area, std::nullopt);
    for (const Direction side : values_of<Direction>) {
        const Area* beyond = known_door(game, side) ? square.borders[side].beyond->area : nullptr;
        if (beyond && beyond->trap && beyond->trap->trigger == TrapTrigger::open) reveal(*beyond, side);
    }
}

void reveal_construction(Game& game, Finds& finds) {
    for (const Feature* feature : features_here(game)) {
        if (feature->kind != FeatureKind::construction_trick || game.dungeon->holds(*feature, Fact::noticed)) continue;
        game.dungeon.edit().record(*feature, Fact::noticed);
        finds.emplace_back("construction:" + feature->id.str());
    }
}

Attempt attempt_at(const Game& game, const Search& command) {
    return {static_cast<Try>(command.kind), game.position()->level, game.position()->cell, command.character_id};
}

Chance search_chance(const Creature& searcher, SearchKind kind) {
    if (kind == SearchKind::secret_doors) return secret_door_chance(searcher);
    return kind == SearchKind::room_traps ? room_trap_chance(searcher) : construction_chance(searcher);
}

Rejections check(const Game& game, const Search& command) {
    TF_TRY(searcher, able_member(game, command.character_id));
    if (!sees_in_dark(game, *searcher)) {
        TF_REQUIRE(check_light(game, *searcher));
    }
    if (!game.dungeon->earlier(attempt_at(game, command))) return {};
    return refuse(Why::search_already_tried, {{"character", searcher->id}});
}

void apply(Game& game, const Search& command) {
    const Creature& searcher = *game.find(command.character_id);
    const auto sought = static_cast<Sought>(command.kind);
    game.dungeon.edit().record(attempt_at(game, command));
    if (detect(game, &searcher, sought, search_chance(searcher, command.kind))) {
        reveal_here(game, searcher, sought);
    } else {
        game.emit(SearchCompletedEvent{SearchCompletedEvent::nothing, searcher.id, sought});
    }
    spend_turn(game);
}

/// The undead make no sound.
bool makes_noise(const Game& game, const Area& area) {
    if (!is_at_home(game, area)) return false;
    if (const Lair* lair = first_where(*game.lairs, [&](const Lair& each) { return each.area == area.index; })) {
        return any_of(lair->lines,
                      [](const SurvivingLine& line) { return !line.monsters.front().is(Category::undead); });
    }
    return any_of(area.encounter->monsters, [&](const KeyedMonster& line) {
        return !game.catalog->monster(line.template_id)->is.has(Category::undead);
    });
}

Attempt attempt_at(const Door& door, const ListenAtDoor& command) {
    return {Try::listen, door.index, {}, command.character_id};
}

Rejections check(const Game& game, const ListenAtDoor& command) {
    TF_TRY(listener, able_member(game, command.character_id));
    TF_TRY(door, door_toward(game, command.direction));
    if (!game.dungeon->earlier(attempt_at(*door, command))) return {};
    return refuse(Why::listen_already_tried, {{"character", listener->id}});
}

void apply(Game& game, const ListenAtDoor& command) {
    const Creature& listener = *game.find(command.character_id);
    const Border& border = square_here(game).borders[command.direction];
    const Area* beyond = border.beyond->area;
    game.dungeon.edit().record(attempt_at(*border.door, command));
    const bool heard =
        detect(game, &listener, Sought::listening, listen_chance(listener)) && beyond && makes_noise(game, *beyond);
    if (heard) game.dungeon.edit().record(*beyond, Fact::heard);
    game.emit(ListenedEvent{heard ? ListenedEvent::heard : ListenedEvent::silent, listener.id, command.direction});
}

}  // namespace

TF_HANDLE(Search)
TF_HANDLE(ListenAtDoor)

void reveal_here(Game& game, const Creature& searcher, Sought kind) {
    Finds finds;
    if (kind == Sought::secret_doors) reveal_secret_doors(game, finds);
    if (kind == Sought::secret_doors) reveal_hidden_things(game, finds);
    if (kind == Sought::room_traps) reveal_room_traps(game, searcher, finds);
    if (kind == Sought::construction) reveal_construction(game, finds);
    const auto code = finds.empty() ? SearchCompletedEvent::nothing : SearchCompletedEvent::found_;
    game.emit(SearchCompletedEvent{code, searcher.id, kind, std::move(finds)});
}

}  // namespace tenfoot
