// A Node.js bot. Usage: node node_bot.js PORT KEEP_ALIVE_SECONDS
//
// POST /webhooks/rest/webhook replies with the message's id after delay_ms, and fails at its error_stage.
// GET /duplicates lists the ids that arrived more than once. An upgraded connection echoes its input.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const [port, keepAliveSeconds] = process.argv.slice(2).map(Number);
const receivedIds = new Set();
const duplicateIds = [];

async function handleRequest(request, response) {
  if (request.url === "/duplicates") {
    response.end(JSON.stringify(duplicateIds));
    return;
  }
  const { socket } = request;
  const message = await json(request);
  if (receivedIds.has(message.id)) duplicateIds.push(message.id);
  receivedIds.add(message.id);
  await sleep(message.delay_ms);
  if (message.error_stage === "before_response") response.statusCode = 500;
  response.end(JSON.stringify([{ text: message.id }]));
  // Express also destroys the socket when a handler throws after the response headers are sent.
  if (message.error_stage === "after_response") setTimeout(() => socket.destroy(), 5);
}

function handleUpgrade(_request, socket) {
  socket.write("HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
  socket.on("error", () => socket.destroy());
  socket.pipe(socket);
}

const server = createServer({ keepAliveTimeout: 1000 * keepAliveSeconds, keepAliveTimeoutBuffer: 0 });
server.on("request", (request, response) => handleRequest(request, response).catch(() => response.destroy()));
server.on("upgrade", handleUpgrade);
server.listen(port, "127.0.0.1");
