#include "crawl/session/triggers.hpp"

#include "crawl/world/world.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/crawl/interpreter.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot {
namespace {

constexpr std::string_view too_deep = " was not issued: the cascade has reached depth ";

/// Issues commands on behalf of one trigger or quest. Each is heard in full before the next is issued.
class Issuer {
public:
    /// `actor` is whoever set it off, if any one member did.
    Issuer(Session& session, const Text& stamp, Id actor = {})
        : session_(session), stamp_(stamp), actor_(std::move(actor)) {}

    /// The die is a command of its own, so that a replay rolls it too.
    bool comes_off(int chance_in_six) {
        Events events;
        session_.execute({RollDice{"1d6"}, stamp_}, &events);
        const auto* die = events.empty() ? nullptr : events.front().as<DiceRolledEvent>();
        return die && die->total <= chance_in_six;
    }

    template <CommandRecord C>
    Rejections issue(const C& command) {
        return session_.execute({command, stamp_}, nullptr);
    }

    /// Issues a command that an event has set off. False if the chain has grown too long, which leaves a note.
    template <CommandRecord C>
    bool begin(const C& command) {
        if (session_.depth() <= deepest_trigger) return issue(command).empty() && !session_.cascade_cut();
        note(std::string(C::command_kind.command_type) + std::string(too_deep) + std::to_string(session_.depth()));
        return false;
    }

    void follow(const std::vector<Consequence>& consequences) {
        for (std::size_t place = 0; place < consequences.size() && !session_.cascade_cut(); ++place) {
            std::visit([&](const auto& command) { carry_out(command, place); }, consequences[place]);
        }
    }

private:
    /// Those whom a selector stands for now. `item_id` is what a carrier must have.
    SmallVector<Id, 8> members_meant(const Id& selector, const Id& item_id = {}) const {
        const std::string_view who = selector.view();
        const Game& game = session_.game();
        const auto fits = [&](const Creature& member) {
            if (who == acting_member) return member.id == actor_;
            if (who == item_carrier) return is_open_book(member) && count_of_kind(*member.goods, item_id) > 0;
            if (who == all_retainers) return member.role == Role::retainer;
            return who == whole_party || who == first_member || is_written_as(game, member.id, selector);
        };
        SmallVector<Id, 8> meant;
        for (const Creature& member : game.party()) {
            const bool takes_more = meant.empty() || who == whole_party || who == all_retainers;
            if (takes_more && member.living() && fits(member)) meant.push_back(member.id);
        }
        return meant;
    }

    template <class C>
    void carry_out(C command, std::size_t place) {
        if constexpr (requires { command.character_id; }) {
            const std::optional<Id> selector = command.character_id;
            if (!selector) return issue_or_note(command, place);
            Id item_id;
            if constexpr (requires { command.item_id; }) item_id = command.item_id;
            const SmallVector<Id, 8> chosen = members_meant(*selector, item_id);
            if (chosen.empty() && selector->view() != whole_party)
                note_dropped<C>(
                    place, code_of(selector->view() == item_carrier ? Why::item_not_carried : Why::no_living_members));
            for (const Id& id : chosen) {
                command.character_id = id;
                issue_or_note(command, place);
            }
        } else if constexpr (requires { command.character_ids; }) {
            for (const Id& selector : std::exchange(command.character_ids, {})) {
                for (const Id& id : members_meant(selector)) command.character_ids.push_back(id);
            }
            if (command.character_ids.empty()) return note_dropped<C>(place, code_of(Why::no_living_members));
            issue_or_note(command, place);
        } else if constexpr (std::derived_from<C, CheckLoyalty>) {
            for (const Id& id : members_meant(command.member_id)) {
                command.member_id = id;
                issue_or_note(command, place);
            }
        } else if (std::derived_from<C, PlaceParty> && session_.game().ending == Ending::game_over) {
            // A referee may carry the fallen home, but an author's teleporter must not bring the game back to life.
            note_dropped<C>(place, code_of(Why::wrong_mode));
        } else {
            issue_or_note(command, place);
        }
    }

    template <class C>
    void issue_or_note(const C& command, std::size_t place) {
        Rejections refusal;
        if constexpr (requires { command.ruling(); }) {
            refusal = issue(command.ruling());
        } else {
            refusal = issue(static_cast<const typename C::Issued&>(command));
        }
        if (!refusal.empty()) note_dropped<C>(place, refusal.front().code());
    }

