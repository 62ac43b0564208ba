#include "analysis/table/table.hpp"

#include <fmt/format.h>

#include "analysis/lines/character.hpp"
#include "analysis/print/telling.hpp"
#include "catalog/combat_tables.hpp"
#include "core/stocking.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/adventure/plain_room.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/wire/codec.hpp"
#include "text/layout.hpp"

namespace tenfoot::table {
namespace {

using wire::Json;

/// SRD, Encounters: surprise is on 1 or 2, and in a dungeon the distance is 2d6 x 10 feet, or 1d4 x 10 if either side
/// is.
constexpr int surprise_in_six = 2;
constexpr DiceExpr usual_distance{2, 6, 0, 10}, surprised_distance{1, 4, 0, 10};
/// In the open it is 4d6 x 10 yards, or 1d4 x 10.
constexpr DiceExpr open_distance{4, 6, 0, 30}, surprised_open_distance{1, 4, 0, 30};

/// Something rolled, in both of its forms.
struct Result {
    std::string text;
    Json json = Json::of(wire::JsonKind::object);

    template <class Record>
    void keep(const Text& key, const Record& record) {
        json.set(key, wire::parse(wire::write(record)));
    }
    std::string in(Form form) const { return form == Form::json ? wire::to_string(json) + '\n' : text; }
};

std::string treasure_words(const Goods& goods, const Catalog& catalog) {
    if (goods.empty()) return "nothing, as the dice fell";
    const std::string all = lines::goods_line(goods, catalog), total = print::worth_words(worth_cp(goods));
    return worth_cp(goods) == 0 || all.find(", ") == std::string::npos ? all : fmt::format("{} (total {})", all, total);
}

/// Their hit points and stat lines. What they have on them goes into `carried`.
void add_monsters(Result& result, Scene& scene, const std::vector<KeyedMonster>& groups, Tier tier, Goods& carried) {
    Json& list = result.json.set("monsters", Json::of(wire::JsonKind::array));
    for (const KeyedMonster& group : groups) {
        const MonsterTemplate& kind = *scene.catalog->monster(group.template_id);
        KeyedMonster rolled{.template_id = kind.id, .count_fixed = group.count_fixed, .hit_points = std::vector<int>()};
        for (int i = 0; i < group.count_fixed.value_or(1); ++i) {
            rolled.hit_points->push_back(roll_monster_hit_points(scene, kind));
            pour(carried, roll_carried_treasure(scene, kind, tier), Stacks::merged);
        }
        pour(carried, roll_group_treasure(scene, kind, tier), Stacks::merged);
        list.items.push_back(wire::parse(wire::write(rolled)));
        result.text += fmt::format("  {}, hp {}\n    {}\n", print::monsters_words(kind, group.count()),
                                   joined(*rolled.hit_points, ", ", [](int points) { return std::to_string(points); }),
                                   lines::stat_line(kind));
    }
}

NpcParty with_names(NpcParty party, Dice& dice) {
    std::vector<Text> names;
    for (Creature& member : party.members) {
        member.sheet.edit().name = names.emplace_back(roll_name(names, dice));
        member.id = {};
    }
    return party;
}

void add_adventurers(Result& result, Scene& scene, Tier kind, int count, const LedParty* led = nullptr) {
    const NpcParty party = led ? with_names(roll_npc_party(scene, *led), scene.dice[Stream::npc_party])
                               : roll_adventurers(scene, kind, count);
    result.text += adventurers_text(party, *scene.catalog, "  ");
    result.json.set("adventurers", wire::parse(adventurers_json(party, *scene.catalog)));
}

}  // namespace

NpcParty roll_adventurers(Scene& scene, Tier kind, std::optional<int> count) {
    Dice& dice = scene.dice[Stream::npc_party];
    return with_names(roll_npc_party(scene, kind, count ? *count : dice.roll(npc_party_size(kind))), dice);
}

std::string adventurers_text(const NpcParty& party, const Catalog& catalog, std::string_view indent) {
    std::string text;
    for (const Creature& member : party.members)
        text += fmt::format("{}{}\n", indent, lines::character_line(member, catalog));
    if (party.treasure.empty()) return text;
    return text + fmt::format("{}// Between them: {}\n", indent, treasure_words(party.treasure, catalog));
}

std::string adventurers_json(const NpcParty& party, const Catalog& catalog) {
    // A party document has no place for what is shared, so the leader carries it.
    std::vector<Creature> members = party.members;
    receive(members.front(), party.treasure, Stacks::separate);
    return write_party(members, &catalog);
}

namespace {

int stealth_of(const RolledEncounter& met, std::optional<Terrain> terrain) {
    if (met.monsters.empty() || !met.monsters[0]->mechanics.surprise) return surprise_in_six;
    const mechanic::Surprise& stealth = *met.monsters[0]->mechanics.surprise;
    return stealth.terrains.empty() || (terrain && stealth.terrains.has(*terrain)) ? stealth.n : surprise_in_six;
}

/// `terrain` is absent underground.
std::string meet(Scene& scene, const RolledEncounter& met, Tier tier, std::optional<Terrain> terrain, Form form) {
    Dice& dice = scene.dice[Stream::encounter];
    const auto* wary = met.monsters.empty() || !met.monsters[0]->mechanics.hard_to_surprise
                           ? nullptr
                           : &*met.monsters[0]->mechanics.hard_to_surprise;
    const bool party_surprised = dice.die(6) <= stealth_of(met, terrain);
    const bool monsters_surprised = dice.die(6) <= (wary ? wary->n : surprise_in_six);
    const bool near = party_surprised || monsters_surprised;
    const int feet = terrain ? dice.roll(near ? surprised_open_distance : open_distance)
                             : dice.roll(near ? surprised_distance : usual_distance);
    const int total = dice.roll(2 * d6);
    const char* unaware = terrain ? "they are" : "they are, unless the party has a light";

    Result result{fmt::format("{}, {}' away. Surprised: {}. Reaction: {} ({}).\n", met.row->name.view(), feet,
                              party_surprised      ? (monsters_surprised ? "both sides" : "the party")
                              : monsters_surprised ? unaware
                                                   : "nobody",
                              name_of(reaction_for(total)), total)};
    result.json.set("name", Json::string(met.row->name));
    result.json.set("distance_feet", Json::number(feet));
    result.json.set("party_surprised", Json::boolean(party_surprised));
    result.json.set("monsters_surprised", Json::boolean(monsters_surprised));
    result.json.set("reaction_roll", Json::number(total));
    result.json.set("reaction", Json::string(name_of(reaction_for(total))));
    if (met.steed) {
        result.json.set("steed", Json::string(met.steed->id));
        result.text += fmt::format("  Mounted: {}, {}' ({}')\n", met.steed->name.view(), met.steed->speed,
                                   met.steed->encounter_rate);
    }
    if (met.npc_party) {
        add_adventurers(result, scene, *met.npc_party, met.count, met.led);
        return result.in(form);
    }
    Goods carried;
    add_monsters(result, scene, key_monsters(met.monsters, false).monsters, tier, carried);
    result.keep("goods", carried);
    if (!carried.empty()) result.text += "  Carried: " + treasure_words(carried, *scene.catalog) + '\n';
    return result.in(form);
}

}  // namespace

std::string roll_wanderers(Scene& scene, const EncounterTable& table, int dungeon_level, Form form) {
    const RolledEncounter met = roll_encounter(table, *scene.catalog, scene.dice[Stream::wandering]);
    return meet(scene, met, tier_at(dungeon_level), {}, form);
}

std::string roll_wanderers(Scene& scene, Terrain terrain, std::optional<WildColumn> only, Form form) {
    const RolledEncounter met = roll_wilderness_encounter(terrain, *scene.catalog, scene.dice[Stream::wandering], only);
    return meet(scene, met, Tier::expert, terrain, form);
}

std::string furnish_room(Scene& scene, Dice& dice, const StockedRoom& room, int dungeon_level, Form form) {
    const Tier tier = tier_at(dungeon_level);
    Result result{describe(room, *scene.catalog), wire::parse(wire::write(room))};
    Goods goods;
    if (room.contents == RoomContents::trap) {
        const bool is_on_treasure = room.treasure_present && dice.die(2) == 1;
        const Trap trap = roll_trap(is_on_treasure ? TrapKind::treasure : TrapKind::room, dice);
        result.keep(is_on_treasure ? "treasure_trap" : "trap", trap);
        result.text += fmt::format("  {}: {}\n", is_on_treasure ? "Trap on the treasure" : "Trap",
                                   print::Teller(*plain_room()).trap(trap));
    } else if (room.contents == RoomContents::special) {
        result.text += fmt::format("  {}\n", result.json.set("special", Json::string(roll_special(dice))).text.view());
    } else if (room.npc_party) {
        add_adventurers(result, scene, room.npc_party->kind, room.npc_party->count);
    } else if (room.encounter) {
        add_monsters(result, scene, room.encounter->monsters, tier, goods);
        std::vector<Text> letters;
        for (const KeyedMonster& group : room.encounter->monsters) {
            if (room.treasure_present)
                roll_lair_treasure(scene, *scene.catalog->monster(group.template_id), tier, goods, letters);
        }
    }
    if (room.treasure) roll_unguarded_treasure(scene, dungeon_level, tier, goods);
    if (goods.empty() && (!room.treasure_present || room.npc_party)) return result.in(form);
    result.keep("goods", goods);
    result.text += fmt::format("  {}: {}\n", room.treasure_present ? "Treasure" : "Carried",
                               treasure_words(goods, *scene.catalog));
    return result.in(form);
}

}  // namespace tenfoot::table
