// Written by the Manyhands art tools. The studio can open this pack again.
const files = {
  'duel-castle.svg': new URL('./duel-castle.svg', import.meta.url).href,
  'duel-soldier.svg': new URL('./duel-soldier.svg', import.meta.url).href,
};

const pack = `{
  "format": 1,
  "id": "sample-template",
  "title": {
    "en": "@sample/template"
  },
  "credit": {
    "package": "@sample/template"
  },
  "pictures": {
    "duel/castle": {
      "frames": [{ "src": "duel-castle.svg" }],
      "author": "@sample",
      "licence": "CC-BY-4.0"
    },
    "duel/soldier": {
      "frames": [{ "src": "duel-soldier.svg" }],
      "author": "@sample",
      "licence": "CC-BY-4.0"
    }
  }
}`;

export default JSON.parse(pack, (key, value) => (key === 'src' ? files[value] : value));
