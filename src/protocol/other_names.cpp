#include "protocol/other_names.hpp"

#include "base/suggest.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"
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

struct Holding {
    TF_RECORD(Holding, "hold_until_encounter_ends.");
    TF_FIELD(wire::Json, command, "What is to wait.");
    TF_OTHER_FIELDS(wire::unread("command_type"), wire::unread("source"));
};

/// Here each command that can wait does so unasked.
Command read_held(const wire::Json& json, const Text& source, wire::ReadContext& context) {
    const wire::Json inner = wire::read<Holding>(json, context).command;
    const std::string outer = std::exchange(context.path, wire::member_path(context.path, "command"));
    const bool is_flat = inner.is_object() && !inner.find("command");
    const std::optional<Command> held = is_flat ? parse_command(inner, context) : std::nullopt;
    const std::string path = std::exchange(context.path, outer);
    const auto* placing = held ? held->as<PlaceParty>() : nullptr;
    if (!held || !(held->as<JoinParty>() || held->as<LeaveParty>() || (placing && placing->ends_expedition))) {
        throw ContentValidationError(Faults{
            {.path = path, .message = "expected join_party, leave_party, or a place_party with ends_expedition"}});
    }
    return Command(CommandRef(held->kind(), held->record(), held->source().empty() ? source : held->source()));
}

template <class Worded>
Command read_ruling(wire::Json json, const Text& source, wire::ReadContext& context) {
    json.erase("source");
    return {wire::read<Worded>(json, context).ruling(), source};
}

}  // namespace

std::optional<Command> read_by_other_name(const Text& command_type, const wire::Json& json,
                                          const std::optional<Text>& source, wire::ReadContext& context) {
    const auto is = [&](std::string_view name) { return equal_ignoring_case(command_type.view(), name); };
    const Text from = source.value_or(Text());
    if (is(DamageMember::wire_tag.value)) return read_ruling<DamageMember>(json, from, context);
    if (is(HealMember::wire_tag.value)) return read_ruling<HealMember>(json, from, context);
    if (is("hold_until_encounter_ends")) return read_held(json, from, context);
    const bool sets = is("set_member_condition");
    if (!sets && !is("clear_member_condition")) return std::nullopt;
    const auto said = wire::read<ConditionOnMember>(json, context);
    return Command(SetCondition{said.character_id, said.condition, sets, said.rounds,
                                said.rounds ? std::optional(TimeUnit::round) : std::nullopt},
                   from);
}

}  // namespace tenfoot
