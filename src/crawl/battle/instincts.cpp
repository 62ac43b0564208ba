#include "crawl/battle/round.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/monsters.hpp"

/// What a group does by nature, before any of it chooses a blow.
namespace tenfoot {
namespace {

constexpr int summoned_at_feet = 20;
constexpr int startled_in_six = 3;

bool is_hurt(const Creature& monster) { return monster.hp < monster.max_hp; }

/// The skittish who have been wounded may bolt.
void startle(Game& game, const Group& group) {
    for (Creature& monster : monsters_of(game, group)) {
        const bool is_startled = is_hurt(monster) && monster.can_move() && !monster.frightened();
        if (is_startled && game.dice[Stream::monster_action].die(2) == 2) afflict(game, monster, Affliction::fear);
    }
}

void scatter(Game& game, Group& group, const mechanic::Timid& timid) {
    const int herd = static_cast<int>(group.members.size());
    if (group.memory.has(GroupMemory::scattered) || (timid.but_one_in && herd < 3)) return;
    group.memory.add(GroupMemory::scattered);
    int place = 0;
    for (Creature& monster : monsters_of(game, group)) {
        const bool stands_guard = timid.but_one_in && place++ % *timid.but_one_in == 0;
        if (!stands_guard && monster.able()) afflict(game, monster, Affliction::fear);
    }
}

bool is_free(const Creature& monster) {
    return monster.can_move() && !monster.frightened() && !monster.has(Condition::charmed);
}

bool stampedes(Game& game, Group& group, const mechanic::Stampede& stampede) {
    const Creature* leader = first_where(monsters_of(game, group), is_free);
    if (count_where(monsters_of(game, group), is_free) < stampede.band || is_walled(group) ||
        feet_to(game, group) - melee_feet > closing_rate(game, group, *leader) ||
        game.dice[Stream::monster_action].die(4) == 4)
        return false;

    announce(game, *leader, "stampede");
    if (!in_reach(game, group)) move_group(game, group, melee_feet);
    const MonsterAttack hooves{.name = "trample", .harm = stampede.damage};
    Creature& beast = game[leader->handle];
    for (Creature* victim : edit_all(game, front_rank(game, group))) {
        Attack attack{.natural = &hooves, .bonus = victim->is(Category::large) ? 0 : 4};
        deal_blow(game, beast, *victim, attack);
    }
    return true;
}

void call_help(Game& game, Group& group, const mechanic::CallsHelp& call) {
    const Creature* caller = first_where(monsters_of(game, group), is_free);
    // The summoned call nobody, or there would be no end of them.
    if (!caller || call.kinds.empty() || !is_among(game, call.terrains) || !any_of(monsters_of(game, group), is_hurt) ||
        group.memory.has_any({GroupMemory::called_help, GroupMemory::summoned}))
        return;
    group.memory.add(GroupMemory::called_help);
    announce(game, *caller, "calls_help");

    Dice& dice = game.dice[Stream::monster_action];
    const std::size_t which = call.kinds.size() > 1 ? dice.pick(call.kinds.size()) : 0;
    int count = 0;
    for (int calls = call.each ? count_where(monsters_of(game, group), is_free) : 1; calls > 0; --calls)
        count += which < call.numbers.size() ? dice.roll(call.numbers[which]) : 1;
    const Rounds due = game.clock + std::max(1, dice.roll(call.rounds));
    const MonsterTemplate* kind = game.catalog->monster(call.kinds[which]);
    if (kind && count > 0) game.encounter->battle->summons.push_back({kind, std::min(count, limits::monsters), due});
}

}  // namespace

bool follow_instincts(Game& game, Group& group) {
    const Mechanics& nature = first_of(game, group).kind->mechanics;
    if (nature.skittish) startle(game, group);
    if (group.broken) return false;
    if (nature.calls_help) call_help(game, group, *nature.calls_help);
    if (nature.stampede && stampedes(game, group, *nature.stampede)) return true;
    if (nature.timid) scatter(game, group, *nature.timid);
    return false;
}

[[gnu::cold]] void answer_summons(Game& game) {
    std::vector<Summons>& summons = game.encounter->battle->summons;
    const auto is_due = [&](const Summons& called) { return called.due <= game.clock; };
    for (const Summons& called : summons) {
        if (!is_due(called) || !any_present(game) || std::ssize(game.foes()) >= limits::monsters) continue;
        Group& group = add_group(game, called.kind->seen_as().label());
        group.memory.add(GroupMemory::summoned);
        for (int made = 0; made < called.count; ++made) enlist(game, group, spawn_monster(game, *called.kind));
        join_encounter(game, group, summoned_at_feet);
    }
    std::erase_if(summons, is_due);
}

[[gnu::cold]] bool startles_party(Game& game, Group& group) {
    if (!drop_disguise(game, group) || game.encounter->battle->party_free_round) return false;
    const int roll = game.dice[Stream::encounter].die(6);
    game.emit(SurpriseRolledEvent{Side::party, startled_in_six, roll, roll <= startled_in_six});
    return roll <= startled_in_six;
}

}  // namespace tenfoot
