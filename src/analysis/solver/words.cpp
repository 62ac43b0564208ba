#include "analysis/solver/words.hpp"

#include <fmt/format.h>

#include "adventure/mentions.hpp"
#include "base/suggest.hpp"

namespace tenfoot::solver {

std::string path_of(const Adventure& adventure, const Level& level) {
    return path_in(path_in("dungeons", adventure.dungeons, *level.dungeon) + ".levels", level.dungeon->levels, level);
}

std::string path_of(const Adventure& adventure, const Area& area) {
    return path_in(path_of(adventure, *area.level) + ".areas", area.level->areas, area);
}

namespace {

std::string path_in_town(const Adventure& adventure, const Site& site) {
    std::string path;
    for_each_town(adventure, [&](const Town& town, const Where& at) {
        const Feature* feature = find_by_id(town.features, site.id);
        if (feature == &site) path = path_in(at.path() + ".features", town.features, *feature);
    });
    return path;
}

/// Of a town's entry, or a place's, or else of the map.
std::string path_on_map(const Adventure& adventure, const Node& node) {
    const Setting& setting = *adventure.setting;
    const Tract& tract = adventure.land->at(*node.hex);
    if (tract.town) return path_in("setting.towns", setting.towns, *find_by_id(setting.towns, tract.town->id));
    return tract.place ? path_in("setting.region.places", setting.region.places, *tract.place) : "setting.region";
}

}  // namespace

std::string path_of(const Adventure& adventure, const Site& site) {
    if (!site.level) return path_in_town(adventure, site);
    if (site.index < std::ssize(adventure.areas)) return path_of(adventure, adventure.area(site.index));
    const Feature& feature = adventure.feature(site.index);
    const Area* owner = first_where(site.level->areas,
                                    [&](const Area& area) { return find_by_id(area.features, site.id) == &feature; });
    return owner ? path_in(path_of(adventure, *owner) + ".features", owner->features, feature)
                 : path_in(path_of(adventure, *site.level) + ".features", site.level->features, feature);
}

std::string path_of(const Ways& ways, const Link& link) {
    const Level* from = ways.nodes[link.from].level;
    if (link.entrance) return wire::member_path("placement.dungeons", link.entrance->dungeon->id.view());
    if (!from && !link.to_level) return path_on_map(ways.adventure, ways.nodes[link.to]);
    const std::string level = path_of(ways.adventure, from ? *from : *link.to_level);
    if (link.door) return wire::member_path(level + ".edges", edge_key(link.door->cell, link.door->side)) + ".door";
    if (link.transition) return path_in(level + ".transitions", from->transitions, *link.transition);
    if (!link.side) return level + ".entrance";
    return ways.nodes[link.to].area() ? path_of(ways.adventure, *ways.nodes[link.to].area()) : level;
}

std::string called(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

std::string called(const Land& land, Hex hex) {
    const NamedPlace* place = land.at(hex).place;
    return "hex " + hex.to_wire().str() + (place ? " (" + place->name.str() + ')' : "");
}

std::string called(const Level& level) {
    return fmt::format("level {} of {}", level.number, quote(level.dungeon->id.view()));
}

std::string called(const Area& area) {
    const bool is_telling = !area.name.empty() && !equal_ignoring_case(area.name.view(), area.id.view());
    return "area " + quote(area.id.view()) + (is_telling ? " (" + area.name.str() + ')' : "");
}

std::string called(const Feature& feature) {
    return (feature.kind == FeatureKind::treasure_cache ? "the cache " : "the feature ") + quote(feature.id.view());
}

std::string called(const Door& door) {
    return fmt::format("the door {} of {} on {}", name_of(door.side), called(door.cell), called(*door.level));
}

std::string called(const FlagValue& value) {
    if (const Text* text = std::get_if<Text>(&value)) return quote(text->view());
    if (const bool* truth = std::get_if<bool>(&value)) return *truth ? "true" : "false";
    return std::to_string(std::get<std::int64_t>(value));
}

std::string called(const Hook& hook) {
    if (hook.trigger) return "trigger " + quote(hook.trigger->id.view());
    if (hook.objective) return "objective " + quote(hook.objective->id.view());
    if (hook.role == Role::failure) return "the failure of quest " + quote(hook.quest->id.view());
    return (hook.role == Role::activation ? "the start of quest " : "the end of quest ") + quote(hook.quest->id.view());
}

std::string called(const Ways& ways, int node) {
    const Node& place = ways.nodes[node];
    if (place.hex) return place.town ? place.town->name.str() : called(*ways.adventure.land, *place.hex);
    if (!place.square) return node == town ? "town" : "solid rock";
    return place.area() ? called(*place.area()) : called(place.square->cell) + " on " + called(*place.level);
}

std::string called(const Ways& ways, const Link& link) {
    if (link.door) return called(*link.door);
    if (link.entrance)
        return "the entrance of " + quote(link.entrance->dungeon->id.view()) + " in " + called(ways, link.from);
    if (!link.transition) return "the way to " + called(ways, link.to);
    const std::string_view kind = name_of(link.transition->kind);
    return fmt::format("the {} at {} on {}", kind.substr(0, kind.find('_')), called(link.transition->position),
                       called(*ways.nodes[link.from].level));
}

std::string item_called(const Adventure& adventure, const Id& id) {
    return (adventure.catalog->magic_item(id) ? "the magic item " : "the item ") + quote(id.view());
}

namespace {

std::string parts_called(const Plot& plot, const Term& term) {
    std::vector<std::string> parts;
    for (const auto [part, negated] : term.parts) {
        const Term& each = plot.terms[part];
        parts.push_back(!negated                      ? called(plot, each)
                        : each.topic == Topic::period ? "it to be night"
                                                      : "the contrary of " + called(plot, each));
    }
    return fmt::format("{}", fmt::join(parts, term.topic == Topic::all ? " and " : " or "));
}

/// The last part of a reference.
std::string site_called(const Text& ref) { return quote(ref.view().substr(ref.view().rfind(':') + 1)); }

}  // namespace

std::string called(const Plot& plot, const Term& term) {
    const std::string id = quote(term.id.view());
    switch (term.topic) {
        case Topic::area:
            return "the party to enter area " + quote(std::get<pattern::AreaEntered>(*term.pattern).area_id.view());
        case Topic::level: {
            const auto& level = std::get<pattern::LevelEntered>(*term.pattern);
            return "the party to reach " + called(*plot.adventure.find_level(level.dungeon_id, level.level_number));
        }
        case Topic::dungeon: return "the party to enter " + id;
        case Topic::hex: return "the party to come to " + called(*plot.adventure.land, Hex::from_wire(term.id));
        case Topic::town:
            return (term.id.empty() ? "the party to return to " : "the party to come to ") +
                   called(plot.ways, plot.ways.node_of_town(term.id));
        case Topic::acquired: return "the party to acquire " + item_called(plot.adventure, term.id);
        case Topic::defeated: return "the party to defeat the monster " + id;
        case Topic::flag_set: return "the flag " + id + " to be set" + (term.value ? " to " + called(*term.value) : "");
        case Topic::used: return "the party to use " + site_called(term.id);
        case Topic::baffled: return "the party to give " + site_called(term.id) + " a wrong answer";
        case Topic::sold: return "the party to sell " + id;
        case Topic::twilight: return term.id.str();
        case Topic::elapsed: {
            const int turns = std::get<pattern::TimeElapsed>(*term.pattern).turns;
            const bool is_days = turns % turns_per_day == 0;
            const auto count = is_days ? turns / turns_per_day : turns;
            return fmt::format("{} {}{} to pass{}", count, is_days ? "day" : "turn", count == 1 ? "" : "s",
                               term.id.empty() ? "" : " after the flag " + id + " is set");
        }
        case Topic::meeting:
            return std::visit([](const auto& seen) { return quote(seen.wire_tag.value); }, *term.pattern) +
                   (term.id.empty() ? "" : " with the monster " + id);
        case Topic::member:
        case Topic::company: return std::get<Text>(*term.value).str();
        case Topic::count: return "the flag " + id + " to reach " + called(*term.value);
        case Topic::period: return "it to be day";
        case Topic::gone: return "the monsters of " + site_called(term.id) + " to be gone";
        case Topic::calm: return "the monsters of " + site_called(term.id) + " to be calm";
        case Topic::coin: return "coins worth " + called(*term.value) + " cp";
        case Topic::belief: return "the trap of " + site_called(term.id) + " to be known as " + called(*term.value);
        case Topic::all:
        case Topic::any: return parts_called(plot, term);
        case Topic::has: return item_called(plot.adventure, term.id);
        case Topic::flag: return "the flag " + id + " to be " + called(*term.value);
        case Topic::effect: break;
    }
    return "the effect " + id;
}

}  // namespace tenfoot::solver
