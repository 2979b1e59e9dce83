import { skillNamed, skillTitle } from '../../model/tables/skills';
import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { text } from '../../engine/settings';
import type { Entry } from '../../model/content';
import { listed } from '../../model/words';
import { builtInContent } from '../../rules/creature/content';
import { buildProblems, skillsInForce } from '../../rules/points/building';
import { badges, rosterFields } from '../../rules/points/offers';
import type { Stats } from '../../rules/creature/statistics/stats';
import { listHolds, problem } from './builds';

const ID = 'approved-sources';
const ticks = memory(ID, { approved: '' });

const isCoreSkill = (skill: string) => !!skillNamed(skill) || skill === 'speak language';

/** A sheet of totals has only names to go by. */
function unapproved({ creature, sheet, rules }: Stats): string | null {
  if (creature.role !== 'pc' || creature.build) return null;
  const { feats } = builtInContent(rules, creature);
  const names = [
    ...sheet.feats.filter((name) => !feats.get(name) && !feats.get(name.replace(/\s*\(.*/, ''))),
    ...Object.keys(sheet.skills).flatMap((skill) => (isCoreSkill(skill) ? [] : skillTitle(skill))),
  ].filter((name) => !listHolds(ticks.of(creature).approved, name));
  return names.length > 0 ? `Not approved: ${listed(names)}` : null;
}

export const approvedSources = defineHouseRule({
  id: ID,
  title: 'Approved sources',
  kind: 'cue',
  presets: ['second-chances'],
  book: 'The DM decides which books are in play.',
  says: ({ books }) =>
    `Feats, skills, items and spells come from the core books. One from another book needs that book at the table${books.trim() && ` (now: ${books})`}, and any other needs the DM’s approval.`,
  ruling: 'A built character’s are listed with its problems. A sheet of totals is flagged on the roster.',
  settings: { books: text('Books at the table', '') },
  changes: ({ books }) => [
    offer(rosterFields, { ruleId: ID, key: 'approved', setting: text('Approved from outside the core books', '') }),
    offer(badges, unapproved),
    stage(buildProblems, 'add', (building) => {
      const { creature, content, feats, steps, problems, rules } = building;
      const offered = rules.pipe(skillsInForce, { ...building, skills: new Map() }).skills;
      const vet = (level: number, name: string, entry: Pick<Entry, 'source' | 'own'> | undefined) => {
        const id = `source:${name}`;
        if (problems.some((each) => each.id === id) || listHolds(ticks.of(creature).approved, name)) return;
        if (entry?.source) {
          if (!listHolds(books, entry.source))
            problems.push(problem('note', level, id, `${name} needs ${entry.source} at the table.`));
        } else if (!entry || entry.own)
          problems.push(problem('illegal', level, id, `${name} is not from a book, so it needs the DM’s approval.`));
      };
      for (const { level, taken, feat } of feats) vet(level, taken.name, feat);
      // The book's items and spells are not in the service, so only the DM's entries can be told apart.
      const spells = Object.values(creature.spellChoices ?? {}).flatMap(({ known, prepared }) => [
        ...known,
        ...prepared,
      ]);
      const entries = [
        ...(creature.gear ?? []).map(({ name }) => content.items.get(name)),
        ...spells.map(({ name }) => content.spells.get(name)),
      ];
      for (const entry of entries) if (entry) vet(0, entry.name, entry);
      for (const { level, record } of steps) {
        for (const skill of Object.keys(record.skills))
          if (!isCoreSkill(skill) && !offered.has(skill)) vet(level, skillTitle(skill), undefined);
      }
    }),
  ],
});
