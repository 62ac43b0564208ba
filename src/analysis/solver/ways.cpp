#include "analysis/solver/ways.hpp"

#include <functional>
#include <set>

namespace tenfoot::solver {

Ways::Ways(const Adventure& whole) : adventure(whole), nodes(2) {
    for (const Level* level : adventure.levels) {
        first_node_.add(nodes.count());
        for (const Square& square : level->grid.squares()) nodes.add({level, &square, {}, {}, square.features});
    }
    for (const Area* area : adventure.areas) {
        for (const Feature& feature : area->features) {
            if (!feature.cell || area->level->at(*feature.cell).area != area) continue;
            nodes[node_at(*area->level, *feature.cell)].features.push_back(&feature);
        }
    }
    const int end_of_squares = nodes.count();
    nodes[town].town = &adventure.home_town();
    if (adventure.land) add_land(*adventure.land);
    for (const Feature& feature : adventure.town.features) nodes[town].features.push_back(&feature);
    for (const Dungeon& dungeon : adventure.dungeons) {
        if (!adventure.land)
            join({town, node_at(*dungeon.first_level, *dungeon.first_level->entrance), dungeon.first_level});
    }
    for (int node = rock + 1; node < end_of_squares; ++node) join_square(node);
}

void Ways::add_land(const Land& land) {
    for (std::size_t number = 0; number < land.tracts.size(); ++number)
        hex_nodes_.add(land.tracts[number].terrain == Terrain::water ? rock : nodes.add({.hex = land.hex_of(number)}));
    for (const SettingTown& one : land.towns) {
        const int node = &one == land.home ? town : towns.emplace_back(nodes.add({.town = &one.town}));
        nodes[node].hex = one.at;
        for (const Feature& feature : find_by_id(adventure.setting->towns, one.id)->town.features) {
            if (node != town || !find_by_id(adventure.town.features, feature.id))
                nodes[node].features.push_back(&feature);
        }
        join({node, node_at(one.at)});
        join({node_at(one.at), node});
    }
    for (const Entrance& entrance : land.entrances) {
        const Level& level = *entrance.dungeon->first_level;
        const std::optional<Requirement>& condition = entrance.site->shown_when;
        join({.from = node_at(entrance.site->at),
              .to = node_at(level, *level.entrance),
              .to_level = &level,
              .entrance = &entrance,
              .site_gate = condition ? &site_gates_.emplace_back(Gate{.condition = condition}) : nullptr});
    }
    for (const int node : hex_nodes_) {
        for (const HexDirection side : values_of<HexDirection>) {
            const std::optional<Hex> hex = nodes[node].hex;
            if (hex && !land.at(*hex).bars(side))
                join({.from = node, .to = node_at(hex->toward(side)), .heading = side});
        }
    }
}

void Ways::join(const Link& link) {
    const int index = links.add(link);
    nodes[link.from].out.push_back(index);
    nodes[link.to].in.push_back(index);
}

void Ways::join_square(int node) {
    const Level& level = *nodes[node].level;
    const Square& square = *nodes[node].square;
    const auto join_by = [&](const Transition* way) {
        if (!way || !way->to_level) return;
        join({node, node_at(*way->to_level, way->to_position), way->to_level, way->side, nullptr, way});
    };
    for (const Direction side : values_of<Direction>) {
        const Border& border = square.borders[side];
        join_by(border.passage);
        if (border.beyond) join({node, node_at(level, border.beyond->cell), &level, side, border.door});
    }
    join_by(square.stairs);
    if (level.entrance != square.cell) return;
    if (!adventure.land) return join({node, town});
    if (const Entrance* way_out = adventure.land->entrance_of(level.dungeon->id))
        join({node, node_at(way_out->site->at)});
}

int Ways::node_at(const Level& level, Cell cell) const {
    if (!level.grid.has(cell)) return rock;
    return first_node_[level.index] + static_cast<int>(&level.at(cell) - level.grid.squares().data());
}

int Ways::node_at(const Spot& spot) const {
    return spot.level == open_air_level ? node_at(hex_at(spot)) : node_at(adventure.level(spot.level), spot.cell);
}

int Ways::node_of(const Game& game) const {
    return game.in_town() ? node_of_town(game.town_id) : node_at(*game.spot());
}

int Ways::node_of(const PlaceParty& placing) const {
    const PartyLocation& location = placing.location;
    if (location.kind == Whereabouts::town) return node_of_town(location.town_id);
    if (location.kind == Whereabouts::wilderness) return node_at(*placing.hex);
    return node_at(*adventure.find_level(*location.dungeon_id, *location.level_number), *location.position);
}

int Ways::node_of_town(const std::optional<Id>& id) const {
    const int* found = id ? first_where(towns, [&](int node) { return id_of_town(node) == *id; }) : nullptr;
    return found ? *found : town;
}

Id Ways::id_of_town(int node) const { return node == town ? Id() : adventure.land->at(*nodes[node].hex).town->id; }

int Ways::length_of(const Link& link) const {
    constexpr int lucky_rate = 120;
    return link.heading
               ? parts_of_a_hex / (lucky_rate * adventure.land->at(*nodes[link.from].hex).pace_toward(*link.heading))
               : 1;
}

Numbered<int> Ways::zones(const std::function<bool(int link)>& plain) const {
    Numbered<int> zone_of(nodes.size(), none);
    for (int first = 0; first < nodes.count(); ++first) {
        for (SmallVector<int, 64> open{first}; !open.empty();) {
            const int node = open.back();
            open.pop_back();
            if (zone_of[node] != none) continue;
            zone_of[node] = first;
            for (const int out : nodes[node].out) {
                const auto leads_back = [&](int back) { return links[back].to == node && plain(back); };
                if (zone_of[links[out].to] == none && plain(out) && any_of(nodes[links[out].to].out, leads_back))
                    open.push_back(links[out].to);
            }
        }
    }
    return zone_of;
}

bool Ways::is_two_way() const {
    const Numbered<int> zones = this->zones([&](int link) { return !links[link].gate(); });
    std::set<std::pair<int, int>> joined;
    for (const Link& link : links) {
        if (!link.is_step() && !link.gate()) joined.emplace(zones[link.from], zones[link.to]);
    }
    return all_of(links, [&](const Link& link) {
        return link.is_step() || zones[link.from] == zones[link.to] ||
               joined.contains({zones[link.to], zones[link.from]});
    });
}

const Transition* slide_of(const Site* site) {
    if (!site || !site->trap || !site->trap->effect.transition) return nullptr;
    return site->trap->effect.transition->to_level ? &*site->trap->effect.transition : nullptr;
}

}  // namespace tenfoot::solver
