#include <functional>

#include "tenfoot/text/entries.hpp"
#include "text/layout.hpp"

namespace tenfoot {
namespace {

EntrySheet price_tag(const Priced& priced, std::string_view unit = "") {
    EntrySheet sheet(priced.name.view(), priced.id.view());
    sheet.row("Cost", grouped(priced.cost_gp) + " gp" + std::string(unit));
    return sheet;
}

std::string pace_line(const std::optional<TravelPace>& pace) {
    if (!pace) return "";
    return std::to_string(pace->rate_feet) + "' (" + std::to_string(pace->encounter_rate_feet) + "'), " +
           std::to_string(pace->miles_per_day) + " miles a day" +
           (pace->load_coins > 0 ? ", with up to " + grouped(pace->load_coins) + " coins" : "") +
           (pace->crew > 0 ? ", with a crew of " + std::to_string(pace->crew) : "");
}

}  // namespace

std::string describe(const Priced& priced) { return price_tag(priced).take(); }

std::string describe(const Mount& mount) {
    return price_tag(mount)
        .row("Unencumbered", pace_line(mount.unencumbered))
        .row("Encumbered", pace_line(mount.encumbered))
        .take();
}

std::string describe(const Vehicle& vehicle) {
    EntrySheet sheet = price_tag(vehicle);
    sheet.row("Movement", pace_line(vehicle.pace));
    for (const Team& team : vehicle.teams) {
        sheet.row("Load", grouped(team.load_coins) + " coins; draft horses: " + std::to_string(team.draft_horses) +
                              ", or mules: " + std::to_string(team.mules));
    }
    return sheet.take();
}

std::string describe(const Vessel& vessel) {
    const std::string unit = vessel.by_area ? " a square foot" : "";
    return price_tag(vessel, unit)
        .row("Cargo", grouped(vessel.cargo_coins) + " coins" + unit)
        .row("Waters", joined(vessel.waters, ", ", std::mem_fn(&Text::view)))
        .row("Rowed", pace_line(vessel.rowed))
        .row("Sailed", pace_line(vessel.sailed))
        .row("Armour Class", std::to_string(vessel.ac) + " [" + std::to_string(19 - vessel.ac) + ']')
        .row("Hull points", std::to_string(vessel.min_hull) + " to " + std::to_string(vessel.max_hull))
        .take();
}

}  // namespace tenfoot
