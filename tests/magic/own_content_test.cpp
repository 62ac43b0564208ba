/// Spells, classes and magic items that a document brings.
#include "tenfoot/catalog/own_content.hpp"
#include "magic/stage.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/core/ready_party.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

/// The spell `novelty`, with these members in its mode `cast`, and any others of its own.
std::string novelty(const std::string& mode, const std::string& more = "") {
    wire::Json spell = wire::parse(R"({"id": "novelty", "name": "Novelty", "spell_list": "magic_user", "level": 1,
        "duration": "", "duration_spec": {"kind": "fixed", "unit": "turn", "amount": 2, "per_level": 1}, "range": "",
        "range_spec": {"kind": "feet", "feet": 60}, "modes": [{"key": "cast", )" +
                                   mode + "}]}");
    for (const wire::Json& member : wire::parse('{' + more + '}').items) spell.set(member.key, member);
    return wire::to_string(spell);
}

/// Ada, of level 3, has it in memory twice.
Stage knowing(const std::string& spell, const Id& class_id = "magic_user") {
    Stage stage(Setting{.adventure = R"("spells": [)" + spell + ']', .party = {bearer(class_id, {"holy_symbol"})}});
    Game game = stage.game();
    game.party()[0].sheet.edit().memorized.assign(2, {game.catalog->spell("novelty")});
    stage.resume(std::move(game));
    stage.reload();
    return stage;
}

Faults warnings_of(const std::string& spell) {
    Faults errors;
    Faults warnings;
    with_content(Catalog::standard(), {.spells = {wire::read<SpellTemplate>(wire::parse(spell))}}, errors, warnings);
    EXPECT_EQ(errors.size(), 0);
    return warnings;
}

const std::string sting =
    R"("targeting": {"mode": "single"}, "effect": {"kind": "damage", "params": {"dice": "1d4+1"}})";

TEST(OwnSpells, DealTheirDiceWithinTheirRange) {
    Stage stage = knowing(novelty(sting));
    stage.fight("ogre", 1, 60);
    stage.cast("novelty", "cast", {}, "d4=3");
    EXPECT_EQ(stage.damage_to(foe), 4);

    Stage far = knowing(novelty(sting));
    far.fight("ogre", 1, 70);
    EXPECT_EQ(far.cast("novelty", "cast"), "refused cast.out_of_range");
}

TEST(OwnSpells, CoverAnAreaForADieALevelOrHalf) {
    Stage stage = knowing(novelty(R"("targeting": {"mode": "area", "shape": "sphere", "dimensions": {"radius_feet": 5}},
        "save": {"category": "breath", "on_save": "half"},
        "effect": {"kind": "damage", "params": {"dice_per_level": "1d4", "element": "cold"}})"));
    stage.fight("ogre", 3, 30);
    stage.cast("novelty", "cast", {}, "d20=1 3d4=3 d20=20 3d4=3");
    EXPECT_EQ(stage.damage_to(foe), 9);
    EXPECT_EQ(stage.damage_to("monster-0002"), 4);
}

TEST(OwnSpells, HaveTheirOwnCountOfMissiles) {
    Stage stage = knowing(novelty(R"("targeting": {"mode": "up_to_n"}, "effect": {"kind": "damage",
        "params": {"dice": "1d4", "missiles_base": 2, "missiles_step": 1, "missiles_per_levels": 2}})"));
    stage.fight("ogre");
    stage.cast("novelty", "cast", {}, "3d4=2");
    EXPECT_EQ(stage.damage_to(foe), 6);
}

TEST(OwnSpells, GiveAConditionForTheirDurationToThoseWhomTheyCanAffect) {
    const std::string doze = novelty(R"("targeting": {"mode": "single"},
        "effect": {"kind": "condition", "condition": "asleep", "params": {"excludes_undead": "true"}})");
    for (const auto& [monster, span] : {std::pair{"ogre", 5 * turn}, {"zombie", Rounds{0}}}) {
        Stage stage = knowing(doze);
        stage.fight(monster, 2);
        stage.cast("novelty", "cast", {foe});
        EXPECT_EQ(stage.span_of("novelty", foe), span);
    }
}

TEST(OwnSpells, OfAKindThatTheBookHasWorkAsItDoesAndCanBeEndedByKind) {
    Stage stage = knowing(novelty(R"("targeting": {"mode": "self"},
        "effect": {"kind": "attach_only", "params": {"effect_kind": "light", "radius_feet": 40}}},
        {"key": "end", "targeting": {"mode": "single"}, "effect": {"kind": "cure", "cures_effect_kinds": ["light"]})"));
    stage.run(ExtinguishSource{ada});
    stage.cast("novelty", "cast");
    EXPECT_TRUE(stage.is_lit());
    stage.cast("novelty", "end", {ada});
    EXPECT_FALSE(stage.is_lit());
}

TEST(OwnSpells, HaveAReverseWithAReachOfItsOwn) {
    Stage stage =
        knowing(novelty(R"("targeting": {"mode": "single"}, "effect": {"kind": "heal", "params": {"dice": "1d4"}})",
                        R"("spell_list": "cleric", "range_spec": {"kind": "touch"}, "reversed_form": {"name": "Fray",
        "range": "", "range_spec": {"kind": "feet", "feet": 30}, "modes": [{"key": "harm", )" +
                            sting + "}]}"),
                "cleric");
    stage.fight("ogre", 1, 30);
    stage.cast("novelty", "~harm", {}, "d4=1");
    EXPECT_EQ(stage.damage_to(foe), 2);
}

TEST(OwnSpells, MayBorrowAnyPowerOfTheBook) {
    Stage stage = knowing(novelty(R"("power": {"like": "magic_missile"})"));
    stage.fight("ogre");
    stage.cast("novelty", "cast", {}, "d6=4");
    EXPECT_EQ(stage.damage_to(foe), 5);
}

TEST(OwnSpells, ThatCannotBeRunSaySo) {
    const Faults unknown = warnings_of(novelty(R"("targeting": {"mode": "single"}, "effect": {"kind": "polymorph"})"));
    ASSERT_EQ(unknown.size(), 1);
    EXPECT_EQ(unknown[0].path, "spells[0].modes[0]");
    EXPECT_TRUE(mentions(unknown[0].message, "polymorph"));
    const Faults changed = warnings_of(novelty(R"("targeting": {"mode": "single"},
        "effect": {"kind": "dispel", "params": {"survival_pct_per_level": 10}})"));
    ASSERT_EQ(changed.size(), 1);
    EXPECT_EQ(changed[0].path, "spells[0].modes[0].effect.params.survival_pct_per_level");
    EXPECT_EQ(warnings_of(novelty(R"("manual": true)")).size(), 0);
}

TEST(OwnSpells, CanBeLearntButAreNeverRolled) {
    const Stage stage = knowing(novelty(sting));
    const Catalog& catalog = *stage.game().catalog;
    EXPECT_TRUE(contains(catalog.spells_for(*catalog.character_class("elf"), 1), catalog.spell("novelty")));
    EXPECT_FALSE(contains(catalog.spells(SpellList::magic_user, 1), catalog.spell("novelty")));
}

TEST(OwnClasses, EachOfTheBooksComesBackFromItsDefinitionTheSame) {
    for (const CharacterClass* calling : shipped().classes()) {
        Faults faults;
        const auto written = wire::read<ClassDefinition>(wire::parse(wire::write(definition_of(*calling))));
        EXPECT_EQ(wire::write(class_from(written, faults, faults)), wire::write(*calling));
        EXPECT_EQ(faults.size(), 0);
    }
}

ClassDefinition druid() {
    ClassDefinition written = definition_of(*shipped().character_class("cleric"));
    written.id = written.name = "druid";
    written.armour = {ArmourPolicyKind::leather_only, {}, false};
    written.weapons = {WeaponPolicyKind::allowed, {"spear"}};
    written.abilities.resize(1);
    written.abilities[0].params["spell_list"] = Text("druid");
    return written;
}

TEST(OwnClasses, HaveAKitThatTheyMayUseAndOnlyTheSpellsOfTheirOwnList) {
    Stage stage(Setting{.adventure = R"("classes": [)" + wire::write(druid()) + R"(], "spells": [)" +
                                     novelty(sting, R"("spell_list": "druid")") + ']'});
    const Catalog& catalog = *stage.game().catalog;
    Dice dice = ready_party_dice(1);
    const Creature rolled = roll_ready_character(*catalog.character_class("druid"), "Fern", 2, catalog, dice);
    EXPECT_EQ(in_slot(*rolled.goods, Slot::armour)->base->id, "leather");
    EXPECT_EQ(in_slot(*rolled.goods, Slot::wielded)->base->id, "spear");
    EXPECT_EQ(in_slot(*rolled.goods, Slot::shield), nullptr);
    EXPECT_EQ(rolled.sheet->memorized.at(0).spell->id, "novelty");
    EXPECT_FALSE(rolled.character_class->casts(*catalog.spell("bless")));
    EXPECT_FALSE(catalog.character_class("magic_user")->casts(*catalog.spell("novelty")));
}

TEST(OwnClasses, NameAnAbilityThatIsNotRun) {
    ClassDefinition written = druid();
    written.abilities.push_back({"infravisoin", "Night eyes"});
    Faults errors;
    Faults warnings;
    EXPECT_FALSE(class_from(written, errors, warnings).infravision);
    ASSERT_EQ(warnings.size(), 1);
    EXPECT_TRUE(mentions(to_string(warnings[0]), "infravision"));
}

const std::string own_magic = R"("magic_items": [
    {"id": "thorn_wand", "name": "Thorn Wand", "category": "rod_staff_wand", "form": "wand", "charges_rolled": 3,
     "powers": [{"like": "novelty"}]},
    {"id": "bark_mail", "name": "Bark Mail", "category": "armour", "form": "armour", "base_item_id": "leather", "bonus": 2}])";

TEST(OwnMagicItems, AreGrantedWornAndUsed) {
    Stage stage(
        Setting{.adventure = own_magic + R"(, "spells": [)" + novelty(sting) + ']', .party = {bearer("fighter", {})}});
    stage.run(GrantItem{.character_id = ada, .item_id = "thorn_wand"});
    stage.run(GrantItem{.character_id = ada, .item_id = "bark_mail"});
    stage.run(EquipItem{ada, "magic-item-0002"});
    EXPECT_EQ(stage[ada].now.armour_class, 5);
    stage.fight("ogre");
    stage.use("magic-item-0001", "", {}, "d4=2");
    EXPECT_EQ(stage.damage_to(foe), 3);
    EXPECT_EQ(stage.item("magic-item-0001").enchantment->charges, 2);
}

TEST(OwnContent, GoesWithACharacterToAnAdventureThatLacksIt) {
    Stage stage(Setting{.adventure = own_magic + R"(, "classes": [)" + wire::write(druid()) + R"(], "spells": [)" +
                                     novelty(sting, R"("spell_list": "druid")") + ']'});
    const Catalog& catalog = *stage.game().catalog;
    Dice dice = ready_party_dice(1);
    Creature fern = roll_ready_character(*catalog.character_class("druid"), "Fern", 2, catalog, dice);
    fern.id = ada;
    Game game = stage.game();
    receive(fern, {.items = {make_magic_item(game, *catalog.magic_item("thorn_wand"), Tier::basic)}}, Stacks::separate);
    const std::string document = write_party({&fern, 1}, &catalog);

    wire::ReadContext context;
    const LoadedParty loaded = read_party(wire::parse(document), Catalog::standard(), context);
    EXPECT_EQ(context.warnings.size(), 0);
    EXPECT_EQ(write_party(loaded.members, loaded.catalog.get()), document);
    Stage elsewhere(Setting{.party = loaded.members, .catalog = loaded.catalog});
    elsewhere.reload();
    elsewhere.fight("ogre");
    elsewhere.cast("novelty", "cast", {}, "d4=4");
    EXPECT_EQ(elsewhere.damage_to(foe), 5);
}

}  // namespace
}  // namespace tenfoot::test
