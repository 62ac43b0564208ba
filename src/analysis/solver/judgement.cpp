#include "analysis/solver/company.hpp"

/// What matters, and what may lose something. To err towards either costs only work.
namespace tenfoot::solver {
namespace {

/// Whether it harms even those whose luck holds.
bool is_sure_to_harm(const TrapEffect& effect) {
    const bool negated = effect.save && (effect.kills || effect.save->on_save == OnSave::negates);
    return !negated && (effect.kills || effect.damage_dice || effect.fall_feet || (effect.condition && !effect.save));
}

bool wounds(const Consequence& consequence) {
    const auto* hazard = std::get_if<ThenApplyHazard>(&consequence);
    return hazard ? is_sure_to_harm(hazard->effect) : std::holds_alternative<ThenDamageMember>(consequence);
}

bool changes_company(const Consequence& consequence) {
    return std::visit([](const auto& then) { return requires { then.character_ref; } || requires { then.member_id; }; },
                      consequence);
}

}  // namespace

void Plot::judge() {
    for (Hook& hook : hooks) {
        const auto loses = [&](const Consequence& each) { return may_lose_through(each, hook); };
        const auto works_a_barred_door = [&](const Consequence& each) {
            const auto* change = std::get_if<ThenSetDoorState>(&each);
            return change && is_barrable(*door_of(*change));
        };
        // Another ending is as much the end as a defeat.
        hook.lossy = any_of(hook.consequences, loses) || (hook.concludes() && !hook.is_goal);
        hook.material = hook.is_goal || hook.lossy || any_of(hook.consequences, works_a_barred_door);
    }
    // Each way in turn, since a chain of triggers is usually written in one order or the other.
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = hooks.count(); i-- > 0;) changed |= spread_judgement(hooks[i]);
        for (Hook& hook : hooks) changed |= spread_judgement(hook);
    }
    note_what_is_heeded();
    count_tolls();
    zones = ways.zones([&](int index) {
        const Link& link = ways.links[index];
        const Area* area = ways.nodes[link.to].area();
        return !link.gate() && !(link.door && is_barrable(*link.door)) && !is_certain(area) &&
               !is_certain(ways.nodes[link.from].area()) &&
               !any_of(link_cues[index], [&](int cue) { return may_lose_by(cue); }) &&
               !(area && ((area->encounter && timing_matters(*area)) || has_a_windfall(*area)));
    });
}

/// Whether something that is asked of the flag can turn from true to false, or be passed over.
bool Plot::is_unsteady(const Text& flag) const {
    const auto found = flags.find(flag);
    if (found == flags.end()) return false;
    const FlagUse& use = found->second;
    const auto is_asked = [&](Topic topic) {
        return any_of(terms.about(topic, flag), [&](int term) {
            return terms[term].value && (terms[term].gates > 0 || !terms[term].hooks.empty());
        });
    };
    const bool exactly = is_asked(Topic::flag);
    if (use.highest_roll || use.added > 0) {
        const bool only_rises = !use.highest_roll && use.values.empty();
        return exactly || is_asked(Topic::flag_set) || (!only_rises && is_asked(Topic::count));
    }
    return use.values.size() > 1 && (exactly || is_asked(Topic::count));
}

