#include "analysis/solver/plot.hpp"

#include "analysis/solver/words.hpp"

namespace tenfoot::solver {
namespace {

Text level_ref(const Id& dungeon_id, int number) { return dungeon_id.str() + ':' + std::to_string(number); }

TermKey key_of(const Pattern& pattern) {
    TermKey key{static_cast<Topic>(pattern.index())};
    const auto fill = [&](const auto& wanted) {
        if constexpr (requires { wanted.dungeon_id; }) key.id = std::optional<Id>(wanted.dungeon_id).value_or(Id());
        if constexpr (requires { wanted.level_number; })
            key.id = level_ref(key.id, std::optional<int>(wanted.level_number).value_or(0));
        if constexpr (requires { wanted.area_id; }) key.id = key.id.str() + ':' + wanted.area_id.str();
        if constexpr (requires { wanted.feature_id; }) key.id = key.id.str() + ':' + wanted.feature_id.str();
        if constexpr (requires { wanted.item_id; }) key.id = wanted.item_id;
        if constexpr (requires { wanted.template_id; }) key.id = std::optional<Id>(wanted.template_id).value_or(Id());
        if constexpr (requires { wanted.key; }) key = {key.topic, wanted.key, wanted.value};
    };
    std::visit(fill, pattern);
    return key;
}

TermKey key_of(const Requirement& requirement) {
    if (const auto* item = std::get_if<HasItem>(&requirement)) return {Topic::has, item->item_id};
    if (const auto* flag = std::get_if<FlagEquals>(&requirement)) return {Topic::flag, flag->key, flag->value};
    return {Topic::effect, std::get<EffectActive>(requirement).kind};
}

void add_term(TermList& list, int term) {
    if (term != none && !contains(list, term)) list.push_back(term);
}

void add_terms(TermList& list, const TermList& more) {
    for (const int term : more) add_term(list, term);
}

}  // namespace

Plot::Plot(const Ways& graph) : ways(graph), adventure(graph.adventure) {
    for (const Trigger& trigger : adventure.triggers) {
        add_hook({.trigger = &trigger,
                  .path = path_in("triggers", adventure.triggers, trigger),
                  .consequences = trigger.consequences},
                 &trigger.when, ".when", trigger.conditions);
    }
    for (const Quest& quest : adventure.quests) add_quest(quest, path_in("quests", adventure.quests, quest));
    for (const Link& link : ways.links) {
        // A door has a link each way.
        if (link.gate() && (!link.door || link.side == link.door->side))
            add_gate(*link.gate(), path_of(ways, link) + ".requires");
    }
    for (const Link& link : ways.links) link_cues.add(arrival_cues(link.from, link.to, link.to_level));
    for (int term = 0; term < terms.count(); ++term) {
        if (terms[term].topic == Topic::defeated) defeat_terms.push_back(term);
        if (terms[term].pattern) busiest_cue = std::max<std::int64_t>(busiest_cue, std::ssize(terms[term].hooks));
    }
    light = find(Topic::effect, "light");
    for (Hook& hook : hooks) trace_consequences(hook);
    for (Hook& hook : hooks) judge_consequences(hook);
    // Each way in turn, since a chain of triggers is usually written in one order or the other.
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = hooks.count(); i-- > 0;) changed |= spread_judgement(hooks[i]);
        for (Hook& hook : hooks) changed |= spread_judgement(hook);
    }
    count_tolls();
    zones = ways.zones([&](int index) {
        const Area* area = ways.nodes[ways.links[index].to].area();
        return !ways.links[index].gate() && !any_of(link_cues[index], [&](int cue) { return may_lose_by(cue); }) &&
               !(area && area->encounter && timing_matters(*area));
    });
}

int Plot::mention(TermKey key, const std::string& path) {
    const auto [place, is_new] = index_.emplace(key, terms.count());
    if (is_new) terms.add({std::move(key), nullptr, nullptr, path});
    return place->second;
}

int Plot::mention(const Requirement& requirement, const std::string& path) {
    const int term = mention(key_of(requirement), path);
    terms[term].requirement = &requirement;
    if (terms[term].topic == Topic::flag) flags_asked.insert(terms[term].id);
    return term;
}

