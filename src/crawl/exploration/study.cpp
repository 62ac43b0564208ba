#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

/// Learning spells, and preparing them.
namespace tenfoot {
namespace {

constexpr int turns_to_prepare = 6;
constexpr int days_with_a_mentor = 7;

struct LearnPlan {
    const Creature* student;
    const Spell* spell;
};

Checked<LearnPlan> check(const Game& game, const LearnSpell& command) {
    TF_TRY(student, able_member(game, command.character_id));
    TF_TRY(spell, check_learning(*student, command.spell_id, *game.catalog));
    if (game.rules.caster_requirements && !game.in_town()) return refuse(Why::book_needs_mentor);
    return LearnPlan{student, spell};
}

void apply(Game& game, const LearnPlan& plan) {
    learn(game, game[plan.student->handle], *plan.spell);
    if (!game.rules.caster_requirements || game.expedition.taught_until == game.clock) return;
    pass_rounds(game, days_with_a_mentor * rounds_per_day);
    game.expedition.taught_until = game.clock;
}

struct PreparePlan {
    const Creature* caster;
    std::vector<MemorizedSpell> spells;
};

Checked<PreparePlan> check(const Game& game, const PrepareSpells& command) {
    TF_TRY(caster, able_member(game, command.character_id));
    TF_REQUIRE(check_rested(game, *caster));
    TF_REQUIRE(check_unguarded(game));
    TF_TRY(spells, check_preparing(*caster, command.selections, *game.catalog));
    return PreparePlan{caster, std::move(spells)};
}

void apply(Game& game, PreparePlan& plan) {
    Creature& caster = game[plan.caster->handle];
    const bool shares_the_hour = game.expedition.studied_until == game.clock;
    caster.sheet.edit().slept = false;
    caster.sheet.edit().prepared_at = game.clock;
    prepare(game, caster, std::move(plan.spells));
    if (shares_the_hour) return;
    if (pass_turns(game, turns_to_prepare, Pace::resting) == turns_to_prepare)
        game.expedition.studied_until = game.clock;
}

}  // namespace

TF_HANDLE(LearnSpell)
TF_HANDLE(PrepareSpells)

}  // namespace tenfoot
