// How a verdict reads: its labels, its reason, and the Explain panel.

// disc is a label's mark. It holds an icon, so that none relies on colour alone.
function disc(label) {
  return h("span.disc", { "--label": label.color, title: label.name, "aria-hidden": "true" }, label.icon);
}

const isKeyMoment = ({ tone }) => tone === "praise" || tone === "error";

function chip(label) {
  return h("span.chip", { "--label": label.color }, disc(label), label.name);
}

// labelsOf lists a verdict's labels, the one that leads first.
function labelsOf(labels, verdict, live = false) {
  const ids = new Set([live ? verdict.liveBadge : verdict.badge, verdict.grade]);
  return [...ids].map((id) => labels.find((label) => label.id === id)).filter(Boolean);
}

function chips(labels, verdict, live) {
  const shown = labelsOf(labels, verdict, live);
  return h("span.chips", shown.length ? shown.map(chip) : h("span.muted", "No label"));
}

function reasonOf(verdict, live) {
  return (live && verdict.liveReason) || verdict.reason;
}

const moveName = (step) => step.n + step.san;

function verdictCard(step, labels, verdict, live) {
  const ideas = [...verdict.causes ?? [], ...verdict.motifs ?? []];
  return [
    h("div.verdict-head", h("strong", moveName(step)), chips(labels, verdict, live), h("span.eval", verdict.eval)),
    reasonOf(verdict, live) && h("p", reasonOf(verdict, live)),
    ideas.length > 0 && h("div.motifs", ideas.map((idea) => h("span.motif", idea))),
  ];
}

// opinions sets several philosophies side by side: [{rules, labels, verdict}].
function opinions(list, live) {
  return h("table.opinions", h("tbody", list.map(({ rules, labels, verdict }) =>
    h("tr", h("th", { scope: "row" }, rules), h("td", chips(labels, verdict, live), h("div.muted", reasonOf(verdict, live)))))));
}

// lineRow is a line whose moves can be played on the board, by play(line, plies).
function lineRow(line, play) {
  return h("div.line", h("h4", line.title), line.moves.map((step, i) =>
    button(i === 0 || !isBlack(step) ? moveName(step) : step.san, () => play(line, i + 1))));
}

const RESULT_MARKS = { true: "✓", false: "✗", unknown: "?", skipped: "·" };
const RULE_OUTCOMES = { true: "matches", false: "does not match", unknown: "cannot be judged" };
const SECTION_TITLES = { verify: "Searched deeper because", grades: "Grades", causes: "Causes", motifs: "Motifs", badges: "Badges", review: "Whole-game pass" };

function valueList(values) {
  return values?.length > 0 && h("ul.values", values.map(({ name, value, from }) => h("li", `${name} = ${value}`, valueList(from))));
}

function ruleTrace(rule) {
  const mark = (result) => h(`span.result.is-${result}`, { role: "img", "aria-label": result }, RESULT_MARKS[result]);
  return h("details.rule", { open: rule.result === "true" && rule.section === "badges" },
    h("summary", mark(rule.result), h("strong", rule.id), h("span.muted", RULE_OUTCOMES[rule.result])),
    rule.conditions.length === 0 && h("p.muted", "It has no conditions."),
    rule.conditions.map(({ text, result, values }) => h("div.condition", mark(result), h("div", h("code", text), valueList(values)))));
}

// unpack looks a rule's trace up in its review's table.
function unpack({ rules, conditions, values, texts }, index) {
  const value = ([name, text, ...from]) => ({ name: texts[name], value: texts[text], from: from.map((i) => value(values[i])) });
  const condition = ([text, result, ...read]) => ({ text: texts[text], result: texts[result], values: read.map((i) => value(values[i])) });
  const [id, result, section, , ...parts] = rules[index];
  return { id: texts[id], result: texts[result], section: texts[section], conditions: parts.map((i) => condition(conditions[i])) };
}

function explanation(review, verdict, play) {
  const trace = (verdict.trace ?? []).map((index) => unpack(review.traces, index))
    .filter(({ section, result }) => section !== "verify" || result === "true");
  return [
    verdict.lines?.map((line) => lineRow(line, play)),
    ["badges", "grades", "causes", "motifs", "review", "verify"].map((section) => {
      const rules = trace.filter((rule) => rule.section === section);
      return rules.length > 0 && [h("h4", SECTION_TITLES[section]), rules.map(ruleTrace)];
    }),
  ];
}
