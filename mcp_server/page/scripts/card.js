// The card inside a chat client. It stays in the chat for ever, so it keeps asking how its action stands.

const CARD_KEY = "rulekeeper/card";
const FIELDS_OF_ODDS = ["campaign", "entry", "odds", "tell"];
const FIRST_LOOK_MS = 2000;
const LONGEST_LOOK_MS = 30_000;

const regions = { tray: h("section.felt", { "aria-live": "polite", tabindex: -1, hidden: true }) };
regions.decisions = h("section.stack", { hidden: true });
regions.goOn = h("p", { hidden: true });
regions.notice = h("p.faint", { role: "status", hidden: true });
regions.scene = h("div");
regions.more = h("details", { hidden: true, ontoggle: showScene });

let passesCalls = false;
/** The campaign and the first entry of what is shown. */
let subject = null;
let asksForOdds = false;
let shown = {};
let lastLook = 0;
let lookTimer;
const unnarrated = [];

/** What the card draws comes as a result of its own here, since a host may strip `_meta`. */
async function askForCard(asked) {
  const args = { campaign: subject.campaign, show: "card", ...asked };
  const result = await request("tools/call", { name: "get_state", arguments: args });
  if (result.isError) throw new Error(say("page-not-taken"));
  passesCalls = true;
  return (result.structuredContent ?? JSON.parse(textOf(result))).card;
}

/**
 * Draws the present state, and looks again, ever more rarely, until the action is past.
 * Returns false, with nothing drawn, unless the action reaches as far as the entry `upTo`.
 */
async function look({ wait = FIRST_LOOK_MS, upTo = 0 } = {}) {
  if (!subject) return false;
  clearTimeout(lookTimer);
  const mine = ++lastLook;
  const card = await askForCard({ entry: subject.entry }).catch(() => null);
  if (mine !== lastLook || !(card?.entry?.entry >= upTo)) return false;
  draw(card);
  if (!card.is_past) lookTimer = setTimeout(lookIfIdle, wait, Math.min(1.5 * wait, LONGEST_LOOK_MS));
  return true;
}

function lookIfIdle(wait = FIRST_LOOK_MS) {
  if (document.hidden) return;
  clearTimeout(lookTimer);
  if (document.body.hasAttribute("data-pressing")) lookTimer = setTimeout(lookIfIdle, wait);
  else look({ wait });
}

function hasMoreToDecide() {
  return Boolean(shown.question?.mine || shown.offers?.length);
}

function announce(text) {
  redraw(regions.notice, text, String);
}

function draw(card) {
  if (shown.entry && asksAnew(shown, card)) ignoreTaps();
  if (shown.is_past && !card.is_past) announce(null);
  shown = card;
  speak(shown.language ?? "en");
  const { entry, earlier = [], question, offers } = shown;
  redraw(regions.tray, entry && wholeAction([entry, ...earlier]), entryView);
  const decisions = passesCalls ? { question, offers } : { question: question && { ...question, mine: false } };
  redraw(regions.decisions, decisions, (data) => decisionsView(data, referee));
  if (shown.is_past) {
    unnarrated.length = 0;
    announce(say("page-moved-on"));
  }
  drawGoOn();
  regions.more.hidden = !(shown.has_scene && passesCalls);
  if (!regions.more.open) fill(regions.more, h("summary", say("page-scene-now-phrase")), regions.scene);
  showScene();
}

/** An offer need not be taken, so the player can say that they are through. */
function drawGoOn() {
  const canPass = unnarrated.length > 0 && hasMoreToDecide() && !shown.question?.mine;
  redraw(regions.goOn, canPass || null, () => button("", wakeNarrator, say("page-go-on-phrase")));
}

async function showScene() {
  if (!regions.more.open) return;
  const view = await askForCard().then(
    ({ scene }) => (scene && sceneView(scene)) || h("p.faint", say("page-no-scene")),
    (error) => h("p.problem", error.message),
  );
  fill(regions.scene, view);
}

