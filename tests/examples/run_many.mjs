// Runs many plans in one process. Reads a list of {plan, cloud, inputs}; prints a list of outcomes.

import { readFileSync } from "node:fs";
import { Refusal, execute, json, parse } from "../../examples/executor.mjs";

function outcome(job) {
  try {
    const run = execute(job.get("plan"), job.get("cloud"), job.get("inputs"));
    return {
      result: run.result({ showSecrets: true }),
      masked: run.result(),
      order: [...run.answers.keys()],
      messages: run.messages,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refused: true, messages: [error.message] };
  }
}

const outcomes = parse(readFileSync(0, "utf8")).map((job) => new Map(Object.entries(outcome(job))));
console.log(json(outcomes).replace(/\p{Cs}/gu, (half) => JSON.stringify(half).slice(1, -1)));
