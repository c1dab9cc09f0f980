// Talking to the server, and what the tabs share.

const workbench = {
  offer: null, // the rule sets and efforts that the server has
  open: null, // the game that Tune re-judges: {pgn, game, effort, noEngine}
};

async function call(path, body, signal) {
  const response = await fetch(path, body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });
  if (!response.ok) throw new Error((await response.json()).error);
  return response;
}

const callJSON = async (...request) => (await call(...request)).json();

async function* jsonLines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    yield* lines.map((line) => JSON.parse(line));
  }
}

// A Task runs one piece of work at a time. Starting another cancels the last, and
// a failure is shown in the task's element.
class Task {
  #controller = null;
  element = h("p.problem", { role: "alert" });

  cancel() {
    this.#controller?.abort();
  }

  async run(work) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    this.element.textContent = "";
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.element.textContent = error.message;
    }
  }
}

function download(name, content) {
  const link = h("a", { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

function select(name, options, attributes = {}) {
  return h("select", { name, ...attributes }, options.map((option) => {
    const [value, text] = Array.isArray(option) ? option : [option, option];
    return h("option", { value }, text);
  }));
}

const labelled = (text, control) => h("label", text, control);
const labelsFor = (rules) => workbench.offer.rules.find(({ name }) => name === rules).labels;
