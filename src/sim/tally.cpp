#include "tenfoot/detail/sim/tally.hpp"

#include <fmt/format.h>
#include <cmath>

#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

constexpr EnumArray<Outcome, std::int64_t Tally::*> outcome_counts{
    {&Tally::wins, &Tally::wipes, &Tally::retired, &Tally::stalls, &Tally::losses}};

wire::Json decimal(double value) { return wire::Json::of(wire::JsonKind::number, fmt::format("{:.6g}", value)); }

void note_example(std::optional<Seed>& example, const std::optional<Seed>& seed) {
    if (seed && (!example || *seed < *example)) example = seed;
}

void add_at(std::vector<std::int64_t>& counts, std::size_t place, std::int64_t count) {
    if (counts.size() <= place) counts.resize(place + 1);
    counts[place] += count;
}

void require_alike(const Assumptions& ours, const Assumptions& theirs) {
    if (ours == theirs) return;
    const wire::Json one = wire::parse(wire::write(ours));
    const wire::Json other = wire::parse(wire::write(theirs));
    Faults faults;
    for (const wire::Json& field : other.items) {
        if (field == one[field.key]) continue;
        faults.push_back({.path = "assumptions." + field.key.str(),
                          .message = "results that assumed different things do not add up: " + wire::to_string(field) +
                                     " here, and " + wire::to_string(one[field.key]) + " before"});
    }
    throw ContentValidationError(std::move(faults));
}

}  // namespace

Totals& Totals::operator+=(const Totals& more) {
    for (const auto total : {&Totals::rounds, &Totals::commands, &Totals::deaths, &Totals::hit_points_lost,
                             &Totals::spells_spent, &Totals::xp, &Totals::gold, &Totals::turns}) {
        this->*total += more.*total;
    }
    return *this;
}

Counts Counts::from_wire(const Wire& wire) {
    Counts counts;
    for (const Entry& entry : wire.entries) counts.add(entry.key, entry.value);
    return counts;
}

void Counts::add(const Text& name, std::int64_t count) {
    auto place = std::ranges::lower_bound(entries, name, {}, &Entry::key);
    if (place == entries.end() || place->key != name) place = entries.insert(place, {name, 0});
    place->value += count;
}

std::int64_t Counts::of(const Text& name) const {
    const auto place = std::ranges::lower_bound(entries, name, {}, &Entry::key);
    return place != entries.end() && place->key == name ? place->value : 0;
}

std::vector<Counts::Entry> Counts::ranked() const {
    std::vector<Entry> sorted = entries;
    std::ranges::sort(sorted, {}, [](const Entry& entry) { return std::pair(-entry.value, entry.key.view()); });
    return sorted;
}

Interval wilson_interval(std::int64_t count, std::int64_t runs) {
    if (runs == 0) return {};
    constexpr double z = 1.959963984540054;
    const auto n = static_cast<double>(runs);
    const double rate = static_cast<double>(count) / n;
    const double middle = (rate + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(rate * (1 - rate) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {count == 0 ? 0 : middle - half, count == runs ? 1 : middle + half};
}

std::int64_t Tally::count(Outcome outcome) const { return this->*outcome_counts[outcome]; }

std::vector<EndingCount> Tally::endings() const {
    std::vector<EndingCount> all;
    const auto add = [&](Outcome outcome, const Counts& named) {
        std::int64_t unnamed = count(outcome);
        for (const Counts::Entry& entry : named.ranked()) {
            all.push_back({outcome, entry.key, entry.value});
            unnamed -= entry.value;
        }
        if (unnamed > 0) all.push_back({outcome, {}, unnamed});
    };
    add(Outcome::won, won_by);
    add(Outcome::lost, lost_because);
    for (const Outcome outcome : {Outcome::wiped_out, Outcome::retired, Outcome::stalled}) add(outcome, {});
    return all;
}

void Tally::add(const Run& run) {
    *this += run;
    ++runs;
    ++(this->*outcome_counts[run.outcome]);
    note_example(examples[run.outcome], run.seed);
    add_at(runs_by_deaths, static_cast<std::size_t>(run.deaths), 1);
    if (run.outcome == Outcome::won && !run.reason.empty()) won_by.add(run.reason);
    if (run.outcome == Outcome::lost) lost_because.add(run.reason);
    if (run.outcome == Outcome::retired) retired_because.add(run.reason);
    if (run.outcome == Outcome::stalled) stalled_because.add(run.reason);
}

void Tally::merge(const Tally& other) {
    if (assumptions && other.assumptions) {
        require_alike(*assumptions, *other.assumptions);
    } else if (other.runs > 0) {
        assumptions = runs == 0 ? other.assumptions : std::nullopt;
    }
    *this += other;
    runs += other.runs;
    for (const Outcome outcome : values_of<Outcome>) {
        this->*outcome_counts[outcome] += other.count(outcome);
        note_example(examples[outcome], other.examples[outcome]);
    }
    for (std::size_t i = 0; i < other.runs_by_deaths.size(); ++i) add_at(runs_by_deaths, i, other.runs_by_deaths[i]);
    for (const auto counts :
         {&Tally::won_by, &Tally::lost_because, &Tally::retired_because, &Tally::stalled_because,
          &Tally::defeats_by_room, &Tally::deaths_by_cause, &Tally::deaths_by_room, &Tally::deaths_by_cell,
          &Tally::deaths_by_hex, &Tally::areas_entered, &Tally::caches_taken, &Tally::secret_doors_found}) {
        for (const Counts::Entry& entry : (other.*counts).entries) (this->*counts).add(entry.key, entry.value);
    }
}

wire::Json to_json(const Tally& tally) {
    wire::Json json = wire::parse(wire::write(tally));
    for (const auto& [name, outcome] :
         {std::pair{"win_rate", Outcome::won}, {"wipe_rate", Outcome::wiped_out}, {"retired_rate", Outcome::retired}}) {
        const Interval interval = tally.interval(outcome);
        json.set(name, decimal(tally.rate(outcome)));
        json.set(std::string(name) + "_interval",
                 {.kind = wire::JsonKind::array, .items = {decimal(interval.low), decimal(interval.high)}});
    }
    wire::Json& endings = json.set("endings", wire::Json::of(wire::JsonKind::array));
    for (const EndingCount& ending : tally.endings()) {
        wire::Json& row = endings.items.emplace_back(wire::Json::of(wire::JsonKind::object));
        row.set("outcome", wire::Json::string(name_of(ending.outcome)));
        row.set("name", wire::Json::string(ending.name));
        row.set("runs", wire::Json::number(ending.runs));
        row.set("rate", decimal(tally.mean(ending.runs)));
    }
    return json;
}

Tally read_tally(const wire::Json& json, const std::string& file) {
    wire::ReadContext context{.file = file};
    return wire::read<Tally>(json, context);
}

}  // namespace tenfoot
