#include "analysis/solver/lints.hpp"

#include <fmt/format.h>

#include "analysis/solver/blame.hpp"
#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"
#include "crawl/session/triggers.hpp"

namespace tenfoot::solver {
namespace {

/// Tracing a cause may cross the whole map, so only so many of each kind are traced.
constexpr int most_traced = 20;

class Linter {
public:
    Linter(const Prospects& prospects, const Reach& reach)
        : prospects_(prospects), plot_(prospects.plot), adventure_(plot_.adventure), reach_(reach) {}

    Faults run() {
        absent_things();
        out_of_reach();
        one_way_trips();
        cascades();
        unhurt_monsters();
        return std::move(faults_);
    }

private:
    void absent_things() {
        for (int term = 0; term < plot_.terms.count(); ++term) {
            const Topic topic = plot_.terms[term].topic;
            const bool is_thing = topic > Topic::town && topic != Topic::used && topic != Topic::baffled;
            if (is_thing && prospects_.givers[{Aspect::term, term}].empty() && !reach_[{Aspect::term, term}]) {
                faults_.push_back(blame_absence(plot_, plot_.terms[term]));
            }
        }
    }

    void out_of_reach() {
        int traced = 0;
        const auto report = [&](Atom atom, std::string path, std::string message, const char* code) {
            const Fault cause = ++traced <= most_traced ? blame(prospects_, reach_, atom) : Fault();
            faults_.push_back({std::move(path), cause.message.empty() ? message : message + ": " + cause.message,
                               cause.suggestion, code});
        };
        const Ways& ways = plot_.ways;
        for (const int node : ways.towns) {
            if (!reach_[{Aspect::node, node}])
                report({Aspect::node, node}, path_of(ways, ways.links[ways.nodes[node].in.front()]),
                       called(ways, node) + " cannot be reached", "unreachable_town");
        }
        std::set<const Dungeon*> entered;
        for (int node = 0; node < ways.nodes.count(); ++node) {
            if (ways.nodes[node].level && reach_[{Aspect::node, node}]) entered.insert(ways.nodes[node].level->dungeon);
        }
        for (const Dungeon& dungeon : adventure_.dungeons) {
            if (entered.contains(&dungeon)) continue;
            const Entrance* entrance = adventure_.land->entrance_of(dungeon.id);
            const bool is_near = entrance && reach_[{Aspect::node, ways.node_at(entrance->site->at)}];
            report({Aspect::node, ways.node_at(*dungeon.first_level, *dungeon.first_level->entrance)},
                   path_in("dungeons", adventure_.dungeons, dungeon),
                   "the dungeon " + quote(dungeon.id.view()) + (is_near ? " cannot be found" : " cannot be reached"),
                   "unreachable_dungeon");
        }
        for (const Area* area : adventure_.areas) {
            const Atom within{Aspect::within, area->index};
            if (!entered.contains(area->level->dungeon)) continue;
            // The loader has told of an area that has no cell of its own.
            if (reach_[within] || prospects_.givers[within].empty()) continue;
            report(within, path_of(adventure_, *area), called(*area) + " cannot be reached", "unreachable_area");
        }
        traced = 0;
        for (int index = 0; index < plot_.hooks.count(); ++index) {
            const Hook& hook = plot_.hooks[index];
            const Atom fires{Aspect::fires, index};
            if (reach_[fires] || !(hook.trigger || hook.role == Role::completion) ||
                (hook.is_goal && !prospects_.can_win(reach_)))
                continue;
            report(fires, hook.path, called(hook) + " never comes about", hook.trigger ? "dead_trigger" : "dead_quest");
        }
    }

    bool is_usable(const Rule& rule) const {
        return all_of(rule.needs, [&](Atom need) { return reach_[need] != 0; });
    }

    /// Where the party could set out for town from. Nothing, if an item, a companion or the clock may take it there.
    std::optional<Reach> homeward() const {
        Reach leads_home = prospects_.table<char>();
        for (std::vector<Atom> open{{Aspect::node, town}}; !open.empty();) {
            const Atom atom = open.back();
            open.pop_back();
            const Term* term = atom.aspect == Aspect::term ? &plot_.terms[atom.index] : nullptr;
            if (term && (term->topic == Topic::acquired || term->is_of_time() || term->topic == Topic::company))
                return std::nullopt;
            if (atom.aspect == Aspect::door || (term && term->is_fact()) || std::exchange(leads_home[atom], 1) != 0)
                continue;
            for (const int index : prospects_.givers[atom]) {
                const Rule& rule = prospects_.rules[index];
                if (is_usable(rule)) open.insert(open.end(), rule.needs.begin(), rule.needs.end());
            }
        }
        return leads_home;
    }

