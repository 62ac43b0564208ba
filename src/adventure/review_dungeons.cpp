#include "adventure/link.hpp"
#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

bool is_wall(const Border& border) { return !border.open && !border.door; }

/// Whether some passage of the level is drawn as running into this cell.
bool lies_behind_passage(const Level& level, Cell cell) {
    return any_of(values_of<Direction>,
                  [&](Direction side) { return level.at(cell.toward(side)).borders[opposite(side)].passage; });
}

class LevelReview {
public:
    LevelReview(AdventureReview& review, const Level& level) : review_(review), level_(level) {}

    void run(const Where& at) {
        if (level_.entrance) review_.cell(level_, *level_.entrance, at / "entrance");
        const Where edges = at / "edges";
        for (const auto& [key, each] : level_.edges.entries) edge(key.view(), each, edges / key.view());
        const Where runs = at / "open_runs";
        for (const auto& [key, length] : level_.open_runs.entries) open_run(key.view(), length, runs / key.view());
        for_each_at(level_.areas, at / "areas", [&](const Area& each, const Where& here) { area(each, here); });
        features(level_.features, nullptr, at / "features");
        for_each_at(level_.transitions, at / "transitions",
                    [&](const Transition& each, const Where& here) { transition(each, here); });
        if (level_.wandering.table) review_.table(*level_.wandering.table, at / "wandering" / "table" / "rows");
    }

private:
    void edge(std::string_view text, const Edge& edge, const Where& at) {
        if (edge.kind == EdgeKind::door && !edge.door) {
            review_.fail(at, "invalid_edge", "an edge of kind \"door\" needs a door", "add \"door\": {}");
        } else if (edge.kind != EdgeKind::door && edge.door) {
            review_.fail(at, "invalid_edge", "only an edge of kind \"door\" has a door", "set its kind to \"door\"");
        }
        if (edge.door && edge.door->key_item_id) lock(*edge.door, at / "door" / "key_item_id");

        const std::optional<EdgeKey> key = parse_edge_key(text);
        if (!key) {
            review_.warn(at, "ignored_edge", "this key is malformed, so the edge is ignored",
                         "write X,Y:north or X,Y:west");
        } else if (edge.kind == EdgeKind::wall || is_inner_edge(level_, *key) || level_.width < 1 ||
                   level_.height < 1) {
            return;
        } else if (!level_.contains(key->cell) || !level_.contains(key->cell.toward(key->side))) {
            review_.warn(at, "ignored_edge", "this edge is on the level's rim or beyond it, so it is a wall");
        } else {
            review_.warn(at, "ignored_edge", "only north and west edges are keyed, so this one is ignored",
                         "write " + quote(edge_key(key->cell, key->side)));
        }
    }

    void open_run(std::string_view text, int length, const Where& at) {
        const std::optional<EdgeKey> key = parse_edge_key(text);
        if (!key || !is_inner_edge(level_, *key) || key->cell.x + length > level_.width) {
            review_.fail(at, "invalid_edge", "a run must lie between cells of the level",
                         "key its first edge as X,Y:north or X,Y:west");
        }
    }

    void lock(const Door& door, const Where& key) {
        review_.any_item(*door.key_item_id, key);
        if (!door.locked) review_.fail(key, "invalid_door", "only a locked door has a key", "add \"locked\": true");
    }

    void area(const Area& area, const Where& at) {
        site(area, area_ids_, feature_ids_, at);
        bool on_grid = true;
        for_each_at(area.cells, at / "cells",
                    [&](Cell cell, const Where& here) { on_grid = review_.cell(level_, cell, here) && on_grid; });
        const auto is_own = [&](Cell cell) { return level_.at(cell).area == &area; };
        if (on_grid && !area.cells.empty() && !any_of(area.cells, is_own)) {
            review_.warn(at / "cells", "covered_area",
                         "earlier areas have every cell of " + quote(area.id.view()) + ", so it is never entered",
                         "list it before " + quote(level_.at(area.cells.front()).area->id.view()));
        }
        if (area.trap) room_trap(area, at / "trap");
        if (area.encounter) encounter(*area.encounter, at / "encounter");
        if (area.encounter && area.encounter->flees_to) refuge(area, at / "encounter" / "flees_to");
        if (area.treasure) letters(area.treasure->letters, at / "treasure" / "letters");
        features(area.features, &area, at / "features");
    }

    void site(const Site& site, SeenIds& its_kind, const SeenIds& other_kind, const Where& at) {
        const char* among = "an area or a feature of this level";
        review_.unique(its_kind, site.id, at, among);
        if (other_kind.contains(site.id)) review_.leniently([&] { review_.unique(its_kind, site.id, at, among); });
        if (site.trap && site.trap->effect.transition) {
            review_.leniently(
                [&] { review_.destination(*site.trap->effect.transition, at / "trap" / "effect" / "transition"); });
        }
    }

    void room_trap(const Area& area, const Where& at) {
        review_.trap(*area.trap, TrapKind::room, at);
        const auto has_door = [&](Cell cell) {
            return any_of(level_.at(cell).borders.values, [](const Border& border) { return border.door; });
        };
        if (area.trap->trigger != TrapTrigger::open || any_of(area.cells, has_door)) return;
        review_.leniently([&] {
            review_.fail(at / "trigger", "invalid_trap", "this area has no door to open",
                         "use \"enter\", or add a door");
        });
    }

