#include "base/suggest.hpp"
#include "crawl/field/battlefield.hpp"
#include "crawl/field/field.hpp"
#include "crawl/stored/records.hpp"
#include "crawl/world/surroundings.hpp"
#include "save/osrlib/import.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::osrlib {
namespace {

/// Breaths come back each day. The book's monsters count their volleys, and not each missile.
int uses_spent(const Monster& old, const MonsterTemplate& kind, Rounds clock) {
    if (old.missiles_spent == 0 || kind.missile_routine < 0)
        return old.breath_day.value_or(clock / rounds_per_day) < clock / rounds_per_day ? 0 : old.breath_uses_today;
    const int volley = kind.attacks[static_cast<std::size_t>(kind.missile_routine)].attacks.front().count;
    return kind.supply ? old.missiles_spent : old.missiles_spent / volley;
}

Creature monster_from(const Part& part, const Game& game) {
    const Catalog& catalog = *game.catalog;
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
                             .drained_hit_dice = old.drained_hd};
    if (!monster.kind) {
        part.require(
            {{.path = "template.id", .message = "unknown monster " + quote(kind.view()), .code = "unknown_monster"}});
    }
    monster.uses_today = uses_spent(old, *monster.kind, game.clock);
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
    Spawned(const Layout& save, const Game& game)
        : game_(game), monsters_(save.each_of("monsters")), npcs_(save.each_of("npcs")) {
        for (const Part& monster : monsters_) by_id_[monster.json["id"].text] = &monster;
        for (const Part& npc : npcs_) by_id_[npc.json["id"].text] = &npc;
    }

    /// With what it carries, which `group` has.
    template <class AnyGroup>
    Creature creature(const Id& id, const AnyGroup& group, const Part& asker) const {
        const auto found = by_id_.find(id);
        if (found == by_id_.end()) {
            asker["monster_ids"].require(
                {{.message = "no monster or NPC has the id " + quote(id.view()), .code = "unknown_id"}});
        }
        const Part& part = *found->second;
        Creature foe = part.json.find("class_id") ? npc_from(part, *game_.catalog) : monster_from(part, game_);
        if (const Bundle* carried = group.member_treasure.find(id)) {
            pour(foe.goods.edit(), goods_of(*carried, *game_.catalog, asker["member_treasure"][id.view()]),
                 Stacks::separate);
        }
        return foe;
    }

private:
    const Game& game_;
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
        Creature& foe = game.add_foe(spawned.creature(id, old, part));
        enlist(game, group, foe);
        foe.feet = old.distance_feet;
    }
    group.morale = {.held = old.morale_checks_held, .ruling = old.morale_ruling};
    // osrlib labels a group with its kind's id, or a name of its own.
    if (const MonsterTemplate* kind = first_of(game, group).kind) group.label = kind->seen_as().label();
    return group;
}

/// osrlib measures from where the party stood, and Tenfoot from its foremost member.
void import_places(Game& game, const Counts& advances) {
    const auto advance_of = [&](const Creature& member) {
        const int* feet = advances.find(member.id);
        return feet ? *feet : 0;
    };
    std::optional<int> foremost;
    for (const Creature& member : game.party()) {
        if (member.able()) foremost = std::max(foremost.value_or(advance_of(member)), advance_of(member));
    }
    for (Creature& member : game.party()) member.feet = std::max(0, foremost.value_or(0) - advance_of(member));
    if (foremost.value_or(0) == 0) return;
    for (Creature& foe : game.foes()) foe.feet = std::max(melee_feet, foe.feet - *foremost);
}

/// Each is its thrower's id, its place in hand and the weapon. An NPC's goes back to them, to be found with the rest.
void import_thrown(Game& game, const Part& thrown) {
    for (const Part& entry : thrown.elements()) {
        const std::vector<Part> parts = entry.elements();
        Creature* thrower = parts.size() == 3 ? game.find(parts[0].json.text) : nullptr;
        if (!thrower) return entry.require({{.message = "expected a combatant's id, a place and a weapon"}});
        Faults faults;
        Item weapon = resolve(parts[2].read<CarriedItem>(), *game.catalog, faults);
        parts[2].require(std::move(faults));
        if (thrower->in_party()) game.encounter->loosed.push_back({thrower->id, weapon});
        if (!thrower->in_party()) stow(thrower->goods.edit(), std::move(weapon), Stacks::separate);
    }
}

