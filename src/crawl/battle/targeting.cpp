#include "crawl/battle/round.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/monsters.hpp"

/// Whom a monster goes for in melee.
namespace tenfoot {
namespace {

std::size_t ward_band(const Creature& monster) {
    return monster.now.hit_dice <= 3 ? 0 : monster.now.hit_dice <= 5 ? 1 : 2;
}

/// Whether a scroll of protection holds this monster off the whole party.
[[gnu::noinline]] bool is_warded_off(const Game& game, const Creature& monster) {
    return any_of(game.effects, [&](const Effect& ward) {
        if (!ward.marks.has(Mark::monster_ward) || !monster.now.is.has_any(ward.against)) return false;
        const Creature* reader = game.find(ward.target);
        if (!reader || !reader->living()) return false;
        const std::size_t band = ward_band(monster);
        const auto* bands = ward.keeps<kept::Ward>();
        if (!bands || band >= bands->barred.size()) return true;
        int before_it = 0;
        for (const Creature& other : game.foes()) {
            if (other.handle == monster.handle) break;
            if (other.now.is.has_any(ward.against) && ward_band(other) == band) ++before_it;
        }
        return bands->barred[band] > before_it;
    });
}

/// A ward that has a radius is shared, and anyone in it can break it.
bool is_in_a_circle(const Game& game, const Id& member) {
    return any_of(game.effects, [&](const Effect& ward) {
        return ward.marks.has(Mark::evil_ward) && ward.feet > 0 && ward.target == member;
    });
}

bool is_protected_from(const Game& game, const Creature& member, const Creature& monster) {
    if (member.this_round.has(Moment::shows_symbol) && member.able() && shuns(monster, Bane::holy_symbol)) return true;
    if (!member.has(Mark::evil_ward) || !monster.is(Category::enchanted)) return false;
    return monster.alignment != member.alignment &&
           !any_of(game.encounter->battle->engagements, [&](const Engagement& engagement) {
               const bool is_theirs = engagement.member == member.id ||
                                      (is_in_a_circle(game, member.id) && is_in_a_circle(game, engagement.member));
               return is_theirs && engagement.monster == monster.id;
           });
}

bool escapes_notice(const Game& game, const Creature& member) {
    return member.has(Mark::shrunk) || (member.has(Mark::inconspicuous) && is_cloaked(game, member));
}

/// Such a monster would otherwise stand over one victim for ever.
bool draws_no_blood(const MonsterTemplate& kind) {
    return all_of(kind.attacks, [](const AttackRoutine& routine) {
        return all_of(routine.attacks, [](const MonsterAttack& attack) { return !attack.harm; });
    });
}

/// A monster takes its pick from the first of these that has anyone in it.
enum class Appeal : std::uint8_t { ordinary, helpless, unnoticed, charmed, stone, none };

[[gnu::noinline]] Appeal appeal_of(const Game& game, const Creature& member, const Creature& foe) {
    if (!can_see(foe, member) || member.has(Mark::swallowed) || is_protected_from(game, member, foe))
        return Appeal::none;
    if (member.has(Condition::petrified)) return Appeal::stone;
    if (member.has(Mark::captivated)) return Appeal::charmed;
    if (escapes_notice(game, member)) return Appeal::unnoticed;
    const bool spares = member.helpless() && foe.kind &&
                        (foe.kind->mechanics.spares_helpless || (on_grid(game) && draws_no_blood(*foe.kind)));
    return spares ? Appeal::helpless : Appeal::ordinary;
}

/// Whether the member has none of the things that `appeal_of` looks for, whoever the foe is.
bool is_ordinary(const Creature& member) {
    using enum Mark;
    return !member.now.marks.has_any({swallowed, evil_ward, captivated, shrunk, inconspicuous}) &&
           !member.now.conditions.has_any(Creature::helpless_conditions | Conditions{Condition::invisible}) &&
           !member.memory.has(Memory::hidden) && !member.this_round.has(Moment::shows_symbol);
}

/// The most appealing of those who have been offered.
struct Pool {
    Handles members;
    Appeal best = Appeal::stone;

    [[gnu::always_inline]] void offer(const Game& game, const Creature& member, const Creature& foe) {
        const Appeal appeal = is_ordinary(member) ? Appeal::ordinary : appeal_of(game, member, foe);
        TF_ASSERT_SLOW(appeal == appeal_of(game, member, foe));
        if (appeal > best) return;
        if (appeal < best) members.clear();
        best = appeal;
        members.push_back(member.handle);
    }

