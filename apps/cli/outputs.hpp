#pragma once

#include <string>
#include <string_view>

#include "cli/usage.hpp"
#include "tenfoot/detail/wire/json.hpp"

/// Where a verb's result goes. Nothing that a user would miss is written over unless `--force` says so.
namespace tenfoot::cli {

/// What a verb writes. A file of the same kind is taken for an earlier result, and may be replaced.
enum class Product : std::uint8_t { adventure_document, save, report, module, game, original };

inline constexpr std::string_view standard_output = "-";

class Output {
public:
    /// Make it after the inputs have been read, and before the work: it throws `Error` if it could not be written, or
    /// should not be. An `original` replaces nothing.
    Output(std::string path, Product product, bool force);

    void write(std::string_view contents) const;
    const std::string& path() const { return path_; }
    bool is_standard() const { return path_ == standard_output; }
    /// The words; or their document, if the file's name ends in `.json`.
    void write_adventure(std::string_view words) const;
    /// Laid out for people to read, if there is room.
    void write_document(const wire::Json& document) const;

private:
    std::string path_;
};

void declare_force(Usage& usage, bool& force);

}  // namespace tenfoot::cli
