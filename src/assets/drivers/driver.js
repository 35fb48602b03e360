"use strict";
const fs = require("fs");
const path = require("path");
const vm = require("vm");

const items = fs.readFileSync(0, "utf8").split(/\s+/).filter(Boolean);
const filename = path.join(__dirname, "solution.js");
const own = { exports: {} };
// Run as a script, the solution's declarations are global, and its lines keep their numbers.
Object.assign(globalThis, { require, module: own, exports: own.exports });
vm.runInThisContext(fs.readFileSync(filename, "utf8"), { filename });
const getHint = vm.runInThisContext(
  'typeof getHint === "function" ? getHint : module.exports.getHint || module.exports',
);
const answers = fs.openSync(process.env.ANSWERS, "w");
for (let at = 0; at < items.length; at += 2) {
  fs.writeSync(answers, `${getHint(items[at], items[at + 1])}\n`);
}
