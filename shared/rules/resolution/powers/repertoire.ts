import type { Power, Spellcasting } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import type { Listing } from './spending';
import type { ListedSpell } from './resources';

/** Handed in, so that a page can load the spells when it needs them. */
export type Catalogue = typeof import('../../../content/spells');

export type KnownPower =
  | { power: Power; from: 'power' | 'spell-like'; listing?: undefined }
  | { power: Power; from: 'spell'; listing: Listing; casting: Spellcasting; spell: ListedSpell };

/** Everything that a sheet and the powers `granted` by features let a creature use, with its spells from the highest level down. */
export function powersOf(sheet: Sheet, granted: readonly Power[], catalogue: Catalogue): KnownPower[] {
  return [
    ...[...sheet.powers, ...granted].map((power): KnownPower => ({ power, from: 'power' })),
    ...sheet.spellLike.map((spell): KnownPower => ({ power: catalogue.spellLikeAbility(spell), from: 'spell-like' })),
    ...sheet.spellcasting.flatMap((casting) =>
      casting.spells
        .toSorted((one, other) => other.level - one.level)
        .map((spell): KnownPower => {
          const listing = { className: casting.className, name: spell.name, level: spell.level };
          return { power: catalogue.listedSpell(spell), from: 'spell', listing, casting, spell };
        }),
    ),
  ];
}
