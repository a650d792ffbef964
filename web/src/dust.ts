import * as THREE from "three";
import ambientGlsl from "../../shaders/ambient.glsl";
import billowGlsl from "../../shaders/billow.glsl";
import { wordOf } from "./layout";
import { textureOf, type Shading } from "./shading";
import { Picture, puff, type Environment } from "./structs";
import { vectorOf } from "./view";
import type { World } from "./world";

const WORDS = puff.size / 4;
const [RADIUS, OPACITY, GLOW] = [wordOf(puff, "radius"), wordOf(puff, "opacity"), wordOf(puff, "glow")];
const MOST_PUFFS = 1500;
/** How often puffs may cover the picture. Past that, some hide what the others would have. */
const MOST_COVER = 14;

const VERTEX_SHADER = `${ambientGlsl}
  attribute vec4 placeAndRadius, colorAndOpacity, turnSunGlowAndSpray;
  uniform vec3 toSun, sun, fromAbove, fromBelow;
  uniform vec4 flash;
  varying vec2 onImage, glowAndSpray;
  varying vec3 sunward, sunlit;
  varying vec4 shaded;
  void main() {
    vec3 centre = (viewMatrix * vec4(placeAndRadius.xyz, 1.0)).xyz;
    float turn = radians(turnSunGlowAndSpray.x);
    mat2 axes = mat2(cos(turn), sin(turn), -sin(turn), cos(turn));
    // It is drawn at the front of its ball, so that the ground cuts no line through it.
    float nearer = max(1.0 - 0.7 * placeAndRadius.w / length(centre), 0.3);
    gl_Position = projectionMatrix * vec4((centre + vec3(axes * position.xy * placeAndRadius.w, 0.0)) * nearer, 1.0);
    onImage = 0.5 + vec2(0.5, -0.5) * position.xy;
    sunward = mat3(viewMatrix) * toSun;
    sunward.xy *= axes;
    float through = turnSunGlowAndSpray.y;
    vec3 shade = (ambientLight(fromAbove, fromBelow, vec3(0.0, 0.5, 0.0), 1.0) + 0.17 * sun) * (0.62 + 0.38 * through);
    shade += 0.5 * flashLight(flash, placeAndRadius.xyz, normalize(flash.xyz - placeAndRadius.xyz));
    shaded = vec4(sqrt(min(colorAndOpacity.rgb * shade, 0.9)), colorAndOpacity.a);
    sunlit = sqrt(min(colorAndOpacity.rgb * (shade + 0.8 * through * sun), 0.9));
    glowAndSpray = turnSunGlowAndSpray.zw;
  }`;

const FRAGMENT_SHADER = `${billowGlsl}
  uniform sampler2D billow;
  varying vec2 onImage, glowAndSpray;
  varying vec3 sunward, sunlit;
  varying vec4 shaded;
  void main() { gl_FragColor = puffColor(texture2D(billow, onImage), sunward, sunlit, shaded, glowAndSpray.x, glowAndSpray.y); }`;

/** Puffs of dust, smoke, fire and spray, the furthest first. */
export class Dust {
  private readonly buffer = new THREE.InstancedInterleavedBuffer(new Float32Array(MOST_PUFFS * WORDS), WORDS);
  private readonly geometry = new THREE.InstancedBufferGeometry().copy(new THREE.PlaneGeometry(2, 2) as unknown as THREE.InstancedBufferGeometry);

  constructor(world: World, scene: THREE.Scene, environment: Environment, { uniforms: { fromAbove, fromBelow, flash } }: Shading) {
    ["placeAndRadius", "colorAndOpacity", "turnSunGlowAndSpray"].forEach((name, index) =>
      this.geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(this.buffer, 4, 4 * index)),
    );
    const own = { billow: textureOf(world.image(Picture.Billow)), toSun: vectorOf(environment.toSun), sun: vectorOf(environment.sun) };
    const material = new THREE.ShaderMaterial({
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      uniforms: { fromAbove, fromBelow, flash, ...Object.fromEntries(Object.entries(own).map(([name, value]) => [name, { value }])) },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    scene.add(Object.assign(new THREE.Mesh(this.geometry, material), { frustumCulled: false, renderOrder: 1 }));
  }

  get count(): number {
    return this.geometry.instanceCount;
  }

  show(puffs: Float32Array, camera: THREE.PerspectiveCamera): void {
    const point = new THREE.Vector3();
    const height = 2 * Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
    const seen = Array.from({ length: Math.min(puffs.length / WORDS, MOST_PUFFS) }, (_, index) => {
      const own = puffs.slice(index * WORDS, (index + 1) * WORDS);
      const [range, radius = 1, glow = 0] = [point.fromArray(own).distanceTo(camera.position), own[RADIUS], own[GLOW]];
      // A puff around the eye would only blind it.
      const opacity = (own[OPACITY] ?? 0) * THREE.MathUtils.clamp(range / radius - 0.6, 0, 1);
      return { own, range, opacity, glow, cover: Math.min(1, ((2 * radius) / (range * height)) ** 2 / camera.aspect) };
    }).filter(({ opacity }) => opacity > 0.01);
    const share = Math.min(1, MOST_COVER / seen.reduce((sum, { cover }) => sum + cover, 0));
    // Each keeps its colour for life, so that is its lot.
    const kept = seen.filter(({ own, glow }) => glow > 0 || ((own[wordOf(puff, "color")] ?? 0) * 9973) % 1 < share);
    kept.sort((a, b) => b.range * (1 - 0.15 * b.glow) - a.range * (1 - 0.15 * a.glow));
    kept.forEach(({ own, opacity }, index) => {
      own[OPACITY] = 1 - (1 - opacity) ** Math.min(1 / share, 4);
      this.buffer.set(own, index * WORDS);
    });
    this.buffer.needsUpdate = true;
    this.geometry.instanceCount = kept.length;
  }
}
