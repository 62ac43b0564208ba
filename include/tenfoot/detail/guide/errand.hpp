#pragma once

#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/guide/page.hpp"
#include "tenfoot/detail/protocol/command.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"
#include "tenfoot/detail/protocol/places.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot::guide {

// clang-format off
TF_ENUM(Task,
        // Getting about.
        explore, go_to, home, step, set_out, travel, take_up, keep_running,
        // In battle.
        fight_on, auto_, run_away, take_advice,
        // On the spot.
        light_up, search, take_all, memorise, rest_until_healed, close_ranks, share_load, drop_change,
        // In town.
        buy, restock, outfit, sell, bank, recruit, unload);
// clang-format on

struct Errand {
    TF_RECORD(Errand, "A chore of several commands. Each is logged as if it had been sent alone.");
    TF_FIELD(Task, errand, "Which.") = Task::explore;
    TF_SPARSE(std::optional<PartyLocation>, to, "go_to: a cell of the party's map.");
    TF_SPARSE(std::optional<Hex>, hex, "travel: a hex of the party's chart.");
    TF_SPARSE(wire::Json, then, "go_to, travel: a command to send on arriving.");
    TF_SPARSE(std::optional<Direction>, direction, "step: which way. A door there is opened or forced.");
    TF_SPARSE(std::optional<Id>, dungeon_id, "set_out: where to. By default, the first.");
    TF_SPARSE(std::optional<Id>, adventure, "take_up: its key. With a dungeon_id, the party then goes in.");
    TF_SPARSE(std::optional<Id>, character_id,
              "buy: the buyer. memorise: one caster, and not all. auto: one member on a grid, and not the round.");
    TF_SPARSE(std::optional<Id>, item_id, "buy: the ware, or the animal.");
    TF_SPARSE(std::vector<PreparedSpell>, selections, "memorise: that caster's spells. By default, their usual ones.");
    TF_SPARSE(Text, name, "recruit: what they are called.");
    TF_SPARSE(std::optional<Id>, class_id, "recruit: their class. By default, any.");

    void validate(Faults& faults) const;
};

/// Why an errand ended: it is `done`; there is `news`; a new `door` is next; the way is `barred`; the party is in the
/// `dark`; a command was `refused`; the player `interrupted` it; or it has sent as many commands as one may.
TF_ENUM(Stop, done, news, door, barred, dark, refused, interrupted, too_long);

/// What came of a command or an errand.
struct Report {
    Rejections rejections;  ///< Why nothing at all was done.
    Events events;
    Page news;
    std::optional<Stop> stopped;  ///< Of an errand.

    bool accepted() const { return rejections.empty(); }
};

}  // namespace tenfoot::guide
