#include "calls.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/host/scene_protocol.hpp"
#include "tenfoot/host/setup.hpp"

using namespace tenfoot;
using namespace tenfoot::c;

struct tenfoot_scene {
    SceneProtocol protocol;
};

tenfoot_status tenfoot_scene_new(const tenfoot_adventure* adventure, const char* rules, const char* seed,
                                 tenfoot_scene** scene) {
    return make_into(scene, [&](Faults& warnings) {
        wire::ReadContext context{.file = "rules"};
        const Ruleset flags = rules ? read_ruleset(wire::parse(rules, context.file), context) : Ruleset();
        warnings = std::move(context.warnings);
        return new tenfoot_scene{
            {adventure ? adventure->adventure->catalog : Catalog::standard(), read_seed(needed(seed, "seed")), flags}};
    });
}

tenfoot_status tenfoot_scene_load(const char* save, tenfoot_scene** scene) {
    return make_into(scene, [&](Faults& warnings) {
        wire::ReadContext context{.file = "save"};
        SceneProtocol loaded(wire::parse(needed(save, "save"), context.file), context);
        warnings = std::move(context.warnings);
        return new tenfoot_scene{std::move(loaded)};
    });
}

tenfoot_status tenfoot_scene_copy(const tenfoot_scene* scene, tenfoot_scene** copy) {
    return make_into(copy, [&](Faults&) { return new tenfoot_scene(*needed(scene, "scene")); });
}

void tenfoot_scene_free(tenfoot_scene* scene) { delete scene; }

tenfoot_status tenfoot_scene_request(tenfoot_scene* scene, const char* request, char** reply) {
    return make_into(reply, [&](Faults& warnings) {
        return new_string(needed(scene, "scene")->protocol.answer(needed(request, "request"), warnings));
    });
}

tenfoot_status tenfoot_scene_save(const tenfoot_scene* scene, char** save) {
    return make_into(save, [&](Faults&) { return new_string(needed(scene, "scene")->protocol.save()); });
}

tenfoot_status tenfoot_scene_set_house_rule(tenfoot_scene* scene, const char* name, tenfoot_house_rule rule,
                                            void* context) {
    return guarded([&](Faults&) { needed(scene, "scene")->protocol.house_rule = house_rule_of(name, rule, context); });
}
