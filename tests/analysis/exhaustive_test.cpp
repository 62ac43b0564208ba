#include <deque>

#include "analysis/proof.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// The solver's verdicts against a search that knows none of its shortcuts: every command, in every state.
namespace tenfoot::test {
namespace {

/// What type N has when every die is low.
const Id& potion() {
    return treasure_tables().magic[Tier::basic].items[MagicCategory::potion].front().item_ids.front();
}

/// A rich one also has negation, choices, a counter, a price, chance, failure and a homecoming. A fateful one has
/// instead a companion who can die and be left behind, a save, and a potion that can only be rolled.
enum class Flavour : std::uint8_t { plain, rich, fateful };

/// Four cells in a row, with doors, tolls, light, a chute or a slide, a lair, a lever, triggers and a quest.
class TinyAuthor {
public:
    TinyAuthor(Seed seed, Flavour flavour)
        : dice_(seed, "tiny"), rich_(flavour == Flavour::rich), fateful_(flavour == Flavour::fateful) {}

    std::string write() {
        using namespace wiring;
        std::string row = "| 0@";
        std::string key;
        for (const char cell : {'1', '2', '3'}) {
            const char letter = static_cast<char>('a' + (cell - '1'));
            const char side = dice_.die(9) == 1 ? '|' : dice_.die(5) <= 2 ? letter : ' ';
            if (side == letter)
                key += std::string("door ") + letter + ": " + gate(dice_.die(3) == 1 ? has("key", true) : condition()) +
                       '\n';
            if (side == letter) doors_.push_back(cell - '0');
            row += {side, ' ', cell, ' '};
        }
        key += R"(features: [{"id": "lever", "kind": "custom", )" + use() + R"("cell": [)" + cell();
        key += R"(, 0]}, {"id": "box", "kind": "treasure_cache", "item_ids": ["key"], "cell": [)" + cell() + ", 0]}]\n";
        key += oddity();
        if (fateful_) key += "person Ann: fighter 1, no gear\n";
        key += "triggers: [";
        if (fated(1))
            key += trigger("j", entering(cell()), R"({"command_type": "join_party", "character_ref": "ann"})") + ',';
        for (int count = dice_.die(3); count > 0; --count) {
            const std::string when = event();
            const std::string then = consequence();
            // Endless keys would make the exhaustive search endless.
            const bool repeatable = dice_.die(2) == 1 && then.find("grant_item") == std::string::npos;
            std::string made = trigger("t" + std::to_string(count), when, then, repeatable, maybe_condition());
            if (count == 1 && richly(3)) made.insert(1, R"("chance_in_six": 3, )");
            key += made + ',';
        }
        std::vector<std::string> objectives;
        for (int count = dice_.die(2); count > 0; --count) objectives.push_back(some_clause());
        key += "]\n" + goal(objectives, dice_.die(2) == 1 ? some_clause() : "null");
        if (richly(4)) key.insert(key.find(R"("id": "q")"), R"("failure": )" + some_clause() + ", ");
        if (richly(3)) key.insert(key.find(R"("id": "q")"), R"("wins_on": "return", )");
        return corridor(row + '|', key + "party: {\"min_level\": 1, \"max_level\": 1, \"max_size\": 1}\n");
    }

private:
    std::string cell() { return std::to_string(dice_.pick(4)); }
    std::string value() { return dice_.die(3) == 1 ? "false" : "true"; }
    bool richly(int one_in) { return rich_ && dice_.die(one_in) == 1; }
    bool fated(int one_in) { return fateful_ && dice_.die(one_in) == 1; }

    std::string use() {
        if (!richly(3)) return {};
        if (richly(2)) return R"("use": {"label": "Pay", "price": {"items": [{"item_id": "key"}]}}, )";
        return R"("use": {"label": "Pull", "shown_when": [)" + condition() + "]}, ";
    }
    std::string condition() {
        if (fated(2)) {
            const std::string fact =
                fated(3) ? wiring::has(potion().str()) : R"({"condition_type": "member", "character_ref": "ann"})";
            return fated(2) ? wiring::negated(fact) : fact;
        }
        if (!richly(6)) return richly(3) ? wiring::negated(fact()) : fact();
        const std::string first = wiring::negated(fact());
        return R"({"condition_type": "any_of", "conditions": [)" + first + ',' + fact() + "]}";
    }
    std::string fact() {
        if (richly(4)) return richly(3) ? wiring::flag_is("n", "1") : wiring::at_least("n", dice_.die(2));
        const int kind = dice_.die(7);
        return kind == 1 ? wiring::lit : kind <= 4 ? wiring::has("key") : wiring::flag_is("f", value());
    }
    std::string maybe_condition() { return dice_.die(3) == 1 ? condition() : ""; }
    std::string some_clause() {
        const std::string pattern = event();
        return wiring::clause(pattern, maybe_condition());
    }

