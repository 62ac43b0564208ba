#include <sstream>

#include "combat/fight.hpp"
#include "support/files.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"

// Each spell mode and item power is taken from the legal list and played, until it changes something.
namespace tenfoot::test {
namespace {

ON_BOTH_FIELDS(MagicCensus);

/// What magic might change, apart from its user's memory and the item used.
std::string lie_of_the_land(const Fight& fight) {
    const Game& game = fight.game();
    std::ostringstream out;
    for (const auto side : game.bands()) {
        for (const Creature& one : side) out << one.hp << ' ' << one.level << ' ' << one.now.conditions.bits() << ',';
    }
    for (const Item& item : fight.member("patient").goods->items)
        out << item.handle().view() << item.cursed_revealed << item.enchantment->uses.has_value();
    for (const Effect& effect : game.effects) out << effect.kind.view() << effect.target.view();
    for (std::size_t i = 0; game.encounter && i < game.encounter->groups.size(); ++i) {
        out << fight.group(i).left << fight.group(i).memory.has(GroupMemory::mired);
    }
    out << game.expedition.conjured.bits() << game.dungeon->doors.size() << fight.all<SensedEvent>().size();
    out << game.dungeon->holds(*game.adventure->features.front(), Fact::reached)
        << (game.position() ? fight.cell().x : -1);
    return out.str();
}

/// A party with every trouble that magic can mend, beside a locked door, a secret one, a wall with a way behind it and
/// a high ledge. It has a mule that cannot join in, has stood at the entrance, and has just slain an orc.
Fight infirmary(const Creature& user, bool benighted = false) {
    Creature patient = named("patient", hero("fighter", {"sword_minus_1_cursed"}));
    stow(patient.goods.edit(), item_of("potion_of_poison")).instance_id = "draught";
    refresh(patient);
    patient.hp = 50;
    Fight fight(Setting{
        .level = R"("edges": {"2,1:west": {"kind": "open"},
                                    "1,0:west": {"kind": "door", "door": {"kind": "secret"}},
                                    "2,0:west": {"kind": "door", "door": {"locked": true}}},
                    "features": [{"id": "ledge", "kind": "treasure_cache", "cell": [1, 0], "climb_feet": 20}])",
        .party = {
            user, patient, named("corpse", hero("thief")), named("statue", hero("thief")),
            named("helper", caster("cleric", 1, {"light_c", "light_c", "continual_light_c", "continual_light_c"}))}});
    fight.place({1, 0});
    fight.act(AddFollower{"helper", "mule"});
    fight.afflict(first_foe, Condition::paralysed);
    fight.engage("orc");
    fight.act(DealDamage{fight.foe().id, 100});
    fight.act(IdentifyItem{"patient", "sword_minus_1_cursed"});
    for (const Condition trouble : {Condition::paralysed, Condition::poisoned, Condition::afraid}) {
        fight.afflict("patient", trouble);
    }
    fight.afflict("statue", Condition::diseased);
    fight.afflict("statue", Condition::petrified);
    fight.act(SetCondition{"corpse", Condition::dead});
    // Some spells need lights and darknesses to cancel, but the rest need to see.
    if (!benighted) return fight;
    for (const Id spell : {"light_c", "continual_light_c"}) {
        fight.act(CastSpell{"helper", spell, "illuminate", false, {"helper"}});
        fight.act(CastSpell{"helper", spell, "darken", true, {"helper"}});
    }
    return fight;
}

/// Which spell mode or item power is wanted.
struct Wanted {
    std::optional<Id> item;
    std::optional<Text> mode;
    bool reversed = false;
};

/// Whether any listed use of it leaves things other than as `idle` does. Rolls to hit and saves go both ways.
template <class Try, class Idle>
bool makes_a_difference(const Fight& stage, Try attempt, Idle idle) {
    for (const std::vector<int>& d20s : {std::vector{1}, {20, 1}}) {
        Fight tried = stage;
        Fight control = stage;
        tried.luck.d20s = d20s;
        control.luck.d20s = {1};
        attempt(tried);
        EXPECT_EQ(first_code(tried.result.rejections), "");
        idle(control);
        if (lie_of_the_land(tried) != lie_of_the_land(control)) return true;
    }
    return false;
}

bool works_at_ease(const Fight& stage, const Id& user, const Wanted& sought) {
    return any_of(legal_magic(stage.game(), user), [&](const Command& command) {
        const auto* cast = command.as<CastSpell>();
        const auto* use = command.as<UseItem>();
        const bool wanted =
            use ? use->mode == sought.mode : cast->mode == sought.mode && cast->reversed == sought.reversed;
        return wanted && makes_a_difference(
                             stage, [&](Fight& fight) { fight.act(command); },
                             [](Fight& fight) { fight.act(AdvanceTime{1, TimeUnit::round}); });
    });
}

