import { on, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import { knockedDown, manoeuvrePrepared, type Manoeuvre } from '../../rules/points/manoeuvres';
import { meleeWeapons } from '../../rules/resolution/attacks/arms';
import { unarmedStrike } from '../../rules/resolution/attacks/blows';
import { strikeAt } from '../../rules/resolution/attacks/strike';
import { fighterFeat } from './fighter-feat';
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
    prerequisites: strong,
    changes: (_, times) => [improve('bull rush', { provokes: false, terms: plusFour('Improved Bull Rush', times) })],
  }),
  fighterFeat('Improved Disarm', '+4 to disarm, with no attack of opportunity.', {
    prerequisites: expert,
    changes: (_, times) => [
      improve('disarm', { provokes: false, reversible: false, terms: plusFour('Improved Disarm', times) }),
    ],
  }),
  fighterFeat('Improved Feint', 'Feints as a move action.', {
    prerequisites: expert,
    changes: () => [improve('feint', { cost: 'move' })],
  }),
  fighterFeat('Improved Grapple', '+4 to grapple, with no attack of opportunity.', {
    prerequisites: { feats: ['Improved Unarmed Strike'], abilities: { dex: 13 } },
    bonuses: modifying([{ stat: 'grapple', amount: 4 }]),
    changes: () => [improve('grapple', { provokes: false })],
  }),
  fighterFeat('Improved Overrun', '+4 to overrun, which cannot be avoided.', {
    prerequisites: strong,
    changes: (_, times) => [improve('overrun', { avoidable: false, terms: plusFour('Improved Overrun', times) })],
  }),
  fighterFeat('Improved Sunder', '+4 to sunder, with no attack of opportunity.', {
    prerequisites: strong,
    changes: (_, times) => [improve('sunder', { provokes: false, terms: plusFour('Improved Sunder', times) })],
  }),
  fighterFeat('Improved Trip', '+4 to trip, with no attack of opportunity, and an attack if it works.', {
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
