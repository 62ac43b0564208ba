#pragma once

#include "tenfoot/crawl/session.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/guide/page.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/text/narrator.hpp"

/// Which of a command's events are worth telling, in what order and in what tone.
namespace tenfoot::guide {

struct News {
    Page page;
    bool matters = false;  ///< A walk should stop for it.
};

/// How one command is to be told.
struct Telling {
    bool with_dice = false;
    bool quietly = false;     ///< It is part of a chore, so leave out what was only to be expected.
    bool new_ground = false;  ///< It took the party to a cell that it had not stood on.
};

/// The narrator must have observed the events.
News tell_news(Session& session, const Narrator& narrator, std::span<const Event> events, const Telling& telling);

Passage room_passage(const RoomView& room);

template <class... Kinds>
bool is_any(const Event& event) {
    return (... || (event.as<Kinds>() != nullptr));
}

/// The events that the players should hear of, in order.
using Newsworthy = std::vector<const Event*>;
Newsworthy sift(std::span<const Event> events, const PlayerView& view, const Notebook& notes, const Telling& telling);

/// The upkeep of a journey, for which a walk does not stop.
bool is_routine(const Event& event);

bool is_ours(const PlayerView& view, const Id& creature);

/// The passage that closes a fight: who was beaten, for how much XP, and what they left.
Passage summary_of_fight(const Game& game, std::span<const Event> events);

}  // namespace tenfoot::guide
