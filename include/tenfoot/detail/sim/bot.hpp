#pragma once

#include <functional>
#include <memory>

#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/view.hpp"

/// Programs that play, from the players' seat.
namespace tenfoot {

/// All that a bot can see and do.
class Table {
public:
    virtual ~Table() = default;

    const PlayerView& view() const { return view_; }
    /// Sends a player's command. Throws `std::invalid_argument` for a referee's.
    virtual Rejections play(const CommandRef& command) = 0;
    /// The same, for when it does not matter why it is refused. True if it was accepted.
    bool offer(const CommandRef& command) { return play(command).empty(); }
    /// The players' events of the last command, if the bot `reads_events`.
    virtual std::span<const Event> news() const = 0;

    std::string view_json() const { return player_view_json(*game_); }
    std::string legal_json() const { return tenfoot::legal_json(*game_); }
    LegalMoves legal() const { return legal_moves(*game_); }
    std::vector<BattleDeclaration> legal_orders(const Id& member) const {
        return tenfoot::legal_orders(*game_, member);
    }
    bool allows(const BattleDeclaration& order) const { return check_declaration(*game_, order).empty(); }
    std::vector<PreparedSpell> suggested_spells(const Id& member) const {
        return tenfoot::suggested_spells(*game_, member);
    }

    /// The dungeon that the bot is to try; empty if it may go anywhere.
    virtual const Id& dungeon() const = 0;
    /// For the bot's own choices. The game's dice are not touched.
    virtual Dice& dice() = 0;
    /// Ends the run: retired if the party is in town, and otherwise stalled. Reports count each `reason`.
    virtual void give_up(std::string_view reason) = 0;

protected:
    explicit Table(const Game& game) : game_(&game), view_(game) {}

private:
    const Game* game_;
    PlayerView view_;
};

/// Each thread has a bot of its own, which plays one run after another.
class Bot {
public:
    virtual ~Bot() = default;
    /// Forgets the last run, so that no run depends on another.
    virtual void begin() {}
    /// Sends a command or a few, or gives up. It is called until the run is over.
    virtual void act(Table& table) = 0;
    /// Events cost time, so they are made only for a bot that says that it wants them.
    virtual bool reads_events() const { return false; }
};

using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// `stand` attacks whatever is in reach, and otherwise holds. `random` picks from the legal list. `reckless` explores,
/// loots and fights everything. `careful` also weighs the odds, parleys, flees, rests and goes home.
TF_ENUM(BotKind, careful, reckless, stand, random);

std::unique_ptr<Bot> make_bot(BotKind kind);

}  // namespace tenfoot
