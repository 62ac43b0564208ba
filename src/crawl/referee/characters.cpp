#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"
#include "tenfoot/detail/protocol/ruling_events.hpp"

/// The referee's hand on a character's life, sheet and skills.
namespace tenfoot {
namespace {

Visibility audience_for(const Creature& member) {
    return is_open_book(member) ? Visibility::player : Visibility::referee;
}

Rejections check(const Game& game, const RaiseDead& command) {
    if (game.adventure->campaign && !game.campaign->open_run()) return refuse(Why::run_none_open);
    const Creature* corpse = game.find(command.target_id);
    return corpse && !corpse->living() ? Rejections{} : refuse(Why::ruling_not_dead, {{"target", command.target_id}});
}

void apply(Game& game, const RaiseDead& command) {
    Creature& corpse = *game.find(command.target_id);
    if (corpse.sheet->death) corpse.sheet.edit().death.reset();
    revive(game, corpse);
    if (command.hit_points > 1) {
        corpse.hp = std::min(command.hit_points, corpse.max_hp);
        limit_lasting_wounds(corpse);
        report_hit_points(game, corpse);
    }
    // An ending that the author wrote stands.
    if (game.ending == Ending::game_over && game.story->defeat.empty() && anyone_standing(game))
        game.ending = Ending::none;
}

Rejections check(const Game& game, const SetCharacter& command) {
    TF_TRY(member, known_member(game, command.character_id));
    const int least = member->character_class->first_level, most = member->character_class->max_level();
    if (!command.level || (*command.level >= least && *command.level <= most)) return {};
    return refuse(Why::ruling_no_such_level, {{"least", least}, {"most", most}});
}

int level_earned(const CharacterClass& calling, Xp xp) {
    int level = calling.first_level;
    while (level < calling.max_level() && xp >= calling.at(level + 1).xp) ++level;
    return level;
}

void change_level(Game& game, Creature& member, int level) {
    if (level < member.level) {
        // It goes as a drain does, but is told as a ruling.
        Events* const events = std::exchange(game.events, nullptr);
        drain_levels(game, member, member.level - level, DrainedXp::halfway);
        game.events = events;
    }
    while (member.level < level) {
        const int gain = roll_hit_point_gain(member, ++member.level, game.dice[Stream::advancement]).amount;
        member.max_hp = std::min(member.max_hp + gain, limits::number);
        if (member.living()) member.hp = std::min(member.hp + gain, member.max_hp);
        member.sheet.edit().xp = member.character_class->at(member.level).xp;
    }
}

void apply(Game& game, const SetCharacter& command) {
    Creature& member = *game.find(command.character_id);
    if (command.ability) member.sheet.edit().scores[*command.ability] = *command.score;
    if (command.name) member.sheet.edit().name = *command.name;
    if (command.alignment)
        (member.sheet->true_alignment ? member.sheet.edit().true_alignment : member.alignment) = command.alignment;
    if (command.level || command.xp)
        change_level(game, member, command.level ? *command.level : level_earned(*member.character_class, *command.xp));
    if (command.xp) member.sheet.edit().xp = *command.xp;
    if (command.max_hp) {
        if (member.living()) member.hp = std::max(1, member.hp + *command.max_hp - member.max_hp);
        member.max_hp = *command.max_hp;
        limit_lasting_wounds(member);
    }
    refresh(member);
    game.emit(
        CharacterSetEvent{member.id, member.level, member.sheet->xp, member.max_hp, command.ability, command.score},
        audience_for(member));
}

struct SkillPlan {
    const CallSkillCheck* command;
    Handle member;
    Chance chance;
};

Checked<SkillPlan> check(const Game& game, const CallSkillCheck& command) {
    TF_TRY(member, known_member(game, command.character_id));
    if (!member->able()) return refuse(Why::member_incapacitated, {{"character", member->id}});
    const Cover cover = game.outdoors() ? Cover::outdoors : Cover::dungeon;
    const Chance chance = command.skill == ThiefSkill::hear_noise        ? listen_chance(*member)
                          : command.skill == ThiefSkill::hide_in_shadows ? hide_chance(*member, cover)
                                                                         : skill_chance(*member, command.skill);
    if (chance.target <= 0) return refuse(Why::skill_lacking, {{"character", member->id}});
    return SkillPlan{&command, member->handle, chance};
}

void apply(Game& game, const SkillPlan& plan) {
    using enum ThiefSkill;
    Creature& member = game[plan.member];
    const ThiefSkill skill = plan.command->skill;
    const int target = plan.chance.target + plan.command->modifier;
    const int roll = game.dice[Stream::adjudication].die(plan.chance.sides);
    // SRD, Thief: the referee rolls for these, and the player is not told.
    const bool is_secret = EnumSet{hear_noise, hide_in_shadows, move_silently, find_remove_treasure_traps}.has(skill);
    game.emit(SkillCheckedEvent{member.id, skill, target, roll, roll <= target},
              is_secret ? Visibility::referee : audience_for(member));
    const int fall = skill == climb_sheer_surfaces && roll > target ? plan.command->feet / 2 : 0;
    if (fall >= 10) roll_damage(game, member, falling_damage(fall), Stream::adjudication);
}

}  // namespace

TF_HANDLE(RaiseDead)
TF_HANDLE(SetCharacter)
TF_HANDLE(CallSkillCheck)

}  // namespace tenfoot
