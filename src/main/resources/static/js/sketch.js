import * as THREE from "three";
import { Stage } from "/js/stage.js";

const SHORTS_IN_A_RADIUS = 1 << 14;
const WHOLE = new THREE.Sphere(new THREE.Vector3(), 1.05);
const UP = new THREE.Vector3(0, 1, 0);
const SCANNER_AT = 1.12;
const GLIDE_MILLISECONDS = 600;

/** Measured points are discs that overlap into a solid. Guessed ones stay apart, so that they never look like one. */
const LAYERS = {
  measured: { size: 2.3, opacity: 1, shade: 0.62 },
  gaps: { size: 0.75, opacity: 0.9, shade: 0.2 },
  predicted: { size: 0.55, opacity: 0.55, shade: 0.2 },
  next: { size: 0.75, opacity: 0.9, shade: 0.2 },
};

const VERTEX = `
  uniform float diameter, pixels;
  varying vec3 facing;
  void main() {
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    facing = normalize(normalMatrix * normal);
    gl_PointSize = max(1.5, diameter * pixels * projectionMatrix[1][1] / (-2.0 * seen.z));
    gl_Position = dot(facing, normalize(-seen.xyz)) < -0.05 ? vec4(2.0, 2.0, 2.0, 1.0) : projectionMatrix * seen;
  }`;

const FRAGMENT = `
  uniform vec3 colour;
  uniform float opacity, shade;
  varying vec3 facing;
  void main() {
    vec2 aside = vec2(2.0, -2.0) * (gl_PointCoord - 0.5);
    float deep = dot(aside, facing.xy) / max(facing.z, 0.35);
    if (dot(aside, aside) + deep * deep > 1.0) discard;
    float light = max(0.0, dot(facing, normalize(vec3(-0.4, 0.55, 0.75))));
    gl_FragColor = vec4(colour * (1.0 - shade + shade * light * light), opacity);
    #include <colorspace_fragment>
  }`;

const decoded = (text) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0)).buffer;
const vector = ({ x, y, z }) => new THREE.Vector3(x, y, z);

/** A capture in three dimensions: what is measured, what is only guessed, and where the scanner goes next. */
export class SketchView {
  #stage;
  #layers = {};
  #scanner;
  #table;
  #asScanner;
  #eye;
  #glides = 0;

  /** Null where the browser has no WebGL, which the stage then says. */
  static within(root) {
    const element = root.querySelector(".stage");
    try {
      return new SketchView(root, new Stage(element));
    } catch {
      element.replaceChildren(Object.assign(document.createElement("p"), { textContent: element.dataset.unavailable }));
      return null;
    }
  }

  constructor(root, stage) {
    const colourOf = (name) => new THREE.Color(getComputedStyle(root).getPropertyValue(`--${name}`).trim());
    this.#stage = stage;
    root.querySelectorAll("[data-layer]").forEach((box) => {
      const layer = (this.#layers[box.dataset.layer] = this.#layerOf(LAYERS[box.dataset.layer], colourOf(box.dataset.layer)));
      layer.visible = box.checked;
      box.addEventListener("change", () => {
        layer.visible = box.checked;
        stage.draw();
      });
    });
    this.#scanner = new THREE.Mesh(
      new THREE.ConeGeometry(0.06, 0.16, 24).rotateX(Math.PI / 2),
      new THREE.MeshLambertMaterial({ color: colourOf("next") }));
    this.#table = new THREE.Mesh(
      new THREE.CircleGeometry(1, 72).rotateX(-Math.PI / 2),
      new THREE.MeshBasicMaterial({ color: colourOf("edge"), transparent: true, opacity: 0.16, depthWrite: false }));
    this.#scanner.visible = this.#table.visible = false;
    this.#asScanner = root.querySelector("#capture-as-scanner");
    this.#asScanner.addEventListener("click", () => {
      this.#asScanner.ariaPressed = String(this.#asScanner.ariaPressed !== "true");
      this.#aim();
    });
    stage.controls.addEventListener("start", () => this.#glides++);
    stage.scene.add(...Object.values(this.#layers), this.#scanner, this.#table);
    stage.frame(WHOLE);
  }

  show(picture) {
    for (const [name, layer] of Object.entries(this.#layers)) {
      const { positions, normals, spacing } = picture[name];
      layer.geometry.dispose();
      layer.geometry = new THREE.BufferGeometry()
        .setAttribute("position", new THREE.Float32BufferAttribute(Float32Array.from(new Int16Array(decoded(positions)), (short) => short / SHORTS_IN_A_RADIUS), 3))
        .setAttribute("normal", new THREE.Int8BufferAttribute(new Int8Array(decoded(normals)), 3, true));
      layer.material.uniforms.diameter.value = LAYERS[name].size * spacing;
    }
    this.#table.visible = Boolean(picture.table);
    if (picture.table) {
      this.#table.position.copy(vector(picture.table.centre));
      this.#table.scale.setScalar(Math.min(0.8, picture.table.radius));
    }
    this.#eye = picture.eye && vector(picture.eye).normalize();
    this.#asScanner.hidden = !this.#eye;
    this.#aim();
  }

  #layerOf({ opacity, shade }, colour) {
    const values = { colour, opacity, shade, diameter: 0, pixels: 0 };
    const uniforms = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
    const solid = opacity === 1;
    const material = new THREE.ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT, transparent: !solid, depthWrite: solid });
    const points = Object.assign(new THREE.Points(new THREE.BufferGeometry(), material), { frustumCulled: false });
    points.onBeforeRender = () => (uniforms.pixels.value = this.#stage.canvas.height);
    return points;
  }

  /** Looks from the scanner, or from beside it, so that both it and what it will see are in the picture. */
  #aim() {
    const asScanner = this.#asScanner.ariaPressed === "true";
    const from = this.#eye?.clone() ?? this.#stage.camera.position.clone();
    this.#scanner.visible = Boolean(this.#eye) && !asScanner;
    if (this.#eye) {
      this.#scanner.position.copy(this.#eye).setLength(SCANNER_AT);
      this.#scanner.lookAt(WHOLE.center);
    }
    if (!this.#eye || !asScanner) {
      from.setY(0).normalize().applyAxisAngle(UP, 0.6).setY(this.#eye ? THREE.MathUtils.clamp(this.#eye.y, -0.6, 0.6) : 0.4);
    }
    this.#glideTo(from.normalize());
  }

  #glideTo(direction) {
    const glide = ++this.#glides;
    const start = this.#stage.camera.position.clone().sub(this.#stage.controls.target).normalize();
    const turn = new THREE.Quaternion().setFromUnitVectors(start, direction);
    const begun = performance.now() - (matchMedia("(prefers-reduced-motion)").matches ? GLIDE_MILLISECONDS : 0);
    const step = () => {
      if (glide !== this.#glides) return;
      const share = THREE.MathUtils.smoothstep(performance.now() - begun, 0, GLIDE_MILLISECONDS);
      this.#stage.frame(WHOLE, start.clone().applyQuaternion(new THREE.Quaternion().slerp(turn, share)));
      if (share < 1) requestAnimationFrame(step);
    };
    step();
  }
}
