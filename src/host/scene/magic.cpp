#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "host/scene/rules.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/core/turning.hpp"

/// Magic in a scene, what lasts, and the clock.
namespace tenfoot::scenes {
namespace {

const Spell& spell_in(const Scene& scene, const Id& id) {
    if (const Spell* spell = scene.catalog->spell(id)) return *spell;
    throw ContentValidationError(Faults{{.message = "there is no spell " + quote(id.view()),
                                         .suggestion = did_you_mean(id.view(), scene.catalog->spells())}});
}

Creatures living_of(Scene& scene, Side side) {
    Creatures living;
    for (const Handle one : scene.roster.order(side)) {
        if (scene[one].living()) living.push_back(&scene[one]);
    }
    return living;
}

Side opponents_of(const Creature& one) { return one.in_party() ? Side::monsters : Side::party; }

/// `Deed` lists first those that are done to creatures.
bool needs_a_game(const Power& power) {
    constexpr EnumSet<Aim> at_places{Aim::door, Aim::word, Aim::words, Aim::item, Aim::place};
    return power.deed >= Deed::summon || (!power.for_the_referee() && at_places.has(power.aim));
}

/// One that only tells the referee is the last resort.
const Power* usual_mode(const Spell& spell, bool reversed) {
    const Power* usual = nullptr;
    for (const Power& mode : spell.modes) {
        if (mode.reversed == reversed && (!usual || (usual->for_the_referee() && !mode.for_the_referee())))
            usual = &mode;
    }
    return usual;
}

Creatures aimed_at(Scene& scene, const Working& working, std::span<const Id> named) {
    const Power& power = *working.power;
    if (named.empty() && power.aim == Aim::party) return living_of(scene, working.user->side);
    if (named.empty() && power.aim == Aim::all_foes) return living_of(scene, opponents_of(*working.user));
    Creatures targets = all_in(scene, named);
    if (power.aim == Aim::missiles && targets.size() == 1) {
        for (int more = 1; more < power.volley.at(working.level); ++more)
            targets.push_back(&creature_in(scene, named[0]));
    }
    require(check_target_count(power, working.level, static_cast<int>(targets.size())));
    return targets;
}

}  // namespace

std::string SceneTurning::apply(State& scene, Faults& /*warnings*/) const {
    const Creature& cleric = character_in(scene, character_id);
    require(check_turner(cleric));
    require(check_holy_symbol(scene, cleric));
    Creatures faced = targets.empty() ? living_of(scene, opponents_of(cleric)) : all_in(scene, targets);
    faced.erase_if([](const Creature* one) { return !one->living() || one->has(Condition::turned); });
    turn_undead(scene, cleric, faced);
    return no_result;
}

std::string SceneLearning::apply(State& scene, Faults& /*warnings*/) const {
    Creature& student = character_in(scene, character_id);
    learn(scene, student, *required(check_learning(student, spell_id, *scene.catalog)));
    return no_result;
}

std::string ScenePreparing::apply(State& scene, Faults& /*warnings*/) const {
    Creature& caster = character_in(scene, character_id);
    prepare(scene, caster, required(check_preparing(caster, spells, *scene.catalog)));
    return no_result;
}

std::string SceneCasting::apply(State& scene, Faults& /*warnings*/) const {
    Creature& caster = creature_in(scene, caster_id);
    const Spell& spell = spell_in(scene, spell_id);
    const Power* usual = usual_mode(spell, reversed);
    const Power& power = *required(check_mode(spell, mode.value_or(usual ? usual->mode : Text()), reversed));
    if (needs_a_game(power)) {
        throw ContentValidationError(Faults{{.message = spell.name.str() + " acts on a place, and a scene has none",
                                             .suggestion = "cast it in a game",
                                             .code = "needs_a_game"}});
    }
    require(check_caster(scene, caster));
    require(check_interval(scene, caster, spell, power));
    if (!level) {
        if (caster.kind || !find_copy(caster, spell, reversed))
            require(refuse(Why::cast_not_memorized, {{"spell", spell.id}, {"reversed", reversed ? 1 : 0}}));
        require(check_holy_symbol(scene, caster));
        spend_copy(caster, spell, reversed);
    }
    Working working{.power = &power,
                    .user = &caster,
                    .spell = &spell,
                    .level = level.value_or(caster.level),
                    .in_battle = in_battle};
    if (power.deed == Deed::polymorph) {
        if (!shape) throw ContentValidationError("a polymorph needs a shape");
        working.shape = &monster_called(*scene.catalog, shape->view());
    }
    working.targets = aimed_at(scene, working, targets);
    cast(scene, working);
    return no_result;
}

std::string SceneAttaching::apply(State& scene, Faults& /*warnings*/) const {
    if (condition == Condition::dead) throw ContentValidationError("death is no effect: deal damage instead");
    const Effect* effect = attach(scene, living_in(scene, creature_id).id, {.kind = kind, .condition = condition},
                                  {.duration = duration, .modifiers = modifiers});
    return effect ? wire::write(effect->id) : no_result;
}

std::string SceneRelease::apply(State& scene, Faults& /*warnings*/) const {
    const Effect* effect = find_by_id(scene.effects, effect_id);
    if (!effect) throw ContentValidationError("there is no effect " + quote(effect_id.view()));
    release(scene, *effect);
    return no_result;
}

std::string SceneCure::apply(State& scene, Faults& /*warnings*/) const {
    Creature& patient = creature_in(scene, creature_id);
    if (condition != Condition::dead) {
        cure(scene, patient, condition);
    } else if (!patient.living()) {
        revive(scene, patient);
    }
    return no_result;
}

std::string SceneTime::apply(State& scene, Faults& /*warnings*/) const {
    const bool new_day = (scene.clock + rounds) / rounds_per_day > scene.clock / rounds_per_day;
    run_effects(scene, rounds);
    for (Creature& foe : scene.foes()) {
        if (new_day && foe.sheet->uses_today > 0) foe.sheet.edit().uses_today = 0;
    }
    return wire::write(scene.clock);
}

}  // namespace tenfoot::scenes
