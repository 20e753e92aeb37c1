// The panel that a result opens: its scenarios, their steps, and each mismatch.

const splitLines = (text) => visible(text).replace(/\n$/, "").split("\n");

function block(text, kind = false) {
  const lines = text ? splitLines(text) : ["(empty)"];
  return element("pre", {}, lines.map((line) => element("span", { class: text ? kind : "aside" }, line)));
}

// Marks the part of `line` that `other` lacks, which is hard to find in a long line of JSON.
function markChange(line, other) {
  const [mine, theirs] = [[...line.slice(2)], [...other.slice(2)]];
  const shorter = Math.min(mine.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < shorter && mine[head] === theirs[head]) head++;
  while (head + tail < shorter && mine.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  if (head + tail < shorter / 2) return line;
  const part = (start, end) => mine.slice(start, end).join("");
  const end = mine.length - tail;
  return [line.slice(0, 2), part(0, head), element("mark", {}, part(head, end)), part(end)];
}

function diffBlock(diff) {
  const kinds = { "-": "expected", "+": "actual", "\\": "aside" };
  const lines = splitLines(diff);
  const isPair = (at) => lines[at]?.[0] === "-" && lines[at + 1]?.[0] === "+";
  return element("pre", { class: "diff" }, lines.map((line, at) => {
    const other = isPair(at) ? lines[at + 1] : isPair(at - 1) && lines[at - 1];
    return element("span", { class: kinds[line[0]] ?? false }, other ? markChange(line, other) : line);
  }));
}

const heading = (title, aside) =>
  element("h3", {}, visible(title), " ", aside && element("small", {}, aside));

function mismatchView({ subject, test, expected, actual, diff }) {
  if (diff !== undefined) return [heading(subject, "- expected, + actual"), diffBlock(diff)];
  return [
    heading(subject),
    element("dl", {},
      element("dt", {}, `expected: ${test}`), element("dd", {}, block(expected, "expected")),
      element("dt", {}, "actual"), element("dd", {}, block(actual, "actual"))),
  ];
}

function stepView(step) {
  const facts = [step.exit !== undefined && `exit ${step.exit}`, duration(step.seconds)];
  const isQuoted = (name) => step.mismatches?.some((each) => each.subject.includes(name) && each.actual === step[name]);
  return element("li", {},
    element("div", { class: "step" },
      badge(step.status, `step ${step.number}`, "span", { role: "img", "aria-label": `step ${step.number} ${step.status}` }),
      element("span", {},
        step.name && element("span", { class: "name" }, step.name),
        step.command && element("code", {}, visible(step.command))),
      element("small", {}, facts.filter(Boolean).join(" · "))),
    step.mismatches?.map(mismatchView),
    step.mismatches_omitted && element("p", { class: "hint" }, `and ${step.mismatches_omitted} more mismatches`),
    ["stdout", "stderr"].map((name) => step[name] && !isQuoted(name) && [heading(name), block(step[name])]));
}

function rerunView(command) {
  const text = block(command);
  async function copy({ target }) {
    getSelection().selectAllChildren(text);
    try {
      await navigator.clipboard.writeText(command);
      target.textContent = "Copied";
    } catch {
      target.textContent = "Selected"; // A page served over plain HTTP has no clipboard.
    }
  }
  return [
    heading("Run it again"),
    element("div", { class: "rerun" }, text, element("button", { type: "button", onclick: copy }, "Copy")),
  ];
}

function scenarioView(scenario, isOpen) {
  const remark = (label, text) =>
    text && element("p", { class: `remark ${scenario.status}` }, element("strong", {}, label), visible(text));
  const facts = [scenario.file ?? scenario.id, scenario.covers.join(", "), duration(scenario.seconds)];
  return element("details", { class: "scenario card", open: isOpen },
    element("summary", {}, badge(scenario.status), titleView(scenario.title)),
    element("div", {},
      element("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
      remark(scenario.status === "unsupported" ? "Unsupported: " : "Reason: ", scenario.reason),
      remark("Note: ", scenario.note),
      element("ol", { class: "steps" }, scenario.steps.map(stepView)),
      scenario.sandbox && [heading("Kept sandbox"), block(scenario.sandbox)],
      scenario.rerun && scenario.status !== "unsupported" && rerunView(scenario.rerun)));
}

function showDetails(row, column) {
  const target = report.targets[column];
  const order = ["failed", "known", "unsupported", "passed"];
  const scenarios = [...row.scenarios(target)].sort((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  const facts = [`${target.name} ${target.version}`, row.level, row.since && `since ${row.since}`];
  byId("details-body").replaceChildren(element("div", {},
    element("h2", { id: "details-heading" }, `${row.id}: `, titleView(row.title)),
    element("p", {}, badge(row.results[column]), " ", element("small", {}, facts.filter(Boolean).join(" · "))),
    scenarios.length === 0 && element("p", {}, row.untested ?? "This run had no scenario for it."),
    scenarios.map((scenario) => scenarioView(scenario, isFailure(scenario.status) || scenarios.length === 1))));
  byId("details").showModal();
}

byId("details").addEventListener("mousedown", ({ target, currentTarget, offsetX }) => {
  if (target === currentTarget && offsetX < 0) currentTarget.close();
});
