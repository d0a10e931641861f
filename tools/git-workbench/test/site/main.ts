import { GitWorkbench } from '@manyhands/git-workbench/view';
import { h, render } from 'preact';

const main = document.querySelector('main');
const host = {
  passes: 0,
  saved: undefined,
  show(scenario, props) {
    const onSave = (saved) => {
      host.saved = JSON.parse(JSON.stringify(saved));
    };
    const files = { 'scenario.yaml': scenario };
    render(null, main);
    render(h(GitWorkbench, { files, language: 'en', onSave, onPass: () => host.passes++, ...props }), main);
  },
};
Object.assign(window, { host });
