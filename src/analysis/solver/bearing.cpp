#include "analysis/solver/bearing.hpp"

#include "adventure/mentions.hpp"

/// Works back from an ending and from the gates, through all that could change what they ask about. To keep too much
/// costs only work.
namespace tenfoot::solver {
namespace {

template <class... Thens>
bool is_any_of(const Consequence& consequence) {
    return (std::holds_alternative<Thens>(consequence) || ...);
}

bool moves_the_party(const Consequence& consequence) {
    const auto* hazard = std::get_if<ThenApplyHazard>(&consequence);
    return hazard ? hazard->effect.transition.has_value() : is_any_of<ThenPlaceParty>(consequence);
}

/// Whether it may make a term of that topic come about, or undo it, in a way that `Hook::gives` does not tell.
bool disturbs(const Consequence& consequence, Topic topic) {
    switch (topic) {
        case Topic::coin: return is_any_of<ThenGrantCoins, ThenRemoveCoins>(consequence);
        case Topic::effect: return is_any_of<ThenApplyHazard, ThenLiftModifier>(consequence);
        case Topic::belief: return is_any_of<ThenSetTrapState>(consequence);
        case Topic::member:
        case Topic::company:
            return is_any_of<ThenJoinParty, ThenLeaveParty, ThenCheckLoyalty, ThenDamageMember, ThenApplyHazard>(
                consequence);
        case Topic::defeated:
        case Topic::meeting:
        case Topic::gone:
        case Topic::calm:
            return is_any_of<ThenResolveArea, ThenEndEncounter, ThenSpawnMonsters, ThenSpawnNpcParty>(consequence);
        default: return false;
    }
}

class Bearing {
public:
    Bearing(const Plot& plot, const Hook& ending) : plot_(plot), needed_(plot.terms.size()) {
        has_teleports_ =
            any_of(plot.hooks, [](const Hook& hook) { return any_of(hook.consequences, moves_the_party); });
        for (const int gate : plot.link_gates) need(gate);
        keep(ending);
        const auto consider = [&](const Hook& hook) {
            if (!kept.contains(hook.stamp()) && bears(hook)) keep(hook);
        };
        for (std::size_t before = 0; std::exchange(before, found_) != found_;) {
            // Each way in turn, since a chain of triggers is usually written in one order or the other.
            std::for_each(plot.hooks.rbegin(), plot.hooks.rend(), consider);
            std::ranges::for_each(plot.hooks, consider);
            for_each_feature(plot.adventure, [&](const Feature& feature, const Where&) {
                for (const Use& use : plot.uses_of(feature)) look_at(use);
            });
        }
    }

    std::set<Text> kept;

private:
    void need(int index) {
        if (index == none || std::exchange(needed_[index], 1) != 0) return;
        ++found_;
        const Term& term = plot_.terms[index];
        for (const Part part : term.parts) need(part.term);
        if (term.topic == Topic::has || term.topic == Topic::acquired || term.topic == Topic::sold)
            items_.insert(term.id);
        if (plot_.flags.contains(term.id)) flags_.insert(term.id);
        if (const auto found = plot_.draughts.find(index); found != plot_.draughts.end()) {
            for (const Id& item : found->second) need(plot_.find(Topic::has, item));
        }
        if (!topics_.insert(term.topic).second || !disturbs(ThenResolveArea{}, term.topic)) return;
        // Whether monsters are there to be met may hang on any of these.
        Terms known = plot_.terms;
        for_each_condition(plot_.adventure, [&](const Requirement& condition, Decides what, const Where& at) {
            if (what == Decides::presence) need(known.mention(condition, at.path()));
        });
    }

    /// A quest is kept whole.
    void keep(const Hook& hook) {
        kept.insert(hook.stamp());
        ++found_;
        for (const Hook& part : hook.quest ? std::span(plot_.hooks) : std::span(&hook, 1)) {
            if (part.stamp() != hook.stamp()) continue;
            need(part.cue);
            for (const int fact : part.facts) need(fact);
        }
    }

