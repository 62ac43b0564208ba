#include "play/cycles.hpp"

#include <map>
#include <set>

#include "play/audit.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::test {

namespace {

constexpr int laps = 4;
constexpr Rounds a_nights_sleep = 47 * rounds_per_turn;

/// What the party has, or has only to pick up or ask for.
struct Holdings {
    std::int64_t worth_cp = 0;
    std::int64_t spells = 0;  ///< In memory and in items, with charges and wishes.

    explicit Holdings(const Game& game) {
        for (const Creature& member : game.party()) {
            add(*member.goods);
            spells += std::ssize(member.sheet->memorized);
        }
        for (const Creature& follower : game.followers()) add(*follower.goods);
        for (const Body& body : game.comings->bodies) add(*body.member.goods);
        for (const Pile& pile : game.dungeon->piles) add(pile.goods);
        for (const Account& account : *game.bank) add(account.goods);
        if (!game.encounter) return;
        for (const Loosed& missile : game.encounter->loosed) add({.items = {missile.item}});
    }

    void add(const Goods& goods) {
        worth_cp += tenfoot::worth_cp(goods);
        for (const Item& item : goods.items) {
            const Enchantment& magic = *item.enchantment;
            // A mirror begins with no uses, and counts its captives there.
            const int wishes = item.magic && item.magic->uses ? magic.uses.value_or(0) : 0;
            spells += std::ssize(magic.spells) + magic.charges.value_or(0) + wishes;
        }
    }
};

/// Kept from the events alone, and not from the engine's own count of what the party is owed.
class Books {
public:
    explicit Books(const Game& game) : held_(game) {
        for (const Pile& pile : game.dungeon->piles) earned_cp_ += worth_cp(pile.goods);
    }

    void enter(const Game& game, const CommandRef& command, const Events& events) {
        const Holdings before = std::exchange(held_, Holdings(game));
        const bool joined = has_any<MemberAddedEvent>(events);
        if (is_a_find(game, command, events)) {
            earned_cp_ += std::max<std::int64_t>(0, held_.worth_cp - before.worth_cp);
        } else if (!joined) {
            require(held_.worth_cp <= before.worth_cp, "a cycle gains gold for nothing");
            require(is_study_after_sleep(game, command) || held_.spells <= before.spells,
                    "a cycle gains spells for nothing");
        }

        for (const Event& event : events) {
            if (const auto* defeat = event.as<MonsterDefeatedEvent>();
                defeat && defeated_.insert(defeat->monster_id).second)
                earned_cp_ += 100 * defeat->xp;
            if (const auto* award = event.as<XpAwardedEvent>()) paid_ += award->award;
        }
        require(100 * paid_ <= earned_cp_, "a cycle gains experience for nothing");
    }

private:
    /// Spoils, or a cache that has not been emptied before.
    bool is_a_find(const Game& game, const CommandRef& command, const Events& events) {
        const auto* taking = command.as<TakeTreasure>();
        if (!taking) return has_any<MonsterDefeatedEvent, PocketEvent, FollowerEvent>(events);
        return taking->feature_id != Id("pile") && emptied_.emplace(game.position()->level, taking->feature_id).second;
    }

    bool is_study_after_sleep(const Game& game, const CommandRef& command) {
        const auto* study = command.as<PrepareSpells>();
        if (!study) return false;
        const auto [last, is_first] = studied_.try_emplace(study->character_id, game.clock);
        return is_first || game.clock - std::exchange(last->second, game.clock) >= a_nights_sleep;
    }

