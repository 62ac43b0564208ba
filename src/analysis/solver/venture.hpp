#pragma once

#include "analysis/solver/luck.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

/// A game that the search plays. It is the real engine, with the real interpreter, on dice that the search chooses.
namespace tenfoot::solver {

enum class Act : std::uint8_t {
    go,         ///< Take a link.
    slip_past,  ///< Pay a toll, go through, and let the door shut.
    spring,     ///< Open a door, for its trap.
    spike,
    take,
    use,
    guess,  ///< Answer a riddle wrongly.
    buy,
    sell,
    hire,
    dismiss,
    pay_off,  ///< Come home, and settle with the retainers.
    recruit,
    abandon,
    plunder,  ///< Take treasure that has been rolled.
    consume,  ///< Use a magic item, for its effect.
    toil,     ///< Work until tired.
    drop,
    shed_coins,
    pick_up,
    retake,
    find_trap,
    disarm,
    wait,     ///< For a term of time, or else for so many turns.
    recover,  ///< Rest until every wound has healed.
    summon,
    relight,  ///< Go by light, or stop doing so.
    fight,
    flee,
    cull,    ///< Slay one monster, and flee.
    settle,  ///< End the encounter with some other outcome.
    parley,
    attack,
    linger,  ///< Let a round of stand-off pass.
    perish,  ///< Lose a member in the fight.
};

/// Going to `node` by ways that lose nothing, and doing one thing there.
struct Move {
    Act act = Act::go;
    int node = none;  ///< Wherever the party is, if none.
    int link = none;
    const Feature* feature = nullptr;
    int term = none;                    ///< The item, the monster, the sum or the moment.
    SmallVector<const Site*, 1> falls;  ///< The traps that the party springs.
    Summons summons;
    const Use* use = nullptr;
    const Site* site = nullptr;  ///< Whose trap is looked for.
    int turns = 0;
    EncounterOutcome outcome = EncounterOutcome::victory;
    std::optional<Period> period;  ///< What is waited for on the spot, first.
    Choices choices;
    Id subject;  ///< The member, the item or the rolled cache.
};

using Moves = std::vector<Move>;

/// Thrown when the work allowed has been done.
struct OutOfWork {};

/// What the ventures of one search share.
struct Workshop {
    explicit Workshop(const Plot& story) : plot(story), marks(story.ways.nodes.size()), luck(story) {}

    void spend(std::int64_t work) {
        if ((work_left -= work) < 0) throw OutOfWork();
    }
    /// A stamp that no node has yet.
    int fresh_stamp() { return ++stamps; }

    struct Mark {
        int stamp = 0;
        int link = none;
        int length = 0;  ///< Of the way there.
    };

    const Plot& plot;
    Numbered<Mark> marks;
    Luck luck;
    /// The first with a bearing on victory that was passed over, because it came too late in a chain.
    const Hook* cut_off = nullptr;
    /// The dice that have been found for a windfall: by the place, the command, its dice, and those already forced.
    std::map<std::tuple<int, CommandTag, Fortune, Fortune, const Windfall*>, std::optional<Fortune>> catches;
    std::set<const Windfall*> landed;   ///< In the moves that have been logged.
    std::vector<HexDirection> marched;  ///< The sides of hexes that those have crossed.
    /// Every turn counts, so no move is safe, and the clock is part of each state.
    bool against_the_clock = false;
    std::int64_t work_left = 0;
    int stamps = 0;
};

enum class Passage : std::uint8_t { barred, free, risky };

class Venture {
public:
    Venture(Workshop& shop, Game start);

    /// False if the engine refused, and the venture is then of no more use. Commands are appended to `log`, if given.
    bool make(const Move& move, std::vector<LuckyCommand>* log = nullptr);
    /// Calls `visit(the venture after it, the move)` for each way that the dice can take a move, until one is true.
    bool for_each_outcome(const Move& move, const std::function<bool(Venture, const Move&)>& visit) const;

    const Game& game() const { return session_.game(); }
    Workshop& shop() const { return *shop_; }
    int node() const { return shop_->plot.ways.node_of(game()); }
    /// Whether the game has ended as the plot's goal would have it.
    bool has_won() const { return won_; }
    int commands() const { return commands_; }

    /// Whether the link can be taken now, and if so whether that may lose something.
    Passage passage(int link) const;
    /// Whether the hook would be set off by its event, at the right time of day.
    bool is_ready(const Hook& hook) const;
    /// Whether the event would set off a hook that may lose something.
    bool is_risky(int cue) const;
    bool fact_holds(int term) const;
    /// Whether a gate would yield, at the right time of day and with a light lit for it. `none` always does.
    bool would_yield(int gate) const { return gate == none || may_hold({gate}, true); }
    /// Whether it is open, and will not swing shut.
    bool stands_open(const Door& door) const;
    /// Whether no luck would keep its trap from springing on this trigger.
    bool is_sure_to_spring(const Site* site, TrapTrigger trigger) const;
    std::int64_t count(const Id& item) const;
    std::vector<Id> retainers() const;
    /// Whether the dice that might bring something rare there are yet to be rolled.
    bool is_unrolled(const Area& area) const;

private:
    bool may_hold(Part fact, bool with_a_light) const;
    bool wants_light(int gate) const;
    /// Whether spawned monsters were left alive there, to be met again.
    bool is_haunted(const Node& place) const;

    // Acting (acts.cpp).
    bool carry_out(const Move& move);
    bool walk_to(int goal);
    bool await(Period period, const Move& move);
    bool rest_until(Rounds clock);
    bool recover();
    bool cross(const Link& link, const Site* fall = nullptr);
    bool open(const Link& link, const Site* fall = nullptr);
    bool search(SearchKind kind);
    /// Finds it if it is hidden, and climbs to it if it is out of reach.
    bool reach(const Feature& feature);
    bool use(const Move& move, const Site* fall);
    bool sell(const Id& item);
    bool consume(const Id& item, int effect);
    bool work();
    bool drop(const Id& item, std::int64_t most);
    bool summon(const Move& move);
    bool fight(const Id* only_one_of = nullptr);
    /// Wins the fights that cannot matter. One that may is left open, or escaped if the party is only `passing`.
    bool clear_encounters(bool passing);

    // On a hex map (overland.cpp).
    bool cross_country(const Link& link, const Site* fall);
    bool march(const Link& link);
    /// Camps first, if the hex could not be crossed today. Gives the rounds that crossing it takes.
    std::optional<Rounds> ready_to_march(const Link& link);
    bool summon_in_the_open(const Move& move);

    // Company (losses.cpp).
    bool hire();
    bool perish(const Id& member);

    // Windfalls (angling.cpp).
    bool is_hoping_for(const Windfall& windfall) const;
    std::optional<Fortune> angle(const CommandRef& command);

    /// Has the lantern burning, or not, as the party likes or the command needs; and then sends it.
    bool play(const CommandRef& command, bool needs_light = false, bool attempt = false, const Site* fall = nullptr);
    bool send(const CommandRef& command);
    void note(const Event& event);
    void tend_light(bool wanted, Rounds lasting);

    Workshop* shop_;
    Session session_;
    Id thief_;
    std::vector<LuckyCommand>* log_ = nullptr;
    bool lit_ = false;
    bool won_ = false;
    int commands_ = 0;
};

}  // namespace tenfoot::solver
