#include "analysis/lines/attacks.hpp"
#include "analysis/lines/names.hpp"
#include "analysis/lines/stat_fields.hpp"
#include "base/suggest.hpp"
#include "catalog/combat_tables.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"
#include "text/stat_block.hpp"

namespace tenfoot::lines {
namespace {

using wire::Json;

/// SRD, Monsters: attacks, saves and XP go by Hit Dice.
void fill_from_hit_dice(Json& monster) {
    const Json dice = monster["hit_dice"];
    const int count = as_hit_dice(dice["count"].integer().value_or(0));
    const std::int64_t modifier = dice["modifier"].integer().value_or(0);
    const int whole = dice["die"].integer() == 4 || (count == 1 && modifier < 0) ? 0 : count;
    const int thac0 = monster_thac0(std::max(1, count), modifier > 0 ? 1 : 0);
    const Json one = object_of({{"fixed", Json::number(1)}});
    const Json usual =
        object_of({{"ac", Json::number(9)},
                   {"ac_ascending", Json::number(10)},
                   {"attacks", wire::parse(R"([{"attacks": [{"name": "attack", "damage": "1d6"}]}])")},
                   {"thac0", Json::number(thac0)},
                   {"attack_bonus", Json::number(ascending_sum - thac0)},
                   {"movement", wire::parse(R"([{"rate_feet": 120, "encounter_rate_feet": 40}])")},
                   {"saves", saves_of(monster_saves(whole), whole == 0 ? "NH" : std::to_string(whole))},
                   {"morale", Json::number(7)},
                   {"alignment", wire::parse(R"({"options": ["neutral"]})")},
                   {"xp", Json::number(xp_for_hit_dice(whole, whole > 0 && modifier > 0,
                                                       as_hit_dice(dice["asterisks"].integer().value_or(0))))},
                   {"number_appearing", object_of({{"dungeon", one}, {"lair", one}})}});
    const bool always_hit = monster["attack_roll_required"].text == "false";
    for (const Json& member : usual.items) {
        if (!monster.find(member.key) && !(always_hit && member.key.view().starts_with("ac")))
            monster.set(member.key, member);
    }
    // `#AT 2`, with no damage.
    for (Json& routine : list_in(monster, "attacks")) {
        for (Json& attack : list_in(routine, "attacks")) {
            if (attack["name"].text == "attack" && !attack.find("damage") && !attack.find("fixed_damage") &&
                !attack.find("fixed_damage_options"))
                attack.set("damage", Json::string("1d6"));
        }
    }
}

/// The monster that `like` names, without what is its alone. A name may have a comma: `centipede, giant`.
Json read_model(Scanner& in, const Catalog& catalog, Problems& problems) {
    const std::size_t first = in.at;
    in.skip_to_pause();
    const std::size_t end = in.at;
    const MonsterTemplate* model = nullptr;
    if (in.take(",") && !sees_field(in)) {
        in.skip_to_pause();
        model = monster_named(catalog, in.since(first));
    }
    if (!model) in.at = end, model = monster_named(catalog, in.since(first));
    if (!model) {
        problems.push_back(in.problem(first, "there is no monster " + quote(in.since(first)),
                                      did_you_mean(as_id(in.since(first)), catalog.monsters())));
        return object_of({{"hit_dice", object_of({{"count", Json::number(1)}})}});
    }
    MonsterTemplate copy = *model;
    copy.display_name = copy.display_name_plural = {};
    copy.xp_notes.clear();
    copy.overrides_applied.clear();
    std::erase_if(copy.abilities, [](const MonsterAbility& ability) { return ability.tag == "has_chief"; });
    if (copy.hit_points && copy.hit_points->count == 0) copy.hit_dice.fixed_hp = copy.hit_points->modifier;
    Json monster = wire::parse(wire::write(copy));
    const auto forget_places = [](const auto& self, Json& value) -> void {
        value.line = value.column = 0;
        for (Json& item : value.items) self(self, item);
    };
    forget_places(forget_places, monster);
    return monster;
}

}  // namespace

Json read_monster(std::string_view name, std::string_view line, const Catalog& catalog, Problems& problems) {
    const std::size_t known_problems = problems.size();
    Scanner in(line, problems);
    Json monster = in.take("like") ? read_model(in, catalog, problems) : object_of();

    // Hit Dice that are given anew take with them all that followed from the old.
    const std::size_t first = in.at;
    for (; !in.done(); ++in.at) {
        if (!in.sees("hd") && !in.sees("hit dice")) continue;
        for (const char* old : {"hit_dice", "thac0", "attack_bonus", "saves", "xp"}) monster.erase(old);
    }
    in.at = first;
    const Json old_attacks = monster["attacks"];
    read_fields(in, catalog, monster, problems);

    if (!monster["hit_dice"].find("count")) {
        const std::optional<std::int64_t> hit_points = monster["hit_dice"]["fixed_hp"].integer();
        if (!hit_points && problems.size() == known_problems) {
            problems.push_back({0, line.size(), "a stat line needs Hit Dice",
                                "write it like AC 6, HD 2+1, Att 1d8, ML 9; or like goblin, hp 7"});
        }
        object_in(monster, "hit_dice")
            .set("count", Json::number(std::max<std::int64_t>(1, (2 * hit_points.value_or(0) + 4) / 9)));
    }
    fill_from_hit_dice(monster);
    if (monster["attacks"].items != old_attacks.items) imply_abilities(monster);
    monster.set("id", Json::string(as_id(name)));
    monster.set("name", Json::string(name));
    monster.set("page", Json::string(""));
    for (Json& ability : list_in(monster, "abilities")) {
        if (ability["params"].find("into")) ability.find("params")->set("into", Json::string(as_id(name) + "_spawn"));
    }
    return monster;
}

std::string stat_line(const MonsterTemplate& monster) {
    std::string line;
    for (const StatField& field : stat_fields(monster)) {
        line.append(line.empty() ? "" : ", ").append(field.abbreviation).append(" ").append(field.value);
        const MonsterHitDice& dice = monster.hit_dice;
        if (field.abbreviation != "HD") continue;
        if (dice.fixed_hp && is_near_average(*dice.fixed_hp, dice.count, dice.die, dice.modifier))
            line += ", hp " + std::to_string(*dice.fixed_hp);
        if (monster.hit_points && monster.hit_points->count == 0) line += ", hp " + to_string(*monster.hit_points);
    }
    if (monster.is.has(Category::undead)) line += ", undead";
    const char* lead = ", harmed only by ";
    for (const DamageKey key : values_of<DamageKey>) {
        if (monster.defenses.harmed_only_by.has(key)) line.append(std::exchange(lead, " or ")).append(name_of(key));
    }
    return line;
}

}  // namespace tenfoot::lines
