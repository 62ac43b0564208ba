#pragma once

#include <memory>
#include <span>
#include <string>

#include "tenfoot/detail/core/creature.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// Party, character and rules files.
namespace tenfoot {

class Catalog;

struct LoadedParty {
    std::vector<Creature> members;
    /// What the members point into: the catalog given, or one that extends it with what they brought.
    std::shared_ptr<const Catalog> catalog;
};

/// Reads a `party` document, a `character` as a party of one, or the members of a `party_state`. Throws
/// `ContentValidationError` or `SaveVersionError`, and leaves warnings in `context`.
LoadedParty read_party(const wire::Json& document, std::shared_ptr<const Catalog> catalog, wire::ReadContext& context);

/// Whether it also has what lasts on the members, for `carry_over` to put into a game.
bool is_party_state(const wire::Json& document);
/// `catalog`, with the `items` and `spells` of `holder` that it lacks. `holder` lies at `context.path`.
std::shared_ptr<const Catalog> with_definitions(std::shared_ptr<const Catalog> catalog, const wire::Json& holder,
                                                wire::ReadContext& context);

/// Each member takes along what the book lacks. With `catalog`, that includes the whole of a spell list of their own.
std::string write_party(std::span<const Creature> members, const Catalog* catalog = nullptr);
std::string write_character(const Creature& character);
std::string party_schema();

/// Reads an object of `Ruleset` flags.
/// A flag that is not given is as it is `under` them.
Ruleset read_ruleset(const wire::Json& flags, wire::ReadContext& context, Ruleset under = {});

}  // namespace tenfoot
