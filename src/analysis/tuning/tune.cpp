#include <cmath>
#include <map>

#include "analysis/tuning/knobs.hpp"

/// A greedy search. Each step tries a bold turn of the likeliest knobs on a few seeds, since a small one would be lost
/// in the noise, and then finds the least turn of the best that does the job.
namespace tenfoot {
namespace tuning {
namespace {

constexpr std::size_t knobs_glanced_at = 6;
constexpr std::size_t knobs_tried = 2;
constexpr std::int64_t glance_divisor = 4;
/// A search gives up after the worth of so many full trials.
constexpr std::int64_t most_trials = 60;
constexpr int most_confirmations = 3;
/// How far from what was written a knob may be turned. The next is allowed only when that has not been enough.
constexpr std::array reaches{2.0, 4.0, 1000.0};
/// A step that gains less is taken for luck.
constexpr double least_gain = 0.01;

/// A notch for each knob.
using Setting = std::vector<int>;

/// The win rate, and a little for what still differs when every run is won, or none.
double ease_of(const Tally& tally) {
    double explored = 0;
    for (const Counts::Entry& area : tally.areas_entered.entries)
        explored += tally.mean(area.value) / static_cast<double>(tally.areas_entered.entries.size());
    const double deaths = tally.mean(tally.deaths);
    return tally.rate(Outcome::won) + 0.2 * explored - 0.3 * deaths / (deaths + 3);
}

class Tuner {
public:
    Tuner(const Scenario& scenario, const TuningGoal& goal)
        : scenario_(scenario), goal_(goal), knobs_(knobs_of(scenario)), first_seed_(goal.first_seed), runs_(goal.runs) {
        for (const Knob& knob : knobs_) as_written_.push_back(knob.written);
        setting_ = as_written_;
    }

    Tuning run() {
        Tuning result{.before = trial(setting_)};
        for (int round = 0; round < most_confirmations; ++round) {
            if (!will_do()) search();
            if (round == 0 && boldness_ > 0) search_boldly();
            const bool seemed_near = miss(setting_) <= goal_.within;
            // If fresh seeds disagree, the search goes on with them, and yet others confirm it.
            first_seed_ += static_cast<Seed>(runs_);
            runs_ = 2 * goal_.runs;
            tallies_.clear();
            if (will_do() || !seemed_near) break;
        }
        result.edits = edits_of(setting_);
        result.confirmed = trial(setting_);
        result.confirmed_from = first_seed_;
        result.reached = miss(setting_) <= goal_.within;
        result.runs_in_all = played_;
        return result;
    }

private:
    struct Turn {
        std::size_t knob;
        int notch;
        double merit = 0;
    };

    std::vector<Edit> edits_of(const Setting& setting) const {
        std::vector<Edit> edits;
        for (std::size_t i = 0; i < knobs_.size(); ++i) {
            if (setting[i] != knobs_[i].written)
                edits.emplace_back(knobs_[i].edit).value = knobs_[i].at(setting[i]).value;
        }
        return edits;
    }

    /// Of at least so many runs. No seed is played twice for one setting.
    const Tally& trial(const Setting& setting, std::int64_t runs) {
        Tally& tally = tallies_[setting];
        if (tally.runs >= runs) return tally;
        const Batch more{first_seed_ + static_cast<Seed>(tally.runs), runs - tally.runs, {}, goal_.threads};
        played_ += more.runs;
        tally.merge(simulate(edited(scenario_, edits_of(setting)), more));
        return tally;
    }
    const Tally& trial(const Setting& setting) { return trial(setting, runs_); }

    /// Above 0 if it has to be made harder.
    double excess(const Setting& setting) { return trial(setting).rate(Outcome::won) - goal_.win_rate; }
    double miss(const Setting& setting) { return std::abs(excess(setting)); }
    /// The rest of the margin is left for the luck of the seeds.
    double near_enough() const { return goal_.within / 3; }

