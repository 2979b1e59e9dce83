import type { Template } from '../../model/content';
import { sizes, type Size } from '../../model/vocabulary';
import { alternateForms, curse, empathy } from '../monsters/templated/abilities/lycanthrope';
import { WERE_HIDE } from '../monsters/templated/were-forms';
import { qualities, traitOf } from './traits';

// prettier-ignore
const kinds: [name: string, animal: string, size: Size][] = [
  ['Werebear', 'Brown Bear', 'Large'], ['Wereboar', 'Boar', 'Medium'], ['Wererat', 'Dire Rat', 'Small'], ['Weretiger', 'Tiger', 'Large'],
  ['Werewolf', 'Wolf', 'Medium'], ['Dire wereboar', 'Dire Boar', 'Large'], ['Dire werewolf', 'Dire Wolf', 'Large']];

// prettier-ignore
export const lycanthropes = kinds.flatMap(([name, animal, size]) => [false, true].map((afflicted): Template => ({
  name: afflicted ? `${name} (afflicted)` : name, title: name, animal,
  summary: `${afflicted ? 'Cursed' : 'Born'} to take the shape of a ${animal.toLowerCase()}.`,
  unfit: [
    { when: 'not(humanoid or giant)', because: 'It is neither a humanoid nor a giant.' },
    { when: 'lycanthrope_alternate_form', because: 'It is a lycanthrope already.' },
    { when: `size < ${sizes.indexOf(size) - 1} or size > ${sizes.indexOf(size) + 1}`, because: `It is not within one size of a ${animal.toLowerCase()}.` }],
  subtypes: ['shapechanger'], adjustments: { wis: 2 }, naturalArmor: WERE_HIDE, levelAdjustment: afflicted ? 2 : 3,
  traits: [...qualities('Low-light vision', 'Scent'), { name: 'Strong will', feats: ['Iron Will'] },
    traitOf(alternateForms, { animal, afflicted: Number(afflicted) }), traitOf(empathy), ...(afflicted ? [] : [traitOf(curse)])],
})));
