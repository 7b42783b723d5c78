// The player characters.

function gauge({ name, value, most, better = "more" }) {
  const share = Math.max(0, Math.min(1, value / most));
  const left = better === "less" ? 1 - share : share;
  const tone = left <= 0.25 ? "bad" : left <= 0.5 ? "mixed" : "good";
  return h(
    "div.gauge",
    { class: better === "neither" ? "plain" : tone },
    h(
      "p.spread",
      h("span.faint", name),
      h("span", h("strong", String(value)), h("span.faint", ` / ${most}`)),
    ),
    h("div.bar", { "--share": `${share * 100}%` }),
  );
}

function memberView(member, mine) {
  const { conditions = [], chips = [], facts = [], gauges = [], rescue_dice: rescueDice = [] } = member;
  const marks = [
    ...conditions.map(({ name, note }) => h("li.chip.condition", { title: note }, name)),
    ...chips.map((chip) => h("li.chip", chip)),
  ];
  return h(
    "li.member",
    { "data-name": member.name },
    h(
      "header",
      token(member.name, "party"),
      h("div", h("h3", member.name), h("p.faint", dotted(facts))),
      statusChip(member.status),
      mine && h("span.up", say("page-you-phrase")),
    ),
    gauges.map(gauge),
    marks.length > 0 && h("ul.chips", marks),
    rescueDice.length > 0 &&
      h(
        "p.spread",
        h("span.faint", say("page-rescue-dice-phrase")),
        h(
          "span.purse",
          rescueDice.map((sides) => die(sides, sides)),
        ),
      ),
  );
}

function partyView({ party, mine }) {
  const members = party.map((member) => memberView(member, mine.includes(member.name)));
  return [
    h("h2", say("page-party-phrase")),
    members.length ? h("ul.members", members) : h("p.faint", say("page-nobody-yet")),
  ];
}
