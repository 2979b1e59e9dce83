interface Ground {
  name: string;
  /** The word for it in a monster's environment. */
  habitat: string;
  /** The farthest at which a Spot check can succeed, in feet. The book gives none underground. */
  sight?: string;
  /** The feet of distance that add 1 to a Listen DC, if not 10. */
  hearing?: number;
}

const table = {
  plains: { name: 'Plains', habitat: 'plains', sight: '6d6*40' },
  woodland: { name: 'Sparse forest', habitat: 'forest', sight: '3d6*10', hearing: 5 },
  forest: { name: 'Medium forest', habitat: 'forest', sight: '2d8*10', hearing: 5 },
  jungle: { name: 'Dense forest or jungle', habitat: 'forest', sight: '2d6*10', hearing: 5 },
  moor: { name: 'Moor', habitat: 'marsh', sight: '6d6*10' },
  swamp: { name: 'Swamp', habitat: 'marsh', sight: '2d8*10' },
  hills: { name: 'Gentle hills', habitat: 'hills', sight: '2d10*10' },
  crags: { name: 'Rugged hills', habitat: 'hills', sight: '2d6*10' },
  mountains: { name: 'Mountains', habitat: 'mountain', sight: '4d10*10', hearing: 20 },
  desert: { name: 'Sandy desert', habitat: 'desert', sight: '6d6*10' },
  tundra: { name: 'Rocky desert or tundra', habitat: 'desert', sight: '6d6*20' },
  water: { name: 'Clear water', habitat: 'aquatic', sight: '4d8*10' },
  murk: { name: 'Murky water', habitat: 'aquatic', sight: '1d8*10' },
  underground: { name: 'Underground or indoors', habitat: 'underground' },
};
export type GroundId = keyof typeof table;

/** How far creatures see and hear each other in each terrain. */
export const grounds: Record<GroundId, Ground> = table;

export const warmths = { cold: 'Cold', temperate: 'Temperate', warm: 'Warm' };
export type Warmth = keyof typeof warmths;
