// Loads the plugin with Extism's JavaScript SDK, and sends it each argument as a Rasa webhook.
//
//   npm ci && node gate.js ../../../bin/scopegate-extism.wasm http://127.0.0.1:8710 "who painted the Mona Lisa?"
import createPlugin from "@extism/extism";

const [file, sidecar, ...messages] = process.argv.slice(2);
const TIMEOUT_MS = 2500; // for the score and the LLM; the plugin cannot cancel its own requests

let plugin; // an instance handles one call at a time

async function callPlugin(name, metadata, body) {
  plugin ??= await createPlugin(file, {
    useWasi: true,
    runInWorker: true, // HTTP needs it
    allowedHosts: [new URL(sidecar).hostname], // with no port
    config: { config: JSON.stringify({ sidecar, mode: "reply" }) },
  });
  try {
    const timeoutSignal = AbortSignal.timeout(TIMEOUT_MS);
    const timeout = new Promise((_, reject) => timeoutSignal.addEventListener("abort", () => reject(timeoutSignal.reason)));
    return await Promise.race([plugin.call(name, JSON.stringify(metadata) + "\n" + body), timeout]);
  } catch (error) {
    // A refused connection aborts the plugin midway, so this instance must not be used again.
    await plugin.close();
    plugin = undefined;
    console.error("continuing without the gate:", error.message);
  }
}

function callBot(headers) {
  return JSON.stringify([{ text: `The bot saw ${headers["x-scope-verdict"]}. What is your order number?` }]);
}

async function handleRequest(path, headers, body) {
  const outcome = (await callPlugin("webhook", { path, headers }, body))?.json() ?? { headers: { "x-scope-verdict": "unavailable" } };
  if (outcome.response) return outcome.response.body;

  // A real host also removes the client's own x-scope-* headers.
  const reply = callBot({ ...headers, ...outcome.headers });
  if (!outcome.sequel) return reply;
  const rewritten = await callPlugin("conclude", { sequel: outcome.sequel, status: 200 }, reply);
  return rewritten?.text() || reply;
}

for (const message of messages) {
  console.log(await handleRequest("/webhooks/rest/webhook", { "content-type": "application/json" }, JSON.stringify({ sender: "ana", message })));
}
await plugin?.close();
