import type { Chapter } from '../../engine/house-rule';
import { byTheBook, offer } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { featureId } from '../../model/feature-text';
import type { Flag } from '../../model/flags';
import { contentFor } from '../../rules/creature/content';
import { dispellingSpells, metamagicInForce, spellListed, summonedSheet } from '../../rules/points/powers';
import { offerAgain, USE_AGAIN } from '../../rules/resolution/powers/using-again';
import { dischargeOnHit, HELD } from '../../rules/resolution/powers/held-charge';
import { summoning, vanishesWhenDown } from '../../rules/fight/summons';
import { CONCENTRATING, whileConcentrating } from '../../rules/resolution/powers/keeping-up';
import { sheetFor } from './conjuration/summoned-sheet';
import { metamagic } from '../feats/metamagic';
import { bareKey, bareName, entryOf } from './listings';

/** What the rules of casting need to know of the book's spells and feats. */
export const casting: Chapter = {
  changes: [
    ...Object.values(metamagic).map((feat) => offer(metamagicInForce, feat)),
    offer(dispellingSpells, { name: 'Dispel magic', key: 'dispel-magic', most: 10 }),
    offer(dispellingSpells, { name: 'Greater dispel magic', key: 'greater-dispel-magic', most: 20 }),
    byTheBook(summonedSheet, ({ table, option }) => sheetFor(table.rules, option)),
    byTheBook(spellListed, ({ table, creature, name }) => ({
      key: bareKey(name),
      entry: contentFor(table.rules, creature).spells.get(bareName(name)) ?? entryOf(name),
    })),
  ],
};

const state = (name: string, flag: Flag): FeatureDefinition => ({
  id: featureId(name),
  name,
  parts: [{ kind: 'flag', flag }],
});

/** The states in which spells and forms leave a caster. */
export const castingStates: FeatureDefinition[] = [
  state('Silenced', 'cannot-be-heard'),
  state('No spellcasting', 'cannot-cast'),
  state('No speech or hands', 'cannot-speak-or-gesture'),
  state('Gear melded', 'has-gear-melded'),
  { id: USE_AGAIN, name: 'A power to use again', changes: offerAgain },
  { id: CONCENTRATING, name: 'Concentrating', changes: () => whileConcentrating },
  { id: summoning.key, name: summoning.name, changes: () => [vanishesWhenDown] },
  { id: HELD, name: 'Holding a charge', changes: () => [dischargeOnHit] },
];