    std::string oddity() {
        const int kind = fateful_ ? 1 : dice_.die(4);
        const std::string where = cell();
        if (fated(4)) return "area " + where + "\n  treasure: type N\n";
        if (fated(3)) return "area " + where + "\n  treasure: type N\n  monsters: 1 skeleton (no hoard)\n";
        const int to = dice_.die(4) - 1;
        if (kind == 1)
            return "area " + where +
                   R"(: {"encounter": {"hoard": false, "monsters": [{"template_id": "skeleton", "count_fixed": 1}]}})" +
                   '\n';
        if (kind == 2)
            return "area " + where + R"(: {"trap": {"kind": "room", "trigger": "enter", "effect": )" +
                   wiring::slide(to, 0) + "}}\n";
        const std::string toll = kind == 3 ? R"("requires": {"condition": )" + wiring::has("key", true) + "}, " : "";
        return "transitions: [{" + toll +
               R"("kind": "chute", "to_dungeon_id": "d", "to_level_number": 1, "to_facing": "east", "position": [)" +
               where + R"(, 0], "to_position": [)" + std::to_string(to) + ", 0]}]\n";
    }

    std::string event() {
        if (fated(5)) return wiring::on("member_died", "character_ref", "ann");
        if (fated(8)) return wiring::on("member_left", "character_ref", "ann");
        if (fated(8)) return wiring::on("item_acquired", "item_id", potion().str());
        if (richly(8)) return wiring::using_("lever");
        if (richly(12)) return wiring::on("flag_set", "key", "n");
        if (richly(12)) return R"({"pattern_type": "encounter_started"})";
        switch (dice_.die(8)) {
            case 1: return wiring::homecoming;
            case 2: return wiring::using_("lever");
            case 3: return wiring::on("item_acquired", "item_id", "key");
            case 4: return wiring::on("flag_set", "key", "f");
            case 5: return wiring::defeating("skeleton");
            default: return wiring::entering(cell());
        }
    }

    std::string consequence() {
        if (fated(6))
            return R"({"command_type": "apply_hazard", "character_ids": ["@first"], "effect": {"save": {"category": "wands"}}, "failed_flag": "f"})";
        if (richly(4)) return wiring::add_to("n");
        if (richly(8)) return R"({"command_type": "remove_item", "character_id": "@carrier", "item_id": "key"})";
        if (richly(12)) return R"({"command_type": "lose_adventure", "text": "Lost"})";
        const int kind = dice_.die(7);
        if (kind == 6) return R"({"command_type": "grant_item", "character_id": "@first", "item_id": "key"})";
        if (kind == 7) return R"({"command_type": "spawn_monsters", "template_id": "skeleton", "count_fixed": 1})";
        if (kind == 1) return wiring::place(dice_.die(4) - 1, 0);
        if (kind > 2 || doors_.empty()) return wiring::set("f", value());
        const int x = doors_[dice_.pick(doors_.size())];
        return R"({"command_type": "set_door_state", "dungeon_id": "d", "level_number": 1, "y": 0, "direction": "west", "x": )" +
               std::to_string(x) + R"(, "open": )" + value() + '}';
    }

