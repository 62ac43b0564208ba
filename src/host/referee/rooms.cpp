#include <fmt/format.h>

#include "analysis/lines/character.hpp"
#include "analysis/print/page.hpp"
#include "base/suggest.hpp"
#include "crawl/referee/subjects.hpp"
#include "host/referee/referee.hpp"
#include "tenfoot/wire/codec.hpp"
#include "text/layout.hpp"

/// Reading the key a room at a time.
namespace tenfoot {
namespace {

const Area* area_at(const Game& game, const Spot& spot) { return game.adventure->level(spot.level).at(spot.cell).area; }

const Area& area_called(const Game& game, const Id& name) {
    if (name.empty() && area_here(game)) return *area_here(game);
    if (const Checked<const Area*> area = named_area(game, name)) return **area;
    NearestName nearest(name.view());
    for (const Area* area : game.adventure->areas) {
        if (!name.empty() && equal_ignoring_case(area->name.view(), name.view())) return *area;
        nearest.offer(area->ref.view());
        if (area->id == name) throw ContentValidationError("several areas have that id, such as " + area->ref.str());
    }
    throw ContentValidationError(
        Faults{{.path = "area",
                .message = name.empty() ? "the party is in no area, so name one" : "there is no such area",
                .suggestion = nearest.suggestion()}});
}

/// Those who have been rolled, wherever they came from.
std::vector<const Creature*> occupants(const Game& game, const Area& area) {
    std::vector<const Creature*> all;
    for (const Handle handle : monsters_in(game, area).present) all.push_back(&game[handle]);
    for (const Lair& lair : *game.lairs) {
        if (lair.area ? lair.area != area.index : area_at(game, *lair.spot) != &area) continue;
        for (const SurvivingLine& line : lair.lines) {
            for (const Creature& monster : line.monsters) all.push_back(&monster);
        }
    }
    return all;
}

bool is_entered(const Game& game, const Area& area) {
    const LevelMap* map = game.dungeon->find_map(area.level->index);
    return map && any_of(area.cells, [&](Cell cell) { return map->explored.has(cell); });
}

std::string room_in_brief(const Game& game, const Area& area) {
    std::vector<std::string> parts;
    if (!area.name.empty()) parts.push_back(area.name.str());
    if (is_unstocked(game, area)) {
        for (const KeyedMonster& line : area.encounter->monsters)
            parts.push_back(print::monsters_words(*game.catalog->monster(line.template_id), line.count()));
    }
    if (const std::size_t count = occupants(game, area).size()) parts.push_back(fmt::format("{} there now", count));
    if (has_live_trap(game, area)) parts.emplace_back("trap");
    if (is_entered(game, area)) parts.emplace_back(&area == area_here(game) ? "the party is here" : "entered");
    return joined(parts, ", ", std::identity());
}

std::string door_in_brief(const Game& game, const Door& door) {
    const DoorState state = game.dungeon->state_of(door);
    const std::pair<bool, const char*> words[] = {{state.open, "open "},
                                                  {state.wedged, "spiked "},
                                                  {is_locked(game, door), "locked "},
                                                  {!state.open && is_stuck(game, door), "stuck "},
                                                  {!is_known(game, door), "unfound secret "}};
    std::string text;
    for (const auto& [holds, word] : words) text += holds ? word : "";
    return text + "door";
}

void write_exits(wire::Writer& out, const Game& game, const Area& area) {
    std::vector<const Area*> open_to;
    for (const Cell cell : area.cells) {
        for (const Direction side : values_of<Direction>) {
            const Border& border = area.level->at(cell).borders[side];
            const Area* beyond = border.beyond ? border.beyond->area : &area;
            if (beyond == &area || (!border.door && beyond && contains(open_to, beyond))) continue;
            if (!border.door) open_to.push_back(beyond);
            out.string(fmt::format("{} of [{}, {}]: {} to {}", name_of(side), cell.x, cell.y,
                                   border.door ? door_in_brief(game, *border.door) : "opening",
                                   beyond ? "area " + beyond->id.str() : "a corridor"));
        }
    }
}

void write_features(wire::Writer& out, const Game& game, const Area& area) {
    const auto write = [&](const Feature& feature) {
        out.string(fmt::format("{}{}{}{}", feature.id.view(),
                               feature.cell ? fmt::format(" at [{}, {}]", feature.cell->x, feature.cell->y) : "",
                               game.dungeon->emptied.has(feature.index) ? ", emptied" : "",
                               feature.trap && !has_live_trap(game, feature) ? ", its trap spent" : ""));
    };
    for (const Feature& feature : area.features) write(feature);
    for (const Feature& feature : area.level->features) {
        if (feature.cell && area.level->at(*feature.cell).area == &area) write(feature);
    }
}

void write_changes(wire::Writer& out, const Game& game, const Area& area) {
    if (is_entered(game, area)) out.string("The party has been here.");
    if (area.encounter && !is_inhabited(game, area)) out.string("Its own monsters are gone.");
    if (area.trap && !has_live_trap(game, area)) out.string("Its trap is spent.");
    const auto burns_here = [&](const Effect& effect) {
        const std::optional<Spot> spot =
            effect.marks.has(Mark::burning_oil) ? find_cell(*game.adventure, effect.target) : std::nullopt;
        return spot && area_at(game, *spot) == &area;
    };
    if (any_of(game.effects, burns_here)) out.string("It is on fire.");
    for (const Creature* one : occupants(game, area)) {
        out.string(fmt::format("{} {}, {}/{} hp", one->id.view(),
                               (one->kind ? one->kind->name : one->character_class->name).view(), one->hp,
                               one->max_hp));
    }
    const auto write_goods = [&](std::string_view name, const Spot& spot, const Goods& goods) {
        if (area_at(game, spot) != &area) return;
        out.string(
            fmt::format("{} at [{}, {}]: {}", name, spot.cell.x, spot.cell.y, lines::goods_line(goods, *game.catalog)));
    };
    for (const Cache& cache : game.dungeon->caches) write_goods(cache.id.view(), cache, cache.goods);
    for (const Pile& pile : game.dungeon->piles) write_goods("A pile", pile, pile.goods);
}

}  // namespace

std::string rooms_json(const Game& game) {
    wire::Writer out;
    out.begin_object().key("rooms").begin_object();
    for (const Area* area : game.adventure->areas) out.key(area->ref.view()).string(room_in_brief(game, *area));
    return out.end_object().end_object().take();
}

std::string room_json(const Game& game, const Id& name) {
    const Area& area = area_called(game, name);
    wire::Writer out;
    out.begin_object().member("area_id", area.id).member("dungeon_id", area.level->dungeon->id);
    out.member("level_number", area.level->number).member("cell", area.cells.front());
    out.member("key", print::area_in_words(*game.adventure, area));
    write_features(out.key("features").begin_array(), game, area);
    write_exits(out.end_array().key("exits").begin_array(), game, area);
    write_changes(out.end_array().key("now").begin_array(), game, area);
    return out.end_array().end_object().take();
}

}  // namespace tenfoot
