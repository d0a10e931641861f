// Written by the Manyhands art tools. The studio can open this pack again.
const files = {
  'picture.svg': new URL('./picture.svg', import.meta.url).href,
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
    "sample-slot": {
      "frames": [{ "src": "picture.svg" }],
      "author": "@sample",
      "licence": "CC-BY-4.0"
    }
  }
}`;

export default JSON.parse(pack, (key, value) => (key === 'src' ? files[value] : value));
