// What psionics adds to the building of a character.
import { sumBy } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import { psionicSkills } from '../../model/tables/skills';
import {
  buildProblems,
  classSkills,
  contentInForce,
  skillPointTerms,
  skillsInForce,
  synergyTerms,
  type Building,
} from '../../rules/points/building';
import { psionicClasses } from './classes';
import { limitBladeAbilities } from './mind-blade';
import { plural } from '../../model/words';

const isPsionicSkill = (skill: string) => psionicSkills.includes(skill);

/** Other characters are spared the psionic skills, though they can still type one in. */
const usesPsionicSkills = ({ build, content }: Building) =>
  build.levels.some(
    ({ className, skills }) =>
      Object.keys(skills).some(isPsionicSkill) || content.classes.get(className)?.classSkills.some(isPsionicSkill),
  );

export const psionicBuilding: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => content.classes.add(psionicClasses)),
    stage(skillsInForce, 'change', (offered) => {
      if (usesPsionicSkills(offered)) offered.skills.set('knowledge (psionics)', 'int');
      else for (const skill of psionicSkills) offered.skills.delete(skill);
    }),
    stage(synergyTerms, 'replace', (synergy) => {
      if (isPsionicSkill(synergy.to) && !usesPsionicSkills(synergy)) synergy.terms = [];
    }),
    stage(classSkills, 'change', ({ build, step: { characterClass }, skills }) => {
      for (const { name, classSkills: byOption } of characterClass.choices)
        for (const { className, choices } of byOption ? build.levels : [])
          if (className === characterClass.name)
            for (const skill of byOption?.[choices[name] ?? ''] ?? []) skills.add(skill);
    }),
    stage(skillPointTerms, 'adjust', ({ content, step, terms }) => {
      for (const { name } of step.record.feats) {
        const points = content.feats.get(name)?.skillPoints;
        if (points) terms.push(term(points, name));
      }
    }),
    limitBladeAbilities,
    stage(buildProblems, 'add', ({ build, steps, problems }) => {
      const classes = steps.at(-1)?.classes ?? [];
      const known = sumBy(classes, ({ characterClass, level }) => characterClass.manifesting?.known[level - 1] ?? 0);
      const left = known - (build.powersKnown?.length ?? 0);
      const text = `${plural(left, 'power')} to choose, with the Powers button once this is saved.`;
      if (left > 0) problems.push({ id: 'powers-left', kind: 'note', level: steps.length, text });
    }),
  ],
};
