#include "sim/places.hpp"

#include <fmt/format.h>

#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// `7`, `2.7` and `caves:2:7`.
std::array<std::string, 3> spellings(const Level& level, std::string_view id) {
    return {std::string(id), fmt::format("{}.{}", level.number, id),
            fmt::format("{}:{}", corridors_ref(level).view(), id)};
}

/// The shortest spelling that nothing on another level shares. `has` says whether a level has one of that id.
template <class Has>
std::string short_spelling(const Adventure& adventure, const Level& level, std::string_view id, Has has) {
    std::size_t needed = 0;
    for (const Level* other : adventure.levels) {
        if (other != &level && has(*other))
            needed = std::max<std::size_t>(needed, other->number == level.number ? 2 : 1);
    }
    return spellings(level, id)[needed];
}

void add_spellings(Named& named, std::string_view word, const Level& level, std::string_view id) {
    for (const std::string& spelling : spellings(level, id)) {
        named.names.push_back(fmt::format("{} {}", word, spelling));
        named.names.push_back(spelling);
    }
}

void add_feature(std::vector<Named>& all, const Adventure& adventure, const Feature& feature) {
    const auto has_one = [&](const Level& level) { return level.feature(feature.id) != nullptr; };
    std::string spelling = feature.ref.str();
    Named named{&feature, {}, {feature.id.str(), "feature " + feature.id.str()}};
    if (feature.level) {
        add_spellings(named, "feature", *feature.level, feature.id.view());
        if (!find_by_id(adventure.town.features, feature.id))
            spelling = short_spelling(adventure, *feature.level, feature.id.view(), has_one);
    } else {
        named.names.push_back(spelling);
    }
    named.title = "feature " + spelling;
    for (const FeatureUse& use : feature.all_uses()) {
        Named& choice = all.emplace_back(Named{&use, named.title + ": " + use.label.str(), {use.label.str()}});
        for (const Text& name : {use.label, use.id}) {
            if (name.empty()) continue;
            choice.names.push_back(name.str());
            for (const std::string& owner : named.names) choice.names.push_back(owner + ":" + name.str());
        }
    }
    all.push_back(std::move(named));
}

Named named_door(const Adventure& adventure, const Door& door) {
    const std::string key = edge_key(door.cell, door.side);
    const auto has_one = [&](const Level& level) {
        const Edge* edge = level.edges.find(key);
        return edge && edge->door;
    };
    Named named{&door, "door " + short_spelling(adventure, *door.level, key, has_one)};
    const Cell beyond = door.cell.toward(door.side);
    add_spellings(named, "door", *door.level, key);
    add_spellings(named, "door", *door.level,
                  fmt::format("{},{}:{}", beyond.x, beyond.y, door.side == Direction::north ? "south" : "east"));
    return named;
}

Named named_stairs(const Adventure& adventure, const Level& level, const Transition& way) {
    const std::string cell = fmt::format("{},{}", way.position.x, way.position.y);
    const auto has_one = [&](const Level& other) { return other.at(way.position).stairs != nullptr; };
    Named named{&way, "stairs " + short_spelling(adventure, level, cell, has_one)};
    add_spellings(named, "stairs", level, cell);
    return named;
}

}  // namespace

Text corridors_ref(const Level& level) { return fmt::format("{}:{}", level.dungeon->id.view(), level.number); }

std::string level_title(const Adventure& adventure, const Level& level) {
    return fmt::format("{}level {}", adventure.dungeons.size() > 1 ? level.dungeon->id.str() + ", " : "", level.number);
}

std::string area_title(const Adventure& adventure, const Area& area) {
    const auto has_one = [&](const Level& level) { return find_by_id(level.areas, area.id) != nullptr; };
    return "area " + short_spelling(adventure, *area.level, area.id.view(), has_one);
}

std::string full_area_title(const Adventure& adventure, const Area& area) {
    return area_title(adventure, area) + (area.name.empty() ? "" : " (" + area.name.str() + ")");
}

std::string hex_title(const Adventure& adventure, const Text& digits) {
    const Hex hex = Hex::from_wire(digits);
    if (!adventure.land || !adventure.land->contains(hex)) return digits.str();
    const Tract& tract = adventure.land->at(hex);
    return fmt::format("{}, {}", digits.view(), tract.place ? tract.place->name.view() : name_of(tract.terrain));
}

std::string room_title(const Adventure& adventure, const Text& ref) {
    for (const Area* area : adventure.areas) {
        if (area->ref == ref) return full_area_title(adventure, *area);
    }
    for (const Level* level : adventure.levels) {
        if (corridors_ref(*level) != ref) continue;
        return adventure.levels.size() == 1 ? "the corridors" : "the corridors of " + level_title(adventure, *level);
    }
    return ref.str();
}

const Area* area_holding(const Feature& feature) {
    if (!feature.level) return nullptr;
    if (feature.cell) return feature.level->at(*feature.cell).area;
    return first_where(feature.level->areas, [&](const Area& area) { return find_by_id(area.features, feature.id); });
}

std::vector<Named> named_areas(const Adventure& adventure) {
    std::vector<Named> all;
    for (const Area* area : adventure.areas) {
        Named& named = all.emplace_back(Named{area, area_title(adventure, *area)});
        add_spellings(named, "area", *area->level, area->id.view());
        if (!area->name.empty()) named.names.push_back(area->name.str());
    }
    return all;
}

std::vector<Named> named_choices(const Adventure& adventure) {
    std::vector<Named> all = named_areas(adventure);
    for (const Feature* feature : adventure.features) add_feature(all, adventure, *feature);
    for (const Feature& feature : adventure.town.features) add_feature(all, adventure, feature);
    for (const Door* door : adventure.doors) all.push_back(named_door(adventure, *door));
    for (const Level* level : adventure.levels) {
        all.push_back({level, level_title(adventure, *level), {fmt::format("level {}", level->number)}});
        for (const Transition& way : level->transitions) {
            if (level->at(way.position).stairs == &way) all.push_back(named_stairs(adventure, *level, way));
        }
    }
    return all;
}

std::vector<const Named*> all_called(const std::vector<Named>& among, std::string_view typed) {
    const std::string plain = as_id(typed);
    std::vector<const Named*> exact;
    std::vector<const Named*> loose;
    for (const Named& one : among) {
        const auto is_like = [&](const std::string& name) { return !plain.empty() && as_id(name) == plain; };
        if (one.title == typed || contains(one.names, typed)) exact.push_back(&one);
        if (is_like(one.title) || any_of(one.names, is_like)) loose.push_back(&one);
    }
    return exact.empty() ? loose : exact;
}

const Named& one_called(const std::vector<Named>& among, std::string_view typed, std::string_view what) {
    const std::vector<const Named*> found = all_called(among, typed);
    if (found.size() == 1) return *found.front();
    if (!found.empty()) {
        std::string titles;
        for (const Named* one : found) titles += (titles.empty() ? "say " : ", or ") + quote(one->title);
        throw ContentValidationError(Faults{{.message = quote(typed) + " names several things", .suggestion = titles}});
    }
    NearestName nearest(typed);
    for (const Named& one : among) {
        for (const std::string& name : one.names) nearest.offer(name);
    }
    throw ContentValidationError(Faults{
        {.message = fmt::format("there is no {} called {}", what, quote(typed)), .suggestion = nearest.suggestion()}});
}

}  // namespace tenfoot
