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
    for (const Feature& feature : adventure.town.features) nodes[town].features.push_back(&feature);
    for (const Dungeon& dungeon : adventure.dungeons) {
        join({town, node_at(*dungeon.first_level, *dungeon.first_level->entrance), dungeon.first_level});
    }
    for (int node = rock + 1; node < nodes.count(); ++node) join_square(node);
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
    if (level.entrance == square.cell) join({node, town});
}

int Ways::node_at(const Level& level, Cell cell) const {
    if (!level.grid.has(cell)) return rock;
    return first_node_[level.index] + static_cast<int>(&level.at(cell) - level.grid.squares().data());
}

int Ways::node_of(const Game& game) const {
    return game.position() ? node_at(adventure.level(game.position()->level), game.position()->cell) : town;
}

int Ways::node_of(const PartyLocation& location) const {
    if (location.kind == Whereabouts::town) return town;
    return node_at(*adventure.find_level(*location.dungeon_id, *location.level_number), *location.position);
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
