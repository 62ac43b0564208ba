#include "play/audit.hpp"

#include "crawl/board/board.hpp"
#include "tenfoot/crawl/view.hpp"
#include "tenfoot/detail/adventure/dungeon.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::test {
namespace {

void audit_creature(const Game& game, const Creature& creature) {
    const auto expect = [&](bool holds, const char* otherwise) {
        if (!holds) require(false, creature.id.str() + otherwise);
    };
    expect(creature.living() == (creature.hp > 0), " is dead with hit points, or alive without");

    Marks marks;
    for (const Effect& effect : game.effects) {
        if (effect.target == creature.id) marks = marks | effect.marks;
    }
    expect(marks == creature.sheet->effect_marks, " has other marks than its effects");
    for (const ActiveCondition& active : creature.sheet->conditions) {
        expect(!active.effect_id || find_by_id(game.effects, *active.effect_id), " has a condition of no effect");
    }
    for (const Modifier& modifier : creature.sheet->modifiers) {
        expect(find_by_id(game.effects, modifier.effect_id), " has a modifier of no effect");
    }

    static Creature fresh;  // It keeps its memory from one audit to the next.
    fresh = creature;
    refresh(fresh);
    const auto values = [](const Effective& now) {
        return std::tie(now.conditions, now.marks, now.modifier_kinds, now.wears_magic, now.wields_a_mind, now.strength,
                        now.hit_dice, now.armour_class, now.shield, now.thac0, now.saves, now.movement, now.melee_bonus,
                        now.missile_bonus, now.sole_weapon);
    };
    expect(values(fresh.now) == values(creature.now), " has stale effective values");
}

void audit_board(const Game& game) {
    const Ground& ground = ground_of(game);
    for (const auto band : game.bands()) {
        for (const Creature& one : band) {
            if (!one.living() || miniature_of(game, one).station != Station::placed) continue;
            const Base base = base_of(game, one);
            const bool is_shared =
                base.any([&](Tile tile) { return occupant_at(game, ground.place_of(tile)) != &one; });
            if (is_shared) require(false, one.id.str() + " shares a square");
        }
    }
    const BoardView grid = *PlayerView(game).encounter()->tactical();
    require(!grid.round_open() || !grid.to_act().empty(), "the round waits for nobody");
}

std::int64_t& units_of(Stock& stock, const Id& id) {
    StockLine* line = find_by_id(stock, id);
    return (line ? *line : stock.emplace_back(StockLine{id})).units;
}

void count_goods(Stock& stock, const Goods& goods) {
    const auto count_unique = [&](const Id& id) {
        if (++units_of(stock, id) > 1) require(false, id.str() + " is in two places");
    };
    for (const Item& item : goods.items) {
        if (item.magic) count_unique(item.instance_id);
        // An adventure's own item has another id outside it.
        if (!item.magic) units_of(stock, item.base->name) += item.quantity;
    }
    for (const Valuable& valuable : goods.valuables) count_unique(valuable.instance_id);
    stock.front().units += goods.coins.worth_cp();
}

/// Something of which `more` has more than `fewer`, or null.
const StockLine* surplus(const Stock& more, const Stock& fewer) {
    return first_where(more, [&](const StockLine& line) {
        const StockLine* other = find_by_id(fewer, line.id);
        return line.units > (other ? other->units : 0);
    });
}

}  // namespace

void require(bool holds, std::string_view otherwise) {
    if (!holds) throw std::logic_error(std::string(otherwise));
}

void audit_state(const Game& game) {
    for (const Fault& fault : check_game(game)) require(false, to_string(fault));
    for (const Creature& member : game.party()) audit_creature(game, member);
    for (const Creature& follower : game.followers()) audit_creature(game, follower);
    for (const Creature& foe : game.foes()) audit_creature(game, foe);
    if (game.mode() == Mode::tactical) audit_board(game);
    for (const Effect& effect : game.effects) {
        if (effect.expires && *effect.expires <= game.clock)
            require(false, effect.kind.str() + " has outlived its end");
    }
}

