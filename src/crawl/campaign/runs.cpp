#include "crawl/campaign/campaign.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/field/field.hpp"
#include "crawl/town/town.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/detail/protocol/campaign_commands.hpp"

/// Opening, closing and abandoning the runs of a campaign.
namespace tenfoot {
namespace {

constexpr std::size_t most_runs = 10'000;

void record_end(Game& game, RunOutcome outcome) {
    CampaignState& campaign = game.campaign.edit();
    CampaignRun& run = campaign.runs.back();
    run.outcome = outcome;
    run.closed_round = std::max(game.clock, run.opened_round);
    campaign.before = nullptr;
    game.emit(RunClosedEvent{run.number, run.key, game.adventure->campaign->find(run.key)->name, outcome});
}

/// Wherever the adventure ended, the party is now in a town or on the road.
void come_out(Game& game) {
    for (const Level* level : game.adventure->levels) swing_doors(game, *level);
    if (game.position()) {
        game.location = game.journey ? Location(Outdoors{}) : InTown{};
        if (game.journey) {
            come_outside(game);
            recover_from_delving(game);
        }
    }
    game.expedition.truce.reset();
    game.expedition.came_from.reset();
    if (game.in_town()) return award_homecoming(game);
    if (!game.expedition.worth_cp) begin_trip(game);
}

void close_run(Game& game) {
    const RunOutcome outcome = !anyone_standing(game)             ? RunOutcome::fallen
                               : game.ending == Ending::victory   ? RunOutcome::won
                               : game.ending == Ending::game_over ? RunOutcome::lost
                                                                  : RunOutcome::left;
    if (outcome != RunOutcome::fallen) come_out(game);
    note_ending(game);
    game.ending = Ending::left;
    record_end(game, outcome);
}

/// What `abandon_run` goes back to.
std::shared_ptr<const Game> keep_for_abandoning(const Game& game, const Adventure& next) {
    const auto before = std::make_shared<Game>(game);
    before->events = nullptr;
    before->policies = nullptr;
    before->house_rule = nullptr;
    CampaignState unparked;
    if (game.campaign->parked_at(next.number)) {
        unparked.parked.resize(next.number + 1);
        unparked.parked[next.number] = game.campaign->parked[next.number];
    }
    before->campaign = std::move(unparked);
    return before;
}

Seed next_seed(const Game& game) {
    Dice dice(game.dice.seed, "run " + std::to_string(game.campaign->runs.size() + 1));
    const Seed high = dice.next();
    return high << 64 | dice.next();
}

void open_run(Game& game, const Adventure& next, Seed seed) {
    // The referee may have raised the fallen where they lay.
    come_out(game);
    const bool is_first = !has_begun(game);
    const bool is_return = state_of(game, next) != nullptr;
    std::shared_ptr<const Game> before = keep_for_abandoning(game, next);
    if (&next != game.adventure.get()) {
        hand_off(game, next);
    } else {
        game.story.edit().left = game.clock;
    }
    if (is_first && next.land) lodge_in(game, *next.land->home);
    if (next.land) copy_shared_flags(game);
    if (seed != game.dice.seed || !is_first) game.dice = {.seed = seed};
    game.ending = is_return ? Ending::returning : Ending::none;

    CampaignState& campaign = game.campaign.edit();
    campaign.before = std::move(before);
    const int number = static_cast<int>(campaign.runs.size()) + 1;
    campaign.runs.push_back({number, next.key, game.clock});
    game.emit(RunOpenedEvent{number, next.key, next.name, is_return});
}

Rejections check_campaign(const Game& game) {
    return game.adventure->campaign ? Rejections{} : refuse(Why::campaign_none);
}

Checked<const CampaignRun*> check_open_run(const Game& game) {
    TF_REQUIRE(check_campaign(game));
    if (const CampaignRun* run = game.campaign->open_run()) return run;
    return refuse(Why::run_none_open);
}

Rejections check_going_on(const Game& game) {
    if (!anyone_standing(game)) return refuse(can_carry_on(game) ? Why::party_can_carry_on : Why::campaign_over);
    return game.campaign->runs.size() < most_runs ? Rejections{} : refuse(Why::run_too_many);
}

Rejections check(const Game& game, const LeaveAdventure& /*command*/) {
    return anyone_standing(game) ? Rejections{} : refuse(Why::no_living_members);
}

void apply(Game& game, const LeaveAdventure& /*command*/) {
    game.ending = Ending::left;
    game.emit(AdventureLeftEvent{});
}

Checked<Lead> check(const Game& game, const BeginAdventure& command) {
    TF_REQUIRE(check_campaign(game));
    TF_REQUIRE(check_going_on(game));
    for (const Lead& lead : leads_of(game)) {
        if (lead.adventure->key == command.key) return lead;
    }
    // Whether there is such an adventure elsewhere is a secret.
    return refuse(Why::adventure_not_here, {{"key", command.key}});
}

void apply(Game& game, const Lead& lead) {
    if (game.campaign->open_run()) close_run(game);
    open_run(game, *lead.adventure, next_seed(game));
}

void apply(Game& game, const ResumeAdventure& /*command*/) {
    const Rounds away = game.clock - game.story->left;
    game.ending = Ending::none;
    game.emit(AdventureResumedEvent{away, away / rounds_per_day});
    // What ran out in the party's absence had nobody to see it.
    std::erase_if(game.effects, [&](const Effect& effect) {
        return !game.find(effect.target) && effect.expires && *effect.expires <= game.clock;
    });
    close_openings(game);
    ring_alarms(game, game.story->left, Chiming::latest);
    // It came into this town while the adventure was not looking.
    if (game.journey && game.in_town() && game.journey->lodged > game.story->left) report_town(game);
}

struct OpeningPlan {
    const Adventure* adventure = nullptr;
    const OpenRun* command = nullptr;
};

Checked<OpeningPlan> check(const Game& game, const OpenRun& command) {
    TF_REQUIRE(check_campaign(game));
    if (const CampaignRun* run = game.campaign->open_run()) return refuse(Why::run_open, {{"run", run->number}});
    TF_REQUIRE(check_going_on(game));
    const Adventure* adventure = game.adventure->campaign->find(command.key);
    if (!adventure) return refuse(Why::adventure_unknown, {{"key", command.key}});
    if (game.journey && !adventure->land) return refuse(Why::adventure_unplaced, {{"key", command.key}});
    const Ruleset& rules = command.rules ? *command.rules : game.rules;
    if (rules.xp_award_timing != game.rules.xp_award_timing)
        return refuse(Why::rule_fixed, {{"rule", Text("xp_award_timing")}});
    if (rules.deprivation_penalties != game.rules.deprivation_penalties)
        return refuse(Why::rule_fixed, {{"rule", Text("deprivation_penalties")}});
    return OpeningPlan{adventure, &command};
}

void apply(Game& game, const OpeningPlan& plan) {
    open_run(game, *plan.adventure, plan.command->seed.value_or(next_seed(game)));
    if (!plan.command->rules) return;
    game.rules = *plan.command->rules;
    for (const Lineup<Roster> band : {game.party(), game.followers()}) {
        for (Creature& one : band) {
            one.encumbrance = game.rules.encumbrance;
            refresh(one);
        }
    }
}

Rejections check(const Game& game, const CloseRun& command) {
    TF_REQUIRE(check_campaign(game));
    const CampaignRun* open = game.campaign->open_run();
    if (command.run && (!open || open->number != command.run))
        return refuse(Why::run_mismatch, {{"run", *command.run}});
    if (!open) return refuse(Why::run_none_open);
    return !anyone_standing(game) && can_carry_on(game) ? refuse(Why::party_can_carry_on) : Rejections{};
}

void apply(Game& game, const CloseRun& /*command*/) { close_run(game); }

Rejections check(const Game& game, const AbandonRun& /*command*/) { return check_open_run(game).rejections(); }

void apply(Game& game, const AbandonRun& /*command*/) {
    CampaignState campaign = *game.campaign;
    const Game& before = *campaign.before;
    const std::size_t number = game.adventure->number;
    campaign.parked.resize(game.adventure->campaign->adventures.size());
    campaign.parked[number] = before.campaign->parked_at(number) ? before.campaign->parked[number] : nullptr;
    campaign.parked[before.adventure->number] = nullptr;

    Game restored = before;
    restored.events = game.events;
    restored.wanted = game.wanted;
    restored.policies = game.policies;
    restored.house_rule = game.house_rule;
    restored.campaign = std::move(campaign);
    game = std::move(restored);
    record_end(game, RunOutcome::abandoned);
}

}  // namespace

TF_HANDLE(LeaveAdventure)
TF_HANDLE(BeginAdventure)
TF_HANDLE_ALWAYS(ResumeAdventure)
TF_HANDLE(OpenRun)
TF_HANDLE(CloseRun)
TF_HANDLE(AbandonRun)

void note_ending(Game& game) {
    Story& story = game.story.edit();
    story.won = story.won || game.ending == Ending::victory;
    story.lost = story.lost || !story.defeat.empty();
    story.defeat = {};
    if (story.lost) story.homeward.reset();
}

bool has_begun(const Game& game) {
    const std::vector<CampaignRun>& runs = game.campaign->runs;
    return std::any_of(runs.begin(), runs.end(),
                       [](const CampaignRun& run) { return run.outcome != RunOutcome::abandoned; });
}

const Game* state_of(const Game& game, const Adventure& adventure) {
    if (&adventure != game.adventure.get()) return game.campaign->parked_at(adventure.number);
    return has_begun(game) ? &game : nullptr;
}

void begin_campaign(Game& game) {
    game.key = game.adventure->key;
    game.campaign = {};
    game.ending = Ending::left;
    open_run(game, *game.adventure, game.dice.seed);
}

void adopt_as_first_run(Game& game) {
    for (ChartMark& mark : game.wilds.edit().marks) {
        if (mark.kind == ChartMarkKind::dungeon) mark.adventure = game.key;
    }
    // How it began is not known, so to abandon it is to come back to this moment, with no encounter.
    Game before = game;
    if (before.encounter) discard_encounter(before);
    before.ending = Ending::left;
    before.story.edit().defeat = {};
    game.campaign =
        CampaignState{.runs = {{1, game.adventure->key}}, .before = keep_for_abandoning(before, *game.adventure)};
}

void renew_run(Game& game) {
    if (game.campaign->open_run()) record_end(game, RunOutcome::fallen);
    game.ending = Ending::left;
    open_run(game, *game.adventure, next_seed(game));
}

}  // namespace tenfoot
