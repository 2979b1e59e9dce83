import { pick } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Feature } from '../../../model/feature';
import { featureId } from '../../../model/feature-text';
import type { Sheet } from '../../../model/sheet';
import { contentFor } from '../../creature/content';
import { careerOf, featuresAt, traitsOf } from '../../creature/statistics/granted';

const figuresOf = ({ params = {} }: Feature) => pick(params, ['dice', 'amount']);
const figureText = ({ params }: Feature) => params?.dice ?? params?.amount?.toString();

/**
 * A feature that a sheet of totals spells out, as in `sneak attack +2d6`, follows a change of level if it had just the
 * figures that its class gave. So do those dice on an attack.
 */
export function followFeatures(table: Table, creature: Creature, before: Sheet): void {
  const { sheet } = creature;
  const content = contentFor(table.rules, creature);
  const given = (from: Sheet) =>
    traitsOf(careerOf(from, undefined, content), content)
      .flatMap(({ trait, level }) => featuresAt(trait, level, from.abilities))
      .filter((feature) => feature.id && figureText(feature));
  const now = given(sheet);
  for (const old of given(before)) {
    const [next, another] = now.filter(({ id, params }) => id === old.id && params?.choice === old.params?.choice);
    if (!next || another || figureText(next) === figureText(old)) continue;
    sheet.features = sheet.features.map((listed) =>
      listed.id === old.id && figureText(listed) === figureText(old)
        ? { ...listed, name: next.name, params: { ...listed.params, ...figuresOf(next) } }
        : listed,
    );
    const hasItsDice = (extra: Sheet['attacks'][number]['extra'][number]) =>
      extra.precision && extra.dice === old.params?.dice && featureId(extra.name ?? '') === old.id;
    for (const extra of sheet.attacks.flatMap((attack) => attack.extra))
      if (hasItsDice(extra)) extra.dice = next.params?.dice ?? extra.dice;
  }
}
