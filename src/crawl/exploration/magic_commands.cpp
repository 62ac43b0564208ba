#include "core/webs.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/core/turning.hpp"
#include "tenfoot/detail/core/effect_events.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Spells, items and turning, outside a battle.
namespace tenfoot {
namespace {

/// SRD, Cursed Scroll: one wanderer of the reader's level appears beside them, and has surprise.
void summon(Game& game, int level) {
    RolledEncounter met =
        roll_encounter(game.catalog->encounter_table(level), *game.catalog, game.dice[Stream::wandering]);
    met.count = 1;
    met.monsters.resize(std::min<std::size_t>(1, met.monsters.size()));
    open_wandering_encounter(
        game, met,
        {.distance = melee_feet, .stance = Reaction::attacks, .monsters_ready = true, .party_surprised = true});
}

void work_outside_battle(Game& game, const Unleashed& magic) {
    Worked worked;
    if (magic.working) {
        break_concentration(game, *magic.working->user);
        worked = work(game, *magic.working);
        if (do_delving_deed(game, *magic.working, worked.affected)) worked.changed = true;
    }
    const bool summons = !game.encounter && std::exchange(worked.summoned, false);
    finish_magic(game, magic, std::move(worked));
    if (summons) summon(game, magic.working->user->level);
}

/// The round that magic takes. `met` is whether an encounter was open before it.
void take_a_round(Game& game, bool met, bool aimed_at_monsters) {
    if (!met) {
        if (!game.encounter && game.ending == Ending::none) pass_rounds(game, 1);
    } else if (aimed_at_monsters) {
        provoke(game, EncounterOutcome::victory);
    } else {
        spend_round(game);
    }
}

struct CastPlan {
    Casting casting;
    Carried ring;  ///< It takes the spell back, in place of its being cast.
};

Checked<CastPlan> check(const Game& game, const CastSpell& command) {
    TF_TRY(caster, able_member(game, command.character_id));
    TF_TRY(spell, known_spell(game, command.spell_id));
    const Carried ring = command.targets.size() == 1 ? find_carried(game, command.targets.front()) : Carried{};
    if (ring.item && contains(ring.item->enchantment->spent_spells, spell)) {
        TF_TRY(restoring, check_restoring(game, *caster, *spell));
        return CastPlan{std::move(restoring), ring};
    }
    TF_TRY(casting,
           check_casting(game, {caster, command.targets}, *spell, command.mode, command.reversed, From::memory));
    return CastPlan{std::move(casting)};
}

void restore_spell(Game& game, const Casting& casting, Item& ring) {
    Enchantment& stored = ring.enchantment.edit();
    stored.spent_spells.erase(std::ranges::find(stored.spent_spells, casting.spell));
    stored.spells.push_back(casting.spell);
    game.emit(SpellCastEvent{
        SpellCastEvent::cast, casting.caster->id, casting.spell->id, casting.mode->mode, false, {ring.instance_id}});
}

void apply(Game& game, const CastPlan& plan) {
    const Casting& casting = plan.casting;
    spend_copy(game[casting.caster->handle], *casting.spell, casting.mode->reversed);
    if (plan.ring.item) {
        restore_spell(game, casting, game[plan.ring.carrier].edit(*plan.ring.item));
    } else {
        work_outside_battle(game, unleash(game, casting));
    }
    take_a_round(game, false, false);
}

Checked<const Effect*> check(const Game& game, const DismissSpell& command) {
    TF_TRY(caster, able_member(game, command.character_id));
    TF_TRY(spell, known_spell(game, command.spell_id));
    const Power* mode = first_where(spell->modes, [](const Power& one) { return one.dismissible && one.effect; });
    const Effect* effect = first_where(game.effects, [&](const Effect& one) {
        return mode && one.target == caster->id && one.caster_level && one.kind == mode->effect->kind;
    });
    if (!effect) return refuse(Why::dismiss_no_effect, {{"caster", caster->id}, {"spell", spell->id}});
    return effect;
}

void apply(Game& game, const Effect* dismissed) {
    game.emit(MagicDispelledEvent{dismissed->target, {dismissed->id}});
    release(game, *dismissed);
}

struct BurningPlan {
    Id burner;
    SmallVector<const Effect*, 8> webs;
};

Checked<BurningPlan> check(const Game& game, const BurnWeb& command) {
    TF_TRY(burner, able_member(game, command.character_id));
    BurningPlan plan{burner->id};
    for (const Effect& effect : game.effects) {
        if (effect.marks.has(Mark::web) && (game.find(effect.target) || feet_to_place(game, effect, 10)))
            plan.webs.push_back(&effect);
    }
    if (plan.webs.empty()) return refuse(Why::web_none);
    if (!burner->has(Mark::flame)) return refuse(Why::light_no_flame, {{"character", burner->id}});
    return plan;
}

void apply(Game& game, const BurningPlan& plan) {
    game.emit(LightEvent{LightEvent::lit, plan.burner, "web"});
    for (const Effect* web : plan.webs) ignite_web(game, *web);
    pass_rounds(game, rounds_for_a_web_to_burn);
}

Checked<Use> check(const Game& game, const UseItem& command) {
    TF_TRY(user, able_member(game, command.character_id));
    const std::span<const Id> named =
        command.targets.empty() && command.target_id ? std::span(&*command.target_id, 1) : std::span(command.targets);
    return check_use(game, {{user, named}, &command.item_id, &command.spell_id, &command.mode, command.reversed});
}

void apply(Game& game, const Use& use) {
    const bool met = game.encounter.has_value();
    work_outside_battle(game, unleash(game, use));
    take_a_round(game, met, use.is_aimed_at_monsters());
}

Checked<Carried> check(const Game& game, const IdentifyItem& command) {
    TF_TRY(bearer, known_member(game, command.character_id));
    const Item* item = find_item(*bearer->goods, command.item_id);
    if (!item || !item->magic) return refuse(Why::unknown_item, {{"item", command.item_id}});
    return Carried{bearer->handle, item};
}

void apply(Game& game, const Carried& unknown) {
    Creature& bearer = game[unknown.carrier];
    Item& item = bearer.edit(*unknown.item);
    if (item.seeming() != item.magic) {
        item.enchantment.edit().unmasked = true;
        item.identified = false;
    }
    identify(game, bearer, item);
}

struct TurningPlan {
    Handle cleric;
};

Checked<TurningPlan> check(const Game& game, const TurnUndead& command) {
    if (game.encounter->chase) return refuse(Why::turning_mid_pursuit);
    TF_TRY(cleric, able_member(game, command.character_id));
    TF_REQUIRE(check_turner(*cleric));
    TF_REQUIRE(check_holy_symbol(game, *cleric));
    return TurningPlan{cleric->handle};
}

void apply(Game& game, const TurningPlan& plan) {
    turn_the_undead(game, game[plan.cleric]);
    provoke(game, EncounterOutcome::turned);
}

}  // namespace

TF_HANDLE(CastSpell)
TF_HANDLE(DismissSpell)
TF_HANDLE(BurnWeb)
TF_HANDLE(UseItem)
TF_HANDLE(IdentifyItem)
TF_HANDLE(TurnUndead)

}  // namespace tenfoot
