#include "analysis/solver/blame.hpp"

#include <fmt/format.h>

#include <ranges>

#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"

namespace tenfoot::solver {
namespace {

/// A longer chain is told by its ends.
constexpr std::size_t most_clauses = 7;

class Inquest {
public:
    Inquest(const Prospects& prospects, const Reach& reach)
        : prospects_(prospects), plot_(prospects.plot), reach_(reach) {}

    Fault run(Atom wanted) {
        for (std::optional<Atom> next = wanted; next;) {
            // A place may come up twice, since it is its gate that tells the most.
            if (!is_place(*next) && !asked_.insert(*next).second) {
                close("circular_need", cause_.path, "so each waits for the other",
                      "move one to where the party can reach it first");
                break;
            }
            next = ask(*next);
        }
        if (clauses_.size() > most_clauses) {
            clauses_.erase(clauses_.begin() + 2, clauses_.end() - 4);
            clauses_.insert(clauses_.begin() + 2, "and so on");
        }
        cause_.message = fmt::format("{}", fmt::join(clauses_, "; "));
        return cause_;
    }

private:
    using Next = std::optional<Atom>;

    Next close(const char* code, std::string path, std::string clause, std::string suggestion) {
        clauses_.push_back(std::move(clause));
        cause_ = {std::move(path), {}, std::move(suggestion), code};
        return std::nullopt;
    }

    const Rule& first_rule(Atom atom) const { return prospects_.rules[prospects_.givers[atom].front()]; }
    Atom missing(const Rule& rule) const {
        return *first_where(rule.needs, [&](Atom need) { return !reach_[need]; });
    }
    static bool is_place(Atom atom) { return atom.aspect == Aspect::node || atom.aspect == Aspect::within; }
    std::string place_called(Atom place) const {
        return place.aspect == Aspect::node ? called(plot_.ways, place.index)
                                            : called(plot_.adventure.area(place.index));
    }

    Next ask(Atom atom) {
        if (atom.aspect == Aspect::done) return Atom{Aspect::fires, atom.index};
        if (atom.aspect == Aspect::fires) return ask_hook(atom);
        if (atom.aspect == Aspect::term && plot_.terms[atom.index].is_compound() && !prospects_.givers[atom].empty())
            return missing(first_rule(atom));
        if (atom.aspect > Aspect::done)
            return close("spent_trigger", cause_.path, "what would bring that about has been used up", "");
        if (is_place(atom) || plot_.terms[atom.index].topic <= Topic::town) return ask_way(atom);
        return ask_source(atom);
    }

    Next ask_hook(Atom atom) {
        const Hook& hook = plot_.hooks[atom.index];
        const Atom need = missing(first_rule(atom));
        cause_.path = hook.path;
        if (need.aspect == Aspect::armed && hook.role == Role::completion && hook.quest->failure) {
            return close("quest_failed", hook.path + ".failure",
                         "quest " + quote(hook.quest->id.view()) + " has failed",
                         "allow more for it, or give the party a way round what fails it");
        }
        if (need.aspect == Aspect::armed) {
            return close("spent_trigger", hook.path, called(hook) + " comes only once, and has come already",
                         hook.trigger ? "make it \"repeatable\", or give it a condition that holds it back" : "");
        }
        if (need.aspect == Aspect::term && !(hook.quest && is_made_up(hook.quest->id)))
            clauses_.push_back(called(hook) + " needs " + called(plot_, plot_.terms[need.index]));
        return need;
    }

    /// Of several sources, one that has not been used up is the better clue.
    Next ask_source(Atom atom) {
        const Term& term = plot_.terms[atom.index];
        const auto& givers = prospects_.givers[atom];
        if (term.topic == Topic::elapsed && term.id.empty())
            return close("too_late", term.path, "that moment has passed", "allow more turns, or let it repeat");
        if (givers.empty()) {
            const Fault absence = blame_absence(plot_, term);
            return close(absence.code.c_str(), absence.path, absence.message, absence.suggestion);
        }
        const auto is_used_up = [&](int index) {
            const Atom last = prospects_.rules[index].needs.back();
            return last.aspect == Aspect::fires ? !reach_[{Aspect::armed, last.index}]
                                                : last.aspect == Aspect::stocked && !reach_[last];
        };
        const int* fresh = first_where(givers, [&](int index) { return !is_used_up(index); });
        const Rule& rule = prospects_.rules[fresh ? *fresh : givers.front()];
        const Atom source = rule.needs.front();
        if (source.aspect == Aspect::fires) {
            if (!clauses_.empty() || !is_made_up(term.id))
                clauses_.push_back("that comes from " + called(plot_.hooks[source.index]));
            return source;
        }
        if (source.aspect == Aspect::term) {
            clauses_.push_back("that needs " + called(plot_, plot_.terms[source.index]));
            return source;
        }
        if (fresh && reach_[source] && missing(rule).aspect == Aspect::term) {
            if (rule.site) cause_.path = path_of(plot_.adventure, *rule.site);
            clauses_.push_back("that needs " + called(plot_, plot_.terms[missing(rule).index]));
            return missing(rule);
        }
        if (fresh && reach_[source]) return missing(rule);
        if (!fresh && term.topic != Topic::has && term.topic != Topic::acquired) {
            return close("monsters_gone", path_of(plot_.adventure, *rule.site),
                         "the last of them, in " + place_called(source) + ", are gone already",
                         "let the fight count whenever it comes, or keep the party from it until then");
        }
        if (!fresh)
            return close("item_spent", term.path, "the last has been spent on a toll",
                         "place another, or let a gate leave it with the party");
        if (rule.site) cause_.path = path_of(plot_.adventure, *rule.site);
        subject_ = atom;
        clauses_.push_back((term.topic == Topic::has || term.topic == Topic::acquired || term.topic == Topic::defeated
                                ? quote(term.id.view())
                                : "that") +
                           " is in " + place_called(source));
        return source;
    }

