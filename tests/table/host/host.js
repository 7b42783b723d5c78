// A chat client in miniature: the official MCP client, and the official Apps bridge to a sandboxed frame.
// Its messages reach a real `rulekeeper` on stdio through `window.toServer`, which the test provides.

import { Client } from "@modelcontextprotocol/client";
import {
  AppBridge,
  PostMessageTransport,
  RESOURCE_MIME_TYPE,
  getToolUiResourceUri,
} from "@modelcontextprotocol/ext-apps/app-bridge";

const EVERYTHING = { serverTools: {}, message: { text: {} }, updateModelContext: { text: {} } };
const NO_NETWORK = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'">`;

const transport = {
  async start() {},
  async close() {},
  async send(message) {
    const answer = await window.toServer(message);
    if (answer) transport.onmessage(answer);
  },
};
const capabilities = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [RESOURCE_MIME_TYPE] } } };
const client = new Client({ name: "test-host", version: "1" }, { capabilities });
const connected = client.connect(transport);

window.heard = { messages: [], contexts: [] };

const without = (fields, result) =>
  Object.fromEntries(Object.entries(result).filter(([field]) => !fields.includes(field)));
const refuse = async () => {
  throw new Error("This host does not do that.");
};

/** `offers` is what the host declares, and `takes` what it does. It loses its first `loses` replies to presses. */
async function showCard(uri, args, result, host) {
  let { offers = EVERYTHING, takes = offers, theme = "light", strips = [], loses = 0 } = host;
  const passed = (whole) => without(strips, whole);
  const [resource] = (await client.readResource({ uri })).contents;
  if (resource.mimeType !== RESOURCE_MIME_TYPE) throw new Error(`${uri} is no app`);
  const frame = document.createElement("iframe");
  frame.sandbox = "allow-scripts";
  frame.style = "display: block; width: 100%; height: 0; border: 0; margin-bottom: 12px";
  document.body.append(frame);

  const bridge = new AppBridge(null, { name: "test-host", version: "1" }, offers, {
    hostContext: { theme },
  });
  const hear =
    (list) =>
    async ({ content }) => (list.push(content[0].text), {});
  bridge.onmessage = takes.message ? hear(window.heard.messages) : refuse;
  bridge.onupdatemodelcontext = takes.updateModelContext ? hear(window.heard.contexts) : refuse;
  bridge.oncalltool = async (call) => {
    if (!takes.serverTools) return refuse();
    const answer = await client.callTool(call);
    return call.name !== "get_state" && loses-- > 0 ? refuse() : passed(answer);
  };
  bridge.onsizechange = ({ height }) => (frame.style.height = `${height}px`);
  const initialized = new Promise((resolve) => (bridge.oninitialized = resolve));
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  frame.srcdoc = resource.text.replace("<head>", `<head>${NO_NETWORK}`);
  await initialized;
  await bridge.sendToolInput({ arguments: args });
  await bridge.sendToolResult(passed(result));
  window.bridge = bridge;
}

/** A call by the model, with the card that its tool names. */
window.narrate = async (name, args, host) => {
  await connected;
  const { tools } = await client.listTools();
  const uri = getToolUiResourceUri(tools.find((tool) => tool.name === name));
  const result = await client.callTool({ name, arguments: args });
  window.showAgain = () => showCard(uri, args, result, host);
  if (uri) await showAgain();
  return result;
};
