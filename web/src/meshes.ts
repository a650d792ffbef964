import * as THREE from "three";
import { FLOATS_PER_VERTEX, GROUND } from "./structs";
import type { MeshData, World } from "./world";

function geometryOf({ vertices, indices }: MeshData): THREE.BufferGeometry {
  const buffer = new THREE.InterleavedBuffer(vertices, FLOATS_PER_VERTEX);
  const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
  const attributes = { position: [3, 0], normal: [3, 3], uv: [2, 6], color: [3, 8], tinted: [1, 11] } as const;
  for (const [name, [size, offset]] of Object.entries(attributes)) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}

function plantMaterial(): THREE.Material {
  const material = new THREE.MeshLambertMaterial({ vertexColors: true });
  // A trunk or a stalk takes none of its plant's tint.
  material.onBeforeCompile = (shader): void => {
    const coloring = "vColor = color * mix(vec3(1.0), instanceColor, tinted);";
    shader.vertexShader = `attribute float tinted;\n${shader.vertexShader.replace("#include <color_vertex>", coloring)}`;
  };
  return material;
}

/** Turns the runtime's meshes into those of three.js. Materials and plants are made when they are first needed. */
export class Meshes {
  private readonly materials = new Map<number, THREE.Material>();
  private readonly plants = new Map<number, THREE.BufferGeometry>();
  private readonly plantMaterial = plantMaterial();

  constructor(private readonly world: World) {}

  make(id: bigint): THREE.Mesh {
    const data = this.world.mesh(id);
    const geometry = geometryOf(data);
    data.submeshes.forEach(({ firstIndex, indexCount }, index) => geometry.addGroup(firstIndex, indexCount, index));
    const materials = data.submeshes.map(({ material }) => this.materialOf(material));
    const mesh = new THREE.Mesh(geometry, materials);
    mesh.castShadow = materials.some((material) => !material.transparent);
    mesh.receiveShadow = true;
    mesh.visible = materials.length > 0;
    for (const model of new Set(data.plants.map((plant) => plant.model))) {
      mesh.add(this.plantsOf(model, data.plants.filter((plant) => plant.model === model)));
    }
    return mesh;
  }

  dispose(mesh: THREE.Mesh): void {
    mesh.removeFromParent();
    mesh.geometry.dispose();
    mesh.children.forEach((plants) => (plants as THREE.InstancedMesh).dispose());
  }

  private plantsOf(model: number, plants: MeshData["plants"]): THREE.InstancedMesh {
    const firstWithShadow = 2;
    const geometry = this.plants.get(model) ?? geometryOf(this.world.plantMesh(model));
    this.plants.set(model, geometry);
    const instances = new THREE.InstancedMesh(geometry, this.plantMaterial, plants.length);
    plants.forEach(({ x, y, z, size, yaw, r, g, b }, index) => {
      const matrix = new THREE.Matrix4().makeRotationY(THREE.MathUtils.degToRad(yaw));
      instances.setMatrixAt(index, matrix.scale(new THREE.Vector3(size, size, size)).setPosition(x, y, z));
      instances.setColorAt(index, new THREE.Color(r, g, b));
    });
    instances.castShadow = model >= firstWithShadow;
    instances.receiveShadow = !instances.castShadow;
    return instances;
  }

  private materialOf(id: number): THREE.Material {
    const material = this.materials.get(id) ?? this.makeMaterial(id);
    this.materials.set(id, material);
    return material;
  }

  private makeMaterial(id: number): THREE.Material {
    const { pixels, width, height } = this.world.image(id);
    const map = new THREE.DataTexture(pixels, width, height);
    Object.assign(map, {
      wrapS: THREE.RepeatWrapping,
      wrapT: THREE.RepeatWrapping,
      magFilter: THREE.LinearFilter,
      minFilter: THREE.LinearMipmapLinearFilter,
      generateMipmaps: true,
      anisotropy: 4,
      colorSpace: id === GROUND ? THREE.NoColorSpace : THREE.SRGBColorSpace,
      needsUpdate: true,
    });
    const look = this.world.materials()[id];
    if (!look) {
      return new THREE.MeshLambertMaterial({ map, vertexColors: true, color: new THREE.Color(2, 2, 2) });
    }
    const glow = look.glow > 0 ? { emissive: 0xffffff, emissiveMap: map, emissiveIntensity: look.glow } : {};
    return new THREE.MeshLambertMaterial({ map, ...glow, opacity: look.opacity, transparent: look.opacity < 1, depthWrite: look.opacity === 1 });
  }
}
