#pragma once

#include <functional>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/adventure/plain_room.hpp"
#include "tenfoot/detail/crawl/view/bestiary.hpp"
#include "tenfoot/detail/sim/bot.hpp"
#include "tenfoot/detail/sim/tally.hpp"

/// Playing one fight or one adventure many times over. Each run is an ordinary game, on a seed of its own.
namespace tenfoot {

/// A run that has sent this many commands is a stall.
inline constexpr int stall_commands = 20'000;

struct Scenario {
    /// For a battle it may be null, which means a plain room.
    std::shared_ptr<const Adventure> adventure;
    /// The adventure's, unless the party needs more.
    std::shared_ptr<const Catalog> catalog;
    /// If this is empty, each run rolls a ready party on its own seed, of `classes` and `level`. Those default to
    /// what suits the adventure.
    std::vector<Creature> party;
    std::vector<const CharacterClass*> classes;
    std::optional<int> level;
    /// How many first-level fighters are in the party's pay from the start, on the usual terms.
    int retainers = 0;
    Ruleset rules;
    /// With these, a run is one battle at the entrance of the dungeon. Without, it is the whole adventure.
    std::optional<SpawnMonsters> monsters;
    /// If empty: anywhere, in an adventure with a concluding quest, and otherwise the first.
    Id dungeon;
    /// `careful`, if empty.
    BotFactory bot;
    /// Makes every event, as a live game does. It changes nothing but the speed.
    bool keep_events = false;
    /// What results call a bot of your own.
    Text bot_name;
    /// The choices that the bot is refused, as an author names them: `altar`, `Drink`, `area 7`, `level 2`.
    std::vector<std::string> avoid;
    /// All the threads share it.
    std::shared_ptr<HouseRule> house_rule;

    /// Sets `bot` and `bot_name`.
    void play_as(BotKind kind);
};

/// Throws as `simulate` does.
Assumptions assumptions_of(const Scenario& scenario);

struct Batch {
    Seed first_seed = 0;
    std::int64_t runs = 1'000;
    /// Stops as soon as the win rate's interval is this narrow on either side, if that is before `runs`.
    std::optional<double> target_error;
    /// 0 for one on each core. It makes no difference to the result.
    int threads = 0;
    /// Called now and then on the calling thread, with the runs done and those expected. If it returns false, the
    /// result is that of the seeds played so far.
    std::function<bool(std::int64_t done, std::int64_t expected)> progress;
    /// If given, it receives every run, in order of seed.
    std::vector<Run>* each_run = nullptr;
    /// If given, the digest of each finished game is added to it.
    std::uint64_t* digests = nullptr;
};

/// Throws `ContentValidationError` if the scenario names a monster, a dungeon or a choice that is not there, and
/// whatever a bot throws.
Tally simulate(const Scenario& scenario, const Batch& batch);

struct RecordedRun {
    Run run;
    Session session;  ///< With its history, to be saved, replayed or watched.
};
RecordedRun record_run(const Scenario& scenario, Seed seed);

/// A level of this many small rooms, stocked by the book. Benchmarks use it.
std::shared_ptr<const Adventure> stocked_warren(int rooms, Seed seed);

/// One number for the behaviour of the whole engine: it sums the digests of many seeded battles and delves. It is the
/// same for every compiler, build and number of threads.
std::uint64_t behaviour_hash(int threads = 0);

}  // namespace tenfoot
