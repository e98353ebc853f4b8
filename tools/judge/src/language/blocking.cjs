// Node queues what a full pipe does not accept, and `process.exit()` discards that queue. A
// blocking pipe needs no queue.
for (const stream of [process.stdout, process.stderr]) {
    stream._handle?.setBlocking?.(true);
}
