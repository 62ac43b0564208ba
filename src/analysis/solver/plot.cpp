#include "analysis/solver/plot.hpp"

#include "adventure/mentions.hpp"
#include "analysis/solver/premise.hpp"
#include "analysis/solver/words.hpp"

/// Gathers an adventure's hooks, gates and uses.
namespace tenfoot::solver {

Plot::Plot(const Ways& graph, const std::string& goal, Deaths deaths, const std::set<Text>& overlooked)
    : ways(graph),
      adventure(graph.adventure),
      terms(adventure),
      courts_death(deaths == Deaths::courted),
      door_gates_(adventure.doors.size(), none),
      lair_gates_(adventure.areas.size(), none) {
    for (const Trigger& trigger : adventure.triggers) {
        if (overlooked.contains(trigger.stamp)) continue;
        add_hook({.trigger = &trigger,
                  .path = path_in("triggers", adventure.triggers, trigger),
                  .consequences = trigger.consequences},
                 &trigger.when, ".when", trigger.conditions);
    }
    for (const Quest& quest : adventure.quests) {
        if (!overlooked.contains(quest.stamp)) add_quest(quest, path_in("quests", adventure.quests, quest));
    }
    for (int hook = 0; hook < hooks.count(); ++hook) {
        hooks[hook].is_goal = goal.empty() ? hooks[hook].concludes() : hooks[hook].path == goal;
        note_writes(hook);
    }
    add_ways();
    for_each_feature(adventure, [&](const Feature& feature, const Where& at) {
        if (feature.kind == FeatureKind::custom && feature.all_uses().empty()) add_use(feature, nullptr, at.path());
        for (const FeatureUse& use : feature.all_uses()) add_use(feature, &use, at.path());
    });
    add_lairs();
    mention_the_rest();
    mention_draughts();
    windfalls = find_windfalls(adventure, terms);

    for (const Link& link : ways.links) link_cues.add(arrival_cues(link.from, link.to, link.to_level));
    for (int term = 0; term < terms.count(); ++term) {
        if (terms[term].topic == Topic::defeated || terms[term].topic == Topic::meeting) monster_terms.push_back(term);
        if (terms[term].pattern) busiest_cue = std::max<std::int64_t>(busiest_cue, std::ssize(terms[term].hooks));
    }
    light = find(Topic::effect, "light");
    fatigue = find(Topic::effect, "fatigue");
    for (Hook& hook : hooks) trace_consequences(hook);
    judge();
}

TermList Plot::mention_each(std::span<const Requirement> conditions, const std::string& list) {
    TermList facts;
    for (const Requirement& condition : conditions)
        facts.push_back(terms.mention(condition, path_in(list, conditions, condition)));
    return facts;
}

int Plot::add_hook(Hook hook, const Pattern* pattern, const char* pattern_field,
                   std::span<const Requirement> conditions) {
    const std::string clause = hook.role == Role::objective ? hook.path + ".when" : hook.path;
    const int index = hooks.count();
    const auto ask = [&](int fact, bool negated) {
        terms[fact].hooks.push_back(index);
        if (negated) terms[fact].shunned_by.push_back(index);
    };
    if (pattern) {
        hook.cue = terms.mention(*pattern, clause + pattern_field);
        terms[hook.cue].hooks.push_back(index);
        // What is to be sold must first be had.
        if (const auto* sale = std::get_if<pattern::TreasureSold>(pattern))
            ask(terms.mention(HasItem{sale->item_id}, clause + pattern_field), false);
    }
    hook.facts = mention_each(conditions, clause + ".conditions");
    for (const int fact : hook.facts) terms.for_each_plain(fact, ask);
    hook.choosy = !conditions.empty() || (hook.objective && hook.quest->activation);
    return hooks.add(std::move(hook));
}

/// Its hooks are its completion, its objectives, its failure and its activation, in that order.
void Plot::add_quest(const Quest& quest, const std::string& path) {
    // Nothing that follows victory matters.
    const bool ends_at_once = quest.concludes_adventure && quest.wins_on != WinsOn::return_;
    const auto rewards = ends_at_once ? std::span<const Consequence>() : quest.rewards;
    const int completion =
        add_hook({.role = Role::completion, .quest = &quest, .path = path, .consequences = rewards}, nullptr, "", {});
    Hook start{.role = Role::activation, .quest = &quest, .path = path + ".activation"};
    for (const Objective& objective : quest.objectives) {
        const Hook hook{.role = Role::objective,
                        .quest = &quest,
                        .objective = &objective,
                        .path = path_in(path + ".objectives", quest.objectives, objective),
                        .enables = {completion}};
        start.enables.push_back(add_hook(hook, &objective.when.pattern, ".pattern", objective.when.conditions));
    }
    if (quest.failure) {
        const Hook hook{.role = Role::failure, .quest = &quest, .path = path + ".failure", .enables = {completion}};
        start.enables.push_back(add_hook(hook, &quest.failure->pattern, ".pattern", quest.failure->conditions));
    }
    if (!quest.activation) return;
    const int activation = add_hook(start, &quest.activation->pattern, ".pattern", quest.activation->conditions);
    for (const int later : start.enables) hooks[later].activation = activation;
}

void Plot::note_writes(int hook) {
    const auto writing = [&](const Text& key) -> FlagUse& {
        flags[key].writers.push_back(hook);
        return flags[key];
    };
    for (const Consequence& consequence : hooks[hook].consequences) {
        if (const auto* set = std::get_if<ThenSetFlag>(&consequence)) {
            writing(set->key).values.insert(set->value);
        } else if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence)) {
            if (!hazard->failed_flag.empty()) writing(hazard->failed_flag).values.insert(true);
        } else if (const auto* roll = std::get_if<ThenRollFlag>(&consequence)) {
            std::optional<std::int64_t>& highest = writing(roll->key).highest_roll;
            highest = std::max(highest.value_or(0), roll->expression.most());
        } else if (const auto* count = std::get_if<ThenIncrementFlag>(&consequence)) {
            std::int64_t& added = writing(count->key).added;
            added = hooks[hook].once() ? std::min(added + count->by, limits::wealth) : limits::wealth;
        } else if (const auto* change = std::get_if<ThenSetDoorState>(&consequence)) {
            if (change->wizard_lock_level > 0) sealed.insert(door_of(*change));
            if (change->open == false || change->wedged == false || change->wizard_lock_level > 0 ||
                change->held_turns > 0)
                shut_by_hooks.insert(door_of(*change));
        }
    }
}

