#pragma once

#include <functional>
#include <memory>

#include "tenfoot/detail/habits/player.hpp"

/// Programs that play, from the players' seat.
namespace tenfoot {

/// All that a bot can see and do.
class Table : public Player {
public:
    /// The players' events of the last command, if the bot `reads_events`.
    virtual std::span<const Event> news() const = 0;

    /// The dungeon that the bot is to try; empty if it may go anywhere.
    virtual const Id& dungeon() const = 0;
    /// A town on the map, if the bot is only to go there.
    virtual std::optional<Hex> destination() const { return std::nullopt; }
    /// For the bot's own choices. The game's dice are not touched.
    virtual Dice& dice() = 0;
    /// Ends the run: retired if the party is in town, and otherwise stalled. Reports count each `reason`.
    virtual void give_up(std::string_view reason) = 0;

protected:
    using Player::Player;
};

/// Each thread has a bot of its own, which plays one run after another.
class Bot {
public:
    virtual ~Bot() = default;
    /// Forgets the last run, so that no run depends on another.
    virtual void begin() {}
    /// Sends a command or a few, or gives up. It is called until the run is over.
    virtual void act(Table& table) = 0;
    /// Events cost time, so they are made only for a bot that wants them. It is asked before each command.
    virtual bool reads_events() const { return false; }
};

using BotFactory = std::function<std::unique_ptr<Bot>()>;

/// `stand` attacks whatever is in reach, and otherwise holds. `random` picks from the legal list. `reckless` explores,
/// loots and fights everything. `careful` also weighs the odds, parleys, flees, rests and goes home. `tactician` is
/// `careful` that looks ahead in battle.
TF_ENUM(BotKind, careful, reckless, stand, random, tactician);

std::unique_ptr<Bot> make_bot(BotKind kind);

}  // namespace tenfoot
