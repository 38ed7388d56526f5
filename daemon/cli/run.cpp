#include "daemon/cli/commands.h"
#include "daemon/service/service.h"

namespace quotatail {

int run_command(const Flags& flags) {
  serve(flags);
  return kExitFine;
}

}  // namespace quotatail