void Plot::stand_guard(int gate, const std::function<bool(const Term&)>& may_shun) {
    terms.for_each_plain(gate, [&](int fact, bool negated) {
        // A flag that only keeps a use from being repeated opens nothing, so orders of play need not differ by it.
        if (negated && !may_shun(terms[fact])) return;
        ++terms[fact].gates;
        terms[fact].shunned_by_gate |= negated;
    });
}

int Plot::add_gate(const Gate& gate, const std::string& path) {
    const int term = gate.condition ? terms.mention(*gate.condition, path + ".condition")
                                    : terms.mention_all(mention_each(gate.conditions, path + ".conditions"), path);
    for (const Id& toll : gate.tolls()) ++terms[find(Topic::has, toll)].tolls;
    return term;
}

void Plot::add_ways() {
    for (const Link& link : ways.links) {
        // A door has a link each way.
        if (link.door && link.door->wizard_lock_level) sealed.insert(link.door);
        int gate = link.door ? gate_of(*link.door) : none;
        if (link.gate() && gate == none) {
            gate = link.site_gate ? terms.mention(*link.site_gate->condition, path_of(ways, link) + ".shown_when")
                                  : add_gate(*link.gate(), path_of(ways, link) + ".requires");
            stand_guard(gate, [](const Term&) { return true; });
            if (link.door) door_gates_[link.door->index] = gate;
        }
        link_gates.add(gate);
    }
}

void Plot::add_use(const Feature& feature, const FeatureUse* written, const std::string& path) {
    Use use{&feature, written};
    const auto has_it = [&](int node) { return contains(ways.nodes[node].features, &feature); };
    const int* home = feature.level ? nullptr : first_where(ways.towns, has_it);
    // The adventure has put one of its own in its place.
    if (!feature.level && !home) return;
    const Text ref = home ? town_feature_ref(ways.id_of_town(*home), feature.id) : feature.ref;
    TermList needs = mention_each(feature.shown_when, path + ".shown_when");
    for (auto [topic, cues] : {std::pair(Topic::used, &use.cues), std::pair(Topic::baffled, &use.cues_if_wrong)}) {
        if (topic == Topic::baffled && !(written && written->riddle)) continue;
        add_term(*cues, find(topic, ref));
        if (written) add_term(*cues, find(topic, ref, written->id));
    }
    const std::string here = !written || feature.use ? path + ".use" : path_in(path + ".uses", feature.uses, *written);
    if (written) add_terms(needs, mention_each(written->shown_when, here + ".shown_when"));
    if (written && written->requires_) {
        add_term(needs, add_gate(*written->requires_, here + ".requires"));
        use.takes_items = !written->requires_->tolls().empty();
    }
    if (const std::optional<Price>& price = written ? written->price : std::nullopt) {
        if (price->value_cp > 0) add_term(needs, terms.mention(PartyCoin{price->value_cp}, here + ".price"));
        for (const PriceItem& item : price->items) {
            const int fact = terms.mention(HasItem{item.item_id}, here + ".price");
            add_term(needs, fact);
            terms[fact].tolls += item.quantity;
            use.takes_items = true;
        }
    }
    use.gate = terms.mention_all(needs, written ? here : path);
    if (!use.cues.empty() || !use.cues_if_wrong.empty() || feature.trap)
        stand_guard(use.gate, [&](const Term& fact) { return !is_latch(use, fact); });
    uses_[&feature].push_back(std::move(use));
}

