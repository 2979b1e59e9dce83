import type { Component } from 'svelte';
import type { ContentKind, Entry } from '#shared/model/content';
import ClassForm from './class-form.svelte';
import DomainForm from './domain-form.svelte';
import FeatForm from './feat-form.svelte';
import ItemForm from './item-form.svelte';
import RaceForm from './race-form.svelte';
import SpellForm from './spell-form.svelte';
import TemplateForm from './template-form.svelte';

export interface Kind<Item = Entry> {
  title: string;
  one: string;
  /** What a new entry starts as. */
  blank: Item;
  /** The fields beyond name, source, summary and text. It changes `entry` in place. */
  form: Component<{ entry: Item }, object, 'entry'>;
}

// prettier-ignore
export const kinds: { [Name in ContentKind]?: Kind<Entry<Name>> } = {
  races: { title: 'Races', one: 'race', form: RaceForm, blank: { name: '', size: 'Medium', type: 'Humanoid', subtypes: [], speed: 30,
    adjustments: {}, levelAdjustment: 0, bonusFeats: 0, skillPoints: 0, languages: ['Common'], traits: [] } },
  templates: { title: 'Templates', one: 'template', form: TemplateForm, blank: { name: '', subtypes: [], adjustments: {}, levelAdjustment: 0, traits: [] } },
  classes: { title: 'Classes', one: 'class', form: ClassForm, blank: { name: '', kind: 'base', hitDie: 8, attack: 0.75, goodSaves: [],
    skillPoints: 2, classSkills: [], proficiencies: [], bonusFeats: [], choices: [], traits: [] } },
  feats: { title: 'Feats', one: 'feat', form: FeatForm, blank: { name: '' } },
  domains: { title: 'Domains', one: 'domain', form: DomainForm, blank: { name: '', classSkills: [], traits: [] } },
  items: { title: 'Items', one: 'item', form: ItemForm, blank: { name: '', kind: 'goods' } },
  spells: { title: 'Spells', one: 'spell', form: SpellForm, blank: { name: '', school: 'evocation', levels: {} } },
};

export const kindNames = Object.keys(kinds) as ContentKind[];
export const kindOf = (name: ContentKind) => kinds[name] as unknown as Kind;
