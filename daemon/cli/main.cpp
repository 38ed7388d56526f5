#include <exception>

#include "daemon/cli/command_line.h"
#include "daemon/cli/commands.h"
#include "daemon/cli/terminal.h"

int main(int argc, char** argv) {
  try {
    const int status = quotatail::run_command_line(argc, argv);
    quotatail::flush_output();
    return status;
  } catch (const std::exception& error) {
    quotatail::print_error(error.what());
    return quotatail::kExitError;
  }
}
