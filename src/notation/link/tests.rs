use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

#[test]
fn each_site_gives_the_same_moves() {
    for text in [
        "https://alg.cubing.net/?puzzle=4x4x4&setup=F2_D-&alg=%5BR,_U-%5D_%2F%2F_pair%0Ay2&title=My%20solve",
        " <HTTP://alg.cubing.net/#?puzzle=4x4x4&amp;setup=F2_D-&amp;alg=[R,_U-]_//_pa\nir%0Ay2&amp;title=My+solve>\n",
        "alpha.twizzle.net/edit/?puzzle=4x4x4&setup-alg=F2+D%27&alg=%5BR%2C+U%27%5D+%2F%2F+pair%0Ay2&title=My+solve",
        "http://alg.garron.us/?cube=4x4x4&ini=F2_D-&alg=[R,_U-]_//_pair%0Ay2&name=My_solve&animtype=solve",
        "https://www.cubedb.net/?puzzle=4x4x4&scramble=F2_D-&alg=[R,_U-]_%2F%2F_pair%0Ay2&title=My%20solve#",
    ] {
        assert!(Link::looks_like(text));
        let link = Link::parse(text).unwrap();
        assert_eq!((link.setup.as_str(), link.alg.as_str()), ("F2 D'", "[R, U'] // pair\ny2"));
        assert_eq!((link.puzzle.as_deref(), link.title.as_deref()), (Some("4x4x4"), Some("My solve")));
        assert!(!link.ends_at_setup && link.warnings.is_empty());
    }
}

#[test]
fn escapes_are_undone_in_order() {
    for alg in ["2%26%2345%3B3r-_//_a%26%232b%3Bb%26%2395%3Bc", "2&#45;3r-%2B//+a&#2b;b&#95;c"] {
        assert_eq!(Link::parse(&format!("alg.cubing.net?alg={alg}")).unwrap().alg.as_str(), "2-3r' // a+b_c");
    }
    assert_eq!(Link::parse("twizzle.net/?alg=2-3r+//+a_b").unwrap().alg.as_str(), "2-3r // a_b");
}

#[test]
fn anchors_masks_and_schemes_carry_over() {
    for (text, ends_at_setup, mask, scheme) in [
        ("alg.cubing.net/?alg=R&type=alg&stage=PLL&scheme=japanese", true, Some("pll"), Some("japanese")),
        ("alg.cubing.net/?alg=R&type=reconstruction&stage=full", false, None, None),
        ("alg.cubing.net/?alg=R&type=reconstruction-end-with-setup", true, None, None),
        (
            "alg.cubing.net/?alg=R&scheme=custom&custom_scheme=gorbwy",
            false,
            None,
            Some("yellow,orange,green,white,red,blue"),
        ),
        ("twizzle.net/?alg=R&stickering=EOcross", false, Some("eocross"), None),
        ("alg.garron.us/?alg=R&animtype=solve", true, None, None),
        (
            "https://cube.example.org/a/visualcube.php?case=RUR'&stage=fl",
            true,
            Some("firstlayer"),
            Some("yellow,red,blue,white,orange,green"),
        ),
        (
            "example.org/visualcube.php?alg=R&sch=w,r,g,ffff00,o,navy",
            false,
            None,
            Some("white,red,green,#ffff00,orange,navy"),
        ),
        ("alpha.twizzle.net/edit/?alg=R&setup-anchor=end&stickering=WVLS", true, Some("wv"), None),
    ] {
        let link = Link::parse(text).unwrap();
        assert_eq!((link.ends_at_setup, link.mask.as_deref(), link.scheme.as_deref()), (ends_at_setup, mask, scheme));
        assert!(link.warnings.is_empty());
    }
}

#[test]
fn what_a_site_reads_otherwise_is_respelt() {
    for (text, alg) in [
        ("alg.cubing.net/?alg=R_@5s_U_@10.5s_//_at_@2s", "R  U  // at @2s"),
        ("twizzle.net/?alg=R+@5s+U", "R @5s U"),
        ("alg.cubing.net/?alg=(R_U)_x3_[R,_U]x2_(F)_x2_/*)_x3*/_x3", "(R U) {x3} [R, U]{x2} (F) x2 /*) x3*/ x3"),
    ] {
        assert_eq!(Link::parse(text).unwrap().alg, alg);
    }
    let link = Link::parse("cubedb.net/?rank=4&title=A_B&alg=Rw").unwrap();
    assert_eq!((link.puzzle.as_deref(), link.title.as_deref()), (Some("4"), Some("A B")));
}

#[test]
fn what_cannot_be_followed_is_named() {
    for (text, words) in [
        ("twizzle.net/?alg=R&stickering=picture", "picture"),
        ("cubedb.net/?alg=R&time=DNF", "DNF"),
        ("example.org/visualcube.php?sch=xyz", "xyz"),
        ("example.org/visualcube.php?arw=U0U2", "arrows"),
        ("twizzle.net/?alg=R#U", "#U"),
        ("cubedb.net/solve/123", "no moves"),
    ] {
        assert!(Link::parse(text).unwrap().warnings[0].contains(words), "{text}");
    }
    for (text, words) in [
        ("https://example.com/alg.cubing.net/?alg=R", "never fetched"),
        ("https://notcubedb.net/?alg=R", "never fetched"),
        ("alg.cubing.net/?alg=R&alg=U", "alg twice"),
    ] {
        assert!(Link::parse(text).unwrap_err().to_string().contains(words), "{text}");
    }
    assert!(!Link::looks_like("R U // from https://alg.cubing.net/?alg=R_U"));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_title_survives_encoding(title in "\\PC{1,12}") {
        let encoded: String = form_urlencoded::byte_serialize(title.as_bytes()).collect();
        let link = Link::parse(&format!("twizzle.net/?title={encoded}&alg=R")).unwrap();
        prop_assert_eq!(link.title.unwrap_or_default(), title.trim());
    }
}
