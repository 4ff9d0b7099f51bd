//! Convex polygons in the plane.

use glam::Vec2;

/// The corners of the smallest convex polygon around the points: clockwise where y runs down.
pub(crate) fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = chain(points.iter().copied());
    hull.extend(chain(points.iter().rev().copied()));
    hull
}

/// One side of the hull of sorted points, without its last corner.
fn chain(points: impl Iterator<Item = Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for point in points {
        while matches!(chain[..], [.., a, b] if (b - a).perp_dot(point - a) <= 0.0) {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}

/// Each corner with the next.
pub(crate) fn sides_of(polygon: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..polygon.len()).map(|index| [polygon[index], polygon[(index + 1) % polygon.len()]])
}

/// The points that lie at least `depth` within the polygon, whichever way round it runs. Sides
/// that are too short vanish.
pub(crate) fn inset(polygon: &[Vec2], depth: f32) -> Vec<Vec2> {
    let middle = polygon.iter().sum::<Vec2>() / polygon.len() as f32;
    let mut kept = polygon.to_vec();
    for [from, to] in sides_of(polygon) {
        // The direction of a side this short is mostly rounding.
        if from.distance(to) < 0.01 * depth {
            continue;
        }
        let normal = (to - from).perp().normalize_or_zero();
        let inward = normal * normal.dot(middle - from).signum();
        kept = part_where_positive(&kept, |point| inward.dot(point - from) - depth);
    }
    kept
}

fn part_where_positive(polygon: &[Vec2], height: impl Fn(Vec2) -> f32) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for [from, to] in sides_of(polygon) {
        let (from_height, to_height) = (height(from), height(to));
        if from_height >= 0.0 {
            kept.push(from);
        }
        if from_height * to_height < 0.0 {
            kept.push(from.lerp(to, from_height / (from_height - to_height)));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inset_triangle_shrinks_about_the_centre_of_its_circle_and_then_vanishes() {
        // The circle within a 3-4-5 triangle has radius 1, and its centre at (1, 1).
        let triangle = convex_hull([[0.0, 0.0], [4.0, 0.0], [1.0, 1.0], [0.0, 3.0]].map(Vec2::from).into());
        let half = inset(&triangle, 0.5);
        assert_eq!((triangle.len(), half.len()), (3, 3));
        assert!(triangle.iter().all(|corner| half.iter().any(|own| own.distance(corner.midpoint(Vec2::ONE)) < 1e-5)));
        assert!(inset(&triangle, 1.01).is_empty());
    }
}