bool Plot::may_lose_through(const Consequence& consequence, const Hook& hook) const {
    const bool keeps_time = terms.has_any(Topic::elapsed) || terms.has_any(Topic::twilight);
    const auto judge_one = [&]<class Then>(const Then& then) -> bool {
        if constexpr (requires { then.key; }) {
            return is_unsteady(then.key);
        } else if constexpr (std::same_as<Then, ThenSetDoorState>) {
            // Luck gets the party through any other door, so nothing done to one of those matters.
            return is_barrable(*door_of(then)) &&
                   (then.open == false || then.wedged == false || then.wizard_lock_level > 0 || then.held_turns > 0);
        } else if constexpr (std::same_as<Then, ThenSpawnMonsters> || std::same_as<Then, ThenSpawnNpcParty>) {
            // An encounter keeps any later trigger from placing the party or spawning.
            return courts_death || hook.cue == none || terms[hook.cue].hooks.size() > 1 || !hook.gives.empty();
        } else if constexpr (std::same_as<Then, ThenRemoveItem>) {
            return !gain_of(then.item_id).empty();
        } else if constexpr (std::same_as<Then, ThenRemoveCoins> || std::same_as<Then, ThenGrantCoins>) {
            return any_of(terms.about(Topic::coin, {}),
                          [&](int term) { return terms[term].shunned_by_gate || !terms[term].shunned_by.empty(); });
        } else if constexpr (std::same_as<Then, ThenResolveArea>) {
            const Area& area =
                adventure.area(adventure.find_site(then.dungeon_id, then.level_number, then.area_id)->index);
            return any_of(meeting_in(area), [&](int term) { return terms[term].topic != Topic::gone; });
        } else if constexpr (std::same_as<Then, ThenEndEncounter>) {
            return !monster_terms.empty() || terms.has_any(Topic::gone) || terms.has_any(Topic::calm);
        } else if constexpr (std::same_as<Then, ThenSetTrapState>) {
            return is_watched(adventure.find_site(then.dungeon_id, then.level_number, then.area_id, then.feature_id));
        } else if constexpr (std::same_as<Then, ThenApplyHazard>) {
            return then.effect.transition || !marks_of(then.effect).empty() || !then.failed_flag.empty() ||
                   (courts_death && can_kill(then.effect));
        } else if constexpr (std::same_as<Then, ThenLiftModifier>) {
            return find(Topic::effect, then.modifier_id) != none;
        } else if constexpr (std::same_as<Then, ThenAdvanceTime>) {
            return keeps_time;
        } else {
            return std::same_as<Then, ThenPlaceParty> || std::same_as<Then, ThenLoseAdventure>;
        }
    };
    return wounds(consequence) || std::visit(judge_one, consequence) ||
           (changes_company(consequence) && (terms.has_any(Topic::company) || terms.has_any(Topic::member)));
}

/// A hook takes after those that it sets off or makes ready. True if it changed.
bool Plot::spread_judgement(Hook& hook) const {
    const auto before = std::tuple(hook.material, hook.choosy, hook.lossy);
    for (const int term : hook.gives) {
        // An item can be dropped and acquired again.
        const bool fleeting = terms[term].pattern && terms[term].topic != Topic::acquired && timing_matters(term);
        hook.material |= is_material(term);
        hook.choosy |= fleeting;
        hook.lossy |= may_lose_by(term) || (fleeting && hook.once());
    }
    for (const int next : hook.enables) {
        hook.material |= hooks[next].material;
        hook.lossy |= hooks[next].lossy;
    }
    // Whether it is day when its event comes is for the search to choose.
    const auto asks_the_hour = [&](int fact) { return terms.involves(fact, Topic::period); };
    hook.lossy |= hook.material && (hook.role == Role::failure || any_of(hook.facts, asks_the_hour));
    return before != std::tuple(hook.material, hook.choosy, hook.lossy);
}

void Plot::note_what_is_heeded() {
    const auto note_harm = [&](const TrapEffect& effect) {
        const bool ends = (effect.modifier && effect.modifier->duration_unit) || effect.condition_duration_unit;
        is_timed |= ends && any_of(marks_of(effect), [&](int term) { return is_material(term); });
    };
    for (const Hook& hook : hooks) {
        hurts |= any_of(hook.consequences, wounds);
        for (const Consequence& consequence : hook.consequences) {
            if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence)) note_harm(hazard->effect);
        }
    }
    hurts |= courts_death;
    const auto note_trap = [&](const Site* site) {
        if (site->trap) note_harm(site->trap->effect);
        hurts |= is_certain(site) && is_sure_to_harm(site->trap->effect);
    };
    std::ranges::for_each(adventure.areas, note_trap);
    std::ranges::for_each(adventure.features, note_trap);

    for (int index = 0; index < terms.count(); ++index) {
        const Term& term = terms[index];
        if (!is_material(index)) continue;
        is_timed |= term.is_of_time();
        const auto* going = std::get_if<pattern::MemberLeft>(term.pattern);
        minds_loyalty |= going && (going->reason == LeaveReason::quit || going->reason == LeaveReason::deserted);
        is_hopeful |= windfall_of(index) != nullptr;
        heeds_period |= term.topic == Topic::period;
        heeds_stance |= term.topic == Topic::calm || term.topic == Topic::meeting;
        heeds_poverty |= term.topic == Topic::coin && is_shunned(index);
        const bool of_a_flag = term.topic == Topic::flag || term.topic == Topic::flag_set || term.topic == Topic::count;
        const auto written = of_a_flag ? flags.find(term.id) : flags.end();
        if (written == flags.end() || written->second.added == 0) continue;
        const std::int64_t* number = term.value ? std::get_if<std::int64_t>(&*term.value) : nullptr;
        counters[term.id] = std::max(counters[term.id], number ? std::min(*number, limits::wealth) + 1 : 0);
    }
}

