#pragma once

#include "tenfoot/adventure/adventure.hpp"

/// Content packs: rooms without a map, to be put into an adventure's areas.
namespace tenfoot {

struct PackEntry {
    TF_RECORD(PackEntry, "What one room holds.");
    TF_FIELD(Id, id, "Unique in the pack.", .min_size = 1);
    TF_SPARSE(Text, name, "The room's name.");
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::optional<KeyedEncounter>, encounter, "Who lives there.");
    TF_SPARSE(std::optional<Trap>, trap, "Its room trap.");
    TF_SPARSE(std::optional<AreaTreasureSpec>, treasure, "Treasure that is rolled on the first visit.");
    TF_SPARSE(std::vector<Feature>, features, "What is there.");
    TF_SPARSE(DescriptionVariants, description_when, "The first that holds replaces the description.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");
};

struct PackSection {
    TF_RECORD(PackSection, "Rooms that go together, as a level's do.");
    TF_FIELD(Id, id, "Unique in the pack.", .min_size = 1);
    TF_SPARSE(Text, label, "Its name.");
    TF_DEFAULTED(std::vector<PackEntry>, entries, "The rooms.");
    TF_SPARSE(std::optional<Wandering>, wandering, "Wandering monsters to suit them.");
};

struct ContentPack {
    TF_RECORD(ContentPack, "Rooms without a map.");
    TF_SPARSE(Id, id, "Its id.");
    TF_SPARSE(Text, name, "Its name.");
    TF_SPARSE(Text, description, "What it is.");
    TF_SPARSE(Text, author, "Who made it.");
    TF_DEFAULTED(std::vector<PackSection>, sections, "Its rooms, in groups.");
    TF_SPARSE(std::vector<MonsterTemplate>, monsters, "Monsters of its own.");
    TF_SPARSE(std::vector<Equipment>, items, "Mundane items of its own.");
    TF_SPARSE(std::vector<SpellTemplate>, spells, "Spells of its own.");
    TF_SPARSE(std::vector<MagicItem>, magic_items, "Magic items of its own.");
    TF_SPARSE(std::vector<ClassDefinition>, classes, "Classes of its own.");
};

/// Reads a `content_pack` document. Throws as `read_adventure` does, but a reference that leads nowhere is no error.
ContentPack read_pack(const wire::Json& document, wire::ReadContext& context);
std::string write_pack(const ContentPack& pack);
std::string pack_schema();

/// A reference that leads nowhere. Its `code` is such as `pack.encounter.unknown_monster`.
struct PackFinding : Fault {
    std::optional<Id> entry_id;  ///< Absent for a wandering table's.
};
std::vector<PackFinding> validate_pack(const ContentPack& pack, const Catalog& catalog);

/// A new adventure in which `area`, one of this one's, holds the entry. It brings what it needs of the pack's content.
/// Throws `ContentValidationError` if the result would not be valid.
std::shared_ptr<const Adventure> apply_entry(const Adventure& adventure, const Area& area, const ContentPack& pack,
                                             const PackEntry& entry);
/// The same for a section's wandering monsters.
std::shared_ptr<const Adventure> apply_wandering(const Adventure& adventure, const Level& level,
                                                 const ContentPack& pack, const Wandering& wandering);

}  // namespace tenfoot
