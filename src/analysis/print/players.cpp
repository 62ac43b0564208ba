#include <fmt/format.h>

#include <set>

#include "analysis/maps/symbols.hpp"
#include "analysis/print/page.hpp"
#include "tenfoot/analysis/print.hpp"

/// The players' handout. It is built up from what needs no finding, and not by striking secrets out of the referee's.
namespace tenfoot {
namespace print {
namespace {

bool is_in_sight(const Border& border) { return border.open || (border.door && border.door->kind != DoorKind::secret); }
bool is_in_sight(const Transition* way) { return way && !way->hidden; }

/// Level, row and column of each cell that can be come to without finding anything.
std::set<std::array<int, 3>> cells_in_sight(const Adventure& adventure) {
    std::set<std::array<int, 3>> seen;
    std::vector<std::pair<const Level*, Cell>> waiting;
    const auto reach = [&](const Level* level, Cell cell) {
        if (level && seen.insert({level->index, cell.y, cell.x}).second) waiting.emplace_back(level, cell);
    };
    for (const Dungeon& dungeon : adventure.dungeons) {
        const Entrance* way_in = adventure.land ? adventure.land->entrance_of(dungeon.id) : nullptr;
        const bool is_known = !adventure.land || (way_in && way_in->site->charted && !way_in->site->shown_when);
        if (dungeon.first_level && is_known) reach(dungeon.first_level, dungeon.first_level->entrance.value_or(Cell{}));
    }
    while (!waiting.empty()) {
        const auto [level, cell] = waiting.back();
        waiting.pop_back();
        const Square& square = level->at(cell);
        if (is_in_sight(square.stairs)) reach(square.stairs->to_level, square.stairs->to_position);
        for (const Border& border : square.borders.values) {
            if (is_in_sight(border)) reach(level, border.beyond->cell);
            if (is_in_sight(border.passage)) reach(border.passage->to_level, border.passage->to_position);
        }
    }
    return seen;
}

/// It has no number, since a gap in the numbers would give a secret room away.
MapTile tile_in_sight(const Level& level, Cell cell) {
    const Square& square = level.at(cell);
    MapTile tile{cell};
    for (const Direction side : values_of<Direction>) {
        const Border& border = square.borders[side];
        tile.sides[side] = is_in_sight(border)           ? (border.door ? symbol::door : symbol::open)
                           : is_in_sight(border.passage) ? symbol::passage
                                                         : symbol::wall;
    }
    if (is_in_sight(square.stairs))
        tile.mark = square.stairs->kind == TransitionKind::stairs_up ? symbol::up : symbol::down;
    if (level.entrance == cell) tile.mark = symbol::entrance;
    return tile;
}

void print_briefing(Page& page, const Adventure& adventure) {
    const Town& town = adventure.home_town();
    page.raw("<div class=columns><section>").element("h3", town.name.view()).element("p", town.description.view());
    for (const TownService& service : town.offered_services)
        page.entry(service.name.str() + '.', service.description.str() + ' ');
    for (const Text& hook : adventure.hooks) page.element("p", hook.view(), " class=use");
    page.raw("</section>\n");
    for (const Quest& quest : adventure.quests) {
        if (quest.activation) continue;
        page.raw("<section class=whole>").element("h3", "Quest: " + quest.name.str());
        page.boxed(text_of(quest.narrative, &Narrative::offer).value_or(""));
        for (const Objective& goal : quest.objectives) {
            if (!goal.hidden) page.element("p", "☐ " + goal.label().str());
        }
        page.raw("</section>\n");
    }
    page.raw("</div>\n");
}

}  // namespace
}  // namespace print

std::string players_html(const Adventure& adventure) {
    print::Page page;
    print::open_page(page, adventure, "For the players");
    print::print_briefing(page, adventure);
    if (adventure.land) print::print_plates(page, player_region(adventure));
    std::vector<Sheet> sheets(adventure.levels.size());
    for (const auto& [level, y, x] : print::cells_in_sight(adventure))
        sheets[static_cast<std::size_t>(level)].tiles.push_back(print::tile_in_sight(adventure.level(level), {x, y}));
    for (const Level* level : adventure.levels) {
        Sheet& sheet = sheets[static_cast<std::size_t>(level->index)];
        sheet.title = print::level_heading(*level);
        if (!sheet.tiles.empty()) print::print_map(page, std::move(sheet));
    }
    return page.element("footer", adventure.license_notice.view()).take();
}

}  // namespace tenfoot
