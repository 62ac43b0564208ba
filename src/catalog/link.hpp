#pragma once

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/wire/json.hpp"
#include "tenfoot/detail/wire/type.hpp"

/// What loading works out for each entry, shipped or added. Paths of faults are relative to the entry.
namespace tenfoot {

/// Fills in the members that are not on the wire.
void link(MonsterTemplate& monster, Faults& faults);
void link(Equipment& item, Faults& faults);
/// Gives each mode the spell's range, duration and id where it has none of its own. Both fill in the powers that are
/// `like` a spell.
void link(Spell& spell, const Catalog& catalog, Faults& faults);
void link(MagicItem& item, const Catalog& catalog, Faults& faults);
void check_class(const CharacterClass& calling, const Catalog& catalog, Faults& faults);

/// Turns one ability into a mechanic of the monster, or of the attacks that list its tag.
void add_mechanic(MonsterTemplate& monster, const MonsterAbility& ability, Faults& faults);

/// What an ability of some tag takes.
struct AbilityForm {
    std::string_view tag;            ///< In today's vocabulary.
    wire::TypeRef params = nullptr;  ///< Null if they are only prose.
    bool follows_a_hit = false;
    bool repeats = false;  ///< A monster may have several.
};
/// Nothing if the engine runs no such ability.
std::optional<AbilityForm> ability_form(const Text& tag);
std::vector<std::string_view> ability_tags();

/// What a linked monster with `split` breaks into.
MonsterTemplate offspring_of(const MonsterTemplate& parent);
/// Its chiefs, its variants and its disguise, which points at `kind`.
std::vector<MonsterTemplate> forms_of(const MonsterTemplate& kind);
/// The other monsters that its abilities name.
std::vector<Id> kinds_named_by(const MonsterTemplate& kind);

/// An ability in today's vocabulary, with its parameters ready to be read.
struct SpeltAbility {
    Text tag;
    wire::Json params;
    /// What the older tag means without saying so. `params` are read over it.
    wire::Json implied = wire::Json::of(wire::JsonKind::object);
};
/// Translates the tags and parameters that osrlib's tools write, and passes any others through.
SpeltAbility respell(const MonsterAbility& ability);

}  // namespace tenfoot
