// The probe's tables. Every one is created through here, so that every one is deleted.
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** @import { CreateTableCommandInput, DynamoDB, KeySchemaElement } from "@aws-sdk/client-dynamodb" */
/** @typedef {Pick<CreateTableCommandInput, "GlobalSecondaryIndexes" | "LocalSecondaryIndexes">} Indexes */

const PATIENCE_MS = 10 * 60 * 1000;
const POLL_MS = 250;

/** @type {KeySchemaElement[]} */
export const KEY_SCHEMA = [
  { AttributeName: "pk", KeyType: "HASH" },
  { AttributeName: "sk", KeyType: "RANGE" },
];

/** @param {unknown} error */
export const nameOf = (error) => (error instanceof Error ? error.name : "");

/**
 * @param {string} what
 * @param {() => Promise<boolean>} done
 */
async function waitFor(what, done) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await done())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(POLL_MS);
  }
}

export class Tables {
  /** The working table's name, with which the other names start. */
  name = `quotatail-probe-${randomBytes(6).toString("hex")}`;
  /** @type {Set<string>} */
  #mayExist = new Set();
  #db;

  /** @param {DynamoDB} db */
  constructor(db) {
    this.#db = db;
  }

  /**
   * @param {string} TableName
   * @param {Indexes} indexes
   */
  async create(TableName, indexes = {}) {
    const all = [...(indexes.GlobalSecondaryIndexes ?? []), ...(indexes.LocalSecondaryIndexes ?? [])];
    const keys = [...KEY_SCHEMA, ...all.flatMap((index) => index.KeySchema ?? [])];
    const names = [...new Set(keys.map((key) => key.AttributeName))];
    // Noted first, since a request whose answer is lost may still have worked.
    this.#mayExist.add(TableName);
    await this.#db.createTable({
      TableName,
      BillingMode: "PAY_PER_REQUEST",
      KeySchema: KEY_SCHEMA,
      AttributeDefinitions: names.map((AttributeName) => ({ AttributeName, AttributeType: "S" })),
      ...indexes,
    });
  }

  /** @param {AbortSignal} interrupted */
  async createWorkingTable(interrupted) {
    // A wrong address or wrong credentials show here, while there is nothing to delete.
    if (await this.#status(this.name)) throw new Error(`${this.name} exists already: run the probe again`);
    await this.create(this.name);
    await waitFor(`${this.name} to be active`, async () => {
      interrupted.throwIfAborted();
      return (await this.#status(this.name)) === "ACTIVE";
    });
  }

  /** Returns a line for each table that could not be deleted. */
  async deleteAll() {
    const names = [...this.#mayExist];
    const results = await Promise.allSettled(names.map((name) => this.#delete(name)));
    return results.flatMap((result, i) =>
      result.status === "rejected" ? [`the table ${names[i]} may remain (${result.reason}): delete it yourself`] : [],
    );
  }

  /** @param {string} TableName */
  async #status(TableName) {
    try {
      return (await this.#db.describeTable({ TableName })).Table?.TableStatus;
    } catch (error) {
      if (nameOf(error) === "ResourceNotFoundException") return undefined;
      throw error;
    }
  }

  /** @param {string} TableName */
  #delete(TableName) {
    return waitFor(`${TableName} to be deleted`, async () => {
      try {
        await this.#db.deleteTable({ TableName });
        return true;
      } catch (error) {
        if (nameOf(error) === "ResourceNotFoundException") return true;
        // The table is still being created, or too many others are changing.
        if (["ResourceInUseException", "LimitExceededException"].includes(nameOf(error))) return false;
        throw error;
      }
    });
  }
}
