import * as THREE from "three";
import { textureOf, type Shading } from "./shading";
import { DrawableKind, FLOATS_PER_VERTEX, GROUND, Picture, type Drawable } from "./structs";
import type { MeshData, World } from "./world";

export function geometryOf({ vertices, indices }: MeshData): THREE.BufferGeometry {
  const buffer = new THREE.InterleavedBuffer(vertices, FLOATS_PER_VERTEX);
  const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
  const attributes = { position: [3, 0], normal: [3, 3], uv: [2, 6], color: [3, 8], tinted: [1, 11] } as const;
  for (const [name, [size, offset]] of Object.entries(attributes)) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}

/** Turns the runtime's meshes into those of three.js. Materials and plants are made when they are first needed. */
export class Meshes {
  private readonly materials = new Map<string, THREE.Material>();
  private readonly images = new Map<number, THREE.Texture>();
  private readonly plants = new Map<number, THREE.BufferGeometry>();
  private readonly plantMaterial: THREE.Material;

  constructor(private readonly world: World, private readonly shading: Shading) {
    this.plantMaterial = shading.applyTo(new THREE.MeshLambertMaterial({ vertexColors: true }), "PLANT", true);
  }

  make({ id, kind }: Drawable): THREE.Mesh {
    const data = this.world.mesh(id);
    const geometry = geometryOf(data);
    data.submeshes.forEach(({ firstIndex, indexCount }, index) => geometry.addGroup(firstIndex, indexCount, index));
    const materials = data.submeshes.map(({ material }) => this.materialOf(material, kind));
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

  private materialOf(id: number, kind: DrawableKind): THREE.Material {
    const material = this.materials.get(`${id} ${kind}`) ?? this.makeMaterial(id, kind);
    this.materials.set(`${id} ${kind}`, material);
    return material;
  }

  private makeMaterial(id: number, kind: DrawableKind): THREE.Material {
    const map = this.images.get(id) ?? textureOf(this.world.image(id), id === GROUND ? THREE.NoColorSpace : THREE.SRGBColorSpace);
    this.images.set(id, map);
    const look = this.world.materials()[id % Picture.Inside];
    if (!look) {
      // It lies a little further off than it is, so that paving whose top is flush with it shows, and does not flicker.
      const behind = { polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 4 };
      return this.shading.applyTo(new THREE.MeshLambertMaterial({ map, vertexColors: true, color: new THREE.Color(2, 2, 2), ...behind }), "GROUND");
    }
    const glow = look.glow > 0 ? { emissive: 0xffffff, emissiveMap: map, emissiveIntensity: look.glow } : {};
    // Broken glass scatters the light.
    const opacity = id >= Picture.Inside ? 1 - 0.55 * (1 - look.opacity) : look.opacity;
    const material = new THREE.MeshLambertMaterial({ map, ...glow, opacity, transparent: opacity < 1, depthWrite: opacity === 1 });
    return this.shading.applyTo(material, kind === DrawableKind.Piece ? "LOOSE" : "STANDING");
  }
}
