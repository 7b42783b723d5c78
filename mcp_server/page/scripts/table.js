// The page in a browser: its regions, and what is drawn in each.

const regions = {
  heading: h("div.heading"),
  link: h("span.link", { role: "status" }),
  closed: h("section.panel.closed", { role: "alert", hidden: true }),
  notice: h("section.panel", { role: "alert", hidden: true }),
  tray: h("section.felt", { "aria-live": "polite", hidden: true }),
  decisions: h("section.panel.stack.asking", { "aria-live": "polite", hidden: true }),
  turn: h("section.panel.stack.asking", { hidden: true }),
  standing: h("section.panel.standing", { hidden: true }),
  scene: h("section.panel", { hidden: true }),
  justNow: h("div.just-now", { hidden: true }),
  sheets: h("section.panel.folds.sheets", { hidden: true }),
  story: h("section.panel.folds.so-far", { hidden: true }),
  party: h("section.panel.stack.party", { hidden: true }),
  log: h("section.panel.stack.log", { hidden: true }),
};

const middle = h(
  "div.stack.middle",
  { tabindex: -1 },
  ["notice", "justNow", "decisions", "turn", "tray", "scene", "standing", "sheets", "story"].map((name) => regions[name]),
);
const yourTurn = turnSignal([regions.decisions, regions.turn]);
middle.append(yourTurn.view);

let table = null;
let log = [];

async function loadEarlier() {
  const before = log.at(-1).entry;
  const page = await ask(`log?before=${before}`).catch(() => null);
  if (!page || log.at(-1).entry !== before) return;
  log.push(...page.log);
  drawLog();
}

const logParts = {
  title: h("h2"),
  rows: new Map(),
  list: h("ol", { tabindex: 0 }),
  more: button("", loadEarlier),
};
regions.log.append(logParts.title, logParts.list, logParts.more);

function marked(entry) {
  return inHindsight(entry, log, table.undone);
}

function drawLog() {
  const { title, rows, list, more } = logParts;
  logParts.rows = new Map(log.map(({ entry }) => [entry, rows.get(entry) ?? h("li")]));
  for (const entry of log) redraw(logParts.rows.get(entry.entry), marked(entry), entryView);
  list.replaceChildren(...logParts.rows.values());
  list.ariaLabel = title.textContent = say("page-log-phrase");
  more.textContent = say("page-earlier-phrase");
  more.hidden = !(log.at(-1)?.entry > 1);
  regions.log.hidden = false;
}

function headingView({ campaign, mine, role, standsIn }) {
  const names = mine.join(", ");
  const playing = standsIn ? say("page-standing-in-phrase", { names }) : say("page-playing-phrase", { names });
  const seat = mine.length
    ? playing
    : role === "gm"
      ? say("page-gm-phrase")
      : say("page-watching-phrase");
  return [h("h1", campaign), h("p.faint", seat)];
}

function trayView({ entry }) {
  return entry ? entryView(entry) : h("div.waiting", die(20, 20), h("p", say("page-empty-tray")));
}

function draw() {
  const { campaign, mine, role, party, question, scene, offers = [] } = table;
  const latestAction = log.findIndex(isPlay);
  const action = latestAction >= 0 && marked(wholeAction(log.slice(latestAction), table.undone));
  const isTurn = (offer) => isAnAction(offer) && offer.actor === scene.up;
  const urgent = offers.filter((offer) => offer.urgent);
  const turn = offers.filter((offer) => !offer.urgent && isTurn(offer));
  const standing = offers.filter((offer) => !offer.urgent && !isTurn(offer));
  const oddsBoxes = document.querySelectorAll(".odds");
  speak(table.language);
  document.title = `${campaign} · Rulekeeper`;
  themeButton.ariaLabel = themeButton.title = say("page-theme-phrase");
  redraw(regions.notice, table.notice, String);
  redraw(regions.heading, { campaign, mine, role, standsIn: table.stands_in }, headingView);
  redraw(regions.tray, { entry: action }, trayView);
  redraw(regions.decisions, { question, offers: urgent }, (data) => decisionsView(data, referee));
  redraw(regions.turn, turn.length > 0 && turn, (data) => turnView(data, referee));
  redraw(regions.standing, standing, (data) => standingView(data, referee));
  redraw(regions.scene, scene, sceneView);
  const awaited = question ? question.mine && question.id : turn[0]?.actor;
  yourTurn.update(awaited || (urgent.length > 0 && "an offer"));
  redraw(regions.justNow, (awaited || urgent.length > 0) && action, (data) => justNowView(data, regions.tray));
  redraw(regions.sheets, table.sheets, sheetsView);
  redraw(regions.story, table.story, storySoFarView);
  redraw(regions.party, { party, mine }, partyView);
  drawLog();
  for (const box of oddsBoxes) if (box.checkVisibility()) box.dispatchEvent(new Event("outdated"));
}

/** Private windows may forbid storage; the theme then lasts as long as the page. */
function storedTheme(change) {
  try {
    if (change) localStorage.setItem("rulekeeper-theme", change);
    return localStorage.getItem("rulekeeper-theme");
  } catch {
    return change;
  }
}

function switchTheme() {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = storedTheme(dark ? "light" : "dark");
}

const themeButton = button(".theme", switchTheme, icon("theme"));

speak(navigator.language.startsWith("de") ? "de" : "en");
furnish(document.documentElement, { "data-theme": storedTheme() }, []);
themeButton.ariaLabel = say("page-theme-phrase");
document.body.append(
  h("header.top", die(20, 20), regions.heading, regions.link, themeButton),
  h("main.table", regions.closed, middle, regions.party, regions.log),
);
if (/^[\w.~-]+$/.test(seatToken)) followTheGame();
else close(say("page-half-a-link"));
