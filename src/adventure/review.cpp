#include "adventure/review.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// Suggests the nearest id in any of the lists, whose elements are records or point to them.
template <class... Lists>
std::string nearest_id(const Review& review, const Id& misspelt, const Lists&... lists) {
    if (review.is_swamped()) return {};
    NearestName nearest(misspelt.view());
    const auto offer_all = [&](const auto& list) {
        for (const auto& entry : list) {
            if constexpr (requires { entry->id; }) {
                nearest.offer(entry->id.view());
            } else {
                nearest.offer(entry.id.view());
            }
        }
    };
    (offer_all(lists), ...);
    return nearest.suggestion();
}

bool is_equipment(const AdventureReview& review, const Id& id) {
    return review.adventure.catalog->equipment(id) || review.directory.item(id);
}

void review_affliction(Review& review, const TrapEffect& effect, const Where& at) {
    const bool has_length = effect.condition_duration_dice || effect.condition_duration_amount;
    if (!effect.condition && (has_length || effect.condition_duration_unit)) {
        review.fail(at, "invalid_trap", "a duration needs a condition", "add a condition, or remove the duration");
    } else if (effect.condition_duration_unit && !has_length) {
        review.leniently([&] {
            review.fail(at / "condition_duration_unit", "invalid_trap", "a unit needs an amount or dice",
                        "add condition_duration_amount or condition_duration_dice");
        });
    }
}

}  // namespace

std::string Where::path() const {
    if (!parent_) return {};
    return key_.data() ? wire::member_path(parent_->path(), key_) : wire::element_path(parent_->path(), index_);
}

std::string spell_cell(Cell cell) { return '[' + std::to_string(cell.x) + ", " + std::to_string(cell.y) + ']'; }

void Review::fail(const Where& at, const char* code, std::string message, std::string suggestion) {
    errors.push_back({at.path(), std::move(message), std::move(suggestion), code});
}

void Review::warn(const Where& at, const char* code, std::string message, std::string suggestion) {
    warnings.push_back({at.path(), std::move(message), std::move(suggestion), code});
}

void Review::unique(SeenIds& seen, const Id& id, const Where& at, std::string_view among) {
    if (seen.insert(id).second) return;
    fail(at / "id", "duplicate_id", quote(id.view()) + " is already the id of " + std::string(among), "rename one");
}

void Review::trap(const Trap& trap, TrapKind expected, const Where& at) {
    const bool on_feature = expected == TrapKind::treasure;
    if (trap.kind != expected) {
        fail(at / "kind", "invalid_trap", std::string(on_feature ? "a feature" : "an area") + " cannot have this kind",
             "use " + quote(name_of(expected)));
    } else if (on_feature && trap.trigger != TrapTrigger::open) {
        fail(at / "trigger", "invalid_trap", "a treasure trap springs when the cache is opened", "use \"open\"");
    }
    if (on_feature && trap.resets)
        fail(at / "resets", "invalid_trap", "only a room trap resets", "have a trigger arm it again");
    trap_effect(trap.effect, at / "effect");
}

void Review::trap_effect(const TrapEffect& effect, const Where& at) {
    review_affliction(*this, effect, at);
    if (effect.volley_dice && !effect.damage_dice)
        fail(at / "volley_dice", "invalid_trap", "a volley needs damage_dice");
    if (const std::optional<Transition>& slide = effect.transition) {
        const Where there = at / "transition";
        if (slide->kind == TransitionKind::passage || slide->side) {
            fail(there, "invalid_trap", "a trap's transition cannot be a passage, or have a side", "use \"chute\"");
        }
        if (slide->requires_) fail(there / "requires", "invalid_trap", "a trap's transition cannot have a gate");
    }
}

void AdventureReview::table(const EncounterTable& table, const Where& rows) {
    for_each_at(table.rows, rows, [&](const EncounterTableRow& row, const Where& at) {
        const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
        if (!entry) return;
        for_each_at(entry->monster_ids, at / "entry" / "monster_ids",
                    [&](const Id& id, const Where& here) { leniently([&] { monster(id, here); }); });
    });
}

const Area* AdventureReview::area_of(const Level& level, const Id& id, const Where& at) {
    if (const Area* found = directory.area(level, id)) return found;
    std::string nearest = nearest_id(*this, id, level.areas);
    const auto contains_it = [&](const Area& area) { return area.id.view().find(id.view()) != std::string_view::npos; };
    if (const Area* renamed = nearest.empty() && !is_swamped() ? first_where(level.areas, contains_it) : nullptr)
        nearest = "did you mean " + quote(renamed->id.view()) + '?';
    fail(at, "unknown_area", "that level has no area " + quote(id.view()), nearest);
    return nullptr;
}

