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
    const Where effect = at / "effect";
    review_affliction(*this, trap.effect, effect);
    if (trap.effect.volley_dice && !trap.effect.damage_dice) {
        fail(effect / "volley_dice", "invalid_trap", "a volley needs damage_dice");
    }
    if (const std::optional<Transition>& slide = trap.effect.transition) {
        const Where there = effect / "transition";
        if (slide->kind == TransitionKind::passage || slide->side) {
            fail(there, "invalid_trap", "a trap's transition cannot be a passage, or have a side", "use \"chute\"");
        }
        if (slide->requires_) fail(there / "requires", "invalid_trap", "a trap's transition cannot have a gate");
    }
}

void Review::feature(const Feature& feature, const Where& at) {
    if (feature.id.view() == pile_id) {
        fail(at / "id", "reserved_id", "\"pile\" is what take_treasure calls the things on the floor", "rename it");
    }
    if (feature.trap) trap(*feature.trap, TrapKind::treasure, at / "trap");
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
    if (is_equipment(*this, id) || adventure.catalog->magic_item(id)) return;
    fail(at, "unknown_item", "there is no item " + quote(id.view()),
         nearest_id(*this, id, adventure.items, adventure.catalog->equipment(), adventure.catalog->magic_items()));
}

void AdventureReview::gate(const std::optional<Gate>& gate, const Where& at) {
    const HasItem* item = gate ? std::get_if<HasItem>(&gate->condition) : nullptr;
    if (item) any_item(item->item_id, at / "requires" / "condition" / "item_id");
}

void migrate_features(std::vector<Feature>& features, int schema) {
    for (Feature& feature : features) {
        if (schema < 3 && feature.trap && feature.trap->kind == TrapKind::treasure) {
            feature.trap->trigger = TrapTrigger::open;
        }
    }
}

}  // namespace tenfoot
