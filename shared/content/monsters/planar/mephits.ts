import { modifying } from '../../../model/passive-features';
import type { Power } from '../../../model/power';
import { abilityModifier, type DamageType } from '../../../model/vocabulary';
import { cone } from '../../spells/notation';
import { summon } from '../abilities/calling';
import { monster, type Monster } from '../monster';
import { breath, effect } from '../special-attacks';
import { hitDiceLine, type StatBlock } from '../stat-block';
import { claw, plus, two } from '../weapons';
import { changeSize } from './abilities/elemental-folk';
import { boilingRain, healsInItsElement, lavaForm, parch } from './abilities/mephits';
import { elementalTongues } from './words';

type Build = Pick<StatBlock, 'hd' | 'init' | 'ac' | 'bab' | 'saves' | 'scores' | 'feats'> & {
  claw: [bonus: number, damage: string];
};

const light = {
  hd: hitDiceLine(3, 8, 0),
  bab: [3, -1],
  claw: [4, '1d3'],
  feats: 'Dodge, Improved Initiative',
} satisfies Partial<Build>;
const heavy = { hd: hitDiceLine(3, 8, 6), feats: 'Power Attack, Toughness' };

// prettier-ignore
const builds: Record<'Air' | 'Earth' | 'Fire' | 'Water', Build> = {
  Air: { ...light, init: 7, ac: [17, 14, 14, 3], saves: [3, 6, 3], scores: [10, 17, 10, 6, 11, 15] },
  Earth: { ...heavy, init: -1, ac: [16, 10, 16, 6], bab: [3, 2], claw: [7, '1d3+3'], saves: [4, 2, 3], scores: [17, 8, 13, 6, 11, 15] },
  Fire: { ...light, init: 5, ac: [16, 12, 15, 4], saves: [3, 4, 3], scores: [10, 13, 10, 6, 11, 15] },
  Water: { ...heavy, init: 0, ac: [16, 11, 16, 5], bab: [3, 1], claw: [6, '1d3+2'], saves: [4, 3, 3], scores: [14, 10, 13, 6, 11, 15] },
};

interface Kind extends Partial<StatBlock> {
  /** Its breath is either a long cone that only hurts, or a short one that `torments` too. */
  breathes: DamageType;
  torments?: true;
  heals: string;
  claws?: DamageType;
}

function breathOf({ breathes, torments }: Pick<Kind, 'breathes' | 'torments'>, dc: number): Power {
  const blast = breath(cone(torments ? 10 : 15), torments ? '1d4' : '1d8', breathes, dc);
  const torment = effect(
    'Tormented',
    {
      features: [
        modifying([
          { stat: 'ac', amount: -4 },
          { stat: 'attack', amount: -2 },
        ]),
      ],
    },
    '3',
  );
  return torments
    ? {
        ...blast,
        ...(breathes !== 'untyped' && { leftToDm: [`Take the torment off anyone who is protected from ${breathes}.`] }),
        cases: [{ when: 'living', save: blast.save, outcomes: [...blast.outcomes, torment] }],
      }
    : blast;
}

