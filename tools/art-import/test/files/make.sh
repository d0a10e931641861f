#!/usr/bin/env bash
# Makes the files beside it. Needs Debian's imagemagick, ffmpeg, webp, libavif-bin and libjxl-tools. The tests need none of them.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
ff() { ffmpeg -v error -y "$@"; }

# A ball that crosses a see-through ground, past a pane of tinted glass.
for n in 0 1 2 3; do
  convert -size 30x20 xc:none -fill '#20c060' -draw 'rectangle 0,17 29,19' -fill '#3060ff80' -draw 'rectangle 12,2 18,14' \
    -fill '#e03020' -draw "circle $((5 + n * 6)),9 $((9 + n * 6)),9" -strip "PNG32:$work/$n.png"
done
still="$work/1.png"
convert "$still" -background '#ffd040' -flatten -strip "PNG24:$work/flat.png"
flat="$work/flat.png"

mkdir -p pictures sounds
cd pictures
convert -delay 12 -dispose background -loop 0 "$work"/[0-3].png see-through.gif
convert -delay 7 -dispose background "$work"/[0-3].png -set comment 'A note' -layers optimize -interlace gif patches.gif
convert -delay 1 -dispose previous "$work"/[0-3].png -loop 1 once.gif
ff -framerate 8 -i "$work/%d.png" -plays 0 -f apng moving.png
img2webp -d 70 "$work/0.png" "$work/1.png" -d 10 "$work/2.png" -d 200 "$work/3.png" -o moving.webp
img2webp -lossy -loop 1 "$work"/[0-3].png -o moving-lossy.webp
avifenc --timescale 5 -s 8 "$work"/[0-3].png moving.avif
avifenc -s 8 "$still" still.avif
cjxl --quiet -d 0 "$still" still.jxl
avifenc -s 8 --yuv 420 --irot 1 "$flat" turned.avif
convert "$still" see-through.bmp
convert "$flat" BMP3:plain.bmp
convert "$flat" BMP2:oldest.bmp
convert "$flat" -colors 20 -type palette -compress rle BMP3:runs.bmp
convert "$flat" -colors 9 -type palette -compress none BMP3:16-colours.bmp
convert "$flat" -monochrome BMP3:2-colours.bmp
convert "$flat" -define bmp:subtype=RGB565 16-bits.bmp
convert \( "$still" -resize '16x16!' \) \( "$still" -resize '32x32!' \) icon.ico
convert "$flat" -colorspace cmyk cmyk.jpg
convert "$flat" -colorspace gray -interlace plane grey.jpg
convert "$still" -depth 16 -interlace png PNG64:deep.png
convert "$flat" -set gamma 1 -define png:include-chunk=gAMA PNG24:linear.png

cd ../sounds
# A rising note on the left and a steady one on the right, with what a phone adds.
tone=(-f lavfi -i 'aevalsrc=0.5*sin(2*PI*(300+900*t)*t)|0.3*sin(2*PI*500*t):d=0.25:s=48000')
tags=(-metadata 'location=+35.7000+051.4000/' -metadata 'title=Home address' -metadata 'creation_time=2026-01-02T03:04:05Z')
sound() { ff "${tone[@]}" "${@:2}" "${tags[@]}" "$1"; }
sound tagged.mp3 -b:a 64k -write_id3v1 1
sound bare.mp3 -ac 1 -ar 22050 -write_xing 0 -id3v2_version 0
sound tagged.m4a -b:a 48k
sound stream.aac -b:a 48k -ac 1
sound vorbis.ogg -c:a libvorbis -ar 44100
sound voice.opus -ac 1 -b:a 24k
sound lossless.flac -ar 8000
sound flac.oga -c:a flac -ar 8000 -ac 1
sound voice.webm -c:a libopus -b:a 32k -live 1
sound vorbis.webm -c:a libvorbis -ac 1
sound opus.mp4 -c:a libopus -b:a 32k
sound 24-bits.wav -c:a pcm_s24le -ar 8000
sound float.wav -c:a pcm_f32le -ar 8000 -ac 1
sound phone.wav -c:a pcm_mulaw -ar 8000 -ac 1
sound film.mp4 -f lavfi -i 'color=red:s=16x16:d=0.25' -b:a 48k
sound film.webm -f lavfi -i 'color=red:s=16x16:d=0.25' -b:a 32k
ff "${tone[@]}" -c:a alac -ar 8000 -ac 1 ../unplayable.m4a
