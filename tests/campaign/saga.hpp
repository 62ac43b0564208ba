#pragma once

#include "support/campaigns.hpp"
#include "support/characters.hpp"
#include "support/documents.hpp"
#include "support/script.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/save/replay.hpp"
#include "tenfoot/save/save.hpp"

namespace tenfoot::test {

inline Session reloaded(const Session& session) {
    wire::ReadContext context;
    return read_save(wire::parse(write_save(session)), context);
}

/// A game of a fighter, a cleric and a thief, whose ids are their classes'. After each command it must survive being
/// saved, and at the end it must replay.
struct Saga {
    explicit Saga(const wire::Json& document = small_campaign()) : session(start(document)) {}
    explicit Saga(Session begun) : session(std::move(begun)) {}
    ~Saga() {
        if (!replays) return;
        const Replay again = replay(reloaded(session));
        EXPECT_FALSE(again.divergence) << again.divergence->cause;
    }

    static Game start(const wire::Json& document) {
        Faults warnings;
        return new_game(open_adventure({document, "campaign"}, warnings),
                        {average("fighter"), average("cleric"), average("thief")}, 1);
    }

    /// The code of the refusal, or nothing.
    std::string_view attempt(const CommandRef& command) {
        result = session.execute(command);
        EXPECT_EQ(write_state(reloaded(session).game()), write_state(game()));
        return first_code(result.rejections);
    }
    template <class... Commands>
    void play(const Commands&... commands) {
        const auto one = [&](const CommandRef& command) {
            EXPECT_EQ(attempt(command), "") << command.kind().command_type;
        };
        (one(commands), ...);
    }
    void go_to(const Id& key) {
        play(BeginAdventure{key});
        if (game().mode() == Mode::returning) play(ResumeAdventure{});
    }
    void pass_days(int days) { play(AdvanceTime{days, TimeUnit::day}); }
    void kill(const Id& who) { play(SetCondition{who, Condition::dead}); }

    template <EventRecord E>
    std::vector<E> told() const {
        std::vector<E> found;
        for (const Event& event : result.events) {
            if (const E* record = event.as<E>()) found.push_back(*record);
        }
        return found;
    }
    const Game& game() const { return session.game(); }
    const Creature& member(const Id& id) const { return *game().find(id); }
    std::int64_t gold(const Id& id) const { return member(id).goods->coins.worth_gp(); }
    const std::vector<CampaignRun>& runs() const { return game().campaign->runs; }

    Session session;
    const PlayerView view{session.game()};
    CommandResult result;
    bool replays = true;
};

}  // namespace tenfoot::test