    void encounter(const KeyedEncounter& encounter, const Where& at) {
        std::int64_t most = 0;
        for (const KeyedMonster& line : encounter.monsters) most += std::max<std::int64_t>(1, line.count().most());
        if (most > std::int64_t{10} * limits::monsters) {
            review_.fail(at / "monsters", "limit", "past the limit of 10,000 monsters in one encounter");
        }
        for_each_at(encounter.monsters, at / "monsters", [&](const KeyedMonster& line, const Where& here) {
            const MonsterTemplate* kind = review_.monster(line.template_id, here / "template_id");
            if (!kind || !encounter.alignment || contains(kind->alignment.options, *encounter.alignment)) return;
            review_.fail(at / "alignment", "invalid_alignment",
                         quote(kind->id.view()) + " is never " + std::string(name_of(*encounter.alignment)),
                         "leave the alignment out");
        });
    }

    void refuge(const Area& area, const Where& at) {
        if (review_.area_of(level_, *area.encounter->flees_to, at) == &area)
            review_.fail(at, "invalid_encounter", "they cannot flee to their own area", "name another");
    }

    void letters(const std::vector<Text>& letters, const Where& at) {
        for_each_at(letters, at, [&](const Text& letter, const Where& here) {
            if (treasure_type(letter.view())) return;
            review_.leniently([&] {
                review_.fail(here, "unknown_letter", "there is no treasure type " + quote(letter.view()),
                             "use one capital, A to V");
            });
        });
    }

    void features(const std::vector<Feature>& features, const Area* owner, const Where& list) {
        for_each_at(features, list, [&](const Feature& feature, const Where& at) {
            site(feature, feature_ids_, area_ids_, at);
            review_.feature(feature, at);
            for_each_at(feature.item_ids, at / "item_ids",
                        [&](const Id& id, const Where& here) { review_.equipment(id, here); });
            for_each_at(feature.magic_item_ids, at / "magic_item_ids",
                        [&](const Id& id, const Where& here) { review_.magic_item(id, here); });
            if (!feature.cell) {
                if (!owner) review_.fail(at, "missing_cell", "a feature outside any area needs a cell");
            } else if (review_.cell(level_, *feature.cell, at / "cell") && owner &&
                       level_.at(*feature.cell).area != owner) {
                review_.warn(at / "cell", "stray_feature",
                             spell_cell(*feature.cell) + " is not a cell of area " + quote(owner->id.view()) +
                                 ", so the feature is never found",
                             "move it, or list it among the level's features");
            }
        });
    }

    void transition(const Transition& transition, const Where& at) {
        const bool placed = review_.cell(level_, transition.position, at / "position");
        review_.destination(transition, at);
        const bool is_passage = transition.kind == TransitionKind::passage;
        if (is_passage != transition.side.has_value()) {
            review_.fail(at, "invalid_transition", is_passage ? "a passage needs a side" : "only a passage has a side");
        } else if (is_passage && placed) {
            if (const char* flaw = flaw_of_passage(transition)) review_.fail(at, "invalid_passage", flaw);
        }
    }

    const char* flaw_of_passage(const Transition& passage) const {
        const Border& border = level_.at(passage.position).borders[*passage.side];
        const Cell behind = passage.position.toward(*passage.side);
        if (border.passage != &passage) return "another passage leaves by this side of this cell";
        if (!is_wall(border)) return "a passage's edge must be a wall";
        if (!level_.contains(behind)) return "the cell behind a passage must be on the grid";
        if (level_.at(behind).area || !all_of(level_.at(behind).borders.values, is_wall)) {
            return "the cell behind a passage must be in no area, and walled all round";
        }
        if (passage.to_level == &level_ && passage.to_position == passage.position) {
            return "a passage cannot lead to its own cell";
        }
        if (passage.to_level && lies_behind_passage(*passage.to_level, passage.to_position)) {
            return "a passage cannot lead to the cell behind a passage";
        }
        return nullptr;
    }

    AdventureReview& review_;
    const Level& level_;
    SeenIds area_ids_;
    SeenIds feature_ids_;
};

void review_town(AdventureReview& review, const Where& root) {
    const Where town = root / "town";
    const Where journeys = town / "travel_turns";
    for (const auto& [id, turns] : review.adventure.town.travel_turns.entries) {
        if (review.dungeon(id, journeys, id.view()) && turns < 0) {
            review.warn(journeys / id.view(), "negative_travel",
                        "a journey cannot take less than no time, so it takes 0");
        }
    }
    const std::optional<IntendedParty>& party = review.adventure.party;
    if (!party) return;
    if (party->max_level < party->min_level) {
        review.fail(root / "party" / "max_level", "invalid_range", "it is below min_level");
    }
    if (party->min_size && party->max_size && *party->max_size < *party->min_size) {
        review.fail(root / "party" / "max_size", "invalid_range", "it is below min_size");
    }
}

}  // namespace

void review_dungeons(AdventureReview& review) {
    const Where root;
    review_town(review, root);
    SeenIds ids;
    for_each_at(review.adventure.dungeons, root / "dungeons", [&](const Dungeon& dungeon, const Where& at) {
        review.unique(ids, dungeon.id, at, "a dungeon");
        if (!dungeon.first_level) {
            review.fail(at, "no_entrance", "no level of " + quote(dungeon.id.view()) + " has an entrance",
                        "give one an \"entrance\": [x, y]");
        }
        std::unordered_set<int> numbers;
        for_each_at(dungeon.levels, at / "levels", [&](const Level& level, const Where& here) {
            if (!numbers.insert(level.number).second) {
                review.fail(here / "number", "duplicate_id", "this dungeon already has a level of that number");
            }
            LevelReview(review, level).run(here);
        });
    });
}

}  // namespace tenfoot
