#include "sim/runner.hpp"

#include <stdexcept>

#include "adventure/mentions.hpp"
#include "crawl/world/world.hpp"
#include "sim/places.hpp"
#include "tenfoot/crawl/legal.hpp"

namespace tenfoot {
namespace {

Text name_of_defeat(const Game& game) {
    Text name = game.story->defeat;
    for_each_consequence(*game.adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
        const auto* end = std::get_if<ThenLoseAdventure>(&consequence);
        if (end && end->text == game.story->defeat) name = end->label();
    });
    return name;
}

/// A quest that wins at once ends the game, even if another was waiting for the party to come home.
Text winning_quest(const Game& game) {
    const Quest* first = nullptr;
    for (const int index : game.story->completed) {
        const Quest& quest = game.adventure->quests[static_cast<std::size_t>(index)];
        if (!quest.concludes_adventure) continue;
        if (quest.wins_on != WinsOn::return_) return quest.name;
        if (!first) first = &quest;
    }
    return first ? first->name : Text();
}

std::int64_t party_xp(const Game& game) {
    std::int64_t xp = 0;
    for (const Creature& member : game.party()) xp += member.sheet->xp;
    return xp;
}

Text stall_reason(const Game& game) {
    if (game.encounter)
        return (game.encounter->battle ? "an endless battle with " : "an endless stand-off with ") +
               game.encounter->groups.front().label.str();
    return game.in_town() ? "never left town" : "endless wandering";
}

/// A bot cannot think, so it is taken to solve the riddle that it has no answer to.
UseFeature solved(const Game& game, UseFeature command) {
    const Feature* feature = feature_at_hand(game, command.feature_id);
    for (const FeatureUse& use : feature ? feature->all_uses() : std::span<const FeatureUse>()) {
        if (use.riddle && use.id == command.use_id.value_or(use.id)) command.answer = use.riddle->answers.front();
    }
    return command;
}

/// On a map the road is no part of a battle.
Command way_into(const Game& game, const Dungeon& dungeon) {
    if (!game.journey) return EnterDungeon{dungeon.id};
    const Level& level = *dungeon.first_level;
    return PlaceParty{{Whereabouts::dungeon, dungeon.id, level.number, level.entrance, Direction::north}};
}

bool has_rolled(const Game& game) {
    return any_of(game.dice.dice.values, [](const Dice& dice) { return dice.started(); });
}

}  // namespace

std::unique_ptr<Runner> make_runner(const Stage& stage, Keep keep) {
    return std::make_unique<Runner>(stage, std::make_unique<Session>(stage.new_game_on(0), keep));
}

Runner::Runner(const Stage& stage, std::unique_ptr<Session> session)
    : Table(session->game()),
      stage_(stage),
      session_(std::move(session)),
      bot_(stage.bot()),
      entered_(stage.areas.size()),
      taken_(stage.caches.size()),
      found_(stage.secret_doors.size()) {
    session_->policies().house_rule = stage.house_rule;
    if (stage.party.empty()) return;
    start_ = game();
    if (!stage.monsters || session_->history()) return;
    // A way in that rolls no dice is the same for every seed, so it need be taken only once.
    starts_inside_ = session_->execute(way_into(game(), *stage.first_dungeon)).accepted() && !has_rolled(game());
    if (starts_inside_) start_ = game();
}

void Runner::set_out(Seed seed) {
    start_ ? session_->restart(*start_, seed) : session_->restart(stage_.new_game_on(seed), seed);
    run_ = {};
    run_.seed = seed;
    run_.xp = -party_xp(game());
    over_ = false;
    rounds_below_ = 0;
    fell_in_.clear();
    bot_dice_ = {};
    note_vitals();
    bot_->begin();
}

void Runner::open_battle() {
    if (starts_inside_) {
        ++run_.commands;
    } else {
        send(way_into(game(), *stage_.first_dungeon));
    }
    // Whoever lives at the entrance is not the fight that was asked for.
    if (game().encounter) send(EndEncounter{EncounterOutcome::evaded});
    send(*stage_.monsters);
    if (game().mode() == Mode::encounter) send(EngageBattle{});
}

void Runner::begin(Seed seed) {
    set_out(seed);
    if (stage_.monsters) open_battle();
    judge();
}

const Run& Runner::run(Seed seed) {
    begin(seed);
    while (!over_) {
        const std::int64_t sent = run_.commands;
        bot_->act(*this);
        if (!over_ && run_.commands == sent) end(Outcome::stalled, "the bot did nothing");
    }
    return finish();
}