bool works_in_battle(const Fight& stage, const Id& user, const Wanted& sought) {
    return any_of(legal_orders(stage.game(), user), [&](const BattleDeclaration& order) {
        const bool wanted = order.action == (sought.item ? Action::use_item : Action::cast) &&
                            order.spell_mode == sought.mode && order.reversed == sought.reversed;
        return wanted && makes_a_difference(
                             stage, [&](Fight& fight) { fight.round({order}); }, [](Fight& fight) { fight.round(); });
    });
}

bool works_somewhere(const Fight& stage, const Id& user, const Wanted& sought) {
    if (works_at_ease(stage, user, sought)) return true;
    for (const Id foe : {"orc", "ogre", "skeleton", "pit_viper", "green_slime", "white_dragon", "hill_giant", ""}) {
        for (const int feet : {5, 20}) {
            Fight battle = stage;
            battle.luck.others = foe.empty() ? 1 : 100;
            if (foe.empty()) {
                battle.engage_adventurers(3, feet);
            } else {
                battle.engage(foe, 1, feet);
            }
            // The infirmary is too small for so many figures.
            battle.act(SetBattlefield{{20, 9}, {8, 4}, {8 + feet / 5, 4}});
            // Foes who cannot strike back leave magic as the only cause of any change.
            for (const Creature& one : battle.game().foes().copies()) {
                battle.act(SetCondition{one.id, Condition::paralysed});
                battle.act(SetCondition{one.id, Condition::weakened});  // For those that nothing paralyses.
            }
            if (works_in_battle(battle, user, sought)) return true;
        }
    }
    return false;
}

TEST_P(MagicCensus, EverySpellModeChangesSomethingOrIsLeftToTheReferee) {
    for (const Spell* spell : shipped().spells()) {
        const Id user = spell->list == SpellList::cleric ? "cleric" : "magic_user";
        for (const Power& mode : spell->modes) {
            SCOPED_TRACE(spell->id.str() + (mode.reversed ? " reversed " : " ") + mode.mode.str());
            Fight stage = infirmary(caster(user, 14, {spell->id}, mode.reversed && user != Id("cleric")),
                                    mode.deed == Deed::cancel || mode.deed == Deed::dispel);
            stage.luck.others = 100;
            // What needs the open air has a test of its own there.
            if (!mode.for_the_referee() && spell->outdoors) continue;
            if (!mode.for_the_referee()) {
                EXPECT_TRUE(works_somewhere(stage, user, {{}, mode.mode, mode.reversed}));
                continue;
            }
            const CastSpell command{user, spell->id, mode.mode, mode.reversed};
            EXPECT_TRUE(needs_referee(stage.game(), command));
            stage.act(command);
            EXPECT_TRUE(stage.first<SpellCastEvent>().manual);
            EXPECT_FALSE(stage.first<SpellCastEvent>().summary.empty());
        }
    }
}

TEST_P(MagicCensus, ASpellThatDoesNothingIsFoundOut) {
    EXPECT_FALSE(works_somewhere(infirmary(caster("magic_user", 14, {"ventriloquism"})), "magic_user", {{}, "cast"}));
}

/// Someone who can use the item, and has it ready and identified.
Fight holding(const MagicItem& item) {
    const Id class_id = item.users == Users::divine ? "cleric" : item.users == Users::anyone ? "dwarf" : "magic_user";
    Creature user = named("user", hero(item.scroll_spells > 0 ? "magic_user" : class_id, {item.id}));
    Item& held = user.edit(*find_item(*user.goods, item.id));
    held.identified = true;
    if (any_of(item.powers, [](const Power& power) { return power.deed == Deed::release_spell; })) {
        held.enchantment.edit().spells = {shipped().spell("shield")};
        held.enchantment.edit().spell_list = SpellList::magic_user;
    }
    Fight fight = infirmary(user);
    fight.act(DealDamage{"user", 10});
    fight.luck.others = 100;
    return fight;
}

TEST_P(MagicCensus, EveryItemPowerChangesSomething) {
    for (const MagicItem* item : shipped().magic_items()) {
        for (const Power& power : item->powers) {
            SCOPED_TRACE(item->id.str() + ' ' + power.mode.str());
            Fight stage = holding(*item);
            // A potion's second power is exerted once it has been drunk.
            const bool is_exerted = item->form == MagicForm::potion && &power != item->powers.data();
            if (is_exerted) stage.act(UseItem{"user", item->id});
            if (power.for_the_referee()) {
                EXPECT_TRUE(needs_referee(stage.game(), UseItem{"user", item->id, {}, {}, power.mode}));
                continue;
            }
            const Text mode = power.deed == Deed::release_spell ? "shield" : is_exerted ? "" : power.mode;
            EXPECT_TRUE(works_somewhere(stage, "user", {item->id, mode.empty() ? std::nullopt : std::optional(mode)}));
        }
    }
}

