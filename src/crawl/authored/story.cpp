#include "crawl/authored/story.hpp"

#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/adventure/adventure.hpp"

/// The books of the story: flags, fired triggers, the journal and quests.
namespace tenfoot {
namespace {

void apply(Game& game, const SetFlag& command) { set_flag(game, command.key, command.value); }

Checked<SetFlag> check(const Game& game, const IncrementFlag& command) {
    const FlagValue* value = game.story->flags.find(command.key);
    const std::int64_t* count = std::get_if<std::int64_t>(value);
    if (value && !count) return refuse(Why::flag_not_a_counter, {{"key", command.key}});
    const std::int64_t room = std::numeric_limits<std::int64_t>::max() - command.by;
    return SetFlag{command.key, std::min(count ? *count : 0, room) + command.by};
}

void apply(Game& game, const RollFlag& command) {
    DiceRolledEvent report{to_string(command.expression)};
    report.total = game.dice[Stream::adjudication].total(command.expression, &report.rolls);
    const SetFlag result{command.key, report.total};
    game.emit(std::move(report));
    apply(game, result);
}

void apply(Game& game, const LoseAdventure& command) {
    // A campaign may come back to an adventure that has had its ending.
    if (game.story->won || game.story->lost) return;
    discard_encounter(game);
    game.ending = Ending::game_over;
    game.story.edit().defeat = command.text;
    game.story.edit().journal.push_back({command.text, game.clock});
    game.emit(GameOverEvent{"the adventure is lost", command.text});
}

void win(Game& game, const Quest& quest) {
    if (game.encounter) discard_encounter(game);
    award_homecoming(game);
    game.story.edit().homeward.reset();
    game.ending = Ending::victory;
    game.emit(AdventureCompletedEvent{quest.id, quest.name, text_of(quest.narrative, &Narrative::completion)});
}

void apply(Game& game, const MarkTriggerFired& command) {
    game.story.edit().fired.add(command.trigger_id);
    game.emit(TriggerFiredEvent{command.trigger_id, command.narrative, command.speaker, command.name});
}

void apply(Game& game, const AddJournalEntry& command) {
    game.story.edit().journal.push_back({command.text, game.clock, command.speaker});
    game.emit(JournalEntryAddedEvent{command.text, game.clock, command.speaker});
}

void apply(Game& game, const RecordNote& command) { game.emit(NoteRecordedEvent{command.text}); }

/// One text of a narrative block, which the journal keeps as the players are told it.
std::optional<Text> tell(Game& game, const std::optional<Narrative>& narrative, Text Narrative::* which) {
    std::optional<Text> text = text_of(narrative, which);
    if (text) game.story.edit().journal.push_back({*text, game.clock});
    return text;
}

/// The plan of a quest command of type `C`.
template <class C>
struct QuestPlan {
    const Quest* quest = nullptr;
    const Objective* objective = nullptr;
    const C* command = nullptr;
};

template <class C>
Checked<QuestPlan<C>> check_quest(const Game& game, const C& command, QuestStatus needed) {
    QuestPlan<C> plan{find_by_id(game.adventure->quests, command.quest_id), nullptr, &command};
    const Param quest{"quest", command.quest_id};
    if (!plan.quest) return refuse(Why::unknown_quest, {quest});
    if constexpr (requires { command.objective_id; }) {
        plan.objective = find_by_id(plan.quest->objectives, command.objective_id);
        if (!plan.objective) return refuse(Why::unknown_objective, {quest, {"objective", command.objective_id}});
    }
    const QuestStatus status = game.story->status(*plan.quest);
    if (status != needed) return refuse(Why::quest_state, {quest, {"state", status}});
    if (!plan.objective) return plan;

    const bool achieved = game.story->is_achieved(*plan.objective);
    if (!achieved && !(std::same_as<C, RevealObjective> && game.story->is_revealed(*plan.objective))) return plan;
    return refuse(Why::quest_state,
                  {quest, {"objective", plan.objective->id}, {"state", Text(achieved ? "complete" : "revealed")}});
}

auto check(const Game& game, const ActivateQuest& command) { return check_quest(game, command, QuestStatus::inactive); }
auto check(const Game& game, const RevealObjective& command) { return check_quest(game, command, QuestStatus::active); }
auto check(const Game& game, const CompleteObjective& command) {
    return check_quest(game, command, QuestStatus::active);
}
auto check(const Game& game, const CompleteQuest& command) { return check_quest(game, command, QuestStatus::active); }

auto check(const Game& game, const FailQuest& command) { return check_quest(game, command, QuestStatus::active); }

void apply(Game& game, const QuestPlan<FailQuest>& plan) {
    const Quest& quest = *plan.quest;
    game.story.edit().failed.add(quest.index);
    game.emit(QuestFailedEvent{quest.id, quest.name, tell(game, quest.narrative, &Narrative::failure)});
}

void apply(Game& game, const QuestPlan<ActivateQuest>& plan) {
    const Quest& quest = *plan.quest;
    game.story.edit().activated.add(quest.index);
    game.emit(QuestActivatedEvent{quest.id, quest.name, tell(game, quest.narrative, &Narrative::offer)});
}

void apply(Game& game, const QuestPlan<RevealObjective>& plan) {
    const Objective& objective = *plan.objective;
    game.story.edit().revealed.add(objective.index);
    game.emit(ObjectiveRevealedEvent{plan.quest->id, plan.quest->name, objective.id, objective.label(),
                                     tell(game, objective.narrative, &Narrative::offer)});
}

void apply(Game& game, const QuestPlan<CompleteObjective>& plan) {
    const Objective& objective = *plan.objective;
    game.story.edit().achieved.add(objective.index);
    game.emit(ObjectiveCompletedEvent{plan.quest->id, plan.quest->name, objective.id, objective.label(),
                                      tell(game, objective.narrative, &Narrative::progress)});
}

void apply(Game& game, const QuestPlan<CompleteQuest>& plan) {
    const Quest& quest = *plan.quest;
    game.story.edit().completed.add(quest.index);
    const std::optional<Text> text = tell(game, quest.narrative, &Narrative::completion);
    game.emit(QuestCompletedEvent{quest.id, quest.name, text, plan.command->grant_rewards});
    if (!quest.concludes_adventure || game.ending != Ending::none || game.story->won || game.story->lost) return;
    if (quest.wins_on != WinsOn::return_) return win(game, quest);
    if (!game.story->homeward) game.story.edit().homeward = quest.index;
}

}  // namespace

TF_HANDLE_ALWAYS(SetFlag)
TF_HANDLE_ALWAYS(MarkTriggerFired)
TF_HANDLE_ALWAYS(AddJournalEntry)
TF_HANDLE_ALWAYS(RecordNote)
TF_HANDLE(ActivateQuest)
TF_HANDLE(RevealObjective)
TF_HANDLE(CompleteObjective)
TF_HANDLE(CompleteQuest)
TF_HANDLE(FailQuest)
TF_HANDLE(IncrementFlag)
TF_HANDLE_ALWAYS(RollFlag)
TF_HANDLE_ALWAYS(LoseAdventure)

void set_flag(Game& game, const Text& key, const FlagValue& value) {
    game.story.edit().flags.set(key, value);
    if (const Text* shared = game.journey ? game.adventure->placement->flags.find(key) : nullptr)
        game.wilds.edit().flags.set(*shared, value);
    if (any_of(game.adventure->alarms, [&](const Alarm& alarm) { return alarm.since_flag == key; }))
        game.story.edit().flag_rounds[key] = game.clock;
    game.emit(FlagSetEvent{key, value});
}

void win_if_home(Game& game) {
    if (game.ending != Ending::none || !game.in_town() || game.expedition.worth_cp || !anyone_standing(game)) return;
    if (game.journey && game.rules.winning_town == WinningTown::home && game.town_id != game.adventure->land->home->id)
        return;
    win(game, game.adventure->quests[static_cast<std::size_t>(*game.story->homeward)]);
}

const FlagValue* Flags::find(const Text& key) const {
    const std::optional<std::size_t> place = keys_.place_of(key);
    return place ? &values_[*place] : nullptr;
}

void Flags::set(const Text& key, const FlagValue& value) {
    const std::size_t place = keys_.add(key);
    values_.resize(keys_.size());
    values_[place] = value;
}

Flags::Wire Flags::to_wire() const {
    Wire written;
    for (std::size_t i = 0; i < size(); ++i) written.entries.push_back({keys_.values()[i], values_[i]});
    return written;
}

Flags Flags::from_wire(const Wire& written) {
    Flags flags;
    std::vector<Text> keys;
    for (const auto& [key, value] : written.entries) {
        keys.push_back(key);
        flags.values_.push_back(value);
    }
    flags.keys_ = Register(std::move(keys));
    return flags;
}

QuestStatus Story::status(const Quest& quest) const {
    if (completed.has(quest.index)) return QuestStatus::completed;
    if (failed.has(quest.index)) return QuestStatus::failed;
    return !quest.activation || activated.has(quest.index) ? QuestStatus::active : QuestStatus::inactive;
}

bool Story::is_revealed(const Objective& objective) const {
    return !objective.hidden || revealed.has(objective.index) || is_achieved(objective);
}

bool Story::is_achieved(const Objective& objective) const { return achieved.has(objective.index); }

}  // namespace tenfoot
