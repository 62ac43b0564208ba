#include "host/foreign_house_rule.hpp"
#include "shared.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/wire/codec.hpp"

/// Policies and house rules that are written in Python.
namespace tenfoot::python {
namespace {

/// A callback that the engine may let go of while it has no GIL.
std::shared_ptr<nb::object> shared_callback(nb::object callback) {
    return {new nb::object(std::move(callback)), [](const nb::object* held) {
                const nb::gil_scoped_acquire python;
                delete held;
            }};
}

/// Python gets dice of its own, which it may keep for as long as it likes.
std::string call_with_dice(const nb::object& callback, const nb::object& argument, Dice& dice) {
    const nb::object lent = nb::cast(dice, nb::rv_policy::copy);
    const auto reply = nb::cast<nb::bytes>(callback(argument, lent));
    dice = nb::cast<Dice>(lent);
    return std::string(text_of(reply));
}

struct MonsterAction {
    TF_RECORD(MonsterAction, "An order, by ids.");
    TF_FIELD(Id, monster_id, "Whose.");
    TF_FIELD(Tactic, kind, "What.") = Tactic::hold;
    TF_FIELD(std::optional<Id>, target_id, "At whom.");
    TF_DEFAULTED(int, routine, "Which routine.") = 0;
    TF_FIELD(std::optional<Id>, spell_id, "Which spell.");
    TF_FIELD(std::optional<Text>, spell_mode, "In which mode.");
    TF_FIELD(std::optional<Tile>, to, "On a grid, the square that it first makes for.", .min = -Tile::farthest,
             .max = Tile::farthest);

    static MonsterAction of(const Game& game, const Order& order) {
        return {game[order.actor].id,
                order.kind,
                order.target == Handle::nobody ? std::nullopt : std::optional(game[order.target].id),
                order.routine,
                order.spell ? std::optional(order.spell->id) : std::nullopt,
                order.mode ? std::optional(order.mode->mode) : std::nullopt,
                order.to};
    }

    Order in(const Game& game) const {
        const auto handle_of = [&](const Id& id) { return game.find(id) ? game.find(id)->handle : Handle::nobody; };
        const Spell* spell = game.catalog->spell(spell_id.value_or(Id()));
        return {handle_of(monster_id),
                kind,
                handle_of(target_id.value_or(Id())),
                routine,
                spell,
                spell ? spell->mode(spell_mode.value_or(Text()), false) : nullptr,
                to};
    }
};

/// A group's turn. It has a copy of the game, so Python may keep it.
struct GroupTurn {
    Game game;
    Id group_id;

    std::vector<std::string> able() const {
        std::vector<std::string> ids;
        for (const Handle member : own().members) {
            if (game[member].able()) ids.push_back(game[member].id.str());
        }
        return ids;
    }

    std::vector<std::string> front_rank() const {
        std::vector<std::string> ids;
        for (const Id& id : PlayerView(game).encounter()->front_rank()) ids.push_back(id.str());
        return ids;
    }

    const Group& own() const { return *find_by_id(game.encounter->groups, group_id); }

    nb::bytes usual_actions(Dice& dice, bool as_adventurers) const {
        Orders orders;
        (as_adventurers ? choose_as_adventurers : choose_scripted)(game, own(), dice, orders);
        std::vector<MonsterAction> actions;
        for (const Order& order : orders) actions.push_back(MonsterAction::of(game, order));
        return bytes_of(wire::write(actions));
    }
};

class PythonPolicy final : public ActionPolicy {
public:
    explicit PythonPolicy(const Named& policy) : name_(policy.first), callback_(shared_callback(policy.second)) {}

    Text name() const override { return name_; }

    void choose(const Game& game, const Group& group, Dice& dice, Orders& orders) override {
        GroupTurn turn{game, group.id};
        turn.game.events = nullptr;
        turn.game.policies = nullptr;
        turn.game.house_rule = nullptr;
        const nb::gil_scoped_acquire python;
        const std::string chosen = call_with_dice(*callback_, nb::cast(std::move(turn)), dice);
        for (const MonsterAction& action : wire::read<std::vector<MonsterAction>>(wire::parse(chosen)))
            orders.push_back(action.in(game));
    }

private:
    Text name_;
    std::shared_ptr<nb::object> callback_;
};

}  // namespace

std::shared_ptr<ActionPolicy> policy_of(const std::optional<Named>& policy) {
    return policy ? std::make_shared<PythonPolicy>(*policy) : nullptr;
}

std::shared_ptr<HouseRule> house_rule_of(const std::optional<Named>& rule) {
    if (!rule) return nullptr;
    return foreign_house_rule(rule->first,
                              [callback = shared_callback(rule->second)](const std::string& step, Dice& dice) {
                                  const nb::gil_scoped_acquire python;
                                  return call_with_dice(*callback, bytes_of(step), dice);
                              });
}

void bind_plugins(nb::module_& module) {
    nb::class_<GroupTurn>(module, "Turn")
        .def("group_id", [](const GroupTurn& self) { return self.group_id.view(); })
        .def("distance_feet", [](const GroupTurn& self) { return GroupView(self.game, self.own()).distance_feet(); })
        .def("adventurers", [](const GroupTurn& self) { return !self.game[self.own().members.front()].kind; })
        .def("able", &GroupTurn::able)
        .def("front_rank", &GroupTurn::front_rank)
        .def("state", [](const GroupTurn& self) { return bytes_of(referee_view_json(self.game)); })
        .def("usual_actions", &GroupTurn::usual_actions);
}

}  // namespace tenfoot::python
