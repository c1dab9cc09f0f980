// review.js FILE RULES [DEPTH] prints what the command would.

import { readFileSync } from "node:fs";
import { createReviewer } from "kibitz";
import { program } from "./engines.js";

const [file, rules, depth] = process.argv.slice(2);
const reviewer = await createReviewer({ rules, engine: depth && [program, program] });
for (const game of await reviewer.review(readFileSync(file, "utf8"), { depth: Number(depth ?? 0) })) console.log(JSON.stringify(game));
await reviewer.close();
