#include "play/mischief.hpp"

#include "play/land.hpp"
#include "support/characters.hpp"
#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/detail/wire/type.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

using wire::Json;
using wire::JsonKind;
using wire::Shape;

struct Inventor {
    Chance& chance;
    const Game& game;
    /// Most of a command is about one member, so that its items and spells are often really theirs.
    const Creature* actor = &game.party()[chance.dice.pick(game.party().size())];

    Id member() { return game.party()[chance.dice.pick(game.party().size())].id; }
    Id group() { return game.encounter ? chance.among(game.encounter->groups).id : Id("group-0001"); }
    Id creature() {
        return game.foes().empty() || chance.one_in(2) ? member()
                                                       : game.foes()[chance.dice.pick(game.foes().size())].id;
    }
    Id item() {
        if (!actor->goods->valuables.empty() && chance.one_in(4)) return actor->goods->valuables.front().instance_id;
        if (actor->goods->items.empty() || chance.one_in(5)) return chance.among(shipped().equipment())->id;
        return chance.among(actor->goods->items).handle();
    }
    const Spell& spell() {
        const bool any = actor->sheet->memorized.empty() || chance.one_in(4);
        return any ? *chance.among(shipped().spells()) : *chance.among(actor->sheet->memorized).spell;
    }
    Id area() { return game.adventure->areas.empty() ? Id("nowhere") : chance.among(game.adventure->areas)->ref; }
    Id target() {
        switch (chance.between(1, 10)) {
            case 1: return item();
            case 2: return "door:" + std::string(name_of(chance.any<Direction>()));
            case 3: return game.adventure->level(chance.between(0, 1)).cell_ref({chance.between(0, 6), 1});
            case 4: return group();
            case 5: return area();
            case 6: return game.lairs->empty() ? area() : chance.among(*game.lairs).lines.back().monsters.back().id;
            default: return creature();
        }
    }

    Text word_for(std::string_view field) {
        if (chance.one_in(25)) return chance.one_in(2) ? target() : Text("nonsense");
        if (field == "character_id") return actor->id;
        if (field == "recipient_id" || field == "order") return member();
        if (field == "target_id" || field == "targets") return target();
        if (field.ends_with("group_id")) return group();
        if (field == "area_id") return area();
        if (field == "treasure_types") return chance.among({"C", "L", "U"});
        if (field.starts_with("item_id") || field == "weapon_id") return item();
        if (field == "spell_id") return spell().id;
        if (field.ends_with("mode")) return chance.among(spell().modes).mode;
        if (field == "template_id") return chance.among(shipped().monsters())->id;
        if (field == "class_id") return chance.among(shipped().classes())->id;
        if (field == "feature_id") return chance.among({"pile", "thing00", "thing22", "cache-0001"});
        if (field == "dungeon_id") return "maze";
        if (field == "hex") return random_hex(chance).to_wire();
        if (field == "quest_id") return "errand";
        if (field == "objective_id") return "deed";
        if (field == "expression") return "2d6";
        return chance.among({"alarm", "hired", "deed"});
    }

    Json list_of(const wire::Type& element, std::string_view field, int length) {
        Json list = Json::of(JsonKind::array);
        while (length-- > 0) list.items.push_back(value(element, field));
        return list;
    }

    Json record(const wire::Type& type) {
        Json object = Json::of(JsonKind::object);
        for (const wire::Field& field : type.fields) {
            if (field.spec.presence == wire::Presence::required || chance.one_in(2)) {
                object.set(field.spec.name, value(field.type(), field.spec.name));
            }
        }
        return object;
    }

    Json value(const wire::Type& type, std::string_view field) {
        switch (type.shape) {
            case Shape::boolean: return Json::boolean(chance.one_in(2));
            case Shape::integer: return Json::number(chance.among({-1, 0, 1, 1, 1, 2, 2, 3, 5, 30}));
            case Shape::text:
            case Shape::string: return Json::string(word_for(field));
            case Shape::dice:
            case Shape::amount: return Json::string(chance.among({"1d4", "2d6", "1d2-3"}));
            case Shape::enumeration: return Json::string(chance.among(type.names));
            case Shape::enum_set: return {.kind = JsonKind::array, .items = {Json::string(chance.among(type.names))}};
            case Shape::optional: return chance.one_in(2) ? Json{} : value(type.element(), field);
            case Shape::list: return list_of(type.element(), field, chance.among({0, 1, 1, 1, 2, 3}));
            case Shape::array: return list_of(type.element(), field, static_cast<int>(type.size));
            case Shape::record: return record(type);
            case Shape::variant: return value(chance.among(type.alternatives)(), field);
            case Shape::converted: return value(type.element(), field);
            default: return {};
        }
    }

    void mutate(Json& object, const wire::Type& type) {
        if (type.fields.empty()) return;
        if (const Creature* named = find_by_id(game.party(), object["character_id"].text)) actor = named;
        const wire::Field field = chance.among(type.fields);
        const wire::Type& part = field.type();
        Json* old = object.find(field.spec.name);
        if (old && !old->items.empty() && part.shape == Shape::list && part.element().shape == Shape::record) {
            return mutate(old->items[chance.dice.pick(old->items.size())], part.element());
        }
        object.set(field.spec.name, value(part, field.spec.name));
    }
};

std::optional<Command> if_well_formed(const Json& json) {
    try {
        return parse_command(json);
    } catch (const ContentValidationError&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Command> invent_command(Chance& chance, const Game& game) {
    CommandEntry entry = chance.among(command_registry());
    // One of the wrong mode gets no further than the gate, so few are sent.
    while (!entry.kind->allowed_modes.has(game.mode()) && !chance.one_in(10)) entry = chance.among(command_registry());
    Json json = Inventor{chance, game}.record(entry.type());
    json.set("command_type", Json::string(entry.kind->command_type));
    return if_well_formed(json);
}

std::optional<Command> mutate_command(Chance& chance, const Game& game, const CommandRef& command) {
    Json json = wire::parse(to_json(command));
    Inventor{chance, game}.mutate(json, find_command(command.kind().command_type)->type());
    return if_well_formed(json);
}

}  // namespace tenfoot::test
