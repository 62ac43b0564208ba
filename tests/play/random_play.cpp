#include "play/random_play.hpp"

#include "habits/grid_orders.hpp"
#include "play/audited_game.hpp"
#include "play/cycles.hpp"
#include "play/land.hpp"
#include "play/mischief.hpp"
#include "play/world.hpp"
#include "support/characters.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

constexpr int scenes_in_a_game = 6;

/// How one game is played. If every game had the same mix, what is common would always crowd out what is rare.
struct Mix {
    explicit Mix(Chance& chance)
        : scene_length(chance.among({16, 40, 80, 200})),
          invents_one_in(chance.among({3, 6, 30})),
          garbles_one_in(chance.among({5, 20})) {
        for (int& weight : weights) weight = chance.among({1, 1, 8, 64});
        for (const CommandTag lively :
             {CommandTag::EngageBattle, CommandTag::CastSpell, CommandTag::UseItem, CommandTag::MoveParty,
              CommandTag::EnterDungeon, CommandTag::SetOut, CommandTag::Travel}) {
            weights[static_cast<std::size_t>(lively)] *= 8;
        }
    }

    int scene_length;
    int invents_one_in;
    int garbles_one_in;
    /// By `CommandTag`.
    std::vector<int> weights = std::vector<int>(command_registry().size());
};

class RandomPlayer {
public:
    RandomPlayer(std::uint64_t seed, Coverage& coverage, bool verbose)
        : seed_(seed), coverage_(coverage), table_(random_game(chance_, seed), chance_, coverage, verbose) {}

    void play() {
        list_moves();
        for (int scene = 0; scene < scenes_in_a_game; ++scene) {
            const int entrance = chance_.between(mix_.scene_length / 4, mix_.scene_length * 3 / 4);
            for (int step = 0; step < mix_.scene_length; ++step) {
                step == entrance ? bring_on_monsters(scene) : take_a_step();
            }
            regroup();
            go_round_in_circles();
        }
        // Some games are won, and go on taking commands.
        if (chance_.one_in(4)) send(SetFlag{"won", true});
        for (int step = 0; step < 3; ++step) take_a_step();
        table_.audit_replay();
    }

    std::string last() const { return table_.last(); }

private:
    const Game& game() const { return table_.game(); }

    bool send(const CommandRef& command) {
        if (!table_.send(command)) return false;
        ++age_of_list_;
        const auto is_legal = [&](const Command& listed) { return dry_run(game(), listed).empty(); };
        // On a grid every move makes the rest stale.
        if (game().mode() != mode_of_list_ || (mode_of_list_ == Mode::tactical && age_of_list_ > 2) ||
            !any_of(moves_.commands, is_legal))
            list_moves();
        return true;
    }

    /// Listing costs as much as dozens of commands, so a list is used until it goes stale. That also sends what was
    /// legal a moment ago, as two players of one party would.
    void list_moves() {
        moves_ = legal_moves(game());
        mode_of_list_ = game().mode();
        age_of_list_ = 0;
        require(!moves_.commands.empty() || game().ending != Ending::none, "only a finished game has no legal command");
        if (chance_.one_in(200)) table_.try_each(moves_.commands);
        for (auto& alike : by_tag_) alike.clear();
        for (const Command& command : moves_.commands) {
            by_tag_[static_cast<std::size_t>(command.kind().tag)].push_back(&command);
        }
        if (!moves_.commands.empty() && ++lists_ % 8 == 0) list_one_kind();
    }

    /// It draws no chance, so the games are the same without it.
    void list_one_kind() const {
        const CommandKind& kind = moves_.commands[lists_ % moves_.commands.size()].kind();
        const std::vector<Command> few =
            legal_moves(game(), CommandKinds::named(std::array{Text(kind.command_type)})).commands;
        const auto is_same = [](const Command& one, const Command* other) { return to_json(one) == to_json(*other); };
        require(std::ranges::equal(few, by_tag_[static_cast<std::size_t>(kind.tag)], is_same),
                "the list of one kind is that part of the whole list");
    }

    void take_a_step() {
        if (moves_.commands.empty() || chance_.one_in(mix_.invents_one_in)) {
            if (const std::optional<Command> invented = invent_command(chance_, game())) send(*invented);
            return;
        }
        if (age_of_list_ > 30) list_moves();
        if (game().mode() == Mode::tactical && chance_.one_in(4)) return play_a_round_in_earnest();
        const Command command = choose();
        if (chance_.one_in(mix_.garbles_one_in)) {
            if (const std::optional<Command> mutant = mutate_command(chance_, game(), command)) send(*mutant);
        } else if (!send(command)) {
            require(age_of_list_ > 0, "a listed command was refused");
            if (chance_.one_in(5)) list_moves();
        }
    }

