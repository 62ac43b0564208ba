#pragma once

#include "crawl/stored/records.hpp"
#include "save/part.hpp"
#include "tenfoot/save/save.hpp"

/// What the parts of the save layer share.
namespace tenfoot {

const wire::Type& state_type();

/// Writes what each catalog adds, from the one after `base` up to `top`.
void write_packs(wire::Writer& out, const Catalog* top, const Catalog* base);
std::shared_ptr<const Catalog> read_packs(const Part& list, std::shared_ptr<const Catalog> catalog);

/// A state without its campaign's part, on the content of `like`.
Game read_one_state(const Part& state, const Game& like, stored::Keeping keeping);
std::string write_campaign_state(const Game& game);
/// A whole state, of whichever adventure of the campaign that `any` is in.
Game read_campaign_state(const Part& state, const std::shared_ptr<const Adventure>& any);
/// Paths are relative to the list.
Faults inspect_runs(const Game& game, const std::vector<CampaignRun>& runs);

struct OpenedSave {
    Part payload;
    int schema;
    bool native;  ///< Tenfoot wrote it, and not osrlib.
    Text engine_version;
};
OpenedSave open_save(const wire::Json& document, wire::ReadContext& context);

void write_history(wire::Writer& out, const History& history, std::size_t events_kept);
/// The logs since `before`, on a line; or, without it, from their start.
std::string log_entry(const History& history, const std::optional<Logged>& before);
/// Logs that this engine cannot replay are kept as they were written, and the history starts afresh from `now`.
History read_history(const Part& history, const Game& now, bool same_version);
/// The `command_log` and `event_log` of `holder`, after those of `earlier`; or null if there is nothing in them.
std::shared_ptr<const wire::Json> logs_as_written(const Part& holder, const wire::Json& earlier = {});
void read_listener_state(const Part& part, Session& session);

Session import_osrlib_save(const Part& payload, int schema);

}  // namespace tenfoot
