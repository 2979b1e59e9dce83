import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classPowers, listedSpell, spells } from '#shared/content/spells';
import { classLists } from '#shared/content/spells/class-lists';
import { bareKey } from '#shared/content/spells/listings';
import { atLevel, targetLimit } from '#shared/model/power-extent';
import { readReference, referencePath, referenceTest } from '../../support/reference';

/** Gives a line from the head of a spell's entry, or from that of the spell that it works like. */
function srd() {
  const entries = new Map(
    readdirSync(referencePath('srd/spells'))
      .filter((file) => file.startsWith('spells-'))
      .flatMap((file) => readReference(`srd/spells/${file}`).split(/^## /m).slice(1))
      .map((text) => [bareKey(text.split('\n')[0]), text]),
  );
  return function line(name, heading) {
    const text = entries.get(bareKey(name)) ?? '';
    const [, parent] = /(?:functions?|works|similar(?:ly)?) (?:like|as|to) (?:an? )?_([^_]*?)[,.]?_/.exec(text) ?? [];
    return (
      new RegExp(String.raw`\*\*(?:${heading})[^*]*\*\* (.*)`).exec(text)?.[1] ?? (parent && line(parent, heading))
    );
  };
}

referenceTest('every spell has the SRD’s range', () => {
  const line = srd();
  const words = ({ range }) => (typeof range === 'object' ? `${range.feet} ft.` : range);
  const wrong = spells.filter((spell) => !line(spell.name, 'Range')?.toLowerCase().includes(words(spell)));
  // Its range is 0 ft., and the flame is then thrown 120 feet.
  expect(wrong.map(({ name }) => name)).toEqual(['Produce flame']);
});

referenceTest('every spell has the SRD’s area', () => {
  const line = srd();
  const wrong = spells.filter(({ name, area }) => {
    const printed = line(name, 'Area|Effect|Target') ?? '';
    if (!area) return /radius|cone|\bline\b|cube/i.test(printed);
    const feet = atLevel(area.feet, 1);
    if (area.shape === 'cone') return !/cone/i.test(printed) || line(name, 'Range') !== `${feet} ft.`;
    const shape = { radius: /radius|burst|within/, wall: /long/ }[area.shape] ?? new RegExp(area.shape, 'i');
    return !shape.test(printed) || !new RegExp(`\\b${feet}[- ]ft`).test(`${printed} ${line(name, 'Range')}`);
  });
  // The SRD gives its area in the description.
  expect(wrong.map(({ name }) => name)).toEqual(['Freezing sphere']);
});

referenceTest('at 12th level, every spell takes as many targets as the SRD says', () => {
  const line = srd();
  const counts = [
    [/plus one secondary target\/level/, 13],
    [/plus one additional creature per four levels/, 4],
    [/per three levels/, 4],
    [/(creature|one)\/ ?level/, 12],
    [/^Up to three/, 3],
    [/^Up to four/, 4],
    [/^Up to five/, 5],
    [/^One or more rays/, 3],
    [/^One or more|^Living creatures/, undefined],
  ];
  const wrong = spells.filter((spell) => {
    const printed = line(spell.name, 'Target|Area|Effect') ?? '';
    const [, count] = counts.find(([pattern]) => pattern.test(printed)) ?? [null, spell.area ? undefined : 1];
    const limit = targetLimit(spell);
    return (limit && atLevel(limit, 12)) !== count;
  });
  expect(wrong.map(({ name }) => name)).toEqual([]);
});

referenceTest('every spell on the class lists has the SRD’s verbal and somatic components', () => {
  const line = srd();
  const wrong = classLists.filter(({ name }) => {
    const printed = line(name, 'Component');
    const { components = ['verbal', 'somatic'] } = listedSpell({ name, level: 1 });
    return (
      printed &&
      (components.includes('verbal') !== /\bV\b/.test(printed) ||
        components.includes('somatic') !== /\bS\b/.test(printed))
    );
  });
  expect(wrong.map(({ name }) => `${name}: ${line(name, 'Component')}`)).toEqual([]);
});

test('a power that is meant for several is not held to one', () => {
  const several = [...spells, ...classPowers].filter(({ aim }) => aim === 'allies' || aim === 'foes');
  expect(several.filter((power) => targetLimit(power) === '1').map(({ name }) => name)).toEqual([]);
});

test('a spell that the app does not play still has its school and components', () => {
  expect(listedSpell({ name: 'Dimension door', level: 4 })).toMatchObject({
    tags: ['conjuration'],
    components: ['verbal'],
  });
  expect(listedSpell({ name: 'Silent dimension door', level: 5 })).toMatchObject({ level: 4, components: [] });
});
