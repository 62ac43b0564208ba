#include "analysis/solver/survey.hpp"

#include <deque>

#include "crawl/session/triggers.hpp"
#include "crawl/world/surroundings.hpp"

namespace tenfoot::solver {
namespace {

class Surveyor {
public:
    explicit Surveyor(const Venture& venture)
        : venture_(venture), game_(venture.game()), shop_(venture.shop()), plot_(shop_.plot), ways_(plot_.ways) {}

    Survey run() {
        if (game_.encounter) {
            face_monsters();
            survey_.state = state_of(venture_, venture_.node());
            return std::move(survey_);
        }
        find_ground(false);
        catch_swinging_doors();
        for (const int node : ground_) look_at(node);
        handle_goods();
        if (plot_.may_lose_by(plot_.light)) {
            for (const int node : floors_) survey_.risky.push_back({Act::relight, node});
            if (is_ground(town)) survey_.risky.push_back({Act::relight, town});
        }
        survey_.ground = static_cast<int>(ground_.size());
        survey_.state = state_of(venture_, std::ranges::min(ground_));
        return std::move(survey_);
    }

    Moves glance() {
        if (game_.encounter) return {};
        find_ground(true);
        catch_swinging_doors();
        for (const int node : ground_) look_at(node);
        return std::move(survey_.safe);
    }

private:
    void face_monsters() {
        survey_.risky = {{Act::fight}, {Act::flee}};
        std::set<int> kinds;
        for (const Creature& foe : game_.foes())
            kinds.insert(foe.kind ? plot_.find(Topic::defeated, foe.kind->true_id()) : none);
        for (const int kind : kinds) {
            if (plot_.timing_matters(kind) && game_.foes().size() > 1)
                survey_.risky.push_back({.act = Act::cull, .term = kind});
        }
    }

