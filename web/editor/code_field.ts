// The canvas draws a program's text, with its colours and marks. The browser's own field lies over it with the same
// spacing, and shows only its caret and its selection. This file keeps the two scrolled alike.
import {indentAsOnDesktop} from './indenting.ts';

declare const page: {screen: {scale: number}; wake(): void; editor?: unknown};

// These are in the canvas's pixels.
interface Offset {
  x: number;
  y: number;
}

// The canvas follows a frame late, so it must not pull the field back while the user is scrolling that.
const MILLISECONDS_OF_OWN_SCROLLING = 150;

let canvasOffset: Offset = {x: 0, y: 0};
let appliedOffset: Offset = {x: 0, y: 0};
let wantedOffset: Offset | undefined;
let scrollTimer: ReturnType<typeof setTimeout> | undefined;

function offsetOf(field: HTMLElement): Offset {
  return {x: field.scrollLeft * page.screen.scale, y: field.scrollTop * page.screen.scale};
}

function followCanvas(field: HTMLElement): void {
  if (scrollTimer !== undefined) return;
  field.scrollTo(canvasOffset.x / page.screen.scale, canvasOffset.y / page.screen.scale);
  appliedOffset = offsetOf(field);
}

function leadCanvas(field: HTMLElement): void {
  const offset = offsetOf(field);
  if (offset.x === appliedOffset.x && offset.y === appliedOffset.y) return;
  wantedOffset = appliedOffset = offset;
  page.wake();
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(() => {
    scrollTimer = undefined;
    followCanvas(field);
  }, MILLISECONDS_OF_OWN_SCROLLING);
}

// The field's element is made at the end of the frame. A tablet must not correct what is typed in it.
function withField(id: string, kind: string, use: (field: HTMLTextAreaElement) => void): void {
  queueMicrotask(() => {
    const field = document.querySelector<HTMLTextAreaElement>(`textarea[data-id="${CSS.escape(id)}"]`);
    if (!field) return;
    const attributes = {'data-kind': kind, wrap: 'off', spellcheck: 'false', autocorrect: 'off', autocapitalize: 'off'};
    if (!field.dataset.kind) for (const [name, value] of Object.entries(attributes)) field.setAttribute(name, value);
    use(field);
  });
}

page.editor = {
  showMonospaced(id: string): void {
    withField(id, 'monospaced', () => {});
  },

  // This returns the offset to which the browser has scrolled the field, if it has done so since the last frame.
  showCode(id: string, x: number, y: number, letterWidth: number, lineHeight: number): Offset | undefined {
    canvasOffset = {x, y};
    const style = document.documentElement.style;
    style.setProperty('--letter-width', `${letterWidth / page.screen.scale}px`);
    style.setProperty('--line-height', `${lineHeight / page.screen.scale}px`);
    withField(id, 'code', field => {
      if (!field.onscroll) {
        field.onscroll = () => leadCanvas(field);
        indentAsOnDesktop(field);
        appliedOffset = offsetOf(field);
      }
      leadCanvas(field);
      followCanvas(field);
    });
    const wanted = wantedOffset;
    wantedOffset = undefined;
    return wanted;
  },
};
