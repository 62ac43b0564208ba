#include "play/random_play.hpp"

#include <iostream>

#include "play/audit.hpp"
#include "play/mischief.hpp"
#include "play/world.hpp"
#include "support/characters.hpp"
#include "tenfoot/crawl/interpreter.hpp"
#include "tenfoot/crawl/invariants.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {
namespace {

constexpr int scenes_in_a_game = 6;
constexpr int commands_in_a_scene = 24;

std::string codes_of(const Rejections& rejections) {
    std::string codes;
    for (const Rejection& rejection : rejections) codes += to_json(rejection);
    return codes;
}

class RandomGame {
public:
    RandomGame(std::uint64_t seed, Coverage& coverage, bool verbose)
        : seed_(seed), coverage_(coverage), verbose_(verbose) {
        add_interpreter(session_);
    }

    void play() {
        for (int scene = 0; scene < scenes_in_a_game; ++scene) {
            const int entrance = chance_.between(commands_in_a_scene / 4, commands_in_a_scene * 3 / 4);
            for (int step = 0; step < commands_in_a_scene; ++step) {
                step == entrance ? bring_on_monsters(scene) : take_a_step();
            }
            regroup();
        }
        // Some games are won, and go on taking commands.
        if (chance_.one_in(4)) send(SetFlag{"won", true});
        for (int step = 0; step < 3; ++step) take_a_step();
        const Replay again = replay(session_);
        if (again.divergence) require(false, "the replay diverges: " + again.divergence->cause);
    }

    /// The last command sent.
    std::string last() const { return last_ ? to_json(*last_) : "the start"; }

private:
    const Game& game() const { return session_.game(); }

    void take_a_step() {
        if (chance_.one_in(4)) {
            if (const std::optional<Command> invented = invent_command(chance_, game())) send(*invented);
            return;
        }
        const LegalMoves moves = legal_moves(game());
        require(moves.commands.empty() == (game().ending != Ending::none), "only a finished game has no legal command");
        if (moves.commands.empty()) return;
        if (chance_.one_in(100)) try_each(moves);
        const Command command = choose_from(moves);
        if (!chance_.one_in(5)) return require(send(command), "a listed command was refused");
        if (const std::optional<Command> mutant = mutate_command(chance_, game(), command)) send(*mutant);
    }

    /// Each type of command is as likely as any other, however many of it are listed; but fights and magic are sought.
    Command choose_from(const LegalMoves& moves) {
        if (game().mode() == Mode::battle && !chance_.one_in(12)) {
            ResolveBattleRound round;
            for (const MemberOrders& member : moves.declarations) {
                round.declarations.push_back(chance_.among(member.orders));
            }
            if (chance_.one_in(3)) std::ranges::reverse(round.declarations);
            return round;
        }
        std::map<CommandTag, std::vector<const Command*>> by_type;
        for (const Command& command : moves.commands) by_type[command.kind().tag].push_back(&command);
        for (const CommandTag sought : {CommandTag::EngageBattle, CommandTag::CastSpell, CommandTag::UseItem,
                                        CommandTag::MoveParty, CommandTag::EnterDungeon}) {
            if (by_type.contains(sought) && chance_.one_in(sought == CommandTag::EngageBattle ? 2 : 6)) {
                return *chance_.among(by_type[sought]);
            }
        }
        return *chance_.among(std::next(by_type.begin(), chance_.between(1, std::ssize(by_type)) - 1)->second);
    }

    void try_each(const LegalMoves& moves) {
        for (const Command& command : moves.commands) {
            last_ = command;
            Session copy(game(), Keep::nothing);
            require(copy.execute(command, nullptr).empty(), "a listed command was refused");
            require(check_game(copy.game()).empty(), "a listed command broke an invariant");
        }
    }

    PlaceParty anywhere() {
        const Cell cell{chance_.between(0, level_width - 1), chance_.between(0, level_height - 1)};
        return {{Whereabouts::dungeon, "maze", chance_.between(1, 2), cell, Direction::north}};
    }

