#include "adventure/mentions.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Validation of patterns, conditions, triggers and quests.
namespace tenfoot {
namespace {

struct PatternReview {
    AdventureReview& review;
    const Where& at;

    void operator()(const pattern::AreaEntered& seen) const {
        if (const Level* level = review.level(seen.dungeon_id, seen.level_number, at))
            review.area_of(*level, seen.area_id, at / "area_id");
    }

    void operator()(const pattern::FeatureUsed& seen) const {
        const Feature* feature = used_feature(seen);
        if (!feature) return;
        if (feature->kind != FeatureKind::custom) {
            return review.fail(at / "feature_id", "unknown_feature", "only a custom feature can be used",
                               "set its kind to \"custom\"");
        }
        const auto is_meant = [&](const FeatureUse& use) { return !seen.use_id || use.id == *seen.use_id; };
        const auto asks = [&](const FeatureUse& use) { return is_meant(use) && use.riddle; };
        if (seen.use_id && !any_of(feature->all_uses(), is_meant)) {
            review.fail(at / "use_id", "unknown_use", "that feature has no use " + quote(seen.use_id->view()),
                        did_you_mean(seen.use_id->view(), feature->all_uses()));
        } else if (seen.answered_wrongly && !any_of(feature->all_uses(), asks)) {
            review.fail(at / "answered_wrongly", "unknown_use", "that use asks no riddle");
        }
    }

    const Feature* used_feature(const pattern::FeatureUsed& seen) const {
        if (seen.dungeon_id.has_value() != seen.level_number.has_value()) {
            review.fail(at, "invalid_pattern", "give both dungeon_id and level_number, or neither for the town");
            return nullptr;
        }
        if (seen.dungeon_id) {
            if (seen.town_id) review.fail(at / "town_id", "invalid_pattern", "a feature of a dungeon is in no town");
            const Level* level = review.level(*seen.dungeon_id, *seen.level_number, at);
            return level ? review.feature_of(*level, seen.feature_id, at) : nullptr;
        }
        const Town* town = review.town(seen.town_id, at / "town_id");
        if (!town) return nullptr;
        const Feature* feature = find_by_id(town->features, seen.feature_id);
        if (!feature) {
            review.fail(at / "feature_id", "unknown_feature",
                        "the town has no feature " + quote(seen.feature_id.view()),
                        "give the dungeon_id and level_number of one that is in a dungeon");
        }
        return feature;
    }

    void operator()(const pattern::LevelEntered& seen) const { review.level(seen.dungeon_id, seen.level_number, at); }
    void operator()(const pattern::DungeonEntered& seen) const { review.dungeon(seen.dungeon_id, at); }
    void operator()(const pattern::ItemAcquired& seen) const { review.any_item(seen.item_id, at / "item_id"); }
    void operator()(const pattern::MonsterDefeated& seen) const {
        review.monster(seen.template_id, at / "template_id");
    }
    void operator()(const pattern::TownEntered& seen) const { review.town(seen.town_id, at / "town_id"); }
    void operator()(const pattern::HexEntered& seen) const { review.dry_hex(seen.at, at / "at"); }
    void operator()(const pattern::TreasureSold& seen) const {
        if (review.directory.has_valuable(seen.item_id)) return;
        review.fail(at / "item_id", "unknown_item", "no valuable has the id " + quote(seen.item_id.view()));
    }

    /// Those of an encounter's course name a monster or a class, those of members a character, and the rest nothing.
    void operator()(const auto& seen) const {
        if constexpr (requires { seen.character_ref; }) {
            if (seen.character_ref) review.companion(*seen.character_ref, at / "character_ref");
        }
        if constexpr (requires { seen.template_id; }) {
            if (!seen.template_id) return;
            const std::string_view id = seen.template_id->view();
            if (!id.starts_with("npc:") || !review.adventure.catalog->character_class(id.substr(4)))
                review.monster(*seen.template_id, at / "template_id");
        }
    }
};

struct ConditionReview {
    AdventureReview& review;
    const Where& at;
    bool may_take_a_toll;

    void operator()(const HasItem& wanted) const {
        review.any_item(wanted.item_id, at / "item_id");
        if (wanted.consumes && (!may_take_a_toll || wanted.negate)) {
            review.fail(at / "consumes", "invalid_toll",
                        may_take_a_toll ? "what the party must lack cannot be a toll" : "only a gate can take a toll",
                        "leave it out");
        }
    }
    void operator()(const KeyedGroup& wanted) const {
        review.lair(wanted.dungeon_id, wanted.level_number, wanted.area_id, at);
    }
    void operator()(const TrapKnown& wanted) const {
        if (wanted.area_id.has_value() == wanted.feature_id.has_value())
            return review.fail(at, "invalid_condition", "give exactly one of area_id and feature_id");
        review.trapped(wanted.dungeon_id, wanted.level_number, wanted.area_id, wanted.feature_id, at);
    }
    void operator()(const HasMember& wanted) const {
        if (!wanted.class_id && !wanted.min_level && !wanted.alignment && !wanted.character_ref)
            review.fail(at, "invalid_condition", "give a class_id, a min_level, an alignment or a character_ref");
        if (wanted.class_id) review.character_class(*wanted.class_id, at / "class_id");
        if (wanted.character_ref) review.companion(*wanted.character_ref, at / "character_ref");
    }
    void operator()(const AnyOf& options) const {
        for_each_at(options.conditions, at / "conditions", [&](const PlainRequirement& option, const Where& here) {
            std::visit(ConditionReview{review, here, false}, option);
        });
    }
    /// The rest name nothing.
    void operator()(const auto& /*wanted*/) const {}
};

void review_quest(AdventureReview& review, const Quest& quest, const Where& at) {
    SeenIds ids;
    for_each_at(quest.objectives, at / "objectives", [&](const Objective& objective, const Where& here) {
        review.unique(ids, objective.id, here, "an objective of this quest");
        if (objective.reveal_when && !objective.hidden) {
            review.fail(here / "reveal_when", "invalid_objective", "only a hidden objective is revealed",
                        "add \"hidden\": true");
        }
    });
}

}  // namespace

void review_wiring(AdventureReview& review) {
    const Adventure& adventure = review.adventure;
    const Where root;
    if (!adventure.setting && adventure.dusk_hour <= adventure.dawn_hour)
        review.fail(root / "dusk_hour", "invalid_range", "dusk must come after dawn_hour");
    SeenIds triggers, quests, roster;
    for_each_at(adventure.triggers, root / "triggers",
                [&](const Trigger& trigger, const Where& at) { review.unique(triggers, trigger.id, at, "a trigger"); });
    for_each_at(adventure.quests, root / "quests", [&](const Quest& quest, const Where& at) {
        review.unique(quests, quest.id, at, "a quest");
        review_quest(review, quest, at);
    });
    for_each_at(adventure.roster, root / "roster", [&](const RosterEntry& entry, const Where& at) {
        review.unique(roster, entry.id, at, "someone in the roster");
    });
    for_each_pattern(adventure,
                     [&](const Pattern& pattern, const Where& at) { std::visit(PatternReview{review, at}, pattern); });
    for_each_condition(adventure, [&](const Requirement& condition, Decides what, const Where& at) {
        std::visit(ConditionReview{review, at, what == Decides::gate}, condition);
    });
    review_consequences(review);
    review_features(review);
    review_people(review);
}

}  // namespace tenfoot
