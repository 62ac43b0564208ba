#include "tenfoot/core/turning.hpp"

#include "crawl/encounter/encounter.hpp"
#include "crawl/handler.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/protocol/magic_commands.hpp"

namespace tenfoot {
namespace {

struct TurningPlan {
    const Creature* cleric;
};

Checked<TurningPlan> check(const Game& game, const TurnUndead& command) {
    if (game.encounter->chase) return refuse(Why::turning_mid_pursuit);
    TF_TRY(cleric, able_member(game, command.character_id));
    TF_REQUIRE(check_turner(*cleric));
    return TurningPlan{cleric};
}

void apply(Game& game, const TurningPlan& plan) {
    turn_the_undead(game, game.edit(*plan.cleric));
    provoke(game, EncounterOutcome::turned);
}

}  // namespace

void turn_the_undead(Game& game, Creature& cleric) {
    if (!check_turner(cleric).empty()) return;
    Creatures candidates;
    for (const Group& group : game.encounter->groups) {
        for (Creature& monster : monsters_of(game, group)) {
            if (!group.left && monster.living() && !monster.has(Condition::turned)) candidates.push_back(&monster);
        }
    }
    turn_undead(game, cleric, candidates);
    release_marked(game, cleric.id, {Mark::invisibility});
}

TF_HANDLE(TurnUndead)

}  // namespace tenfoot
