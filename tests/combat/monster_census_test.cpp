#include "combat/fight.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"
#include "tenfoot/protocol/messages.hpp"

// Each ability that claims to run must make a difference: the monster is set against a twin that lacks it.
namespace tenfoot::test {
namespace {

/// An adventure's own copy of the monster, as `subject`, and a `chief` to lead it.
std::string bundling(wire::Json monster) {
    monster.set("id", wire::Json::string("subject"));
    for (wire::Json& ability : monster.find("abilities")->items) {
        if (ability["params"].find("into")) ability.find("params")->set("into", wire::Json::string("offspring"));
    }
    wire::Json chief = with(monster, "id", R"("chief")");
    chief =
        with(chief, "abilities", R"([{"tag": "leader", "name": "Chief", "prose": "", "params": {"of": "subject"}}])");
    return R"("monsters": [)" + wire::to_string(monster) + ',' + wire::to_string(chief) + ']';
}

wire::Json without(wire::Json monster, std::size_t index) {
    wire::Json& ability = monster.find("abilities")->items[index];
    ability.set("manual", wire::Json::boolean(true));
    if (ability["tag"].text.view() == "defences") monster.erase("defenses");
    return monster;
}

Fight arena_for(const wire::Json& monster, CombatMode field) {
    Creature novice = caster("cleric", 1, {"continual_light_c"});
    novice.hp = novice.max_hp = 15;
    Fight fight(Setting{.adventure = bundling(monster),
                        .party = {hero("fighter", {"chainmail", "sword", "oil_flask"}),
                                  hero("halfling", {"leather", "sword_plus_1"}), novice},
                        .rules = {.formation_width_limit = false,
                                  .combat_mode = field,
                                  .tactical_side_turns = SideTurns::combatants,
                                  .monster_tactics = true}});
    fight.act(CastSpell{"cleric", "continual_light_c", "illuminate", false, {"cleric"}});
    return fight;
}

void meddle(Fight& fight, Dice& chance) {
    const Id victim = fight.foe(chance.pick(fight.game().foes().size())).id;
    switch (chance.die(6)) {
        case 1: fight.act(SetCondition{victim, values_of<Condition>[chance.pick(count_of<Condition>)]}); break;
        case 2: fight.act(SetCondition{victim, Condition::dead}); break;
        case 3: fight.act(DealDamage{victim, 9, {}, {DamageKey::magic}, Element::fire}); break;
        case 5:
            for (const Element element : values_of<Element>) fight.act(DealDamage{victim, 1, {}, {}, element});
            break;
        case 4: fight.act(CallSave{victim, SaveCategory::spells}); break;
        default:
            for (const Id member : {"fighter", "cleric"}) fight.act(SetCondition{member, Condition::paralysed});
    }
}

std::string story_of(const Fight& fight) {
    std::string story;
    for (const Event& event : fight.session.history()->events) {
        if (!event.as<TacticalTurnEvent>() && !event.as<CombatantFacedEvent>()) story += to_json(event);
    }
    return story;
}

/// All that happens in a few rounds, in circumstances that follow from the number of the trial.
std::string bout(Fight fight, Seed trial) {
    Dice chance(trial, "census");
    fight.session.compact();
    fight.luck.d20s = std::array<std::vector<int>, 4>{{{20, 1}, {20}, {11}, {}}}[chance.pick(4)];
    fight.luck.others = std::array{0, 1, 100}[chance.pick(3)];
    SpawnMonsters spawn{
        "subject", {},  std::array{1, 4, 10}[chance.pick(3)], std::array{5, 30, 60}[chance.pick(3)], Reaction::attacks,
        true,      true};
    if (chance.die(3) == 1) spawn.more_groups = {{"chief", {}, 1}};
    fight.act(spawn);
    for (int round = 0; round < 4 && modes::fighting.has(fight.game().mode()); ++round) {
        meddle(fight, chance);
        const Side first = chance.die(2) == 1 ? Side::party : Side::monsters;
        fight.round({chance.die(2) == 1 ? attacks("fighter") : uses("fighter", "oil_flask"), attacks("halfling")},
                    first);
        if (!fight.result.accepted()) fight.round({}, first);
    }
    return story_of(fight);
}

/// A crowd of them wanders the corridor, and another keeps a den beside it.
Fight haunt_of(const wire::Json& monster) {
    std::vector<Creature> party{hero("fighter", {"chainmail", "sword"}), hero("dwarf", {"stakes_and_mallet"}),
                                hero("thief", {"rations_iron"})};
    for (std::size_t place = 0; place < party.size(); ++place) {
        party[place].alignment = values_of<Alignment>[place];
        party[place].goods.edit().coins.gp = 100;
    }
    return Fight(Setting{.level = wandering("subject", 30) + ',' + den_of("subject", 20, R"("retinue": true)"),
                         .adventure = bundling(monster),
                         .party = party});
}

void deal_with_them(Fight& fight, Dice& chance) {
    const Id speaker = fight.game().party()[chance.pick(3)].id;
    switch (chance.die(8)) {
        case 1: fight.act(Parley{speaker}); break;
        case 2: fight.act(Parley{speaker, Ask::peace, 50}); break;
        case 3: fight.act(Parley{speaker, Ask::surrender}); break;
        case 4: fight.act(Evade{chance.die(2) == 1 ? Bait::food : Bait::treasure}); break;
        case 5: fight.act(DealDamage{fight.foe().id, 1, {}, {DamageKey::magic}, Element::fire}); break;
        case 6: fight.act(SetCondition{fight.foe().id, Condition::dead}); break;
        default: fight.game().mode() == Mode::battle ? fight.round() : fight.act(EngageBattle{});
    }
}

/// All that comes of meeting them, of dealing with them, and of coming back.
std::string meeting(Fight fight, Seed trial) {
    Dice chance(trial, "census");
    fight.session.compact();
    fight.luck.d20s = {};
    fight.luck.others = std::array{0, 1, 2, 3, 4, 100}[chance.pick(6)];
    if (chance.die(2) == 1) fight.act(DealDamage{"thief", 1});
    if (chance.die(3) == 1) fight.act(ExtinguishSource{"fighter"});
    switch (chance.die(5)) {
        case 1: fight.act(Rest{RestKind::turn}); break;
        case 2: fight.act(MoveParty{south}); break;
        case 3: fight.act(SpawnMonsters{"subject", {}, 2}); break;
        default: fight.act(SpawnMonsters{"subject", {}, 1, 30, Reaction::hostile, true, true});
    }
    for (int step = 0; step < 4 && fight.game().encounter; ++step) deal_with_them(fight, chance);
    return story_of(fight) + std::to_string(fight.game().lairs->size());
}

/// The party brings a horse, and one that they hate, and tries to take one of them alive.
std::string outing(Fight fight, const Id& hated) {
    fight.session.compact();
    fight.luck.d20s = {20};
    fight.luck.others = 6;
    fight.act(AddFollower{"fighter", "war_horse"});
    if (!hated.empty()) fight.act(AddFollower{"fighter", hated});
    fight.act(SpawnMonsters{"subject", {}, 1, 5, {}, true, true});
    if (fight.game().mode() == Mode::encounter) fight.act(EngageBattle{});
    BattleDeclaration blow = attacks("fighter");
    blow.subdue = true;
    fight.luck.others = 8;
    if (fight.game().encounter)
        fight.act(DealDamage{fight.foe().id, std::max(1, fight.foe().hp - 1), {}, {DamageKey::magic}});
    if (fight.game().encounter) fight.round({blow});
    return story_of(fight);
}

bool differ(const Fight& one, const Fight& other, Seed trials, std::string (*play)(Fight, Seed) = bout) {
    for (Seed trial = 0; trial < trials; ++trial) {
        if (play(one, trial) != play(other, trial)) return true;
    }
    return false;
}

/// These act against things that no trial has. Each has a test of its worked values.
bool needs_an_occasion(const wire::Json& ability) {
    constexpr std::array<std::string_view, 9> tags{"as_a_mount", "has_gold",      "senses_unseen",
                                                   "shuns",      "vulnerable_to", "rides",
                                                   "swoop",      "bears_rider",   "shuns_daylight"};
    constexpr std::array<std::string_view, 3> params{"against", "terrains", "looks"};
    return contains(tags, ability["tag"].text.view()) ||
           any_of(params, [&](std::string_view param) { return ability["params"].find(param) != nullptr; });
}

enum class Showing : std::uint8_t { nowhere, in_meeting, in_battle };

/// The trials take turns, since most abilities show at once in one of them. Meetings are the same on either field.
Showing where_it_shows(const wire::Json& whole, const wire::Json& lacking, CombatMode field) {
    const std::optional<mechanic::Hates>& hatred = shipped().monster(whole["id"].text)->mechanics.hates;
    const Id hated = hatred ? hatred->kinds.front() : Id{};
    const Fight arena = arena_for(whole, field);
    const Fight twin = arena_for(lacking, field);
    if (differ(arena, twin, 4) || outing(arena, hated) != outing(twin, hated)) return Showing::in_battle;
    const auto in_meetings = [&](Seed trials) {
        return field == CombatMode::abstract && differ(haunt_of(whole), haunt_of(lacking), trials, meeting);
    };
    if (in_meetings(30)) return Showing::in_meeting;
    if (differ(arena, twin, 200)) return Showing::in_battle;
    return in_meetings(600) ? Showing::in_meeting : Showing::nowhere;
}

TEST(Census, AtLeast520OfTheMonstersAbilitiesRun) {
    int all = 0;
    int running = 0;
    for (const MonsterTemplate* kind : shipped().monsters()) {
        all += static_cast<int>(kind->abilities.size());
        running += count_where(kind->abilities, [](const MonsterAbility& ability) { return !ability.manual; });
    }
    EXPECT_GE(running, 520);
    const std::string claim = std::to_string(running) + " of their " + std::to_string(all) + " abilities run";
    EXPECT_NE(read_file("docs/monsters.md").find(claim), std::string::npos) << "docs/monsters.md should say: " << claim;
}

TEST(Census, EveryMonsterAbilityThatClaimsToRunChangesPlay) {
    const wire::Json catalog = wire::parse(read_file("data/monsters.json"));
    ASSERT_EQ(catalog["monsters"].items.size(), shipped().monsters().size());
    for (const wire::Json& monster : catalog["monsters"].items) {
        const std::vector<wire::Json>& abilities = monster["abilities"].items;

        for (std::size_t i = 0; i < abilities.size(); ++i) {
            const std::string name = monster["id"].text.str() + ": " + abilities[i]["name"].text.str();
            EXPECT_NE(abilities[i]["prose"].text.view(), "") << name;
            if (abilities[i]["manual"].is_true() || needs_an_occasion(abilities[i])) continue;
            // Shrugging off burning oil shows only in a monster that is not immune to fire anyway.
            wire::Json whole = monster;
            if (abilities[i]["tag"].text.view() == "uses_fire") whole.erase("defenses");
            const Showing in_ranks = where_it_shows(whole, without(whole, i), CombatMode::abstract);
            EXPECT_NE(in_ranks, Showing::nowhere) << name;
            if (in_ranks != Showing::in_battle) continue;
            EXPECT_EQ(where_it_shows(whole, without(whole, i), CombatMode::tactical), in_ranks)
                << name << ", on a grid";
        }
    }
}

TEST(Census, AMonsterIsNoDifferentFromItself) {
    const wire::Json troll = *first_where(wire::parse(read_file("data/monsters.json")).find("monsters")->items,
                                          [](const wire::Json& one) { return one["id"].text.view() == "troll"; });
    for (const CombatMode field : values_of<CombatMode>)
        EXPECT_FALSE(differ(arena_for(troll, field), arena_for(troll, field), 10));
    EXPECT_FALSE(differ(haunt_of(troll), haunt_of(troll), 30, meeting));
}

}  // namespace
}  // namespace tenfoot::test
