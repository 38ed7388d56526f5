#pragma once

#include <functional>
#include <memory>
#include <string>

#include "daemon/model/snapshot.h"

namespace quotatail {

// Serves the metrics, the health paths, the status page and the API. It has threads of its own, so no client
// can delay its owner, whose only work is to hand over snapshots.
class Server {
 public:
  // Takes the snapshot that was asked for. Call it once, from any thread; after the server's end it does
  // nothing.
  using Deliver = std::function<void(Snapshot)>;
  // Called on the server's thread, so it should only post the job to the owner's. It is not called before
  // set_ready(), nor again until it has delivered. Waiting clients share a snapshot, but none gets one that
  // was asked for before its request came.
  using AskForSnapshot = std::function<void(Deliver)>;

  // Binds `listen` ("ADDR:PORT"; port 0 picks a free one) and starts serving. `web_config` is a path, or
  // empty for no TLS and no auth. Throws Error.
  Server(const std::string& listen, const std::string& web_config, AskForSnapshot ask);
  // Closes all connections and waits for the threads.
  ~Server();

  // "http://127.0.0.1:10180"
  std::string url() const;

  // Until this is called, /-/healthy answers 200 and all else 503.
  void set_ready();

  // Reads the file and the certificates that it names again. Throws Error, and then nothing has changed.
  void reload(const std::string& web_config);

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

// Throws the Error that a server would throw for this web config file.
void check_web_config(const std::string& path);

}  // namespace quotatail
