#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "tenfoot/crawl/legal.hpp"

/// Spells and items: their uses in words, and which of those would be wasted.
namespace tenfoot::guide {
namespace {

std::optional<MemberView> member_called(const PlayerView& view, const Id& id) {
    const MemberViews party = view.party();
    const MemberView* member = first_where(party, [&](const MemberView& one) { return one.id() == id; });
    return member ? std::optional(*member) : std::nullopt;
}

std::string target_name(const Moment& now, const Id& id) {
    const PlayerView& view = now.view;
    if (const std::optional<MemberView> member = member_called(view, id)) return member_text(*member);
    for (const AllyView& ally : view.allies()) {
        if (ally.id() == id) return ally_text(view, ally);
    }
    if (const std::optional<GroupView> group = group_of(view, id)) return group_text(*view.encounter(), *group);
    if (group_with(view, id)) return foe_text(now, id);
    if (const std::optional<ItemView> item = item_of(view, {}, id)) return item->name().str();
    if (const std::string_view ref = id.view(); ref.starts_with("item:")) {
        const Id owner = ref.substr(5, ref.find(':', 5) - 5);
        const std::optional<ItemView> item = item_of(view, owner, Id(ref.substr(ref.find(':', 5) + 1)));
        if (item) return words(member_of(view, owner).name(), "'s ", item->name());
    }
    if (id.view().starts_with("cell:")) return "this spot";
    if (id.view().starts_with("door:")) return words("the ", id.view().substr(id.view().find(':') + 1), " side");
    return unslugged(id);
}

/// What sets one mode apart from the others of its spell or item.
std::string mode_text(const Power& mode) {
    if (!mode.label.empty()) return mode.label.str();
    if (mode.affects.proviso == Proviso::four_plus) return "one big creature";
    if (mode.aim == Aim::budget) return "as many as it will take";
    if (mode.deed == Deed::cancel) return "to undo its opposite";
    if (mode.mode == "individual") return "one of them, who saves the worse";
    return mode.mode == "group" ? "several of them" : unslugged(mode.mode);
}

bool would_help(const Power& mode, const MemberView& member) {
    const bool afflicted = any_of(member.conditions(), [&](Condition one) { return mode.cures.has(one); });
    switch (mode.deed) {
        case Deed::heal: return member.living() && member.current_hp() < member.max_hp();
        case Deed::cure: return afflicted;
        case Deed::neutralize: return afflicted || !member.living();
        case Deed::raise: return !member.living();
        default: return true;
    }
}

bool is_hostile(const Power& mode) {
    return mode.save || mode.deed == Deed::harm || mode.deed == Deed::kill || (mode.effect && mode.effect->condition);
}

/// Of a use whose targets are shapes, places or questions; and otherwise empty.
std::string particulars(const Moment& now, const Power* mode, const MagicUse& use) {
    if (use.targets.empty()) return "";
    if (const MonsterTemplate* shape = now.game().catalog->monster(use.targets.back());
        shape && (!mode || mode->deed == Deed::polymorph))
        return words(use.targets.size() > 1 ? name_on_our_side(now.view, use.targets.front()) + ", " : "", "as a ",
                     shape->name);
    if (mode && mode->deed == Deed::commune)
        return words(counted(std::ssize(use.targets), "question"), " about what lies near");
    if (!mode || mode->deed != Deed::teleport) return "";
    for (const MapView& map : now.view.explored()) {
        const Level* level = now.game().adventure->find_level(map.dungeon_id(), map.level_number());
        const auto is_it = [&](Cell cell) { return level->cell_ref(cell) == use.targets.front(); };
        if (level->entrance && is_it(*level->entrance)) return "to the way out";
        const auto* stairs =
            first_where(level->transitions, [&](const Transition& one) { return is_it(one.position); });
        if (stairs)
            return words("to the stairs at (", stairs->position.x, ", ", stairs->position.y, ") on level ",
                         map.level_number());
    }
    return words("to ", now.view.town_name());
}

Wording describe_use(const Moment& now, const MagicUse& use) {
    const Spell* spell = use.spell ? now.game().catalog->spell(*use.spell) : nullptr;
    const std::optional<ItemView> item = item_of(now.view, use.user, use.item);
    const MagicItem* known = item ? item->template_id() : nullptr;
    const std::span<const Power> modes = spell ? spell->modes : known ? known->powers : std::span<const Power>();
    const auto is_meant = [&](const Power& one) {
        return one.mode == use.mode.value_or(Text()) && one.reversed == use.reversed;
    };
    const Power* mode = first_where(modes, is_meant);

    Wording wording;
    if (use.item) wording.heading = "Use " + (item ? item->name().str() : "the potion's power");
    if (spell) wording.heading += words(use.item ? ": " : "Cast ", spell_name(*spell, use.reversed));
    wording.note = spell ? spell->summary.str() : known ? known->summary.str() : "";
    if (use.targets.size() > 1) wording.detail = "the whole party";
    if (use.targets.size() == 1) wording.detail = target_name(now, use.targets.front());
    if (const std::string particular = particulars(now, mode, use); !particular.empty()) wording.detail = particular;
    const auto is_rival = [&](const Power& one) { return one.reversed == use.reversed && !one.for_the_referee(); };
    if (mode && use.mode && count_where(modes, is_rival) > 1)
        wording.detail += words(wording.detail.empty() ? "" : ": ", mode_text(*mode));

    if (!mode && use.mode) wording.detail += words(wording.detail.empty() ? "" : ": ", unslugged(*use.mode));

    if (use.needs_referee) wording.doubt = "What this does is for a referee to judge. Without one it is only spent.";
    if (mode && mode->deed == Deed::teleport && mode->span == 0)
        wording.doubt =
            "The caster may die of it: rarely on the way to town, and one time in two for a place seen only in "
            "passing.";
    if (!mode || use.targets.size() != 1) return wording;
    if (const std::optional<MemberView> member = member_called(now.view, use.targets.front()))
        wording.useless = !would_help(*mode, *member);
    if (const std::optional<GroupView> group = group_with(now.view, use.targets.front()); group && is_hostile(*mode)) {
        const MonsterTemplate* kind = group->in_the_book();
        const bool is_last_resort = mode->affects.proviso == Proviso::four_plus;
        if ((kind || is_last_resort) && !would_work_on(*mode, kind)) wording.doubt = "It will do nothing to them.";
    }
    return wording;
}

struct Magic {
    std::vector<Command> commands;
    std::vector<Wording> wordings;
};

/// A member's spells, or else their items: one of them, if `item` names it.
Magic magic_of(const Moment& now, const Id& member, bool spells, const Id& item = {}) {
    Magic magic;
    std::vector<MagicUse> uses;
    for (const Command& command : legal_magic(now.game(), member)) {
        const auto* cast = command.as<CastSpell>();
        const auto* use = command.as<UseItem>();
        if (spells ? !cast : !use || (!item.empty() && use->item_id != item)) continue;
        uses.push_back(cast ? MagicUse{member, {}, cast->spell_id, cast->mode, cast->reversed, cast->targets}
                            : MagicUse{member, use->item_id, use->spell_id, use->mode, use->reversed, use->targets});
        uses.back().needs_referee = needs_referee(now.game(), command);
        magic.commands.push_back(command);
    }
    magic.wordings = describe_uses(now, uses);
    return magic;
}

/// A choice for each thing that can be used, which opens its ways and targets.
void add_uses(const Moment& now, Menu& menu, const MemberView& user, const Magic& magic) {
    for (const Wording& first : magic.wordings) {
        const std::string id = words(user.id(), ":", first.heading);
        if (find_by_id(menu.choices, id)) continue;
        Menu ways{.body = {{first.note, Tone::story}}};
        for (std::size_t i = 0; i < magic.commands.size(); ++i) {
            const Wording& way = magic.wordings[i];
            if (way.heading != first.heading || way.useless) continue;
            Choice& choice =
                now.offer(ways, way.detail.empty() ? way.heading : capitalised(way.detail), 0, magic.commands[i]);
            choice.id = words(i);
            choice.ask = way.doubt.empty() ? "" : way.doubt + " Go on?";
        }
        Choice& choice =
            now.nest(menu, words(user.name(), ": ", first.heading), 0, [ways](const Moment&) { return ways; });
        choice.id = id;
        choice.note = first.note;
        if (ways.choices.empty()) choice.refused = "Nobody needs it now.";
    }
}

Menu spells_menu(const Moment& now) {
    Menu menu;
    for (const MemberView& caster : now.party()) {
        if (!caster.able() || caster.memorized().empty()) continue;
        add_uses(now, menu, caster, magic_of(now, caster.id(), true));
        for (const MemorizedSpell& copy : caster.memorized()) {
            const std::string heading = "Cast " + spell_name(*copy.spell, copy.reversed),
                              id = words(caster.id(), ":", heading);
            if (find_by_id(menu.choices, id)) continue;
            Choice& idle = now.nest(menu, words(caster.name(), ": ", heading), 0, [](const Moment&) { return Menu{}; });
            idle.id = id;
            idle.note = copy.spell->summary.str();
            idle.refused = "There is nothing to cast it at here.";
            const Rejections why =
                now.view.check(CastSpell{caster.id(), copy.spell->id, copy.spell->modes.front().mode, copy.reversed});
            if (!why.empty() && why.front().why != Why::cast_target_count && why.front().why != Why::cast_unknown_mode)
                idle.refused = now.reason(why);
        }
    }
    return menu;
}

Menu dismissing_menu(const Moment& now) {
    Menu menu;
    for (const MemberEffectView& effect : now.view.effects()) {
        const Spell* spell = now.game().catalog->spell(effect.kind);
        const std::string id = words(effect.character_id, ":", effect.kind);
        if (!spell || find_by_id(menu.choices, id)) continue;
        const std::string label = words(member_of(now.view, effect.character_id).name(), ": end ", spell->name);
        if (Choice* choice = now.offer_if_possible(menu, label, 0, DismissSpell{effect.character_id, spell->id}))
            choice->id = id;
    }
    return menu;
}

bool has_magic_items(const MemberView& member) {
    return member.able() &&
           any_of(member.inventory().items(), [](const ItemView& item) { return item.form().has_value(); });
}

Menu items_menu(const Moment& now) {
    Menu menu;
    for (const MemberView& user : now.party()) {
        if (user.able()) add_uses(now, menu, user, magic_of(now, user.id(), false));
    }
    return menu;
}

}  // namespace

std::vector<Wording> describe_uses(const Moment& now, const std::vector<MagicUse>& uses) {
    std::vector<Wording> wordings;
    for (const MagicUse& use : uses) wordings.push_back(describe_use(now, use));
    for (std::size_t i = 0; i < uses.size(); ++i) {
        for (std::size_t j = 0; j < uses.size() && !wordings[i].doubt.empty(); ++j) {
            const bool is_better = wordings[j].doubt.empty() && wordings[j].heading == wordings[i].heading;
            if (is_better && uses[j].targets == uses[i].targets) wordings[i].useless = true;
        }
    }
    // Of ways that would all be wasted, one is enough.
    for (std::size_t i = 0; i + 1 < uses.size(); ++i) {
        if (!wordings[i].doubt.empty() && wordings[i + 1].doubt == wordings[i].doubt &&
            wordings[i + 1].heading == wordings[i].heading && uses[i + 1].targets == uses[i].targets) {
            wordings[i].useless = true;
        }
    }
    return wordings;
}

Menu item_magic_menu(const Moment& now, const Id& owner, const Id& item) {
    Menu menu;
    add_uses(now, menu, member_of(now.view, owner), magic_of(now, owner, false, item));
    return menu;
}

void add_magic(const Moment& now, Menu& menu) {
    const MemberViews party = now.party();
    if (now.view.mode() != Mode::encounter &&
        any_of(party, [](const MemberView& one) { return !one.spell_slots().empty(); })) {
        Choice& cast = now.nest(menu, "Cast a spell", 'c', spells_menu);
        if (!any_of(party, [](const MemberView& one) { return one.able() && !one.memorized().empty(); }))
            cast.refused = "Nobody has a spell in memory.";
    }
    if (!dismissing_menu(now).choices.empty()) now.nest(menu, "End a spell", 'C', dismissing_menu);
    if (now.view.mode() != Mode::town && any_of(party, has_magic_items)) {
        Choice& use = now.nest(menu, "Use a magic item", 'u', items_menu);
        const auto has_a_use = [&](const MemberView& user) {
            Menu own;
            if (user.able()) add_uses(now, own, user, magic_of(now, user.id(), false));
            return !own.choices.empty();
        };
        if (!any_of(party, has_a_use)) use.refused = "Nothing that the party has can be used here.";
    }
}

}  // namespace tenfoot::guide
