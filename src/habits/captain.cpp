#include "habits/captain.hpp"

#include <map>

namespace tenfoot {
namespace {

// Thresholds of danger.
constexpr int worth_a_thought = 6;
constexpr int worth_everything = 60;
constexpr int time_to_run = 130;

constexpr int most_retreats = 3;
constexpr int longest_fight = 60;

bool is_undead(const Foe& foe) { return foe.kind && foe.kind->is.has(Category::undead) && !foe.fleeing; }

int undead_among(const Odds& odds) {
    int undead = 0;
    for (const Foe& foe : odds.foes) undead += is_undead(foe) ? foe.threats : 0;
    return undead;
}

Text name_of(const Trick& trick) { return trick.item.empty() ? trick.spell->id : trick.item; }

/// What the member would save the party by a plain blow or shot.
Harm worth_of_a_blow(const Arms& arms, bool in_front, const Odds& odds) {
    const Foe& foe = odds.foes.front();
    const int damage = !arms.can_harm(foe.harmed_only_by()) ? 0 : in_front ? arms.melee_damage : arms.missile_damage;
    const std::array fewer{std::min(damage, foe.hp) * percent_to_hit(arms.thac0, foe.armour_class) / foe.hp};
    return odds.wounds - odds.wounds_without(fewer);
}

bool stands_in_front(const MemberViews& party, std::size_t place, const Odds& odds) {
    return std::count_if(party.begin(), party.begin() + place, std::mem_fn(&MemberView::able)) < odds.abreast;
}

bool choose_waking(const PlayerView& view, const MemberViews& party, const ResolveBattleRound& round,
                   BattleDeclaration& order) {
    return any_of(party, [&](const MemberView& sleeper) {
        const auto wakes = [&](const BattleDeclaration& one) {
            return one.action == Action::wake && contains(one.targets, sleeper.id());
        };
        if (!sleeper.has(Condition::asleep) || any_of(round.declarations, wakes)) return false;
        const BattleDeclaration shake{
            .character_id = order.character_id, .action = Action::wake, .targets = {sleeper.id()}};
        if (view.allows(shake)) order = shake;
        return order.action == Action::wake;
    });
}

void add_finesse(const PlayerView& view, const MemberView& member, const Foe& foe, BattleDeclaration& order) {
    if (foe.kind && foe.kind->mechanics.gaze && foe.threats > 0) order.gaze_defense = GazeDefense::avert_eyes;
    if (order.action != Action::attack || !member.character_class().back_stab || !view.encounter()->free_round())
        return;
    order.back_stab = true;
    order.back_stab = view.allows(order);
}

}  // namespace

Captain::Captain(const Player& player, Bestiary& bestiary) : bestiary_(&bestiary) { survey(player); }

void Captain::survey(const Player& player) {
    const PlayerView& view = player.view();
    const MemberViews party = view.party();
    running_ = running_ && view.encounter()->battle_round() > 0;
    const bool wanted_silver = any_of(odds_.foes, [](const Foe& foe) { return !foe.harmed_only_by().empty(); });
    const auto take_up_arms = [&](bool silver) {
        arms_.clear();
        for (const MemberView& member : party) arms_.push_back(arms_of(member, silver));
        kit_.reset();
    };
    if (arms_.size() != party.size()) take_up_arms(false);
    odds_ = weigh_odds(view, party, arms_, *bestiary_);
    if (!wanted_silver && any_of(odds_.foes, [](const Foe& foe) { return !foe.harmed_only_by().empty(); })) {
        take_up_arms(true);
        odds_ = weigh_odds(view, party, arms_, *bestiary_);
    }
    if (kit_ || odds_.danger < worth_a_thought || !modes::fighting.has(view.mode())) return;
    kit_.emplace();
    for (std::size_t place = 0; place < party.size(); ++place) {
        Tricks tricks;
        add_items(player, party[place], tricks);
        for (const Trick& trick : tricks) kit_->push_back({place, trick});
    }
}

Tricks Captain::tricks_of(const MemberView& member, std::size_t place) const {
    Tricks tricks;
    add_spells(member, tricks);
    for (const Kit& kit : kit_ ? std::span(*kit_) : std::span<const Kit>()) {
        if (kit.place == place) tricks.push_back(kit.trick);
    }
    tricks.erase_if([&](const Trick& trick) { return contains(helps_given_, std::pair(member.id(), name_of(trick))); });
    return tricks;
}

/// It costs nothing, so it is tried for as long as it works.
bool Captain::choose_turning(const MemberView& member, Odds& odds, BattleDeclaration& order) const {
    const auto is_within_faith = [&](const Foe& foe) {
        return is_undead(foe) && foe.standing > 0 && foe.kind->hit_dice.count <= member.level() + 1;
    };
    if (!member.character_class().turns_undead || !any_of(odds.foes, is_within_faith) ||
        undead_among(odds) >= undead_at_last_turning_)
        return false;
    order.action = Action::turn_undead;
    return true;
}

/// Null if a plain blow would do better.
const Power* Captain::choose_trick(const PlayerView& view, const MemberViews& party, std::size_t place, int thrift_pct,
                                   Odds& odds, BattleDeclaration& order) const {
    const MemberView& member = party[place];
    const Tricks tricks = tricks_of(member, place);
    if (tricks.empty()) return nullptr;
    const Harm blow = worth_of_a_blow(arms_[place], stands_in_front(party, place, odds), odds);
    // There is no use in saving anything for a day that the party will not see.
    const Harm a_percent =
        10 * Harm{odds.party_hp} * thrift_pct / (odds.wounds > 10 * Harm{odds.party_hp} * worth_everything ? 400 : 100);
    Harm most = blow;
    Appraisal best;
    const Power* chosen = nullptr;
    for (const Trick& trick : tricks) {
        Appraisal use = appraise(trick, member, party, odds, view.rules());
        const Harm gain = use.saves - trick.price_pct * a_percent;
        if (gain <= most) continue;
        BattleDeclaration idea = order_for(trick, use, member, party, odds);
        if (!view.allows(idea)) continue;
        most = gain;
        chosen = trick.power;
        best = std::move(use);
        order = std::move(idea);
    }
    if (!best.fewer.empty()) odds.count_out(best.fewer);
    return chosen;
}

std::vector<BattleDeclaration> Captain::other_ideas(const PlayerView& view, const Id& id) {
    const MemberViews party = view.party();
    const MemberView& member = *first_where(party, [&](const MemberView& one) { return one.id() == id; });
    std::multimap<Harm, BattleDeclaration, std::greater<>> ideas;
    for (const Trick& trick : tricks_of(member, static_cast<std::size_t>(&member - party.data()))) {
        const Appraisal use = appraise(trick, member, party, odds_, view.rules());
        if (use.saves <= 0) continue;
        if (BattleDeclaration idea = order_for(trick, use, member, party, odds_); view.allows(idea))
            ideas.emplace(use.saves, std::move(idea));
    }
    std::vector<BattleDeclaration> orders;
    for (auto& idea : ideas) orders.push_back(std::move(idea.second));
    return orders;
}

/// The most urgent of those whom the member can hurt, and can get at soonest.
const Foe& Captain::quarry_of(std::size_t place, bool in_front) const {
    const Arms& arms = arms_[place];
    return *std::ranges::min_element(odds_.foes, {}, [&](const Foe& foe) {
        const bool can_shoot = !in_front && arms.missile_damage > 0 && foe.range <= arms.range;
        return std::tuple(!arms.can_harm(foe.harmed_only_by()), foe.fleeing, foe.threats == 0,
                          can_shoot ? 0 : foe.feet);
    });
}

/// One whom the next blow may well kill changes places with someone who can take it.
void Captain::relieve_the_front(const PlayerView& view, const MemberViews& party, const MemberIds& front, int at_pct) {
    const Foe& foe = odds_.foes.front();
    if (!foe.in_reach || foe.standing < one_head || foe.fleeing) return;
    const auto stamina = [&](const MemberView& one) {
        const Arms& arms = arms_[static_cast<std::size_t>(&one - party.data())];
        return 100 * one.current_hp() / percent_to_hit(foe.thac0, arms.armour_class);
    };
    MemberIds taken = front;
    for (BattleDeclaration& order : round_.declarations) {
        if (order.action != Action::attack || !contains(front, order.character_id)) continue;
        const MemberView& member =
            *first_where(party, [&](const MemberView& one) { return one.id() == order.character_id; });
        if (10 * member.current_hp() > foe.blows * at_pct / 50 || 100 * member.current_hp() > at_pct * member.max_hp())
            continue;
        const MemberView* relief =
            best_at(party, [&](const MemberView& one) { return contains(taken, one.id()) ? 0 : stamina(one); });
        if (!relief || stamina(*relief) < 2 * stamina(member)) continue;
        const BattleDeclaration swap{.character_id = member.id(),
                                     .action = Action::move,
                                     .move = BattleMove::fighting_withdrawal,
                                     .replacement_id = relief->id()};
        if (!view.allows(swap)) continue;
        order = swap;
        taken.push_back(relief->id());
    }
}

bool Captain::should_run(const PlayerView& view, const Leaning& leaning, Harm wounds) const {
    const bool futile = (odds_.hopeless && 2 * wounds > odds_.wounds) || rounds_ >= longest_fight;
    const bool losing = leaning.may_run && wounds > 10 * Harm{odds_.party_hp} * time_to_run &&
                        retreats_ < most_retreats && (odds_.can_outrun || find_bait(view, odds_.bait));
    const std::optional<BoardView> grid = view.encounter()->tactical();
    if (grid && (running_ || !grid->knows_a_way_out())) return grid->knows_a_way_out();
    return (futile || losing) && !round_.declarations.empty() && view.encounter()->immobile().empty();
}

ResolveBattleRound& Captain::orders(const PlayerView& view, const Leaning& leaning) {
    const EncounterView encounter = *view.encounter();
    round_.declarations.clear();
    MemberIds declarers = encounter.declarers();
    round_.declarations.reserve(declarers.size());
    for (Id& member : declarers) round_.declarations.emplace_back().character_id = std::move(member);
    if (odds_.foes.empty()) return round_;

    const MemberViews party = view.party();
    const MemberIds front = encounter.front_rank();
    const GroupViews groups = encounter.groups();
    const bool thinks = odds_.danger >= worth_a_thought * leaning.thrift_pct / 100;
    // What is left to fight, if the orders so far do as well as they should.
    Odds left = odds_;
    bool has_hope = false, keeps_clear = false;
    SmallVector<std::pair<BattleDeclaration*, std::size_t>, 8> fighters;
    for (std::size_t place = 0, next = 0; place < party.size() && next < round_.declarations.size(); ++place) {
        BattleDeclaration& order = round_.declarations[next];
        if (order.character_id != party[place].id()) continue;
        ++next;
        const bool turns = choose_turning(party[place], left, order);
        const Power* power =
            thinks && !turns ? choose_trick(view, party, place, leaning.thrift_pct, left, order) : nullptr;
        has_hope = has_hope || turns;
        keeps_clear = keeps_clear || (power && power->aim == Aim::area && view.rules().aoe_friendly_fire);
        if (order.action == Action::hold) fighters.push_back({&order, place});
    }
    for (const auto& [given, place] : fighters) {
        BattleDeclaration& order = *given;
        const MemberView& member = party[place];
        const bool in_front = contains(front, order.character_id);
        if (!in_front && choose_waking(view, party, round_, order)) continue;
        const Foe& foe = leaning.quarry ? odds_.foes[*leaning.quarry] : quarry_of(place, in_front);
        const GroupView& enemy = *first_where(groups, [&](const GroupView& one) { return one.id() == foe.group; });
        const bool pressing = odds_.foes.front().feet == last_distance_ || (leaning.eager && !foe.fleeing);
        choose_plain_order(view, member, {arms_[place], in_front, pressing}, enemy, order);
        if (keeps_clear && order.move == BattleMove::close) order = {member.id()};
        add_finesse(view, member, foe, order);
    }
    // While there is magic to try, the fight is not lost.
    if (!has_hope && should_run(view, leaning, left.wounds)) return round_ = all_of_them(round_, BattleMove::retreat);
    if (thinks) relieve_the_front(view, party, front, leaning.falls_back_at_pct);
    return round_;
}

void Captain::note(const ResolveBattleRound& round) {
    ++rounds_;
    last_distance_ = odds_.foes.empty() ? -1 : odds_.foes.front().feet;
    retreats_ += is_a_retreat(round) ? 1 : 0;
    running_ = is_a_retreat(round);
    for (const BattleDeclaration& order : round.declarations) {
        if (order.action == Action::turn_undead) undead_at_last_turning_ = undead_among(odds_);
        if (order.action == Action::use_item) kit_.reset();
        const bool is_a_help = (order.action == Action::cast || order.action == Action::use_item) &&
                               !order.target_group_id && order.spell_mode != Text("heal");
        if (is_a_help)
            helps_given_.push_back({order.character_id, order.item_id.value_or(order.spell_id.value_or(Id()))});
    }
}

bool is_a_retreat(const ResolveBattleRound& round) {
    return !round.declarations.empty() &&
           all_of(round.declarations, [](const BattleDeclaration& order) { return order.move == BattleMove::retreat; });
}

ResolveBattleRound all_of_them(ResolveBattleRound round, BattleMove move) {
    for (BattleDeclaration& order : round.declarations)
        order = {.character_id = order.character_id, .action = Action::move, .move = move};
    return round;
}

}  // namespace tenfoot