    template <class C>
    void note_dropped(std::size_t place, std::string_view code) {
        note("consequence " + std::to_string(place + 1) + " (" + std::string(C::wire_tag.value) +
             ") was dropped: " + std::string(code));
    }

    void note(const std::string& text) { issue(RecordNote{stamp_.str() + ": " + text}); }

    Session& session_;
    const Text& stamp_;
    Id actor_;
};

[[gnu::noinline]] void fire_trigger(Session& session, const Trigger& trigger, const Event& event) {
    const Creature* actor = actor_in(session.game(), event);
    Issuer issuer(session, trigger.stamp, actor ? actor->id : Id());
    if (trigger.chance_in_six && !issuer.comes_off(*trigger.chance_in_six)) return;
    const std::optional<Text> speaker = text_of(trigger.narrative, &Narrative::speaker);
    const std::optional<Text> name = trigger.name.empty() ? std::nullopt : std::optional(trigger.name);
    if (!issuer.begin(MarkTriggerFired{trigger.id, text_of(trigger.narrative, &Narrative::fired), speaker, name}))
        return;
    if (const auto entry = text_of(trigger.narrative, &Narrative::journal))
        issuer.issue(AddJournalEntry{*entry, speaker});
    issuer.follow(trigger.consequences);
}

void advance_objective(Session& session, const Quest& quest, const Objective& objective, const Event& event) {
    const Game& game = session.game();
    const Shared<Story>& story = game.story;  // Each command may move what is in it.
    if (story->status(quest) != QuestStatus::active || story->is_achieved(objective)) return;
    Issuer issuer(session, quest.stamp);
    if (objective.reveal_when && !story->is_revealed(objective) && is_met(game, *objective.reveal_when, event)) {
        issuer.begin(RevealObjective{quest.id, objective.id});
    }
    if (!is_met(game, objective.when, event) || !issuer.begin(CompleteObjective{quest.id, objective.id})) return;
    if (is_fulfilled(*story, quest) && issuer.issue(CompleteQuest{quest.id}).empty()) issuer.follow(quest.rewards);
}

void put_to(Session& session, const Watcher& watcher, const Event& event) {
    const Game& game = session.game();
    const auto [trigger, quest, objective] = watcher;
    if (trigger) {
        if (sets_off(game, *trigger, event)) fire_trigger(session, *trigger, event);
    } else if (objective) {
        advance_objective(session, *quest, *objective, event);
    } else if (const QuestStatus status = game.story->status(*quest); status == QuestStatus::inactive) {
        if (is_met(game, *quest->activation, event)) Issuer(session, quest->stamp).begin(ActivateQuest{quest->id});
    } else if (status == QuestStatus::active && quest->failure && is_met(game, *quest->failure, event)) {
        Issuer(session, quest->stamp).begin(FailQuest{quest->id});
    }
}

}  // namespace

bool tells_of_cut_chain(const Event& event, const Text& stamp) {
    const auto* note = event.as<NoteRecordedEvent>();
    return note && note->text.view().starts_with(stamp.str() + ": ") &&
           note->text.view().find(too_deep) != std::string_view::npos;
}

constinit const EventTypes watched_events =
    EventTypes::of<LocationEnteredEvent, QuestCompletedEvent, MonsterDefeatedEvent, FlagSetEvent, FeatureUsedEvent,
                   ItemAcquiredEvent, RiddleFailedEvent, TreasureSoldEvent, DawnDuskEvent, TimeElapsedEvent,
                   MeetingEvent, MemberAddedEvent, MemberRemovedEvent, DeathEvent, HexReachedEvent>();

void run_triggers(Session& session, std::span<const Event> events) {
    const Adventure& adventure = *session.game().adventure;
    for (const Event& event : events) {
        if (session.cascade_cut()) break;
        if (!watched_events.may_have(event.kind())) continue;
        if (const auto* ruled = event.as<QuestCompletedEvent>(); ruled && ruled->grant_rewards) {
            const Quest& quest = *find_by_id(adventure.quests, ruled->quest_id);
            Issuer(session, quest.stamp).follow(quest.rewards);
        }
        for (const std::size_t place : watchers_of(session.game(), event)) {
            put_to(session, adventure.watchers[place], event);
        }
    }
}

void add_interpreter(Session& session) { session.triggers_ = Triggers::on; }

}  // namespace tenfoot
