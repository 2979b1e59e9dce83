import { expect, test } from 'vitest';
import { allSpells, classPowers } from '#shared/content/spells';
import { spellDefinitions } from '#shared/content/spells/schools';
import { powerSchema } from '#shared/model/power';
import { targetLimit } from '#shared/model/power-extent';
import { schools } from '#shared/model/vocabulary';
import { referenceTest } from '../../support/reference';
import { headerFaults, srdSpells } from '../../support/srd-spells';

for (const school of schools)
  referenceTest(`every spell of ${school} has the SRD’s header`, async () => {
    const spells = spellDefinitions.filter((spell) => spell.school === school);
    expect(await headerFaults(school, spells)).toEqual([]);
  });

referenceTest('each of the SRD’s 605 spells is there once, with only the blackguard’s own beside them', () => {
  expect(srdSpells().size).toBe(605);
  expect(spellDefinitions.map(({ key }) => key).sort()).toEqual([...srdSpells().keys(), 'corrupt-weapon'].sort());
});

test('a campaign could store every spell’s power', () => {
  const faults = spellDefinitions.flatMap(({ name, power }) =>
    (powerSchema.safeParse(power).error?.issues ?? []).map(
      ({ path, message }) => `${name}, ${path.join('.')}: ${message}`,
    ),
  );
  expect(faults).toEqual([]);
});

test('a power that is meant for several is not held to one', () => {
  const several = [...allSpells(), ...classPowers].filter(({ aim }) => aim === 'allies' || aim === 'foes');
  expect(several.filter((power) => targetLimit(power) === '1').map(({ name }) => name)).toEqual([]);
});
