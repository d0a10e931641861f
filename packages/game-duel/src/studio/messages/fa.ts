export const fa = {
  'duel/victory': 'جام',
  'moment duel/march': 'صدای پا',
  'moment duel/hit': 'ضربه به قلعه',
  'hint pictures duel/castle': 'رو به راست، کمی بلندتر از پهنایش و بدون پس‌زمینه بکش.',
  'hint pictures duel/soldier': 'رو به راست بکش، با پاها روی لبهٔ پایین. با چند فریم راه می‌رود.',
  'hint pictures duel/background': 'نمایی پهن از پهلو، با زمین در یک‌چهارم پایینش. عکس هم می‌شود.',
  'hint pictures duel/field': 'زمین از بالا. فقط در نبرد سه یا چهار قلعه دیده می‌شود.',
  'hint pictures duel/portrait': 'تصویر کوچک روی دکمهٔ آموزش سرباز.',
  'hint sounds duel/march': 'با هر قدم پخش می‌شود، پس کوتاه و آرام باشد.',
};
