#include "tenfoot/sim/campaign.hpp"

#include <atomic>
#include <future>
#include <map>

#include "crawl/world/world.hpp"
#include "sim/runner.hpp"
#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/detail/protocol/campaign_commands.hpp"

namespace tenfoot {
namespace {

int level_of_party(const Game& game) {
    std::vector<int> levels;
    for (const Creature& member : game.party()) {
        if (member.role == Role::player_character && member.living()) levels.push_back(member.level);
    }
    std::ranges::sort(levels);
    return levels.empty() ? 0 : levels[levels.size() / 2];
}

/// What one party did.
struct Annals {
    struct Visit {
        std::optional<int> level;  ///< The party's as it last gave up there; absent if it never came.
        bool won = false;
        bool over = false;
        bool fell = false;
        std::int64_t deaths = 0;
    };
    Career career = Career::retired;
    std::map<int, Rounds> reached;
    std::vector<Visit> visits;
};

/// Plays campaigns on one thread.
class Campaigner {
public:
    explicit Campaigner(const std::vector<std::unique_ptr<Stage>>& stages) : stages_(stages), runners_(stages.size()) {}

    Annals play(Seed seed, std::size_t first) {
        annals_ = {.visits = std::vector<Annals::Visit>(stages_.size())};
        Session between(stages_[first]->new_game_on(seed), Keep::nothing);
        highest_ = level_of_party(between.game());
        for (std::optional<std::size_t> next = first; next;) {
            const Outcome outcome = play_run(between, *next);
            if (outcome == Outcome::wiped_out) return ended(Career::wiped_out);
            if (outcome == Outcome::stalled) return ended(Career::stalled);
            const std::size_t last = *std::exchange(next, choose(level_of_party(between.game())));
            if (next && !go_over(between, last, *next)) return ended(Career::wiped_out);
            if (next && !open(between, *next)) return ended(Career::stalled);
        }
        std::size_t number = 0;
        const bool won_all =
            all_of(annals_.visits, [&](const Annals::Visit& one) { return !stages_[number++] || one.won; });
        return ended(won_all ? Career::finished : Career::retired);
    }

private:
    Annals ended(Career career) {
        annals_.career = career;
        return annals_;
    }

    void note_level(const Game& game) {
        for (const int level = level_of_party(game); highest_ < level;) annals_.reached[++highest_] = game.clock;
    }

    Outcome play_run(Session& between, std::size_t number) {
        std::unique_ptr<Runner>& runner = runners_[number];
        if (!runner) runner = make_runner(*stages_[number], Keep::nothing);
        runner->on_change = [this](const Game& game) { note_level(game); };
        const Run& run = runner->run_from(between.game());
        between = Session(runner->game(), Keep::nothing);
        Annals::Visit& visit = annals_.visits[number];
        visit = {level_of_party(between.game()), run.outcome == Outcome::won,
                 run.outcome == Outcome::won || run.outcome == Outcome::lost, run.outcome == Outcome::wiped_out,
                 visit.deaths + run.deaths};
        return run.outcome;
    }

    /// A player takes an adventure up in its home town, and only then does its clock start. False if nobody arrives.
    bool go_over(Session& between, std::size_t from, std::size_t to) {
        const Land* land = stages_[to]->adventure->land.get();
        if (!land || between.game().journey->at == land->home->at || !open(between, from)) return true;
        const Run& run = runners_[from]->journey(between.game(), land->home->at);
        between = Session(runners_[from]->game(), Keep::nothing);
        Annals::Visit& visit = annals_.visits[to];
        visit.deaths += run.deaths;
        visit.fell = run.outcome == Outcome::wiped_out;
        return !visit.fell;
    }

    std::optional<std::size_t> choose(int level) const {
        std::optional<std::size_t> best;
        const auto shortfall = [&](std::size_t number) {
            const std::optional<IntendedParty>& meant = stages_[number]->adventure->party;
            return meant ? std::max(0, meant->min_level - level) : 0;
        };
        for (std::size_t number = 0; number < stages_.size(); ++number) {
            const Annals::Visit& visit = annals_.visits[number];
            if (!stages_[number] || visit.over || (visit.level && *visit.level >= level)) continue;
            if (!best || shortfall(number) < shortfall(*best)) best = number;
        }
        return best;
    }