    void narrow_to(const Game& game, Prey prey) {
        const auto is_passed_over = [&](Handle handle) {
            const Creature& member = game[handle];
            if (prey == Prey::metal_clad)
                return !any_of(member.goods->items,
                               [](const Item& item) { return item.slot == Slot::armour && item.is(ItemTrait::metal); });
            return prey == Prey::wounded ? member.hp == member.max_hp
                                         : member.character_class && member.character_class->small;
        };
        if (!all_of(members, is_passed_over)) members.erase_if(is_passed_over);
    }
};

/// SRD, Conjure Elemental: one that has broken free makes for its master, if it can reach them.
[[gnu::cold, gnu::noinline]] void reckon_with_followers(const Game& game, const Creature& foe, Pool& pool) {
    for (const Creature* follower : followers_in_front(game)) pool.offer(game, *follower, foe);
    const auto is_no_old_enemy = [&](Handle handle) { return !hates(foe, game[handle]); };
    if (game.rules.monster_tactics && !all_of(pool.members, is_no_old_enemy)) pool.members.erase_if(is_no_old_enemy);
    const Creature* master = foe.sheet->bond ? master_of(game, foe) : nullptr;
    if (master && appeal_of(game, *master, foe) <= Appeal::helpless && master->feet == 0)
        pool = {{master->handle}, Appeal::ordinary};
}

[[gnu::cold, gnu::noinline]] void offer_neighbours(const Game& game, const Creature& foe, Pool& pool) {
    const Rank beside = enemies_beside(game, foe);
    const bool has_better = any_of(beside, [](const Creature* one) { return one->role != Role::animal; });
    for (const Creature* one : beside) {
        if (one->role != Role::animal || !has_better) pool.offer(game, *one, foe);
    }
    if (pool.members.size() < 2 || (foe.kind && foe.kind->mechanics.prefers)) return;
    const auto allure = [&](Handle one) { return allure_of(game, game[one], base_of(game, foe)); };
    const int most = allure(*highest_by(pool.members, allure));
    pool.members.erase_if([&](Handle one) { return allure(one) < most; });
}

inline void offer_ranks(const Game& game, const Creature& foe, Pool& pool) {
    int places = party_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet > 0) continue;
        pool.offer(game, member, foe);
        if (holds_a_place(member) && --places == 0) break;
    }
    if (game.allied) [[unlikely]]
        reckon_with_followers(game, foe, pool);
    // A rank that it cannot see, touch or hurt does not keep it from those behind.
    if (pool.best > Appeal::helpless) {
        pool = {};
        for (const Creature& member : game.party()) {
            if (member.living()) pool.offer(game, member, foe);
        }
        pool.members.truncate(static_cast<std::size_t>(party_width(game)));
    }
}

}  // namespace

Rank prey_of(const Game& game, const Creature& foe) {
    Rank prey;
    if (foe.kind && !game.effects.empty() && is_warded_off(game, foe)) return prey;
    std::pair best{Appeal::charmed, true};
    for_each_on_field(game, Side::party, [&](const Creature& one) {
        const std::pair appeal{is_ordinary(one) ? Appeal::ordinary : appeal_of(game, one, foe),
                               one.role == Role::animal};
        if (appeal > best || miniature_of(game, one).station != Station::placed) return;
        if (std::exchange(best, appeal) != appeal) prey.clear();
        prey.push_back(&one);
    });
    return prey;
}

int allure_of(const Game& game, const Creature& victim, Base from) {
    return (victim.helpless() ? 4 : 0) + (is_behind(miniature_of(game, victim), from) ? 2 : 0) +
           (is_casting(game, victim) ? 1 : 0);
}

Handles plain_front_rank(const Game& game) {
    Handles rank;
    const auto is_a_ward = [](const Effect& effect) { return effect.marks.has(Mark::monster_ward); };
    if (game.allied || on_grid(game) || any_of(game.effects, is_a_ward)) return rank;
    int places = party_width(game);
    for (const Creature& member : game.party()) {
        if (!member.living() || member.feet > 0) continue;
        if (!is_ordinary(member)) {
            rank.clear();
            break;
        }
        rank.push_back(member.handle);
        if (holds_a_place(member) && --places == 0) break;
    }
    return rank;
}

[[gnu::noinline]] Handle pick_melee_target(const Game& game, const Creature& foe, Dice& dice) {
    if (foe.kind && !game.effects.empty() && is_warded_off(game, foe)) return Handle::nobody;
    Pool pool;
    if (on_grid(game)) {
        offer_neighbours(game, foe, pool);
    } else {
        offer_ranks(game, foe, pool);
    }
    if (foe.kind && foe.kind->mechanics.prefers) pool.narrow_to(game, foe.kind->mechanics.prefers->prey);
    return pool.members.empty() ? Handle::nobody : pool.members[dice.pick(pool.members.size())];
}

}  // namespace tenfoot
