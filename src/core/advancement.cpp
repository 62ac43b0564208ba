#include "tenfoot/core/advancement.hpp"

#include "catalog/combat_tables.hpp"
#include "core/abilities.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/advancement_events.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot {
namespace {

Visibility visibility_of_sheet(const Creature& character) {
    return character.controller == Controller::referee ? Visibility::referee : Visibility::player;
}

void gain_level(Scene& scene, Creature& character, const HitPointGain& gain) {
    scene.emit(CharacterLeveledUpEvent{character.id, character.level, character.level + 1, gain.amount, gain.roll,
                                       gain.roll.has_value(), character.character_class->at(character.level + 1).title},
               visibility_of_sheet(character));
    ++character.level;
    character.max_hp += gain.amount;
    if (character.living()) character.hp += gain.amount;
    refresh(character);
}

void lose_level(Scene& scene, Creature& character) {
    const int loss = roll_hit_point_gain(character, character.level, scene.dice[Stream::advancement]).amount;
    --character.level;
    character.max_hp = std::max(1, character.max_hp - loss);
    if (character.hp > 0) character.hp = std::max(1, character.hp - loss);
    limit_lasting_wounds(character);
    refresh(character);
}

void forget_surplus_spells(const Scene& scene, Creature& caster) {
    const ClassLevel& row = caster.character_class->at(caster.level);
    for (std::size_t i = caster.sheet->memorized.size(); i-- > 0;) {
        const auto [spell, reversed] = caster.sheet->memorized[i];
        const int level = spell->level;
        const int held =
            count_where(caster.sheet->memorized, [&](const auto& other) { return other.spell->level == level; });
        if (held <= row.slots(level)) continue;
        std::vector<MemorizedSpell>& memorized = caster.sheet.edit().memorized;
        memorized.erase(memorized.begin() + static_cast<std::ptrdiff_t>(i));
        scene.emit(SpellForgottenEvent{caster.id, spell->id, reversed});
    }
}

}  // namespace

int xp_bonus_percent(const Creature& character) {
    const XpTier* earned = first_where(character.character_class->xp_tiers, [&](const XpTier& tier) {
        return all_of(values_of<Ability>,
                      [&](Ability one) { return character.sheet->scores[one] >= tier.minimums[one]; });
    });
    return earned ? earned->percent : 0;
}

HitPointGain roll_hit_point_gain(const Creature& character, int level, Dice& dice) {
    const CharacterClass& calling = *character.character_class;
    const ClassLevel& row = calling.at(level);
    const ClassLevel& below = calling.at(level - 1);
    if (row.hit_dice == below.hit_dice) return {row.hit_point_bonus - below.hit_point_bonus};
    const int roll = dice.die(calling.hit_die);
    const int con = row.con_applies ? ability_modifier(character.sheet->scores[Ability::con]) : 0;
    return {std::max(1, roll + con) + row.hit_point_bonus - below.hit_point_bonus, roll};
}

void start_at_level(Creature& novice, int level, Dice& dice) {
    const CharacterClass& calling = *novice.character_class;
    while (novice.level < std::min(level, calling.max_level())) {
        novice.max_hp += roll_hit_point_gain(novice, ++novice.level, dice).amount;
    }
    novice.hp = novice.max_hp;
    novice.sheet.edit().xp = calling.at(novice.level).xp;
    refresh(novice);
}

void award_xp(Scene& scene, Creature& character, Xp award) {
    const CharacterClass& calling = *character.character_class;
    const Xp modified = award * (100 + xp_bonus_percent(character)) / 100;
    const int next = character.level + 1;
    const Xp ceiling = next < calling.max_level() ? calling.at(next + 1).xp - 1 : limits::wealth;
    const Xp kept = std::min(modified, std::max<Xp>(0, ceiling - character.sheet->xp));
    character.sheet.edit().xp = std::min(character.sheet->xp + modified, ceiling);

    const bool rises = next <= calling.max_level() && character.sheet->xp >= calling.at(next).xp;
    scene.emit(XpAwardedEvent{character.id, award, modified, rises ? next : character.level,
                              kept < modified ? std::optional(kept) : std::nullopt},
               visibility_of_sheet(character));
    if (rises) gain_level(scene, character, roll_hit_point_gain(character, next, scene.dice[Stream::advancement]));
}

void drain_levels(Scene& scene, Creature& character, int levels, DrainedXp xp,
                  const std::optional<Text>& spawn_consequence) {
    using Report = LevelDrainedEvent;
    const int level_before = character.level;
    const int max_hp_before = character.max_hp;
    while (character.level > std::max(1, level_before - levels)) lose_level(scene, character);
    const int hp_lost = max_hp_before - character.max_hp;

    if (levels >= level_before) {
        character.sheet.edit().xp = 0;
        scene.emit(Report{Report::slain, character.id, level_before, 0, hp_lost, std::nullopt, spawn_consequence});
        kill(scene, character);
        return;
    }
    const CharacterClass& calling = *character.character_class;
    const Xp least = calling.at(character.level).xp;
    character.sheet.edit().xp = xp == DrainedXp::halfway ? (least + calling.at(level_before).xp) / 2 : least;
    scene.emit(Report{Report::drained, character.id, levels, character.level, hp_lost, character.sheet->xp});
    report_hit_points(scene, character);
    forget_surplus_spells(scene, character);
}

Xp xp_value(const Creature& foe) {
    if (foe.sheet->counted) return 0;
    // A monster has XP of its own only when it has divided, and is still worth what it was.
    return foe.is_monster() ? std::max(foe.kind->xp, foe.sheet->xp) : xp_for_hit_dice(foe.level);
}

}  // namespace tenfoot
