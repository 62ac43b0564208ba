#include "support/delve.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

/// A class that the book does not have, with a mix of abilities that none of its seven has.
constexpr std::string_view gnome_json = R"({
    "id": "gnome", "name": "Gnome", "race": "gnome", "hit_die": 4,
    "requirements": {"con": 9}, "prime_requisites": ["dex"], "languages": ["common", "gnomish"],
    "xp_tiers": [{"percent": 10, "minimums": {"dex": 10}}],
    "allowed_armour": ["leather"], "forbidden_weapons": ["two_handed_sword"],
    "infravision": true, "construction_in_six": 3,
    "ready_kit": {"armour": "leather", "equipped": ["short_sword"], "pack": [{"id": "thieves_tools"}]},
    "levels": [
        {"xp": 0, "hit_dice": 1, "thac0": 19, "saves": {"death": 8, "wands": 9, "paralysis": 10, "breath": 14, "spells": 11}},
        {"xp": 100, "hit_dice": 2, "thac0": 19, "saves": {"death": 8, "wands": 9, "paralysis": 10, "breath": 14, "spells": 11}},
        {"xp": 200, "hit_dice": 3, "thac0": 15, "thief_skills": {"open_locks": 60},
         "saves": {"death": 8, "wands": 9, "paralysis": 10, "breath": 14, "spells": 11}},
        {"xp": 400, "hit_dice": 4, "thac0": 15, "title": "Tinker",
         "saves": {"death": 6, "wands": 7, "paralysis": 8, "breath": 11, "spells": 9}}]})";

std::shared_ptr<const Catalog> catalog_with_gnomes() {
    CharacterClass gnome;
    wire::ReadContext context;
    wire::read_value(wire::type_of<CharacterClass>(), &gnome, wire::parse(gnome_json), context);
    auto catalog = Catalog::extend(Catalog::standard(), {.classes = {gnome}}, context.errors);
    context.throw_errors();
    return catalog;
}

TEST(AnEighthClass, IsAddedByDataAloneAndPlaysADelve) {
    const auto catalog = catalog_with_gnomes();
    Creature gnome = adventurer("thief", {"thieves_tools", "chainmail", "dagger"});
    gnome.id = gnome.sheet.edit().race = "gnome";
    gnome.character_class = catalog->character_class("gnome");
    gnome.sheet.edit().xp = 200;
    refresh(gnome);
    Delve delve({.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"locked": true}}}, "features": [
                     {"id": "slope", "kind": "construction_trick", "cell": [0, 0]},
                     {"id": "pot", "kind": "treasure_cache", "cell": [1, 0], "coins": {"gp": 200}}])",
                 .party = {gnome},
                 .catalog = catalog});

    EXPECT_EQ(delve.play(EquipItem{"gnome", "chainmail"}), "refused equip.armour_not_allowed");
    delve.play(EquipItem{"gnome", "dagger"});
    EXPECT_EQ(delve.play(Search{"gnome", SearchKind::construction}, {3}), "search.found");  // In the dark.
    delve.light_torch("gnome");
    EXPECT_EQ(delve.play(PickLock{east, "gnome"}, {60}), "door.unlocked");
    delve.play(OpenDoor{east});
    delve.walk(east);
    delve.play(TakeTreasure{"pot"});

    delve.roll(
        SpawnMonsters{.template_id = "kobold", .count_fixed = 1, .distance_feet = 5, .stance = Reaction::friendly});
    delve.roll(EngageBattle{});
    delve.roll(ResolveBattleRound{{{"gnome", Action::attack, "group-0001"}}});
    const std::vector<AttackRolledEvent> attacks = delve.all<AttackRolledEvent>();
    const auto* own = first_where(attacks, [](const auto& attack) { return attack.attacker_id == Id("gnome"); });
    ASSERT_NE(own, nullptr);
    EXPECT_EQ(own->required, 15 - 7);
    if (delve.game().encounter) delve.roll(EndEncounter{EncounterOutcome::evaded});

    delve.roll(MoveParty{west});
    delve.play(TravelToTown{}, {4});
    EXPECT_EQ(delve.first<CharacterLeveledUpEvent>().title, Text("Tinker"));
    EXPECT_EQ(delve.member("gnome").max_hp, 24);
}

TEST(AnEighthClass, CanBeRecruited) {
    Delve delve({.catalog = catalog_with_gnomes()});
    delve.afflict("thief", Condition::dead);
    delve.go_to_town();
    delve.roll(Recruit{"Nib", "gnome"});
    EXPECT_EQ(delve.member("character-0001").sheet->race, Text("gnome"));
    EXPECT_EQ(delve.count("character-0001", "short_sword"), 1);
}

}  // namespace
}  // namespace tenfoot::test