    Holdings held_;
    std::int64_t earned_cp_ = 0;
    Xp paid_ = 0;
    std::set<Id> defeated_;
    std::set<std::pair<int, Id>> emptied_;
    std::map<Id, Rounds> studied_;
};

Session copy_of(const Game& game) { return Session(game, Keep::nothing, Triggers::off); }

/// Most of what a party could do in a loop. The rest of the legal list would crowd these out.
constexpr std::array dealings{CommandTag::DropItems,
                              CommandTag::TakeTreasure,
                              CommandTag::GiveItems,
                              CommandTag::Deposit,
                              CommandTag::Withdraw,
                              CommandTag::ExchangeCoins,
                              CommandTag::SellTreasure,
                              CommandTag::PurchaseEquipment,
                              CommandTag::CastSpell,
                              CommandTag::UseItem,
                              CommandTag::Rest,
                              CommandTag::PrepareSpells,
                              CommandTag::Recruit,
                              CommandTag::Bury,
                              CommandTag::TravelToTown,
                              CommandTag::EnterDungeon,
                              CommandTag::Evade,
                              CommandTag::Parley,
                              CommandTag::PickPocket,
                              CommandTag::ResolveBattleRound,
                              CommandTag::TakePrisoners,
                              CommandTag::SeekRetainers,
                              CommandTag::OfferRetainer,
                              CommandTag::SettleRetainers,
                              CommandTag::DismissRetainer,
                              CommandTag::PurchaseAnimal,
                              CommandTag::DismissFollower,
                              CommandTag::TakeItems,
                              CommandTag::AbandonBody,
                              CommandTag::RecoverBody};

std::optional<Command> choose_dealing(Chance& chance, const Game& game) {
    // The legal list offers only examples of what can be dropped, and the most telling is everything.
    if (const Creature& member = game.party()[chance.dice.pick(game.party().size())];
        game.position() && chance.one_in(5)) {
        DropItems all{member.id, {}, member.goods->coins};
        for (const Valuable& valuable : member.goods->valuables) all.item_ids.push_back(valuable.instance_id);
        return Command(all);
    }
    std::map<CommandTag, std::vector<Command>> by_tag;
    for (Command& command : legal_moves(game).commands) {
        if (contains(dealings, command.kind().tag)) by_tag[command.kind().tag].push_back(std::move(command));
    }
    if (by_tag.empty()) return std::nullopt;
    return chance.among(std::next(by_tag.begin(), chance.between(1, static_cast<int>(by_tag.size())) - 1)->second);
}

}  // namespace

std::optional<Game> with_accounts_settled(const Game& game) {
    if (game.encounter || game.ending != Ending::none) return std::nullopt;
    const Dungeon& dungeon = game.adventure->dungeons.front();
    const Level& level = *dungeon.first_level;
    Session session = copy_of(game);
    session.execute(PlaceParty{{Whereabouts::dungeon, dungeon.id, level.number, *level.entrance, Direction::north}});
    const bool home = session.execute(TravelToTown{}).accepted();
    session.execute(SettleRetainers{});
    const bool back = home && session.execute(EnterDungeon{dungeon.id}).accepted();
    // Monsters at the entrance may be beaten at once, which opens the account again.
    const bool settled = back && session.game().ending == Ending::none && session.game().expedition.monster_xp == 0;
    return settled ? std::optional(session.game()) : std::nullopt;
}

Cycle random_cycle(Chance& chance, const Game& settled) {
    Session session = copy_of(settled);
    Cycle cycle;
    for (int steps = chance.between(2, 10); steps > 0; --steps) {
        const std::optional<Command> step = choose_dealing(chance, session.game());
        if (step && session.execute(*step).accepted()) cycle.push_back(*step);
    }
    cycle.emplace_back(TravelToTown{});
    cycle.emplace_back(SettleRetainers{});
    cycle.emplace_back(EnterDungeon{settled.adventure->dungeons.front().id});
    if (chance.one_in(2)) cycle.emplace_back(TakeTreasure{"pile"});
    return cycle;
}

Events by_the_rules(Session& session, const CommandRef& command) { return session.execute(command).events; }

void audit_cycle(const Game& settled, const Cycle& cycle, const Rules& rules) {
    Session session = copy_of(settled);
    Books books(settled);
    std::string played;
    for (int lap = 0; lap < laps; ++lap) {
        for (const Command& command : cycle) {
            if (!session.check(command).empty()) continue;
            try {
                const Events events = rules(session, command);
                played += "\n  " + to_json(command);
                books.enter(session.game(), command, events);
            } catch (const std::logic_error& fault) {
                throw std::logic_error(fault.what() + played);
            }
        }
    }
}

}  // namespace tenfoot::test
