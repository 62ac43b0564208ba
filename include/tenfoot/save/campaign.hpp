#pragma once

#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/crawl/session.hpp"

/// Campaigns that are under way. Each of these throws as `read_save` does, and then changes nothing.
namespace tenfoot {

/// Opens a `campaign` document that has a party, as osrlib writes it. No run is open, unless none has been played.
Session read_played_campaign(const wire::Json& document, Seed seed, wire::ReadContext& context);

/// Adds an adventure to the session's campaign. A game of one adventure becomes a campaign, of which it is the first
/// run. `key` may be empty, and `placement` null. The logs start afresh.
void add_adventure(Session& session, const wire::Json& adventure, const Id& key, const wire::Json& placement,
                   wire::ReadContext& context);
/// Moves an adventure that has not been opened.
void place_adventure(Session& session, const Id& key, const wire::Json& placement, wire::ReadContext& context);

}  // namespace tenfoot
