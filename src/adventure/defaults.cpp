#include <unordered_set>

#include "adventure/mentions.hpp"
#include "adventure/review.hpp"

/// What a field that is left out means, where that has changed from one schema to the next.
namespace tenfoot {
namespace {

/// From this one on, victory waits for the party's return, and monsters guard their caches even in peace.
constexpr int homecoming_schema = 6;

/// Whether it will do as a label, which is what menus show for a feature that has no use.
bool is_brief(const Text& words) { return !words.empty() && words.view().size() <= 80; }

}  // namespace

void settle_guards(std::vector<Feature>& features, int schema) {
    for (Feature& feature : features) {
        if (feature.kind == FeatureKind::treasure_cache && !feature.guarded)
            feature.guarded = schema >= homecoming_schema;
    }
}

void spell_out_uses(AdventureSpec& adventure) {
    std::unordered_set<Id, TextHash> awaited;
    for_each_pattern(adventure, [&](const Pattern& pattern, const Where&) {
        if (const auto* used = std::get_if<pattern::FeatureUsed>(&pattern)) awaited.insert(used->feature_id);
    });
    const auto spell_out = [&](std::vector<Feature>& features) {
        for (Feature& feature : features) {
            const bool does_something = awaited.contains(feature.id) || feature.trap;
            if (feature.kind == FeatureKind::custom && does_something && feature.all_uses().empty())
                feature.use = {.label = is_brief(feature.description) ? feature.description : Text("Use it")};
        }
    };
    spell_out(adventure.town.features);
    if (adventure.setting) {
        for (SettingTown& placed : adventure.setting->towns) spell_out(placed.town.features);
    }
    for (Dungeon& dungeon : adventure.dungeons) {
        for (Level& level : dungeon.levels) {
            spell_out(level.features);
            for (Area& area : level.areas) spell_out(area.features);
        }
    }
}

void settle_defaults(AdventureSpec& adventure, int schema) {
    for (Quest& quest : adventure.quests) {
        if (quest.concludes_adventure && !quest.wins_on)
            quest.wins_on = schema >= homecoming_schema ? WinsOn::return_ : WinsOn::completion;
    }
    for (Dungeon& dungeon : adventure.dungeons) {
        for (Level& level : dungeon.levels) {
            for (Area& area : level.areas) {
                if (area.encounter) settle_guards(area.features, schema);
            }
        }
    }
}

}  // namespace tenfoot
