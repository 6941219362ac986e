// Sends every form that changes something, so that a refusal appears beside what was typed and nothing typed is lost.
(() => {
  "use strict";
  const words = document.currentScript.dataset;
  const headers = { "X-CSRF-TOKEN": words.csrf, "HX-Request": "true" };
  const on = (type, selector, act) =>
    document.addEventListener(type, (event) => {
      const element = event.target.closest?.(selector);
      if (element) act(element, event);
    });

  /** Resolves with the finished request, or rejects with an error whose message is for the reader. */
  async function send(address, body, options) {
    // The session may have ended or begun anew since the page came. To ask first also spares a long upload in vain.
    if (words.renewal) headers["X-CSRF-TOKEN"] = (await exchange(words.renewal, null, { method: "GET" })).responseText;
    return exchange(address, body, options);
  }

  function exchange(address, body, { method = "POST", type, onProgress } = {}) {
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest(); // fetch cannot tell how much of a body has gone
      request.open(method, address);
      Object.entries(headers).forEach(([name, value]) => request.setRequestHeader(name, value));
      if (type) request.setRequestHeader("Content-Type", type);
      if (onProgress) request.upload.onprogress = (event) => onProgress(event.loaded);
      request.onloadend = () => (request.status >= 200 && request.status < 300 ? resolve(request) : reject(problemOf(request)));
      request.send(body);
    });
  }

  function problemOf(request) {
    const told = request.getResponseHeader("Content-Type")?.includes("problem+json");
    return Object.assign(new Error(told ? JSON.parse(request.responseText).detail : words.offline), { status: request.status });
  }

  /** Shows the problem at the top of a form or any other element. Without one, it removes the last. */
  function tell(place, problem) {
    place.querySelector(":scope > [data-problem]")?.remove();
    if (!problem) return;
    const notice = Object.assign(document.createElement("p"), { className: "notice bad", role: "alert", textContent: problem.message });
    notice.dataset.problem = "";
    if (problem.status === 401) {
      notice.append(" ", Object.assign(document.createElement("a"), { href: location.href, target: "_blank", textContent: words.signIn }));
    }
    place.prepend(notice);
    return notice;
  }

  function goOn(request) {
    const next = new URL(request.getResponseHeader("HX-Redirect") ?? location.href, location.href);
    const here = next.pathname === location.pathname && next.search === location.search;
    if (!here) return location.assign(next);
    if (next.hash) location.hash = next.hash;
    location.reload();
  }

  async function upload(form, address, fields) {
    const input = form.querySelector("input[type=file]");
    const files = [...input.files];
    const display = form.querySelector("[data-progress]");
    const bar = Object.assign(display.querySelector("progress"), { max: files.reduce((sum, file) => sum + file.size, 1) });
    const refusals = [];
    let sent = 0;
    let last;
    fields.delete(input.name);
    display.hidden = false;
    for (const file of files) {
      fields.set("name", file.name);
      display.querySelector("span").textContent = words.sending.replace("{0}", () => file.name);
      const onProgress = (bytes) => (bar.value = sent + bytes);
      await send(`${address}${address.includes("?") ? "&" : "?"}${fields}`, file, { type: "application/octet-stream", onProgress })
        .then((request) => (last = request), (problem) => refusals.push(problem));
      sent += file.size;
    }
    display.hidden = true;
    if (!refusals.length) return last;
    input.value = ""; // so that choosing the same file again is noticed
    const problem = Object.assign(refusals[0], { message: [...new Set(refusals.map((each) => each.message))].join("\n") });
    if (!last) throw problem;
    sessionStorage.setItem("refused", problem.message); // the others arrived, and the next page shows them
    return last;
  }

  on("submit", "form[method=post]:not([data-native], [hx-post])", async (form, event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
    if (form.ariaBusy || (question && !confirm(question))) return;
    const address = event.submitter?.getAttribute("formaction") ?? form.getAttribute("action") ?? location.pathname;
    const fields = new URLSearchParams(new FormData(form, event.submitter));
    form.ariaBusy = "true";
    tell(form);
    try {
      goOn(await (form.dataset.upload ? upload(form, address, fields) : send(address, fields)));
    } catch (problem) {
      tell(form, problem).scrollIntoView({ block: "nearest" });
      form.ariaBusy = null;
    }
  });
  addEventListener("pageshow", () => {
    document.querySelectorAll("form[aria-busy]").forEach((form) => (form.ariaBusy = null));
    const message = sessionStorage.getItem("refused");
    sessionStorage.removeItem("refused");
    if (message) delete tell(document.querySelector("main"), { message }).dataset.problem; // or a poll would remove it
  });

  on("change", "form[data-upload=at-once] input[type=file]", (input) => input.files.length && input.form.requestSubmit());
  on("dragover", ".drop", (zone, event) => {
    event.preventDefault();
    zone.classList.add("over");
  });
  on("dragleave", ".drop", (zone) => zone.classList.remove("over"));
  on("drop", ".drop", (zone, event) => {
    event.preventDefault();
    zone.classList.remove("over");
    const input = zone.querySelector("input");
    const dropped = new DataTransfer();
    [...event.dataTransfer.files].slice(0, input.multiple ? undefined : 1).forEach((file) => dropped.items.add(file));
    input.files = dropped.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  });

  on("change", "form[role=search] select", (select) => select.form.requestSubmit());
  on("change", "[data-select-all]", (all) =>
    all.closest("table, form").querySelectorAll(`input[name="${all.dataset.selectAll}"]:enabled`).forEach((box) => (box.checked = all.checked)));
  on("click", "[data-opens]", (button) => document.getElementById(button.dataset.opens).showModal());
  on("click", "[data-closes]", (button) => button.closest("dialog").close());

  const placeOf = (event) => event.detail.elt.closest("form") ?? document.querySelector("main");
  document.addEventListener("htmx:configRequest", (event) => Object.assign(event.detail.headers, headers));
  document.addEventListener("htmx:afterRequest", (event) =>
    tell(placeOf(event), event.detail.successful ? undefined : problemOf(event.detail.xhr)));

  window.vantage = { send, tell };
})();