    void bring_on_monsters(int scene) {
        if (game().mode() != Mode::exploring) regroup();
        if (game().encounter) send(EndEncounter{});
        if (game().mode() != Mode::exploring) send(anywhere());
        const auto monsters = shipped().monsters();
        const MonsterTemplate& kind = *monsters[(seed_ * scenes_in_a_game + scene) % monsters.size()];
        SpawnMonsters spawn{kind.id, {}, chance_.among({1, 2, 4, 11}), chance_.among({5, 5, 20, 60, 130})};
        if (chance_.one_in(3)) spawn.more_groups.push_back({chance_.among(monsters)->id, d4});
        if (send(spawn)) coverage_.monsters.insert(kind.id);
    }

    /// The referee ends whatever is going on, and finds the party somewhere new to be.
    void regroup() {
        if (game().encounter) send(EndEncounter{chance_.any<EncounterOutcome>()});
        if (count_where(game().party, [](const Creature& member) { return member.able(); }) < 2) {
            const std::string name = "recruit" + std::to_string(game().party.size());
            send(AddMember{sheet_of(random_character(chance_, name, chance_.between(1, 14)))});
        }
        send(chance_.one_in(5) ? PlaceParty{} : anywhere());
        if (chance_.one_in(8)) send(SpawnNpcParty{chance_.any<Tier>(), {}, chance_.among({5, 40})});
    }

    /// True if it was accepted.
    bool send(const CommandRef& command) {
        last_ = Command(command);
        if (verbose_) std::cerr << to_json(command) << '\n';
        ++coverage_.commands;
        const Rejections foreseen = dry_run(game(), command);
        // The whole state is slow to write, so most refusals are judged by the digest, and by the twin that never sees
        // them.
        const bool in_full = !foreseen.empty() && chance_.one_in(10);
        const auto snapshot = [&] { return in_full ? write_state(game()) : std::to_string(digest(game())); };
        const std::string before = snapshot();

        const CommandResult result = session_.execute(command);
        require(codes_of(foreseen) == codes_of(result.rejections), "the dry run disagrees");
        (result.accepted() ? coverage_.accepted : coverage_.refused).insert(command.kind().command_type);
        if (!result.accepted()) {
            require(result.events.empty() && snapshot() == before, "a rejection changed something");
            return false;
        }
        audit_state(game());
        const Stock stock_before = std::exchange(stock_, stock_of(game()));
        audit_goods(stock_before, stock_, command, result.events);
        follow_with_twin();
        return true;
    }

    /// The twin reads no events, and is now and then saved and loaded. Neither may make any difference.
    void follow_with_twin() {
        const std::vector<LoggedCommand>& log = session_.history()->commands;
        for (; followed_ < log.size(); ++followed_) twin_.execute(log[followed_].command, nullptr);
        require(digest(twin_.game()) == digest(game()),
                "a game that was loaded, or that reads no events, has diverged");
        if (!chance_.one_in(60)) return;
        wire::ReadContext context;
        twin_ = Session(read_save(wire::parse(write_save(twin_)), context).game(), Keep::nothing);
        require(write_state(twin_.game()) == write_state(game()), "saving and loading changed something");
    }

    std::uint64_t seed_;
    Coverage& coverage_;
    bool verbose_;
    Chance chance_{Dice(seed_, "random_play")};
    Session session_{random_game(chance_, seed_)};
    Session twin_{game(), Keep::nothing};
    std::size_t followed_ = 0;
    Stock stock_ = stock_of(game());
    std::optional<Command> last_;
};

}  // namespace

std::string play_at_random(std::uint64_t seed, Coverage& coverage, bool verbose) {
    RandomGame game(seed, coverage, verbose);
    try {
        game.play();
    } catch (const std::exception& error) {
        return std::string(error.what()) + "\nafter " + game.last();
    }
    return "";
}

}  // namespace tenfoot::test
