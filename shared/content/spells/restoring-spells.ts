import { flagged } from '../../model/flags';
import type { RemedyId } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { remedies } from '../remedies';
import { HARM } from './life-spells';
import { cue, damage, half, HOURS, lasting, remove, spell, type Levels, type Spell } from './notation';

function remedy(id: RemedyId, levels: Levels): Spell {
  const { name, summary, price } = remedies[id];
  const material = price ? [cue(`it uses up ${price} gp of diamond dust.`)] : [];
  return spell(
    sentenceCase(name),
    levels,
    'conjuration healing',
    summary,
    { aim: 'ally' },
    { kind: 'remedy', spell: id },
    ...material,
  );
}

// prettier-ignore
export const restoringSpells: Spell[] = [
  remedy('lesser-restoration', { clr: 2, drd: 2, pal: 1 }),
  remedy('restoration', { clr: 4, pal: 4 }),
  remedy('greater-restoration', { clr: 7 }),
  { ...remedy('heal', { clr: 6, drd: 7 }),
    cases: [{ when: 'undead', save: half('will'), outcomes: [damage(HARM, 'positive')], onSave: [damage(HARM, 'positive', { spares: true })] }] },
  remedy('neutralize-poison', { clr: 4, drd: 3, brd: 4, pal: 4, rgr: 3 }),
  remedy('remove-disease', { clr: 3, drd: 3, rgr: 3 }),
  spell('Delay poison', { clr: 2, drd: 2, brd: 2, pal: 2, rgr: 1 }, 'conjuration healing', 'Puts off every poison for an hour a level.', { aim: 'ally' },
    remove('stench'), lasting(HOURS, { features: [{ parts: flagged('delays-poison') }] })),
];
