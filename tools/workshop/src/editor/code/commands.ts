import { Decoration, MatchDecorator, ViewPlugin, type ViewUpdate, WidgetType } from '@codemirror/view';
import { commandPattern, labelFor } from '../commands.ts';

class Label extends WidgetType {
  readonly element: HTMLElement;

  constructor(element: HTMLElement) {
    super();
    this.element = element;
  }

  override eq = (other: Label) => other.element.textContent === this.element.textContent;
  toDOM = () => this.element.cloneNode(true) as HTMLElement;
}

/** Says after each terminal command what does the same here. The labels are no part of the text. */
export function commandLabels(language: string) {
  const matcher = new MatchDecorator({
    regexp: commandPattern(),
    decorate: (add, _from, to, [, command = '']) =>
      add(to, to, Decoration.widget({ widget: new Label(labelFor(command, language)), side: 1 })),
  });
  return ViewPlugin.define(
    (view) => ({
      labels: matcher.createDeco(view),
      update(update: ViewUpdate) {
        if (update.docChanged || update.viewportChanged) this.labels = matcher.createDeco(update.view);
      },
    }),
    { decorations: ({ labels }) => labels },
  );
}
