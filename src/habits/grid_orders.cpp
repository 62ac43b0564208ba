#include "habits/grid_orders.hpp"

#include "tenfoot/core/attacks.hpp"

namespace tenfoot {
namespace {

/// Those who wear no armour hang back, until the fight has gone on for so many rounds with nobody in melee.
constexpr int patience_rounds = 4;

std::optional<BoardView> grid_of(const PlayerView& view) {
    return view.mode() == Mode::tactical ? view.encounter()->tactical() : std::nullopt;
}

bool needs_declaring(const PlayerView& view, const BattleDeclaration& order) {
    const TacticalDeclaration magic{order.character_id, {}, {}, order.spell_id, order.reversed, order.item_id};
    return (order.action == Action::cast || order.action == Action::use_item) &&
           view.check(DeclareTacticalRound{{magic}}).empty();
}

/// What all the turns of a round have in common.
struct Outlook {
    bool silver = false;
    /// A spell is about to fall on the foes, so nobody runs in among them.
    bool keeps_clear = false;
    bool presses = false;
    bool needs_everyone = false;

    Outlook(const PlayerView& view, const ResolveBattleRound& plan) {
        const EncounterView encounter = *view.encounter();
        silver = wants_silver(encounter);
        keeps_clear = view.rules().aoe_friendly_fire && any_of(plan.declarations, [&](const BattleDeclaration& order) {
                          const Spell* spell =
                              order.spell_id && order.target_group_id ? view.spell(*order.spell_id) : nullptr;
                          return spell && any_of(spell->modes, [](const Power& mode) { return mode.span > 0; });
                      });
        // In the first round it is better to be come at than to stop a step short.
        presses = encounter.battle_round() > 1;
        needs_everyone = encounter.battle_round() > patience_rounds && encounter.front_rank().empty();
    }
};

/// One member's turn, in the steps of the book's phases.
class Turn {
public:
    Turn(Player& player, const Outlook& outlook, const MemberView& member, const BattleDeclaration* planned)
        : player_(&player),
          outlook_(&outlook),
          order_(planned ? *planned : BattleDeclaration{member.id()}),
          arms_(arms_of(member, outlook.silver)),
          fights_(member.character_class().ready_kit.armour.has_value()),
          stabs_(member.character_class().back_stab) {}

    const Id& who() const { return order_.character_id; }

    void take(Phase phase) {
        const std::optional<BoardView> grid = grid_of(player_->view());
        if (!grid || !grid->may_act(who())) return;
        const bool has_an_errand = !EnumSet{Action::attack, Action::move, Action::hold}.has(order_.action);
        switch (phase) {
            case Phase::movement: return move(*grid, has_an_errand);
            case Phase::missiles:
                if (!has_an_errand) shoot(*grid);
                return;
            case Phase::spells:
                if (has_an_errand) do_errand(*grid);
                return;
            case Phase::melee: return strike(*grid);
        }
    }

private:
    bool has_a_bow() const { return arms_.missile_damage > 0; }

    void move(const BoardView& grid, bool has_an_errand) {
        std::optional<BoardView::Way> way;
        if (order_.move == BattleMove::retreat || order_.move == BattleMove::fighting_withdrawal || grid.fleeing())
            way = grid.way_to(who(), Goal::a_way_out);
        if (!way && !has_an_errand && grid.foes_beside(who()).empty()) way = way_into_the_fight(grid);
        if (way) player_->play(way->move);
    }

    std::optional<BoardView::Way> way_into_the_fight(const BoardView& grid) const {
        constexpr int well_armoured = 5;
        const bool would_rather_shoot = has_a_bow() && arms_.armour_class > well_armoured;
        std::optional<BoardView::Way> melee;
        if (!outlook_->keeps_clear && (fights_ || outlook_->needs_everyone)) melee = grid.way_to(who(), Goal::melee);
        if (melee && melee->arrives && !would_rather_shoot) return melee;
        if (has_a_bow()) {
            const MemberIds marks = grid.foes_in_sight(who());
            if (!marks.empty() && player_->allows(attack_on(marks.front(), arms_.missile))) return std::nullopt;
            if (auto shot = grid.way_to(who(), Goal::a_shot, {}, arms_.range)) return shot;
        }
        return melee && (melee->arrives || outlook_->presses) ? melee : std::nullopt;
    }

    BattleDeclaration attack_on(const Id& foe, const std::optional<Id>& weapon) const {
        return {.character_id = who(), .action = Action::attack, .weapon_id = weapon, .targets = {foe}};
    }

    bool send(const BattleDeclaration& order) {
        const std::optional<TacticalAction> action = action_for(order);
        return action && player_->offer(TakeTacticalAction{*action});
    }

