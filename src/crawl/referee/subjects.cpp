#include "crawl/referee/subjects.hpp"

#include "crawl/encounter/encounter.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/ruling_events.hpp"

namespace tenfoot {
namespace {

Spot spot_of_lair(const Game& game, const Lair& lair) {
    if (lair.spot) return *lair.spot;
    const Area& area = game.adventure->area(*lair.area);
    return {area.level->index, area.cells.front()};
}

const Area* area_of_lair(const Game& game, const Lair& lair) {
    if (lair.area) return &game.adventure->area(*lair.area);
    return game.adventure->level(lair.spot->level).at(lair.spot->cell).area;
}

bool shelters(const Lair& lair, const Id& monster) {
    return any_of(lair.lines, [&](const SurvivingLine& line) { return find_by_id(line.monsters, monster); });
}

bool is_lair_of(const Game& game, const Lair& lair, const Subjects& subjects) {
    return subjects.area ? area_of_lair(game, lair) == subjects.area : shelters(lair, subjects.absentee);
}

/// Has `fill` put monsters in an encounter of their own, where every rule can reach them, and then returns those who
/// live to `lair`. Any open encounter waits meanwhile.
template <class Fill>
void behind_the_screen(Game& game, Lair& lair, Fill fill) {
    const std::size_t told = game.events ? game.events->size() : 0;
    const bool splits = game.loose_ends.splits;
    std::optional<Encounter> open = std::exchange(game.encounter, Encounter{});
    fill();

    Cache spoils{spot_of_lair(game, lair)};
    Xp earned = 0;
    for (Group& group : game.encounter->groups) {
        for (Creature& monster : monsters_of(game, group)) {
            if (!monster.living() && will_rise(monster)) revive(game, monster);
            monster.this_round = {};
            if (monster.living()) {
                keep_effects(game, monster, lair);
                settle_in(lair, group, monster);
                continue;
            }
            release_where(game, [&](const Effect& effect) { return effect.target == monster.id; });
            pour(spoils.goods, monster.goods.take(), Stacks::merged);
            const Id kind = monster.kind ? monster.kind->true_id() : Id("npc:" + monster.character_class->id.str());
            game.emit(MonsterDefeatedEvent{monster.id, kind, Defeat::slain, xp_value(monster)});
            earned = std::min(earned + xp_value(monster), limits::wealth);
        }
        pour(spoils.goods, group.treasure.take(), Stacks::merged);
        for (const Handle handle : group.members) game.roster.remove(handle);
    }
    lay_cache(game, std::move(spoils), {});

    game.encounter = std::move(open);
    game.loose_ends.splits = splits;
    lair.parted = game.clock;
    for (std::size_t i = told; game.events && i < game.events->size(); ++i) (*game.events)[i].conceal();
    earn_monster_xp(game, earned);
}

/// Calls `change` with each lair that has any of the subjects. One that it leaves empty is gone for good.
template <class Change>
void change_lairs(Game& game, const Subjects& subjects, Change change) {
    if (subjects.area && is_unstocked(game, *subjects.area)) {
        Events* const events = game.events;
        const std::size_t told = events ? events->size() : 0;
        stock_unseen(game, *subjects.area);
        // They are about to be named.
        if (events && events->size() > told && events->back().as<MonstersElsewhereEvent>()) events->pop_back();
    }
    if (!subjects.area && subjects.absentee.empty()) return;
    for (Lair& lair : game.lairs.edit()) {
        if (!is_lair_of(game, lair, subjects)) continue;
        name_the_absent(game, lair);
        change(lair);
        if (lair.lines.empty() && lair.area)
            game.dungeon.edit().record(game.adventure->area(*lair.area), Fact::resolved);
    }
    std::erase_if(game.lairs.edit(), [](const Lair& lair) { return lair.lines.empty(); });
}

void take_from_encounter(Game& game, const Handles& leaving, Lair& band) {
    Encounter& encounter = *game.encounter;
    band.stance = encounter.fought ? std::min(encounter.stance, Reaction::hostile) : encounter.stance;
    for (const Handle handle : leaving) {
        Creature& monster = game[handle];
        Group& group = group_of(game, monster);
        release_where(game, [&](const Effect& effect) {
            const bool holds_another = effect.source == monster.id && effect.target != monster.id;
            return holds_another && effect.marks.has_any({Mark::for_the_fight, Mark::swallowed, Mark::concentration});
        });
        for (const Condition fright : {Condition::afraid, Condition::turned}) cure(game, monster, fright);
        keep_effects(game, monster, band);
        monster.memory = {};
        monster.this_round = {};
        monster.feet = 0;
        if (monster.sheet->bond) monster.sheet.edit().bond.reset();
        group.members.erase_if([&](Handle member) { return member == handle; });
        // What a group shares goes only with the last of it.
        Group shadow{.label = group.label};
        settle_in(band, group.members.empty() ? group : shadow, monster);
        game.roster.remove(handle);
    }
    encounter.groups.erase_if([](const Group& group) { return group.members.empty(); });
    for (const Group& group : encounter.groups) {
        for (Creature& foe : monsters_of(game, group)) foe.group = place_of(game, group);
    }
}

void take_from_lair(Lair& lair, const Subjects& subjects, Lair& band) {
    const auto goes = [&](const Id& monster) { return subjects.area || monster == subjects.absentee; };
    for (SurvivingLine& line : lair.lines) {
        SurvivingLine gone{.label = line.label};
        std::ranges::copy_if(line.monsters, std::back_inserter(gone.monsters), goes, &Creature::id);
        std::erase_if(line.monsters, [&](const Creature& monster) { return goes(monster.id); });
        if (line.monsters.empty()) gone.treasure = std::move(line.treasure);
        if (!gone.monsters.empty()) band.lines.push_back(std::move(gone));
    }
    std::erase_if(lair.lines, [](const SurvivingLine& line) { return line.monsters.empty(); });
    std::ranges::copy_if(lair.effects, std::back_inserter(band.effects), goes, &Effect::target);
    std::erase_if(lair.effects, [&](const Effect& effect) { return goes(effect.target); });
    band.parted = lair.parted;
    if (!band.stance) band.stance = lair.stance;
    if (!band.stance && lair.area) band.area = lair.area;
}

void add_the_living(const Game& game, const Group& group, Handles& handles) {
    for (const Creature& monster : monsters_of(game, group)) {
        if (monster.living() && !group.left) handles.push_back(monster.handle);
    }
}

}  // namespace

Checked<const Area*> named_area(const Game& game, const Id& name) {
    if (const Area* near = game.position() ? find_by_id(level_here(game).areas, name) : nullptr) return near;
    const auto is_called = [&](const Area* area) { return area->ref == name || area->id == name; };
    if (count_where(game.adventure->areas, is_called) != 1) return refuse(Why::ruling_unknown_area, {{"area", name}});
    return *first_where(game.adventure->areas, is_called);
}

Subjects monsters_in(const Game& game, const Area& area) {
    Subjects subjects{.area = &area};
    if (!game.encounter || area_here(game) != &area) return subjects;
    for (const Group& group : game.encounter->groups) add_the_living(game, group, subjects.present);
    return subjects;
}

Checked<Subjects> living_subjects(const Game& game, const Id& name) {
    Subjects subjects{.absentee = name};
    if (const Creature* one = game.find(name)) {
        if (one->living()) return Subjects{{one->handle}};
    } else if (const Group* group = find_group(game, name)) {
        subjects = {};
        add_the_living(game, *group, subjects.present);
    } else if (const Checked<const Area*> area = named_area(game, name)) {
        subjects = monsters_in(game, **area);
    }
    const auto has_any = [&](const Lair& lair) { return is_lair_of(game, lair, subjects); };
    if (!subjects.present.empty() || any_of(*game.lairs, has_any) ||
        (subjects.area && is_unstocked(game, *subjects.area)))
        return subjects;
    return refuse(Why::unknown_target, {{"target", name}});
}

void name_the_absent(const Game& game, const Lair& lair) {
    const Area* area = area_of_lair(game, lair);
    const Spot spot = spot_of_lair(game, lair);
    MonstersElsewhereEvent report{.ref = area ? area->ref : game.adventure->level(spot.level).cell_ref(spot.cell)};
    for (const SurvivingLine& line : lair.lines) {
        for (const Creature& monster : line.monsters) {
            report.monster_ids.push_back(monster.id);
            report.names.push_back(monster.apparent_name());
        }
    }
    game.emit(std::move(report));
}

bool is_unstocked(const Game& game, const Area& area) {
    return is_at_home(game, area) && !(game.encounter && game.encounter->area == area.index) &&
           !any_of(*game.lairs, [&](const Lair& lair) { return lair.area == area.index; });
}

void stock_unseen(Game& game, const Area& area) {
    Lair lair{.area = area.index};
    behind_the_screen(game, lair, [&] { stock_lair(game, area); });
    name_the_absent(game, lair);
    game.lairs.edit().push_back(std::move(lair));
}

void rule_on(Game& game, const Subjects& subjects, const std::function<void(Creature&)>& ruling) {
    for (const Handle handle : subjects.present) ruling(game[handle]);
    change_lairs(game, subjects, [&](Lair& lair) {
        Lair woken{
            .lines = std::exchange(lair.lines, {}), .parted = lair.parted, .effects = std::exchange(lair.effects, {})};
        behind_the_screen(game, lair, [&] {
            rouse(game, std::move(woken));
            for (const Group& group : game.encounter->groups) {
                for (Creature& monster : monsters_of(game, group)) {
                    if (subjects.area || monster.id == subjects.absentee) ruling(monster);
                }
            }
        });
    });
}

Lair send_off(Game& game, const Subjects& monsters) {
    Lair band{.parted = game.clock};
    CreaturesSentEvent seen;
    for (const Handle handle : monsters.present) seen.monster_ids.push_back(game[handle].id);
    if (!monsters.present.empty()) {
        game.emit(std::move(seen));
        take_from_encounter(game, monsters.present, band);
    }
    change_lairs(game, monsters, [&](Lair& lair) { take_from_lair(lair, monsters, band); });
    // Those who have not been met take their attitude with them.
    if (const std::optional<int> home = std::exchange(band.area, std::nullopt); home && !band.stance)
        band.stance = game.adventure->area(*home).encounter->stance;
    for (SurvivingLine& line : band.lines) line.line = 0;
    return band;
}

}  // namespace tenfoot
