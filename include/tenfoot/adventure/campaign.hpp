#pragma once

#include <functional>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/core/ruleset.hpp"

namespace tenfoot {

inline constexpr std::size_t most_adventures = 100;

/// The adventures that one party may go between. It is immutable, and is reached through any of them: a game that
/// starts on one plays the whole campaign.
struct Campaign {
    Id id;
    Text name;
    Text description;
    std::optional<Ruleset> rules;  ///< For a new game that is given none.
    /// Each has its `key` and its `number` here. On a map, each has the setting and its placement.
    std::vector<std::shared_ptr<const Adventure>> adventures;
    /// Those that have their home town or a dungeon on a hex, by its number.
    std::unordered_map<std::size_t, std::vector<const Adventure*>> by_hex;
    /// A `campaign` document with all of this in it, and nothing of any play.
    std::string document;

    /// Null if there is none.
    const Adventure* find(const Id& key) const;
};

/// Another adventure of the same campaign, which keeps the campaign alive as `one` does.
inline std::shared_ptr<const Adventure> sibling(const std::shared_ptr<const Adventure>& one, const Adventure& other) {
    return {one, &other};
}

/// What a title screen calls it, and says of it.
inline const Text& title_of(const Adventure& adventure) {
    return adventure.campaign ? adventure.campaign->name : adventure.name;
}
inline const Text& blurb_of(const Adventure& adventure) {
    const bool has_own = adventure.campaign && !adventure.campaign->description.empty();
    return has_own ? adventure.campaign->description : adventure.description;
}
/// The rules of a new game that is given none.
inline Ruleset usual_rules(const Adventure& adventure) {
    return adventure.campaign ? adventure.campaign->rules.value_or(Ruleset()) : Ruleset();
}

bool is_campaign(const wire::Json& document);
/// Whether it also has a party, as osrlib's do, and so is opened by `read_played_campaign`.
bool is_played_campaign(const wire::Json& document);

/// Parses the file that a campaign names. It may throw, or give the name back as a string if it has no such file.
using Fetch = std::function<wire::Json(const std::string& name)>;
/// What stands in a campaign for a file's name, once that has been read.
wire::Json included_file(const std::string& name, wire::Json contents);
/// Puts each file that a campaign names into it. Any other document is left alone.
void include_named_files(wire::Json& document, const Fetch& fetch);

/// Reads a `campaign` document, and returns its first adventure. Throws as `read_adventure` does.
std::shared_ptr<const Adventure> read_campaign(const wire::Json& document, wire::ReadContext& context,
                                               Strictness strictness = Strictness::authored);

/// The campaign that the adventure belongs to, or else the adventure alone.
std::string write_adventure_or_campaign(const Adventure& adventure);
/// A campaign of this one adventure, under `key`.
wire::Json campaign_around(const Adventure& adventure, const Id& key);
/// A key that follows from a name: `the-long-shift`.
Id key_for(const Text& name);

std::string campaign_schema();

}  // namespace tenfoot
