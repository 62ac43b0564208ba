#include "crawl/magic/casting.hpp"

#include "crawl/encounter/encounter.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/handler.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/protocol/magic_commands.hpp"

namespace tenfoot {
namespace {

constexpr int silence_radius = 15;

Rejections check_silence(const Game& game, const Creature& caster) {
    const bool hushed = any_of(game.effects, [&](const Effect& effect) {
        if (!effect.marks.has(Mark::silence)) return false;
        const Creature* bearer = game.find(effect.target);
        if (bearer) return bearer != &caster && bearer->living() && game.in_party(*bearer);
        return game.position && effect.target == cell_ref_here(game);
    });
    return hushed ? refuse(Why::cast_silenced_area, {{"caster", caster.id}}) : Rejections{};
}

Rejections not_memorized(const Spell& spell, bool reversed) {
    return refuse(Why::cast_not_memorized, {{"spell", spell.id}, {"reversed", reversed ? 1 : 0}});
}

Checked<const Spell*> known_spell(const Game& game, const Id& id) {
    if (const Spell* spell = game.catalog->spell(id)) return spell;
    return refuse(Why::cast_unknown_spell, {{"spell", id}});
}

Checked<Casting> check_cast_order(const Game& game, const Creature& caster, const BattleDeclaration& declared,
                                  bool at_its_turn) {
    if (!declared.spell_id || !declared.spell_mode) {
        return refuse(Why::declaration_missing_spell, {{"character", caster.id}});
    }
    TF_TRY(spell, known_spell(game, *declared.spell_id));
    const Id* group = declared.target_group_id ? &*declared.target_group_id : nullptr;
    return check_casting(game, {&caster, declared.targets, group, at_its_turn}, *spell, *declared.spell_mode,
                         declared.reversed, From::memory);
}

struct CastPlan {
    Casting casting;
    const Item* ring = nullptr;  ///< It takes the spell back, in place of its being cast.
};

Checked<CastPlan> check_restoring(const Game& game, const Creature& caster, const Spell& spell, const Item& ring) {
    TF_REQUIRE(check_silence(game, caster));
    TF_REQUIRE(check_caster(game, caster));
    if (!find_copy(caster, spell, false)) return not_memorized(spell, false);
    return CastPlan{{&caster, &spell, &spell.modes.front()}, &ring};
}

Checked<CastPlan> check(const Game& game, const CastSpell& command) {
    TF_TRY(caster, able_member(game, command.character_id));
    TF_TRY(spell, known_spell(game, command.spell_id));
    const Item* ring = command.targets.size() == 1 ? find_carried(game, command.targets.front()).second : nullptr;
    if (ring && contains(ring->spent_spells, spell)) return check_restoring(game, *caster, *spell, *ring);
    TF_TRY(casting,
           check_casting(game, {caster, command.targets}, *spell, command.mode, command.reversed, From::memory));
    return CastPlan{std::move(casting)};
}

void apply(Game& game, const CastPlan& plan) {
    const Casting& casting = plan.casting;
    spend_copy(game.edit(*casting.caster), *casting.spell, casting.mode->reversed);
    if (plan.ring) {
        Item& ring = game.edit(*plan.ring);
        ring.spent_spells.erase(std::ranges::find(ring.spent_spells, casting.spell));
        ring.spells.push_back(casting.spell);
        game.emit(SpellCastEvent{SpellCastEvent::cast,
                                 casting.caster->id,
                                 casting.spell->id,
                                 casting.mode->mode,
                                 false,
                                 {ring.instance_id}});
    } else {
        resolve_casting(game, casting);
    }
    take_a_round(game, false, false);
}

}  // namespace

Checked<Casting> check_casting(const Game& game, const Request& request, const Spell& spell, const Text& mode,
                               bool reversed, From source) {
    static const Power any_mode;
    const Creature& caster = *request.user;
    const int level = source == From::memory ? caster.level : spell.lowest_caster_level();
    TF_REQUIRE(check_silence(game, caster));
    if (source == From::writing && reversed) return refuse(Why::cast_not_reversible, {{"spell", spell.id}});
    const Power* power = spell.mode(mode, reversed);
    if (!power && in_battle(game)) return refuse(Why::cast_unknown_mode, {{"mode", mode}});
    TF_TRY(targets, find_targets(game, power ? *power : any_mode, level, request, Why::cast_unknown_target));
    if (source == From::memory && !caster.character_class->spell_list) return not_memorized(spell, reversed);

    TF_REQUIRE(check_caster(game, caster));
    if (!power) return check_mode(spell, mode, reversed).rejections();
    if (source == From::memory && !find_copy(caster, spell, reversed)) return not_memorized(spell, reversed);
    if (!request.at_its_turn) TF_REQUIRE(check_target_count(*power, level, targets.count()));
    if (const std::optional<int> range = range_exceeded(*power, level, targets)) {
        return refuse(Why::cast_out_of_range,
                      {{"spell", spell.id}, {"distance_feet", targets.distance.value_or(0)}, {"range_feet", *range}});
    }
    TF_REQUIRE(check_setting(game, *power, caster, targets));
    return Casting{&caster, &spell, power, level, std::move(targets)};
}

void resolve_casting(Game& game, const Casting& casting) {
    Working working = working_of(game, *casting.mode, casting.level, *casting.caster, casting.targets);
    working.spell = casting.spell;
    const Worked worked = cast(game, working);

    // A silence that its target shrugs off stays where it was cast.
    const std::optional<EffectSpec>& effect = casting.mode->effect;
    if (!effect || !effect->marks.has(Mark::silence) || worked.resisted.empty() || !game.position) return;
    if (casting.targets.distance.value_or(0) <= silence_radius) attach_power(game, working, cell_ref_here(game));
}

void take_a_round(Game& game, bool met, bool aimed_at_monsters) {
    if (!met) {
        if (!game.encounter && game.ending == Ending::none) pass_rounds(game, 1);
    } else if (aimed_at_monsters) {
        provoke(game, EncounterOutcome::victory);
    } else {
        game.encounter->chase ? run_chase_round(game) : end_round(game);
    }
}

Rejections check_declared_cast(const Game& game, const Creature& caster, const BattleDeclaration& declared) {
    return check_cast_order(game, caster, declared, false).rejections();
}

void cast_declared(Game& game, Creature& caster, const BattleDeclaration& declared) {
    const Checked<Casting> casting = check_cast_order(game, caster, declared, true);
    if (!casting) return lose_declared_spell(game, caster, declared, &casting.rejections().front());
    spend_copy(caster, *casting->spell, declared.reversed);
    resolve_casting(game, *casting);
}

void lose_declared_spell(Game& game, Creature& caster, const BattleDeclaration& declared, const Rejection* reason) {
    const Spell& spell = *game.catalog->spell(declared.spell_id.value_or(Id{}));
    spend_copy(caster, spell, declared.reversed);
    game.emit(SpellDisruptedEvent{reason ? SpellDisruptedEvent::fizzled : SpellDisruptedEvent::disrupted, caster.id,
                                  spell.id, declared.reversed,
                                  reason ? std::optional<Text>(reason->code()) : std::nullopt});
}

TF_HANDLE(CastSpell)

}  // namespace tenfoot
