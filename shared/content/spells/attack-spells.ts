import type { Area, Outcome } from '../../model/power';
import { condition, damage, half, lasting, MINUTES, negates, ROUNDS, spell, type Spell } from './notation';
import { slowed } from './hindering-spells';

const ray = { touch: 'ranged' } as const;
const blast = (area: Area) => ({ area, save: half('ref') });
const instantaneous = true;
const noResistance = { spellResistance: false };
const dust = (amount: string) => damage(amount, 'untyped', { disintegrates: true });
const deafened = (rounds: string) => condition('deafened', rounds);

/** The four spells that smite one alignment, hurt the neutral half as much and pass over their own. */
function smite(name: string, own: string, opposed: string, area: Area, what: string, rider: Outcome): Spell {
  const dice = 'min(floor(cl / 2), 5)d8';
  const save = half('will');
  const cases = [
    { when: `${opposed} and outsider`, save, outcomes: [damage('min(cl, 10)d6'), rider] },
    { when: `not(${opposed})`, save, outcomes: [damage(dice, 'untyped', { halved: true })] },
  ];
  const summary = `1d8 for two levels (at most 5d8) and ${what} for the ${opposed}; half damage for the neutral.`;
  return spell(
    name,
    { domain: 4 },
    `evocation ${own}`,
    summary,
    { area, save, cases, affects: `not(${own})` },
    damage(dice),
    rider,
  );
}

const sunlight = (area: Area, most: number) => ({
  ...blast(area),
  cases: [
    { when: 'undead or ooze', save: half('ref'), outcomes: [damage(`min(cl, ${most})d6`), condition('blinded')] },
  ],
});

