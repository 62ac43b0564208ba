#pragma once

#include <map>
#include <span>

#include "tenfoot/crawl/policy.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/crawl/notebook.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot {

class PlayerView;
class Session;

/// Why a command would be refused now. It rolls nothing and changes nothing, and `execute` always agrees with it.
Rejections dry_run(const Game& game, const CommandRef& command);

/// A cheap summary of a game, which almost any divergence changes. It is the same on every platform.
std::uint64_t digest(const Game& game);

struct CommandResult {
    Rejections rejections;
    Events events;  ///< The command's own, then everything that listeners caused.

    bool accepted() const { return rejections.empty(); }
};

/// Hears every accepted command's events. It changes the game only by executing commands of its own.
class Listener {
public:
    virtual ~Listener() = default;

    /// The name under which its state is saved.
    virtual Text key() const = 0;

    /// The types of event that it acts on. It is passed over after a command that has none of them, and events that
    /// nobody reads are not even made. It is asked once, as it is added.
    virtual EventTypes hears() const { return EventTypes::all(); }

    /// `state` is a JSON object, at first empty. The events that it returns join the log.
    virtual Events hear(Session& session, std::span<const Event> events, wire::Json& state) = 0;
};

struct LoggedCommand {
    Command command;
    std::uint64_t digest = 0;  ///< Of the game after it, before any listener acted.
    Text policies;             ///< `Policies::describe()` for a command that could have used them.
};

/// What has happened. No rule reads it.
struct History {
    std::shared_ptr<const Game> start;  ///< The game before the first of `commands`.
    std::vector<LoggedCommand> commands;
    Events events;
    /// The logs that came with an imported save, kept as they were written; or null.
    std::shared_ptr<const wire::Json> imported;
};

enum class Keep : std::uint8_t { history, nothing };

/// A log already has the commands that triggers and quests issued, so whatever plays one again turns them off.
enum class Triggers : std::uint8_t { on, off };

/// A running game, with its listeners, policies and history. One thread at a time may use it. A copy shares the
/// listeners and policies, and nothing else.
class Session {
public:
    explicit Session(Game game, Keep keep = Keep::history, Triggers triggers = Triggers::on);

    /// A command that breaks a bound of its fields throws, as it would if read from JSON, and changes nothing.
    CommandResult execute(const CommandRef& command);

    /// The same, with the events appended to `events`. If that is null, and no history or listener wants them, they
    /// cost nothing.
    Rejections execute(const CommandRef& command, Events* events);

    Rejections check(const CommandRef& command) const { return dry_run(game_, command); }

    const Game& game() const { return game_; }

    /// A copy whose dice all come from `seed` from here on, so that it cannot foresee this game's. It still has every
    /// other secret. Its logs start afresh.
    Session fork(Seed seed) const;

    /// Starts again from `start` with another seed, keeping the listeners, the policies and the memory in use.
    void restart(const Game& start, Seed seed);

    /// Has all dice follow `script`, which must outlive its use; or none if it is null.
    void follow(DiceScript* script) { game_.dice.follow(script); }

    /// Listeners are heard in the order added, after the triggers. Throws `std::invalid_argument` if the key is taken.
    void add_listener(std::shared_ptr<Listener> listener);

    /// By key. The state of a listener that is not registered is kept, and saved again.
    std::map<Text, wire::Json>& listener_state() { return listener_state_; }
    const std::map<Text, wire::Json>& listener_state() const { return listener_state_; }

    /// The command whose rules are running, for a `DiceScript` to ask; or null. It is kept up only while the session
    /// has triggers, listeners, policies or a history.
    const CommandRef* running() const { return running_; }
    /// How many listeners' commands enclose the one being heard: 0 for a command from outside.
    int depth() const { return depth_ - 1; }

    /// How many commands listeners have issued since the last from outside.
    int issued() const { return issued_; }

    /// The cascade limit has been reached, so listeners' commands are ignored until the next from outside.
    bool cascade_cut() const { return issued_ > limits::cascade_commands; }

    Notebook& notebook() { return notebook_; }
    const Notebook& notebook() const { return notebook_; }

    Policies& policies() { return policies_; }
    const Policies& policies() const { return policies_; }

    /// Empty if none is kept.
    std::optional<History>& history() { return history_; }
    const std::optional<History>& history() const { return history_; }

    /// Forgets the logs, so that a replay starts from here.
    void compact();

    /// A moment to come back to, such as before a listener that may throw. It does not copy the logs.
    struct Checkpoint {
        Game game;
        std::map<Text, wire::Json> listener_state;
        std::size_t commands = 0;
        std::size_t events = 0;
        Notebook notebook;
    };
    Checkpoint checkpoint() const;
    /// Undoes all that has happened since, which must not include `compact` or `restart`.
    void rewind(Checkpoint checkpoint);

private:
    friend void add_interpreter(Session& session);

    Rejections run(const CommandRef& command, Events* events, const EventTypes& wanted);
    Rejections run_on_a_copy(const CommandRef& command, Events* events);
    Rejections run_and_tell(const CommandRef& command);
    void log(const CommandRef& command, const Events& heard, bool had_monsters);
    bool has_triggers() const;
    /// To the history, the callers, the triggers and the listeners. It leaves `heard` empty.
    void pass_on(Events& heard);
    void tell_listeners(Events& heard);
    void record(std::span<const Event> events);

    struct Turn;  // One level of nesting.
    struct Registered {
        std::shared_ptr<Listener> listener;
        EventTypes hears;
    };

    Game game_;
    std::optional<History> history_;
    Notebook notebook_;
    Policies policies_;
    Triggers triggers_;
    std::vector<Registered> listeners_;
    EventTypes heard_;  // By triggers, or by any of those.
    std::map<Text, wire::Json> listener_state_;

    Events spare_;                    // A buffer that is handed on from command to command.
    std::vector<Events*> audiences_;  // The results of the commands now running, outermost first.
    const CommandRef* running_ = nullptr;
    int depth_ = 0;
    int issued_ = 0;
};

/// One way that the open encounter might really be, going by what the players know: in a plain room, with new dice, and
/// with hidden hit points rolled afresh. It is for playing out, and not for saving. Throws `ContentValidationError` if
/// there is no encounter.
Session sample_battle(const PlayerView& view, Seed seed);

}  // namespace tenfoot
