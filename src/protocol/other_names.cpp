#include "protocol/other_names.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

struct ConditionOnMember {
    TF_RECORD(ConditionOnMember, "set_member_condition, or clear_member_condition.");
    TF_FIELD(Id, character_id, "The member.");
    TF_FIELD(Condition, condition, "The condition.") = Condition::asleep;
    TF_FIELD(std::optional<int>, rounds, "How long it lasts.", .min = 1, .limit = limits::number);
    TF_OTHER_FIELDS(wire::unread("command_type"), wire::unread("source"));
};

struct Lack {
    std::string_view needs;
    std::array<std::string_view, 5> commands;
};
constexpr Lack lacks[] = {
    {"a hex map", {"travel", "set_out", "enter_town", "leave_dungeon"}},
    {"a campaign", {"leave_adventure", "resume_adventure", "carry_on", "leave_behind", "rejoin"}},
    {"battles on a grid",
     {"declare_tactical_round", "move_combatant", "end_tactical_turn", "take_tactical_action", "set_battlefield"}}};

}  // namespace

std::optional<Command> read_by_other_name(const Text& command_type, const wire::Json& json,
                                          const std::optional<Text>& source, wire::ReadContext& context) {
    const bool sets = equal_ignoring_case(command_type.view(), "set_member_condition");
    if (!sets && !equal_ignoring_case(command_type.view(), "clear_member_condition")) return std::nullopt;
    const auto said = wire::read<ConditionOnMember>(json, context);
    return Command(SetCondition{said.character_id, said.condition, sets, said.rounds,
                                said.rounds ? std::optional(TimeUnit::round) : std::nullopt},
                   source.value_or(Text()));
}

std::string_view what_is_lacking_for(std::string_view command_type) {
    for (const Lack& lack : lacks) {
        for (const std::string_view command : lack.commands) {
            if (!command.empty() && equal_ignoring_case(command, command_type)) return lack.needs;
        }
    }
    return {};
}

}  // namespace tenfoot