    /// Works back from a place until it meets ground that the party can reach.
    Next ask_way(Atom goal) {
        std::set<Atom> seen{goal};
        std::vector<Atom> beyond{goal};
        const Rule* uncanny = nullptr;
        for (std::size_t i = 0; i < beyond.size(); ++i) {
            for (const int index : prospects_.givers[beyond[i]]) {
                const Rule& rule = prospects_.rules[index];
                const Atom from = rule.needs.front();
                if (is_place(from) && !reach_[from]) {
                    if (seen.insert(from).second) beyond.push_back(from);
                } else if (rule.link != none) {
                    return ask_gate(rule.link);
                } else if (!uncanny) {
                    uncanny = &rule;
                }
            }
        }
        if (!uncanny) return close_off(goal, beyond);
        if (uncanny->site)
            return close("no_way", path_of(plot_.adventure, *uncanny->site),
                         "only a trap's slide leads there, and it cannot be sprung", "add another way");
        clauses_.push_back("only " + called(plot_.hooks[uncanny->needs.front().index]) + " leads there");
        return uncanny->needs.front();
    }

    Next ask_seal(const Link& link) {
        const std::string clause = "the way is by " + called(plot_.ways, link) + ", which is wizard locked";
        const auto& lifters = prospects_.givers[{Aspect::unsealed, link.door->index}];
        const auto& openers = prospects_.givers[{Aspect::door, link.door->index}];
        if (lifters.empty() && openers.size() == 1) {
            return close("wizard_lock", path_of(plot_.ways, link), clause,
                         "have a trigger lift the lock, unless the party is meant to bring a knock spell");
        }
        const Atom opener = prospects_.rules[lifters.empty() ? openers.back() : lifters.front()].needs.front();
        clauses_.push_back(clause + " until " + called(plot_.hooks[opener.index]));
        return opener;
    }

    Next ask_gate(int index) {
        const Link& link = plot_.ways.links[index];
        const Atom need{Aspect::term, plot_.link_gates[index]};
        if (need.index == none || reach_[need]) return ask_seal(link);
        const std::string gate = called(plot_.ways, link);
        if (link.door && (prospects_.givers[need].empty() || asked_.contains(need))) {
            const auto& openers = prospects_.givers[{Aspect::door, link.door->index}];
            if (openers.size() > 1) {
                const Atom opener = prospects_.rules[openers.back()].needs.front();
                clauses_.push_back("the way is by " + gate + ", which " + called(plot_.hooks[opener.index]) + " opens");
                return opener;
            }
        }
        if (need == subject_) {
            return close("key_behind_its_gate", cause_.path, "that is behind " + gate + ", which needs it",
                         "move it to the near side, or add another way in");
        }
        cause_.path = path_of(plot_.ways, link);
        clauses_.push_back("the way is by " + gate + ", which needs " + called(plot_, plot_.terms[need.index]));
        return need;
    }

    const Area* area_of(Atom goal) const {
        if (goal.aspect == Aspect::within) return &plot_.adventure.area(goal.index);
        if (goal.aspect == Aspect::node) return plot_.ways.nodes[goal.index].area();
        const auto* wanted = std::get_if<pattern::AreaEntered>(plot_.terms[goal.index].pattern);
        return wanted ? find_by_id(plot_.adventure.find_level(wanted->dungeon_id, wanted->level_number)->areas,
                                   wanted->area_id)
                      : nullptr;
    }

