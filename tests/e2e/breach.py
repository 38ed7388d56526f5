"""Usage: breach.py ENDPOINT LOGGER CASE... The same as breach.js, with boto3 and Python's logging."""

import logging
import sys
import traceback

import boto3
from botocore.exceptions import ClientError

endpoint, logger, *cases = sys.argv[1:]
db = boto3.client("dynamodb", endpoint_url=endpoint)
logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")

KEYS = [{"pk": {"S": f"customer-secret-{i}"}, "sk": {"S": "a"}} for i in range(101)]
SCHEMA = [{"AttributeName": "pk", "KeyType": "HASH"}, {"AttributeName": "sk", "KeyType": "RANGE"}]
CAPACITY = {"ProvisionedThroughput": {"ReadCapacityUnits": 1, "WriteCapacityUnits": 1}}


def put(**attributes):
    db.put_item(TableName="orders", Item=KEYS[0] | {name: {"S": text} for name, text in attributes.items()})


def write(count):
    db.batch_write_item(RequestItems={"orders": [{"PutRequest": {"Item": key}} for key in KEYS[:count]]})


def create(name, **options):
    attributes = [{"AttributeName": key, "AttributeType": "S"} for key in KEYS[0]]
    db.create_table(TableName=name, KeySchema=SCHEMA, AttributeDefinitions=attributes, **CAPACITY, **options)


def indexes(count, **options):
    index = {"KeySchema": SCHEMA, "Projection": {"ProjectionType": "KEYS_ONLY"}, **options}
    return [{"IndexName": f"index{i}", **index} for i in range(count)]


REQUESTS = {
    "item_size": lambda: put(body="x" * 409_600),
    "partition_key_size": lambda: put(pk="x" * 2049),
    "sort_key_size": lambda: put(sk="x" * 1025),
    "batch_write_items": lambda: write(26),
    "batch_get_keys": lambda: db.batch_get_item(RequestItems={"orders": {"Keys": KEYS}}),
    "gsi_count": lambda: create("wide", GlobalSecondaryIndexes=indexes(21, **CAPACITY)),
    "lsi_count": lambda: create("wide", LocalSecondaryIndexes=indexes(6)),
    "missing_table": lambda: db.get_item(TableName="missing", Key=KEYS[0]),
    # Requests that succeed.
    "create_table": lambda: create("orders"),
    "at_the_limits": lambda: (put(pk="x" * 2048, sk="x" * 1024), write(25)),
}


def log_chained(error):
    try:
        raise RuntimeError(f"no order: {error}") from error
    except RuntimeError:
        logging.exception("Saving failed")


LOGGERS = {
    "line": lambda error: logging.error("%s", error),
    "exception": lambda error: logging.exception("Saving failed: %s", error),
    "chained": log_chained,
    "response": lambda error: logging.error("Saving failed: %r", error.response),
    "traceback": lambda error: traceback.print_exc(),
}

for case in cases:
    try:
        REQUESTS[case]()
    except ClientError as error:
        LOGGERS[logger](error)
