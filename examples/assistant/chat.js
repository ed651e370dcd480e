// Sends each argument as a new conversation with the official OpenAI client, and prints the reply.
// The client reads the address from OPENAI_BASE_URL. The prompt and the help pages are model-written.
import { readFileSync } from "node:fs";
import OpenAI from "openai";

const client = new OpenAI({ apiKey: process.env.OPENAI_API_KEY ?? "unused" });
const systemPrompt = readFileSync(new URL("prompt.md", import.meta.url), "utf8");

for (const message of process.argv.slice(2)) {
  const completion = await client.chat.completions.create({
    model: "example",
    messages: [
      { role: "system", content: systemPrompt },
      { role: "user", content: message },
    ],
  });
  console.log(`user:  ${message}\nreply: ${completion.choices[0].message.content}\n`);
}
