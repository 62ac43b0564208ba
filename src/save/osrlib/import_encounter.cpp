#include "base/suggest.hpp"
#include "crawl/field/battlefield.hpp"
#include "crawl/stored/records.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::osrlib {
namespace {

Creature monster_from(const Part& part, const Catalog& catalog) {
    const auto old = part.read<Monster>();
    const Id& kind = old.template_["id"].text;
    stored::Creature monster{.id = old.id,
                             .kind = catalog.monster(kind),
                             .max_hp = old.max_hp,
                             .hp = old.current_hp,
                             .alignment = old.alignment,
                             .conditions = old.conditions,
                             .modifiers = old.stat_modifiers,
                             .lasting_wounds = old.nonregen_damage,
                             .last_wounded = old.last_damaged_round.value_or(0),
                             .uses_today = old.breath_uses_today,
                             .drained_hit_dice = old.drained_hd};
    if (!monster.kind) {
        part.require(
            {{.path = "template.id", .message = "unknown monster " + quote(kind.view()), .code = "unknown_monster"}});
    }
    return stored::restore(std::move(monster));
}

Creature npc_from(const Part& part, const Catalog& catalog) {
    Faults faults;
    Creature npc = resolve(part.read<CharacterSheet>(), catalog, faults);
    part.require(std::move(faults));
    return npc;
}

/// Every monster and NPC that was ever spawned, of which only those asked for are read.
class Spawned {
public:
    Spawned(const Part& payload, const Catalog& catalog)
        : catalog_(catalog), monsters_(payload["monsters"].elements()), npcs_(payload["npcs"].elements()) {
        for (const Part& monster : monsters_) by_id_[monster.json["id"].text] = &monster;
        for (const Part& npc : npcs_) by_id_[npc.json["id"].text] = &npc;
    }

    Creature creature(const Id& id, const Part& asker) const {
        const auto found = by_id_.find(id);
        if (found == by_id_.end()) {
            asker.require({{.message = "no monster or NPC has the id " + quote(id.view()), .code = "unknown_id"}});
        }
        const Part& part = *found->second;
        return part.json.find("class_id") ? npc_from(part, catalog_) : monster_from(part, catalog_);
    }

private:
    const Catalog& catalog_;
    std::vector<Part> monsters_;
    std::vector<Part> npcs_;
    std::unordered_map<Id, const Part*, TextHash> by_id_;
};

/// Groups are in the order of the lines, but one that was left behind comes later, and is known by its kind.
int line_of(const KeyedEncounter& keyed, std::size_t group, const Creature& first) {
    const auto fits = [&](const KeyedMonster& line) { return first.kind && line.template_id == first.kind->id; };
    if (group < keyed.monsters.size() && fits(keyed.monsters[group])) return static_cast<int>(group);
    const KeyedMonster* line = first_where(keyed.monsters, fits);
    return line ? static_cast<int>(line - keyed.monsters.data()) : 0;
}

tenfoot::Group& import_group(Game& game, const Group& old, const Part& part, const Spawned& spawned) {
    tenfoot::Group& group = game.encounter->groups.emplace_back(
        tenfoot::Group{.id = old.id, .label = old.label, .broken = old.fleeing, .left = old.fled});
    if (old.group_treasure) group.treasure = goods_of(*old.group_treasure, *game.catalog, part["group_treasure"]);
    for (const Id& id : old.monster_ids) {
        Creature& foe = game.add_foe(spawned.creature(id, part["monster_ids"]));
        enlist(game, group, foe);
        foe.feet = old.distance_feet;
        if (const Bundle* carried = old.member_treasure.find(id)) {
            pour(foe.goods.edit(), goods_of(*carried, *game.catalog, part["member_treasure"][id.view()]),
                 Stacks::separate);
        }
    }
    // osrlib labels a spawned group with its kind's id.
    if (const MonsterTemplate* kind = game.catalog->monster(group.label)) group.label = kind->name;
    return group;
}

void import_battle(Game& game, tenfoot::Encounter& encounter, const Battle& old) {
    tenfoot::Battle& battle = encounter.battle.emplace();
    battle.round = old.round;
    battle.party_free_round = old.monsters_hold_rounds > 0;
    for (tenfoot::Group& group : encounter.groups) {
        const int* held = old.morale.passed.find(group.id);
        const Ids* tested = old.morale_acted.find(group.id);
        group.morale = {held ? std::min(*held, 2) : 0, tested && contains(*tested, Id("first_death")),
                        tested && contains(*tested, Id("half_incapacitated"))};
    }
    for (Creature& member : game.party()) {
        if (contains(old.fired_last_round, member.id)) member.memory.add(Memory::reloading);
    }
    for (const auto& [member, monsters] : old.melee_engagements.entries) {
        for (const Id& monster : monsters) battle.engagements.push_back({member, monster});
    }
}

}  // namespace

void import_encounter(Game& game, const Part& payload, const References& references) {
    const Part part = payload["encounter"];
    if (part.absent()) return;
    const auto old = part.read<Encounter>();
    tenfoot::Encounter& encounter =
        game.encounter.emplace(tenfoot::Encounter{.kind = old.kind,
                                                  .stance = old.stance.value_or(Reaction::uncertain),
                                                  .opened = old.started_round,
                                                  .round = old.round,
                                                  .deadline = old.hostile_deadline.value_or(0),
                                                  .monsters_owe_round = old.monsters_skip_rounds > 0});
    encounter.field = battlefield_here(game);
    if (old.pursuit) encounter.chase = {old.pursuit->round, old.pursuit->gap_feet};
    const Area* area = old.kind == EncounterKind::keyed ? references.area(old.area_ref.value_or(Id())) : nullptr;
    if (area && area->encounter) encounter.area = area->index;

    const Spawned spawned(payload, *game.catalog);
    const std::vector<Part> groups = part["groups"].elements();
    for (std::size_t i = 0; i < groups.size(); ++i) {
        tenfoot::Group& group = import_group(game, old.groups[i], groups[i], spawned);
        if (area && area->encounter) group.line = line_of(*area->encounter, i, first_of(game, group));
    }
    if (!payload["battle"].absent()) import_battle(game, encounter, payload["battle"].read<Battle>());
}

}  // namespace tenfoot::osrlib
