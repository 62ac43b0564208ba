#pragma once

#include "tenfoot/detail/catalog/vocabulary.hpp"
#include "tenfoot/detail/core/allies.hpp"
#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of retainers, recruits, companions, followers and animals.
namespace tenfoot {

struct ApplicantTerms {
    TF_RECORD(ApplicantTerms, "All that the players know of an applicant.");
    TF_FIELD(Id, id, "What offer_retainer calls them.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(Id, class_id, "Their class.");
    TF_FIELD(int, level, "Their level.") = 1;
    TF_FIELD(std::int64_t, wage_cp_per_day, "The wage that they ask.") = 0;
    TF_FIELD(int, treasure_share_pct, "The share that they ask.") = 0;
};

struct ApplicantsFoundEvent {
    TF_EVENT(ApplicantsFoundEvent, "applicants_found", player, "A day's search for retainers is over.");
    TF_CODE("town.hiring", applicants_found);
    TF_FIELD(std::vector<ApplicantTerms>, applicants, "All who can now be made an offer.");
    TF_FIELD(std::int64_t, fee_gp, "What it cost.");
};

TF_ENUM(HiringReaction, ill_will, refused, roll_again, accepted);

struct HiringReactionRolledEvent {
    TF_EVENT(HiringReactionRolledEvent, "hiring_reaction_rolled", referee, "An applicant weighed an offer.");
    TF_CODE("retainer.hiring", rolled);
    TF_FIELD(Id, character_id, "The employer.");
    TF_FIELD(Id, applicant_id, "The applicant.");
    TF_FIELD(std::vector<int>, rolls, "Each 2d6, of which the last decided it.");
    TF_FIELD(int, modifier, "For CHA, the terms, reputation and ill will.");
    TF_FIELD(int, total, "The last roll, with that.");
    TF_FIELD(HiringReaction, result, "What it means.");
};

struct OfferAnsweredEvent {
    TF_EVENT(OfferAnsweredEvent, "offer_answered", player, "An applicant answered an offer.");
    TF_CODES("town.hiring", offer_accepted, offer_refused, offer_ill_will);
    TF_FIELD(Id, character_id, "The employer.");
    TF_FIELD(Id, applicant_id, "The applicant.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(std::int64_t, wage_cp_per_day, "The wage offered.");
    TF_FIELD(int, treasure_share_pct, "The share offered.");
    TF_FIELD(std::optional<Id>, member_id, "Their id in the party, if they accepted.");
};

struct WagePaidEvent {
    TF_EVENT(WagePaidEvent, "wage_paid", player, "A retainer's wage fell due.");
    TF_CODES("session.retainer", wage_paid, wage_owed);
    TF_FIELD(Id, character_id, "The retainer.");
    TF_FIELD(Id, employer_id, "Their employer.");
    TF_FIELD(std::int64_t, wage_cp, "For the days that have ended.");
    TF_FIELD(std::int64_t, paid_cp, "How much of it could be paid.");
    TF_FIELD(std::int64_t, owed_cp, "All that is now due to them.");
    TF_SPARSE(std::int64_t, upkeep_cp, "What was also paid for their bed and board in town.") = 0;
};

struct TreasureShareDueEvent {
    TF_EVENT(TreasureShareDueEvent, "treasure_share_due", player, "A retainer has come home, and is owed a share.");
    TF_CODE("town.retainers", share_due);
    TF_FIELD(Id, character_id, "The retainer.");
    TF_FIELD(Id, employer_id, "Their employer.");
    TF_FIELD(std::int64_t, gain_cp, "What the trip brought in.");
    TF_FIELD(int, total_shares, "Everyone's, where a player's character has 100.");
    TF_FIELD(int, treasure_share_pct, "Their own.");
    TF_FIELD(std::int64_t, share_cp, "What that comes to.");
    TF_FIELD(std::int64_t, owed_cp, "All that is now due to them.");
};

struct RetainerPaidEvent {
    TF_EVENT(RetainerPaidEvent, "retainer_paid", player, "A retainer was settled with.");
    TF_CODE("town.retainers", paid);
    TF_FIELD(Id, character_id, "The retainer.");
    TF_FIELD(Id, employer_id, "Their employer.");
    TF_FIELD(std::int64_t, paid_cp, "Of what was due.");
    TF_FIELD(std::int64_t, bonus_cp, "On top of that.");
    TF_FIELD(std::int64_t, owed_cp, "What is still due.");
};

struct LoyaltyCheckedEvent {
    TF_EVENT(LoyaltyCheckedEvent, "loyalty_checked", referee, "A retainer's loyalty was checked.");
    TF_CODES("retainer.loyalty", passed_, failed);
    TF_FIELD(Id, retainer_id, "The retainer.");
    TF_FIELD(int, loyalty, "Their score.");
    TF_FIELD(int, roll, "The 2d6.");
    TF_FIELD(int, modifier, "Added to their score.");
    TF_FIELD(bool, passed, "They hold.");
    TF_FIELD(LoyaltyCause, cause, "Why it was checked.");
};

struct LoyaltyChangedEvent {
    TF_EVENT(LoyaltyChangedEvent, "loyalty_changed", referee, "A retainer's loyalty changed.");
    TF_CODE("session.retainer", loyalty_changed);
    TF_FIELD(Id, character_id, "The retainer.");
    TF_FIELD(int, loyalty, "What it is now.");
    TF_FIELD(std::optional<int>, previous_loyalty, "What it was.");
};

struct RetainerSetEvent {
    TF_EVENT(RetainerSetEvent, "retainer_set", player, "The referee set a retainer's terms.");
    TF_CODE("session.retainer", set);
    TF_FIELD(Id, character_id, "The retainer.");
    TF_FIELD(Id, employer_id, "Their employer.");
    TF_FIELD(std::int64_t, wage_cp_per_day, "Their wage.");
    TF_FIELD(int, treasure_share_pct, "Their share.");
    TF_FIELD(std::int64_t, owed_cp, "What is due to them.");
};

struct ControlChangedEvent {
    TF_EVENT(ControlChangedEvent, "control_changed", player,
             "A retainer or a companion answers to another, or to nobody.");
    TF_CODES("session.member session.retainer", control_changed, deserting);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(std::optional<Id>, controller_id, "The player's character who now commands them.");
};

struct MemberKindChangedEvent {
    TF_EVENT(MemberKindChangedEvent, "member_kind_changed", player, "A member's place in the party changed.");
    TF_CODE("session.member", kind_changed);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Role, kind, "What they are now.");
    TF_FIELD(Role, previous_kind, "What they were.");
};

struct MemberRemovedEvent {
    TF_EVENT(MemberRemovedEvent, "member_removed", player, "Someone has left the party.");
    TF_CODE("session.member", removed);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Text, name, "Their name.");
    TF_FIELD(LeaveReason, reason, "Why.");
    TF_FIELD(std::optional<Id>, given_to, "Who has what they handed over, if there was anything.");
};

struct ReputationChangedEvent {
    TF_EVENT(ReputationChangedEvent, "reputation_changed", player, "A member's name as an employer changed.");
    TF_CODE("session.member", reputation_changed);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(int, reputation, "What they now add to hiring rolls.");
    TF_FIELD(int, previous_reputation, "What they did.");
};

struct IllWillChangedEvent {
    TF_EVENT(IllWillChangedEvent, "ill_will_changed", player, "The town's opinion of the party changed.");
    TF_CODE("town.hiring", ill_will_changed);
    TF_FIELD(bool, ill_will, "Hiring rolls are at -1.");
};

struct CommandHeldEvent {
    TF_EVENT(CommandHeldEvent, "command_held", referee,
             "A companion's coming or going, or the party's going home, waits for the encounter to close.");
    TF_CODE("session.command", held);
    TF_FIELD(Text, command_type, "join_party, leave_party or place_party.");
    TF_FIELD(std::optional<Id>, character_ref, "What the adventure calls the companion.");
};

struct RecruitRolledEvent {
    TF_EVENT(RecruitRolledEvent, "recruit_rolled", player, "A recruit has been found, and waits for a class.");
    TF_CODE("town.recruit", rolled);
    TF_FIELD(AbilityScores, scores, "3d6, in order.");
};

struct ClassChosenEvent {
    TF_EVENT(ClassChosenEvent, "class_chosen", player, "A normal human has taken a class.");
    TF_CODE("session.member", class_chosen);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Id, class_id, "The class.");
    TF_FIELD(int, hp_rolled, "Its Hit Die, with CON.");
    TF_FIELD(int, hp_gained, "How much better that was than what they had.");
};

