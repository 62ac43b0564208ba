#include "host/export.hpp"

#include "cli/inputs.hpp"
#include "cli/outputs.hpp"
#include "cli/verbs.hpp"
#include "system/system.hpp"

namespace tenfoot::cli {
namespace {

/// Where a package puts it, or else where `make web` leaves it for the builds under `build`. A wheel that carries
/// its own libraries has the executable in a folder of `lib/python/site-packages`.
std::string prebuilt_page() {
    const std::filesystem::path home = os::executable().parent_path();
    for (const char* place : {"../share/tenfoot/index.html", "../../../../share/tenfoot/index.html", "web/index.html",
                              "../web/index.html"}) {
        if (std::error_code absent; std::filesystem::is_regular_file(home / place, absent))
            return (home / place).string();
    }
    throw Error(Faults{{.message = "this copy of Tenfoot has no page to export into",
                        .suggestion = "run `make web`, or give --page the index.html of a release"}});
}

struct ExportVerb : Verb {
    std::string path;
    std::optional<std::string> output;
    std::optional<std::string> page;
    bool force = false;

    void declare(Usage& usage) override {
        usage.argument("ADVENTURE", path, "An adventure, or a campaign")
            .option("-o,--output", "FILE", output, "Where to write it. Default: standard output")
            .option("--page", "FILE", page,
                    "The page with the game and the studio. Default: the one that came with this");
        declare_force(usage, force);
    }

    Exit run() override {
        const std::shared_ptr<const Adventure> adventure = load_adventure_or_campaign(path);
        const std::string exported = exported_page(read_text(page ? *page : prebuilt_page()), *adventure);
        Output(output.value_or(std::string(standard_output)), Product::game, force).write(exported);
        return Exit::done;
    }
};

}  // namespace

void add_export(Usage& program) {
    program.verb("export", "Write one page that plays an adventure in any browser, with nothing installed",
                 {"tenfoot export crypt.txt -o crypt.html"}, std::make_shared<ExportVerb>());
}

}  // namespace tenfoot::cli
