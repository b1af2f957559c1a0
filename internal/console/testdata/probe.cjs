// Runs a bundle of web/console/testing/probe.ts with a page's settings: node probe.cjs BUNDLE SETTINGS
const { createInterface } = require("node:readline");

const [bundle, settings] = process.argv.slice(2);
globalThis.document = { getElementById: () => ({ textContent: settings }) };
const { answer } = require(bundle);

createInterface({ input: process.stdin }).on("line", async (line) => console.log(await answer(line)));
