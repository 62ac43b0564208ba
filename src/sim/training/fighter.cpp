#include "habits/orders.hpp"
#include "sim/training/trainee.hpp"
#include "tenfoot/catalog/catalog.hpp"

/// A battle, in which each member has an action every round.
namespace tenfoot::training {
namespace {

TF_ENUM(OfBattle, round, free_round);

/// A member's actions are these, then the aimed ones for each group, and then one for each spell of the catalog.
TF_ENUM(Unaimed, hold, withdraw, retreat, turn_undead, use_item);
TF_ENUM(Aimed, strike, shoot, close);
constexpr int first_aimed = values_of<Unaimed>.size();
constexpr int aimed_at_each = values_of<Aimed>.size();
constexpr int first_spell = first_aimed + aimed_at_each * most_groups;

bool has_tricks(const MemberView& member) {
    return !member.memorized().empty() || any_of(member.inventory().items(), [](const ItemView& item) {
        return item.form() || item.qualities().has(WeaponQuality::splash);
    });
}

class Fighter final : public Trainee {
public:
    Fighter(Table& table, std::size_t members, const Catalog& catalog)
        : table_(table), catalog_(catalog), members_(members) {}

    void begin() override {
        bestiary_.forget();
        captain_.reset();
        kits_.clear();
        come_to_blows();
    }

    void observe(std::span<float> features) override {
        const Row<OfBattle> row{observe_the_sides(view(), members_, bestiary_, features).data()};
        const std::optional<EncounterView> encounter = view().encounter();
        if (!encounter) return;
        row.set(OfBattle::round, encounter->battle_round().value_or(0), 20);
        row.flag(OfBattle::free_round, encounter->free_round());
    }

    void allow(std::span<std::int8_t> mask) override {
        const MemberViews party = view().party();
        const GroupViews groups = view().encounter()->groups();
        const std::size_t width = mask.size() / members_;
        declarers_ = view().encounter()->declarers();
        ideas_.clear();
        take_up_arms(party);
        for (std::size_t place = 0; place < kits_.size(); ++place) {
            if (!contains(declarers_, party[place].id())) continue;
            const std::span<std::int8_t> own = mask.subspan(place * width, width);
            BattleDeclaration order{party[place].id()};
            for (int action = 1; action < first_aimed + aimed_at_each * std::ssize(groups) && action < first_spell;
                 ++action)
                own[static_cast<std::size_t>(action)] =
                    write_order(action, party[place], kits_[place].arms, groups, order) && view().allows(order);
            if (kits_[place].has_tricks) allow_tricks(place, party[place], own);
        }
    }

    void act(std::span<const int> actions) override {
        const MemberViews party = view().party();
        const GroupViews groups = view().encounter()->groups();
        round_.declarations.clear();
        for (const Id& id : declarers_) {
            BattleDeclaration& order = round_.declarations.emplace_back();
            order.character_id = id;
            const MemberView* member = first_where(party, [&](const MemberView& one) { return one.id() == id; });
            const std::size_t place = member ? static_cast<std::size_t>(member - party.data()) : kits_.size();
            if (place >= kits_.size() || actions[place] == 0) continue;
            const Idea* idea = first_where(
                ideas_, [&](const Idea& one) { return one.place == place && one.action == actions[place]; });
            if (idea) {
                order = idea->order;
            } else {
                write_order(actions[place], *member, kits_[place].arms, groups, order);
            }
        }
        if (captain_) captain_->note(round_);
        if (!table_.offer(round_)) play_without_running();
        come_to_blows();
    }

    float take_reward(bool over) override {
        return over ? -static_cast<float>(count_the_dead(view())) / static_cast<float>(members_) : 0;
    }

private:
    struct Kit {
        Arms arms;
        std::size_t stacks = 0;  ///< In their goods, when their arms were chosen.
        bool has_tricks = false;
    };
    struct Idea {
        std::size_t place;
        int action;
        BattleDeclaration order;
    };

    const PlayerView& view() const { return table_.view(); }

    /// A chase is run out, since it has nothing to decide.
    void come_to_blows() {
        while (view().mode() == Mode::encounter) {
            if (!(view().encounter()->pursuit_gap_feet() ? table_.offer(Wait{}) : table_.offer(EngageBattle{}))) return;
        }
    }