struct ItemsTakenEvent {
    TF_EVENT(ItemsTakenEvent, "items_taken", player, "Things were taken from someone who could not hand them over.");
    TF_CODE("exploration.item", taken);
    TF_FIELD(Id, character_id, "Who has them now.");
    TF_FIELD(Id, from_id, "Who had them.");
    TF_FIELD(std::vector<Id>, item_ids, "One for each unit, magic item or valuable.");
    TF_FIELD(std::int64_t, coins_gp_value, "The worth of any coins.");
};

/// One that `turned` is a foe, and one that `bolted` has gone with its load.
struct CaptiveSoldEvent {
    TF_EVENT(CaptiveSoldEvent, "captive_sold", player, "A subdued monster was brought to town, and sold.");
    TF_CODE("town.captive", sold);
    TF_FIELD(Id, follower_id, "Which.");
    TF_FIELD(Text, name, "What it was called.");
    TF_FIELD(Id, master_id, "At whose account in the bank the price is.");
    TF_FIELD(std::int64_t, gp, "The price.");
};

struct FollowerEvent {
    TF_EVENT(FollowerEvent, "follower", player, "A follower or an animal joined the party, or parted from it.");
    TF_CODES("session.follower", joined, dismissed, departed, vanished, turned, bolted);
    TF_FIELD(Id, follower_id, "Which.");
    TF_FIELD(Text, name, "What it is called.");
    TF_FIELD(Id, master_id, "Whom it serves, or served.");
    TF_FIELD(Tie, tie, "How it came to.");
};

}  // namespace tenfoot