int Plot::add_hook(Hook hook, const Pattern* pattern, const char* pattern_field,
                   std::span<const Requirement> conditions) {
    const std::string clause = hook.role == Role::objective ? hook.path + ".when" : hook.path;
    if (pattern) {
        hook.cue = mention(key_of(*pattern), clause + pattern_field);
        terms[hook.cue].pattern = pattern;
        terms[hook.cue].hooks.push_back(hooks.count());
    }
    for (const Requirement& condition : conditions) {
        hook.facts.push_back(mention(condition, path_in(clause + ".conditions", conditions, condition)));
        terms[hook.facts.back()].hooks.push_back(hooks.count());
    }
    hook.choosy = !conditions.empty() || (hook.objective && hook.quest->activation);
    hook.material = hook.wins();
    return hooks.add(std::move(hook));
}

void Plot::add_quest(const Quest& quest, const std::string& path) {
    // Nothing that follows victory matters.
    const auto rewards = quest.concludes_adventure ? std::span<const Consequence>() : quest.rewards;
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
    if (quest.activation) add_hook(start, &quest.activation->pattern, ".pattern", quest.activation->conditions);
}

void Plot::add_gate(const Gate& gate, const std::string& path) {
    Term& term = terms[mention(gate.demands().front(), path + ".condition")];
    ++term.gates;
    if (!gate.tolls().empty()) ++term.tolls;
}

void Plot::trace_consequences(Hook& hook) {
    for (const Consequence& consequence : hook.consequences) {
        if (const auto* grant = std::get_if<ThenGrantItem>(&consequence)) {
            add_terms(hook.gives, gain_of(grant->item_id));
        } else if (const auto* flag = std::get_if<ThenSetFlag>(&consequence)) {
            flags_written[flag->key].insert(flag->value);
            add_terms(hook.gives, {find(Topic::flag, flag->key, flag->value), find(Topic::flag_set, flag->key),
                                   find(Topic::flag_set, flag->key, flag->value)});
        } else if (const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence)) {
            add_defeats(hook.gives, spawn->template_id, spawn->retinue);
            for (const KeyedMonster& line : spawn->more_groups)
                add_defeats(hook.gives, line.template_id, spawn->retinue);
        } else if (const auto* change = std::get_if<ThenSetDoorState>(&consequence)) {
            if (change->open == false || change->wedged == false) shut_by_hooks.insert(door_of(*change));
        } else if (const auto* place = std::get_if<ThenPlaceParty>(&consequence)) {
            const PartyLocation& to = place->location;
            add_terms(hook.gives, to.dungeon_id
                                      ? TermList{find(Topic::dungeon, *to.dungeon_id),
                                                 find(Topic::level, level_ref(*to.dungeon_id, *to.level_number))}
                                      : TermList{find(Topic::town)});
        }
    }
}

/// Luck gets the party through any door that has no gate, so nothing done to one of those matters.
void Plot::judge_consequences(Hook& hook) const {
    for (const Consequence& consequence : hook.consequences) {
        const auto* flag = std::get_if<ThenSetFlag>(&consequence);
        const auto* change = std::get_if<ThenSetDoorState>(&consequence);
        const bool at_gate = change && door_of(*change)->requires_;
        // An encounter keeps any later trigger from placing the party or spawning.
        const bool spawns = std::holds_alternative<ThenSpawnMonsters>(consequence) ||
                            std::holds_alternative<ThenSpawnNpcParty>(consequence);
        const bool is_alone = hook.cue != none && terms[hook.cue].hooks.size() == 1 && hook.gives.empty();
        hook.lossy |= std::holds_alternative<ThenPlaceParty>(consequence) || (spawns && !is_alone) ||
                      (flag && flags_written.at(flag->key).size() > 1 && flags_asked.contains(flag->key)) ||
                      (at_gate && (change->open == false || change->wedged == false));
        hook.material |= hook.lossy || at_gate;
    }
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
    return before != std::tuple(hook.material, hook.choosy, hook.lossy);
}

/// A spiked door is paid for once. Any other toll is paid at most once between one hook's firing and the next.
void Plot::count_tolls() {
    const int stages = 2 + count_where(hooks, [](const Hook& hook) { return hook.material; }) +
                       count_where(terms, [](const Term& term) { return term.gates > 0; });
    for (const Link& link : ways.links) {
        if (!link.gate() || link.gate()->tolls().empty() || (link.door && link.side != link.door->side)) continue;
        terms[find(link.gate()->demands().front())].enough +=
            link.door && !shut_by_hooks.contains(link.door) ? 1 : stages;
    }
}