/// What befalls a fighter with this one piece of gear, and a companion, when they are attacked in every way.
std::string ordeal(const Id& gear) {
    Creature fighter = hero("fighter", {"cursed_scroll"});
    carry(fighter, gear);
    fighter.goods.edit().items.back().enchantment.edit().uses = 5;
    const Equipment* base = item_of(gear).base;
    const bool is_shot = base && !base->fired_by.empty();
    const bool from_afar = is_shot || (base && base->fights && !base->fights->qualities.has(WeaponQuality::melee));
    const Id in_hand = is_shot ? base->fired_by.front() : gear;
    if (is_shot) carry(fighter, in_hand);
    Fight fight(Setting{.level = R"("light": "daylight")",
                        .party = {provided(fighter), hero("thief")},
                        .rules = {.encumbrance = Encumbrance::detailed}});
    fight.act(EquipItem{"fighter", in_hand});
    fight.session.compact();
    fight.luck.others = 6;
    fight.act(DealDamage{"fighter", {}, 2 * d6, {}, Element::fire});
    fight.act(UseItem{"fighter", "cursed_scroll"});
    for (int turn = 0; turn < 7; ++turn)
        fight.act(Search{turn % 2 == 0 ? "fighter" : "thief", values_of<SearchKind>[turn / 2 % 3]});
    fight.act(AdvanceTime{1, TimeUnit::turn});
    fight.luck.d20s = {19};
    for (const auto& [foe, pick] : {std::pair{"ogre", 1}, {"ogre", 2}, {"medium", 1}}) {
        fight.luck.others = 1;
        fight.act(SpawnMonsters{foe,
                                {},
                                1,
                                from_afar ? (Fight::battlefield == CombatMode::tactical ? 60 : 10) : 5,
                                Reaction::attacks,
                                true,
                                true});
        fight.luck.others = pick;
        BattleDeclaration blow = attacks("fighter");
        blow.target_group_id = fight.group().id;
        if (is_shot && fight.count("fighter", gear) > 0) blow.ammunition_id = gear;
        fight.round({blow}, Side::monsters);
        // On a grid it has taken them that round to come up.
        if (from_afar && fight.game().mode() == Mode::tactical) fight.round({}, Side::monsters);
        fight.act(EndEncounter{});
    }
    fight.act(GrantCoins{"fighter", {.gp = 1'200}});

    const Creature& after = fight.member("fighter");
    std::string story =
        std::to_string(movement_under(Encumbrance::detailed, after)) + std::string(name_of(*after.alignment));
    if (after.has(Mark::airborne)) story += "aloft";
    for (const Event& event : fight.session.history()->events) {
        if (const auto* attack = event.as<AttackRolledEvent>()) {
            story += attack->defender_id.str() + std::to_string(attack->modifier) +
                     std::to_string(attack->required.value_or(0));
        } else if (event.as<DamageDealtEvent>() || event.as<SavingThrowRolledEvent>() ||
                   event.as<EffectAttachedEvent>()) {
            story += to_json(event);
        }
    }
    return story;
}

/// A sword of wishes is still a magic sword.
bool is_run(const MagicItem& item) { return !item.manual || item.bonus != 0; }

TEST_P(MagicCensus, EveryOtherItemChangesItsBearersLotOrIsLeftToTheReferee) {
    const std::string empty_handed = ordeal("mirror");
    for (const MagicItem* item : shipped().magic_items()) {
        SCOPED_TRACE(item->id.str());
        EXPECT_FALSE(item->summary.empty());
        if (!item->powers.empty() || !item->mistaken_for.empty()) continue;
        const Equipment* base = item_of(item->id).base;
        if (is_run(*item)) {
            EXPECT_NE(ordeal(item->id), base ? ordeal(base->id) : empty_handed);
            continue;
        }
        if (!base) EXPECT_EQ(ordeal(item->id), empty_handed);
        Fight stage = holding(*item);
        EXPECT_TRUE(needs_referee(stage.game(), UseItem{"user", item->id}));
        if (stage.act(UseItem{"user", item->id}) == "refused use.not_usable") continue;
        EXPECT_EQ(stage.first<ItemUsedEvent>().manual, std::vector{item->summary});
    }
}

std::string row(const std::string& what, int run, int all) {
    return "| " + what + " | " + std::to_string(all) + " | " + std::to_string(run) + " | " + std::to_string(all - run) +
           " |";
}

TEST(Census, TheManualGivesTheCatalogsCounts) {
    const auto runs = [](const Power& mode) { return !mode.for_the_referee(); };
    const int spells = count_where(shipped().spells(), [&](const Spell* spell) { return any_of(spell->modes, runs); });
    const int items = count_where(shipped().magic_items(), [](const MagicItem* item) { return is_run(*item); });
    const std::string manual = read_file("docs/magic.md");
    for (const std::string& line : {row("Spells", spells, std::ssize(shipped().spells())),
                                    row("Magic items", items, std::ssize(shipped().magic_items()))}) {
        EXPECT_TRUE(manual.find(line) != std::string::npos) << "docs/magic.md should have: " << line;
    }
}

}  // namespace
}  // namespace tenfoot::test
