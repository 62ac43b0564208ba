#include "crawl/magic/casting.hpp"

#include "crawl/magic/magic.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/core/turning.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

namespace tenfoot {
namespace {

constexpr int silence_radius = 15;

Rejections check_silence(const Game& game, const Creature& caster) {
    return is_hushed(game, caster) ? refuse(Why::cast_silenced_area, {{"caster", caster.id}}) : Rejections{};
}

Rejections not_memorized(const Spell& spell, bool reversed) {
    return refuse(Why::cast_not_memorized, {{"spell", spell.id}, {"reversed", reversed ? 1 : 0}});
}

Checked<Casting> check_cast_order(const Game& game, const Creature& caster, const BattleDeclaration& declared,
                                  bool at_its_turn) {
    if (!declared.spell_id || !declared.spell_mode) {
        return refuse(Why::declaration_missing_spell, {{"character", caster.id}});
    }
    TF_TRY(spell, known_spell(game, *declared.spell_id));
    const Id* group = declared.target_group_id ? &*declared.target_group_id : nullptr;
    return check_casting(game, {&caster, declared.targets, group, at_its_turn, declared.on_grid}, *spell,
                         *declared.spell_mode, declared.reversed, From::memory);
}

/// A dispelling of a cell takes in its doors.
void add_doors_of_cells(const Game& game, Working& working) {
    for (const Id& place : SmallVector<Id, 1>(working.places)) {
        const std::optional<Spot> spot = find_cell(*game.adventure, place);
        if (!spot) continue;
        for (const Border& border : game.adventure->level(spot->level).at(spot->cell).borders.values) {
            if (border.door && !contains(working.places, border.door->ref)) working.places.push_back(border.door->ref);
        }
    }
}

bool is_hushed_on_grid(const Game& game, const Creature& caster, const Effect& silence, const Creature* bearer) {
    if (!is_on_field(game, caster)) return false;
    if (bearer) {
        return bearer != &caster && bearer->living() && is_exposed_to(game, caster, *bearer) &&
               range_between(game, *bearer, caster) <= silence_radius;
    }
    const std::optional<Base> source = squares_of_place(game, silence.target);
    return source && feet_for(open_cost(source->offset_to(base_of(game, caster)))) <= silence_radius &&
           has_line(ground_of(game), *source, base_of(game, caster));
}

}  // namespace

bool is_hushed(const Game& game, const Creature& caster) {
    return any_of(game.effects, [&](const Effect& effect) {
        if (!effect.marks.has(Mark::silence)) return false;
        const Creature* bearer = game.find(effect.target);
        if (is_on_grid(game)) return is_hushed_on_grid(game, caster, effect, bearer);
        if (!bearer)
            return feet_to_place(game, effect, silence_radius).value_or(limits::number) + caster.feet <= silence_radius;
        const int feet =
            bearer->side == caster.side ? std::abs(bearer->feet - caster.feet) : feet_between(game, *bearer, caster);
        const bool gone = !bearer->in_party() && group_of(game, *bearer).left;
        return bearer != &caster && bearer->living() && !gone && feet <= silence_radius;
    });
}

Rejections check_voice(const Game& game, const Creature& speaker) {
    return is_silent(game, speaker) ? refuse(Why::cast_silenced_area, {{"caster", speaker.id}}) : Rejections{};
}

Checked<const Spell*> known_spell(const Game& game, const Id& id) {
    if (const Spell* spell = game.catalog->spell(id)) return spell;
    return refuse(Why::cast_unknown_spell, {{"spell", id}});
}

Checked<Casting> check_casting(const Game& game, const Request& request, const Spell& spell, const Text& mode,
                               bool reversed, From source) {
    static const Power any_mode;
    const Creature& caster = *request.user;
    const int level = source == From::memory ? caster.level : spell.lowest_caster_level();
    TF_REQUIRE(check_silence(game, caster));
    if (source == From::writing && reversed && !spell.reversed_name)
        return refuse(Why::cast_not_reversible, {{"spell", spell.id}});
    const Power* power = spell.mode(mode, reversed);
    if (!power && in_battle(game)) return refuse(Why::cast_unknown_mode, {{"mode", mode}});
    TF_TRY(targets, find_targets(game, power ? *power : any_mode, level, request, Why::cast_unknown_target));
    if (source == From::memory && !caster.character_class->spell_list) return not_memorized(spell, reversed);

    TF_REQUIRE(check_caster(game, caster));
    if (!power) return check_mode(spell, mode, reversed).rejections();
    if (source == From::memory && !find_copy(caster, spell, reversed)) return not_memorized(spell, reversed);
    if (source == From::memory) TF_REQUIRE(check_holy_symbol(game, caster));
    TF_REQUIRE(check_interval(game, caster, spell, *power));
    if (!request.at_its_turn && !targets.blast) TF_REQUIRE(check_target_count(*power, level, targets.count()));
    if (const std::optional<int> range = range_exceeded(game, *power, level, targets)) {
        return refuse(Why::cast_out_of_range,
                      {{"spell", spell.id}, {"distance_feet", targets.distance.value_or(0)}, {"range_feet", *range}});
    }
    if (spell.outdoors && !power->for_the_referee()) {
        if (!game.outdoors()) return refuse(Why::cast_needs_open_air, {{"spell", spell.id}});
        if (!is_among(game, spell.terrains)) return refuse(Why::cast_wrong_terrain, {{"spell", spell.id}});
    }
    TF_REQUIRE(check_setting(game, *power, caster, targets));
    return Casting{&caster, &spell, power, level, std::move(targets)};
}

Checked<Casting> check_restoring(const Game& game, const Creature& caster, const Spell& spell) {
    TF_REQUIRE(check_silence(game, caster));
    TF_REQUIRE(check_caster(game, caster));
    if (!find_copy(caster, spell, false)) return not_memorized(spell, false);
    return Casting{&caster, &spell, &spell.modes.front()};
}

Unleashed unleash(Game& game, const Casting& casting) {
    Unleashed magic{working_of(game, *casting.mode, casting.level, *casting.caster, casting.targets)};
    magic.working->spell = casting.spell;
    magic.feet = casting.targets.distance.value_or(0);
    magic.barrier = casting.targets.barrier;
    magic.announcement = announce_cast(game, *magic.working);
    if (casting.mode->deed == Deed::dispel) add_doors_of_cells(game, *magic.working);
    return magic;
}

void finish_magic(Game& game, const Unleashed& magic, Worked worked) {
    if (const std::optional<Working>& working = magic.working) {
        if (do_field_deed(game, magic, worked.affected)) worked.changed = true;
        conclude_cast(game, magic.announcement, worked);
        change_allegiances(game, *working, worked);
        // A monster that is called while others are here comes at the next check for wanderers.
        if (worked.summoned) game.expedition.shrieked = true;
        // A silence that its target shrugs off stays where it was cast.
        const std::optional<EffectSpec>& effect = working->power->effect;
        const bool shrugged_off =
            working->spell && effect && effect->marks.has(Mark::silence) && !worked.resisted.empty();
        if (shrugged_off && !game.in_town() && magic.feet <= silence_radius)
            attach_power(game, *working, cell_ref_here(game));
    }
    release_where(game, [&](const Effect& effect) { return contains(magic.ends, effect.id); });
}

void work_magic(Game& game, const Unleashed& magic) {
    finish_magic(game, magic, magic.working ? work(game, *magic.working) : Worked{});
}

void turn_the_undead(Game& game, Creature& cleric) {
    if (!check_turner(cleric).empty() || !check_holy_symbol(game, cleric).empty()) return;
    Creatures candidates;
    for (const Group& group : game.encounter->groups) {
        for (Creature& monster : monsters_of(game, group)) {
            if (!group.left && monster.living() && !monster.has(Condition::turned) &&
                is_exposed_to(game, monster, cleric))
                candidates.push_back(&monster);
        }
    }
    turn_undead(game, cleric, candidates);
    release_marked(game, cleric.id, {Mark::invisibility});
}

Checked<Targets> check_declared_cast(const Game& game, const Creature& caster, const BattleDeclaration& declared) {
    TF_TRY(casting, check_cast_order(game, caster, declared, false));
    return std::move(casting.targets);
}

Rejections check_readiness(const Game& game, const Creature& caster, const Spell& spell, bool reversed) {
    TF_REQUIRE(check_silence(game, caster));
    if (!caster.character_class->spell_list || !find_copy(caster, spell, reversed))
        return not_memorized(spell, reversed);
    TF_REQUIRE(check_caster(game, caster));
    return check_holy_symbol(game, caster);
}

void cast_declared(Game& game, Creature& caster, const BattleDeclaration& declared) {
    const Checked<Casting> casting = check_cast_order(game, caster, declared, true);
    if (!casting) return lose_declared_spell(game, caster, declared, &casting.rejections().front());
    spend_copy(caster, *casting->spell, declared.reversed);
    work_magic(game, unleash(game, *casting));
}

void lose_declared_spell(Game& game, Creature& caster, const BattleDeclaration& declared, const Rejection* reason) {
    const Spell& spell = *game.catalog->spell(declared.spell_id.value_or(Id{}));
    spend_copy(caster, spell, declared.reversed);
    game.emit(SpellDisruptedEvent{reason ? SpellDisruptedEvent::fizzled : SpellDisruptedEvent::disrupted, caster.id,
                                  spell.id, declared.reversed,
                                  reason ? std::optional<Text>(reason->code()) : std::nullopt});
}

}  // namespace tenfoot
