#pragma once

#include <filesystem>
#include <string_view>

namespace tenfoot::cli {

/// Writes a file whole or not at all: a crash or a full disk leaves what was there. Throws `Error`.
void write_file(const std::filesystem::path& path, std::string_view contents);

}  // namespace tenfoot::cli
