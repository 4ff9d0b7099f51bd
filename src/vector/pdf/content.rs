//! What pages and glyphs are both made of.

use glam::Vec2;
use pdf_writer::{Content, Filter, Pdf, Ref};
use tiny_skia::{Path, PathSegment, Point};

pub(super) fn write_stream(pdf: &mut Pdf, id: Ref, content: Content) {
    pdf.stream(id, &miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6)).filter(Filter::FlateDecode);
}

pub(super) fn trace(path: &Path, content: &mut Content) {
    // A hundredth of a pixel cannot be seen, and its digits would double the file.
    let rounded = |point: Point| (Vec2::new(point.x, point.y) * 100.0).round() / 100.0;
    let mut pen = Vec2::ZERO;
    for segment in path.segments() {
        let [first, second, to] = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => [rounded(to); 3],
            PathSegment::QuadTo(via, to) => {
                let [via, to] = [via, to].map(rounded);
                [pen.lerp(via, 2.0 / 3.0), to.lerp(via, 2.0 / 3.0), to]
            }
            PathSegment::CubicTo(first, second, to) => [first, second, to].map(rounded),
            PathSegment::Close => [pen; 3],
        };
        match segment {
            PathSegment::MoveTo(_) => content.move_to(to.x, to.y),
            PathSegment::LineTo(_) => content.line_to(to.x, to.y),
            PathSegment::Close => content.close_path(),
            _ => content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
        };
        pen = to;
    }
}
