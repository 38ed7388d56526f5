// Usage: node breach.js ENDPOINT LOGGER CASE... Sends each case's request, and logs its error on standard output
// or standard error. The table "orders" must exist.
import { DynamoDB } from "@aws-sdk/client-dynamodb";
import { pino } from "pino";
import winston from "winston";

const [endpoint, logger, ...cases] = process.argv.slice(2);
const db = new DynamoDB({ endpoint, maxAttempts: 1 });
const TableName = "orders";

/** @param {number} count */
const keys = (count) => Array.from({ length: count }, (_, i) => ({ pk: { S: `customer-secret-${i}` }, sk: { S: "a" } }));
/** @param {Record<string, {S: string}>} attributes */
const put = (attributes) => db.putItem({ TableName, Item: { ...keys(1)[0], ...attributes } });

/** @type {Record<string, () => Promise<unknown>>} */
const requests = {
  item_size: () => put({ body: { S: "x".repeat(409_600) } }),
  partition_key_size: () => put({ pk: { S: "x".repeat(2049) } }),
  sort_key_size: () => put({ sk: { S: "x".repeat(1025) } }),
  batch_write_items: () =>
    db.batchWriteItem({ RequestItems: { [TableName]: keys(26).map((Item) => ({ PutRequest: { Item } })) } }),
  batch_get_keys: () => db.batchGetItem({ RequestItems: { [TableName]: { Keys: keys(101) } } }),
  // Errors that break no limit.
  empty_batch: () => db.batchWriteItem({ RequestItems: { [TableName]: [] } }),
  missing_table: () => db.getItem({ TableName: "missing", Key: keys(1)[0] }),
};

const { combine, errors, json, simple, timestamp, colorize } = winston.format;
/** @param {winston.Logform.Format[]} formats */
const winstonWith = (...formats) =>
  winston.createLogger({
    format: combine(errors({ stack: true }), timestamp(), ...formats),
    transports: [new winston.transports.Console()],
  });

/** @type {Record<string, (error: Error) => unknown>} */
const loggers = {
  line: (error) => console.log(`${new Date().toISOString()} ERROR ${error}`),
  console: (error) => console.error(error),
  console_cause: (error) => console.error("Saving failed:", new Error(`no order: ${error.message}`, { cause: error })),
  console_stack: (error) => console.error(error.stack),
  pino: (error) => pino().error(error),
  pino_cause: (error) => pino().error({ err: new Error("no order", { cause: error }) }, "Saving failed"),
  winston_json: (error) => winstonWith(json()).error("Saving failed:", error),
  winston_simple: (error) => winstonWith(colorize(), simple()).error("Saving failed:", error),
};

for (const name of cases) {
  await requests[name]().then(() => {
    throw new Error(`${name} was accepted`);
  }, loggers[logger]);
}
