#pragma once

namespace quotatail {

// Parses the arguments and runs the command that they name. Returns the exit status; throws Error.
int run_command_line(int argc, char** argv);

}  // namespace quotatail
