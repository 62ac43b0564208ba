#include "guide/news/chronicle.hpp"

/// What is left out of the news: what a front end shows anyway, and what another event says.
namespace tenfoot::guide {
namespace {

bool is_expected_of_a_chore(const Event& event) {
    if (const auto* rested = event.as<RestedEvent>()) return rested->code == RestedEvent::rested;
    if (const auto* ended = event.as<RestEndedEvent>()) return ended->reason == RestEnd::completed;
    if (const auto* healing = event.as<HealingAppliedEvent>()) return healing->source == HealingSource::natural;
    if (const auto* acquired = event.as<ItemAcquiredEvent>()) return acquired->origin == Origin::purchase;
    if (const auto* light = event.as<LightEvent>()) return light->code == LightEvent::expired;
    if (const auto* chase = event.as<PursuitEvent>()) return chase->code == PursuitEvent::round_;
    if (const auto* resumed = event.as<AdventureResumedEvent>()) return resumed->days_away == 0;
    return is_any<RunClosedEvent, RunOpenedEvent, ItemsGivenEvent, ItemsTakenEvent, ItemEquippedEvent,
                  PartyReorderedEvent, BankEvent, TreasureSoldEvent, ItemsDroppedEvent, ProvisionsEvent>(event);
}

bool is_never_told(const Event& event, const PlayerView& view, const Notebook& notes) {
    if (const auto* moved = event.as<PartyMovedEvent>()) return !moved->narrative;
    if (const auto* door = event.as<DoorEvent>()) {
        return (!door->narrative || contains(notes.gates_passed, *door->narrative)) &&
               (door->code == DoorEvent::swung_shut || door->code == DoorEvent::opened);
    }
    if (const auto* entered = event.as<LocationEnteredEvent>())
        return entered->location_kind >= LocationKind::area && !entered->narrative;
    if (const auto* meal = event.as<ProvisionsEvent>()) return meal->code == ProvisionsEvent::consumed;
    if (const auto* finds = event.as<ForagingEvent>()) return finds->code == ForagingEvent::nothing;
    // What comes next says as much.
    if (const auto* march = event.as<MarchEndedEvent>())
        return march->code == MarchEndedEvent::stopped && view.encounter();
    if (const auto* healing = event.as<HealingAppliedEvent>())
        return healing->code == HealingAppliedEvent::applied && healing->amount == 0;
    if (const auto* wage = event.as<WagePaidEvent>()) return wage->code == WagePaidEvent::wage_paid;
    if (const auto* fatigue = event.as<FatigueEvent>()) return fatigue->code == FatigueEvent::recovered;
    if (const auto* gained = event.as<ConditionGainedEvent>())
        return gained->moot || gained->condition == Condition::turned;
    if (const auto* lifted = event.as<ConditionRemovedEvent>())
        return lifted->moot || (!is_ours(view, lifted->target_id) && !view.encounter());
    if (const auto* ended = event.as<BattleEndedEvent>()) return ended->code != BattleEndedEvent::fled;
    if (const auto* answer = event.as<ParleyAnsweredEvent>()) return answer->changed;
    if (const auto* waited = event.as<StandoffEvent>())
        return waited->code == StandoffEvent::waited && (!view.encounter() || view.encounter()->pursuit_gap_feet());
    if (const auto* used = event.as<FeatureUsedEvent>()) return used->narrative.empty();
    if (const auto* round = event.as<TacticalRoundEvent>()) return round->code == TacticalRoundEvent::ended;
    if (const auto* turn = event.as<TacticalTurnEvent>()) return turn->code != TacticalTurnEvent::delayed;
    // The map shows these.
    if (const auto* placed = event.as<CombatantPlacedEvent>()) return placed->code != CombatantPlacedEvent::entered;
    if (const auto* moved = event.as<CombatantMovedEvent>()) return is_ours(view, moved->combatant_id);
    if (is_any<CombatantFacedEvent, BattlefieldSetEvent>(event)) return true;
    // The summary of a fight has the first, and the last menu has the ending.
    return is_any<MonsterDefeatedEvent, AdventureCompletedEvent, GameOverEvent>(event);
}

bool is_only_dice(const Event& event) {
    if (const auto* light = event.as<LightEvent>()) return light->code == LightEvent::failed;
    return is_any<InitiativeRolledEvent, SpellDeclaredEvent>(event);
}

/// Whether what comes `later` leaves nothing for `event` to say.
bool is_overtaken(const Event& event, std::span<const Event> later) {
    const auto* moved = event.as<GroupMovedEvent>();
    if (!moved && !is_any<StanceChangedEvent>(event)) return false;
    return any_of(later, [&](const Event& next) {
        const auto* again = next.as<GroupMovedEvent>();
        return moved ? again && again->group_id == moved->group_id : is_any<StanceChangedEvent>(next);
    });
}

/// An ending may be a quest that begins and is done in one moment, with itself for its only objective.
bool is_only_the_ending(const Event& event, std::span<const Event> later) {
    const auto* begun = event.as<QuestActivatedEvent>();
    const auto* met = event.as<ObjectiveCompletedEvent>();
    return (begun || met) && any_of(later, [&](const Event& next) {
               const auto* won = next.as<AdventureCompletedEvent>();
               return won && (begun ? begun->quest_id == won->quest_id && !begun->narrative
                                    : met->name == won->name && !met->narrative);
           });
}

/// Nobody needs to hear that those who got away have left, or the temple's spell a second time.
bool goes_without_saying(const Event& before, const Event& event) {
    if (is_any<EncounterEndedEvent>(event)) return is_any<EvasionEvent, PursuitEvent>(before);
    return is_any<HealingPurchasedEvent>(before) && is_any<SpellCastEvent>(event);
}

}  // namespace

bool is_ours(const PlayerView& view, const Id& creature) {
    return any_of(view.party(), [&](const MemberView& one) { return one.id() == creature; }) ||
           any_of(view.allies(), [&](const AllyView& one) { return one.id() == creature; });
}

bool is_routine(const Event& event) {
    if (const auto* door = event.as<DoorEvent>()) return !door->narrative && door->code != DoorEvent::spellbound;
    if (const auto* entered = event.as<LocationEnteredEvent>()) return !entered->narrative;
    if (const auto* moved = event.as<PartyMovedEvent>()) return !moved->narrative;
    if (const auto* march = event.as<MarchEndedEvent>()) return march->code != MarchEndedEvent::stopped;
    if (const auto* rested = event.as<RestedEvent>()) return rested->code == RestedEvent::rested;
    if (const auto* castle = event.as<CastleEvent>()) return castle->code == CastleEvent::ignored;
    return is_any<LightEvent, FatigueEvent, HexEnteredEvent, ForagingEvent, RestOwedEvent, SpellsMemorizedEvent>(event);
}

Newsworthy sift(std::span<const Event> events, const PlayerView& view, const Notebook& notes, const Telling& telling) {
    Newsworthy kept;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event& event = events[i];
        const bool left_out =
            event.visibility() != Visibility::player || is_never_told(event, view, notes) ||
            (!telling.with_dice && is_only_dice(event)) || (telling.quietly && is_expected_of_a_chore(event)) ||
            is_overtaken(event, events.subspan(i + 1)) || is_only_the_ending(event, events.subspan(i + 1)) ||
            (!kept.empty() && goes_without_saying(*kept.back(), event));
        if (!left_out) kept.push_back(&event);
    }
    return kept;
}

}  // namespace tenfoot::guide
