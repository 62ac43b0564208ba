#pragma once

#include "analysis/drawing/clauses.hpp"

/// A list of actions, compiled to triggers.
namespace tenfoot::drawing {

/// What one trigger can do: tell something, and then issue commands, if its conditions hold.
struct Beat {
    Place place;
    std::vector<Json> conditions = {};
    Json journal = {};
    std::vector<Json> commands = {};
};
using Beats = std::vector<Beat>;

class Script {
public:
    /// `name` is the author's words for what sets it off.
    Script(Scope& scope, std::string name, bool has_actor)
        : scope_(scope), name_(std::move(name)), has_actor_(has_actor) {}

    /// The actions after a block's colon. True if the last of them took the lines under the block as its rows.
    bool add_inline(const Block& owner);
    /// An action on a line of its own.
    void add(const Block& action);
    /// Reads all of a block that may have both actions and clauses.
    void read(const Block& owner, Json& record, Clauses clauses);
    void add_command(Json command);

    Beats& beats() { return beats_; }
    /// Adds the triggers to the payload. `first` has the pattern, and whatever else its author gave.
    void publish(Json first);

private:
    Script branch(const Block& owner) const;
    void add_words(const Block& action, Words words, std::span<const Block> under);
    void add_roll(Words dice, std::span<const Block> rows);
    void add_choice(const Block& choice);
    void add_save(Words save, Beats on_failure);
    /// False unless it is `save SAVE or ACTION`, and the action is no effect.
    bool add_averted_action(const Block& action, Words words, std::span<const Block> under);
    /// `flag` is true if the first are to happen, and is left false.
    void add_branches(const Text& flag, Place place, Beats beats, Beats otherwise);
    void add_beat(Beat beat);
    /// Adds beats that happen only if the conditions hold now, whatever they then change.
    void add_guarded(Beats beats, const Json& conditions, Beats otherwise = {});
    Json victory(const Json& win);

    Scope& scope_;
    std::string name_;
    bool has_actor_;
    Beats beats_;
    /// An `if` or a `save`, which waits to see whether an `else` follows.
    struct Choice {
        Json conditions;
        Beats beats;
        Text failed_flag = {};  ///< A save's, in place of conditions.
    };
    std::optional<Choice> open_choice_;
    void close_choice(Beats otherwise = {});
};

Json set_flag(const Text& flag, Json value, Place place);
/// `wrong: ACTIONS`, under the riddle whose right answer is `pattern`.
void publish_wrong_answer(Scope& scope, const Block& wrong, Json pattern, const std::string& name);

}  // namespace tenfoot::drawing