    /// It is not worth an edit to come nearer, and least of all a first one.
    bool will_do() { return miss(setting_) <= goal_.within * (setting_ == as_written_ ? 0.8 : 0.6); }

    double growth(std::size_t knob, int from, int to) const {
        return std::abs(std::log((knobs_[knob].at(to).strength + 1) / (knobs_[knob].at(from).strength + 1)));
    }

    /// Each edit counts for one, and for more the larger it is.
    double size_of(const Setting& setting) const {
        double size = 0;
        for (std::size_t i = 0; i < knobs_.size(); ++i)
            size += setting[i] == as_written_[i] ? 0 : 1 + growth(i, as_written_[i], setting[i]);
        return size;
    }

    Setting after(const Turn& turn) const {
        Setting setting = setting_;
        setting[turn.knob] = turn.notch;
        return setting;
    }

    /// As far as it may go. Edits all lean one way, so one that has gone too far can only be taken back.
    int bold_notch(std::size_t index, int way) const {
        const Knob& knob = knobs_[index];
        if (way != leaning_) return knob.written;
        const double written = knob.at(knob.written).strength;
        const double reach = reaches.at(boldness_);
        int notch = setting_[index];
        for (int next = notch + way; next >= 0 && next < std::ssize(knob.notches); next += way) {
            const double strength = knob.at(next).strength;
            if (notch != knob.written && (strength > reach * written || reach * (strength + 0.01) < written)) break;
            notch = next;
        }
        return notch;
    }

    /// A monster is given company or other hit points, and not both.
    bool is_free(std::size_t index) const {
        const Edit& edit = knobs_[index].edit;
        return !any_of(edits_of(setting_), [&](const Edit& made) {
            return made.dial != edit.dial && made.dial != Dial::wandering && edit.dial != Dial::wandering &&
                   made.place == edit.place && made.line == edit.line;
        });
    }

    /// Where runs die comes first, and a number of monsters before anything else. To turn a knob further adds no edit.
    double promise_of(std::size_t index, const Tally& tally) const {
        const Knob& knob = knobs_[index];
        const double deaths =
            static_cast<double>(tally.deaths_by_room.of(knob.room)) / static_cast<double>(tally.deaths + 1);
        const double visits = knob.edit.dial == Dial::wandering ? 1 : tally.mean(tally.areas_entered.of(knob.room));
        return (deaths + tally.mean(tally.defeats_by_room.of(knob.room)) + 0.05 * visits) *
               (knob.edit.dial == Dial::count ? 1 : 0.5) * (setting_[index] == knob.written ? 1 : 2);
    }

    static void keep_best(std::vector<Turn>& turns, std::size_t count) {
        std::ranges::sort(turns, {}, [](const Turn& turn) { return std::pair(-turn.merit, turn.knob); });
        turns.resize(std::min(turns.size(), count));
    }

    /// The bold turns that did most on a few seeds. `way` is 1 for harder, and -1 for easier.
    std::vector<Turn> likeliest_turns(int way) {
        const Tally& now = trial(setting_);
        std::vector<Turn> turns;
        for (std::size_t i = 0; i < knobs_.size(); ++i) {
            if (const int notch = bold_notch(i, way); notch != setting_[i] && !spent_[i] && is_free(i))
                turns.push_back({i, notch, promise_of(i, now)});
        }
        keep_best(turns, knobs_glanced_at);
        for (Turn& turn : turns) {
            turn.merit = way * (ease_of(now) - ease_of(trial(after(turn), runs_ / glance_divisor + 1)));
            spent_[turn.knob] = turn.merit < 0;
        }
        keep_best(turns, knobs_tried);
        return turns;
    }

    /// The least of the turn that gets there, by bisection, or the notch before that if it is nearer.
    Turn tempered(Turn turn, int way) {
        const auto gets_there = [&](int notch) { return way * excess(after({turn.knob, notch})) <= near_enough(); };
        if (!gets_there(turn.notch)) return turn;
        int short_of = setting_[turn.knob];
        while (std::abs(turn.notch - short_of) > 1) {
            const int middle = (turn.notch + short_of) / 2;
            (gets_there(middle) ? turn.notch : short_of) = middle;
        }
        // To go too far would take another edit to undo.
        if (const double too_far = miss(after(turn));
            too_far > near_enough() && (too_far > goal_.within || miss(after({turn.knob, short_of})) < too_far))
            turn.notch = short_of;
        return turn;
    }

