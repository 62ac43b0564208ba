#include "analysis/lines/attacks.hpp"
#include "analysis/lines/names.hpp"
#include "base/suggest.hpp"
#include "catalog/link.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

/// Abilities in words. The mechanics' own field tables say what each takes.
namespace tenfoot::lines {
namespace {

using wire::Json;
using wire::Shape;

const wire::Type& type_within(const wire::Field& field) {
    const wire::Type* type = &field.type();
    while (type->shape == Shape::optional || type->shape == Shape::list) type = &type->element();
    return *type;
}

bool is_several(const wire::Field& field) {
    return field.type().shape == Shape::list || field.type().shape == Shape::enum_set;
}

bool takes_dice(const wire::Field& field) {
    return type_within(field).shape == Shape::amount || type_within(field).shape == Shape::dice;
}

bool takes_number(const wire::Field& field) { return takes_dice(field) || type_within(field).shape == Shape::integer; }

/// A parameter is its name and its value, either way round, or a value that only it is left to take.
class ParamReader {
public:
    ParamReader(Scanner& in, std::span<const wire::Field> fields, Json settled)
        : in_(in), fields_(fields), settled_(std::move(settled)) {}

    void read_one() {
        if (const wire::Field* field = take_name()) return read_value(*field);
        const std::size_t first = in_.at;
        if (const std::optional<Json> amount = take_amount()) return place(*amount, first);
        for (const wire::Field& field : fields_) {
            if (is_open(field) && take_word_of(field)) return;
        }
        NearestName nearest(in_.peek().text);
        for (const wire::Field& field : fields_) {
            nearest.offer(field.spec.name);
            for (const std::string_view word : type_within(field).names) nearest.offer(word);
        }
        in_.expected(forms(), spaced(nearest.suggestion()));
    }

    /// The first that must be given and has not been, or null.
    const wire::Field* missing() const {
        return first_where(fields_, [&](const wire::Field& field) {
            return field.spec.presence == wire::Presence::required && field.type().shape != Shape::optional &&
                   !params.find(field.spec.name) && !settled_.find(field.spec.name);
        });
    }

    static std::string form_of(const wire::Field& field) {
        const wire::Type& type = type_within(field);
        const std::string value = !type.names.empty()            ? ' ' + joined(type.names, "|", spaced)
                                  : type.shape == Shape::boolean ? ""
                                  : takes_dice(field)            ? " DICE"
                                  : takes_number(field)          ? " N"
                                                                 : " NAME";
        return spaced(field.spec.name) + value;
    }

    Json params = object_of();

private:
    bool is_open(const wire::Field& field) const {
        return !settled_.find(field.spec.name) && (is_several(field) || !params.find(field.spec.name));
    }

    std::string forms() const {
        std::vector<std::string> all;
        for (const wire::Field& field : fields_) {
            if (is_open(field)) all.push_back(form_of(field));
        }
        return all.empty() ? "nothing more" : "one of: " + joined(all, ", ", std::identity());
    }

    void give(const wire::Field& field, Json value) {
        if (is_several(field)) return list_in(params, field.spec.name).push_back(std::move(value));
        params.set(field.spec.name, std::move(value));
    }

    /// The longest that is here.
    const wire::Field* take_name() {
        const wire::Field* found = nullptr;
        for (const wire::Field& field : fields_) {
            if (is_open(field) && in_.sees(field.spec.name) &&
                (!found || field.spec.name.size() > found->spec.name.size()))
                found = &field;
        }
        if (found) in_.take(found->spec.name);
        return found;
    }

    std::optional<Json> take_amount() {
        if (const std::optional<DiceExpr> dice = in_.dice()) return Json::string(to_string(*dice));
        const std::optional<std::int64_t> number = in_.signed_number();
        return number ? std::optional(Json::number(*number)) : std::nullopt;
    }

    bool take_word_of(const wire::Field& field) {
        for (const std::string_view word : type_within(field).names) {
            const bool is_save_against_poison = word == name_of(SaveCategory::death) && in_.take("poison");
            if (!is_save_against_poison && !in_.take(word) && !in_.take(std::string(word) + 's')) continue;
            give(field, Json::string(word));
            return true;
        }
        return false;
    }

