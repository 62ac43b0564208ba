#include "analysis/tuning/knobs.hpp"

#include <cmath>

#include "adventure/mentions.hpp"
#include "sim/places.hpp"
#include "sim/runner.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot::tuning {
namespace {

/// Beyond ten times as many, it is another room and not the author's.
constexpr int most_growth = 10;
constexpr int most_added_to_a_few = 15;

double mean_of(const DiceExpr& dice) { return static_cast<double>(dice.least() + dice.most()) / 2; }

/// What the story asks of the monsters.
class Cast {
public:
    explicit Cast(const Adventure& adventure) : adventure_(adventure) {
        for_each_pattern(adventure, [&](const Pattern& pattern, const Where&) {
            const auto note = [&](const auto& wanted) {
                if constexpr (requires { wanted.template_id; }) awaited_.emplace_back(wanted.template_id);
            };
            std::visit(note, pattern);
        });
    }

    bool is_awaited(const MonsterTemplate& kind) const {
        return contains(awaited_, kind.id) || contains(awaited_, kind.true_id());
    }

    /// A trigger that fires at each one's defeat may be keeping a score that a quest needs.
    bool is_counted(const MonsterTemplate& kind) const {
        return any_of(adventure_.triggers, [&](const Trigger& trigger) {
            const auto* defeat = std::get_if<pattern::MonsterDefeated>(&trigger.when);
            return trigger.repeatable && defeat && defeat->template_id == kind.true_id();
        });
    }

    /// There cannot be two of the villain.
    bool is_unique(const MonsterTemplate& kind) const {
        std::int64_t keyed = 0;
        for (const Area* area : adventure_.areas) {
            if (!area->encounter) continue;
            for (const KeyedMonster& line : area->encounter->monsters)
                keyed += line.template_id == kind.id ? line.count().most() : 0;
        }
        return keyed == 1 && (is_awaited(kind) || find_by_id(adventure_.monsters, kind.id));
    }

private:
    const Adventure& adventure_;
    std::vector<std::optional<Id>> awaited_;
};

/// The author's own value goes among the others, in place of any that is no different in strength.
Knob knob_for(Edit edit, Text room, const DiceExpr& written, const std::vector<DiceExpr>& others) {
    Knob knob{std::move(edit), {{count_in_words(written), mean_of(written)}}, 0, std::move(room)};
    for (const DiceExpr& other : others) {
        if (any_of(knob.notches, [&](const Notch& notch) { return notch.strength == mean_of(other); })) continue;
        knob.notches.push_back({count_in_words(other), mean_of(other)});
        knob.written += mean_of(other) < mean_of(written) ? 1 : 0;
    }
    std::ranges::sort(knob.notches, {}, &Notch::strength);
    return knob;
}

/// A number stays a number, and dice stay such dice as an author would write.
std::vector<DiceExpr> other_counts(const DiceExpr& written, bool may_be_fewer) {
    const double most = std::max(most_growth * mean_of(written), mean_of(written) + most_added_to_a_few);
    std::vector<DiceExpr> counts;
    if (written.count == 0) {
        for (int count = 1; count <= most; ++count) counts.push_back(DiceExpr::fixed(count));
    } else if (written.multiplier == 1) {
        for (int count = 1; mean_of({count, written.sides}) <= most; ++count) {
            for (int plus = 0; plus < std::min(written.sides / 2, 3); ++plus)
                counts.push_back({count, written.sides, plus});
        }
        for (const DiceExpr& die : {d2, d3, d4, d6, d8, d10, d12}) {
            if (die.sides < written.sides) counts.push_back(die);
        }
    }
    std::erase_if(counts, [&](const DiceExpr& count) {
        return count.most() > limits::monsters || (!may_be_fewer && count.least() < written.least()) ||
               (!may_be_fewer && mean_of(count) < mean_of(written));
    });
    return counts;
}

/// Only what its Hit Dice could have rolled.
std::vector<DiceExpr> other_hit_points(const DiceExpr& hit_dice) {
    constexpr std::int64_t most_written = 999;
    const std::int64_t step = std::max<std::int64_t>(1, hit_dice.most() / 16);
    std::vector<DiceExpr> totals;
    for (std::int64_t total = std::min(hit_dice.most(), most_written);
         total >= std::max({hit_dice.least(), hit_dice.most() / 4, std::int64_t{1}}); total -= step) {
        totals.push_back(DiceExpr::fixed(static_cast<int>(total)));
    }
    return totals;
}

void add_room(std::vector<Knob>& knobs, const Area& area, const Cast& cast, const Catalog& catalog) {
    const std::vector<KeyedMonster>& lines = area.encounter->monsters;
    for (int place = 0; place < std::ssize(lines); ++place) {
        const KeyedMonster& line = lines[static_cast<std::size_t>(place)];
        const MonsterTemplate& kind = *catalog.monster(line.template_id);
        const bool alone = line.count_fixed == 1;
        const bool leads = any_of(lines, [&](const KeyedMonster& other) { return other.leader_line == place; });
        if (!alone || !(leads || cast.is_unique(kind))) {
            knobs.push_back(knob_for({Dial::count, {}, area.index, place}, area.ref, line.count(),
                                     other_counts(line.count(), !cast.is_counted(kind))));
        }
        if (alone && kind.hit_dice.count > 1) {
            knobs.push_back(knob_for({Dial::hit_points, {}, area.index, place}, area.ref, hit_points_of(line, kind),
                                     other_hit_points(hit_points_of({}, kind))));
        }
    }
}

/// A level that has no wanderers was meant to have none.
void add_wanderers(std::vector<Knob>& knobs, const Level& level, const Cast& cast, const Catalog& catalog) {
    const std::vector<const MonsterTemplate*> kinds = wanderers_of(level, catalog);
    if (kinds.empty()) return;
    const DiceExpr written = DiceExpr::fixed(level.wandering.chance_in_six);
    const bool needed = any_of(kinds, [&](const MonsterTemplate* kind) { return cast.is_awaited(*kind); });
    std::vector<DiceExpr> chances;
    for (int chance = needed ? 1 : 0; chance <= 6; ++chance) chances.push_back(DiceExpr::fixed(chance));
    knobs.push_back(knob_for({Dial::wandering, {}, level.index}, corridors_ref(level), written, chances));
}

}  // namespace

std::vector<Knob> knobs_of(const Scenario& scenario) {
    const Stage stage(scenario);
    const Cast cast(*stage.adventure);
    std::vector<Knob> knobs;
    for (const Area* area : stage.areas) {
        if (area->encounter) add_room(knobs, *area, cast, *stage.catalog);
    }
    for (const Level* level : stage.adventure->levels) {
        if (stage.tries(*level)) add_wanderers(knobs, *level, cast, *stage.catalog);
    }
    return knobs;
}

}  // namespace tenfoot::tuning
