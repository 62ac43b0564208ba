#include "base/suggest.hpp"
#include "shared.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/text/entries.hpp"
#include "tenfoot/wire/codec.hpp"

/// The rules without a session.
namespace tenfoot::python {
namespace {

template <class E>
E word(std::string_view text) {
    return wire::read<E>(wire::Json::string(text));
}

[[noreturn]] void throw_no(const std::string& what, std::string_view id) {
    throw ContentValidationError("there is no " + what + " " + quote(id));
}

Creature& creature_in(Scene& scene, std::string_view id) {
    Creature* creature = scene.find(id);
    if (!creature) throw_no("creature", id);
    return *creature;
}

template <class Deed>
nb::bytes events_of(Scene& scene, Deed deed) {
    Events events;
    scene.events = &events;
    deed();
    scene.events = nullptr;
    return list_of(events);
}

std::string add_character(Scene& scene, const nb::bytes& sheet) {
    wire::ReadContext context;
    LoadedParty loaded = read_party(json_of(sheet), scene.catalog, context);
    Creature& character = loaded.members.front();
    if (scene.find(character.id)) throw ContentValidationError("the id " + quote(character.id.view()) + " is taken");
    if (character.id.empty()) {
        character.id = scene.ids.next(IdPrefix::character);
    } else {
        scene.ids.brought.edit().push_back(character.id);
    }
    scene.catalog = std::move(loaded.catalog);
    return scene.add_member(std::move(character)).id.str();
}

nb::bytes make_attack(Scene& scene, std::string_view attacker_id, std::string_view defender_id,
                      const std::optional<std::string>& weapon_id, int distance, bool braced, bool charging) {
    Creature& attacker = creature_in(scene, attacker_id);
    Creature& defender = creature_in(scene, defender_id);
    Attack attack{.distance = distance, .braced = braced, .charging = charging};
    attack.weapon = first_where(attacker.goods->items, [&](const Item& item) {
        return facet_of(attacker, item) &&
               (weapon_id ? item.handle().view() == *weapon_id : item.slot == Slot::wielded);
    });
    if (weapon_id && !attack.weapon) throw_no("weapon", *weapon_id);
    const CombatFacet* facet = attack.weapon ? facet_of(attacker, *attack.weapon) : nullptr;
    attack.missile = facet && is_missile(*facet, distance);
    if (attack.missile ? !within_range(*facet, distance) : distance > melee_feet) {
        throw ContentValidationError("the attack does not reach that far");
    }
    if (!can_attack(attacker)) throw ContentValidationError(quote(attacker_id) + " cannot attack");
    return events_of(scene, [&] {
        if (!attacker.kind) resolve_attack(scene, attacker, defender, attack);
        if (!attacker.kind || attacker.kind->attacks.empty()) return;
        for (const MonsterAttack& natural : attacker.kind->attacks.front().attacks) {
            attack.natural = &natural;
            for (int made = 0; natural.rolls && made < natural.count && defender.living(); ++made) {
                resolve_attack(scene, attacker, defender, attack);
            }
        }
    });
}

std::pair<nb::bytes, std::string> roll_hoard(Scene& scene, const std::string& letters, bool expert) {
    for (const char letter : letters) {
        if (letter < 'A' || letter > 'V')
            throw ContentValidationError("treasure types are A to V, not " + quote(letters));
    }
    Goods hoard;
    for (const char letter : letters) roll_treasure(scene, letter, expert ? Tier::expert : Tier::basic, hoard);
    return {bytes_of(wire::write(hoard)), describe(hoard)};
}

struct CreationRequest {
    TF_RECORD(CreationRequest, "What create_character was asked for.");
    TF_FIELD(Text, name, "", .min_size = 1);
    TF_FIELD(Id, class_id, "");
    TF_FIELD(Alignment, alignment, "");
    TF_FIELD(AbilityScores, lowered, "", .min = 0, .max = 18);
    TF_FIELD(AbilityScores, raised, "", .min = 0, .max = 18);
    TF_FIELD(std::vector<Id>, spells, "");
    TF_FIELD(std::vector<Id>, languages, "");
    TF_FIELD(wire::Dictionary<int>, buy, "", .min = 1, .limit = limits::items_granted);
    TF_FIELD(std::vector<Id>, equip, "");
};

std::pair<std::optional<nb::bytes>, nb::bytes> make_character(const nb::bytes& json,
                                                              const std::optional<nb::bytes>& rules, Dice& dice) {
    const auto asked = wire::read<CreationRequest>(json_of(json));
    CharacterRequest request{asked.name,   asked.class_id, asked.alignment, {asked.lowered, asked.raised},
                             asked.spells, asked.languages};
    for (const auto& [item, lots] : asked.buy.entries) request.purchases.push_back({item, lots});
    request.equip = asked.equip;
    const Checked<Creature> made = create_character(request, *Catalog::standard(), rules_of(rules), dice);
    return {made ? std::optional(bytes_of(write_character(*made))) : std::nullopt, list_of(made.rejections())};
}

template <class T>
nb::bytes all_of_kind(std::span<const T* const> entries) {
    wire::Writer out;
    out.begin_object();
    for (const T* entry : entries) out.member(entry->id.view(), *entry);
    return bytes_of(out.end_object().take());
}

TF_ENUM(Shelf, monsters, equipment, spells, magic_items, classes);

nb::bytes catalog_entries(std::string_view shelf) {
    const Catalog& catalog = *Catalog::standard();
    switch (word<Shelf>(shelf)) {
        case Shelf::monsters: return all_of_kind(catalog.monsters());
        case Shelf::equipment: return all_of_kind(catalog.equipment());
        case Shelf::spells: return all_of_kind(catalog.spells());
        case Shelf::magic_items: return all_of_kind(catalog.magic_items());
        case Shelf::classes: break;
    }
    return all_of_kind(catalog.classes());
}

}  // namespace

void bind_kernel(nb::module_& module) {
    nb::class_<Dice>(module, "Dice")
        .def("__init__", [](Dice* self, std::string_view seed,
                            std::string_view stream) { new (self) Dice(read_seed(seed), stream); })
        .def("pick",
             [](Dice& self, int count) {
                 if (count < 1) throw nb::value_error("there is nothing to pick from");
                 return self.pick(static_cast<std::size_t>(count));
             })
        .def("roll", [](Dice& self, std::string_view expression) {
            Faces faces;
            const std::int64_t total = self.total(parse_dice(expression), &faces);
            return std::pair(total, std::vector(faces.begin(), faces.end()));
        });

    nb::class_<Scene>(module, "Scene")
        .def(
            "__init__",
            [](Scene* self, std::string_view seed, const std::optional<nb::bytes>& rules) {
                new (self) Scene(read_seed(seed), rules_of(rules));
            },
            "seed"_a, "rules"_a.none())
        .def("add_character", add_character)
        .def("add_monster",
             [](Scene& self, std::string_view id) {
                 const MonsterTemplate* kind = self.catalog->monster(id);
                 if (!kind) throw_no("monster", id);
                 return spawn_monster(self, *kind).id.str();
             })
        .def("hit_points", [](Scene& self, std::string_view id) { return creature_in(self, id).hp; })
        .def("character",
             [](Scene& self, std::string_view id) {
                 const Creature& creature = creature_in(self, id);
                 if (creature.is_monster()) throw_no("character", id);
                 return bytes_of(write_character(creature));
             })
        .def("attack", make_attack, "attacker"_a, "defender"_a, "weapon"_a.none(), "distance"_a, "braced"_a,
             "charging"_a)
        .def("save",
             [](Scene& self, std::string_view id, std::string_view category, short modifier, bool magical) {
                 Creature& target = creature_in(self, id);
                 const Peril peril{word<SaveCategory>(category), modifier, magical};
                 return events_of(self, [&] { save(self, target, peril, Stream::combat); });
             })
        .def("treasure", roll_hoard);

    module.def("create_character", make_character, "request"_a, "rules"_a.none(), "dice"_a);
    module.def("catalog", catalog_entries);
}

}  // namespace tenfoot::python
