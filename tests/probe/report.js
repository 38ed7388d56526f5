// The results as tables for a terminal.

/** @import { Outcome } from "./limits.js" */
/** @import { Page } from "./page.js" */

const MESSAGE_WIDTH = 72;

/** A server's text stays one line of text. */
export const printable = (/** @type {string} */ text) => text.replace(/\p{C}/gu, " ");

/** Keeps the end, since AWS's verdict comes after any echo of the request. */
const shortened = (/** @type {string} */ text) =>
  text.length > MESSAGE_WIDTH ? `...${text.slice(3 - MESSAGE_WIDTH)}` : text;

const amounts = (/** @type {number[]} */ list) => list.map((n) => n.toLocaleString("en-US")).join(" and ") || "-";

/** @param {string[][]} rows */
function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()).join("\n");
}

/** @param {Outcome} outcome */
function limitRow({ id, result, accepted, refused, message, recognised }) {
  const instead = recognised.length > 0 ? `no: ${recognised.join(", ")}` : "no";
  const verdict = recognised.includes(id) ? "yes" : instead;
  const refusal = message === null ? ["-", "-"] : [shortened(printable(message)), verdict];
  return [id.replace("dynamodb/", ""), amounts(accepted), amounts(refused), ...refusal, result];
}

/** @param {Page} page */
const pageRow = ({ item_bytes, predicted, measured, full }) => [
  amounts([item_bytes]),
  amounts([predicted]),
  amounts([measured]) + (full ? "" : " or more"),
];

/**
 * @param {Outcome[]} limits
 * @param {Page[]} pages
 */
export function report(limits, pages) {
  return [
    table([["LIMIT", "ACCEPTED", "REFUSED", "MESSAGE", "RECOGNISED", "RESULT"], ...limits.map(limitRow)]),
    table([["ITEM BYTES", "PREDICTED ITEMS A PAGE", "MEASURED"], ...pages.map(pageRow)]),
  ].join("\n\n");
}
