#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/core/rejection.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"

/// Retainers, companions, followers and animals: their coming, their pay and their going.
namespace tenfoot {

/// Notices what a command that began at this time has brought about for them (settling.cpp).
[[gnu::noinline]] void settle_allies(Game& game, Rounds began);

// Who they are (people.cpp).

/// Rolls and equips one of an author's people, or a stranger who is described in the same way.
Creature roll_person(Game& game, const Person& person, const std::optional<AbilityScores>& scores, Stream stream);
/// The first of the players' own characters who is alive, or null.
const Creature* first_character(const Game& game);
Checked<const Creature*> known_character(const Game& game, const Id& id);
Checked<const Creature*> known_retainer(const Game& game, const Id& id);
/// The id in the party of one of the adventure's characters, or null if they are not in it.

// Hiring (hiring.cpp).

const HiringHall& hiring_hall(const Game& game);
std::vector<ApplicantTerms> terms_of_applicants(const Game& game);
/// SRD, Ability Scores: whether CHA allows the member another retainer.
bool has_room_for_a_retainer(const Game& game, const Creature& employer);
/// The terms on which a new retainer serves this employer, with no pay.
Service new_service(const Game& game, const Creature& employer);

// Pay (pay.cpp).

void pay_wages(Game& game, Rounds days);
inline std::int64_t loyalty_bonus_cp(const Service& terms) {
    return std::max<std::int64_t>({1, terms.share_cp, terms.wage_cp_per_day});
}

// Loyalty (loyalty.cpp).

/// SRD, Retainers: 2d6, at or under their loyalty.
bool stays_loyal(Game& game, const Creature& retainer, LoyaltyCause cause, int modifier = 0);
void set_loyalty(Game& game, Creature& retainer, int loyalty);
void set_deserting(Game& game, Creature& retainer);
void set_reputation(Game& game, Creature& employer, int reputation);
void check_for_peril(Game& game);

// Leaving (leaving.cpp).

enum class Keeps : std::uint8_t { nothing, plain_gear, all_but_keys, everything };
/// Takes a member out of the party. `heir` is handed what they do not keep; by default their employer, or the first
/// character.
void leave_party(Game& game, Creature& member, LeaveReason reason, Keeps keeps, Creature* heir = nullptr);
/// Takes out of `goods` what the adventure may need, such as its keys.
Goods take_keys(const Game& game, Goods& goods);
/// Takes a creature out of the roster, with what lasts on it and what it kept up.
void strike_off(Game& game, Creature& creature);

// Bodies (burdens.cpp).

/// Takes a member out of the party, with what lasts on them.
Body set_aside(Game& game, Creature& member);
/// Leaves a corpse or a statue where the party is. Outside a town, a corpse's goods go on the pile.
void leave_lying(Game& game, Creature& member);

// Companions (companions.cpp), and followers (bonds.cpp).

void release_held_commands(Game& game);
/// A follower or an animal goes, and leaves whatever is the party's.
void part_with_follower(Game& game, Creature& follower, std::optional<FollowerEvent::Code> how);
/// Those whose bonds have ended go, or turn on the party.
void settle_bonds(Game& game, Rounds began);

}  // namespace tenfoot