    bool take_value(const wire::Field& field) {
        if (!type_within(field).names.empty()) return take_word_of(field);
        if (takes_number(field)) {
            const std::optional<Json> amount = take_amount();
            if (amount) give(field, *amount);
            in_.take_any({"'", "%"});
            return amount.has_value();
        }
        const std::size_t first = in_.at;
        while (!in_.at_pause() && !(is_several(field) && in_.sees("and"))) ++in_.at;
        const std::string words = in_.since(first);
        if (!words.empty()) give(field, Json::string(field.spec.name == "name" ? words : as_id(words)));
        return !words.empty();
    }

    void read_value(const wire::Field& field) {
        if (type_within(field).shape == Shape::boolean)
            return give(field, Json::boolean(!in_.take_any({"no", "false"})));
        do {
            if (!take_value(field)) in_.expected(form_of(field));
        } while (is_several(field) && in_.take_any({"and", "or", "/"}));
    }

    /// An amount that came first: what follows it may say whose it is.
    void place(const Json& amount, std::size_t first) {
        const auto open_one = [&](auto wanted) {
            return first_where(fields_, [&](const wire::Field& field) {
                return is_open(field) && (amount.is_string() ? takes_dice(field) : takes_number(field)) &&
                       wanted(field);
            });
        };
        const auto ending = [&](std::string_view end) {
            return open_one([&](const wire::Field& field) { return field.spec.name.ends_with(end); });
        };
        const wire::Field* field = in_.take("'")      ? ending("feet")
                                   : in_.take("%")    ? ending("percent")
                                   : in_.take("in 6") ? ending("in_six")
                                                      : nullptr;
        if (!field) field = open_one([&](const wire::Field& one) { return in_.take(one.spec.name); });
        // A span of time is followed in its table by its unit.
        for (std::size_t i = 1; !field && i < fields_.size(); ++i) {
            const bool is_unit = type_within(fields_[i]).name == spelling(TimeUnit{}).name;
            if (is_unit && is_open(fields_[i - 1]) && take_word_of(fields_[i])) field = &fields_[i - 1];
        }
        if (!field) field = open_one([&](const wire::Field& one) { return &one == missing(); });
        if (!field && count_where(fields_, [&](const wire::Field& one) {
                          return open_one([&](const wire::Field& other) { return &other == &one; });
                      }) == 1)
            field = open_one([](const wire::Field& /*any*/) { return true; });
        if (!field) in_.at = first, in_.expected(forms(), "say what the number is of");
        give(*field, amount);
    }

