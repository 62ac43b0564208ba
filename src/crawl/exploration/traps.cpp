#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

/// Rolls `dice` so many times, and deals the sum as one blow.
void deal_trap_blow(Game& game, Creature& victim, const DiceExpr& dice, int times, bool halved) {
    Faces faces;
    std::int64_t total = 0;
    for (int i = 0; i < times; ++i) total += game.dice[Stream::exploration].roll(dice, &faces);
    const auto amount = static_cast<int>(std::clamp<std::int64_t>(halved ? total / 2 : total, 0, Dice::max_roll));
    if (amount > 0) deal_damage(game, victim, amount, faces);
}

void inflict_trap_condition(Game& game, Creature& victim, const TrapEffect& effect, Condition condition) {
    if (condition == Condition::dead) return kill(game, victim);
    Terms terms;
    if (effect.condition_duration_unit && effect.condition_duration_dice) {
        terms.duration = lasting(*effect.condition_duration_dice, *effect.condition_duration_unit);
    } else if (effect.condition_duration_unit && effect.condition_duration_amount) {
        terms.duration = lasting(*effect.condition_duration_amount, *effect.condition_duration_unit);
    }
    attach(game, victim.id, {.kind = "trap_" + std::string(name_of(condition)), .condition = condition}, terms);
}

/// It takes the place of any earlier one of its id.
void lay_modifier(Game& game, const Creature& victim, const LastingModifier& modifier) {
    Events* const events = std::exchange(game.events, nullptr);
    lift_modifier(game, victim.id, modifier.id);
    game.events = events;
    Terms terms{.modifiers = modifier.modifiers};
    if (modifier.duration_unit) {
        terms.duration = lasting(modifier.duration_dice.value_or(DiceExpr::fixed(modifier.duration_amount.value_or(1))),
                                 *modifier.duration_unit);
    }
    attach(game, victim.id,
           {.kind = modifier.id, .marks = modifier.curse ? Marks{Mark::curse} : Marks{}, .label = modifier.label},
           terms);
}

/// True if the victim saved.
bool suffer_trap(Game& game, const TrapEffect& effect, Creature& victim) {
    const bool saved =
        effect.save && save(game, victim, {effect.save->category, effect.save->modifier}, Stream::exploration);
    if (saved && (effect.kills || effect.save->on_save == OnSave::negates)) return true;
    if (effect.kills) {
        kill(game, victim,
             {.by_poison = effect.poison || (effect.save && effect.save->category == SaveCategory::death)});
        return false;
    }
    if (effect.damage_dice) {
        const int times = effect.volley_dice ? game.dice[Stream::exploration].roll(*effect.volley_dice) : 1;
        deal_trap_blow(game, victim, *effect.damage_dice, times, saved);
    }
    if (effect.fall_feet) deal_trap_blow(game, victim, falling_damage(*effect.fall_feet), 1, saved);
    if (effect.condition && !saved) inflict_trap_condition(game, victim, effect, *effect.condition);
    if (effect.modifier && !saved && victim.living()) lay_modifier(game, victim, *effect.modifier);
    return saved;
}

Checked<const Creature*> trap_finder(const Game& game, const Id& id) {
    TF_REQUIRE(check_unguarded(game));
    return skilled_member(game, id, ThiefSkill::find_remove_treasure_traps, Why::trap_not_a_thief);
}

bool try_treasure_traps(Game& game, const Creature& thief) {
    return detect(game, &thief, Sought::treasure_traps, skill_chance(thief, ThiefSkill::find_remove_treasure_traps));
}

struct InspectPlan {
    const Creature* thief = nullptr;
    const Feature* feature = nullptr;
    const Cache* rolled = nullptr;  ///< In place of a feature. It never has a trap, but the thief cannot know that.

    Attempt attempt() const { return {Try::inspect, feature->index, {}, thief->id}; }
};

Checked<InspectPlan> check(const Game& game, const InspectTreasure& command) {
    TF_TRY(thief, trap_finder(game, command.character_id));
    InspectPlan plan{thief, nullptr, cache_here(game, command.feature_id)};
    if (!plan.rolled) plan.feature = handled_feature(game, command.feature_id);
    if (!plan.rolled && !plan.feature) return refuse(Why::feature_unknown, {{"feature", command.feature_id}});
    if (plan.feature) TF_REQUIRE(check_reach(game, *plan.feature));
    TF_REQUIRE(check_light(game, *thief));
    if (plan.rolled ? contains(plan.rolled->inspected_by, thief->id)
                    : game.dungeon->earlier(plan.attempt()) != nullptr) {
        return refuse(Why::search_already_tried, {{"character", thief->id}});
    }
    return plan;
}

