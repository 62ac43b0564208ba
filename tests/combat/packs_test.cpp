#include "combat/fight.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

std::shared_ptr<const Catalog> extended(Pack pack, Faults& faults) {
    return Catalog::extend(Catalog::standard(), std::move(pack), faults);
}

/// A spell and a wand, both called `novelty`.
Pack pack_of(const Power& power, bool in_a_wand) {
    if (!in_a_wand)
        return {.spells = {
                    {.id = "novelty", .name = "Novelty", .list = SpellList::magic_user, .level = 1, .modes = {power}}}};
    MagicItem wand = *shipped().magic_item("wand_of_cold");
    wand.id = "novelty";
    wand.powers = {power};
    return {.magic_items = {wand}};
}

Fight armed_from(const std::shared_ptr<const Catalog>& catalog) {
    Creature user = hero("magic_user");
    if (const Spell* spell = catalog->spell("novelty")) user.sheet.edit().memorized = {{spell}};
    if (const MagicItem* wand = catalog->magic_item("novelty")) {
        Item item{.magic = wand, .instance_id = "novelty"};
        item.enchantment.edit().charges = 5;
        receive(user, {.items = {item}}, Stacks::separate);
    }
    return Fight(Setting{.level = R"("edges": {"1,0:west": {"kind": "door", "door": {"locked": true}}})",
                         .party = {user, hero("fighter", {"sword_plus_1"})},
                         .catalog = catalog});
}

TEST(Packs, ASpellOfAProgramsOwnIsCastAndKeptInASave) {
    Faults faults;
    const Power spark{.mode = "zap", .deed = Deed::harm, .aim = Aim::one, .dice = Amount{DiceExpr::fixed(3)}};
    Fight fight = armed_from(extended(pack_of(spark, false), faults));
    ASSERT_EQ(faults.size(), 0);
    fight.engage("ogre");
    wire::ReadContext context;
    fight.session = read_save(wire::parse(write_save(fight.session)), context);
    fight.round({casts("magic_user", "novelty", "zap", {"monster-0001"})});
    EXPECT_EQ(fight.damage_to("monster-0001"), 3);
}

TEST(Packs, AWareIsSoldAndALaterTableWanders) {
    Equipment whistle = *shipped().equipment("rope");
    whistle.id = "whistle";
    EncounterTable table = shipped().encounter_table(1);
    table.id = "shallows";
    Faults faults;
    const auto catalog = extended({.items = {whistle}, .encounter_tables = {table}, .wares = {"whistle"}}, faults);
    EXPECT_EQ(catalog->encounter_table(1).id, Id("shallows"));
    EXPECT_EQ(catalog->encounter_table(2).id, shipped().encounter_table(2).id);

    Delve delve({.catalog = catalog});
    delve.go_to_town();
    delve.roll(GrantCoins{"fighter", {.gp = 1}});
    delve.roll(PurchaseEquipment{"fighter", {"whistle"}});
    EXPECT_EQ(delve.count("fighter", "whistle"), 1);
}

TEST(Packs, APowerThatCouldNotRunIsAFault) {
    Faults faults;
    extended(pack_of({.deed = Deed::harm}, false), faults);
    extended(pack_of({.like = "no_such_spell"}, true), faults);
    extended({.wares = {"moonbeam"}}, faults);
    std::vector<std::string> paths;
    for (const Fault& fault : faults) paths.push_back(fault.path);
    EXPECT_EQ(paths,
              (std::vector<std::string>{"spells[0].modes[0].dice", "magic_items[0].powers[0].like", "wares[0]"}));
}

/// How many uses it tried. A delve checks the game after each.
int try_every_use(const Fight& stage) {
    int tried = 0;
    for (const Command& command : legal_magic(stage.game(), "magic_user")) {
        Fight(stage).act(command);
        ++tried;
    }
    Fight battle = stage;
    battle.engage("orc", 2);
    for (const BattleDeclaration& order : legal_orders(battle.game(), "magic_user")) {
        if (order.action != Action::cast && order.action != Action::use_item) continue;
        Fight(battle).round({order});
        ++tried;
    }
    return tried;
}

TEST(Packs, AnyPowerThatIsAcceptedCanBePlayed) {
    Dice dice(17, "powers");
    const auto any = [&](const auto& values) {
        return values[static_cast<std::size_t>(dice.die(int(values.size())) - 1)];
    };
    const auto maybe = [&] { return dice.die(2) == 1; };
    int tried = 0;
    for (int i = 0; i < 1'000; ++i) {
        Power power{.mode = "go", .deed = any(values_of<Deed>), .aim = any(values_of<Aim>)};
        power.cells = dice.die(4) == 1;
        power.items = dice.die(4) == 1;
        if (maybe()) power.dice = Amount{d6};
        if (maybe())
            power.effect = EffectSpec{
                .marks = {any(values_of<Mark>)}, .tick = any(values_of<Tick>), .expiry = any(values_of<Expiry>)};
        if (maybe()) power.duration = lasting(1, TimeUnit::round);
        if (maybe()) power.every = lasting(1, TimeUnit::day);
        if (maybe()) power.save = SaveCategory::spells;
        power.attack_roll = maybe();
        Faults faults;
        const auto catalog = extended(pack_of(power, maybe()), faults);
        SCOPED_TRACE(i);
        if (faults.empty()) tried += try_every_use(armed_from(catalog));
    }
    EXPECT_GT(tried, 100);
}

}  // namespace
}  // namespace tenfoot::test
