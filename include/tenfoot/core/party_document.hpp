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

/// Reads a `party` document, or a `character` as a party of one, of schema 1 to 4 or bare. Throws
/// `ContentValidationError` or `SaveVersionError`, and leaves warnings in `context`.
LoadedParty read_party(const wire::Json& document, std::shared_ptr<const Catalog> catalog, wire::ReadContext& context);

std::string write_party(std::span<const Creature> members);
std::string write_character(const Creature& character);
std::string party_schema();

/// Reads an object of `Ruleset` flags.
Ruleset read_ruleset(const wire::Json& flags, wire::ReadContext& context);

}  // namespace tenfoot
