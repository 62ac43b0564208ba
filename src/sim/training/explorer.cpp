#include "habits/orders.hpp"
#include "habits/upkeep.hpp"
#include "sim/training/trainee.hpp"
#include "tenfoot/crawl/atlas.hpp"

/// One trip into a dungeon, in which the party has one action at a time.
namespace tenfoot::training {
namespace {

// clang-format off
/// The five after `wait` are in the order of an atlas's ways out.
TF_ENUM(Venture, wait, north, east, south, west, stairs, explore, homeward, leave,
        take, use, search_doors, search_traps, light, heal,
        fight, parley, part_ways, flee);
TF_ENUM(OfDelve, exploring, encounter, battle, chase, hostility, lit, light_left, torches, fatigued, depth, at_entrance,
        on_stairs, treasure_here, trap_found, wealth, won_once_home);
// clang-format on
TF_ENUM(OfCell, mapped, stood_on, north, east, south, west);

/// The map is shown this many cells each way from the party.
constexpr int map_reach = 3;
constexpr float reward_for_an_area = 0.02F, reward_for_each_xp = 0.001F;

void observe_map(const MapView& map, Cell here, std::span<float> features) {
    Row<OfCell> row{features.data()};
    for (int y = -map_reach; y <= map_reach; ++y) {
        for (int x = -map_reach; x <= map_reach; ++x, row.cells += Row<OfCell>::size) {
            const Cell cell{here.x + x, here.y + y};
            if (cell.x < 0 || cell.y < 0 || !map.shows(cell)) continue;
            row.flag(OfCell::mapped, true);
            row.flag(OfCell::stood_on, map.stood_on(cell));
            const EnumArray<Direction, EdgeKind> sides = map.sides(cell);
            for (const Direction side : values_of<Direction>) {
                const int openness = sides[side] == EdgeKind::open ? 2 : sides[side] == EdgeKind::door ? 1 : 0;
                row.set(static_cast<OfCell>(static_cast<int>(OfCell::north) + static_cast<int>(side)), openness, 2);
            }
        }
    }
}

std::int64_t wealth_gp(const MemberViews& party) {
    std::int64_t gp = 0;
    for (const MemberView& member : party) {
        gp += member.inventory().purse().worth_gp();
        for (const ValuableView& valuable : member.inventory().valuables()) gp += valuable.value_gp();
    }
    return gp;
}

std::int64_t xp_in_all(const MemberViews& party) {
    std::int64_t xp = 0;
    for (const MemberView& member : party) xp += member.xp();
    return xp;
}

class Explorer final : public Trainee {
public:
    Explorer(Table& table, std::size_t members) : table_(table), members_(members) {}

    void begin() override {
        atlas_.clear();
        bestiary_.forget();
        captain_.reset();
        entered_.clear();
        const Id dungeon = table_.dungeon().empty() ? view().town()->dungeons.at(0).id() : table_.dungeon();
        if (!table_.offer(EnterDungeon{dungeon})) table_.give_up("the dungeon cannot be entered");
        if (view().mode() == Mode::exploring && !view().supplies().lit) light_up(table_);
        take_reward(false);
    }

