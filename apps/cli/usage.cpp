#include "cli/usage.hpp"

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "base/suggest.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"

namespace tenfoot::cli {
namespace {

std::vector<std::string> verbs_of(CLI::App& app) {
    std::vector<std::string> names;
    for (const CLI::App* verb : app.get_subcommands({})) names.push_back(verb->get_name());
    return names;
}

/// Says what was wrong with the command line, in terms of the innermost verb that was understood.
void report_usage(CLI::App& program, const CLI::ParseError& error) {
    std::string called = program.get_name();
    CLI::App* app = &program;
    while (!app->get_subcommands().empty()) {
        app = app->get_subcommands().front();
        called += ' ' + app->get_name();
    }
    Fault fault{.message = error.what()};
    const std::vector<std::string> verbs = verbs_of(*app);
    const std::vector<std::string> extras = app->remaining();
    if (!verbs.empty() && extras.empty()) {
        std::cerr << app->help();
        return;
    }
    if (!extras.empty()) {
        std::vector<std::string> known = verbs;
        for (const CLI::Option* option : app->get_options()) known.push_back(option->get_name());
        fault.message = (verbs.empty() ? "unexpected " : "unknown verb ") + quote(extras.front());
        fault.suggestion = did_you_mean(extras.front(), known);
    }
    std::cerr << called << ": " << printable(to_string(fault)) << "\nTry `" << called << " --help`.\n";
}

}  // namespace

Usage& Usage::verb(const std::string& name, const std::string& summary, const std::vector<std::string>& examples,
                   std::shared_ptr<Verb> verb) {
    CLI::App* app = app_->add_subcommand(name, summary)->group("Verbs");
    app_->require_subcommand(1);
    app->require_subcommand(0, 0);
    std::string footer = examples.size() == 1 ? "Example:" : "Examples:";
    for (const std::string& example : examples) footer += "\n  " + example;
    app->footer(footer);
    // Only the verb that is used is declared, since all of them would take a twentieth of a start.
    app->preparse_callback([app, verb](std::size_t /*arguments*/) {
        Usage usage(*app);
        verb->declare(usage);
    });
    app->callback([app, verb = std::move(verb)] {
        if (!app->get_subcommands().empty()) return;
        if (const Exit status = verb->run(); status != Exit::done) throw CLI::RuntimeError(static_cast<int>(status));
    });
    return *this;
}

Usage& Usage::argument(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->required()->type_name("");
    return *this;
}

Usage& Usage::argument(const std::string& name, std::optional<std::string>& value, const std::string& help) {
    return option(name, "", value, help);
}

Usage& Usage::arguments(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help)->required()->type_name("");
    return *this;
}

Usage& Usage::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
    return *this;
}

Usage& Usage::option(const std::string& name, const std::string& placeholder, std::optional<std::string>& value,
                     const std::string& help) {
    const auto store = [&value](const std::string& given) { value = given; };
    app_->add_option_function<std::string>(name, store, help)->type_name(placeholder);
    return *this;
}

Usage& Usage::list(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                   const std::string& help) {
    app_->add_option(name, values, help)->type_name(placeholder)->delimiter(',')->allow_extra_args(false);
    return *this;
}

Usage& Usage::repeated(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                       const std::string& help) {
    app_->add_option(name, values, help)->type_name(placeholder)->allow_extra_args(false);
    return *this;
}

Usage& Usage::bounded(const std::string& name, std::int64_t least, std::int64_t most, const std::string& help,
                      const std::function<void(std::int64_t)>& store) {
    // CLI11 would read 010 as octal.
    const auto read = [=](const std::string& given) {
        const std::optional<std::int64_t> number = wire::Json::string(given).integer();
        if (!number || *number < least || *number > most) {
            throw CLI::ValidationError(name, "expected a whole number from " + std::to_string(least) + " to " +
                                                 std::to_string(most) + ", not " + quote(given));
        }
        store(*number);
    };
    app_->add_option_function<std::string>(name, read, help)->type_name("N");
    return *this;
}

Exit run_program(int argc, char** argv, void (*add_verbs)(Usage&)) {
    CLI::App program("Tenfoot: a deterministic B/X rules engine.", "tenfoot");
    program.set_version_flag("--version", std::string(engine_name) + ' ' + std::string(engine_version));
    program.get_formatter()->label("SUBCOMMAND", "VERB");
    program.get_formatter()->column_width(26);
    program.footer("Every verb has --help, with an example.");
    Usage usage(program);
    add_verbs(usage);
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& help) {
        program.exit(help);
    } catch (const CLI::RuntimeError& answer) {
        return static_cast<Exit>(answer.get_exit_code());
    } catch (const CLI::ParseError& error) {
        report_usage(program, error);
        return Exit::bad_input;
    } catch (const Error& error) {
        std::cerr << "error: " << printable(error.what()) << '\n';
        return Exit::bad_input;
    }
    if (std::cout.flush()) return Exit::done;
    std::cerr << "error: could not write the output\n";
    return Exit::bad_input;
}

}  // namespace tenfoot::cli
