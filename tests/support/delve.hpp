#pragma once

#include <gtest/gtest.h>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::test {

using enum Direction;

/// A third-level character of 20 hit points and no modifiers, whose id is its class's. A magic item in its pack has
/// its kind's id for its own.
Creature adventurer(const Id& class_id, std::initializer_list<Id> pack = {});

struct Setting {
    /// JSON members of level 1 of the dungeon `crypt`, which is 12 by 3. Row 0 is a corridor, with the entrance at its
    /// west end, and nothing wanders. Edges are added to those; any other member replaces the default. Level 2 is bare.
    std::string level;
    /// JSON members of the adventure.
    std::string adventure;
    /// A fighter and a thief, if empty.
    std::vector<Creature> party;
    Ruleset rules;
    std::shared_ptr<const Catalog> catalog;
};

/// A game that begins on the entrance, with the interpreter listening. The invariants are checked after each command.
class Delve {
public:
    explicit Delve(Setting setting = {});

    /// Plays a command on exactly these dice. It gives what the players are told, as the last two words of each
    /// event's code, or `refused` and the last two words of the rejection's.
    std::string play(const CommandRef& command, std::initializer_list<int> faces = {});
    /// The same, on the seed's dice.
    std::string roll(const CommandRef& command);
    /// Walks, with no dice, and gives what the last step told.
    std::string walk(Direction direction, int steps = 1);
    std::string place(Cell cell);
    std::string go_to_town();
    /// Grants a torch and a tinder box, and lights it.
    void light_torch(const Id& bearer = "fighter");
    void afflict(const Id& who, Condition condition, std::optional<int> turns = {});

    /// The last command's events of one type.
    template <EventRecord E>
    std::vector<E> all() const {
        std::vector<E> found;
        for (const Event& event : result.events) {
            if (const E* record = event.as<E>()) found.push_back(*record);
        }
        return found;
    }
    template <EventRecord E>
    E first() const {
        return all<E>().at(0);
    }
    /// A text parameter of the last command's rejection.
    std::string refusal(std::string_view key) const;

    const Game& game() const { return session.game(); }
    const Creature& member(const Id& id) const { return *game().find(id); }
    std::int64_t count(const Id& who, const Id& item) const { return count_of_kind(*member(who).goods, item); }
    Cell cell() const { return game().position()->cell; }
    /// The door on the west side of this cell of the corridor.
    DoorState door(int x) const;

    Session session;
    CommandResult result;

protected:
    /// Checks the invariants, and gives `result` as `play` does.
    std::string check_and_tell() const;
};

/// A `set_door_state` for the door on the west side of this cell of the corridor.
SetDoorState west_door(int x);

}  // namespace tenfoot::test
