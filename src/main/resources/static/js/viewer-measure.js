import * as THREE from "three";

/** The straight distance between two points of the model, to a tenth of a millimetre or thereabouts. */
export class Measure {
  #marks = new THREE.Group();
  #ends = [];

  constructor(viewer) {
    this.viewer = viewer;
    this.output = viewer.panel("measure").querySelector("output");
    this.unit = viewer.panel("measure").querySelector("select");
    this.reading = viewer.element.querySelector(".reading");
    this.unit.addEventListener("change", () => this.#tell());
    viewer.holder.add(this.#marks);
    this.#marks.addEventListener("childadded", ({ child }) => (child.onAfterRender = () => this.#placeReading()));
  }

  show() {
    this.#ends = [];
    this.#draw();
  }

  pick(hit) {
    const filled = hit.object.geometry.getAttribute("_filled");
    const invented = hit.barycoord.dot(new THREE.Vector3(...["a", "b", "c"].map((corner) => filled.getX(hit.face[corner])))) >= 0.5;
    if (this.#ends.length === 2) this.#ends = [];
    this.#ends.push({ place: this.viewer.holder.worldToLocal(hit.point.clone()), invented });
    this.#draw();
  }

  #draw() {
    const places = this.#ends.map((end) => end.place);
    this.#marks.clear();
    places.forEach((place) => this.#marks.add(this.viewer.mark(place)));
    if (places.length === 2) {
      const pen = new THREE.LineBasicMaterial({ color: 0x1f5fd6, depthTest: false });
      this.#marks.add(Object.assign(new THREE.Line(new THREE.BufferGeometry().setFromPoints(places), pen), { renderOrder: 1 }));
    }
    this.#tell();
    this.viewer.stage.draw();
  }

  #tell() {
    const words = this.output.dataset;
    const [first, second] = this.#ends;
    this.reading.hidden = !second;
    if (!second) {
      this.output.textContent = first ? words.second : words.first;
      return;
    }
    const perMetre = Number(this.unit.value);
    const decimals = Math.round(4 - Math.log10(perMetre));
    const format = new Intl.NumberFormat(this.viewer.element.dataset.language, { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
    this.reading.textContent = `${format.format(first.place.distanceTo(second.place) * perMetre)} ${this.unit.selectedOptions[0].text}`;
    this.output.textContent = words.found.replace("{0}", this.reading.textContent) + (first.invented || second.invented ? ` ${words.onFilled}` : "");
  }

  #placeReading() {
    if (this.#ends.length < 2) return;
    const middle = this.viewer.holder.localToWorld(this.#ends[0].place.clone().lerp(this.#ends[1].place, 0.5)).project(this.viewer.stage.camera);
    Object.assign(this.reading.style, { left: `${50 + 50 * middle.x}%`, top: `${50 - 50 * middle.y}%` });
  }
}
