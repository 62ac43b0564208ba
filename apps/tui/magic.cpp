#include "tui/menus.hpp"

/// Choosing a spell or an item, and what to aim it at.
namespace tenfoot::tui {
namespace {

std::optional<std::string> item_name(const PlayerView& view, const Id& id) {
    for (const MemberView& member : view.party()) {
        for (const ItemView& item : member.inventory().items()) {
            if (item.id() == id) return item.name().str();
        }
    }
    return std::nullopt;
}

std::string target_name(const PlayerView& view, const Id& id) {
    for (const MemberView& member : view.party()) {
        if (member.id() == id) return member_text(member);
    }
    for (const GroupView& group : view.encounter() ? view.encounter()->groups() : GroupViews()) {
        if (group.id() == id) return group_text(*view.encounter(), group);
    }
    if (id.view().starts_with("cell:")) return "this spot";
    if (id.view().starts_with("door:")) return words("the ", id.view().substr(id.view().find(':') + 1), " side");
    return item_name(view, id).value_or(unslugged(id));
}

/// The mode of sleep that nearly every caster means, though the book lists it second.
constexpr std::string_view many_sleepers = "hd_budget";

std::string mode_text(const Text& mode) {
    if (mode.view() == many_sleepers) return "many small creatures";
    if (mode == "single_4_plus") return "one big creature";
    return mode == "individual" ? "one of them" : mode == "group" ? "several" : unslugged(mode);
}

struct Magic {
    std::vector<Command> commands;
    std::vector<Option> options;
};

/// Spells, or else items: one of them, if `item` names it.
Magic magic_of(const Play& play, bool spells, const Id& item = {}) {
    Magic magic;
    for (const MemberView& member : play.view.party()) {
        for (const Command& command : legal_magic(play.game(), member.id())) {
            const auto* cast = command.as<CastSpell>();
            const auto* use = command.as<UseItem>();
            if (spells ? !cast : !use || (!item.empty() && use->item_id != item)) continue;
            Option option = describe_use(
                play, cast ? MagicUse{member.id(), {}, cast->spell_id, cast->mode, cast->reversed, cast->targets}
                           : MagicUse{member.id(), use->item_id, use->spell_id, use->mode, false, use->targets});
            option.heading = words(member.name(), ": ", option.heading);
            option.needs_referee = needs_referee(play.game(), command);
            magic.commands.push_back(command);
            magic.options.push_back(std::move(option));
        }
    }
    return magic;
}

void work_magic(Play& play, const std::string& title, const Magic& magic) {
    if (const std::optional<std::size_t> picked = pick_option(play.front, title, magic.options)) {
        play.send(magic.commands[*picked]);
    }
}

}  // namespace

Option describe_use(const Play& play, const MagicUse& use) {
    Option option;
    const Spell* spell = use.spell ? play.game().catalog->spell(*use.spell) : nullptr;
    if (use.item) option.heading = "Use " + item_name(play.view, *use.item).value_or("the potion's power");
    if (spell) option.heading += words(use.item ? ": " : "Cast ", spell_name(*spell, use.reversed));
    if (spell) option.note = spell->summary.str();
    if (use.targets.size() > 1) option.detail = "the whole party";
    if (use.targets.size() == 1) option.detail = target_name(play.view, use.targets.front());
    const bool has_modes = !spell || count_where(spell->modes, [&](const Power& mode) {
                                         return mode.reversed == use.reversed && !mode.for_the_referee();
                                     }) > 1;
    if (use.mode && has_modes) {
        const std::string mode = mode_text(*use.mode);
        option.usual = use.mode->view() == many_sleepers;
        option.detail += option.detail.empty() ? mode : words(": ", mode);
    }
    return option;
}

std::optional<std::size_t> pick_option(Front& front, const std::string& title, const std::vector<Option>& options) {
    Menu headings{.title = title};
    for (const Option& option : options) {
        if (any_of(headings.choices, [&](const Choice& choice) { return choice.label == option.heading; })) continue;
        const bool taken = any_of(headings.choices, [&](const Choice& choice) { return choice.key == option.key; });
        headings.add(option.heading, {}, taken ? '\0' : option.key).note = option.note;
    }
    while (const std::optional<std::size_t> heading = front.choose(headings)) {
        headings.cursor = *heading;
        Menu details{.title = headings.choices[*heading].label};
        std::vector<std::size_t> under;
        for (std::size_t i = 0; i < options.size(); ++i) {
            if (options[i].heading != details.title) continue;
            const auto after_the_usual =
                std::ranges::find_if(under, [&](std::size_t other) { return !options[other].usual; });
            under.insert(options[i].usual ? after_the_usual : under.end(), i);
        }
        for (const std::size_t i : under)
            details.add(options[i].detail.empty() ? "Just so" : capitalised(options[i].detail));
        const std::optional<std::size_t> detail = under.size() == 1 ? 0 : front.choose(details);
        if (!detail) continue;
        const std::string warning =
            "What this does is for a referee to judge, and there is none. It will only be spent.";
        if (!options[under[*detail]].needs_referee || front.confirm(warning, "Spend it")) return under[*detail];
    }
    return std::nullopt;
}

void add_magic(Play& play, Menu& menu) {
    if (const Magic spells = magic_of(play, true); !spells.commands.empty()) {
        menu.add("Cast a spell", [&play, spells] { work_magic(play, "Cast a spell", spells); }, 'c').hint = "cast";
    }
    if (const Magic items = magic_of(play, false); !items.commands.empty()) {
        menu.add("Use a magic item", [&play, items] { work_magic(play, "Use a magic item", items); }, 'u');
    }
}

void add_item_magic(Play& play, Menu& menu, const Id& item) {
    const Magic magic = magic_of(play, false, item);
    if (magic.commands.empty()) return;
    menu.add("Use it", [&play, magic] { work_magic(play, "Use a magic item", magic); }, 'u');
}

}  // namespace tenfoot::tui
