import { catalogueWith } from './catalogue';

export { classPowers } from '../classes/powers';
export { hazards, thrownItems } from './hazards';
export { potions } from './potions';
export { allSpells, powerByKey, spellNamed } from './lookup';
export { keyOf as spellKey } from './notation';

/** With none of the DM's own spells. */
export const { listedSpell, spellLikeAbility } = catalogueWith(() => undefined);
