// What the probe asks of the binary that $QUOTATAIL names, or else of the release build.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @typedef {Record<string, {S: string}>} Item */

const BINARY = process.env.QUOTATAIL ?? fileURLToPath(new URL("../../build/release/quotatail", import.meta.url));

/**
 * @param {string} command
 * @param {string} [input]
 */
function ask(command, input) {
  const { error, status, signal, stdout, stderr } = spawnSync(BINARY, [command, "--format", "json"], { input });
  if (error) throw new Error(`cannot run ${BINARY} (${error.message}): run ./dev build, or set QUOTATAIL`);
  // 1 is a finding, such as an item that does not fit.
  if (status !== 0 && status !== 1) throw new Error(`quotatail ${command} failed: ${signal ?? stderr}`);
  return JSON.parse(stdout.toString());
}

/** @returns {Record<string, number>} Each limit's value, by id. */
export function catalogValues() {
  /** @type {{id: string, value: number}[]} */
  const limits = ask("limits");
  return Object.fromEntries(limits.map(({ id, value }) => [id, value]));
}

/**
 * @param {Item} item
 * @returns {{bytes: number, items_per_page: number}}
 */
export const size = (item) => ask("size", JSON.stringify({ Item: item }));

/**
 * Returns an item with this key, of exactly `bytes` by `quotatail size`.
 * @param {Item} key
 * @param {number} bytes
 * @returns {Item}
 */
export function itemOfSize(key, bytes) {
  const padded = (/** @type {number} */ length) => ({ ...key, padding: { S: "x".repeat(length) } });
  const item = padded(bytes - size(padded(0)).bytes);
  const measured = size(item).bytes;
  if (measured !== bytes) throw new Error(`quotatail size gives ${measured} bytes for an item padded to ${bytes}`);
  return item;
}

/**
 * Returns what `quotatail scan` counts in an error: ids of limits, or "unclassified".
 * @param {string} message
 * @returns {string[]}
 */
export function recognise(message) {
  /** @type {{limits: {id: string}[], unclassified: number}} */
  const { limits, unclassified } = ask("scan", `${message}\n`);
  return [...limits.map(({ id }) => id), ...(unclassified ? ["unclassified"] : [])];
}