    void observe(std::span<float> features) override {
        features = observe_the_sides(view(), members_, bestiary_, features);
        const Row<OfDelve> row{features.data()};
        const SuppliesView supplies = view().supplies();
        row.flag(OfDelve::exploring, view().mode() == Mode::exploring);
        row.flag(OfDelve::encounter, view().mode() == Mode::encounter);
        row.flag(OfDelve::battle, view().mode() == Mode::battle);
        row.flag(OfDelve::lit, supplies.lit);
        row.set(OfDelve::light_left, supplies.light_rounds.value_or(supplies.lit ? rounds_per_hour : 0),
                rounds_per_hour);
        row.set(OfDelve::torches, supplies.torches + supplies.oil_flasks, 24);
        row.flag(OfDelve::fatigued, view().fatigued());
        row.set(OfDelve::wealth, wealth_gp(view().party()), 10'000);
        row.flag(OfDelve::won_once_home, view().homeward());
        if (const std::optional<EncounterView> encounter = view().encounter()) {
            row.flag(OfDelve::chase, encounter->pursuit_gap_feet().has_value());
            row.set(OfDelve::hostility, static_cast<int>(Reaction::friendly) - static_cast<int>(encounter->stance()),
                    static_cast<int>(Reaction::friendly));
        }
        const std::optional<RoomView> room = view().room();
        if (!room) return;
        row.set(OfDelve::depth, view().map()->level_number(), 10);
        row.flag(OfDelve::at_entrance, room->at_entrance());
        row.flag(OfDelve::on_stairs, room->stairs().has_value());
        row.flag(OfDelve::treasure_here, !treasures_in(*room).empty());
        row.flag(OfDelve::trap_found, room->trap_found());
        observe_map(*view().map(), view().position()->cell, features.subspan(Row<OfDelve>::size));
    }

    void allow(std::span<std::int8_t> mask) override {
        commands_.values.fill(std::nullopt);
        if (view().mode() == Mode::battle) {
            plan_round();
        } else {
            captain_.reset();
            view().mode() == Mode::encounter ? plan_standoff() : plan_exploring();
        }
        for (const Venture action : values_of<Venture>)
            mask[static_cast<std::size_t>(action)] = commands_[action] ? 1 : 0;
    }

    void act(std::span<const int> actions) override {
        if (const std::optional<Command>& command = commands_[static_cast<Venture>(actions.front())]) {
            if (const auto* round = command->as<ResolveBattleRound>()) captain_->note(*round);
            table_.play(*command);
        }
        if (view().in_town()) table_.give_up("went home");
        if (view().outdoors()) table_.give_up("left the dungeon");
    }

    float take_reward(bool /*over*/) override {
        const std::int64_t xp = xp_in_all(view().party());
        const int dead = count_the_dead(view());
        return (enters_new_area() ? reward_for_an_area : 0) +
               reward_for_each_xp * static_cast<float>(xp - std::exchange(xp_, xp)) -
               static_cast<float>(dead - std::exchange(dead_, dead)) / static_cast<float>(members_);
    }

private:
    const PlayerView& view() const { return table_.view(); }

    /// The first that is legal stands for the action.
    void consider(Venture action, const CommandRef& command) {
        if (!commands_[action] && view().check(command).empty()) commands_[action].emplace(command);
    }

    bool enters_new_area() {
        const std::optional<RoomView> room = view().room();
        const std::optional<Id> area = room ? room->area_id() : std::nullopt;
        if (!area || contains(entered_, std::pair(view().position()->level, *area))) return false;
        entered_.emplace_back(view().position()->level, *area);
        return true;
    }

    PlayerView::CacheIds treasures_in(const RoomView& room) const {
        PlayerView::CacheIds ids = view().caches();
        for (const FeatureView& feature : room.features()) {
            if (feature.kind == FeatureKind::treasure_cache && !feature.emptied && !feature.cell)
                ids.push_back(feature.id);
        }
        if (room.pile()) ids.push_back(pile_id);
        return ids;
    }

    void plan_round() {
        captain_ ? captain_->survey(table_) : void(captain_.emplace(table_, bestiary_));
        ResolveBattleRound round = captain_->orders(view(), {.may_run = false});
        consider(Venture::fight, TakePrisoners{});
        for (BattleDeclaration& order : round.declarations) {
            if (!view().allows(order)) order = {order.character_id};
        }
        consider(Venture::fight, round);
        if (!round.declarations.empty()) consider(Venture::flee, all_of_them(round, BattleMove::retreat));
        for (BattleDeclaration& order : round.declarations) order = {order.character_id};
        consider(Venture::wait, round);
    }

    void plan_standoff() {
        consider(Venture::wait, Wait{});
        consider(Venture::fight, EngageBattle{});
        consider(Venture::part_ways, PartWays{});
        consider(Venture::flee, Evade{});
        const MemberViews party = view().party();
        if (const MemberView* speaker =
                best_at(party, [](const MemberView& one) { return one.scores()[Ability::cha]; }))
            consider(Venture::parley, Parley{speaker->id()});
    }

    void plan_exploring() {
        const RoomView room = *view().room();
        const MemberViews party = view().party();
        consider(Venture::wait, Rest{RestKind::turn});
        consider(Venture::leave, TravelToTown{});
        plan_ways(party);
        for (const Id& treasure : treasures_in(room)) consider(Venture::take, TakeTreasure{treasure});
        for (const FeatureView& feature : room.features()) {
            if (feature.kind == FeatureKind::treasure_cache) continue;
            if (feature.uses.empty()) consider(Venture::use, UseFeature{feature.id});
            for (const UseView& use : feature.uses) consider(Venture::use, command_for(feature.id, use));
        }
        for (const MemberView& member : party) {
            consider(Venture::search_doors, Search{member.id(), SearchKind::secret_doors});
            consider(Venture::search_traps, Search{member.id(), SearchKind::room_traps});
        }
        if (const std::optional<LightSource> light = light_at_hand(view())) consider(Venture::light, *light);
        plan_healing(party);
    }

    void plan_ways(const MemberViews& party) {
        atlas_.update(view());
        if (atlas_.here() < 0) return;
        const MemberView* thief =
            best_at(party, [](const MemberView& one) { return skill_at(one, ThiefSkill::open_locks); });
        for (std::size_t way = 0; way < Atlas::ways_out; ++way) {
            if (!atlas_.place(atlas_.here()).ways[way].exists) continue;
            const auto action = static_cast<Venture>(static_cast<std::size_t>(Venture::north) + way);
            if (const std::optional<Command> step = Atlas::next_command(view(), {atlas_.here(), way}))
                consider(action, *step);
            if (thief && way != Atlas::stairs) consider(action, PickLock{static_cast<Direction>(way), thief->id()});
        }
        head_for(Venture::explore, [&](int place) { return !atlas_.place(place).stood_on; });
        head_for(Venture::homeward, [&](int place) { return atlas_.place(place).entrance; });
    }

    template <class Wanted>
    void head_for(Venture action, Wanted wanted) {
        while (const std::optional<Atlas::Heading> heading = atlas_.head_for(view(), wanted)) {
            if (heading->command) return consider(action, *heading->command);
        }
    }

    void plan_healing(const MemberViews& party) {
        const auto wounds_of = [](const MemberView& one) { return one.living() ? one.max_hp() - one.current_hp() : 0; };
        const MemberView* patient = highest_by(party, wounds_of);
        if (!patient || wounds_of(*patient) == 0) return;
        for (const MemberView& healer : party) {
            if (const auto [spell, mode] = find_spell(healer, Deed::heal); spell)
                consider(Venture::heal, CastSpell{healer.id(), spell->id, mode->mode, false, {patient->id()}});
        }
    }

    Table& table_;
    std::size_t members_;
    Atlas atlas_;
    Bestiary bestiary_;
    std::optional<Captain> captain_;
    EnumArray<Venture, std::optional<Command>> commands_;
    std::vector<std::pair<int, Id>> entered_;
    std::int64_t xp_ = 0;
    int dead_ = 0;
};

}  // namespace

Spaces delve_spaces(std::size_t members) {
    Spaces spaces{name_the_sides(members)};
    Row<OfDelve>::name(spaces.features, "");
    for (int y = -map_reach; y <= map_reach; ++y) {
        for (int x = -map_reach; x <= map_reach; ++x)
            Row<OfCell>::name(spaces.features, "cell " + std::to_string(x) + ',' + std::to_string(y) + ": ");
    }
    for (const Venture action : values_of<Venture>) spaces.actions.emplace_back(name_of(action));
    return spaces;
}

std::unique_ptr<Trainee> make_delver(Table& table, std::size_t members) {
    return std::make_unique<Explorer>(table, members);
}

}  // namespace tenfoot::training
