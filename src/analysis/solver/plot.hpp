#pragma once

#include <set>

#include "analysis/solver/windfalls.hpp"

/// Who listens for what, and which things it matters in what order the party does.
namespace tenfoot::solver {

enum class Role : std::uint8_t { trigger, activation, objective, completion, failure };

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
    std::vector<int> enables;  ///< An activation's objectives and failure, or an objective's completion.
    int activation = none;     ///< What must have been set off first.

    bool is_goal = false;
    bool material = false;  ///< It may have a bearing on the goal.
    bool choosy = false;    ///< Its event may come too early, and be wasted.
    bool lossy = false;     ///< Setting it off may lose something, so the search must try both ways.

    bool once() const { return !trigger || !trigger->repeatable; }
    const Text& stamp() const { return trigger ? trigger->stamp : quest->stamp; }
    bool concludes() const { return role == Role::completion && quest->concludes_adventure; }
    /// Its `lose_adventure`, or null.
    const LoseAdventure* doom() const;
};

/// One thing that can be done with a custom feature.
struct Use {
    const Feature* feature = nullptr;
    const FeatureUse* written = nullptr;  ///< Null for a feature that has none.
    int gate = none;                      ///< All that it takes to be shown, to yield and to be paid for.
    TermList cues;
    TermList cues_if_wrong;
    bool takes_items = false;
};

/// How the adventure's consequences write one flag.
struct FlagUse {
    std::set<FlagValue> values;
    std::optional<std::int64_t> highest_roll;
    std::int64_t added = 0;  ///< By all its increments; `limits::wealth` if any can recur.
    std::vector<int> writers;

    /// No integer that it holds is greater.
    std::int64_t ceiling() const;
};

/// A row of a wandering table, and the face that every later die shows.
struct Summons {
    DiceExpr dice = d20;
    int row = 0;
    int face = 0;
    bool is_conditional = false;
    int sub_row = 0;  ///< In the book's tables for the open, the d12 that follows the d8.
};

/// Whether the search gets members killed. That makes every fight matter, so it is tried last.
enum class Deaths : std::uint8_t { shunned, courted };

/// Its id among monsters, or `npc:CLASS`.
Id kind_of(const Creature& foe);

class Plot {
public:
    /// The goal is the hook with this path or, if that is empty, any quest that concludes the adventure.
    /// The triggers and quests whose stamps are `overlooked` still run, but the search takes no notice of them.
    explicit Plot(const Ways& ways, const std::string& goal = {}, Deaths deaths = Deaths::shunned,
                  const std::set<Text>& overlooked = {});

    int find(Topic topic, const Text& id = {}, std::optional<FlagValue> value = {}) const {
        return terms.find(topic, id, std::move(value));
    }
    /// The events of arriving at a node of `level`, which is null for a town or a hex.
    TermList arrival_cues(int from, int to, const Level* level) const;
    /// The event and the fact of gaining an item.
    TermList gain_of(const Id& item) const;
    TermList gain_of(const Goods& goods) const;
    TermList contents_of(const Feature& cache) const;
    /// What may come of meeting a monster of this kind, or `npc:CLASS`; and the area's monsters.
    TermList meeting_with(const Id& kind) const;
    TermList meeting_with(const Creature& foe) const;
    TermList meeting_with(const KeyedMonster& line, bool retinue) const;
    TermList meeting_in(const Area& area) const;
    /// The effects that it lays.
    TermList marks_of(const TrapEffect& effect) const;
    /// Null unless the term is one's.
    const Windfall* windfall_of(int term) const;
    const Door* door_of(const SetDoorState& change) const;
    std::span<const Use> uses_of(const Feature& feature) const;
    int gate_of(const Door& door) const { return door_gates_[door.index]; }
    /// What its monsters require.
    int gate_of(const Area& area) const { return lair_gates_[area.index]; }

    // Judgements (judgement.cpp).

