#pragma once

#include "sim/avoidance.hpp"
#include "tenfoot/sim/simulate.hpp"

namespace tenfoot {

/// A scenario with its defaults filled in and its names checked. Threads share it.
struct Stage : Scenario {
    explicit Stage(const Scenario& scenario);

    /// The game before its first command.
    Game new_game_on(Seed seed) const;
    Assumptions assumptions() const;
    /// Whether runs may come to this level.
    bool tries(const Level& level) const;
    /// The monsters of the battle; or those that are keyed where runs may come, or that the story sends.
    std::vector<const MonsterTemplate*> kinds_placed() const;

    Avoidance avoided;

    const Dungeon* first_dungeon = nullptr;
    bool has_goal = false;  ///< A quest concludes the adventure.
    /// Without one, a run is won by coming home having entered these.
    std::vector<const Area*> must_enter;
    /// What the report says was never reached or found.
    std::vector<const Area*> areas;
    std::vector<const Feature*> caches;
    std::vector<const Door*> secret_doors;
};

/// Who may wander on a level.
std::vector<const MonsterTemplate*> wanderers_of(const Level& level, const Catalog& catalog);

/// Plays runs on one thread, reusing its memory.
class Runner final : private Table {
public:
    Runner(const Stage& stage, std::unique_ptr<Session> session);

    /// Plays one run, and adds it to the tally.
    const Run& run(Seed seed);
    /// The same in steps, for a caller that plays at the table itself until the run is over.
    void begin(Seed seed);
    Table& table() { return *this; }
    bool over() const { return over_; }
    const Run& finish();
    /// Plays a run from a game that is in this adventure already.
    const Run& run_from(const Game& start);
    /// The same, but it is won by reaching that town, and tries no dungeon.
    const Run& journey(const Game& start, Hex town);
    /// If set, it is called whenever a member's XP, hit points or spells have changed.
    std::function<void(const Game&)> on_change;
    /// The runs since it was last asked.
    Tally take_tally();
    Session& session() { return *session_; }
    const Game& game() const { return session_->game(); }

private:
    /// What is watched for between one command and the next.
    struct Vitals {
        Handle who;
        Xp xp;
        int hp;
        std::size_t spells;
        bool living;

        bool operator==(const Vitals&) const = default;
    };

    Rejections play(const CommandRef& command) override;
    std::span<const Event> news() const override { return events_; }
    const Id& dungeon() const override { return stage_.dungeon; }
    std::optional<Hex> destination() const override { return destination_; }
    Dice& dice() override;
    void give_up(std::string_view reason) override;

    void set_out(Seed seed);
    void open_battle();
    Rejections send(const CommandRef& command);
    static Vitals vitals_of(const Creature& member);
    void note_vitals();
    void watch_party();
    void note_changes();
    void note_comings_and_goings();
    void watch_journey(bool was_in_town, Rounds clock_before);
    void note_death(const Creature& member);
    void note_discoveries();
    void note_defeat();
    void judge();
    void conclude();
    void end(Outcome outcome, Text reason = {});
    bool has_entered(const Area& area) const;
    bool has_done_enough() const;

    const Stage& stage_;
    std::optional<Hex> destination_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<Bot> bot_;
    std::optional<Game> start_;  // For a party that is the same in every run.
    bool starts_inside_ = false;
    Events events_;
    Dice bot_dice_;

    Run run_;
    bool over_ = false;
    SmallVector<Vitals, 8> vitals_;
    Rounds rounds_below_ = 0;
    std::int64_t worth_on_leaving_ = 0;
    std::vector<Text> fell_in_;  // The room of each death in this run.

    Tally tally_;
    // By place in the stage's lists, and put into the tally only when it is taken.
    std::vector<std::int64_t> entered_, taken_, found_;
};

std::unique_ptr<Runner> make_runner(const Stage& stage, Keep keep);
int threads_for(const Batch& batch);

}  // namespace tenfoot
