#pragma once

#include <memory>

#include "tenfoot/detail/wire/fields.hpp"

/// Every command. Each is a record declared with `TF_COMMAND`, and has one `check` and one `apply` in `src/crawl`.
// clang-format off
#define TF_COMMANDS(X) \
    X(MoveParty) X(TurnParty) X(ReorderParty) X(UseStairs) X(EnterDungeon) X(TravelToTown) \
    X(SetOut) X(Travel) X(EnterTown) X(LeaveDungeon) \
    X(MountAnimal) X(Dismount) X(PurchaseVehicle) X(AbandonVehicle) X(Hunt) X(PayToll) X(Dig) \
    X(OpenDoor) X(CloseDoor) X(ForceDoor) X(WedgeDoor) X(ListenAtDoor) X(PickLock) \
    X(Search) X(InspectTreasure) X(RemoveTreasureTrap) X(TakeTreasure) X(UseFeature) \
    X(SetPartyColumns) X(ApproachGroup) X(EndExpedition) X(SetGroupMorale) \
    X(ScoutAhead) X(Climb) X(Decipher) X(ReadyItem) X(WakeMember) \
    X(DropItems) X(GiveItems) X(EquipItem) X(UnequipItem) X(LightSource) X(ExtinguishSource) X(Rest) \
    X(PrepareSpells) X(LearnSpell) X(CastSpell) X(UseItem) X(TurnUndead) X(DismissSpell) X(BurnWeb) \
    X(PurchaseEquipment) X(SellTreasure) X(PurchaseHealing) X(Recruit) X(Bury) X(Deposit) X(Withdraw) X(ExchangeCoins) \
    X(SeekRetainers) X(OfferRetainer) X(DismissRetainer) X(SettleRetainers) X(PromoteRetainer) X(ChooseClass) \
    X(RollRecruit) X(EnrolRecruit) X(TakeItems) X(TakeControl) X(PurchaseAnimal) X(DismissFollower) \
    X(AbandonBody) X(RecoverBody) X(JoinParty) X(LeaveParty) X(RemoveMember) X(AddFollower) X(CheckLoyalty) \
    X(SetRetainer) X(SetReputation) X(SetHiringIllWill) X(GrantControl) X(RevokeControl) X(MakePlayerCharacter) \
    X(Parley) X(Evade) X(EngageBattle) X(Wait) X(ResolveBattleRound) X(TakePrisoners) X(PickPocket) X(PartWays) \
    X(DeclareTacticalRound) X(MoveCombatant) X(TakeBackMove) X(TakeTacticalAction) X(EndTacticalTurn) X(SetBattlefield) \
    X(StartBattle) \
    X(SpawnMonsters) X(SpawnNpcParty) X(EndEncounter) \
    X(GrantItem) X(GrantCoins) X(RemoveItem) X(RemoveCoins) X(AwardXP) X(AddMember) X(IdentifyItem) \
    X(ApplyHazard) X(LiftModifier) X(SetTrapState) X(SetHiddenState) X(ResolveArea) \
    X(IncrementFlag) X(RollFlag) X(FailQuest) X(LoseAdventure) X(HearRumour) \
    X(SetDoorState) X(PlaceParty) X(AdvanceTime) X(GrantValuable) X(SetCarryingTreasure) X(ConcludeRest) \
    X(RollDice) X(DealDamage) X(Heal) X(SetCondition) X(CallSave) X(CallAbilityCheck) \
    X(SetStance) X(CheckMorale) X(CaptureFoe) X(StockArea) X(MoveCreature) X(RemoveCreature) X(RaiseDead) \
    X(SetCharacter) X(CallSkillCheck) X(SetAlight) X(PlaceHoard) X(InventItem) \
    X(LeaveAdventure) X(BeginAdventure) X(ResumeAdventure) X(LeaveBehind) X(Rejoin) X(CarryOn) \
    X(OpenRun) X(CloseRun) X(AbandonRun) \
    X(SetFlag) X(MarkTriggerFired) X(AddJournalEntry) X(RecordNote) \
    X(ActivateQuest) X(RevealObjective) X(CompleteObjective) X(CompleteQuest)
