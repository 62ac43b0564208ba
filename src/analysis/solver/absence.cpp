#include <fmt/format.h>

#include <ranges>

#include "analysis/solver/blame.hpp"
#include "analysis/solver/premise.hpp"
#include "analysis/solver/words.hpp"
#include "base/suggest.hpp"

/// What to say of something that nothing in the adventure gives.
namespace tenfoot::solver {
namespace {

Fault blame_flag(const Plot& plot, const Term& term) {
    const auto written = plot.flags.find(term.id);
    if (written == plot.flags.end()) {
        NearestName nearest(term.id.view());
        for (const auto& [key, use] : plot.flags | std::views::take(1'000)) nearest.offer(key.view());
        return {term.path, "nothing sets the flag " + quote(term.id.view()),
                nearest.name().empty() ? "add a set_flag to a trigger or a reward" : nearest.suggestion(),
                "flag_never_set"};
    }
    const FlagUse& use = written->second;
    if (term.topic == Topic::count || use.values.empty()) {
        return {term.path,
                fmt::format("the flag {} counts to {} at most, and never comes to {}", quote(term.id.view()),
                            use.ceiling(), called(*term.value)),
                "ask for less, or make a trigger that adds to it \"repeatable\"", "counter_never_reached"};
    }
    std::vector<std::string> values;
    for (const FlagValue& value : use.values) values.push_back(called(value));
    return {term.path,
            fmt::format("the flag {} is only ever set to {}, never to {}", quote(term.id.view()),
                        fmt::join(values, " or "), called(*term.value)),
            R"(write the same value in both places: true, "true" and 1 all differ)", "flag_value_never_set"};
}

}  // namespace

Fault blame_absence(const Plot& plot, const Term& term) {
    const std::string id = quote(term.id.view());
    if (const std::optional<std::string> means = beyond_premise(plot, term))
        return {term.path, "that would take " + *means, "give the party a way that does not depend on it",
                "takes_more"};
    switch (term.topic) {
        case Topic::elapsed:
            if (term.id.empty()) return {term.path, "that moment has passed", "", "too_late"};
            [[fallthrough]];
        case Topic::count:
        case Topic::flag:
        case Topic::flag_set: return blame_flag(plot, term);
        case Topic::sold:
            return {term.path, "nobody in town buys valuables", "add a treasure_buyer to offered_services", "no_buyer"};
        case Topic::belief:
            return {term.path, "no thief disarms a room's trap, and no trigger does", "ask whether it is \"found\"",
                    "condition_never_holds"};
        case Topic::gone:
        case Topic::calm:
        case Topic::meeting:
        case Topic::defeated:
            return {term.path, "the monster " + id + " is in no area, wandering table or spawn",
                    "put it in an area's encounter", "monster_never_met"};
        case Topic::effect:
            return {term.path, "nothing here gives the effect " + id, "a burning torch or lantern is \"light\"",
                    "effect_never_active"};
        case Topic::member:
            if (term.id.empty())
                return {term.path, "no such character can be", "ask for a lower level", "condition_never_holds"};
            [[fallthrough]];
        case Topic::company:
            return {term.path, "no trigger or reward brings that about for " + id,
                    "give one a join_party, or a leave_party", "companion_never_comes"};
        case Topic::baffled:
        case Topic::used:
            return {term.path, "that feature is on no cell of its area", "correct its cell", "stray_feature"};
        default:
            return {term.path, id + " is in no cache that can be found, and is neither granted nor sold",
                    "put it in a feature of kind \"treasure_cache\"", "item_never_placed"};
    }
}

}  // namespace tenfoot::solver