    Scanner& in_;
    std::span<const wire::Field> fields_;
    Json settled_;  ///< What the tag itself says.
};

ParamReader reader_for(Scanner& in, const Text& tag, const AbilityForm& form) {
    return {in, form.params ? form.params().fields : std::span<const wire::Field>(), respell({.tag = tag}).params};
}

/// What the manual says of the mechanic, and then what the author did.
std::string prose_for(const Text& tag, const AbilityForm& form, const std::string& said) {
    std::string_view about = form.params ? form.params().description : "";
    about.remove_prefix(std::min(about.size(), about.find(':') + 2));
    if (form.tag != tag.view()) about = "a hit inflicts it, unless the victim saves.";
    return capitalised(about) + (said.empty() ? "" : ' ' + capitalised(said) + '.');
}

Json ability_of(const Text& tag, const std::string& prose, Json params) {
    return object_of({{"tag", Json::string(tag)},
                      {"name", Json::string(capitalised(spaced(tag.view())))},
                      {"prose", Json::string(prose)},
                      {"params", std::move(params)}});
}

/// So does the book's `rider` that inflicts what the tag names.
bool stands_for(const Json& ability, const Text& tag) {
    return ability["tag"].text == tag ||
           (ability["tag"].text == "rider" && ability["params"]["affliction"].text == tag);
}

std::vector<Json*> attacks_of(Json& monster) {
    std::vector<Json*> all;
    for (Json& routine : list_in(monster, "attacks")) {
        for (Json& attack : list_in(routine, "attacks")) all.push_back(&attack);
    }
    return all;
}

bool has_effect(const Json* attack, const Text& tag) { return contains((*attack)["effects"].items, Json::string(tag)); }

/// `on bite`
void read_bearer(Scanner& in, Json& monster, const Text& tag) {
    const std::size_t first = in.at;
    in.skip_to_pause();
    std::vector<Json*> bearers = attacks_of(monster);
    const std::string all = joined(bearers, ", ", [](const Json* attack) { return (*attack)["name"].text.str(); });
    std::erase_if(bearers,
                  [&](const Json* attack) { return !same_name((*attack)["name"].text.view(), in.since(first)); });
    if (bearers.empty()) in.stumble(first, "it has no attack called " + quote(in.since(first)), "it has: " + all);
    for (Json* attack : bearers) {
        if (!has_effect(attack, tag)) list_in(*attack, "effects").push_back(Json::string(tag));
    }
}

void read_ability(Scanner& in, Json& monster) {
    while (!in.done() && !in.sees(":")) ++in.at;
    const Text tag = as_id(in.since(0));
    const std::optional<AbilityForm> form = ability_form(tag);
    if (!form)
        in.stumble(0, "there is no ability " + quote(in.since(0)), spaced(did_you_mean(tag.view(), ability_tags())));
    in.take(":");

    ParamReader reader = reader_for(in, tag, *form);
    std::string prose, said;
    while (in.next_field()) {
        const std::size_t first = in.at;
        if (in.take("\"")) {
            while (!in.done() && !in.sees("\"")) ++in.at;
            prose = in.since(first + 1);
            in.need("\"", "poison: \"Its fangs drip.\"");
        } else if (form->follows_a_hit && in.take("on")) {
            read_bearer(in, monster, tag);
        } else {
            reader.read_one();
            said += (said.empty() ? "" : ", ") + in.since(first);
        }
    }
    if (const wire::Field* field = reader.missing())
        in.stumble(0, spaced(tag.view()) + " needs " + ParamReader::form_of(*field));

    std::vector<Json>& abilities = list_in(monster, "abilities");
    if (!form->repeats) std::erase_if(abilities, [&](const Json& ability) { return stands_for(ability, tag); });
    abilities.push_back(ability_of(tag, prose.empty() ? prose_for(tag, *form, said) : prose, std::move(reader.params)));
    const std::vector<Json*> attacks = attacks_of(monster);
    if (!form->follows_a_hit || any_of(attacks, [&](const Json* attack) { return has_effect(attack, tag); })) return;
    for (Json* attack : attacks) list_in(*attack, "effects").push_back(Json::string(tag));
}

}  // namespace

bool is_ability_tag(std::string_view word) {
    return word.size() < longest_line && ability_form(as_id(word)).has_value();
}

void add_ability(Json& monster, std::string_view clause, Problems& problems) {
    Scanner in(clause, problems);
    try {
        if (clause.size() <= longest_line) read_ability(in, monster);
    } catch (const Stumble& stumble) {
        problems.push_back(stumble.problem);
    }
}

void imply_abilities(Json& monster) {
    list_in(monster, "abilities");
    for (Json* attack : attacks_of(monster)) {
        for (const Json& effect : std::vector((*attack)["effects"].items)) {
            const Text& tag = effect.text;
            const std::optional<AbilityForm> form = ability_form(tag);
            if (!form || !form->follows_a_hit) continue;
            std::vector<Json>& abilities = list_in(monster, "abilities");
            if (const Json* had =
                    first_where(abilities, [&](const Json& ability) { return stands_for(ability, tag); })) {
                if (!has_effect(attack, (*had)["tag"].text))
                    list_in(*attack, "effects").push_back(Json::string((*had)["tag"].text));
                continue;
            }
            Problems none;
            Scanner nothing("", none);
            if (!reader_for(nothing, tag, *form).missing())
                abilities.push_back(ability_of(tag, prose_for(tag, *form, ""), object_of()));
        }
    }
}

}  // namespace tenfoot::lines
