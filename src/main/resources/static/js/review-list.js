// Sends the ticked rows with each form that acts on them, so that every dialog can be a form of its own.
document.querySelectorAll("form[data-for-selected]").forEach((form) =>
  form.addEventListener("formdata", ({ formData }) =>
    document.querySelectorAll("tbody [name=number]:checked").forEach((box) => formData.append("number", box.value))));
