#include "adventure/review.hpp"

/// What a field that is left out means, where that has changed from one schema to the next.
namespace tenfoot {
namespace {

/// From this one on, victory waits for the party's return, and monsters guard their caches even in peace.
constexpr int homecoming_schema = 6;

}  // namespace

void settle_guards(std::vector<Feature>& features, int schema) {
    for (Feature& feature : features) {
        if (feature.kind == FeatureKind::treasure_cache && !feature.guarded)
            feature.guarded = schema >= homecoming_schema;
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
