#pragma once

#include "tenfoot/detail/catalog/classes.hpp"
#include "tenfoot/detail/catalog/magic_items.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/encounter_events.hpp"
#include "tenfoot/detail/protocol/tiles.hpp"

/// What a referee needs in order to improvise. An area is named by its id, or where that is not enough by
/// `DUNGEON:LEVEL:ID`.
namespace tenfoot {

struct SetStance {
    TF_COMMAND(SetStance, "set_stance", referee, modes::encounter,
               "Rules on the monsters' attitude, as after a bribe or an insult. It takes no time.");
    TF_FIELD(Reaction, stance, "If they attack, battle is joined.") = Reaction::uncertain;
    TF_SPARSE(bool, fixed, "No parley or second thought will change it.") = false;
};

TF_ENUM(Breaking, flee, surrender);

struct CheckMorale {
    TF_COMMAND(CheckMorale, "check_morale", referee, modes::encounter | modes::fighting,
               "Tests the monsters' nerve now. Those who fail run, or give in.");
    TF_SPARSE(std::optional<Id>, group_id, "Without one, each group is tested.");
    TF_SPARSE(int, modifier, "Added to their morale.", .min = -2, .max = 2) = 0;
    TF_SPARSE(Breaking, on_failure, "What they do then.") = Breaking::flee;
};

struct CaptureFoe {
    TF_COMMAND(CaptureFoe, "capture", referee, modes::encounter | modes::fighting,
               "Makes a prisoner, who is disarmed, counts as defeated, and is led along until dismiss_follower.");
    TF_FIELD(Id, target_id, "A foe, or a whole group.");
};

struct StockArea {
    TF_COMMAND(StockArea, "stock_area", referee, modes::all,
               "Rolls an area's monsters before they are met, so that each has an id and hit points.");
    TF_FIELD(Id, area_id, "The area.");
};

struct MoveCreature {
    TF_COMMAND(MoveCreature, "move_creature", referee, modes::in_play,
               "Moves monsters, in the encounter or out of sight. Those who come to the party meet it, or join in.");
    TF_FIELD(Id, target_id, "A monster, a group, or an area for all its monsters. In battle, also a member.");
    TF_SPARSE(std::optional<int>, distance_feet, "How far from the party; or for a member, behind its line.", .min = 0,
              .limit = limits::number);
    TF_SPARSE(std::optional<Id>, area_id, "Or the area that they go to.");
    TF_SPARSE(std::optional<Tile>, square, "Or on a grid, the square that one creature is put on.",
              .min = -Tile::farthest, .max = Tile::farthest);

    void validate(Faults& faults) const;
};

struct RemoveCreature {
    TF_COMMAND(RemoveCreature, "remove_creature", referee, modes::in_play,
               "Takes anyone out of the game, with all that they carry. It earns no XP.");
    TF_FIELD(Id, target_id, "A member, a follower, a monster anywhere, a group, or an area for all its monsters.");
};

struct RaiseDead {
    TF_COMMAND(RaiseDead, "raise_dead", referee, modes::all_but_victory,
               "Brings anyone back to life, at no cost. A party that had fallen plays on.");
    TF_FIELD(Id, target_id, "A dead member, or one of the dead of the open encounter.");
    TF_SPARSE(int, hit_points, "No more than they can have are given.", .min = 1, .limit = limits::number) = 1;
};

struct SetCharacter {
    TF_COMMAND(SetCharacter, "set_character", referee, modes::all,
               "Changes a member's sheet. What is left out stays as it is.");
    TF_FIELD(Id, character_id, "The member.");
    TF_SPARSE(std::optional<Ability>, ability, "Which score.");
    TF_SPARSE(std::optional<int>, score, "What it becomes.", .min = 3, .max = 18);
    TF_SPARSE(std::optional<int>, level, "Hit points are rolled for each that is gained or lost, and XP follows.",
              .min = 0, .max = 99);
    TF_SPARSE(std::optional<Xp>, xp, "In all. The level follows, unless that is given too.", .min = 0,
              .limit = limits::wealth);
    TF_SPARSE(std::optional<int>, max_hp, "Their wounds stay, but do not kill.", .min = 1, .limit = limits::number);
    TF_SPARSE(std::optional<Alignment>, alignment, "Their alignment.");
    TF_SPARSE(std::optional<Text>, name, "Their name.", .min_size = 1);

    void validate(Faults& faults) const;
};

struct CallSkillCheck {
    TF_COMMAND(CallSkillCheck, "skill_check", referee, modes::in_play,
               "Rolls a member's own chance to sneak, hide, climb, listen or the like, anywhere. It takes no time.");
    TF_FIELD(Id, character_id, "The member. Anyone can listen, and a halfling can hide.");
    TF_FIELD(ThiefSkill, skill, "The skill.") = ThiefSkill::move_silently;
    TF_SPARSE(int, modifier, "Added to the chance, which for hearing is in six.", .min = -100, .max = 100) = 0;
    TF_SPARSE(int, feet, "The height of a climb. Whoever fails falls half of it.", .min = 0, .max = 100) = 0;
};

struct SetAlight {
    TF_COMMAND(SetAlight, "set_alight", referee, modes::in_play,
               "Sets a place on fire. It burns all who are there, and then as oil does whoever steps or fights in it.");
    TF_SPARSE(std::optional<Id>, area_id, "Without one, the party's area, or else its cell.");
    TF_SPARSE(int, turns, "How long it burns; 0 puts it out.", .min = 0, .max = 1'000) = 1;
    TF_SPARSE(std::optional<DiceExpr>, dice, "What it does to each at once; 1d8 if absent.", .limit = limits::number);
    TF_SPARSE(bool, spares_party, "The party is clear of it as it catches.") = false;
};

struct PlaceHoard {
    TF_COMMAND(PlaceHoard, "place_hoard", referee, modes::in_play,
               "Puts treasure in an area, where it is found once any monsters who live there are gone.");
    TF_SPARSE(std::optional<Id>, area_id, "Without one, where the party stands.");
    TF_SPARSE(std::vector<Text>, treasure_types, "Letters from A to V, each of which is rolled.");
    TF_SPARSE(Coins, coins, "Coins.");
    TF_SPARSE(std::vector<Id>, item_ids, "One for each unit of equipment, or magic item.");
    TF_SPARSE(std::vector<int>, gems_gp, "The worth of each gem.", .min = 0, .limit = limits::number);

    void validate(Faults& faults) const;
};

struct InventItem {
    TF_COMMAND(InventItem, "invent_item", referee, modes::all,
               "Adds a kind of item to the game, and gives one. Give exactly one of item and magic_item.");
    TF_FIELD(std::optional<Id>, character_id, "The member. Without one, it is left on the party's cell.");
    TF_SPARSE(std::optional<Equipment>, item,
              "A mundane kind. A request may instead give any kind in words: \"Thorn: sword +1, +3 vs undead\".");
    TF_SPARSE(std::optional<MagicItem>, magic_item, "A magic kind. If the id is in use, that kind is given.");
    TF_SPARSE(Text, description, "What it is like, or does.");
    TF_SPARSE(bool, identified, "The players know what it is.") = true;

    void validate(Faults& faults) const;
};

}  // namespace tenfoot
