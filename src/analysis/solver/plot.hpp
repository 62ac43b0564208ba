#pragma once

#include <map>
#include <set>

#include "analysis/solver/ways.hpp"

/// Who listens for what, and which things it matters in what order the party does.
namespace tenfoot::solver {

/// The events of `Pattern` and then the facts of `Requirement`, each in its variant's order.
enum class Topic : std::uint8_t { area, level, dungeon, town, acquired, defeated, flag_set, used, has, flag, effect };

struct TermKey {
    Topic topic = Topic::town;
    Text id;
    std::optional<FlagValue> value;

    friend auto operator<=>(const TermKey&, const TermKey&) = default;
};

/// An event that something listens for, or a fact that something asks about.
struct Term : TermKey {
    const Pattern* pattern = nullptr;  ///< The first mention. A fact has `requirement` in its place.
    const Requirement* requirement = nullptr;
    std::string path;
    std::vector<int> hooks;
    int gates = 0;
    int tolls = 0;
    /// For an item: more units than this cannot help.
    std::int64_t enough = 1;
};
using TermList = SmallVector<int, 3>;

enum class Role : std::uint8_t { trigger, activation, objective, completion };

/// A trigger, or one part of a quest.
struct Hook {
    Role role = Role::trigger;
    const Trigger* trigger = nullptr;
    const Quest* quest = nullptr;
    const Objective* objective = nullptr;
    std::string path;
    int cue = none;  ///< A completion has none.
    TermList facts;
    std::span<const Consequence> consequences;
    TermList gives;            ///< The events and facts that its consequences bring about.
    std::vector<int> enables;  ///< An activation's objectives, or an objective's completion.

    bool material = false;  ///< It may have a bearing on victory.
    bool choosy = false;    ///< Its event may come too early, and be wasted.
    bool lossy = false;     ///< Setting it off may lose something, so the search must try both ways.

    bool once() const { return !trigger || !trigger->repeatable; }
    bool wins() const { return role == Role::completion && quest->concludes_adventure; }
};

class Plot {
public:
    explicit Plot(const Ways& ways);

    /// `none` if nothing cares.
    int find(Topic topic, const Text& id = {}, std::optional<FlagValue> value = {}) const;
    int find(const Requirement& requirement) const;
    /// The events of arriving at a node of `level`, which is null for the town.
    TermList arrival_cues(int from, int to, const Level* level) const;
    /// The event and the fact of gaining an item.
    TermList gain_of(const Id& item) const;
    TermList contents_of(const Feature& cache) const;
    TermList defeats_in(const Area& area) const;
    const Door* door_of(const SetDoorState& change) const;

    bool is_material(int term) const;
    bool may_lose_by(int term) const;
    /// For an event that comes only once: whether it matters when.
    bool timing_matters(int term) const;
    /// Whether it matters when, and if, its monsters are fought.
    bool timing_matters(const Area& area) const;
    /// Whether a gate that yields now may later refuse.
    bool may_shut_again(const Gate& gate) const;
    /// Whether the party can do anything that cannot be undone.
    bool has_risks() const;

    const Ways& ways;
    const Adventure& adventure;
    Numbered<Term> terms;
    Numbered<Hook> hooks;
    std::vector<int> defeat_terms;  ///< Those whose topic is `defeated`.
    /// The most hooks that wait for any one event.
    std::int64_t busiest_cue = 0;
    Numbered<TermList> link_cues;
    /// Nothing that happens can part two nodes of one zone.
    Numbered<int> zones;
    std::map<Text, std::set<FlagValue>> flags_written;
    std::set<Text> flags_asked;
    std::set<const Door*> shut_by_hooks;
    int light = none;

private:
    int mention(TermKey key, const std::string& path);
    int mention(const Requirement& requirement, const std::string& path);
    int add_hook(Hook hook, const Pattern* pattern, const char* pattern_field, std::span<const Requirement> conditions);
    void add_quest(const Quest& quest, const std::string& path);
    void add_gate(const Gate& gate, const std::string& path);
    void add_defeats(TermList& defeats, const Id& template_id, bool retinue) const;
    void trace_consequences(Hook& hook);
    void judge_consequences(Hook& hook) const;
    bool spread_judgement(Hook& hook) const;
    void count_tolls();

    std::map<TermKey, int> index_;
};

}  // namespace tenfoot::solver
