#pragma once

#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// The commands of osrlib's that have another name here, or that the engine does not run.
namespace tenfoot {

/// Ours, if `command_type` is osrlib's name for one. It throws as `parse_command` does.
std::optional<Command> read_by_other_name(const Text& command_type, const wire::Json& json,
                                          const std::optional<Text>& source, wire::ReadContext& context);

/// What such a command needs and the engine lacks, or nothing.
std::string_view what_is_lacking_for(std::string_view command_type);

}  // namespace tenfoot
