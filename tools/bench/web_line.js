// A slow line to a server on the loopback address. It prints the size of all that it passes on.
//   node web_line.js PORT MEGABITS_PER_SECOND
const { connect, createServer } = require("node:net");
const { Transform } = require("node:stream");

const [port, megabits] = process.argv.slice(2).map(Number);
// A timer is always a little late, which must not slow the line.
const CATCH_UP_MS = 10;

// Every connection shares the line.
let freeAt = 0;

function slowly() {
  return new Transform({
    transform(chunk, _, done) {
      const now = performance.now();
      freeAt = Math.max(freeAt, now - CATCH_UP_MS) + (chunk.length * 8) / (megabits * 1000);
      setTimeout(() => {
        console.log(`sent ${chunk.length}`);
        done(null, chunk);
      }, freeAt - now);
    },
  });
}

const line = createServer((browser) => {
  const server = connect(port, "127.0.0.1");
  browser.pipe(server).pipe(slowly()).pipe(browser);
  browser.on("error", () => server.destroy());
  server.on("error", () => browser.destroy());
});
line.listen(0, "127.0.0.1", () => console.log(`port ${line.address().port}`));
