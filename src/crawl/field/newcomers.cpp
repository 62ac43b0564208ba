#include "crawl/field/field.hpp"
#include "tenfoot/core/monsters.hpp"

/// Monsters that come to an open encounter, and those that were there all along in another shape.
namespace tenfoot {

Group& add_group(Game& game, const Text& label) {
    Group& group = game.encounter->groups.emplace_back();
    group.label = label;
    return group;
}

void join_encounter(Game& game, Group& group, int feet) {
    group.id = game.ids.next(IdPrefix::group);
    place_group(game, group, feet);
    EncounterGroupJoinedEvent report{group.id, group.label, static_cast<int>(group.members.size()), feet};
    for (const Creature& monster : monsters_of(game, group)) {
        start_regenerating(game, monster);
        report.monster_ids.push_back(monster.id);
    }
    game.emit(std::move(report));
    if (game.encounter->battle) drop_disguise(game, group);
}

bool drop_disguise(Game& game, Group& group) {
    int shown = 0;
    for (Creature& monster : monsters_of(game, group)) {
        if (!monster.kind || !monster.kind->true_kind) continue;
        monster.kind = monster.kind->true_kind;
        refresh(monster);
        group.label = monster.kind->seen_as().label();
        ++shown;
    }
    if (shown > 0) game.emit(DisguiseDroppedEvent{group.id, group.label, shown});
    return shown > 0;
}

}  // namespace tenfoot