/// A spiked door is paid for once. Any other toll is paid at most once between one change in the story and the next.
void Plot::count_tolls() {
    constexpr std::int64_t most_counted = 100;
    std::int64_t stages = 2 + count_where(hooks, [](const Hook& hook) { return hook.material; }) +
                          count_where(terms, [](const Term& term) { return term.gates > 0; });
    for (const auto& [flag, cap] : counters) stages += std::min(cap, most_counted);
    for (Term& term : terms) term.enough += term.tolls * stages;
    for (const Door* door : adventure.doors) {
        if (!door->requires_ || shut_by_hooks.contains(door)) continue;
        for (const Id& toll : door->requires_->tolls()) terms[find(Topic::has, toll)].enough -= stages - 1;
    }
}

bool Plot::is_material(int term) const {
    return term != none &&
           (terms[term].gates > 0 || any_of(terms[term].hooks, [&](int hook) { return hooks[hook].material; }));
}

bool Plot::is_shunned(int term) const {
    return term != none && (terms[term].shunned_by_gate ||
                            any_of(terms[term].shunned_by, [&](int hook) { return hooks[hook].material; }));
}

bool Plot::may_lose_by(int term) const {
    return term != none && (is_shunned(term) || (terms[term].is_delicate() && is_material(term)) ||
                            any_of(terms[term].hooks, [&](int hook) { return hooks[hook].lossy; }));
}

bool Plot::timing_matters(int term) const {
    const auto is_choosy = [&](int hook) { return hooks[hook].material && hooks[hook].choosy; };
    return may_lose_by(term) || (term != none && terms[term].pattern && any_of(terms[term].hooks, is_choosy));
}

bool Plot::timing_matters(const Area& area) const {
    return courts_death || may_lose_by(find(Topic::area, area.ref)) || any_of(meeting_in(area), [&](int term) {
               return timing_matters(term) || (gate_of(area) != none && is_material(term));
           });
}

bool Plot::encounter_matters(const Game& game) const {
    const std::optional<int> lair = game.encounter->area;
    const auto matters = [&](const Creature& foe) {
        return any_of(meeting_with(foe), [&](int term) { return timing_matters(term); });
    };
    return courts_death || (!monster_terms.empty() && any_of(game.foes(), matters)) ||
           (lair && timing_matters(adventure.area(*lair)));
}

bool Plot::has_a_windfall(const Area& area) const {
    return is_hopeful && any_of(windfalls, [&](const Windfall& each) {
               return any_of(each.terms, [&](int term) { return is_material(term); }) &&
                      may_give(adventure, area, each);
           });
}

bool Plot::may_shut_again(const Door& door) const {
    bool may = sealed.contains(&door) && shut_by_hooks.contains(&door);
    terms.for_each_plain(gate_of(door), [&](int fact, bool negated) {
        const Term& term = terms[fact];
        if (term.topic == Topic::has) {
            may |= term.tolls > 0 || may_lose_by(fact);
        } else if (term.topic == Topic::flag || term.topic == Topic::count) {
            may |= negated || is_unsteady(term.id);
        } else {
            may |= term.topic == Topic::gone || fact == light ? negated || is_shunned(fact) : true;
        }
    });
    return may;
}

bool Plot::is_watched(const Site* site) const {
    return site && site->trap &&
           (slide_of(site) || is_certain(site) || !terms.about(Topic::belief, site->ref).empty() ||
            !marks_of(site->trap->effect).empty() || (courts_death && can_kill(site->trap->effect)));
}

bool Plot::has_risks() const {
    const auto watched = [&](const Site* site) { return is_watched(site); };
    return is_timed || any_of(hooks, [](const Hook& hook) { return hook.lossy; }) ||
           any_of(terms, [](const Term& term) { return term.tolls > 0 || term.shunned_by_gate; }) ||
           any_of(adventure.areas, watched) || any_of(adventure.features, watched) ||
           any_of(adventure.areas, [&](const Area* area) { return area->encounter && timing_matters(*area); }) ||
           !ways.is_two_way();
}

}  // namespace tenfoot::solver
