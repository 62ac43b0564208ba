#include "tenfoot/sim/environments.hpp"

#include "calls.hpp"
#include "host/desk/desk.hpp"
#include "tenfoot/host/setup.hpp"
#include "tenfoot/wire/codec.hpp"

using namespace tenfoot;
using namespace tenfoot::c;

struct tenfoot_environments {
    explicit tenfoot_environments(Environments games)
        : all(std::move(games)),
          features(all.size() * all.spaces().features.size()),
          masks(all.size() * all.spaces().actors * all.spaces().actions.size()),
          rewards(all.size()),
          flags(std::make_unique<bool[]>(3 * all.size())),  // NOLINT(modernize-avoid-c-arrays)
          room{features, masks, rewards, flag(0), flag(1), flag(2)},
          shown{features.data(), masks.data(), rewards.data(), flag(0).data(), flag(1).data(), flag(2).data()} {}

    std::span<bool> flag(std::size_t which) const { return {&flags[which * all.size()], all.size()}; }

    Environments all;
    std::vector<float> features;
    std::vector<std::int8_t> masks;
    std::vector<float> rewards;
    std::unique_ptr<bool[]> flags;  // NOLINT(modernize-avoid-c-arrays): a vector of them is only bits.
    Observations room;
    tenfoot_observations shown;
};

tenfoot_status tenfoot_environments_new(const tenfoot_adventure* adventure, const char* trial, size_t count,
                                        int most_steps, tenfoot_environments** environments) {
    return make_into(environments, [&](Faults& warnings) {
        const Scenario scenario =
            desk::read_scenario(adventure ? adventure->adventure : nullptr, needed(trial, "trial"), warnings);
        return new tenfoot_environments(Environments(scenario, count, most_steps));
    });
}

void tenfoot_environments_free(tenfoot_environments* environments) { delete environments; }

tenfoot_status tenfoot_environments_spaces(const tenfoot_environments* environments, char** spaces) {
    return make_into(spaces, [&](Faults&) {
        const Spaces& own = needed(environments, "environments")->all.spaces();
        wire::Writer out;
        out.begin_object().member("features", own.features).member("actions", own.actions);
        return new_string(out.member("actors", static_cast<int>(own.actors)).end_object().take());
    });
}

tenfoot_status tenfoot_environments_reset(tenfoot_environments* environments, const char* seed,
                                          const tenfoot_observations** seen) {
    return make_into(seen, [&](Faults&) {
        needed(environments, "environments")->all.reset(read_seed(needed(seed, "seed")), environments->room);
        return &environments->shown;
    });
}

tenfoot_status tenfoot_environments_step(tenfoot_environments* environments, const int64_t* actions, size_t count,
                                         const tenfoot_observations** seen) {
    return make_into(seen, [&](Faults&) {
        needed(environments, "environments")->all.step({needed(actions, "actions"), count}, environments->room);
        return &environments->shown;
    });
}
