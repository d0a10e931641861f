export const fa = {
  'island/victory': 'جام',
  'island/award/road': 'بلندترین جاده',
  'hint pictures island/terrain': 'شش‌ضلعی با ضلع بالای افقی. وسطش را یک عدد می‌پوشاند.',
  'hint pictures island/settlement': 'برای هر رنگ یکی بکش تا معلوم باشد مال کیست.',
  'hint pictures island/road': 'افقی بکش، با طولی چهار برابر پهنایش.',
};
