// An executor for heatc's plans, written from docs/plan.md, whose sections it follows.
// It has every operation but yaql, and takes the cloud's answers from a file.
//
//   node examples/executor.mjs PLAN CLOUD [INPUTS] [--show-secrets]
//
// It prints the result, and exits with 0 if the run succeeded, 1 if not, and 2 on a refusal.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { isIPv4, isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";

// ---- Values: an integer is a BigInt, a float a Number, a map a Map, and absent is undefined.

class Failure extends Error {}
export class Refusal extends Error {}

// No message quotes a value, so none can hold a secret.
function fail(message) {
  throw new Failure(message);
}

function need(condition, message) {
  if (!condition) fail(message);
}

// Returns the failure of `action`, or null. A RangeError is one of Node's limits on size or depth.
function failureOf(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof Failure) return error;
    if (error instanceof RangeError) return new Failure("too large or too deep");
    throw error;
  }
}
const works = (action) => !failureOf(action);

const isString = (v) => typeof v === "string";
const isBoolean = (v) => typeof v === "boolean";
const isInteger = (v) => typeof v === "bigint";
const isFloat = (v) => typeof v === "number";
const isNumber = (v) => isInteger(v) || isFloat(v);
const isNumeric = (v) => isNumber(v) || isBoolean(v);
const isScalar = (v) => isString(v) || isNumeric(v);
const isList = Array.isArray;
const isMap = (v) => v instanceof Map;
const isCollection = (v) => isList(v) || isMap(v);

const only = (test, kind) => (v) => (test(v) ? v : fail(`expected ${kind}`));
const string = only(isString, "a string");
const boolean = only(isBoolean, "a boolean");
const integer = only(isInteger, "an integer");
const scalar = only(isScalar, "a scalar");
const list = only(isList, "a list");
const map = only(isMap, "a map");
const collection = only(isCollection, "a list or a map");
const stringOrNumber = only((v) => isString(v) || isNumber(v), "a string or a number");

const size = (v) => (isMap(v) ? v.size : isList(v) ? v.length : [...string(v)].length);
const isEmpty = (v) => !v || (isCollection(v) && size(v) === 0);
const mapValues = (m, change) => new Map([...m].map(([key, v]) => [key, change(v)]));
const mapMembers = (v, change) =>
  isList(v) ? v.map((item) => change(item)) : isMap(v) ? mapValues(v, change) : v;
const present = (v) => v !== undefined;
const presentEntries = (entries) => new Map([...entries].filter(([, v]) => present(v)));
const includes = (items, v) => items.some((item) => equal(item, v));

function equal(a, b) {
  // Loose equality compares BigInts, Numbers and booleans by exact value.
  if (isNumeric(a) && isNumeric(b)) return a == b;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((v, i) => equal(v, b[i]));
  if (isMap(a) && isMap(b))
    return a.size === b.size && [...a].every(([k, v]) => equal(v, b.get(k)));
  return a === b;
}

function byCodePoint(a, b) {
  const [x, y] = [[...a], [...b]];
  const i = x.findIndex((c, n) => c !== y[n]);
  if (i < 0 || i >= y.length) return x.length - y.length;
  return x[i].codePointAt(0) - y[i].codePointAt(0);
}

const NUMBER_SPACE = "\\t-\\r \\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const SPACE = `${NUMBER_SPACE}\\x1c-\\x1f`;
const trim = (s, space = SPACE) => s.replace(new RegExp(`^[${space}]+|[${space}]+$`, "g"), "");
const words = (s) => s.split(new RegExp(`[${SPACE}]+`)).filter(Boolean);
const hex = (n, width) => n.toString(16).padStart(width, "0");
const literal = (s) => [...s].map((c) => `\\u{${hex(c.codePointAt(0), 1)}}`).join("");
// A Unicode pattern never matches half of a surrogate pair, as a plain string would.
const cutAt = (s, delimiter) => s.split(new RegExp(literal(delimiter), "u"));
const replaceAll = (s, old, fresh) => (old ? cutAt(s, old) : ["", ...s, ""]).join(fresh);

// ---- Values as text

function floatText(x, [nan, infinity]) {
  if (Number.isNaN(x)) return nan;
  if (x < 0 || Object.is(x, -0)) return `-${floatText(-x, [nan, infinity])}`;
  if (x === Infinity) return infinity;
  if (x === 0 || (x >= 1e-4 && x < 1e16)) return Number.isInteger(x) ? `${x}.0` : `${x}`;
  return x.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
}

function quoted(s) {
  const mark = s.includes("'") && !s.includes('"') ? '"' : "'";
  const short = {
    "\\": "\\\\",
    "\n": "\\n",
    "\r": "\\r",
    "\t": "\\t",
    " ": " ",
    [mark]: `\\${mark}`,
  };
  const escape = (n) =>
    n < 0x100 ? `\\x${hex(n, 2)}` : n < 0x10000 ? `\\u${hex(n, 4)}` : `\\U${hex(n, 8)}`;
  const special = new RegExp(`[${mark}\\\\\\p{C}\\p{Z}]`, "gu");
  return mark + s.replace(special, (c) => short[c] ?? escape(c.codePointAt(0))) + mark;
}

function text(v) {
  const inner = (member) => (isString(member) ? quoted(member) : text(member));
  if (v === null) return "None";
  if (isBoolean(v)) return v ? "True" : "False";
  if (isFloat(v)) return floatText(v, ["nan", "inf"]);
  if (isList(v)) return `[${v.map(inner).join(", ")}]`;
  if (isMap(v)) return `{${[...v].map(([k, m]) => `${quoted(k)}: ${inner(m)}`).join(", ")}}`;
  return String(v);
}

