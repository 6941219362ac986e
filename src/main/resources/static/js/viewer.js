import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Stage } from "/js/stage.js";
import { Light, Paint } from "/js/viewer-look.js";
import { Measure } from "/js/viewer-measure.js";
import { Upright } from "/js/viewer-upright.js";

const FROM = new THREE.Vector3(0.3, 0.3, 1);
/** These take clicks on the model, so only one is on at a time. */
const PICKING = ["measure", "upright"];

/** A model in metres, and the tools of publication/viewer.jte. A tool has show(on), and pick(hit) if it takes clicks. */
class Viewer {
  /** Turned to stand the model upright. Marks on the model are its children, and so turn with it. */
  holder = new THREE.Group();
  /** Holds the model however it is turned. */
  bounds = new THREE.Sphere();
  mesh;
  #tools = {};
  #active = new Set();

  constructor(element) {
    this.element = element;
    this.stage = new Stage(element.querySelector(".stage"));
    this.holder.quaternion.fromArray(element.dataset.turn.split(" ").map(Number));
    this.stage.scene.add(this.holder);
  }

  /** Shows a light copy first, where there is one. The tools wait for the model itself. */
  async open() {
    const { preview, model } = this.element.dataset;
    if (preview) await this.#load(preview);
    await this.#load(model);
    const paint = new Paint(this.mesh);
    this.#tools = { measure: new Measure(this), light: new Light(this), plain: paint.plain, filled: paint.filled };
    if (this.panel("upright")) this.#tools.upright = new Upright(this);
    this.#listen();
    this.element.querySelectorAll(".tools, .corner").forEach((part) => (part.hidden = false));
  }

  panel(name) {
    return this.element.querySelector(`[data-panel=${name}]`);
  }

  /** A dot at a place on the model, which shows through it and keeps its size on the screen. */
  mark(place) {
    const dot = new THREE.Points(
      new THREE.BufferGeometry().setFromPoints([place]),
      new THREE.PointsMaterial({ color: 0x1f5fd6, size: 9, sizeAttenuation: false, depthTest: false }),
    );
    return Object.assign(dot, { renderOrder: 1 });
  }

  async #load(address) {
    const mesh = (await new GLTFLoader().loadAsync(address)).scene.getObjectByProperty("isMesh", true);
    const first = !this.mesh;
    this.holder.clear().add((this.mesh = mesh));
    mesh.geometry.computeBoundingSphere();
    this.bounds.radius = mesh.geometry.boundingSphere.radius + mesh.geometry.boundingSphere.center.length();
    if (first) this.stage.frame(new THREE.Sphere(this.bounds.center, this.bounds.radius * 1.08), FROM);
    this.element.querySelector(".poster")?.remove();
    this.stage.draw();
  }

  #listen() {
    const { element, stage } = this;
    element.querySelectorAll("[data-tool]").forEach((button) =>
      button.addEventListener("click", () => this.#set(button.dataset.tool, !this.#active.has(button.dataset.tool))));
    stage.onPick(() => [this.mesh], (hit) => this.#active.forEach((name) => this.#tools[name].pick?.(hit)));
    element.querySelector("[data-act=home]").addEventListener("click", () => stage.frame());
    const full = element.querySelector("[data-act=fullScreen]");
    full.hidden = !document.fullscreenEnabled;
    full.addEventListener("click", () => (document.fullscreenElement ? document.exitFullscreen() : element.requestFullscreen()));
    element.addEventListener("fullscreenchange", () => (full.ariaPressed = String(document.fullscreenElement === element)));
  }

  #set(name, on) {
    if (on && PICKING.includes(name)) PICKING.filter((other) => this.#active.has(other)).forEach((other) => this.#set(other, false));
    this.#active[on ? "add" : "delete"](name);
    this.element.querySelector(`[data-tool=${name}]`).ariaPressed = String(on);
    this.element.classList.toggle(name, on);
    this.panel(name)?.toggleAttribute("hidden", !on);
    this.#tools[name].show(on);
    this.stage.draw();
  }
}

for (const element of document.querySelectorAll(".viewer")) {
  const state = element.querySelector(".state");
  try {
    await new Viewer(element).open();
    state.hidden = true;
  } catch {
    state.textContent = state.dataset.failed;
  }
}
