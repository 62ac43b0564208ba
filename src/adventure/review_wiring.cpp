#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// Checks whichever pattern or consequence it is called with.
struct References {
    AdventureReview& review;
    const Where& at;

    void operator()(const pattern::AreaEntered& seen) const {
        const Level* level = review.level(seen.dungeon_id, seen.level_number, at);
        if (!level || review.directory.area(*level, seen.area_id)) return;
        review.fail(at / "area_id", "unknown_area", "that level has no area " + quote(seen.area_id.view()),
                    nearest_area(*level, seen.area_id));
    }
    void operator()(const pattern::FeatureUsed& seen) const {
        const Level* level = review.level(seen.dungeon_id, seen.level_number, at);
        if (!level) return;
        const Feature* feature = review.directory.feature(*level, seen.feature_id);
        if (!feature) {
            review.fail(at / "feature_id", "unknown_feature",
                        "that level has no feature " + quote(seen.feature_id.view()), nearest_feature(seen.feature_id));
        } else if (feature->kind != FeatureKind::custom) {
            review.fail(at / "feature_id", "unknown_feature", "only a custom feature can be used",
                        "set its kind to \"custom\"");
        }
    }
    void operator()(const pattern::LevelEntered& seen) const { review.level(seen.dungeon_id, seen.level_number, at); }
    void operator()(const pattern::DungeonEntered& seen) const { review.dungeon(seen.dungeon_id, at); }
    void operator()(const pattern::ItemAcquired& seen) const { review.any_item(seen.item_id, at / "item_id"); }
    void operator()(const pattern::MonsterDefeated& seen) const {
        review.monster(seen.template_id, at / "template_id");
    }
    void operator()(const pattern::TownEntered&) const {}
    void operator()(const pattern::FlagSet&) const {}

    void operator()(const GrantItem& grant) const {
        selector(grant.character_id);
        if (!review.adventure.catalog->magic_item(grant.item_id)) review.equipment(grant.item_id, at / "item_id");
    }
    void operator()(const GrantCoins& grant) const { selector(grant.character_id); }
    void operator()(const AwardXP& award) const { selector(award.character_id); }
    void operator()(const SpawnMonsters& spawn) const {
        review.monster(spawn.template_id, at / "template_id");
        for_each_at(spawn.more_groups, at / "more_groups", [&](const KeyedMonster& line, const Where& here) {
            review.monster(line.template_id, here / "template_id");
        });
    }
    void operator()(const SetDoorState& change) const {
        const Level* level = review.level(change.dungeon_id, change.level_number, at);
        const Cell cell{change.x, change.y};
        if (!level || !review.cell(*level, cell, at)) return;
        const auto has_door = [&](Direction side) { return level->at(cell).borders[side].door != nullptr; };
        if (has_door(change.direction)) return;
        const Direction* other = first_where(values_of<Direction>, has_door);
        review.fail(
            at / "direction", "unknown_door",
            "there is no door on the " + std::string(name_of(change.direction)) + " side of " + spell_cell(cell),
            other ? "did you mean " + quote(name_of(*other)) + '?' : "");
    }
    void operator()(const PlaceParty& place) const {
        const PartyLocation& to = place.location;
        if (!to.dungeon_id || !to.level_number || !to.position) return;
        const Where location = at / "location";
        const Level* level = review.level(*to.dungeon_id, *to.level_number, location);
        if (level) review.cell(*level, *to.position, location / "position");
    }
    void operator()(const SetFlag&) const {}
    void operator()(const SpawnNpcParty&) const {}
    void operator()(const AdvanceTime&) const {}

    void selector(const Id& who) const {
        if (who.view() == whole_party || who.view() == first_member) return;
        review.fail(at / "character_id", "invalid_selector", "an adventure cannot know a member's id",
                    R"(use "@party" or "@first")");
    }

    std::string nearest_area(const Level& level, const Id& misspelt) const {
        if (review.is_swamped()) return {};
        const std::string nearest = did_you_mean(misspelt.view(), level.areas);
        const Area* renamed = first_where(level.areas, [&](const Area& area) {
            return area.id.view().find(misspelt.view()) != std::string_view::npos;
        });
        return nearest.empty() && renamed ? "did you mean " + quote(renamed->id.view()) + '?' : nearest;
    }

    std::string nearest_feature(const Id& misspelt) const {
        if (review.is_swamped()) return {};
        NearestName nearest(misspelt.view());
        for (const Feature* feature : review.adventure.features) nearest.offer(feature->id.view());
        return nearest.suggestion();
    }
};

void review_conditions(AdventureReview& review, const std::vector<Requirement>& conditions, const Where& owner) {
    for_each_at(conditions, owner / "conditions", [&](const Requirement& condition, const Where& at) {
        const HasItem* item = std::get_if<HasItem>(&condition);
        if (!item) return;
        review.any_item(item->item_id, at / "item_id");
        if (item->consumes) review.fail(at / "consumes", "invalid_toll", "only a gate can take a toll", "leave it out");
    });
}

void review_clause(AdventureReview& review, const Clause& clause, const Where& at) {
    std::visit(References{review, at / "pattern"}, clause.pattern);
    review_conditions(review, clause.conditions, at);
}

void review_consequences(AdventureReview& review, const std::vector<Consequence>& consequences, const Where& list) {
    for_each_at(consequences, list, [&](const Consequence& consequence, const Where& at) {
        std::visit(References{review, at}, consequence);
        if (std::visit([](const auto& command) { return command.source.has_value(); }, consequence)) {
            review.fail(at / "source", "invalid_source", "the interpreter stamps the source", "leave it out");
        }
    });
}

void review_quest(AdventureReview& review, const Quest& quest, const Where& at) {
    if (quest.activation) review_clause(review, *quest.activation, at / "activation");
    SeenIds ids;
    for_each_at(quest.objectives, at / "objectives", [&](const Objective& objective, const Where& here) {
        review.unique(ids, objective.id, here, "an objective of this quest");
        review_clause(review, objective.when, here / "when");
        if (!objective.reveal_when) return;
        review_clause(review, *objective.reveal_when, here / "reveal_when");
        if (!objective.hidden) {
            review.fail(here / "reveal_when", "invalid_objective", "only a hidden objective is revealed",
                        "add \"hidden\": true");
        }
    });
    review_consequences(review, quest.rewards, at / "rewards");
}

}  // namespace

void review_wiring(AdventureReview& review) {
    const Where root;
    SeenIds triggers;
    for_each_at(review.adventure.triggers, root / "triggers", [&](const Trigger& trigger, const Where& at) {
        review.unique(triggers, trigger.id, at, "a trigger");
        std::visit(References{review, at / "when"}, trigger.when);
        review_conditions(review, trigger.conditions, at);
        review_consequences(review, trigger.consequences, at / "consequences");
    });
    SeenIds quests;
    for_each_at(review.adventure.quests, root / "quests", [&](const Quest& quest, const Where& at) {
        review.unique(quests, quest.id, at, "a quest");
        review_quest(review, quest, at);
    });
}

}  // namespace tenfoot
