// Checks the paragraphs in a file of `tutor mark` cases with Harper.
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const linter = new LocalLinter({ binary });
for (const line of readFileSync(process.argv[2], "utf8").split("\n")) {
  console.log((await linter.lint(JSON.parse(line).answer, { language: "plaintext" })).length);
}
