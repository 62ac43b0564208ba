#pragma once

#include <string>

namespace tenfoot::test {

/// The bytes of a file, named from the root of the repository.
std::string read_file(const std::string& path);

}  // namespace tenfoot::test
