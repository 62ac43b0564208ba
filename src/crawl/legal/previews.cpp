#include "tenfoot/crawl/previews.hpp"

#include "crawl/legal/candidates.hpp"
#include "crawl/tactics/tactics.hpp"
#include "tenfoot/core/goods.hpp"

/// What can be done on the grid.
namespace tenfoot {
namespace {

Rejections check_on_grid(const Game& game) {
    return game.mode() == Mode::tactical ? Rejections{} : dry_run(game, DeclareTacticalRound{});
}

void add_declarations(const Game& game, const Creature& member, std::vector<TacticalDeclaration>& kept) {
    const auto first = static_cast<std::ptrdiff_t>(kept.size());
    const auto offer = [&](TacticalDeclaration declared) {
        declared.character_id = member.id;
        if (!contains(std::span(kept.begin() + first, kept.end()), declared) &&
            check_tactical_declaration(game, declared).empty())
            kept.push_back(std::move(declared));
    };
    for (const Disengagement move : values_of<Disengagement>) offer({.move = move});
    if (member.controller != Controller::players) return;
    for (const MagicChoice& choice : magic_choices(game, member))
        offer({.spell_id = choice.spell, .reversed = choice.reversed, .item_id = choice.item});
    for (const Item& item : listed(member.goods->items)) offer({.weapon_id = item.handle(), .brace = true});
    if (!faces_a_gaze(game)) return;
    for (const GazeDefense defense : values_of<GazeDefense>) offer({.gaze_defense = defense});
}

void add_moves(const Game& game, const Creature& mover, TurnPreview& turn) {
    if (!check_setting_out(game, mover).empty()) return;
    const Ground& ground = ground_of(game);
    turn.points = points_left(game, mover);
    Walk walk = walk_of(game, mover, turn.points);
    walk.spread(ground.place_of(base_of(game, mover).at), turn.points, [&](int place, int cost) {
        const Tile at = ground.tile_at(place);
        if (cost > 0 && can_stop_at(game, mover, walk, at)) turn.moves.push_back({at, cost, walk.path_to(place)});
        for (const TileEdge& exit : exits_from(game, mover, at)) {
            if (can_leave_from(game, mover, walk, place, cost))
                turn.exits.push_back({at, cost + straight_cost, walk.path_to(place), exit.name()});
        }
        return true;
    });
}

void add_odds(const Game& game, const Order& order, ActionPreview& preview) {
    const Creature &member = game[order.actor], &foe = game[order.target];
    Attack attack = attack_for(game, round_on_grid(game), order, foe);
    grid::add_position(game, member, foe, attack);
    attack.back_stab = preview.action.back_stab;
    preview.feet = range_between(game, member, foe);
    preview.cover = attack.missile ? cover_against(game, member, foe) : 0;
    if (!foe.kind || !is_in_the_book(foe.apparent_kind()) || !member.is_member()) return;

    Creature seen = foe, known = member;
    seen.kind = &foe.apparent_kind();
    forget_secrets_of_goods(known);
    refresh(seen);
    refresh(known);
    const auto as_known = [&](const std::optional<Id>& id) { return id ? find_item(*known.goods, *id) : nullptr; };
    attack.weapon = attack.weapon ? as_known(attack.weapon->handle()) : nullptr;
    attack.ammunition = as_known(preview.action.ammunition_id);
    preview.needs = roll_needed(game.rules, known, seen, attack);
}

/// What an item does is a secret until it has been identified.
Checked<Targets> known_targets(const Game& game, const Creature& user, const BattleDeclaration& words) {
    if (words.action == Action::cast) return check_declared_cast(game, user, words);
    if (words.action != Action::use_item || !names_magic_item(game, user, words)) return Targets{};
    const Item* item = find_item(*user.goods, *words.item_id);
    return item && item->identified && item->seeming() == item->magic ? check_declared_use(game, user, words)
                                                                      : Targets{};
}

struct ActionSieve {
    const Game& game;
    const Creature& member;
    TurnPreview& turn;

    void offer(const TacticalAction& action) const {
        if (!dry_run(game, TakeTacticalAction{action}).empty()) return;
        ActionPreview preview{action};
        if (action.door_side) {
            preview.phase = Phase::movement;
            return turn.doors.push_back(std::move(preview));
        }
        const BattleDeclaration words = declaration_for(action);
        Order order = order_for(game, member, words);
        // It is aimed at a body.
        if (!check_order(game, order).empty()) return turn.others.push_back(std::move(preview));
        preview.phase = phase_for(game, order);
        if (order.kind == Tactic::attack || order.kind == Tactic::throw_) {
            add_odds(game, order, preview);
            return turn.attacks.push_back(std::move(preview));
        }
        const Checked<Targets> targets = known_targets(game, member, words);
        preview.aimed = targets && (targets->blast || !targets->barrier.empty());
        const bool is_magic = EnumSet{Tactic::cast, Tactic::use_item, Tactic::turn_undead}.has(order.kind);
        (is_magic ? turn.magic : turn.others).push_back(std::move(preview));
    }

