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

bool is_one_character(const wire::Json& document) {
    return document.find("class_id") || equal_ignoring_case(document["kind"].text.view(), "character");
}

}  // namespace

LoadedParty read_party(const wire::Json& document, std::shared_ptr<const Catalog> catalog, wire::ReadContext& context) {
    context.hand_written = true;
    const bool alone = is_one_character(document);
    const wire::Json& payload = *wire::open_document(document, alone ? "character" : "party", context).payload;
    const std::vector<CharacterSheet> sheets = alone ? std::vector{wire::read<CharacterSheet>(payload, context)}
                                                     : wire::read<PartySheets>(payload, context).characters;
    Faults faults;
    LoadedParty party{.catalog = with_foreign_items(std::move(catalog), sheets, faults)};
    context.throw_errors(std::move(faults), payload);

    Faults unresolved;
    std::unordered_set<Id, TextHash> ids;
    for (const CharacterSheet& sheet : sheets) {
        Faults found;
        if (sheet.id && !ids.insert(*sheet.id).second) {
            found.push_back({.path = "id", .message = "two members have this id", .code = "duplicate_id"});
        }
        const std::string path = alone ? "" : wire::element_path("characters", party.members.size());
        party.members.push_back(resolve(sheet, *party.catalog, found));
        wire::add_under(unresolved, path, std::move(found));
    }
    context.throw_errors(std::move(unresolved), payload);
    return party;
}

std::string write_party(std::span<const Creature> members) {
    PartySheets sheets;
    for (const Creature& member : members) sheets.characters.push_back(sheet_of(member));
    return wire::write_document("party", wire::write(sheets));
}

std::string write_character(const Creature& character) {
    return wire::write_document("character", wire::write(sheet_of(character)));
}

std::string party_schema() { return wire::document_schema("party", wire::type_of<PartySheets>()); }

Ruleset read_ruleset(const wire::Json& flags, wire::ReadContext& context) {
    context.hand_written = true;
    return wire::read<Ruleset>(flags, context);
}

}  // namespace tenfoot