    /// Where the rules have the party fall back together or not at all, those who would have gone hold instead.
    void play_without_running() {
        for (BattleDeclaration& order : round_.declarations) {
            if (order.action == Action::move && order.move != BattleMove::close) order = {order.character_id};
        }
        if (table_.offer(round_)) return;
        for (BattleDeclaration& order : round_.declarations) order = {order.character_id};
        table_.play(round_);
    }

    void take_up_arms(const MemberViews& party) {
        const bool fresh = kits_.empty();
        if (fresh) wants_silver_ = wants_silver(*view().encounter());
        kits_.resize(std::min(members_, party.size()));
        for (std::size_t place = 0; place < kits_.size(); ++place) {
            const std::size_t stacks = party[place].inventory().items().size();
            if (fresh || stacks != kits_[place].stacks)
                kits_[place] = {arms_of(party[place], wants_silver_), stacks, has_tricks(party[place])};
        }
        if (!any_of(kits_, std::mem_fn(&Kit::has_tricks))) return;
        captain_ ? captain_->survey(table_) : void(captain_.emplace(table_, bestiary_));
    }

    /// False if there is plainly no such order to give. It leaves whose order it is, and sets all else that it uses.
    static bool write_order(int action, const MemberView& member, const Arms& arms, const GroupViews& groups,
                            BattleDeclaration& order) {
        order.move.reset();
        order.weapon_id.reset();
        if (action < first_aimed) {
            const auto which = static_cast<Unaimed>(action);
            order.action = which == Unaimed::turn_undead ? Action::turn_undead : Action::move;
            if (which == Unaimed::turn_undead) return member.character_class().turns_undead;
            order.move = which == Unaimed::withdraw ? BattleMove::fighting_withdrawal : BattleMove::retreat;
            return which != Unaimed::use_item;
        }
        const GroupView& group = groups[static_cast<std::size_t>((action - first_aimed) / aimed_at_each)];
        const auto which = static_cast<Aimed>((action - first_aimed) % aimed_at_each);
        if (which == Aimed::shoot && !arms.missile) return false;
        const bool apart = group.distance_feet() + member.feet_behind() > melee_feet;
        order.action = which == Aimed::close ? Action::move : Action::attack;
        order.target_group_id = group.id();
        if (which != Aimed::close) order.weapon_id = which == Aimed::shoot ? arms.missile : arms.melee;
        if (which != Aimed::shoot && apart) order.move = BattleMove::close;
        return which != Aimed::close || apart;
    }

    /// Each is aimed as a sensible player would, and is left out if it could do no good.
    void allow_tricks(std::size_t place, const MemberView& member, std::span<std::int8_t> mask) {
        if (captain_->odds().foes.empty()) return;
        const std::span<const Spell* const> spells = catalog_.spells();
        for (BattleDeclaration& idea : captain_->other_ideas(view(), member.id())) {
            auto action = static_cast<std::size_t>(Unaimed::use_item);
            if (idea.action == Action::cast) {
                const auto known = std::ranges::find(spells, view().spell(idea.spell_id.value_or(Id())));
                action = first_spell + static_cast<std::size_t>(known - spells.begin());
            }
            if (action < mask.size() && std::exchange(mask[action], 1) == 0)
                ideas_.push_back({place, static_cast<int>(action), std::move(idea)});
        }
    }

    Table& table_;
    const Catalog& catalog_;
    std::size_t members_;
    Bestiary bestiary_;
    std::optional<Captain> captain_;
    std::vector<Kit> kits_;
    bool wants_silver_ = false;
    MemberIds declarers_;
    std::vector<Idea> ideas_;
    ResolveBattleRound round_;
};

}  // namespace

Spaces battle_spaces(std::size_t members, const Catalog& catalog) {
    Spaces spaces{name_the_sides(members), {}, members};
    Row<OfBattle>::name(spaces.features, "");
    for (const Unaimed action : values_of<Unaimed>) spaces.actions.emplace_back(name_of(action));
    for (std::size_t group = 0; group < most_groups; ++group) {
        for (const Aimed action : values_of<Aimed>)
            spaces.actions.push_back(std::string(name_of(action)) + ' ' + std::to_string(group));
    }
    for (const Spell* spell : catalog.spells()) spaces.actions.push_back("cast " + spell->id.str());
    return spaces;
}

std::unique_ptr<Trainee> make_fighter(Table& table, std::size_t members, const Catalog& catalog) {
    return std::make_unique<Fighter>(table, members, catalog);
}

}  // namespace tenfoot::training
