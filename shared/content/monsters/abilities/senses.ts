import { flagged } from '../../../model/flags';
import { after } from '../../../rules/creature/agenda';
import { addCondition, addEffect } from '../../../rules/creature/effects';
import { ability } from './ability';
import { action, effectOn, toggle } from './toolkit';

const ranged = (amount: number) =>
  ({
    nature: 'Ex',
    kind: 'sense',
    figures: { amount },
    brief: (figures: { amount: number }) => (figures.amount ? `${figures.amount} ft.` : ''),
  }) as const;

export const darkvision = ability({
  name: 'Darkvision',
  ...ranged(60),
  description:
    'Within its range the creature sees without any light, in shades of gray. Light does not hinder it. It shows nothing that sight would miss, so the invisible stay unseen, illusions still deceive and gazes still work. Magical darkness blocks it.',
});

export const lowLightVision = ability({
  name: 'Low-light vision',
  aliases: ['Lowlight vision'],
  nature: 'Ex',
  kind: 'sense',
  description:
    'By a torch, the moon or any other weak light, the creature sees colors and details at double the distance that a human does.',
});

export const blindsense = ability({
  name: 'Blindsense',
  ...ranged(0),
  description:
    'Without a Spot or Listen check, the creature knows which square each creature in range is in, if nothing solid lies between them. That is all that it gains: a foe that it cannot see is still missed half of the time, and still denies it its Dexterity bonus to AC.',
});

export const blindsight = ability({
  name: 'Blindsight',
  ...ranged(0),
  description:
    'Within range the creature perceives everything to which it has a clear line, with no check. Blindness, darkness, invisibility, blur and displacement do not trouble it. It cannot read or tell colors this way, it takes no gaze through this sense, and it does not find the ethereal. If the sense is hearing, deafness or silence ends it.',
  parts: () => flagged('needs-no-sight'),
});

export const tremorsense = ability({
  name: 'Tremorsense',
  ...ranged(0),
  description:
    'The creature feels exactly where everything that touches the ground within range is. An aquatic creature feels whatever moves in the water as well. A foe that it cannot see keeps its concealment.',
});

export const scent = ability({
  name: 'Scent',
  nature: 'Ex',
  kind: 'sense',
  description:
    'The creature smells others at 30 feet: 60 if they are upwind and 15 if downwind. Double that for a strong smell, and triple it for an overpowering one. A move action tells it the direction, and at 5 feet it knows the square.\n\nWith the Track feat it follows a trail by smell with a Wisdom or Survival check. The DC is 10 for a fresh trail and 2 more for each hour, whatever the ground or the visibility.',
});

export const allAroundVision = ability({
  name: 'All-around vision',
  nature: 'Ex',
  kind: 'sense',
  description:
    'The creature looks every way at once, and so cannot be flanked. Its Search and Spot bonuses hold a racial +4.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['flanking'] } }],
});

export const telepathy = ability({
  name: 'Telepathy',
  ...ranged(100),
  nature: 'Su',
  description:
    'The creature converses in thought with anyone in range who has a language. It can address many at once, but following several answers is as hard as it would be aloud.',
});

export const tongues = ability({
  name: 'Tongues',
  nature: 'Su',
  kind: 'quality',
  description: 'The creature speaks and understands the language of whoever it meets, at all times.',
});

export const trueSeeing = ability({
  name: 'True seeing',
  nature: 'Su',
  kind: 'sense',
  playedBy: 'feature',
  description:
    'Out to 120 feet the creature always sees things as they are: through darkness, invisibility, blur, displacement, illusions and changed shapes, and into the Ethereal Plane. Solid objects, fog and ordinary hiding still hide things from it.',
});

export const seeInvisibility = ability({
  name: 'See invisibility',
  nature: 'Su',
  kind: 'sense',
  playedBy: 'feature',
  description:
    'The creature sees invisible and ethereal things as far as it sees anything, and can tell them from the visible.',
});

const inBrightLight = { key: 'bright-light', name: 'In bright light', conditions: ['dazzled' as const] };

export const lightSensitivity = ability({
  name: 'Light sensitivity',
  nature: 'Ex',
  kind: 'quality',
  description:
    'In full sunlight, or in the area of a daylight spell, the creature is dazzled: −1 on attack rolls, Search and Spot.',
  changes: () => toggle('Step into bright light', 'Leave the bright light', inBrightLight, 'free'),
});

export const lightBlindness = ability({
  name: 'Light blindness',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Sudden sunlight or a daylight spell blinds the creature for 1 round, and it is dazzled for as long as it stays in that light.',
  changes: () => [
    action(
      'Be caught in bright light',
      { cost: 'free', when: ({ creature }) => !effectOn(creature, inBrightLight.key) },
      ({ table, creature }) => {
        addCondition(table, creature, 'blinded', after(table, 1));
        addEffect(table, creature, { ...structuredClone(inBrightLight), ends: null });
      },
    ),
    ...toggle('Step into bright light', 'Leave the bright light', inBrightLight, 'free').slice(1),
  ],
});