const Run& Runner::finish() {
    // A battle is too short to be worth watching round by round, so its losses are net of any healing.
    if (stage_.monsters) watch_party();
    run_.xp = std::max<std::int64_t>(0, run_.xp + party_xp(game()));
    run_.turns = rounds_below_ / rounds_per_turn;
    note_discoveries();
    if (run_.outcome != Outcome::won && !fell_in_.empty()) note_defeat();
    tally_.add(run_);
    return run_;
}

const Run& Runner::run_from(const Game& start) {
    start_ = start;
    return run(start.dice.seed);
}

const Run& Runner::journey(const Game& start, Hex town) {
    destination_ = town;
    run_from(start);
    destination_.reset();
    return run_;
}

bool Runner::has_done_enough() const {
    if (destination_) return game().journey->at == destination_;
    return !stage_.has_goal && all_of(stage_.must_enter, [&](const Area* area) { return has_entered(*area); });
}

Rejections Runner::send(const CommandRef& command) {
    const bool was_in_town = game().in_town();
    const Rounds clock_before = game().clock;
    events_.clear();
    Rejections rejections = session_->execute(command, stage_.keep_events || bot_->reads_events() ? &events_ : nullptr);
    ++run_.commands;
    if (!rejections.empty()) return rejections;
    if (command.as<ResolveBattleRound>() || command.as<DeclareTacticalRound>()) ++run_.rounds;
    if (stage_.monsters) return {};
    watch_party();
    watch_journey(was_in_town, clock_before);
    return {};
}

Rejections Runner::play(const CommandRef& command) {
    if (command.kind().seat != Seat::player) throw std::invalid_argument("a bot can send only a player's commands");
    if (over_)
        return refuse(Why::wrong_mode, {{"command", Text(command.kind().command_type)}, {"mode", Mode::game_over}});
    if (stage_.avoided.any()) [[unlikely]] {
        // The game's own refusals come first, or this one would show what lies behind a secret door.
        if (Rejections refusal = stage_.avoided.check(game(), command);
            !refusal.empty() && session_->check(command).empty()) {
            ++run_.commands;
            events_.clear();
            judge();
            return refusal;
        }
    }
    const auto* use = command.as<UseFeature>();
    Rejections rejections = use && use->answer == Text(no_answer) ? send(solved(game(), *use)) : send(command);
    if (!events_.empty() && bot_->reads_events()) {
        std::erase_if(events_, [](const Event& event) { return event.visibility() != Visibility::player; });
    }
    const bool came_to_town = (command.as<TravelToTown>() || command.as<EnterTown>()) && rejections.empty();
    if (came_to_town && game().ending == Ending::none && has_done_enough()) end(Outcome::won);
    judge();
    return rejections;
}

void Runner::judge() {
    const bool goes_on =
        game().ending == Ending::none && (game().encounter || !stage_.monsters) && run_.commands < stall_commands;
    if (!goes_on) conclude();
}

[[gnu::noinline]] void Runner::conclude() {
    if (game().ending == Ending::game_over && !game().story->defeat.empty()) {
        end(Outcome::lost, name_of_defeat(game()));
    } else if (game().ending == Ending::left) {
        end(Outcome::retired, "left the adventure");
    } else if (game().ending != Ending::none) {
        game().ending == Ending::victory ? end(Outcome::won, winning_quest(game())) : end(Outcome::wiped_out);
    } else if (stage_.monsters && !game().encounter) {
        const bool beaten =
            game().last_outcome == EncounterOutcome::victory || game().last_outcome == EncounterOutcome::turned;
        beaten ? end(Outcome::won) : end(Outcome::retired, "fled");
    } else {
        end(Outcome::stalled, stall_reason(game()));
    }
}

void Runner::end(Outcome outcome, Text reason) {
    if (std::exchange(over_, true)) return;
    run_.outcome = outcome;
    run_.reason = std::move(reason);
}

void Runner::give_up(std::string_view reason) { end(game().in_town() ? Outcome::retired : Outcome::stalled, reason); }

Dice& Runner::dice() {
    if (!bot_dice_.started()) bot_dice_ = Dice(run_.seed, "bot");
    return bot_dice_;
}

Runner::Vitals Runner::vitals_of(const Creature& member) {
    return {member.handle, member.sheet->xp, member.hp, member.sheet->memorized.size(), member.living()};
}

void Runner::note_vitals() {
    vitals_.clear();
    for (const Creature& member : game().party()) vitals_.push_back(vitals_of(member));
}

/// What anyone brought is not counted as earned, and what they earned still is when they have gone.
[[gnu::noinline]] void Runner::note_comings_and_goings() {
    SmallVector<Vitals, 8> before = std::exchange(vitals_, {});
    for (const Creature& member : game().party()) {
        const Vitals* known = first_where(before, [&](const Vitals& one) { return one.who == member.handle; });
        vitals_.push_back(known ? *known : vitals_of(member));
        run_.xp -= vitals_.back().xp;
    }
    for (const Vitals& one : before) run_.xp += one.xp;
}

