#include "sim/bots/tactics.hpp"

#include <functional>

#include "habits/look_ahead.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"

namespace tenfoot {
namespace {

/// Above this danger, a word that goes badly would cost more than running.
constexpr int too_risky_to_talk = 50;
constexpr int even_odds = 50;

/// A round on the grid is many commands, each with its own news.
class Student final : public Player {
public:
    Student(Table& table, std::function<void()> learn) : Player(table), table_(table), learn_(std::move(learn)) {}

    Rejections play(const CommandRef& command) override {
        Rejections rejections = table_.play(command);
        if (rejections.empty() && view().encounter()) learn_();
        return rejections;
    }

private:
    Table& table_;
    std::function<void()> learn_;
};

}  // namespace

void Tactics::begin() {
    bestiary_.forget();
    curious_ = false;
}

void Tactics::meet(const Table& table) {
    danger_at_first_ = captain_.emplace(table, bestiary_).odds().danger;
    surveyed_ = modes::fighting.has(table.view().mode());
    parleyed_ = withdrew_ = parted_in_peace_ = false;
}

void Tactics::act(Table& table, int nerve, bool ruthless) {
    const EncounterView encounter = *table.view().encounter();
    if (encounter.in_battle()) {
        fight(table);
    } else if (encounter.pursuit_gap_feet()) {
        run_on(table, captain_->odds().bait);
    } else if (!(is_careful() && encounter.toll_gp() > 0 && table.offer(PayToll{}))) {
        face_off(table, encounter.stance(), nerve, ruthless);
    }
}

/// Once in an encounter.
bool Tactics::talk(Table& table) {
    const auto charm = [](const MemberView& member) { return member.able() ? member.scores()[Ability::cha] : 0; };
    const MemberViews party = table.view().party();
    return !std::exchange(parleyed_, true) && table.offer(Parley{highest_by(party, charm)->id()});
}

void Tactics::face_off(Table& table, Reaction stance, int nerve, bool ruthless) {
    const Odds& odds = captain_->odds();
    const bool at_peace = stance >= Reaction::indifferent;
    // Those who are at peace are at least spoken to first.
    if (at_peace && ruthless && is_careful() && talk(table)) return;
    if (odds.danger > nerve || odds.hopeless || (at_peace && !ruthless)) {
        const bool pressing = stance == Reaction::hostile && !odds.can_outrun;
        if (is_careful() && (pressing || stance == Reaction::uncertain) && odds.danger <= too_risky_to_talk &&
            talk(table))
            return;
        withdrew_ = true;
        parted_in_peace_ = at_peace;
        if (at_peace && table.offer(PartWays{})) return;
        const std::optional<int> evasion = table.view().encounter()->evasion_percent();
        if (evasion >= even_odds && table.offer(Evade{})) return;
        const bool must_run = stance > Reaction::hostile || odds.can_outrun || odds.danger > too_risky_to_talk;
        if (must_run && pressing && !evasion && odds.bait == Bait::food && table.offer(Evade{Bait::food})) return;
        if (must_run && table.offer(Evade{})) return;
    }
    withdrew_ = parted_in_peace_ = false;
    table.play(EngageBattle{});
}

void Tactics::fight(Table& table) {
    const PlayerView& view = table.view();
    withdrew_ = false;
    if (!std::exchange(surveyed_, false)) captain_->survey(table);
    if (!any_of(captain_->odds().foes, [](const Foe& foe) { return foe.threats > 0; }) && take_prisoners(table)) return;

    ResolveBattleRound foreseen;
    if (kind_ == BotKind::tactician) foreseen = look_ahead(view, *captain_, bestiary_, table.dice().next());
    const Leaning rash{.thrift_pct = 0, .may_run = false, .eager = true, .falls_back_at_pct = 0};
    ResolveBattleRound& round =
        kind_ == BotKind::tactician ? foreseen : captain_->orders(view, is_careful() ? Leaning{} : rash);
    captain_->note(round);
    withdrew_ = is_a_retreat(round);
    curious_ = bestiary_.is_curious_about(*view.encounter());
    if (!curious_) return play_round(table, round);
    Student student(table, [&] { learn_from(table, round); });
    play_round(student, round);
    curious_ = false;
}

void Tactics::learn_from(Table& table, const ResolveBattleRound& round) {
    const EncounterView encounter = *table.view().encounter();
    bestiary_.learn(encounter, table.news());
    for (const Event& event : table.news()) {
        const auto* spell = event.as<SpellCastEvent>();
        if (!spell || spell->code != SpellCastEvent::no_effect) continue;
        const BattleDeclaration* order = first_where(
            round.declarations, [&](const BattleDeclaration& one) { return one.character_id == spell->caster_id; });
        for (const GroupView& group : encounter.groups()) {
            if (order && (order->target_group_id == group.id() || contains(order->targets, group.id())))
                bestiary_.note_defences_of(group);
        }
    }
}

}  // namespace tenfoot
