#pragma once

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/wire/fields.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// What simulated runs came to. It is all whole numbers, so the tallies of separate seeds add up exactly.
namespace tenfoot {

/// A battle that the party gets away from counts as `retired`. An adventure is `lost` when its own story says so.
TF_ENUM(Outcome, won, wiped_out, retired, stalled, lost);

/// What a result rests on, besides the dice.
struct Assumptions {
    TF_RECORD(Assumptions, "What a simulation took for granted.");
    TF_FIELD(Text, bot, "Who played.");
    TF_DEFAULTED(Text, party, "With whom.");
    TF_DEFAULTED(std::vector<Text>, rules, "The rules that differ from the defaults.");
    TF_DEFAULTED(std::vector<Text>, avoided, "The choices that the bot was kept off.");
    TF_DEFAULTED(std::vector<Text>, riddles_solved, "The riddles whose answers the bot was given.");
    TF_DEFAULTED(std::vector<Text>, not_run, "The abilities, spells and traps here that take a referee.");

    friend bool operator==(const Assumptions&, const Assumptions&) = default;
};

/// What can be added up over runs.
struct Totals {
    TF_RECORD(Totals, "Sums over some runs.");
    TF_FIELD(std::int64_t, rounds, "Battle-round commands.", .min = 0) = 0;
    TF_FIELD(std::int64_t, commands, "Commands sent, refused ones too.", .min = 0) = 0;
    TF_FIELD(std::int64_t, deaths, "Members killed.", .min = 0) = 0;
    TF_FIELD(std::int64_t, hit_points_lost, "By the party.", .min = 0) = 0;
    TF_FIELD(std::int64_t, spells_spent, "From the party's memory.", .min = 0) = 0;
    TF_FIELD(std::int64_t, xp, "Gained by all members together.", .min = 0) = 0;
    TF_FIELD(std::int64_t, gold, "The worth in gp of what was brought home.", .min = 0) = 0;
    TF_FIELD(std::int64_t, turns, "Spent in a dungeon.", .min = 0) = 0;

    Totals& operator+=(const Totals& more);
};

struct Run : Totals {
    Seed seed = 0;
    Outcome outcome = Outcome::stalled;
    /// The quest that won, how the adventure was lost, why the bot gave up, or what it was doing when it stalled.
    Text reason;
};

/// A count for each of some names, in order of name.
struct Counts : wire::Dictionary<std::int64_t> {
    using Wire = wire::Dictionary<std::int64_t>;
    Wire to_wire() const { return *this; }
    static Counts from_wire(const Wire& wire);

    void add(const Text& name, std::int64_t count = 1);
    std::int64_t of(const Text& name) const;
    /// The commonest first.
    std::vector<Entry> ranked() const;
};

struct Interval {
    double low = 0;
    double high = 1;
};

/// Wilson's 95% interval for a rate.
Interval wilson_interval(std::int64_t count, std::int64_t runs);

/// One way in which runs ended.
struct EndingCount {
    Outcome outcome;
    Text name;  ///< The quest that won, or the words with which the adventure was lost; otherwise empty.
    std::int64_t runs = 0;
};

struct Tally : Totals {
    TF_RECORD(Tally, "What some runs came to.");
    TF_EXTENDS(Totals);
    using Examples = EnumArray<Outcome, std::optional<Seed>>;
    TF_FIELD(std::int64_t, runs, "How many.", .min = 0) = 0;
    TF_FIELD(std::int64_t, wins, "Those won.", .min = 0) = 0;
    TF_FIELD(std::int64_t, wipes, "Those that left nobody standing.", .min = 0) = 0;
    TF_FIELD(std::int64_t, retired, "Those given up in town; or battles fled.", .min = 0) = 0;
    TF_FIELD(std::int64_t, stalls, "Those that could not be finished.", .min = 0) = 0;
    TF_DEFAULTED(std::int64_t, losses, "Those that the adventure declared lost.", .min = 0) = 0;
    TF_FIELD(Examples, examples, "The lowest seed of each outcome.");
    TF_FIELD(std::vector<std::int64_t>, runs_by_deaths, "Runs with no death, with one, and so on.", .min = 0);
    TF_DEFAULTED(Counts, won_by, "By the name of the concluding quest.");
    TF_DEFAULTED(Counts, lost_because, "What the players were told.");
    TF_FIELD(Counts, retired_because, "The bot's reasons.");
    TF_FIELD(Counts, stalled_because, "What was going on.");
    TF_FIELD(Counts, deaths_by_cause, "By the name of the killer.");
    TF_FIELD(Counts, deaths_by_room, "By DUNGEON:LEVEL:AREA; a corridor is DUNGEON:LEVEL.");
    TF_DEFAULTED(Counts, defeats_by_room, "The runs that were not won, by the room where most of their dead fell.");
    TF_FIELD(Counts, deaths_by_cell, "By cell:DUNGEON:LEVEL:X,Y.");
    TF_SPARSE(Counts, deaths_by_hex, "Those in the open, by the true hex.");
    TF_FIELD(Counts, areas_entered, "In how many runs, for every area of the dungeons tried.");
    TF_FIELD(Counts, caches_taken, "The same for every authored cache.");
    TF_FIELD(Counts, secret_doors_found, "The same for every secret door.");
    TF_SPARSE(std::optional<Assumptions>, assumptions, "Absent if some of the runs did not say.");

    std::int64_t count(Outcome outcome) const;
    double rate(Outcome outcome) const {
        return runs == 0 ? 0 : static_cast<double>(count(outcome)) / static_cast<double>(runs);
    }
    Interval interval(Outcome outcome) const { return wilson_interval(count(outcome), runs); }
    double mean(std::int64_t total) const {
        return runs == 0 ? 0 : static_cast<double>(total) / static_cast<double>(runs);
    }

    /// Those that came about, the wins first. Their runs add up to `runs`.
    std::vector<EndingCount> endings() const;

    void add(const Run& run);
    /// Throws `ContentValidationError` if the two assumed different things.
    void merge(const Tally& other);
};

/// Its fields, and the rates, intervals and endings that follow from them.
wire::Json to_json(const Tally& tally);
/// Reads that back, to be merged. Throws `ContentValidationError`.
Tally read_tally(const wire::Json& json, const std::string& file = {});

}  // namespace tenfoot
