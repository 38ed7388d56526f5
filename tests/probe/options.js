// The command line, and the rule that nothing leaves this machine without --aws.
import { parseArgs } from "node:util";

export const USAGE = `Usage: node tests/probe/probe.js --endpoint URL [--json]
       node tests/probe/probe.js --aws --region REGION [--endpoint URL] [--json]

Tests the ten core DynamoDB limits against the catalog. See docs/probe.md.

  --endpoint URL   An emulator on loopback, which gets dummy credentials
  --aws            Use your own credentials and account. Creates a table, and deletes it.
  --region REGION  Where to create it
  --json           Print JSON, with the messages whole`;

/** @typedef {{help: boolean, aws: boolean, json: boolean, region: string, endpoint?: string}} Options */

/** @param {string} endpoint */
function isLoopback(endpoint) {
  if (!/^https?:\/\/./.test(endpoint)) {
    throw new Error(`${endpoint} is not a URL: write it like http://127.0.0.1:4567`);
  }
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(endpoint).hostname);
}

/**
 * @param {string[]} args
 * @returns {Options}
 */
export function parseOptions(args) {
  const flag = /** @type {const} */ ({ type: "boolean" });
  const text = /** @type {const} */ ({ type: "string" });
  const { values } = parseArgs({ args, options: { help: flag, aws: flag, json: flag, region: text, endpoint: text } });
  const { help = false, aws = false, json = false, region, endpoint } = values;
  if (!help) {
    if (!aws && !endpoint) {
      throw new Error("nothing to probe: give --endpoint URL for an emulator, or --aws --region REGION");
    }
    if (endpoint && !isLoopback(endpoint) && !aws) {
      throw new Error(`${endpoint} is not on loopback: add --aws to create a table there with your credentials`);
    }
    if (aws && !region) throw new Error("--aws needs --region, such as --region us-east-1");
  }
  return { help, aws, json, region: region ?? "us-east-1", endpoint };
}
