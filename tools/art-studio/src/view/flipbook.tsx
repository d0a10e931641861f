import type { Picture } from '@manyhands/core';
import { useEffect, useRef } from 'preact/hooks';

/** Shows a picture `side` pixels across. Playing, it repeats even one that the game plays once. */
export function Flipbook({ picture, side, playing }: { picture: Picture; side: number; playing?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { frames, pixelated } = picture;
  useEffect(() => {
    const moves = playing && frames.length > 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    const images = new Map<string, HTMLImageElement>();
    let timer = 0;
    let closed = false;
    async function show(index: number) {
      const frame = frames[index % frames.length];
      if (!frame) return;
      const image = images.get(frame.src) ?? Object.assign(new Image(), { src: frame.src });
      images.set(frame.src, image);
      await image.decode().catch(() => {});
      const pen = canvas.current?.getContext('2d');
      if (closed || !pen || !image.width) return;
      const [x, y, width, height] = frame.area ?? [0, 0, image.width, image.height];
      const scale = (side * 2) / Math.max(width, height);
      Object.assign(pen.canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
      pen.canvas.style.width = `${(width * scale) / 2}px`;
      pen.imageSmoothingEnabled = !pixelated || scale < 1;
      pen.drawImage(image, -x * scale, -y * scale, image.width * scale, image.height * scale);
      if (moves) timer = setTimeout(() => show(index + 1), frame.ms ?? 100);
    }
    void show(0);
    return () => {
      closed = true;
      clearTimeout(timer);
    };
  }, [JSON.stringify(frames), pixelated, side, playing]);
  return <canvas ref={canvas} width={1} height={1} />;
}
