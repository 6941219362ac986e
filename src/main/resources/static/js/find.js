// Reads a label with the device's own camera, where the browser can. A hand scanner needs none of this: it types.
const form = document.getElementById("finder");
const box = form.elements.q;
const button = document.getElementById("camera");
const video = form.querySelector("video");
const PAUSE_MS = 150;

// The next scan or keystroke replaces the last search, also after the Back button.
addEventListener("pageshow", () => box.select());
addEventListener("pagehide", stop);

function show(stream) {
  video.srcObject = stream;
  video.hidden = !stream;
  button.ariaPressed = String(Boolean(stream));
}

function stop() {
  video.srcObject?.getTracks().forEach((track) => track.stop());
  show(null);
}

async function read() {
  const detector = new BarcodeDetector({ formats: ["qr_code"] });
  show(await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } }));
  button.disabled = false;
  await video.play();
  while (video.srcObject) {
    const codes = await detector.detect(video);
    // With two labels in view, nothing says which object is meant.
    if (codes.length === 1) {
      box.value = codes[0].rawValue;
      return form.requestSubmit();
    }
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
}

button.addEventListener("click", async () => {
  if (video.srcObject) return stop();
  window.vantage.tell(form);
  button.disabled = true;
  await read().catch(() => window.vantage.tell(form, new Error(button.dataset.refused)));
  button.disabled = false;
  stop();
});

if (navigator.mediaDevices && "BarcodeDetector" in window) {
  button.hidden = !(await BarcodeDetector.getSupportedFormats()).includes("qr_code");
}