// prettier-ignore
export const attackSpells: Spell[] = [
  spell('Acid splash', { wiz: 0 }, 'conjuration acid', 'A thrown orb for 1d3 acid.', { ...ray, ...noResistance }, damage('1d3', 'acid')),
  spell('Ray of frost', { wiz: 0 }, 'evocation cold', 'A ray for 1d3 cold.', ray, damage('1d3', 'cold')),
  spell('Disrupt undead', { wiz: 0 }, 'necromancy', 'A ray for 1d6 against the undead.', { ...ray, affects: 'undead' }, damage('1d6', 'positive')),
  spell('Magic missile', { wiz: 1 }, 'evocation force', 'Up to five darts that never miss, for 1d4+1 each.',
    { aim: 'foes', missiles: 'min(ceil(cl / 2), 5)', affects: 'not(shield)' }, damage('1d4+1', 'force')),
  spell('Burning hands', { wiz: 1 }, 'evocation fire', '1d4 fire a level, at most 5d4.', blast({ shape: 'cone', feet: 15 }), damage('min(cl, 5)d4', 'fire')),
  spell('Shocking grasp', { wiz: 1 }, 'evocation electricity', 'A touch for 1d6 electricity a level, at most 5d6; +3 to hit a foe in metal armor.', { touch: 'melee' }, damage('min(cl, 5)d6', 'electricity')),
  spell('Chill touch', { wiz: 1 }, 'necromancy negative', 'A touch a level, each for 1d6 and a point of Strength; the undead flee instead.',
    { touch: 'melee', touches: 'cl', instantaneous, save: negates('fort'), onSave: [damage('1d6', 'negative')],
      cases: [{ when: 'undead', save: negates('will'), outcomes: [condition('turned', '1d4 + cl')] }] },
    damage('1d6', 'negative'), { kind: 'ability', ability: 'str', amount: '1' }),
  spell('Produce flame', { drd: 1 }, 'evocation fire', 'One hurled flame for 1d6 + 1 a level, at most +5.', ray, damage('1d6 + min(cl, 5)', 'fire')),
  spell('Acid arrow', { wiz: 2 }, 'conjuration acid', '2d4 acid, and again each round for a round for every three levels.',
    { ...ray, ...noResistance, cases: [{ when: 'cl < 3', outcomes: [damage('2d4', 'acid')] }] },
    damage('2d4', 'acid'), lasting('min(floor(cl / 3), 6)', { eachTurn: { outcomes: [damage('2d4', 'acid')] } })),
  spell('Scorching ray', { wiz: 2 }, 'evocation fire', 'Rays for 4d6 fire: two at 7th level, three at 11th.',
    { ...ray, aim: 'foes', missiles: '1 + (cl >= 7) + (cl >= 11)' }, damage('4d6', 'fire')),
  spell('Flaming sphere', { wiz: 2, drd: 2 }, 'evocation fire', 'A rolling ball that burns its target for 2d6 each round.', { save: negates('ref'), area: { shape: 'sphere', feet: 5 },
    onSave: [lasting('max(cl - 1, 1)', { tags: ['repeated'], eachTurn: { save: negates('ref'), outcomes: [damage('2d6', 'fire')] } })] },
    damage('2d6', 'fire'), lasting('max(cl - 1, 1)', { tags: ['repeated'], eachTurn: { save: negates('ref'), outcomes: [damage('2d6', 'fire')] } })),
  spell('Sound burst', { clr: 2, brd: 2 }, 'evocation sonic', '1d8 sonic, and stunned for a round on a failed save.',
    { area: { shape: 'radius', feet: 10 }, instantaneous, save: negates('fort'), onSave: [damage('1d8', 'sonic')], cases: [{ when: 'deafened or not(living)', outcomes: [damage('1d8', 'sonic')] }] },
    damage('1d8', 'sonic'), condition('stunned', '1')),
  spell('Fireball', { wiz: 3 }, 'evocation fire', '1d6 fire a level, at most 10d6.', blast({ shape: 'radius', feet: 20 }), damage('min(cl, 10)d6', 'fire')),
  spell('Lightning bolt', { wiz: 3 }, 'evocation electricity', '1d6 electricity a level, at most 10d6.', blast({ shape: 'line', feet: 120 }), damage('min(cl, 10)d6', 'electricity')),
  spell('Call lightning', { drd: 3 }, 'evocation electricity', 'One bolt of 3d6; the caster may call one a level, up to ten.', { ...blast({ shape: 'line', feet: 30, note: 'vertical' }), action: 'full-round' }, damage('3d6', 'electricity')),
  spell('Call lightning storm', { drd: 5 }, 'evocation electricity', 'One bolt of 5d6; the caster may call one a level, up to fifteen.', { ...blast({ shape: 'line', feet: 30, note: 'vertical' }), action: 'full-round' }, damage('5d6', 'electricity')),
  spell('Searing light', { clr: 3 }, 'evocation', 'A ray for 1d8 for two levels, or 1d6 a level against the undead.',
    { ...ray, cases: [{ when: 'undead', outcomes: [damage('min(cl, 10)d6')] }, { when: 'construct', outcomes: [damage('min(floor(cl / 2), 5)d6')] }] },
    damage('min(floor(cl / 2), 5)d8')),
  spell('Vampiric touch', { wiz: 3 }, 'necromancy', 'A touch for 1d6 for two levels, which the caster gains for an hour.',
    { touch: 'melee', affects: 'living' }, damage('min(floor(cl / 2), 10)d6', 'untyped', { feeds: true })),
  spell('Ice storm', { wiz: 4, drd: 4 }, 'evocation cold', 'Hail for 3d6 bludgeoning and 2d6 cold, with no save.', { area: { shape: 'cylinder', feet: 20 } }, damage('3d6', 'bludgeoning'), damage('2d6', 'cold')),
  spell('Shout', { wiz: 4, brd: 4 }, 'evocation sonic objects', '5d6 sonic, and deaf for 2d6 rounds.', { area: { shape: 'cone', feet: 30 }, instantaneous, save: half('fort') }, damage('5d6', 'sonic'), deafened('2d6')),
  spell('Greater shout', { wiz: 8, brd: 6 }, 'evocation sonic objects', '10d6 sonic, stunned for a round and deaf for 4d6.',
    { area: { shape: 'cone', feet: 60 }, instantaneous, save: half('fort'), onSave: [damage('10d6', 'sonic'), deafened('4d6 / 2')] }, damage('10d6', 'sonic'), condition('stunned', '1'), deafened('4d6')),
  spell('Wall of fire', { wiz: 4, drd: 5 }, 'evocation fire', '2d6 + 1 a level to whoever passes through, and double to the undead.',
    { area: { shape: 'wall', feet: '20 * cl' }, cases: [{ when: 'undead', outcomes: [damage('2 * (2d6 + min(cl, 20))', 'fire')] }] }, damage('2d6 + min(cl, 20)', 'fire')),
  smite('Holy smite', 'good', 'evil', { shape: 'radius', feet: 20 }, 'a round’s blindness', condition('blinded', '1')),
  smite('Unholy blight', 'evil', 'good', { shape: 'radius', feet: 20 }, '1d4 rounds’ sickness', condition('sickened', '1d4')),
  smite('Chaos hammer', 'chaotic', 'lawful', { shape: 'radius', feet: 20 }, '1d6 rounds’ slowness', slowed('1d6')),
  smite('Order’s wrath', 'lawful', 'chaotic', { shape: 'cube', feet: 30 }, 'a round’s daze', condition('dazed', '1')),
  spell('Flame strike', { clr: 5, drd: 4 }, 'evocation fire', '1d6 a level, at most 15d6; half is fire and half divine power.', blast({ shape: 'cylinder', feet: 10 }), damage('min(cl, 15)d6', 'fire', { split: 'untyped' })),
  spell('Cone of cold', { wiz: 5 }, 'evocation cold', '1d6 cold a level, at most 15d6.', blast({ shape: 'cone', feet: 60 }), damage('min(cl, 15)d6', 'cold')),
  spell('Acid fog', { wiz: 6 }, 'conjuration acid', '2d6 acid each round to whoever stays in the fog.', { area: { shape: 'radius', feet: 20 }, ...noResistance, persists: { rounds: ROUNDS } },
    lasting(ROUNDS, { eachTurn: { outcomes: [damage('2d6', 'acid')] } })),
  spell('Chain lightning', { wiz: 6 }, 'evocation electricity', '1d6 a level to the first target, and half as much to the others.',
    { aim: 'foes', save: half('ref'), cases: [{ when: 'not(first)', save: half('ref'), outcomes: [damage('min(cl, 20)d6', 'electricity', { halved: true })] }] },
    damage('min(cl, 20)d6', 'electricity')),
  spell('Disintegrate', { wiz: 6 }, 'transmutation objects', 'A ray for 2d6 a level, or 5d6 on a save. At 0 hit points only dust is left.', { ...ray, save: negates('fort'), onSave: [dust('5d6')] }, dust('min(2 * cl, 40)d6')),
  spell('Freezing sphere', { wiz: 6 }, 'evocation cold', '1d6 cold a level, at most 15d6; d8s against water elementals.',
    { ...blast({ shape: 'radius', feet: 10 }), cases: [{ when: 'elemental and water', save: half('ref'), outcomes: [damage('min(cl, 15)d8', 'cold')] }] }, damage('min(cl, 15)d6', 'cold')),
  spell('Blade barrier', { clr: 6 }, 'evocation force', '1d6 a level, at most 15d6, to whoever passes through.', { ...blast({ shape: 'wall', feet: '20 * cl' }), persists: { rounds: MINUTES } }, damage('min(cl, 15)d6', 'force')),
  spell('Delayed blast fireball', { wiz: 7 }, 'evocation fire', '1d6 fire a level, at most 20d6.', blast({ shape: 'radius', feet: 20 }), damage('min(cl, 20)d6', 'fire')),
  spell('Fire storm', { clr: 8, drd: 7 }, 'evocation fire', '1d6 fire a level, at most 20d6.', { ...blast({ shape: 'cube', feet: 10, count: '2 * cl' }), action: 'full-round' }, damage('min(cl, 20)d6', 'fire')),
  spell('Sunbeam', { drd: 7 }, 'evocation light', 'One beam that blinds and deals 4d6, or 1d6 a level to the undead.', sunlight({ shape: 'line', feet: 60 }, 20), damage('4d6'), condition('blinded')),
  spell('Sunburst', { wiz: 8, drd: 8 }, 'evocation light', 'Blinds and deals 6d6, or 1d6 a level to the undead.', sunlight({ shape: 'radius', feet: 80 }, 25), damage('6d6'), condition('blinded')),
  spell('Horrid wilting', { wiz: 8 }, 'necromancy', '1d6 a level to the living; d8s against plants and water elementals.',
    { aim: 'foes', affects: 'living', save: half('fort'), cases: [{ when: 'plant or (elemental and water)', save: half('fort'), outcomes: [damage('min(cl, 20)d8')] }] },
    damage('min(cl, 20)d6')),
  spell('Incendiary cloud', { wiz: 8 }, 'conjuration fire', '4d6 fire for each round in the cloud.', { ...blast({ shape: 'radius', feet: 20 }), ...noResistance, persists: { rounds: ROUNDS, repeats: 'all' } }, damage('4d6', 'fire')),
  spell('Polar ray', { wiz: 8 }, 'evocation cold', 'A ray for 1d6 cold a level, at most 25d6.', ray, damage('min(cl, 25)d6', 'cold')),
];
