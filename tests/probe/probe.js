// Re-establishes the ten core DynamoDB limits and the size of a page. See docs/probe.md.
import { DynamoDB } from "@aws-sdk/client-dynamodb";

import { establish, trials } from "./limits.js";
import { parseOptions, USAGE } from "./options.js";
import { measurePage, PAGE_ITEM_BYTES } from "./page.js";
import { catalogValues } from "./quotatail.js";
import { printable, report } from "./report.js";
import { Tables } from "./tables.js";

/** @import { Outcome } from "./limits.js" */
/** @import { Options } from "./options.js" */
/** @import { Page } from "./page.js" */

/** @typedef {{limits: Outcome[], pages: Page[]}} Results */

// The prediction is a fit to two measurements, not a rule that AWS states.
const PAGE_TOLERANCE = 0.02;

const say = (/** @type {string} */ text) => console.error(`probe: ${printable(text)}`);

/** @param {Options} options */
function connect({ aws, region, endpoint }) {
  const requestHandler = { connectionTimeout: 10_000, requestTimeout: 60_000, throwOnRequestTimeout: true };
  const credentials = aws ? undefined : { accessKeyId: "probe", secretAccessKey: "probe" };
  return new DynamoDB({ region, endpoint, credentials, requestHandler, defaultsMode: "standard" });
}

/** Turns the signals that would end the process into a request to stop, so that the tables get deleted. */
function catchInterruptions() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      say("stopping, once the tables are deleted");
      controller.abort(new Error("interrupted"));
    });
  }
  process.stderr.on("error", () => {}); // Nor may a closed terminal end it.
  return controller.signal;
}

/**
 * @param {DynamoDB} db
 * @param {Tables} tables
 * @param {Record<string, number>} values
 * @returns {Promise<Results>}
 */
async function probe(db, tables, values) {
  const interrupted = catchInterruptions();
  /** @type {Results} */
  const results = { limits: [], pages: [] };
  await tables.createWorkingTable(interrupted);
  for (const trial of trials(db, tables, values)) {
    interrupted.throwIfAborted();
    results.limits.push(await establish(trial, values[trial.id]));
  }
  for (const bytes of PAGE_ITEM_BYTES) results.pages.push(await measurePage(db, tables.name, bytes, interrupted));
  return results;
}

/**
 * An emulator may lack a limit, and count a page in its own way. AWS may not.
 * @param {Results} results
 * @param {boolean} aws
 */
function agreesWithCatalog({ limits, pages }, aws) {
  const fine = aws ? ["confirmed"] : ["confirmed", "not enforced", "not supported"];
  const near = (/** @type {Page} */ page) => Math.abs(page.measured / page.predicted - 1) <= PAGE_TOLERANCE;
  return limits.every(({ result }) => fine.includes(result)) && (!aws || pages.every(near));
}

/** @param {unknown} error */
function fail(error) {
  // A failure to connect to each of a name's addresses has no message of its own.
  const cause = error instanceof AggregateError ? error.errors[0] : error;
  const advice = cause?.syscall ? ": check --endpoint or --region, and that the server is up" : "";
  say(String(cause).replace(/^(Type)?Error( \[\w+\])?: /, "") + advice);
  process.exitCode = 2;
}

/** @param {Options} options */
async function main(options) {
  if (options.help) return console.log(USAGE);
  const values = catalogValues();
  const db = connect(options);
  const tables = new Tables(db);
  const place = options.endpoint ?? `your AWS account, ${options.region}`;
  say(`will create the on-demand table ${tables.name} (${place}), write about 3 MB to it and delete it`);
  say(`will ask for four more, ${tables.name}-*, that should be refused; any that is created is deleted too`);

  const results = await probe(db, tables, values).catch(fail);
  const leftovers = await tables.deleteAll();
  db.destroy();
  if (results) {
    console.log(options.json ? JSON.stringify(results) : report(results.limits, results.pages));
    process.exitCode = agreesWithCatalog(results, options.aws) ? 0 : 1;
  }
  leftovers.forEach(fail);
  if (leftovers.length === 0) say("no table is left");
}

try {
  await main(parseOptions(process.argv.slice(2)));
} catch (error) {
  fail(error);
}
