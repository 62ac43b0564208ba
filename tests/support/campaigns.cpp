#include "support/campaigns.hpp"

#include "support/documents.hpp"

namespace tenfoot::test {

wire::Json small_adventure(const std::string& name, const std::string& more) {
    wire::Json adventure = wire::parse(R"({"name": ")" + name + R"(", "town": {"name": "Town of )" + name + R"("},
        "dungeons": [{"id": "crypt", "name": "Crypt of )" +
                                       name + R"(", "levels": [{
            "number": 1, "width": 3, "height": 1, "entrance": [0, 0], "wandering": {"chance_in_six": 0},
            "edges": {"1,0:west": {"kind": "open"}, "2,0:west": {"kind": "door", "door": {"kind": "normal"}}}}]}],
        "items": [{"item_type": "gear", "id": "key", "name": "Key of )" +
                                       name + R"(", "cost_gp": 0}],
        "magic_items": [{"id": "wand", "name": "Wand of )" +
                                       name + R"(", "category": "rod_staff_wand", "form": "wand",
                         "fixed_charges": 5, "powers": [{"like": "light_mu"}]}],
        "quests": [{"id": "main", "name": "The end", "concludes_adventure": true, "wins_on": "return",
                    "rewards": [{"command_type": "award_xp", "character_id": "@party", "amount": 100}],
                    "objectives": [{"id": "it", "when": {"pattern": {"pattern_type": "flag_set", "key": "done"}}}]}]})");
    const wire::Json changes = wire::parse('{' + more + '}');
    for (const wire::Json& change : changes.items) adventure.set(change.key, change);
    return adventure;
}

wire::Json small_campaign(const std::string& first, int adventures) {
    wire::Json campaign = wire::parse(R"({"name": "A year", "adventures": []})");
    for (int i = 0; i < adventures; ++i) {
        const std::string key = i == 0 ? "one" : i == 1 ? "two" : "more-" + std::to_string(i);
        wire::Json& entry = at(campaign, "adventures").items.emplace_back(wire::Json::of(wire::JsonKind::object));
        entry.set("key", wire::Json::string(key));
        entry.set("adventure", small_adventure(key, i == 0 ? first : ""));
    }
    return campaign;
}

wire::Json mapped_campaign(int adventures) {
    wire::Json campaign = with(small_campaign("", adventures), "setting", R"({"id": "row", "name": "The Row",
        "region": {"rows": ["SSSSS"], "legend": {"S": "settled"},
                   "zones": [{"id": "quiet", "hexes": ["0101", "0201", "0301", "0401", "0501"], "chance_in_six": 0}]},
        "towns": [{"id": "west", "at": "0101", "town": {"name": "West"}},
                  {"id": "east", "at": "0501", "town": {"name": "East"}}]})");
    for (wire::Json& entry : at(campaign, "adventures").items) {
        entry.set(
            "placement",
            wire::parse(
                entry["key"].text == "one"
                    ? R"({"town": "west", "dungeons": {"crypt": {"at": "0201"}}, "flags": {"done": "peace"}})"
                    : R"({"town": "east", "dungeons": {"crypt": {"at": "0301", "charted": false}}, "flags": {"news": "peace"}})"));
    }
    return campaign;
}

}  // namespace tenfoot::test