/// Whether only this use sets the flag that takes it away, and it then does all that it ever could.
bool Plot::is_latch(const Use& use, const Term& fact) const {
    if (fact.topic != Topic::flag || !use.cues_if_wrong.empty() || use.feature->trap) return false;
    const auto is_sure = [&](int hook) {
        return !hooks[hook].choosy && !(hooks[hook].trigger && hooks[hook].trigger->chance_in_six);
    };
    const auto is_its_own = [&](int hook) {
        return contains(use.cues, hooks[hook].cue) && (terms[hooks[hook].cue].value || use.feature->uses.size() < 2);
    };
    const auto written = flags.find(fact.id);
    return all_of(use.cues, [&](int cue) { return all_of(terms[cue].hooks, is_sure); }) &&
           (written == flags.end() || all_of(written->second.writers, is_its_own));
}

/// It may help to have monsters out as much as to have them in.
void Plot::add_lairs() {
    const auto may_go_either_way = [&](const Requirement& condition, const std::string& path) {
        const int gate = terms.mention(condition, path);
        terms.for_each_plain(gate, [&](int fact, bool) {
            ++terms[fact].gates;
            terms[fact].shunned_by_gate = true;
        });
        return gate;
    };
    for (const Area* area : adventure.areas) {
        if (!area->encounter || !area->encounter->requires_ || meeting_in(*area).empty()) continue;
        lair_gates_[area->index] =
            may_go_either_way(*area->encounter->requires_, path_of(adventure, *area) + ".encounter.requires");
    }
    const auto add_table = [&](const EncounterTable& table, const std::string& path) {
        for (const EncounterTableRow& row : table.rows) {
            const auto is_awaited = [&](const Id& kind) { return !meeting_with(kind).empty(); };
            if (row.requires_ && any_of(monsters_in(row), is_awaited))
                may_go_either_way(*row.requires_, path_in(path + ".table.rows", table.rows, row) + ".requires");
        }
    };
    for (const Level* level : adventure.levels) {
        if (level->wandering.table) add_table(*level->wandering.table, path_of(adventure, *level) + ".wandering");
    }
    if (!adventure.land) return;
    for (const Zone& zone : adventure.land->zones) {
        if (zone.table) add_table(*zone.table, path_in("setting.region.zones", adventure.land->zones, zone));
    }
}

/// What decides nothing for the search is still looked into by the lints. A key matters only as it saves time.
void Plot::mention_the_rest() {
    for_each_condition(adventure, [&](const Requirement& condition, Decides, const Where& at) {
        terms.mention(condition, at.path());
    });
    for (const Link& link : ways.links) {
        if (!link.door || !link.door->key_item_id || link.side != link.door->side) continue;
        const int key = terms.mention(HasItem{*link.door->key_item_id}, path_of(ways, link) + ".key_item_id");
        if (terms.has_any(Topic::elapsed) || terms.has_any(Topic::twilight)) ++terms[key].gates;
    }
}

/// An item that gives an effect is wanted wherever the effect is, and may be used up by it.
void Plot::mention_draughts() {
    for (int index = 0, count = terms.count(); index < count; ++index) {
        const Term effect = terms[index];
        if (effect.topic != Topic::effect || effect.id == "light") continue;
        for (const Id& item : items_that_give(adventure, effect.id)) {
            draughts[index].push_back(item);
            Term& held = terms[terms.mention(HasItem{item}, effect.path)];
            if (effect.gates > 0 || !effect.hooks.empty()) ++held.gates, ++held.tolls;
        }
    }
}

}  // namespace tenfoot::solver
