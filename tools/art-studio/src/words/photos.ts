/** The words for cropping a photo and removing its paper. */
export const photos = {
  'remove-paper': ['Remove the paper', 'برداشتن کاغذ', 'הסרת הנייר'],
  'paper-back': ['Put the paper back', 'برگرداندن کاغذ', 'החזרת הנייר'],
  'paper-inside': [
    'Remove it inside the drawing too',
    'کاغذِ داخل نقاشی را هم بردار',
    'להסיר אותו גם מתוך הציור',
  ],
  'crop-menu': ['Crop…', 'برش…', 'חיתוך…'],
  'crop-title': ['Crop the picture', 'برش تصویر', 'חיתוך התמונה'],
  'crop-help': [
    'Drag over the part that you want to keep, or move a corner.',
    'روی بخشی که می‌خواهی بماند بکش، یا یک گوشه را جابه‌جا کن.',
    'גררו מעל החלק שתרצו להשאיר, או הזיזו פינה.',
  ],
  crop: ['Crop', 'برش بده', 'חיתוך'],
  'whole-picture': ['Whole picture', 'همهٔ تصویر', 'כל התמונה'],
  'left-edge': ['Left edge', 'لبهٔ چپ', 'קצה שמאלי'],
  'top-edge': ['Top edge', 'لبهٔ بالا', 'קצה עליון'],
  'right-edge': ['Right edge', 'لبهٔ راست', 'קצה ימני'],
  'bottom-edge': ['Bottom edge', 'لبهٔ پایین', 'קצה תחתון'],
} as const;