    /// Those who can fight back come first, then those of the group that was meant, and then the worst hurt.
    Id best_of(const MemberIds& foes) const {
        std::optional<std::tuple<bool, bool, int, std::ptrdiff_t>> best;
        Id chosen = foes.front();
        for (const GroupView& group : foes.size() > 1 ? player_->view().encounter()->groups() : GroupViews()) {
            for (const EnemyView& enemy : group.members()) {
                const std::ptrdiff_t place = std::ranges::find(foes, enemy.id()) - foes.begin();
                const std::tuple rank{is_a_threat(enemy) && !group.fleeing(), order_.target_group_id == group.id(),
                                      enemy.wounds() ? 1 + static_cast<int>(*enemy.wounds()) : 0, -place};
                if (place == std::ssize(foes) || (best && rank <= *best)) continue;
                best = rank;
                chosen = enemy.id();
            }
        }
        return chosen;
    }

    void shoot(const BoardView& grid) {
        constexpr std::size_t nearest_few = 4;
        if (!has_a_bow() || !grid.foes_beside(who()).empty()) return;
        MemberIds marks = grid.foes_in_sight(who());
        marks.truncate(nearest_few);
        if (!marks.empty() && !send(attack_on(best_of(marks), arms_.missile)))
            send(attack_on(marks.front(), arms_.missile));
    }

    /// The group that was meant may have gone since the plan was made.
    void do_errand(const BoardView& grid) {
        if (send(order_) || !order_.target_group_id) return;
        const MemberIds marks = grid.foes_in_sight(who());
        for (const GroupView& group : marks.empty() ? GroupViews() : player_->view().encounter()->groups()) {
            BattleDeclaration other = order_;
            other.target_group_id = group.id();
            if (group.present() && other.target_group_id != order_.target_group_id && send(other)) return;
        }
    }

    void strike(const BoardView& grid) {
        const MemberIds beside = grid.foes_beside(who());
        if (beside.empty()) return;
        BattleDeclaration blow = attack_on(best_of(beside), arms_.melee);
        blow.back_stab = stabs_;
        if (stabs_ && !player_->allows(blow)) blow.back_stab = false;
        if (send(blow)) return;
        blow.weapon_id.reset();
        if (!arms_.melee || !grid_of(player_->view())->has_a_late_turn(who())) send(blow);
    }

    Player* player_;
    const Outlook* outlook_;
    BattleDeclaration order_;
    Arms arms_;
    bool fights_;
    bool stabs_;
};

}  // namespace

DeclareTacticalRound declarations_for(const PlayerView& view, const ResolveBattleRound& plan) {
    const BoardView grid = *grid_of(view);
    DeclareTacticalRound round;
    for (const BattleDeclaration& order : plan.declarations) {
        TacticalDeclaration declared{.character_id = order.character_id, .gaze_defense = order.gaze_defense};
        // One who is cornered fights on.
        if ((order.move == BattleMove::retreat || grid.fleeing()) && grid.way_to(order.character_id, Goal::a_way_out))
            declared.move = Disengagement::retreat;
        if (order.move == BattleMove::fighting_withdrawal) declared.move = Disengagement::fighting_withdrawal;
        if (declared.move && !view.check(DeclareTacticalRound{{declared}}).empty()) declared.move.reset();
        if (!grid.fleeing() && needs_declaring(view, order))
            declared = {order.character_id, {}, {}, order.spell_id, order.reversed, order.item_id};
        if (declared.move || declared.is_magic() || declared.gaze_defense)
            round.declarations.push_back(std::move(declared));
    }
    return round;
}

void play_grid_turns(Player& player, const ResolveBattleRound& plan, const MemberIds& members) {
    const PlayerView& view = player.view();
    const Outlook outlook(view, plan);
    SmallVector<Turn, 8> turns;
    for (const MemberView& member : view.party()) {
        const auto is_theirs = [&](const BattleDeclaration& order) { return order.character_id == member.id(); };
        if (contains(members, member.id()))
            turns.emplace_back(player, outlook, member, first_where(plan.declarations, is_theirs));
    }
    const auto is_waiting = [&](const Id& member) { return grid_of(view) && grid_of(view)->may_act(member); };
    if (grid_of(view)->phase()) {
        for (const Phase phase : values_of<Phase>) {
            for (Turn& turn : turns) turn.take(phase);
        }
    }
    for (Turn& turn : turns) {
        if (!is_waiting(turn.who())) continue;
        if (!grid_of(view)->phase()) {
            for (const Phase phase : values_of<Phase>) turn.take(phase);
        }
        if (is_waiting(turn.who())) player.play(EndTacticalTurn{turn.who()});
    }
}

void play_grid_round(Player& player, const ResolveBattleRound& plan) {
    const PlayerView& view = player.view();
    if (!grid_of(view)->round_open() && !player.offer(declarations_for(view, plan)) &&
        !player.offer(DeclareTacticalRound{}))
        return;
    // Each member has a turn, and perhaps a late one. The bound is for a player who has stopped taking commands.
    for (std::size_t turns = 2 * view.party().size(); turns > 0 && grid_of(view) && grid_of(view)->round_open();
         --turns)
        play_grid_turns(player, plan, grid_of(view)->to_act());
}

}  // namespace tenfoot
