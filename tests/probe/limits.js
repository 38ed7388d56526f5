// The ten core limits: how to send a request of a given size for each, and what the answers establish.
import { itemOfSize, recognise } from "./quotatail.js";
import { KEY_SCHEMA, nameOf } from "./tables.js";

/** @import { DynamoDB, GlobalSecondaryIndex, LocalSecondaryIndex } from "@aws-sdk/client-dynamodb" */
/** @import { Indexes, Tables } from "./tables.js" */

/**
 * @typedef {object} Trial
 * @property {string} id
 * @property {boolean} pair Whether a request at the limit is sent too.
 * @property {(amount: number) => Promise<unknown>} send
 */

/**
 * @typedef {object} Outcome
 * @property {string} id
 * @property {"confirmed" | "not recognised" | "refused at the limit" | "not enforced" | "not supported"} result
 * @property {number[]} accepted
 * @property {number[]} refused
 * @property {string | null} message The first refusal, verbatim.
 * @property {string[]} recognised What `quotatail scan` counts in it.
 */

const REFUSALS = ["ValidationException", "LimitExceededException"];

const range = (/** @type {number} */ length) => Array.from({ length }, (_, i) => i);
export const key = (pk = "probe", sk = "probe") => ({ pk: { S: pk }, sk: { S: sk } });
const keys = (/** @type {number} */ count) => range(count).map((i) => key(`item-${i}`));

/**
 * @param {number} number
 * @param {number} projected How many attributes it includes besides the keys.
 * @returns {GlobalSecondaryIndex}
 */
function globalIndex(number, projected) {
  const NonKeyAttributes = range(projected).map((i) => `a${number}_${i}`);
  return {
    IndexName: `global${number}`,
    KeySchema: [{ AttributeName: `g${number}`, KeyType: "HASH" }],
    Projection: projected ? { ProjectionType: "INCLUDE", NonKeyAttributes } : { ProjectionType: "KEYS_ONLY" },
  };
}

/**
 * @param {number} number
 * @returns {LocalSecondaryIndex}
 */
function localIndex(number) {
  return {
    IndexName: `local${number}`,
    KeySchema: [KEY_SCHEMA[0], { AttributeName: `l${number}`, KeyType: "RANGE" }],
    Projection: { ProjectionType: "KEYS_ONLY" },
  };
}

/**
 * @param {DynamoDB} db
 * @param {Tables} tables
 * @param {Record<string, number>} values The catalog's, by id.
 * @returns {Trial[]}
 */
export function trials(db, tables, values) {
  const TableName = tables.name;
  const perIndex = values["dynamodb/projected_attributes_per_index"];
  /** @type {(name: string, send: Trial["send"]) => Trial} */
  const pair = (name, send) => ({ id: `dynamodb/${name}`, pair: true, send });
  /** @type {(name: string, indexes: (amount: number) => Indexes) => Trial} */
  const refusal = (name, indexes) => ({
    id: `dynamodb/${name}`,
    pair: false,
    send: (amount) => tables.create(`${TableName}-${name}`, indexes(amount)),
  });

  return [
    pair("item_size", (n) => db.putItem({ TableName, Item: itemOfSize(key(), n) })),
    pair("partition_key_size", (n) => db.putItem({ TableName, Item: key("k".repeat(n)) })),
    pair("sort_key_size", (n) => db.putItem({ TableName, Item: key("probe", "k".repeat(n)) })),
    pair("batch_write_items", (n) =>
      db.batchWriteItem({ RequestItems: { [TableName]: keys(n).map((Item) => ({ PutRequest: { Item } })) } }),
    ),
    pair("batch_get_keys", (n) => db.batchGetItem({ RequestItems: { [TableName]: { Keys: keys(n) } } })),
    pair("transaction_actions", (n) =>
      db.transactWriteItems({ TransactItems: keys(n).map((Item) => ({ Put: { TableName, Item } })) }),
    ),
    refusal("gsi_count", (n) => ({ GlobalSecondaryIndexes: range(n).map((i) => globalIndex(i, 0)) })),
    refusal("lsi_count", (n) => ({ LocalSecondaryIndexes: range(n).map(localIndex) })),
    // Spread out, so that no one index breaks its own limit.
    refusal("projected_attributes_per_table", (n) => ({
      GlobalSecondaryIndexes: range(Math.ceil(n / perIndex)).map((i) =>
        globalIndex(i, Math.min(perIndex, n - i * perIndex)),
      ),
    })),
    refusal("projected_attributes_per_index", (n) => ({ GlobalSecondaryIndexes: [globalIndex(0, n)] })),
  ];
}

/**
 * Throws for an error that says nothing about the limit, such as a missing permission.
 * @param {Trial} trial
 * @param {number} value
 * @returns {Promise<Outcome>}
 */
export async function establish({ id, pair, send }, value) {
  /** @type {Omit<Outcome, "result">} */
  const seen = { id, accepted: [], refused: [], message: null, recognised: [] };
  for (const amount of pair ? [value, value + 1] : [value + 1]) {
    try {
      await send(amount);
      seen.accepted.push(amount);
    } catch (error) {
      if (nameOf(error) === "UnknownOperationException") return { ...seen, result: "not supported" };
      if (!REFUSALS.includes(nameOf(error))) throw error;
      seen.refused.push(amount);
      seen.message ??= String(error);
    }
  }
  if (seen.message === null) return { ...seen, result: "not enforced" };
  seen.recognised = recognise(seen.message);
  if (seen.refused.includes(value)) return { ...seen, result: "refused at the limit" };
  return { ...seen, result: seen.recognised.includes(id) ? "confirmed" : "not recognised" };
}
