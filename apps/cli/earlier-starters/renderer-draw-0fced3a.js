import { findArt } from '@manyhands/core';

const images = new Map();

function drawSprite(pen, sprite, stage) {
  const picture = findArt(stage.art, 'pictures', sprite.slot)?.art;
  if (!picture) return;
  // Only the first frame is shown. To animate, choose one by stage.now() and each frame's ms.
  const [{ src, area }] = picture.frames;
  if (!images.has(src)) images.set(src, Object.assign(new Image(), { src }));
  const image = images.get(src);
  if (!image.naturalWidth) return;

  const [width, height] = area?.slice(2) ?? [image.naturalWidth, image.naturalHeight];
  const choose = sprite.fit === 'cover' ? Math.max : Math.min;
  const scale = choose(sprite.width / width, sprite.height / height) * (picture.scale ?? 1);
  const mirrored = (sprite.facing ?? 'right') !== (picture.facing ?? 'right');
  const [across, down] = picture.anchor ?? [0.5, sprite.pin === 'foot' ? 1 : 0.5];
  pen.translate(sprite.x, sprite.y);
  pen.rotate(((sprite.rotation ?? 0) * Math.PI) / 180);
  pen.scale(mirrored ? -scale : scale, scale);
  pen.drawImage(image, ...(area ?? []), -across * width, -down * height, width, height);
}

function drawLabel(pen, label, stage) {
  pen.font = `bold ${label.size}px sans-serif`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  pen.fillText(stage.translate(label.text), label.x, label.y, label.maxWidth);
}

function drawShape(pen, shape) {
  const { kind, x, y, width, height } = shape;
  pen.beginPath();
  if (kind === 'rectangle') pen.rect(x - width / 2, y - height / 2, width, height);
  if (kind === 'ellipse') pen.ellipse(x, y, width / 2, height / 2, 0, 0, 2 * Math.PI);
  for (const point of shape.points ?? []) pen.lineTo(point.x, point.y);
  if (kind === 'polygon') pen.closePath();
  if (shape.fill) pen.fill();
  if (shape.stroke) pen.stroke();
}

// Draws one of a scene's items. The pen is a canvas's 2D context.
export function drawItem(pen, item, stage) {
  pen.save();
  pen.globalAlpha = item.opacity ?? 1;
  pen.fillStyle = item.fill ?? 'white';
  pen.strokeStyle = item.stroke ?? 'white';
  pen.lineWidth = item.strokeWidth ?? 1;
  if (item.kind === 'sprite') drawSprite(pen, item, stage);
  else if (item.kind === 'label') drawLabel(pen, item, stage);
  else drawShape(pen, item);
  pen.restore();
}
