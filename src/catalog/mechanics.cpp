#include "base/suggest.hpp"
#include "catalog/link.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

/// One ability on its way into a monster.
struct Grant {
    MonsterTemplate& monster;
    const Text& tag;  ///< As written, which is how attacks list it.
    const wire::Json& params;
    wire::ReadContext& context;

    template <class Mechanic>
    Mechanic read() const {
        Mechanic mechanic{};
        if constexpr (!std::is_empty_v<Mechanic>) wire::read_into(mechanic, params, context);
        return mechanic;
    }
};

template <class Mechanic>
void grant_on_hit(const Grant& grant) {
    const auto mechanic = grant.read<Mechanic>();
    for (AttackRoutine& routine : grant.monster.attacks) {
        for (MonsterAttack& attack : routine.attacks) {
            if (contains(attack.effects, grant.tag)) attack.on_hit.emplace_back(mechanic);
        }
    }
}

template <class Mechanic>
void keep_mechanic(std::optional<Mechanic>& one, const Grant& grant) {
    one = grant.read<Mechanic>();
}

template <class Mechanic>
void keep_mechanic(std::vector<Mechanic>& several, const Grant& grant) {
    several.push_back(grant.read<Mechanic>());
}

template <auto Member>
void grant_monster(const Grant& grant) {
    keep_mechanic(grant.monster.mechanics.*Member, grant);
    grant.monster.mechanics.any = true;
}

struct KnownMechanic {
    std::string_view tag;
    void (*grant)(const Grant&);
    wire::TypeRef params = nullptr;  ///< Null if they are only prose.
    bool follows_a_hit = false;
    bool repeats = false;
};

template <class Mechanic>
constexpr KnownMechanic known_on_hit() {
    const std::string_view description = Mechanic::record_spec.description;
    return {description.substr(0, description.find(':')), grant_on_hit<Mechanic>, wire::type_of<Mechanic>, true};
}

template <class... OnHit>
constexpr auto list_mechanics(std::type_identity<std::variant<OnHit...>> /*each*/) {
    // These two follow from the stat block.
    constexpr auto nothing_to_do = [](const Grant& /*grant*/) {};
#define TF_KNOWN(Type, tag)                                                                     \
    KnownMechanic{#tag, grant_monster<&Mechanics::tag>, wire::type_of<Type::value_type>, false, \
                  std::ranges::range<Type>},
    return std::array{KnownMechanic{"defences", nothing_to_do}, KnownMechanic{"routines", nothing_to_do},
                      KnownMechanic{"as_a_mount", nothing_to_do}, TF_MECHANICS(TF_KNOWN) known_on_hit<OnHit>()...};
#undef TF_KNOWN
}

constexpr auto known_mechanics = list_mechanics(std::type_identity<mechanic::OnHit>());

const KnownMechanic* find_mechanic(const Text& tag) {
    return first_where(known_mechanics, [&](const KnownMechanic& mechanic) { return mechanic.tag == tag.view(); });
}

wire::Json with_implied(SpeltAbility spelt) {
    for (const wire::Json& param : spelt.implied.items) {
        if (!spelt.params.find(param.key)) spelt.params.items.push_back(param);
    }
    return std::move(spelt.params);
}

void review_params(const KnownMechanic& known, const wire::Json& params, AbilityReview& review) {
    if (!known.params) return;
    const std::span<const wire::Field> fields = known.params().fields;
    std::string all;
    for (const wire::Field& field : fields) all.append(all.empty() ? "it takes " : ", ").append(field.spec.name);
    for (const wire::Json& param : params.items) {
        if (any_of(fields, [&](const wire::Field& field) { return field.spec.name == param.key.view(); })) continue;
        NearestName nearest(param.key.view());
        for (const wire::Field& field : fields) {
            if (!params.find(field.spec.name)) nearest.offer(field.spec.name);
        }
        const std::string path = wire::member_path("params", param.key.view());
        if (nearest.name().empty()) {
            review.warnings.push_back(
                {path, "unknown parameter, ignored", all.empty() ? "it takes none" : all, "unknown_field"});
        } else {
            review.errors.push_back({path, "unknown parameter", nearest.suggestion(), "unknown_field"});
        }
    }
}

