import * as THREE from "three";
import type { Environment, Vec3 } from "./structs";

export const TERRAIN_RADIUS = 900;

// The editor's own curve: it keeps colours as they are, and rounds only the brightest off.
THREE.ShaderChunk.tonemapping_pars_fragment = THREE.ShaderChunk.tonemapping_pars_fragment.replace(
  "vec3 CustomToneMapping( vec3 color ) { return color; }",
  "vec3 CustomToneMapping(vec3 color) { color *= toneMappingExposure; vec3 over = max(color - 0.7, 0.0); return min(color, 0.7) + over * 0.3 / (0.3 + over); }",
);

/** The sky's colours are for a gamma of 2, and three.js has that of sRGB. */
export function colorOf({ x, y, z }: Vec3): THREE.Color {
  return new THREE.Color(x ** 1.1, y ** 1.1, z ** 1.1);
}

export function vectorOf({ x, y, z }: Vec3): THREE.Vector3 {
  return new THREE.Vector3(x, y, z);
}

function skyOf(environment: Environment): THREE.Mesh {
  const material = new THREE.ShaderMaterial({
    side: THREE.BackSide,
    depthWrite: false,
    uniforms: Object.fromEntries((["toSun", "sun", "zenith", "sky", "haze"] as const).map((name) => [name, { value: vectorOf(environment[name]) }])),
    vertexShader: `varying vec3 way;
      void main() { way = position; gl_Position = (projectionMatrix * mat4(mat3(viewMatrix)) * vec4(position, 1.0)).xyww; }`,
    fragmentShader: `uniform vec3 toSun, sun, zenith, sky, haze;
      varying vec3 way;
      void main() {
        vec3 direction = normalize(way);
        float up = max(direction.y - 0.02, 0.0);
        vec3 color = mix(mix(haze, sky, min(up * 5.0, 1.0)), zenith, clamp(up * 1.5 - 0.2, 0.0, 1.0));
        float sunward = max(dot(direction, toSun), 0.0);
        color = mix(color, sun, 0.6 * pow(sunward, 4.0) * min(up * 20.0, 1.0)) + 2.0 * smoothstep(0.9990, 0.9996, sunward) * sun;
        gl_FragColor = vec4(sqrt(color), 1.0);
      }`,
  });
  const sky = new THREE.Mesh(new THREE.BoxGeometry(10, 10, 10), material);
  sky.frustumCulled = false;
  return sky;
}

function waterOf(environment: Environment): THREE.Mesh {
  const material = new THREE.MeshPhongMaterial({
    color: 0x2b6577,
    emissive: colorOf(environment.sky).multiplyScalar(0.16),
    shininess: 300,
    transparent: true,
    opacity: 0.82,
    side: THREE.DoubleSide,
  });
  const water = new THREE.Mesh(new THREE.PlaneGeometry(2 * TERRAIN_RADIUS, 2 * TERRAIN_RADIUS, 24, 24).rotateX(-Math.PI / 2), material);
  water.position.y = environment.water;
  water.receiveShadow = true;
  water.renderOrder = -1;
  water.visible = environment.hasWater !== 0;
  return water;
}

/** The canvas, with the level's sky, sun and water. */
export class View {
  readonly scene = new THREE.Scene();
  readonly camera = new THREE.PerspectiveCamera(52, 1, 0.15, 2 * TERRAIN_RADIUS);
  readonly renderer: THREE.WebGLRenderer;
  private readonly sun: THREE.DirectionalLight;
  private readonly water: THREE.Mesh;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, private readonly environment: Environment) {
    this.renderer = new THREE.WebGLRenderer({ canvas, context });
    this.renderer.toneMapping = THREE.CustomToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.sun = new THREE.DirectionalLight(colorOf(environment.sun), 1.1 * Math.PI);
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.water = waterOf(environment);
    const ambient = new THREE.HemisphereLight(colorOf(environment.fromAbove), colorOf(environment.fromBelow), Math.PI);
    this.scene.add(this.sun, this.sun.target, ambient, this.water, skyOf(environment));
    const sight = Math.min(TERRAIN_RADIUS, 45 / environment.fog ** 2);
    this.scene.fog = new THREE.Fog(colorOf(environment.haze), 0, sight);
    this.resize();
  }

  resize(): void {
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(innerWidth, innerHeight, false);
    this.camera.aspect = innerWidth / innerHeight;
    // An upright phone would else see only a sliver.
    this.camera.fov = this.camera.aspect < 1 ? 72 : 52;
    this.camera.updateProjectionMatrix();
  }

  /** The eye takes a moment to get used to another light. Returns whether it still has to. */
  adaptTo(exposure: number, seconds: number): boolean {
    const gap = exposure - this.renderer.toneMappingExposure;
    this.renderer.toneMappingExposure = Math.abs(gap) < 0.05 ? exposure : exposure - gap * Math.exp(-4 * seconds);
    return gap !== 0;
  }

  /** Shadows are drawn around `focus`, and further the further away that is. */
  /** Jolts the picture by the ground's acceleration, unless the player wants little motion. */
  shake(ground: THREE.Vector3): void {
    const { x, y } = ground.clone().clampLength(0, 8).applyQuaternion(this.camera.quaternion.clone().invert());
    const isStill = (x === 0 && y === 0) || matchMedia("(prefers-reduced-motion)").matches;
    this.renderer.domElement.style.transform = isStill ? "" : `translate(${x}px, ${-y}px) scale(1.03)`;
  }

  draw(focus: THREE.Vector3): void {
    const reach = 16 * Math.ceil(THREE.MathUtils.clamp(1.1 * this.camera.position.distanceTo(focus), 40, 200) / 16);
    const { shadow, target, position } = this.sun;
    target.position.copy(focus).divideScalar(8).round().multiplyScalar(8);
    position.copy(target.position).addScaledVector(vectorOf(this.environment.toSun), 300);
    Object.assign(shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 600 }).updateProjectionMatrix();
    shadow.normalBias = reach / 500;
    this.water.position.setX(target.position.x).setZ(target.position.z);
    this.renderer.render(this.scene, this.camera);
  }
}
