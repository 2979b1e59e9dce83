import { add, offer, on, type Tally } from '../../engine/points';
import { term } from '../../engine/stacking';
import { featuresFrom } from '../../model/feature-text';
import { flagged } from '../../model/flags';
import { modifying } from '../../model/passive-features';
import { isSummoning } from '../../rules/fight/summons';
import {
  creatureSummoned,
  metamagicKnown,
  powerDc,
  resistanceCheck,
  type PowerContext,
} from '../../rules/points/powers';
import { plus, skilled } from '../characters/notation';
import { metamagic, type Metamagic } from './metamagic';
import { after, general, type Rules } from './notation';

/** A bonus for each time that the feat is taken. With a school, only on the powers of the one chosen. */
const bonusTo = (name: string, summary: string, point: Tally<PowerContext>, amount: number, rules: Rules) =>
  general(name, summary, {
    ...rules,
    changes: ({ choice = '' }, times) => [
      add(
        point,
        ({ power }) =>
          !power.tags?.includes('psionic') &&
          (!rules.choice || power.tags?.includes(choice)) &&
          term(amount * times, name),
      ),
    ],
  });

const ALTERING =
  'Whoever prepares spells prepares it so. Whoever casts without preparing applies it on the spot, which makes a standard action a full-round one. It can be applied only once to a spell, and never to one from an item.';

const altering = (id: Metamagic, summary: string, text: string) =>
  general(metamagic[id].name, summary, {
    groups: ['metamagic'],
    text: `${text}\n\n${ALTERING}`,
    changes: () => [offer(metamagicKnown, id)],
  });

/** The bonus sits on the spell that keeps the creature here, and so lasts as long. */
const augment = on(creatureSummoned, ({ table, target }) => {
  const spell = target.effects.find(isSummoning);
  if (!spell) return;
  const stronger = modifying([...plus(4, 'str', 'enhancement'), ...plus(4, 'con', 'enhancement')]);
  spell.features = [...(spell.features ?? []), { ...stronger, name: 'Augment Summoning' }];
  table.changed(target);
});

// prettier-ignore
export const castingFeats = [
  general('Augment Summoning', 'Summoned creatures have +4 Strength and Constitution.', { prerequisites: after('Spell Focus (conjuration)'), changes: () => [augment],
    text: 'Whatever the character brings with a summoning spell has a +4 enhancement bonus to Strength and to Constitution for as long as that spell lasts.' }),
  general('Combat Casting', '+4 on Concentration to cast defensively or in a grapple.', { modifiers: skilled(4, 'concentration', undefined, 'defensively'),
    text: '+4 on Concentration checks to cast a spell or use a spell-like ability on the defensive, or while grappling or pinned.' }),
  general('Eschew Materials', 'Needs no components that cost 1 gp or less.', { text: 'Spells need no material component that is worth 1 gp or less. Costlier ones are still needed, and casting still provokes attacks.' }),
  general('Improved Counterspell', 'Counters with any higher spell of the same school.', { parts: flagged('counters-by-school'),
    text: 'Any spell of the same school, and at least one level higher, counters a spell. Others need the same spell or its named opposite.' }),
  general('Natural Spell', 'Casts while in wild shape.', { applied: true, prerequisites: { abilities: { wis: 13 }, features: featuresFrom('wild shape') },
    text: 'In wild shape, noises and movements serve for a spell’s words and gestures, and components and focuses work though they have melded into the form. It gives neither speech nor the use of magic items.' }),
  general('Spell Mastery', 'Prepares some spells with no spellbook.', { prerequisites: { classLevels: { Wizard: 1 } }, stacks: true,
    text: 'Each time that it is taken, the wizard picks as many known spells as her Intelligence modifier, and can prepare those without her spellbook from then on. Write them in the feat’s note.' }),
  bonusTo('Spell Focus', '+1 to the DCs of one school.', powerDc, 1, { choice: 'school', text: 'Saves against the character’s spells of one school have a DC 1 higher. It can be taken again for another school.' }),
  bonusTo('Greater Spell Focus', 'Another +1 to the DCs of one school.', powerDc, 1, { choice: 'school', prerequisites: after('Spell Focus'),
    text: 'In a school for which the character has Spell Focus, save DCs are a further 1 higher. It can be taken again for another such school.' }),
  bonusTo('Spell Penetration', '+2 against spell resistance.', resistanceCheck, 2, { text: '+2 on caster level checks to overcome spell resistance.' }),
  bonusTo('Greater Spell Penetration', 'Another +2 against spell resistance.', resistanceCheck, 2, { prerequisites: after('Spell Penetration'), text: 'A further +2 on caster level checks to overcome spell resistance, for +4 in all.' }),

  altering('empower', 'Half as much again, two levels higher.', 'Every number that the spell rolls for is half as much again. Saves and opposed rolls are not. It takes a slot two levels higher, and its DC is unchanged.'),
  altering('enlarge', 'Twice the range, a level higher.', 'A close, medium or long range is doubled, to 50 feet + 5 a level, 200 + 20 a level, or 800 + 80 a level. No other range grows. It takes a slot one level higher.'),
  altering('extend', 'Twice the duration, a level higher.', 'The spell lasts twice as long, unless it is instantaneous, permanent or kept up by concentration. It takes a slot one level higher.'),
  altering('heighten', 'Cast as a spell of a higher level.', 'The spell is cast from any higher slot, up to 9th level, and truly is of that level: for its DC, against a *lesser globe of invulnerability*, and for all else.'),
  altering('maximize', 'Every die at its highest, three levels higher.', 'Every number that the spell rolls for is the highest possible. Saves and opposed rolls are not. If it is empowered too, half of a normal roll is added. It takes a slot three levels higher.'),
  altering('quicken', 'A free action, four levels higher.', 'The spell is a free action that provokes no attack. Only one can be cast in a round. It cannot be a spell that takes more than a full round, nor one that is cast spontaneously. It takes a slot four levels higher.'),
  altering('silent', 'No words, a level higher.', 'The spell has no verbal component. A bard’s spells cannot be made silent. It takes a slot one level higher.'),
  altering('still', 'No gestures, a level higher.', 'The spell has no somatic component, and so no arcane spell failure. It takes a slot one level higher.'),
  altering('widen', 'Twice the area’s measure, three levels higher.', 'Every measure of a burst, emanation, line or spread is doubled. It takes a slot three levels higher.'),
];
