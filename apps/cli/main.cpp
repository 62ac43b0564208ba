#include "cli/verbs.hpp"
#include "system/system.hpp"

namespace tenfoot::cli {
namespace {

void add_verbs(Usage& program) {
    add_play(program);
    add_run(program);
    add_replay(program);
    add_new(program);
    add_generate(program);
    add_import(program);
    add_build(program);
    add_check(program);
    add_map(program);
    add_print(program);
    add_export(program);
    add_simulate(program);
    add_tune(program);
    add_party(program);
    add_roll(program);
    add_treasure(program);
    add_stock(program);
    add_npcs(program);
    add_encounter(program);
    add_show(program);
    add_schema(program);
    add_phrases(program);
    add_bench(program);
}

}  // namespace
}  // namespace tenfoot::cli

int main(int argc, char** argv) {
    tenfoot::os::prepare_streams();
    return static_cast<int>(tenfoot::cli::run_program(argc, argv, tenfoot::cli::add_verbs));
}
