#include "tenfoot/adventure/pack.hpp"

#include <unordered_set>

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
            expect(catalog.equipment(id) || find_by_id(pack.items, id), "pack.feature.unknown_item", "item", id, here);
        });
        for_each_at(feature.magic_item_ids, at / "magic_item_ids", [&](const Id& id, const Where& here) {
            expect(catalog.magic_item(id) || find_by_id(pack.magic_items, id), "pack.feature.unknown_magic_item",
                   "magic item", id, here);
        });
        for_each_at(feature.magic_items, at / "magic_items", [&](const PlacedMagicItem& item, const Where& here) {
            expect(catalog.magic_item(item.template_id), "pack.feature.unknown_magic_item", "magic item",
                   item.template_id, here / "template_id");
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

void gather_words(const wire::Json& json, std::unordered_set<Text, TextHash>& words) {
    if (json.is_string()) words.insert(json.text);
    for (const wire::Json& item : json.items) gather_words(item, words);
}

wire::Json json_of(const ContentPack& pack) { return wire::parse(wire::Writer().value(pack_type(), &pack).take()); }

/// Bundles the pack's content that `used` names, and what that names in turn, unless the same is there. Something
/// different of the same id is left for validation to refuse.
void bring_content(AdventureSpec& spec, const Adventure& adventure, const ContentPack& pack, PackSection used) {
    std::unordered_set<Text, TextHash> named;
    gather_words(json_of({.sections = {std::move(used)}}), named);
    const auto bring = [&]<class Entry>(std::vector<Entry> ContentPack::* from, std::vector<Entry>& into) {
        const auto written = [&](const Entry& entry) {
            ContentPack alone;
            (alone.*from).push_back(entry);
            return json_of(alone);
        };
        for (const Entry& entry : pack.*from) {
            if (!named.contains(entry.id)) continue;
            const auto is_it = [&](const Entry* other) {
                return other && other->id == entry.id && written(*other) == written(entry);
            };
            if (any_of(into, [&](const Entry& other) { return is_it(&other); })) continue;
            if constexpr (std::is_same_v<Entry, MonsterTemplate>) {
                if (is_it(adventure.catalog->monster(entry.id))) continue;
            }
            into.push_back(entry);
            gather_words(written(entry), named);
        }
    };
    for (std::size_t known = 0; std::exchange(known, named.size()) != named.size();) {
        bring(&ContentPack::monsters, spec.monsters);
        bring(&ContentPack::items, spec.items);
        bring(&ContentPack::magic_items, spec.magic_items);
        bring(&ContentPack::spells, spec.spells);
        bring(&ContentPack::classes, spec.classes);
    }
}

Level& counterpart(AdventureSpec& spec, const Level& level) {
    Dungeon& dungeon = *find_by_id(spec.dungeons, level.dungeon->id);
    return *first_where(dungeon.levels, [&](const Level& each) { return each.number == level.number; });
}

}  // namespace

ContentPack read_pack(const wire::Json& document, wire::ReadContext& context) {
    context.hand_written = true;
    const wire::Document opened = wire::open_document(document, "content_pack", context);
    ContentPack pack;
    if (!wire::read_value(pack_type(), &pack, *opened.payload, context)) context.throw_errors();
    for (PackSection& section : pack.sections) {
        for (PackEntry& entry : section.entries) {
            migrate_features(entry.features, opened.schema_version);
            if (entry.encounter) settle_guards(entry.features, opened.schema_version);
        }
    }
    context.throw_errors(review_pack(pack), *opened.payload);
    return pack;
}

std::string write_pack(const ContentPack& pack) {
    return wire::write_document("content_pack", wire::Writer().value(pack_type(), &pack).take());
}

std::string pack_schema() {
    wire::Json schema = wire::parse(wire::document_schema("content_pack", pack_type()));
    add_ability_schemas(schema);
    return wire::to_string(schema);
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
    Faults faults;
    OwnContent content = content_of(pack);
    content.monsters.clear();  // One may repeat the catalog's, which is found out when it is brought.
    // The catalog is borrowed for as long as this takes.
    with_content({std::shared_ptr<const Catalog>(), &catalog}, std::move(content), faults, faults);
    for (Fault& fault : faults) references.findings.push_back({std::move(fault)});
    return std::move(references.findings);
}

std::shared_ptr<const Adventure> apply_entry(const Adventure& adventure, const Area& area, const ContentPack& pack,
                                             const PackEntry& entry) {
    AdventureSpec spec = adventure;  // NOLINT(cppcoreguidelines-slicing): only what was written is wanted.
    Area& room = *find_by_id(counterpart(spec, *area.level).areas, area.id);
    room.name = entry.name;
    room.description = entry.description;
    room.description_when = entry.description_when;
    room.referee_notes = entry.referee_notes;
    room.encounter = entry.encounter;
    room.trap = entry.trap;
    room.treasure = entry.treasure;
    room.features = entry.features;
    bring_content(spec, adventure, pack, {.entries = {entry}});
    return make_adventure(spec, nullptr, adventure.base_catalog);
}

std::shared_ptr<const Adventure> apply_wandering(const Adventure& adventure, const Level& level,
                                                 const ContentPack& pack, const Wandering& wandering) {
    AdventureSpec spec = adventure;  // NOLINT(cppcoreguidelines-slicing): only what was written is wanted.
    counterpart(spec, level).wandering = wandering;
    bring_content(spec, adventure, pack, {.wandering = wandering});
    return make_adventure(spec, nullptr, adventure.base_catalog);
}

}  // namespace tenfoot
