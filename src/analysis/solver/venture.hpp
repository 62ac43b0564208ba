#pragma once

#include "analysis/solver/chance.hpp"
#include "tenfoot/crawl/session.hpp"

/// A game that the search plays. It is the real engine, with the real interpreter, on dice that the search chooses.
namespace tenfoot::solver {

enum class Act : std::uint8_t {
    go,         ///< Take a link.
    slip_past,  ///< Pay a toll, go through, and let the door shut.
    spring,     ///< Open a door, for its trap's slide.
    spike,
    take,
    use,
    buy,
    drop,
    pick_up,
    retake,
    summon,
    relight,  ///< Go by light, or stop doing so.
    fight,
    flee,
    cull,  ///< Slay one monster, and flee.
};

/// Going to `node` by ways that lose nothing, and doing one thing there.
struct Move {
    Act act = Act::go;
    int node = none;  ///< Wherever the party is, if none.
    int link = none;
    const Feature* feature = nullptr;
    int term = none;                    ///< The item or the monster.
    SmallVector<const Site*, 1> falls;  ///< The traps whose slides the party takes.
    Summons summons;
};
using Moves = std::vector<Move>;

/// Thrown when the work allowed has been done.
struct OutOfWork {};

/// Dice that pass every test and spring no trap, unless told otherwise.
class Luck {
public:
    Luck() = default;
    Luck(const Luck&) = delete;
    Luck& operator=(const Luck&) = delete;

    void bless(Game& game);

    const Game* game = nullptr;
    int attempts = 0;            ///< So many of the next dice of exploring must roll low.
    const Site* fall = nullptr;  ///< Dice of exploring roll low until the party has come down this one's slide.
    std::optional<Summons> summons;
    int summoning_dice = 0;  ///< How many have been rolled for it.
    std::vector<int> faces;

private:
    struct Script final : DiceScript {
        Script(Luck& owner, Stream its_stream) : luck(owner), stream(its_stream) {}
        std::optional<int> face(int sides) override;

        Luck& luck;
        Stream stream;
    };
    bool is_falling() const;
    int summoning_face(int sides);

    std::array<Script, 4> scripts_{
        {{*this, lucky_streams[0]}, {*this, lucky_streams[1]}, {*this, lucky_streams[2]}, {*this, lucky_streams[3]}}};
};

/// What the ventures of one search share.
struct Workshop {
    explicit Workshop(const Plot& story) : plot(story), marks(story.ways.nodes.size()) {}

    void spend(std::int64_t work) {
        if ((work_left -= work) < 0) throw OutOfWork();
    }
    /// A stamp that no node has yet.
    int fresh_stamp() { return ++stamps; }

    struct Mark {
        int stamp = 0;
        int link = none;
    };
    const Plot& plot;
    Numbered<Mark> marks;
    Luck luck;
    /// The first with a bearing on victory that was passed over, because it came too late in a chain.
    const Hook* cut_off = nullptr;
    std::int64_t work_left = 0;
    int stamps = 0;
};

enum class Passage : std::uint8_t { barred, free, risky };

class Venture {
public:
    Venture(Workshop& shop, Game start);

    /// False if the engine refused, and the venture is then of no more use. Commands are appended to `log`, if given.
    bool make(const Move& move, std::vector<LuckyCommand>* log = nullptr);

    const Game& game() const { return session_.game(); }
    Workshop& shop() const { return *shop_; }
    int node() const { return shop_->plot.ways.node_of(game()); }
    bool has_won() const { return game().ending == Ending::victory; }
    int commands() const { return commands_; }

    /// Whether the link can be taken now, and if so whether that may lose something.
    Passage passage(int link) const;
    /// Whether the hook would be set off by its event.
    bool is_ready(const Hook& hook) const;
    /// Whether the event would set off a hook that may lose something.
    bool is_risky(int cue) const;
    bool fact_holds(int term) const;
    /// Whether it is open, and will not swing shut.
    bool stands_open(const Door& door) const;
    std::int64_t count(const Id& item) const;

private:
    bool carry_out(const Move& move);
    bool walk_to(int goal);
    bool cross(const Link& link, const Site* fall = nullptr);
    bool open(const Link& link, const Site* fall = nullptr);
    /// Climbs to it, if it is out of reach.
    bool reach(const Feature& feature);
    bool drop(const Id& item, std::int64_t most);
    bool summon(const Summons& summons);
    bool fight(const Id* only_one_of = nullptr);
    /// Wins the fights that cannot matter. One that may is left open, or escaped if the party is only `passing`.
    bool clear_encounters(bool passing);
    /// Has the lantern burning, or not, as the party likes or the command needs; and then sends it.
    bool play(const CommandRef& command, bool needs_light = false, bool attempt = false, const Site* fall = nullptr);
    bool send(const CommandRef& command);
    void tend_light(bool wanted, Rounds lasting);
    const Id& thief() const { return game().party().back().id; }

    Workshop* shop_;
    Session session_;
    std::vector<LuckyCommand>* log_ = nullptr;
    bool lit_ = false;
    int commands_ = 0;
};

}  // namespace tenfoot::solver
