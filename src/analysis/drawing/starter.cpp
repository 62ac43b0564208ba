#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot {

std::string_view starter_drawing() {
    return R"(// An adventure, drawn. Change it, then:
//   tenfoot check FILE                      finds mistakes, and proves that it can be won
//   tenfoot build FILE -o adventure.json    makes the document that is played
// Marks: @ entrance  . corridor  < > stairs    Doors: D plain  L locked  S secret  J stuck  O open
// Any other mark or door is explained in the key, under its map.

name: The Drowned Bell
description: The chapel's silver bell was stolen in the flood, and something rings it under the old toll house.
town: {"name": "Eelmarket", "travel_turns": {"tollhouse": 2}}
items: [
  {"item_type": "gear", "id": "iron_key", "name": "Iron key", "cost_gp": 0},
  {"item_type": "gear", "id": "bell", "name": "Silver bell", "cost_gp": 0}
]

dungeon tollhouse: The Toll House

level 1
+---+---+---+---+---+
| @   . D 1   1 a > |
+---+   +       +---+
    | . | 1   1 |
+---+-D-+---+-S-+
| 2$  2   2 | 3c|
+---+---+---+---+
area 1: {"id": "hall", "name": "Toll hall", "description": "Silt lies thick on the counting tables."}
area 2: {"id": "bunks", "name": "Bunk room", "description": "Someone has been sleeping here.",
  "encounter": {"monsters": [{"template_id": "kobold", "count_fixed": 2}]}}
area 3: Hidden closet
feature $: {"id": "locker", "description": "A warped locker.", "item_ids": ["iron_key"]}
feature c: {"id": "takings", "description": "A rotten purse.", "coins": {"gp": 120}}
door a: {"requires": {
  "condition": {"condition_type": "has_item", "item_id": "iron_key"},
  "narrative": {"refusal": "The cellar door has a great iron lock."}}}
wandering: {"chance_in_six": 0}

level 2
+---+---+---+---+
| <   1   1 a 2$|
+---+       +---+
    | 1   1*|
    +---+---+
area 1: {"id": "cellar", "name": "Cellar", "description": "Black water laps at a portcullis."}
area 2: {"id": "vault", "name": "Vault"}
feature *: {"id": "lever", "description": "A rusty lever."}
feature $: {"id": "hook", "description": "A bell hangs from a hook.", "item_ids": ["bell"]}
door a: {"requires": {
  "condition": {"condition_type": "flag_equals", "key": "portcullis_up", "value": true},
  "narrative": {"refusal": "The portcullis will not lift."}}}
wandering: {"chance_in_six": 0}

triggers: [{
  "id": "raise-portcullis",
  "when": {"pattern_type": "feature_used", "dungeon_id": "tollhouse", "level_number": 2, "feature_id": "lever"},
  "consequences": [{"command_type": "set_flag", "key": "portcullis_up", "value": true}],
  "narrative": {"journal": "Chains rattle, and the portcullis comes loose."}
}]

quests: [{
  "id": "fetch", "name": "Bring back the bell", "concludes_adventure": true,
  "objectives": [{"id": "home", "name": "Carry the bell to Eelmarket", "when": {
    "pattern": {"pattern_type": "town_entered"},
    "conditions": [{"condition_type": "has_item", "item_id": "bell"}]}}]
}]
)";
}

}  // namespace tenfoot
