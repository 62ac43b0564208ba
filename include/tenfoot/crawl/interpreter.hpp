#pragma once

#include "tenfoot/crawl/session.hpp"

namespace tenfoot {

/// Runs an adventure's triggers and quests. It keeps no state, and acts only by issuing commands stamped `trigger:ID`
/// or `quest:ID`, so a replay needs no interpreter. One may serve any number of sessions and threads.
class Interpreter final : public Listener {
public:
    /// Events nested deeper than this set off nothing but a note.
    static constexpr int deepest = 4;
    /// Whether the event is that note, for the trigger or quest with this stamp.
    static bool tells_of_cut_chain(const Event& event, const Text& stamp);

    Text key() const override { return "tenfoot.interpreter"; }
    bool attends(const Game& game) const override;
    Events hear(Session& session, std::span<const Event> events, wire::Json& state) override;
};

/// Registers the interpreter, if the session's adventure has any trigger or quest.
void add_interpreter(Session& session);

}  // namespace tenfoot