    /// Left to chance, few would ever come to blows on a grid, or get off it.
    void play_a_round_in_earnest() {
        struct Seat final : Player {
            explicit Seat(RandomPlayer& at) : Player(at.game()), player(at) {}
            Rejections play(const CommandRef& command) override {
                Rejections foreseen = view().check(command);
                player.table_.send(command);
                return foreseen;
            }
            RandomPlayer& player;
        } seat(*this);
        ResolveBattleRound plan;
        const bool runs = chance_.one_in(4);
        for (const Id& member : seat.view().encounter()->declarers()) {
            plan.declarations.push_back(
                runs ? BattleDeclaration{.character_id = member, .action = Action::move, .move = BattleMove::retreat}
                     : chance_.among(seat.legal_orders(member)));
        }
        play_grid_round(seat, plan);
        list_moves();
    }

    /// The mix picks a type of command, however many of it are listed.
    Command choose() {
        if (game().mode() == Mode::battle && !chance_.one_in(12)) {
            ResolveBattleRound round;
            for (const MemberOrders& member : moves_.declarations) {
                round.declarations.push_back(chance_.among(member.orders));
            }
            if (chance_.one_in(3)) std::ranges::reverse(round.declarations);
            return round;
        }
        const auto weight_of = [&](std::size_t tag) { return by_tag_[tag].empty() ? 0 : mix_.weights[tag]; };
        int total = 0;
        for (std::size_t tag = 0; tag < by_tag_.size(); ++tag) total += weight_of(tag);
        std::size_t tag = 0;
        for (int left = chance_.between(1, total); left > weight_of(tag); ++tag) left -= weight_of(tag);
        return *chance_.among(by_tag_[tag]);
    }

    void bring_on_monsters(int scene) {
        for (int tries = 0; tries < 10 && !modes::abroad.has(game().mode()); ++tries) {
            if (game().encounter) {
                send(EndEncounter{});
            } else {
                regroup();
            }
        }
        const auto monsters = shipped().monsters();
        const MonsterTemplate& kind = *monsters[(seed_ * scenes_in_a_game + scene) % monsters.size()];
        SpawnMonsters spawn{kind.id, {}, chance_.among({1, 2, 4, 11}), chance_.among({5, 5, 20, 60, 130})};
        if (chance_.one_in(3)) spawn.more_groups.push_back({chance_.among(monsters)->id, d4});
        if (send(spawn)) coverage_.monsters.insert(kind.id);
        if (game().rules.combat_mode == CombatMode::tactical && chance_.one_in(2)) send(random_field(chance_));
    }

    void go_round_in_circles() {
        const std::optional<Game> settled = with_accounts_settled(game());
        for (int tries = 0; settled && tries < 2; ++tries, ++coverage_.cycles)
            audit_cycle(*settled, random_cycle(chance_, *settled));
    }

    /// The referee ends whatever is going on, and finds the party somewhere new to be.
    void regroup() {
        if (game().encounter) send(EndEncounter{chance_.any<EncounterOutcome>()});
        if (count_where(game().party(), [](const Creature& member) { return member.able(); }) < 2) {
            const std::string name = "recruit" + std::to_string(game().party().size());
            send(AddMember{sheet_of(random_character(chance_, name, chance_.between(1, 14)))});
        }
        const bool above_ground = game().journey && !chance_.one_in(4);
        send(above_ground        ? random_placing_on_the_map(chance_)
             : chance_.one_in(5) ? PlaceParty{}
                                 : random_placing(chance_));
        const Id first = game().party().front().id;
        if (chance_.one_in(4)) send(AddFollower{first, chance_.among(shipped().monsters())->id});
        if (chance_.one_in(4)) send(SetRetainer{game().party().back().id, first, chance_.between(4, 12), 100, 50});
        if (chance_.one_in(8)) send(SpawnNpcParty{chance_.any<Tier>(), {}, chance_.among({5, 40})});
    }

    std::uint64_t seed_;
    Coverage& coverage_;
    Chance chance_{Dice(seed_, "random_play")};
    Mix mix_{chance_};
    AuditedGame table_;
    LegalMoves moves_;
    std::size_t lists_ = 0;
    std::vector<std::vector<const Command*>> by_tag_{command_registry().size()};
    Mode mode_of_list_ = Mode::town;
    int age_of_list_ = 0;  ///< In accepted commands.
};

}  // namespace

std::string play_at_random(std::uint64_t seed, Coverage& coverage, bool verbose) {
    RandomPlayer player(seed, coverage, verbose);
    try {
        player.play();
    } catch (const std::exception& error) {
        return std::string(error.what()) + "\nafter " + player.last();
    }
    return "";
}

}  // namespace tenfoot::test
