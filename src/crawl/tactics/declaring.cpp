#include <ranges>

#include "crawl/encounter/encounter.hpp"
#include "crawl/tactics/tactics.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"

/// What is said before initiative, and who has come since the last round.
namespace tenfoot {
namespace {

Rejections check_declared_magic(const Game& game, const Creature& caster, const TacticalDeclaration& declared) {
    if (declared.move || declared.brace) return refuse(Why::path_must_stand, {{"character", caster.id}});
    if (can_only_run(game, caster)) return refuse(Why::action_only_runs, {{"character", caster.id}});
    TF_TRY(spell, declared.spell_id ? known_spell(game, *declared.spell_id) : Checked<const Spell*>(nullptr));
    if (!declared.item_id) return check_readiness(game, caster, *spell, declared.reversed);
    const Item* scroll = find_item(*caster.goods, *declared.item_id);
    if (!scroll) return refuse(Why::item_not_carried, {{"item", *declared.item_id}});
    const bool is_one = scroll->magic && scroll->magic->form == MagicForm::scroll;
    return is_one ? Rejections{} : refuse(Why::declaration_item_unusable, {{"item", *declared.item_id}});
}

Rejections check_declared_weapon(const Game& game, const Creature& member, const TacticalDeclaration& declared) {
    const auto is_meant = [&](const Item& item) {
        return item.slot == Slot::wielded && item.base && declared.weapon_id.value_or(item.handle()) == item.handle();
    };
    if (declared.weapon_id && !any_of(member.goods->items, is_meant))
        return refuse(Why::declaration_weapon_not_wielded, {{"item", *declared.weapon_id}});
    const auto braces = [&](const Item& item) { return is_meant(item) && item.has(WeaponQuality::brace); };
    const bool can_brace = declared.weapon_id && any_of(member.goods->items, braces) && !declared.move &&
                           can_attack(member) && !is_in_melee(game, member);
    return declared.brace && !can_brace ? refuse(Why::declaration_cannot_brace, {{"character", member.id}})
                                        : Rejections{};
}

Rejections check(const Game& game, const DeclareTacticalRound& command) {
    if (board_of(game).round) return refuse(Why::round_already_open);
    Handles named;
    for (const TacticalDeclaration& declared : command.declarations) {
        TF_REQUIRE(check_tactical_declaration(game, declared));
        const Handle member = game.find(declared.character_id)->handle;
        if (contains(named, member))
            return refuse(Why::tactical_declared_twice, {{"character", declared.character_id}});
        named.push_back(member);
    }
    return {};
}

/// Those whose door has been opened, or whose room has been entered, come to see.
void rouse_the_neighbours(Game& game) {
    const Level& level = level_here(game);
    for (const Cell cell : std::vector(board_of(game).cells)) {
        const Area* room = level.at(cell).area;
        if (!room || room->index == game.encounter->area || !is_inhabited(game, *room)) continue;
        const auto intrudes = [&](const Creature& member) {
            return member.living() && is_on_field(game, member) &&
                   level.at(base_of(game, member).at.cell()).area == room;
        };
        if (!game.dungeon->holds(*room, Fact::alerted) && !any_of(game.party(), intrudes)) continue;
        const std::size_t before = game.foes().size();
        bring_in_residents(game, *room);
        const Cell* home = first_where(std::views::reverse(board_of(game).cells),
                                       [&](Cell one) { return level.at(one).area == room; });
        for (std::size_t place = before; place < game.foes().size(); ++place) {
            const Creature& foe = game.foes()[place];
            set_down_near(game, foe, base_of(*home).at);
            edit_miniature(game, foe).facing = base_of(game, foe).facing({board_of(game).party_anchor});
        }
    }
}

void apply(Game& game, const DeclareTacticalRound& command) {
    if (!board_of(game).cells.empty()) rouse_the_neighbours(game);
    open_grid_round(game, command.declarations);
}

}  // namespace

Rejections check_tactical_declaration(const Game& game, const TacticalDeclaration& declared) {
    const Creature* member = game.find(declared.character_id);
    const std::initializer_list<Param> who{{"character", declared.character_id}};
    if (!member || !member->in_party()) return refuse(Why::unknown_member, who);
    if (member->controller != Controller::players) {
        const bool is_plain = !declared.is_magic() && !declared.weapon_id && !declared.brace && !declared.gaze_defense;
        if (!is_plain || !obeys(game, *member)) return refuse(Why::declaration_not_obeyed, who);
    } else if (!takes_orders(*member)) {
        return refuse(Why::member_incapacitated, who);
    }
    if (!is_on_field(game, *member)) return refuse(Why::turn_finished, who);
    if (declared.is_magic()) TF_REQUIRE(check_declared_magic(game, *member, declared));
    if (declared.move && !member->can_move()) return refuse(Why::declaration_cannot_move, who);
    if (declared.move && !is_in_melee(game, *member)) return refuse(Why::tactical_not_in_melee, who);
    if (declared.gaze_defense == GazeDefense::mirror) TF_REQUIRE(check_mirror(game, *member));
    return check_declared_weapon(game, *member, declared);
}

TF_HANDLE(DeclareTacticalRound)

}  // namespace tenfoot
