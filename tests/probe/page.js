// The silent limit: how many items one Query returns.
import { setTimeout as sleep } from "node:timers/promises";

import { key } from "./limits.js";
import { itemOfSize, size } from "./quotatail.js";

/** @import { DynamoDB, WriteRequest } from "@aws-sdk/client-dynamodb" */

/**
 * @typedef {object} Page
 * @property {number} item_bytes
 * @property {number} predicted By `quotatail size`.
 * @property {number} measured
 * @property {boolean} full False if the page held all that was written, so that it may hold more.
 */

export const PAGE_ITEM_BYTES = [1000, 5000];
const BATCH = 25;
const MOST_RESENDS = 8;

/**
 * @param {DynamoDB} db
 * @param {string} table
 * @param {WriteRequest[]} requests
 */
async function writeBatch(db, table, requests) {
  for (let resends = 0; requests.length > 0; resends++) {
    if (resends > MOST_RESENDS) throw new Error(`${table} keeps throttling writes: try again later`);
    if (resends > 0) await sleep(25 << resends);
    const { UnprocessedItems } = await db.batchWriteItem({ RequestItems: { [table]: requests } });
    requests = UnprocessedItems?.[table] ?? [];
  }
}

/**
 * @param {DynamoDB} db
 * @param {string} TableName
 * @param {number} bytes
 * @param {AbortSignal} interrupted
 * @returns {Promise<Page>}
 */
export async function measurePage(db, TableName, bytes, interrupted) {
  const partition = `page-${bytes}`;
  // Sort keys of one length, so that all the items have one size.
  const keyOf = (/** @type {number} */ i) => key(partition, String(i).padStart(5, "0"));
  const item = itemOfSize(keyOf(0), bytes);
  const predicted = size(item).items_per_page;
  const requests = Array.from({ length: Math.ceil(predicted * 1.2) }, (_, i) => ({
    PutRequest: { Item: { ...item, ...keyOf(i) } },
  }));
  for (let first = 0; first < requests.length; first += BATCH) {
    interrupted.throwIfAborted();
    await writeBatch(db, TableName, requests.slice(first, first + BATCH));
  }
  const { Count = 0, LastEvaluatedKey } = await db.query({
    TableName,
    ConsistentRead: true,
    KeyConditionExpression: "pk = :partition",
    ExpressionAttributeValues: { ":partition": { S: partition } },
  });
  return { item_bytes: bytes, predicted, measured: Count, full: LastEvaluatedKey !== undefined };
}
