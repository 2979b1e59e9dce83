import { on, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import { knockedDown, manoeuvrePrepared, type Manoeuvre } from '../../rules/points/manoeuvres';
import { meleeWeapons } from '../../rules/resolution/attacks/arms';
import { unarmedStrike } from '../../rules/resolution/attacks/blows';
import { strikeAt } from '../../rules/resolution/attacks/strike';
import { fighterFeat } from './notation';
import { modifying } from '../../model/passive-features';

type Benefit = Partial<Pick<Manoeuvre, 'cost' | 'provokes' | 'avoidable' | 'reversible' | 'terms'>>;

const improve = (kind: Manoeuvre['kind'], { terms = [], ...benefit }: Benefit) =>
  stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
    if (manoeuvre.kind !== kind) return;
    Object.assign(manoeuvre, benefit);
    manoeuvre.terms.push(...terms);
  });

const plusFour = (feat: string, times: number) => [term(4 * times, feat)];

const strong = { feats: ['Power Attack'], abilities: { str: 13 } };
const expert = { feats: ['Combat Expertise'], abilities: { int: 13 } };

export const manoeuvreFeats = [
  fighterFeat('Improved Bull Rush', '+4 to bull rush, with no attack of opportunity.', {
    text: 'A bull rush provokes no attack from its target, and the opposed Strength check is at +4.',
    prerequisites: strong,
    changes: (_, times) => [improve('bull rush', { provokes: false, terms: plusFour('Improved Bull Rush', times) })],
  }),
  fighterFeat('Improved Disarm', '+4 to disarm, with no attack of opportunity.', {
    text: 'A disarm provokes no attack, the opposed roll is at +4, and on a failure the foe gets no try in return.',
    prerequisites: expert,
    changes: (_, times) => [
      improve('disarm', { provokes: false, reversible: false, terms: plusFour('Improved Disarm', times) }),
    ],
  }),
  fighterFeat('Improved Feint', 'Feints as a move action.', {
    text: 'A feint in combat is a move action, in place of a standard one.',
    prerequisites: expert,
    changes: () => [improve('feint', { cost: 'move' })],
  }),
  fighterFeat('Improved Grapple', '+4 to grapple, with no attack of opportunity.', {
    text: 'Starting a grapple provokes no attack, and every grapple check is at +4, whoever began it.',
    prerequisites: { feats: ['Improved Unarmed Strike'], abilities: { dex: 13 } },
    bonuses: modifying([{ stat: 'grapple', amount: 4 }]),
    changes: () => [improve('grapple', { provokes: false })],
  }),
  fighterFeat('Improved Overrun', '+4 to overrun, which cannot be avoided.', {
    text: 'The target of an overrun cannot step aside, and the Strength check to knock it down is at +4.',
    prerequisites: strong,
    changes: (_, times) => [improve('overrun', { avoidable: false, terms: plusFour('Improved Overrun', times) })],
  }),
  fighterFeat('Improved Sunder', '+4 to sunder, with no attack of opportunity.', {
    text: 'Striking at something that a foe holds or carries provokes no attack, and the roll is at +4.',
    prerequisites: strong,
    changes: (_, times) => [improve('sunder', { provokes: false, terms: plusFour('Improved Sunder', times) })],
  }),
  fighterFeat('Improved Trip', '+4 to trip, with no attack of opportunity, and an attack if it works.', {
    text: 'An unarmed trip provokes no attack, and the Strength check to trip is at +4. A foe who is tripped in melee is struck at once, as if the trip had used no attack.',
    prerequisites: expert,
    changes: (_, times) => [
      improve('trip', { provokes: false, terms: plusFour('Improved Trip', times) }),
      on(knockedDown, ({ kind, table, creature, target, weapon, switches }) => {
        if (kind !== 'trip') return;
        const stats = table.stats(creature);
        strikeAt(table, creature, target, weapon ?? meleeWeapons(stats)[0] ?? unarmedStrike(stats), switches);
      }),
    ],
  }),
];