    /// An order of the range track's, at each of its group whom the member can see.
    void offer(const BattleDeclaration& order, const Rank& in_sight) const {
        std::optional<TacticalAction> action =
            order.brace || order.move || defense_of(order) ? std::nullopt : action_for(order);
        if (!action) return;
        const bool is_magic = order.action == Action::cast || names_magic_item(game, member, order);
        if (is_magic || !order.target_group_id) offer(*action);
        // What would take several of a group is wasted on one.
        const Checked<Targets> all = is_magic ? known_targets(game, member, declaration_for(*action)) : Targets{};
        if (all && !all->blast &&
            any_of(all->creatures, [&](const Creature* one) { return one != all->creatures.front(); }))
            return;
        for (const Creature* foe : listed(in_sight)) {
            action->targets = {foe->id};
            if (group_of(game, *foe).id == order.target_group_id) offer(*action);
        }
    }

    void offer_fire(const Creature& body) const {
        offer({member.id, TacticalDeed::attack, {body.id}});
        if (const Item* oil = find_item(*member.goods, ItemTrait::oil))
            offer({.character_id = member.id,
                   .action = TacticalDeed::use_item,
                   .targets = {body.id},
                   .item_id = oil->handle()});
    }
};

void add_actions(const Game& game, const Creature& member, TurnPreview& turn) {
    const ActionSieve sieve{game, member, turn};
    const Rank in_sight = enemies_in_sight(game, member);
    for (const BattleDeclaration& order : legal_orders(game, member.id)) sieve.offer(order, in_sight);
    for (const Direction side : values_of<Direction>) {
        for (const TacticalDeed deed : {TacticalDeed::open_door, TacticalDeed::close_door})
            sieve.offer({.character_id = member.id, .action = deed, .door_side = side});
    }
    for (const Creature& foe : listed(game.foes())) {
        if (!foe.living() && will_rise(foe)) sieve.offer_fire(foe);
    }
}

void list_turn(const Sieve& sieve, const TurnPreview& turn) {
    for (const auto* actions : {&turn.attacks, &turn.magic, &turn.doors, &turn.others}) {
        for (const ActionPreview& one : *actions) sieve.keep(TakeTacticalAction{one.action});
    }
    for (const auto* moves : {&turn.moves, &turn.exits}) {
        for (const MovePreview& one : *moves) sieve.keep(MoveCombatant{turn.character_id, one.path, one.exit});
    }
    sieve.offer(EndTacticalTurn{turn.character_id});
    sieve.offer(EndTacticalTurn{turn.character_id, true});
}

}  // namespace

Checked<DeclarationPreview> preview_tactical_declaration(const Game& game) {
    TF_REQUIRE(dry_run(game, DeclareTacticalRound{}));
    DeclarationPreview preview;
    for (const auto band : {game.party(), game.followers()}) {
        for (const Creature& one : listed(band)) add_declarations(game, one, preview.declarations);
    }
    return preview;
}

Checked<TurnPreview> preview_tactical_turn(const Game& game, const Id& member) {
    TF_REQUIRE(check_on_grid(game));
    TF_TRY(actor, check_turn(game, member));
    TurnPreview turn{member};
    add_moves(game, *actor, turn);
    add_actions(game, *actor, turn);
    return turn;
}

Checked<AreaPreview> preview_tactical_area(const Game& game, const TacticalAction& action) {
    TF_REQUIRE(check_on_grid(game));
    require_bounds(TakeTacticalAction{action});
    const Creature* user = find_by_id(game.party(), action.character_id);
    if (!user || user->controller != Controller::players)
        return refuse(Why::unknown_member, {{"character", action.character_id}});
    if (!is_on_field(game, *user)) return refuse(Why::turn_finished, {{"character", user->id}});
    TF_TRY(targets, known_targets(game, *user, declaration_for(action)));

    AreaPreview area{.squares = targets.barrier};
    if (!area.squares.empty()) area.aim = action.aim.value_or(area.squares[area.squares.size() / 2]);
    if (targets.blast) {
        const Blast blast = targets.blast->as_foreseen();
        area = {blast.aim(), blast.squares()};
        targets.creatures = blast.caught();
    }
    std::erase_if(area.squares, [&](Tile tile) { return !ground_of(game).at(tile).seen; });
    for (const Creature* one : targets.creatures) {
        if (is_spotted(game, *one) && !contains(area.caught, one->id)) area.caught.push_back(one->id);
    }
    return area;
}

void list_tactics(const Sieve& sieve) {
    const Game& game = sieve.game;
    if (const Checked<DeclarationPreview> preview = preview_tactical_declaration(game)) {
        sieve.offer(DeclareTacticalRound{});
        for (const TacticalDeclaration& declared : preview->declarations) sieve.offer(DeclareTacticalRound{{declared}});
    }
    sieve.offer(EndTacticalTurn{});
    sieve.offer(TakeBackMove{});
    sieve.offer(TakePrisoners{});
    for (const Id& id : listed(present_turn(game) ? std::span(present_turn(game)->ids) : std::span<const Id>())) {
        if (const Checked<TurnPreview> turn = preview_tactical_turn(game, id)) list_turn(sieve, *turn);
    }
}

}  // namespace tenfoot