void apply(Game& game, const InspectPlan& plan) {
    if (plan.rolled) {
        const auto place = static_cast<std::size_t>(plan.rolled - game.dungeon->caches.data());
        game.dungeon.edit().caches[place].inspected_by.push_back(plan.thief->id);
    } else {
        game.dungeon.edit().record(plan.attempt());
    }
    if (!try_treasure_traps(game, *plan.thief) || !plan.feature || !find_trap(game, *plan.feature, plan.thief->id)) {
        game.emit(SearchCompletedEvent{SearchCompletedEvent::nothing, plan.thief->id, Sought::treasure_traps});
    }
    spend_turn(game);
}

struct DisarmPlan {
    const Creature* thief = nullptr;
    const Feature* cache = nullptr;

    Attempt attempt() const { return {Try::disarm, cache->index, {}, thief->id}; }
};

Checked<DisarmPlan> check(const Game& game, const RemoveTreasureTrap& command) {
    TF_TRY(thief, trap_finder(game, command.character_id));
    const Feature* cache = handled_feature(game, command.feature_id);
    const Param which{"feature", command.feature_id};
    // A trap that has not been found must answer like no trap, or the refusal reveals it.
    const std::optional<TrapBelief> belief = cache ? belief_about(game, *cache) : std::nullopt;
    if (belief != TrapBelief::found) {
        const bool was_found = belief && game.dungeon->holds(*cache, Fact::trap_found);
        return refuse(was_found ? Why::trap_already_resolved : Why::feature_unknown, {which});
    }
    TF_REQUIRE(check_unguarded(game, *cache));
    TF_REQUIRE(check_light(game, *thief));
    const DisarmPlan plan{thief, cache};
    if (game.dungeon->earlier(plan.attempt())) return refuse(Why::search_already_tried, {{"character", thief->id}});
    return plan;
}

void apply(Game& game, const DisarmPlan& plan) {
    game.dungeon.edit().record(plan.attempt());
    if (try_treasure_traps(game, *plan.thief) || !has_live_trap(game, *plan.cache)) {
        witness(game, *plan.cache, Fact::trap_removed);
        game.emit(TrapEvent{TrapEvent::removed, plan.cache->ref, plan.thief->id});
    } else if (game.rules.failed_trap_removal_springs) {
        spring_trap(game, *plan.cache, game[plan.thief->handle]);
    } else {
        game.emit(TrapRemovalFailedEvent{plan.cache->ref, plan.thief->id});
    }
    spend_turn(game);
}

}  // namespace

TF_HANDLE(InspectTreasure)
TF_HANDLE(RemoveTreasureTrap)

bool test_trap(Game& game, const Site& site, Creature& victim) {
    if (!has_live_trap(game, site) || contains(game.just_sprung, site.index)) return false;
    const bool found = belief_about(game, site) == TrapBelief::found;
    if (found && site.trap->kind == TrapKind::room) return false;
    if (detect(game, nullptr, Sought::trap_spring, {site.trap->chance_in_six})) return spring_trap(game, site, victim);
    if (found) game.emit(TrapEvent{TrapEvent::safe, site.ref, victim.id});
    return false;
}

bool spring_trap(Game& game, const Site& site, Creature& victim) {
    const Trap& trap = *site.trap;
    if (trap.resets) {
        believe(game, site, TrapBelief::sprung);
        game.just_sprung.push_back(site.index);
    } else {
        witness(game, site, Fact::trap_sprung);
    }
    game.emit(TrapEvent{TrapEvent::sprung, site.ref, victim.id, {}, trap.sprung_text});
    Creatures victims;
    for (Creature& member : game.party()) {
        if (trap.affects == TrapVictims::party ? member.active() : &member == &victim) victims.push_back(&member);
    }
    return suffer_trap_effect(game, trap.effect, victims).slid;
}

TrapOutcome suffer_trap_effect(Game& game, const TrapEffect& effect, const Creatures& victims) {
    bool all_saved = true;
    for (Creature* victim : victims) all_saved = suffer_trap(game, effect, *victim) && all_saved;
    if (all_saved || !effect.transition || game.mode() != Mode::exploring) return {all_saved};
    const Transition& slide = *effect.transition;
    const Level* level = game.adventure->find_level(slide.to_dungeon_id, slide.to_level_number);
    if (!level || !level->contains(slide.to_position)) return {};
    arrive(game, {level, slide.to_position, slide.to_facing, Via::trap});
    return {.slid = true};
}

void lift_modifier(Game& game, const Id& member, const Id& modifier_id) {
    release_where(game, [&](const Effect& effect) {
        return effect.target == member && effect.kind == modifier_id && !effect.label.empty();
    });
}

}  // namespace tenfoot
