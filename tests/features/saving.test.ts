import { expect, test } from 'vitest';
import { classes } from '#shared/content/classes/classes';
import { domains } from '#shared/content/classes/domains';
import { feats } from '#shared/content/feats';
import { armors, weapons } from '#shared/content/items/arms';
import { bookItems } from '#shared/content/items/catalogue';
import { monsters } from '#shared/content/monsters';
import { allRaces } from '#shared/content/races';
import { classPowers, allSpells } from '#shared/content/spells';
import { checkFeatures } from '#shared/features/reading';
import { draftOf, readDraft } from '#shared/import/sheet-draft';
import { featureFrom } from '#shared/model/feature-text';
import { scene } from '../support/scene';
import { startService } from '../support/service';

const bonus = (amount) => ({ kind: 'modifier', modifier: { stat: 'ac', amount } });
const broken = { name: 'Lucky', parts: [bonus('luck')] };
const giving = (...features) => ({ kind: 'effect', effect: { key: 'gift', name: 'Gift', features } });
const REASON = 'In “Lucky”, “luck” cannot be used: “luck” means nothing here.';

test.each([
  ['party.add', { name: 'Oda', sheet: { hp: 5, features: [broken] } }],
  [
    'party.add',
    { name: 'Oda', sheet: { hp: 5, attacks: [{ name: 'Axe', bonus: 1, damage: '1d8', features: [broken] }] } },
  ],
  ['content.put', { content: { feats: [{ name: 'Luck', features: [broken] }] } }],
  ['together', { commands: [{ type: 'party.add', name: 'Oda', sheet: { hp: 5, features: [broken] } }] }],
  ['power.keep', { power: { key: 'gift', name: 'Gift', outcomes: [giving({ name: 'Lucky', condition: 'luck' })] } }],
  [
    'rules.set',
    {
      rules: {
        'own-gift': {
          on: true,
          own: {
            title: 'Gift',
            parts: [
              {
                kind: 'action',
                label: 'Give',
                steps: [{ kind: 'outcome', outcome: giving({ name: 'Lucky', condition: 'luck' }) }],
              },
            ],
          },
        },
      },
    },
  ],
])('%s refuses a feature that cannot be played (%#)', (type, input) => {
  expect(() => scene().run(type, input)).toThrow(REASON);
});

test('the amounts in an effect may roll dice and name its caster level', () => {
  const power = { key: 'gift', name: 'Gift', outcomes: [giving({ parts: [bonus('1d4 + cl')] })] };
  expect(() => scene().run('power.keep', { power })).not.toThrow();
});

test('a form is told what each feature does, which are only words, and what is wrong', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Vale', preset: 'by-the-book' });
  const ward = { name: 'Ward', condition: 'hp < 10', parts: [bonus(2)] };
  const features = [featureFrom('sneak attack +3d6'), featureFrom('smells of cheese'), ward, broken, { parts: 5 }];
  expect(await app.request('readFeatures', { features, inEffect: false })).toEqual([
    { says: [expect.stringContaining('3d6')] },
    { says: [] },
    { says: ['A creature has +2 to Armor Class.', 'It works only while hp < 10.'] },
    { says: [], problem: REASON },
    { says: [], problem: expect.any(String) },
  ]);
});

test('editing a sheet’s line of features keeps what the line cannot say', () => {
  const ward = { name: 'Ward, lesser', parts: [bonus(2)] };
  const renamed = { id: 'sneak-attack', name: 'Low blow', params: { dice: '2d6' } };
  const before = scene({ mira: { features: [ward, renamed, featureFrom('scent')] } }).get('mira');
  const draft = draftOf(before);
  expect(draft.fields.features).toBe('Low blow, scent');
  draft.fields.features = 'pounce, Low blow';
  expect(readDraft(draft, before).details.sheet.features).toEqual([featureFrom('pounce'), renamed, ward]);
});

test('all that is built in can be saved as the DM’s own copy', () => {
  const all = [
    allRaces().map(({ race }) => race),
    classes,
    domains,
    feats,
    weapons,
    armors,
    bookItems().flatMap(({ item }) => (item.kind === 'worn' && item.aura && !item.cursed ? item : [])),
    monsters,
    allSpells(),
    classPowers,
  ];
  expect(() => checkFeatures(all, () => new Map())).not.toThrow();
});
