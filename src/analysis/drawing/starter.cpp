#include "tenfoot/analysis/drawing.hpp"

namespace tenfoot {

std::string_view starter_drawing() {
    return R"words(// An adventure, in words. Change it, then:
//   tenfoot check FILE    finds mistakes, and proves that it can be won
//   tenfoot play FILE     plays it
//   tenfoot print FILE    lays it out for the table
// Marks: @ entrance  . corridor  < > stairs    Doors: D plain  L locked  S secret  J stuck  O open
// Any other mark or door is explained in the key, under its map.

name: The Drowned Bell
description: The chapel's silver bell was stolen in the flood, and something rings it under the old toll house.
party: level 1, 4 to 6
town: Eelmarket
  text: Every house has a brown line on it, a little above the door.
  travel: 2 turns to tollhouse

item Iron key
item Bell
  text: Silver, and too heavy for its size.
monster Mudlark: AC 7, HD 1, Att 1 x hook (1d4), MV 90' (30'), ML 7, AL Chaotic
  text: It might be a child, under all that silt.
person Wat: thief 1, hp 4, neutral

dungeon tollhouse: The Toll House

level 1
+---+---+---+---+---+
| @   . D 1   1 a > |
+---+   +       +---+
    | . | 1w  1 |
+---+-D-+---+-S-+
| 2$  2   2 | 3c|
+---+---+---+---+
wandering: none
area 1: Toll hall
  text: Silt lies thick on the counting tables. A boy is sitting on one of them, keeping his feet dry.
  text if with Wat: Silt lies thick on the counting tables.
talk w unless with Wat: Wat
  "Who has the bell?":
    say "Mudlarks, down the cellar. They mean to float it out on the spring tide, and that's four days off."
    set heard_of_mudlarks
  "Will you show us?" if heard_of_mudlarks:
    say "For a share. The kobolds have the cellar key."
    join Wat
area 2: Bunk room
  text: Someone has been sleeping here.
  monsters: 2 kobolds
feature $: A warped locker.
  holds: iron key, 2 flasks of oil
area 3: Hidden closet
  note: The tollman kept two sets of books.
feature c: A rotten purse.
  holds: 120 gp, garnet worth 50 gp
door a:
  needs: has iron key
  refusal: The cellar door has a great iron lock.

level 2
+---+---+---+---+
| <   4   4 p 5$|
+---+       +---+
    | 4   4*|
    +---+---+
wandering: none
area 4: Cellar
  text: Black water laps at a portcullis.
  text if portcullis_up: The portcullis drips overhead.
  monsters: 2 mudlarks
feature *: A rusty lever.
  use "Pull it": say "Chains rattle, and the portcullis comes loose."; set portcullis_up
door p:
  needs: portcullis_up
  refusal: The portcullis will not lift.
area 5: Vault
feature $: A bell hangs from a hook.
  holds: bell

quest Bring back the bell
  goal "Carry the bell to Eelmarket": town if has bell
  fails: after 4 days unless has bell
  failed: The spring tide comes and goes. Far out on the mud, something rings.
  reward: xp 100
  wins
)words";
}

}  // namespace tenfoot
