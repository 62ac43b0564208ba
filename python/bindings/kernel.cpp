#include "host/scene/rules.hpp"
#include "shared.hpp"
#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/crawl/figures.hpp"

/// The rules without a session.
namespace tenfoot::python {
namespace {

std::pair<std::optional<nb::bytes>, nb::bytes> make_character(const nb::bytes& json,
                                                              const std::optional<nb::bytes>& rules, Dice& dice,
                                                              const LoadedAdventure& content) {
    const Checked<Creature> made =
        wire::read<scenes::SceneCreation>(json_of(json)).make(*content.adventure->catalog, rules_of(rules), dice);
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
    switch (wire::read<Shelf>(wire::Json::string(shelf))) {
        case Shelf::monsters: return all_of_kind(catalog.monsters());
        case Shelf::equipment: return all_of_kind(catalog.equipment());
        case Shelf::spells: return all_of_kind(catalog.spells());
        case Shelf::magic_items: return all_of_kind(catalog.magic_items());
        case Shelf::classes: break;
    }
    return all_of_kind(catalog.classes());
}

void bind_dice(nb::module_& module) {
    nb::class_<Dice>(module, "Dice")
        .def("__init__", [](Dice* self, std::string_view seed,
                            std::string_view stream) { new (self) Dice(read_seed(seed), stream); })
        .def("pick",
             [](Dice& self, int count) {
                 if (count < 1) throw nb::value_error("there is nothing to pick from");
                 return self.pick(static_cast<std::size_t>(count));
             })
        .def("roll",
             [](Dice& self, std::string_view expression) {
                 Faces faces;
                 const std::int64_t total = self.total(parse_dice(expression), &faces);
                 return std::pair(total, std::vector(faces.begin(), faces.end()));
             })
        .def("copy", [](const Dice& self) { return self; })
        .def("__getstate__", [](const Dice& self) { return wire::write(self); })
        .def("__setstate__",
             [](Dice& self, std::string_view state) { new (&self) Dice(wire::read<Dice>(wire::parse(state))); });
}

void bind_scene(nb::module_& module) {
    nb::class_<SceneProtocol>(module, "Scene")
        .def(
            "__init__",
            [](SceneProtocol* self, const LoadedAdventure& content, std::string_view seed,
               const std::optional<nb::bytes>& rules) {
                new (self) SceneProtocol(content.adventure->catalog, read_seed(seed), rules_of(rules));
            },
            "content"_a, "seed"_a, "rules"_a.none())
        .def_static("load",
                    [](const nb::bytes& document, const std::string& name) {
                        wire::ReadContext context{.file = name};
                        SceneProtocol scene(wire::parse(text_of(document), name), context);
                        warn_of(context.warnings);
                        return scene;
                    })
        .def("copy", [](const SceneProtocol& self) { return self; })
        .def("save", [](const SceneProtocol& self) { return bytes_of(self.save()); })
        .def("clock", [](const SceneProtocol& self) { return self.scene().clock; })
        .def("answer",
             [](SceneProtocol& self, const nb::bytes& request) {
                 Faults warnings;
                 const std::string reply = self.answer(text_of(request), warnings, false);
                 warn_of(warnings);
                 return bytes_of(reply);
             })
        .def("tell",
             [](const SceneProtocol& self, const nb::bytes& messages) { return self.tell(json_of(messages).items); })
        .def(
            "set_house_rule",
            [](SceneProtocol& self, const std::optional<Named>& rule) { self.house_rule = house_rule_of(rule); },
            "rule"_a.none());
}

}  // namespace

void bind_kernel(nb::module_& module) {
    bind_dice(module);
    bind_scene(module);
    module.def("create_character", make_character, "request"_a, "rules"_a.none(), "dice"_a, "content"_a);
    module.def(
        "roll_scores",
        [](Dice& dice, const std::optional<nb::bytes>& rules) {
            return bytes_of(wire::write(roll_scores(dice, rules_of(rules).ability_score_method)));
        },
        "dice"_a, "rules"_a.none());
    module.def("catalog", catalog_entries);
    module.attr("frontage_feet") = frontage_feet;
    module.attr("out_of_sight_feet") = out_of_sight_feet;
    module.attr("melee_feet") = melee_feet;
    module.attr("adventurers_morale") = adventurers_morale;
    module.attr("longest_chase") = longest_chase;
    module.attr("rounds_per_turn") = rounds_per_turn;
    module.attr("rounds_per_day") = rounds_per_day;
}

}  // namespace tenfoot::python
