#include "tenfoot/detail/sim/tally.hpp"

#include <charconv>
#include <cmath>

#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

constexpr EnumArray<Outcome, std::int64_t Tally::*> outcome_counts{
    {&Tally::wins, &Tally::wipes, &Tally::retired, &Tally::stalls}};

wire::Json decimal(double value) {
    std::array<char, 32> digits{};
    char* const end = std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 6).ptr;
    return wire::Json::of(wire::JsonKind::number, std::string(digits.begin(), end));
}

void note_example(std::optional<Seed>& example, const std::optional<Seed>& seed) {
    if (seed && (!example || *seed < *example)) example = seed;
}

void add_at(std::vector<std::int64_t>& counts, std::size_t place, std::int64_t count) {
    if (counts.size() <= place) counts.resize(place + 1);
    counts[place] += count;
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

void Tally::add(const Run& run) {
    *this += run;
    ++runs;
    ++(this->*outcome_counts[run.outcome]);
    note_example(examples[run.outcome], run.seed);
    add_at(runs_by_deaths, static_cast<std::size_t>(run.deaths), 1);
    if (run.outcome == Outcome::retired) retired_because.add(run.reason);
    if (run.outcome == Outcome::stalled) stalled_because.add(run.reason);
}

void Tally::merge(const Tally& other) {
    *this += other;
    runs += other.runs;
    for (const Outcome outcome : values_of<Outcome>) {
        this->*outcome_counts[outcome] += other.count(outcome);
        note_example(examples[outcome], other.examples[outcome]);
    }
    for (std::size_t i = 0; i < other.runs_by_deaths.size(); ++i) add_at(runs_by_deaths, i, other.runs_by_deaths[i]);
    for (const auto counts :
         {&Tally::retired_because, &Tally::stalled_because, &Tally::deaths_by_cause, &Tally::deaths_by_room,
          &Tally::deaths_by_cell, &Tally::areas_entered, &Tally::caches_taken, &Tally::secret_doors_found}) {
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
    return json;
}

Tally read_tally(const wire::Json& json, const std::string& file) {
    wire::ReadContext context{.file = file};
    return wire::read<Tally>(json, context);
}

}  // namespace tenfoot
