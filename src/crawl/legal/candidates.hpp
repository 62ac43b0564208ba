#pragma once

#include <ranges>

#include "crawl/legal/listing.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/session.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {

/// Each candidate is checked against the whole party, so to list them for all of a vast one would take the square.
template <class Range>
auto listed(Range&& range) {
    return std::forward<Range>(range) | std::views::take(limits::listed);
}

TF_COMMANDS(TF_DECLARE_HANDLER)

/// Passes on those of the commands offered to it that are wanted, and would be accepted. They are the engine's own, so
/// their bounds need no checking.
struct Sieve {
    const Game& game;
    const CommandSink& sink;
    CommandKinds wanted;
    Mode mode = game.mode();

    /// Whether any of these is worth making.
    template <CommandRecord... C>
    bool wants() const {
        return (wants(C::command_kind) || ...);
    }
    bool wants(const CommandKind& kind) const { return wanted.has(kind.tag) && kind.allowed_modes.has(mode); }

    /// For one that is known to be legal.
    void keep(const CommandRef& command) const {
        if (wants(command.kind())) sink(command);
    }
    template <CommandRecord C>
    void offer(const C& command) const {
        if (wants<C>() && check_in_mode(game, command).empty()) sink(command);
    }
    /// As `offer`, and says whether it is legal, wanted or not.
    template <CommandRecord C>
    [[nodiscard]] bool try_out(const C& command) const {
        const bool legal = C::command_kind.allowed_modes.has(mode) && check_in_mode(game, command).empty();
        if (legal) keep(command);
        return legal;
    }
};

/// One way to use a spell or an item, which may or may not be legal.
struct MagicChoice {
    std::optional<Id> item;  ///< Absent for a spell from memory.
    std::optional<Id> spell;
    std::optional<Text> mode;
    bool reversed = false;
    std::vector<Id> targets;
    /// Tried only if the one before, which aims at nothing, was refused.
    bool fallback = false;
};

/// Built from what the players know of the member's spells and items.
std::vector<MagicChoice> magic_choices(const Game& game, const Creature& member);

/// Calls `offer(choice)`, which says whether it was legal, for each choice that is worth trying.
template <class Offer>
void offer_magic(const Game& game, const Creature& member, Offer offer) {
    bool settled = false;
    for (const MagicChoice& choice : magic_choices(game, member)) {
        if (!choice.fallback) {
            settled = offer(choice);
        } else if (!settled) {
            offer(choice);
        }
    }
}

void list_allies(const Sieve& sieve, const PlayerView& view);
void list_campaign(const Sieve& sieve, const PlayerView& view);
void list_outdoors(const Sieve& sieve, const PlayerView& view);
std::vector<MemberOrders> list_rounds(const Sieve& sieve);
void list_tactics(const Sieve& sieve);
bool faces_a_gaze(const Game& game);

// What the players know (secrets.cpp).

inline bool is_in_the_book(const MonsterTemplate& kind) { return Catalog::standard()->monster(kind.id) == &kind; }
/// Leaves a copy of a member with only the magic that has been identified. It must then be refreshed.
void forget_secrets_of_goods(Creature& member);

}  // namespace tenfoot
