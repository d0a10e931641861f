// Your words, by language. A missing line is shown in English. A key of the presenter's own replaces its words.
export const words = {
  en: {
    'get ready': 'Get ready!',
    'it took': 'Seconds played: {seconds}',
    'big hit': 'What a hit!',
    'field is full': 'Only {most} of your soldiers may be out at once.',
  },
  fa: {
    'get ready': 'آماده باش!',
    'it took': 'مدت بازی: {seconds} ثانیه',
    'big hit': 'چه ضربه‌ای!',
    'field is full': 'فقط {most} سرباز تو می‌توانند هم‌زمان در میدان باشند.',
  },
  he: {
    'get ready': 'היכונו!',
    'it took': 'משך המשחק בשניות: {seconds}',
    'big hit': 'איזו מכה!',
    'field is full': 'רק {most} מהחיילים שלכם יכולים להיות בשדה בבת אחת.',
  },
};