void Runner::watch_party() {
    const Lineup<const Roster> party = game().party();
    const Vitals* noted = vitals_.begin();
    const auto is_as_noted = [&](const Creature& member) { return *noted++ == vitals_of(member); };
    if (vitals_.size() != party.size() || !all_of(party, is_as_noted)) note_changes();
}

[[gnu::noinline]] void Runner::note_changes() {
    if (on_change) on_change(game());
    const Lineup<const Roster> party = game().party();
    if (vitals_.size() != party.size()) note_comings_and_goings();
    Vitals* next = vitals_.begin();
    for (const Creature& member : party) {
        const Vitals now = vitals_of(member);
        Vitals& noted = *next++;
        if (noted.who != now.who) {
            note_comings_and_goings();
            return note_changes();
        }
        const Vitals before = std::exchange(noted, now);
        run_.hit_points_lost += std::max(0, before.hp - now.hp);
        run_.spells_spent += static_cast<int>(before.spells - std::min(before.spells, now.spells));
        if (before.living && !now.living) note_death(member);
    }
}

void Runner::watch_journey(bool was_in_town, Rounds clock_before) {
    const bool in_town = game().in_town();
    if (!was_in_town && game().position()) rounds_below_ += game().clock - clock_before;
    if (was_in_town && !in_town) worth_on_leaving_ = party_worth_cp(game());
    if (!was_in_town && (in_town || game().ending == Ending::victory)) {
        run_.gold += std::max<std::int64_t>(0, party_worth_cp(game()) - worth_on_leaving_) / 100;
    }
}

void Runner::note_death(const Creature& member) {
    ++run_.deaths;
    tally_.deaths_by_cause.add(member.sheet->death && !member.sheet->death->cause.empty() ? member.sheet->death->cause
                                                                                          : "a trap or a hazard");
    if (stage_.monsters) return;
    const Position* here = game().position();
    const Level* level = here ? &game().adventure->level(here->level) : nullptr;
    const Area* area = level ? level->at(here->cell).area : nullptr;
    tally_.deaths_by_room.add(fell_in_.emplace_back(area                ? area->ref
                                                    : level             ? corridors_ref(*level)
                                                    : game().outdoors() ? "the wilderness"
                                                                        : "town"));
    if (game().outdoors()) tally_.deaths_by_hex.add(game().journey->at.to_wire());
    if (level) tally_.deaths_by_cell.add(level->cell_ref(here->cell));
}

/// Of rooms that cost as many lives, the last was the end of the party.
void Runner::note_defeat() {
    const auto toll = [&](const Text& room) { return std::ranges::count(fell_in_, room); };
    tally_.defeats_by_room.add(*std::ranges::max_element(fell_in_.rbegin(), fell_in_.rend(), {}, toll));
}

bool Runner::has_entered(const Area& area) const {
    const LevelMap* map = game().dungeon->find_map(area.level->index);
    return map &&
           any_of(area.cells, [&](Cell cell) { return map->explored.has(cell) && area.level->at(cell).area == &area; });
}

void Runner::note_discoveries() {
    const DungeonState& dungeon = *game().dungeon;
    for (std::size_t i = 0; i < entered_.size(); ++i) entered_[i] += has_entered(*stage_.areas[i]) ? 1 : 0;
    for (std::size_t i = 0; i < taken_.size(); ++i) taken_[i] += dungeon.emptied.has(stage_.caches[i]->index) ? 1 : 0;
    for (std::size_t i = 0; i < found_.size(); ++i)
        found_[i] += dungeon.state_of(*stage_.secret_doors[i]).discovered ? 1 : 0;
}

Tally Runner::take_tally() {
    const auto name = [](Counts& counts, const auto& things, std::vector<std::int64_t>& runs) {
        for (std::size_t i = 0; i < runs.size(); ++i) counts.add(things[i]->ref, std::exchange(runs[i], 0));
    };
    name(tally_.areas_entered, stage_.areas, entered_);
    name(tally_.caches_taken, stage_.caches, taken_);
    name(tally_.secret_doors_found, stage_.secret_doors, found_);
    return std::exchange(tally_, {});
}

RecordedRun record_run(const Scenario& scenario, Seed seed) {
    const Stage stage(scenario);
    const std::unique_ptr<Runner> runner = make_runner(stage, Keep::history);
    Run run = runner->run(seed);
    return {std::move(run), std::move(runner->session())};
}

}  // namespace tenfoot
