#include "tenfoot/core/skills.hpp"

#include "crawl/encounter/encounter.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/findings.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/damage.hpp"

/// Scouting, climbing and reading strange tongues.
namespace tenfoot {
namespace {

struct ScoutPlan {
    const Creature* scout = nullptr;
    const Area* room = nullptr;
};

Checked<ScoutPlan> check(const Game& game, const ScoutAhead& command) {
    TF_TRY(scout, skilled_member(game, command.character_id, ThiefSkill::move_silently));
    const Square& here = square_here(game);
    const Square* beyond = clear_way(game, level_here(game), here, command.direction);
    if (!beyond || !beyond->area || beyond->area == here.area)
        return refuse(Why::scout_no_room, {{"direction", command.direction}});
    if (!sees_in_dark(game, *scout)) TF_REQUIRE(check_light(game, *scout));
    return ScoutPlan{scout, beyond->area};
}

/// The scout sees the room either way, and cannot tell whether anyone heard.
void apply(Game& game, const ScoutPlan& plan) {
    const bool silent =
        detect(game, plan.scout, Sought::move_silently, skill_chance(*plan.scout, ThiefSkill::move_silently));
    if (is_at_home(game, *plan.room)) {
        game.dungeon.edit().record(*plan.room, Fact::heard);
        if (!silent) game.dungeon.edit().record(*plan.room, Fact::alerted);
    }
    Findings findings;
    look_into(game, *plan.room, findings);
    report_findings(game, plan.scout->id, name_of(Sense::sight), std::move(findings));
    spend_turn(game);
}

Checked<const Feature*> apparent_feature(const Game& game, const Id& id) {
    if (const Feature* feature = handled_feature(game, id)) return feature;
    return refuse(Why::feature_unknown, {{"feature", id}});
}

struct ClimbPlan {
    const Creature* climber = nullptr;
    const Feature* feature = nullptr;
};

Checked<ClimbPlan> check(const Game& game, const Climb& command) {
    TF_TRY(climber, able_member(game, command.character_id));
    if (!climber->has(Mark::airborne))
        TF_REQUIRE(skilled_member(game, climber->id, ThiefSkill::climb_sheer_surfaces).rejections());
    TF_TRY(feature, apparent_feature(game, command.feature_id));
    if (is_within_reach(game, *feature)) return refuse(Why::search_already_tried, {{"character", climber->id}});
    TF_REQUIRE(check_unguarded(game));
    return ClimbPlan{climber, feature};
}

void apply(Game& game, const ClimbPlan& plan) {
    Creature& climber = game[plan.climber->handle];
    const int feet = plan.feature->climb_feet;
    const std::optional<int> fall =
        climber.has(Mark::airborne) ? std::nullopt : climb(climber, feet, game.dice[Stream::exploration]);
    game.emit(
        ClimbEvent{fall ? ClimbEvent::fell : ClimbEvent::reached, climber.id, plan.feature->id, fall.value_or(feet)});
    if (fall) roll_damage(game, climber, falling_damage(*fall), Stream::exploration);
    if (!fall) game.dungeon.edit().record(*plan.feature, Fact::reached);
    spend_turn(game);
}

struct DecipherPlan {
    const Creature* reader = nullptr;
    const Feature* feature = nullptr;
    bool fluent = false;

    Attempt failure() const { return {Try::decipher, feature->index, {}, reader->id, reader->level}; }
};

Checked<DecipherPlan> check(const Game& game, const Decipher& command) {
    TF_TRY(reader, able_member(game, command.character_id));
    TF_TRY(feature, apparent_feature(game, command.feature_id));
    if (!feature->inscription) return refuse(Why::feature_unknown, {{"feature", feature->id}});
    TF_REQUIRE(check_light(game, *reader));
    const bool literate = score_row(reader->score(Ability::int_)).literacy != Literacy::illiterate;
    const bool fluent = reader->has(Mark::reads_languages) ||
                        (literate && contains(languages_of(*reader), feature->inscription->language));
    const DecipherPlan plan{reader, feature, fluent};
    if (fluent) return plan;
    if (read_languages_chance(*reader).target == 0 || reader->has(Condition::weakened))
        return refuse(Why::skill_lacking, {{"character", reader->id}});
    const Attempt* failed = game.dungeon->earlier(plan.failure());
    if (failed && reader->level <= failed->level) return refuse(Why::search_already_tried, {{"character", reader->id}});
    return plan;
}

void apply(Game& game, const DecipherPlan& plan) {
    if (plan.fluent || detect(game, plan.reader, Sought::read_languages, read_languages_chance(*plan.reader))) {
        game.emit(InscriptionEvent{InscriptionEvent::read, plan.reader->id, plan.feature->id,
                                   plan.feature->inscription->text});
    } else {
        game.dungeon.edit().record(plan.failure());
        game.emit(InscriptionEvent{InscriptionEvent::baffled, plan.reader->id, plan.feature->id});
    }
    pass_rounds(game, 1);
}

}  // namespace

TF_HANDLE(ScoutAhead)
TF_HANDLE(Climb)
TF_HANDLE(Decipher)

}  // namespace tenfoot
