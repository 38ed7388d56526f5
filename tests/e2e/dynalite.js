// Usage: node dynalite.js PORT. Runs the DynamoDB emulator on loopback.
import dynalite from "dynalite";

dynalite({ createTableMs: 0 }).listen(Number(process.argv[2]), "127.0.0.1");
