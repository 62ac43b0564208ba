#include "analysis/lines/character.hpp"
#include "host/referee/referee.hpp"
#include "tenfoot/analysis/drawing.hpp"

/// The rules read no words, so those of a request are read here, and what is played and logged is the record.
namespace tenfoot {
namespace {

/// Words are parsed as a text of their own, whose positions would mislead in a request's errors.
void forget_places(wire::Json& json) {
    json.line = json.column = 0;
    for (wire::Json& item : json.items) forget_places(item);
}

/// A line numbers its goods from 1, as the game has done.
void renumber_goods(wire::Json& json, IdCounters& ids) {
    if (json.key == "instance_id")
        json.text = ids.next(json.text.view().starts_with("valuable") ? IdPrefix::valuable : IdPrefix::magic_item);
    for (wire::Json& item : json.items) renumber_goods(item, ids);
}

wire::Json sheet_from(std::string_view line, const Game& game) {
    const wire::Json party = lines::read_party_lines(line, "character", *game.catalog, game.dice.seed);
    const std::vector<wire::Json>& sheets = party["payload"]["characters"].items;
    if (sheets.size() != 1) throw ContentValidationError(Faults{{.path = "character", .message = "expected one line"}});
    wire::Json sheet = sheets.front();
    IdCounters ids = game.ids;
    renumber_goods(sheet, ids);
    forget_places(sheet);
    return sheet;
}

void define_item(wire::Json& request, const Game& game) {
    constexpr std::string_view least_adventure = "name: Item\ndungeon d\nlevel 1\n+---+\n| @ |\n+---+\nitem ";
    const wire::Json payload = read_drawing(std::string(least_adventure) + request["item"].text.str(), "item");
    const std::vector<wire::Json>&magic = payload["magic_items"].items, &plain = payload["items"].items;
    if (magic.size() + plain.size() != 1)
        throw ContentValidationError(Faults{{.path = "item", .message = "expected one item"}});
    wire::Json kind = magic.empty() ? plain.front() : magic.front();
    forget_places(kind);
    const std::string stem = kind["id"].text.str();
    for (int n = 2; game.catalog->equipment(kind["id"].text) || game.catalog->magic_item(kind["id"].text); ++n)
        kind.set("id", wire::Json::string(stem + '_' + std::to_string(n)));
    request.erase("item");
    request.set(magic.empty() ? "item" : "magic_item", std::move(kind));
}

}  // namespace

std::optional<wire::Json> spell_out(const wire::Json& request, CommandTag command, const Game& game) {
    std::optional<wire::Json> spelt;
    if (command == CommandTag::AddMember && request["character"].is_string())
        spelt.emplace(request).set("character", sheet_from(request["character"].text.view(), game));
    if (command == CommandTag::InventItem && request["item"].is_string() && request["magic_item"].is_null())
        define_item(spelt.emplace(request), game);
    return spelt;
}

}  // namespace tenfoot
