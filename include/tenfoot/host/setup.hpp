#pragma once

#include <optional>
#include <string>

#include "tenfoot/adventure/campaign.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/core/battle_style.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/crawl/session.hpp"

/// Starting a game from documents, as every front end does it.
namespace tenfoot {

/// A parsed document, and what its messages call it.
struct Source {
    wire::Json json;
    std::string name;
};

/// Parses the text of a JSON document, or of a drawn adventure. Throws `ContentValidationError`. The files that a
/// campaign names come from `fetch`; without it, only the bundled ones can be named.
Source parse_source(std::string_view text, std::string name, const Fetch& fetch = {});
/// Whether it has its own party and rules, as a save does.
bool is_under_way(const wire::Json& document);

/// From a party's document, or its character lines, which `parse_source` keeps as one string. `seed` rolls what those
/// leave out. Throws `ContentValidationError` or `SaveVersionError`, and appends to `warnings`.
LoadedParty open_party(const Source& source, std::shared_ptr<const Catalog> catalog, Seed seed, Faults& warnings);

/// What a new game needs besides its adventure. A save has its own, and takes none of these.
struct Setup {
    std::optional<Source> party;  ///< A ready party is rolled if it is absent.
    std::optional<Source> rules;
    std::optional<Seed> seed;           ///< A new game must have one.
    std::optional<BattleStyle> battle;  ///< Whatever the rules say of it.
};

/// The flags that are given lie over a campaign's own. Throws `ContentValidationError`, and appends to `warnings`.
Ruleset rules_for(const Adventure& adventure, const Setup& setup, Faults& warnings);

/// A new game of an adventure, or the game in a save, with the interpreter of triggers and quests registered.
/// Throws `ContentValidationError` or `SaveVersionError`, and appends to `warnings`.
Session open_session(const Source& adventure_or_save, const Setup& setup, Faults& warnings);

/// The same in steps, for a program that plays one adventure many times. A campaign opens as its first adventure.
std::shared_ptr<const Adventure> open_adventure(const Source& source, Faults& warnings,
                                                Strictness strictness = Strictness::authored);
Session open_session(const std::shared_ptr<const Adventure>& adventure, const Setup& setup, Faults& warnings);
/// Also a campaign of osrlib's, which has no dice: they come from `seed`, or else from its text.
Session resume_session(const Source& save, Faults& warnings, std::optional<Seed> seed = {});

/// Throws `ContentValidationError` unless it is a decimal number below 2^128.
Seed read_seed(std::string_view digits);

}  // namespace tenfoot
