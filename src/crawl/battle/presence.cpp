#include "crawl/battle/round.hpp"
#include "crawl/magic/casting.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"

/// What monsters do just by being there: songs and stenches, gazes and auras.
namespace tenfoot {
namespace {

/// The group's first able monster that has this mechanic, or null.
template <class Mechanic>
const Creature* first_with(const Game& game, const Group& group, std::optional<Mechanic> Mechanics::* mechanic) {
    return first_where(monsters_of(game, group), [&](const Creature& one) {
        return one.kind && one.able() && one.kind->mechanics.*mechanic && (!on_grid(game) || is_on_field(game, one));
    });
}

void suffer_aura(Game& game, const mechanic::Aura& aura, Creature& member, const Blow& blow) {
    const bool bare = aura.unarmoured_damage && !in_slot(*member.goods, Slot::armour);
    Faces faces;
    int amount = game.dice[Stream::combat].roll(bare ? *aura.unarmoured_damage : aura.damage, &faces);
    if (aura.beaten_off && member.able() && member.this_round.has(Moment::attacking)) amount /= 2;
    if (amount > 0) deal_damage(game, member, amount, faces, blow);
}

void meet_eyes(Game& game, const Creature& gazer, const Rank& members) {
    announce(game, gazer, "gaze");
    for (Creature* member : edit_all(game, members)) {
        if (!member->able() || member->now.conditions.has_any({Condition::blind, Condition::averted_eyes})) continue;
        afflict(game, *member, Affliction::petrification, {.save = SaveCategory::paralysis, .source = &gazer});
    }
}

}  // namespace

void exert_presence(Game& game, Group& group) {
    if (group.memory.has(GroupMemory::presence_felt)) return;
    const Creature* monster = first_with(game, group, &Mechanics::presence);
    if (!monster) return;
    const mechanic::Presence& presence = *monster->kind->mechanics.presence;
    if (feet_to(game, group) > presence.feet.value_or(feet_to(game, group))) return;
    // A charm that is felt from afar is a song.
    if (presence.affliction == Affliction::charm && is_silent(game, *monster)) return;
    group.memory.add(GroupMemory::presence_felt);
    announce(game, *monster, "presence");
    for (Creature& member : game.party()) {
        if (member.able() && (!on_grid(game) || is_on_field(game, member)))
            afflict(game, member, presence.affliction, {.save = presence.save, .source = monster});
    }
}

void shriek(Game& game, Group& group, ShriekWhen when) {
    const Creature& monster = first_of(game, group);
    if (!monster.kind || !monster.able() || group.memory.has(GroupMemory::shrieked)) return;
    const std::optional<mechanic::Shriek>& noise = monster.kind->mechanics.shriek;
    if (!noise || noise->when != when || is_silent(game, monster)) return;
    if (when == ShriekWhen::encounter && feet_to(game, group) > (is_lit(game) ? 60 : 30)) return;

    group.memory.add(GroupMemory::shrieked);
    announce(game, monster, "shriek");
    Dice& dice = game.dice[Stream::wandering];
    for (int rounds = dice.roll(noise->rounds); rounds > 0; --rounds) {
        if (dice.die(100) <= noise->percent) game.expedition.shrieked = true;
    }
}

void gaze_at_the_surprised(Game& game, const Group& group) {
    const Creature* gazer = first_with(game, group, &Mechanics::gaze);
    if (gazer && gazer->kind->mechanics.gaze->opening) meet_eyes(game, *gazer, every_rank(game));
}

void exert_gaze(Game& game, const Round& round, const Group& group) {
    const Creature* gazer = first_with(game, group, &Mechanics::gaze);
    if (!gazer || is_walled(group)) return;
    const mechanic::Gaze& gaze = *gazer->kind->mechanics.gaze;
    if (!(gaze.afar || in_reach(game, group)) || (round.monsters_free && gaze.opening)) return;

    Rank facing = gaze.afar ? every_rank(game) : front_rank(game, group);
    if (gaze.afar && on_grid(game))
        facing.erase_if([&](const Creature* member) { return !perceives(game, *member, *gazer); });
    const std::size_t all = facing.size();
    facing.erase_if(
        [](const Creature* member) { return member->able() && member->this_round.has(Moment::holds_mirror); });
    meet_eyes(game, *gazer, facing);

    // SRD, Basilisk: two times in six it catches its own eye in a mirror.
    if (facing.size() < all && game.dice[Stream::combat].die(6) <= 2)
        afflict(game, game[gazer->handle], Affliction::petrification, {.save = SaveCategory::paralysis});
}

void exert_auras(Game& game, const Group& group) {
    for (const Creature& monster : monsters_of(game, group)) {
        const mechanic::Aura* aura =
            monster.kind && monster.kind->mechanics.aura ? &*monster.kind->mechanics.aura : nullptr;
        if (!aura || !monster.able() || feet_to(game, group, monster) > aura->feet || is_walled(group)) continue;
        announce(game, monster, "aura");
        const Blow blow{.element = aura->element, .attacker = &monster};
        for (Creature* member : edit_all(game, aura->feet <= melee_feet ? front_rank(game, group) : every_rank(game))) {
            if (member->active() && feet_between(game, monster, *member) <= aura->feet &&
                is_exposed_to(game, *member, monster) && !absorbs(game, *member, blow))
                suffer_aura(game, *aura, *member, blow);
        }
    }
}

}  // namespace tenfoot