    bool is_needed(int term) const { return term != none && needed_[term] != 0; }

    void look_at(const Use& use) {
        const bool matters = plot_.is_watched(use.feature) ||
                             any_of(use.cues, [&](int cue) { return is_needed(cue); }) ||
                             any_of(use.cues_if_wrong, [&](int cue) { return is_needed(cue); });
        bool spends = false;
        plot_.terms.for_each_plain(use.gate, [&](int fact, bool) {
            const Term& term = plot_.terms[fact];
            spends = spends || (use.takes_items && term.topic == Topic::has && items_.contains(term.id)) ||
                     (term.topic == Topic::coin && topics_.contains(Topic::coin));
        });
        if (matters || spends) need(use.gate);
        // The search tries a use only for what it sets off.
        for (const int cue : spends ? use.cues : TermList()) {
            for (const int hook : plot_.terms[cue].hooks) {
                if (!kept.contains(plot_.hooks[hook].stamp())) keep(plot_.hooks[hook]);
            }
        }
    }

    bool bears(const Hook& hook) const {
        return any_of(hook.gives, [&](int term) { return is_needed(term); }) ||
               any_of(hook.consequences, [&](const Consequence& each) { return bears(each, hook); });
    }

    bool bears(const Consequence& consequence, const Hook& hook) const {
        // Wounds that the party need not take, it can rest away.
        const Topic cue = hook.cue == none ? Topic::town : plot_.terms[hook.cue].topic;
        const bool is_by_choice = (cue == Topic::used || cue == Topic::baffled) && !is_needed(hook.cue);
        const auto judge = [&]<class Then>(const Then& then) -> bool {
            if constexpr (requires { then.key; }) {
                return flags_.contains(then.key);
            } else if constexpr (std::same_as<Then, ThenRemoveItem>) {
                return items_.contains(then.item_id);
            } else if constexpr (std::same_as<Then, ThenSetDoorState>) {
                return plot_.is_barrable(*plot_.door_of(then));
            } else if constexpr (std::same_as<Then, ThenSetTrapState>) {
                return plot_.is_watched(
                    plot_.adventure.find_site(then.dungeon_id, then.level_number, then.area_id, then.feature_id));
            } else if constexpr (std::same_as<Then, ThenApplyHazard>) {
                const TrapEffect& effect = then.effect;
                const bool wounds = effect.damage_dice || effect.fall_feet;
                return effect.transition || effect.kills || effect.condition || (wounds && !is_by_choice) ||
                       flags_.contains(then.failed_flag);
            } else if constexpr (std::same_as<Then, ThenDamageMember>) {
                return !is_by_choice;
            } else if constexpr (std::same_as<Then, ThenSpawnMonsters> || std::same_as<Then, ThenSpawnNpcParty>) {
                return has_teleports_;  // An encounter keeps the party from being moved.
            } else {
                return std::same_as<Then, ThenPlaceParty> || std::same_as<Then, ThenLoseAdventure> ||
                       std::same_as<Then, ThenAdvanceTime>;
            }
        };
        return std::visit(judge, consequence) ||
               any_of(topics_, [&](Topic topic) { return disturbs(consequence, topic); });
    }

    const Plot& plot_;
    Numbered<char> needed_;
    std::set<Topic> topics_;
    std::set<Id> items_;
    std::set<Text> flags_;
    std::size_t found_ = 0;
    bool has_teleports_ = false;
};

}  // namespace

std::set<Text> without_bearing_on(const Plot& plot, const Hook& ending) {
    const Bearing bearing(plot, ending);
    std::set<Text> idle;
    for (const Hook& hook : plot.hooks) {
        if (!bearing.kept.contains(hook.stamp())) idle.insert(hook.stamp());
    }
    return idle;
}

}  // namespace tenfoot::solver
