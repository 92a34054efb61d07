// npm install bull, then: REDIS_URL=redis://localhost:6379 node bull-consumer.js
const Queue = require('bull');
const queue = new Queue(process.env.JOBWHEEL_QUEUE_NAME || 'scraped-jobs', process.env.REDIS_URL);
const postings = new Map(); // Stands for your table.
queue.process(async ({ data: posting }) => {
  const key = `${posting.platform}:${posting.externalId}`;
  if (postings.get(key)?.version >= posting.version) return; // A posting may come twice, or late.
  postings.set(key, posting);
  console.log(`${posting.status} ${key} ${posting.title}`);
});
