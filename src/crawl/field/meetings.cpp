#include "crawl/field/field.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// What an author has said of an encounter, and what triggers are told of it.
namespace tenfoot {

void tell_of_meeting(Game& game, MeetingEvent report) {
    const auto name = [&](const Creature& foe) {
        const Id seeming = foe.kind ? foe.kind->id : Id("npc:" + foe.character_class->id.str());
        for (const Id& kind : {seeming, foe.kind ? foe.kind->true_id() : seeming}) {
            if (!contains(report.template_ids, kind)) report.template_ids.push_back(kind);
        }
    };
    for (const Creature& foe : game.foes()) name(foe);
    for (const Creature& follower : game.followers()) {
        // It began this encounter on the other side.
        if (follower.sheet->bond->uncounted) name(follower);
    }
    game.emit(std::move(report));
}

const KeyedEncounter* key_of_encounter(const Game& game) {
    return game.encounter->area ? &*game.adventure->area(*game.encounter->area).encounter : nullptr;
}

Text describe_encounter(const Game& game) {
    const KeyedEncounter* key = key_of_encounter(game);
    return key && !game.encounter->fought ? description_now(game, key->description, key->description_when) : Text();
}

std::optional<int> keyed_morale(const Game& game, const Group& group) {
    const KeyedEncounter* key = key_of_encounter(game);
    if (!key || group.line >= std::ssize(key->monsters)) return std::nullopt;
    const KeyedMonster& line = key->monsters[static_cast<std::size_t>(group.line)];
    const auto leads = [&](const Group& other) {
        return other.line == line.leader_line && !other.broken && !other.left && count_living(game, other) > 0;
    };
    return std::max(line.lair_morale,
                    line.led_morale && any_of(game.encounter->groups, leads) ? line.led_morale : std::nullopt);
}

const Area* refuge_of(const Game& game) {
    const KeyedEncounter* key = key_of_encounter(game);
    return key && key->flees_to ? find_by_id(game.adventure->area(*game.encounter->area).level->areas, *key->flees_to)
                                : nullptr;
}

}  // namespace tenfoot
