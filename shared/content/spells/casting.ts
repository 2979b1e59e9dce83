import type { Chapter } from '../../engine/house-rule';
import { byTheBook, offer } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { featureId } from '../../model/feature-text';
import type { Flag } from '../../model/flags';
import type { SpellEntry } from '../../model/content';
import type { Catalogue } from '../../rules/resolution/powers/repertoire';
import { catalogueWith } from './catalogue';
import { contentFor, type EntryIndex } from '../../rules/creature/content';
import {
  catalogueInForce,
  dispellingSpells,
  metamagicInForce,
  spellListed,
  summonedSheet,
} from '../../rules/points/powers';
import { offerAgain, USE_AGAIN } from '../../rules/resolution/powers/using-again';
import { dischargeOnHit, HELD } from '../../rules/resolution/powers/held-charge';
import { summoning, vanishesWhenDown } from '../../rules/fight/summons';
import { CONCENTRATING, whileConcentrating } from '../../rules/resolution/powers/keeping-up';
import { sheetFor } from './conjuration/summoned-sheet';
import { metamagic } from '../feats/metamagic';
import { bareKey, bareName, entryOf } from './listings';

const catalogues = new WeakMap<object, Catalogue>();

function catalogueFor(own: EntryIndex<SpellEntry>): Catalogue {
  let catalogue = catalogues.get(own);
  if (!catalogue) catalogues.set(own, (catalogue = catalogueWith((name) => own.get(name))));
  return catalogue;
}

/** What the rules of casting need to know of the book's spells and feats. */
export const casting: Chapter = {
  changes: [
    ...Object.values(metamagic).map((feat) => offer(metamagicInForce, feat)),
    offer(dispellingSpells, 'Dispel magic'),
    byTheBook(catalogueInForce, ({ rules, creature }) => catalogueFor(contentFor(rules, creature).spells)),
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
