import { withMetamagic, type Metamagic } from '../../content/feats/metamagic';
import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { metamagicFeats } from '../../model/vocabulary';
import { listed, sentenceCase } from '../../model/words';
import { pick } from '../../rules/resolution/attacks/arms';
import { actions, badges } from '../../rules/points/offers';
import { takeItem } from '../../rules/character/gear/belongings';
import { powerPrepared } from '../../rules/points/powers';
import { castsSpells } from '../../rules/resolution/powers/resources';

const readied = memory('special-components', { feats: [] as Metamagic[], item: '' });

const options = {
  none: 'Nothing',
  ...Object.fromEntries(metamagicFeats.map((feat) => [feat, sentenceCase(feat)])),
} as Record<Metamagic | 'none', string>;

export const specialComponents = defineHouseRule({
  id: 'special-components',
  title: 'Special spell components',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'Metamagic takes a feat and a higher spell slot.',
  says: () => 'A rare component, which is used up, gives a spell its metamagic without a higher slot.',
  ruling:
    'The component works on the next spell that is cast. One that is both maximized and empowered adds half of a roll to its maximum.',
  settings: {},
  changes: () => [
    offer(actions, {
      id: 'special-component',
      label: 'Ready a special component',
      group: 'Magic',
      summary: 'Metamagic on the next spell, with no higher slot.',
      when: ({ stats }) => castsSpells(stats.sheet),
      run({ table, creature }) {
        const chosen = table.each(['What it does', 'What else it does'], (question) =>
          table.choose(creature, question, options),
        );
        const goods = [
          { id: '', name: 'Something that is not in the gear' },
          ...(creature.gear ?? []).filter(({ kind }) => kind === 'goods'),
        ];
        const item = pick(table, creature, 'What is used up?', goods, ({ name }) => name)?.id;
        readied.set(table, creature, { feats: chosen.filter((feat) => feat !== 'none'), item });
      },
    }),
    offer(badges, ({ creature }) =>
      readied.of(creature).feats.length > 0 ? `Next spell: ${readied.of(creature).feats.join(', ')}` : null,
    ),
    // After the stage in which other rules rewrite a spell, so that the metamagic works on what they leave.
    stage(powerPrepared, 'caster level', (use) => {
      const { table, creature, power } = use;
      if (!creature || power.origin !== 'spell') return;
      const { feats, item } = readied.of(creature);
      if (feats.length === 0) return;
      use.power = withMetamagic(power, feats);
      table.log?.('plain', `A special component is used up to ${listed(feats)} the spell.`);
      readied.set(table, creature, { feats: [], item: '' });
      const component = creature.gear?.find(({ id }) => id === item);
      if (component) takeItem(table, creature, component, 1);
    }),
  ],
});
