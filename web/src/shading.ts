import * as THREE from "three";
import stainsGlsl from "../../shaders/stains.glsl";
import ambientGlsl from "../../shaders/ambient.glsl";
import type { Scorch, Vec3 } from "./structs";
import type { Pixels, World } from "./world";

const CELL = 0.5;
/** Around the focus, in metres: where stains and shade are known, and the steps in which those boxes move. */
const STAINS = { side: 256, step: 32 };
const LIT = { below: new THREE.Vector3(28, 12, 28), size: new THREE.Vector3(56, 32, 56), step: 8 };
const MOST_SCORCHES = 6;
/** The page has no torch, so no room is darker than this. */
const DIMMEST_SKY = 0.55;

/** What a thing does with the stains. Soot stays on the walls where it was, so what is loose has none. */
export type Surface = "GROUND" | "STANDING" | "LOOSE" | "PLANT";

const DECLARATIONS = `${stainsGlsl}${ambientGlsl}
  uniform sampler2D stains;
  uniform highp sampler3D skyLight, walls;
  uniform vec3 stainsLow, litLow, fromAbove, fromBelow;
  uniform vec4 scorches[${MOST_SCORCHES}], flash;
  varying vec3 inWorld;
  vec4 stainAt(vec3 point) {
    vec2 place = (point - stainsLow).xz / ${STAINS.side}.0;
    return max(abs(place.x - 0.5), abs(place.y - 0.5)) < 0.5 ? textureLod(stains, place, 0.0) : vec4(0.0);
  }
  vec2 skyAt(vec3 point) {
    vec3 size = vec3(textureSize(skyLight, 0)).xzy * ${CELL};
    vec3 local = point - litLow;
    vec3 toRim = min(local, size - local);
    vec3 cell = floor(clamp(local, vec3(0.0), size - 0.01) / ${CELL});
    vec3 place = clearOfWalls(local, local - (cell + 0.5) * ${CELL}, texelFetch(walls, ivec3(cell.xzy), 0));
    vec2 texel = textureLod(skyLight, (place / size).xzy, 0.0).rg;
    // A piece may fall through where blocks stood when the light was spread.
    float known = clamp(min(min(toRim.x, toRim.z), toRim.y) / 3.0 - 0.3, 0.0, 1.0) * min(8.0 * texel.y, 1.0);
    return mix(vec2(1.0), max(skyAndOpenness(texel), vec2(${DIMMEST_SKY}, 0.0)), known);
  }
`;

const PLACING = `
  vec4 placed = vec4(transformed, 1.0);
  #ifdef USE_INSTANCING
    #ifdef PLANT
      transformed = flattening(stainAt((modelMatrix * instanceMatrix[3]).xyz), length(instanceMatrix[0])) * transformed;
    #endif
    placed = instanceMatrix * vec4(transformed, 1.0);
  #endif
  inWorld = (modelMatrix * placed).xyz;
`;

const STAINING = `
  vec3 facing = inverseTransformDirection(normal, viewMatrix);
  vec2 sky = skyAt(inWorld + 0.25 * facing);
  vec3 own = pow(diffuseColor.rgb, vec3(0.4545));
  #if defined(GROUND)
    own = stainedGround(own, stainAt(inWorld), 1.8 * (texture2D(map, vMapUv).r - 0.51));
  #elif defined(PLANT)
    own = stainedPlant(own, stainAt(inWorld));
  #else
    own = stainedSolid(own, stainAt(inWorld) * vec4(sky.x, 1.0, 1.0, 1.0), facing.y);
  #endif
  diffuseColor.rgb = pow(max(own, 0.0), vec3(2.2));
  #ifdef STANDING
    for (int i = 0; i < ${MOST_SCORCHES}; ++i) {
      diffuseColor.rgb *= sootAt(inWorld - scorches[i].xyz, scorches[i].w, 0.0);
    }
  #endif
`;

const LIGHTING = `reflectedLight.indirectDiffuse = diffuseColor.rgb *
  (ambientLight(fromAbove, fromBelow, facing, sky.x) * sky.y + flashLight(flash, inWorld, facing));`;

export function textureOf({ pixels, width, height }: Pixels, colorSpace: THREE.ColorSpace = THREE.NoColorSpace): THREE.DataTexture {
  return Object.assign(new THREE.DataTexture(pixels, width, height), {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.LinearFilter,
    minFilter: THREE.LinearMipmapLinearFilter,
    generateMipmaps: true,
    anisotropy: 4,
    colorSpace,
    needsUpdate: true,
  });
}

function snapped(point: THREE.Vector3, step: number): THREE.Vector3 {
  return point.clone().divideScalar(step).round().multiplyScalar(step);
}

/** What the level's materials add to the light of three.js: shade indoors, stains, soot and flashes. */
export class Shading {
  readonly uniforms = {
    stains: { value: new THREE.DataTexture() },
    skyLight: { value: new THREE.Data3DTexture() },
    walls: { value: new THREE.Data3DTexture() },
    stainsLow: { value: new THREE.Vector3() },
    litLow: { value: new THREE.Vector3(Infinity) },
    fromAbove: { value: new THREE.Color() },
    fromBelow: { value: new THREE.Color() },
    scorches: { value: Array.from({ length: MOST_SCORCHES }, () => new THREE.Vector4()) },
    flash: { value: new THREE.Vector4() },
  };
  private stainedIn = -Infinity;
  private litFor = -1n;
  private mayRelightAt = 0;

