#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/spells.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

/// Learning spells, and preparing them.
namespace tenfoot {
namespace {

constexpr int turns_to_prepare = 6;

struct LearnPlan {
    const Creature* student;
    const Spell* spell;
};

Checked<LearnPlan> check(const Game& game, const LearnSpell& command) {
    TF_TRY(student, able_member(game, command.character_id));
    TF_TRY(spell, check_learning(*student, command.spell_id, *game.catalog));
    return LearnPlan{student, spell};
}

void apply(Game& game, const LearnPlan& plan) { learn(game, game[plan.student->handle], *plan.spell); }

struct PreparePlan {
    const Creature* caster;
    std::vector<MemorizedSpell> spells;
};

Checked<PreparePlan> check(const Game& game, const PrepareSpells& command) {
    TF_TRY(caster, able_member(game, command.character_id));
    if (!caster->sheet->slept) return refuse(Why::memorize_needs_sleep, {{"character", caster->id}});
    TF_TRY(spells, check_preparing(*caster, command.selections, *game.catalog));
    return PreparePlan{caster, std::move(spells)};
}

void apply(Game& game, PreparePlan& plan) {
    Creature& caster = game[plan.caster->handle];
    caster.sheet.edit().slept = false;
    prepare(game, caster, std::move(plan.spells));
    pass_turns(game, turns_to_prepare);
}

}  // namespace

TF_HANDLE(LearnSpell)
TF_HANDLE(PrepareSpells)

}  // namespace tenfoot
