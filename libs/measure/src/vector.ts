export interface Vector {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** The sum of the vectors, each times its weight. */
export function combine(...terms: (readonly [Vector, number])[]): Vector {
  let [x, y, z] = [0, 0, 0];
  for (const [vector, weight] of terms) {
    x += vector.x * weight;
    y += vector.y * weight;
    z += vector.z * weight;
  }
  return { x, y, z };
}

export function minus(a: Vector, b: Vector): Vector {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function average(vectors: readonly Vector[]): Vector {
  return combine(...vectors.map((vector) => [vector, 1 / vectors.length] as const));
}

export function dot(a: Vector, b: Vector): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vector, b: Vector): Vector {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

export function unit(vector: Vector): Vector {
  return combine([vector, 1 / Math.sqrt(dot(vector, vector))]);
}
