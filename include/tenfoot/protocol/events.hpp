#pragma once

#include "tenfoot/detail/core/advancement_events.hpp"
#include "tenfoot/detail/core/combat_events.hpp"
#include "tenfoot/detail/core/effect_events.hpp"
#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"
#include "tenfoot/detail/protocol/battle_events.hpp"
#include "tenfoot/detail/protocol/campaign_events.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"
#include "tenfoot/detail/protocol/outdoor_events.hpp"
#include "tenfoot/detail/protocol/ruling_events.hpp"
#include "tenfoot/detail/protocol/session_events.hpp"
#include "tenfoot/detail/protocol/tactical_events.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"
#include "tenfoot/detail/protocol/travel_events.hpp"

/// Every event that the engine emits.
// clang-format off
#define TF_EVENTS(X) \
    X(XpAwardedEvent) X(CharacterLeveledUpEvent) \
    X(InitiativeRolledEvent) X(AttackRolledEvent) X(DamageDealtEvent) X(DamageAbsorbedEvent) \
    X(SavingThrowRolledEvent) X(MoraleCheckedEvent) X(ReactionRolledEvent) X(HealingAppliedEvent) X(DeathEvent) \
    X(EquipmentDestroyedEvent) X(LevelDrainedEvent) X(MonsterRevivedEvent) X(HitPointsReportedEvent) \
    X(MonsterRevealedEvent) \
    X(MonsterAbilityEvent) \
    X(ConditionGainedEvent) X(ConditionRemovedEvent) X(EffectAttachedEvent) X(EffectTickedEvent) \
    X(EffectExpiredEvent) X(EffectReleasedEvent) X(LightEvent) \
    X(TargetsSelectedEvent) X(SpellsMemorizedEvent) X(SpellCastEvent) X(SpellDisruptedEvent) X(SpellForgottenEvent) \
    X(SpellBookUpdatedEvent) X(UndeadTurnedEvent) X(MagicDispelledEvent) X(ItemUsedEvent) X(ItemIdentifiedEvent) \
    X(CurseRevealedEvent) X(ReincarnatedEvent) X(SwordEvent) \
    X(BattleStartedEvent) X(BattleRoundEvent) X(SpellDeclaredEvent) X(GroupMovedEvent) X(MonsterFledEvent) \
    X(MonstersLeftBehindEvent) X(BattleEndedEvent) X(SensedEvent) X(MemberMovedEvent) X(HideAttemptedEvent) \
    X(BattlefieldSetEvent) X(TacticalRoundEvent) X(TacticalTurnEvent) X(DeclarationDroppedEvent) X(CombatantLeftEvent) \
    X(CombatantPlacedEvent) X(CombatantMovedEvent) X(CombatantBlockedEvent) X(CombatantFacedEvent) \
    X(MonsterSurrenderedEvent) X(GroupSurrenderedEvent) X(EncounterGroupJoinedEvent) X(DisguiseDroppedEvent) \
    X(ParleyAnsweredEvent) X(ParleyUnansweredEvent) X(GiftEvent) X(DirectionsEvent) X(CaptiveSoldEvent) \
    X(MonstersSpawnedEvent) X(NpcPartySpawnedEvent) X(SurpriseRolledEvent) X(EncounterStartedEvent) \
    X(StanceChangedEvent) X(EvasionEvent) X(PursuitEvent) X(ExhaustionEvent) X(MonsterDefeatedEvent) \
    X(EncounterEndedEvent) X(StandoffEvent) X(PocketEvent) X(MissilesGatheredEvent) \
    X(PartyMovedEvent) X(PartyReorderedEvent) X(PartyRelocatedEvent) X(LocationEnteredEvent) X(DoorEvent) \
    X(LockFailedEvent) X(ListenedEvent) X(DetectionRolledEvent) X(SearchCompletedEvent) X(TrapEvent) \
    X(FeatureUsedEvent) X(ItemAcquiredEvent) X(ItemConsumedEvent) X(ItemsDroppedEvent) X(ItemsLeftBehindEvent) \
    X(ItemsGivenEvent) X(ItemsRemovedEvent) X(RestedEvent) X(FatigueEvent) X(ProvisionsEvent) X(WanderingCheckEvent) \
    X(HoardGeneratedEvent) X(ItemEquippedEvent) X(SleeperWokenEvent) X(CarryingTreasureSetEvent) X(ClimbEvent) \
    X(InscriptionEvent) X(RestEndedEvent) \
    X(LastingModifierEvent) X(HazardAppliedEvent) X(RiddleFailedEvent) X(GoodsPlacedEvent) X(RumourEvent) \
    X(QuestFailedEvent) X(DawnDuskEvent) X(TimeElapsedEvent) X(MeetingEvent) X(SiteChangedEvent) \
    X(PartyColumnsSetEvent) X(TrapRemovalFailedEvent) X(GroupMoraleSetEvent) X(ExpeditionEndedEvent) \
    X(MarchEndedEvent) X(HexEnteredEvent) X(HexReachedEvent) X(CourseRolledEvent) X(BearingsFoundEvent) \
    X(EncounterCheckEvent) X(ForagingEvent) X(RestOwedEvent) X(EvasionRolledEvent) X(FlightEvent) X(WatchEvent) \
    X(RidingEvent) X(VehicleEvent) X(HuntEvent) X(CastleEvent) X(BuriedHoardEvent) X(VeilEvent) X(DitchedEvent) \
    X(TimeAdvancedEvent) X(GameOverEvent) X(DiceRolledEvent) X(AbilityCheckedEvent) X(FlagSetEvent) \
    X(MonstersElsewhereEvent) X(CreaturesSentEvent) X(CharacterSetEvent) X(SkillCheckedEvent) X(FireEvent) \
    X(TriggerFiredEvent) X(JournalEntryAddedEvent) X(NoteRecordedEvent) X(QuestActivatedEvent) \
    X(ObjectiveRevealedEvent) X(ObjectiveCompletedEvent) X(QuestCompletedEvent) X(AdventureCompletedEvent) \
    X(AdventureLeftEvent) X(AdventureResumedEvent) X(RunOpenedEvent) X(RunClosedEvent) X(AbsenceEvent) \
    X(CarriedOnEvent) X(InheritedEvent) \
    X(ApplicantsFoundEvent) X(HiringReactionRolledEvent) X(OfferAnsweredEvent) X(WagePaidEvent) \
    X(TreasureShareDueEvent) X(RetainerPaidEvent) X(LoyaltyCheckedEvent) X(LoyaltyChangedEvent) X(RetainerSetEvent) \
    X(ControlChangedEvent) X(MemberKindChangedEvent) X(MemberRemovedEvent) X(ReputationChangedEvent) \
    X(IllWillChangedEvent) X(CommandHeldEvent) X(RecruitRolledEvent) X(ClassChosenEvent) X(ItemsTakenEvent) \
    X(FollowerEvent) \
    X(AdventureXpAwardEvent) X(TreasureSoldEvent) X(HealingPurchasedEvent) X(MemberAddedEvent) X(MemberBuriedEvent) X(BankEvent) \
    X(CoinsExchangedEvent)
// clang-format on