    bool is_material(int term) const;
    /// Whether something that matters may need the fact to be false.
    bool is_shunned(int term) const;
    bool may_lose_by(int term) const;
    /// For an event that comes only once: whether it matters when.
    bool timing_matters(int term) const;
    /// Whether it matters when, how and if its monsters are fought.
    bool timing_matters(const Area& area) const;
    /// The same for those of the open encounter.
    bool encounter_matters(const Game& game) const;
    /// Whether what is rolled on first coming there may matter.
    bool has_a_windfall(const Area& area) const;
    /// Whether anything but luck may keep the party from opening it.
    bool is_barrable(const Door& door) const { return door.requires_ || sealed.contains(&door); }
    /// Whether a door that yields now may later refuse.
    bool may_shut_again(const Door& door) const;
    /// Whether springing its trap, or knowing of it, may matter.
    bool is_watched(const Site* site) const;
    /// Whether the party can do anything that cannot be undone.
    bool has_risks() const;

    const Ways& ways;
    const Adventure& adventure;
    Terms terms;
    Numbered<Hook> hooks;
    std::vector<int> monster_terms;  ///< Those whose topic is `defeated` or `meeting`.
    /// The most hooks that wait for any one event.
    std::int64_t busiest_cue = 0;
    Numbered<TermList> link_cues;
    Numbered<int> link_gates;
    /// Nothing that happens can part two nodes of one zone.
    Numbered<int> zones;
    std::map<Text, FlagUse> flags;
    /// For each counted flag that matters: no greater number makes a difference.
    std::map<Text, std::int64_t> counters;
    std::set<const Door*> shut_by_hooks;
    std::set<const Door*> sealed;  ///< Those that have, or may be given, a wizard lock.
    std::vector<Windfall> windfalls;
    /// The dice that bring each term in the open, by the term and `habitat_of`. They are found when first asked for.
    mutable std::map<std::pair<int, int>, std::vector<Summons>> open_summons;
    /// For an effect: the magic items that give it.
    std::map<int, std::vector<Id>> draughts;

    int light = none;
    int fatigue = none;
    bool courts_death = false;
    bool is_hopeful = false;     ///< A windfall matters.
    bool minds_loyalty = false;  ///< It may matter whether a retainer stays.

    bool is_timed = false;       ///< Something that matters waits for the clock.
    bool heeds_period = false;   ///< Something that matters asks whether it is day.
    bool heeds_stance = false;   ///< It may matter how monsters react.
    bool heeds_poverty = false;  ///< It may help to have few coins.
    bool hurts = false;          ///< There are wounds that no luck avoids.

private:
    int add_hook(Hook hook, const Pattern* pattern, const char* pattern_field, std::span<const Requirement> conditions);
    void add_quest(const Quest& quest, const std::string& path);
    void note_writes(int hook);
    TermList mention_each(std::span<const Requirement> conditions, const std::string& list);
    int add_gate(const Gate& gate, const std::string& path);
    void stand_guard(int gate, const std::function<bool(const Term&)>& may_shun);
    void add_ways();
    void add_use(const Feature& feature, const FeatureUse* written, const std::string& path);
    bool is_latch(const Use& use, const Term& fact) const;
    void add_lairs();
    void mention_the_rest();
    void mention_draughts();
    void trace_consequences(Hook& hook);
    TermList results_of_writing(const Text& key, std::int64_t least, std::int64_t most) const;

    void judge();
    bool is_unsteady(const Text& flag) const;
    bool may_lose_through(const Consequence& consequence, const Hook& hook) const;
    bool spread_judgement(Hook& hook) const;
    void note_what_is_heeded();
    void count_tolls();

    std::map<const Feature*, std::vector<Use>> uses_;
    Numbered<int> door_gates_;
    Numbered<int> lair_gates_;
};

/// A trap that springs whatever the die shows.
inline bool is_certain(const Site* site) { return site && site->trap && site->trap->chance_in_six == 6; }

}  // namespace tenfoot::solver