export function json(v, sorted = false) {
  const [comma, colon] = sorted ? [", ", ": "] : [",", ":"];
  const inner = (member) => json(member, sorted);
  if (isFloat(v)) return floatText(v, ["NaN", "Infinity"]);
  if (isList(v)) return `[${v.map(inner).join(comma)}]`;
  if (isMap(v)) {
    const keys = sorted ? [...v.keys()].sort(byCodePoint) : [...v.keys()];
    return `{${keys.map((key) => inner(key) + colon + inner(v.get(key))).join(comma)}}`;
  }
  if (!isString(v)) return String(v);
  const escaped = v.replace(/["\\\0-\x1f]/g, (c) => JSON.stringify(c).slice(1, -1));
  return `"${sorted ? escapeUnits(escaped, /[^\0-~]/g) : escaped}"`;
}
const sortedJson = (v) => json(v, true);
const escapeUnits = (s, pattern) => s.replace(pattern, (c) => `\\u${hex(c.charCodeAt(0), 4)}`);

// ---- Text as values

// Unicode lays out digits in runs of ten that start at zero.
function digitValue(digit) {
  let before = 0;
  while (/\p{Nd}/u.test(String.fromCodePoint(digit.codePointAt(0) - before - 1))) before++;
  return before % 10;
}
const numeral = (s) =>
  trim(s, NUMBER_SPACE)
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/(?<=\d)_(?=\d)/g, "");

function int(v) {
  if (isFloat(v))
    return Number.isFinite(v) ? BigInt(Math.trunc(v)) : fail("expected a finite number");
  if (isNumeric(v)) return BigInt(v);
  const s = numeral(string(v));
  return /^[+-]?\d+$/.test(s) ? BigInt(s) : fail("expected an integer");
}

function num(v) {
  if (isNumeric(v)) return v;
  const s = numeral(string(v)).toLowerCase();
  if (/^[+-]?\d+$/.test(s)) return BigInt(s);
  need(/^[+-]?((\d+\.?|\d*\.\d+)(e[+-]?\d+)?|inf|infinity|nan)$/.test(s), "expected a number");
  return Number(s.replace(/inf.*/, "Infinity"));
}

// JSON.parse would lose large integers, the ".0" of floats, and the order of keys.
export function parse(source) {
  const TOKEN =
    /[ \t\n\r]*("[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"|[[\]{}:,]|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null|NaN|-?Infinity|$)/y;
  const check = (condition) => need(condition, "expected JSON");
  const next = () => (TOKEN.exec(source) ?? check(false))[1];
  function members(close, read) {
    let token = next();
    if (token === close) return [];
    const found = [read(token)];
    while ((token = next()) === ",") found.push(read(next()));
    check(token === close);
    return found;
  }
  function entry(token) {
    check(token[0] === '"' && next() === ":");
    return [JSON.parse(token), value(next())];
  }
  function value(token) {
    if (token === "[") return members("]", value);
    if (token === "{") return new Map(members("}", entry));
    if (/^["tfn]/.test(token)) return JSON.parse(token);
    check(/^[-\dNI]/.test(token));
    return /^-?\d+$/.test(token) ? BigInt(token) : Number(token);
  }
  const result = value(next());
  check(next() === "");
  return result;
}

// ---- Types

const SIMPLE_TYPES = new Map(
  Object.entries({
    string: isString,
    integer: isInteger,
    boolean: isBoolean,
    number: isNumber,
    null: (v) => v === null,
    any: present,
    absent: (v) => !present(v),
    never: () => false,
  }),
);

function fits(v, type) {
  if (isString(type)) return SIMPLE_TYPES.get(type)(v);
  const memberFits = (member, inner) => (member ?? null) === null || fits(member, inner);
  if (type.has("id")) return isString(v);
  if (type.has("union")) return type.get("union").some((inner) => fits(v, inner));
  if (type.has("list")) return isList(v) && v.every((m) => memberFits(m, type.get("list")));
  if (type.has("map"))
    return isMap(v) && [...v.values()].every((m) => memberFits(m, type.get("map")));
  return (
    isMap(v) && [...type.get("record")].every(([name, inner]) => memberFits(v.get(name), inner))
  );
}

// ---- Lookups

function stepInto(v, step, style) {
  if (isMap(v)) return v.get(style === "aws" && isNumeric(step) ? json(step) : step);
  const items = isString(v) && style !== "aws" ? [...v] : v;
  const isDigits = isString(step) && style !== "exact" && works(() => int(step));
  if (!isList(items) || !(isInteger(step) || isBoolean(step) || isDigits)) return undefined;
  return style === "aws" && int(step) < 0 ? undefined : items.at(Number(int(step)));
}

function select(v, path, style) {
  if (list(path).length && style === "aws") collection(v);
  return path.reduce((found, step) => stepInto(found, step, style), v);
}

function pick(index, c) {
  if (isString(c)) c = c === "" ? null : parse(c);
  if (c === null) return "";
  const found = isMap(c) ? c.get(string(index)) : list(c).at(Number(int(index)));
  return present(found) ? found : "";
}

// ---- Text

const scalarText = (v) => (isNumeric(v) ? json(v) : v);

function digest(name, s) {
  need(/^(md5|sha(1|224|256|384|512))$/i.test(string(name)), "unknown digest");
  need(!/[^\0-\xff]/.test(string(s)), "expected Latin-1");
  return createHash(name.toLowerCase()).update(s, "latin1").digest("hex");
}

function substitute(v, old, fresh) {
  return isString(v) ? replaceAll(v, old, fresh) : mapMembers(v, (m) => substitute(m, old, fresh));
}

function join(delimiter, lists, style) {
  const write = {
    strings: (v) => v ?? "",
    json: (v) => (isCollection(v) ? sortedJson(v) : (v ?? "")),
    aws: scalarText,
  }[style];
  const kept = list(lists).filter((v) => (style === "json" ? !isEmpty(v) : v !== null));
  return kept.flatMap(list).map(write).map(string).join(string(delimiter));
}

function split(delimiter, s, index = null) {
  if (s === null) return null;
  need(delimiter !== "", "the delimiter is empty");
  const parts = delimiter === null ? words(string(s)) : cutAt(string(s), string(delimiter));
  return index === null
    ? parts
    : (parts.at(Number(int(index))) ?? fail("the index is out of range"));
}

function replace(template, params, style) {
  // A replacement is wrapped in a list, out of the reach of later keys.
  let pieces = [string(template)];
  for (const key of [...map(params).keys()].sort(
    (a, b) => size(b) - size(a) || byCodePoint(a, b),
  )) {
    const v = params.get(key);
    const written = isCollection(v) ? sortedJson(v) : text(v ?? "");
    need(key !== "", "a key is empty");
    need(style !== "scalars" || !isCollection(v), "a value is a list or a map");
    need(style !== "nonempty" || isNumeric(v) || !isEmpty(v), "a value is empty");
    const before = pieces.length;
    pieces = pieces.flatMap((piece) =>
      isList(piece)
        ? [piece]
        : cutAt(piece, key)
            .flatMap((part) => [[written], part])
            .slice(1),
    );
    need(
      pieces.length > before || style === "json" || style === "scalars",
      "a key replaces nothing",
    );
  }
  return pieces.flat().join("");
}

const SCHEMES_WITH_AUTHORITY = words(`file ftp git git+ssh gopher http https imap mms nfs nntp
  prospero rsync rtsp rtsps rtspu sftp shttp snews svn svn+ssh telnet wais ws wss`);

function quote(s, safe = "") {
  need(s.isWellFormed(), "a lone surrogate");
  const escape = (c) => Buffer.from(c).toString("hex").toUpperCase().replace(/../g, "%$&");
  return s.replace(/[^\w.~-]/gu, (c) => (safe.includes(c) ? c : escape(c)));
}

function url(parts) {
  const part = (name) => (map(parts).has(name) ? string(parts.get(name)) : "");
  const prefixed = (mark, s) => s && mark + s;
  const scheme = part("scheme");
  need(!scheme.includes(":"), "the scheme holds a colon");

  const host = quote(part("host").replace(/^\[(.*)\]$/s, "$1"), ":");
  const user = quote(part("username")) + prefixed(":", quote(part("password")));
  let authority = (user && `${user}@`) + (host.includes(":") ? `[${host}]` : host);
  if (parts.has("port")) {
    const port = parts.get("port");
    need(int(port) >= 1 && int(port) <= 65535, "the port is out of range");
    authority += `:${text(port)}`;
  }

  let rest = quote(part("path"), "/");
  if (authority || (SCHEMES_WITH_AUTHORITY.includes(scheme) && !rest.startsWith("//"))) {
    rest = `//${authority}${rest.startsWith("/") ? rest : prefixed("/", rest)}`;
  }
  const side = (v) => quote(text(v), "/ ").replaceAll(" ", "+");
  const entries = parts.has("query") ? [...map(parts.get("query"))] : [];
  const query = entries.map((entry) => entry.map(side).join("=")).join("&");
  return (
    (scheme && `${scheme}:`) +
    rest +
    prefixed("?", query) +
    prefixed("#", quote(part("fragment"), "/"))
  );
}

const isAddress = (s) => isIPv4(s) || (isIPv6(s) && !s.includes("%"));

// An address as a string of 32 or 128 binary digits.
function addressBits(s) {
  const binary = (n, width) => n.toString(2).padStart(width, "0");
  if (isIPv4(s))
    return s
      .split(".")
      .map((n) => binary(Number(n), 8))
      .join("");
  const group = (g) => (g.includes(".") ? addressBits(g) : binary(parseInt(g, 16), 16));
  const [head, tail = ""] = s
    .split("::")
    .map((half) => half.split(":").filter(Boolean).map(group).join(""));
  return head + tail.padStart(128 - head.length, "0");
}

function addressText(bits) {
  if (bits.length === 32)
    return bits
      .match(/.{8}/g)
      .map((b) => parseInt(b, 2))
      .join(".");
  const full = bits
    .match(/.{16}/g)
    .map((b) => hex(parseInt(b, 2), 1))
    .join(":");
  const [longest] = (full.match(/\b0(:0)+\b/g) ?? []).sort((a, b) => b.length - a.length);
  return longest ? full.replace(new RegExp(`:?\\b${longest}\\b:?`), "::") : full;
}

function cidr(block, count, bits) {
  const [, address = "", given] = /^([^/]*)(?:\/(\d+))?$/.exec(string(block)) ?? [];
  need(isAddress(address), "expected an address block");
  const all = addressBits(address);
  const [wanted, hostBits] = [count, bits].map((v) => Number(int(stringOrNumber(v))));
  const [outer, inner] = [Number(given ?? all.length), all.length - hostBits];
  need(wanted >= 1 && wanted <= 256, "the count is out of range");
  need(hostBits >= 0 && wanted <= 2 ** (inner - outer), "the subnets do not fit");
  return Array.from({ length: wanted }, (_, n) => {
    const subnet = inner > outer ? n.toString(2).padStart(inner - outer, "0") : "";
    return `${addressText((all.slice(0, outer) + subnet).padEnd(all.length, "0"))}/${inner}`;
  });
}

// ---- Lists and maps

const distinct = (items) => items.filter((item, i) => !includes(items.slice(0, i), item));

function concat(lists, unique) {
  const items = list(lists).flatMap((v) => list(v ?? []));
  return boolean(unique) ? distinct(items) : items;
}

function filter(unwanted, items) {
  if (isEmpty(items)) return items;
  const dropped = isEmpty(unwanted) ? [] : list(unwanted);
  return list(items).filter((item) => !includes(dropped, item));
}

function names(count, skipped) {
  need(integer(count) <= 1e6, "too many names");
  const [found, taken] = [[], new Set(list(skipped))];
  for (let n = 0; found.length < count; n++) if (!taken.has(`${n}`)) found.push(`${n}`);
  return found;
}

function removed(policies) {
  const lists = list(policies)
    .filter(isMap)
    .map((m) => m.get("resource_list"));
  return distinct(lists.filter(isList).flat().map(text));
}

function rename(given, tables) {
  const table = (v) => map(v ?? new Map());
  need(
    [...table(tables).keys()].every((name) => name === "keys" || name === "values"),
    "unknown table",
  );
  const [keys, values] = ["keys", "values"].map((name) => table(table(tables).get(name)));
  const result = new Map();
  for (const [key, v] of table(given)) {
    const fresh = keys.get(key) ?? null;
    need(!(result.has(fresh) || (fresh !== key && given.has(fresh))), "the new key is taken");
    result.set(scalarText(scalar(fresh ?? key)), values.has(v) ? values.get(v) : v);
  }
  return result;
}

function repeat(forEach, template, style) {
  need(map(forEach).size > 0, "there is no placeholder");
  const placeholders = [...forEach.keys()];
  const given = [...forEach.values()];
  const lists = given.map((v) =>
    isMap(v) && style === "product_of_keys" ? [...v.keys()] : list(v ?? []),
  );
  let rows;
  if (style === "zip") {
    need(new Set(given.filter(isList).map(size)).size <= 1, "the lists differ in length");
    rows = given.includes(null) ? [] : lists[0].map((_, i) => lists.map((items) => items[i]));
  } else {
    rows = lists.reduce(
      (done, items) => done.flatMap((row) => items.map((item) => [...row, item])),
      [[]],
    );
  }
  function copy(v, row) {
    if (isString(v))
      return placeholders.reduce((s, old, i) => replaceAll(s, old, string(row[i])), v);
    if (isMap(v)) return new Map([...v].map((entry) => copy(entry, row)));
    return mapMembers(v, (item) => copy(item, row));
  }
  return rows.map((row) => copy(template, row));
}

function pairs(key, value, items) {
  [key, value].forEach(string);
  const rows = new Map();
  for (const item of isMap(items) ? items.keys() : isString(items) ? items : list(items)) {
    const [, left, right] = /^([^=]*)=(.*)$/s.exec(string(item)) ?? fail("an item has no =");
    const [, n, field] = /^\.member\.(\d{1,99})\.([^\n]*)/.exec(left) ?? [];
    if (n) rows.set(BigInt(n), (rows.get(BigInt(n)) ?? new Map()).set(field, right));
  }
  const ordered = [...rows].sort(([a], [b]) => Number(a - b)).map(([, row]) => row);
  return new Map(
    ordered.map((row) => [row.get(key), row.get(value)]).filter((pair) => pair.every(present)),
  );
}

// ---- Schemas

const cut = (s) => (s === "" ? [] : s.split(","));
const cutAndTrim = (s) => s.split(",").map((part) => trim(part));

function joined(items) {
  if (!isMap(items[0])) return items.map((item) => string(item ?? "")).join(",");
  return items
    .flatMap((item, n) => [...map(item)].map(([k, v]) => `.member.${n}.${k}=${text(v)}`))
    .join(",");
}

const CONVERSIONS = {
  any: (v) => v,
  string(v, rules) {
    if (rules === "aws") return scalarText(scalar(v));
    need(rules === "parameter" || (isScalar(v) && !isFloat(v)), "expected a string");
    return text(v);
  },
  integer(v, rules) {
    if (rules !== "aws") return int(v);
    const n = num(stringOrNumber(v));
    return equal(n, int(n)) ? int(n) : fail("expected a whole number");
  },
  number: (v, rules) => num(rules === "aws" ? stringOrNumber(v) : v),
  boolean(v, rules) {
    const loose = rules === "parameter";
    const word = (loose ? trim(text(v)) : text(v)).toLowerCase();
    if ((loose ? /^(1|t|true|on|y|yes)$/ : /^true$/).test(word)) return true;
    if ((loose ? /^(0|f|false|off|n|no)$/ : /^false$/).test(word)) return false;
    return fail("expected a boolean");
  },
  list(v, rules, schema) {
    if (rules === "parameter") return isString(v) ? cut(v) : list(v).map(text);
    if (rules === "argument")
      return cut(isString(v) ? v : joined(constrained(list(v), schema, rules)));
    if (isList(v) || !schema.get("lenient")) return list(v);
    return rules === "aws" ? cutAndTrim(scalarText(scalar(v))) : cut(string(v));
  },
  map(v, rules, schema) {
    if (rules === "parameter" || rules === "argument") {
      if (isString(v)) return v === "" ? v : parse(v);
      return rules === "parameter" ? v : collection(v);
    }
    return schema.get("lenient") && (rules === "aws" ? isScalar(v) : isString(v) || isList(v))
      ? v
      : map(v);
  },
};

// Only the kind of the value counts, so a sample that is easy to convert stands in for it.
function hasShape(v, shape, rules) {
  const sample = isString(v)
    ? shape === "boolean"
      ? "true"
      : "1"
    : isFloat(v)
      ? 1
      : isInteger(v)
        ? 1n
        : v;
  return works(() => CONVERSIONS[shape](isList(v) ? [] : sample, rules, new Map()));
}

const BLANKS = { string: "", integer: 0n, number: 0n, boolean: false, list: [], map: new Map() };

function conform(v, schema, rules) {
  const type = schema.get("type");
  if (!present(v) || (v === null && rules === "aws")) {
    if (schema.has("default")) return conform(schema.get("default"), schema, rules);
    return schema.get("required") ? fail("a required value is missing") : undefined;
  }
  if (rules === "aws" && isString(v) && v.includes("{{resolve:")) {
    return schema.get("lenient") ? cutAndTrim(v) : v;
  }
  if (v === null && rules !== "parameter" && type !== "any")
    v = schema.get("default") ?? BLANKS[type];

  if (type === "any" && schema.has("shapes")) {
    need(
      schema.get("shapes").some((shape) => hasShape(v, shape, rules)),
      "the value has none of the shapes",
    );
  }
  let result = CONVERSIONS[type](v, rules, schema);

  const isOpaque =
    (rules === "parameter" || rules === "argument") && (type === "list" || type === "map");
  if (!isOpaque && isMap(result) && (schema.has("fields") || schema.has("values"))) {
    return conformMap(result, schema, rules);
  }
  if (!isOpaque && isList(result) && schema.has("items")) {
    result = result.map((item) => conform(item, schema.get("items"), rules)).filter(present);
  }
  constrained(type === "string" && rules === "parameter" ? v : result, schema, rules);
  return result;
}

function moved(given, moves) {
  const result = new Map(given);
  const due = moves.filter((move) => given.has(move.get("from")[0]));
  for (const move of due) result.delete(move.get("from")[0]);
  for (const move of due) {
    const [name, from, wrap] = [move.get("to"), move.get("from"), move.get("wrap")];
    const [old, fresh] = [select(given, from, "exact") ?? null, given.get(name) ?? null];
    if (move.get("append")) {
      if (isEmpty(old)) continue;
      need(fresh === null, `${name} is also given under an old name`);
      result.set(name, [
        wrap ? new Map([[wrap.get("key"), old], ...(wrap.get("with") ?? [])]) : old,
      ]);
    } else {
      need(isEmpty(old) || isEmpty(fresh), `${name} is also given under an old name`);
      if (old !== null) result.set(name, old);
    }
  }
  return result;
}

function conformMap(given, schema, rules) {
  const all = (key) => schema.get(key) ?? [];
  const fields = schema.get("fields") ?? new Map();
  const entries = moved(given, all("moves"));
  const result = new Map();
  for (const key of new Set([...entries.keys(), ...fields.keys()])) {
    const inner = fields.get(key) ?? schema.get("values");
    need(inner || schema.get("open"), "a key is unknown");
    if (inner?.get("dropped")) continue;
    const v = inner ? conform(entries.get(key), inner, rules) : entries.get(key);
    if (present(v)) result.set(key, v);
  }
  if (rules === "aws") {
    const has = (key) => result.has(key);
    for (const keys of all("exactly_one"))
      need(keys.filter(has).length === 1, `needs just one of ${keys}`);
    for (const keys of all("at_least_one")) need(keys.some(has), `needs one of ${keys}`);
    for (const [key, keys] of all("excludes"))
      need(!has(key) || !keys.some(has), `${key} excludes ${keys}`);
    for (const [key, keys] of all("needs"))
      need(!has(key) || keys.every(has), `${key} needs ${keys}`);
  }
  return result;
}

// ---- Constraints

const within = (n, [min, max]) => !(min !== null && n < min) && !(max !== null && n > max);

const CONSTRAINTS = {
  range: (v, bounds) => within(num(v), bounds),
  length: (v, bounds) => within(size(v), bounds),
  modulo(v, [step, offset]) {
    const [n, by] = [num(v), step].map([num(v), step].some(isFloat) ? Number : BigInt);
    if (by == 0) return false;
    const rest = n % by;
    return equal(rest != 0 && rest < 0 !== by < 0 ? rest + by : rest, offset);
  },
  allowed(v, entries, type, rules) {
    if (type === "string" && includes(entries, v)) return true;
    if (!isList(v) && ["string", "integer", "number", "boolean"].includes(type)) {
      const convert = (value) => CONVERSIONS[type](value, rules === "aws" ? "aws" : "parameter");
      return includes(entries.map(convert), convert(v));
    }
    return includes(entries, v) || (isList(v) && v.every((item) => includes(entries, item)));
  },
  allowed_any_case: (v, entries) =>
    entries.some((e) => text(e).toLowerCase() === text(v).toLowerCase()),
  pattern: (v, pattern) => compilePattern(pattern, "y").exec(string(v))?.[0] === v,
  search: (v, pattern) => compilePattern(pattern, "").test(string(v)),
  format: (v, name) => !Object.hasOwn(FORMATS, name) || FORMATS[name](v),
};

function constrained(v, schema, rules) {
  for (const constraint of schema.get("constraints") ?? []) {
    const kind = Object.keys(CONSTRAINTS).find((key) => constraint.has(key));
    need(
      CONSTRAINTS[kind](v, constraint.get(kind), schema.get("type"), rules),
      `a ${kind} constraint fails`,
    );
  }
  return v;
}

const WORD = "[\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}]";
const BOUNDARY = `(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD})`;
const CLASS_ESCAPES = { d: "\\p{Nd}", w: WORD, s: "\\p{White_Space}" };
const ANCHORS = {
  "\\A": "^",
  "\\Z": "$",
  "\\z": "$",
  "\\b": `(?:${BOUNDARY})`,
  "\\B": `(?!${BOUNDARY})`,
};
const POSIX_CLASSES = {
  alnum: "[\\p{Alphabetic}\\p{Nd}]",
  blank: "[\\t\\p{Zs}]",
  graph: "[^\\p{White_Space}\\p{Cc}\\p{Cs}\\p{Cn}]",
  print: "[^\\p{Zl}\\p{Zp}\\p{Cc}\\p{Cs}\\p{Cn}]",
  digit: "\\p{Nd}",
  punct: "\\p{P}",
  space: "\\p{White_Space}",
  cntrl: "\\p{Cc}",
  xdigit: "[\\p{Nd}\\p{Hex_Digit}]",
};
const ESCAPE = String.raw`\\[pP]\{[^}]*\}|\\x[\da-fA-F]{2}|\\u[\da-fA-F]{4}|\\U[\da-fA-F]{8}|\\0[0-7]{0,2}|\\.`;
// A range or one member. Beside an escape such as \w, a hyphen is a member.
const RANGE_END = String.raw`(?!\\[dwspDWSP])(?:${ESCAPE}|[^\\])`;
const CLASS_MEMBER = new RegExp(`(${RANGE_END})-(${RANGE_END})|${ESCAPE}|.`, "gsu");
const PATTERN_TOKEN = new RegExp(
  String.raw`\[\^?\]?(?:\\.|[^\]\\])*\]|\(\?P=\w+\)|\(\?P?<\w+>|\{(?:\d+|\d*,\d*)\}|${ESCAPE}|.`,
  "gsu",
);

// One character or escape, as JavaScript writes it both inside and outside a class.
function patternAtom(token) {
  const [, letter, rest] = /^\\([a-zA-Z\d])(.*)$/s.exec(token) ?? [];
  if (!letter) return literal(token.replace(/^\\(?=.)/s, ""));
  if ("xuU0".includes(letter))
    return `\\u{${hex(parseInt(rest || "0", letter === "0" ? 8 : 16), 1)}}`;
  const lower = letter.toLowerCase();
  const set = lower === "p" ? POSIX_CLASSES[rest.slice(1, -1).toLowerCase()] : CLASS_ESCAPES[lower];
  return !set ? token : letter === lower ? set : `[^${set}]`;
}

function compilePattern(pattern, sticky) {
  const [prefix, flags = ""] = /^(?:\(\?([imsu]+)\))?/.exec(pattern);
  const lines = flags.includes("m");
  const special = {
    ...ANCHORS,
    ".": flags.includes("s") ? "\\p{Any}" : "[^\\n]",
    "^": lines ? "(?<=^|\\n)" : "^",
    $: lines ? "(?=\\n|$)" : "(?=\\n?$)",
  };
  function translate(token) {
    if (Object.hasOwn(special, token)) return special[token];
    if (token.startsWith("(?"))
      return token.replace(/^\(\?P=(\w+)\)/, "\\k<$1>").replace("(?P<", "(?<");
    if (/^\{./.test(token)) return token.replace("{,", "{0,");
    if (!/^\[./s.test(token)) return /^[\\{}\]]/.test(token) ? patternAtom(token) : token;
    const [, negation, members] = /^\[(\^?)(.*)\]$/s.exec(token);
    const range = (whole, low, high) =>
      low ? `${patternAtom(low)}-${patternAtom(high)}` : patternAtom(whole);
    return `[${negation}${members.replace(CLASS_MEMBER, range)}]`;
  }
  const source = pattern.slice(prefix.length).replace(PATTERN_TOKEN, translate);
  try {
    return new RegExp(source, `v${sticky}${flags.includes("i") ? "i" : ""}`);
  } catch {
    return fail("a pattern cannot be compiled");
  }
}

// ---- Formats

function isCidr(s) {
  const [, address = "", length] = /^([^/]*)\/([^/]+)$/.exec(s) ?? [];
  if (isIPv4(address)) return /^(0|[1-9]\d?)$/.test(length) && Number(length) <= 32;
  if (!isAddress(address) || new RegExp(`[${SPACE}]`).test(length)) return false;
  if (works(() => int(length))) return within(int(length), [0, 128]);
  return isAddress(length) && !isIPv4(length) && /^(1*0*|0*1*)$/.test(addressBits(length));
}

const MAC =
  /^(H{1,2}([:-])H{1,2}(\2H{1,2}){4}|H{1,4}([:.-])H{1,4}\4H{1,4}|H{5,6}[:-]H{5,6}|H{11,12})\n?$/;
const isMac = (s) => !s.includes("H") && MAC.test(s.replace(/[\da-f]/gi, "H"));

const ISO_8601 =
  /^(\d{4})(?:(-\d\d?|\d\d(?!$))(?:(-\d\d?|\d\d)(?:[ T](\d\d)(:?\d\d)?(?:(:?\d\d?)(?:[.,]\d+)?)?(?:Z|[-+](\d\d):?(\d\d)?)?)?)?)?$/;

function isTime(s) {
  const match = ISO_8601.exec(s.replace(/\n$/, ""));
  if (!match) return false;
  const numbers = match.slice(1).map((part) => part && Number(part.replace(/[-:]/, "")));
  const [year, month = 1, day = 1, hour = 0, minute = 0, second = 0, hoursOff = 0, minutesOff = 0] =
    numbers;
  // The calendar repeats every 400 years, and Date misreads years below 100.
  const days = new Date(Date.UTC(2000 + (year % 400), month, 0)).getUTCDate();
  const isDate = year >= 1 && within(month, [1, 12]) && within(day, [1, days]);
  return isDate && hour < 24 && minute < 60 && second < 60 && hoursOff * 60 + minutesOff < 24 * 60;
}

function isDnsName(s) {
  const name = s.replace(/\.$/, "");
  const labels = name.split(".");
  if (name !== s && labels.length > 1 && /^\d+\n?$/.test(labels.at(-1))) return false;
  return (
    name.length <= 255 && labels.every((label) => /^(?!-)[a-z\d-]{1,63}\n?(?<!-)$/.test(label))
  );
}

function isCron(s) {
  if (/^@(midnight|hourly|daily|weekly|monthly|yearly|annually)$/i.test(s)) return true;
  const fields = words(s);
  const exceeds = (most, i) =>
    fields[i].split(",").some((item) => /^\d{1,9}$/.test(item) && Number(item) > most);
  return within(fields.length, [5, 7]) && ![59, 23, 31, 12, 7].some(exceeds);
}

const AREAS =
  words(`Africa America Antarctica Arctic Asia Atlantic Australia Brazil Canada Chile Etc
  Europe Indian Mexico Pacific SystemV US posix right`);
const isTimezone = (s) =>
  compilePattern(`\\A([\\w+-]+|(${AREAS.join("|")})(/[\\w+-]+)+)\\Z`, "").test(s);

const stringThat = (test) => (v) => isString(v) && test(v);
const emptyOr = (test) => (v) => isEmpty(v) || (isString(v) && test(v));
const FORMATS = {
  number: (v) => works(() => num(v)),
  ip_addr: stringThat(isAddress),
  net_cidr: stringThat(isCidr),
  ip_or_cidr: stringThat((s) => isAddress(s) || isCidr(s)),
  mac_addr: stringThat(isMac),
  iso_8601: stringThat(isTime),
  expiration: emptyOr((s) => isTime(trim(s))),
  dns_name: emptyOr(isDnsName),
  rel_dns_name: emptyOr((s) => isDnsName(s) && s.length <= 252 && !s.endsWith(".")),
  dns_domain: emptyOr((s) => isDnsName(s) && s.endsWith(".")),
  json_string: emptyOr((s) => works(() => parse(s))),
  cron_expression: emptyOr(isCron),
  timezone: emptyOr(isTimezone),
};

// ---- Secrets: a Secret may stand for any value, also inside a list or a map.

class Secret {
  constructor(value) {
    this.value = value;
  }
}
const holdsSecret = (v) =>
  v instanceof Secret || (isCollection(v) && [...v.values()].some(holdsSecret));
const conceal = (v) => (present(v) ? new Secret(reveal(v)) : v);
const reveal = (v) => (v instanceof Secret ? v.value : mapMembers(v, reveal));
const mask = (v) => (v instanceof Secret ? "******" : mapMembers(v, mask));

// ---- Expressions

// Where an expression is evaluated: the current member of each group, and the results of `use`.
class Scope {
  constructor(run, members = new Map()) {
    Object.assign(this, { run, members, kept: new Map() });
  }

  inside(group, member) {
    return new Scope(this.run, new Map(this.members).set(group, member));
  }

  locate(address) {
    const path = address.split("/");
    const current = (i) => this.members.get(path.slice(0, i).join("/"));
    return path.map((name, i) => (name === "*" ? (current(i) ?? name) : name)).join("/");
  }

  answer(address) {
    return this.run.answers.get(this.locate(address)) ?? fail(`${address} has no answer`);
  }

  // The value with its secrets in the open, for a decision or for the cloud.
  plain(expression) {
    return reveal(this.evaluate(expression)) ?? null;
  }

  // Whether the `when` of a step, a wait or an output holds.
  allows(owner) {
    return !owner.has("when") || boolean(this.plain(owner.get("when")));
  }

  evaluate(expression) {
    if (!isMap(expression) || !expression.has("$op")) {
      const v = mapMembers(expression, (member) => this.evaluate(member));
      return isList(v) ? v.filter(present) : isMap(v) ? presentEntries(v) : v;
    }
    const name = expression.get("$op");
    const result = OPERATIONS[name].compute(this, expression.get("args"));
    if (!UNTYPED.includes(name)) {
      const written = expression.get("type");
      const type = isInteger(written) ? this.run.plan.get("value_types")[written] : written;
      need(fits(reveal(result), type), `the result of ${name} does not fit its type`);
    }
    return expression.get("secret") ? conceal(result) : result;
  }
}

// An operation that evaluates its own arguments. `arity` is a number or [least, most]; `styles`
// are what the last of the required arguments may be.
const lazy = (arity, compute, styles) => ({ arity: [arity].flat(), compute, styles });

// An operation on values, with the scope as `this`. Absent is null, except at the index `sees`.
function eager(arity, compute, { styles, sees } = {}) {
  function apply(scope, args) {
    const values = args.map((arg, i) =>
      i === sees ? scope.evaluate(arg) : (scope.evaluate(arg) ?? null),
    );
    return values.some(holdsSecret)
      ? conceal(compute.apply(scope, reveal(values)))
      : compute.apply(scope, values);
  }
  return lazy(arity, apply, styles);
}

const found = (v, what) => (present(v) ? v : fail(`${what} is missing`));
const entryOf = (v, key) => (isMap(v) ? v.get(key) : undefined);

const UNTYPED = ["use", "map", "number", "omit"];
const OPERATIONS = {
  use: lazy(1, (scope, [n]) => {
    if (!scope.kept.has(n)) scope.kept.set(n, scope.evaluate(scope.run.plan.get("values")[n]));
    return scope.kept.get(n);
  }),
  map: lazy([1, Infinity], (scope, args) =>
    presentEntries(args.map(([k, v]) => [scope.plain(k), scope.evaluate(v)])),
  ),
  number: eager(1, Number, { styles: ["NaN", "Infinity", "-Infinity"] }),
  omit: lazy(0, () => undefined),
  fail: lazy(1, (scope, [message]) => fail(scope.plain(message))),
  if: lazy(3, (scope, [c, a, b]) => scope.evaluate(boolean(scope.plain(c)) ? a : b)),
  otherwise: lazy(2, (scope, [a, b]) => {
    const v = scope.evaluate(a);
    return present(v) ? v : scope.evaluate(b);
  }),
  not: lazy(1, (scope, [c]) => !boolean(scope.plain(c))),
  and: lazy([1, Infinity], (scope, args) => args.every((c) => boolean(scope.plain(c)))),
  or: lazy([1, Infinity], (scope, args) => args.some((c) => boolean(scope.plain(c)))),
  equals: eager(2, equal),
  expect: eager(2, (v, kind) => ({ string, boolean })[kind](v), { styles: ["string", "boolean"] }),
  secret: lazy(1, (scope, [v]) => conceal(scope.evaluate(v))),
  conform: eager(3, conform, { styles: ["property", "parameter", "argument", "aws"], sees: 0 }),

  input: lazy(1, (scope, [key]) => scope.run.inputs.get(scope.plain(key))),
  ref: eager(1, function (address) {
    return this.answer(address).get("ref") ?? fail(`the ref of ${address} is missing`);
  }),
  attr: eager(2, function (address, name) {
    return found(entryOf(this.answer(address).get("attributes"), name), `${name} of ${address}`);
  }),
  stack: eager(2, function (address, name) {
    return found(this.answer(address).get(name), name);
  }),
  external: eager(2, function (kind, key) {
    const written = isMap(key) ? [...key.values()].map(text).join("/") : text(key);
    return found(
      ["", "external", kind, written].reduce(entryOf, this.run.cloud),
      `an external ${kind}`,
    );
  }),
  member: eager(1, function (group) {
    return found(this.members.get(group), `the current member of ${group}`);
  }),
  each: lazy(2, (scope, [address, v]) => {
    const group = scope.plain(address);
    const members = scope.run.members.get(scope.locate(group)) ?? fail(`${group} is not open`);
    return members.map((member) => scope.inside(group, member).evaluate(v) ?? null);
  }),

  select: eager(
    [3, 4],
    (v, path, style, ...fallback) => {
      const result = select(v, path, style);
      return !present(result) && fallback.length ? fallback[0] : found(result, "what is selected");
    },
    { styles: ["exact", "digits", "aws"], sees: 3 },
  ),
  pick: eager(2, pick),

  text: eager(1, scalarText),
  json: eager(1, (v) => json(collection(v))),
  base64: eager(1, (v) =>
    Buffer.from(scalarText(scalar(v)).replace(/\p{Cs}/gu, "?")).toString("base64"),
  ),
  digest: eager(2, digest),
  substitute: eager(3, (v, old, fresh) => substitute(v, string(old), string(fresh))),
  join: eager(3, join, { styles: ["strings", "json", "aws"] }),
  split: eager([2, 3], split),
  replace: eager(3, replace, { styles: ["json", "scalars", "strict", "nonempty"] }),
  url: eager(1, url),
  cidr: eager(3, cidr),

  length: eager(1, (v) => BigInt(list(v).length)),
  keys: eager(1, (v) => [...map(v).keys()]),
  zip: eager(
    2,
    (keys, values) =>
      new Map(
        list(keys)
          .map(string)
          .slice(0, list(values).length)
          .map((k, i) => [k, values[i]]),
      ),
  ),
  without_nulls: eager(1, (v) => new Map([...map(v)].filter(([, member]) => member !== null))),
  merge: eager(
    1,
    (maps) =>
      new Map(list(maps === "" ? [] : maps).flatMap((m) => (m === null ? [] : [...map(m)]))),
  ),
  concat: eager(2, concat),
  filter: eager(2, filter),
  contains: eager(2, (item, c) =>
    isString(c) ? item === "" || cutAt(c, string(item)).length > 1 : includes(list(c), item),
  ),
  names: eager(2, names),
  removed: eager(1, removed),
  rename: eager(2, rename),
  repeat: eager(3, repeat, { styles: ["product", "product_of_keys", "zip"] }),
  pairs: eager(3, pairs),
};

// ---- Versions, and damaged plans

// Turns a flat list of steps into a tree of {address, step, children}, and indexes it by address.
function nest(steps, address, index) {
  const open = [{ address, children: [] }];
  for (const step of list(steps)) {
    const [parent, own, kind] = [open.at(-1), string(map(step).get("address")), step.get("kind")];
    if (kind === "end") {
      need(open.length > 1 && open.pop().address === own, `${own} ends without a start`);
      continue;
    }
    need(kind === "resource" || kind === "start", `${own} is of an unknown kind`);
    need(own && own.replace(/\/?[^/]+$/, "") === parent.address, `${own} is outside its stack`);
    need(!index.has(own), `${own} is there twice`);
    need(!parent.step?.has("body"), `${own} stands beside a body`);
    need(step.has("members") === step.has("body"), `${own} needs both members and a body`);
    const node = { address: own, step, children: [] };
    index.set(own, node);
    parent.children.push(node);
    if (kind === "start") open.push(node);
    if (step.has("body")) {
      node.children = nest(step.get("body"), own, index);
      const isOneStep = node.children.length === 1 && node.children[0].address === `${own}/*`;
      need(kind === "start" && isOneStep, `the body of ${own} is not one step named *`);
    }
  }
  need(open.length === 1, "a start has no end");
  return open[0].children;
}

function checkType(type) {
  if (isString(type)) return need(SIMPLE_TYPES.has(type), "a type is unknown");
  if (map(type).has("id")) return string(type.get("id"));
  if (type.has("union")) return list(type.get("union")).forEach(checkType);
  if (type.has("list") || type.has("map")) return checkType(type.get("list") ?? type.get("map"));
  return map(type.get("record")).forEach(checkType);
}

function checkSchema(schema) {
  const checkName = (type) =>
    need(isString(type) && Object.hasOwn(CONVERSIONS, type), "a schema has no known type");
  const all = (key) => list(schema.get(key) ?? []);
  const members = (key) => [...map(schema.get(key) ?? new Map()).values()];
  [map(schema).get("type"), ...all("shapes")].forEach(checkName);
  need(schema.get("default") !== null, "a default is null");
  [schema.get("items"), schema.get("values"), ...members("fields")]
    .filter(present)
    .forEach(checkSchema);
  [
    ...all("exactly_one"),
    ...all("at_least_one"),
    ...members("excludes"),
    ...members("needs"),
  ].forEach(list);
  for (const move of all("moves")) [map(move).get("to"), ...list(move.get("from"))].forEach(string);
  for (const constraint of all("constraints")) {
    const kinds = Object.keys(CONSTRAINTS).filter((kind) => map(constraint).has(kind));
    need(kinds.length === 1, "a constraint is not of one known kind");
    (["pattern", "search", "format"].includes(kinds[0]) ? string : list)(constraint.get(kinds[0]));
  }
}

// Checks the whole plan, and returns the root of its tree of steps.
function load(plan, constants) {
  need(entryOf(plan, "format") === "heatc-plan", "this is not a plan");
  need(/^1\.\d+$/.test(string(plan.get("format_version"))), "the format's version is unknown");
  need(["heat", "aws"].includes(plan.get("target")), "the target is unknown");
  const [listed, values, types] = ["operations", "values", "value_types"].map((key) =>
    list(plan.get(key)),
  );
  const [inputs, outputs] = ["inputs", "outputs", "resource_types"].map((key) =>
    map(plan.get(key)),
  );
  for (const name of listed)
    need(Object.hasOwn(OPERATIONS, string(name)), `this executor lacks ${name}`);
  types.forEach(checkType);

  const root = { address: "", step: new Map([["checks", list(plan.get("checks"))]]) };
  const index = new Map([["", root]]);
  root.children = nest(plan.get("steps"), "", index);

  function check(expression, usable = values.length) {
    if (!isMap(expression) || !expression.has("$op")) {
      return isCollection(expression) && expression.forEach((member) => check(member, usable));
    }
    const [name, args, type] = [
      string(expression.get("$op")),
      list(expression.get("args")),
      expression.get("type"),
    ];
    need(listed.includes(name), `${name} is not listed in operations`);
    const { arity, styles } = OPERATIONS[name];
    need(
      within(args.length, [arity[0], arity.at(-1)]),
      `${name} has the wrong number of arguments`,
    );
    need(!styles || styles.includes(args[arity[0] - 1]), `${name} has an unknown style`);
    if (isInteger(type)) need(type in types, "a type's index is out of range");
    else if (!UNTYPED.includes(name)) checkType(type);
    check(args, usable);

    const subject = () => string(constants.plain(args[0]));
    if (name === "use") need(within(integer(args[0]), [0, usable - 1]), "a use is out of range");
    if (name === "map")
      args.forEach((pair) =>
        need(list(pair).length === 2 && isString(constants.plain(pair[0])), "a pair is damaged"),
      );
    if (name === "conform") checkSchema(constants.plain(args[1]));
    if (name === "input") need(inputs.has(subject()), `there is no input ${subject()}`);
    if (["ref", "attr", "stack"].includes(name))
      need(index.has(subject()), `there is no step ${subject()}`);
    if (["member", "each"].includes(name))
      need(index.get(subject())?.step.has("body"), `${subject()} has no body`);
  }
  const checkKeys = (owner, ...keys) => keys.forEach((key) => check(map(owner).get(key)));

  values.forEach((expression, n) => check(expression, n));
  check(plan.get("checks"));
  for (const input of inputs.values()) {
    checkKeys(input, "schema", "default", "value");
    checkSchema(constants.plain(input.get("schema")));
    need(
      ["parameter", "parameter_defaults"].includes(input.get("source")),
      "an input's source is unknown",
    );
  }
  for (const output of outputs.values()) {
    checkKeys(output, "value", "when", "export");
    need(output.has("value"), "an output has no value");
  }
  for (const { children } of index.values()) {
    const siblings = new Set(children.map((child) => child.address));
    for (const { address, step } of children) {
      string(step.get("type"));
      map(step.get("properties"));
      [
        ...list(step.get("checks") ?? []),
        ...map(step.get("policies") ?? new Map()).values(),
      ].forEach((e) => check(e));
      checkKeys(step, "properties", "when", "metadata", "external_id", "members");
      for (const wait of list(step.get("after"))) {
        checkKeys(wait, "when");
        need(
          siblings.has(wait.get("address")),
          `${address} waits for a step that is not in its stack`,
        );
      }
    }
  }
  return root;
}

// ---- Inputs and steps

class Run {
  inputs = new Map();
  answers = new Map(); // by address, in the order in which they were taken
  members = new Map(); // of each open group
  resources = new Map();
  outputs = new Map();
  failed = new Map(); // the messages, by address
  outputErrors = new Map();
  skipped = [];
  notStarted = [];
  scope = new Scope(this);

  constructor(plan, cloud) {
    Object.assign(this, { plan, cloud });
  }

  bind(given) {
    const declared = this.plan.get("inputs");
    for (const key of map(given).keys()) need(declared.has(key), `there is no input ${key}`);
    const rules = this.plan.get("target") === "aws" ? "aws" : "parameter";
    for (const [key, input] of declared) {
      const constant = (name) => this.scope.plain(input.get(name));
      let v =
        given.get(key) ??
        constant("value") ??
        constant("default") ??
        fail(`the input ${key} has no value`);
      if (input.get("source") === "parameter") {
        const failure = failureOf(() => (v = conform(v, constant("schema"), rules)));
        need(!failure, `the input ${key} does not conform: ${failure?.message}`);
      }
      this.inputs.set(key, input.get("secret") ? conceal(v) : v);
    }
  }

  // The one place that talks to the cloud. A real one would send the request.
  ask(address, _request) {
    const answer = map(this.cloud.get(address) ?? new Map());
    need((answer.get("error") ?? null) === null, "the cloud refused the step");
    return answer;
  }

  // Runs a step, or a stack with all that it holds. Returns whether it is done.
  perform(node, scope) {
    const address = scope.locate(node.address);
    let tasks;
    const failure = failureOf(() => {
      this.start(node.step, address, scope);
      tasks = this.open(node, address, scope);
    });
    if (!failure) return this.drain(tasks);
    this.answers.delete(address);
    scope.kept.clear(); // What is kept may have been read from that answer.
    this.abandon(node, scope, failure);
    return false;
  }

  start(step, address, scope) {
    const evaluated = (key) => scope.plain(step.get(key));
    evaluated("checks");
    const properties = scope.evaluate(step.get("properties") ?? new Map());
    const request = {
      type: step.get("type"),
      properties: map(reveal(properties)),
      metadata: map(evaluated("metadata") ?? new Map()),
      policies: evaluated("policies"),
    };
    if (step.has("external_id")) {
      const id = scalar(evaluated("external_id"));
      request.externalId = isEmpty(id) ? fail("the external id is empty") : text(id);
    }
    this.answers.set(address, this.ask(address, request));
    if (step.get("kind") === "resource" && !step.has("external_id")) {
      this.resources.set(address, new Map(Object.entries({ type: request.type, properties })));
    }
  }

  // Decides which steps of a stack exist and what each waits for. Returns them in a workable order.
  open(stack, address, scope) {
    let tasks = stack.children.map((node) => ({ node, scope }));
    let members;
    if (stack.step.has("members")) {
      members = list(scope.plain(stack.step.get("members"))).map(string);
      need(new Set(members).size === members.length, "a member's name is repeated");
      need(!members.some((name) => name.includes("/")), "a member's name holds a slash");
      tasks = members.map((name) => ({
        node: stack.children[0],
        scope: scope.inside(stack.address, name),
      }));
    }
    const byAddress = new Map(tasks.map((task) => [task.scope.locate(task.node.address), task]));
    for (const task of tasks)
      task.failure = failureOf(() => (task.skipped = !task.scope.allows(task.node.step)));
    for (const task of tasks) {
      task.waits = [];
      if (task.skipped || task.failure) continue;
      const target = (wait) => byAddress.get(task.scope.locate(wait.get("address")));
      const counts = (wait) => !target(wait).skipped && task.scope.allows(wait);
      task.failure = failureOf(
        () => (task.waits = task.node.step.get("after").filter(counts).map(target)),
      );
    }

    const [seen, ordered] = [new Set(), new Set()];
    const pending = tasks.toReversed();
    while (pending.length) {
      const task = pending.at(-1);
      const before = task.waits.filter((other) => !ordered.has(other));
      if (before.length === 0) ordered.add(pending.pop());
      else if (seen.has(task)) fail("the steps wait for each other in a cycle");
      else pending.push(...before);
      seen.add(task);
    }
    if (members) this.members.set(address, members);
    return ordered;
  }

  drain(tasks) {
    for (const task of tasks) {
      const { node, scope } = task;
      if (task.skipped) this.skipped.push(scope.locate(node.address));
      else if (task.failure || !task.waits.every((other) => other.done))
        this.abandon(node, scope, task.failure);
      else task.done = this.perform(node, scope);
    }
    return [...tasks].every((task) => task.done || task.skipped);
  }

  // Records a step as failed, or else as not started, and all that it holds as not started.
  abandon(node, scope, failure) {
    if (failure) this.failed.set(scope.locate(node.address), failure.message);
    else this.notStarted.push(scope.locate(node.address));
    for (const child of node.children) this.abandon(child, scope);
  }

  publish() {
    for (const [name, output] of this.plan.get("outputs")) {
      const failure = failureOf(() => {
        if (!this.scope.allows(output)) return;
        this.outputs.set(name, this.scope.evaluate(output.get("value")) ?? null);
      });
      if (failure) this.outputErrors.set(name, failure.message);
    }
  }

  get messages() {
    return [
      ...[...this.failed].map(([address, message]) => `step "${address}": ${message}`),
      ...[...this.outputErrors].map(([name, message]) => `output "${name}": ${message}`),
    ];
  }

  result({ showSecrets = false } = {}) {
    const result = {
      resources: this.resources,
      outputs: this.outputs,
      failed: [...this.failed.keys()],
      output_errors: [...this.outputErrors.keys()],
      not_started: this.notStarted,
      skipped: this.skipped,
    };
    return (showSecrets ? reveal : mask)(new Map(Object.entries(result)));
  }
}

// Runs a plan, or throws a Refusal before anything starts. The arguments are values from `parse`.
export function execute(plan, cloud, inputs = new Map()) {
  const run = new Run(plan, cloud);
  let root;
  const failure = failureOf(() => {
    need(isMap(cloud) && isMap(inputs), "the cloud's answers and the inputs must be objects");
    root = load(plan, run.scope);
    run.bind(inputs);
  });
  if (failure) throw new Refusal(failure.message);
  run.perform(root, run.scope);
  run.publish();
  return run;
}

// ---- The command

function read(path) {
  try {
    return parse(readFileSync(path, "utf8"));
  } catch (error) {
    throw new Refusal(`${path}: ${error.message}`);
  }
}

function main(args) {
  const paths = args.filter((arg) => arg !== "--show-secrets");
  if (paths.length < 2 || paths.length > 3) {
    console.error("usage: node executor.mjs PLAN CLOUD [INPUTS] [--show-secrets]");
    return 2;
  }
  try {
    const run = execute(...paths.map(read));
    const result = json(run.result({ showSecrets: paths.length < args.length }));
    console.log(escapeUnits(result, /\p{Cs}/gu)); // UTF-8 cannot hold a lone surrogate.
    for (const message of run.messages) console.error(message);
    return run.messages.length ? 1 : 0;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`refused: ${error.message}`);
    return 2;
  }
}

const script = process.argv[1] ?? "";
if (existsSync(script) && realpathSync(script) === fileURLToPath(import.meta.url)) {
  process.exitCode = main(process.argv.slice(2));
}
