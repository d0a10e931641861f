// Verdaccio loads a store only from a folder. This one hands over the store that it was configured with.
module.exports = (settings) => settings.getStore();