    void one_way_trips() {
        const std::optional<Reach> leads_home = homeward();
        if (!leads_home) return;
        std::set<std::string> told;
        for (const Rule& rule : prospects_.rules) {
            if (rule.gives.aspect != Aspect::node || (*leads_home)[rule.gives] || !is_usable(rule)) continue;
            const Atom from = rule.needs.front();
            if (from.aspect == Aspect::node && !(*leads_home)[from]) continue;
            const Link* link = rule.link == none ? nullptr : &plot_.ways.links[rule.link];
            const std::string path = link        ? path_of(plot_.ways, *link)
                                     : rule.site ? path_of(adventure_, *rule.site) + ".trap"
                                                 : plot_.hooks[from.index].path;
            const std::string way = link        ? called(plot_.ways, *link)
                                    : rule.site ? "the slide of " + quote(rule.site->id.view())
                                                : called(plot_.hooks[from.index]);
            if (!told.insert(path).second) continue;
            faults_.push_back({path,
                               fmt::format("by {} the party comes to {}, from where no way leads back to town", way,
                                           called(plot_.ways, rule.gives.index)),
                               "each transition goes one way: add one that leads back, or an entrance",
                               "one_way_trip"});
        }
    }

    /// The hooks that this one sets off within the same command.
    std::vector<int> set_off_by(int index) const {
        std::vector<int> next;
        for (const int term : plot_.hooks[index].gives) {
            const Term& event = plot_.terms[term];
            if (!event.pattern || event.topic == Topic::defeated || event.is_of_time()) continue;
            std::ranges::copy_if(event.hooks, std::back_inserter(next),
                                 [&](int hook) { return reach_[{Aspect::fires, hook}] != 0; });
        }
        return next;
    }

    /// A cascade is cut at a depth, so no longer chain need be followed.
    void cascades() {
        std::set<int> told;
        for (int first = 0; first < plot_.hooks.count() && std::ssize(told) < most_traced; ++first) {
            if (plot_.hooks[first].once() || told.contains(first) || !reach_[{Aspect::fires, first}]) continue;
            std::map<int, int> causes;
            std::vector<int> wave{first};
            for (int depth = 0; depth < 4 * deepest_trigger && !causes.contains(first); ++depth) {
                for (const int hook : std::exchange(wave, {})) {
                    for (const int next : set_off_by(hook)) {
                        if (!plot_.hooks[next].once() && causes.emplace(next, hook).second) wave.push_back(next);
                    }
                }
            }
            if (!causes.contains(first)) continue;
            std::string chain = called(plot_.hooks[first]);
            for (int hook = causes[first]; told.insert(hook), hook != first; hook = causes[hook])
                chain.insert(0, called(plot_.hooks[hook]) + ", which can set off ");
            faults_.push_back(
                {plot_.hooks[first].path,
                 called(plot_.hooks[first]) + " can set off " + chain + ": a cycle, which is cut after five links",
                 "make one of them fire only once", "trigger_cycle"});
        }
    }

    /// The shop sells silver, holy water and fire. Magic must be placed.
    void unhurt_monsters() {
        const auto is_weapon = [&](const Id& id) {
            const MagicCategory category = adventure_.catalog->magic_item(id)->category;
            return category == MagicCategory::sword || category == MagicCategory::weapon;
        };
        if (any_of(adventure_.features,
                   [&](const Feature* feature) { return any_of(feature->magic_kinds(), is_weapon); }))
            return;
        for (const Area* area : adventure_.areas) {
            if (!area->encounter || !reach_[{Aspect::within, area->index}]) continue;
            for (const KeyedMonster& line : area->encounter->monsters) {
                const DamageKeys needed = adventure_.catalog->monster(line.template_id)->defenses.harmed_only_by;
                if (needed.empty() || !needed.within({DamageKey::magic, DamageKey::cold})) continue;
                faults_.push_back(
                    {path_in(path_of(adventure_, *area) + ".encounter.monsters", area->encounter->monsters, line),
                     "nothing that the shop sells harms " + quote(line.template_id.view()) +
                         ", and no cache holds a magic weapon",
                     "put one in a cache's magic_item_ids", "monster_cannot_be_hurt"});
            }
        }
    }

    const Prospects& prospects_;
    const Plot& plot_;
    const Adventure& adventure_;
    const Reach& reach_;
    Faults faults_;
};

}  // namespace

Faults find_lints(const Prospects& prospects, const Reach& reach) {
    Faults faults = Linter(prospects, reach).run();
    find_idle_words(prospects, reach, faults);
    return faults;
}

}  // namespace tenfoot::solver