    /// Depth first, so that things near each other are done together; or breadth first, for the `nearest` alone.
    void find_ground(bool nearest) {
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
                    const bool is_new =
                        forwards ? shop_.marks[next].stamp != reached : shop_.marks[next].stamp == reached;
                    if (is_new && venture_.passage(link) == Passage::free) open.push_back(next);
                }
            }
            return found;
        };
        ground_ = flood(reached, true);
        shop_.spend(4 * std::ssize(ground_));
        flood(returning_, false);
        std::erase_if(ground_, [&](int node) { return !is_ground(node); });
        std::set<int> zones;
        std::ranges::copy_if(ground_, std::back_inserter(floors_),
                             [&](int node) { return node != town && zones.insert(plot_.zones[node]).second; });
    }
    bool is_ground(int node) const { return shop_.marks[node].stamp == returning_; }

    /// Whether the party would be any better off for a fact or an event.
    bool is_wanted(int index, int depth = 0) const {
        const Term& term = plot_.terms[index];
        if (term.topic == Topic::has) return plot_.is_material(index) && venture_.count(term.id) < term.enough;
        if (term.requirement) return plot_.is_material(index) && !venture_.fact_holds(index);
        shop_.spend(std::ssize(term.hooks));
        return depth <= deepest_trigger &&
               any_of(term.hooks, [&](int hook) { return is_wanted(plot_.hooks[hook], depth); });
    }

    bool is_wanted(const Hook& hook, int depth) const {
        const auto opens_door = [&](const Consequence& consequence) {
            const auto* change = std::get_if<ThenSetDoorState>(&consequence);
            return change && change->open == true && !venture_.stands_open(*plot_.door_of(*change));
        };
        return hook.material && venture_.is_ready(hook) &&
               (hook.once() || hook.lossy || any_of(hook.consequences, opens_door) ||
                any_of(hook.gives, [&](int term) { return is_wanted(term, depth + 1); }));
    }

    /// Whether any of these is wanted, and not seen to by an earlier move.
    bool claim(const TermList& terms) {
        return count_where(terms, [&](int term) { return is_wanted(term) && claimed_.insert(term).second; }) > 0;
    }

    void offer(Move move, const TermList& terms) {
        if (any_of(terms, [&](int term) { return plot_.may_lose_by(term); })) {
            if (any_of(terms, [&](int term) { return is_wanted(term); })) survey_.risky.push_back(std::move(move));
        } else if (claim(terms)) {
            survey_.safe.push_back(std::move(move));
        }
    }

    bool can_slide(const Site* site, TrapTrigger trigger) const {
        return slide_of(site) && site->trap->trigger == trigger && has_live_trap(game_, *site);
    }

    /// One slide may end in the room of another.
    void offer_falls(Move move, const Site* site) {
        do {
            move.falls.push_back(site);
            survey_.risky.push_back(move);
            site = slide_of(site)->to_level->at(slide_of(site)->to_position).area;
        } while (can_slide(site, TrapTrigger::enter) && !contains(move.falls, site));
    }

    void look_at(int index) {
        const Node& node = ways_.nodes[index];
        for (const Feature* feature : node.features) look_at(*feature, index);
        if (node.area() && areas_seen_.insert(node.area()).second) {
            for (const Feature& feature : node.area()->features) {
                if (!feature.cell) look_at(feature, index);
            }
        }
        if (node.level && levels_seen_.emplace(node.level, plot_.zones[index]).second) await_wanderers(index);
        for (const int link : node.out) look_along(link);
    }

    void look_at(const Feature& feature, int node) {
        Move move{.act = Act::use, .node = node, .feature = &feature};
        if (feature.kind == FeatureKind::custom && can_slide(&feature, TrapTrigger::open)) {
            survey_.risky.push_back(move);
            return offer_falls(move, &feature);
        }
        if (const int used = plot_.find(Topic::used, feature.ref); used != none) offer(move, {used});
        if (feature.kind != FeatureKind::treasure_cache || game_.dungeon->emptied.has(feature.index)) return;
        move.act = Act::take;
        if (!can_slide(&feature, TrapTrigger::open)) {
            // A toll's tokens are wanted from every cache at once.
            const TermList contents = plot_.contents_of(feature);
            offer(move, contents);
            for (const int term : contents) {
                if (plot_.terms[term].tolls > 0) claimed_.erase(term);
            }
            return;
        }
        survey_.risky.push_back(move);
        offer_falls(move, &feature);
    }

    void await_wanderers(int node) {
        for (const int term : plot_.defeat_terms) {
            if (!is_wanted(term)) continue;
            if (const auto summons = summons_for(plot_.adventure, *ways_.nodes[node].level, plot_.terms[term].id)) {
                offer({.act = Act::summon, .node = node, .term = term, .summons = *summons}, {term});
            }
        }
    }

    void look_along(int index) {
        const Link& link = ways_.links[index];
        const Passage passage = venture_.passage(index);
        if (passage == Passage::barred) return;
        const Move move{Act::go, link.from, index};
        if (link.door && !look_at_door(move)) return;
        const Area* area = ways_.nodes[link.to].area();
        // A trap is sprung alike by any step within its room.
        if (can_slide(area, TrapTrigger::enter) &&
            (area != ways_.nodes[link.from].area() || rooms_paced_.insert(area).second))
            offer_falls(move, area);
        if (passage == Passage::risky || !is_ground(link.to)) return survey_.risky.push_back(move);
        TermList events = plot_.link_cues[index];
        if (area && is_inhabited(game_, *area)) events.append(plot_.defeats_in(*area));
        if (claim(events)) survey_.safe.push_back(move);
    }

    /// False if its toll must be paid first. A spike then does all that going through would, and more.
    bool look_at_door(Move move) {
        const Link& link = ways_.links[move.link];
        const Door& door = *link.door;
        bool is_trapped = false;
        for (const Area* area : {ways_.nodes[link.to].area(), ways_.nodes[link.from].area()}) {
            if (!can_slide(area, TrapTrigger::open)) continue;
            is_trapped = true;
            offer_falls({Act::spring, move.node, move.link}, area);
        }
        if (!door.requires_ || venture_.stands_open(door) || !plot_.may_shut_again(*door.requires_)) return true;
        const Term& price = plot_.terms[plot_.find(door.requires_->demands().front())];
        const bool is_toll = door.requires_->tolls().size() > 0;
        const bool costs_nothing =
            !is_toll || (price.gates == 1 && price.hooks.empty() && !plot_.shut_by_hooks.contains(&door) &&
                         plot_.find(Topic::acquired, price.id) == none);
        move.act = Act::spike;
        if (doors_seen_.insert(&door).second)
            (costs_nothing && !is_trapped ? survey_.safe : survey_.risky).push_back(move);
        move.act = Act::slip_past;
        if (is_toll) survey_.careless.push_back(move);
        return !is_toll;
    }

    void catch_swinging_doors() {
        for (const int index : ways_.nodes[venture_.node()].out) {
            const Door* door = ways_.links[index].door;
            if (!door || !door->requires_ || !plot_.may_shut_again(*door->requires_)) continue;
            if (!game_.dungeon->state_of(*door).open || venture_.stands_open(*door)) continue;
            doors_seen_.insert(door);
            survey_.safe.push_back({Act::spike, venture_.node(), index});
        }
    }

    void handle_goods() {
        for (int index = 0; index < plot_.terms.count(); ++index) {
            const Term& term = plot_.terms[index];
            if (term.topic != Topic::has && term.topic != Topic::acquired) continue;
            if (is_ground(town) && plot_.adventure.catalog->ware(term.id))
                offer({.act = Act::buy, .node = town, .term = index}, plot_.gain_of(term.id));
            if ((term.topic == Topic::has && !plot_.may_lose_by(index)) || venture_.count(term.id) == 0) continue;
            for (const int node : floors_) {
                if (term.topic == Topic::acquired) {
                    offer({.act = Act::retake, .node = node, .term = index}, {index});
                } else {
                    survey_.risky.push_back({.act = Act::drop, .node = node, .term = index});
                }
            }
        }
        for (const Pile& pile : game_.dungeon->piles) {
            const int node = ways_.node_at(plot_.adventure.level(pile.level), pile.cell);
            TermList contents;
            for (const Item& item : pile.goods.items) contents.append(plot_.gain_of(item.kind_id()));
            if (is_ground(node)) offer({Act::pick_up, node}, contents);
        }
    }

    const Venture& venture_;
    const Game& game_;
    Workshop& shop_;
    const Plot& plot_;
    const Ways& ways_;
    Survey survey_;
    std::vector<int> ground_;
    std::vector<int> floors_;  // One node of each zone, for what can be done anywhere but may cut the ground in two.
    int returning_ = 0;
    std::set<int> claimed_;
    std::set<const Area*> areas_seen_;
    std::set<const Area*> rooms_paced_;
    std::set<std::pair<const Level*, int>> levels_seen_;
    std::set<const Door*> doors_seen_;
};

}  // namespace

Survey survey(const Venture& venture) { return Surveyor(venture).run(); }

Moves glance(const Venture& venture) { return Surveyor(venture).glance(); }

}  // namespace tenfoot::solver
