#include "host/foreign_house_rule.hpp"

#include "host/request.hpp"

namespace tenfoot {
namespace {

Strike strike_of(const Swing& swing, int die) {
    const Attack& attack = swing.attack;
    return {fighter_of(swing.attacker),
            fighter_of(swing.defender),
            swing.attack_name,
            attack.weapon && attack.weapon->base ? std::optional(attack.weapon->base->id) : std::nullopt,
            attack.missile,
            attack.distance,
            attack.from_behind || attack.back_stab,
            die};
}

class ForeignHouseRule final : public HouseRule {
public:
    ForeignHouseRule(Text name, AskHouseRule ask) : name_(std::move(name)), ask_(std::move(ask)) {}

    Text name() const override { return name_; }

    void rule_on_attack(const Swing& swing, HitRoll& roll) override {
        const HouseRuling ruling =
            ask(wire::write(AttackStep{strike_of(swing, roll.die), roll.bonus, roll.required, roll.hits()}), swing);
        if (ruling.damage) throw_mistimed("damage", "the damage step");
        roll.die = ruling.die.value_or(roll.die);
        roll.bonus = ruling.bonus.value_or(roll.bonus);
        roll.verdict = ruling.hit;
    }

    void rule_on_damage(const Swing& swing, DamageRoll& damage) override {
        const HouseRuling ruling =
            ask(wire::write(DamageStep{strike_of(swing, damage.die), damage.faces, damage.amount}), swing);
        if (ruling.die || ruling.bonus || ruling.hit) throw_mistimed("die, bonus or hit", "the attack step");
        if (ruling.damage) damage.amount = swing.dice.roll(*ruling.damage);
    }

private:
    HouseRuling ask(const std::string& step, const Swing& swing) const {
        const std::string reply = ask_(step, swing.dice);
        return reply.empty() ? HouseRuling() : read_request<HouseRuling>(reply, "the house rule " + name_.str());
    }

    [[noreturn]] void throw_mistimed(const std::string& field, const std::string& step) const {
        throw ContentValidationError("the house rule " + name_.str() + " can give " + field + " only at " + step);
    }

    Text name_;
    AskHouseRule ask_;
};

}  // namespace

Fighter fighter_of(const Creature& creature) {
    return {creature.id,
            creature.sheet->name.empty() ? creature.apparent_name() : creature.sheet->name,
            creature.kind ? std::nullopt : std::optional(creature.character_class->id),
            creature.kind ? std::optional(creature.kind->id) : std::nullopt,
            creature.in_party(),
            creature.now.hit_dice,
            creature.hp,
            creature.max_hp,
            creature.now.armour_class,
            creature.now.conditions};
}

std::shared_ptr<HouseRule> foreign_house_rule(std::string_view name, AskHouseRule ask) {
    if (name.empty() || name.find('=') != std::string_view::npos)
        throw ContentValidationError("a house rule needs a name, with no = in it");
    return std::make_shared<ForeignHouseRule>(name, std::move(ask));
}

}  // namespace tenfoot