    /// Of turns that get there the smallest is best, and of the others that which goes furthest.
    double merit_of(const Turn& turn, int way) {
        const Setting setting = after(turn);
        if (miss(setting) <= near_enough()) return 1 + 1 / (1 + size_of(setting));
        const double gain = miss(setting_) - miss(setting);
        if (gain < 0 || way * excess(setting) < 0) return gain;
        return std::max(gain, way * (ease_of(trial(setting_)) - ease_of(trial(setting))) / 2);
    }

    void search() {
        const std::int64_t budget = played_ + most_trials * goal_.runs;
        spent_.assign(knobs_.size(), false);
        for (bool moved = false; miss(setting_) > near_enough() && played_ < budget;) {
            const int way = excess(setting_) > 0 ? 1 : -1;
            if (setting_ == as_written_) leaning_ = way;
            std::vector<Turn> turns = likeliest_turns(way);
            if (turns.empty()) {
                // What did nothing may matter now that the party gets further, or arrives weaker.
                const bool bolder = boldness_ + 1 < reaches.size() && !will_do();
                if (!std::exchange(moved, false) && !bolder) break;
                if (bolder) ++boldness_;
                spent_.assign(knobs_.size(), false);
                continue;
            }
            for (Turn& turn : turns) {
                turn = tempered(turn, way);
                turn.merit = merit_of(turn, way);
                spent_[turn.knob] = turn.merit < least_gain;
            }
            keep_best(turns, 1);
            if (turns.front().merit < least_gain) continue;
            setting_ = after(turns.front());
            moved = true;
            if (goal_.progress) goal_.progress(edits_of(setting_), trial(setting_));
        }
        prune();
    }

    /// Where modest edits were not enough, one large one may do what has taken many.
    void search_boldly() {
        const bool modesty_will_do = will_do();
        const Setting modest = std::exchange(setting_, as_written_);
        boldness_ = reaches.size() - 1;
        search();
        const bool is_better =
            modesty_will_do ? will_do() && size_of(setting_) < size_of(modest) : miss(setting_) < miss(modest);
        if (!is_better) setting_ = modest;
    }

    /// Takes back each edit that later ones have made needless, and eases each that they have made too large.
    void prune() {
        const double allowed = std::max(near_enough(), miss(setting_)) + (will_do() ? 0 : least_gain);
        for (std::size_t i = 0; i < knobs_.size(); ++i) {
            const int written = knobs_[i].written;
            if (setting_[i] != written && miss(after({i, written})) <= allowed) setting_[i] = written;
            while (setting_[i] != written) {
                const Setting milder = after({i, setting_[i] + (setting_[i] < written ? 1 : -1)});
                if (miss(milder) > allowed) break;
                setting_ = milder;
            }
        }
    }

    const Scenario& scenario_;
    const TuningGoal& goal_;
    std::vector<Knob> knobs_;
    Setting as_written_;
    Setting setting_;
    std::vector<bool> spent_;  // The knobs that have been tried to no purpose.
    int leaning_ = 0;
    std::size_t boldness_ = 0;
    Seed first_seed_;
    std::int64_t runs_;
    std::int64_t played_ = 0;
    std::map<Setting, Tally> tallies_;
};

}  // namespace
}  // namespace tuning

Tuning tune(const Scenario& scenario, const TuningGoal& goal) {
    if (!scenario.adventure || scenario.monsters) throw ContentValidationError("only an adventure can be tuned");
    if (goal.runs < 1) throw ContentValidationError("tuning takes at least one run of each trial");
    return tuning::Tuner(scenario, goal).run();
}

}  // namespace tenfoot
