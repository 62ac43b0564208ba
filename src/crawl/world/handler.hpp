#pragma once

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/game.hpp"

/// Joins a command to its rules. Put it in `namespace tenfoot`, after these two, which stay private to their file:
///
///     Checked<Plan> check(const Game&, const Command&);   // No dice: a refusal cannot cost anything.
///     void apply(Game&, const Plan&);                     // It cannot refuse.
///
/// A `check` that has nothing to hand on returns `Rejections`, and its `apply` takes the command.
/// `check_in_mode` takes the mode to be right, so it must not overload `dry_run`, which does not.
#define TF_HANDLE(Name)                                                                 \
    [[gnu::noinline]] Rejections check_in_mode(const Game& game, const Name& command) { \
        return objections_of(check(game, command));                                     \
    }                                                                                   \
    [[gnu::noinline]] Rejections run(Game& game, const Name& command) {                 \
        auto verdict = check(std::as_const(game), command);                             \
        if (is_refusal(verdict)) return objections_of(std::move(verdict));              \
        apply(game, plan_of(verdict, command));                                         \
        return {};                                                                      \
    }

/// The same for a command that is never refused in its modes, and so has no `check`.
#define TF_HANDLE_ALWAYS(Name)                                          \
    Rejections check_in_mode(const Game&, const Name&) { return {}; }   \
    [[gnu::noinline]] Rejections run(Game& game, const Name& command) { \
        apply(game, command);                                           \
        return {};                                                      \
    }

/// Declares what either defines, for a rule that is made of other commands.
#define TF_DECLARE_HANDLER(Name)                                     \
    Rejections check_in_mode(const Game& game, const Name& command); \
    Rejections run(Game& game, const Name& command);

namespace tenfoot {

inline bool is_refusal(const Rejections& verdict) { return !verdict.empty(); }
inline Rejections objections_of(Rejections verdict) { return verdict; }
template <class C>
const C& plan_of(const Rejections&, const C& command) {
    return command;  // NOLINT(bugprone-return-const-ref-from-parameter): the command outlives its handler.
}

template <class Plan>
bool is_refusal(const Checked<Plan>& verdict) {
    return !verdict;
}
template <class Plan>
Rejections objections_of(Checked<Plan>&& verdict) {
    return std::move(verdict).rejections();
}
template <class Plan, class C>
Plan& plan_of(Checked<Plan>& verdict, const C&) {
    return *verdict;
}

/// The member with this id, in whatever state.
Checked<const Creature*> known_member(const Game& game, const Id& id);
/// The member with this id, who must be living and not helpless, and answer to the players.
Checked<const Creature*> able_member(const Game& game, const Id& id);

/// The same, who must have this skill and be fit to use it.
Checked<const Creature*> skilled_member(const Game& game, const Id& id, ThiefSkill skill,
                                        Why unskilled = Why::skill_lacking);

}  // namespace tenfoot
