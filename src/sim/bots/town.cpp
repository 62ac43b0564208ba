#include "habits/shopping.hpp"

#include "habits/hirelings.hpp"
#include "habits/roads.hpp"
#include "sim/bots/delver.hpp"

/// What the bots do between delves.
namespace tenfoot {
namespace {

constexpr int most_idle_trips = 3;
constexpr int most_trips = 40;
constexpr int kept_in_hand_gp = 30;
/// The book expects six to eight.
constexpr int enough_hands = 6;

bool is_a_living_character(const MemberView& member) { return member.living() && !member.kind(); }

void visit_temple(Table& table) {
    for (const MemberView& member : table.view().party()) {
        if (!member.living() && member.level() > 1)
            table.offer(PurchaseHealing{member.id(), TempleService::raise_dead});
        if (!member.living()) continue;
        if (member.has(Condition::poisoned))
            table.offer(PurchaseHealing{member.id(), TempleService::neutralize_poison});
        if (member.has(Condition::diseased) || member.has(Condition::lycanthropy_incubation)) {
            table.offer(PurchaseHealing{member.id(), TempleService::cure_disease});
        }
    }
}

/// Each of the players' dead is replaced by a novice of the same class, and whoever was left lying by a fighter.
void replace_the_dead(Table& table, int& replaced) {
    const auto recruit = [&](const Id& calling) {
        const bool joined = table.offer(Recruit{"Recruit " + std::to_string(replaced + 1), calling});
        replaced += joined ? 1 : 0;
        return joined;
    };
    const auto is_dead = [](const MemberView& member) { return !member.living(); };
    for (MemberViews party = table.view().party(); const MemberView* dead = first_where(party, is_dead);) {
        const Id calling = dead->class_id();
        const bool was_hired = dead->kind().has_value();
        if (!table.offer(Bury{dead->id()})) return;
        if (!was_hired) recruit(calling);
        party = table.view().party();
    }
    for (bool short_of_one = !table.view().bodies().empty(); short_of_one;) short_of_one = recruit("fighter");
}

void prepare_spells(Table& table) {
    SmallVector<PrepareSpells, 4> wanted;
    for (const MemberView& member : table.view().party()) {
        if (lacks_spells(table.view(), member)) wanted.push_back({member.id(), table.suggested_spells(member.id())});
    }
    memorise(table, wanted);
}

}  // namespace

void Delver::visit_town(Table& table) {
    const PlayerView& view = table.view();
    atlas_.update(view);
    std::vector<Id> dungeons = dungeons_within_reach(table);
    const bool may_wander = view.travel() && (table.destination() || somewhere_new(view));
    if (memory_.trips++ > 0) {
        unload_animals(table);
        if (const Sale sale = sale_of_jewels(view); sale.worth_gp > 0) table.offer(sale.command);
        if (view.mode() != Mode::town) return;
        tend_retainers(table);
        const bool fruitful = std::exchange(memory_.trip_was_fruitful, false);
        memory_.idle_trips = fruitful ? 0 : memory_.idle_trips + 1;
        if (fruitful) memory_.dungeons_exhausted = 0;
        if (std::exchange(memory_.exhausted_dungeon, false)) {
            // Coming home may itself have moved a quest on, so a fruitful trip earns another.
            const bool questing = !view.quests().empty();
            memory_.progress = (questing && fruitful) || has_a_last_resort(view);
            ++memory_.dungeon;
            memory_.idle_trips = 0;
            if (!memory_.progress && ++memory_.dungeons_exhausted >= dungeons.size() && !may_wander) {
                return table.give_up(memory_.lairs.empty() ? "found no way on" : "what is left is too dangerous");
            }
        }
        if (memory_.idle_trips >= most_idle_trips || memory_.trips > most_trips)
            return table.give_up("kept being driven back");
        visit_temple(table);
        const int dead = std::max(0, memory_.founders - count_where(view.party(), is_a_living_character));
        if (memory_.buried + dead >= memory_.founders) return table.give_up("lost too many");
        replace_the_dead(table, memory_.buried);
        rest_until_healed(table);
    } else {
        memory_.founders = count_where(view.party(), [](const MemberView& member) { return !member.kind(); });
    }
    const std::size_t uses_before = memory_.uses.size();
    const auto talks = [&](const FeatureView& feature) { return try_uses(table, feature, -1); };
    while (view.mode() == Mode::town && view.town_has_features() && any_of(view.town()->features, talks))
        memory_.progress = true;
    // What was said here may have shown a dungeon, or given other towns something new to say.
    if (view.travel() && memory_.uses.size() > uses_before) {
        dungeons = dungeons_within_reach(table);
        memory_.hexes_visited = {view.travel()->at()};
    }
    if (view.mode() != Mode::town) return view.position() ? arrive(view) : void();
    if (careful_) hire_hands(table, enough_hands + memory_.extra_hands);
    prepare_spells(table);
    restock(table);
    for (const MemberView& member : memory_.trips > 1 ? view.party() : MemberViews())
        buy_armour(table, member, means_gp(view.party()) - kept_in_hand_gp);
    bank_coins(table);

    memory_.going_home = false;
    memory_.living = count_where(view.party(), [](const MemberView& member) { return member.living(); });
    const bool all_tried = view.travel() && memory_.dungeons_exhausted >= dungeons.size();
    memory_.bound_for = all_tried ? Id() : dungeons[memory_.dungeon % dungeons.size()];
    if (!view.travel()) return go_down(table, memory_.bound_for) ? void() : table.give_up("could not set out");

    if (all_tried && !view.homeward() && !table.destination() && !somewhere_new(view))
        return table.give_up("found no way on");
    memory_.road_goal.reset();
    if (!contains(memory_.hexes_visited, view.travel()->at())) memory_.hexes_visited.push_back(view.travel()->at());
    sleep_till_morning(table);
    if (view.in_town() && !table.offer(SetOut{})) table.give_up("could not set out");
}

bool Delver::go_down(Table& table, const Id& dungeon) {
    const PlayerView& view = table.view();
    memory_.route.clear();
    memory_.room = {};
    memory_.check_light_at = 0;
    memory_.take_stock = true;
    memory_.last_stock = -1;
    if (!table.offer(EnterDungeon{dungeon})) return false;
    memory_.turn = view.clock_rounds() / rounds_per_turn;
    if (view.position()) arrive(view);
    return true;
}

}  // namespace tenfoot
