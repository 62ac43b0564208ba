#include "shared.hpp"
#include "tenfoot/analysis/generate.hpp"

namespace tenfoot::python {

void bind_generation(nb::module_& module) {
    module.def("generate", [](const nb::bytes& json, int threads, const nb::object& progress) {
        const GenerationOptions options = read_generation_options(json_of(json));
        const auto report = [&](const GenerationProgress& now) {
            const nb::gil_scoped_acquire held;
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            progress(now.trial, now.runs, now.wins);
        };
        return bytes_of(without_gil([&] { return write_generated(generate(options, {threads, report})); }));
    });
    module.def("dungeon_of_the_day",
               [](std::string_view date) { return bytes_of(write_generation_options(dungeon_of_the_day(date))); });
}

}  // namespace tenfoot::python
