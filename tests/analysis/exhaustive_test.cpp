#include <deque>

#include "analysis/proof.hpp"
#include "tenfoot/core/goods.hpp"

/// The solver's verdicts against a search that knows none of its shortcuts: every command, in every state.
namespace tenfoot::test {
namespace {

/// Four cells in a row, with doors, tolls, light, a chute or a slide, a lair, a lever, triggers and a quest.
class TinyAuthor {
public:
    explicit TinyAuthor(Seed seed) : dice_(seed, "tiny") {}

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
        key += R"(features: [{"id": "lever", "kind": "custom", "cell": [)" + cell();
        key += R"(, 0]}, {"id": "box", "kind": "treasure_cache", "item_ids": ["key"], "cell": [)" + cell() + ", 0]}]\n";
        key += oddity();
        key += "triggers: [";
        for (int count = dice_.die(3); count > 0; --count) {
            const std::string when = event();
            const std::string then = consequence();
            // Endless keys would make the exhaustive search endless.
            const bool repeatable = dice_.die(2) == 1 && then.find("grant_item") == std::string::npos;
            key += trigger("t" + std::to_string(count), when, then, repeatable, maybe_condition()) + ',';
        }
        std::vector<std::string> objectives;
        for (int count = dice_.die(2); count > 0; --count) objectives.push_back(some_clause());
        key += "]\n" + goal(objectives, dice_.die(2) == 1 ? some_clause() : "null");
        return corridor(row + '|', key + "party: {\"min_level\": 1, \"max_level\": 1, \"max_size\": 1}\n");
    }

private:
    std::string cell() { return std::to_string(dice_.pick(4)); }
    std::string value() { return dice_.die(3) == 1 ? "false" : "true"; }
    std::string condition() {
        const int kind = dice_.die(7);
        return kind == 1 ? wiring::lit : kind <= 4 ? wiring::has("key") : wiring::flag_is("f", value());
    }
    std::string maybe_condition() { return dice_.die(3) == 1 ? condition() : ""; }
    std::string some_clause() {
        const std::string pattern = event();
        return wiring::clause(pattern, maybe_condition());
    }

    std::string oddity() {
        const int kind = dice_.die(4);
        const std::string where = cell();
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
    std::vector<int> doors_;
};

std::vector<int> whole_state(const Game& game) {
    std::vector<int> state{game.position() ? game.position()->cell.x : -1,
                           game.encounter ? game.encounter->area.value_or(-1) : -2,
                           static_cast<int>(game.dungeon->emptied.size()),
                           static_cast<int>(count_of_kind(*game.party()[0].goods, "key")),
                           game.party()[0].has(Mark::light),
                           static_cast<int>(game.story->activated.size()),
                           game.expedition.truce.value_or(-1)};
    for (int x = 0; x < 4; ++x) {
        const Pile* pile = game.dungeon->find_pile({0, {x, 0}});
        state.push_back(pile ? static_cast<int>(count_of_kind(pile->goods, "key")) : 0);
    }
    const FlagValue* flag = game.story->flags.find("f");
    state.push_back(flag ? std::get<bool>(*flag) : -1);
    for (const Trigger& trigger : game.adventure->triggers)
        state.push_back(!trigger.repeatable && contains(game.story->fired, trigger.id));
    for (const Objective& objective : game.adventure->quests[0].objectives)
        state.push_back(game.story->is_achieved(objective));
    for (const Door* door : game.adventure->doors) {
        const DoorState now = game.dungeon->state_of(*door);
        state.insert(state.end(), {now.open, now.wedged, contains(game.dungeon->loose_doors, door->index)});
    }
    for (const Area* area : game.adventure->areas)
        state.push_back(game.dungeon->holds(*area, Fact::resolved) || game.dungeon->holds(*area, Fact::trap_sprung));
    return state;
}

std::vector<Command> every_command(const Game& game) {
    if (game.encounter)
        return {SetCondition{game.foes()[0].id, Condition::dead}, EndEncounter{EncounterOutcome::escaped}};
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
    LoadedDie high;
    Game game = lucky_game(adventure);
    for (const Stream stream : lucky_streams)
        game.dice[stream].follow(stream == Stream::exploration ? &trap_die : &high);
    std::deque<Session> open{Session(game, Keep::nothing)};
    const bool has_trap = any_of(adventure->areas, [](const Area* area) { return area->trap.has_value(); });
    for (std::set<std::vector<int>> seen; !open.empty(); open.pop_front()) {
        for (const Command& command : every_command(open.front().game())) {
            if (!open.front().check(command).empty()) continue;
            for (int low = 0; low <= (has_trap || command.as<LightSource>() ? 1 : 0); ++low) {
                trap_die.low = low == 1;
                Session next = open.front();
                next.execute(command, nullptr);
                if (next.game().ending == Ending::victory) return true;
                if (seen.insert(whole_state(next.game())).second) open.push_back(std::move(next));
            }
        }
    }
    return false;
}

TEST(Solver, ItAgreesWithAnExhaustiveSearchOfSmallAdventures) {
    const char* wanted = std::getenv("TENFOOT_TINY_ADVENTURES");
    const int count = wanted ? std::stoi(wanted) : 120;
    int won = 0;
    for (int seed = 0; seed < count; ++seed) {
        const std::string text = TinyAuthor(static_cast<Seed>(seed)).write();
        const Verdict truth = wins_somehow(adventure_in(text)) ? Verdict::winnable : Verdict::unwinnable;
        EXPECT_EQ(name_of(proved(text, 1'000'000).verdict), name_of(truth)) << "seed " << seed << '\n' << text;
        won += truth == Verdict::winnable ? 1 : 0;
    }
    EXPECT_GT(won, count / 5);
    EXPECT_LT(won, count - count / 5);
}

}  // namespace
}  // namespace tenfoot::test
