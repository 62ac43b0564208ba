#include "analysis/solver/prospects.hpp"

#include "analysis/solver/chance.hpp"
#include "analysis/solver/company.hpp"
#include "analysis/solver/premise.hpp"

namespace tenfoot::solver {

Prospects::Prospects(const Plot& story, Outlook outlook) : plot(story), outlook_(outlook) {
    for (const Term& term : plot.terms) beyond_.add(beyond_premise(plot, term) ? 1 : 0);
    const Adventure& adventure = plot.adventure;
    const Ways& ways = plot.ways;
    const std::size_t sites = adventure.areas.size() + adventure.features.size();
    const std::size_t hooks = plot.hooks.size();
    sizes_ = {ways.nodes.size(),
              adventure.areas.size(),
              adventure.doors.size(),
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
        Rule meeting{.needs = {within}, .site = area};
        if (plot.gate_of(*area) != none) meeting.needs.push_back({Aspect::term, plot.gate_of(*area)});
        meeting.needs.push_back({Aspect::stocked, area->index});
        add_for_each(plot.meeting_in(*area), meeting);
        for (const Windfall& windfall : plot.windfalls) {
            if (windfall.is_item() && may_give(adventure, *area, windfall))
                add_for_each(windfall.terms, {.needs = {within}, .site = area});
        }
        if (area->trap && area->trap->trigger != TrapTrigger::open) add_springing(*area, {within});
        for (const Feature& feature : area->features) {
            if (!feature.cell) add_feature(feature, within);
        }
    }
    for (const Door* door : adventure.doors) add_door(*door);
    for (int hook = 0; hook < plot.hooks.count(); ++hook) add_hook(hook);
    for (int term = 0; term < plot.terms.count(); ++term) add_term(term);
}

bool Prospects::is_ruled_out(Atom atom) const {
    return outlook_ == Outlook::strict && atom.aspect == Aspect::term && beyond_[atom.index] != 0;
}

void Prospects::add(Rule rule) {
    if (is_ruled_out(rule.gives)) return;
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
    if (link.door && plot.is_barrable(*link.door)) {
        rule.needs.push_back({Aspect::door, link.door->index});
    } else if (link.gate()) {
        rule.needs.push_back({Aspect::term, plot.link_gates[index]});
    }
    add(rule);
    add_for_each(plot.link_cues[index], rule);
    if (!link.door) return;
    for (const Area* area : {plot.ways.nodes[link.from].area(), plot.ways.nodes[link.to].area()}) {
        if (area && area->trap && area->trap->trigger == TrapTrigger::open) add_springing(*area, rule.needs);
    }
}

void Prospects::add_door(const Door& door) {
    if (!plot.is_barrable(door)) return;
    Rule rule{{Aspect::door, door.index}};
    if (door.requires_) rule.needs.push_back({Aspect::term, plot.gate_of(door)});
    if (plot.sealed.contains(&door)) rule.needs.push_back({Aspect::unsealed, door.index});
    add(rule);
}

void Prospects::add_feature(const Feature& feature, Atom place) {
    for (const Use& use : plot.uses_of(feature)) {
        Rule rule{.needs = {place}, .site = &feature};
        if (use.gate != none) rule.needs.push_back({Aspect::term, use.gate});
        add_for_each(use.cues, rule);
        add_for_each(use.cues_if_wrong, rule);
    }
    add_for_each(plot.contents_of(feature), {.needs = {place, {Aspect::stocked, feature.index}}, .site = &feature});
    if (feature.kind != FeatureKind::construction_trick && feature.trap) add_springing(feature, {place});
}

void Prospects::add_springing(const Site& site, SmallVector<Atom, 3> needs) {
    needs.push_back({Aspect::live, site.index});
    Rule rule{.needs = std::move(needs), .site = &site};
    add_for_each(plot.marks_of(site.trap->effect), rule);
    const Transition* slide = slide_of(&site);
    if (!slide) return;
    rule.gives = {Aspect::node, plot.ways.node_at(*slide->to_level, slide->to_position)};
    add(rule);
    add_for_each(plot.arrival_cues(none, rule.gives.index, slide->to_level), rule);
}

/// What is so may cease to be, so the lack of anything is taken to be had for the asking.
void Prospects::add_compound(int index) {
    const Term& term = plot.terms[index];
    Rule all{{Aspect::term, index}};
    for (const auto [part, negated] : term.parts) {
        if (!negated) all.needs.push_back({Aspect::term, part});
        if (term.topic == Topic::any) add({all.gives, std::exchange(all.needs, {})});
    }
    if (term.topic == Topic::all) add(all);
}

bool Prospects::comes_freely(int index) const {
    const Term& term = plot.terms[index];
    // No thief can take out a room's trap.
    if (const auto* known = term.requirement ? std::get_if<TrapKnown>(&*term.requirement) : nullptr)
        return known->state != TrapBelief::removed || known->feature_id;
    // A companion comes only of a consequence.
    if ((term.topic == Topic::member || term.topic == Topic::company) && !term.id.empty()) return false;
    if (const auto* wanted = term.requirement ? std::get_if<HasMember>(&*term.requirement) : nullptr)
        return class_for(*wanted, *plot.adventure.catalog) != nullptr;
    return contains(std::array{Topic::twilight, Topic::period, Topic::coin, Topic::company}, term.topic) ||
           index == plot.light || index == plot.fatigue || beyond_[index] != 0;
}

void Prospects::add_term(int index) {
    const Term& term = plot.terms[index];
    const Atom atom{Aspect::term, index};
    if (term.is_compound()) return add_compound(index);
    const bool is_item = term.topic == Topic::has || term.topic == Topic::acquired;
    for (const int node : plot.ways.towns) {
        const Town& market = *plot.ways.nodes[node].town;
        if (is_item && plot.adventure.catalog->ware(term.id) && market.offers(ServiceKind::outfitter))
            add({atom, {{Aspect::node, node}}});
        if (term.topic == Topic::sold && market.offers(ServiceKind::treasure_buyer))
            add({atom, {{Aspect::node, node}, {Aspect::term, plot.find(Topic::has, term.id)}}});
    }
    if (comes_freely(index)) add({atom});
    if (const auto found = plot.draughts.find(index); found != plot.draughts.end()) {
        for (const Id& item : found->second) add({atom, {{Aspect::term, plot.find(Topic::has, item)}}});
    }
    if (term.topic != Topic::defeated && term.topic != Topic::meeting && !plot.windfall_of(index)) return;
    const Level* level = nullptr;
    bool wanders = false;
    for (int node = rock + 1; node < plot.ways.nodes.count(); ++node) {
        const Node& place = plot.ways.nodes[node];
        if (std::exchange(level, place.level) != place.level || !level)
            wanders = !summons_for(plot, place, index).empty();
        if (wanders) add({atom, {{Aspect::node, node}}});
    }
}

void Prospects::add_hook(int index) {
    const Hook& hook = plot.hooks[index];
    const Atom fires{Aspect::fires, index};
    const Atom armed{Aspect::armed, index};
    add({{Aspect::done, index}, {fires}});
    add_consequences(index);
    // A quest's objectives follow its completion.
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
    if (hook.activation != none) rule.needs.push_back({Aspect::done, hook.activation});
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
        if (change && change->wizard_lock_level) add({{Aspect::unsealed, plot.door_of(*change)->index}, {fires}});
        if (const auto* set = std::get_if<ThenSetTrapState>(&consequence); set && set->state == TrapSetting::armed) {
            const Site* site =
                plot.adventure.find_site(set->dungeon_id, set->level_number, set->area_id, set->feature_id);
            add({{Aspect::live, site->index}, {fires}});
        }
        if (const auto* hazard = std::get_if<ThenApplyHazard>(&consequence); hazard && hazard->effect.transition) {
            const Transition& slide = *hazard->effect.transition;
            const Level& level = *plot.adventure.find_level(slide.to_dungeon_id, slide.to_level_number);
            add({{Aspect::node, plot.ways.node_at(level, slide.to_position)}, {fires}});
        }
        if (const auto* place = std::get_if<ThenPlaceParty>(&consequence)) {
            add({{Aspect::node, plot.ways.node_of(*place)}, {fires}});
        }
    }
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
        const Hook& goal = plot.hooks[hook];
        if (goal.is_goal && reach[{Aspect::done, hook}] && (!needs_homecoming(goal) || reach[{Aspect::node, town}]))
            return true;
    }
    return false;
}

}  // namespace tenfoot::solver
