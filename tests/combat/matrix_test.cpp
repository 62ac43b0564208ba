#include "combat/fight.hpp"

// One effect, delivered in every way that it can be, has one outcome.
namespace tenfoot::test {
namespace {

ON_BOTH_FIELDS(Matrix);

TF_ENUM(Vehicle, memory, scroll, device, temple);

struct Delivery {
    Id spell;
    Text mode;
    Id device;
    std::optional<TempleService> service;
    int level;  ///< At which the device works.
};

/// The fighter, who is hurt, poisoned, diseased and cursed, after one delivery. Every die shows 3.
Creature patient_after(const Delivery& delivery, Vehicle vehicle, bool in_battle) {
    const Id user = shipped().spell(delivery.spell)->list == SpellList::cleric ? "cleric" : "magic_user";
    Creature worker = with_scroll(caster(user, delivery.level, {delivery.spell}), delivery.spell);
    if (!delivery.device.empty()) carry(worker, delivery.device);
    Creature patient = hero("fighter", {"sword_minus_1_cursed"});
    patient.hp = 50;
    patient.goods.edit().coins.gp = 200;
    patient.goods.edit().items.front().cursed_revealed = true;
    Fight fight({worker, patient});
    fight.afflict("fighter", delivery.mode == Text("cure") ? Condition::diseased : Condition::poisoned);
    fight.luck.others = 3;
    fight.luck.d20s = {3};

    const Id item = vehicle == Vehicle::scroll ? "scroll" : delivery.device;
    if (vehicle == Vehicle::temple) {
        fight.go_to_town();
        fight.act(PurchaseHealing{"fighter", delivery.service.value()});
    } else if (in_battle) {
        fight.engage("orc", 1, 100);
        BattleDeclaration use = uses(user, item, {"fighter"});
        use.spell_mode = delivery.mode;
        fight.round({vehicle == Vehicle::memory ? casts(user, delivery.spell, delivery.mode, {"fighter"}) : use});
    } else if (vehicle == Vehicle::memory) {
        fight.act(CastSpell{user, delivery.spell, delivery.mode, false, {"fighter"}});
    } else {
        fight.act(UseItem{user, item, "fighter", {}, delivery.mode});
    }
    EXPECT_EQ(first_code(fight.result.rejections), "");
    return fight.member("fighter");
}

std::tuple<int, std::uint64_t, bool> health_of(const Creature& patient) {
    return {patient.hp, patient.now.conditions.bits(),
            find_item(*patient.goods, "sword_minus_1_cursed")->cursed_revealed};
}

TEST_P(Matrix, AFriendFaresTheSameFromMemoryScrollDeviceAndTemple) {
    using enum TempleService;
    constexpr std::uint64_t poisoned = Conditions{Condition::poisoned}.bits();
    const std::vector<std::pair<Delivery, std::tuple<int, std::uint64_t, bool>>> rows{
        {{"cure_light_wounds", "heal", "staff_of_healing", cure_light_wounds, 2}, {54, poisoned, true}},
        {{"cure_serious_wounds", "heal", {}, cure_serious_wounds, 6}, {58, poisoned, true}},
        {{"cure_disease", "cure", {}, cure_disease, 6}, {50, 0, true}},
        {{"neutralize_poison", "neutralize", {}, neutralize_poison, 6}, {50, 0, true}},
        {{"remove_curse_c", "cast", {}, remove_curse, 6}, {50, poisoned, false}},
        {{"invisibility", "invisibility", "staff_of_wizardry", {}, 3},
         {50, poisoned | Conditions{Condition::invisible}.bits(), true}},
    };
    for (const auto& [delivery, expected] : rows) {
        for (const Vehicle vehicle : values_of<Vehicle>) {
            if (vehicle == Vehicle::device ? delivery.device.empty()
                                           : vehicle == Vehicle::temple && !delivery.service) {
                continue;
            }
            for (const bool in_battle : {false, true}) {
                EXPECT_EQ(health_of(patient_after(delivery, vehicle, in_battle)), expected)
                    << delivery.spell.view() << " by " << name_of(vehicle) << (in_battle ? " in battle" : "");
            }
        }
    }
}

/// The dice, the damage and its kind, of a blast whose every die shows 3 and whose victim fails to save.
void expect_blast(const Fight& fight, std::size_t dice, DamageWord element) {
    const DamageDealtEvent wound = fight.first<DamageDealtEvent>();
    EXPECT_EQ(wound.rolls.size(), dice);
    EXPECT_EQ(wound.amount, 3 * dice);
    EXPECT_EQ(wound.keys, (DamageWords{DamageWord::magic, element}));
}

/// Battle with an NPC of this class and level, who has one spell, and with a companion of theirs who is badly hurt.
Fight facing(const Id& class_id, int level, const Id& spell) {
    Fight fight({hero("fighter")});
    fight.engage_adventurers(4, 60);
    Game game = fight.game();
    const auto recast = [](Creature& npc, Creature as) {
        std::tie(as.id, as.handle, as.group, as.feet) = std::tie(npc.id, npc.handle, npc.group, npc.feet);
        std::tie(as.side, as.controller, as.role) = std::tie(npc.side, npc.controller, npc.role);
        npc = std::move(as);
    };
    recast(game.foes()[0], caster(class_id, level, {spell}));
    recast(game.foes()[1], hero("fighter"));
    game.foes().back().hp = 10;
    fight.session = Session(game);
    fight.luck.others = 3;
    fight.luck.d20s = {3};
    return fight;
}

TEST_P(Matrix, AFoeIsBlastedTheSameFromMemoryScrollWandAndNpc) {
    for (const auto& [spell, wand, element] : {std::tuple{"fire_ball", "wand_of_fire_balls", DamageWord::fire},
                                               {"lightning_bolt", "wand_of_lightning_bolts", DamageWord::lightning}}) {
        for (const Id item : {"", "scroll", wand}) {
            for (const bool in_battle : {true, false}) {
                SCOPED_TRACE(spell + (" by " + item.str()));
                Creature worker = with_scroll(caster("magic_user", 6, {spell}), spell);
                carry(worker, wand);
                Fight fight({worker, hero("fighter")});
                if (in_battle || !item.empty())
                    fight.meet("ogre", 1, 30, in_battle ? Reaction::attacks : Reaction::friendly);
                fight.luck.others = 3;
                fight.luck.d20s = {3};
                if (in_battle) {
                    fight.round({item.empty() ? casts("magic_user", spell, "damage") : uses("magic_user", item)});
                } else if (item.empty()) {
                    fight.act(CastSpell{"magic_user", spell, "damage", false, {"fighter"}});
                } else {
                    fight.act(UseItem{"magic_user", item, first_group});
                }
                expect_blast(fight, item == Id("scroll") ? 5 : 6, element);  // A scroll casts at level 5.
            }
        }
        Fight fight = facing("magic_user", 6, spell);
        fight.round();
        expect_blast(fight, 6, element);
    }
}

TEST_P(Matrix, AnNpcsCureAndAPotionHealAsAnyOtherDoes) {
    Fight rivals = facing("cleric", 2, "cure_light_wounds");
    rivals.round();
    EXPECT_EQ(rivals.first<HealingAppliedEvent>().amount, 4);

    Fight fight({hero("fighter", {"potion_of_healing"})});
    fight.act(DealDamage{"fighter", 50});
    fight.luck.others = 3;
    fight.act(UseItem{"fighter", "potion_of_healing"});
    EXPECT_EQ(fight.first<HealingAppliedEvent>().amount, 4);
}

}  // namespace
}  // namespace tenfoot::test
