"""Writes the client's types and endpoints from the OpenAPI document or, with --check, fails if they are stale."""

import json
import keyword
import re
import sys
from pathlib import Path
from typing import Any

from black import format_str
from black.mode import Mode

PACKAGE = Path(__file__).parent.parent / "src/credit_ledger"
DOCUMENT = json.loads((Path(__file__).parents[3] / "docs/openapi.json").read_text())
SCHEMAS = DOCUMENT["components"]["schemas"]
HEADER = '"""Made from the ledger\'s OpenAPI document by scripts/generate.py. Do not edit."""\n\n'
ACCOUNT = "/v1/accounts/{account}/"
BY_HAND = {"batch", "reportUsage"}
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}

Node = dict[str, Any]


def name_of(schema: Node) -> str:
    return str(schema.get("$ref", "")).rpartition("/")[2]


def type_of(schema: Node, prefix: str = "", sent: bool = False) -> str:
    """A value that is sent may be a datetime, and one that is read is left as text."""
    if "$ref" in schema:
        return prefix + name_of(schema)
    kind = schema.get("type", "object")
    choices = schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf")
    if isinstance(kind, list) and not choices:
        choices = [{**schema, "type": each} for each in kind]
    if choices:
        return " | ".join(dict.fromkeys(type_of(each, prefix, sent) for each in choices))
    if kind == "array":
        return f"list[{type_of(schema['items'], prefix, sent)}]"
    if kind == "object":
        values = schema.get("additionalProperties")
        return f"dict[str, {type_of(values, prefix, sent) if isinstance(values, dict) and values else 'Any'}]"
    if kind == "string" and "enum" in schema:
        return f"Literal[{', '.join(repr(value) for value in schema['enum'] if value is not None)}]"
    return "datetime | str" if sent and kind == "string" and schema.get("format") == "date-time" else SCALARS[kind]


def model(name: str, schema: Node) -> str:
    fields = schema.get("properties")
    if not fields:
        return f"{name} = {type_of(schema)}\n"
    types = {field: type_of(each) for field, each in fields.items()}
    types |= {field: f"NotRequired[{types[field]}]" for field in fields if field not in schema.get("required", [])}
    if any(keyword.iskeyword(field) for field in fields):
        return f"{name} = TypedDict({name!r}, {types!r})\n"
    lines = [f"    {field}: {types[field]}\n    {doc(fields[field].get('description', ''))}\n" for field in fields]
    return f"class {name}(TypedDict):\n{''.join(lines)}"


def doc(text: str) -> str:
    return '"""' + " ".join(text.replace("\\", "\\\\").replace('"', "'").split()) + '"""' if text else ""


def argument(name: str, schema: Node, required: bool) -> str:
    kind = type_of(schema, "models.", sent=True)
    return f"{identifier(name)}: {kind}" + ("" if required else " = None" if "None" in kind else " | None = None")


def identifier(name: str) -> str:
    return name + "_" if keyword.iskeyword(name) else name


def values(names: list[str]) -> str:
    return "{" + ", ".join(f"{name!r}: {identifier(name)}" for name in names) + "}"


def request_of(operation: Node) -> tuple[list[str], list[str], list[str]]:
    """An operation's positional and named arguments, and the fields of the Call that they fill."""
    parameters = operation.get("parameters", [])
    positional = [argument(p["name"], p["schema"], True) for p in parameters if p["in"] == "path"]
    query = [p for p in parameters if p["in"] == "query" and not p["name"].startswith("label")]
    named = [argument(p["name"], p["schema"], p.get("required", False)) for p in query]
    call = [f"query={values([p['name'] for p in query])}"] if query else []
    if any(p["name"].startswith("label") for p in parameters):
        named.append("labels: dict[str, str] | None = None")
        call.append("labels=labels")
    content = operation.get("requestBody", {}).get("content", {})
    if "application/json" in content:
        body = SCHEMAS[name_of(content["application/json"]["schema"])]
        fields, required = body.get("properties", {}), body.get("required", [])
        named += [argument(name, schema, name in required) for name, schema in fields.items()]
        optional = values([name for name in fields if name not in required])
        call.append(f"body={values(required)} | given({optional})" if required else f"body=given({optional})")
    elif content:
        positional.append("file: bytes")
        call.append("body=file")
    if any(p["name"] == "Idempotency-Key" for p in parameters):
        named.append("idempotency_key: str | None = None")
        call.append("key=idempotency_key or new_key()")
    return positional, named, call