/** The result goes to the narrator alone. A message, which makes it reply, waits until the player is through. */
async function tellNarrator(pressed, result) {
  const press = { pressed, result: textOf(result) };
  unnarrated.push(press);
  const lines = unnarrated.map((each) => `${say("page-player-pressed-phrase", each)}\n${each.result}`);
  const content = [{ type: "text", text: lines.join("\n\n") }];
  press.isKnown = await accepted("ui/update-model-context", { content });
  if (hasMoreToDecide()) drawGoOn();
  else await wakeNarrator();
}

async function wakeNarrator() {
  const presses = unnarrated.splice(0);
  drawGoOn();
  if (!presses.length) return;
  const values = { pressed: presses.map((each) => each.pressed).join("; "), number: shown.seen };
  const results = presses.at(-1).isKnown ? [] : presses.map((each) => each.result);
  const text = [say("page-i-pressed", values), ...results].join("\n\n");
  if (await accepted("ui/message", { role: "user", content: [{ type: "text", text }] })) return;
  unnarrated.unshift(...presses);
  announce(say("page-go-on"));
}

/** The referee knows a press that comes twice, so one whose reply is lost is simply sent again. */
async function deliver(name, args) {
  const call = { name, arguments: { ...args, campaign: shown.campaign, seen: shown.seen, press: true } };
  const send = () => request("tools/call", call);
  const result = await send().catch(send);
  // The text of a refusal is the narrator's.
  if (result.isError) throw new Error(result._meta?.[CARD_KEY]?.refusal ?? say("page-not-taken"));
  return result;
}

const referee = {
  async send(tool, args, pressed) {
    announce(null);
    lastLook++;
    const { seen } = shown;
    const result = await deliver(tool, args).catch(async (error) => {
      await look();
      if (shown.is_past) throw new Error(say("page-moved-on"));
      if (shown.seen === seen) throw error;
      // The action has moved on with no word of how, which the narrator must hear as well.
      throw new Error(say("page-go-on"));
    });
    // A press may begin an action of its own, such as healing, and the card then shows that.
    if (!(await look({ upTo: placeOf(result)?.entry }))) await show(result);
    regions.tray.focus();
    await tellNarrator(pressed, result);
  },
  odds: (tool, args) => askForCard({ odds_of: args }),
  announce,
};

/** The campaign and entry of a result. A refusal and a question about odds are the narrator's business. */
function placeOf(result) {
  const data = result.structuredContent;
  if (data) {
    const isPlay = data.entry && Object.keys(data).some((field) => !FIELDS_OF_ODDS.includes(field));
    return isPlay ? { campaign: data.campaign, entry: data.entry } : null;
  }
  // Where a host passes on the text alone, its heading is the only address that there is.
  const [, campaign, entry] = textOf(result).match(/^\[([^\]]*), \S+ (\d+)\]/) ?? [];
  return entry && !result.isError && !asksForOdds ? { campaign, entry: Number(entry) } : null;
}

async function show(result) {
  const card = result._meta?.[CARD_KEY];
  if (card?.entry) {
    subject = { campaign: card.campaign, entry: card.entry.entry };
    draw(card);
  } else subject = placeOf(result) ?? subject;
  await look();
}

function follow({ theme } = {}) {
  if (theme) document.documentElement.dataset.theme = theme;
}

document.body.append(
  h("main.card", regions.tray, regions.decisions, regions.goOn, regions.notice, regions.more),
);
document.addEventListener("visibilitychange", () => lookIfIdle());
document.documentElement.addEventListener("mouseenter", () => lookIfIdle());

const handlers = {
  "ui/notifications/tool-input": (input) => {
    // It may stand within the JSON text of `more`.
    asksForOdds = /odds_only\W+true/.test(JSON.stringify(input?.arguments ?? {}));
  },
  "ui/notifications/tool-result": show,
  "ui/notifications/host-context-changed": follow,
  "ui/resource-teardown": () => {
    subject = null;
  },
  ping: () => {},
};
await joinHost(handlers, ({ hostCapabilities, hostContext }) => {
  passesCalls = Boolean(hostCapabilities?.serverTools);
  follow(hostContext);
});
