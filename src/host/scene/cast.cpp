#include "analysis/lines/character.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "host/scene/rules.hpp"
#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/host/packs.hpp"
#include "tenfoot/host/setup.hpp"

/// Who is in a scene.
namespace tenfoot::scenes {
namespace {

Combatant combatant_of(const Scene& scene, const Creature& one) {
    Combatant shown{fighter_of(one), one.living(), one.now.thac0, *one.now.saves, xp_value(one)};
    for (const Effect& effect : scene.effects) {
        if (effect.target != one.id) continue;
        shown.effects.push_back(
            {effect.id, effect.kind, effect.expires ? std::optional(*effect.expires - scene.clock) : std::nullopt});
    }
    return shown;
}

/// A sheet is read as a party of one.
Source source_of(const wire::Json& character) {
    if (character.is_string() || character.find("payload")) return {character, "character"};
    Source party{wire::Json::of(wire::JsonKind::object), "character"};
    party.json.set("characters", wire::Json::of(wire::JsonKind::array)).items.push_back(character);
    return party;
}

}  // namespace

Creature& creature_in(Scene& scene, const Id& id) {
    Creature* creature = scene.find(id);
    if (!creature) throw ContentValidationError("there is no creature " + quote(id.view()));
    return *creature;
}

Creature& living_in(Scene& scene, const Id& id) {
    Creature& creature = creature_in(scene, id);
    if (!creature.living()) throw ContentValidationError(quote(id.view()) + " is dead");
    return creature;
}

Creature& character_in(Scene& scene, const Id& id) {
    Creature& creature = creature_in(scene, id);
    if (creature.is_monster()) throw ContentValidationError("there is no character " + quote(id.view()));
    return creature;
}

Creatures all_in(Scene& scene, std::span<const Id> ids) {
    Creatures creatures;
    for (const Id& id : ids) creatures.push_back(&creature_in(scene, id));
    return creatures;
}

std::string SceneContent::apply(State& scene, Faults& warnings) const {
    const std::string text = content.is_string() ? content.text.str() : wire::to_string(content);
    Faults errors;
    scene.catalog = with_content(scene.catalog, content_of(open_pack(text, "content", warnings)), errors, warnings);
    if (!errors.empty()) throw ContentValidationError(std::move(errors));
    return no_result;
}

std::string SceneCharacter::apply(State& scene, Faults& warnings) const {
    const Seed seed = character.is_string() ? scene.dice[Stream::character_creation].next() : 0;
    LoadedParty loaded = open_party(source_of(character), scene.catalog, seed, warnings);
    if (loaded.members.size() != 1) throw ContentValidationError("add one character at a time");
    Creature& added = loaded.members.front();
    if (scene.find(added.id)) throw ContentValidationError("the id " + quote(added.id.view()) + " is taken");
    for (const Id& id : ids_brought_by(added)) {
        if (!contains(*scene.ids.brought, id)) scene.ids.brought.edit().push_back(id);
    }
    if (added.id.empty()) added.id = scene.ids.next(IdPrefix::character);
    // Nobody here pays or commands them.
    if (added.sheet->service) added.sheet.edit().service.reset();
    scene.catalog = std::move(loaded.catalog);
    return wire::write(foe ? scene.add_foe(std::move(added)).id : scene.add_member(std::move(added)).id);
}

std::string SceneMonster::apply(State& scene, Faults& /*warnings*/) const {
    const MonsterTemplate* kind = scene.catalog->monster(monster);
    Creature& added = spawn_monster(scene, kind ? *kind : monster_called(*scene.catalog, monster.view()));
    if (hit_points) added.hp = added.max_hp = *hit_points;
    start_regenerating(scene, added);
    return wire::write(added.id);
}

std::string SceneRemoval::apply(State& scene, Faults& /*warnings*/) const {
    const Handle leaving = creature_in(scene, creature_id).handle;
    release_where(scene, [&](const Effect& one) { return one.target == creature_id || one.source == creature_id; });
    scene.roster.remove(leaving);
    return no_result;
}

std::string SceneLook::apply(State& scene, Faults& /*warnings*/) const {
    if (creature_id) return wire::write(std::vector{combatant_of(scene, creature_in(scene, *creature_id))});
    std::vector<Combatant> all;
    for (const auto side : {scene.party(), scene.foes()}) {
        for (const Creature& one : side) all.push_back(combatant_of(scene, one));
    }
    return wire::write(all);
}

std::string SceneSheet::apply(State& scene, Faults& /*warnings*/) const {
    return write_character(character_in(scene, character_id));
}

}  // namespace tenfoot::scenes
