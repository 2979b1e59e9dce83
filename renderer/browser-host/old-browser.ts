// Imported before anything else, since the rest of the page may fail in such a browser.
import './old-browser.css';

const canRun = 'SharedWorker' in window && 'locks' in navigator && 'popover' in HTMLElement.prototype;

if (!canRun || !CSS.supports('position-area', 'block-end')) {
  const create = <Tag extends 'h1' | 'p' | 'button' | 'div'>(tag: Tag, textContent = '') =>
    Object.assign(document.createElement(tag), { textContent });
  const notice = create('div');
  notice.className = 'old-browser';
  notice.setAttribute('role', 'alert');
  notice.append(
    create('h1', 'This browser is too old for Rule Zero'),
    create('p', 'It needs Chrome or Edge 129, Firefox 147, Safari 26, or anything later.'),
    create(
      'p',
      canRun
        ? 'You can go on, but menus will be out of place. Another browser will offer your campaigns from their backups.'
        : 'Update this one, or open the address that Rule Zero printed in another.',
    ),
  );
  if (canRun) notice.appendChild(create('button', 'Go on in this browser')).onclick = () => notice.remove();
  document.body.append(notice);
}
