#include "analysis/drawing/clauses.hpp"

/// A valuable can be named wherever an item can, so its name is learnt first, and it is given an id last.
namespace tenfoot::drawing {
namespace {

void note_valuables(Scope& scope, Words words) {
    if (words.text().find("worth") == std::string_view::npos || words.text().size() > longest_phrase) return;
    for (const Words part : words.split(',')) {
        const std::vector<Words> halves = part.split_at("worth");
        const Words name = number_in(halves[0].first()) ? halves[0].rest() : halves[0];
        if (halves.size() == 2 && scope.valuables.find(name.said()).empty())
            scope.valuables.add_entry(name.said(), slug(name.said()));
    }
}

void give_ids(const Scope& scope, Json& json, std::set<Id>& placed_ids) {
    for (Json& item : json.items) give_ids(scope, item, placed_ids);
    if (!is_among(json["kind"].text.view(), "gem|jewellery") || json.find("id")) return;
    for (const Id& id : scope.valuables.find(json["name"].text.view())) {
        if (scope.named_valuables.contains(id) && (json.find("command_type") || placed_ids.insert(id).second))
            put(json, "id", Json::string(id));
    }
}

}  // namespace

void note_all_valuables(Scope& scope, const Block& block) {
    if (is_among(block.word, "holds|treasure")) note_valuables(scope, block.value);
    scope.add_valuables(block.json);
    if (const std::optional<Text> id = block.word == "give" ? written_id(block) : std::nullopt)
        scope.names.define(Kind::item, id->view(), *id);
    for (const Words words : {block.head, block.value}) {
        if (words.text().find("worth") == std::string_view::npos || words.text().size() > longest_phrase) continue;
        for (const Words action : words.split(';')) {
            if (action.first().is("give")) note_valuables(scope, action.rest());
        }
    }
    for (const Block& clause : block.under) note_all_valuables(scope, clause);
}

void name_valuables(Scope& scope) {
    std::set<Id> placed_ids;
    if (!scope.named_valuables.empty()) give_ids(scope, scope.payload, placed_ids);
}

}  // namespace tenfoot::drawing
