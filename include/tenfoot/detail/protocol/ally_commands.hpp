#pragma once

#include "tenfoot/core/creation.hpp"
#include "tenfoot/detail/core/allies.hpp"
#include "tenfoot/detail/protocol/command.hpp"

/// Commands for retainers, recruits, companions, followers and animals.
namespace tenfoot {

struct SeekRetainers {
    TF_COMMAND(SeekRetainers, "seek_retainers", player, modes::town,
               "Spends a day, and the town's fee, on finding applicants. They replace the last search's strangers.");
};

struct OfferRetainer {
    TF_COMMAND(OfferRetainer, "offer_retainer", player, modes::town,
               "Makes an applicant an offer. One who refuses will not hear another from the same member.");
    TF_FIELD(Id, character_id, "The employer.");
    TF_FIELD(Id, applicant_id, "The applicant.");
    TF_FIELD(std::int64_t, wage_cp_per_day, "The wage.", .min = 0, .limit = 1'000'000'000);
    TF_FIELD(int, treasure_share_pct, "The share, where a player's character has 100.", .min = 0, .max = 100);
};

struct DismissRetainer {
    TF_COMMAND(DismissRetainer, "dismiss_retainer", player, modes::town,
               "Pays a retainer off. They keep their plain gear, and hand over the rest.");
    TF_FIELD(Id, member_id, "The retainer.");
};

struct RetainerBonus {
    TF_RECORD(RetainerBonus, "More than is owed. As much again as their share earns a retainer's loyalty.");
    TF_FIELD(Id, member_id, "The retainer.");
    TF_FIELD(std::int64_t, bonus_cp, "How much.", .min = 1, .limit = limits::wealth);
};

struct SettleRetainers {
    TF_COMMAND(SettleRetainers, "settle_retainers", player, modes::town | modes::traveling,
               "Pays what the retainers are owed. After a trip, each then decides whether to stay.");
    TF_DEFAULTED(std::vector<RetainerBonus>, bonuses, "At most one for each.");
};

struct PromoteRetainer {
    TF_COMMAND(PromoteRetainer, "promote_retainer", player, modes::at_ease,
               "Makes a retainer a player's character, once their employer is dead or no such character is left.");
    TF_FIELD(Id, member_id, "The retainer.");
};

struct ChooseClass {
    TF_COMMAND(ChooseClass, "choose_class", player, modes::at_ease, "Gives a class to a normal human who has any XP.");
    TF_FIELD(Id, character_id, "The normal human.");
    TF_FIELD(Id, class_id, "A class for humans.");
    TF_DEFAULTED(std::vector<Id>, spell_ids, "A magic-user's first spell.");
};

struct RollRecruit {
    TF_COMMAND(RollRecruit, "roll_recruit", player, modes::town,
               "Spends a day on finding a new character, and shows their scores.");
};

struct EnrolRecruit {
    TF_COMMAND(EnrolRecruit, "enrol_recruit", player, modes::town,
               "Makes those scores a player's character, who has gold and no gear.");
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(Id, class_id, "Their class.");
    TF_FIELD(Alignment, alignment, "Their alignment.") = Alignment::neutral;
    TF_FIELD(std::optional<Adjustment>, adjustment, "Points traded for a prime requisite.");
    TF_DEFAULTED(std::vector<Id>, starting_spell_ids, "The first spell book.");
    TF_DEFAULTED(std::vector<Id>, extra_languages, "For a high INT.");
    TF_SPARSE(std::optional<Id>, heir_of, "A dead character, whose deposit they get, less a tenth of the coins.");
};

struct TakeItems {
    TF_COMMAND(TakeItems, "take_items", player, modes::at_ease | modes::encounter,
               "Takes things from a member who is dead, asleep or paralysed, or from an animal.");
    TF_FIELD(Id, character_id, "Who takes them.");
    TF_FIELD(Id, from_id, "Who has them.");
    TF_DEFAULTED(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_DEFAULTED(Coins, coins, "Coins.");
};

struct TakeControl {
    TF_COMMAND(TakeControl, "take_control", player, modes::in_play,
               "Passes the command of a retainer or a companion from one player's character to another.");
    TF_FIELD(Id, character_id, "Who is to command.");
    TF_FIELD(Id, member_id, "The retainer or companion.");
};

struct PurchaseAnimal {
    TF_COMMAND(PurchaseAnimal, "purchase_animal", player, modes::town,
               "Buys a beast of burden, which give_items loads.");
    TF_FIELD(Id, character_id, "Who pays, and leads it.");
    TF_FIELD(Id, animal_id, "One of the town's stable.");
};

struct DismissFollower {
    TF_COMMAND(DismissFollower, "dismiss_follower", player, modes::in_play,
               "Sends a follower or an animal away. An animal is unloaded first.");
    TF_FIELD(Id, follower_id, "Which.");
};

struct AbandonBody {
    TF_COMMAND(AbandonBody, "abandon_body", player, modes::at_ease,
               "Leaves a dead or petrified member here. In a dungeon, a corpse's goods go on the floor.");
    TF_FIELD(Id, member_id, "Whom.");
};

struct RecoverBody {
    TF_COMMAND(RecoverBody, "recover_body", player, modes::at_ease, "Takes up a member who was left here.");
    TF_FIELD(Id, member_id, "Whom.");
};

// The referee's.

struct JoinParty {
    TF_COMMAND(JoinParty, "join_party", referee, modes::in_play,
               "One of the adventure's characters joins, as soon as no encounter is open. Each does so only once.");
    TF_FIELD(Id, character_ref, "What the adventure calls them.", .min_size = 1);
};

struct LeaveParty {
    TF_COMMAND(LeaveParty, "leave_party", referee, modes::not_lost,
               "A companion leaves for good, as soon as no encounter is open, and keeps only plain gear.");
    TF_FIELD(Id, character_ref, "What the adventure calls them.", .min_size = 1);
};

struct RemoveMember {
    TF_COMMAND(RemoveMember, "remove_member", referee, modes::at_ease,
               "Takes a member, a follower or an animal out of the party.");
    TF_FIELD(Id, character_id, "Whom.");
    TF_FIELD(std::optional<Id>, give_to, "Who is left all that they carry. Without one, it goes with them.");
};

struct AddFollower {
    TF_COMMAND(AddFollower, "add_follower", referee, modes::in_play, "A monster comes to serve a member willingly.");
    TF_FIELD(Id, character_id, "Its master.");
    TF_FIELD(Id, template_id, "Its kind.", .min_size = 1);
    TF_SPARSE(Text, name, "What it is called, if not by its kind.");
};

struct CheckLoyalty {
    TF_COMMAND(CheckLoyalty, "check_loyalty", referee, modes::in_play,
               "A retainer deserts unless 2d6 is at most their loyalty.");
    TF_FIELD(Id, member_id, "The retainer.", .min_size = 1);
    TF_DEFAULTED(int, modifier, "Added to their loyalty.", .min = -12, .max = 12) = 0;
};

struct SetRetainer {
    TF_COMMAND(SetRetainer, "set_retainer", referee, modes::all,
               "Changes a retainer's terms, or makes a member one. What is left out stays as it is.");
    TF_FIELD(Id, member_id, "The member.");
    TF_FIELD(std::optional<Id>, employer_id, "A player's character. One who is not yet a retainer needs it.");
    TF_FIELD(std::optional<int>, loyalty, "Their loyalty.", .min = least_loyalty, .max = most_loyalty);
    TF_FIELD(std::optional<std::int64_t>, wage_cp_per_day, "Their wage.", .min = 0, .limit = 1'000'000'000);
    TF_FIELD(std::optional<int>, treasure_share_pct, "Their share.", .min = 0, .max = 100);
    TF_FIELD(std::optional<int>, xp_share_pct, "How much XP they keep.", .min = 0, .max = 100);
    TF_FIELD(std::optional<std::int64_t>, owed_cp, "What is due to them.", .min = 0, .limit = limits::wealth);
    TF_FIELD(std::optional<bool>, deserting, "Whether they have lost their nerve.");
};

struct SetReputation {
    TF_COMMAND(SetReputation, "set_reputation", referee, modes::all, "Sets what a member adds to hiring rolls.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(int, reputation, "0 is a good name.", .min = worst_reputation, .max = 0);
};

struct SetHiringIllWill {
    TF_COMMAND(SetHiringIllWill, "set_hiring_ill_will", referee, modes::all,
               "Sets or lifts the town's -1 to hiring rolls.");
    TF_FIELD(bool, ill_will, "Whether it applies.");
};

struct GrantControl {
    TF_COMMAND(GrantControl, "grant_control", referee, modes::all, "Hands a retainer or a companion to the players.");
    TF_FIELD(Id, member_id, "The retainer or companion.");
    TF_FIELD(Id, character_id, "The player's character who commands them.");
};

struct RevokeControl {
    TF_COMMAND(RevokeControl, "revoke_control", referee, modes::all,
               "Takes a retainer or a companion from the players.");
    TF_FIELD(Id, member_id, "The retainer or companion.");
};

struct MakePlayerCharacter {
    TF_COMMAND(MakePlayerCharacter, "make_player_character", referee, modes::all,
               "Makes a retainer or a companion a player's character, and cancels what they are owed.");
    TF_FIELD(Id, member_id, "The retainer or companion.");
};

}  // namespace tenfoot
