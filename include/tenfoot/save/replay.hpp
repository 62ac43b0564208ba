#pragma once

#include <optional>
#include <string>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {

struct ReplayOptions {
    /// The action policies that the log may ask for, by their names.
    std::vector<std::shared_ptr<ActionPolicy>> policies;
    /// Listeners that only watch. What the others issued is in the log already.
    std::vector<std::shared_ptr<Listener>> observers;
    /// The house rules that it may ask for, by theirs.
    std::vector<std::shared_ptr<HouseRule>> house_rules;
};

struct Divergence {
    /// The place in the log of the first command that went differently, from 0; or its length, if all went as recorded
    /// but led to another state.
    std::size_t index;
    std::string command;  ///< That command, as JSON; or empty.
    std::string cause;
};

struct Replay {
    Session session;       ///< As far as it got.
    std::size_t commands;  ///< How many the log has.
    std::optional<Divergence> divergence;
};

/// Plays a session's log again from its start, and compares each step. Throws `Error` if the session has kept no
/// history, or used a policy or a house rule that `options` lacks.
Replay replay(const Session& played, const ReplayOptions& options = {});

/// The same for a save. Throws `ReplayVersionError` if another engine or version recorded its log, and whatever
/// `read_save` throws.
Replay replay_save(const wire::Json& document, wire::ReadContext& context, const ReplayOptions& options = {});

}  // namespace tenfoot