namespace {

void count_all(Stock& stock, const Game& game) {
    for (const auto& parked : game.campaign->parked) {
        if (parked) count_all(stock, *parked);
    }
    for (const Absentee& absentee : game.absences->away) count_goods(stock, *absentee.member.goods);
    for (const Creature& member : game.party()) count_goods(stock, *member.goods);
    for (const Creature& follower : game.followers()) count_goods(stock, *follower.goods);
    for (const Body& body : game.comings->bodies) count_goods(stock, *body.member.goods);
    for (const Creature& foe : game.foes()) count_goods(stock, *foe.goods);
    for (const Pile& pile : game.dungeon->piles) count_goods(stock, pile.goods);
    for (const Pile& pile : game.wilds->piles) count_goods(stock, pile.goods);
    for (const Cache& cache : game.dungeon->caches) count_goods(stock, cache.goods);
    if (game.encounter) {
        for (const Group& group : game.encounter->groups) count_goods(stock, *group.treasure);
        stock.front().units += 100 * game.encounter->gifts_gp;
        for (const Loosed& missile : game.encounter->loosed) count_goods(stock, {.items = {missile.item}});
    }
    for (const Account& account : *game.bank) count_goods(stock, account.goods);
    for (const TownState& town : *game.other_towns) {
        for (const Account& account : *town.bank) count_goods(stock, account.goods);
    }
    for (const Lair& lair : *game.lairs) {
        for (const SurvivingLine& line : lair.lines) {
            count_goods(stock, line.treasure);
            for (const Creature& monster : line.monsters) count_goods(stock, *monster.goods);
        }
    }
}

}  // namespace

Stock stock_of(const Game& game) {
    Stock stock{{"coins"}};
    count_all(stock, game);
    return stock;
}

void audit_goods(const Stock& before, const Stock& after, const CommandRef& command, const Events& events) {
    if (before == after) return;
    // An authored cache holds nothing until it is opened. Magic arms that lose their magic become ordinary ones.
    const auto* taking = command.as<TakeTreasure>();
    const bool made =
        has_any<EncounterStartedEvent, EncounterGroupJoinedEvent, CaptiveSoldEvent, HoardGeneratedEvent,
                MemberAddedEvent, GoodsPlacedEvent, TreasureSoldEvent, MonsterAbilityEvent, ItemUsedEvent,
                TriggerFiredEvent, QuestCompletedEvent, HuntEvent, BuriedHoardEvent, MonstersElsewhereEvent>(events) ||
        (taking ? taking->feature_id.view().starts_with("thing") : has_any<ItemAcquiredEvent>(events));
    if (const auto* gained = made ? nullptr : surplus(after, before)) {
        require(false, gained->id.str() + " came from nowhere");
    }

    // Monsters leave with what they carry. A flask, a light, a spike and a price have no event for their loss.
    const auto* round = command.as<ResolveBattleRound>();
    const auto* taken = command.as<TakeTacticalAction>();
    const bool thrown = (taken && taken->action.item_id) ||
                        (round && any_of(round->declarations, [](const auto& order) { return order.item_id; }));
    const bool spent =
        thrown || command.as<LightSource>() || command.as<WedgeDoor>() || command.as<PurchaseEquipment>() ||
        command.as<PlaceParty>() || command.as<PurchaseAnimal>() || command.as<PurchaseVehicle>() ||
        command.as<PayToll>() ||
        has_any<EncounterEndedEvent, BattleEndedEvent, GameOverEvent, AdventureCompletedEvent, EvasionEvent,
                PursuitEvent, GiftEvent, ItemConsumedEvent, ItemsRemovedEvent, ItemUsedEvent, EquipmentDestroyedEvent,
                MonsterAbilityEvent, ProvisionsEvent, TreasureSoldEvent, HealingPurchasedEvent, MemberRemovedEvent,
                FollowerEvent, SiteChangedEvent, InheritedEvent, WagePaidEvent, RetainerPaidEvent, CreaturesSentEvent,
                MonstersElsewhereEvent>(events);
    if (const auto* lost = spent ? nullptr : surplus(before, after)) require(false, lost->id.str() + " vanished");
}

}  // namespace tenfoot::test
