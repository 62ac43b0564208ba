#pragma once

#include <limits>
#include <string>

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// Stored games. A save holds the state, the content that it was played on, and perhaps the history.
namespace tenfoot {

struct SaveOptions {
    /// Whether to keep the logs. Without them a save plays on just the same, but has nothing to replay.
    bool history = true;
    /// How many of the latest events to keep. A replay does not need them.
    std::size_t events = std::numeric_limits<std::size_t>::max();
};

/// A `save` document, on one line. If the logs would put it past the limits of what can be read, the events are left
/// out, and then the commands.
std::string write_save(const Session& session, const SaveOptions& options = {});

/// Opens a save of Tenfoot's, or of osrlib's schemas 1 to 7. It draws no dice, and registers no listener or policy.
/// Throws `SaveVersionError` or `ContentValidationError`, and leaves warnings in `context`.
Session read_save(const wire::Json& document, wire::ReadContext& context);

/// A `snapshot` document: a save without its adventure or its history, so that its size and cost depend on neither.
std::string write_snapshot(const Session& session);
/// Opens a snapshot of this or an earlier version, on the adventure that it was played on. It throws as `read_save`
/// does.
Session read_snapshot(const wire::Json& document, std::shared_ptr<const Adventure> adventure,
                      wire::ReadContext& context);

/// Gives a new game, whose members `read_party` took from this `party_state`, the rest of what they bring: what lasts
/// on them, their terms and their hunger. Its clock starts afresh. It throws as `read_save` does.
void carry_over(Game& game, const wire::Json& party_state, wire::ReadContext& context);

/// Whether this is a save, and not some other kind of document.
bool is_save(const wire::Json& document);

std::string save_schema();

/// The state alone. Two games of one adventure are the same if this is.
std::string write_state(const Game& game);
/// Reads what `write_state` wrote, and checks it. The result shares the content of `like`.
Game read_state(const wire::Json& state, const Game& like, wire::ReadContext& context);

struct Logged {
    TF_RECORD(Logged, "How much of a log file belongs to a save.");
    TF_FIELD(std::uint64_t, commands, "So many commands.") = 0;
    TF_FIELD(std::uint64_t, events, "So many events.") = 0;
};

/// A way to save after every move that costs no more in a long game than in a short one. Put `log` in a file beside the
/// save, and then replace the save, which opens with or without that file.
struct Instalment {
    std::string save;
    /// To append; or, if there was no `before`, to replace the file with. Empty while the game is so short that the
    /// save has its logs.
    std::string log;
    std::optional<Logged> logged;  ///< To pass as `before` the next time.
};
/// The session must keep its history.
Instalment write_instalment(const Session& session, const std::optional<Logged>& before);

/// Gives such a save its logs back, if the file has them all.
void attach_log(wire::Json& save, std::string_view log);

}  // namespace tenfoot
