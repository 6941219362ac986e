import * as THREE from "three";

const { degToRad } = THREE.MathUtils;

/** Two ways to paint a model: without its colour, and with the surface that no scan measured striped in blue. */
export class Paint {
  constructor(mesh) {
    const plain = { value: 0 };
    const filled = { value: 0 };
    mesh.material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, { plain, filled });
      shader.vertexShader = shader.vertexShader.replace(
        "void main() {",
        "attribute float _filled; varying float invented; void main() { invented = _filled;",
      );
      shader.fragmentShader = `uniform float plain, filled; varying float invented;\n${shader.fragmentShader}`.replace(
        "#include <map_fragment>",
        `#include <map_fragment>
        diffuseColor.rgb = mix(diffuseColor.rgb, vec3(0.52, 0.49, 0.45), plain);
        float stripe = step(0.7, fract((gl_FragCoord.x + gl_FragCoord.y) / 12.0));
        vec3 blue = mix(vec3(0.014, 0.114, 0.672), vec3(0.25, 0.42, 0.9), stripe);
        diffuseColor.rgb = mix(diffuseColor.rgb, blue, filled * step(0.5, invented));`,
      );
    };
    mesh.material.needsUpdate = true;
    this.plain = { show: (on) => (plain.value = Number(on)) };
    const hidden = throughWalls(mesh.geometry);
    this.filled = {
      show(on) {
        filled.value = Number(on);
        mesh.parent[on ? "add" : "remove"](hidden);
      },
    };
  }
}

/** The filled triangles, drawn only where something stands before them. Most of a vessel's are inside it. */
function throughWalls(geometry) {
  const marks = geometry.getAttribute("_filled");
  const all = geometry.index.array;
  const corners = all.filter((_, at) => [0, 1, 2].every((corner) => marks.getX(all[at - (at % 3) + corner]) > 0));
  const part = new THREE.BufferGeometry().setAttribute("position", geometry.getAttribute("position")).setIndex(new THREE.BufferAttribute(corners, 1));
  const veil = { color: 0x1f5fd6, transparent: true, opacity: 0.25, side: THREE.DoubleSide, depthWrite: false, depthFunc: THREE.GreaterDepth };
  return new THREE.Mesh(part, new THREE.MeshBasicMaterial(veil));
}

/** One low lamp that casts shadows, which brings out tool marks and inscriptions. It keeps its place beside the camera. */
export class Light {
  #lamp = new THREE.DirectionalLight(0xffffff, 4.5);

  constructor(viewer) {
    this.viewer = viewer;
    const { stage, mesh, bounds } = viewer;
    const reach = bounds.radius;
    this.skyIntensity = stage.sky.intensity;
    stage.renderer.shadowMap.enabled = mesh.castShadow = mesh.receiveShadow = this.#lamp.castShadow = true;
    Object.assign(this.#lamp.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, near: reach, far: 3 * reach });
    Object.assign(this.#lamp.shadow, { normalBias: reach / 150, bias: -0.001 }).mapSize.set(2048, 2048);
    viewer.panel("light").addEventListener("input", () => this.#aim());
    stage.controls.addEventListener("change", () => this.#aim());
  }

  show(on) {
    const { stage } = this.viewer;
    stage.scene[on ? "add" : "remove"](this.#lamp);
    stage.lamp.visible = !on;
    stage.sky.intensity = on ? 0.25 : this.skyIntensity;
    this.#aim();
  }

  /** "From" runs clockwise from the top of the view, and "height" rises from the plane of the view towards the eye. */
  #aim() {
    const { stage, bounds } = this.viewer;
    const angle = (name) => degToRad(this.viewer.panel("light").querySelector(`[data-angle=${name}]`).valueAsNumber);
    this.#lamp.position
      .set(Math.sin(angle("from")), Math.cos(angle("from")), Math.tan(angle("height")))
      .setLength(2 * bounds.radius)
      .applyQuaternion(stage.camera.quaternion);
    stage.draw();
  }
}
