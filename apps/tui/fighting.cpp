#include "tui/menus.hpp"

/// Meetings, chases and battles.
namespace tenfoot::tui {
namespace {

GroupView group_of(const Play& play, const Id& id) {
    const GroupViews groups = play.view.encounter()->groups();
    return *first_where(groups, [&](const GroupView& group) { return group.id() == id; });
}

std::string aim_of(const Play& play, const BattleDeclaration& order) {
    return group_text(*play.view.encounter(), group_of(play, *order.target_group_id));
}

Page foes_page(const EncounterView& encounter) {
    Page page;
    for (const GroupView& group : encounter.groups()) {
        if (!group.present()) continue;
        page.emplace_back(group_name(group), Tone::bad).add(", " + group_state(encounter, group));
    }
    return page;
}

std::optional<ItemView> weapon_of(const Play& play, const BattleDeclaration& order) {
    for (const ItemView& item : play.member(order.character_id).inventory().items()) {
        if (item.id() == order.weapon_id) return item;
    }
    return std::nullopt;
}

/// A weapon that would serve in the hand, sent at someone who is out of reach.
bool is_throw(const Play& play, const BattleDeclaration& order) {
    const std::optional<ItemView> weapon = weapon_of(play, order);
    return weapon && weapon->qualities().has(WeaponQuality::melee) &&
           !group_of(play, *order.target_group_id).in_reach() && weapon->qualities().has(WeaponQuality::missile);
}

/// A kind of order has the same key for every member in every round.
char key_of(const Play& play, const BattleDeclaration& order) {
    switch (order.action) {
        case Action::attack: return order.back_stab ? 'b' : is_throw(play, order) ? 't' : 'a';
        case Action::cast: return 'c';
        case Action::use_item: return 'u';
        case Action::move: return 'm';
        case Action::turn_undead: return 'd';
        default: return 's';
    }
}

Option describe_order(const Play& play, const BattleDeclaration& order) {
    Option option;
    if (order.action == Action::cast || order.action == Action::use_item) {
        const std::vector<Id> targets = order.target_group_id ? std::vector{*order.target_group_id} : order.targets;
        option = describe_use(
            play, {order.character_id, order.item_id, order.spell_id, order.spell_mode, order.reversed, targets});
    } else if (order.action == Action::attack) {
        const std::optional<ItemView> weapon = weapon_of(play, order);
        option.heading = words(order.back_stab         ? "Back-stab"
                               : is_throw(play, order) ? "Throw"
                                                       : "Attack",
                               ": ", weapon ? weapon->name() : Text("bare hands"));
        option.detail = aim_of(play, order);
    } else if (order.action == Action::move && order.target_group_id) {
        option = {"Close in", aim_of(play, order)};
    } else if (order.action == Action::move) {
        option.heading = order.move == BattleMove::retreat ? "Turn and run" : "Fall back";
    } else {
        option.heading = order.action == Action::turn_undead ? "Turn the undead" : "Stand by";
    }
    option.key = key_of(play, order);
    for (const ItemView& item : play.member(order.character_id).inventory().items()) {
        if (item.id() != order.ammunition_id) continue;
        option.heading += words(", ", item.name());
        break;
    }
    if (order.avert_eyes) option.heading += ", eyes averted";
    option.needs_referee = needs_referee(play.game(), order);
    return option;
}

bool is_engaged(const Play& play) {
    const std::optional<EncounterView> encounter = play.view.encounter();
    return encounter &&
           any_of(encounter->groups(), [](const GroupView& one) { return one.present() && one.in_reach(); });
}

/// Higher is better, for a member who has been given no order. Nothing is spent or thrown away unasked.
int merit(const Play& play, const BattleDeclaration& order) {
    if (order.action == Action::hold) return 1;
    if (!order.target_group_id || (order.action != Action::attack && order.action != Action::move)) return 0;
    const GroupView group = group_of(play, *order.target_group_id);
    if (order.action == Action::move) {
        const bool in_front = contains(play.view.encounter()->front_rank(), order.character_id);
        return in_front && !is_engaged(play) && !group.fleeing() ? 2 : 0;
    }
    if (is_throw(play, order)) return 0;
    const std::optional<ItemView> weapon = weapon_of(play, order);
    const bool awake =
        any_of(group.members(), [](const EnemyView& foe) { return !foe.conditions().has(Condition::asleep); });
    return 3 + (weapon && weapon->form() ? 1 : 0) + (order.back_stab ? 2 : 0) + (group.in_reach() ? 4 : 0) +
           (awake && !group.fleeing() ? 8 : 0);
}

/// The order that the player gave, or else a sensible one.
BattleDeclaration standing_order(Play& play, const Id& member) {
    const auto given = play.habits.orders.find(member);
    if (given != play.habits.orders.end()) return given->second;
    return std::ranges::max(legal_orders(play.game(), member), {},
                            [&](const auto& order) { return merit(play, order); });
}

bool give_order(Play& play, const Id& member, bool may_keep = false) {
    std::vector<BattleDeclaration> orders = legal_orders(play.game(), member);
    std::vector<Option> options;
    if (may_keep) {
        orders.insert(orders.begin(), standing_order(play, member));
        options.push_back({"As before. " + describe_order(play, orders.front()).heading});
    }
    while (options.size() < orders.size()) options.push_back(describe_order(play, orders[options.size()]));
    const std::optional<std::size_t> picked = pick_option(play.front, member_text(play.member(member)), options);
    if (picked && !(may_keep && *picked == 0)) play.habits.orders[member] = orders[*picked];
    return picked.has_value();
}

void fight_round(Play& play) {
    ResolveBattleRound round;
    for (const Id& member : play.view.encounter()->declarers())
        round.declarations.push_back(standing_order(play, member));
    std::erase_if(play.habits.orders, [&](const auto& given) {
        const BattleDeclaration& order = given.second;
        return order.action != Action::hold &&
               (order.action != Action::attack || order.ammunition_id || is_throw(play, order));
    });
    const bool was_engaged = is_engaged(play);
    play.send(round);
    // Those who stood to receive a charge now fight.
    if (!was_engaged && is_engaged(play))
        std::erase_if(play.habits.orders, [](const auto& given) { return given.second.action == Action::hold; });
}

void give_all_orders(Play& play) {
    const MemberIds declarers = play.view.encounter()->declarers();
    for (const Id& member : declarers) {
        if (legal_orders(play.game(), member).size() > 1 && !give_order(play, member, true)) return;
    }
}

void add_flight(Play& play, Menu& menu) {
    for (const Command& command : legal_moves(play.game()).commands) {
        if (command.as<TakePrisoners>()) {
            play.offer(menu, "Take them prisoner", command, 'p')->hint = "prisoners";
            continue;
        }
        const BattleDeclarations& orders = command.as<ResolveBattleRound>()->declarations;
        if (orders.empty()) continue;
        if (orders.front().move == BattleMove::retreat) play.offer(menu, "Run away", command, 'r')->hint = "run";
        if (orders.front().move == BattleMove::fighting_withdrawal) {
            play.offer(menu, "Withdraw, still fighting", command, 'b')->hint = "back off";
        }
    }
}

void hint_if_offered(Choice* choice, const char* hint) {
    if (choice) choice->hint = hint;
}

}  // namespace

Menu encounter_commands(Play& play) {
    const EncounterView encounter = *play.view.encounter();
    const bool chase = encounter.pursuit_gap_feet().has_value();
    Menu menu{.title = chase ? "A chase"
                             : words("They seem ",
                                     encounter.stance() == Reaction::attacks ? Reaction::hostile : encounter.stance()),
              .body = foes_page(encounter),
              .commands = true};
    if (chase) menu.body.emplace_back("Food or treasure dropped from a pack (i) may stop them.", Tone::faint);
    hint_if_offered(play.offer(menu, chase ? "Turn and fight" : "Fight", EngageBattle{}, 'f'), "fight");
    add_tasks(play, menu,
              {{"Parley", 'p', [](const Id& id) { return Parley{id}; },
                [](const MemberView& one) { return one.scores()[Ability::cha]; }, "parley"},
               {"Turn the undead", 't', [](const Id& id) { return TurnUndead{id}; },
                [](const MemberView& one) { return one.level(); }, "turn undead"}});
    hint_if_offered(play.offer(menu, "Leave them, or run", Evade{}, 'r'), "leave");
    hint_if_offered(play.offer(menu, chase ? "Keep running" : "Wait", Wait{}, 'z'), chase ? "run on" : "wait");
    play.offer(menu, "Run, dropping food", Evade{Bait::food}, 'F');
    play.offer(menu, "Run, dropping treasure", Evade{Bait::treasure}, 'T');
    add_magic(play, menu);
    if (play.front.has_pictures()) {
        menu.body.emplace_back();
        for (const Choice& choice : menu.choices)
            menu.body.emplace_back(std::string{choice.key, ' '}, Tone::gold).add(choice.label);
    }
    add_party(play, menu);
    add_records(play, menu);
    return menu;
}

Menu battle_commands(Play& play) {
    // An order stands only for as long as it can be carried out.
    std::erase_if(play.habits.orders,
                  [&](const auto& given) { return !check_declaration(play.game(), given.second).empty(); });
    const EncounterView encounter = *play.view.encounter();
    Menu menu{.title = words("Orders for round ", encounter.battle_round().value_or(0) + 1),
              .body = foes_page(encounter),
              .commands = true};
    menu.add("Fight the round with these orders", [&] { fight_round(play); }, enter_key).hint = "fight";
    menu.add("Give orders to each in turn", [&] { give_all_orders(play); }, 'o').hint = "orders";
    const bool several = menu.body.size() > 1;
    int number = 0;
    for (const MemberView& member : play.view.party()) {
        ++number;
        if (!contains(encounter.declarers(), member.id())) continue;
        const BattleDeclaration order = standing_order(play, member.id());
        const Option option = describe_order(play, order);
        const bool aimed = !option.detail.empty() && (several || !order.target_group_id);
        const char key = key_for_number(number);
        menu.body.emplace_back(play.front.has_pictures() ? padded(words(number), 2) : "", Tone::gold)
            .add(padded(member.name().str(), 9))
            .add(words(option.heading, aimed ? " > " + option.detail.substr(0, option.detail.find(',')) : ""),
                 play.habits.orders.contains(member.id()) ? Tone::story : Tone::plain);
        Choice& choice = menu.add(
            words("Give ", member.name(), " an order"), [&play, id = member.id()] { give_order(play, id); }, key);
        if (!play.front.has_pictures() || menu.choices.size() == 3) choice.hint = "2 3... one order";
    }
    add_flight(play, menu);
    add_party(play, menu);
    add_records(play, menu);
    return menu;
}

}  // namespace tenfoot::tui
