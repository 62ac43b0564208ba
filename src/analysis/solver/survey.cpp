#include <deque>

#include "analysis/solver/prospects.hpp"
#include "analysis/solver/surveyor.hpp"
#include "crawl/session/triggers.hpp"
#include "crawl/world/world.hpp"

namespace tenfoot::solver {

Survey Surveyor::run() {
    if (game_.encounter) {
        face_monsters();
        survey_.state = state_of(venture_, venture_.node());
        return std::move(survey_);
    }
    find_ground(false);
    catch_swinging_doors();
    for (const int node : ground_) look_at(node);
    handle_goods();
    offer_effects();
    see_to_retainers();
    if (plot_.courts_death) see_to_the_dead();
    if (plot_.may_lose_by(plot_.light)) {
        for (const int node : floors_) survey_.risky.push_back({Act::relight, node});
        if (is_ground(town)) survey_.risky.push_back({Act::relight, town});
    }
    allow_for_time();
    pass_time();
    survey_.ground = static_cast<int>(ground_.size());
    survey_.state = state_of(venture_, shop_.against_the_clock ? venture_.node() : std::ranges::min(ground_));
    return std::move(survey_);
}

Moves Surveyor::glance() {
    if (game_.encounter || shop_.against_the_clock) return {};
    find_ground(true);
    catch_swinging_doors();
    for (const int node : ground_) look_at(node);
    return std::move(survey_.safe);
}

void Surveyor::find_ground(bool nearest) {
    const int reached = shop_.fresh_stamp();
    returning_ = shop_.fresh_stamp();
    const auto flood = [&](int stamp, bool forwards) {
        std::vector<int> found;
        for (std::deque<int> open{venture_.node()}; !open.empty();) {
            if (nearest && std::ssize(found) == glance_nodes) break;
            const int node = nearest ? open.front() : open.back();
            nearest ? open.pop_front() : open.pop_back();
            if (std::exchange(shop_.marks[node].stamp, stamp) == stamp) continue;
            found.push_back(node);
            for (const int link : forwards ? ways_.nodes[node].out : ways_.nodes[node].in) {
                const int next = forwards ? ways_.links[link].to : ways_.links[link].from;
                const bool is_new = forwards ? shop_.marks[next].stamp != reached : shop_.marks[next].stamp == reached;
                if (is_new && venture_.passage(link) == Passage::free) open.push_back(next);
            }
        }
        return found;
    };
    ground_ = flood(reached, true);
    shop_.spend(4 * std::ssize(ground_));
    flood(returning_, false);
    std::erase_if(ground_, [&](int node) { return !is_ground(node); });
    std::set<std::pair<int, bool>> zones;
    std::ranges::copy_if(ground_, std::back_inserter(floors_), [&](int node) {
        return !ways_.nodes[node].town && zones.emplace(plot_.zones[node], ways_.nodes[node].is_outdoors()).second;
    });
}

int Surveyor::town_with(ServiceKind service) const {
    const int* found =
        first_where(ways_.towns, [&](int node) { return is_ground(node) && ways_.nodes[node].town->offers(service); });
    return found ? *found : none;
}

bool Surveyor::is_wanted(int index, int depth) const {
    const Term& term = plot_.terms[index];
    if (term.topic == Topic::has) return plot_.is_material(index) && venture_.count(term.id) < term.enough;
    if (term.is_fact()) return plot_.is_material(index) && !venture_.fact_holds(index);
    shop_.spend(std::ssize(term.hooks));
    // What is in hand can be dropped and taken again once that counts, by when its cache may be out of reach.
    if (term.topic == Topic::acquired && venture_.count(term.id) == 0 && is_awaited(index)) return true;
    return depth <= deepest_trigger &&
           any_of(term.hooks, [&](int hook) { return is_wanted(plot_.hooks[hook], depth); });
}

bool Surveyor::is_wanted(const Hook& hook, int depth) const {
    const auto opens_door = [&](const Consequence& consequence) {
        const auto* change = std::get_if<ThenSetDoorState>(&consequence);
        const Door* door = change ? plot_.door_of(*change) : nullptr;
        return door && ((change->open == true && !venture_.stands_open(*door)) ||
                        (change->wizard_lock_level == 0 && wizard_lock_level(game_, *door) > 0));
    };
    return hook.material && venture_.is_ready(hook) &&
           (hook.once() || hook.lossy || any_of(hook.consequences, opens_door) ||
            any_of(hook.gives, [&](int term) { return is_wanted(term, depth + 1); }));
}

bool Surveyor::is_awaited(int term) const {
    return any_of(plot_.terms[term].hooks,
                  [&](int hook) { return plot_.hooks[hook].material && is_pending(*game_.story, plot_.hooks[hook]); });
}

bool Surveyor::is_any_wanted(const TermList& terms) const {
    return any_of(terms, [&](int term) { return is_wanted(term); });
}

/// Against the clock, the nearer of two ways to one end is the better, so neither stands in for the other.
bool Surveyor::claim(const TermList& terms) {
    if (shop_.against_the_clock) return is_any_wanted(terms);
    return count_where(terms, [&](int term) { return is_wanted(term) && claimed_.insert(term).second; }) > 0;
}

void Surveyor::offer(Move move, const TermList& terms, bool at_a_cost) {
    if (at_a_cost || any_of(terms, [&](int term) { return plot_.may_lose_by(term); })) {
        if (is_any_wanted(terms)) survey_.risky.push_back(std::move(move));
    } else if (claim(terms)) {
        survey_.safe.push_back(std::move(move));
    }
}

void Surveyor::look_at(int index) {
    const Node& node = ways_.nodes[index];
    for (const Feature* feature : node.features) look_at(*feature, index);
    if (node.area() && (areas_seen_.insert(node.area()).second || shop_.against_the_clock)) {
        offer_search(node.area(), index);
        for (const Feature& feature : node.area()->features) {
            if (!feature.cell) look_at(feature, index);
        }
    }
    if (node.level && node.level->wandering.enabled) {
        const auto is_noisy = [&](int link) {
            const Door* door = ways_.links[link].door;
            return door && door->stuck && venture_.passage(link) != Passage::barred;
        };
        const bool come_unbidden = node.level->wandering.chance_in_six > 0;
        const int* door = come_unbidden ? nullptr : first_where(node.out, is_noisy);
        if ((come_unbidden || door) && levels_seen_.emplace(node.level, plot_.zones[index]).second)
            await_wanderers(index, door ? *door : none);
    }
    if (node.is_outdoors() &&
        habitats_seen_.emplace(habitat_of(*plot_.adventure.land, *node.hex), plot_.zones[index]).second)
        await_wanderers(index, none);
    for (const int link : node.out) look_along(link);
}

void Surveyor::look_along(int index) {
    const Link& link = ways_.links[index];
    const Area* area = ways_.nodes[link.to].area();
    const Area* left = ways_.nodes[link.from].area();
    if (link.door && can_spring(area, TrapTrigger::open) && is_known(game_, *link.door)) offer_search(area, link.from);
    const Passage passage = venture_.passage(index);
    if (passage == Passage::barred) return;
    const Move move{Act::go, link.from, index};
    if (link.door && !look_at_door(move)) return;
    // A trap is sprung alike by any step within its room.
    if (can_spring(area, TrapTrigger::enter) && (area != left || rooms_paced_.insert(area).second))
        offer_falls(move, area);
    if (area != left && can_spring(left, TrapTrigger::leave)) offer_falls(move, left);
    if (passage == Passage::risky || !is_ground(link.to)) return survey_.risky.push_back(move);
    TermList events = plot_.link_cues[index];
    if (area && is_inhabited(game_, *area)) events.append(plot_.meeting_in(*area));
    if (claim(events)) survey_.safe.push_back(move);
}

bool Surveyor::look_at_door(Move move) {
    const Link& link = ways_.links[move.link];
    const Door& door = *link.door;
    bool is_trapped = false;
    for (const Area* area : {ways_.nodes[link.to].area(), ways_.nodes[link.from].area()}) {
        if (!can_spring(area, TrapTrigger::open)) continue;
        is_trapped = true;
        offer_falls({Act::spring, move.node, move.link}, area);
    }
    if (!plot_.is_barrable(door) || venture_.stands_open(door) || !plot_.may_shut_again(door)) return true;
    const std::vector<Id> tolls = door.requires_ ? door.requires_->tolls() : std::vector<Id>();
    const auto is_good_for_nothing_else = [&](const Id& toll) {
        const Term& price = plot_.terms[plot_.find(Topic::has, toll)];
        return price.gates == 1 && price.hooks.empty() && !plot_.shut_by_hooks.contains(&door) &&
               plot_.find(Topic::acquired, toll) == none;
    };
    const bool is_free = all_of(tolls, is_good_for_nothing_else) && !is_trapped &&
                         !plot_.terms.involves(plot_.gate_of(door), Topic::period);
    move.act = Act::spike;
    if (doors_seen_.insert(&door).second) (is_free ? survey_.safe : survey_.risky).push_back(move);
    move.act = Act::slip_past;
    if (!tolls.empty()) survey_.careless.push_back(move);
    return tolls.empty();
}

void Surveyor::catch_swinging_doors() {
    for (const int index : ways_.nodes[venture_.node()].out) {
        const Door* door = ways_.links[index].door;
        if (!door || !plot_.is_barrable(*door) || !plot_.may_shut_again(*door)) continue;
        if (!game_.dungeon->state_of(*door).open || venture_.stands_open(*door)) continue;
        doors_seen_.insert(door);
        survey_.safe.push_back({Act::spike, venture_.node(), index});
    }
}

/// Against the clock every move costs something. Otherwise the party can wait for day or for night before any.
void Surveyor::allow_for_time() {
    Moves& risky = survey_.risky;
    if (shop_.against_the_clock) {
        risky.insert(risky.begin(), survey_.safe.begin(), survey_.safe.end());
        survey_.safe.clear();
    } else if (plot_.heeds_period) {
        const Period now = plot_.adventure.period(game_.clock);
        const Moves untimed = std::exchange(risky, {});
        for (const Period period : {now, now == Period::day ? Period::night : Period::day}) {
            for (const Move& move : untimed) risky.emplace_back(move).period = period;
        }
    }
}

Survey survey(const Venture& venture) { return Surveyor(venture).run(); }
Moves glance(const Venture& venture) { return Surveyor(venture).glance(); }

}  // namespace tenfoot::solver
