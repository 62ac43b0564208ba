#include "analysis/solver/prospects.hpp"

#include "analysis/solver/chance.hpp"
#include "crawl/world/surroundings.hpp"

namespace tenfoot::solver {

Prospects::Prospects(const Plot& story) : plot(story) {
    const Adventure& adventure = plot.adventure;
    const Ways& ways = plot.ways;
    const std::size_t sites = adventure.areas.size() + adventure.features.size();
    const std::size_t hooks = plot.hooks.size();
    sizes_ = {ways.nodes.size(),
              adventure.areas.size(),
              adventure.doors.size(),
              plot.terms.size(),
              hooks,
              hooks,
              hooks,
              sites,
              sites};
    givers = users_ = table<SmallVector<int, 4>>();

    for (int link = 0; link < ways.links.count(); ++link) add_link(link);
    for (int node = 0; node < ways.nodes.count(); ++node) {
        if (const Area* area = ways.nodes[node].area()) add({{Aspect::within, area->index}, {{Aspect::node, node}}});
        for (const Feature* feature : ways.nodes[node].features) add_feature(*feature, {Aspect::node, node});
    }
    for (const Area* area : adventure.areas) {
        const Atom within{Aspect::within, area->index};
        add_for_each(plot.defeats_in(*area), {.needs = {within, {Aspect::stocked, area->index}}, .site = area});
        if (slide_of(area) && area->trap->trigger == TrapTrigger::enter) add_slide(*area, {within});
        for (const Feature& feature : area->features) {
            if (!feature.cell) add_feature(feature, within);
        }
    }
    for (const Door* door : adventure.doors) {
        if (door->requires_)
            add({{Aspect::door, door->index}, {{Aspect::term, plot.find(door->requires_->demands().front())}}});
    }
    for (int hook = 0; hook < plot.hooks.count(); ++hook) add_hook(hook);
    for (int term = 0; term < plot.terms.count(); ++term) add_term(term);
}

void Prospects::add(Rule rule) {
    givers[rule.gives].push_back(rules.count());
    for (const Atom need : rule.needs) users_[need].push_back(rules.count());
    rules.add(std::move(rule));
}

void Prospects::add_for_each(const TermList& terms, Rule rule) {
    for (const int term : terms) {
        rule.gives = {Aspect::term, term};
        add(rule);
    }
}

void Prospects::add_link(int index) {
    const Link& link = plot.ways.links[index];
    Rule rule{{Aspect::node, link.to}, {{Aspect::node, link.from}}, index};
    if (link.gate()) {
        rule.needs.push_back(link.door ? Atom{Aspect::door, link.door->index}
                                       : Atom{Aspect::term, plot.find(link.gate()->demands().front())});
    }
    add(rule);
    add_for_each(plot.link_cues[index], rule);
    if (!link.door) return;
    for (const Area* area : {plot.ways.nodes[link.from].area(), plot.ways.nodes[link.to].area()}) {
        if (slide_of(area) && area->trap->trigger == TrapTrigger::open) add_slide(*area, rule.needs);
    }
}

void Prospects::add_feature(const Feature& feature, Atom place) {
    const int used = plot.find(Topic::used, feature.ref);
    if (used != none) add({{Aspect::term, used}, {place}, none, &feature});
    add_for_each(plot.contents_of(feature), {.needs = {place, {Aspect::stocked, feature.index}}, .site = &feature});
    if (feature.kind != FeatureKind::construction_trick && slide_of(&feature)) add_slide(feature, {place});
}

void Prospects::add_slide(const Site& site, SmallVector<Atom, 3> needs) {
    const Transition& slide = *slide_of(&site);
    const int landing = plot.ways.node_at(*slide.to_level, slide.to_position);
    needs.push_back({Aspect::live, site.index});
    const Rule rule{{Aspect::node, landing}, std::move(needs), none, &site};
    add(rule);
    add_for_each(plot.arrival_cues(none, landing, slide.to_level), rule);
}

void Prospects::add_term(int index) {
    const Term& term = plot.terms[index];
    const Atom atom{Aspect::term, index};
    const bool is_item = term.topic == Topic::has || term.topic == Topic::acquired;
    if (is_item && plot.adventure.catalog->ware(term.id)) add({atom, {{Aspect::node, town}}});
    if (index == plot.light || (term.topic != Topic::defeated && untried_source(plot, term))) add({atom});
    if (term.topic != Topic::defeated) return;
    const Level* level = nullptr;
    bool wanders = false;
    for (int node = rock + 1; node < plot.ways.nodes.count(); ++node) {
        if (std::exchange(level, plot.ways.nodes[node].level) != level)
            wanders = may_wander(plot.adventure, *level, term.id);
        if (wanders) add({atom, {{Aspect::node, node}}});
    }
}

void Prospects::add_hook(int index) {
    const Hook& hook = plot.hooks[index];
    const Atom fires{Aspect::fires, index};
    const Atom armed{Aspect::armed, index};
    add({{Aspect::done, index}, {fires}});
    add_consequences(index);
    // A quest's hooks are its completion, its objectives and its activation, in that order.
    const int objectives = hook.quest ? static_cast<int>(hook.quest->objectives.size()) : 0;
    if (hook.role == Role::completion) {
        Rule all{fires, {armed}};
        for (int objective = index + 1; objective <= index + objectives; ++objective) {
            all.needs.push_back({Aspect::done, objective});
            if (hook.quest->completion == Completion::any) add({fires, {armed, all.needs.back()}});
        }
        if (hook.quest->completion == Completion::all) add(all);
        return;
    }
    Rule rule{fires, {armed}};
    if (hook.objective && hook.quest->activation)
        rule.needs.push_back({Aspect::done, hook.enables.front() + objectives + 1});
    for (const int fact : hook.facts) rule.needs.push_back({Aspect::term, fact});
    rule.needs.push_back({Aspect::term, hook.cue});
    add(rule);
}

void Prospects::add_consequences(int index) {
    const Atom fires{Aspect::fires, index};
    add_for_each(plot.hooks[index].gives, {.needs = {fires}});
    for (const Consequence& consequence : plot.hooks[index].consequences) {
        const auto* change = std::get_if<ThenSetDoorState>(&consequence);
        if (change && change->open == true) add({{Aspect::door, plot.door_of(*change)->index}, {fires}});
        if (const auto* place = std::get_if<ThenPlaceParty>(&consequence)) {
            add({{Aspect::node, plot.ways.node_of(place->location)}, {fires}});
        }
    }
}

std::vector<Atom> Prospects::givens(const Game& game) const {
    std::vector<Atom> atoms{{Aspect::node, plot.ways.node_of(game)}};
    const auto give = [&](Aspect aspect, int index, bool truth = true) {
        if (truth && index != none) atoms.push_back({aspect, index});
    };
    // What is held or lies about can be acquired afresh.
    const auto give_items = [&](const Goods& goods) {
        for (const Item& item : goods.items) {
            for (const int term : plot.gain_of(item.kind_id())) give(Aspect::term, term);
        }
    };
    for (const Creature& member : game.party()) give_items(*member.goods);
    for (const Pile& pile : game.dungeon->piles) give_items(pile.goods);
    const Flags::Wire flags = game.story->flags.to_wire();
    for (const auto& [key, value] : flags.entries) give(Aspect::term, plot.find(Topic::flag, key, value));
    for (const Creature& foe : game.foes())
        give(Aspect::term, foe.kind ? plot.find(Topic::defeated, foe.kind->true_id()) : none);
    for (const Door* door : plot.adventure.doors) give(Aspect::door, door->index, game.dungeon->state_of(*door).open);
    for (int hook = 0; hook < plot.hooks.count(); ++hook) {
        give(is_pending(*game.story, plot.hooks[hook]) ? Aspect::armed : Aspect::done, hook);
    }
    for (const Area* area : plot.adventure.areas) {
        give(Aspect::stocked, area->index, is_inhabited(game, *area));
        give(Aspect::live, area->index, has_live_trap(game, *area));
    }
    for (const Feature* feature : plot.adventure.features) {
        give(Aspect::stocked, feature->index, !game.dungeon->emptied.has(feature->index));
        give(Aspect::live, feature->index, has_live_trap(game, *feature));
    }
    return atoms;
}

Reach Prospects::from(const Game& game) const {
    Reach reach = table<char>();
    std::vector<Atom> open = givens(game);
    Numbered<std::size_t> missing;
    missing.reserve(rules.size());
    for (const Rule& rule : rules) {
        missing.add(rule.needs.size());
        if (rule.needs.empty()) open.push_back(rule.gives);
    }
    while (!open.empty()) {
        const Atom atom = open.back();
        open.pop_back();
        if (std::exchange(reach[atom], 1) != 0) continue;
        for (const int rule : users_[atom]) {
            if (--missing[rule] == 0) open.push_back(rules[rule].gives);
        }
    }
    return reach;
}

bool Prospects::can_win(const Reach& reach) const {
    for (int hook = 0; hook < plot.hooks.count(); ++hook) {
        if (plot.hooks[hook].wins() && reach[{Aspect::done, hook}]) return true;
    }
    return false;
}

bool is_pending(const Story& story, const Hook& hook) {
    if (hook.trigger) return hook.trigger->repeatable || !story.fired.has(hook.trigger->id);
    if (hook.objective) return !story.is_achieved(*hook.objective);
    const QuestStatus status = story.status(*hook.quest);
    return hook.role == Role::activation ? status == QuestStatus::inactive : status != QuestStatus::completed;
}

}  // namespace tenfoot::solver
