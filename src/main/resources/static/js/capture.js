// Keeps the capture page up with the service, and sends its forms without leaving it, so that the 3D view stays put.
import { SketchView } from "/js/sketch.js";

const BUSY = ["THINKING", "TAKING"];
const PAUSE = { busy: 400, waiting: 1500 };

const root = document.querySelector("[data-capture]");
const id = root.dataset.capture;
const dialog = root.querySelector("dialog");
const panel = () => document.getElementById("capture-panel");
const isBusy = () => BUSY.includes(panel().dataset.phase) || "running" in panel().dataset;
const shown = new Map([...root.querySelectorAll("[data-part]")].map((part) => [part.id, part.outerHTML]));
const sketch = SketchView.within(root);
let sketched;
let latestRequest = 0;
let timer;

function replace(part) {
  const old = document.getElementById(part.id);
  if (shown.get(part.id) === part.outerHTML || old.querySelector("[aria-busy]")) return;
  shown.set(part.id, part.outerHTML);
  const focused = old.contains(document.activeElement) ? document.activeElement.id : null;
  old.replaceWith(part);
  if (focused !== null) (document.getElementById(focused) ?? panel()).focus({ preventScroll: true });
}

async function followPanel() {
  const { phase, turn } = panel().dataset;
  if (dialog.open && dialog.querySelector("[name=turn]").value !== turn) dialog.close();
  if (phase === "THINKING" && sketched) return;
  const ask = document.getElementById("capture-ask").textContent;
  const spoken = document.getElementById("capture-spoken");
  if (spoken.textContent !== ask) spoken.textContent = ask;
  const version = phase === "THINKING" ? phase : ask + document.querySelectorAll("#capture-views li").length;
  if (version === sketched) return;
  const reply = await window.vantage.send(`/api/captures/${id}/sketch`, null, { method: "GET" });
  sketched = version;
  if (reply.responseText) sketch?.show(JSON.parse(reply.responseText));
}

async function refresh() {
  const request = ++latestRequest;
  clearTimeout(timer);
  try {
    const reply = await window.vantage.send(`/captures/${id}/parts`, null, { method: "GET" });
    if (request !== latestRequest) return;
    new DOMParser().parseFromString(reply.responseText, "text/html").querySelectorAll("[data-part]").forEach(replace);
    await followPanel();
    window.vantage.tell(root);
  } catch (problem) {
    if (problem.status === 0) problem.message = root.dataset.offline;
    if (!root.querySelector(":scope > [data-problem]")?.textContent.startsWith(problem.message)) window.vantage.tell(root, problem);
  }
  if (request === latestRequest && panel().dataset.phase !== "ENDED") timer = setTimeout(refresh, isBusy() ? PAUSE.busy : PAUSE.waiting);
}

async function sendScan(form) {
  const input = form.querySelector("input");
  const [file] = input.files;
  const bar = Object.assign(form.querySelector("progress"), { max: file.size, value: 0, hidden: false });
  try {
    const address = `${form.getAttribute("action")}&${new URLSearchParams({ name: file.name })}`;
    await window.vantage.send(address, file, { type: "application/octet-stream", onProgress: (bytes) => (bar.value = bytes) });
  } finally {
    bar.hidden = true;
    input.value = ""; // so that choosing the same file again is noticed
  }
}

root.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (form.ariaBusy || (question && !confirm(question))) return;
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  form.ariaBusy = "true";
  let refusal;
  try {
    await ("scan" in form.dataset ? sendScan(form) : window.vantage.send(address, new URLSearchParams(new FormData(form, submitter))));
  } catch (problem) {
    refusal = problem;
  }
  form.ariaBusy = null;
  dialog.close();
  await refresh();
  window.vantage.tell(panel(), refusal)?.scrollIntoView({ block: "nearest" });
});

root.addEventListener("change", ({ target }) => target.files?.length && target.form.requestSubmit());

// The reason is for the view that was on show when the question was opened, and for no later one.
root.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-opens]")) return;
  dialog.querySelectorAll("form").forEach((form) => form.reset());
  dialog.querySelectorAll("[name=turn]").forEach((field) => (field.value = panel().dataset.turn));
});

// A file that misses the drop zone would otherwise replace the page.
["dragover", "drop"].forEach((type) => addEventListener(type, (event) => event.preventDefault()));

refresh();
