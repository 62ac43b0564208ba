#include "support/files.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tenfoot::test {

std::string read_file(const std::string& path) {
    const std::ifstream file(TENFOOT_ROOT "/" + path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

}  // namespace tenfoot::test
