#include "tenfoot/core/party_document.hpp"

#include <unordered_set>

#include "base/suggest.hpp"
#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace {

struct PartySheets {
    TF_RECORD(PartySheets, "A party.");
    TF_FIELD(std::vector<CharacterSheet>, characters, "In marching order.", .min_size = 1);
};

struct Company {
    TF_RECORD(Company, "Those who are with the party.");
    TF_FIELD(std::vector<CharacterSheet>, members, "In marching order.", .min_size = 1);
    TF_OTHER_FIELDS(wire::unread("columns"), wire::unread("retainers"), wire::unread("companions"));
};

struct Definitions {
    TF_RECORD(Definitions, "Content from other adventures.");
    TF_DEFAULTED(std::vector<Equipment>, items, "Kinds of item.");
    TF_DEFAULTED(std::vector<SpellTemplate>, spells, "Spells.");
};

/// What it leaves unread is for `with_definitions` and `carry_over`.
struct TravellingParty {
    TF_RECORD(TravellingParty, "A party between adventures.");
    TF_FIELD(Company, party, "The members.");
    TF_OTHER_FIELDS(wire::unread("items"), wire::unread("spells"), wire::unread("journey"), wire::unread("clock"),
                    wire::unread("start_hour"), wire::unread("allocator"), wire::unread("ledger"),
                    wire::unread("player_effect_ids"), wire::unread("death_records"), wire::unread("deprivation"),
                    wire::unread("turns_since_rest"), wire::unread("sleep_count"), wire::unread("last_prepared_sleep"),
                    wire::unread("provisions_day"), wire::unread("reputation"), wire::unread("expedition"),
                    wire::unread("fallen"), wire::unread("needed"), wire::unread("away"));
};

bool is_one_character(const wire::Json& document) {
    return document.find("class_id") || equal_ignoring_case(document["kind"].text.view(), "character");
}

void report(Faults errors, Faults warnings, const wire::Json& json, wire::ReadContext& context) {
    wire::locate(warnings, json, context);
    context.warnings.insert(context.warnings.end(), warnings.begin(), warnings.end());
    context.throw_errors(std::move(errors), json);
}

/// `list` is where the sheets are in the payload, or empty if the payload is the one sheet.
LoadedParty resolve_all(std::span<const CharacterSheet> sheets, std::string_view list,
                        std::shared_ptr<const Catalog> catalog, const wire::Json& payload, wire::ReadContext& context) {
    Faults faults;
    Faults warnings;
    LoadedParty party{.catalog = with_foreign_items(std::move(catalog), sheets, faults, list, &warnings)};
    report(std::move(faults), std::move(warnings), payload, context);

    Faults unresolved;
    std::unordered_set<Id, TextHash> ids;
    for (const CharacterSheet& sheet : sheets) {
        Faults found;
        if (sheet.id && !ids.insert(*sheet.id).second) {
            found.push_back({.path = "id", .message = "two members have this id", .code = "duplicate_id"});
        }
        const std::string path = list.empty() ? "" : wire::element_path(list, party.members.size());
        party.members.push_back(resolve(sheet, *party.catalog, found));
        wire::add_under(unresolved, path, std::move(found));
    }
    context.throw_errors(std::move(unresolved), payload);
    return party;
}

}  // namespace

bool is_party_state(const wire::Json& document) {
    return equal_ignoring_case(document["kind"].text.view(), "party_state") || document["party"].find("members");
}

std::shared_ptr<const Catalog> with_definitions(std::shared_ptr<const Catalog> catalog, const wire::Json& holder,
                                                wire::ReadContext& context) {
    wire::Json both = wire::Json::of(wire::JsonKind::object);
    for (const char* key : {"items", "spells"}) {
        if (const wire::Json* given = holder.find(key)) both.set(key, *given);
    }
    auto state = wire::read<Definitions>(both, context);
    std::erase_if(state.items, [&](const Equipment& item) { return catalog->equipment(item.id); });
    std::erase_if(state.spells, [&](const SpellTemplate& spell) { return catalog->spell(spell.id); });
    Faults faults;
    Faults warnings;
    catalog = with_content(std::move(catalog), {.items = std::move(state.items), .spells = std::move(state.spells)},
                           faults, warnings);
    report(std::move(faults), std::move(warnings), holder, context);
    return catalog;
}

LoadedParty read_party(const wire::Json& document, std::shared_ptr<const Catalog> catalog, wire::ReadContext& context) {
    context.hand_written = true;
    if (is_party_state(document)) {
        const wire::Json& state = *wire::open_document(document, "party_state", context).payload;
        const std::vector<CharacterSheet> members = wire::read<TravellingParty>(state, context).party.members;
        return resolve_all(members, "party.members", with_definitions(std::move(catalog), state, context), state,
                           context);
    }
    const bool alone = is_one_character(document);
    const wire::Json& payload = *wire::open_document(document, alone ? "character" : "party", context).payload;
    const std::vector<CharacterSheet> sheets = alone ? std::vector{wire::read<CharacterSheet>(payload, context)}
                                                     : wire::read<PartySheets>(payload, context).characters;
    return resolve_all(sheets, alone ? "" : "characters", std::move(catalog), payload, context);
}

std::string write_party(std::span<const Creature> members, const Catalog* catalog) {
    PartySheets sheets;
    for (const Creature& member : members) sheets.characters.push_back(sheet_of(member, catalog));
    return wire::write_document("party", wire::write(sheets));
}

std::string write_character(const Creature& character) {
    return wire::write_document("character", wire::write(sheet_of(character)));
}

std::string party_schema() { return wire::document_schema("party", wire::type_of<PartySheets>()); }

Ruleset read_ruleset(const wire::Json& flags, wire::ReadContext& context, Ruleset under) {
    context.hand_written = true;
    wire::read_into(under, flags, context);
    context.throw_errors();
    return under;
}

}  // namespace tenfoot