void import_battle(Game& game, tenfoot::Encounter& encounter, const Part& part) {
    const auto old = part.read<Battle>();
    import_places(game, old.advance_feet);
    import_thrown(game, part["thrown_weapons"]);
    tenfoot::Battle& battle = encounter.battle.emplace();
    battle.round = old.round;
    battle.party_free_round = old.monsters_hold_rounds > 0;
    for (tenfoot::Group& group : encounter.groups) {
        const int* held = old.morale.passed.find(group.id);
        const Ids* tested = old.morale_acted.find(group.id);
        group.morale = {held ? std::min(*held, 2) : group.morale.held, tested && contains(*tested, Id("first_death")),
                        tested && contains(*tested, Id("half_incapacitated")), group.morale.ruling};
    }
    for (Creature& member : game.party()) {
        if (contains(old.fired_last_round, member.id)) member.memory.add(Memory::reloading);
        const bool* unseen = old.hiding.find(member.id);
        if (unseen != nullptr) member.memory.add(Memory::hiding);
        if (unseen && *unseen) member.memory.add(Memory::hidden);
    }
    for (Creature& foe : game.foes()) {
        if (contains(old.fought_in_melee, foe.id)) foe.memory.add(Memory::has_rolled);
    }
    auto melees = old.melee_engagements.entries;
    std::ranges::sort(melees, {}, [](const auto& entry) { return entry.key.view(); });
    for (const auto& [member, monsters] : melees) {
        for (const Id& monster : monsters) battle.engagements.push_back({member, monster});
    }
}

/// Where the party would run to.
void import_way_back(Game& game, const Encounter& old) {
    const Position* here = game.position();
    if (!here) return;
    for (const Direction side : values_of<Direction>) {
        const Cell cell = here->cell.toward(side);
        const bool is_it = old.fled_through ? old.fled_through == side : old.entered_from == cell;
        if (is_it && game.adventure->level(here->level).contains(cell))
            game.expedition.came_from = {{here->level, cell}, opposite(side)};
    }
}

int stated_line(const KeyedEncounter& keyed, std::optional<int> line, std::size_t place, const Creature& first) {
    return line && *line < std::ssize(keyed.monsters) ? *line : line_of(keyed, place, first);
}

}  // namespace

void import_lairs(Game& game, const Layout& save, const References& references) {
    const Spawned spawned(save, game);
    const Part all = save["dungeon_state"]["keyed_groups"];
    for (const auto& [ref, groups] : all.read<wire::Dictionary<std::vector<KeyedGroup>>>().entries) {
        const Area* area = references.area(ref);
        if (!area || !area->encounter || groups.empty()) continue;
        if (game.encounter && game.encounter->area == area->index) {
            for (tenfoot::Group& open : game.encounter->groups) {
                const Creature& first = first_of(game, open);
                const auto has_it = [&](const KeyedGroup& one) { return contains(one.monster_ids, first.id); };
                if (const KeyedGroup* kept = first_where(groups, has_it))
                    open.line = stated_line(*area->encounter, kept->line, groups.size(), first);
            }
            continue;
        }
        Lair lair{.area = area->index,
                  .parted = std::min(groups.front().ended_round.value_or(game.clock), game.clock),
                  .stance = groups.front().stance};
        const std::vector<Part> parts = all[ref.view()].elements();
        for (std::size_t i = 0; i < groups.size(); ++i) {
            tenfoot::Group group;
            if (groups[i].group_treasure)
                group.treasure = goods_of(*groups[i].group_treasure, *game.catalog, parts[i]["group_treasure"]);
            for (const Id& id : groups[i].monster_ids) {
                Creature survivor = spawned.creature(id, groups[i], parts[i]);
                group.line = stated_line(*area->encounter, groups[i].line, i, survivor);
                settle_in(lair, group, std::move(survivor));
            }
        }
        const bool is_here = game.position() && area_here(game) == area;
        if (is_here && lair.stance >= Reaction::indifferent) game.expedition.truce = area->index;
        game.lairs.edit().push_back(std::move(lair));
    }
}

void import_encounter(Game& game, const Layout& save, const References& references) {
    const Part part = save["encounter"];
    if (part.absent()) return;
    const auto old = part.read<Encounter>();
    tenfoot::Encounter& encounter =
        game.encounter.emplace(tenfoot::Encounter{.kind = old.kind,
                                                  .stance = old.stance.value_or(Reaction::uncertain),
                                                  .opened = old.started_round,
                                                  .round = old.round,
                                                  .deadline = old.hostile_deadline.value_or(0),
                                                  .monsters_owe_round = old.monsters_skip_rounds > 0});
    encounter.fought = old.fought;
    encounter.stance_fixed = old.stance_fixed;
    if (old.campfire) encounter.plight.add(Plight::campfire);
    if (!game.in_town()) encounter.field = battlefield_here(game);
    if (old.flight && !old.flight->caught && save["battle"].absent())
        encounter.chase = {std::min(old.flight->days, 30), old.groups.empty() ? 0 : old.groups.front().distance_feet};
    import_way_back(game, old);
    if (old.pursuit) encounter.chase = {old.pursuit->round, old.pursuit->gap_feet};
    const Area* area = old.kind == EncounterKind::keyed ? references.area(old.area_ref.value_or(Id())) : nullptr;
    if (area && area->encounter) encounter.area = area->index;

    const Spawned spawned(save, game);
    const std::vector<Part> groups = part["groups"].elements();
    for (std::size_t i = 0; i < groups.size(); ++i) {
        tenfoot::Group& group = import_group(game, old.groups[i], groups[i], spawned);
        if (area && area->encounter) group.line = line_of(*area->encounter, i, first_of(game, group));
    }
    if (!save["battle"].absent()) import_battle(game, encounter, save["battle"]);
}

}  // namespace tenfoot::osrlib
