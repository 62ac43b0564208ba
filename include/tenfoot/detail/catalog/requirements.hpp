#pragma once

#include <variant>

#include "tenfoot/detail/catalog/vocabulary.hpp"

/// What the wire calls conditions: things that are true or false of a game as it stands.
namespace tenfoot {

using FlagValue = std::variant<bool, std::int64_t, Text>;

/// The last field of every condition.
#define TF_NEGATABLE TF_SPARSE(bool, negate, "It holds exactly when this is not so.") = false

struct HasItem {
    TF_RECORD(HasItem, "Some member, living or dead, carries this kind of item.");
    TF_TAG("condition_type", "has_item");
    TF_FIELD(Id, item_id, "Equipment, a bundled item, a magic item or a valuable with an id.", .min_size = 1);
    TF_DEFAULTED(bool, consumes, "A toll: each passing of the gate takes one.") = false;
    TF_NEGATABLE;
};

struct FlagEquals {
    TF_RECORD(FlagEquals, "A flag has been set to this value, of this type.");
    TF_TAG("condition_type", "flag_equals");
    TF_FIELD(Text, key, "The flag.", .min_size = 1);
    TF_FIELD(FlagValue, value, "A string, an integer or a boolean.");
    TF_NEGATABLE;

    bool of_setting = false;  ///< The flag is the setting's, and not the adventure's. Linking sets it.
};

struct EffectActive {
    TF_RECORD(EffectActive, "Some member bears an effect of this kind.");
    TF_TAG("condition_type", "effect_active");
    TF_FIELD(Text, kind, "Such as light, or the id of a lasting modifier.", .min_size = 1);
    TF_NEGATABLE;
};

struct FlagAtLeast {
    TF_RECORD(FlagAtLeast, "A flag holds an integer that is at least so large.");
    TF_TAG("condition_type", "flag_at_least");
    TF_FIELD(Text, key, "The flag.", .min_size = 1);
    TF_FIELD(std::int64_t, value, "The least that will do.", .min = 1, .limit = limits::wealth) = 1;
    TF_NEGATABLE;

    bool of_setting = false;
};

TF_ENUM(Period, day, night);

struct TimeOfDay {
    TF_RECORD(TimeOfDay, "It is day, or night, by the adventure's dawn_hour and dusk_hour.");
    TF_TAG("condition_type", "time_of_day");
    TF_FIELD(Period, period, "Which.") = Period::day;
    TF_NEGATABLE;
};

TF_ENUM(GroupStanding, calm, present, gone);

struct KeyedGroup {
    TF_RECORD(KeyedGroup, "How an area's monsters stand.");
    TF_TAG("condition_type", "keyed_group");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
    TF_FIELD(int, level_number, "Its level.", .min = 1) = 1;
    TF_FIELD(Id, area_id, "The area.", .min_size = 1);
    TF_FIELD(GroupStanding, state,
             "Gone for good; present, met or not; or calm, which is met and at peace.") = GroupStanding::present;
    TF_NEGATABLE;
};

struct PartyCoin {
    TF_RECORD(PartyCoin, "The party has coins to spend that are worth so much. In town, the bank's count.");
    TF_TAG("condition_type", "party_coin");
    TF_FIELD(std::int64_t, value_cp, "In copper pieces, 100 to the gold piece.", .min = 1, .limit = limits::wealth) = 1;
    TF_NEGATABLE;
};

TF_ENUM(TrapBelief, found, sprung, removed);

struct TrapKnown {
    TF_RECORD(TrapKnown, "What the party believes of a trap. Give exactly one of area_id and feature_id.");
    TF_TAG("condition_type", "trap_state");
    TF_FIELD(Id, dungeon_id, "The dungeon.", .min_size = 1);
    TF_FIELD(int, level_number, "Its level.", .min = 1) = 1;
    TF_SPARSE(std::optional<Id>, area_id, "The area that has it.");
    TF_SPARSE(std::optional<Id>, feature_id, "The feature that has it.");
    TF_FIELD(TrapBelief, state, "The belief.") = TrapBelief::found;
    TF_NEGATABLE;
};

struct HasMember {
    TF_RECORD(HasMember, "One living member fits every field that is given. Give at least one.");
    TF_TAG("condition_type", "member");
    TF_SPARSE(std::optional<Id>, class_id, "Their class.", .min_size = 1);
    TF_SPARSE(std::optional<int>, min_level, "The lowest level that will do.", .min = 1, .max = 36);
    TF_SPARSE(std::optional<Alignment>, alignment, "Their alignment.");
    TF_SPARSE(std::optional<Id>, character_ref, "Which of the adventure's characters they are.", .min_size = 1);
    TF_NEGATABLE;
};

#define TF_DETAIL_PLAIN_REQUIREMENTS \
    HasItem, FlagEquals, EffectActive, FlagAtLeast, TimeOfDay, KeyedGroup, PartyCoin, TrapKnown, HasMember

using PlainRequirement = std::variant<TF_DETAIL_PLAIN_REQUIREMENTS>;

struct AnyOf {
    TF_RECORD(AnyOf, "At least one of these holds.");
    TF_TAG("condition_type", "any_of");
    TF_FIELD(std::vector<PlainRequirement>, conditions, "None may be another any_of.", .min_size = 1);
    TF_NEGATABLE;
};

using Requirement = std::variant<TF_DETAIL_PLAIN_REQUIREMENTS, AnyOf>;
using Requirements = std::vector<Requirement>;

#undef TF_DETAIL_PLAIN_REQUIREMENTS
#undef TF_NEGATABLE

/// Calls `visit` with the condition, or with each that an `any_of` offers.
template <class Visitor>
void for_each_plain(const Requirement& requirement, const Visitor& visit) {
    const auto open = [&]<class Held>(const Held& held) {
        if constexpr (std::same_as<Held, AnyOf>) {
            for (const PlainRequirement& option : held.conditions) std::visit(visit, option);
        } else {
            visit(held);
        }
    };
    std::visit(open, requirement);
}

struct DescriptionVariant {
    TF_RECORD(DescriptionVariant, "What the players are told instead, while a condition holds.");
    TF_FIELD(Requirement, condition, "It is judged afresh at each look.");
    TF_FIELD(Text, text, "The description.", .min_size = 1);
};

using DescriptionVariants = std::vector<DescriptionVariant>;

}  // namespace tenfoot
