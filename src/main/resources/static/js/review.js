// Keeps a registrar from leaving unsaved work behind unawares.
const form = document.querySelector(".review-form");
const reminder = form.querySelector("[data-unsaved]");

form.addEventListener("input", (event) => {
  if (event.target.name) reminder.hidden = false;
});
addEventListener("beforeunload", (event) => {
  if (!reminder.hidden && !document.querySelector("form[aria-busy]")) event.preventDefault();
});
