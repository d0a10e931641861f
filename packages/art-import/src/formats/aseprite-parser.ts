import Aseprite from 'ase-parser';
import { textOf } from '../sniff.ts';

export interface Cel {
  layerIndex: number;
  xpos: number;
  ypos: number;
  opacity: number;
  celType: number;
  zIndex: number;
  link?: number;
  w: number;
  h: number;
  rawCelData: Uint8Array;
}

/** ase-parser as it is, which is more than its own types say. */
interface Parser {
  _offset: number;
  width: number;
  height: number;
  colorDepth: number;
  paletteIndex: number;
  palette?: { colors: { red: number; green: number; blue: number; alpha: number }[] };
  layers: {
    name: string;
    type: number;
    layerChildLevel: number;
    blendMode: number;
    opacity: number;
    flags: { visible: boolean; background: boolean; reference: boolean };
  }[];
  frames: { frameDuration: number; cels: Cel[] }[];
  tags: { name: string; from: number; to: number; animDirection: string; repeat: number }[];
  parse(): void;
  readFrame(): void;
  readChunk(): { chunkSize: number; type: number };
}

const CHUNK_HEADER = 6;

/** Runs ase-parser without Node's Buffer, and holds it to the lengths that the file states. */
export function parseAseprite(bytes: Uint8Array): Parser {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const buffer = {
    readUInt8: (at: number) => view.getUint8(at),
    readUInt16LE: (at: number) => view.getUint16(at, true),
    readInt16LE: (at: number) => view.getInt16(at, true),
    readUInt32LE: (at: number) => view.getUint32(at, true),
    readInt32LE: (at: number) => view.getInt32(at, true),
    readFloatLE: (at: number) => view.getFloat32(at, true),
  };
  let chunkEnd = 0;

  class Bounded extends (Aseprite as unknown as new (buffer: object) => Parser) {
    override readFrame() {
      const end = this._offset + buffer.readUInt32LE(this._offset);
      if (end > bytes.length || end <= this._offset) throw new RangeError('A frame is cut short.');
      chunkEnd = 0;
      super.readFrame();
      this._offset = end;
    }
    override readChunk() {
      // Newer versions of Aseprite add fields to the ends of chunks.
      if (chunkEnd) this._offset = chunkEnd;
      const chunk = super.readChunk();
      chunkEnd = this._offset - CHUNK_HEADER + chunk.chunkSize;
      if (chunkEnd < this._offset || chunkEnd > bytes.length) throw new RangeError('A chunk is cut short.');
      return chunk;
    }
    readNextRawBytes(length: number) {
      this._offset += length;
      return bytes.subarray(this._offset - length, this._offset);
    }
    readNextBytes(length: number) {
      return textOf(this.readNextRawBytes(length));
    }
  }
  const parser = new Bounded(buffer);
  parser.parse();
  return parser;
}