  constructor(private readonly world: World, fromAbove: THREE.Color, fromBelow: THREE.Color) {
    this.uniforms.fromAbove.value = fromAbove;
    this.uniforms.fromBelow.value = fromBelow;
  }

  /** With `isTinted`, each vertex says how much of its instance's colour it takes. */
  applyTo<M extends THREE.Material>(material: M, surface: Surface, isTinted = false): M {
    const before = (source: string, chunk: string, code: string): string => source.replace(`#include <${chunk}>`, `${code}\n$&`);
    material.customProgramCacheKey = (): string => `${surface} ${isTinted}`;
    material.onBeforeCompile = (shader): void => {
      const head = `#define ${surface}\n${DECLARATIONS}`;
      const tinting = isTinted ? "vColor = color * mix(vec3(1.0), instanceColor, tinted);" : "$&";
      const vertex = before(shader.vertexShader.replace("#include <color_vertex>", tinting), "project_vertex", PLACING);
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = `${head}attribute float tinted;\n${vertex}`;
      shader.fragmentShader = head + before(before(shader.fragmentShader, "emissivemap_fragment", STAINING), "aomap_fragment", LIGHTING);
    };
    return material;
  }

  showScorches(scorches: Scorch[], focus: THREE.Vector3): void {
    const nearest = [...scorches].sort((a, b) => focus.distanceTo(a.at) / a.radius - focus.distanceTo(b.at) / b.radius);
    this.uniforms.scorches.value.forEach((vector, index) => {
      const { at, radius } = nearest[index] ?? { at: { x: 0, y: -1e4, z: 0 }, radius: 1 };
      vector.set(at.x, at.y, at.z, radius);
    });
    const flash = this.uniforms.flash.value.set(0, 0, 0, 0);
    for (const { at, radius, flash: share } of scorches) {
      if (share * radius * radius > flash.w) {
        flash.set(at.x, at.y, at.z, share * radius * radius);
      }
    }
  }

  /** While things move, both are fetched only now and then. Returns whether anything has changed. */
  follow(focus: THREE.Vector3, isStill: boolean): boolean {
    const { frame, standing } = this.world.info();
    const hasNewStains = this.followStains(focus, frame, isStill ? 1 : 12);
    return this.followLight(focus, standing) || hasNewStains;
  }

  /** What an eye at this place brightens the picture by. */
  exposureAt(eye: Vec3): number {
    const { data, width, height: depth, depth: height } = this.uniforms.skyLight.value.image;
    const { x, y, z } = new THREE.Vector3().copy(eye).sub(this.uniforms.litLow.value).divideScalar(CELL).floor();
    const isInside = Math.min(x, y, z, width - 1 - x, height - 1 - y, depth - 1 - z) >= 0;
    const [level = 255, air = 0] = isInside ? (data as Uint8Array).subarray(2 * ((y * depth + z) * width + x)).slice(0, 2) : [];
    return air > 0 ? THREE.MathUtils.lerp(3, 1, THREE.MathUtils.smoothstep(level / 255, 0.8, 1)) : 1;
  }

  private followStains(focus: THREE.Vector3, frame: number, period: number): boolean {
    const low = snapped(focus, STAINS.step).subScalar(STAINS.side / 2);
    const { stains, stainsLow } = this.uniforms;
    if (low.equals(stainsLow.value) && Math.abs(frame - this.stainedIn) < period) {
      return false;
    }
    this.stainedIn = frame;
    stainsLow.value = low;
    stains.value.dispose();
    stains.value = Object.assign(textureOf(this.world.stains(low, STAINS.side / CELL)), { generateMipmaps: false, minFilter: THREE.LinearFilter });
    return true;
  }

  private followLight(focus: THREE.Vector3, standing: bigint): boolean {
    const low = snapped(focus, LIT.step).sub(LIT.below);
    const { skyLight, walls, litLow } = this.uniforms;
    const start = performance.now();
    const hasMoved = low.distanceTo(litLow.value) > 1.5 * LIT.step;
    if ((!hasMoved && standing === this.litFor) || start < this.mayRelightAt) {
      return false;
    }
    const light = this.world.skyLight(low, low.clone().add(LIT.size));
    for (const [uniform, bytes, format, filter] of [
      [skyLight, light.light, THREE.RGFormat, THREE.LinearFilter],
      [walls, light.walls, THREE.RGBAFormat, THREE.NearestFilter],
    ] as const) {
      uniform.value.dispose();
      uniform.value = Object.assign(new THREE.Data3DTexture(bytes, light.width, light.depth, light.height), { format, minFilter: filter, magFilter: filter, needsUpdate: true });
    }
    litLow.value = low;
    this.litFor = standing;
    // It may take a tenth of the time.
    this.mayRelightAt = start + 10 * (performance.now() - start);
    return true;
  }
}
