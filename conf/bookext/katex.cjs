// @ts-check
// Answers each line of JSON, [[latex, isDisplayed, output], …], with a line that holds {html} or
// {error} for each formula.
const katex = require(process.argv[2]);
const { createInterface } = require("node:readline");

/** @param {[string, boolean, string]} formula */
function typeset([latex, displayMode, output]) {
  try {
    const options = { displayMode, output, throwOnError: true, strict: "error" };
    return { html: katex.renderToString(latex, options) };
  } catch (error) {
    return { error: String(error) };
  }
}

createInterface({ input: process.stdin }).on("line", (line) => {
  process.stdout.write(`${JSON.stringify(JSON.parse(line).map(typeset))}\n`);
});
