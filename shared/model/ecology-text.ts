import type { Growth, Hoard } from './ecology';
import type { Owned } from './item';
import { titleOf } from './item-figures';
import { sentenceCase } from './words';

const multiples = ['no', 'standard', 'double', 'triple', 'quadruple'];

function shareText(share: number, what: string, only?: string): string {
  const part = what === 'coins' ? `1/${Math.round(1 / share)}` : `${Math.round(share * 100)}%`;
  const limit = only && (only.startsWith('no ') ? ` (${only})` : ` (${only} only)`);
  return `${multiples[share] ?? (share < 1 ? part : `${share} ×`)} ${what}${limit ?? ''}`;
}

export function hoardText({ coins, goods, items, goodsOnly, itemsOnly, plus }: Hoard): string {
  const even = coins === goods && goods === items && !goodsOnly && !itemsOnly ? multiples[coins] : undefined;
  const apart = [shareText(coins, 'coins'), shareText(goods, 'goods', goodsOnly), shareText(items, 'items', itemsOnly)];
  if (even === 'no') return sentenceCase(plus ?? 'none');
  return sentenceCase(`${even ?? apart.join('; ')}${plus ? `, plus ${plus}` : ''}`);
}

export const possessionsText = (gear: readonly Owned[] = []): string =>
  gear.map((item) => `${item.quantity > 1 ? `${item.quantity} × ` : ''}${titleOf(item)}`).join(', ');

export function growthText({ hitDice, byClass }: Growth): string {
  const ranges = hitDice.map(
    ({ from, to, size }) => `${from}${to === undefined ? '+' : to > from ? `–${to}` : ''} HD (${size})`,
  );
  return sentenceCase([...ranges, ...(byClass ? ['by character class'] : [])].join('; ') || 'none');
}
