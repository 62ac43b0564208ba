/// SRD, Sentient Swords: what one does to whoever has it in hand. In a pack it is wrapped, and does nothing.
#include "core/swords.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/core/magic_events.hpp"
#include "tenfoot/detail/protocol/exploration_events.hpp"

namespace tenfoot {
namespace {

/// A sword in someone's hand. Their goods change under it, so it is found afresh each time.
struct Grip {
    Game& game;
    Creature& wielder;
    const Id id;
    const SwordSentience mind;
    SwordMemory memory;

    const Item& sword() const { return *find_item(*wielder.goods, id); }
    SwordEvent report(SwordEvent::Code code) const { return {code, wielder.id, id, mind.alignment}; }

    void remember() {
        if (sword().enchantment->memory != memory) wielder.edit(sword()).enchantment.edit().memory = memory;
    }

    std::vector<Id> rivals() const {
        std::vector<Id> ids;
        for (const Item& item : wielder.goods->items) {
            if (item.magic && item.magic->form == MagicForm::weapon && item.instance_id != id)
                ids.push_back(item.instance_id);
        }
        return ids;
    }

    void awake() {
        if (memory.touched_by.empty()) memory.quarry = roll_quarry(game, mind);
        memory.touched_by.push_back(wielder.id);
        remember();
        SwordEvent greeting = report(SwordEvent::awoke);
        for (const Granted& granted : powers_of(mind)) greeting.powers.push_back(granted.power->mode);
        game.emit(std::move(greeting));
    }

    /// Once a round, if they are of another alignment. True if it did.
    bool burn() {
        const std::optional<DiceExpr> damage = touch_damage(mind, wielder);
        if (!damage || (in_battle(game) && memory.burned_at == game.clock)) return false;
        memory.burned_at = game.clock;
        game.emit(report(SwordEvent::burned));
        roll_damage(game, wielder, *damage, Stream::magic, {.keys = {DamageKey::magic}});
        return true;
    }

    /// True as it first meets its quarry in this encounter.
    bool scent_quarry() {
        if (!game.encounter || !mind.special_purpose) return false;
        if (!any_of(game.foes(), [&](const Creature& foe) { return foe.active() && is_quarry(sword(), foe); }))
            return false;
        if (mind.alignment == Alignment::neutral) {
            const std::array luck{Modifier{.kind = ModifierKind::save_bonus, .value = 1, .from_item = true}};
            attach(game, wielder.id,
                   {.kind = "sword_purpose", .marks = {Mark::for_the_fight}, .stacking = Stacking::ignore},
                   {.modifiers = luck, .source = id});
        }
        return std::exchange(memory.hunted_at, game.encounter->opened) != game.encounter->opened;
    }

    /// The rivals that have come since it last looked. In town there is no floor to throw them on, so it bides its
    /// time.
    std::vector<Id> notice_rivals(bool is_first_contact) {
        if (game.in_town() && !is_first_contact) return {};
        const std::vector<Id> known = std::exchange(memory.rivals, rivals());
        std::vector<Id> newcomers = is_first_contact ? std::vector<Id>{} : memory.rivals;
        std::erase_if(newcomers, [&](const Id& rival) { return contains(known, rival); });
        return newcomers;
    }

    bool wins_contest(SwordCause cause) {
        const ContestOfWills wills = contest_wills(mind, wielder, game.dice[Stream::magic]);
        SwordEvent contest = report(wills.sword_wins() ? SwordEvent::dominated : SwordEvent::resisted);
        contest.cause = cause;
        contest.sword_will = wills.sword;
        contest.wielder_will = wills.wielder;
        game.emit(std::move(contest));
        return wills.sword_wins();
    }

    void throw_down(std::vector<Id> ids) {
        std::erase_if(ids, [&](const Id& rival) { return find_item(*wielder.goods, rival)->cursed_revealed; });
        if (ids.empty()) return;
        Goods discarded = take_goods(game, wielder, ids, {});
        game.emit(ItemsDroppedEvent{wielder.id, std::move(ids), 0});
        add_to_pile(game, std::move(discarded), Owner::party);
        memory.rivals = rivals();
    }

    void take_control() {
        attach(game, wielder.id, {.kind = "sword_control", .marks = {Mark::possessed, Mark::for_the_fight}},
               {.duration = lasting(1, TimeUnit::day), .source = id});
    }

    void try_for_control(bool is_first_contact, bool has_burned) {
        const bool was_wounded = std::exchange(memory.wounded, 2 * wielder.hp <= wielder.max_hp);
        const bool has_scent = scent_quarry();
        const std::vector<Id> newcomers = notice_rivals(is_first_contact);
        if (!newcomers.empty() && wins_contest(SwordCause::jealousy)) throw_down(newcomers);

        std::optional<SwordCause> cause;
        if (has_scent) cause = SwordCause::special_purpose;
        if (has_burned) cause = SwordCause::alignment;
        if (memory.wounded && !was_wounded) cause = SwordCause::wounded;
        if (is_first_contact) cause = SwordCause::first_contact;
        if (cause && !wielder.has(Mark::possessed) && wins_contest(*cause)) take_control();
    }

    void stir() {
        const bool is_first_contact = !contains(memory.touched_by, wielder.id);
        if (is_first_contact) awake();
        const bool has_burned = burn();
        // Only the heat of a fight keeps it in a hand that it hurts.
        const bool lets_go = has_burned && !in_battle(game);
        if (wielder.living() && !lets_go) try_for_control(is_first_contact, has_burned);
        remember();
        if (lets_go) change_slot(game, wielder, sword(), Slot::pack);
    }
};

}  // namespace

[[gnu::noinline]] void stir_sword(Game& game, Creature& wielder) {
    SmallVector<Id, 2> swords;
    for (const Item& item : wielder.goods->items) {
        if (item.magic && item.equipped() && item.enchantment->sentience) swords.push_back(item.instance_id);
    }
    for (const Id& id : swords) {
        // One may have had another thrown down.
        const Item* sword = find_item(*wielder.goods, id);
        if (!sword || !wielder.living()) continue;
        const Enchantment& own = *sword->enchantment;
        Grip{game, wielder, id, *own.sentience, own.memory.value_or(SwordMemory{})}.stir();
    }
}

Rejections check_grasping(const Creature& member, const Item& item) {
    const bool hurts = item.has_touched(member.id) && touch_damage(*item.enchantment->sentience, member);
    return hurts ? refuse(Why::sword_hostile, {{"item", item.instance_id}}) : Rejections{};
}

}  // namespace tenfoot
