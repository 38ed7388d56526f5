#include <exception>
#include <iostream>

#include "daemon/cli/command_line.h"
#include "daemon/cli/commands.h"
#include "daemon/model/printable.h"

int main(int argc, char** argv) {
  try {
    return quotatail::run_command_line(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "quotatail: " << quotatail::printable(error.what()) << '\n';
    return quotatail::kExitError;
  }
}
