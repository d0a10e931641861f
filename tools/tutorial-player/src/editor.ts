export { editingBasics } from './code/editing.ts';
export { messages as adviceMessages } from './messages/index.ts';
export { Sentence } from './view/sentence.tsx';
