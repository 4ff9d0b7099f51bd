//! Drawings as compact SVG. Any number of them can stand in one HTML page.

use std::fmt::{self, Display, Formatter, Write};
use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use glam::Vec2;
use image::ImageFormat;
use tiny_skia::{Path, PathSegment, Point};
use unicode_width::UnicodeWidthStr;

use super::drawing::OUTLINE;
use super::{Drawing, Shape};
use crate::pixels::{Colour, FrameSize, Patch, Rect};
use crate::typeset::{Font, Row, Weight};

/// The bundled font, then common ones of much the same width.
const FAMILIES: &str = "Inter,Helvetica,Arial,sans-serif";
/// Text of more characters than this could outgrow its place in another font.
const SHORT_TEXT: usize = 5;

/// Prints as an `<svg>` element, which is also a whole file.
pub(crate) struct Svg<'a> {
    pub size: FrameSize,
    /// It lies under the whole picture, in place of the drawings' own.
    pub background: Colour,
    /// The background picture, which takes the colour's place.
    pub wallpaper: Option<&'a Patch>,
    pub drawings: &'a [Drawing],
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let FrameSize { width, height } = self.size;
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" {} stroke-linejoin="round""#, Viewport(self.size.rect()))?;
        if self.drawings.iter().flat_map(|drawing| &drawing.shapes).any(|shape| matches!(shape, Shape::Text { .. })) {
            write!(f, r#" font-family="{FAMILIES}" font-weight="600" text-anchor="middle""#)?;
        }
        writeln!(f, ">")?;
        if let Some(wallpaper) = self.wallpaper {
            write_picture(f, wallpaper)?;
        } else if self.background != Colour::TRANSPARENT {
            writeln!(f, r#"<rect width="{width}" height="{height}" {}/>"#, Fill(self.background))?;
        }
        for drawing in self.drawings.iter().filter(|drawing| !drawing.shapes.is_empty()) {
            // An inner <svg> clips, and unlike a <clipPath> needs no id.
            let is_clipped = drawing.rect != self.size.rect();
            if is_clipped {
                writeln!(f, r#"<svg x="{}" y="{}" {}>"#, drawing.rect.x, drawing.rect.y, Viewport(drawing.rect))?;
            }
            let visible = drawing.shapes.iter().filter(|shape| shape.fill().opacity() > 0.0);
            for shape in visible {
                write_shape(f, shape, drawing.rect)?;
            }
            if is_clipped {
                writeln!(f, "</svg>")?;
            }
        }
        writeln!(f, "</svg>")
    }
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape, within: Rect) -> fmt::Result {
    let fill = Fill(shape.fill());
    match shape {
        Shape::Tile { corner, size, radius, .. } => {
            let radius = radius.min(size.min_element() / 2.0);
            let [x, y, width, height, radius] = [corner.x, corner.y, size.x, size.y, radius].map(Number::of);
            writeln!(f, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {fill}/>"#)
        }
        Shape::Picture(patch) => write_picture(f, patch),
        Shape::Text { row, centre, em, outline, .. } => {
            let baseline = centre + em.y_axis * row.cap_height / 2.0;
            let ([x, y], size) = (baseline.to_array().map(Number::of), em.x_axis.length().max(em.y_axis.length()));
            if em.to_cols_array() == [size, 0.0, 0.0, size] {
                write!(f, r#"<text x="{x}" y="{y}""#)?;
            } else {
                let [a, b, c, d] = (*em / size).to_cols_array().map(Number::of);
                write!(f, r#"<text transform="matrix({a} {b} {c} {d} {x} {y})""#)?;
            }
            write_font(f, row)?;
            write_size(f, row, size, within)?;
            if let Some(outline) = outline {
                let width = Number::of(2.0 * OUTLINE * size);
                write!(f, r#" stroke="{outline}" stroke-width="{width}" paint-order="stroke""#)?;
            }
            writeln!(f, " {fill}>{}</text>", Escaped(&row.text))
        }
        Shape::Area { path, rim, fill: colour } => {
            write!(f, "<path {fill}")?;
            if *rim > 0.0 {
                write!(f, r#" stroke="{colour}" stroke-width="{}""#, Number::of(2.0 * rim))?;
            }
            writeln!(f, r#" d="{}"/>"#, PathData(path))
        }
        Shape::Blur { path, spread, .. } => {
            // The id says all that the filter does, so it does no harm for two pictures to share it.
            let [across, down] = spread.to_array().map(Number::of);
            let id = format!("blur-{}-{}", across.0, down.0);
            write!(f, r#"<filter id="{id}" x="-.5" y="-.5" width="2" height="2" color-interpolation-filters="sRGB">"#)?;
            writeln!(f, r#"<feGaussianBlur stdDeviation="{across} {down}"/></filter>"#)?;
            writeln!(f, r#"<path {fill} filter="url(#{id})" d="{}"/>"#, PathData(path))
        }
    }
}

fn write_picture(f: &mut Formatter<'_>, patch: &Patch) -> fmt::Result {
    let Rect { x, y, width, height } = patch.rect;
    let (mut file, pixels) = (Cursor::new(Vec::new()), patch.pixels.as_flattened());
    image::write_buffer_with_format(&mut file, pixels, width, height, image::ColorType::Rgba8, ImageFormat::Png)
        .map_err(|_| fmt::Error)?;
    let data = BASE64_STANDARD.encode(file.into_inner());
    writeln!(f, r#"<image x="{x}" y="{y}" width="{width}" height="{height}" href="data:image/png;base64,{data}"/>"#)
}

/// What differs from the font of the whole picture.
fn write_font(f: &mut Formatter<'_>, row: &Row) -> fmt::Result {
    let mut fonts: Vec<&Font> = Vec::new();
    for glyph in &row.glyphs {
        if !fonts.contains(&&glyph.font) {
            fonts.push(&glyph.font);
        }
    }
    if fonts.iter().any(|&font| *font != Font::bundled(row.weight)) {
        let is_plain = |c: &char| c.is_alphanumeric() || " -_.".contains(*c);
        let quoted = |font: &&Font| format!("'{}',", font.family().chars().filter(is_plain).collect::<String>());
        write!(f, r#" font-family="{}{FAMILIES}""#, fonts.iter().map(quoted).collect::<String>())?;
    }
    if row.weight != Weight::Bold {
        write!(f, r#" font-weight="{}""#, row.weight.number())?;
    }
    if row.is_right_to_left { write!(f, r#" direction="rtl""#) } else { Ok(()) }
}

/// Keeps text to the width that it was laid out for, whichever font the viewer has.
fn write_size(f: &mut Formatter<'_>, row: &Row, size: f32, within: Rect) -> fmt::Result {
    let text = &row.text;
    if row.has_gaps {
        // Its width is unknown, but a wide character is one em, and takes two columns of a terminal.
        let fitting = within.width as f32 / (0.55 * text.width() as f32 + 1.0);
        return write!(f, r#" font-size="{}""#, Number::of(size.min(fitting)));
    }
    write!(f, r#" font-size="{}""#, Number::of(size))?;
    if text.chars().count() > SHORT_TEXT {
        write!(f, r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, Number::of(row.width * size))?;
    }
    Ok(())
}

/// Attributes that show a rectangle of the picture at its own size.
struct Viewport(Rect);

impl Display for Viewport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Rect { x, y, width, height } = self.0;
        write!(f, r#"width="{width}" height="{height}" viewBox="{x} {y} {width} {height}""#)
    }
}

struct Fill(Colour);

impl Display for Fill {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"fill="{}""#, self.0.with_alpha(255))?;
        if self.0.is_opaque() { Ok(()) } else { write!(f, r#" fill-opacity="{:.3}""#, self.0.opacity()) }
    }
}

/// Text as XML holds it. What XML cannot hold at all becomes a question mark, as it does in pixels.
pub(crate) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for c in self.0.chars() {
            match c {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                _ if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => f.write_char('?'),
                _ => f.write_char(c),
            }?;
        }
        Ok(())
    }
}

/// Hundredths, printed in the fewest characters.
#[derive(Clone, Copy)]
struct Number(i64);

impl Number {
    fn of(value: f32) -> Self {
        Self((value * 100.0).round() as i64)
    }
}

impl Display for Number {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (whole, hundredths) = (self.0.abs() / 100, self.0.abs() % 100);
        f.write_str(if self.0 < 0 { "-" } else { "" })?;
        if whole > 0 || hundredths == 0 {
            write!(f, "{whole}")?;
        }
        match hundredths {
            0 => Ok(()),
            _ if hundredths % 10 == 0 => write!(f, ".{}", hundredths / 10),
            _ => write!(f, ".{hundredths:02}"),
        }
    }
}

/// A path in relative commands. Places become whole hundredths before they are subtracted, so
/// nothing drifts.
struct PathData<'a>(&'a Path);

impl Display for PathData<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (mut start, mut pen) = (Vec2::ZERO, Vec2::ZERO);
        for segment in self.0.segments() {
            let step = |point: Point| (Vec2::new(point.x, point.y) * 100.0).round() - pen;
            let (command, steps) = match segment {
                PathSegment::MoveTo(to) => ('m', &[step(to)][..]),
                PathSegment::LineTo(to) => ('l', &[step(to)][..]),
                PathSegment::QuadTo(a, to) => ('q', &[step(a), step(to)][..]),
                PathSegment::CubicTo(a, b, to) => ('c', &[step(a), step(b), step(to)][..]),
                PathSegment::Close => ('z', &[][..]),
            };
            match (command, steps) {
                ('l', &[Vec2 { x, y: 0.0 }]) => write!(f, "h{}", Number(x as i64))?,
                ('l', &[Vec2 { x: 0.0, y }]) => write!(f, "v{}", Number(y as i64))?,
                _ => write_command(f, command, steps)?,
            }
            pen = steps.last().map_or(start, |step| pen + step);
            if command == 'm' {
                start = pen;
            }
        }
        Ok(())
    }
}

fn write_command(f: &mut Formatter<'_>, command: char, steps: &[Vec2]) -> fmt::Result {
    f.write_char(command)?;
    for (index, hundredths) in steps.iter().flat_map(|step| step.to_array()).enumerate() {
        let space = if index > 0 && hundredths >= 0.0 { " " } else { "" };
        write!(f, "{space}{}", Number(hundredths as i64))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_back_as_their_hundredths() {
        for hundredths in -1200..=1200 {
            let text = Number(hundredths).to_string();
            assert_eq!(Number::of(text.parse().unwrap()).0, hundredths, "{text}");
        }
        assert_eq!([0, 5, -50, 1200].map(|hundredths| Number(hundredths).to_string()), ["0", ".05", "-.5", "12"]);
    }
}
