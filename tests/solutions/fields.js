const words = require("fs").readFileSync("/dev/stdin", "utf8").split(/\s+/);
const blocks = [];
for (let at = 0; words[at] !== "0"; at += 2 + Number(words[at])) {
  const grid = words.slice(at + 2, at + 2 + Number(words[at]));
  const near = (items, index) => items.slice(Math.max(index - 1, 0), index + 2);
  const count = (r, c) => near(grid, r).map((row) => near(row, c)).join("").split("*").length - 1;
  const rows = grid.map((row, r) => [...row].map((cell, c) => (cell === "*" ? cell : count(r, c))).join(""));
  blocks.push(`Field #${blocks.length + 1}:\n${rows.join("\n")}`);
}
console.log(blocks.join("\n\n"));
