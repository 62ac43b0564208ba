#include "save/osrlib/import.hpp"
#include "tenfoot/core/party_document.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::osrlib {

void import_party(Game& game, const Layout& save) {
    game.catalog = game.adventure->catalog;
    for (const Part& holder : save.holders_of_content())
        game.catalog = with_definitions(game.catalog, holder.json, holder.here());
    import_members(game, save);
}

void import_members(Game& game, const Layout& save) {
    const Part party = save.need("party");
    party.expect_only({{"members", "columns", "retainers", "companions"}});
    const auto sheets = party.need("members").read<std::vector<CharacterSheet>>();
    Faults faults;
    game.catalog = with_foreign_items(game.catalog, sheets, faults, "members");
    party.require(std::exchange(faults, {}));
    for (std::size_t i = 0; i < sheets.size(); ++i) {
        Faults found;
        game.add_member(resolve(sheets[i], *game.catalog, found));
        wire::add_under(faults, wire::element_path("members", i), std::move(found));
    }
    party.require(std::move(faults));
}

void import_members_state(Game& game, const Layout& save, Rounds behind) {
    if (const std::int64_t columns = save["party"]["columns"].count(limits::monsters); columns > 0)
        game.columns = static_cast<int>(columns);
    import_service(game, save);
    const auto deaths = save["death_records"].read<wire::Dictionary<DeathRecord>>();
    const auto wants = save["deprivation"].read<wire::Dictionary<Deprivation>>();
    for (Creature& member : game.party()) {
        CreatureSheet& sheet = member.sheet.edit();
        if (const DeathRecord* death = deaths.find(member.id))
            sheet.death = {std::max<Rounds>(0, death->round - behind), death->cause == "poison" && behind == 0};
        if (const Deprivation* want = wants.find(member.id)) {
            sheet.food_days = want->food_days;
            sheet.water_days = want->water_days;
        }
        sheet.slept = save["last_prepared_sleep"][member.id.view()].count() < save["sleep_count"].count();
    }
}

}  // namespace tenfoot::osrlib