def answer_of(operation: Node) -> tuple[str, bool]:
    """The type that an operation returns, and whether it is that of a list's items."""
    content = next(each for status, each in operation["responses"].items() if status[0] == "2").get("content", {})
    if "application/json" not in content:
        return "str" if content else "None", False
    schema = content["application/json"]["schema"]
    fields = SCHEMAS.get(name_of(schema), {}).get("properties", {})
    if "next_cursor" in fields:
        return type_of(fields["data"]["items"], "models."), True
    return "Written" if name_of(schema) == "EntryView" else type_of(schema, "models."), False


def method(path: str, verb: str, operation: Node, mode: str) -> str:
    positional, named, call = request_of(operation)
    positional = [each for each in positional if not each.startswith("account:")]
    target = re.sub(r"\{(\w+)\}", lambda part: "{segment(%s)}" % part[1].replace("account", "self.id"), path)
    made = f"Call({', '.join([repr(verb.upper()), ('f' if '{' in path else '') + repr(target), *call])})"
    name = re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), operation["operationId"])
    signature = f"def {name}({', '.join(['self', *positional, *(['*', *named] if named else [])])})"
    answer, is_list = answer_of(operation)
    summary = doc(operation.get("summary", ""))
    if is_list:
        pages = f"{mode}Pages"
        return f"    {signature} -> {pages}[{answer}]:\n        {summary}\n        return {pages}(self._driver, {made})"
    run = (
        f"{'await ' if mode else ''}self._driver.run(self._driver.{'write' if answer == 'Written' else 'read'}({made}))"
    )
    result = run if answer == "None" else f"return {run}" if answer == "Written" else f"return cast({answer!r}, {run})"
    return f"    {'async ' if mode else ''}{signature} -> {answer}:\n        {summary}\n        {result}\n"


def endpoints(owner: str, mode: str) -> str:
    """The link is left out, as only cells speak it."""
    methods = [
        method(path, verb, operation, mode)
        for path, verbs in DOCUMENT["paths"].items()
        for verb, operation in verbs.items()
        if path.startswith(ACCOUNT) == (owner == "Account")
        and not path.startswith("/v1/link/")
        and operation["operationId"] not in BY_HAND
    ]
    fields = f"    _driver: {mode}Driver\n" + ("    id: str\n" if owner == "Account" else "")
    return f"class {mode}{owner}Endpoints:\n{fields}\n" + "\n".join(methods)


FILES = {
    "models.py": "from __future__ import annotations\n\nfrom typing import Any, Literal, NotRequired, TypedDict\n\n"
    + "\n".join(model(name, schema) for name, schema in SCHEMAS.items()),
    "_endpoints.py": """from datetime import datetime
from typing import Any, Literal, cast

from . import models
from ._call import Call, given, new_key, segment
from ._drivers import AsyncDriver, Driver
from ._pages import AsyncPages, Pages
from ._transport import Written

"""
    + "\n".join(endpoints(owner, mode) for mode in ("", "Async") for owner in ("Ledger", "Account")),
}

for file, source in FILES.items():
    text = format_str(HEADER + source, mode=Mode(line_length=120))
    if "--check" not in sys.argv:
        (PACKAGE / file).write_text(text)
    elif (PACKAGE / file).read_text() != text:
        sys.exit(f"{file} is stale. Run: python3 clients/python/scripts/generate.py")
