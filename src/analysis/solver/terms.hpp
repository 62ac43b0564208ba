#pragma once

#include <map>

#include "analysis/solver/ways.hpp"

/// The events that something waits for and the facts that something asks about, each named once.
namespace tenfoot::solver {

enum class Topic : std::uint8_t {
    // Events.
    area,
    level,
    dungeon,
    hex,
    town,
    acquired,
    defeated,
    flag_set,
    used,
    baffled,  ///< A riddle is answered wrongly.
    sold,
    twilight,
    elapsed,
    meeting,
    company,  ///< Someone joins, leaves or dies.
    // Facts.
    has,
    flag,
    count,
    effect,
    period,
    gone,
    calm,
    coin,
    belief,
    member,
    // Facts that are made of others.
    all,
    any,
};

struct TermKey {
    Topic topic = Topic::town;
    Text id;
    std::optional<FlagValue> value;

    friend auto operator<=>(const TermKey&, const TermKey&) = default;
};

using TermList = SmallVector<int, 3>;

struct Part {
    int term = none;
    bool negated = false;
};

struct Term : TermKey {
    const Pattern* pattern = nullptr;        ///< An event's first mention.
    std::optional<Requirement> requirement;  ///< A plain fact's, not negated.
    std::vector<Part> parts;
    std::string path;

    std::vector<int> hooks;   ///< Those that it sets off, or that ask about it.
    int gates = 0;            ///< How many ways, uses and lairs ask about it.
    int tolls = 0;            ///< How many things use it up.
    bool is_removed = false;  ///< A consequence is among them.
    /// For an item: more units than this cannot help.
    std::int64_t enough = 1;
    /// A way or a use, or these hooks, may need it to be false.
    bool shunned_by_gate = false;
    std::vector<int> shunned_by;

    bool is_fact() const { return topic >= Topic::has; }
    bool is_compound() const { return topic >= Topic::all; }
    bool is_of_time() const { return topic == Topic::twilight || topic == Topic::elapsed; }
    /// Whether the search must choose when, and if, to bring it about.
    bool is_delicate() const;
};

class Terms : public Numbered<Term> {
public:
    explicit Terms(const Adventure& adventure) : adventure_(&adventure) {}

    /// `none` if nothing cares.
    int find(Topic topic, const Text& id = {}, std::optional<FlagValue> value = {}) const;
    /// Whatever their values.
    TermList about(Topic topic, const Text& id) const;
    bool has_any(Topic topic) const;

    int mention(const Pattern& pattern, const std::string& path);
    int mention(const Requirement& requirement, const std::string& path);
    /// The fact that they all hold: `none` for no facts, and the one itself for one.
    int mention_all(const TermList& facts, const std::string& path);

    /// Calls `visit(term, negated)` for each plain fact that this one is made of.
    void for_each_plain(int term, const std::function<void(int, bool)>& visit, bool negated = false) const;
    bool involves(int term, Topic topic, const Text& id = {}) const;

private:
    int intern(TermKey key, const std::string& path);
    int compound(Topic topic, std::vector<Part> parts, const std::string& path);
    template <class Plain>
    Part plain(Plain wanted, const std::string& path);

    const Adventure* adventure_;
    std::map<TermKey, int> index_;
};

/// `DUNGEON:LEVEL`, with which the `ref` of each of its sites begins.
Text level_ref(const Id& dungeon_id, int number);
/// The `ref` of the area, or else the feature, that a command or a condition names.
Text site_ref(const Id& dungeon_id, int number, const std::optional<Id>& area_id,
              const std::optional<Id>& feature_id = {});

/// The same for a town's feature. The home town has no id.
Text town_feature_ref(const Id& town_id, const Id& feature_id);
/// Whether the term asks about a flag that other adventures on the same map may write.
bool is_of_the_region(const Adventure& adventure, const Term& term);

/// Adds them unless they are `none`, or there already.
void add_term(TermList& list, int term);
void add_terms(TermList& list, const TermList& more);

}  // namespace tenfoot::solver
