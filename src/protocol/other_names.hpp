#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// The commands of osrlib's that have another name here.
namespace tenfoot {

/// Ours, if `command_type` is osrlib's name for one. It throws as `parse_command` does.
std::optional<Command> read_by_other_name(const Text& command_type, const wire::Json& json,
                                          const std::optional<Text>& source, wire::ReadContext& context);

}  // namespace tenfoot
