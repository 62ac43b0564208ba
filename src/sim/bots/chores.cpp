#include "habits/finds.hpp"
#include "sim/bots/delver.hpp"
#include "tenfoot/crawl/legal.hpp"

/// What the bots do on the spot, between steps.
namespace tenfoot {
namespace {

constexpr int too_hurt_to_go_on = 50;
constexpr int light_load = 400;

int hit_points_of(const MemberViews& party) {
    int total = 0;
    for (const MemberView& member : party) total += member.current_hp();
    return total;
}

/// A number that changes whenever anyone is hurt, healed, poisoned or felled.
int state_of(const MemberViews& party) {
    int state = 0;
    for (const MemberView& one : party)
        state += 64 * one.current_hp() + (!one.able() || one.has(Condition::poisoned) ? 1 : 0);
    return state;
}

bool cast_on(Table& table, const MemberViews& party, Deed deed, const MemberView& patient) {
    return any_of(party, [&](const MemberView& caster) {
        const auto [spell, mode] = caster.able() ? find_spell(caster, deed) : std::pair<const Spell*, const Power*>();
        return spell && table.offer(CastSpell{caster.id(), spell->id, mode->mode, false, {patient.id()}});
    });
}

bool heal_someone(Table& table, const MemberViews& party) {
    return any_of(party, [&](const MemberView& member) {
        if (member.has(Condition::poisoned) && cast_on(table, party, Deed::neutralize, member)) return true;
        const int wounds = member.max_hp() - member.current_hp();
        const bool worth_it = wounds >= 5 || 2 * wounds >= member.max_hp();
        return member.living() && worth_it && !member.has(Condition::diseased) &&
               (cast_on(table, party, Deed::heal, member) ||
                (3 * wounds >= 2 * member.max_hp() && give_a_cure(table, member)));
    });
}

/// True if someone tried. Nobody does who has been hurt, so a fall is the last try of the trip.
bool climb_to(Table& table, const FeatureView& feature) {
    return any_of(table.view().party(), [&](const MemberView& member) {
        return member.current_hp() == member.max_hp() && table.offer(Climb{member.id(), feature.id});
    });
}

bool is_small_change(const PileView& pile) {
    const Coins& coins = pile.purse();
    return pile.items().empty() && pile.valuables().empty() && coins.count() == coins.sp + coins.cp;
}

void sort_finds(Table& table) {
    put_finds_to_use(table);
    drop_small_change(table, light_load);
}

/// A thief's look at a cache, and then a try at any trap on it. True if that took a turn.
bool check_for_traps(Table& table, const FeatureView& cache) {
    const MemberViews party = table.view().party();
    const MemberView* thief = best_at(
        party, [](const MemberView& member) { return skill_at(member, ThiefSkill::find_remove_treasure_traps); });
    if (!thief) return false;
    return cache.trap_found ? table.offer(RemoveTreasureTrap{thief->id(), cache.id})
                            : table.offer(InspectTreasure{thief->id(), cache.id});
}

}  // namespace

bool Delver::tend_light(Table& table) {
    const PlayerView& view = table.view();
    if (view.clock_rounds() < memory_.check_light_at) return false;
    const SuppliesView supplies = view.supplies();
    const Rounds to_spare = supplies.light_rounds.value_or(supplies.lit ? rounds_per_day : 0) - rounds_per_turn;
    if (light_is_failing(supplies) && light_up(table)) {
        atlas_.update(view);
        return true;
    }
    // Daylight ends at dusk, or at the next stairs.
    if (view.room()->daylit()) return false;
    memory_.check_light_at = view.clock_rounds() + std::max(to_spare, rounds_per_turn);
    const bool last_light = supplies.torches + supplies.oil_flasks == 0 || to_spare <= 0;
    if (careful_ && last_light && memory_.idle_trips == 0 && !std::exchange(memory_.going_home, true))
        memory_.route.clear();
    return false;
}

bool Delver::tend_party(Table& table) {
    const PlayerView& view = table.view();
    // Most rooms and chests leave everyone as they were.
    memory_.take_stock = memory_.take_stock && state_of(view.party()) != memory_.last_stock;
    if (memory_.take_stock) {
        const MemberViews party = view.party();
        const int health = health_of(party);
        const int living = count_where(party, [](const MemberView& member) { return member.living(); });
        if (health < 100 && heal_someone(table, party)) return true;
        if (careful_ && (health < 100 || living != memory_.living) && front_rank_is_weak(party) &&
            table.offer(best_marching_order(party)))
            return true;
        memory_.take_stock = false;
        memory_.last_stock = state_of(party);
        const bool stricken =
            living < memory_.living || health < too_hurt_to_go_on ||
            any_of(party, [](const MemberView& one) { return one.living() && one.has(Condition::poisoned); });
        if (careful_ && stricken && !std::exchange(memory_.going_home, true)) memory_.route.clear();
    }
    if (std::exchange(memory_.last_turn_felt, memory_.turn) == memory_.turn) return false;
    return careful_ && !memory_.going_home && (view.fatigued() || view.exhausted()) &&
           table.offer(Rest{RestKind::turn});
}

bool Delver::try_uses(Table& table, const FeatureView& feature, int level) {
    const auto is_of_it = [&](const Use& use) { return use.level == level && use.feature == feature.id; };
    const auto noted = [&](const UseView& use) {
        return first_where(memory_.uses, [&](const Use& one) { return is_of_it(one) && one.id == use.id; });
    };
    SmallVector<const UseView*, 4> due;
    for (const UseView& use : feature.uses) {
        if (!noted(use)) memory_.uses.push_back({level, feature.id, use.id});
        // A price is paid only for a quest's sake.
        if (noted(use)->state == Use::due && !(use.price && table.view().quests().empty())) due.push_back(&use);
    }
    // The order in which an author lists them tells nothing.
    if (due.size() > 1) std::rotate(due.begin(), due.begin() + table.dice().pick(due.size()), due.end());
    const int health = hit_points_of(table.view().party());
    const UseView* const* made =
        first_where(due, [&](const UseView* use) { return table.offer(command_for(feature.id, *use)); });
    if (!made) return false;
    for (const UseView* other : due) noted(*other)->state = level < 0 ? Use::due : Use::waiting;
    const bool did_harm = table.view().encounter() || hit_points_of(table.view().party()) < health;
    noted(**made)->state = did_harm ? Use::harmful : Use::made;
    return true;
}

bool Delver::loot(Table& table) {
    const PlayerView& view = table.view();
    const int here = atlas_.here();
    const RoomView room = *view.room();
    note(here).errand = false;
    for (const FeatureView& feature : room.features()) {
        if (feature.emptied || feature.kind == FeatureKind::construction_trick) continue;
        const std::pair key(view.position()->level, feature.id);
        if (contains(memory_.features_done, key)) continue;
        if (feature.cell) {
            const int place = atlas_.find({view.position()->level, *feature.cell});
            // What can be used is never done with, so the party goes back to it only on second thoughts.
            const bool is_tried = feature.kind != FeatureKind::treasure_cache && contains(memory_.places_of_use, place);
            if (place >= 0 && !is_tried) note(place).errand = true;
            continue;
        }
        if (feature.climb_feet > 0 && climb_to(table, feature)) return memory_.take_stock = true;
        if (!feature.uses.empty() || feature.idle) {
            if (!contains(memory_.places_of_use, here)) memory_.places_of_use.push_back(here);
            if (!try_uses(table, feature, view.position()->level)) continue;
            memory_.progress = memory_.trip_was_fruitful = memory_.take_stock = true;
            view.position() ? arrive(view) : atlas_.update(view);
            return true;
        }
        const bool cache = feature.kind == FeatureKind::treasure_cache;
        if (cache && careful_ && !contains(view.caches(), feature.id) && check_for_traps(table, feature)) return true;
        memory_.features_done.push_back(key);
        memory_.progress = memory_.trip_was_fruitful = memory_.take_stock = true;
        if (!(cache ? table.offer(TakeTreasure{feature.id}) : table.offer(UseFeature{feature.id}))) continue;
        if (view.mode() == Mode::exploring) sort_finds(table);
        view.position() ? arrive(view) : atlas_.update(view);
        return true;
    }
    memory_.look_here = false;
    if (!room.pile() || is_small_change(*room.pile()) || !table.offer(TakeTreasure{pile_id})) return false;
    memory_.progress = true;
    if (view.mode() == Mode::exploring) sort_finds(table);
    return true;
}

bool Delver::search(Table& table) {
    const int here = atlas_.here();
    const Atlas::Place& place = atlas_.place(here);
    Note& noted = note(here);
    const bool dead_end = memory_.room.empty() && !place.entrance && noted.searches == 0 &&
                          count_where(place.ways, [](const Atlas::Way& way) { return way.exists; }) == 1;
    if (!dead_end && !is_worth_searching(here)) return false;
    ++noted.searches;
    memory_.idle_searches += memory_.idle_searches > 0 ? 1 : 0;

    // The sharpest eyes first, and then whoever has not tried.
    const MemberViews party = table.view().party();
    const auto tries = [&](const MemberView& member) {
        return table.offer(Search{member.id(), SearchKind::secret_doors});
    };
    const MemberView* sharpest =
        best_at(party, [](const MemberView& one) { return one.character_class().secret_doors_in_six; });
    if (!(sharpest && tries(*sharpest))) any_of(party, tries);
    const std::size_t known = atlas_.places().size();
    atlas_.update(table.view());
    memory_.trip_was_fruitful = memory_.trip_was_fruitful || memory_.search_passes > 0;
    if (atlas_.places().size() > known) memory_.route.clear();
    return true;
}

}  // namespace tenfoot