// clang-format on

/// Declares a record as a command, with its `command_type`, whose it is, and the modes that allow it.
#define TF_COMMAND(Name, command_type, who, allowed, description)                                                \
    TF_RECORD(Name, description);                                                                                \
    TF_TAG("command_type", command_type);                                                                        \
    static constexpr ::tenfoot::CommandKind command_kind {                                                       \
        ::tenfoot::CommandTag::Name, command_type, ::tenfoot::Seat::who, allowed, &::tenfoot::copy_command<Name> \
    }

namespace tenfoot {

TF_ENUM(Mode, town, exploring, encounter, battle, game_over, victory, traveling, left, returning, tactical);
TF_ENUM(Seat, player, referee);
using Modes = EnumSet<Mode>;

namespace modes {
inline constexpr Modes town{Mode::town}, exploring{Mode::exploring}, encounter{Mode::encounter}, battle{Mode::battle};
inline constexpr Modes traveling{Mode::traveling}, tactical{Mode::tactical};
inline constexpr Modes fighting = battle | tactical;
inline constexpr Modes abroad = exploring | traveling;
inline constexpr Modes at_ease = town | abroad;
inline constexpr Modes in_play = at_ease | encounter | fighting;
inline constexpr Modes all_but_victory = in_play | Modes{Mode::game_over, Mode::left};
inline constexpr Modes not_lost = in_play | Modes{Mode::victory};
inline constexpr Modes ended{Mode::game_over, Mode::victory, Mode::left};
/// But for `returning`, in which nothing may happen until the adventure has caught up.
inline constexpr Modes all = in_play | ended;
}  // namespace modes

#define TF_DETAIL_ENUMERATOR(Name) Name,
enum class CommandTag : std::uint8_t { TF_COMMANDS(TF_DETAIL_ENUMERATOR) };
#undef TF_DETAIL_ENUMERATOR

template <class C>
std::shared_ptr<const void> copy_command(const void* record) {
    return std::shared_ptr<const void>(
        new C(*static_cast<const C*>(record)), +[](const void* copy) { delete static_cast<const C*>(copy); });
}

/// What all commands of one type share.
struct CommandKind {
    CommandTag tag;
    std::string_view command_type;
    Seat seat;
    Modes allowed_modes;
    std::shared_ptr<const void> (*copy)(const void* record);
};

template <class C>
concept CommandRecord = requires { C::command_kind; };

/// Any one command, borrowed: passing a record to `execute` allocates nothing.
class CommandRef {
public:
    template <CommandRecord C>
    CommandRef(const C& record, Text source = {}) : CommandRef(C::command_kind, &record, std::move(source)) {}
    CommandRef(const CommandKind& kind, const void* record, Text source)
        : kind_(&kind), record_(record), source_(std::move(source)) {}

    /// The record, or null if this command is of another type.
    template <CommandRecord C>
    const C* as() const {
        return kind_->tag == C::command_kind.tag ? static_cast<const C*>(record_) : nullptr;
    }
    const CommandKind& kind() const { return *kind_; }
    const void* record() const { return record_; }
    /// On whose behalf it was issued, such as `trigger:lever`, or empty. No rule reads it.
    const Text& source() const { return source_; }

private:
    const CommandKind* kind_;
    const void* record_;
    Text source_;
};

/// Any one command, owned. Copies share the record.
class Command : public CommandRef {
public:
    template <CommandRecord C>
    Command(const C& record, Text source = {}) : Command(CommandRef(record, std::move(source))) {}
    explicit Command(const CommandRef& borrowed)
        : Command(borrowed.kind(), borrowed.kind().copy(borrowed.record()), borrowed.source()) {}
    Command(const CommandKind& kind, std::shared_ptr<const void> record, Text source)
        : CommandRef(kind, record.get(), std::move(source)), owned_(std::move(record)) {}

private:
    std::shared_ptr<const void> owned_;
};

}  // namespace tenfoot
