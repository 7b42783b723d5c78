// The TypeScript SDK's client signs in, rolls, loses its access token and rolls again.
// It prints the address of the sign-in page, and reads the address that the browser was sent to.
import { createInterface } from "node:readline";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const kept = {};
const redirectUrl = "https://chat.example/callback";
const authProvider = {
  redirectUrl,
  clientMetadata: { client_name: "TypeScript", redirect_uris: [redirectUrl] },
  clientInformation: () => kept.client,
  saveClientInformation: (client) => (kept.client = client),
  tokens: () => kept.tokens,
  saveTokens: (tokens) => (kept.tokens = tokens),
  codeVerifier: () => kept.verifier,
  saveCodeVerifier: (verifier) => (kept.verifier = verifier),
  redirectToAuthorization: (url) => console.log(url.href),
};
const transport = () => new StreamableHTTPClientTransport(new URL(process.argv[2]), { authProvider });
const newClient = () => new Client({ name: "test", version: "1" });

const first = transport();
try {
  await newClient().connect(first);
} catch (error) {
  if (!(error instanceof UnauthorizedError)) throw error;
}
for await (const line of createInterface({ input: process.stdin })) {
  await first.finishAuth(new URL(line).searchParams.get("code"));
}

const client = newClient();
await client.connect(transport());
const roll = async (dice) => (await client.callTool({ name: "roll_dice", arguments: { dice } })).structuredContent;
const before = await roll("d6+100");
const spent = kept.tokens.refresh_token;
kept.tokens.access_token = "rka_lost";
const after = await roll("d6+200");
console.log(JSON.stringify({ before, after, rotated: kept.tokens.refresh_token !== spent }));
await client.close();
