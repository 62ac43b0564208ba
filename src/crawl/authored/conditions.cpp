#include "tenfoot/crawl/conditions.hpp"

#include "tenfoot/base/ranges.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

struct ConditionTest {
    const Game& game;

    bool operator()(const HasItem& wanted) const {
        return any_of(game.party,
                      [&](const Creature& member) { return count_of_kind(member.goods, wanted.item_id) > 0; });
    }
    bool operator()(const FlagEquals& wanted) const {
        const FlagValue* value = game.story.flags.find(wanted.key);
        return value && *value == wanted.value;
    }
    bool operator()(const EffectActive& wanted) const {
        return any_of(game.effects, [&](const Effect& effect) {
            return effect.kind == wanted.kind && find_by_id(game.party, effect.target);
        });
    }
};

struct PatternTest {
    const Game& game;
    const Event& event;

    const LocationEnteredEvent* entered(EnumSet<LocationKind> kinds) const {
        const auto* seen = event.as<LocationEnteredEvent>();
        return seen && kinds.has(seen->location_kind) ? seen : nullptr;
    }

    bool operator()(const pattern::AreaEntered& wanted) const {
        const auto* seen = entered({LocationKind::area});
        return seen && seen->location_id == wanted.area_id && seen->level_number == wanted.level_number &&
               seen->dungeon_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::LevelEntered& wanted) const {
        const auto* seen = entered({LocationKind::level, LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id && seen->level_number == wanted.level_number;
    }
    bool operator()(const pattern::DungeonEntered& wanted) const {
        const auto* seen = entered({LocationKind::dungeon});
        return seen && seen->location_id == wanted.dungeon_id;
    }
    bool operator()(const pattern::TownEntered&) const { return entered({LocationKind::town}) != nullptr; }
    bool operator()(const pattern::ItemAcquired& wanted) const {
        const auto* seen = event.as<ItemAcquiredEvent>();
        if (!seen) return false;
        if (contains(seen->item_ids, wanted.item_id)) return true;
        // The event knows a magic item only by its instance id.
        const Creature* member = find_by_id(game.party, seen->character_id);
        return member && any_of(member->goods.items, [&](const Item& item) {
                   return item.magic && item.magic->id == wanted.item_id && contains(seen->item_ids, item.instance_id);
               });
    }
    bool operator()(const pattern::MonsterDefeated& wanted) const {
        const auto* seen = event.as<MonsterDefeatedEvent>();
        return seen && seen->template_id == wanted.template_id;
    }
    bool operator()(const pattern::FlagSet& wanted) const {
        const auto* seen = event.as<FlagSetEvent>();
        return seen && seen->key == wanted.key && (!wanted.value || *wanted.value == seen->value);
    }
    bool operator()(const pattern::FeatureUsed& wanted) const {
        const auto* seen = event.as<FeatureUsedEvent>();
        return seen && seen->feature_id == wanted.feature_id && seen->level_number == wanted.level_number &&
               seen->dungeon_id == wanted.dungeon_id;
    }
};

}  // namespace

bool holds(const Game& game, const Requirement& condition) { return std::visit(ConditionTest{game}, condition); }

bool all_hold(const Game& game, std::span<const Requirement> conditions) {
    return all_of(conditions, [&](const Requirement& condition) { return holds(game, condition); });
}

bool matches(const Game& game, const Pattern& pattern, const Event& event) {
    return std::visit(PatternTest{game, event}, pattern);
}

bool is_met(const Game& game, const Clause& clause, const Event& event) {
    return matches(game, clause.pattern, event) && all_hold(game, clause.conditions);
}

bool sets_off(const Game& game, const Trigger& trigger, const Event& event) {
    return matches(game, trigger.when, event) && (trigger.repeatable || !contains(game.story.fired, trigger.id)) &&
           all_hold(game, trigger.conditions);
}

bool is_fulfilled(const Story& story, const Quest& quest) {
    const auto achieved = [&](const Objective& objective) { return story.is_achieved(objective); };
    return quest.completion == Completion::all ? all_of(quest.objectives, achieved)
                                               : any_of(quest.objectives, achieved);
}

}  // namespace tenfoot