    Next close_off(Atom goal, const std::vector<Atom>& beyond) {
        const Area* area = area_of(goal);
        const std::string path = area ? path_of(plot_.adventure, *area) : cause_.path;
        if (area && reach_[{Aspect::within, area->index}] && goal.aspect == Aspect::term) {
            return close("no_way", path, "the party can be put there, but that is not entering it",
                         "put it on a cell just outside the area");
        }
        const Cell* taken =
            area ? first_where(area->cells,
                               [&](Cell cell) {
                                   return reach_[{Aspect::node, plot_.ways.node_at(*area->level, cell)}] &&
                                          area->level->at(cell).area != area;
                               })
                 : nullptr;
        if (taken) {
            return close("area_overlapped", path,
                         fmt::format("its cell {} can be reached, but belongs to {}, which is listed first",
                                     called(*taken), called(*area->level->at(*taken).area)),
                         "take that cell out of the earlier area");
        }
        if (plot_.adventure.land && blame_the_map(goal, beyond)) return std::nullopt;
        if (const Link* astray = stairs_astray(beyond)) {
            return close("stairs_into_rock", path_of(plot_.ways, *astray) + ".to_position",
                         fmt::format("{} would lead to that level, but {} is walled all round",
                                     called(plot_.ways, *astray), called(astray->transition->to_position)),
                         "correct the position, or open a side of that cell");
        }
        const bool is_town = goal.aspect == Aspect::term && plot_.terms[goal.index].topic == Topic::town;
        if (!reach_[{Aspect::node, town}] && (is_town || contains(beyond, Atom{Aspect::node, town}))) {
            return close("no_way_back", path, "no way leads back there", "add stairs back, or an entrance");
        }
        return close("no_way", path, "no open edge, door or stairs lead there from where the party can go",
                     "join it to the rest: an edge that is not listed is a wall");
    }

    /// True if the cause is water, or a dungeon that has no hex.
    bool blame_the_map(Atom goal, const std::vector<Atom>& beyond) {
        const Ways& ways = plot_.ways;
        const Land& land = *plot_.adventure.land;
        const auto node_where = [&](auto wanted) -> const Node* {
            const Atom* found = first_where(
                beyond, [&](Atom one) { return one.aspect == Aspect::node && wanted(ways.nodes[one.index]); });
            return found ? &ways.nodes[found->index] : nullptr;
        };
        const Term* term = goal.aspect == Aspect::term ? &plot_.terms[goal.index] : nullptr;
        const bool is_abroad = any_of(
            ways.towns, [&](int node) { return reach_[{Aspect::node, ways.node_at(*ways.nodes[node].hex)}] != 0; });
        const Node* shore = node_where([](const Node& node) { return node.is_outdoors(); });
        if (is_abroad && (shore || (term && term->topic == Topic::hex))) {
            const Hex hex = term && term->topic == Topic::hex ? Hex::from_wire(term->id) : *shore->hex;
            const Entrance* entrance =
                first_where(land.entrances, [&](const Entrance& one) { return one.site->at == hex; });
            close("cut_off",
                  entrance ? wire::member_path("placement.dungeons", entrance->dungeon->id.view()) : cause_.path,
                  "water cuts " + called(land, hex) + " off from the party",
                  "join it to the land, or have a ferry move the party there");
            return true;
        }
        const Node* door = node_where([&](const Node& node) {
            return node.level && node.level->entrance == node.square->cell &&
                   !land.entrance_of(node.level->dungeon->id);
        });
        const Dungeon* dungeon = door ? door->level->dungeon
                                 : term && term->topic == Topic::dungeon
                                     ? find_by_id(plot_.adventure.dungeons, term->id)
                                     : nullptr;
        if (!dungeon || land.entrance_of(dungeon->id)) return false;
        close("not_on_the_map", path_in("dungeons", plot_.adventure.dungeons, *dungeon),
              quote(dungeon->id.view()) + " is on no hex, and nothing else leads into it",
              "give it one: dungeon ID at 0304, or an entry in placement.dungeons");
        return true;
    }

    /// A transition that the party can take to a dead cell, on a level where it wants to be.
    const Link* stairs_astray(const std::vector<Atom>& beyond) const {
        std::set<const Level*> levels;
        for (const Atom atom : beyond)
            levels.insert(atom.aspect == Aspect::node ? plot_.ways.nodes[atom.index].level : nullptr);
        return first_where(plot_.ways.links, [&](const Link& link) {
            return link.transition && reach_[{Aspect::node, link.from}] && plot_.ways.nodes[link.to].out.empty() &&
                   levels.contains(link.to_level);
        });
    }

    const Prospects& prospects_;
    const Plot& plot_;
    const Reach& reach_;
    std::set<Atom> asked_;
    Next subject_;  // The thing whose place is being asked after.
    std::vector<std::string> clauses_;
    Fault cause_;
};

}  // namespace

Fault blame(const Prospects& prospects, const Reach& reach, Atom wanted) {
    return Inquest(prospects, reach).run(wanted);
}

Fault blame_defeat(const Prospects& prospects, const Reach& reach) {
    const Numbered<Hook>& hooks = prospects.plot.hooks;
    for (int goal = 0; goal < hooks.count(); ++goal) {
        if (!hooks[goal].is_goal || !reach[{Aspect::done, goal}]) continue;
        Fault cause = blame(prospects, reach, {Aspect::node, town});
        cause.message =
            "quest " + quote(hooks[goal].quest->id.view()) + " is won only on coming home; " + cause.message;
        if (cause.path.empty()) cause.path = hooks[goal].path;
        return cause;
    }
    return blame(prospects, reach,
                 {Aspect::fires, static_cast<int>(std::ranges::find_if(hooks, &Hook::is_goal) - hooks.begin())});
}

}  // namespace tenfoot::solver