    Dice dice_;
    bool rich_;
    bool fateful_;
    std::vector<int> doors_;
};

std::vector<int> whole_state(const Game& game) {
    std::vector<int> state{game.position() ? game.position()->cell.x : -1,
                           game.encounter ? game.encounter->area.value_or(-1) : -2,
                           static_cast<int>(game.dungeon->emptied.size()),
                           static_cast<int>(count_of_kind(*game.party()[0].goods, "key")),
                           game.party()[0].has(Mark::light),
                           static_cast<int>(game.story->status(game.adventure->quests[0])),
                           game.expedition.truce.value_or(-1)};
    const Creature* ann = find_companion(game, "ann");
    state.insert(state.end(), {!ann            ? 0
                               : ann->living() ? 1
                                               : 2,
                               static_cast<int>(game.comings->held.size()),
                               static_cast<int>(count_of_kind(*game.party()[0].goods, potion())),
                               game.dungeon->caches.empty() ? -1 : game.dungeon->caches[0].cell.x});
    for (int x = 0; x < 4; ++x) {
        state.push_back(any_of(*game.lairs, [&](const Lair& lair) { return lair.spot && lair.spot->cell.x == x; }));
        const Pile* pile = find_pile(game.dungeon->piles, {0, {x, 0}});
        for (const Id& item : {Id("key"), potion()})
            state.push_back(pile ? static_cast<int>(count_of_kind(pile->goods, item)) : 0);
    }
    const FlagValue* flag = game.story->flags.find("f");
    state.push_back(flag ? std::get<bool>(*flag) : -1);
    const FlagValue* count = game.story->flags.find("n");
    state.push_back(count ? static_cast<int>(std::min<std::int64_t>(std::get<std::int64_t>(*count), 2)) : 0);
    for (const Trigger& trigger : game.adventure->triggers)
        state.push_back(!trigger.repeatable && contains(game.story->fired, trigger.id));
    for (const Objective& objective : game.adventure->quests[0].objectives)
        state.push_back(game.story->is_achieved(objective));
    for (const Door* door : game.adventure->doors) {
        const DoorState now = game.dungeon->state_of(*door);
        state.insert(state.end(), {now.open, now.wedged, contains(game.dungeon->loose_doors, door->index)});
    }
    for (const Area* area : game.adventure->areas) {
        state.push_back(game.dungeon->holds(*area, Fact::resolved) || game.dungeon->holds(*area, Fact::trap_sprung));
        state.push_back(game.dungeon->holds(*area, Fact::stocked));
    }
    return state;
}

std::vector<Command> every_command(const Game& game) {
    const Id& last = game.party().back().id;
    if (game.encounter) {
        std::vector<Command> endings{SetCondition{game.foes()[0].id, Condition::dead},
                                     EndEncounter{EncounterOutcome::escaped}};
        if (game.party().size() > 1) endings.emplace_back(SetCondition{last, Condition::dead});
        return endings;
    }
    std::vector<Command> commands{EnterDungeon{"d"},
                                  TravelToTown{},
                                  UseStairs{},
                                  UseFeature{"lever"},
                                  TakeTreasure{"box"},
                                  TakeTreasure{"pile"},
                                  DropItems{game.party()[0].id, {"key"}}};
    const Id& hero = game.party()[0].id;
    commands.push_back(game.party()[0].has(Mark::light) ? Command(ExtinguishSource{hero})
                                                        : LightSource{hero, "lantern"});
    commands.emplace_back(AbandonBody{last});
    for (const Cache& cache : game.dungeon->caches) commands.emplace_back(TakeTreasure{cache.id});
    DropItems potions{hero};
    for (const Item& item : game.party()[0].goods->items) {
        if (item.magic) potions.item_ids.push_back(item.instance_id);
    }
    if (!potions.item_ids.empty()) commands.emplace_back(potions);
    for (const Direction side : {Direction::east, Direction::west}) {
        commands.insert(commands.end(), {MoveParty{side}, OpenDoor{side}, CloseDoor{side}, WedgeDoor{side}});
    }
    return commands;
}

struct LoadedDie final : DiceScript {
    std::optional<int> face(int sides) override { return low ? 1 : sides; }
    bool low = false;
};

bool wins_somehow(const std::shared_ptr<const Adventure>& adventure) {
    LoadedDie trap_die;
    LoadedDie fate;
    LoadedDie high;
    Game game = lucky_game(adventure);
    for (const Stream stream : lucky_streams)
        game.dice[stream].follow(stream == Stream::exploration    ? &trap_die
                                 : stream == Stream::adjudication ? &fate
                                                                  : &high);
    game.dice[Stream::treasure].follow(&fate);
    const auto saves = [](const Trigger& each) {
        return std::holds_alternative<ThenApplyHazard>(each.consequences[0]);
    };
    const bool has_chance =
        any_of(adventure->triggers, [](const Trigger& each) { return each.chance_in_six.has_value(); }) ||
        any_of(adventure->areas, [](const Area* area) { return area->treasure.has_value(); });
    std::deque<Session> open{Session(game, Keep::nothing)};
    const bool has_trap = any_of(adventure->areas, [](const Area* area) { return area->trap.has_value(); }) ||
                          any_of(adventure->triggers, saves);
    for (std::set<std::vector<int>> seen; !open.empty(); open.pop_front()) {
        for (const Command& command : every_command(open.front().game())) {
            if (!open.front().check(command).empty()) continue;
            for (int low = 0; low < (has_chance ? 4 : 2); ++low) {
                trap_die.low = low % 2 == 1;
                fate.low = low >= 2;
                if (trap_die.low && !has_trap && !command.as<LightSource>()) continue;
                Session next = open.front();
                next.execute(command, nullptr);
                if (next.game().ending == Ending::victory) return true;
                if (next.game().ending == Ending::none && seen.insert(whole_state(next.game())).second)
                    open.push_back(std::move(next));
            }
        }
    }
    return false;
}

TEST(Solver, ItAgreesWithAnExhaustiveSearchOfSmallAdventures) {
    const char* wanted = std::getenv("TENFOOT_TINY_ADVENTURES");
    const int count = wanted ? std::stoi(wanted) : 300;
    int won = 0;
    for (int seed = 0; seed < count; ++seed) {
        const std::string text = TinyAuthor(static_cast<Seed>(seed / 3), static_cast<Flavour>(seed % 3)).write();
        const Verdict truth = wins_somehow(adventure_in(text)) ? Verdict::winnable : Verdict::unwinnable;
        EXPECT_EQ(name_of(proved(text).verdict), name_of(truth)) << "seed " << seed << '\n' << text;
        won += truth == Verdict::winnable ? 1 : 0;
    }
    EXPECT_GT(won, count / 5);
    EXPECT_LT(won, count - count / 5);
}

}  // namespace
}  // namespace tenfoot::test