const Feature* AdventureReview::feature_of(const Level& level, const Id& id, const Where& at) {
    const Feature* found = directory.feature(level, id);
    if (!found) {
        fail(at / "feature_id", "unknown_feature", "that level has no feature " + quote(id.view()),
             nearest_id(*this, id, adventure.features));
    }
    return found;
}

void AdventureReview::destination(const Transition& transition, const Where& at) {
    if (const Level* to = level(transition.to_dungeon_id, transition.to_level_number, at, "to_"))
        cell(*to, transition.to_position, at / "to_position");
}

void AdventureReview::lair(const Id& dungeon_id, int number, const Id& area_id, const Where& at) {
    const Level* within = level(dungeon_id, number, at);
    const Area* area = within ? area_of(*within, area_id, at / "area_id") : nullptr;
    if (area && !area->encounter) fail(at / "area_id", "no_encounter", quote(area_id.view()) + " has no monsters");
}

void AdventureReview::trapped(const Id& dungeon_id, int number, const std::optional<Id>& area_id,
                              const std::optional<Id>& feature_id, const Where& at) {
    const Level* within = level(dungeon_id, number, at);
    const Site* site = nullptr;
    if (within && area_id) site = area_of(*within, *area_id, at / "area_id");
    if (within && feature_id) site = feature_of(*within, *feature_id, at);
    if (site && !site->trap) fail(at, "no_trap", quote(site->id.view()) + " has no trap");
}

const Dungeon* AdventureReview::dungeon(const Id& id, const Where& at, std::string_view field) {
    const Dungeon* found = directory.dungeon(id);
    if (!found) {
        fail(at / field, "unknown_dungeon", "there is no dungeon " + quote(id.view()),
             nearest_id(*this, id, adventure.dungeons));
    }
    return found;
}

const Level* AdventureReview::level(const Id& dungeon_id, int number, const Where& at, std::string_view prefix) {
    const Dungeon* within = dungeon(dungeon_id, at, std::string(prefix) + "dungeon_id");
    if (!within) return nullptr;
    if (const Level* found = directory.level(dungeon_id, number)) return found;
    std::string numbers;
    for (const Level& each : within->levels) {
        if (numbers.size() >= 60) break;
        numbers += (numbers.empty() ? "" : ", ") + std::to_string(each.number);
    }
    fail(at / (std::string(prefix) + "level_number"), "unknown_level",
         quote(dungeon_id.view()) + " has no level " + std::to_string(number), "it has " + numbers);
    return nullptr;
}

bool AdventureReview::cell(const Level& level, Cell cell, const Where& at) {
    if (level.contains(cell)) return true;
    if (level.width > 0 && level.height > 0) {  // Otherwise the size itself has been reported.
        fail(at, "off_grid", spell_cell(cell) + " is outside level " + std::to_string(level.number),
             "its cells run from [0, 0] to " + spell_cell({level.width - 1, level.height - 1}));
    }
    return false;
}

const MonsterTemplate* AdventureReview::monster(const Id& id, const Where& at) {
    const MonsterTemplate* found = adventure.catalog->monster(id);
    if (!found) found = directory.monster(id);
    if (!found) {
        fail(at, "unknown_monster", "there is no monster " + quote(id.view()),
             nearest_id(*this, id, adventure.monsters, adventure.catalog->monsters()));
    }
    return found;
}

void AdventureReview::equipment(const Id& id, const Where& at) {
    if (is_equipment(*this, id)) return;
    if (adventure.catalog->magic_item(id)) {
        return fail(at, "unknown_item", quote(id.view()) + " is a magic item, not equipment",
                    "put it in a cache's magic_item_ids");
    }
    fail(at, "unknown_item", "there is no item " + quote(id.view()),
         nearest_id(*this, id, adventure.items, adventure.catalog->equipment()));
}

void AdventureReview::magic_item(const Id& id, const Where& at) {
    if (adventure.catalog->magic_item(id)) return;
    fail(at, "unknown_magic_item", "there is no magic item " + quote(id.view()),
         is_equipment(*this, id) ? "put it in item_ids" : nearest_id(*this, id, adventure.catalog->magic_items()));
}

void AdventureReview::any_item(const Id& id, const Where& at) {
    if (is_equipment(*this, id) || adventure.catalog->magic_item(id) || directory.has_valuable(id)) return;
    fail(at, "unknown_item", "there is no item " + quote(id.view()),
         nearest_id(*this, id, adventure.items, adventure.catalog->equipment(), adventure.catalog->magic_items()));
}

void migrate_features(std::vector<Feature>& features, int schema) {
    for (Feature& feature : features) {
        if (schema < 3 && feature.trap && feature.trap->kind == TrapKind::treasure) {
            feature.trap->trigger = TrapTrigger::open;
        }
    }
}

}  // namespace tenfoot
