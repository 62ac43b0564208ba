#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

/// How a verb declares its command line. This is all that the verbs see of CLI11.
namespace tenfoot::cli {

enum class Exit : std::uint8_t { done = 0, no = 1, bad_input = 2 };

class Usage;

/// A verb's options are its members. `run` may throw `Error`, which is reported as bad input.
class Verb {
public:
    virtual ~Verb() = default;
    virtual void declare(Usage& usage) = 0;
    /// Not called for a verb that has verbs of its own.
    virtual Exit run() = 0;
};

class Usage {
public:
    explicit Usage(CLI::App& app) : app_(&app) {}

    /// Each example is a whole command line.
    Usage& verb(const std::string& name, const std::string& summary, const std::vector<std::string>& examples,
                std::shared_ptr<Verb> verb);

    /// A required argument.
    Usage& argument(const std::string& name, std::string& value, const std::string& help);
    Usage& argument(const std::string& name, std::optional<std::string>& value, const std::string& help);
    /// One or more.
    Usage& arguments(const std::string& name, std::vector<std::string>& values, const std::string& help);

    Usage& flag(const std::string& name, bool& value, const std::string& help);
    /// `placeholder` is what the help calls the value, such as `FILE`.
    Usage& option(const std::string& name, const std::string& placeholder, std::optional<std::string>& value,
                  const std::string& help);
    /// An option that is given once for each value, or once with commas between them.
    Usage& list(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                const std::string& help);
    /// An option that is given once for each value, in which a comma is a comma.
    Usage& repeated(const std::string& name, const std::string& placeholder, std::vector<std::string>& values,
                    const std::string& help);
    /// A whole decimal number from `least` to `most`.
    template <class Number>
    Usage& number(const std::string& name, Number& value, std::int64_t least, std::int64_t most,
                  const std::string& help) {
        return bounded(name, least, most, help, [&value](std::int64_t given) { value = static_cast<Number>(given); });
    }

private:
    Usage& bounded(const std::string& name, std::int64_t least, std::int64_t most, const std::string& help,
                   const std::function<void(std::int64_t)>& store);

    CLI::App* app_;
};

/// Parses the command line, runs the verb that it names, and reports any error.
Exit run_program(int argc, char** argv, void (*add_verbs)(Usage&));

}  // namespace tenfoot::cli