    /// As the referee, who can do so anywhere.
    bool open(Session& between, std::size_t number) const {
        between.execute(LeaveAdventure{}, nullptr);
        between.execute(CloseRun{}, nullptr);
        if (!between.execute(OpenRun{stages_[number]->adventure->key}, nullptr).empty()) return false;
        between.execute(ResumeAdventure{}, nullptr);
        return true;
    }

    const std::vector<std::unique_ptr<Stage>>& stages_;
    std::vector<std::unique_ptr<Runner>> runners_;
    Annals annals_;
    int highest_ = 0;
};

/// Bots go only where the chart leads them.
bool has_a_known_dungeon(const Adventure& adventure, bool on_a_map) {
    if (!on_a_map) return !adventure.dungeons.empty();
    return adventure.land && any_of(adventure.land->entrances, [](const Entrance& one) { return one.site->charted; });
}

/// Null for an adventure that no bot would find.
std::vector<std::unique_ptr<Stage>> stages_of(const Scenario& scenario) {
    const Adventure& first = *scenario.adventure;
    std::vector<std::unique_ptr<Stage>> stages;
    for (const auto& adventure : first.campaign->adventures) {
        Scenario part{
            .adventure = sibling(scenario.adventure, *adventure), .rules = scenario.rules, .bot = scenario.bot};
        const bool can_be_played = has_a_known_dungeon(*adventure, first.land != nullptr);
        stages.push_back(adventure.get() == &first ? std::make_unique<Stage>(scenario)
                         : can_be_played           ? std::make_unique<Stage>(part)
                                                   : nullptr);
    }
    return stages;
}

CampaignTally tally_of(const Campaign& campaign, std::span<const Annals> all) {
    CampaignTally tally{std::ssize(all)};
    for (const auto& adventure : campaign.adventures) tally.adventures.push_back({adventure->key, adventure->name});
    std::map<int, std::vector<std::int64_t>> days;
    for (const Annals& annals : all) {
        ++tally.outcomes[annals.career];
        for (const auto& [level, clock] : annals.reached) days[level].push_back(clock / rounds_per_day + 1);
        auto tried = tally.adventures.begin();
        for (const Annals::Visit& visit : annals.visits) {
            tried->parties += visit.level ? 1 : 0;
            tried->won += visit.won ? 1 : 0;
            tried->wiped_out += visit.fell ? 1 : 0;
            tried++->deaths += visit.deaths;
        }
    }
    for (auto& [level, taken] : days) {
        std::ranges::sort(taken);
        const std::size_t count = taken.size();
        tally.levels.push_back({level, std::ssize(taken), taken[count / 10], taken[count / 2], taken[count * 9 / 10]});
    }
    return tally;
}

}  // namespace

CampaignTally simulate_campaign(const Scenario& scenario, const Batch& batch) {
    if (!scenario.adventure || !scenario.adventure->campaign)
        throw ContentValidationError("that is one adventure, and not a campaign");
    const std::vector<std::unique_ptr<Stage>> stages = stages_of(scenario);
    std::vector<Annals> all(static_cast<std::size_t>(batch.runs));
    std::atomic<std::int64_t> next = 0;
    std::atomic<bool> stopped = false;
    // Each seed that is taken is finished, so what has been played has no gaps.
    const auto work = [&](bool reports) {
        Campaigner campaigner(stages);
        for (std::int64_t index = 0; !stopped && (index = next++) < batch.runs;) {
            all[static_cast<std::size_t>(index)] =
                campaigner.play(batch.first_seed + static_cast<Seed>(index), scenario.adventure->number);
            if (reports && batch.progress && !batch.progress(index + 1, batch.runs)) stopped = true;
        }
    };
    std::vector<std::future<void>> others;
    for (std::int64_t thread = 1; thread < std::min<std::int64_t>(threads_for(batch), batch.runs); ++thread)
        others.push_back(std::async(std::launch::async, work, false));
    work(true);
    for (std::future<void>& other : others) other.get();
    all.resize(static_cast<std::size_t>(std::min(next.load(), batch.runs)));
    return tally_of(*scenario.adventure->campaign, all);
}

}  // namespace tenfoot
