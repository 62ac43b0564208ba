#include "crawl/legal/candidates.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/skills.hpp"
#include "tenfoot/crawl/view.hpp"

/// The legal commands outside a battle. Candidates come from what the players know, and never from a secret.
namespace tenfoot {
namespace {

void list_ways(const Sieve& sieve, const RoomView& room) {
    for (const Direction side : values_of<Direction>) sieve.offer(MoveParty{side});
    for (const Direction side : values_of<Direction>) {
        if (side != sieve.game.position()->facing) sieve.offer(TurnParty{side});
    }
    for (const Creature& member : listed(sieve.game.party())) {
        if (!has_skill(member, ThiefSkill::move_silently)) continue;
        for (const Direction side : values_of<Direction>) sieve.offer(ScoutAhead{side, member.id});
    }
    sieve.offer(ApproachGroup{});
    sieve.offer(UseStairs{});
    sieve.offer(TravelToTown{});
    sieve.offer(LeaveDungeon{});
    for (const Direction side : values_of<Direction>) {
        if (room.exit(side).kind != EdgeKind::door) continue;
        sieve.offer(OpenDoor{side});
        sieve.offer(CloseDoor{side});
        sieve.offer(WedgeDoor{side});
        for (const Creature& member : listed(sieve.game.party())) {
            sieve.offer(ForceDoor{side, member.id});
            sieve.offer(PickLock{side, member.id});
            sieve.offer(ListenAtDoor{side, member.id});
        }
    }
}

void list_trap_work(const Sieve& sieve, const Id& feature) {
    for (const Creature& member : listed(sieve.game.party())) {
        sieve.offer(InspectTreasure{member.id, feature});
        sieve.offer(RemoveTreasureTrap{member.id, feature});
    }
}

/// False if nothing can be done with the feature.
bool list_uses(const Sieve& sieve, const FeatureView& feature) {
    if (feature.uses.empty()) return sieve.try_out(UseFeature{feature.id});
    return count_where(feature.uses, [&](const UseView& use) { return sieve.try_out(command_for(feature.id, use)); }) >
           0;
}

void list_finds(const Sieve& sieve, const PlayerView& view, const RoomView& room) {
    PlayerView::CacheIds caches = view.caches();
    for (const FeatureView& feature : room.features()) {
        for (const Creature& member : listed(sieve.game.party())) {
            if (feature.climb_feet > 0) sieve.offer(Climb{member.id, feature.id});
            if (feature.inscribed) sieve.offer(Decipher{member.id, feature.id});
        }
        if (feature.kind != FeatureKind::treasure_cache) {
            if (list_uses(sieve, feature)) list_trap_work(sieve, feature.id);
        } else if (!contains(caches, feature.id)) {
            caches.push_back(feature.id);
        }
    }
    for (const Id& cache : caches) {
        if (sieve.try_out(TakeTreasure{cache})) list_trap_work(sieve, cache);
    }
    if (room.pile()) sieve.offer(TakeTreasure{pile_id});
    for (const Creature& member : listed(sieve.game.party())) {
        for (const SearchKind kind : values_of<SearchKind>) sieve.offer(Search{member.id, kind});
    }
}

/// Whom this member's things are offered to: the next who is able. Any other would do as well.
const Creature* neighbour_of(const Game& game, std::size_t place) {
    for (std::size_t step = 1; step < game.party().size(); ++step) {
        const Creature& other = game.party()[(place + step) % game.party().size()];
        if (takes_orders(other)) return &other;
    }
    return nullptr;
}

/// A refusal costs more than an acceptance, so what is plainly no gear or no light is not tried as one.
void list_handling(const Sieve& sieve, const Creature& member, const Item& item) {
    const Id& id = item.handle();
    const bool is_gear = item.magic || item.base->fights || item.base->item_type == ItemType::armour;
    if (is_gear && sieve.wants<EquipItem, ReadyItem>() && find_gear(member, id, false) &&
        !sieve.try_out(EquipItem{member.id, id}))
        sieve.offer(ReadyItem{member.id, id});
    if (sieve.wants<UnequipItem>() && find_gear(member, id, true)) sieve.offer(UnequipItem{member.id, id});
    if (!item.magic && item.base->traits.has_any({ItemTrait::torch, ItemTrait::lantern, ItemTrait::oil}))
        sieve.offer(LightSource{member.id, id});
}

void list_goods(const Sieve& sieve, const Creature& member, const Creature* neighbour) {
    // Each keeps its list's memory from one thing to the next.
    DropItems drop{member.id};
    Deposit deposit{member.id};
    GiveItems gift{member.id, neighbour ? neighbour->id : Id()};
    const auto offer = [&](auto& command, std::span<const Id> ids, const Coins& coins) {
        if (!sieve.wants(command.command_kind)) return;
        command.item_ids.assign(ids.begin(), ids.end());
        command.coins = coins;
        sieve.offer(command);
    };
    const auto part_with = [&](std::span<const Id> ids, const Coins& coins) {
        offer(drop, ids, coins);
        offer(deposit, ids, coins);
        if (neighbour) offer(gift, ids, coins);
    };
    SmallVector<Id, 16> seen;
    for (const Item& item : listed(member.goods->items)) {
        if (contains(seen, item.handle())) continue;
        list_handling(sieve, member, item);
        part_with({&seen.emplace_back(item.handle()), 1}, {});
    }
    for (const Valuable& valuable : listed(member.goods->valuables)) part_with({&valuable.instance_id, 1}, {});
    if (member.goods->coins.count() > 0) part_with({}, member.goods->coins);
    sieve.offer(ExtinguishSource{member.id});
    if (neighbour && member.has(Condition::asleep)) sieve.offer(WakeMember{neighbour->id, member.id});
}

void list_banking(const Sieve& sieve, const Creature& member) {
    const Coins& purse = member.goods->coins;
    if (purse.count() > fewest_coins(purse.worth_cp()).count())
        sieve.offer(ExchangeCoins{member.id, purse, Change::fewest});
    const Account* account = find_by_id(*sieve.game.bank, member.id);
    if (!account) return;
    if (account->goods.coins.count() > 0) sieve.offer(Withdraw{member.id, account->goods.coins});
    for (const Item& item : listed(account->goods.items)) sieve.offer(Withdraw{member.id, {}, {item.handle()}});
    for (const Valuable& valuable : listed(account->goods.valuables))
        sieve.offer(Withdraw{member.id, {}, {valuable.instance_id}});
}

void list_study(const Sieve& sieve, const Creature& member) {
    const CharacterClass& calling = *member.character_class;
    if (!calling.spell_list) return;
    if (member.sheet->slept) sieve.offer(PrepareSpells{member.id, suggested_spells(sieve.game, member.id)});
    if (!calling.spell_book) return;
    for (int level = 1; level <= highest_spell_level && calling.at(member.level).slots(level) > 0; ++level) {
        const auto is_of_it = [&](const Spell* known) { return known->level == level; };
        if (count_where(member.sheet->spell_book, is_of_it) >= calling.at(member.level).slots(level)) continue;
        for (const Spell* spell : sieve.game.catalog->spells_for(calling, level)) {
            sieve.offer(LearnSpell{member.id, spell->id});
        }
    }
}

void list_magic(const Sieve& sieve, const Creature& member) {
    if (!sieve.wants<CastSpell, UseItem>()) return;
    offer_magic(sieve.game, member, [&](const MagicChoice& choice) {
        if (choice.item)
            return sieve.try_out(
                UseItem{member.id, *choice.item, {}, choice.spell, choice.mode, choice.targets, choice.reversed});
        return sieve.try_out(CastSpell{member.id, choice.spell.value_or(Id{}), choice.mode.value_or(Text{}),
                                       choice.reversed, choice.targets});
    });
}

void list_undoing(const Sieve& sieve, const Creature& member) {
    if (member.has(Mark::flame)) sieve.offer(BurnWeb{member.id});
    SmallVector<Id, 8> tried;
    for (const Effect& effect : sieve.game.effects) {
        if (effect.target == member.id && effect.caster_level && !contains(tried, effect.kind))
            sieve.offer(DismissSpell{member.id, tried.emplace_back(effect.kind)});
    }
}

void list_travel(const Sieve& sieve, const TravelView& travel) {
    for (const HexDirection side : values_of<HexDirection>) {
        if (!sieve.try_out(Travel{side})) sieve.offer(Travel{side, true});
    }
    sieve.offer(EnterTown{});
    for (const ChartMarkView& mark : travel.chart().marks()) {
        if (mark.kind == ChartMarkKind::dungeon && mark.adventure.empty()) sieve.offer(EnterDungeon{mark.id});
    }
    if (travel.pile()) sieve.offer(TakeTreasure{pile_id});
    sieve.offer(Rest{.kind = RestKind::night, .hidden = true});
}

void list_town(const Sieve& sieve, const TownView& town) {
    sieve.offer(SetOut{});
    for (const DungeonView& dungeon : town.dungeons) sieve.offer(EnterDungeon{dungeon.id()});
    for (const FeatureView& feature : town.features) list_uses(sieve, feature);
    sieve.offer(HearRumour{});
    SellTreasure everything;
    for (const Creature& member : listed(sieve.game.party())) {
        if (!is_open_book(member)) continue;
        for (const Valuable& valuable : member.goods->valuables) everything.item_ids.push_back(valuable.instance_id);
        list_banking(sieve, member);
        sieve.offer(Bury{member.id});
        for (const TempleService service : values_of<TempleService>)
            sieve.offer(healing_for(sieve.game, member.id, service));
        if (!sieve.wants<PurchaseEquipment>()) continue;
        PurchaseEquipment purchase{member.id, {Id()}};
        for (const Equipment* ware : town.wares) {
            purchase.item_ids.front() = ware->id;
            sieve.offer(purchase);
        }
    }
    if (everything.item_ids.size() > limits::listed) everything.item_ids.resize(limits::listed);
    if (everything.item_ids.size() > 1) sieve.offer(everything);
    for (const Id& id : everything.item_ids) sieve.offer(SellTreasure{{id}});
    sieve.offer(Recruit{"Recruit " + std::to_string(sieve.game.party().size() + 1)});
}

void list_rest_and_order(const Sieve& sieve) {
    for (const RestKind kind : values_of<RestKind>) sieve.offer(Rest{kind});
    sieve.offer(SetPartyColumns{sieve.game.columns ? std::nullopt : std::optional(2)});
    sieve.offer(EndExpedition{});
    ReorderParty marching;
    for (const Creature& member : sieve.game.party()) marching.order.push_back(member.id);
    for (std::size_t place = 1; place < std::min(marching.order.size(), limits::listed); ++place) {
        ReorderParty swapped = marching;
        std::swap(swapped.order[place - 1], swapped.order[place]);
        sieve.offer(swapped);
    }
}

void list_readying(const Sieve& sieve) {
    for (const Creature& member : listed(sieve.game.party())) {
        for (const Item& item : listed(member.goods->items)) {
            if (find_gear(member, item.handle(), false) == &item) sieve.offer(ReadyItem{member.id, item.handle()});
        }
    }
}

void list_standoff(const Sieve& sieve) {
    sieve.offer(EngageBattle{});
    sieve.offer(TakePrisoners{});
    sieve.offer(Wait{});
    sieve.offer(PartWays{});
    for (const Bait bait : values_of<Bait>) sieve.offer(Evade{bait});
    for (const Evade& flight : flights_by_a_door(sieve.game)) sieve.offer(flight);
    sieve.offer(Wait{.until_pursuit_ends = true});
    for (const Creature& member : listed(sieve.game.party())) {
        for (const Ask ask : values_of<Ask>) sieve.offer(Parley{member.id, ask});
        sieve.offer(Parley{.character_id = member.id, .offer_gp = 10});
        sieve.offer(Parley{.character_id = member.id, .offer_rations = 1});
        sieve.offer(TurnUndead{member.id});
        if (!has_skill(member, ThiefSkill::pick_pockets)) continue;
        for (const Creature& foe : listed(sieve.game.foes())) sieve.offer(PickPocket{member.id, foe.id});
    }
}

CommandSink copier_to(std::vector<Command>& commands) {
    return [&commands](const CommandRef& command) { commands.emplace_back(command); };
}

}  // namespace

UseFeature command_for(const Id& feature_id, const UseView& use) {
    UseFeature command{feature_id};
    if (!use.id.empty()) command.use_id = use.id;
    if (!use.question.empty()) command.answer = no_answer;
    return command;
}

PurchaseHealing healing_for(const Game& game, const Id& patient, TempleService service) {
    constexpr int high_priest = 14;
    const PlayerView view(game);
    const PurchaseHealing usual{patient, service};
    const PurchaseHealing best{patient, service, high_priest};
    const bool needs_the_best =
        service == TempleService::raise_dead && !view.check(usual).empty() && view.check(best).empty();
    return needs_the_best ? best : usual;
}

std::vector<Command> legal_magic(const Game& game, const Id& member) {
    std::vector<Command> commands;
    if (const Creature* user = find_by_id(game.party(), member)) list_magic({game, copier_to(commands)}, *user);
    return commands;
}

LegalMoves legal_moves(const Game& game, const CommandKinds& kinds) {
    LegalMoves moves;
    moves.declarations = list_legal(game, kinds, copier_to(moves.commands));
    return moves;
}

std::vector<MemberOrders> list_legal(const Game& game, const CommandKinds& kinds, const CommandSink& sink) {
    std::vector<MemberOrders> declarations;
    const Mode mode = game.mode();
    const Sieve sieve{game, sink, kinds};
    const PlayerView view(game);
    if (mode == Mode::battle && sieve.wants<ResolveBattleRound, TakePrisoners>()) {
        declarations = list_rounds(sieve);
        if (!sieve.wants<ResolveBattleRound>()) declarations.clear();
    }
    if (mode == Mode::tactical) list_tactics(sieve);
    if (modes::fighting.has(mode) && !game.rules.readying_takes_action) list_readying(sieve);
    if (!modes::in_play.has(mode)) list_campaign(sieve, view);
    if (!(modes::at_ease | modes::encounter).has(mode)) return declarations;

    if (mode == Mode::encounter) {
        list_standoff(sieve);
        for (const FeatureView& feature : view.room() ? view.room()->features() : FeatureViews())
            list_uses(sieve, feature);
    } else if (mode == Mode::traveling) {
        list_travel(sieve, *view.travel());
    } else if (const std::optional<RoomView> room = view.room()) {
        list_ways(sieve, *room);
        list_finds(sieve, view, *room);
    } else if (const std::optional<TownView> town = view.town()) {
        list_town(sieve, *town);
    }
    if (mode != Mode::encounter) list_rest_and_order(sieve);
    list_allies(sieve, view);
    if (mode == Mode::town || mode == Mode::traveling) list_campaign(sieve, view);
    list_outdoors(sieve, view);
    for (std::size_t place = 0; place < std::min(game.party().size(), limits::listed); ++place) {
        const Creature& member = game.party()[place];
        if (member.able()) list_magic(sieve, member);
        if (member.able()) list_undoing(sieve, member);
        if (member.able() && mode != Mode::encounter) list_study(sieve, member);
        list_goods(sieve, member, neighbour_of(game, place));
    }
    return declarations;
}

}  // namespace tenfoot