AbilityReview review_ability(const MonsterTemplate& monster, const MonsterAbility& ability) {
    AbilityReview review;
    if (ability.manual) return review;
    const SpeltAbility spelt = respell(ability);
    const KnownMechanic* known = find_mechanic(spelt.tag);
    if (!known) {
        NearestName nearest(ability.tag.view());
        for (const KnownMechanic& other : known_mechanics) {
            if (other.tag != ability.tag.view()) nearest.offer(other.tag);
        }
        review.warnings.push_back({"tag", "the engine runs no such ability, so it is left to the referee",
                                   nearest.name().empty() ? R"(say so with "manual": true)" : nearest.suggestion(),
                                   "idle_ability"});
        return review;
    }
    review_params(*known, spelt.params, review);
    const auto lists_it = [&](const AttackRoutine& routine) {
        return any_of(routine.attacks,
                      [&](const MonsterAttack& attack) { return contains(attack.effects, ability.tag); });
    };
    if (known->follows_a_hit && !any_of(monster.attacks, lists_it)) {
        review.warnings.push_back(
            {"tag", "this follows a hit, but no attack has it", "add it to an attack's effects", "idle_ability"});
    }
    return review;
}

/// An effect may be a mere word, such as `blood sucking`. One that the engine could run is meant to be run.
void review_effects(const MonsterTemplate& monster, const MonsterAttack& attack, const std::string& path,
                    Faults& faults) {
    for (std::size_t i = 0; i < attack.effects.size(); ++i) {
        const Text& tag = attack.effects[i];
        if (any_of(monster.abilities, [&](const MonsterAbility& ability) { return ability.tag == tag; })) continue;
        const KnownMechanic* known = find_mechanic(respell({.tag = tag}).tag);
        if (!known || !known->follows_a_hit) continue;
        faults.push_back({wire::element_path(path + ".effects", i), "the monster has no ability with this tag",
                          "add one to its abilities", "idle_ability"});
    }
}

}  // namespace

void add_mechanic(MonsterTemplate& monster, const MonsterAbility& ability, Faults& faults) {
    if (ability.manual) return;
    SpeltAbility spelt = respell(ability);
    const KnownMechanic* known = find_mechanic(spelt.tag);
    if (!known) return;
    wire::ReadContext context{.path = "params"};
    known->grant({monster, ability.tag, with_implied(std::move(spelt)), context});
    faults.insert(faults.end(), context.errors.begin(), context.errors.end());
}

std::optional<AbilityForm> ability_form(const Text& tag) {
    const KnownMechanic* known = find_mechanic(respell({.tag = tag}).tag);
    if (!known) return std::nullopt;
    return AbilityForm{known->tag, known->params, known->follows_a_hit, known->repeats};
}

std::vector<std::string_view> ability_tags() {
    std::vector<std::string_view> tags{"paralysis", "petrification"};
    for (const KnownMechanic& known : known_mechanics) tags.push_back(known.tag);
    return tags;
}

AbilityReview review_abilities(const MonsterTemplate& monster) {
    AbilityReview review;
    for (std::size_t i = 0; i < monster.abilities.size(); ++i) {
        AbilityReview found = review_ability(monster, monster.abilities[i]);
        wire::add_under(review.errors, wire::element_path("abilities", i), std::move(found.errors));
        wire::add_under(review.warnings, wire::element_path("abilities", i), std::move(found.warnings));
    }
    for (std::size_t i = 0; i < monster.attacks.size(); ++i) {
        const std::vector<MonsterAttack>& attacks = monster.attacks[i].attacks;
        for (std::size_t j = 0; j < attacks.size(); ++j) {
            review_effects(monster, attacks[j], wire::element_path(wire::element_path("attacks", i) + ".attacks", j),
                           review.warnings);
        }
    }
    for (std::size_t i = 0; i < monster.categories.size(); ++i) {
        NearestName nearest(monster.categories[i].view());
        for (const std::string_view category : names_of<Category>) nearest.offer(category);
        if (nearest.name().empty() || equal_ignoring_case(nearest.name(), monster.categories[i].view())) continue;
        review.warnings.push_back({wire::element_path("categories", i), "no rule knows this category",
                                   nearest.suggestion(), "idle_category"});
    }
    return review;
}

void add_ability_schemas(wire::Json& schema) {
    wire::Json cases = wire::Json::of(wire::JsonKind::array);
    for (const KnownMechanic& known : known_mechanics) {
        if (!known.params) continue;
        const wire::Json own = wire::parse(wire::schema(known.params()));
        wire::Json& one = cases.items.emplace_back(wire::parse(
            R"({"if": {"properties": {"manual": {"const": false}}, "required": ["tag"]}, "then": {"properties": {}}})"));
        one.find("if")
            ->find("properties")
            ->set("tag", wire::Json::of(wire::JsonKind::object))
            .set("const", wire::Json::string(known.tag));
        one.find("then")->find("properties")->set("params", own["$defs"][known.params().name]);
    }
    schema.find("$defs")->find(MonsterAbility::record_spec.name)->set("allOf", std::move(cases));
}

}  // namespace tenfoot
