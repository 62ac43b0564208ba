#pragma once

#include "cli/usage.hpp"

/// Each verb is one file, which defines its line of this list. `main.cpp` gives their order in the help.
namespace tenfoot::cli {

void add_play(Usage& program);
void add_run(Usage& program);
void add_replay(Usage& program);
void add_simulate(Usage& program);
void add_tune(Usage& program);
void add_bench(Usage& program);
void add_new(Usage& program);
void add_generate(Usage& program);
void add_build(Usage& program);
void add_check(Usage& program);
void add_map(Usage& program);
void add_print(Usage& program);
void add_import(Usage& program);
void add_export(Usage& program);
void add_party(Usage& program);
void add_roll(Usage& program);
void add_treasure(Usage& program);
void add_stock(Usage& program);
void add_npcs(Usage& program);
void add_encounter(Usage& program);
void add_show(Usage& program);
void add_schema(Usage& program);
void add_phrases(Usage& program);

}  // namespace tenfoot::cli