function mephit(kind: string, element: keyof typeof builds, summary: string, written: () => Kind): Monster {
  const name = `${kind} Mephit`;
  return monster(name, `Elemental Plane of ${element}`, summary, () => {
    const { breathes, torments, heals, claws, ...own } = written();
    const {
      claw: [bonus, dice],
      ...build
    } = builds[element];
    const dex = abilityModifier(build.scores[1]);
    const swim = element === 'Water' ? ', swim 10' : '';
    // prettier-ignore
    return {
      description: 'A winged imp of the elements, 4 feet tall.',
      cr: 3, is: ['N', 'Small', 'Outsider', element.toLowerCase(), 'extraplanar', ...(claws === 'cold' ? ['cold'] : [])], aligned: 'usually', ...build,
      speed: { Air: '30, fly 50 (perfect)', Earth: '30, fly 40 (average)', Fire: '30, fly 50 (average)', Water: '30, fly 40 (average), swim 30' }[element],
      attacks: [two(claw(bonus, dice, claws ? plus('1d4', claws) : {}))],
      skills: `bluff 8, diplomacy 4, disguise 2 (4 acting), escape artist ${6 + dex}, hide ${10 + dex}, intimidate 4, listen 6, move silently ${6 + dex}, spot 6${swim}, use rope ${dex} (${dex + 2} with bindings)`,
      ...(swim && { racialSkills: '8 swim' }), languages: `Common, ${elementalTongues[element]}`, dr: '5/magic', fastHealing: 2, casterLevel: 6,
      organization: 'Alone, or 2–4 or 5–12 of mixed kinds', treasure: 'standard', advancement: '4-6 Small; 7-9 Medium', la: 3, cohort: true,
      ...own,
      specials: [breathOf({ breathes, torments }, 12 + abilityModifier(build.scores[2])), ...(own.specials ?? []), summon({ name: 'Summon mephit', calls: `1 ${name} 25%`, spellLevel: 2 }), healsInItsElement({ where: heals })],
    };
  });
}

// prettier-ignore
export const mephits: Monster[] = [
  mephit('Air', 'Air', 'A wisp of a mephit that breathes grit.', () => ({ breathes: 'untyped', heals: 'in moving air', speed: '30, fly 60 (perfect)', hourly: 'blur @3', daily: { 1: 'gust of wind 14' } })),
  mephit('Dust', 'Air', 'A gloomy mephit whose breath itches.', () => ({ breathes: 'untyped', torments: true, heals: 'in dry dust', hourly: 'blur @3', daily: { 1: 'wind wall 15' } })),
  mephit('Ice', 'Air', 'An aloof mephit whose breath freezes the eyes.', () => ({ breathes: 'cold', torments: true, claws: 'cold', heals: 'on ice or in freezing air', ac: [18, 14, 15, 4], hourly: 'magic missile @3', daily: { 1: 'chill metal 14' } })),
  mephit('Earth', 'Earth', 'A stolid mephit that spits stones.', () => ({ breathes: 'untyped', heals: 'underground or waist-deep in earth', daily: { 1: 'soften earth and stone' }, specials: [changeSize({ hourly: 1 })] })),
  mephit('Salt', 'Earth', 'A sarcastic mephit that dries out the living.', () => ({ breathes: 'untyped', torments: true, heals: 'in dry places', hourly: 'glitterdust 14 @3', specials: [parch()] })),
  mephit('Fire', 'Fire', 'A mischievous mephit that breathes flame.', () => ({ breathes: 'fire', claws: 'fire', heals: 'touching a torch or a larger flame', hourly: 'scorching ray @3', daily: { 1: 'heat metal 14' } })),
  mephit('Magma', 'Fire', 'A dull mephit that melts into lava.', () => ({ breathes: 'fire', torments: true, claws: 'fire', heals: 'touching lava, a torch or a larger flame', daily: { 1: 'pyrotechnics 14' }, specials: [lavaForm()] })),
  mephit('Steam', 'Fire', 'A bossy mephit that rushes into every fight.', () => ({ breathes: 'fire', torments: true, claws: 'fire', heals: 'in boiling water or hot, damp air', hourly: 'blur @3', specials: [boilingRain()] })),
  mephit('Ooze', 'Water', 'A filthy mephit whose spittle burns.', () => ({ breathes: 'acid', torments: true, heals: 'in wet or mud', hourly: 'acid arrow @3', daily: { 1: 'stinking cloud 15' } })),
  mephit('Water', 'Water', 'A tiresomely cheerful mephit that sprays acid.', () => ({ breathes: 'acid', heals: 'in rain or waist-deep in water', hourly: 'acid arrow @3', daily: { 1: 'stinking cloud 15' } })),
];
