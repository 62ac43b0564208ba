#include "tenfoot/adventure/pack.hpp"

#include "adventure/codec.hpp"
#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/writer.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

Faults review_pack(const ContentPack& pack) {
    Review review;
    const Where root;
    SeenIds sections;
    SeenIds entries;
    for_each_at(pack.sections, root / "sections", [&](const PackSection& section, const Where& at) {
        review.unique(sections, section.id, at, "a section");
        for_each_at(section.entries, at / "entries", [&](const PackEntry& entry, const Where& here) {
            review.unique(entries, entry.id, here, "an entry");
            if (entry.trap) review.trap(*entry.trap, TrapKind::room, here / "trap");
            for_each_at(entry.features, here / "features",
                        [&](const Feature& feature, const Where& there) { review.feature(feature, there); });
        });
    });
    SeenIds monsters;
    for_each_at(pack.monsters, root / "monsters", [&](const MonsterTemplate& monster, const Where& at) {
        review.unique(monsters, monster.id, at, "a monster");
    });
    return std::move(review.errors);
}

/// Calls `visit(id, its place)` for each monster that a wandering table names.
template <class Visitor>
void for_each_wanderer(const Wandering& wandering, const Where& at, Visitor visit) {
    if (!wandering.table) return;
    for_each_at(wandering.table->rows, at / "table" / "rows", [&](const EncounterTableRow& row, const Where& here) {
        if (const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry)) {
            for_each_at(entry->monster_ids, here / "entry" / "monster_ids", visit);
        }
    });
}

struct PackReferences {
    const ContentPack& pack;
    const Catalog& catalog;
    std::vector<PackFinding> findings;
    std::optional<Id> entry_id;

    void expect(bool found, const char* code, const char* what, const Id& id, const Where& at) {
        if (found) return;
        findings.push_back(
            {{at.path(), "there is no " + std::string(what) + ' ' + quote(id.view()), {}, code}, entry_id});
    }

    void monster(const char* code, const Id& id, const Where& at) {
        expect(catalog.monster(id) || find_by_id(pack.monsters, id), code, "monster", id, at);
    }

    void feature(const Feature& feature, const Where& at) {
        for_each_at(feature.item_ids, at / "item_ids", [&](const Id& id, const Where& here) {
            expect(catalog.equipment(id), "pack.feature.unknown_item", "item", id, here);
        });
        for_each_at(feature.magic_item_ids, at / "magic_item_ids", [&](const Id& id, const Where& here) {
            expect(catalog.magic_item(id), "pack.feature.unknown_magic_item", "magic item", id, here);
        });
    }

    void entry(const PackEntry& entry, const Where& at) {
        entry_id = entry.id;
        if (entry.encounter) {
            for_each_at(entry.encounter->monsters, at / "encounter" / "monsters",
                        [&](const KeyedMonster& line, const Where& here) {
                            monster("pack.encounter.unknown_monster", line.template_id, here / "template_id");
                        });
        }
        for_each_at(entry.features, at / "features",
                    [&](const Feature& each, const Where& here) { feature(each, here); });
        if (entry.treasure) {
            for_each_at(
                entry.treasure->letters, at / "treasure" / "letters", [&](const Text& letter, const Where& here) {
                    expect(treasure_type(letter.view()), "pack.treasure.unknown_letter", "treasure type", letter, here);
                });
        }
        entry_id.reset();
    }
};

/// Bundles the pack's monster of this id, unless the same is there. A different one is left for validation to refuse.
void bring_monster(AdventureSpec& spec, const Adventure& adventure, const ContentPack& pack, const Id& id) {
    const MonsterTemplate* monster = find_by_id(pack.monsters, id);
    if (!monster) return;
    const MonsterTemplate* present = find_by_id(spec.monsters, id);
    if (!present) present = adventure.catalog->monster(id);
    const auto text = [](const MonsterTemplate* kind) { return wire::Writer().value(monster_type(), kind).take(); };
    if (!present || text(present) != text(monster)) spec.monsters.push_back(*monster);
}

Level& counterpart(AdventureSpec& spec, const Level& level) {
    Dungeon& dungeon = *find_by_id(spec.dungeons, level.dungeon->id);
    return *first_where(dungeon.levels, [&](const Level& each) { return each.number == level.number; });
}

/// Makes an edited copy of an adventure, on the catalog that the original was made with.
std::shared_ptr<const Adventure> remake(const AdventureSpec& spec, const Adventure& original) {
    const bool bundles = !original.monsters.empty() || !original.items.empty();
    const Catalog* base = bundles ? original.catalog->base() : original.catalog.get();
    return make_adventure(spec, nullptr, {original.catalog, base});
}

}  // namespace

ContentPack read_pack(const wire::Json& document, wire::ReadContext& context) {
    context.hand_written = true;
    const wire::Document opened = wire::open_document(document, "content_pack", context);
    ContentPack pack;
    if (!wire::read_value(pack_type(), &pack, *opened.payload, context)) context.throw_errors();
    for (PackSection& section : pack.sections) {
        for (PackEntry& entry : section.entries) migrate_features(entry.features, opened.schema_version);
    }
    context.throw_errors(review_pack(pack), *opened.payload);
    return pack;
}

std::string write_pack(const ContentPack& pack) {
    return wire::write_document("content_pack", wire::Writer().value(pack_type(), &pack).take());
}

std::vector<PackFinding> validate_pack(const ContentPack& pack, const Catalog& catalog) {
    PackReferences references{pack, catalog};
    const Where root;
    for_each_at(pack.sections, root / "sections", [&](const PackSection& section, const Where& at) {
        for_each_at(section.entries, at / "entries",
                    [&](const PackEntry& entry, const Where& here) { references.entry(entry, here); });
        if (!section.wandering) return;
        for_each_wanderer(*section.wandering, at / "wandering", [&](const Id& id, const Where& here) {
            references.monster("pack.wandering.unknown_monster", id, here);
        });
    });
    return std::move(references.findings);
}

std::shared_ptr<const Adventure> apply_entry(const Adventure& adventure, const Area& area, const ContentPack& pack,
                                             const PackEntry& entry) {
    AdventureSpec spec = adventure;  // NOLINT(cppcoreguidelines-slicing): only what was written is wanted.
    Area& room = *find_by_id(counterpart(spec, *area.level).areas, area.id);
    room.name = entry.name;
    room.description = entry.description;
    room.encounter = entry.encounter;
    room.trap = entry.trap;
    room.treasure = entry.treasure;
    room.features = entry.features;
    if (entry.encounter) {
        for (const KeyedMonster& line : entry.encounter->monsters)
            bring_monster(spec, adventure, pack, line.template_id);
    }
    return remake(spec, adventure);
}

std::shared_ptr<const Adventure> apply_wandering(const Adventure& adventure, const Level& level,
                                                 const ContentPack& pack, const Wandering& wandering) {
    AdventureSpec spec = adventure;  // NOLINT(cppcoreguidelines-slicing): only what was written is wanted.
    counterpart(spec, level).wandering = wandering;
    for_each_wanderer(wandering, {}, [&](const Id& id, const Where&) { bring_monster(spec, adventure, pack, id); });
    return remake(spec, adventure);
}

}  // namespace tenfoot
