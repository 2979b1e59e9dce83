import { memoize } from 'es-toolkit';
export type Grip = 'light' | 'one-handed' | 'two-handed';

/** What the rules of combat need to know of a weapon or shield beyond its printed line. */
export interface Build {
  grip: Grip;
  /** For a Medium one with no magic. */
  hardness: number;
  hp: number;
  material: 'wood' | 'metal';
  /** The lowest natural roll that threatens, before any feat or magic. Absent where it is not known. */
  threat?: number;
  kind?: 'bow' | 'crossbow' | 'sling';
  trips?: true;
  /** It deals double damage when set against a charge. */
  sets?: true;
}

const metal = (grip: Grip, hp: number, threat?: number): Build => ({
  grip,
  hardness: 10,
  hp,
  material: 'metal',
  threat,
});
const wood = (grip: Grip, hp: number, threat?: number): Build => ({ grip, hardness: 5, hp, material: 'wood', threat });
/** A metal head on a wooden haft, which is what a blow breaks. */
const hafted = (grip: Grip, hp: number, threat = 20): Build => ({ ...wood(grip, hp, threat), material: 'metal' });

/** The first pattern that a name matches counts. */
const builds: [RegExp, Build][] = [
  [/buckler/, metal('light', 5)],
  [/tower shield/, wood('one-handed', 20)],
  [/light wooden shield/, wood('light', 7)],
  [/wooden shield/, wood('one-handed', 15)],
  [/light (steel )?shield/, metal('light', 10)],
  [/shield/, metal('one-handed', 20)],
  [/crossbow/, { ...wood('two-handed', 5, 19), kind: 'crossbow' }],
  [/bow\b/, { ...wood('two-handed', 5, 20), kind: 'bow' }],
  [/sling/, { ...wood('one-handed', 5, 20), kind: 'sling' }],
  [/kukri/, metal('light', 2, 18)],
  [/punching dagger|\bsai\b|gauntlet|unarmed/, metal('light', 2, 20)],
  [/dagger|short ?sword/, metal('light', 2, 19)],
  [/sickle|kama/, { ...metal('light', 2, 20), trips: true }],
  [/rapier|scimitar/, metal('one-handed', 5, 18)],
  [/falchion/, metal('two-handed', 10, 18)],
  [/greatsword|two-bladed sword/, metal('two-handed', 10, 19)],
  [/sword/, metal('one-handed', 5, 19)],
  [/light mace/, metal('light', 10, 20)],
  [/mace/, metal('one-handed', 20, 20)],
  [/spiked chain/, { ...metal('two-handed', 10, 20), trips: true }],
  [/handaxe|throwing axe|light hammer|light pick/, hafted('light', 2)],
  [/\bsap\b|nunchaku|\bdart/, wood('light', 2, 20)],
  [/heavy flail/, { ...hafted('two-handed', 10, 19), trips: true }],
  [/halberd/, { ...hafted('two-handed', 10), trips: true, sets: true }],
  [/guisarme|scythe|dire flail|hooked hammer/, { ...hafted('two-handed', 10), trips: true }],
  [/flail|whip/, { ...hafted('one-handed', 5), trips: true }],
  [/trident/, { ...hafted('one-handed', 5), sets: true }],
  [/shortspear|javelin/, wood('one-handed', 5, 20)],
  [/spear|urgrosh/, { ...wood('two-handed', 10, 20), sets: true }],
  [/greataxe|double axe|glaive|ranseur/, hafted('two-handed', 10)],
  [/greatclub|staff|lance/, wood('two-handed', 10, 20)],
  [/club/, wood('one-handed', 5, 20)],
  [/axe|hammer|pick|morningstar/, hafted('one-handed', 5)],
];

const unknown = metal('one-handed', 5);

export const buildOf = memoize(
  (name: string): Build => builds.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1] ?? unknown,
);
