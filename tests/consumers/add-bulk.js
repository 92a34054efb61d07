// The replay benchmark's peer: node add-bulk.js REDIS_URL QUEUE FILE
// Adds the file's JSON lines with Bull's addBulk, 500 at a time, and prints the seconds that the adding alone took.
'use strict';

const fs = require('node:fs');
const Bull = require('bull');

const [url, name, file] = process.argv.slice(2);
const opts = { removeOnComplete: true, removeOnFail: true };
const jobs = fs
  .readFileSync(file, 'utf8')
  .split('\n')
  .filter(Boolean)
  .map((line) => ({ data: JSON.parse(line), opts }));

async function main() {
  const queue = new Bull(name, url);
  await queue.isReady();
  await queue.getWaitingCount();
  const start = performance.now();
  for (let first = 0; first < jobs.length; first += 500) {
    await queue.addBulk(jobs.slice(first, first + 500));
  }
  console.log((performance.now() - start) / 1000);
  await queue.close();
}

main();
