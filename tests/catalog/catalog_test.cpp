#include <gtest/gtest.h>

#include "support/characters.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/skills.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::test {
namespace {

int members_of(Category category) {
    return count_where(shipped().monsters(), [&](const MonsterTemplate* monster) { return monster->is.has(category); });
}

/// `path code` for each fault of the additions.
std::vector<std::string> faults_in(Pack additions) {
    Faults faults;
    Catalog::extend(Catalog::standard(), std::move(additions), faults);
    std::vector<std::string> found;
    for (const Fault& fault : faults) found.push_back(fault.path + ' ' + fault.code);
    return found;
}

/// A new monster with one ability, whose tag its one attack lists.
MonsterTemplate linked_with(const Text& tag, Params params) {
    MonsterTemplate beast = *shipped().monster("goblin");
    beast.id = "beast";
    beast.attacks[0].attacks[0].effects = {tag};
    beast.abilities = {{.tag = tag, .name = "Knack", .params = std::move(params)}};
    Faults faults;
    const auto catalog = Catalog::extend(Catalog::standard(), {.monsters = {beast}}, faults);
    if (!faults.empty()) throw ContentValidationError(std::move(faults));
    return *catalog->monster("beast");
}

TEST(ShippedCatalog, HasAllOfTheBook) {
    EXPECT_EQ(shipped().monsters().size(), 233U);
    EXPECT_EQ(shipped().spells().size(), 106U);
    EXPECT_EQ(shipped().magic_items().size(), 164U);
    EXPECT_EQ(shipped().equipment().size(), 19U + 4 + 24 + 4);
    EXPECT_EQ(shipped().classes().size(), 7U);
    EXPECT_EQ(character_tables().languages.size(), 21U);
}

TEST(ShippedCatalog, EveryMountHasAStatBlock) {
    EXPECT_EQ(transport().mounts.size(), 5U);
    for (const Mount& mount : transport().mounts) EXPECT_TRUE(shipped().monster(mount.monster_id)) << mount.id.view();
}

TEST(ShippedCatalog, TheLargeHaveFourHitDiceAndAreNeitherUndeadNorOfHumanSize) {
    for (const Id id : {"ogre", "troll", "red_dragon"}) EXPECT_TRUE(shipped().monster(id)->is.has(Category::large));
    for (const Id id : {"bugbear", "mummy", "werebear", "medusa", "doppelganger", "insect_swarm_4"}) {
        EXPECT_FALSE(shipped().monster(id)->is.has(Category::large)) << id.view();
    }
}

TEST(ShippedCatalog, AnimalsAreRealBeastsAndTheirGiantForms) {
    for (const Id id : {"mule", "giant_rat", "triceratops"})
        EXPECT_TRUE(shipped().monster(id)->is.has(Category::animal));
    for (const Id id : {"owl_bear", "werewolf", "stirge"})
        EXPECT_FALSE(shipped().monster(id)->is.has(Category::animal));
}

TEST(ShippedCatalog, OtherCategoriesHaveTheirMembers) {
    EXPECT_EQ(members_of(Category::undead), 10);
    EXPECT_EQ(members_of(Category::enchanted), 23);
    EXPECT_EQ(members_of(Category::lycanthrope), 6);
    EXPECT_EQ(members_of(Category::regenerating), 5);
}

TEST(ShippedCatalog, EveryAttackThatIsRolledDoesSomething) {
    for (const MonsterTemplate* monster : shipped().monsters()) {
        for (const AttackRoutine& routine : monster->attacks) {
            if (routine.use == RoutineUse::never) continue;
            for (const MonsterAttack& attack : routine.attacks) {
                EXPECT_TRUE(!attack.rolls || attack.harm || !attack.on_hit.empty())
                    << monster->id.view() << ": " << attack.name.view();
            }
        }
    }
}

TEST(ShippedCatalog, OffspringCanBeFoundButAreNotListed) {
    const MonsterTemplate* small = shipped().monster("black_pudding_small");
    ASSERT_TRUE(small);
    EXPECT_EQ(small->hit_dice.count, 2);
    EXPECT_EQ(small->xp, 0);
    EXPECT_FALSE(small->mechanics.split);
    EXPECT_FALSE(contains(shipped().monsters(), small));
}

TEST(Pack, MayNotTakeAnIdThatIsInUse) {
    Equipment impostor = *shipped().equipment("rope");
    impostor.id = "wand_of_cold";
    EXPECT_EQ(faults_in({{*shipped().monster("orc")}, {impostor}, {*shipped().character_class("elf")}}),
              (std::vector<std::string>{"items[0].id duplicate_id", "monsters[0].id duplicate_id",
                                        "classes[0].id duplicate_id"}));
}

TEST(Pack, AreCheckedForSense) {
    const Equipment stick{.item_type = ItemType::weapon, .id = "stick"};
    MonsterTemplate miser = *shipped().monster("orc");
    miser.id = "miser";
    miser.treasure.letters = {"Z"};
    CharacterClass knight = *shipped().character_class("fighter");
    knight.id = "knight";
    knight.levels[2].xp = 1;
    knight.ready_kit.armour = "mithril";
    EXPECT_EQ(
        faults_in({{miser}, {stick}, {knight}}),
        (std::vector<std::string>{"items[0].damage invalid_item", "monsters[0].treasure.letters[0] unknown_letter",
                                  "classes[0].levels[2] invalid_class", "classes[0].ready_kit unknown_item"}));
}

TEST(Pack, AnEighthClassNeedsOnlyData) {
    CharacterClass gnome = *shipped().character_class("halfling");
    gnome.id = gnome.race = "gnome";
    gnome.hit_die = 10;
    gnome.allowed_weapons = {{"club"}};
    gnome.levels[1].thief_skills[ThiefSkill::open_locks] = 33;
    Faults faults;
    Scene scene;
    scene.catalog = Catalog::extend(Catalog::standard(), {.classes = {gnome}}, faults);
    ASSERT_TRUE(faults.empty());

    ScriptedRolls rolls{3, 3, 4, 3, 3, 4, 3, 3, 4, 3, 3, 4, 3, 3, 4, 3, 3, 4, 10, 1, 1, 1, 9};
    scene.dice.follow(&rolls);
    Checked<Creature> made = create_character({.name = "Pim", .class_id = "gnome", .purchases = {{"sword"}}},
                                              *scene.catalog, {}, scene.dice[Stream::character_creation]);
    ASSERT_TRUE(made);
    award_xp(scene, *made, 2'000);
    EXPECT_EQ(made->sheet->race, "gnome");
    EXPECT_EQ(made->max_hp, 19);
    EXPECT_EQ(skill_chance(*made, ThiefSkill::open_locks).target, 33);
    EXPECT_FALSE(check_equip(*made, made->goods->items[0]));
    EXPECT_FALSE(shipped().character_class("gnome"));
}

TEST(OlderAbilities, ParalysisAndPoisonFollowTheAttacksThatListThem) {
    const MonsterTemplate ghast =
        linked_with("paralysis", {{{"duration", Text("1d4")}, {"unaffected", std::vector<ParamAtom>{Text("elf")}}}});
    const auto& rider = std::get<mechanic::Rider>(ghast.attacks[0].attacks[0].on_hit.at(0));
    EXPECT_EQ(rider.save, SaveCategory::paralysis);
    EXPECT_EQ(rider.duration, Amount{d4});
    EXPECT_EQ(rider.unit, TimeUnit::turn);
    EXPECT_TRUE(rider.spares.has(Spared::elf));

    const MonsterTemplate adder = linked_with("poison", {{{"outcome", Text("death")}, {"save_modifier", 2}}});
    EXPECT_EQ(std::get<mechanic::Poison>(adder.attacks[0].attacks[0].on_hit.at(0)).modifier, 2);
}

TEST(OlderAbilities, GazesBreathsAndRegenerationBecomeMechanics) {
    EXPECT_TRUE(linked_with("petrification", {{{"vector", Text("gaze")}}}).mechanics.gaze);
    EXPECT_EQ(
        linked_with("regeneration", {{{"per_round", 2}, {"delay_rounds", 3}}}).mechanics.regeneration.value().delay, 3);
    const mechanic::Breath breath =
        linked_with("breath_weapon", {{{"damage", Text("current_hp")}, {"length_feet", 50}, {"uses_per_day", 3}}})
            .mechanics.breath.value();
    EXPECT_EQ(breath.damage, std::nullopt);
    EXPECT_EQ(breath.feet, 50);
    EXPECT_EQ(breath.uses, 3);
}

TEST(OlderAbilities, AnUnknownTagIsProseButABadParameterIsAnError) {
    EXPECT_FALSE(linked_with("yodel", {{{"volume", 11}}}).mechanics.any);
    EXPECT_THROW(linked_with("regeneration", {{{"per_round", Text("lots")}}}), ContentValidationError);
}

}  // namespace
}  // namespace tenfoot::test
