export default {
  base: './',
  // Only a module worker loads an engine when asked, after its time has been taken over.
  worker: { format: 'es' },
};