int Plot::find(Topic topic, const Text& id, std::optional<FlagValue> value) const {
    const auto found = index_.find({topic, id, std::move(value)});
    return found == index_.end() ? none : found->second;
}

int Plot::find(const Requirement& requirement) const { return index_.at(key_of(requirement)); }

TermList Plot::arrival_cues(int from, int to, const Level* level) const {
    TermList cues;
    const Level* left = from == none ? nullptr : ways.nodes[from].level;
    const Area* area = ways.nodes[to].area();
    if (!level) add_term(cues, find(Topic::town));
    if (level && level != left) add_term(cues, find(Topic::level, level_ref(level->dungeon->id, level->number)));
    if (level && (!left || level->dungeon != left->dungeon)) add_term(cues, find(Topic::dungeon, level->dungeon->id));
    if (area && (!left || area != ways.nodes[from].area())) add_term(cues, find(Topic::area, area->ref));
    return cues;
}

TermList Plot::gain_of(const Id& item) const {
    TermList gained;
    add_terms(gained, {find(Topic::has, item), find(Topic::acquired, item)});
    return gained;
}

TermList Plot::contents_of(const Feature& cache) const {
    TermList gained;
    if (cache.kind != FeatureKind::treasure_cache) return gained;
    for (const Id& item : cache.item_ids) add_terms(gained, gain_of(item));
    for (const Id& item : cache.magic_item_ids) add_terms(gained, gain_of(item));
    return gained;
}

TermList Plot::defeats_in(const Area& area) const {
    TermList defeats;
    if (!area.encounter) return defeats;
    for (const KeyedMonster& line : area.encounter->monsters)
        add_defeats(defeats, line.template_id, area.encounter->retinue);
    return defeats;
}

/// Of a retinue, only the chiefs that every lair has can be counted on.
void Plot::add_defeats(TermList& defeats, const Id& template_id, bool retinue) const {
    const MonsterTemplate& kind = *adventure.catalog->monster(template_id);
    add_term(defeats, find(Topic::defeated, kind.true_id()));
    for (const mechanic::HasChief& rank : kind.mechanics.has_chief) {
        if (retinue && rank.in_lair) add_term(defeats, find(Topic::defeated, rank.id));
    }
}

const Door* Plot::door_of(const SetDoorState& change) const {
    return adventure.find_level(change.dungeon_id, change.level_number)
        ->at({change.x, change.y})
        .borders[change.direction]
        .door;
}

bool Plot::is_material(int term) const {
    return term != none &&
           (terms[term].gates > 0 || any_of(terms[term].hooks, [&](int hook) { return hooks[hook].material; }));
}

bool Plot::may_lose_by(int term) const {
    return term != none && any_of(terms[term].hooks, [&](int hook) { return hooks[hook].lossy; });
}

bool Plot::timing_matters(int term) const {
    return term != none && any_of(terms[term].hooks, [&](int index) {
               const Hook& hook = hooks[index];
               return hook.lossy || (hook.material && hook.choosy);
           });
}

bool Plot::timing_matters(const Area& area) const {
    return may_lose_by(find(Topic::area, area.ref)) ||
           any_of(defeats_in(area), [&](int term) { return timing_matters(term); });
}

bool Plot::may_shut_again(const Gate& gate) const {
    const int fact = find(gate.demands().front());
    const Term& term = terms[fact];
    if (term.topic == Topic::has) return term.tolls > 0 || may_lose_by(fact);
    return term.topic == Topic::flag && flags_written.contains(term.id) && flags_written.at(term.id).size() > 1;
}

bool Plot::has_risks() const {
    const auto slides = [](const Site* site) { return slide_of(site) != nullptr; };
    return any_of(hooks, [](const Hook& hook) { return hook.lossy; }) ||
           any_of(terms, [](const Term& term) { return term.tolls > 0; }) || any_of(adventure.areas, slides) ||
           any_of(adventure.features, slides) ||
           any_of(adventure.areas, [&](const Area* area) { return area->encounter && timing_matters(*area); }) ||
           !ways.is_two_way();
}

}  // namespace tenfoot::solver
