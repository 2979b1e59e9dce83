// What an animated object can do, which follows from what it is.
import { offer, on, stage } from '../../../../engine/points';
import type { Feature } from '../../../../model/feature';
import { modifying } from '../../../../model/passive-features';
import { addEffect, detach } from '../../../../rules/creature/effects';
import type { Stats } from '../../../../rules/creature/statistics/stats';
import { sizeStep } from '../../../../rules/resolution/attacks/features';
import type { TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { movementGathered } from '../../../../rules/points/movement';
import { scalingPowers } from '../../../../rules/points/powers';
import { ability } from '../../abilities/ability';
import { follow } from '../../abilities/follow-ups';
import { action, isSmallEnough } from '../../abilities/toolkit';
import { trample } from '../../special-attacks';
import { addToHold } from './helpers';

const of = 'Animated Object';
const materials = { cloth: 0, glass: 1, leather: 2, wood: 5, stone: 8, iron: 10, mithral: 15, adamantine: 20 };
const gaits = { lurching: 0, legs: 10, many: 20, wheels: 40, rope: 0, sheet: 0 };

const slamOf = ({ sheet }: Stats) => sheet.attacks[0]?.damage ?? '0';

function describe({ table, creature }: TableContext): void {
  const material = table.choose(creature, `What is ${creature.name} made of?`, {
    wood: 'Wood',
    stone: 'Stone',
    iron: 'Iron or steel',
    cloth: 'Cloth, rope or paper',
    glass: 'Glass',
    leather: 'Leather',
    mithral: 'Mithral',
    adamantine: 'Adamantine',
  });
  const shape = table.choose(creature, 'What is its shape?', {
    lurching: 'It rocks or slides along',
    legs: 'It has two legs',
    many: 'It has more legs',
    wheels: 'It has wheels',
    rope: 'A rope or a chain',
    sheet: 'A sheet or a carpet',
  });
  const tramples = materials[material] >= 10 && !isSmallEnough({ table, creature, target: creature }, 'Medium');
  const features: Feature[] = [
    { id: 'hardness', params: { amount: materials[material] } },
    { id: 'animated-object-body', params: { material, shape, tramples: Number(tramples) } },
    modifying([{ stat: 'speed', amount: gaits[shape] }]),
  ];
  detach(table, creature, ({ key }) => key === 'object-form');
  addEffect(table, creature, { key: 'object-form', name: `Made of ${material}`, features, ends: null });
}

export const objectForm = ability({
  name: 'Form and material',
  of,
  nature: 'Ex',
  kind: 'quality',
  description:
    'The action “Say what it is” gives the object what follows from its material and shape.\n\nIt keeps its hardness: 5 for wood, 8 for stone and 10 for iron. Two legs add 10 feet to its speed, more legs 20, and wheels 40. At half its speed a wooden one swims, a rope climbs and a sheet flies clumsily.',
  changes: () => [action('Say what it is', { cost: 'free' }, describe)],
});

export const objectBody = ability({
  name: 'Body',
  of,
  nature: 'Ex',
  kind: 'quality',
  figures: { material: 'wood', shape: 'lurching', tramples: 0 },
  brief: ({ material }) => material,
  description:
    'A sheet that wins a grapple check blinds a foe up to three sizes larger than itself, until the hold ends. A sheet or a rope also constricts a foe up to one size larger for its slam damage, which holds one and a half times its Strength bonus. If it is Large or more, it can squeeze several that are two sizes smaller at once.\n\nAn object of Large size or more with a hardness of at least 10 tramples those that are two sizes smaller for the same damage. The Reflex DC is 10 + half its Hit Dice + its Strength modifier.',
  changes: ({ material, shape, tramples }) => [
    stage(movementGathered, 'grant', (gathered) => {
      const half = 5 * Math.floor((gathered.stats.sheet.speed + gaits[shape as keyof typeof gaits]) / 10);
      gathered.movement = {
        ...gathered.movement,
        ...(material === 'wood' && { swim: half }),
        ...(shape === 'rope' && { climb: half }),
        ...(shape === 'sheet' && { fly: half, maneuverability: 'clumsy' }),
      };
    }),
    offer(scalingPowers, (stats) =>
      tramples
        ? {
            ...trample(slamOf(stats), 10 + Math.floor(stats.level / 2) + stats.modifier('str')),
            affects: `size <= ${sizeStep(stats) - 2}`,
          }
        : null,
    ),
    on(grappleWon, (hold) => {
      const { table, creature } = hold;
      if (shape === 'sheet' && isSmallEnough(hold, '', -3))
        addToHold(hold, { name: 'Wrapped', conditions: ['grappling', 'blinded'] });
      if ((shape === 'sheet' || shape === 'rope') && isSmallEnough(hold, '', -1))
        follow(hold, 'constrict', 'bludgeoning', () => slamOf(table.stats(creature)));
    }),
  ],
});
